e5d2b52d:
  from: v38f4174531
  prose: |
    # 3. 从词到向量

    “You are a stupid idiot.”（你是个愚蠢的白痴。）这样的帖子，人一看就知道是在骂人，用不着测量什么，可我们的分类器只认得一行行数字。怎样把文字变成数字呢？

    给文本分类要经过三步。先把文本**切分**成词；再把这些词**向量化**，变成一行数字；最后像前两章那样**比较概率**。本章讲前两步。你将编写两个函数，把任意一堆文本整理成一张可供学习的表。这是你亲手编写分类器的第一步，到[第 6 章](06-underflow.ipynb#完整的分类器)就能全部写完。
0c4825cf:
  from: vcf4b5761e7
  prose: |
    ## 七条帖子

    下面是论坛上的七条帖子，后面各章还会反复用到。帖子是我们编的，特意只编了这么几条，好让你用纸笔就能算完。英文用空格分隔单词，切分起来最简单，所以先用英文帖子，表和图中都附有中文。每段文本称为一篇**文档**（document），文档所属的类别称为**标签**（label），文档的集合称为**语料库**（corpus）。
602312b6:
  strings:
    en: zh
    post: 帖子
    label: 标签
    text: 文本
  code:
    board.texts: glossed(board.texts)
  glosses:
  - board posts
'87110852':
  from: va2ec0f84aa
  prose: |
    和前面一样，标签 1 表示辱骂，0 表示正常。有些词在两个类别中都会出现：“garbage”（垃圾）在帖子 6 里是骂人，在帖子 7 里却只是对自家烤箱实话实说。
750242ba:
  from: v2deed20405
  prose: |
    ## 第一步：切分

    文本切开后得到的片段叫作**词元**（token），切分的过程也叫**词元化**（tokenisation）。最容易想到的工具是 Python 的 `split`。我们拿帖子 4 试一试；Python 从 0 开始计数，所以这条帖子是 `texts[3]`。
c438831f:
  from: va9bed53b36
  prose: |
    在计算机看来，`Stupid` 和 `stupid`（愚蠢的）毫不相干，带逗号的 `recipe,`（配方）和帖子 1 里的 `recipe!` 也没有任何关系。从一种写法上学到的东西，换一种写法就用不上了。更好的做法是先全部转成小写，再只保留连续的字母和数字。后一步可以用**正则表达式**（regular expression）完成，也就是写一个模式，描述要查找什么样的文本。在下面的模式中，`\w` 表示一个字母、数字或下划线，`+` 表示出现一次或多次。
db701d3b:
  keep:
  - \w+
d79ff966:
  from: v8bc62da737
  prose: |
    处理这七条帖子，这样就够了，但真实的帖子要杂乱得多。词元不一定是词：一串字符只要很可能再次出现，而且意思不变，就可以作为词元。垃圾广告里的网址、捣乱者的 IP 地址，也许正是帖子里最有力的证据，`\w+` 却会把两者都切得粉碎。下面用两个例句，把我们的简单切分与 `nbtext` 的 `tokenize` 比较一下。前一句是说别点某个网址，后一句是说又封禁了某个 IP 地址。
6613c5a8:
  strings:
    'simple:  ': 简单切分：
    'tokenize:': tokenize：
  keep:
  - Don't click http://spam.example/win.
  - Blocked 192.168.1.1 again
ff260c31:
  from: v43846ef1c2
  prose: |
    `tokenize` 的思路相同，只是模式更长。它完整保留了地址，去掉了后面的句号，也没有把 `don't`（不要）拆成 `don` 和 `t`。从现在起我们都用这个函数，并把各种词元统称为“词”。

    这些取舍也是模型的一部分。比如，英文里常用大写表示叫嚷，一转成小写，[第 2 章](02-points.ipynb#把帖子看成点)用过的这条线索就丢了。无论怎样取舍，**新文本的切分方式必须与旧文本完全一致**，否则模型连自己学过的词都认不出来。
b0c4da3e:
  from: v70339e5f40
  prose: |
    ## 词表

    把语料库中的词去重，每个词就是一个特征。这些词合起来叫作**词表**（vocabulary），词表的大小记作 $V$。后面要建一个矩阵，每个词占一列。为了使每次运行的列序都相同，我们先给词排序，再从 0 开始编号。

    假设语料库只有“我的 烤箱”和“我的 面包”两篇文档（词已用空格隔开）。其中有四个词元，不同的词却只有三个，词表就是字典 `{"我的": 0, "烤箱": 1, "面包": 2}`。从现在起，代码中的一篇文档就是一个词元列表。
ex-3-1:
  from: vaefa6f9085
  prose: |
    ### 练习 3.1：你的分类器（一）——词表

    编写函数 `my_make_vocabulary(documents)`。它接收一个文档列表，每篇文档是一个词元列表；返回一个字典，键是词，值是该词排序后的列号。参考写法就在下一节，请先自己试一试再往下读。
link-3-1:
  from: vf5881b3476
  prose: |
    [解答](solutions/03-word-vectors.ipynb#练习-3.1)
our-vocabulary:
  from: ve4a84d17c3
  prose: |
    ## 论坛的词表

    下面是参考写法。两个 `for` 从左往右读，相当于两层嵌套的循环；用集合去掉重复的词，再用 `enumerate` 编号。
e8ba0532:
  strings:
    'V = {len(vocabulary)}:': V = {len(vocabulary)}：
    'The column of ''idiot'':': idiot（白痴）的列号：
  keep:
  - idiot
  code:
    '*words': '*glossed(words)'
  glosses:
  - board words
39b86989:
  from: ve08826fba3
  prose: |
    ## 第二步：向量化

    现在顺着词表逐个检查：这个词在帖子里出现了吗？出现了记 1，没出现记 0。这样得到的 $V$ 个数排成一行，就是这条帖子的**向量**（vector）。这种表示方法只记录哪些词出现过，所以称为**词集模型**（set of words），得到的向量称为词集向量，也叫**二值向量**（binary vector）。

    帖子 2 是“You are a stupid idiot.”，词表的前四个词是 `a`、`are`、`bread`、`can`，其中前两个在帖子里，后两个不在，所以向量的开头应该是 1、1、0、0。
ex-3-2:
  from: vab97cf5afe
  prose: |
    ### 练习 3.2：你的分类器（一）——向量

    编写函数 `my_to_vector(document, vocabulary)`，返回文档的词集向量，用列表或 NumPy 数组都可以。新帖子里可能有词表中没有的词，跳过即可。
link-3-2:
  from: v2b1f9375f8
  prose: |
    [解答](solutions/03-word-vectors.ipynb#练习-3.2)
our-vector:
  from: v41c878a13d
  prose: |
    ## 文档矩阵

    参考写法是先准备 $V$ 个 0，再逐词查出列号，把相应的位置改成 1。用帖子 2 试一试。
0150c59c:
  from: v80b10e3660
  prose: |
    开头果然是 1、1、0、0。帖子不论长短，得到的向量都一样长，而且同一位置总是对应同一个词。满足这两点，就可以交给分类器了。把这些向量一行行叠起来，就是**文档矩阵**（document matrix），也叫**文档－词项矩阵**（document-term matrix），通常记作 `X`，每行对应一篇文档，每列对应一个词。为了方便看词，下图把矩阵的行列对调了，空白的格子表示 0。左边四列是正常帖，右边三列是辱骂帖。
65f5b35a:
  from: vc830514833
  prose: |
    文档矩阵，纵向排列着二十个词，横向排列着七条帖子。大多数格子是空的。stupid 和 idiot 只出现在辱骂帖中，thanks 和 help 只出现在正常帖中，bread 则在两类中都有。
  strings:
    row numbers, the fine posts first: 行号，正常帖排在前面
    post (1, 3, 5, 7 fine; 2, 4, 6 abusive): 帖子（1、3、5、7 正常；2、4、6 辱骂）
  keep:
  - stable
  code:
    .T, words: .T, glossed(words)
  glosses:
  - board words
e78aefcf:
  from: ve2955ce645
  prose: |
    顺着某个词横着看过去，已经能看出分类器可能学到什么。“idiot”（白痴）和“stupid”（愚蠢的）只出现在后三列，也就是辱骂帖里；“thanks”（谢谢）和“help”（帮忙）只出现在前四列。“bread”（面包）两边都有，毕竟大家都是烘焙爱好者。

    从图中也能看出向量丢掉了什么。帖子 4 说了两遍“stupid”，却只记了一个 1；重复的次数值不值得保留，留待[第 7 章](07-bag-of-words.ipynb#词袋模型)讨论。词序更是荡然无存。下面两句话，一句是“你的面包很棒，我的烤箱是垃圾”，另一句是“我的烤箱很棒，你的面包是垃圾”。前者友善，后者无礼，向量却完全相同：
53e4365d:
  keep:
  - Your bread is great, my oven is garbage.
  - My oven is great, your bread is garbage.
a78ec617:
  from: v29766a9d9c
  prose: |
    只看这样的向量，任何分类器都分不清这两条帖子。损失不可谓不大，但出人意料的是，只凭剩下的信息，分类器仍然大有可为。
d8c279f8:
  from: vdb61a69339
  prose: |
    ## 用 nbtext 来做

    这两个函数 `nbtext` 里都有，只是名字不同。其中 `set_of_words` 一次接收全部文档，返回整个矩阵。
2a5a58a5:
  strings:
    'The same vocabulary as ours:': 词表与 nbtext 一致：
    'The same matrix as ours:': 矩阵与 nbtext 一致：
5d8b576a:
  from: v81daf5a17b
  prose: |
    为什么要调用 `toarray()`？因为返回的是**稀疏矩阵**（sparse matrix），只存储不为 0 的元素，`toarray()` 则把整个矩阵完整地写出来。这样存储有什么好处，换成真实的文本就看出来了。`short_reviews` 是一批从电影评论中摘出的句子，下文称为“影评短句”，每句都标有正面或负面，来源见[数据说明页](data.md#真实语料库)。稀疏矩阵的 `nnz` 是其中不为 0 的元素个数。
4e94217b:
  strings:
    '{rows:,} documents x {columns:,} words = {rows * columns:,} cells': '{rows:,} 篇文档 × {columns:,} 个词 = {rows * columns:,} 个元素'
    '{big.nnz:,} are not 0, which is {big.nnz / (rows * columns):.2%}': 其中 {big.nnz:,} 个不为 0，占 {big.nnz / (rows * columns):.2%}
    'In full, at eight bytes a cell: {rows * columns * 8 / 1e9:.1f} gigabytes': 按每个元素八字节完整存储，需要 {rows * columns * 8 / 1e9:.1f} GB
b4dd4c9d:
  from: v153fb32650
  prose: |
    大约每一千个元素里，只有一个不是 0。如果完整地存下来，这么小的语料库也要占用 1 GB 以上的空间，而且存的几乎全是 0。
6fa1e132:
  from: v8041b9d3a7
  prose: |
    ## 未登录词

    词表一旦建好就固定了，新帖子里却总会冒出新的词。词表中没有收录的词叫作**未登录词**（unknown word，也叫 out-of-vocabulary word），它们在矩阵里没有对应的列。遇到这样的词会怎么样？下面这条帖子说的是“你的酸种面包是垃圾，笨蛋！”，其中就有两个未登录词：“sourdough”（酸种面包）和“numbskull”（笨蛋）。我们看看向量化时保留了哪些词，又丢弃了哪些词。也可以换成你自己的帖子。
0ee23cb7:
  strings:
    'kept:   ': 保留：
    'dropped:': 丢弃：
  keep:
  - Your sourdough is garbage, numbskull!
  code:
    '*[word for word in words': '*[glossed(word) for word in words'
    '*[word for word in post': '*[glossed(word) for word in post'
  glosses:
  - board words
  - new words
15a4c647:
  from: vb47bb635d6
  prose: |
    未登录词直接丢弃了。“numbskull”虽是骂人的话，但两类旧帖子里都没出现过，也就没有证据说明它指向哪一类。如果一条帖子全由未登录词组成，向量就全是 0，只能靠先验概率来决定。

    数据多了，这个问题会不会消失？我们把影评短句打乱，留出 1,000 条充当新文本，再用剩下的句子建立词表，并逐次增加所用的句子数。
7f994fb9:
  from: v159e32e062
  prose: |
    新评论中未登录词所占的比例：只见过 30 篇文档时约为一半，见过 7,500 篇时降到约 6%，此后仍在缓慢下降。
  strings:
    'Unknown:': 未登录词的比例：
    ', ': 、
    documents seen: 见过的文档数
    unknown words (%): 未登录词的比例（%）
414341f9:
  from: v0d13474a48
  prose: |
    数据多了，问题会减轻，但减轻得很慢。横轴采用对数刻度：每向右移动相同的距离，数据量就乘以相同的倍数。图中每个点的数据量大约是前一个点的三倍，可是没有哪一步能让未登录词的比例减半。最后一个点也没有降到 0：即使已经见过 7,500 个句子，每读 100 个词（重复的也算），仍会遇到大约 6 个未登录词。可见，文本分类器总会遇到罕见的词，甚至从未见过的词，必须有办法应对。词表中有多少词只在一篇文档里出现过？这个问题留作练习 3.4。
835919f8:
  from: v97a394d66f
  prose: |
    ## 小结

    词元化就是把文本切分成词元，词元可以是词、数字或地址。语料库中所有不同的词元构成词表。二值向量（词集向量）记下一篇文档含有词表中的哪些词，而词序、重复次数和未登录词都不保留。把向量叠起来就得到文档－词项矩阵，其中几乎全是 0，所以用稀疏矩阵来存储。
dc31b6d8:
  from: v2294243a4d
  prose: |
    ## 练习
990786b2:
  from: v7bb89c6812
  prose: |
    ### 练习 3.3：两条帖子相乘

    `@` 把两个向量对应位置上的数相乘，再把乘积加起来。帖子 1 是“Thanks for the great bread recipe!”（谢谢这么棒的面包配方！），帖子 5 是“You are a great help, thanks.”（你帮了大忙，谢谢。）。它们的向量之积 `X[0] @ X[4]` 是多少？不必把向量写出来。
link-3-3:
  from: vdf0542828c
  prose: |
    [解答](solutions/03-word-vectors.ipynb#练习-3.3)
33da7e4d:
  from: v5b8551b80c
  prose: |
    ### 练习 3.4：只见过一次的词

    编写函数 `my_seen_once(documents)`，求词表中恰好只在一篇文档里出现的词所占的比例，结果是 0 到 1 之间的数。文档只需遍历一遍；在真实的语料库上，如果每个词都去所有文档里找一遍，会很慢。写完后猜一猜影评短句的这个比例是多少，再看解答。
link-3-4:
  from: v89c2649620
  prose: |
    [解答](solutions/03-word-vectors.ipynb#练习-3.4)
reading-3:
  from: v9d3957aa5c
  prose: |
    ## 延伸阅读

    - scikit-learn 用户指南“Feature extraction”（特征提取）一章的“Text feature extraction”（文本特征提取）一节。其中用 `CountVectorizer` 构造同类的稀疏矩阵。注意，它默认只保留至少两个字符的词元，所以会丢掉我们的“a”。
    - Zhang、Lipton、Li 和 Smola 的《动手学深度学习》英文版（Dive into Deep Learning）的“Converting Raw Text into Sequence Data”（把原始文本转换为序列数据）一节。它不丢弃未登录词，而是用一个特殊词元来表示；还画图展示了齐普夫定律（Zipf's law）：少数词极为常用，多数词很罕见。
22548cee:
  from: v6a6665c1eb
  prose: |
    ## 下一章

    矩阵和标签都有了，怎样从中求出先验概率和似然？[第 4 章](04-training.ipynb)将训练出第一个文本分类器，再看看它在什么情况下会失灵。
solutions/s3-title:
  from: vf38166792b
  prose: |
    # 第 3 章练习解答

    请先自己做一做[本章](../03-word-vectors.ipynb)的练习，再看解答。开头的单元格准备好解答要用的函数和数据。
solutions/s3-1:
  from: vcc91c1b9f1
  prose: |
    ## 练习 3.1
solutions/s3-1-text:
  from: vf0fe54dda5
  prose: |
    先把词收集到集合里，每个词只留一份；排序之后，依次编上列号。
solutions/s3-2:
  from: v7ab3aa5259
  prose: |
    ## 练习 3.2
solutions/s3-2-text:
  from: vd4f0212795
  prose: |
    这个写法完全照着定义来：词表已按列号排好，顺着它逐个检查文档里有没有这个词，未登录词自然不会查到。正文的写法遍历的是文档，词表很大时，循环次数要少得多。
solutions/s3-3:
  from: v72ad79cb6f
  prose: |
    ## 练习 3.3
solutions/s3-3-text:
  from: v0484e5b988
  prose: |
    只有两条帖子都含有某个词，对应位置的乘积才是 1，所以总和就是帖子 1 和帖子 5 共有的词数。[第 6 章](../06-underflow.ipynb#分类器就是求和)会用同样的技巧挑出一条帖子里的词。
solutions/s3-3-code:
  strings:
    'shared:': 共有的词：
  code:
    '*[word for': '*[glossed(word) for'
  glosses:
  - board words
solutions/s3-4:
  from: vc5b594920b
  prose: |
    ## 练习 3.4
solutions/s3-4-text:
  from: v90ea3954d1
  prose: |
    数出含有每个词的文档数。先把文档变成集合，重复的词就不会多算。影评短句的词表中，大约一半的词只在一篇文档中出现过。这些词都只在一个类别中见过，在另一个类别中从未露面，这一点会在[第 4 章](../04-training.ipynb#一个零就能否决整个类别)带来麻烦。
solutions/s3-4-code:
  strings:
    'In the reviews: {my_seen_once(reviews):.0%}': 在影评短句中：{my_seen_once(reviews):.0%}
