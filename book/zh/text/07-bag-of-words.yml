01f9d0b6:
  from: vdbfe4c9445
  prose: |
    # 7. 词集、词袋与停用词

    “Stupid recipe, stupid cook.”（愚蠢的配方，愚蠢的厨师。）把 stupid（愚蠢）说上两遍的帖子，是不是比只说一遍的更像辱骂？按常理似乎是这样，可我们的向量分不出两者的差别。

    本章先介绍保留出现次数的词袋模型，再正式介绍伯努利模型，然后让两者在真实文本上与词集模型一较高下。几个模型成绩接近，所以还要学一种更灵敏的比较方法。之后再试另一项看似理所当然的改进：扔掉那些不起眼的小词。学完本章，希望你养成一个习惯：这类想法听着再有道理，也要先做实验，再下结论。
e5265ffd:
  from: v9c9d4ed970
  prose: |
    ## 词袋模型

    集合里的元素不能重复，**袋子**（bag）里的东西却可以重复。[第 4 章](04-training.ipynb#需要学什么)为每个类别设想了一个袋子，现在每篇文档也各有一个。把词集向量变成**词袋**（bag of words）向量，只需改动一处：某个词出现了，不再一律记 1，而是记下出现的次数，即**词频**（term frequency）。（你可以把自己的帖子加进下面的 `added`，加完后从这里起重新运行各单元格。）
setup:
  strings:
    en: zh
    'such as {"Great cook, thanks!": 0}': '例如 {"Great cook, thanks!": 0}'
    Each label in `added` must be 0 (fine) or 1 (abusive).: '`added` 中的标签只能是 0（正常）或 1（辱骂）。'
8ce2c19d:
  strings:
    'set:': 词集：
    'bag:': 词袋：
    'nbtext agrees:': 与 nbtext 一致：
  code:
    print(posts[3]: print(glossed(posts[3])
  glosses:
  - board posts
5db3ded1:
  from: v90e8c56638
  prose: |
    分类器不用改。训练就是把向量相加，所以一个词出现两次，就往所属类别的袋子里放两张纸条（两个**词元**）。再看对数得分中的 $x_w \log P(w \mid C)$：$x_w = 2$ 时，这个词的推力（**对数似然比**）就要往对数几率里加两次。下面用两种向量分别训练，表中是七条帖子属于辱骂类的概率。
97d04bd1:
  strings:
    post: 帖子
    set: 词集
    bag: 词袋
  code:
    zip(posts: zip(glossed(posts)
  glosses:
  - board posts
ca75e02f:
  from: v6a944ea168
  prose: |
    每条帖子的判定都没有变。第四条帖子变化最大，因为 stupid 的推力现在算了两次。其余帖子的概率也略有变动，因为辱骂类中 stupid 的计数多了 1，该类的总词数也多了 1。短帖子很少重复用词，要让两个模型产生分歧，得特意造个例子：取“My oven is garbage”（我的烤箱是垃圾）这句抱怨，把 garbage 一遍遍重复下去。
b81eb50c:
  from: vb35a2b59a0
  prose: |
    在抱怨烤箱的帖子里不断重复 garbage 一词，辱骂的概率随之变化。词集模型始终保持在 0.2 附近；词袋模型稳步上升，重复到八次时超过二分之一。
  strings:
    times the post says "garbage": 帖子中 garbage（垃圾）出现的次数
    P(abusive): P(辱骂)
  keep:
  - My oven is
  - ' garbage'
bd3b5e7a:
  from: ve90d65cdd2
  prose: |
    辱骂类的袋子较小，garbage 在其中所占的比例更大，所以这个词略微偏向辱骂。词袋模型把每次重复都当成一份新的独立证据，好比三人成虎，听得多了就信以为真，最终把这条帖子判成了辱骂。[第 2 章](02-points.ipynb#第二个假设：每个特征同等重要)复制特征时，你已经见过这种现象。而在真实的文本里，重复用词很常见：一篇影评只要提过僵尸，多半还会再提。可见，保留出现次数固然多了一些信息，却也更容易把同一份证据算上好几遍。利弊孰大，只有实验才能回答。
e9300e0b:
  from: vbd4377192c
  prose: |
    ## 伯努利模型

    第三个模型是[第 5 章](05-smoothing.ipynb#这个-2-该用在哪里)提到过的伯努利模型。它对词表中的**每一个**词都要问一句：帖子里有没有这个词？对每个类别，求出含有该词的文档所占的比例，平滑后记作 $p_w$。出现的词贡献因子 $p_w$，未出现的词贡献因子 $1 - p_w$：

    $$s(C) = \log P(C) + \sum_{w \text{ 出现}} \log p_w + \sum_{w \text{ 未出现}} \log (1 - p_w).$$

    伯努利模型和我们的词集模型读入的是同样的向量，都由 0 和 1 组成，所以常有人把两者混为一谈。区别在于上式的最后一项。词集模型和词袋模型都属于多项式模型，没出现的词不算证据；而在伯努利模型看来，**没说** thanks（谢谢）也会让你多一分嫌疑。下面算出“Stupid recipe, stupid cook.”在两个类别下的对数得分。
2fcba566:
  strings:
    'fine: {scores[0]:.2f}, abusive: {scores[1]:.2f}': 正常：{scores[0]:.2f}，辱骂：{scores[1]:.2f}
    'BernoulliNB agrees:': 与 BernoulliNB 一致：
  code:
    print(posts[3]: print(glossed(posts[3])
  glosses:
  - board posts
8896e6fe:
  from: vd90db72270
  prose: |
    ## 比较三个模型

    取 $\alpha = 1$，在影评短句和长影评上分别运行这三个模型。既然是做比较，就使用验证集，不碰测试集。和[第 6 章](06-underflow.ipynb#消失的乘积)一样，划分长影评时，同一部影片的评论总是分在一起。（数据文件里没有片名，哪些评论属于同一部影片是 `nbtext` 推测出来的。）
films:
  strings:
    Each long review's film. A short sentence is a group by itself.: 每篇长影评所属的影片。短句则各自成一组。
exam-intro:
  from: va2c4ad371a
  prose: |
    `Exam`（考卷）只是把数据打包在一起，影评短句（下文和图中简称“短句”）的那份叫 `short`，长影评的叫 `long`。`short.X` 和 `short.y` 是训练集的词袋和标签，`short.X_new` 和 `short.y_new` 是验证集的，`short.words` 是词表。第一次 `split` 分出的测试集记作 `_`，搁置不用。
29f7a020:
  strings:
    remembers each text that it has split: 切分过的文本会记下来，不再重算
    Bags and labels to learn from (X, y) and to be marked on (X_new, y_new).: 词袋和标签：X、y 用来训练，X_new、y_new 用来评分。
    'Short: {len(short.y_new):,} validation sentences': 短句：验证集有 {len(short.y_new):,} 句
    'Long: {len(long.y_new):,} validation reviews of {len(set(long.groups))} films': 长影评：验证集有 {len(long.y_new):,} 篇，来自 {len(set(long.groups))} 部影片
marking:
  from: va41ea78dbb
  prose: |
    `mark`（阅卷）先训练模型，再逐条记下验证集的文本是否答对。参数 `change` 是一个函数，用来预先变换词袋。`sign` 方法把大于 0 的计数都变成 1，词袋也就成了词集。所以不加其他参数时，`mark(exam)` 评的就是词集模型。
whiskers:
  from: v8f0c32549c
  prose: |
    每个准确率都应附上误差范围。前面学过的公式假定各条文本相互独立，同一部影片的评论却并不独立：模型读错了一篇，其余几篇也可能跟着读错。因此这里改用 `bootstrap`（自助法）：以整部影片为单位反复随机抽样，每次算一个准确率，再取涵盖其中 95% 的区间。[第 9 章](09-evaluation.ipynb#误差有多大？)会动手实现这个方法。
686bc54d:
  from: v45be772b0a
  prose: |
    三个模型的验证集准确率及其区间。在短句上，三者都在 75.6% 左右；在长影评上，词集为 83.1%，词袋为 81.3%，伯努利模型为 82.5%，三个区间互有重叠。
  strings:
    A mean and its interval, in percentage points.: 平均值及其区间，以百分点为单位。
    '{length}: {name}': '{length}：{name}'
    short: 短句
    long: 长影评
    Bernoulli: 伯努利
    validation accuracy (%): 验证集准确率（%）
cb05ac10:
  from: v57de79217c
  prose: |
    在短句上，三个模型几乎打平。长影评里重复用词很常见，词袋本该最有用武之地，准确率却比词集低了 1.8 个百分点。两者的区间有重叠，似乎也可以算作平局。

    ## 数一数分歧

    这样下结论就错了。区间之所以宽，是因为考虑了抽到的评论可能偏难，也可能偏易；可是两个模型做的是同一张考卷，要难都难，要易都易，这叫作**配对比较**（paired comparison）。所以，不妨按“谁答对了”把评论分成四类。（对于布尔数组，`&` 表示“与”，`~` 表示“非”。）
four-kinds:
  from: v6dbbbabe8e
  prose: |
    把验证集中的长影评分成四格：两个模型都答对的有 3238 篇，都答错的有 612 篇，只有词集答对的有 150 篇，只有词袋答对的有 76 篇。
  strings:
    right: 答对
    wrong: 答错
    the bag is: 词袋
    the set is: 词集
coins:
  from: vff0ee299c5
  prose: |
    两个模型都答对或都答错的评论，无助于分出高下。剩下的就是**分歧**（disagreement），统计学中称为**不一致对**（discordant pair）：词集赢了 150 次，词袋赢了 76 次。假如两者一样好，每次分歧谁输谁赢就如同抛一枚均匀的硬币。那么，单靠抛硬币，比分达到这么悬殊甚至更悬殊（不论哪一方领先）的概率有多大？

    这种方法叫作 **McNemar 检验**（McNemar's test，也译作麦克尼马尔检验），得名于提出者 Quinn McNemar，算出的概率叫作 **p 值**（p-value）。p 值很小（习惯上指小于 0.05），说明差距很难用运气来解释。`disagreements` 负责计数，`mcnemar` 给出 p 值，具体算法见[第 9 章](09-evaluation.ipynb#一个模型真比另一个好吗？)。
f8453cc4:
  strings:
    rival: 对手
    only the set is right: 只有词集答对
    only the rival is right: 只有对手答对
    p-value: p 值
585e8840:
  from: v59942bff94
  prose: |
    单靠抛硬币，出现 150 比 76 或更悬殊比分的概率约为百万分之一，出现 50 比 24 或更悬殊比分的概率约为千分之三。看来词集胜过了两个对手，不过还有两个疑点。

    第一，各次抛硬币相互独立，同一部影片的评论却不然。为此，我们给每篇评论记分：只有对手答对记 $+1$，只有词集答对记 $-1$，其余记 0。这些分数的平均值，就是对手的准确率比词集高出多少，称为增益，负值表示不如词集。再用 `bootstrap` 按影片抽样求出区间。第二，检验针对的只是眼前这几个训练好的模型，换一批影片来训练，得到的模型就不同了。所以我们还要对训练集和验证集重新做**随机划分**（random split），再比一次。
two-splits:
  from: v50cdfaaafe
  prose: |
    在长影评的两次划分上，两个对手相对于词集的准确率增益。词袋分别低 1.8 和 1.3 个百分点，两个区间都在 0 以下；伯努利模型第一次低 0.6 个百分点，第二次高 0.4 个百分点。
  strings:
    How far a rival is ahead of the set model.: 对手比词集模型领先多少。
    '{name}, split {number}': '{name}，划分 {number}'
    gain over the set (points): 相对于词集的增益（百分点）
    no difference: 没有差别
verdict:
  from: v468955a89f
  prose: |
    这些区间比准确率的区间窄得多。词袋两次都输了，两个区间都不包含 0。伯努利模型第一次落后，第二次却略微领先；所以我们说不准这两种方法哪个更好。刚才那个很小的 p 值，针对的只是两个训练好的模型，而不是方法本身。半个百分点的差距，只凭一次划分是定不了的。

    ## 保留次数为什么反而有害？

    先看看哪些词最爱重复。一个词如果只出现在不到 1% 的训练评论里，就算罕见词。我们从中挑出至少有 20 篇评论用过的词，算出这些评论平均每篇用了它几次，排在最前面的是：
repeated:
  keep:
  - stable
  code:
    '*np.array(list(long.words))[np.argsort(-mentions, kind="stable")[:10]]': '*glossed(np.array(list(long.words))[np.argsort(-mentions, kind="stable")[:10]])'
  glosses:
  - repeated names
names:
  from: v377d1af8a9
  prose: |
    都是人名、地名之类的专有名词。一篇评论把主角的名字提了五遍，其实只说明了一件事，即评的是哪部影片，词袋却当成了五份独立的证据。如果问题真出在这里，那么只保留罕见词的重复次数就应当造成损失，只保留常见词的重复次数则应当影响不大。
which-repeats:
  from: vb78d604588
  prose: |
    只让一部分词保留次数时，相对于词集的增益。保留罕见词的次数，两次划分分别损失 2.0 和 0.7 个百分点；保留常见词的次数，分别损失 0.5 和 0.1 个百分点，区间都包含 0。
  strings:
    the mentions after the first: 除第一次以外的出现次数
    'counted: True or False for each word': counted：每个词对应 True 或 False
    '{kind}, split {number}': '{kind}，划分 {number}'
    rare: 罕见词
    common: 常见词
rare-verdict:
  from: va41a86cda1
  prose: |
    两次划分中，都是罕见词造成的损失更大，不过第二次的区间刚好碰到 0。常见词的重复看不出有害，也看不出有益。这个结果支持我们的猜想，但还不算证明，因为罕见词并不都是专有名词。换一个 $\alpha$，差距可能缩小；换了别的任务，比如区分主题，词袋完全可能胜出。我们仍然默认使用词集。
3301e5d3:
  from: ve476bf9c48
  prose: |
    ## 停用词

    英文里最常见的词，如 the（这）、of（的）、is（是），似乎与哪个类别都无关。把要忽略的词列成一张表，就是**停用词表**（stop list），表中的词叫作**停用词**（stop word）。一上来先去掉停用词，这种做法太普遍了，很少有人质疑。我们取一份公开的停用词表，看看三个句子过滤之后还剩下什么。
79a56bf1:
  strings:
    '{len(stop):,} stop words': 共 {len(stop):,} 个停用词
    sentence: 句子
    what is left: 剩下的词
  keep:
  - en
  - The film is not funny.
  - The film is funny.
  - This is the best, really good.
  code:
    zip(samples, kept: zip(glossed(samples), glossed(kept)
  glosses:
  - stop words
3897e27b:
  from: v3246144ad1
  prose: |
    前两句变得一模一样，因为 not（不）在表里。第三句则整个消失了。从 best（最好）这样的词看不出文本的主题，却往往能看出作者的态度。

    即使不考虑词序，not 本身也是证据，因为这个词在负面评论里更常见。下面是从影评短句中算出的几个词的推力，大于 0 表示偏向正面类。这五个词全都是停用词。
eff12d05:
  strings:
    word: 词
    push: 推力
  keep:
  - the
  - not
  - 'no'
  - too
  - best
  code:
    '[[word,': '[[glossed(word),'
  glosses:
  - stop words
2fd6cddd:
  from: v262aa87d0d
  prose: |
    the 的推力接近 0，可见模型本来就几乎不理会这个词。其余几个词却带着实实在在的证据。现在来做实验：去掉一个词，就相当于删去对应的那一列。
53f1e6cd:
  from: vb68c30a0f8
  prose: |
    在影评短句和长影评上，只去掉 not 或去掉所有停用词带来的准确率增益。四个增益与 0 的差距最多约半个百分点，每个区间都碰到 0。
  strings:
    '"not"': 只去掉 not（不）
    whole list: 去掉所有停用词
    gain from removal (points): 去掉后的增益（百分点）
55c912a8:
  from: v0a477e4f78
  prose: |
    只去掉 not 几乎没有影响，它在短句上的推力也只有 $-0.22$。但这算不上好消息，因为模型本来就没有读懂这个词。无论后面跟的是 funny（好笑）还是 boring（无聊），not 的推力都是那么一点，无法把后一个词的意思反过来。[第 10 章](10-better.ipynb#词对)会在一定程度上弥补这个缺陷，前提是没有把 not 去掉。
list-doubt:
  from: v5769c68921
  prose: |
    去掉所有停用词，长影评上的准确率提高 0.2 个百分点，短句上下降 0.5 个百分点，两个区间都包含 0。但这并不说明停用词表无害：从短句的区间看，下降两个百分点也是有可能的。短句训练起来很快，我们再试四种划分。
list-splits:
  from: v2573307cfd
  prose: |
    在影评短句的五次划分上，去掉所有停用词带来的准确率增益。第一次损失 0.5 个百分点，其余四次损失 1.9 到 3.1 个百分点。
  strings:
    short, split {number}: 短句，划分 {number}
list-verdict:
  from: vf816784eb9
  prose: |
    原来第一次划分对停用词表最为有利。五次划分中，准确率都下降了，平均约两个百分点。这些划分用的是同一批句子，不能算五次独立的试验，但足以说明只看一次划分会有多大的偏差。
c0456124:
  from: v5c1b208fcc
  prose: |
    ## 小结

    词袋保留词频，词集（二值向量）只记录是否出现，伯努利模型则把未出现的词也当作证据。在我们的短文本上，三者相差无几；在长影评上，取 $\alpha = 1$ 时，保留次数使准确率下降一两个百分点。停用词表去掉的也许恰恰是你需要的词，我们用的这一份就降低了短文本上的准确率。使用之前，先看看表里有哪些词，再用实验检验效果。

    在同一批文本上比较两个模型，应当做配对比较，数一数不一致对，即只有一方答对的文本。McNemar 检验回答的是：假如输赢全凭抛硬币，比分这么悬殊的概率有多大。如果文本是成组的（比如同一部影片的评论），就用自助法按组抽样，求置信区间；如果差距很小，就换一次随机划分再试。
3c4a33e2:
  from: v2294243a4d
  prose: |
    ## 练习
95d8b9b4:
  from: vc463d5c5fb
  prose: |
    ### 练习 7.1：介于词集与词袋之间

    编写 `my_capped(document, words, cap)`，其中 `document` 是词元列表。函数返回一个列表，按 `words` 的顺序给出各词的出现次数，超过上限 `cap` 的按 `cap` 计。`cap` 取什么值时得到词集，取什么值时得到词袋？
link-1:
  from: v05a9acbee5
  prose: |
    [解答](solutions/07-bag-of-words.ipynb#练习-7.1)
794ceafd:
  from: v980157ffc7
  prose: |
    ### 练习 7.2：什么也没说

    把论坛的词表缩减到三个词。“谢谢”和“帮忙”各出现在 4 条正常帖中的 2 条里，3 条辱骂帖里都没有；“愚蠢”不见于正常帖，出现在 2 条辱骂帖里。现在来了一条新帖子，这三个词一个也没有。多项式模型和伯努利模型给出的辱骂概率各是多少？计算 $p_w$ 时，该类别中含有这个词的帖子数加 1，帖子总数加 2。请依次写出两个 0 到 1 之间的数，保留两位小数。
link-2:
  from: v16df1bfae3
  prose: |
    [解答](solutions/07-bag-of-words.ipynb#练习-7.2)
exercise-3:
  from: v711b637587
  prose: |
    ### 练习 7.3：同样的差距

    用 1000 条相互独立的文本评估两对模型，每一对中，都是一个准确率为 81%，另一个为 80%。第一对的分歧是 10 比 0，第二对是 105 比 95。在哪一对中，有充分的证据说明领先的模型确实更好？想想抛硬币，不必算出准确的 p 值。

    - **a**：两对都有
    - **b**：两对都没有
    - **c**：只有第一对
    - **d**：只有第二对
link-3:
  from: v9fe161bdc8
  prose: |
    [解答](solutions/07-bag-of-words.ipynb#练习-7.3)
51aa6bdc:
  from: v5cc3826bea
  prose: |
    ### 练习 7.4：自制停用词表

    另一种流行的做法是统计每个词出现在多少篇训练文档中，然后去掉排在最前面的 30 个词。在 `short` 上找出这些词，先读一读，再把 `mark(short)` 和 `without` 的结果交给 `disagreements`。验证集中，有多少句原来答对、去掉这些词后答错？又有多少句原来答错、去掉后答对？请依次写出这两个数。
link-4:
  from: v7fac3bca10
  prose: |
    [解答](solutions/07-bag-of-words.ipynb#练习-7.4)
reading:
  from: v085ea072e1
  prose: |
    ## 延伸阅读

    - scikit-learn 用户指南的“Naive Bayes”（朴素贝叶斯）一章对照介绍了多项式模型和伯努利模型，各只有几行。想深入比较两者，可以读其中引用的 McCallum 和 Nigam 的论文“A comparison of event models for naive Bayes text classification”（1998）。
    - Sebastian Raschka 在 mlxtend 文档中写的 [McNemar 检验](https://rasbt.github.io/mlxtend/user_guide/evaluate/mcnemar/)同样从四格表讲起。从中可以了解别处常见的卡方形式，以及何时应当使用精确检验。
    - scikit-learn 用户指南的 [Using stop words](https://scikit-learn.org/stable/modules/feature_extraction.html#using-stop-words)（使用停用词）一节提醒读者慎用它自带的停用词表，还指出了另一个陷阱：停用词表的切分方式可能与你的文本不一致。这一节引用了 Nothman、Qin 和 Yurchak（2018）的研究。
776e5e44:
  from: vf588ada470
  prose: |
    ## 下一章

    到目前为止，我们的第一步总是按空格和标点切分文本。如果一种语言根本不用空格呢？[第 8 章](08-chinese.ipynb)就来处理中文。
solutions/s-title:
  from: v9493435043
  prose: |
    # 第 7 章练习解答

    请先自己做一做[第 7 章](../07-bag-of-words.ipynb)的练习，再看解答。开头的单元格按正文的做法准备好影评短句。
solutions/s-setup:
  strings:
    en: zh
solutions/s-1:
  from: v140c6dfc0e
  prose: |
    ## 练习 7.1
solutions/s-1-prose:
  from: vf7b857186b
  prose: |
    上限为 1 时得到词集，上限不小于所有计数时得到词袋。稀疏矩阵可以用自带的 `minimum` 方法设置上限，所以在正文中运行 `gain(long, mark(long, lambda X: X.minimum(2)))`，就能在长影评上试验上限为 2 的效果。
solutions/s-2:
  from: vc42ad9a627
  prose: |
    ## 练习 7.2
solutions/s-2-prose:
  from: vb443cfea95
  prose: |
    多项式模型没有任何证据可用，后验概率就是先验概率 $3/7$。伯努利模型则不同：三个词都没有出现，每一个都要贡献因子 $1 - p_w$。正常类的得分是 $\frac47 \cdot \frac36 \cdot \frac36 \cdot \frac56 = 0.119$，辱骂类的得分是 $\frac37 \cdot \frac45 \cdot \frac45 \cdot \frac25 = 0.110$，后者占两者之和的 0.48。没说“谢谢”（thanks）和“帮忙”（help）对这条帖子不利，没说“愚蠢”（stupid）对它有利，前者略占上风。如果用上论坛的全部二十个词，同样是一言不发，它就会被标记。
solutions/s-2-code:
  strings:
    words: 词数
    multinomial: 多项式模型
    Bernoulli: 伯努利模型
  keep:
  - thanks
  - help
  - stupid
solutions/s-3:
  from: vfd74c83f92
  prose: |
    ## 练习 7.3
solutions/s-3-prose:
  from: v46aae87e9c
  prose: |
    答案是 **c**，只有第一对。抛十枚硬币，全部同一面朝上的概率只有 2/1024；抛 200 枚，比分达到 105 比 95 或更悬殊的概率却有一半左右。两对的准确率一模一样，结论却不同，可见只看准确率是不够的。
solutions/s-3-code:
  strings:
    '10 to 0: p = {first_p:.3f}. 105 to 95: p = {second_p:.3f}.': 10 比 0：p = {first_p:.3f}；105 比 95：p = {second_p:.3f}
  keep:
  - a
  - b
  - c
  - d
solutions/s-4:
  from: v8644aa8248
  prose: |
    ## 练习 7.4
solutions/s-4-prose:
  from: v3b687da26b
  prose: |
    这张表比那份公开的停用词表短得多，不过同样收进了 not（不）和 but（但是）。分歧是 18 比 19，就算抛 37 枚硬币，正反面的枚数也不可能比这更接近了。
solutions/s-4-code:
  strings:
    'Disagreements: {wins_7_4[0]} to {wins_7_4[1]}': 分歧：{wins_7_4[0]} 比 {wins_7_4[1]}
  code:
    '*commonest': '*glossed(commonest)'
  glosses:
  - stop words
