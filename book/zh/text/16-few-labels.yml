few-title:
  from: vab5fcd2c11
  prose: |
    # 16. 标签很少的时候

    手头有 5,000 条文本，一个标签也没有，时间只有一个下午。该标注哪些？最后又能如实报告什么？

    本章先搭一个循环，由模型挑选你要标注的文本；你会看到它报出错误的数字，再把它修好。然后在文件上运行这个循环，并权衡另外三种节省标签的办法。

    ## 同一批文本，两个问题

    哪种办法管用，也许要看问的是什么，所以我们对同一批中文评论提两个问题。一个是**情感**：负面（0）还是正面（1）；另一个是**主题**：酒店（0）还是图书（1）。

    语料库没有记录主题，我们用一条规则来补上：提到“酒店”或“房”的算酒店，提到“书”或“读”的算图书，两类都提到或都没提到的评论不要。这样得到的主题比现实中的更分明，不过也有少数电脑评论混进了图书类。
reviews:
  strings:
    en: zh
rule:
  strings:
    subject: 主题
    sentiment: 情感
few-pool:
  from: v9ae0e9fc14
  prose: |
    不能让模型只是把这条规则重新找出来，所以凡是会触发规则的词一律删去。前 5,000 条评论组成**样本池**（pool），我们假装不知道它们的标签，选中哪一条来标注，才揭晓哪一条。其余的评论留作验证集。
matrices:
  strings:
    '{len(pool):,} in the pool, {len(held_out):,} held out': 样本池 {len(pool):,} 条，验证集 {len(held_out):,} 条
    'Majority baseline, {name}: {baseline:.1%}': '{name}的多数类基线：{baseline:.1%}'
