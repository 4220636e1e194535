title:
  from: v1336a1bbed
  prose: |
    # 14. 朴素贝叶斯与逻辑回归

    我们的分类器就是一个求和式：一个起点，再加上每个词的推力。这些推力是数出来的，我们从没问过它们给出的答案对不对。计数犯下的错，能不能靠从错误中学习来弥补？

    本章先用纸笔纠正一个错误，再把同样的办法用于真实的评论，一次添加一项，直到亲手搭出 `TextClassifier`。
mistake:
  from: v58f40278df
  prose: |
    ## 计数发现不了的错误

    “画面精美。”和“画面精美，有趣。”是正面评论；“画面精美，乏味。”和“拖沓，幼稚。”是负面评论。两个类别各有五个词，所以取 $\alpha = 1$ 时，一个词的推力，即**权重**（weight），只取决于它的两个计数。“画面”出现在两条正面评论和一条负面评论中，推力为 $\log \frac{2+1}{1+1} = 0.41$；“精美”也一样；“乏味”则是 $\log \frac12 = -0.69$。两个类别一样常见，所以起点，即**截距**（intercept），为 0。
four:
  strings:
    en: zh
    Well made.: 画面精美。
    Well made fun.: 画面精美，有趣。
    Well made, dull.: 画面精美，乏味。
    Slow, silly.: 拖沓，幼稚。
bayes:
  from: v25c985d7b8
  prose: |
    从起点 0 出发，“画面”和“精美”各向正面推 0.41，“乏味”往回推 0.69，合计 0.12，落在正面一侧。
  strings:
    well: 画面
    made: 精美
    dull: 乏味
    negative: 负面
    positive: 正面
