n16-title:
  from: v8b2eab17f4
  prose: |
    # 第 16 章补充实验：EM 算法与改正标签

    [第 16 章](16-few-labels.ipynb)把一个下午都花在了标注上。这里试两种办法，看能否让已有的标签发挥更大的作用：一是同时从无标签的文本中学习，二是找出标错的标签。

    ## 没有标签的文本也能教给模型什么吗

    来看两条有标签的评论：“房间 干净”（酒店）和“情节 乏味”（图书），以及两条没有标签的：“房间 早餐”和“情节 作者”。

    模型只认识四个词，其中没有“早餐”。取 $\alpha = 1$，“房间”在酒店类中的似然是 $2/6$，在图书类中是 $1/6$，所以“房间 早餐”属于酒店类的概率是 $2/3$。现在把这个猜测当真：它的每个词都给酒店类计三分之二次，给图书类计三分之一次；“情节 作者”则按相反的比例来分。

    为此，[第 6 章](06-underflow.ipynb)的分类器需要改动一处：用 `shares` 取代标签，每行记录一条文本分给各个类别的份额。有标签的文本整条（`whole`）归入一个类别。
n16-imports:
  strings:
    en: zh
n16-train:
  strings:
    class by word: 每个类别一行，每个词一列
    an unknown word is ignored: 忽略未登录词
    0 becomes [1, 0], and 1 becomes [0, 1]: 0 变成 [1, 0]，1 变成 [0, 1]
n16-pencil:
  from: v2064595675
  prose: |
    一轮之后酒店类和图书类中的计数。“早餐”在酒店类中是 0.67，在图书类中是 0.33，“作者”正相反；“房间”是 1.67 和 0.33，“情节”正相反；“干净”在酒店类中是 1，“乏味”在图书类中是 1。
  strings:
    room clean: 房间 干净
    plot dull: 情节 乏味
    room breakfast: 房间 早餐
    plot author: 情节 作者
    room: 房间
    clean: 干净
    breakfast: 早餐
    author: 作者
    dull: 乏味
    plot: 情节
    hotel: 酒店
    book: 图书
    count: 计数
n16-formula:
  from: vd642cda348
  prose: |
    现在每个类别的计数合计都是 4，词表里有六个词。“早餐”在酒店类中的似然是 $(2/3 + 1)/10$，在图书类中是 $(1/3 + 1)/10$，单凭这个词，酒店类的概率就是 $5/9$。它从未在有标签的文本里出现过，却成了证据，靠的是与它一同出现的“房间”。

    新模型又会给出新的猜测，于是可以再来一轮。一般地，词 $w$ 在类别 $C$ 中的计数变为

    $$N_{C,w} = \sum_{d} r_{d,C} \, x_{d,w},$$

    其中，文本 $d$ 含有这个词时 $x_{d,w}$ 为 1，否则为 0；$r_{d,C}$ 是这条文本分给该类别的份额。有标签的文本，份额始终是 1 或 0；无标签的文本，份额就是最新的模型给出的后验概率。

    猜测份额是 E 步，重新计数是 M 步，两步交替进行，就是**期望最大化算法**（expectation-maximisation），简称 **EM 算法**。还有一种更干脆的做法叫**自训练**（self-training），它把每条文本整条归入最可能的类别。我们的 `em` 把 `rows` 的前 50 行当作有标签的，迭代十轮。软件包里对应的函数是 `few_labels.fit_em`。
n16-em:
  strings:
    The model of the labels alone, and then the model after each round.: 先是只用有标签文本训练的模型，然后是每一轮之后的模型。
    the E step: E 步
    the M step: M 步