few-shares:
  from: v9453c5d248
  prose: |
    分类器还是[第 6 章](06-underflow.ipynb#完整的分类器)的那个，只有一处改动，后面会用到：一条文本可以按份额分给几个类别，比如七成放进一个袋子，三成放进另一个。`shares` 取代了标签，每行记录一条文本的份额，`shares.T @ X` 就是各个袋子里的纸条数。
train:
  strings:
    class by word: 每个类别一行，每个词一列
    an unknown word does not push: 未登录词没有推力
few-helpers:
  from: v70e0c0609c
  prose: |
    有标签的文本整条（`whole`）放进一个袋子。`learn` 用样本池中的若干行来训练，不另作说明时取 $\alpha = 0.1$。`spread` 给出平均值、最小值和最大值。
helpers:
  strings:
    0 becomes [1, 0], and 1 becomes [0, 1]: 0 变成 [1, 0]，1 变成 [0, 1]
few-draws:
  from: vcb563e2f19
  prose: |
    结果在很大程度上取决于碰巧标注了哪 50 条。因此我们把样本池打乱 20 次，每一种顺序称为一次**抽样**（draw），排在最前面的 50 条就是有标签的文本。本章表中的范围和图中的色带，两端分别是最差和最好的一次抽样。各次抽样共用同一个样本池和验证集，所以这些范围只反映挑选标注文本时的运气。
few-doubt:
  from: v1aec95474e
  prose: |
    ## 先标注拿不准的

    假设模型认为三条无标签评论属于正面类的概率分别是 0.98、0.55 和 0.20。标注第一条，多半只是印证模型已有的判断；对第二条，模型的判断和抛硬币差不多，无论标签是什么，它都能学到东西。我们用**概率间隔**（margin）来衡量模型有多拿不准：

    $$m = P(C_{\text{第一}} \mid x) - P(C_{\text{第二}} \mid x),$$

    其中 $C_{\text{第一}}$ 和 $C_{\text{第二}}$ 是文本 $x$ 最可能属于的两个类别。三条评论的概率间隔分别是 $0.98 - 0.02 = 0.96$、0.10 和 0.60，所以先标第二条，再标第三条，最后标第一条。

    让模型来挑选要标注的文本，称为**主动学习**（active learning）；专挑最拿不准的，就是 Lewis 和 Gale 提出的**不确定性采样**（uncertainty sampling）。
gaps:
  keep:
  - stable
few-loop:
  from: vc1a5db234a
  prose: |
    每添一个标签，模型拿不准的文本就会变，所以要一轮一轮地做：训练，标注最拿不准的 50 条，再训练，直到凑满 300 个标签。`by_chance` 暂且保持为 0。
active:
  strings:
    the texts with no label yet: 还没有标签的文本
    so that ties are exact: 舍入，使并列的值相等
few-rival:
  from: vae952380fb
  prose: |
    与它比较的是随机标注，也就是顺着抽样的次序接着往下标。两种办法从同样的 50 条文本出发，起点的运气相同，所以我们在每次抽样内部把两者的准确率相减，这称为**配对差值**（paired difference）。
compare:
  strings:
    '{:+z.1f} ({:+z.1f} to {:+z.1f})': '{:+z.1f}（{:+z.1f} 至 {:+z.1f}）'
race:
  strings:
    task: 任务
    random: 随机标注
    doubtful: 主动学习
    gain (range): 收益（范围）
    draws won: 胜出次数
  keep:
  - alpha
few-race-read:
  from: vd1a7e0d4ed
  prose: |
    $\alpha = 1$ 时，主动学习使主题的准确率提高 1.1 个百分点，情感提高 1.8 个百分点，在多数抽样中胜出。$\alpha = 0.1$ 时，前一项收益减半，后一项没有了，原因我们还不清楚。下面的循环都取 $\alpha = 1$。

    ## 模型越好，分数越低

    现实中没有现成的验证集，仅有的标签都是你自己标的。最自然的做法是就用这些标签来测，借助[第 9 章](09-evaluation.ipynb#五位总统，五折交叉验证)的交叉验证，保证评判每条文本的模型都没有见过它。`afternoon` 运行整个循环，每轮之后都这样测一次。
posteriors:
  strings:
    For the whole pool, and held out for the labelled rows.: 整个样本池的后验概率；有标签的行用留出的概率。
    'After each round: the labelled rows, the random sample and the posteriors.': 每轮之后给出：有标签的行、随机样本和后验概率。
few-watch:
  from: vce5cde973a
  prose: |
    我们有验证集，看得到真实的准确率，不妨把两者画在一起。
falls:
  from: va7b2cc514a
  prose: |
    专挑拿不准的文本，从 50 个标签标到 300 个：验证集上的准确率从 90% 升到 97%，在已标注文本上测得的准确率却从 89% 降到 68%。
  strings:
    '{name}: from {run[:, 0].mean():.1f}% to {run[:, -1].mean():.1f}%': '{name}：从 {run[:, 0].mean():.1f}% 到 {run[:, -1].mean():.1f}%'
    labels: 标签数
    accuracy on the subject (%): 主题任务的准确率（%）
    validation set: 验证集
    all labelled texts: 全部已标注文本
    random sample: 随机样本
few-sample:
  from: v0b32267c79
  prose: |
    模型的准确率升到了 96.9%，我们会报告的分数却跌到 68.4%，照此看来，倒像是越标越差。可问题在于，我们专门搜集了最难的文本，又拿它们当考题。这就是**选择偏差**（selection bias）。

    ## 留一份随机样本

    只有随机抽到的文本才能代表整批文本。所以每轮的 50 条里，让 20 条顺着抽样的次序接着往下取。从这个次序的开头起，到第一条没有标签的文本为止，就是**随机样本**（random sample）。模型用全部标签来学习，打分则只看这份样本。
cured:
  from: v2fa6277be6
  prose: |
    每轮 50 个标签中有 20 个随机抽取时，验证集上的准确率升到 97%。随机样本上的分数跟着升到 96%，色带逐渐收窄；全部已标注文本上的分数仍然下降，降到 83%。
few-lean:
  from: vb0985002b1
  prose: |
    样本上的分数跟着真实的准确率一起上升，而模型几乎没有损失：96.8% 对 96.9%。再看情感任务在最后一轮的结果。
few-hash:
  from: vc0e2c25bbe
  prose: |
    还是样本上的分数更接近真实值，不过低了好几个百分点。这有一部分是运气：这个验证集比整批文本略容易一些。其余则是偏差：每一折的模型都少了五分之一的标签；而且挑选拿不准的文本时，所用的模型已经见过这份样本，所以它并没有被完全留出。应当把这个分数看作偏保守的估计，它的 95% 区间落空的次数也会多于二十次里一次。

    两轮之间，表格可能被重新排序，也可能添了新行，它怎样记住抽样的次序呢？其实不必记。**哈希**（hash）把一条文本变成一个看似随机的数，而同一条文本得到的数总是相同。按哈希值给文本排序，就是一次随时可以重现的打乱。下面给 100 行添上 20 行并重新排序，原来那 100 行的先后不变。
hash:
  strings:
    'The same order:': 顺序相同：
few-share:
  from: v945c04ee1f
  prose: |
    ## 正面的占多少

    很多时候，你要的数字是某个类别在整批文本中的占比。设有八条评论，它们属于正面类的概率平均为 0.40。随机标注其中四条：模型给的概率是 0.9、0.8、0.6 和 0.1，标签是 1、1、0 和 0。用标签减去概率，误差分别是 0.1、0.2、−0.6 和 −0.1，平均为 −0.10。模型在样本上估高了这么多，所以我们的估计是 $0.40 - 0.10 = 0.30$。一般地，

    $$\text{占比} \approx \frac{1}{N} \sum_{d \text{ 属于全部文本}} p_d + \frac{1}{n} \sum_{d \text{ 属于样本}} (y_d - p_d),$$

    其中全部文本有 $N$ 条，样本有 $n$ 条；$p_d$ 是文本 $d$ 属于该类别的概率，有标签的文本要用留出的概率；文本属于该类别时 $y_d$ 为 1，否则为 0。
share:
  strings:
    '{by_hand:.2f}; nbtext agrees:': '{by_hand:.2f}；与 nbtext 一致：'
few-share-try:
  from: v2a1cbabb9a
  prose: |
    标到 300 条时，把它同三种更简单的办法比一比。
share-table:
  strings:
    '{:.1%} ({:.0%} to {:.0%})': '{:.1%}（{:.0%} 至 {:.0%}）'
    count all labels: 数全部标签
    count the sample: 只数样本
    mean probability: 平均概率
    corrected: 校正后
    about books: 图书
    positive: 正面
    truth: 真实值
few-stop:
  from: vd1c205d45a
  prose: |
    把全部标签都数进去，又犯了选择偏差：每次抽样都高估了图书的占比。只数样本是公正的，但波动很大。主题任务的模型较好，校正后的占比波动只有它的一半；在情感任务上则几乎没有改善。单用平均概率，在主题任务上还要更稳定，但它可能偏多少，只有样本才能告诉你。

    ## 何时停手

    `sampling.shares` 还给出 95% 区间。它就是[第 5 章](05-smoothing.ipynb#这个数字有多可靠)的两个标准误，由样本上的误差算出，再略微放宽，以防样本漏掉了某个类别。下表列出误差范围（单位是百分点），以及 20 次抽样中有几次区间包含了真实值。
stop:
  strings:
    ± {100 * np.mean(high - low) / 2:.1f}, held in {held.sum()}: ± {100 * np.mean(high - low) / 2:.1f}，包含 {held.sum()} 次
few-own:
  from: v429f11a768
  prose: |
    按理 20 次中应有 19 次。主题好于这个数，情感则略差；[基准测试](../benchmarks.md#the-labelling-loop)（英文）用更多的抽样和语料库做了统计。越往后，每一轮的收获越少：在情感任务上，第二轮使误差范围缩小 2.6 个百分点，第六轮只有 0.5。所以要事先想好需要多小的误差范围，达到了就停手；再标一轮收获太少时，也该停手。

    ## 用在自己的文件上

    [`nbtext review`](command-line.md#review复核) 就是这个循环，所用的模型是 `TextClassifier`。从一张完全没有标签的表开始：

    ```sh
    nbtext review 评论.xlsx -o 第1轮.xlsx --language zh
    nbtext review 第1轮.xlsx -o 第2轮.xlsx --language zh
    ```

    每运行一条命令，就打开新文件，按 `task` 列的要求处理最前面的五十行，然后保存。在 Python 中，这条命令对应 `review_file`。下面取 2,000 条评论，由语料库替你标注，并打印标完两轮之后的报告。
own-file:
  strings:
    negative: 负面
    In truth, {np.mean(list(truth.values())):.1%} are positive.: 实际上有 {np.mean(list(truth.values())):.1%} 是正面的。
  keep:
  - text
  - label
  - practice-in.jsonl
  - practice-out.jsonl
  - utf-8
few-report:
  from: vb6f0b5f873
  prose: |
    100 个标签中，只有随机样本里的 70 个用来计算这些数字。正面类占比的区间包含了真实值，但还很宽；报告也估计了再标一轮能有多少收获。停手之后，`final` 列就是每一行的结果：你标过的用你的标签，其余用模型的答案。
few-self:
  from: vcc896c4d1f
  prose: |
    ## 让模型标注其余的文本

    回到只有 50 个标签的时候，另外 4,950 条文本还没教给模型任何东西。没有标签的文本也能教给模型什么吗？来看两条有标签的评论：“room clean”（房间、干净，属于酒店）和“plot dull”（情节、乏味，属于图书），以及两条没有标签的：“room breakfast”（房间、早餐）和“plot author”（情节、作者）。

    模型只认识四个词，其中没有“breakfast”（早餐）。取 $\alpha = 1$，“room”（房间）在酒店类中的似然是 $2/6$，在图书类中是 $1/6$，所以“room breakfast”属于酒店类的概率是 $2/3$。现在把这个猜测当真：把它的每张纸条分出三分之二放进酒店袋，三分之一放进图书袋；“plot author”则按相反的比例来分。
pencil:
  from: v86b11993bc
  prose: |
    一轮之后酒店袋和图书袋里的纸条数。breakfast 在酒店袋里有 0.67 张，在图书袋里有 0.33 张，author 正相反；room 是 1.67 张和 0.33 张，plot 正相反；clean 在酒店袋里有一张，dull 在图书袋里有一张。
  strings:
    hotel: 酒店
    book: 图书
    slips in the bag: 袋中的纸条数
  keep:
  - room clean
  - plot dull
  - room breakfast
  - plot author
  - room
  - clean
  - breakfast
  - author
  - dull
  - plot
few-formula:
  from: v2e0004e093
  prose: |
    现在每个袋子里有 4 张纸条，词表里有六个词。“breakfast”在酒店类中的似然是 $(2/3 + 1)/10$，在图书类中是 $(1/3 + 1)/10$，单凭这个词，酒店类的概率就是 $5/9$。它从未在有标签的文本里出现过，却有了推力，靠的是与它一同出现的“room”。

    新模型又会给出新的猜测，于是可以再来一轮。一般地，词 $w$ 在类别 $C$ 中的计数变为

    $$N_{C,w} = \sum_{d} r_{d,C} \, x_{d,w},$$

    其中，文本 $d$ 含有这个词时 $x_{d,w}$ 为 1，否则为 0；$r_{d,C}$ 是这条文本分给该类别的份额。有标签的文本，份额始终是 1 或 0；无标签的文本，份额就是最新的模型给出的后验概率。

    猜测份额是 E 步，重新计数是 M 步，两步交替进行，就是**期望最大化算法**（expectation-maximisation），简称 **EM 算法**。Nigam、McCallum、Thrun 和 Mitchell 正是这样把它用于朴素贝叶斯的。还有一种更干脆的做法叫**自训练**（self-training），它把每条文本整条归入最可能的类别，对应代码中的 `hard`。两者都属于**半监督学习**（semi-supervised learning），即同时利用有标签和无标签的文本来学习。
em:
  strings:
    The model of the labels alone, and then the model after each round.: 先是只用有标签文本训练的模型，然后是每一轮之后的模型。
    the E step: E 步
    the M step: M 步
few-em-try:
  from: vba67e5de4e
  prose: |
    软件包里的 EM 是 `few_labels.fit_em`。现在把我们的两种方法用到两个问题上，都是 50 个标签，迭代十轮。
em-gains:
  strings:
    '{name}, self-training': '{name}，自训练'
    '{name}, EM': '{name}，EM'
    50 labels: 50 个标签
    after: 迭代后
few-hurts:
  from: v1d1b5b74e6
  prose: |
    对于主题，EM 把准确率从 90.9% 提高到 96.6%，每次抽样都有收益。这与 300 个标签的效果相当，而我们只标了 50 个。对于情感，代码相同，文本也相同，准确率却**下降**了 4.9 个百分点，20 次抽样中只有 2 次上升。自训练在两个问题上的表现都与 EM 相近。

    ## EM 在找什么

    撇开平滑不谈，由计数得到的概率，恰好能使有标签的文本最有可能出现，这就是[第 4 章](04-training.ipynb#为什么用比例)的极大似然估计。EM 一步步逼近的是同一个目标，只是对象换成了全部文本，而其中 99% 没有标签，模型从中看不出我们想按什么来分类。酒店评论与图书评论在用词上的差别，很可能比好评与差评的差别还大。果真如此的话，从情感出发的模型就会逐渐滑向主题。

    这是可以观察的。每轮结束后，把情感模型的答案同两套标签分别对照。它所说的“正面”既可能变成酒店，也可能变成图书，所以两种对应方式中取吻合得更好的那一种。
drift:
  from: v1193e99c09
  prose: |
    对情感做十轮 EM 的过程中，答案与情感的吻合率从 65% 降到约 60%，与主题的吻合率却从约 62% 升到 93%。
  strings:
    either way round: 两种对应取较好的
    'After ten rounds, {name}: {np.mean(match, axis=0)[-1]:.1f}%': 十轮之后与{name}的吻合率：{np.mean(match, axis=0)[-1]:.1f}%
    rounds of EM on sentiment: 对情感做 EM 的轮数
    answers that match (%): 答案的吻合率（%）
few-wrong:
  from: v79dc6d801a
  prose: |
    我们要的是情感，得到的模型却平均在 92.6% 的文本上与主题吻合。类别的名字没变，它回答的已是另一个问题。EM 追随的是文本之间的主要差别，未必是你关心的那一种。在相信它之前，要用一份两个模型都没训练过的随机样本来比较它们。[基准测试](../benchmarks.md#from-50-labels-and-unlabelled-texts)（英文）在其他语料库上也做了试验。

    ## 找出标错的标签

    标注久了人会累，标签难免有错。`few_labels.doubtful_labels` 列出与模型的判断不符的标签，概率最低的排在最前面。它需要留出的概率，因为模型用错误的标签训练过，往往就会照着错下去。为了检验它，我们故意埋下错误：把 1,000 个标签中的 50 个反过来。
doubts:
  strings:
    labels doubted: 可疑的标签数
    planted among them: 其中埋下的错误
    among the first 50: 前 50 条中的错误
few-found-read:
  from: v05b30099a7
  prose: |
    随机读 50 个标签，平均只能找出 2.5 个错误；而清单的前 50 条里，主题任务有 43 个，情感任务有 16 个。不过，情感任务的 267 个可疑标签，大多数我们根本没有动过，所以没读过的标签决不要改。人犯的错也可能比随机反转的更难发现。`nbtext review` 会把这份清单的头几条排在待标注的行之前。

    ## 何时改用预训练模型

    在我们的模型眼里，“breakfast”（早餐）只是一个列号，关于它的一切都得从手头这批文本里学。**预训练模型**（pretrained model）则事先从海量的其他文本中学习过。其中有一类会把每条文本变成一个**嵌入向量**（embedding），即由几百个数组成的向量，意思相近的文本，向量也相近。这样，只需以这些数为特征，用手头的标签训练一个[第 14 章](14-logistic.ipynb#计数发现不了的错误)的逻辑回归。

    [基准测试](../benchmarks.md#a-pretrained-model)（英文）把一个小型预训练模型同 `TextClassifier` 作了比较，标签少和标签多的情形都有。它需要的处理器时间多得多，答案也不能分解成每个词的推力。所以，标签少、简单模型又不够用时，才值得一试，并且要用同一份随机样本给两者打分。
few-recap:
  from: vb624811dd3
  prose: |
    ## 小结

    拿不准的文本适合用来学习，不适合用来测量。按哈希顺序维持一份随机样本，就能得到准确率，还能把平均概率校正成带区间的占比。EM 回答的可能不是你问的问题，可疑的标签也未必真标错了。

    轮到你自己动手时：**先定下需要的误差范围，每轮从上往下标五十行，达到要求或者一轮的收获太少就停手；只报告随机样本给出的数字，并附上区间**。如果准确率仍然太低，先核对可疑的标签，再试预训练模型。EM 只有在随机样本上胜出，才值得采用。
few-exercises:
  from: v2294243a4d
  prose: |
    ## 练习
few-ex1:
  from: va0e637ef04
  prose: |
    ### 练习 16.1：多分类时如何衡量不确定性

    我们的 `most_doubtful` 只适用于两个类别。请编写适用于任意多个类别的 `next_to_label(P, k)`。`P` 是由概率组成的 NumPy 数组，每行对应一条文本。返回概率间隔最小的 `k` 行的行号，间隔小的在前。
few-ex1-link:
  from: v87fc3b097c
  prose: |
    [解答](solutions/16-few-labels.ipynb#练习-16.1)
few-ex2:
  from: v1a81e92d81
  prose: |
    ### 练习 16.2：第二轮

    对照纸条数的那张图，取 $\alpha = 1$，用纸笔对“room breakfast”（房间、早餐）做下一个 E 步。现在它分给酒店类的份额是多少？答案写成 0 到 1 之间的数，保留三位小数。
few-ex2-link:
  from: vc4106625e8
  prose: |
    [解答](solutions/16-few-labels.ipynb#练习-16.2)
few-ex3:
  from: v80105aca84
  prose: |
    ### 练习 16.3：标签多了，EM 还会跑偏吗

    只有 50 个标签时，EM 让判断情感的模型变差了。现在给它 1,000 条有标签的文本（只用这些，准确率约为 78%）和 4,000 条无标签的文本。你预计迭代十轮后准确率会怎样？想一想每个袋子里的纸条大多从哪里来。

    - **a**：提高 2 个百分点以上
    - **b**：相差不到 2 个百分点
    - **c**：下降 2 个百分点以上
few-ex3-link:
  from: v9d84784079
  prose: |
    [解答](solutions/16-few-labels.ipynb#练习-16.3)
few-ex4:
  from: v25c0bc753b
  prose: |
    ### 练习 16.4：诱人的测试集

    一个判断主题的模型用了 50 个标签，准确率约为 91%。你标注了它最拿不准的 100 条文本，在拿去训练之前，先用它们测试这个模型。测得的准确率会是多少？

    - **a**：高于 85%
    - **b**：在 70% 到 85% 之间
    - **c**：低于 70%
few-ex4-link:
  from: v137a75ad8c
  prose: |
    [解答](solutions/16-few-labels.ipynb#练习-16.4)
few-ex5:
  from: vbfcb90d06b
  prose: |
    ### 练习 16.5：投诉占多少

    4,000 条评论属于投诉的概率平均为 0.22。你随机标注了 100 条，其中有 15 条投诉，这 100 条的留出概率平均为 0.19。你还标注了 150 条拿不准的，其中有 70 条投诉。校正后的投诉占比是多少？答案写成 0 到 1 之间的数。
few-ex5-link:
  from: v4c24682d13
  prose: |
    [解答](solutions/16-few-labels.ipynb#练习-16.5)
few-reading:
  from: v9e66ccc026
  prose: |
    ## 延伸阅读

    - Nigam、McCallum、Thrun 和 Mitchell 的“Text Classification from Labeled and Unlabeled Documents using EM”（用 EM 算法从有标签和无标签的文档中学习文本分类，载于 Machine Learning）借助无标签文本，把错误最多减少了 30%。他们也提醒，文本不符合模型的假设时，EM 的效果可能很差，并给出两种补救办法。
    - Lewis 和 Gale 的 [A Sequential Algorithm for Training Text Classifiers](https://arxiv.org/abs/cmp-lg/9407020)（一种训练文本分类器的序贯算法，1994）提出了“不确定性采样”这个名称，并在新闻文本上做了检验。
few-end:
  from: v874b2a67e4
  prose: |
    ## 下一章

    还剩最后一个项目。你敢把自己的收件箱交给你的分类器吗？[第 17 章](17-spam.ipynb)用真实的邮件做一个垃圾邮件过滤器。
solutions/s16-title:
  from: vba906efb1c
  prose: |
    # 第 16 章练习解答

    请先自己做一做[本章](../16-few-labels.ipynb)的练习，再看解答。开头几个单元格准备好解答要用到的名称。
solutions/s16-1:
  from: v7de51d1a00
  prose: |
    ## 练习 16.1
solutions/s16-1-text:
  from: v2eedae5615
  prose: |
    在每一行内部排序之后，最可能的两个类别就在最后两列。最大的概率低，不等于前两名就接近：$(0.50, 0.48, 0.02)$ 与 $(0.42, 0.30, 0.28)$ 相比，前者的概率间隔更小。
solutions/s16-2:
  from: v63cc64c400
  prose: |
    ## 练习 16.2
solutions/s16-2-text:
  from: v284e9f781d
  prose: |
    两个类别的份额合计都是两条文本，纸条都是 4 张，所以先验概率和分母都可以约去。酒店类得 $(5/3 + 1)(2/3 + 1) = 40/9$，图书类得 $(1/3 + 1)(1/3 + 1) = 16/9$。没有增加任何标签，份额却从 $2/3$ 涨到了 $5/7$，因为这条文本自己的纸条也在支持最初的猜测。错误的猜测同样可能这样自我强化。
solutions/s16-3:
  from: vf4c700fb24
  prose: |
    ## 练习 16.3
solutions/s16-3-text:
  from: vc74c9180e9
  prose: |
    答案是 **c**。下降的幅度比 50 个标签时大得多。起点高了，只是跌得更多：EM 最后仍然停在 61% 左右，答案大多与主题吻合。准确率之所以还能过半，部分原因是图书评论中好评的比例高于酒店评论：单凭主题来猜情感，也有 57% 的准确率。
solutions/s16-3-code:
  strings:
    'The subject alone: {np.mean(subject[held_out] == sentiment[held_out]):.0%}': 单凭主题猜情感：{np.mean(subject[held_out] == sentiment[held_out]):.0%}
    1,000 labels: 1,000 个标签
    after EM: EM 之后
    match with the subject: 与主题的吻合率
  keep:
  - a
  - c
  - b
solutions/s16-4:
  from: v9010f77203
  prose: |
    ## 练习 16.4
solutions/s16-4-text:
  from: v893c4277dc
  prose: |
    答案是 **c**。这些文本之所以被选中，正是因为模型对它们的判断和抛硬币差不多，测出来的结果也确实比抛硬币好不了多少。它们适合用来训练，却几乎说明不了模型在其余文本上的准确率。要测准确率，就得随机抽取文本来标注。
solutions/s16-4-code:
  strings:
    tested on: 测试文本
    mean: 平均
    lowest: 最低
    highest: 最高
    the most doubtful: 最拿不准的
    random texts: 随机抽取的
solutions/s16-5:
  from: vbdcde59a15
  prose: |
    ## 练习 16.5
solutions/s16-5-text:
  from: v89060ba743
  prose: |
    样本的平均误差是 $0.15 - 0.19 = -0.04$，所以占比是 $0.22 - 0.04 = 0.18$。拿不准的那些评论参与了训练，但不能用于校正。把它们也数进去，会得到 $85/250 = 0.34$。
