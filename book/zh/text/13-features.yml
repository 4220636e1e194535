title:
  from: v0ff3f9ca4c
  prose: |
    # 13. 选哪些特征？

    这里有四条短评：“位置好，服务差”“这家酒店:-(”“服务院太凶”和“房间不是很干净”。每一条是什么意思，你一眼就能看出来。可是只用词和[第 10 章](10-better.ipynb)的词对，每一条都有线索会被漏掉：分类器在第一条里找出了词对“好 服务”，把第二条的哭脸丢掉了，不认识写了错字的“服务院”，又把“很 干净”当成了夸奖。

    只看词会漏掉哪些线索？其中哪些值得补上？本章先为这四条短评各做一项改进，再测一测效果。这几项合在一起，就是 `TextClassifier` 所用的**丰富特征**（rich features）。
setup:
  strings:
    en: zh
clauses-intro:
  from: v2538c64f31
  prose: |
    ## 分句与符号

    前两个毛病出于同一个原因：`tokenize` 把标点丢掉了。有的标点表示一个**分句**（clause）到此结束，分句内的词才是连在一起说的。有的标点本身就是线索，比如表情符号、★★★ 和货币符号，我们把它们统称为**符号**（sign）。

    所以我们在这两种地方都把文本切开，留下符号，并在每一段后面放一个空字符串。词对不能跨过空字符串。
clauses:
  strings:
    Good cast, bad plot :-(: 位置好，服务差:-(
clauses-read:
  from: v06197498a7
  prose: |
    哭脸现在成了特征，“好 服务”也不见了。（`SIGN` 外面有括号，`re.split` 就会保留它匹配到的内容；`filter(None, ...)` 则去掉空的部分。）
ex1:
  from: v49e852ba3c
  prose: |
    ### 练习 13.1：分句内的词对

    用纸笔数一数，现在能从“位置/好 :-) 但是/房间/有点/小，隔音/也/差”中找出几个词对。斜线表示词的边界，不属于原文。
ex1-link:
  from: v5eca4d87c0
  prose: |
    [解答](solutions/13-features.ipynb#练习-13.1)
pieces-intro:
  from: v596391fa02
  prose: |
    ## 词的片段

    在模型看来，“服务院”是个未登录词，与“服务员”毫不相干，就像与“面包”毫不相干一样。解决办法是把词的**片段**（piece）也当作特征，术语叫**字符 n 元语法**（character n-gram）。中文词的片段就是第 10 章用过的单字和相邻的两个字，例如“干净”给出“干”“净”和“干净”。

    英文词的字符多，所以先在两端加上 `<` 和 `>`，再取所有连续的四个字符：“dull”（乏味）给出 `<dul`、`dull` 和 `ull>`。前缀 `PIECE_` 是为了不把片段当成单词。表情符号只有一个片段，即去掉“鼻子”的同一张脸，这样 `:-(` 就能借用从 `:(` 学到的东西。
pieces:
  strings:
    Chinese: 中文
    word: 词
    pieces: 片段
    boring: 服务员
    borring: 服务院
  keep:
  - \u4e00
  - \u9fff
  - PIECE_
pieces-read:
  from: vb8fea01e16
  prose: |
    两种写法有三个片段相同，所以模型从一种写法学到的东西，有不少能用到另一种上。
ex2:
  from: va576e471d1
  prose: |
    ### 练习 13.2：写错了一个字

    用纸笔把“服务员”和“服物员”切成片段。它们有几个片段相同？
ex2-link:
  from: v3f7b04cdb9
  prose: |
    [解答](solutions/13-features.ipynb#练习-13.2)
marking-intro:
  from: v143e03e492
  prose: |
    ## 否定

    词对能学会“不 干净”，遇到“不是很干净”却无能为力，因为中间隔了一个词。有一个办法，一般认为出自 Das 和 Chen（2001）：找出**否定词**（negator），如“不”“没有”和英文的“not”（不），给它后面的词加上**标记**（mark）`NOT_`。这条短评就成了“房间 不是 NOT_很 NOT_干净”，`NOT_干净` 当作另一个词来计数。标记所及的范围，叫作否定词的**辖域**（scope）。
ex3:
  from: vbb5e7700dc
  prose: |
    ### 练习 13.3：自己定辖域

    编写 `my_mark(words, scope)`：接收一个词的列表，其中 `""` 表示分句结束；返回它的副本（保留 `""`），给“not”（不）后面的 `scope` 个词加上前缀 `NOT_`，遇到分句结束就提前停止。否定词只有“not”一个，它本身从不加标记，而且每出现一次都重新计数。
ex3-link:
  from: vc0acd8b5ed
  prose: |
    [解答](solutions/13-features.ipynb#练习-13.3)
marking-ours:
  from: v2eaab00af8
  prose: |
    ### 三个词的辖域

    下面是我们的版本，辖域为三个词。它认识的否定词更多，中英文都有。它还有一张词表，遇到表里的词，辖域就提前结束，因为“但是”“而且”之后说的是另一件事了。两张表里的英文词与中文词作用相同，不必逐个认识。
marking:
  keep:
  - not no never cannot neither nor without hardly barely nothing
  - but and because only just doubt wait help stop 但是 而且
  - n't
  - NOT_
marking-examples:
  strings:
    It isn't very funny: 房间不是很干净
    Not funny, far too long: 房间不干净，离地铁也远
    Not only funny but wise: 房间不大但是干净
    I don't think that it is funny: 我不觉得这里的房间很干净
    It is far from dull: 房间谈不上干净
    text: 文本
    marked: 标记结果
marking-read:
  from: vd4b7c851bd
  prose: |
    前三句的标记正合我们的心意。第四句的“干净”落在辖域之外；第五句否定了“干净”，却没有用到表里的任何否定词。几张词表代替不了语法。

    ## 四项合在一起

    一条文本的丰富特征包括：它的词和符号（该加标记的加上标记）、分句内的词对，以及各词的片段。否定词和带标记的词不切片段，否则 `NOT_干净` 和“干净”又会有许多相同的片段。
agrees-intro:
  from: v1b0be5cde7
  prose: |
    `packaged` 用 `nbtext.features` 完成同样的步骤。我们载入第 10 章的训练文本，即英文影评短句和 6,000 条中文评论，再在每个影评句子上比较我们的特征与软件包的特征。
agrees:
  strings:
    English: 英文
    nbtext agrees on {sum(same):,} of {len(same):,} sentences.: '{len(same):,} 个句子中，有 {sum(same):,} 个与 nbtext 一致。'
agrees-read:
  from: v5ce5dbcf30
  prose: |
    下面改用软件包的版本，因为它对中文更周到：认识更多的否定词，能找出 jieba 留在“不好”这类词内部的“不”，还会把相邻两词紧挨着的两个字连成一个特征。`TextClassifier` 切分句的办法与我们大致相同，只是认识的符号和标点更多。

    ## 被否定的词该算多少？

    带标记的词，只有训练时见过才有用。下面是三个词在两类中文评论中出现的次数，带标记的和不带标记的分开来数。
denied-figure:
  from: v260be70699
  prose: |
    负面和正面文本数的条形图。“干净”为 29 和 106，带标记时为 22 和 2；“差”为 194 和 43，带标记时为 5 和 6；“脏”为 21 和 4，带标记时一次也没有。
  strings:
    English: 中文
    funny: 干净
    bad: 差
    dull: 脏
    negative: 负面
    positive: 正面
    texts: 文本数
  own numbers: true
turn-intro:
  from: vf558f6fc16
  prose: |
    一经否定，“干净”的倾向反了过来，“差”也不再指向差评。但是可供学习的例子实在太少：“脏”我们很熟悉，`NOT_脏` 却一次也没见过。

    那就让带标记的词向原词借用证据。在“不脏”里，“不”和 `NOT_脏` 等丰富特征是文本直接给出的，叫作**直陈特征**（stated features）；被标记换掉的原词“脏”及其片段，则叫作**被否定特征**（denied features）。

    训练时只数直陈特征，得出每个特征 $w$ 的推力，即**权重**（weight）$\beta_w$。分类时，被否定特征的推力要先乘上一个数 $\nu$（读作“纽”），叫作**否定系数**（negation strength）：

    $$g = \beta_0 + \sum_{w \text{ 直陈}} \beta_w + \nu \sum_{w \text{ 被否定}} \beta_w.$$

    这里 $g$ 是两个对数得分之差，即**对数几率**（log odds），大于 0 就判为好评；起点 $\beta_0$ 是先验的推力，也叫**截距**（intercept）。同一条文本里既直陈又被否定的特征，只算直陈。

    以“不脏”为例，暂不考虑词对和片段。设起点为 0，“不”的推力是 $-1$，“脏”的推力是 $-3$，而 `NOT_脏` 从未见过，于是 $g = -1 - 3\nu$。系数为 1 就是不理会否定，得 $-4$；系数为 0 就是全靠标记，得 $-1$；系数为 $-1$ 则把“脏”的推力**反转**（reversal）过来，得 $+2$，终于成了好评。

    写成代码需要三个矩阵：`X` 对应训练文本 `old`，`S` 和 `N` 分别是待评文本 `new` 的直陈特征和被否定特征。参数 `stated` 是生成直陈特征的函数。
stated-denied:
  strings:
    stated and denied counts as stated: 既直陈又被否定的，只算直陈
learn-intro:
  from: vf0bf04908e
  prose: |
    `learn` 就是第 10 章的朴素贝叶斯，不论特征数 `k` 是多少，每条文本的分量都相同。它返回起点和各个推力，没见过的特征推力为 0。我们编二十个否定句来试它：“不好”应当判为负面，“不差”应当判为正面。
turn:
  strings:
    good great funny enjoyable clever beautiful moving charming fresh smart: 好 干净 舒服 宽敞 漂亮 安静 整洁 温馨 实惠 方便
    bad boring terrible awful dull stupid weak annoying predictable silly: 差 脏 吵 贵 小 旧 臭 冷 潮湿 糟糕
    The film is not {w}.: 房间不{w}。
    'strength {nu:2}: {correct.sum()} of 20 right': 否定系数为 {nu:2}：20 句中判对 {correct.sum()} 句
  own numbers: true
turn-read:
  from: v339e23841e
  prose: |
    不理会否定，大部分句子都判错了；只靠标记能判对 17 句；再加上反转就全对了。不过这些句子是我们自己编的，而且编得很容易。
worth-intro:
  from: v8045671cdc
  prose: |
    ## 哪些值得加？

    这得由真实的评论说了算。`judge` 把文本分成五折做**交叉验证**（cross-validation），每条文本都由没见过它的模型来判断。它试三个 $\alpha$，取最好的一个，返回每条文本是否判对。
ladder-intro:
  from: vee7aad6e32
  prose: |
    我们把各项改进逐一加上，每一项都叠加在前面各项之上，最后把 $\nu$ 设为 $-1$。要胜过的对手用的是第 10 章的词加词对。图中是各方案在同一批文本上比它提高了多少，横线是用自助法求得的 95% 区间。
ladder:
  strings:
    each has its stated features, and its negation strength: 每种方案有自己的直陈特征和否定系数
    words: 只用词
    + pairs: + 词对
    + clauses, signs: + 分句、符号
    + pieces: + 片段
    + marks: + 标记
    + reversal: + 反转
ladder-figure:
  from: vf058d8b155
  prose: |
    各方案相对于词加词对提高的百分点及其区间。只用词时，英文低 0.8，中文低 1.6。加上分句、符号和片段后仍在 0 附近。加上标记后分别高 0.5 和 0.8，再加反转为 0.3 和 0.9；其中只有中文的区间不含 0。
  strings:
    points of accuracy gained: 准确率提高的百分点
    words and pairs: 词加词对
ladder-read:
  from: vf22af43220
  prose: |
    只用词时，英文比这个对手低 0.8 个百分点，中文低 1.6 个。分句、符号和片段带来的提高小得测不出来。加上标记后，我们领先了不到一个百分点，而且只有中文的区间不含 0。

    难道都白做了？一项改进只能帮到有那种毛病的文本，在全部文本上取平均，效果就可能被掩盖。这些评论几乎都不带符号，所以看不出符号有多大用处。至于片段和否定，我们可以到它们起作用的地方去看。

    ### 错字多的时候

    影评人很少拼错词，所以我们自己来搞破坏。训练仍用原样的英文句子，判断的却是它们的副本：凡是有四个或更多字母的词，都以一定的概率丢掉一个字母。
typos-figure:
  from: v078f8adfdf
  prose: |
    准确率随较长的词中拼错的比例变化的两条曲线，一条有片段，一条没有。两者起点相同，随后都下降，没有片段的那条降幅是另一条的两倍多。
  strings:
    with pieces: 有片段
    without: 无片段
    longer words misspelt (%): 较长的词中拼错的比例（%）
    accuracy (%): 准确率（%）
typos-read:
  from: vfb8cb1eba3
  prose: |
    片段好比一份保险。较长的词中拼错的不超过四分之一时，它没有多大作用；全都拼错时，它能挽回九个百分点。如果连词都切不出来，比如不加空格的泰文，它的作用就更大了。[补充实验](notes-13-features.ipynb#没有空格，片段还管用吗？)去掉了英文的空格，中文也不用 jieba，结果片段几乎补回了全部损失。

    真实的文本也可能离不开片段。韩文的词后面连着各种词尾，同一个词因此有许多写法。在[基准测试](../benchmarks.md#accuracy)（英文页面）中，同一个分类器判断韩文句子，只用词时准确率为 56.4%，用丰富特征则为 75.5%。`TextClassifier` 无法预知会遇到什么文本，所以有些特征虽然对我们的评论用处不大，它仍然保留着。

    ### 含有否定的时候

    还是这六种方案，这次只看至少有一个词带标记的文本。
real-denials:
  strings:
    design: 方案
    '{c}, {sum(denies[c]):,} texts': '{c}（{sum(denies[c]):,} 条）'
real-marks:
  from: v44d5aaaec7
  prose: |
    在这些文本上，“+ 标记”比“+ 片段”高约两个百分点。不过其中一部分只是补回了分句和片段的损失，所以比词对只高一个百分点。反转还能再添点什么吗？我们数一数，与只加标记相比，它改变了哪些答案。
real-disagreements:
  strings:
    '{c}: {won} mended, {lost} spoilt, p = {metrics.mcnemar(won, lost):.2f}': '{c}：改对 {won} 条，改错 {lost} 条，p = {metrics.mcnemar(won, lost):.2f}'
real-read:
  from: v2b64df3009
  prose: |
    反转在编造的句子上轻松取胜，到了真实的评论上，改错的却和改对的差不多一样多。在英文上它还倒退了一个百分点，不过从 McNemar 检验的 p 值看，这可能只是运气。它也代替不了标记：在含有否定的影评句子上，[只做反转而不加标记](notes-13-features.ipynb#只做反转，不加标记，行不行？)，比只加标记低将近四个百分点，比只用词还低两个百分点。

    可见没有哪个系数适合所有的文本，也没有哪个系数适合所有的标签。如果类别是主题，“没有扣款”说的仍然是账单的事，$\nu$ 就该接近 1。所以 `TextClassifier()` 既保留标记，也保留被否定特征，并从你的文本中学习 $\nu$，[第 14 章](14-logistic.ipynb)就来做这件事。

    ## 线索少一些行不行？

    许多课程走的是相反的路：删掉一些词，或者调低它们的分量。这两种方法在补充实验里都有讲解。

    **特征选择**（feature selection）按[互信息或卡方](notes-13-features.ipynb#一个词能提供多少信息？)给词排序，只保留最能说明类别的那些。在影评句子上，它换来的模型更小，却并不更好：只留四分之一的词，准确率约降低半个百分点。

    **TF-IDF** 把词在一条文本中的次数，乘以它在全部文本中罕见程度的对数，通常还要把每条文本的向量缩放到长度为 1。[在我们的实验中](notes-13-features.ipynb#罕见的词该不该多算一些？)，对朴素贝叶斯有帮助的只是缩放，其作用与第 10 章的等权重相仿。这两种方法 `TextClassifier` 都没有采用。
recap:
  from: v3eb27ce0d7
  prose: |
    ## 小结

    丰富特征包括词和符号、分句内的词对、字符 n 元语法，以及否定标记。带标记的词还借用它不带标记时各特征的权重，乘上否定系数 $\nu$ 之后计入对数几率。在我们的评论上，这一切加起来只比词加词对高不到一个百分点。字符 n 元语法在词的写法多变时有用，标记在含有否定时略有帮助，分句和符号则没有测出好处。反转在编造的否定句上占优，在真实的否定句上则不然。

    **一种特征有多大用处，因文本而异。要在你自己留出的文本上，与目前最好的模型比一比：先看全部文本，再看它起作用的那些。自己编的句子只能说明代码没写错**。
exercises:
  from: v2294243a4d
  prose: |
    ## 练习
ex4:
  from: v6f6fb6c644
  prose: |
    ### 练习 13.4：只见过一次的词

    有一种省事的特征选择不需要标签：凡是只在一个训练句子中出现过的词，一律删去。这大约占影评词表的一半。在十次划分上取平均，你预计只用词的模型准确率会怎样变化？

    - **a**：上升超过两个百分点
    - **b**：变化不超过两个百分点
    - **c**：下降超过两个百分点
ex4-link:
  from: vbd5d0ccfef
  prose: |
    [解答](solutions/13-features.ipynb#练习-13.4)
ex5:
  from: v1c1098ec5b
  prose: |
    ### 练习 13.5：反转一半

    设 $\nu = -0.5$，起点为 0.2，求“不干净，而且吵”的 $g$。不考虑词对和片段。“不”的推力是 $-0.5$，“干净”是 $+0.8$，`NOT_干净` 是 $-1$，“而且”是 $-0.3$，“吵”是 $-2$。
ex5-link:
  from: v3b5877aaad
  prose: |
    [解答](solutions/13-features.ipynb#练习-13.5)
reading:
  from: v74b0932ca6
  prose: |
    ## 延伸阅读

    - Bojanowski、Grave、Joulin 和 Mikolov 的 [Enriching Word Vectors with Subword Information](https://transacl.org/index.php/tacl/article/view/999)（用子词信息丰富词向量，2017）借助片段来表示训练时从未见过的词，并在九种语言上做了检验。
    - Councill、McDonald 和 Velikovich 的“What's Great and What's Not”（什么好，什么不好，2010）根据句子的语法结构来学习否定的辖域，而我们只是往后数三个词。
next:
  from: v486a9ee809
  prose: |
    ## 下一章

    不管用什么特征，每个推力都是我们单独数出来的，仿佛别的特征并不存在。可是一个词和它的片段、词对，说的差不多是同一件事。如果把所有的推力连同 $\nu$ 放在一起确定，结果会怎样？[第 14 章](14-logistic.ipynb)沿用同一个求和式，把其中的权重学出来。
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
  from: v47f9fc2be9
  prose: |
    笑脸和逗号各结束一个分句，于是得到“位置/好”“但是/房间/有点/小”和“隔音/也/差”。每个分句的词对数比词数少一，笑脸不与任何词配对，所以共有 $1 + 3 + 2 = 6$ 个词对。
solutions/s13-1-code:
  strings:
    good cast: 位置 好
    but a bad plot: 但是 房间 有点 小
    and too long: 隔音 也 差
solutions/s13-2:
  from: v105a40db66
  prose: |
    ## 练习 13.2
solutions/s13-2-text:
  from: ve501a8e281
  prose: |
    每个词有五个片段。错字在中间，两个双字片段都受了牵连，相同的只剩“服”和“员”两个。如果错的是第一个字，写成“扶务员”，就能剩下三个。可见片段能挽回多少，要看错在哪里。
solutions/s13-2-code:
  strings:
    borign: 服物员
    misspelling: 错拼
    pieces shared: 相同的片段
    none: 无
    boirng: 扶务员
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
  from: vf8bf8b8c91
  prose: |
    每一次划分都只保留至少在两个训练句子中出现过的词所在的列，再在同一批留出的句子上比较两个模型。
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
solutions/s13-5:
  from: v097087d9d5
  prose: |
    ## 练习 13.5
solutions/s13-5-text:
  from: vbb6cb09298
  prose: |
    辖域到逗号为止，所以直陈特征是“不”、`NOT_干净`、“而且”和“吵”，推力之和为 $-3.8$。被否定特征只有“干净”一个，贡献 $-0.5 \times 0.8 = -0.4$。再加上起点 0.2，得分差就是 $-4$。注意“干净”起了两次作用：一次通过标记，一次作为被否定特征。
