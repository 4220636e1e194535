title:
  from: vd4c3d6b656
  prose: |
    # 第 13 章补充实验：特征选择、TF-IDF 及其他

    [第 13 章](13-features.ipynb)是在增加特征。这里先讲两种著名的方法，它们只在现有的词上做文章：一是只留最好的词，二是按罕见程度给词加权。然后再对片段和反转各做一次检验。

    我们在留出的验证集上比较各种方案，不动测试集。为了节省时间，中文评论只取 6,000 条来训练。`matrices` 的词表只来自训练文本。
setup:
  strings:
    en: zh
    English: 英文
    Chinese: 中文
matrices:
  strings:
    '{len(films):,} training sentences, {len(vocabulary):,} words': '{len(films):,} 个训练句子，{len(vocabulary):,} 个不同的词'
pencil:
  from: v917b0bf285
  prose: |
    ## 一个词能提供多少信息？

    假如分类器只能保留一百个词，该留哪些？这种取舍叫作**特征选择**（feature selection）。最简单的办法是留下最常见的词，照这个办法，烘焙论坛上的“面包”要排在“笨蛋”前面。可是版主更想知道的，是帖子里有没有“笨蛋”。为了看清原因，我们按类别和是否含有这个词，把七条帖子数一数。

    | | 正常 | 辱骂 |
    |---|---|---|
    | 含有“笨蛋” | 0（期望 8/7） | 2（期望 6/7） |
    | 不含 | 4（期望 20/7） | 1（期望 15/7） |

    **期望频数**（expected count）是假定这个词与类别无关时，平均应当看到的数目。含有这个词的帖子有两条，而辱骂帖占全部帖子的 3/7，所以右上角的期望频数是 $2 \times 3/7$。观测频数 $O$ 离期望频数 $E$ 越远，这个词就越能说明问题。皮尔逊的**卡方**（chi-squared）统计量把四个格子里的差距平方后加在一起：

    $$\chi^2 = \sum_{\text{各格}} \frac{(O - E)^2}{E}.$$

    这里每一格不是多 $8/7$，就是少 $8/7$，所以对“笨蛋”有

    $$\begin{aligned} \chi^2 &= \left(\frac87\right)^2 \left(\frac78 + \frac76 + \frac7{20} + \frac7{15}\right) \\ &= 3.73. \end{aligned}$$

    下面的代码一次为所有的词列出这张表。
scores:
  strings:
    Observed and expected counts, as [has or lacks, class, word].: 观测频数和期望频数，下标依次为 [含或不含, 类别, 词]。
information-intro:
  from: vbf30841237
  prose: |
    第二种度量来自香农的信息论。**互信息**（mutual information）也叫信息增益，它衡量的是：得知这个词是否出现之后，我们对类别平均多了解了多少。设文本总数为 $D$，则

    $$I = \sum_{\text{各格}} \frac{O}{D} \log_2 \frac{O}{E}.$$

    比值 $O/E$ 表示得知这个词是否出现之后，该格所属类别的概率变成了原来的几倍；$O/D$ 是该格出现的频率。互信息的单位是**比特**（bit）：1 比特恰好能在两个等可能的类别中确定一个。空格子的贡献为 0，所以对“笨蛋”有

    $$\begin{aligned} I &= \tfrac27 \log_2 \tfrac73 + \tfrac47 \log_2 \tfrac75 + \tfrac17 \log_2 \tfrac7{15} \\ &= 0.47 \text{ 比特}. \end{aligned}$$
information:
  strings:
    an empty cell adds 0: 空格子的贡献为 0
    word: 词
    mutual information: 互信息
    chi-squared: 卡方
    idiot: 笨蛋
    bread: 面包
agrees-intro:
  from: v7b38b29dfe
  prose: |
    两个值都与手算一致；无论按哪种度量，“面包”都几乎没有用处。两者衡量的东西并不完全相同。如果每一格的帖子都变成十倍，互信息不变，卡方却会变成十倍。前者说的是关联有多强，后者还随证据的增多而增大。

    `nbtext.selection` 里也有这两种度量，类别数不限。
agrees:
  strings:
    'nbtext agrees on every film word:': 影评中每个词的结果都与 nbtext 一致：
rankers-intro:
  from: vd82ee975d9
  prose: |
    ## 需要多少个词？

    我们让这两种度量与两条更简单的规则比一比：一条保留最常见的词，另一条保留推力（即**权重**）最强的词。先看看在中文评论上，它们各自最先选中哪些词。
rankers:
  strings:
    frequency: 频率
    size of push: 推力大小