n16-real:
  from: v7c9d014985
  prose: |
    ## EM 对真实的评论有用吗

    评论还是[正文](16-few-labels.ipynb#同一批文本，两个问题)里的那一批，问题也还是那两个：主题（酒店还是图书）和情感。5,000 条的样本池、验证集，以及把样本池打乱得到的 20 次抽样，都与正文相同。
n16-reviews:
  strings:
    subject: 主题
    sentiment: 情感
n16-try:
  from: va628d8561e
  prose: |
    在每次抽样内部比较 EM 前后的模型；收益的范围，两端分别是最差和最好的一次抽样。“同一答案”一列，是 EM 之后模型最常给出的那个答案所占的比例。
n16-compare:
  strings:
    '{gain.mean():+z.1f} ({gain.min():+z.1f} to {gain.max():+z.1f})': '{gain.mean():+z.1f}（{gain.min():+z.1f} 至 {gain.max():+z.1f}）'
    before and after: EM 之前和之后
n16-gains:
  strings:
    50 labels: 50 个标签
    after EM: EM 之后
    gain (range): 收益（范围）
    draws won: 胜出次数
    one answer: 同一答案
    task: 任务
  keep:
  - alpha
n16-hurts:
  from: v75b949b00d
  prose: |
    对于主题，取 $\alpha = 0.1$ 时，EM 把准确率从 90.9% 提高到 96.6%，每次抽样都有收益。这与正文中 300 个标签的效果相当，而我们只标了 50 个。对于情感，代码相同，文本也相同，准确率却**下降**了 4.9 个百分点；取 $\alpha = 1$ 时降得更多。

    ## EM 在找什么

    撇开平滑不谈，由计数得到的似然，恰好能使有标签的文本最有可能出现，这就是[第 4 章](04-training.ipynb#为什么用比例)的极大似然估计。EM 一步步逼近的是同一个目标，只是对象换成了全部文本，而其中 99% 没有标签，模型从中看不出我们想按什么来分类。酒店评论与图书评论在用词上的差别，很可能比好评与差评的差别还大。果真如此的话，从情感出发的模型就会逐渐滑向主题。

    这是可以观察的。每轮结束后，把情感模型的答案同两套标签分别对照。它所说的“正面”既可能变成酒店，也可能变成图书，所以两种对应方式中取吻合得更好的那一种。
n16-drift:
  from: v1193e99c09
  prose: |
    对情感做十轮 EM 的过程中，答案与情感的吻合率从 65% 降到约 60%，与主题的吻合率却从约 62% 升到 93%。
  strings:
    either way round: 两种对应取较好的
    'After ten rounds, {name}: {mean[-1]:.1f}%': 十轮之后与{name}的吻合率：{mean[-1]:.1f}%
    rounds of EM on sentiment: 对情感做 EM 的轮数
    answers that match (%): 答案的吻合率（%）
n16-within:
  from: v1419acbf38
  prose: |
    我们要的是情感，得到的模型却平均在 92.6% 的文本上与主题吻合。类别的名字没变，它回答的已是另一个问题。

    ## 只有一个主题时，EM 能找到情感吗

    如果是主题把 EM 引偏了，那么只含一个主题的样本池应该更适合它。我们分别只用酒店评论、只用图书评论来试。
n16-kinds:
  strings:
    The draws and the validation set, with the other subject taken out.: 去掉另一个主题之后的各次抽样和验证集。
    hotels: 酒店
    books: 图书
    reviews: 评论
n16-length-intro:
  from: v786dab15ef
  prose: |
    取 $\alpha = 0.1$ 时，图书评论提高了 9.4 个百分点，看来问题解决了。可这并不牢靠：取 $\alpha = 1$ 时反而下降 6.7 个百分点，因为一个类别吞掉了另一个，占了全部答案的 97%。我们还该问一问：同样这 50 个标签，换一种更简单的用法能得多少分？下面这条规则一个词也不读，只把长度超过某条线的评论（或者反过来，不超过的）判为正面，并在所有这样的规则中，选出与 50 个标签最吻合的一条。
n16-length:
  strings:
    median length, negative: 差评字数的中位数
    median length, positive: 好评字数的中位数
    cut-off: 按长度划线
n16-films-intro:
  from: v86b57f9cc2
  prose: |
    在这个语料库里，图书好评的字数大约是差评的三倍。单凭这一点，按长度划线就能得到 87.3%，而 EM 只有 81.5%。所以，图书评论不足以证明 EM 找到了情感。在酒店评论中，长度说明不了什么，EM 取一个 $\alpha$ 时提高 3.5 个百分点，取另一个时毫无提高。

    英文影评同样只有一个主题。我们取与中文评论同样多的条数，这样就能沿用原来的抽样。
n16-films:
  strings:
    film sentences: 影评句子
    whole film reviews: 整篇影评
n16-wrong:
  from: v084cfda04e
  prose: |
    取 $\alpha = 0.1$ 时，EM 提高 1 到 3 个百分点；取 $\alpha = 1$ 时，又是一个类别几乎包揽了所有答案。可见 EM 有两种失败的方式：一是追随文本之间的另一种差别，而不是你关心的那一种；二是干脆不再区分。[基准测试](../benchmarks.md#from-50-labels-and-unlabelled-texts)（英文）在六个语料库上得到了更好的结果，但没有一个是判断情感的。在相信 EM 之前，要用一份两个模型都没训练过的随机样本来比较它们。

    ## 模型能找出标错的标签吗

    标注久了人会累，标签难免有错。`few_labels.doubtful_labels` 列出与模型的判断不符的标签，概率最低的排在最前面；`nbtext review` 请你核对的，就是这份清单的头几条。它需要留出的概率，因为模型用错误的标签训练过，往往就会照着错下去。为了检验它，我们故意埋下错误：把 1,000 个标签中的 50 个反过来。
n16-plant:
  strings:
    The labelled rows, the spoiled labels, and the rows that the model disputes.: 有标签的行、埋下错误后的标签，以及模型认为可疑的行。
n16-doubts:
  strings:
    labels doubted: 可疑的标签数
    planted among them: 其中埋下的错误
    among the first 50: 前 50 条中的错误
n16-mend-intro:
  from: va054802867
  prose: |
    随机读 50 个标签，平均只能找出 2.5 个错误；而清单的前 50 条里，主题任务有 43 个，情感任务有 16 个。不过，情感任务的 267 个可疑标签，大多数我们根本没有动过，所以没读过的标签决不要改。人犯的错也可能比随机反转的更难发现。

    ## 改正标签能让模型变好吗

    把每份清单的前 50 条读一遍，改正它们的标签，再重新训练。结果也许因模型而异，所以除了朴素贝叶斯，我们还试[第 14 章](14-logistic.ipynb)的逻辑回归，并让两个类别的权重均衡。它的输入一是同样的词集向量，二是 TF-IDF 向量；后者试 scikit-learn 的 `C` 的两个取值，`C` 越大，惩罚越弱。
n16-learners:
  strings:
    naive Bayes: 朴素贝叶斯
    logistic, sets of words: 逻辑回归，词集
    logistic, TF-IDF, C=1: 逻辑回归，TF-IDF，C=1
    logistic, TF-IDF, C=10: 逻辑回归，TF-IDF，C=10
  keep:
  - balanced
  - liblinear
n16-mend:
  strings:
    model: 模型
    spoiled: 改正前
    mended: 改正后
n16-end:
  from: v17cfdf599b
  prose: |
    在情感任务上，改正标签对朴素贝叶斯毫无帮助，反而使它下降 0.7 个百分点。使用同样的词，逻辑回归提高 1.0 个百分点，20 次抽样中有 18 次上升；但改用 TF-IDF 向量时，它本来就更准，改正之后的变化不到半个百分点。在主题任务上，每个模型都有提高，从 0.1 到 1.6 个百分点不等。

    所以，核对标签是为了得到正确的标签，别指望分数因此提高很多。