two-kinds:
  from: v34c412ee74
  prose: |
    模型明明用“画面精美，乏味。”训练过，却把它判成了正面。“画面精美”只是一句夸奖，却被算了两次。如果只算一次，总和就是 $0.41 - 0.69$，小于零，判断就对了。

    朴素贝叶斯察觉不到这个错误。它是生成式模型（[第 4 章](04-training.ipynb#需要学什么)），描述的是各个类别怎样写出文本，从不查看自己判得对不对。**判别式模型**（discriminative model）则直接学习 $P(\text{类别} \mid \text{文本})$。**逻辑回归**（logistic regression，又称对数几率回归）就是一种判别式模型，而且沿用了我们的求和式：

    $$g = \beta_0 + \sum_w x_w \beta_w, \qquad p = \frac{1}{1 + e^{-g}}.$$

    其中 $\beta_0$（读作 beta）是起点，$\beta_w$ 是词 $w$ 的推力，文本含有该词时 $x_w$ 为 1。得分之差 $g$ 就是**对数几率**（log odds），sigmoid 函数把它变成类别 1 的概率 $p$。逻辑回归同时选定所有的推力，目标是让训练文本的对数损失尽量小。一条文本的损失，就是模型给它真实类别的概率的负对数。[第 12 章](12-odds.ipynb)取的是各条文本损失的平均值，本章则取总和。
pencil:
  from: v67afe55789
  prose: |
    ## 手算一步

    最好的推力没有现成的公式可算，所以先把它们全设为 0，再逐步改进。这时每条评论都得到 $p = 0.5$。用标签 $y$ 减去 $p$，就是这条评论的误差。

    | 评论 | $y$ | $p$ | 误差 | 新的得分之差 |
    |---|---|---|---|---|
    | 画面精美。 | 1 | 0.5 | +0.5 | 1.0 |
    | 画面精美，有趣。 | 1 | 0.5 | +0.5 | 1.5 |
    | 画面精美，乏味。 | 0 | 0.5 | −0.5 | 0.5 |
    | 拖沓，幼稚。 | 0 | 0.5 | −0.5 | −1.0 |

    一条评论含有哪些词，就把它的误差加到哪些词的推力上。“画面”和“精美”各得 $0.5 + 0.5 - 0.5 = 0.5$，“有趣”得 0.5，其余三个词各得 −0.5。用新的推力求和，就得到表的最后一列。一般地，每一步是

    $$\beta_w \leftarrow \beta_w + \eta \sum_i (y_i - p_i) \, x_{i,w},$$

    其中 $i$ 取遍所有训练文本，$\eta$（读作 eta）是**学习率**（learning rate），这里取 1。求导可知，式中的和正是 $\beta_w$ 增大时对数损失下降的速率。损失的各个斜率合起来称为**梯度**（gradient）；一步一步往低处走，就是**梯度下降**（gradient descent）。多数程序连起点也一并学习，我们则让它保持不变。代码里的 `penalty` 暂时不用管。
descend-table:
  strings:
    steps: 步数
regularisation:
  from: v80f6ba1882
  prose: |
    表中是每条评论的 $p$。走完第一步，第三条评论仍然判错，所以它的误差最大；第二步就把它纠正过来了。

    ## 约束推力

    可是请看最后一行。一旦每条评论都判对了，把推力放大就总能降低损失，于是模型仅凭四条评论，把握就越来越接近百分之百。

    解决办法是**正则化**（regularisation），即在损失上加一项，惩罚过大的推力：

    $$\text{对数损失} + \frac{\lambda}{2} \sum_w \beta_w^2.$$

    现在每走一步，还要从推力中减去 $\eta \lambda \beta_w$。$\lambda$（读作 lambda）是惩罚强度，作用相当于朴素贝叶斯中的 $\alpha$。许多程序用 $1/\lambda$ 作参数，记作 `C`。取 $\lambda = 0.25$，“乏味”的推力就稳定下来了。
paths:
  from: va41db24262
  prose: |
    “乏味”的推力随步数的变化，步数从 1 到 1,000，取对数刻度。不加惩罚时它一路降到 −12 以下；加上惩罚，十步之后就稳定在 −1.4 附近。
  strings:
    with a penalty: 加惩罚
    no penalty: 不加惩罚
    push of "dull": “乏味”的推力
both:
  from: v2edc657f00
  prose: |
    ## 两者并用

    既然计数已经能判对大多数文本，何必从 0 学起？`TextClassifier` 把朴素贝叶斯的推力之和当作每条文本的出发点，只学习一个**修正**（correction）。

    我们用 6,000 条中文评论和[第 13 章](13-features.ipynb)的丰富特征把它搭出来。`tidy` 只保留汉字，其余内容一律换成逗号，并去掉重复的评论。`read` 列出一条评论的直陈特征和被否定特征，两者分别存入矩阵 `S` 和 `D`。暂且让被否定的特征往反方向推，于是每条评论就是 `S - D` 的一行。
read:
  strings:
    a feature that is also stated counts as stated: 既被直陈又被否定的特征，按直陈计
  keep:
  - '[\u4e00-\u9fff]+'
  - NOT_
count-say:
  from: v7137cc38ef
  prose: |
    先是朴素贝叶斯，取 $\alpha = 1$，并按[第 10 章](10-better.ipynb)的办法让每条文本等权（`balanced`）。`count` 返回它的起点和推力，还用那一章的留一法求出 `left_out`，即每条评论直陈特征的推力之和，就像模型从没见过这条评论一样。
count:
  strings:
    class 1 minus class 0: 类别 1 减去类别 0
mistakes:
  from: vd668165fb5
  prose: |
    三根条形，表示每 100 条评论中判错的条数。朴素贝叶斯在见过的训练评论上错 1.8 条，把这些评论逐条留出后错 15.5 条，在验证评论上错 15.6 条。
  strings:
    training reviews, seen: 训练评论（见过）
    training reviews, left out: 训练评论（留出）
    validation reviews: 验证评论
    naive Bayes: 朴素贝叶斯
    mistakes per 100: 每 100 条中判错的条数
scale:
  from: v13bd92f85e
  prose: |
    在见过的评论上，朴素贝叶斯的错误率只有新评论上的九分之一左右，可供学习的错误太少了。这些评论一经留出，表现就和新评论差不多了。所以出发点要用留一法来求。

    ## 缩放系数

    这个出发点可以信几分？和第 12 章一样，文本含有 $k$ 个已知特征，就把推力之和除以 $\sqrt{k}$。（只在一条评论里出现的特征，在这条评论被留出时就成了未知特征，所以要去掉。）然后再乘以**缩放系数**（scale）$a$，它相当于温度的倒数。假如模型给出 81 比 1 的几率，实际的对错之比却只有 9 比 1，那么 $a = \frac12$，因为 $\log 9$ 是 $\log 81$ 的一半。

    用来乘某个量的数，其实就是一个推力。所以只要把出发点当作矩阵仅有的一列，`descend` 就能学出 $a$。现在每一步要累加几千个误差，学习率必须取得小些。
scale-code:
  strings:
    'Scale: {a:.2f} from left-out reviews, {a_seen:.2f} from seen ones': 缩放系数：依据留出的评论为 {a:.2f}，依据见过的评论为 {a_seen:.2f}
extra:
  from: v60b3fcdd5c
  prose: |
    缩放系数这样接近 1，说明除以 $\sqrt{k}$ 之后已经差不多了。若是依据见过的评论，我们就会把得分之差放大将近一倍。

    ## 附加权重

    缩放系数对所有特征一视同仁，纠正不了“画面精美”那样的错误。为此，我们给每个特征一个**附加权重**（extra weight）$e_w$，它的推力于是变成 $a \beta_w + e_w$。求法还是手算过的梯度下降，只是每条评论都从缩放后的出发点算起。惩罚项把附加权重拉向 0，所以凡是从错误中学不到什么的地方，就仍以计数为准。
judge-say:
  from: va19d4b00e9
  prose: |
    有没有用呢？现在一个模型由三样东西组成：起点、各个推力，以及被否定的特征按几倍计算。我们在验证评论上比较修正前后的结果。
judge:
  strings:
    Accuracy goes from {before.mean():.1%} to {after.mean():.1%}.: 准确率从 {before.mean():.1%} 变为 {after.mean():.1%}。
    'Mended: {won}. Spoiled: {lost}. p-value: {metrics.mcnemar(won, lost):.2f}': 纠正 {won} 条，改错 {lost} 条，p 值为 {metrics.mcnemar(won, lost):.2f}
negation:
  from: vb8fa29e7d3
  prose: |
    它纠正了 90 条评论，却也改错了 87 条，和抛硬币差不多。在这个语料库上，与我们最好的计数模型相比，学习带来的提高很小。[补充实验](notes-14-logistic.ipynb#修正能弥补多少？)只用单个的词，在三个语料库上做了比较：修正在长影评上提高 2.8 个百分点，在影评短句和中文评论上则没有明显的提高。

    ## 学习否定系数

    到目前为止，被否定的特征都按 −1 倍计算。这对“不好”是合适的，可是一条评论说“不是酒店”，它毕竟还是提到了酒店。我们让错误来决定这个数，即**否定系数**（negation strength）$\nu$（读作 nu）。

    $a$、$e_w$ 和 $\nu$ 互相牵动，所以 `train` 每一步同时调整三者。规则与手算的那一步相同，只是把 $x_{i,w}$ 换成得分之差中与这个数相乘的量。`nu` 那一行的最后一项是惩罚，把它拉向 −1。
train:
  strings:
    the sum is divided by the root, and so are its slopes: 总和除以了平方根，它的斜率也要除
hotels-say:
  from: v8ae57201c7
  prose: |
    先用真实的标签训练一次，再换一套标签训练一次：评论里有没有提到“酒店”。
hotels:
  strings:
    liked or not: 是否好评
    hotel or not: 是否提到酒店
    labels: 标签
    negation strength: 否定系数
classes:
  from: ve83675c9be
  prose: |
    判断褒贬时，否定仍然把推力的大部分反转过来；判断话题时，$\nu$ 自己就变了号，用不着谁来告诉它。

    ## 三个或更多类别

    类别更多时，每个特征对每个类别各有一个权重，而小类别的权重只能依据很少的计数。**补集朴素贝叶斯**（complement naive Bayes）把其余所有类别合在一起，记作 $\bar C$，改在其中计数。`TextClassifier` 取这两种看法的平均：

    $$\beta_{w,C} = \tfrac12 \big(\log P(w \mid C) - \log P(w \mid \bar C)\big).$$

    假设配方里只有“烤箱”和“锅”两个词。它们在面包类中分别出现 5 次和 1 次，在蛋糕类中是 3 次和 1 次，在汤类中是 0 次和 2 次。取 $\alpha = 1$，“烤箱”在汤类中的概率是 $\frac{0+1}{2+2} = \frac14$，在汤类之外是 $\frac{8+1}{10+2} = \frac34$，所以它对汤类的权重是 $\frac12 \log \frac13 = -0.549$。
contrast:
  strings:
    '"oven" and "pot", in bread, cake and soup': “烤箱”和“锅”在面包、蛋糕、汤中的计数
    word: 词
    bread: 面包
    cake: 蛋糕
    soup: 汤
    oven: 烤箱
    pot: 锅
folds-say:
  from: v87d5afeb64
  prose: |
    如果只有两个类别，它们互为补集，一个词的两个权重之差正好是原来的推力。所以 `count` 不必改动。

    ## 它有多可信

    修正用到了每一条训练评论，而且没法靠减法忘掉其中的一条。要想不用测试集就评判它，只能回到[第 9 章](09-evaluation.ipynb)的交叉验证：每留出一折，就从头训练一遍。和软件包一样，留出的文本够 1,500 条就停下，所以五折里只用两折。
folds:
  strings:
    'Estimated accuracy: {np.mean((held > 0) == y_held):.1%}': 估计的准确率：{np.mean((held > 0) == y_held):.1%}
calibrate-say:
  from: v46ae4ab57c
  prose: |
    同样这些留出文本的得分之差，还可以用来做第 12 章的概率校准。校准需要每个类别各有一个得分，所以让类别 0 得 0 分，类别 1 的得分就是得分之差。至此所有的选择都已做完，可以启用测试集了。
calibrate:
  strings:
    It claims {claimed.mean():.1%} on average, and gets {right.mean():.1%} right.: 模型平均声称有 {claimed.mean():.1%} 的把握，实际判对 {right.mean():.1%}。
package-say:
  from: v6c606a9ee3
  prose: |
    模型声称的把握比实际低 1 个百分点；交叉验证估计的准确率低 1.5 个百分点，与那两折共 2,400 条评论的误差范围相当。

    ## 这就是 TextClassifier 吗？

    我们的 `train`，在软件包里对应的是 `linear.correct`。它学的也是 $a$、$e_w$ 和 $\nu$，只是对区分力强的特征惩罚较轻，并把 $a$ 约束在初始值附近。它还学习一个统一加到所有 $e_w$ 上的偏移量，用来纠正整体偏向某一类的毛病。它用的是 L-BFGS 算法，只走十步，而我们走了 200 步。

    我们要为它重新计数，因为它会找出**近似副本**（near copies），即少见词大多相同的文本。$n$ 条标签一致的近似副本，合起来只算 $1 + \log_2 n$ 条，并且一起留出。否则，副本还留在计数里，就会泄露这条评论的标签。$a$ 的初始值是 `guess.temperature` 的倒数；返回的权重分为两部分，一张表 `table`，加上所有特征共有的 `offset`。
compare-say:
  from: v94bcf11a46
  prose: |
    `TextClassifier` 拿到的只有带标签的文本和我们的 $\alpha$；为了看到它的得分之差，我们关掉校准。再用我们的 `gaps`，按两套权重分别给测试评论打分。
package:
  strings:
    weights from: 权重的来源
    verdicts that differ: 判断不同的条数
    largest difference in gap: 得分之差最多相差
  keep:
  - train
  - linear.correct
formula:
  from: v67d62ae72a
  prose: |
    用我们自己的 `train`，97% 的判断与软件包相同。换用软件包的训练过程，每条评论的得分之差就都吻合到小数点后六位。你搭出来的正是 `TextClassifier` 的模型。

    平时使用时，它还会自己选择 $\alpha$，读取未经整理的文本，并把近似副本放在同一折。

    ## 完整的公式

    先求得分之差，再校准成概率：

    $$g = \beta_0 + \frac{1}{\sqrt{k}} \sum_w x_w \, (a \, \beta_w + e_w),$$

    $$p = \text{sigmoid}\Big(\tau \operatorname{arcsinh} \frac{g}{T \tau}\Big).$$

    | 符号 | 含义 | 章 |
    |---|---|---|
    | $\beta_0$ | 先验的对数几率 | 4、6 |
    | $\beta_w$ | 数出来的权重：各条文本等权，用 $\alpha$ 平滑 | 5、6、10 |
    | $w$ | 词、词对或片段 | 3、10、13 |
    | $x_w$ | 直陈时为 1，被否定时为 $\nu$，否则为 0 | 13 |
    | $k$ | 已知特征的个数 | 12 |
    | $a$、$e_w$、$\nu$ | 缩放系数、附加权重（含偏移量）、否定系数 | 14 |
    | $T$、$\tau$ | 胜出类别的温度和尾部参数 | 12 |
recap:
  from: vf5180fd098
  prose: |
    ## 小结

    朴素贝叶斯和逻辑回归是同一个权重求和式。前者对每个特征单独计数；后者对带正则化的对数损失做梯度下降，同时拟合所有权重。`TextClassifier` 从朴素贝叶斯的留一法对数几率出发，学习一个修正，再用交叉验证来评估和校准。单独使用时，逻辑回归在长影评达到 300 条之后就[胜过了计数](notes-14-logistic.ipynb#文本少的时候，计数会赢吗？)，在影评短句上则始终没能胜出。

    **先计数；要从错误中学习，就只用计数时没见过的文本上的错误。把功劳记给学习之前，先在留出的文本上，拿它与你最好的计数模型比一比**。
exercises:
  from: v2294243a4d
  prose: |
    ## 练习
ex1:
  from: v9fd72ef95f
  prose: |
    ### 练习 14.1：梯度下降的目标函数

    编写 `my_loss(gaps, y, pushes, C)`，返回所有文本的对数损失之和，再加上惩罚项，其中 $\lambda$ 等于 `1 / C`。`gaps` 和 `y` 是 NumPy 数组，分别存放每条文本的得分之差和标签（0 或 1）；`pushes` 是所有推力组成的数组。可以调用 `sigmoid`。
ex1-link:
  from: v74f93d3ab5
  prose: |
    [解答](solutions/14-logistic.ipynb#练习-14.1)
ex2:
  from: v799400213c
  prose: |
    ### 练习 14.2：第二步

    接着正文里那四条评论的例子，手算第二步，学习率取 1，不加惩罚。第一步之后的概率见 `descend` 下面的表。走完第二步，“画面”的推力是多少？保留两位小数。
ex2-link:
  from: vd44562b088
  prose: |
    [解答](solutions/14-logistic.ipynb#练习-14.2)
ex3:
  from: v8a1c1d3b9f
  prose: |
    ### 练习 14.3：每个词都说两遍

    让四条评论里的每个词都有一个形影不离的副本。朴素贝叶斯的推力不变，于是每条评论的得分之差都翻倍。取 $\lambda = 0.25$，逻辑回归给“乏味”的推力会怎样？比较一下：一个推力受到的惩罚，与两个各为一半的推力受到的惩罚。

    - **a**：保持不变
    - **b**：恰好减半
    - **c**：变弱，但减少不到一半
ex3-link:
  from: v7cb5c7b5a5
  prose: |
    [解答](solutions/14-logistic.ipynb#练习-14.3)
ex4:
  from: vf7b0a5867f
  prose: |
    ### 练习 14.4：求缩放系数

    某个模型对 1,000 条留出的文本做判断，每次都给所选类别 0.99 的概率，结果判对了 800 条。缩放系数 $a$ 取多少，才能让这些概率名副其实？保留两位小数。
ex4-link:
  from: v73688885b3
  prose: |
    [解答](solutions/14-logistic.ipynb#练习-14.4)
reading:
  from: v5e773f9c9e
  prose: |
    ## 延伸阅读

    - Ng 和 Jordan 的 On Discriminative vs. Generative Classifiers: A comparison of logistic regression and naive Bayes（论判别式与生成式分类器：逻辑回归与朴素贝叶斯的比较，2001）反驳了“判别式模型几乎总是更好”的看法。
    - Wang 和 Manning 的 Baselines and Bigrams: Simple, Good Sentiment and Topic Classification（基线与二元语法：简单而有效的情感分类和主题分类，2012）说明，谁胜谁负在很大程度上取决于特征和文本。在[他们的代码](https://github.com/sidaw/nbsvm)里，NBSVM 的训练只占一页。
    - scikit-learn 用户指南的“Complement Naive Bayes”（补集朴素贝叶斯）一节给出了 Rennie、Shih、Teevan 和 Karger（2003）的公式，其中只用到补集。
next:
  from: veb3bd17208
  prose: |
    ## 下一章

    本章的评论正负大约各半。可在真实的论坛上，辱骂帖很少见，而版主一天看得完的帖子又有限。该标记哪些呢？[第 15 章](15-moderation.ipynb)来为他们建立审核队列。
solutions/s14-title:
  from: vb79089eeac
  prose: |
    # 第 14 章练习解答

    请先自己做一做[本章](../14-logistic.ipynb)的练习，再看解答。第一个单元格准备好解答要用到的名称。
solutions/s14-1:
  from: v2ed587a632
  prose: |
    ## 练习 14.1
solutions/s14-1-text:
  from: v07c06fb1c1
  prose: |
    对类别 1 的文本，真实类别的概率是 $p$；对类别 0 的文本则是 $1 - p$。因为 $\lambda$ 等于 `1 / C`，所以惩罚项要除以 `2 * C`。
solutions/s14-2:
  from: v29a4b40f1c
  prose: |
    ## 练习 14.2
solutions/s14-2-text:
  from: vd14d8cbdd8
  prose: |
    含有“画面”的三条评论，误差分别是 $1 - 0.731$、$1 - 0.818$ 和 $0 - 0.622$，合计 $-0.171$，所以它的推力从 0.5 降到 0.33。判错的那一条评论，分量超过了判对的两条。
solutions/s14-3:
  from: v81ccec5247
  prose: |
    ## 练习 14.3
solutions/s14-3-text:
  from: vb04e3c432a
  prose: |
    答案是 **c**。一个词和它的副本分担推力，各出一半就够了。但是 $(\frac12)^2 + (\frac12)^2 = \frac12$，分成两半之后惩罚只有原来的一半，所以两者合起来可以比原来的一个词推得更用力一些。如果用 `descend` 来算，要把学习率减半，因为有了副本，每一步的效果都会加倍。
solutions/s14-3-code:
  strings:
    alone: 没有副本
    with a twin: 有副本
  keep:
  - a
  - b
  - c
solutions/s14-4:
  from: vffe4effaef
  prose: |
    ## 练习 14.4
solutions/s14-4-text:
  from: v1eb4d7a769
  prose: |
    模型声称的几率是 99 比 1，实际只有 4 比 1，所以 $a = \log 4 / \log 99$，约为 0.30。这相当于温度约为 3.3。
solutions/s14-4-code:
  strings:
    Scale {honest_scale:.2f}, temperature {1 / honest_scale:.1f}: 缩放系数 {honest_scale:.2f}，温度 {1 / honest_scale:.1f}
    0.99 becomes {sigmoid(honest_scale * np.log(99)):.2f}: 0.99 变为 {sigmoid(honest_scale * np.log(99)):.2f}