top-words:
  strings:
    English: 中文
  keep:
  - stable
  own numbers: true
race-intro:
  from: v03f7f4890c
  prose: |
    按频率选出的都是“的”“了”“是”之类的虚词。推力只说明一个词出现时作用有多大，却不管它多久才出现一次，所以按推力选出了“电源适配器”这样少见的词。两种新的度量兼顾了这两点，推力不强却很常见的“很”，还排到了“差”的前面。

    现在换到英文影评句子上，依次保留最好的 10 个、30 个、100 个乃至更多的词，只用这些词来训练。我们换十种不同的划分来做，每次都重新给词排序。
race:
  strings:
    the validation sentences have no say: 验证集不参与选词
race-figure:
  from: v197e5742e5
  prose: |
    保留的词从 10 个增加到 10,000 个，准确率随之上升。互信息与卡方的曲线几乎重合，在约 3,000 个词之前都领先于频率；按推力大小选词的效果最差。
  strings:
    words kept: 保留的词数
    accuracy (%): 准确率（%）
race-read:
  from: v81b6c78b1f
  prose: |
    曲线是十次的平均值，两条色带的上下沿是最好和最差的一次。互信息和卡方难分高下。词少的时候，两者都胜过频率，而只留推力最强的词效果最差。那么，按互信息选词会比全部保留还好吗？
race-table:
  strings:
    'With all words: {everything.mean():.1f}%': 保留全部的词：{everything.mean():.1f}%
    words: 词数
    by frequency: 按频率选
    by information: 按互信息选
    wins over all words, of 10: 10 次中胜过全部保留的次数
leak-intro:
  from: vac408bcb56
  prose: |
    平均而言并不会。Manning、Raghavan 和 Schütze 的书中，特征选择改善了新闻主题分类的效果；但在我们的句子上，它换来的只是更小的模型：保留 3,000 个词，即不到四分之一，准确率约降低半个百分点。

    ## 特征选择会作弊吗？

    特征选择要看标签，所以属于训练的一部分。忘了这一点会怎样？我们把标签换成抛硬币的结果，选出 1,000 个词，用 4,000 个句子训练，其余的留出。
leak:
  from: v82a267c1f5
  prose: |
    标签是随机的。用全部文本选词，留出数据上的准确率为 70.1%；只用训练文本选词，则为 50.0%。
  strings:
    chosen on all texts: 用全部文本选词
    chosen on training texts: 只用训练文本选词
    held-out accuracy (%): 留出数据上的准确率（%）
    guessing: 随机猜测
tfidf-intro:
  from: vfa049f3605
  prose: |
    实验共做了二十次，每次重新抛硬币，横线是结果的范围。明明没有任何规律可学，只因为选词时看到了留出文本的标签，准确率就达到了 70%。这正是[第 9 章](09-evaluation.ipynb)讲过的**数据泄漏**（leakage）。选词只能用训练文本；做交叉验证时，每一折都要重新选。

    ## 罕见的词该不该多算一些？

    除了删词，还可以给词加权。搜索引擎沿用 Spärck Jones（1972）的想法，更看重罕见的词。如果 $D$ 条训练文本中有 $D_w$ 条含有词 $w$，它的**逆文档频率**（inverse document frequency）就是 $\log(D / D_w)$。再乘以**词频**（term frequency）$x_w$，即这个词在文本中出现的次数，就得到 **TF-IDF**：

    $$\text{tf-idf}(w) = x_w \log \frac{D}{D_w}.$$

    以帖子“愚蠢的配方，愚蠢的厨师”为例。“愚蠢”出现了两次，而七条帖子中有两条含有它，所以它的值是 $2 \log(7/2)$，即 2.5。别的帖子里都没有“厨师”，它的值是 $\log 7$，即 1.9。每条帖子都有的词，值为 0。

    通常还要把每条文本的向量缩放到长度为 1，也就是让各分量的平方和等于 1。这样一共有两处改动，我们把它们分开来试。
tfidf:
  strings:
    a row may be empty: 有的行可能全为 0
    counts: 计数
    counts, length 1: 计数，长度为 1
    TF-IDF, length 1: TF-IDF，长度为 1
  keep:
  - TF-IDF
tfidf-table:
  strings:
    weights: 加权方式
    Chinese, at the best alpha: 中文（取最佳 alpha）
    English, at the best alpha: 英文（取最佳 alpha）
