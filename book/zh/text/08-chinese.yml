68b3032c:
  from: v2419150901
  prose: |
    # 8. 中文分词与 jieba

    烘焙论坛开设了中文版块，有人发帖说：“你是愚蠢的笨蛋”。我们的分类器应付得了吗？

    在文本分类的三个步骤中，向量化和比较概率都不在乎词元属于哪种语言，只有切分与语言有关。我们读中文时不假思索就能断词，程序却没有这个本事。本章先看程序怎样从没有空格的文本里找出词来，再用实验检验分词是否值得，最后用真实的中文评论训练分类器。
2ea6e82f:
  from: v596a545d3a
  prose: |
    ## 按空格切分行不通

    把论坛上的七条帖子大致译成中文，再用[第 3 章](03-word-vectors.ipynb#第一步：切分)用过的正则表达式来切分。
d0320fd2:
  strings:
    en: zh
    post: 帖子
    pieces: 切出的片段
  keep:
  - zh
  - \w+
a3cbc158:
  from: v8f9666e511
  prose: |
    切出来的每个片段都是整个分句。帖子 2 和帖子 6 里都有“笨蛋”，可是在帖子 2 里，整句话成了一个词元，“笨蛋”埋在其中，只有一字不差的句子才能匹配上。新帖子只要没有照搬旧的分句，切出的就全是未登录词，模型只能给出先验概率。更麻烦的是，程序连一条报错信息也没有。

    英文靠空格把词隔开，中文的词通常有一到四个字，彼此之间却没有任何记号。把词一个个找出来的过程叫作**分词**（segmentation），也叫切词，最有名的 Python 分词库是 jieba。`new_jieba()` 会新建一个独立的分词器（`jieba.Tokenizer` 对象），其 `lcut` 方法返回词的列表。
f433c222:
  from: v83ab2d4085
  prose: |
    这和我们读这句话时的切法一样。jieba 是怎么做到的？
3abeb796:
  from: ve52d5c72cb
  prose: |
    ## jieba 怎样分词
bd8a19e6:
  from: v71b0a321a3
  prose: |
    ### 查词典，找候选词

    jieba 自带一部词典，记录着每个词在大量文本中出现的次数。但光查词典还不够，因为词与词会相互重叠。比如“研究生命起源”，开头既可以是“研究”，也可以是“研究生”，这就是切分歧义。

    各词的计数（即词频）存放在 `FREQ` 中。jieba 把计数除以总数，得到每个词的概率，这正是[第 4 章](04-training.ipynb#为什么用比例)的极大似然估计。词典里没有的单字按出现 1 次计算，这样任何文本的概率都不会是 0。

    `get_DAG` 逐个位置查词典，找出从该位置开始的所有候选词，并列出它们的结束位置。（DAG 是有向无环图的英文缩写，可以想成一张只能前进、不能后退的路线图。）
candidates:
  strings:
    Each candidate word, under its start and end in the text.: 所有候选词，以它们在文本中的起止位置为键。
glosses:
  from: v72c6c9883b
  prose: |
    下面列出这个短语的各个候选词。单字也算候选词，括号里注明了它们单独成词时的意思。这些备注由 `glossed` 加上，jieba 看不到。
glossed:
  strings:
    The text, with its English if `glosses` has a "text=English" for it.: 如果 `glosses` 中有“文本=备注”，就把备注附在文本后面。
    ? |2

      研=grind; 研究=study; 研究生=graduate student; 究=probe; 生=born; 生命=life
      命=fate; 起=rise; 起源=origin; 源=root
      南京=Nanjing; 南京市=Nanjing City; 市长=mayor; 长江=Yangtze; 江=river, or Jiang
      大桥=bridge; 长江大桥=Yangtze River Bridge
    : |2

      研=细磨; 究=追查; 生=出生; 命=命运; 起=起来; 源=源头
      南=南方; 京=京城; 市=城市; 长=长短，或首长; 江=河流，或姓氏
  keep:
  - (\S+)=([^;\n]+)
2f4192ca:
  strings:
    candidate: 候选词
    count: 计数
    log probability: 对数概率
22874c0f:
  from: v2930491c79
  prose: |
    ### 选出最优路径

    每一种切法都是一条从文本开头走到末尾的路径，每走一步就是一个词。jieba 假定路径上的词 $w_1, \dots, w_n$ 相互独立，把它们的概率相乘，实际计算时则改为对数相加：

    $$\text{得分} = \log P(w_1) + \dots + \log P(w_n).$$

    独立性假设和对数相加，都是前面学过的办法。假定每个词都从同一个袋子里抽出、与前后的词无关，就得到**一元语法模型**（unigram model）。我们的分类器其实就是给每个类别各建了一个这样的模型。下面给两种切法打分。
two-paths:
  keep:
  - '{sum(map(log_probability, path.split('' / ''))):.1f}'
all-paths:
  from: v632c3c4a64
  prose: |
    “研究 / 生命 / 起源”胜过了“研究生 / 命 / 起源”。下图画出了全部候选词，上方的粗线是最优路径，下方的细线是其他候选词。（`HMM=False` 关掉了后续的一个步骤，稍后就会讲到。）
b8cd93bc:
  from: va3d5ba7978
  prose: |
    “研究生命起源”六个字排成一行，每个候选词对应一条弧线，并标有对数概率。最优路径画在上方，经过“研究”“生命”“起源”三个双字词；其他候选词画在下方。
c9ccf3f6:
  from: ve2d4f0c277
  prose: |
    句子一长，路径就多得无法一一列举，所以 jieba 从句末往前推算，记下从每个位置走到末尾的最佳走法。比如，一旦算出最后两个字最好切成“起源”，上面两种切法就都能沿用这个结果。这种方法叫作**动态规划**（dynamic programming），练习 8.3 会请你自己实现一遍。

    不妨把 `phrase` 改成“南京市长江大桥”，再重新运行表格和图所在的单元格。结果是“南京市 / 长江大桥”，还是“南京 / 市长 / 江 / 大桥”（一位名叫江大桥的市长）？
a5762ee2:
  from: vef7273f550
  prose: |
    ### 猜出未登录词

    词典里没有的词，也就是未登录词，经过上面的搜索会被切碎，往往碎成单字。jieba 把每一串连续的单字交给第二个模型，即**隐马尔可夫模型**（hidden Markov model，HMM）。一个字可能位于词首、词中、词尾，也可能单独成词，各种情形的可能性有多大，这个模型事先都学过。烘焙爱好者把欧式面包叫作“欧包”，词典里却没有这个词。我们就用它来试试，关闭和开启这个模型，结果有什么不同。
ba366e9b:
  strings:
    'dictionary only:': 只用词典：
    'with guessing:  ': 加上猜测：
5c1cec2a:
  from: v2f17041286
  prose: |
    “欧包”找出来了，可是“我”和“用”也被误拼成了一个词。既然是猜，就难免猜错。
037b8281:
  from: vfe20fcab25
  prose: |
    ### 自己添加词

    专业领域里的重要词语，可以自己加进 jieba 的词典。以“空气炸锅”为例，比较添加前后的结果。
3f84a963:
  strings:
    'before:': 添加前：
    'after: ': 添加后：
67c2555e:
  from: v3f18a42dd7
  prose: |
    这样添加的词叫作**自定义词**（user word）。如果直接调用 `jieba.add_word`，词就会加进 jieba 全局共享的那部词典，程序里其他地方的分词也会跟着变。我们只加给了 `bakers_cutter`，所以 `tokenize` 并不认识这个词。[第 10 章](10-better.ipynb#TextClassifier-还多做了什么)的分类器也可以单独指定自定义词。
9bcb215c:
  from: v3394139b74
  prose: |
    ## 先统一写法

    真实文本里还有两个陷阱。一是简体字与繁体字并存，而 jieba 的词典是简体的。二是中文输入法能打出和汉字一样宽的**全角**（full-width）字母，在计算机看来，这是另一套字母：ＷｉＦｉ 并不等于 WiFi。把这些写法统一起来，叫作**文本规范化**（normalisation）。
faebe62d:
  strings:
    jieba alone: 只用 jieba
    tokenize: 用 tokenize
  keep:
  - 用WiFi连192.168.1.1失败
252c69cf:
  from: v6ec0522a41
  prose: |
    左列是只用 jieba 的结果。第一行是用繁体字写的“基于 / 朴素 / 贝叶斯”，本是三个词，却被切得支离破碎。第二行里，全角单词被拆成了一个个字母，空格和感叹号也成了词元。

    右列是 `tokenize` 的结果，这个函数我们从[第 3 章](03-word-vectors.ipynb#第一步：切分)起一直在用。它先把全角字母转成半角、繁体字转成简体字，然后只把连续的汉字交给 jieba，其余部分按英文处理。由于无须指定语言，像第三行那样中英混杂的帖子也能直接处理，地址 192.168.1.1 也保持完整。
0ba99383:
  from: vac1bcebc78
  prose: |
    ## 按词还是按字？

    有一个办法可以完全绕开分词：把每个汉字当作一个词元。汉字本身就有意义，所以这样做不像把英文拆成字母那么荒唐。除了按词和按字，我们还要试试按分句切分，以及两种常见的过滤办法：去掉中文停用词，去掉所有单字词。后者是处理英文时留下的习惯，因为英文里只有一个字母的词大多无关紧要。

    比较要公平，就得控制变量，一次只改变一个因素。如果只有按词切分时才统一写法，就说不清功劳属于分词还是属于统一写法。因此，按分句切分之前，同样先用 `normalize` 和 `simplify` 处理；按字切分则是把 `tokenize` 切出的中文词拆成单字，“wifi”之类保持完整。（`\u4e00-\u9fff` 是常用汉字的编码范围，所以这个正则表达式匹配的是一个汉字，或者一串既非汉字也非空格的字符。）
ways:
  strings:
    remembers each text that it has split: 切分过的文本会记下来，不再重算
    words: 按词
    characters: 按字
    clauses: 按分句
    no stop words: 去掉停用词
    no short words: 去掉单字词
    way: 方式
    tokens: 词元
  keep:
  - '[\u4e00-\u9fff]|[^\u4e00-\u9fff ]+'
  - 這臺電腦不好，WiFi很慢
exam:
  from: v07f7eeabd7
  prose: |
    五种方式都把繁体字转成了简体字，最后一种却把“慢”丢掉了。下面换成真实的中文评论，内容涉及酒店、图书和电脑，好评（正面）的标签为 1，差评（负面）为 0。先留出测试集。和[第 7 章](07-bag-of-words.ipynb#比较三个模型)一样，`mark` 逐条记下验证集的评论是否判对；换一个 `seed`，就会对训练集和验证集重做一次**随机划分**（random split）。
0c80a3b8:
  strings:
    A mean and its interval, in percentage points.: 平均值及其区间，以百分点为单位。
2c784896:
  from: vdffae91f73
  prose: |
    五种切分方式在中文评论上的验证集准确率及其区间。按词为 79.9%，按字为 75.0%，按分句为 71.9%。去掉停用词后为 78.3%，去掉单字词后为 78.9%，这两个区间都与按词切分的区间重叠。
  strings:
    '{len(right[''words'']):,} validation reviews': 验证集有 {len(right['按词']):,} 条评论
    validation accuracy (%): 验证集准确率（%）
clause-surprise:
  from: v7f85ddbce2
  prose: |
    按词切分比按字切分高出五个百分点。按分句切分排在最后，却也比抛硬币强得多。难道不同的评论会用到一字不差的分句，比如“性价比高”？
known-clauses:
  strings:
    'Training reviews with 性价比高:': 训练集中含有分句“性价比高”的评论条数：
    'Validation reviews with a known clause: {repeats:.0%}': 验证集中含有已知分句的评论比例：{repeats:.0%}
overlap:
  from: v850b71b09a
  prose: |
    确实如此：验证集里有 59% 的评论含有训练时见过的分句，其余的只能得到先验概率。

    两种过滤办法的区间都与不过滤（即图中的“按词”）的区间重叠，但我们已经知道，不能据此判为平局。五个模型做的是同一份考卷，应该数一数它们的分歧。
duels:
  strings:
    rival: 对手
    only words are right: 只有按词判对
    only the rival is right: 只有对手判对
    p-value: p 值
second-split:
  from: v4012f12b90
  prose: |
    按词切分以 79 比 35 胜过去掉停用词，单靠抛硬币几乎不可能出现这样的比分。它也以 95 比 68 胜过去掉单字词，但 p 值只是略低于 0.05。[第 7 章](07-bag-of-words.ipynb#停用词)告诉我们，只看一种划分容易被误导。下面在五种划分上各比一次，表中是三个对手相对于按词切分的增益，单位是百分点。
gains:
  strings:
    split 1: 划分 1
    mean: 平均
5fedba3f:
  from: vbffbe5b047
  prose: |
    第一种划分对按词切分比较有利。按字切分每次都落后，但平均只差四个百分点左右。去掉停用词也是每次都落后，和英文影评短句上的情形一样，这里平均差约一个百分点。去掉单字词平均落后半个百分点，还赢了一次：看不出有什么好处，但要说它有害，也没有那么大的把握。（五种划分用的是同一批评论，不能算五次独立的试验。）

    过滤究竟丢掉了什么？看看“房间很好”和“房间不大”经过过滤还剩下什么：
9474ab3b:
  from: v42f9db91c1
  prose: |
    一褒一贬，都只剩下了“房间”。中文里“好”“大”“不”这些最基本的词恰恰只有一个字，`tokenize` 把它们全都保留。
b905886e:
  from: v4e6251fdb8
  prose: |
    ## 中文评论分类器

    我们决定按词切分，不做过滤。方案既已选定，验证集里的评论就可以并回训练数据，测试集也可以启用了。
c7a9d53e:
  strings:
    '{len(test):,} test reviews, {np.mean(test.labels):.0%} of them positive': 测试集有 {len(test):,} 条评论，其中正面的占 {np.mean(test.labels):.0%}
    'Accuracy: {share:.1f}% (95% interval {low:.1f} to {high:.1f})': 准确率：{share:.1f}%（95% 区间为 {low:.1f} 到 {high:.1f}）
by-subject:
  from: vebb5bb2519
  prose: |
    五条评论能判对四条，而一律猜同一类只能猜对一半左右。（数据文件没有注明评论针对的是哪家酒店、哪本书，所以本章的区间假定各条评论相互独立，有可能偏窄。）是不是各种评论都能判对八成呢？我们把含有“书”字的评论挑出来，按负面和正面分别统计。
book-reviews:
  strings:
    negative: 负面
    positive: 正面
    label: 标签
    reviews: 评论条数
    median characters: 字数的中位数
    accuracy: 准确率
b3a7cd76:
  from: vc646af6406
  prose: |
    书的好评几乎全部判对，差评却只判对 60%。在这批数据里，书的好评不但条数多，篇幅也是差评的三倍多，于是谈论书的文字大多落进了正面类的袋子，连“书”这个主题本身都成了好评的证据。[第 10 章](10-better.ipynb#让每条文本的分量相同)会设法不让长文本压过短文本。

    最后试试为本章编写的五个句子，括号里是正确答案。如果你正在运行笔记本，不妨在 `sentences` 的三引号之间再加几句，每句占一行（`sentence_glosses` 里的答案可写可不写）。模型是用中文评论训练的，所以请写中文，比如上面的“房间很好”和“房间不大”。
065cfd17:
  strings:
    ? |2

      房间很干净，服务也很热情。=The room is clean and the service is warm.
      这本书太无聊了，浪费钱。=This book is so dull, a waste of money.
      這臺電腦很慢，散熱也差。=This computer is slow and cools badly.
      孩子很喜欢，每天都要读。=My child loves it and wants it read every day.
      房间不干净，服务也不热情。=The room is not clean and the service is not warm.
    : |2

      房间很干净，服务也很热情。=好评
      这本书太无聊了，浪费钱。=差评
      這臺電腦很慢，散熱也差。=差评
      孩子很喜欢，每天都要读。=好评
      房间不干净，服务也不热情。=差评
    sentence: 句子
    P(positive): P(正面)
f519ce92:
  from: v67f27bdd2e
  prose: |
    前四句都判对了，包括用繁体字写的第三句。第五句是在第一句里加了两个“不”，却仍被当成好评。模型还是处理英文时用的那个 `MultinomialNB`，弱点也一样：一个词无法反转另一个词的意思。
a08a1f61:
  from: v723431614e
  prose: |
    ## 小结

    中文的词与词之间没有空格，所以必须先分词。jieba 先查词典找出候选词，再用动态规划求出一元语法模型下概率最大的路径，词典里没有的词则交给隐马尔可夫模型；切得不对，可以用自定义词纠正。分词之前要先做文本规范化，转换繁体字和全角字符，此后的分类过程与英文完全相同。

    在我们的评论数据上，按词切分胜过按字切分，去掉停用词或单字词都没有好处。但这并不说明非用词典不可，练习 8.2 会试一种不用词典的更好办法。比较不同的切分方式时，要对文本做同样的规范化，再在同一批文本上做配对比较。
85c2660b:
  from: v2294243a4d
  prose: |
    ## 练习
2c3de86a:
  from: v8f0a79f6ac
  prose: |
    ### 练习 8.1：中文论坛

    七条中文帖子里有三条是辱骂帖。以整个分句为词元，用这些帖子训练模型。按这个模型，“你是笨蛋”属于辱骂类的概率是多少？用 0 到 1 之间的数作答，保留两位小数。本题不必写代码。
link-1:
  from: vb9eb683107
  prose: |
    [解答](solutions/08-chinese.ipynb#练习-8.1)
eacd52e1:
  from: ved82d32d3d
  prose: |
    ### 练习 8.2：字对

    中文里双字词很多，因此还有一种不用词典的办法：把每两个相邻的字组成一个字对，前后相互重叠。编写 `my_pairs(text)`，以字符串列表的形式返回这些字对，例如由“房间很好”得到“房间”“间很”“很好”。在我们的评论上，按词切分胜过了按字切分，你预计它还能胜过字对吗？解答里有这场比赛的结果。
link-2:
  from: v0b2d171ef0
  prose: |
    [解答](solutions/08-chinese.ipynb#练习-8.2)
96702eba:
  from: v18deef2975
  prose: |
    ### 练习 8.3：自己写分词器

    编写 `my_cut(text, log_p)`，以词列表的形式返回概率最大的切法。`log_p` 是字典，键是词，值是它的对数概率，文本中的每个单字也都收录在内。例如，给定 `{"a": -3, "b": -3, "ab": -4}`，`"aba"` 的最佳切法是 `["ab", "a"]`。提示：在最佳切法中，去掉第一个词，余下的必定是剩余文本的最佳切法。从文本末尾算起，把每个最佳切法存下来，就不必重复计算。
link-3:
  from: v64161b13ec
  prose: |
    [解答](solutions/08-chinese.ipynb#练习-8.3)
reading:
  from: v6dcfb6fc20
  prose: |
    ## 延伸阅读

    - [jieba 的 README](https://github.com/fxsjy/jieba) 有中英两种文字，列出了本章讲的三个步骤，并指出猜测未登录词用的是维特比（Viterbi）算法。其中还介绍了怎样从文件加载自定义词典，以及全模式和搜索引擎模式，这两种模式切出的词可以相互重叠。
    - [OpenCC](https://github.com/BYVoid/OpenCC) 是简繁转换工具。从它的 README 可以看出，转换不能只靠一张单字对照表：一个简体字可能对应几个繁体字，各地对同一事物的叫法也不尽相同。
98e1626c:
  from: v093a122a5b
  prose: |
    ## 下一章

    现在，分类器中英文都能处理了，好坏却还只靠准确率这一个数字来衡量。这个数字掩盖了什么？[第 9 章](09-evaluation.ipynb)来看个究竟。
solutions/s8-title:
  from: v4c86a2f2b9
  prose: |
    # 第 8 章练习解答

    请先自己做一做[本章](../08-chinese.ipynb)的练习，再看解答。解答要用到的函数和数据，都在第一个单元格里准备好了。
solutions/s8-1:
  from: v3b73c64668
  prose: |
    ## 练习 8.1
solutions/s8-1-text:
  from: vfd8319c419
  prose: |
    这条帖子只有一个分句，而训练用的帖子里没有这个分句。没有认识的词元，就没有证据，所以答案就是先验概率 $3/7 \approx 0.43$。按词切分时，模型认得“笨蛋”，会把这条帖子判为辱骂。
solutions/s8-1-code:
  strings:
    P(abusive): P(辱骂)
solutions/s8-2:
  from: v9d345d7e4a
  prose: |
    ## 练习 8.2
solutions/s8-2-text:
  from: v5cffe51d6d
  prose: |
    除了最后一个位置，每个位置都可以是字对的起点。有些字对根本不是词，比如“间很”。尽管如此，在两者的分歧中，按词切分也只以 125 比 115 领先，这样的比分单靠抛硬币也经常出现，可见这份考卷分不出两者的高下。再换四种划分，字对每次都略微领先。因此，单就给这批评论分类而言，没有证据表明非用词典不可。[第 10 章](../10-better.ipynb#词对)会把两者都用上。
solutions/s8-2-code:
  strings:
    'Words: {right[''words''].mean():.1%}, pairs: {pairs_right.mean():.1%}': 按词：{right['按词'].mean():.1%}，字对：{pairs_right.mean():.1%}
    'Disagreements: {pair_wins[0]} to {pair_wins[1]}, p = {mcnemar(*pair_wins):.2f}': 分歧：{pair_wins[0]} 比 {pair_wins[1]}，p = {mcnemar(*pair_wins):.2f}
    'Gain of pairs on four more splits:': 字对在另外四种划分上的增益：
solutions/s8-3:
  from: vb1654c9c6d
  prose: |
    ## 练习 8.3
solutions/s8-3-text:
  from: v3a06cb5c63
  prose: |
    从后往前算，这样无论一个词在哪里结束，从那里到末尾的最佳切法都已经算好了。对剩余文本递归调用也能得到同样的切法，但若没有 `best` 这张表，同一段结尾就要反复计算。每次都取最长的词（即正向最大匹配法）未必能得到最佳切法。在下面的例子里，这样做会先取 `abc`，剩下概率很低的 `d`，得分为 $-5 - 9 = -14$，而最优路径的得分是 $-4 - 4 = -8$。
solutions/s8-3-code:
  strings:
    position -> (score, words) from there to the end: 位置 -> 从该处到末尾的 (得分, 词列表)
  keep:
  - a
  - b
  - c
  - d
  - ab
  - abc
  - cd
  - abcd
