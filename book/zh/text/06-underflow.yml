21afa228:
  from: v05542df6d4
  prose: |
    # 6. 下溢与对数

    我们的分类器已经能处理单个句子了。要是有人写了整整一页呢？

    从数学上看，这没有什么不同：正数不管有多少个，乘起来总是正数。计算机却会算错，而且连一条报错信息都不给。本章先看错误是怎样发生的，再用求和代替连乘，最后从求和的结果还原出概率。到本章结束时，整个分类器一屏就能放下，而且每一部分你都亲手写过。
f59aae04:
  from: vc5d969eff5
  prose: |
    ## 消失的乘积

    长影评是 Maas 等人（2011）收集的整篇影评，正面的标签为 1，负面的为 0。同一部影片往往有多篇评论，而测试要公平，就得用模型没见过的影片。所以我们以影片为单位划分：留出五分之一的影片，连同它们的全部评论。数据中并没有片名，哪些评论属于同一部影片，是 `nbtext` 根据文件中的顺序和评论共有的罕见词推测的。
425ccc84:
  strings:
    en: zh
    '{len(training):,} reviews to train, {len(test):,} held out': 训练用 {len(training):,} 篇评论，留出 {len(test):,} 篇
estimates-intro:
  from: v0477e6b7e8
  prose: |
    计数和平滑的做法与[第 5 章](05-smoothing.ipynb#拉普拉斯法则)相同，取 $\alpha = 1$。词表很大，所以用[第 3 章](03-word-vectors.ipynb#用-nbtext-来做)的稀疏矩阵来存放文档。
estimates:
  strings:
    '{len(vocabulary):,} words in the vocabulary': 词表中有 {len(vocabulary):,} 个词
754cad68:
  from: v76c0c52084
  prose: |
    现在从留出的评论中挑一篇正面的（开头大意是“我对这部片子有点护短”），像 `predict` 那样用连乘来计算得分。参与连乘的只有已知词，也就是词表里有的词，重复的只算一个。
3df67690:
  strings:
    label {test.labels[5]}, {x.sum()} different known words: 标签为 {test.labels[5]}，有 {x.sum()} 个不同的已知词
    'scores:': 得分：
b9f3690a:
  from: v3cc6379591
  prose: |
    平滑已经保证了每个因子都不为 0，两个得分却都是 0.0。我们把因子逐个乘进去，看看正面类的乘积如何变化。`cumprod` 给出每乘一个因子之后的结果。
fd171a91:
  strings:
    factors: 因子个数
    product: 乘积
0ba4ad91:
  from: v098975696f
  prose: |
    表中的 `3e-05` 是科学记数法，表示 $3 \times 10^{-5}$。平均每乘一个词，小数点后就多出三四个 0。Python 的浮点数位数固定，能表示的最小正数约为 $5 \times 10^{-324}$，不到它一半的数都会舍入为 0。这就是**下溢**（underflow）。

    这绝非个别现象。下面用连乘的办法，把留出的评论全部算一遍。（`row` 是稀疏矩阵的一行，`row.indices` 是其中非零元素的列号，对应这篇评论里的词。）
e6ca2c1e:
  from: vdb46cca69f
  prose: |
    按不同已知词的个数统计评论篇数的直方图。词数在 100 左右及以下的评论还能保住得分。更长的评论约占全部的三分之二，两个得分都等于零。
  strings:
    Both scores are 0.0 for {vanished.sum():,} reviews, or {vanished.mean():.0%}: 两个得分都是 0.0 的评论有 {vanished.sum():,} 篇，占 {vanished.mean():.0%}
    'Accuracy: {right_by_product.mean():.1%}': 准确率：{right_by_product.mean():.1%}
    both scores 0.0: 两个得分都是 0.0
    a score survives: 至少保住一个得分
    different known words in the review: 评论中不同的已知词的个数
1109c587:
  from: v2dbb83e0dd
  prose: |
    不同的词一旦超过一百个左右，就没有哪篇评论能够幸免。两个得分都是 0，分不出高下，程序便一律判为类别 0。结果，有三分之二的评论不管写了什么，得到的都是同一个答案。
9ce8e776:
  from: v7c3c6cf745
  prose: |
    ## 取对数，变乘为加

    **对数**（logarithm）能把乘法变成加法，把除法变成减法：

    $$\log(ab) = \log a + \log b, \qquad \log(a/b) = \log a - \log b.$$

    本书的 $\log$ 指自然对数，也就是数学课上的 $\ln$，在代码中是 `np.log`，其反函数是 `np.exp`。概率 0.001 的对数约为 $-6.9$。200 个这样的概率相乘得 $10^{-600}$，浮点数无法表示；但这个乘积的对数是 $200 \times (-6.9) = -1380$，表示起来毫无困难。

    而且对数函数单调递增：得分大的，对数也大。既然我们只比较得分的大小，那么改为比较对数，胜出的还是同一类。不过，必须先对每个因子取对数，再相加；等乘积变成 0 再取对数，就来不及了。
fda4ce71:
  from: v23a88d6acf
  prose: |
    随着词逐个加入，两条线一同下降。累积乘积的对数在 -745 附近中断，乘积就在此处下溢。对数的累加和则一直延续到评论结束。
  strings:
    a gap once it is 0: 乘积为 0 处不画
    sum of logs: 对数之和
    log of the product: 乘积的对数
    words so far: 已计入的词数
    logarithm: 对数值
    underflow: 下溢
4a7f6f8d:
  from: v8de04eda15
  prose: |
    乘积下溢之前，两条线完全重合；此后对数之和不受影响，照常延伸下去。
live-figure:
  from: v1392d4582d
  prose: |
    烘焙论坛上也会发生下溢。下图中，有人把一句骂人话粘贴了 120 遍，而重复的词每次都算，于是两个乘积都成了 0，按平局处理就会放行。改用对数相加，因子还是那些因子，这条帖子却被标记了出来。

    <div class="widget-method" data-case="underflow">在本书的网站上，这里有一幅交互图：修改帖子，计数、因子和判断结果就会随之变化。</div>
bdeabc73:
  from: ve0982438ab
  prose: |
    ## 分类器就是求和

    对[第 4 章](04-training.ipynb#需要学什么)的得分取对数，就得到**对数得分**（log score），即**对数联合概率**（log joint probability）：

    $$s(C) = \log P(C) + \sum_{w} x_w \log P(w \mid C).$$

    其中 $\sum_{w}$ 表示对词表中所有的词求和，$x_w$ 是文档向量中与词 $w$ 对应的值：出现的词取 1；没出现的词取 0，对总和没有贡献。两个向量的对应分量相乘再求和，就是求内积，在 NumPy 中写作 `@`。如果左边是矩阵，`@` 就对每一行各求一次内积。这里每行对应一个类别，所以一行代码就能算出两个对数得分。
0a16a2fb:
  strings:
    'negative: {log_scores[0]:.1f}, positive: {log_scores[1]:.1f}': 负面：{log_scores[0]:.1f}，正面：{log_scores[1]:.1f}
log-scores-read:
  from: v43a2550b2e
  prose: |
    两个对数得分都是负数，正面类的更接近 0，也就是比负面类的高，所以这篇评论判对了。
ex-6-1:
  from: v7a62ebfcef
  prose: |
    ### 练习 6.1：你的分类器（四）

    用对数改写 `my_predict(model, document)`。和先前一样，`model` 是 `train` 返回的三元组 `vocabulary, prior, likelihood`，`document` 是词元列表，返回值是胜出类别的编号。可以调用 `to_vector`。写完这个函数，你的分类器就完整了。
link-6-1:
  from: vbce0e5c453
  prose: |
    [解答](solutions/06-underflow.ipynb#练习-6.1)
c70c98af:
  from: v5e30c6ace9
  prose: |
    ## 从先验到判定

    只有两个类别时，胜负只取决于差值 $s(C_1) - s(C_0)$。这个差值可以拆成若干项之和：先验概率占一项，每个词各占一项。每个词对应的那一项是它的**对数似然比**（log likelihood ratio），本书形象地称之为**推力**（push）：

    $$\text{推力}(w) = \log P(w \mid C_1) - \log P(w \mid C_0),$$

    $$s(C_1) - s(C_0) = \log \frac{P(C_1)}{P(C_0)} + \sum_w x_w \, \text{推力}(w).$$

    整个差值叫作**对数几率**（log odds）：若类别 1 的后验概率为 $p$，它的几率就是 $p/(1-p)$，而这个差值正是几率的对数。

    推力大于 0 对类别 1 有利，小于 0 则对类别 0 有利。于是，判定的过程可以画成一幅瀑布图：起点是先验的那一项，即**先验对数几率**（prior log odds），每个词走一步，最后一行是合计。下面以烘焙论坛上的那句夸奖（“谢谢，你真是个好厨师”）为例，概率按[第 5 章](05-smoothing.ipynb#拉普拉斯法则)的方法估计，`steps` 里有现成的函数。把 `post` 换成别的帖子，就能看到它的判定过程。
board-waterfall:
  from: v51bdc128b1
  prose: |
    那句夸奖的瀑布图。先验使起点位于 -0.29。thanks 和 great 各向正常类推 0.83，cook 向辱骂类推 0.96，其余的词推力很小。合计为 -0.61，落在正常类一侧。
  strings:
    fine: 正常
    abusive: 辱骂
  keep:
  - Thanks, you are a great cook!
  code:
    board_start, walk: board_start, glossed(walk)
  glosses:
  - board words
board-waterfall-read:
  from: v900bdd1327
  prose: |
    “cook”（厨师）的推力最大，指向辱骂类，但敌不过“thanks”（谢谢）和“great”（很棒）的合力，终点落在了正常类一侧。朴素贝叶斯分类器好比两队人从两边推一扇门。每个词就是其中的一个人，不管身边有谁，使出的力气都一样；哪边的合力大，哪边就获胜。

    那篇影评的词太多，画不下，所以只画推力最强的八个，其余的合为一项。
0d523963:
  from: v632bb7d545
  prose: |
    那篇影评的瀑布图。以 savalas、badly 和 delightful 为首的八个最强的词，使它停在负面一侧。其余 250 个词合力把它远远推到正面一侧，合计为 15.5。
  strings:
    ({len(ranked) - 8} others): （其余 {len(ranked) - 8} 个词）
    negative: 负面
    positive: 正面
  code:
    (start, pushes: (start, glossed(pushes)
  glosses:
  - strongest words
08bfe3d0:
  from: v614abc591c
  prose: |
    只看最强的八个词，这篇评论就判错了。起决定作用的，是那一大群推力较弱的词。

    “delightful”（令人愉快）上榜合情合理：它的推力约为 1.7，也就是说，它在正面类中的概率是负面类中的 $e^{1.7}$ 倍，即五倍多。可是推力最强的“savalas”却是一位演员的姓。下表列出整个词表中推力最强的几个词，并统计了三个数：有多少篇训练评论用到它，这些评论涉及多少部影片，又有多少篇留出的评论用到它。
strongest:
  strings:
    the reviews that use this word: 用到这个词的评论
    word: 词
    push: 推力
    reviews: 训练评论数
    films: 影片数
    held out: 留出评论数
  keep:
  - stable
  code:
    '[words[column]': '[glossed(words[column])'
  glosses:
  - strongest words
strongest-read:
  from: veb0fb3f251
  prose: |
    表中只有最后一个词在表达褒贬，其余都是人名。“stinker”（烂片）出现在 73 部影片的评论中，推力名副其实，留出的评论也一再用到它。“antwone”是人名，推力几乎一样强，可提到它的 23 篇评论谈的全是同一部影片。模型以为有 23 份独立的证据表明这个词是褒义的，其实不过是有一部影片受欢迎而已。这部影片的好评越多，这个词的推力只会越强。

    留出的评论中没有一篇提到“antwone”，所以这份推力在这里帮不上模型的忙。假如把评论随机划分，这部影片的评论就会落在两边，模型只要记住这部影片，测试时就能判对。成绩会因此虚高多少，[第 9 章](09-evaluation.ipynb#长影评里的泄漏)将用实验来回答。
9d9ba148:
  from: v9e194501fe
  prose: |
    ## 还原出概率

    求后验概率，要用每个得分除以得分之和。可我们手里只有对数得分，直接用 `np.exp` 还原又会下溢，最后得到 0/0。

    好在两个得分同乘一个数，后验概率不变；换句话说，两个对数得分同减一个数，后验概率也不变。那就减去其中较大的对数得分 $m$。例如，对数得分 $-1000$ 和 $-1002$ 就变成了 $0$ 和 $-2$，取指数得 1 和 0.135，于是后验概率为 $1/1.135 = 0.88$ 和 $0.12$。一般地，

    $$P(C \mid x) = \frac{e^{s(C) - m}}{e^{s(C_0) - m} + e^{s(C_1) - m}}.$$

    分母中总有一项恰好是 1，所以绝不会除以 0。这个把对数得分变成概率的公式称为 **softmax 函数**。先减去最大值的做法叫作 **log-sum-exp** 技巧，做完练习 6.3 就明白这个名字的由来了。
cb278010:
  strings:
    P(negative) = {negative:.1g}, P(positive) = {positive:.3f}: P(负面) = {negative:.1g}，P(正面) = {positive:.3f}
3e49a111:
  from: v5d8ebb5f56
  prose: |
    照模型的说法，这样的评论一千万篇里它只会判错大约两篇。这类说法是可以检验的。如果对数得分之差的绝对值超过 $\log 10^6$，一个得分就是另一个的一百万倍以上，相当于模型自称出错的概率不到百万分之一。下面数一数，这样的评论实际判错了多少。
too-sure:
  strings:
    one for each review: 每篇评论一个差值
    That sure of {sure.sum():,} reviews, and wrong about {wrong[sure].sum()}: 有这么大把握的评论共 {sure.sum():,} 篇，其中判错 {wrong[sure].sum()} 篇
too-sure-read:
  from: v7fdaea1a3a
  prose: |
    实际的错误率是百分之几，而不是百万分之一。公式把每个词都当作一份新的证据，而[第 2 章](02-points.ipynb#第二个假设：每个特征同等重要)已经说明，重复计算证据会使模型过于自信。所以，模型判出的类别比较可信，给出的概率则要打个折扣。

    ## 完整的分类器

    下面的代码汇总了最近四章的全部内容，只用到 NumPy。为了算得快，我们改了一处：一篇评论的向量里有几万个 0，所以改用 `columns_of` 只列出取 1 的位置。挑出这些列再求和，结果与 `@` 相同。
20d334c1:
  from: v852e5c75a8
  prose: |
    训练之后，让它判定每一篇留出的评论。同一部影片的评论往往同对同错，而[第 5 章](05-smoothing.ipynb#这个数字有多可靠)的误差范围假定文本相互独立，用在这里会偏窄。这里改用 `bootstrap`（自助法），它给出的 95% 置信区间考虑了这一点，原理见[第 9 章](09-evaluation.ipynb#误差有多大？)。
50f4df23:
  from: v2cc9386e16
  prose: |
    两个准确率及其区间，相距很远：连乘为 0.589，对数求和为 0.822。
  strings:
    product: 连乘
    sum of logs: 对数求和
    accuracy on held-out films: 在留出影片上的准确率
fa4d39ff:
  from: v2cb27c665d
  prose: |
    计数和公式都与本章开头一样，变的只是计算方式，准确率却从 59% 提高到了 82%。

    从现在起，我们改用 `nbtext` 的 `MultinomialNB`。它接收文档矩阵，提供 `fit` 和 `predict` 方法，其中的每一步你都已经亲手实现过了。
agrees:
  strings:
    'Same likelihoods:': 似然相同：
    Same answer for {same.sum():,} of {len(same):,} reviews: '{len(same):,} 篇评论中，答案相同的有 {same.sum():,} 篇'
your-turn:
  from: v6c041a69f4
  prose: |
    它的 `predict_joint_log_proba` 方法返回对数得分，`predict_proba` 则返回用 softmax 函数换算出的概率。
own:
  from: v2dfccadeec
  prose: |
    ## 你自己的分类器

    从第 3 章起，你陆续写出了分类器的四个部分：词表、向量、训练和预测。现在把它们组装起来，用烘焙论坛的帖子训练，再让它判断你自己写的句子。这次的帖子换成了中文，怎样切分中文留到[第 8 章](08-chinese.ipynb)再讲。如果判错了，就添一条帖子，把缺的词教给它，再试一次。

    <div class="widget-panel">在本书的网站上，这里有一个面板，能把你在练习中写的函数组装起来，用你输入的帖子训练，再判断你输入的句子。在笔记本中，可以用下面的单元格来做这件事。</div>
own-notebook:
  from: v1d970f4ce3
  prose: |
    在笔记本中，把你在[第 5 章](05-smoothing.ipynb#练习-5.1：你的分类器（三）)写的 `my_train` 粘贴到下面单元格的开头，把最后一行的 `train, predict` 换成 `my_train, my_predict`，然后就可以修改帖子和句子了。这两个函数接收的都是词元，所以每段文本都要先经过 `tokenize`。
own-sentence:
  strings:
    alpha is 1: alpha 取 1
    'Known words:': 已知的词：
    none: 无
    'Verdict:': 判断结果：
    What a lovely loaf!: 这个面包真漂亮！
    Get lost, numbskull.: 滚开，傻瓜。
    Your loaf is garbage, numbskull!: 你的面包是垃圾，傻瓜！
try-out-intro:
  from: v5d804e5c6e
  prose: |
    在笔记本中，还可以用影评来检验你的函数：把下面的最后一行改为 `try_out(my_train, my_predict)`。这里每二十篇评论只取一篇，所以即使你的函数要构造完整的向量，也能很快算完。训练数据少了，准确率未必与上面相同；但换上你的函数之后，输出应当与下面的完全一致。
try-out:
  strings:
    '{np.sum(said == test.labels[::20])} of {len(said)} right': 共 {len(said)} 篇，判对 {np.sum(said == test.labels[::20])} 篇
334b93f7:
  from: v1f8801d29b
  prose: |
    ## 小结

    一百来个词的概率连乘，就会悄无声息地下溢为 0.0。取对数能把连乘变成求和，而胜出的类别不变；对数几率等于先验对数几率加上每个词的对数似然比。用 softmax 函数还原出概率时，应先减去最大的对数联合概率，再取指数。至此，多项式朴素贝叶斯分类器就完整了：计数、平滑、取对数再求和。
a563c008:
  from: v2294243a4d
  prose: |
    ## 练习
28a519cd:
  from: v9b3d6bb9ff
  prose: |
    ### 练习 6.2：能容下多少个词？

    假设每个词的概率都是 $10^{-4}$，乘到第几个词，乘积会变成 0？有些程序为了节省内存而使用 `float32`，它能表示的最小正数约为 $10^{-45}$。这时又是第几个词？两个数之间用英文逗号隔开。
link-6-2:
  from: v7b8b389d29
  prose: |
    [解答](solutions/06-underflow.ipynb#练习-6.2)
5ba3615a:
  from: v939255d203
  prose: |
    ### 练习 6.3：log-sum-exp

    编写函数 `my_log_sum_exp(values)`，接收一个数值列表，返回 $\log(e^{v_1} + e^{v_2} + \cdots)$，要求各个值在 $-1000$ 附近时也能算对。
link-6-3:
  from: v9f7ad24bc6
  prose: |
    [解答](solutions/06-underflow.ipynb#练习-6.3)
7e318717:
  from: v87b76fbbe3
  prose: |
    ### 练习 6.4：移动起点

    在风气更好的论坛上，辱骂帖的比例会低于七分之三。若辱骂类的先验概率为 $p$，瀑布图的起点就是 $\log \frac{p}{1-p}$。各词的推力保持不变：“you”（你）是 $-0.141$，“stupid”（愚蠢）和“idiot”（白痴）都是 $1.363$。$p$ 低于多少时，“You stupid idiot!”（你这个愚蠢的白痴）就会被放行？这里用的是自然对数：若 $\log a = b$，则 $a = e^b$。答案写成 0 到 1 之间的数，保留三位小数。
link-6-4:
  from: vc721d78ece
  prose: |
    [解答](solutions/06-underflow.ipynb#练习-6.4)
reading-6:
  from: vf454c0c3a3
  prose: |
    ## 延伸阅读

    - Zhang、Lipton、Li 和 Smola 的《动手学深度学习》英文版（Dive into Deep Learning），数学附录中的“Naive Bayes”（朴素贝叶斯）一节。784 个像素的概率连乘时同样发生了下溢，解决办法也是取对数。
    - Blanchard、Higham 和 Higham 的论文“Accurately computing the log-sum-exp and softmax functions”（log-sum-exp 与 softmax 函数的精确计算），载于 IMA Journal of Numerical Analysis 第 41 卷（2021）。文章考察了先减去最大值是否会损失精度，结论是可以放心使用。初次阅读，看摘要即可。
    - 大型影评数据集（Large Movie Review Dataset，Maas 等，2011）的说明文件 README。本书的长影评即出自这个数据集。文件说明了为什么每部影片至多收录 30 篇评论，以及为什么训练集与测试集的影片互不重叠。
f707ef0d:
  from: v7a3f8c7d27
  prose: |
    ## 下一章

    一篇评论哪怕说了五次“awful”（糟透了），这个词的推力也只算一次。这是不是白白丢掉了证据？[第 7 章](07-bag-of-words.ipynb)就把重复的次数也算进来。
solutions/s6-title:
  from: v3388b16993
  prose: |
    # 第 6 章练习解答

    请先自己做一做[本章](../06-underflow.ipynb)的练习，再看解答。解答要用到的函数和数据，都在开头的单元格里准备好了。
solutions/s6-1:
  from: v6c8dcaaa06
  prose: |
    ## 练习 6.1
solutions/s6-1-text:
  from: v9d73cfd2c8
  prose: |
    连乘改为求和，每个因子都换成它的对数，先验概率也不例外。原先是得分最大的类别胜出，现在是对数得分最大的类别胜出。
solutions/s6-2:
  from: v92b0451900
  prose: |
    ## 练习 6.2
solutions/s6-2-text:
  from: v7b65e7d071
  prose: |
    每多一个词，乘积就缩小四个数量级。普通浮点数还能表示 $10^{-320}$，但第 81 个词会使乘积变成 $10^{-324}$，从而舍入为 0。换成 `float32`，到第十二个词就撑不住了，连一句话都未必算得完。
solutions/s6-3:
  from: ve613774f9e
  prose: |
    ## 练习 6.3
solutions/s6-3-text:
  from: v8289ca19b5
  prose: |
    设最大值为 $m$，从和式中提出公因子 $e^m$。这个因子的对数就是 $m$，最后加回去即可。某一类的对数得分，减去所有对数得分的 log-sum-exp，就是该类后验概率的对数。
solutions/s6-4:
  from: ve48fa7d2ec
  prose: |
    ## 练习 6.4
solutions/s6-4-text:
  from: va5b41c171c
  prose: |
    先验概率只改变瀑布图的起点。设推力之和为 $t$，那么当 $\log \frac{p}{1-p} = -t$，即 $p = 1/(1 + e^t)$ 时，终点恰好是 0。这里 $t = 2.585$，算得 0.070。如果辱骂帖的比例低于约十四分之一，光凭这三个词就不足以标记这条帖子了。
solutions/s6-4-code:
  from: va70ed07983
  prose: |
    起点为 -2.59 的瀑布图。you、stupid 和 idiot 三个词恰好把它推回到 0。
  keep:
  - You stupid idiot!
  code:
    tipping_start, insult: tipping_start, glossed(insult)
  glosses:
  - board words