tfidf-figure:
  from: v31b0c65c51
  prose: |
    四种加权方式在中文评论上的准确率随 alpha 变化的曲线。原始计数和 TF-IDF 的峰值都在 78% 左右；缩放到长度为 1 之后，两者的峰值都在 82% 左右，只是对应的 alpha 不同。
  strings:
    accuracy in Chinese (%): 中文评论上的准确率（%）
  keep:
  - alpha
tfidf-read:
  from: vda2b986aa4
  prose: |
    加权改变了计数的大小，最好的 $\alpha$ 也随之改变，所以要比较各条曲线的峰值。在中文评论上，TF-IDF 加上缩放，比原始计数高出 3.5 个百分点。可是只做缩放也能提高这么多，它与[第 10 章](10-better.ipynb)的等权重是同一类办法。在英文句子上，四种做法相差不到一个百分点。对朴素贝叶斯来说，按罕见程度加权在两个语料库上都几乎没有好处。

    ## 没有空格，片段还管用吗？

    泰文、老挝文和高棉文的词与词之间不加空格，`nbtext` 也没有它们的词典。于是整个短语被当成一个“词”，以后可能再也不会遇到。本书没有这些文字的语料库，但可以让手头的语料陷入同样的困境：把英文的空格去掉，中文则不用 jieba。剩下的只有标点之间一段段的连续字符串。
unspaced:
  keep:
  - '[a-z0-9'']+|[\u4e00-\u9fff]+'
unspaced-table:
  strings:
    real words: 真正的词
    runs: 连续字符串
    runs and pieces: 连续字符串加片段
    features: 特征
unspaced-read:
  from: vbda0e18ea0
  prose: |
    只用连续字符串，准确率还不到 60%。加上片段之后，虽然完全不知道词的边界在哪里，两种语言的损失却几乎都补了回来。

    `features.pieces` 根据文字的种类决定片段的长度。韩文一个字符就是一个音节，取一到三个字符；泰文、日文假名等取两到四个字符。[基准测试](../benchmarks.md#accuracy)（英文）用真实的泰文、韩文和日文做了检验。

    ## 只做反转，不加标记，行不行？

    带标记的词得一个一个地学，反转却对所有认识的词立刻生效。那么能不能不要标记，只做反转？我们只用单个的词来试，不让词对和片段帮忙。

    `sums` 为每条留出的文本给出两个数：一是起点加上直陈特征的推力，二是被否定特征的推力之和。分成五折，每个英文影评句子就都能轮到一次。
reversal-intro:
  from: vb19cc3540d
  prose: |
    我们取不同的否定系数 $\nu$，只在含有被否定词的句子上计算准确率。只用词的模型对否定一无所知，所以是一条水平线。
reversal-figure:
  from: v0a4972edb8
  prose: |
    含否定的句子上的准确率随否定系数变化的曲线。两条曲线都在 -0.5 到 0.5 之间达到最高，有标记的一条在无标记的上方。系数为 -1 时，无标记的曲线低于只用词的水平线。
  strings:
    with marks: 有标记
    without marks: 无标记
    plain words: 只用词
    negation strength: 否定系数
    accuracy on denials (%): 含否定的句子上的准确率（%）
  keep:
  - NOT_
reversal-against:
  from: v10408b759e
  prose: |
    只做反转，就是无标记的曲线在 $-1$ 处的那一点。我们拿它与两个对手比较：一是只用词；二是只加标记，即有标记的曲线在 0 处的那一点。
reversal-table:
  strings:
    Reversal alone gets {alone.mean():.1%} of {len(alone):,} sentences right.: '{len(alone):,} 个句子中，只做反转能判对 {alone.mean():.1%}。'
    plain marks: 只加标记
    rival: 对手
    accuracy: 准确率
    only reversal right: 仅反转判对
    only rival right: 仅对手判对
    p-value: p 值
reversal-read:
  from: vcef0766c16
  prose: |
    只做反转明显不如只加标记。它比什么都不做还低两个百分点，不过这点差距可能只是运气。两条曲线的最高点都离 $-1$ 很远：这些影评人的否定，很少把一个词的倾向整个反过来。
reading:
  from: vc5d9d1f195
  prose: |
    ## 延伸阅读

    - Manning、Raghavan 和 Schütze 的《信息检索导论》（Introduction to Information Retrieval）中关于[互信息](https://nlp.stanford.edu/IR-book/html/htmledition/mutual-information-1.html)和[特征选择方法的比较](https://nlp.stanford.edu/IR-book/html/htmledition/comparison-of-feature-selection-methods-1.html)的两节。书中用新闻语料演算了一个例子，并指出这些方法都可能把“hong”和“kong”（“香港”英文名的两半）这样重复的特征一起选中。
