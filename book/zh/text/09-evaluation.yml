da97afa1:
  from: v3723514a45
  prose: |
    # 9. 分类器到底好不好？

    有人向版主们推荐一个过滤器，号称“准确率 84%”。这个成绩算好吗？

    单凭一个数字，没法回答。本章教你接着追问：和什么比？错在哪一边？误差有多大？用哪些文本测的？我们先以这个过滤器为例，用纸笔回答前两问；再拿这四个问题去考察一个真实的分类器，看看它漂亮的成绩是否经得起推敲。
1461e440:
  from: vb432d73555
  prose: |
    ## 和什么比？

    这个过滤器我们见过，就是[第 1 章](01-bayes-rule.ipynb#选择概率最大的类别)那条“有三个感叹号就标记”的规则，一百条帖子判错了 16 条。可是这些帖子里有 80 条是正常的，所以就算一条也不标记，准确率也有 80%。一律回答最常见的类别，这样得到的准确率叫作**多数类基线**（majority baseline）。不和基线放在一起看，准确率就毫无意义。
b90654af:
  from: v91756a0136
  prose: |
    ## 错在哪一边？

    准确率还把误报和漏报混在了一起。**混淆矩阵**（confusion matrix）则把两者分开：每行对应一个真实类别，每列对应一种预测结果。

    | | 放行 | 标记 |
    |---|---|---|
    | **正常** | 76 | 4 |
    | **辱骂** | 12 | 8 |

    我们要找的是辱骂帖，找得好不好，可以用两个比例来衡量。**精确率**（precision，又称查准率）看的是“标记”这一列：标记的 12 条帖子中有 8 条确是辱骂帖，即 0.67。**召回率**（recall，又称查全率）看的是“辱骂”这一行：20 条辱骂帖中标记出了 8 条，即 0.40。两者正是 $P(\text{辱骂} \mid \text{标记})$ 和 $P(\text{标记} \mid \text{辱骂})$ 这两个条件概率。

    只让其中一个比例高，并不难。全部标记，召回率就是满分；只标记最恶劣的那一条，精确率多半也是满分。**F1 值**是两者的一种平均，只有两者都高，它才会高：

    $$F_1 = \frac{2 \cdot \text{精确率} \cdot \text{召回率}}{\text{精确率} + \text{召回率}}.$$

    我们这个过滤器的 F1 值是 0.50。一条也不标记的过滤器召回率为零，其 F1 值规定为 0。
presidents:
  from: vea88f2320c
  prose: |
    ## 五位总统，五折交叉验证

    给出美国国情咨文中的一段话，能否判断它出自五位总统中的哪一位？朴素贝叶斯不需要任何改动：算出五个得分，最高的胜出。先把每个段落表示成词集向量。
63c8fa55:
  strings:
    en: zh
    there is one speech a year: 每年一篇演讲
    y numbers each paragraph's speaker, and sizes counts each speaker's paragraphs: y 是各段落的演讲者编号，sizes 是每位演讲者的段落数
    Obama: 奥巴马
    Bush Sr: 老布什
    Bush Jr: 小布什
    Reagan: 里根
    Clinton: 克林顿
    y is 0 to 4: y 取 0 到 4
    '{len(y):,} paragraphs from {len(set(years))} speeches': '{len(set(years))} 篇演讲，共 {len(y):,} 个段落'
    'Majority baseline: {sizes.max() / len(y):.1%}': 多数类基线：{sizes.max() / len(y):.1%}
folds-why:
  from: v316b112711
  prose: |
    带标签的文本来之不易，**交叉验证**（cross-validation）能让每一条都派上用场。做法是像发牌一样把语料库分成五份，每份叫作一**折**（fold）。轮流留出一折，用其余四折训练，这样每条文本都恰好测试一次，而且测试时模型从未见过它。

    `metrics.folds` 负责分折。调用时传入每条文本的组名，同一组的文本总会分在同一折。下图以二十个段落为例，画出两种分法：一种是每段自成一组，一种是每篇演讲为一组。
folds-figure:
  from: v4eb572cd48
  prose: |
    上下两组方格，各有五轮、二十个段落，每列恰有一格是留出的。按段落分折时，留出的格子散布在各篇演讲中；按演讲分折时，每轮留出同一年的四个段落。
  strings:
    by paragraph: 按段落
    by speech: 按演讲
    four paragraphs from each year's speech: 每年的演讲各取四个段落
    round: 轮次
folds-code:
  from: v57668e13dd
  prose: |
    按段落分折，留出一个段落时，同一篇演讲的其他段落还在训练集里；按演讲分折则不会。这有影响吗？两种都试一试。词表也是从训练数据中学来的，所以每一轮只保留训练文本里出现过的词。
72f87267:
  strings:
    as long as y, and filled in fold by fold: 与 y 等长，逐折填入答案
    'By paragraph: {np.mean(by_paragraph == y):.1%}': 按段落分折：{np.mean(by_paragraph == y):.1%}
    'By speech:    {np.mean(by_speech == y):.1%}': 按演讲分折：{np.mean(by_speech == y):.1%}
ad40c634:
  from: v1990987b23
  prose: |
    方法相同，文本相同，准确率却一个是 68.1%，一个是 56.7%。我们的目的是从一篇**新的**演讲中认出演讲者，所以接下来采用后一种分法。相差的这 11 个百分点，稍后再来追查。

    ## 每个类别都要看

    准确率约为基线的两倍，听起来还不错。再看混淆矩阵，格子的深浅表示它在本行中所占的比例。
9e9d1be4:
  from: vf6f8adf59c
  prose: |
    五位总统的混淆矩阵，按行着色。对角线上克林顿和奥巴马的格子最深。老布什那一列是空的，他的段落大多判给了克林顿和奥巴马。
  strings:
    the model's answer: 模型的答案
    the true speaker: 真正的演讲者
61587c4c:
  from: vf140ce4bb2
  prose: |
    判对的段落都在对角线上。老布什那一列是空的：模型从来没有选过他。有一个类别全军覆没，从准确率上却看不出来。

    每个类别都有自己的精确率、召回率和 F1 值，汇总的办法有两种。**宏平均**（macro average）直接对各类别的指标取平均；**微平均**（micro average）先把各类别的计数相加，再做除法。

    代码中，`hits` 是某一类在对角线上的数，`chosen` 是该列的总数，`present` 是该行的总数。精确率是 `hits / chosen`，召回率是 `hits / present`；代入 F1 值的公式，化简即得 `2 * hits / (chosen + present)`。
averages:
  strings:
    0 for a class that is never chosen: 从未被选中的类别记为 0
    'nbtext agrees:': 与 nbtext 一致：
    precision: 精确率
    recall: 召回率
    F1: F1 值
    macro: 宏平均
    micro: 微平均
averages-read:
  from: v75ce155960
  prose: |
    微平均那一行的三个数都等于准确率。只要每条文本恰有一个标签、一个答案，结果就必然如此：每条文本的分量相同，大类别自然占了主导。宏平均则让每个**类别**的分量相同，老布什的零分把 F1 值拉低到了 0.458。如果小类别也很重要，就应当报告宏平均。

    老布什的段落最少，而[第 5 章](05-smoothing.ipynb#概率之和不等于-1)的平滑往每个袋子里放入同样多的虚构纸条，袋子越小，稀释得越厉害。如果症结在此，减小平滑量就该见效。
423f3728:
  strings:
    alpha: 平滑量 alpha
    accuracy: 准确率
    Bush Sr chosen: 判为老布什
    rightly: 其中判对
2acf8ed6:
  from: v3c71f781ed
  prose: |
    减小平滑量提高了准确率，最高达到 65.2%，对老布什却没有见效。模型确实会选他了，可是几乎都选错了：他的 160 个段落，最多只认出 7 个。可见那一列之所以是空的，原因在平滑；模型认不出他，却另有原因。他的演讲每轮只剩一两篇可供训练，即便他自有风格，这个模型也没能从中学到。
6784fa6c:
  from: va9ace0c5d9
  prose: |
    ## 误差有多大？

    [第 5 章](05-smoothing.ipynb#这个数字有多可靠)的误差范围 $2\sqrt{p(1-p)/n}$ 有一个前提：留出的 $n$ 条文本相互独立。这里的段落却不是这样：模型一旦认错某篇演讲，往往会一段接一段地错下去。

    Efron 提出的**自助法**（bootstrap）不需要公式。我们找不来另外 31 篇演讲，那就从手头的演讲中有放回地抽 31 篇：有的会抽到两次，有的一次也抽不到。每重抽一次，就算一次准确率。如此重复 2,000 次，把结果从小到大排列，取中间的 95% 作为区间。
bootstrap:
  strings:
    each group once, in order: 各组的组名，按顺序排列，不重复
    one per group: 每组一份
    drawing speeches: 按演讲重抽
    the same, by nbtext: 同上，用 nbtext 计算
    drawing paragraphs: 按段落重抽
    the formula: 用公式计算
    interval: 求区间的方法
    low: 下限
    high: 上限
fda53a36:
  from: v4263385972
  prose: |
    按段落重抽，得到的误差范围与公式一致，都是 2 个百分点。按演讲重抽，得到的却是 8 个多百分点，应当报告的是后者。即便如此，它也只是粗略的估计，因为重抽的只是用于测试的文本，模型并没有重新训练。

    ## 一个模型真比另一个好吗？

    两个模型在同一批文本上测试，碰到的难题和易题都一样，所以要像[第 7 章](07-bag-of-words.ipynb#数一数分歧)那样，只数两者有分歧的文本。**McNemar 检验**（麦克尼马尔检验）先假设两个模型一样好。这样一来，每遇到一条只有一方判对的文本，判对的是哪一方，就如同抛一枚均匀的硬币。

    假设十次分歧的比分是 9 比 1。十枚硬币共有 $2^{10} = 1024$ 种结果，其中没有正面的有 1 种，只有一个正面的有 10 种；反面这么少的情形也同样多。所以，比分至少这样悬殊的概率是 $22/1024 = 0.021$。这个概率叫作 **p 值**（p-value），按惯例，它小于 0.05 就算是两者有差别的证据。代码中的 `comb(n, k)` 是组合数，即 `n` 枚硬币恰有 `k` 个正面的结果有多少种。我们用它来比较 `alpha` 取 0.3 和 0.1 的两个模型。
mcnemar:
  strings:
    'Alpha 0.3 against 0.1: {wins[0]} to {wins[1]}': alpha 取 0.3 对 0.1 的比分：{wins[0]} 比 {wins[1]}
    p = {mcnemar(*wins):.3f}, and nbtext gives {metrics.mcnemar(*wins):.3f}: p = {mcnemar(*wins):.3f}，nbtext 算出的是 {metrics.mcnemar(*wins):.3f}
mcnemar-read:
  from: vb87f07d49e
  prose: |
    即使是抛均匀的硬币，十回里也有一回会出现这样悬殊的比分，所以还不能说 0.3 胜过 0.1。当然，这也不等于证明了两者一样好。

    这个检验同样假设各次抛掷相互独立。文本成组出现时，应改用自助法来估计差值：只有第一个模型判对的文本记 1，只有第二个判对的记 −1，其余记 0，然后整组重抽。
differences:
  from: vd8253f92e2
  prose: |
    alpha 取 0.3 相对于另外三个取值的提升及其区间。比 1 高约 8 个百分点，比 0.03 高约 3 个百分点，两个区间都在零的右侧；比 0.1 高不到 1 个百分点，区间跨过了零。
  strings:
    over alpha {a}: 与取 {a} 相比
    points gained by alpha 0.3: alpha 取 0.3 时高出的百分点
    no difference: 没有差别
b49ebc4d:
  from: v04364f780e
  prose: |
    单看一个准确率，误差范围有 8 个多百分点；可是两相比较，提升只有 3 个百分点，区间也明显高于零。这就是在同一批文本上比较的好处。不过，0.3 正是因为在这几折上胜出才被选中的，换一种分法，提升多半会小一些。

    ## 用哪些文本测的？

    现在回到 $\alpha = 1$，追查那 11 个百分点。同一篇演讲的各段，谈的都是那一年的战争、法案和来宾，所以按段落分折时，模型认出的可能只是**那篇演讲**。这就是**数据泄漏**（leakage）：模型得到了有关留出文本的信息，而这些信息在实际使用时是得不到的。这种问题，从误差范围里看不出来。

    不过，原因可能不止这一个。我们来数一数：按演讲分折时，每一轮各位演讲者有多少段落可供训练？
starved:
  strings:
    in all: 段落总数
starved-read:
  from: v8378cb7b36
  prose: |
    整篇整篇地分，难免分得不匀。克林顿共有 621 个段落，第 4 轮只剩 382 个可供训练。恰恰在考他最多的那一轮，他的训练文本最少，对手们的却很充足。老布什的 160 个段落，第 2 轮更是只剩 54 个。

    要分清这两个原因，就得每次只改变一个因素。每一折里克林顿的段落数保持不变，但改为从他的全部演讲中随机抽取，其他人也一样。这样打乱之后，泄漏又回来了，训练文本不足的情况却原封未动；我们打乱十次，取平均。与按段落分折相比，打乱后准确率低了多少，就是训练文本不足造成的损失；余下的差距才来自泄漏。
1fece242:
  from: v1ba674eda3
  prose: |
    按段落分折与按演讲分折相差的 11 个百分点及其两个组成部分：训练文本不足占 6.5 个百分点，泄漏占 4.9 个百分点。三个区间都在零的右侧。
  strings:
    the whole gap: 总差距
    starving: 训练文本不足
    the leak: 泄漏
    points of accuracy: 准确率之差（百分点）
dealings-read:
  from: v3b53ceebea
  prose: |
    两个原因都成立，在这次分折中大致各占一半。果真如此的话，仍然整篇留出，只是分得**均匀**一些，就应该能挽回大约一半的差距。把相邻的年份依次分到各折，每位总统的演讲就分散开了。下表比较全部四种分法，$\alpha$ 分别取 1 和效果较好的 0.3。
evenly:
  strings:
    dealt: 分法
    leak: 有泄漏
    starved: 训练文本不足
    alpha 1: alpha 取 1
    alpha 0.3: alpha 取 0.3
    'yes': 是
    'no': 否
    shuffled: 打乱后
    by speech, evenly: 按演讲，均匀分
evenly-read:
  from: v55f4e2c72a
  prose: |
    果然如此。68.1% 因泄漏而虚高，56.7% 又被我们自己的分法压低了。换用较好的 $\alpha$，差距缩小到 7 个百分点，但两个原因依然存在。

    让每一折都保持各类别的比例，叫作**分层**（stratified）分折；组数很少时，随机分折可能与此相去甚远。下面再随机分十次。
redealt:
  strings:
    0 to 30, for each paragraph: 各段的演讲编号，0 到 30
    'By speech, dealt at random: {min(redealt):.1%} to {max(redealt):.1%}': 按演讲随机分折：最低 {min(redealt):.1%}，最高 {max(redealt):.1%}
redealt-read:
  from: v3cab9f27f4
  prose: |
    仅仅因为分折时运气不同，成绩就能相差 18 个百分点，而且十次都不如均匀的分法。前面的自助法没有重新分折，所以反映不出这种波动。
films:
  from: v9b929e875a
  prose: |
    ## 长影评里的泄漏

    [第 6 章](06-underflow.ipynb#消失的乘积)留出的是整部电影的影评，现在可以用数字说明为什么要这样做了。同一部电影的影评往往褒贬一致，于是演员的名字也成了证据。数据文件并没有注明片名，`long_reviews_by_film` 是根据影评的排列顺序和共有的罕见词猜出来的。

    我们试三种分法：按影评、按电影，以及按电影和标签。最后一种把一部电影的好评算作一组，差评算作另一组；把按标签排序的文件切成几大块，就可能出现这种情况。
films-figure:
  from: va71e1ae673
  prose: |
    三种分法在长影评上的准确率，区间互不重叠：按影评约为 85%，按电影约为 83%，按电影和标签约为 81%。
  strings:
    by review: 按影评
    by film: 按电影
    by film and label: 按电影和标签
    a number for each pair: 每种组合一个编号
    accuracy (%): 准确率（%）
films-read:
  from: vb3868c43b1
  prose: |
    按影评分折，成绩虚高约两个百分点。第三种分法则是反方向的泄漏：模型可能从一部电影的差评里学到了人名，测试时遇到的却是这部电影的好评，成绩因此低了两个百分点。可见，最低的成绩未必最真实。模型在新电影上的准确率，最合理的估计是 83% 左右；至于这个数有多可靠，还要看电影猜得有多准。

    在论坛上，应当归为一组的是同一主题下的帖子、同一作者的帖子，以及同一帖子的各个副本。**划分数据要模拟实际使用的情形：将来的文本与过去的文本有什么不同，留出的文本与训练文本就该有什么不同**。
12ce2330:
  from: ve4ee85bfae
  prose: |
    ## 犯了错，谁来承担？

    数字只能说明模型错了多少，至于谁会因此吃亏，要读一读判错的文本才知道。假设论坛上总有人找纯素食者的麻烦，以至于 vegan（纯素食者、纯素的）这个词只在辱骂帖里出现过。我们在原有的七条帖子之外再加两条：“Stupid vegan.”（愚蠢的纯素食者。）和“Another vegan idiot.”（又一个吃纯素的白痴。）`TextClassifier` 可以直接接收原始文本，按这里的配置，它就是我们一直在用的模型（其他配置见[第 10 章](10-better.ipynb#TextClassifier-还多做了什么)）。待分类的三条帖子，意思依次是“这个配方适合你吗？”“这个纯素配方适合你吗？”和“他骂我是白痴。”
218256b8:
  strings:
    post: 帖子
    P(abusive): P(辱骂)
  keep:
  - Stupid vegan.
  - Another vegan idiot.
  - words
  - Is this recipe for you?
  - Is this vegan recipe for you?
  - He called me an idiot.
3c584d3f:
  from: v4423466d8a
  prose: |
    只多了一个词，一条毫无恶意的帖子就被标记了。模型把辱骂的**对象**当成了辱骂的证据。就连网友投诉自己挨了骂，帖子也照样被标记。把 vegan 换成某种宗教、某个国籍或某种方言，误报就恰恰落在过滤器本该保护的人身上。和老布什一样，他们也许人数太少，从准确率上看不出来。

    因此，对可能受到伤害的群体，要分别统计误报。帖子被标记后，应当交给版主处理，也要给发帖人留出申诉的渠道。
e531b495:
  from: v678b976246
  prose: |
    ## 小结

    每个准确率都要与多数类基线对照。各类别的精确率和召回率都要看，小类别重要时用宏平均。报告成绩要附上区间，比较两个模型要看它们的分歧。文本成组出现时，分折要整组地分，自助法也要整组地抽。最后，问一问错误落在了谁的头上。
bd4054c1:
  from: v2294243a4d
  prose: |
    ## 练习
7cddd21e:
  from: v44066e9cf4
  prose: |
    ### 练习 9.1：宏平均召回率

    编写 `my_macro_recall(matrix)`。参数是 NumPy 数组形式的混淆矩阵，每行对应一个真实类别，且没有全零的行；返回值是 0 到 1 之间的比例。一条也不标记的过滤器能得多少分？
link-1:
  from: v9c50fe07cf
  prose: |
    [解答](solutions/09-evaluation.ipynb#练习-9.1)
5ce1bce8:
  from: va68bdcaca7
  prose: |
    ### 练习 9.2：自助法的一次重抽

    用三篇演讲测试一个模型：第一篇 10 段，判对 9 段；第二篇 20 段，判对 10 段；第三篇 30 段，判对 6 段。自助法的某一次重抽依次抽到了第一篇、第三篇和第一篇。按这次抽到的段落计算，准确率是多少？请填 0 到 1 之间的数。
link-2:
  from: v98eed761ac
  prose: |
    [解答](solutions/09-evaluation.ipynb#练习-9.2)
ex-3:
  from: v42376af33e
  prose: |
    ### 练习 9.3：手算 McNemar 检验

    两个过滤器判断同样的 200 条帖子。都判对的有 170 条，都判错的有 22 条；只有新过滤器判对的有 7 条，只有旧过滤器判对的有 1 条。p 值是多少？保留三位小数。
link-3:
  from: vbbdee30907
  prose: |
    [解答](solutions/09-evaluation.ipynb#练习-9.3)
3469b7ad:
  from: v01d7041738
  prose: |
    ### 练习 9.4：无中生有的学习

    抛硬币给每个段落贴上标签，再连同标签复制成三份。做两次交叉验证：第一次不理会副本，第二次把副本归为一组。你预计两次的准确率各是多少？

    - **a**：都接近 50%
    - **b**：都高于 80%
    - **c**：第一次高于 80%，第二次接近 50%
    - **d**：第一次接近 50%，第二次高于 80%
link-4:
  from: va368d8cc10
  prose: |
    [解答](solutions/09-evaluation.ipynb#练习-9.4)
ex-5:
  from: vd7edac96a5
  prose: |
    ### 练习 9.5：增加数据有用吗？

    **学习曲线**（learning curve）反映留出文本上的准确率如何随训练数据量变化。从影评短句 `datasets.short_reviews()` 中分别取 50、500 和 5,000 条句子训练，再用同一批留出的句子评估。从 500 条增加到 5,000 条，准确率会提高多少？

    - **a**：不到 2 个百分点
    - **b**：2 到 20 个百分点
    - **c**：超过 20 个百分点
link-5:
  from: v0af79f1a28
  prose: |
    [解答](solutions/09-evaluation.ipynb#练习-9.5)
reading:
  from: v7646d893bf
  prose: |
    ## 延伸阅读

    - Sebastian Raschka 的《Model Evaluation, Model Selection, and Algorithm Selection in Machine Learning》（机器学习中的模型评估、模型选择与算法选择，2018）综述了自助法、折数的选择，以及同时比较多个模型的检验方法。[讲自助法的部分](https://sebastianraschka.com/blog/2016/model-evaluation-selection-part2.html)另有博客版。
    - scikit-learn 用户指南的交叉验证一章画出了许多种分折方法。其中的 `StratifiedGroupKFold` 既不拆散各组，又尽量让各类别分布均匀，正适合本章的总统演讲。
    - 长影评出自 Maas 等人的 Large Movie Review Dataset（大型影评数据集，2011）。它的 README 简要说明了制作者为什么不让训练集和测试集含有同一部电影。
dd985edd:
  from: va2e79a0167
  prose: |
    ## 下一章

    现在我们分得清哪是真正的改进、哪是运气了。那么，分类器还能怎样改进呢？[第 10 章](10-better.ipynb)就来寻找更好的特征。
solutions/s-title:
  from: vfb2c4502a1
  prose: |
    # 第 9 章练习解答

    请先做[本章](../09-evaluation.ipynb)的练习，再看解答。第一个单元格准备好解答要用到的变量和函数。
solutions/s-1:
  from: ve0f6fce49d
  prose: |
    ## 练习 9.1
solutions/s-1-text:
  from: vad8c86f1cf
  prose: |
    用对角线上的每个数除以所在行的总数，再取平均。一条也不标记的过滤器，两类的召回率分别是 1 和 0，所以不论辱骂帖多么罕见，它都只得 0.5。
solutions/s-2:
  from: vab21b3a761
  prose: |
    ## 练习 9.2
solutions/s-2-text:
  from: v7d76a4a65d
  prose: |
    第一篇算两次，第二篇不算，所以这次重抽共有 50 段，判对 24 段，准确率是 0.48。每次抽到的段落数不同，分母要用这一次的段落数。只有三篇演讲时，重抽的结果可以低到 0.2，也可以高到 0.9：组数太少，估计就准不了。
solutions/s-3:
  from: v731c3879b5
  prose: |
    ## 练习 9.3
solutions/s-3-text:
  from: va140e25b65
  prose: |
    两个过滤器结果相同的 192 条帖子不起作用。八枚硬币共有 256 种结果，其中至多一个正面的有 $1 + 8$ 种，至多一个反面的也同样多。所以 p 值是 $18/256 = 0.070$：即使是 7 比 1，证据也还不太够。
solutions/s-4:
  from: vd822541577
  prose: |
    ## 练习 9.4
solutions/s-4-text:
  from: ve0ae669d87
  prose: |
    答案是 **c**。这里根本没有规律可学，所以真实的准确率在二分之一左右。副本分散到各折时，等于拿模型做过的原题来考它。任何评估方法都可以用随机标签来检验：如果这样也能得高分，就说明存在泄漏。
solutions/s-4-code:
  strings:
    the row that each copy comes from: 每个副本来自哪一行
    'Copies ignored: {spread:.0%}. Copies kept together: {together:.0%}.': 不理会副本：{spread:.0%}。副本归为一组：{together:.0%}。
  keep:
  - c
  - a
solutions/s-5:
  from: va89bf33513
  prose: |
    ## 练习 9.5
solutions/s-5-text:
  from: vf33ec1b4b4
  prose: |
    答案是 **b**。句子每增加到十倍，准确率就提高约十个百分点，还看不出走平的迹象，多标注一些数据多半会有帮助。假如曲线已经走平，力气就不如花在特征上。
solutions/s-5-code:
  strings:
    the test set stays shut: 测试集先不动
    training sentences: 训练句子数
  keep:
  - b
