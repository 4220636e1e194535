da97afa1:
  from: vcc70e18c44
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
  from: v4890f89dda
  prose: |
    带标签的文本来之不易，**交叉验证**（cross-validation）能让每一条都派上用场。做法是像发牌一样把语料库**划分**（split）成五份，每份叫作一**折**（fold）。每一轮留出一折，用其余四折训练，这样每条文本都恰好测试一次，而且测试时模型从未见过它。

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
  from: v8960874cc1
  prose: |
    按段落分折，留出一个段落时，同一篇演讲的其他段落还在训练集里；按演讲分折则不会。这有影响吗？两种都试一试。

    图中的各组是随机分配的。对真实的演讲，我们按年份轮流分给各折，让每位总统的演讲都分散开。像这样尽量让每一折保持各类别的比例，叫作**分层**（stratified）分折。词表也是从训练数据中学来的，所以每一轮只保留训练文本里出现过的词。
72f87267:
  strings:
    as long as y, and filled in fold by fold: 与 y 等长，逐折填入答案
    five groups of whole speeches, one for each fold: 把整篇的演讲分成五组，每折一组
    'By paragraph: {np.mean(by_paragraph == y):.1%}': 按段落分折：{np.mean(by_paragraph == y):.1%}
    'By speech:    {np.mean(by_speech == y):.1%}': 按演讲分折：{np.mean(by_speech == y):.1%}
ad40c634:
  from: v966987416e
  prose: |
    方法相同，文本相同，准确率却一个是 68.1%，一个是 62.0%。我们的目的是从一篇**新的**演讲中认出演讲者，所以接下来采用后一种分法。相差的这 6 个百分点，稍后再来追查。

    ## 每个类别都要看

    准确率约为基线的两倍，听起来还不错。再看混淆矩阵，格子的深浅表示它在本行中所占的比例。
9e9d1be4:
  from: v8cb455538b
  prose: |
    五位总统的混淆矩阵，按行着色。对角线上克林顿和奥巴马的格子最深。老布什那一列是空的，他的段落约有一半判给了克林顿。
  strings:
    the model's answer: 模型的答案
    the true speaker: 真正的演讲者
