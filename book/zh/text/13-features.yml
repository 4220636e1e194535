title:
  from: v067f440a5d
  prose: |
    # 13. 选哪些特征？

    英文的影评短句里有上万个不同的词。假如分类器只能保留一百个，该留哪些？遇到从没见过的“borring”（把表示“无聊”的 boring 拼错了），它该怎么办？“dull”（乏味）它很熟悉，可“not dull”（不乏味）的意思恰好相反，又该怎么办？

    这些问题问的都是同一件事：什么才算线索。本章先按提供信息的多少给词排序，再试一种著名的加权方法，然后把词切成片段，最后处理句子里的否定。学完之后，你就会明白 `TextClassifier` 的丰富特征是什么，以及它怎样处理否定。
setup:
  strings:
    en: zh
helpers:
  from: v8576ea9b7a
  prose: |
    和以往一样，我们在留出的验证集上比较各种方案，测试集先不动。为了节省时间，中文评论只取 6,000 条来训练。`matrices` 的词表只来自训练文本。
matrices:
  strings:
    '{len(films):,} training sentences, {len(vocabulary):,} words': '{len(films):,} 个训练句子，{len(vocabulary):,} 个不同的词'
pencil:
  from: ve15cc645e3
  prose: |
    ## 一个词能提供多少信息？

    只保留一部分特征，叫作**特征选择**（feature selection）。最简单的办法是留下最常见的词，照这个办法，烘焙论坛上的“bread”（面包）要排在“idiot”（白痴）前面。可是版主更想知道的，是帖子里有没有“idiot”。为了看清原因，我们按类别和是否含有这个词，把七条帖子数一数。

    | | 正常 | 辱骂 |
    |---|---|---|
    | 含有“idiot” | 0（期望 8/7） | 2（期望 6/7） |
    | 不含 | 4（期望 20/7） | 1（期望 15/7） |

    **期望频数**（expected count）是假定这个词与类别无关时，平均应当看到的数目。含有这个词的帖子有两条，而辱骂帖占全部帖子的 3/7，所以右上角的期望频数是 $2 \times 3/7$。观测频数 $O$ 离期望频数 $E$ 越远，这个词就越能说明问题。皮尔逊的**卡方**（chi-squared）统计量把四个格子里的差距加在一起：

    $$\chi^2 = \sum_{\text{各格}} \frac{(O - E)^2}{E}.$$

    这里每一格的差距都是 $8/7$，所以 $\chi^2 = (8/7)^2 \, (7/8 + 7/6 + 7/20 + 7/15) = 3.73$。下面的代码一次为所有的词列出这张表。
scores:
  strings:
    Observed and expected counts, as [has or lacks, class, word].: 观测频数和期望频数，下标依次为 [含或不含, 类别, 词]。
information-intro:
  from: v07a0250f2b
  prose: |
    第二种度量来自香农的信息论。**互信息**（mutual information）衡量的是：得知这个词是否出现之后，我们对类别平均多了解了多少。（决策树里的“信息增益”就是这个量。）设文本总数为 $D$，则

    $$I = \sum_{\text{各格}} \frac{O}{D} \log_2 \frac{O}{E}.$$

    比值 $O/E$ 表示得知这个词是否出现之后，该格所属类别的概率变成了原来的几倍；$O/D$ 是该格出现的频率。互信息的单位是**比特**（bit）：1 比特恰好能在两个等可能的类别中确定一个。空格子的贡献为 0，所以“idiot”的互信息是 $\frac27 \log_2 \frac73 + \frac47 \log_2 \frac75 + \frac17 \log_2 \frac7{15} = 0.47$ 比特。
information:
  strings:
    an empty cell adds 0: 空格子的贡献为 0
    word: 词
    mutual information: 互信息
    chi-squared: 卡方
  keep:
  - idiot
  - bread
agrees-intro:
  from: v5fd64d18ae
  prose: |
    “idiot”的两个值都与手算一致；无论按哪种度量，“bread”都几乎没有用处。`nbtext.selection` 里也有这两种度量，类别数不限。
agrees:
  strings:
    'nbtext agrees on every film word:': 影评中每个词的结果都与 nbtext 一致：
rankers-intro:
  from: v0f000f173f
  prose: |
    ## 需要多少个词？

    我们让这两种度量与两条更简单的规则比一比：一条保留最常见的词，另一条保留推力最强的词。先看看它们各自最先选中哪些词。
rankers:
  strings:
    frequency: 频率
    size of push: 推力大小
