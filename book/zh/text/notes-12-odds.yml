title:
  from: v6a52202f3a
  prose: |
    # 第 12 章补充实验：先验，以及模型为什么说大话

    前两节讨论一个独立的问题：平滑从何而来？读过[第 5 章](05-smoothing.ipynb)就能看懂。其余各节检验[第 12 章](12-odds.ipynb)的说法。我们沿用那一章的评论和模型。
setup:
  strings:
    en: zh
three-guesses:
  from: v86ca6b4dc4
  prose: |
    ## 少量计数能说明什么

    设正面评论中含有“不错”的真实比例为 $\theta$。它是未知的，不过[第 1 章](01-bayes-rule.ipynb)讲过怎样对付未知的事：列出各种假设，再用贝叶斯定理来权衡。

    先只考虑三个同样可信的假设：$\theta$ 为 0.1、0.5 或 0.9。假设我们读了三条评论，只有第一条含有这个词。如果 $\theta$ 是 0.1，出现这一结果的概率就是 $0.1 \times 0.9 \times 0.9 = 0.081$。对另外两个假设也这样算，再除以三者之和，就得到各自的后验概率。
guesses:
  strings:
    chance of what we saw: 出现这一结果的概率
    posterior: 后验概率
belief-intro:
  from: v9f1967f3be
  prose: |
    三条评论就几乎排除了 0.9，另外两个假设则都还有可能。

    假设不必只有三个。把 0 到 1 之间的每个 $\theta$ 都当作假设，仍让它们同样可信，这称为**均匀先验**（flat prior）。每见到一条含有该词的评论，取值 $\theta$ 的可信程度就乘以 $\theta$；每见到一条不含该词的，就乘以 $1-\theta$。看过 $D$ 条评论，其中 $d$ 条含有该词，这时各个取值的可信程度就是 $\theta$ 的后验分布：

    $$\text{后验密度}(\theta) \propto \theta^{d}\,(1-\theta)^{D-d},$$

    其中 $\propto$ 表示“正比于”。这种形式的曲线称为**贝塔分布**（Beta distribution）。现在逐条读入真实的评论，看看曲线怎样变化。
belief:
  from: v3819aa6403
  prose: |
    一个词所占比例的四条后验分布曲线。没有评论时曲线是平的；看过 10 条、100 条和 500 条之后，它成为 0.31 附近越来越窄的峰。
  strings:
    1 or 0 for each review: 每条评论记 1 或 0
    so that the area under the curve is 1: 使曲线下的面积为 1
    '{d} of {D}': '{D} 条中有 {d} 条'
    θ, the share that use the word: 含有该词的比例 θ
    density of belief: 后验概率密度
