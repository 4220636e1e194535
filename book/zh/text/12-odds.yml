title:
  from: v202bd569f2
  prose: |
    # 12. 几率与可信的概率

    模型说有 90% 的把握时，十次里真能对九次吗？版主如果只审阅那些拿不准的帖子，就全指望这一点。单看一个答案是看不出来的，但我们可以把声称约有 90% 把握的答案都找出来，数一数对了多少。

    本章先来数一数，再把概率修好，而且不改变任何一条结论。我们选用长短悬殊的中文评论，类别 1 为正面，类别 0 为负面。
setup:
  strings:
    en: zh
odds:
  from: vd13a0a3d87
  prose: |
    ## 几率

    先换一把比概率更顺手的尺子。如果 5 条评论里有 1 条是正面的，那么正面与负面之比是 1 比 4，这个比值称为**几率**（odds）。概率 $p$ 对应的几率是 $p/(1-p)$。

    假设“很棒”在正面评论中出现的概率是在负面评论中的 6 倍，“安静”是 2 倍。这两个倍数就是它们的**似然比**（likelihood ratio）。朴素贝叶斯用先验几率依次乘以各个似然比，所以同时含有这两个词的评论，几率为

    $$\frac14 \times 6 \times 2 = 3.$$

    几率是 3 比 1，概率就是 $3/4$。取对数之后，乘积变成了[第 6 章](06-underflow.ipynb#从先验到判定)的求和式，在这里是 $-1.39 + 1.79 + 0.69$。一个词的推力就是它的**对数似然比**（log likelihood ratio）；总和 $g$ 是两个对数得分之差（本章简称“差值”），也就是**对数几率**（log odds）。于是几率为 $e^g$ 比 1，换算成类别 1 的概率，就是 **sigmoid 函数**：

    $$p = \frac{1}{1 + e^{-g}}.$$
board:
  strings:
    a column of log scores for each class: 对数得分，每个类别一列
    gap: 差值
    probability: 概率
measuring:
  from: v5a1e3e7a47
  prose: |
    差值为 2.2，就是声称有 90% 的把握；差值只需 6.9，把握就到了 99.9%，而这个数几个词就能凑够。

    ## 衡量概率是否可信

    模型给胜出类别的概率，称为这个答案的**置信度**（confidence）。我们把验证集中置信度在 85% 到 95% 之间的评论找出来。
ninety:
  strings:
    Each answer's confidence, and whether it was right.: 每个答案的置信度，以及是否判对。
    '{near.sum()} answers claim about 90%, and {right[near].mean():.0%} are right.': 声称约有 90% 把握的答案共 {near.sum()} 条，判对的占 {right[near].mean():.0%}。
bins-intro:
  from: v5ef3b258fd
  prose: |
    可见，开头那个问题的答案是“不能”。如果模型在各个置信度上都说到做到，就说它是**校准良好的**（calibrated）。要逐一检验，可以按置信度把答案分箱，每箱宽 0.1，再以各箱的平均置信度为横轴、判对的比例为纵轴作图。这就是**可靠性图**（reliability diagram）。
bins:
  from: v3bf8ffc566
  prose: |
    可靠性图。除置信度最低的一箱外，各箱都明显低于对角线。最大的圆点声称约 99%，实际判对约 86%。
  strings:
    'nbtext agrees:': 与 nbtext 一致：
    'Calibration error: {metrics.calibration_error(confidence, right):.3f}': 校准误差：{metrics.calibration_error(confidence, right):.3f}
    raw: 原始模型
repeated:
  from: vc2136bffb1
  prose: |
    校准良好的模型应当落在对角线上，我们的模型却垂在下方。圆点越大，箱里的答案越多。最大的那个包含了大多数答案，它声称 99%，实际只有 86%。把各圆点高于或低于对角线的距离，按箱里的答案数加权平均，就是**校准误差**（calibration error），这里约为 13 个百分点。

    ## 重复的证据

    模型的把握是从哪里来的？下面这条笔记本电脑的差评被它当成了好评，请看其中“使命”“召唤”和“游戏”这三个词。
one-mistake:
  strings:
    label {y_val[1260]}, P(positive) = {sigmoid(gaps[1260]):.4f}: 标签为 {y_val[1260]}，P(正面) = {sigmoid(gaps[1260]):.4f}
    word: 词
    push: 推力
verdict:
  from: v19758939f7
  prose: |
    作者玩游戏这一件事，被算了三遍。模型把每个词都当成独立的证人，其实词与词常常是在互相重复。[补充实验](notes-12-odds.ipynb#原因真的是重复吗)用相互独立的词重新拼出评论，校准误差就几乎消失了；加大平滑却收效甚微。真实的评论免不了重复，我们只能把这一点考虑进去。

    ## 对数损失与温度

    假如每件事都被算了三遍，把差值除以 3 就能还原。我们不知道究竟该除以几，就把这个除数记作 $T$，称为**温度**（temperature），再设法把它找出来。差值的正负号不变，所以结论一条也不会变。

    正因为如此，不能靠准确率来选 $T$。校准误差也不适合：两类各占一半时，抛硬币作答并声称 50%，校准误差就是 0。我们需要的指标，应当奖励既有把握又判得对的模型，**对数损失**（log loss）正是如此：

    $$L = -\frac{1}{n}\sum_{i=1}^{n} \log p_i,$$

    其中 $n$ 是文本数，$p_i$ 是模型给第 $i$ 条文本的真实类别的概率。声称 99.9%，判对时损失 $-\log 0.999 = 0.001$；判错时，留给真实类别的只有 0.1%，损失就是 $-\log 0.001 = 6.9$。

    设某个模型五次里判对四次。如果它每次都声称 99.9%，损失是 $(4 \times 0.001 + 6.9)/5 = 1.38$；如果声称 80%，损失是 $-(4 \log 0.8 + \log 0.2)/5 = 0.50$，换成任何别的数都不会更低。可见在对数损失之下，说实话最划算。
loss:
  strings:
    the true class's log odds: 真实类别的对数几率
    -log(sigmoid), without overflow: 即 -log(sigmoid)，但不会上溢
loss-curve:
  from: vb21ab7de0a
  prose: |
    对数损失随温度变化的曲线。它从温度 1 起急剧下降，在 4.3 处最低，随后缓慢上升。
  strings:
    validation: 验证集
    'best: {T_plain:.1f}': 最佳温度：{T_plain:.1f}
    temperature: 温度
    log loss: 对数损失
root:
  from: v7d751f5c95
  prose: |
    温度为 4.3 时损失最小，仿佛每件事都被算了四遍左右。这种方法称为**温度缩放**（temperature scaling）。它必须用留出的文本，因为模型在自己的训练文本上总是显得比实际更好。

    ## 文本越长，越要打折扣

    同一个温度适合所有文本吗？设 $k$ 是文本中已知特征的个数，在这里就是它含有词表中多少个不同的词。我们把评论按 $k$ 排序，分成五等份，让每一份各自选出最合适的温度。
by-length:
  from: v14e5162968
  prose: |
    最佳除数从最短一份评论的约 2 升到最长一份的约 7。k 的平方根略高一些，走势与之几乎平行。
  strings:
    best for each fifth: 各份的最佳温度
    root of k: k 的平方根
    k, the number of known words: 已知词的个数 k
    divisor of the gap: 差值的除数
  keep:
  - stable
two-causes-intro:
  from: vb4383c854f
  prose: |
    最短的评论需要除以 2 左右，最长的需要除以 7 左右。一律除以 4.3，前者就过于保守，后者又仍嫌自信。除数上升的势头与 $\sqrt{k}$ 很接近。

    有两个原因能使它上升。一是重复：评论越长，与某个词意思相同的词就越多。二是标签有误：长评论的差值大，一旦标错，损失也更大，所以谨慎一些才划算。[任何一个原因](notes-12-odds.ipynb#长文本为什么需要更大的除数)都能单独造成这种上升，因此平方根只是一条经验法则，并非定律。

    把差值同时除以平方根和温度，本书称为**软化**（soften）。这里的温度要重新拟合：

    $$g_{\text{soft}} = \frac{g}{T\sqrt{k}}.$$
soften:
  strings:
    never divide by 0: 避免除以 0
    'Raw: log loss {log_loss(gaps, y_val):.3f}': 原始模型的对数损失：{log_loss(gaps, y_val):.3f}
    'One temperature: {log_loss(gaps / T_plain, y_val):.3f}': 单一温度：{log_loss(gaps / T_plain, y_val):.3f}
    'Softened, T = {T_root:.2f}: {log_loss(soften(gaps, k, T_root), y_val):.3f}': 软化（T = {T_root:.2f}）：{log_loss(soften(gaps, k, T_root), y_val):.3f}
tame-intro:
  from: v5132858deb
  prose: |
    大部分改进靠单一温度就能取得，平方根又使损失进一步降低。现在 $T$ 小于 1，因为单是平方根就已经除得稍多了一些。

    ## 压缩最有把握的答案

    假如每十个标签中有一个被随机标错，那么文本写得再明白，答案与标签相符的比例也至多是 90%。软化能学到这一点吗？我们把验证集中十分之一的标签翻转（正面改成负面，负面改成正面），重新拟合温度，再检查最有把握的 200 个答案。
spoiled:
  strings:
    '{name}: {claimed.mean():.0%} claimed, {right.mean():.0%} right': '{name}：声称 {claimed.mean():.0%}，实际判对 {right.mean():.0%}'
    softened: 软化
tame-formula:
  from: vaf5d347867
  prose: |
    它们仍然说得太满。提高温度会缩小所有的差值，使把握中等的答案过于保守。我们只想缩小那些大的差值，所以再对软化后的差值作一次**压缩**（tame）：

    $$g_{\text{tame}} = \tau \, \operatorname{arcsinh}(g_{\text{soft}} / \tau).$$

    反双曲正弦函数 $\operatorname{arcsinh} x = \log\left(x + \sqrt{x^2+1}\right)$ 对较小的数几乎不起作用，对较大的数则像对数一样缓慢增长。**尾部参数**（tail）$\tau$ 大致决定了从哪里开始压缩。尾部参数为 3 时，差值 1 变成 0.98，差值 7 却变成 4.75。“软化”和“压缩”是本书起的名字，两者都是**校准**（calibration）的步骤。
tame:
  from: v79652b77ae
  prose: |
    三条曲线一同从 0 出发。不压缩的是直线；尾部参数为 3 的缓缓向下弯；尾部参数为 1 的弯得更早，也更厉害。
  strings:
    untamed: 不压缩
    tail 3: 尾部参数为 3
    tail 1: 尾部参数为 1
    softened gap: 软化后的差值
    tamed gap: 压缩后的差值
pair-intro:
  from: ve19e031a03
  prose: |
    尾部参数越小，曲线弯得越早。我们把温度和尾部参数的各种组合逐一试过，保留对数损失最小的一组。
best-pair:
  strings:
    tamed: 压缩
winner-intro:
  from: v57db069390
  prose: |
    现在，最有把握的答案也基本说到做到了。

    ## 每个胜出类别各用一组参数

    错误的标签未必分布均匀。假设只有正面评论会被标错，那么答“正面”就可能碰上错误的标签，更值得怀疑，答“负面”则依然可靠。我们用这样的标签拟合一组参数，再分别检查两种答案中最有把握的 200 个。
lopsided:
  strings:
    negative: 负面
    positive: 正面
winner-cure:
  from: v09a68e7471
  prose: |
    它对一种答案过于保守，对另一种又过于自信。因此，我们按胜出类别（即得分最高的类别）把文本分开，各拟合一组参数。不能按真实类别来分，因为新来的文本没有标签。
by-winner:
  strings:
    each text gets its winner's pair: 每条文本采用其胜出类别的那组参数
judge-intro:
  from: vfe2c61e21a
  prose: |
    两种答案声称的概率都接近实际了。至此，整套方法已经齐备。不过，这几次检验用的正是拟合时的那批标签，结果难免偏好看。[换一批新文本](notes-12-odds.ipynb#压缩在新文本上还管用吗)，声称与实际平均相差 1 到 3 个百分点。

    ## `nbtext` 中的实现

    现在换回真实的标签，把我们的参数与 `nbtext` 的对照一下。`calibration.calibrate` 适用于任意多个类别，所以它接收的是每类一列的对数得分（已除以 $\sqrt{k}$）。标签则写成每条文本一行，真实类别处为 1，用 `np.eye` 即可得到。它返回各类共用的温度和尾部参数，再分别乘以某个胜出类别的两个因子（`factors`），就得到该类别的那组参数。
tails:
  strings:
    column 1 minus column 0: 第 1 列减去第 0 列
    winner: 胜出的类别
    our T: 我们的 T
    its T: nbtext 的 T
    our tail: 我们的尾部参数
    its tail: nbtext 的尾部参数
test-intro:
  from: v848e9136c2
  prose: |
    代入 `nbtext` 的参数，我们的函数算出的对数几率与它完全相同。两边的参数本身略有出入：`nbtext` 不靠逐一尝试，而且会把参数往保守的默认值拉，免得少数几条碰巧判对的文本就让它变得绝对自信。

    方案都已选定，现在打开测试集，把开头的问题再问一遍。
test-table:
  strings:
    one temperature: 单一温度
    tamed, our pairs: 压缩，用我们的参数
    tamed, its pairs: 压缩，用 nbtext 的参数
    version: 情形
    say about 90%: 声称约 90% 的条数
    of those, right: 其中判对的比例
    calibration error: 校准误差
package-intro:
  from: ve57b3ea606
  prose: |
    在最后三行里，90% 确实意味着十次里对九次，出入不超过 2 个百分点的误差范围。就这批标签而言，改进几乎全靠软化；尾部参数和按类别分开拟合，是为标签更差的情形准备的。

    `TextClassifier` 会从自己的训练集中留出一些文本，替你完成这一切。它还会[按对数损失选择 $\alpha$](notes-12-odds.ipynb#为什么按对数损失选择-alpha)。下面让它只用词作特征，与我们校准前后的模型画在一起。
test:
  from: v6c68ac5f22
  prose: |
    测试集上的可靠性图。原始模型远低于对角线；我们校准后的模型和 TextClassifier 都紧靠对角线。
  strings:
    our calibration: 我们的校准
  keep:
  - words
  - TextClassifier
first-page-intro:
  from: v53e96ca4e4
  prose: |
    原先挤在 100% 附近的一大堆答案，现在沿着对角线散开了。只有置信度最低的一箱有所偏离，略显保守。

    ## 从推力到概率

    把[首页](index.ipynb)上推力的合计代入 sigmoid 函数，得到的并不是页面显示的概率。以英文影评模型为例：对一句意为“太长了，但很好笑，也很感人”的影评，推力合计为 4.32，代入 sigmoid 函数得 98.7%，模型却说 97.7%。现在你知道原因了：`explain` 显示的差值还没有经过温度和尾部参数的处理。

    默认模型列出的推力已经除以 $\sqrt{k}$，所以只剩两步。那个模型为正面答案拟合的温度是 1.02，尾部参数是 4.44。
first-page:
  strings:
    'Before: {sigmoid(4.32):.1%}. After: {sigmoid(tame(4.32 / 1.02, 4.44)):.1%}.': 校准前：{sigmoid(4.32):.1%}；校准后：{sigmoid(tame(4.32 / 1.02, 4.44)):.1%}。
rare-intro:
  from: v32f402db7c
  prose: |
    推力说明一个类别为什么胜出，校准则说明这个结论有多可信。

    ## 对哪些文本才可信

    校准只对与留出数据相似的文本成立，而且各类的比例必须相同。我们的评论中约有一半是负面的。现在把测试集中的负面评论去掉十分之九，再检查最有把握的那些“负面”答案。
recap:
  from: vfb5176b501
  prose: |
    判对的还不到一半。负面评论成了少数，先验几率变了，模型却毫不知情。[第 15 章](15-moderation.ipynb)将介绍怎样把这个变化告诉它。

    ## 小结

    对数几率等于先验的对数几率加上每个词的对数似然比，sigmoid 函数把它换算成概率。朴素贝叶斯过于自信，因为词与词并不独立，标签也难免有误。可靠性图能把这个问题画出来，对数损失能衡量它有多严重。校准的办法是把对数几率除以 $T\sqrt{k}$，再用尾部参数 $\tau$ 缩小其中较大的值；每个胜出类别的这两个参数，都在留出的文本上按对数损失选出。分类结果不会因此改变。

    **依据概率做决定之前，先用与实际情况相似的留出文本校准，再用另一批文本画可靠性图来检验**。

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
  from: v0b6a1d493a
  prose: |
    ### 练习 12.3：复制之后的温度

    对验证集的评论来说，最佳的单一温度是 4.3。假如把矩阵的每一列都复制成三份，使每个词都被算三遍，再重新训练和验证，最佳的单一温度是多少？请通过推理作答，保留一位小数。
link-3:
  from: v9f411e0491
  prose: |
    [解答](solutions/12-odds.ipynb#练习-12.3)
ex-4:
  from: va48b83a6f2
  prose: |
    ### 练习 12.4：从差值到置信度

    某个模型判为负面时，温度是 0.75，尾部参数是 3；判为正面时，温度是 1，尾部参数是 2。一条评论有 16 个已知词，原始的对数几率是 $-12$。校准之后，这个答案的置信度是多少？请给出 0.5 到 1 之间的数，保留三位小数。
link-4:
  from: v5460c72ee3
  prose: |
    [解答](solutions/12-odds.ipynb#练习-12.4)
reading:
  from: vfa755d49a0
  prose: |
    ## 延伸阅读

    本章的补充实验还用贝叶斯定理说明了[平滑就是一种先验](notes-12-odds.ipynb#少量计数能说明什么)。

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
  from: v5065d47507
  prose: |
    标签为 1 时，真实类别的概率是 `p`；标签为 0 时是 `1 - p`。正文中的 `log_loss` 改用对数几率来算，是因为极有把握的概率会被舍入成 1，这时 `1 - p` 就无法取对数了。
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
  from: v77a7b3ab02
  prose: |
    对数几率小于 0，所以负面胜出，应取负面的那组参数。负面领先的差值是 12，软化后为 $12/(0.75 \times \sqrt{16}) = 4$，再压缩得

    $$3 \operatorname{arcsinh}\frac43 = 3 \log\left(\frac43 + \frac53\right) = 3 \log 3.$$

    所以几率是 $3^3 = 27$ 比 1，置信度是 $27/28$。原始模型声称的几率则超过 160,000 比 1。
solutions/s12-4-code:
  strings:
    odds {np.exp(tamed_gap):.1f}, probability {sigmoid(tamed_gap):.3f}: 几率 {np.exp(tamed_gap):.1f}，概率 {sigmoid(tamed_gap):.3f}