top-words:
  keep:
  - stable
race-intro:
  from: v03f7f4890c
  prose: |
    按频率选出的都是“the”“a”“of”之类的虚词，相当于中文的“的”“了”。按推力选出的则是“powerful”（震撼）、“lame”（蹩脚）、“unfunny”（不好笑）这类词。推力只说明一个词出现时作用有多大，却不管它多久才出现一次。两种新的度量兼顾了这两点，所以既选了“bad”（差）、“dull”（乏味），也选了“too”（太）、“just”（只是）、“movie”（电影）；推力不强却很常见的“and”（和），还排到了“boring”（无聊）前面。

    现在依次保留最好的 10 个、30 个、100 个乃至更多的词，只用这些词来训练。我们换十种不同的划分来做，每次都重新给词排序。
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
  from: v46fea804d7
  prose: |
    平均而言并不会。Manning、Raghavan 和 Schütze 的书中，特征选择改善了新闻主题分类的效果；但在我们的句子上，它换来的只是更小的模型：保留 3,000 个词，准确率约降低半个百分点。`TextClassifier` 不做特征选择。

    特征选择还藏着一个陷阱。它要看标签，所以属于训练的一部分。忘了这一点会怎样？我们把标签换成抛硬币的结果，选出 1,000 个词，用 4,000 个句子训练，其余的留出。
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
  from: v2527721c8a
  prose: |
    实验共做了二十次，每次重新抛硬币，横线是结果的范围。明明没有任何规律可学，只因为选词时看到了留出文本的标签，准确率就达到了 70%。这正是[第 9 章](09-evaluation.ipynb#用哪些文本测的？)讲过的数据泄漏。选词只能用训练文本；做交叉验证时，每一折都要重新选。

    ## TF-IDF

    除了删词，还可以给词加权。搜索引擎沿用 Spärck Jones（1972）的想法，更看重罕见的词。如果 $D$ 条训练文本中有 $D_w$ 条含有词 $w$，它的**逆文档频率**（inverse document frequency）就是 $\log(D / D_w)$。再乘以词频 $x_w$，即这个词在文本中出现的次数，就得到 **TF-IDF**：

    $$\text{tf-idf}(w) = x_w \log \frac{D}{D_w}.$$

    在帖子“Stupid recipe, stupid cook”（愚蠢的配方，愚蠢的厨师）中，“stupid”（愚蠢）出现两次，值是 $2 \log(7/2) = 2.5$，“cook”（厨师）的值是 $\log 7 = 1.9$。每条帖子都有的词，值为 0。通常还要把每条文本的向量缩放到长度为 1，也就是让各分量的平方和等于 1。这样一共有两处改动，我们把它们分开来试。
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
pieces-intro:
  from: v729e1ca202
  prose: |
    加权改变了计数的大小，最好的 $\alpha$ 也随之改变，所以要比较各条曲线的峰值。在中文评论上，TF-IDF 加上缩放，比原始计数高出 3.5 个百分点。可是只做缩放也能提高这么多，它与[第 10 章](10-better.ipynb#让每条文本的分量相同)的等权重是同一类办法。在英文句子上，四种做法相差不到一个百分点。按罕见程度加权在两个语料库上都几乎没有好处，`nbtext` 也没有采用它。

    ## 词的片段

    在模型看来，拼错的“borring”是个未登录词，与“boring”（无聊）毫不相干，就像与“bread”（面包）毫不相干一样。解决办法是把词的**片段**（piece）也当作特征：用 `<` 和 `>` 标出词的两端，再取出所有连续的四个字符。片段都带有标记 `PIECE_`，以免把片段“ring”当成单词“ring”（戒指）。
pieces:
  strings:
    'nbtext agrees:': 与 nbtext 一致：
  keep:
  - PIECE_
  - boring
  - borring
damage-intro:
  from: v003f7e350d
  prose: |
    两种拼法有三个片段相同。为了检验这个想法，我们用原样的句子训练，再故意破坏留出的句子：凡是有四个或更多字母的词，都以一定的概率丢掉一个字母。
typos:
  strings:
    words and pieces: 词加片段
    words: 只用词
typos-figure:
  from: v1a9faf9117
  prose: |
    拼错的词越多，只用词的准确率下降得越厉害，而加上片段后下降得少得多。两条曲线的起点几乎相同。
  strings:
    '{clues}: from {line[0]:.1f}% to {line[-1]:.1f}%': '{clues}：从 {line[0]:.1f}% 降到 {line[-1]:.1f}%'
    longer words misspelt (%): 较长的词中拼错的比例（%）
unspaced-intro:
  from: vafe9716645
  prose: |
    色带是五次随机破坏所得结果的范围。文本没有错误时，片段的作用不大。片段防的是万一：拼写错误越多，它的作用越大。

    ### 无法分词的文字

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
    English: 英文
    Chinese: 中文
unspaced-read:
  from: v8fee3f4438
  prose: |
    只用连续字符串，准确率还不到 60%。加上片段之后，虽然完全不知道词的边界在哪里，两种语言的损失却几乎都补了回来。

    `features.pieces` 根据文字的种类决定片段的长度。汉字词取单字和相邻的两个字；韩文一个字符就是一个音节，取一到三个字符；泰文、日文假名等取两到四个字符。[基准测试](../benchmarks.md#accuracy)（英文）对每种语言各用 204 个测试句子做了检验。那里用的是另一种分类器，叫作支持向量机；换用丰富特征后，泰文的准确率从 55.9% 升到 74.0%，韩文从 56.4% 升到 75.5%，不过日文没有提高。

    ## 分句与符号

    `tokenize` 会丢掉标点，所以按[第 10 章](10-better.ipynb#词对)的做法，“Good cast, bad plot”（演员好，情节差）里会冒出词对“cast bad”（演员差），意思正好弄反了。丰富特征则会记下**分句**（clause），即标点之间的各段文字，办法是在每个分句的末尾放一个空字符串。`features.rich` 给出每个词、词的片段，以及同一分句内的词对。（对于相邻的中文词，它还把紧挨着的两个字连成一个特征。）
clauses:
  keep:
  - Good cast, bad plot
signs-intro:
  from: v8143fd4f0e
  prose: |
    这回没有“cast bad”了。不过，有些标点本身就是线索，我们的 `in_clauses` 却把它们丢掉了。软件包会保留表情符号、★★★、货币符号之类的**符号**（sign），让它们各自成为一个分句。`:-)` 这样的表情符号，中间的短横是“鼻子”；它只有一个片段，就是去掉鼻子后的 `:)`。所以只见过 `:)` 的模型也认得 `:-)`。下面的训练文本都是“A film”（一部电影），新文本都是“Well”（嗯），能区分类别的只有后面的笑脸和哭脸。
signs:
  strings:
    glad: 高兴
    sad: 难过
    text: 文本
    answer: 分类结果
  keep:
  - rich
  - A film :)
  - A film :(
  - Well :-)
  - Well :-(
marking-intro:
  from: v4b10690bc4
  prose: |
    ## 否定

    词对能学会“not funny”（不好笑），遇到“isn't a very funny film”（不是一部很好笑的电影）却无能为力。有一个办法，一般认为出自 Das 和 Chen（2001）：找出**否定词**（negator），如中文的“不”“没有”和英文的“not”“never”，给它后面的词加上标记 `NOT_`。我们说这些词是**被否定的**（denied），其余未受否定的词是**直陈的**（stated）。标记所及的范围，叫作否定词的**辖域**（scope）。
marking:
  strings:
    mark each text only once: 每条文本只标记一次
    marked: 标记结果
  keep:
  - It isn't a very funny film
  - Not funny, just dull
  - Not only funny but wise
marking-read:
  from: va7d3ba5c16
  prose: |
    三个英文例句的意思依次是“这不是一部很好笑的电影”“不好笑，只是乏味”和“不仅好笑，而且睿智”。在 `mark_negation` 中，辖域是三个词。如果分句先结束，或者遇到 `SCOPE_ENDS` 表中的词，比如“但是”“只是”，以及英文的“but”（但是）、“just”（只是）和“only”（仅），辖域就提前结束。中文还需要一条规则，因为 jieba 常把“不”留在词的内部：“不好”要切成两半，而“不错”等列在 `WHOLE` 表中的词则保持完整。

    被否定的词应当起多大作用？我们为直陈的词建一个矩阵 `S`，为被否定的词另建一个矩阵 `N`。与软件包一样，同一条文本里既直陈又被否定的词，只算作直陈。随后以“funny”（好笑）、“bad”（差）和“dull”（乏味）为例，画出它们在两类句子中出现的次数。
stated-denied:
  strings:
    NOT_ words are not in `known`: '`known` 中没有带 NOT_ 的词'
    '{np.sum(times_denied > 0):,} words are ever denied.': 有 {np.sum(times_denied > 0):,} 个词被否定过。
    '{np.sum(times_denied == 1):,} of them are denied only once.': 其中 {np.sum(times_denied == 1):,} 个只被否定过一次。
  keep:
  - NOT_
denied-figure:
  from: v84c578a590
  prose: |
    负面句子数和正面句子数的条形图。funny 为 39 和 97，被否定时为 14 和 2；bad 为 101 和 11，被否定时为 5 和 7；dull 为 37 和 1，被否定时为 1 和 3。
  strings:
    negative: 负面
    positive: 正面
    training sentences: 训练句子数
  keep:
  - funny
  - bad
  - dull
turn-intro:
  from: vd71c7d39a6
  prose: |
    一经否定，“funny”的倾向反了过来，“bad”也不再指向差评。但是可供学习的例子实在太少：“dull”只被否定过四次，大多数词一次也没有。与其等着把带 `NOT_` 的词一个个学会，不如借用这个词直陈时的推力，再乘以一个**否定系数**（negation strength）。系数为 1 表示不理会否定，为 0 表示不理会这个词，为 $-1$ 表示把推力反过来。

    我们再设两个对照：一是只用词，不加标记；二是只加标记，不借用推力，把每个带 `NOT_` 的词当作新词来学。检验用的句子有两批。一批是编造的：取十个褒义词（`praise`）和十个贬义词（`blame`），套进“The film is not …”（这部电影不……），共二十句。另一批是真实的，即留出的句子中含有被否定词的那些。表中是十次划分的平均准确率。
turn:
  strings:
    the prior's push: 先验的推力
  keep:
  - good great funny enjoyable clever beautiful moving charming fresh smart
  - bad boring terrible awful dull stupid weak annoying predictable silly
  - The film is not {word}.
turn-table:
  strings:
    plain words: 只用词
    plain marks: 只加标记
    strength 1: 否定系数为 1
    strength 0: 否定系数为 0
    strength -1: 否定系数为 -1
    method: 方法
    made-up denials: 编造的否定句
    real denials: 真实的否定句
turn-read:
  from: v62cf00123b
  prose: |
    在编造的否定句上，把推力反过来，模型就从几乎全错变成了几乎全对，而只加标记的办法只能判对一半左右。在真实的否定句上，反转推力却并不比只用词好，比只加标记还低约三个百分点。它适合的是“not bad”（不差）这样直截了当的写法。

    可见加标记和借用推力各有胜负，所以软件包两种办法并用：既把每个带 `NOT_` 的词当作特征，又借用这个词及其片段直陈时的推力，而否定系数则从数据中学习。
kept-intro:
  from: v3e5209fa2d
  prose: |
    ### 否定不影响类别的情形

    “没有扣款”说的仍然是账单的事。如果类别是主题，把推力反过来就错了。所以否定系数的初始值是一个猜测：只有两个类别时，它们多半是对立的；类别很多时，多半是主题。这个初始值按经验取 $1 - 4/\text{类别数}$，两类时为 $-1$，四类时为 0，类别很多时接近 1。

    默认的 `TextClassifier()` 随后会做[第 14 章](14-logistic.ipynb#两者并用)的修正，朝着降低对数损失的方向调整这个系数，同时用惩罚项把它往初始值拉。不做修正时，系数就保持初始值。训练好的模型把它存在 `negation_` 中。我们先用英文和中文评论原有的褒贬标签训练，再把中文评论的标签换成主题：是否提到“酒店”。
kept:
  strings:
    English, liked or not: 英文，褒贬
    Chinese, liked or not: 中文，褒贬
    Chinese, hotel or not: 中文，是否提到酒店
    'Made-up denials: {np.sum(auto.predict(denials) == meant)} of 20': 20 个编造的否定句：判对 {np.sum(auto.predict(denials) == meant)} 个
    labels: 标签
    learned strength: 学到的否定系数
kept-read:
  from: v51bab6c773
  prose: |
    三个任务都只有两个类别，所以系数的初始值都是 $-1$。判断中文评论的褒贬时，系数变化不大；在英文影评上，它减弱到 $-0.38$，但 20 个编造的否定句仍能判对 18 个。判断是否谈到酒店时，系数变成了正数。这理所应当：只要提到酒店，不论是否被否定，我们都标成了这一类。

    ### 仍然处理不了的句子

    下面的句子都是编造的，“本意”一列是由语言模型标注的。除了每种语言的第一句，其余都是因为分类器会判错才特意挑出来的。五个英文句子的意思依次是“它不乏味”“我不觉得它好笑”“它一点也不乏味”“我喜欢得不能再喜欢了”和“治失眠的良药”。你也可以加上自己的句子，并注明本意。
defeats:
  strings:
    meant: 本意
    P(positive): P(正面)
  keep:
  - It is not dull.
  - I don't think that it is funny.
  - It is far from dull.
  - I couldn't have enjoyed it more.
  - A perfect cure for insomnia.
auto-intro:
  from: veef1ee5610
  prose: |
    每种语言的第一句都判对了，其余的都判错了。即使是简单的否定句也可能出错，“价格不贵”就差了一点。在“I don't think that it is funny”（我不觉得它好笑）中，“funny”落在三个词的辖域之外，“我不觉得这里的房间很干净”中的“干净”也是如此。“far from”（远非）不在否定词表里。“couldn't have enjoyed it more”（喜欢得不能再喜欢了）并没有否定喜欢。“没有一个人不满意”是双重否定，两个否定词本该相互抵消。至于“治失眠的良药”这样的讽刺，根本用不着否定词。几张词表代替不了语法，也代替不了常识。

    ## `"auto"` 的含义

    默认的 `features="auto"` 就是丰富特征，再加上[第 14 章](14-logistic.ipynb#两者并用)的修正。如果明确指定词（`"words"`）、n 元语法（`"ngrams"`）或丰富特征（`"rich"`），就不做修正，除非再加上 `correct=True`。

    方案都已选定，现在可以用测试集了。我们把默认模型与这三种模型逐一比较。
auto-rivals:
  strings:
    The default's test accuracy is {ours.mean():.1%}.: 默认模型在测试集上的准确率是 {ours.mean():.1%}。
    rival: 对手
    accuracy: 准确率
    only auto right: 仅 auto 判对
    only rival right: 仅对手判对
    p-value: p 值
  keep:
  - words
  - ngrams
auto-read:
  from: v3b51fe3093
  prose: |
    默认模型明显胜过只用词的模型。与 n 元语法和未经修正的丰富特征相比，它领先不到一个百分点，在这个测试集上分不出高下。尽管如此，它仍然采用丰富特征，因为前面已经看到，遇到错拼和简单的否定句，片段和否定处理很有用，而新文本里可能就有这些。
recap:
  from: v5cd49f3e09
  prose: |
    ## 小结

    互信息和卡方根据观测频数偏离期望频数的程度给词排序。词表很小时，它们比按频率选词更有效，但只能使用训练集的标签。TF-IDF 在我们的实验中即使有好处，也是来自缩放，而不是按罕见程度加权。片段能挽救拼错的词和不加空格的文字。被否定的词借用直陈时的推力，再乘以否定系数；这个系数先猜一个初始值，再从数据中学习。`"auto"` 就是这些丰富特征加上修正。
exercises:
  from: v2294243a4d
  prose: |
    ## 练习
ex1:
  from: vbc85b4e2f6
  prose: |
    ### 练习 13.1：十倍的帖子

    在七条帖子上，“idiot”的互信息是 0.470 比特，卡方是 3.733。把每条帖子都复制成十份，共 70 条，这两个数各变成多少？请根据公式推算，依次写出，保留两位小数。
ex1-link:
  from: v5eca4d87c0
  prose: |
    [解答](solutions/13-features.ipynb#练习-13.1)
ex2:
  from: va576e471d1
  prose: |
    ### 练习 13.2：两个字母颠倒了

    用纸笔把“boring”和“borign”切成片段。它们有几个片段相同？
ex2-link:
  from: v3f7b04cdb9
  prose: |
    [解答](solutions/13-features.ipynb#练习-13.2)
ex3:
  from: v50064a8ac7
  prose: |
    ### 练习 13.3：自己定辖域

    编写 `my_mark(words, scope)`：接收一个词的列表，其中 `""` 表示分句结束；返回一个新列表，给“not”后面的 `scope` 个词加上前缀 `NOT_`，遇到分句结束就提前停止。否定词只有“not”一个，它本身从不加标记，而且每出现一次都重新计数。
ex3-link:
  from: vc0acd8b5ed
  prose: |
    [解答](solutions/13-features.ipynb#练习-13.3)
ex4:
  from: vaeb7802922
  prose: |
    ### 练习 13.4：只见过一次的词

    有一种省事的特征选择不需要标签：凡是只在一个训练句子中出现过的词，一律删去。这大约占词表的一半。在我们的十次划分上取平均，你预计准确率会怎样变化？可以参考正文中按频率选词的那条曲线。

    - **a**：上升超过两个百分点
    - **b**：变化不超过两个百分点
    - **c**：下降超过两个百分点
ex4-link:
  from: vbd5d0ccfef
  prose: |
    [解答](solutions/13-features.ipynb#练习-13.4)
reading:
  from: va19e9c1c29
  prose: |
    ## 延伸阅读

    - Manning、Raghavan 和 Schütze 的《信息检索导论》（Introduction to Information Retrieval）中关于[互信息](https://nlp.stanford.edu/IR-book/html/htmledition/mutual-information-1.html)和[特征选择方法的比较](https://nlp.stanford.edu/IR-book/html/htmledition/comparison-of-feature-selection-methods-1.html)的两节。书中用新闻语料演算了一个例子，并指出这些方法都可能把“hong”和“kong”（“香港”英文名的两半）这样重复的特征一起选中。
    - Bojanowski、Grave、Joulin 和 Mikolov 的 [Enriching Word Vectors with Subword Information](https://transacl.org/index.php/tacl/article/view/999)（用子词信息丰富词向量，2017）借助片段来表示训练时从未见过的词，并在九种语言上做了检验。
    - Councill、McDonald 和 Velikovich 的“What's Great and What's Not”（什么好，什么不好，2010）根据句子的语法结构来学习否定的辖域，而我们只是往后数三个词。
next:
  from: v174b946e0c
  prose: |
    ## 下一章

    不管用什么特征，每个推力都是我们单独数出来的，仿佛别的特征并不存在。如果以尽量少犯错为目标，把所有的推力放在一起确定，结果会怎样？[第 14 章](14-logistic.ipynb)沿用同一个求和式，换一套权重试试。
solutions/s13-title:
  from: v6d9dc6f66b
  prose: |
    # 第 13 章练习解答

    请先自己做一做[本章](../13-features.ipynb)的练习，再看解答。第一个单元格准备好解答要用到的名称。
solutions/s13-1:
  from: v4ecee7e3a3
  prose: |
    ## 练习 13.1
solutions/s13-1-text:
  from: v37da758b9d
  prose: |
    互信息只用到比值 $O/D$ 和 $O/E$，所以仍是 0.47 比特。在卡方中，每个差距的平方变为一百倍，每个 $E$ 变为十倍，结果是 37.33。前者衡量关联有多强；后者还随证据的增多而增大，而且它把复制出来的帖子也当成了新的证据。
solutions/s13-1-code:
  strings:
    '{tenfold[0]:.2f} bits, chi-squared {tenfold[1]:.2f}': 互信息 {tenfold[0]:.2f} 比特，卡方 {tenfold[1]:.2f}
solutions/s13-2:
  from: v105a40db66
  prose: |
    ## 练习 13.2
solutions/s13-2-text:
  from: ve501a8e281
  prose: |
    每个词有五个片段，只有前两个不涉及颠倒的字母，所以相同的是两个。同样的错误如果出在词的中间，写成“boirng”，就一个也不剩了。可见片段并不能挽救所有的错拼。
solutions/s13-2-code:
  strings:
    misspelling: 错拼
    pieces shared: 相同的片段
    none: 无
  keep:
  - borign
  - boirng
solutions/s13-3:
  from: v32017c6864
  prose: |
    ## 练习 13.3
solutions/s13-3-text:
  from: v0d3fdd3e92
  prose: |
    用一个计数器记下还要标记几个词。`features.mark_negation` 用的也是这个循环，只是否定词更多，结束辖域的方式更多，还加上了处理“不”的规则。
solutions/s13-3-code:
  keep:
  - not
solutions/s13-4:
  from: va5005be296
  prose: |
    ## 练习 13.4
solutions/s13-4-text:
  from: vd92e954ed9
  prose: |
    每一轮只保留至少在两个训练句子中出现过的词所在的列，再在同一批留出的句子上比较两个模型。
solutions/s13-4-code:
  strings:
    'Words dropped: {dropped.mean():.0%}': 删去的词占 {dropped.mean():.0%}
    'Change: {change:+.1f} points, from {min(changes):+.1f} to {max(changes):+.1f}': 变化：{change:+.1f} 个百分点（{min(changes):+.1f} 至 {max(changes):+.1f}）
  keep:
  - a
  - c
  - b
solutions/s13-4-after:
  from: v597945cf93
  prose: |
    答案是 **b**。词表少了一半，准确率却几乎不变：有的划分上略有上升，有的略有下降。