belief-read:
  from: v6a06ed839f
  prose: |
    曲线起初是平的，看过的评论越多，就收得越窄。那么，下一条评论含有该词的概率应该取多少？每个假设给出的答案都是它自己的 $\theta$，根据[第 1 章](01-bayes-rule.ipynb#把概率反过来)的全概率公式，应该按可信程度对 $\theta$ 加权平均，也就是取后验分布的均值。
belief-mean:
  strings:
    seen: 观察结果
    mean of the belief: 后验均值
  keep:
  - (d + 1) / (D + 2)
dirichlet-intro:
  from: v04d82282af
  prose: |
    这正是拉普拉斯平滑，即[第 5 章](05-smoothing.ipynb#这个-2-该用在哪里)中伯努利模型的那种形式。可见给计数加 1 并非权宜之计：从均匀先验出发，再对未知量取平均，自然就得到这个结果。最后一行是我们虚构的，它说明了零概率为什么会消失：四条评论都不含某个词，只能使较小的比例更可信，并不能证明比例就是 0。

    ## 结果不止两种怎么办

    “这条评论含有该词吗”只有两种结果。多项式模型则对每张纸条（即**词元**）都问“上面写的是哪个词”，有多少个词就有多少种结果。设词表只有“好”“书”“差”三个词。这时，一个假设就是一整个袋子，即词的一个**分布**：三个加起来等于 1 的比例，比如 0.5、0.3 和 0.2。

    我们抽出四张纸条：三张是“好”，一张是“书”。上面那个袋子给出这一结果的概率是 $0.5^3 \times 0.3$。做法与前面一样：列出许多袋子，以各自给出这一结果的概率为权重，求加权平均。
many-bags:
  strings:
    word: 词
    count: 计数
    Laplace's rule: 拉普拉斯平滑
    good: 好
    book: 书
    bad: 差
dirichlet-read:
  from: v67e97fffcb
  prose: |
    得到的又是拉普拉斯平滑，只是分母里加的是 $V = 3$。若干个比例加起来等于 1，描述它们的这种分布称为**狄利克雷分布**（Dirichlet distribution）。贝塔分布就是只有两个比例时的特例。

    $\alpha$ 不等于 1 又是怎么回事？那是因为先验不均匀。在见到任何纸条之前，先给每个袋子一个权重：各比例的 $\alpha - 1$ 次方之积。$\alpha = 1$ 时，所有袋子的权重相同；$\alpha$ 较大，就偏向各词比例相差无几的袋子；$\alpha$ 较小，则偏向几乎只装着一个词的袋子。我们取 3 试一试。
other-prior:
  strings:
    smoothed with alpha 3: alpha 取 3 的平滑结果
repeated:
  from: v45953dcde1
  prose: |
    所以，平滑就是一种先验：第 5 章的估计值是狄利克雷先验下的**后验均值**（posterior mean），$\alpha$ 表示我们预期袋子里各词的比例有多均匀。

    ## 原因真的是重复吗

    第 12 章把模型的过度自信归咎于词与词互相重复。其实还有一个嫌疑：罕见词的推力只依据少量计数，可能偏差很大。要分辨两者，先得准备好那一章的工具。
tools:
  strings:
    a column of log scores for each class: 对数得分，每个类别一列
    the true class's log odds: 真实类别的对数几率
    -log(sigmoid), without overflow: 即 -log(sigmoid)，但不会上溢
shuffle-intro:
  from: v8ed8f66289
  prose: |
    我们还需要一批评论，其中的词在每个类别内真正相互独立。这样的评论可以造出来：取某个词所在的那一列，在同类评论之间随机打乱；对每个词都单独这样做一遍。每个词在各类中出现的次数丝毫不变，但“使命”不再倾向于和“召唤”结伴出现。
experiments-intro:
  from: v99a05369d0
  prose: |
    如果原因是重复，那么同一个模型对打乱后的评论应当不再说大话。如果原因是计数稀少，那么加大平滑之后，它对真实评论应当不再说大话。
experiments:
  strings:
    reviews: 评论
    calibration error: 校准误差
    over 99.9%: 把握超过 99.9%
    of those, wrong: 其中判错
    real: 真实文本
    shuffled: 打乱
  keep:
  - alpha
two-causes-intro:
  from: v3bda591f9e
  prose: |
    加大平滑，误差大部分还在；打乱之后，误差却消失了。在打乱后的评论上，模型有 1,110 次把握超过 99.9%，一次也没有错。原来，模型把每个词都当成了独立的证人；只有当真如此，它的把握才名副其实。最后一行表明，如果 $\alpha$ 太小，让模型对稀少的计数信以为真，它同样会说大话。

    打乱要用到真实标签，所以不能当作补救办法。而且它消除的不只是重复：一条标错的评论，原有的词被分散到别处，换来的新词却与它的标签相符。下一个实验把这两种作用分开。

    ## 长文本为什么需要更大的除数

    我们再打乱一次，这回先按长度分成五等份，只在同一类别、同一份之内打乱，使长评论仍然是长评论。然后每次只恢复一个原因。恢复错误标签的办法，是在打乱之后翻转十分之一的标签。恢复重复的办法，是让含有“书”或“酒店”的评论各自成组，这样，与书有关的词仍会结伴出现。
two-causes-data:
  strings:
    from 0 to 4: 取值为 0 到 4
    Each combination gets a number of its own.: 给每种组合编一个号。
  keep:
  - stable
two-causes:
  from: v7d1c190cad
  prose: |
    最佳除数随长度的变化。两个原因都没有时，它始终低于 2；只有重复、只有错误标签以及真实评论这三条曲线都随长度上升。
  strings:
    wrong labels only: 只有错误标签
    echo only: 只有重复
    neither: 两者都没有
    With neither cause, the longest fifth has {mistakes} mistakes.: 两个原因都没有时，最长的一份中判错了 {mistakes} 条。
    k, the number of known words: 已知词的个数 k
    best divisor of the gap: 差值的最佳除数
powers-intro:
  from: v781118c3a3
  prose: |
    两个原因都没有时，除数始终低于 2（最后一个点降到接近 0，是因为那些评论全都判对了）。任何一个原因单独存在，都会使除数上升。因此，从真实评论上的上升看不出两者各占多少。好在校准不必分辨，因为它拟合的是两者的总效果。

    ## 平方根是最好的选择吗

    平方根就是 $k$ 的 0.5 次方。指数为 0，相当于所有文本共用一个温度；指数为 1，则是取推力的平均值，仿佛一条文本里的词全是同一个词的副本。我们给每个指数都配上它自己的最佳温度。
powers:
  strings:
    power of k: k 的指数
    log loss: 对数损失
gain-intro:
  from: v1ccabfe09c
  prose: |
    两个极端都不理想，而指数取 0.75 与取 0.5 不相上下。平方根胜过单一温度，会不会只是运气？我们对测试集的每条评论求两者的损失之差，再像[第 9 章](09-evaluation.ipynb)那样，用自助法给出平均值的区间。
gain:
  strings:
    The root lowers the log loss by {gain.mean():.3f} ({least:.3f} to {most:.3f}).: 平方根使对数损失降低了 {gain.mean():.3f}（{least:.3f} 至 {most:.3f}）。
alphas-intro:
  from: v4b0010dcc1
  prose: |
    这个区间明显不含 0。

    ## 为什么按对数损失选择 alpha

    只有文本被改判，准确率才会变化，而对数损失能反映每一条文本的变动，所以它理应更稳定。我们从验证集中抽样 200 次，每次 300 条，让两个指标各自挑选 $\alpha$。每个 $\alpha$ 都配上自己的最佳温度；这个温度由 `calibration.best_temperature` 求出，它同时还返回相应的损失。
alphas:
  strings:
    a tie in accuracy goes to the alpha nearer 1: 准确率相同时，取更接近 1 的 alpha
alphas-table:
  strings:
    wins by accuracy: 按准确率胜出的次数
    wins by log loss: 按对数损失胜出的次数
alphas-read:
  from: vfd65782931
  prose: |
    按准确率选出的值散布在整个范围内；而在这次划分上，按对数损失选出的值始终在 0.1 到 3 之间。`TextClassifier` 就是按对数损失来选的。它不需要为此另备验证集，因为它用的是[第 10 章](10-better.ipynb)的留一法得分。
fresh-intro:
  from: vb3b39b16d9
  prose: |
    ## 压缩在新文本上还管用吗

    正文先改错一些标签，用它们拟合，又用同一批标签检验，结果可能偏好看。这里改在验证集上拟合，在测试集上检验，两边的标签各自随机改错，共重复 20 次。我们取两种答案中最有把握的各 200 个，比较只做软化与使用整套方法的效果。
fresh:
  keep:
  - stable
fresh-table:
  strings:
    negative: 负面
    positive: 正面
    wrong labels: 标错的评论
    winner: 胜出的类别
    softened claims: 软化后声称
    tamed claims: 压缩后声称
    right: 实际判对
    in both classes: 两类都有
    on positive reviews: 只有正面评论
fresh-read:
  from: vbc4d736cc9
  prose: |
    只做软化，声称的概率最多偏高 8 个百分点。使用整套方法，有三行的出入在 1 个百分点以内，另一行偏高 3 个百分点。可见这种修正对新文本同样有效，只是不像正文的检验显示的那样严丝合缝。