61587c4c:
  from: v8d37316cc2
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
  from: v3f144f097a
  prose: |
    微平均那一行的三个数都等于准确率。只要每条文本恰有一个标签、一个答案，结果就必然如此：每条文本的分量相同，大类别自然占了主导。宏平均则让每个**类别**的分量相同，老布什的零分把 F1 值拉低到了 0.501。如果小类别也很重要，就应当报告宏平均。

    老布什的段落最少，而平滑最先淹没的正是小类别的计数。减小平滑量之后，模型确实会选他了，可是[多半都选错了](notes-09-evaluation.ipynb#减小平滑量能救老布什吗？)。
6784fa6c:
  from: vb512eca8d6
  prose: |
    ## 误差有多大？

    换 31 篇演讲来测，准确率不会恰好还是 62.0%。可能差多少，[第 5 章](05-smoothing.ipynb#这个数字有多可靠)给过一个公式，但它假定每条文本都是单独抛一次硬币。这里的段落却不是这样：同一篇演讲的各段出自同一个人，往往要错一起错，老布什的演讲就是如此。所以，我们手里的证据抵不上抛 2,132 次硬币。

    最好能拿新的演讲反复测试。没有新的演讲，Efron 提出的**自助法**（bootstrap）就用手头的来代替。把 31 篇演讲做成签，每次抽一篇，抽完放回，共抽 31 次。有的会抽到两次，有的一次也抽不到，所以按抽到的段落算出的准确率会略有不同。如此重复 2,000 次，把结果从小到大排列，中间的 95% 就是**置信区间**（confidence interval）。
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
  from: v7bfdae1602
  prose: |
    如果把各个段落当成相互独立的，按段落重抽，自助法的结果就与公式一致：上下各 2 个百分点。按演讲重抽，得到的却是 8 个百分点左右，这主要是因为有时抽到的多是好认的总统，有时多是难认的。应当报告的是后者。所谓 62.0%，意思其实是“多半在 53% 到 70% 之间”。

    ## 一个模型真比另一个好吗？

    区间这么宽，还分得出两个模型的高下吗？我们减小平滑量，再训练两个模型来比一比。
rivals:
  strings:
    alpha: 平滑量 alpha
    accuracy: 准确率
mcnemar-why:
  from: v4c486fdb69
  prose: |
    三个准确率都落在刚才的区间里。不过，三个模型测的是同一批段落，难认的演讲对谁都难。所以我们像[第 7 章](07-bag-of-words.ipynb#数一数分歧)那样，只数两个模型中恰有一个判对的文本，也就是它们的分歧。**McNemar 检验**（麦克尼马尔检验）先假设两个模型一样好。这样一来，每次分歧由哪一方胜出，就如同抛一枚均匀的硬币。

    假设十次分歧的比分是 9 比 1。十枚硬币共有 $2^{10} = 1024$ 种结果，其中没有正面的有 1 种，只有一个正面的有 10 种；反面这么少的同样有 11 种。所以，比分至少这样悬殊的概率是 $22/1024 = 0.021$。这个概率叫作 **p 值**（p-value），按惯例，它小于 0.05 就算是两者有差别的证据。代码中的 `comb` 是组合数，即恰有若干个正面的结果有多少种。
mcnemar:
  strings:
    'Alpha 0.3 against 0.1: {wins[0]} to {wins[1]}': alpha 取 0.3 对 0.1 的比分：{wins[0]} 比 {wins[1]}
    p = {mcnemar(*wins):.3f}, and nbtext gives {metrics.mcnemar(*wins):.3f}: p = {mcnemar(*wins):.3f}，nbtext 算出的是 {metrics.mcnemar(*wins):.3f}
mcnemar-read:
  from: v70926a0ec2
  prose: |
    即使是抛均匀的硬币，三回里也有一回多会出现这样悬殊的比分，所以还不能说 0.3 胜过 0.1。当然，这也不等于证明了两者一样好。

    McNemar 检验假定各次抛掷相互独立，这适合互不相干的帖子，却不太适合我们的段落。文本成组出现时，还得请出自助法。只有第一个模型判对的段落记 1，只有第二个判对的记 −1，其余记 0。这些数的平均值就是准确率的提升，按演讲重抽就能得到它的区间。
differences:
  from: v06958b11e0
  prose: |
    alpha 取 0.3 相对于另外两个取值的提升及其区间。比取 1 高约 5 个百分点，整个区间都在零的右侧；比取 0.1 只高半个百分点，区间跨过了零。
  strings:
    in percentage points: 以百分点为单位
    over alpha {a}: 与取 {a} 相比
    points gained by alpha 0.3: alpha 取 0.3 时高出的百分点
    no difference: 没有差别
b49ebc4d:
  from: vd29cdf2872
  prose: |
    与 $\alpha = 1$ 相比的提升是 5 个百分点，整个区间都高于零，尽管单看 62.0% 这个准确率，误差有 8 个百分点之多。这就是在同一批文本上比较的好处。

    ## 用哪些文本测的？

    为什么按段落分折，模型能得 68.1%，按演讲分折却只有 62.0%？

    同一篇演讲的各段，谈的都是那一年的战争、法案和忧虑。把它们拆散了分折，模型就是先学了一篇演讲的大部分，再拿剩下的部分来考试。它不必熟悉总统的口吻，只要认得出**那篇演讲**就行。

    它认得出吗？每次只取一位总统的段落，口吻就帮不上忙了；再让模型判断每个段落出自哪一年。
which-year:
  from: v05481d7627
  prose: |
    对每位总统，模型判对段落年份的比例与多数类基线的对比。五位总统都是模型领先，高出 9 到 19 个百分点；例如克林顿是 32% 对 18%。
  strings:
    majority baseline: 多数类基线
    the model: 模型
    paragraphs given the right year (%): 年份判对的段落（%）
leak:
  from: v8ebbaa14cd
  prose: |
    五位总统，模型都胜过了基线。可见，一个段落确实会透露它出自哪篇演讲；而模型既然见过这篇演讲的其余段落，也就知道演讲者是谁。等到明年的国情咨文发表时，可没有这样的便利。

    这就是**数据泄漏**（leakage）：测试让模型得到了实际使用时得不到的信息。这种问题从区间里看不出来，因为自助法每次重抽，带着的都是同样的泄漏。解决的办法是不拆散任何一组，这叫作**分组交叉验证**（grouped cross-validation）。

    [补充实验](notes-09-evaluation.ipynb#差距全是泄漏造成的吗？)表明，这 6 个百分点里约有 4 个来自泄漏；另外 2 个，是因为整篇的演讲没法分得十分均匀。
films:
  from: v9f14c01f48
  prose: |
    ## 长影评里的泄漏

    [第 6 章](06-underflow.ipynb#消失的乘积)留出整部电影的影评，也是这个道理。同一部电影的影评往往褒贬一致，模型只要记住哪些电影受欢迎，就能得分。成绩会因此虚高多少？数据文件没有注明片名，`long_reviews_by_film` 是根据影评的排列顺序和共有的罕见词猜出来的。
films-figure:
  strings:
    'By review: {by_review.mean():.1%}. By film: {by_film.mean():.1%}.': 按影评分折：{by_review.mean():.1%}。按电影分折：{by_film.mean():.1%}。
    Flattered by {points:.1f} points ({low:.1f} to {high:.1f}).: 虚高 {points:.1f} 个百分点（区间为 {low:.1f} 到 {high:.1f}）。
films-read:
  from: v5fd3967567
  prose: |
    如果任务是判断新电影的影评，成绩就虚高了约两个百分点。如果今后要判断的仍是这些电影的影评，记住它们就不算作弊。算不算泄漏，要看实际的任务是什么。

    在论坛上，明天的帖子会出现在新的主题下，也常常出自新的作者。所以，同一主题、同一作者的帖子不应拆散，同一帖子的各个副本也是如此。
12ce2330:
  from: v1e8b1b5586
  prose: |
    ## 犯了错，谁来承担？

    数字只能说明模型错了多少，至于谁会因此吃亏，要读一读判错的文本才知道。假设论坛上总有人找纯素食者的麻烦，以至于 vegan（纯素食者、纯素的）这个词只在辱骂帖里出现过。我们在原有的七条帖子之外再加两条：“Stupid vegan.”（愚蠢的纯素食者。）和“Another vegan idiot.”（又一个吃纯素的白痴。）`TextClassifier` 可以直接接收原始文本，按这里的配置，它就是我们一直在用的模型。待分类的帖子后面附有译文；模型不认识中文词，所以译文不影响结果。
218256b8:
  strings:
    Is this recipe for you?: Is this recipe for you?（这个配方适合你吗？）
    Is this vegan recipe for you?: Is this vegan recipe for you?（这个纯素配方适合你吗？）
    He called me an idiot.: He called me an idiot.（他骂我是白痴。）
    post: 帖子
    P(abusive): P(辱骂)
  keep:
  - Stupid vegan.
  - Another vegan idiot.
  - words
3c584d3f:
  from: v4423466d8a
  prose: |
    只多了 vegan（纯素）一个词，一条毫无恶意的帖子就被标记了。模型把辱骂的**对象**当成了辱骂的证据。就连网友投诉自己挨了骂，帖子也因为带着 idiot（白痴）而被标记。把“纯素”换成某种宗教、某个国籍或某种方言，误报就恰恰落在过滤器本该保护的人身上。和老布什一样，他们也许人数太少，从准确率上看不出来。

    因此，对可能受到伤害的群体，要分别统计误报。帖子被标记后，应当交给版主处理，也要给发帖人留出申诉的渠道。
e531b495:
  from: v923b9efc6a
  prose: |
    ## 小结

    每个准确率都要与多数类基线对照。各类别的精确率和召回率都要看，小类别重要时用宏平均。报告成绩要附上置信区间，比较两个模型要看它们的分歧。文本成组出现时，交叉验证要整组地划分，以防数据泄漏；自助法也要整组地抽。最后，问一问错误落在了谁的头上。

    **划分数据要模拟实际使用的情形：将来的文本与过去的文本有什么不同，留出的文本与训练文本就该有什么不同**。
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
  from: v4db5bf6818
  prose: |
    ## 延伸阅读

    - Sebastian Raschka 的《Model Evaluation, Model Selection, and Algorithm Selection in Machine Learning》（机器学习中的模型评估、模型选择与算法选择，2018）综述了自助法、折数的选择，以及同时比较多个模型的检验方法。[讲自助法的部分](https://sebastianraschka.com/blog/2016/model-evaluation-selection-part2.html)另有博客版。
    - scikit-learn 用户指南的交叉验证一章画出了许多种分折方法。其中的 `StratifiedGroupKFold` 既不拆散各组，又尽量让各类别分布均匀，这一点为什么重要，见[补充实验](notes-09-evaluation.ipynb#随机分配演讲会怎样？)。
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
  from: vd546a0762a
  prose: |
    答案是 **b**。句子每增加到十倍，准确率就提高约十个百分点，可见多标注一些数据多半会有帮助；不过，第二次提高所需的句子是第一次的十倍。假如第二步毫无提高，力气就不如花在特征上。
solutions/s-5-code:
  strings:
    the test set stays shut: 测试集先不动
    training sentences: 训练句子数
  keep:
  - b
