title:
  from: v3b5650ffb2
  prose: |
    # 12. 几率与可信的概率

    分类器明明有 99.9% 的把握，为什么还是判错了？[第 6 章](06-underflow.ipynb#还原出概率)已经发现它爱说大话，并提醒过：它的结论比它给出的概率更可信。可是，版主如果只想审阅那些拿不准的帖子，就需要名副其实的概率。

    本章先查明原因，再衡量问题有多严重，最后亲手实现 `TextClassifier` 所用的补救办法。我们选用长短悬殊的中文评论，类别 1 为正面，类别 0 为负面。
setup:
  strings:
    en: zh
train:
  strings:
    Over 99.9% sure of {sure.sum():,} of {len(sure):,} reviews.: '{len(sure):,} 条评论中，把握超过 99.9% 的有 {sure.sum():,} 条。'
    Wrong about {wrong[sure].sum()} of those.: 其中判错了 {wrong[sure].sum()} 条。
odds:
  from: vec44beeef0
  prose: |
    真有 99.9% 的把握，这 980 条里平均至多错 1 条，实际却错了 74 条。要弄清它的把握从何而来，得先换一把比概率更顺手的尺子。

    ## 几率

    7 条帖子里有 3 条是辱骂帖，也就是辱骂帖与正常帖之比为 3 比 4。这个比值 0.75 称为辱骂的**几率**（odds）。一般地，概率 $p$ 对应的几率是 $p/(1-p)$，几率 $o$ 对应的概率是 $o/(1+o)$。

    对两个类别分别写出贝叶斯定理，两式相除，分母就约掉了：

    $$\underbrace{\frac{P(C_1 \mid x)}{P(C_0 \mid x)}}_{\text{后验几率}} = \underbrace{\frac{P(C_1)}{P(C_0)}}_{\text{先验几率}} \times \frac{P(x \mid C_1)}{P(x \mid C_0)}.$$

    最后一个因子称为**似然比**（likelihood ratio），表示证据 $x$ 在类别 $C_1$ 中出现的概率是在类别 $C_0$ 中的多少倍。朴素贝叶斯每遇到一个词，就乘上一个似然比。

    以烘焙论坛上的“You stupid idiot!”（你这个蠢货）为例，沿用[第 5 章](05-smoothing.ipynb#拉普拉斯法则)经拉普拉斯平滑（拉普拉斯修正）的估计值。“you”（你）在辱骂类中的概率是 $2/33$，在正常类中是 $3/43$，似然比为 0.869；“stupid”（愚蠢）和“idiot”（白痴）都是 $3/33$ 比 $1/43$，似然比为 3.91。于是后验几率为

    $$0.75 \times 0.869 \times 3.91 \times 3.91 \approx 9.96,$$

    相应的概率是 $9.96/10.96 = 0.909$。

    取对数之后，这个乘积就成了我们熟悉的求和式。推力就是**对数似然比**（log likelihood ratio），两个对数得分之差 $g$（本章简称“差值”）就是**对数几率**（log odds）。用 **sigmoid 函数** $1/(1+e^{-g})$（也叫对数几率函数）可以把它换算回概率。
board:
  strings:
    a column of log scores for each class: 对数得分，每个类别一列
    1 / (1 + exp(-gaps)), without overflow: 即 1 / (1 + exp(-gaps))，但不会上溢
board-odds:
  strings:
    log odds {gap:.2f}, odds {np.exp(gap):.2f}, probability {sigmoid(gap):.3f}: 对数几率 {gap:.2f}，几率 {np.exp(gap):.2f}，概率 {sigmoid(gap):.3f}
  keep:
  - You stupid idiot!
mistake-intro:
  from: vb9a8ec755c
  prose: |
    代码与手算的结果一致。对数几率每增加 2.3，几率就变为原来的 10 倍。所以要达到 99.9%，即大约 1,000 比 1，差值只需 6.9，几个词就能凑够。

    下面这条笔记本电脑的差评，就是判错的 74 条之一。图中画出了推力最强的六个词。
one-mistake:
  from: vb92391748c
  prose: |
    一条笔记本电脑差评的推力瀑布图。最强的六个词全都推向正面，对数几率最终达到 7.67。
  strings:
    ({len(ranked) - 6} others): （其余 {len(ranked) - 6} 个词）
    '{ranked[0]} is in {uses[0]} negative and {uses[1]} positive training reviews.': 训练集中含有“{ranked[0]}”的评论：负面 {uses[0]} 条，正面 {uses[1]} 条。
    negative: 负面
    positive: 正面
mistake-read:
  from: vc9a79e9da6
  prose: |
    推力最强的“使命”，依据只有五条评论。而且“使命”和“召唤”本是同一个游戏名的两半，后面又跟着一个“游戏”。作者玩游戏这一件事，被算了三遍。至于“高清”和“输出”，模型看不出它们前面还有个“没有”。

    这样就有了两个嫌疑：一是计数太少，推力估不准；二是同一份证据被重复计算。下面逐一排查。

    ## 少量计数能说明什么

    设正面评论中含有“不错”的真实比例为 $\theta$。它是未知的，不妨把每个可能的取值都看作一个假设，再用贝叶斯定理来比较。起初，各个取值同样可信，也就是先验分布是均匀的。每见到一条含有该词的评论，取值 $\theta$ 的可信程度就乘以 $\theta$；每见到一条不含该词的，就乘以 $1-\theta$。看过 $D$ 条评论，其中 $d$ 条含有该词，这时各个取值的可信程度就是 $\theta$ 的后验分布：

    $$\text{后验密度}(\theta) \propto \theta^{d}\,(1-\theta)^{D-d},$$

    其中 $\propto$ 表示“正比于”。这种形式的曲线称为**贝塔分布**（Beta distribution）。比如看过两条评论，一条含有该词，一条不含，则曲线在 $\theta = 0.5$ 处的高度是 $0.25$，在 $\theta = 0.1$ 处是 $0.09$，前者的可信程度接近后者的三倍。现在逐条读入真实的评论，看看曲线怎样变化。
belief:
  from: v3819aa6403
  prose: |
    一个词所占比例的四条后验分布曲线。没有评论时曲线是平的；看过 10 条、100 条和 500 条之后，它成为 0.31 附近越来越窄的峰。
  strings:
    1 or 0 for each review: 每条评论记 1 或 0
    xlogy(a, b) is a * log(b): xlogy(a, b) 即 a * log(b)
    chapter 6's cure for underflow: 用第 6 章的办法防止下溢
    so that the area under the curve is 1: 使曲线下的面积为 1
    '{d} of {D}': '{D} 条中有 {d} 条'
    share of positive reviews that use the word: 正面评论中含有该词的比例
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
  from: v127f6f2ea3
  prose: |
    这正是拉普拉斯平滑，即[第 5 章](05-smoothing.ipynb#这个-2-该用在哪里)中伯努利模型的那种形式。可见给计数加 1 并非权宜之计：从均匀的先验出发，再对未知量取平均，自然就得到这个结果。

    如果是从袋子里抽纸条，可能的结果就不止两种，而有 $V$ 种。这时各词所占的比例合在一起，服从**狄利克雷分布**（Dirichlet distribution）。它为每个词设一个参数：先验给每个词的参数都是 $\alpha$，每见到一张纸条，相应的参数就加 1。一个词所占比例的均值，等于它的参数除以全部参数之和：

    $$\frac{N_{C,w} + \alpha}{N_C + \alpha V}.$$

    其中 $N_{C,w}$ 是该词在类别 $C$ 中的计数，$N_C$ 是该类的总词数。所以，平滑就是一种先验。$\alpha$ 为 1 时先验是均匀的；$\alpha$ 很大，相当于预期各词的比例相差无几；$\alpha$ 很小，则相当于预期大多数词的比例接近 0。NumPy 能从这个分布中抽样，每抽一次，就得到一个袋子里各词的比例。我们用论坛数据核对一下均值，顺便看看抽样结果有多分散。
dirichlet:
  strings:
    a row for each bag, a column for each word: 每袋一行，每词一列
    'nbtext agrees:': 与 nbtext 一致：
    In 95% of the draws, the push of "cook" is from {low:+.1f} to {high:+.1f}.: 在 95% 的抽样中，“cook”的推力介于 {low:+.1f} 和 {high:+.1f} 之间。
  keep:
  - cook
measuring:
  from: v1260d2e57b
  prose: |
    “cook”（厨师）只出现过一次，连它该往哪边推都确定不了。分类器只保留各比例的均值，把这种不确定性丢掉了，所以第一个嫌疑不无道理。要查实这一点，先得有办法衡量模型夸大了多少。

    ## 衡量概率是否可信

    如果模型以 80% 的置信度给出的答案中，确有 80% 是对的，其他置信度上也都如此，就说它是**校准良好的**（calibrated）。检验的办法是按置信度把答案分箱，每箱宽 0.1，再比较各箱声称的概率与实际判对的比例。
bins:
  strings:
    Each answer's confidence, and whether it was right.: 每个答案的置信度，以及是否判对。
    claimed: 声称的概率
    right: 判对的比例
    answers: 答案条数
error-intro:
  from: v97dc535184
  prose: |
    大多数答案落在最后一箱，声称 98.7%，实际只有 85.8%。前两列之差的绝对值按答案条数加权平均，就是**校准误差**（calibration error）。由于随机波动，即使模型校准良好，这个误差也不会是 0。为此我们再模拟一批答案，让它们恰好以声称的概率判对，作为参照。
error:
  strings:
    'By hand: {error:.3f}': 自己算的：{error:.3f}
    'By nbtext: {metrics.calibration_error(confidence, right):.3f}': nbtext 算的：{metrics.calibration_error(confidence, right):.3f}
    'By chance alone: {by_chance:.3f}': 仅由随机波动造成的：{by_chance:.3f}
repeated:
  from: vb740cadc11
  prose: |
    ## 重复的证据

    如果问题出在重复，那么加重重复应当使情况恶化，消除重复则应当使问题消失。前者很容易，把文档矩阵的每一列都复制成三份即可。要消除重复，则需要一批真正满足条件独立性假设的评论。

    这样的评论可以造出来。取某个词所在的那一列，把其中的 1 在同类评论之间随机重新分配；对每个词都单独这样做一遍。每个词在各类中出现的次数丝毫不变，但“使命”不再倾向于和“召唤”结伴出现。
experiments-intro:
  from: vd41565e540
  prose: |
    我们把验证集这样打乱，再交给原来的模型去判；模型丝毫未改，计数稀少的问题依然存在。把分箱表画出来，就是**可靠性图**（reliability diagram），箱中的答案越多，圆点越大。校准良好的模型落在对角线上，说大话的模型则落在对角线下方。
experiments:
  from: v415fe447ef
  prose: |
    可靠性图。真实评论的曲线明显低于对角线，复制三份后更低，打乱后的评论则落在对角线上。
  strings:
    real: 真实文本
    three copies: 复制成三份
    shuffled: 打乱
experiments-read:
  from: v2e5fa97ed6
  prose: |
    两个推测都得到了证实：复制成三份使曲线下沉，打乱则使曲线贴上了对角线。下表统计了把握最大的那些错判。最后一行再考察一下第一个嫌疑：改用很小的 $\alpha$，让模型对稀少的计数信以为真。
experiments-table:
  strings:
    version: 情形
    accuracy: 准确率
    calibration error: 校准误差
    over 99.9%: 把握超过 99.9%
    of those, wrong: 其中判错
    shuffled, alpha 0.01: 打乱，alpha 取 0.01
ties-intro:
  from: v129c1f710a
  prose: |
    复制没有带来任何新信息，准确率纹丝不动，把握十足的错判却从 74 条增加到 281 条。而在打乱后的评论上，模型有 1,110 次达到这样的把握，一次也没有错。原来，模型把每个词都当成了独立的证人；只有当真如此，它的把握才名副其实。准确率还跃升到了 95%，但这个好处拿不到手：打乱要用到真实标签，而新来的评论没有标签。

    最后一行表明，计数稀少同样会让模型说大话。不过在这批评论上，只要先验合理，这个问题就不严重。

    打乱把词与词之间的联系一并切断了，那么究竟是哪些联系在起作用？一种可能是主题。我们再打乱一次，但让含有“书”或“酒店”的评论各自成组，只在组内打乱。另一种可能是标签有误，它会使一条评论里的词一齐指向错误的方向。为了模拟这种情形，我们从打乱后的评论中取 3%，把标签翻转，即正面改成负面，负面改成正面。
ties:
  strings:
    a number for each pair of class and topic: 给类别与主题的每种组合编一个号
    shuffled within topics: 在主题内打乱
    shuffled, 3% flipped: 打乱，翻转 3% 的标签
verdict:
  from: v69e5715fdb
  prose: |
    主题只是这样粗略地一分，校准误差就回升到了真实文本的一半左右：书评里满是与书有关的词，每一个都在重复“这是书评”这一件事。可是，即使毫无重复，少量错误的标签也能造成 33 条把握十足的错判。后面会看到，那 74 条里就有这样的情形，而打乱把它们也掩盖了。所以，重复是一个原因，但不是唯一的原因。

    ## 对数损失与温度

    复制三份使每个推力变成三倍，除以 3 就能还原。也许真实文本也相当于被复制了若干份，只是份数未知。于是我们把对数几率除以一个数 $T$，称为**温度**（temperature）。差值的正负号不变，所以结论一条也不会变。

    正因为如此，不能靠准确率来选 $T$。校准误差也不适合：两类各占一半时，抛硬币作答并声称 50%，校准误差就是 0。我们需要的指标，应当奖励既有把握又判得对的模型。**对数损失**（log loss）定义为

    $$L = -\frac{1}{n}\sum_{i=1}^{n} \log p_i,$$

    其中 $n$ 是文本数，$p_i$ 是模型给第 $i$ 条文本的真实类别的概率。声称 50%，损失是 0.69；声称 99.9%，判对时损失 0.001，判错时损失 6.9。

    设某个模型五次里判对四次。如果它每次都声称 99.9%，损失是 $(4 \times 0.001 + 6.9)/5 = 1.38$；如果声称 80%，损失是 $(4 \times 0.22 + 1.61)/5 = 0.50$，换成任何别的数都不会更低。可见在对数损失之下，说实话最划算。
loss:
  strings:
    -log P(true class): -log P(真实类别)
loss-curve:
  from: vf797c07763
  prose: |
    对数损失随温度变化的曲线。验证集的曲线从温度 1 起急剧下降，在 4.3 附近最低，随后缓慢上升。训练集的曲线更低，最低点在 2.8 附近。
  strings:
    'Best temperature: {T_plain:.1f} on validation, {T_seen:.1f} on training': 最佳温度：验证集上为 {T_plain:.1f}，训练集上为 {T_seen:.1f}
    validation: 验证集
    training: 训练集
    temperature: 温度
    log loss: 对数损失
root:
  from: v0b4c77488e
  prose: |
    验证集选出的温度是 4.3，仿佛每份证据都被算了四遍左右，不过这个数里也包含了对错误标签的补偿。训练集选出的只有 2.8，但模型早已见过这些评论的标签。温度必须用留出数据的得分来拟合。这种方法称为温度缩放（temperature scaling，见 Guo 等，2017）。

    ## 文本越长，越要打折扣

    评论越长，意思重复的词就越多，所以同一个温度未必适合各种长度的文本。设 $k$ 是文本中已知特征的个数，在这里就是不同的已知词的个数。如果这些词相互独立，无论 $k$ 是多少，都该除以 1；如果它们全是同一个词的副本，就该除以 $k$。平方根介于两者之间，`nbtext` 就用它来**软化**（soften）差值：

    $$g_{\text{soft}} = \frac{g}{T\sqrt{k}}.$$

    这里的 $T$ 需要重新拟合。现在的除数是整个 $T\sqrt{k}$，所以 $T$ 本身可以小于 1。为了检验这个想法，我们把验证集按长度分成五等份，让每一份各自选出最合适的温度。
soften:
  strings:
    with no words, keep the prior: 没有已知词时，保持先验不变
    With the root, the best temperature is {T_root:.2f}.: 除以平方根之后，最佳温度是 {T_root:.2f}。
by-length:
  from: v352dbb0fda
  prose: |
    五份评论各自的最佳除数，从最短一份的约 2 升到最长一份的约 7。k 的平方根乘以常数后与之十分接近，单一温度则是一条水平线。
  strings:
    best for each fifth: 各份的最佳温度
    '{T_root:.2f} × root of k': k 的平方根 × {T_root:.2f}
    one temperature: 单一温度
    k, the number of known words: 已知词的个数 k
    divisor of the log odds: 对数几率的除数
  keep:
  - stable
two-causes-intro:
  from: vb7f633df23
  prose: |
    最短的评论需要除以 2 左右，最长的需要除以 7 左右。单一温度对前者太大，对后者又太小，平方根那条线却与各份的最佳温度十分接近。这能否证明原因就在于词的重复？我们造一批长度相同的评论，每个词都从所属类别的袋子里独立抽取，再求各份的最佳除数。
two-causes:
  strings:
    independent: 词相互独立
    independent, 10% flipped: 词相互独立，翻转 10% 的标签
    reviews: 评论
  keep:
  - k ≈ {length:.0f}
powers-intro:
  from: va396c41612
  prose: |
    词相互独立时，无论文本多长，除数都接近 1。可是只要翻转十分之一的标签，除数就会像真实评论那样随长度上升：文本越长，一个错误标签造成的损失越大。可见，即使证据毫不重复，单是标签有误，也可能需要除以平方根。不过，真实评论上的上升，错误标签只能解释一部分：假如真有十分之一的标签是错的，下文测试中最有把握的 120 个答案就不会全对。

    换成 $k$ 的其他次幂会不会更好？我们给每个指数都配上它自己的最佳 $T$。
powers:
  strings:
    power of k: k 的指数
test-intro:
  from: vca4f0c74ff
  prose: |
    两个极端都不理想，而指数取 0.75 与取 0.5 不相上下。可见平方根只是一条合用的经验法则，并非定律。方案都已选定，现在可以用测试集了。
test:
  from: v276320e42b
  prose: |
    测试集上的可靠性图。原始模型较有把握的答案远低于对角线；单一温度除最后一箱外都高于对角线；软化后的模型紧靠对角线。
  strings:
    raw: 原始模型
    softened: 软化
test-table:
  strings:
    The root lowers the log loss by {gain.mean():.3f} ({least:.3f} to {most:.3f}).: 平方根使对数损失降低了 {gain.mean():.3f}（{least:.3f} 至 {most:.3f}）。
tame-intro:
  from: ved03abd53e
  prose: |
    就对数损失而言，大部分改进靠单一温度就能取得，但它使中间各箱过于保守。用平方根软化，又把损失降低了 0.029，自助法给出的区间明显不含 0，校准误差也降到了 2 个百分点左右。准确率始终没有变。原先有 1,248 条评论得到 99.9% 以上的把握，现在只剩 5 条。

    ## 压缩最有把握的答案

    还剩最后一步，它是针对错误标签的。下面这条评论也是判错的 74 条之一，请看它的标签。
odd-label:
  strings:
    label {y_val[341]}, raw P(positive) = {sigmoid(gaps[341]):.4f}: 标签为 {y_val[341]}，原始模型的 P(正面) = {sigmoid(gaps[341]):.4f}
tame-formula:
  from: vf3456ca91c
  prose: |
    它的标签竟是负面。假如每 100 个标签中有 3 个被随机标错，那么文本写得再明白，答案与标签相符的比例也不会超过 97%。温度对所有差值一视同仁，而这里需要的是只缩小那些大的差值。`nbtext` 用下式来**压缩**（tame）软化后的差值：

    $$g_{\text{tame}} = t \, \operatorname{arcsinh}(g_{\text{soft}} / t).$$

    反双曲正弦函数 arcsinh 对较小的数几乎不起作用，对较大的数则像对数一样缓慢增长。**尾部参数**（tail）$t$ 大致决定了从哪里开始压缩，$t$ 越小，压缩得越厉害。
tame:
  strings:
    gap: 差值
    probability: 概率
    tamed, with tail 3: 压缩后（尾部参数为 3）
judge-intro:
  from: v462419bbbd
  prose: |
    差值为 1 时几乎不受影响，99.9% 则变成了 99.1%。这样做有没有用，等下一节拟合出尾部参数再来检验。

    ## `nbtext` 中的实现

    `nbtext.calibration` 处理的是每类一列的得分，因而适用于任意多个类别。它需要两样输入：留出文本的得分（已除以 $\sqrt{k}$）和真实类别。其中的 `best_temperature` 返回使对数损失最小的温度，以及这时各条文本的损失之和。
judge:
  strings:
    a row per text, with a 1 for its class: 每条文本一行，所属类别处为 1
    'Temperature: {T_root:.2f} by hand, {T_theirs:.2f} by nbtext': 温度：自己算得 {T_root:.2f}，nbtext 算得 {T_theirs:.2f}
tails-intro:
  from: v906562473f
  prose: |
    这个函数还多了一道保险。如果文本只有寥寥几条，又全都判对了，最佳温度就会趋近于 0，等于宣称绝对有把握。所以它在损失之和上再加一个惩罚项 $(\log T)^2$，把温度往 1 拉；文本有几千条时，这一项微不足道。

    `calibrate` 会连尾部参数一起拟合。模型判为“负面”时和判为“正面”时，可信程度未必相同，所以每条文本都采用其胜出类别（即得分最高的类别）的温度和尾部参数。两者都等于各类共用的值乘以该类的因子，因子也被拉向 1。分类结果不会因此改变。下面代码中的 `@ [-1, 1]` 是用第 1 列减去第 0 列。
tails:
  strings:
    a row per winning class: 每个胜出类别一行
    winner: 胜出的类别
    tail: 尾部参数
tails-read:
  from: v7ffdf7ae83
  prose: |
    用我们自己的 `soften` 和 `tame`，算出的对数几率与之相同。现在来检验压缩有没有用。如果它真是用来对付错误标签的，那么打乱后的评论应当几乎无法从中获益，除非我们故意翻转一部分标签。如果只翻转正面评论的标签，就应当只有判为正面的答案需要压缩。
tails-table:
  strings:
    reviews: 评论
    negative tail: 负面的尾部参数
    positive tail: 正面的尾部参数
    loss, softened: 软化后的损失
    loss, tamed: 压缩后的损失
    shuffled, only positives flipped: 打乱，只翻转正面标签
alphas-intro:
  from: v8268c3358d
  prose: |
    果然，翻转标签之后，两个尾部参数从 6.4 和 8.6 降到 1.2 和 1.6，压缩也有了收益。只翻转正面标签时，正面的尾部参数降到 1.8，负面的仍有 4.8。在真实评论上，压缩对损失几乎没有影响。

    $\alpha$ 也是靠对数损失来选的。只有文本被改判，准确率才会变化，而对数损失能反映每一条文本的变动，所以它理应更稳定。我们从验证集中抽样 200 次，每次 300 条，让两个指标各自挑选 $\alpha$。
alphas:
  strings:
    a tie in accuracy goes to the alpha nearer 1: 准确率相同时，取更接近 1 的 alpha
alphas-table:
  strings:
    wins by accuracy: 按准确率胜出的次数
    wins by log loss: 按对数损失胜出的次数
  keep:
  - alpha
package-intro:
  from: v9d8944f3c2
  prose: |
    按准确率选出的值散布在整个范围内；而在这次划分上，按对数损失选出的值始终在 0.1 到 3 之间。因此，`TextClassifier` 给每个 $\alpha$ 配上各自的最佳温度，再保留对数损失最小的那一个。它不需要验证集，因为它用的是[第 10 章](10-better.ipynb#用减法实现留一法)的留一法得分。

    交给 `calibrate` 的得分则来自[五折交叉验证](10-better.ipynb#TextClassifier-还多做了什么)：每次留出一折，用其余文本从头训练，再给这一折打分，直到留出的文本达到 1,500 条，或者五折都轮完为止。
package:
  strings:
    It chose alpha {packaged.alpha_:g}, and held out {tested:,} reviews.: 它选的 alpha 是 {packaged.alpha_:g}，留出了 {tested:,} 条评论。
    the log odds: 对数几率
  keep:
  - words
  - TextClassifier
rare-intro:
  from: vbdeeb94dbc
  prose: |
    这里只用一折就够了。它没有用验证集，效果却与我们软化后的模型相当，而且对任何一条评论都没有声称 99.9% 的把握。各类共用的温度和尾部参数保存在 `temperature_` 和 `tail_` 中。默认的 `TextClassifier()` 加了[第 14 章](14-logistic.ipynb#两者并用)的逻辑回归修正，校准的方法与此相同。

    ## 对哪些文本才可信

    校准只对与留出数据相似的文本成立，而且各类的比例必须与训练时相同。我们的评论中约有一半是负面的。现在把测试集中的负面评论只保留十分之一。
rare:
  strings:
    '{np.mean(y_test[kept] == 0):.0%} of the reviews are now negative.': 现在负面评论占 {np.mean(y_test[kept] == 0):.0%}。
    Of those called negative, it claims that {claimed:.0%} are, and {found:.0%} are.: 判为负面的评论中，模型声称有 {claimed:.0%} 确属负面，实际只有 {found:.0%}。
recap:
  from: v4dfd22bdb6
  prose: |
    先验几率变了，模型却毫不知情。论坛上的辱骂帖比这还要少见，[第 15 章](15-moderation.ipynb#校正占比)将解决这个问题。

    ## 小结

    后验几率等于先验几率乘以每个词的似然比，推力就是似然比的对数。各词所占的比例以狄利克雷分布为先验，计数越多，后验分布越集中，平滑得到的正是后验均值。朴素贝叶斯把彼此相关的词当成各自独立的证人，就会说大话；计数稀少和标签有误，又会增加把握十足的错判。补救的办法是把对数几率除以 $T\sqrt{k}$，并压缩其中较大的值；每个胜出类别的温度和尾部参数，都在留出数据的得分上按对数损失选出，最后用可靠性图检验。这样做不改变任何结论，却能让概率变得可用，前提是各类的比例保持不变。

    ## 练习
ex-1:
  from: vda8a4826dc
  prose: |
    ### 练习 12.1：手算几率

    每五十条帖子中有一条是辱骂帖。某条帖子有三个词，它们的似然比（辱骂类比正常类）分别是 21、7 和 1/2。朴素贝叶斯给出的辱骂概率是多少？请给出 0 到 1 之间的数，保留三位小数。
link-1:
  from: vcfbc364593
  prose: |
    [解答](solutions/12-odds.ipynb#练习-12.1)
ex-2:
  from: v98594d5322
  prose: |
    ### 练习 12.2：由概率计算对数损失

    编写 `my_log_loss(p, labels)`。它接收两个 NumPy 数组：每条文本属于类别 1 的概率（严格介于 0 和 1 之间），以及每条文本的标签（0 或 1），返回对所有文本取平均的对数损失。
link-2:
  from: v2eec892714
  prose: |
    [解答](solutions/12-odds.ipynb#练习-12.2)
ex-3:
  from: vd127762ff4
  prose: |
    ### 练习 12.3：复制之后的温度

    对真实的验证评论来说，最佳的单一温度是 4.3。对每列复制成三份的那个模型，最佳温度是多少？请通过推理作答，保留一位小数。
link-3:
  from: v9f411e0491
  prose: |
    [解答](solutions/12-odds.ipynb#练习-12.3)
ex-4:
  from: v6da7d70e59
  prose: |
    ### 练习 12.4：换个语料库，原因还一样吗

    按划分中文评论的办法划分 `datasets.short_reviews()`，取 $\alpha = 1$ 训练。`vectorize` 用的是中文词表，所以要另建词表，并换用新的变量名。这是英文的影评短句，训练文本只有原来的一半，而且更短。验证集上的校准误差约为 0.10。把这些句子打乱之后，它会是多少？请先预测，再换几个随机种子试一试。

    - **a**：低于 0.02
    - **b**：介于 0.02 和 0.07 之间
    - **c**：高于 0.07
link-4:
  from: v5460c72ee3
  prose: |
    [解答](solutions/12-odds.ipynb#练习-12.4)
reading:
  from: v34615ed0a0
  prose: |
    ## 延伸阅读

    - Allen Downey 的 Think Bayes（《贝叶斯思维》）第 2 版第 6 章“Odds and Addends”（几率与加数）。前半章用几率的形式演算贝叶斯定理，并借似然比说明什么才算证据。
    - Guo、Pleiss、Sun 和 Weinberger 的论文 On Calibration of Modern Neural Networks（论现代神经网络的校准，2017）发现，神经网络的校准同样不好，而在他们试验的多数情形下，一个温度就足以补救。可以先读 [Pleiss 写的简介](https://geoffpleiss.com/blog/nn_calibration.html)。
    - scikit-learn 用户指南的“Probability calibration”（概率校准）一章比较了几类模型的可靠性图，并介绍了另外两种校准方法：Platt 的 sigmoid 方法和保序回归。
next:
  from: v716a2b3a2c
  prose: |
    ## 下一章

    到目前为止，我们对词来者不拒，事后再给证据打折扣。那么，究竟什么才该算作线索？[第 13 章](13-features.ipynb)将讨论特征的取舍。
solutions/s12-title:
  from: v607de15c3d
  prose: |
    # 第 12 章练习解答

    请先自己做一做[本章](../12-odds.ipynb)的练习，再看解答。开头几个单元格准备好解答要用到的名称。
solutions/s12-1:
  from: v5df1772115
  prose: |
    ## 练习 12.1
solutions/s12-1-text:
  from: v83e4b593ca
  prose: |
    五十条中有一条，几率就是 1 比 49。三个似然比的乘积是 73.5，所以后验几率为 $73.5/49 = 1.5$，概率为 $1.5/2.5$。证据虽强，也只是刚刚压过很低的先验。
solutions/s12-1-code:
  strings:
    odds {odds:.1f}, probability {odds / (1 + odds):.3f}: 几率 {odds:.1f}，概率 {odds / (1 + odds):.3f}
solutions/s12-2:
  from: v37d7154c74
  prose: |
    ## 练习 12.2
solutions/s12-2-text:
  from: v040c0d9571
  prose: |
    标签为 1 时，真实类别的概率是 `p`；标签为 0 时是 `1 - p`。正文中的 `surprises` 改用对数几率来算，是因为极有把握的概率会被舍入成 1，这时 `1 - p` 就无法取对数了。
solutions/s12-3:
  from: v2ee65b619a
  prose: |
    ## 练习 12.3
solutions/s12-3-text:
  from: v0eaddfabf1
  prose: |
    一个词的每份副本，在两类中的概率都变为原来的三分之一，所以推力不变，却被加了三次。只有先验没有变成三倍，而这里先验的对数几率接近 0。于是差值变成三倍，与之相配的温度也变成三倍。
solutions/s12-3-code:
  strings:
    copies: 份数
solutions/s12-3-after:
  from: vbb8baaea07
  prose: |
    除以各自的最佳温度之后，三个模型的对数损失几乎完全相同。重复若是均匀地落在所有词上，温度就能把它抵消。如果只复制一部分词，连结论都会改变，温度就无能为力了。
solutions/s12-4:
  from: v69ec637e4e
  prose: |
    ## 练习 12.4
solutions/s12-4-text:
  from: v465cec6896
  prose: |
    我们分别在真实句子和十次打乱的结果上计算校准误差。剩下的误差也许要归咎于计数稀少，所以再分别只用一半和四分之一的句子来训练。即使模型校准良好，随机波动也会造成一些误差，见最后一列。
solutions/s12-4-data:
  strings:
    The answers on the real sentences, and then on each shuffle.: 先给出真实句子上的答案，再给出每次打乱后的答案。
solutions/s12-4-code:
  strings:
    training texts: 训练文本数
    lowest: 最低
    highest: 最高
    chance: 随机波动
  keep:
  - a
  - c
  - b
solutions/s12-4-after:
  from: v731df2dac1
  prose: |
    答案是 **b**。打乱使误差从 0.099 降到 0.039，而仅凭随机波动，误差应当不到 0.02。训练集每减少一半，剩下的误差就随之增大，这与“计数稀少所致”的解释相符。在这个较小的语料库上，两个嫌疑都成立。温度不必分辨是哪一个在起作用，因为它拟合的是两者的总效果。
