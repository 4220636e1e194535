few-title:
  from: va7dfb1c981
  prose: |
    # 16. 标签很少的时候

    手头有 5,000 条文本，一个标签也没有；时间只有一个下午，大约够标 300 条。该标哪些？最后又能如实报告什么？

    这两问是互相牵制的：适合用来学习的文本，恰恰不适合用来测试。本章先搭一个循环，由模型挑选你要标注的文本；你会看到它报出错误的数字，再把它修好。然后就可以把它[用在自己的文件上](#用在自己的文件上)。
few-doubt:
  from: v72cd9e2848
  prose: |
    ## 先标注拿不准的

    假设模型认为三条无标签评论属于正面类的概率分别是 0.98、0.55 和 0.20。标注第一条，多半只是印证模型已有的判断；对第二条，模型的判断和抛硬币差不多，无论标签是什么，它都能学到东西。我们用**概率间隔**（margin）来衡量模型有多拿不准：

    $$m = P(C_{\text{第一}} \mid x) - P(C_{\text{第二}} \mid x),$$

    其中 $C_{\text{第一}}$ 和 $C_{\text{第二}}$ 是文本 $x$ 最可能属于的两个类别。三条评论的概率间隔分别是 $0.98 - 0.02 = 0.96$、0.10 和 0.60，所以先标第二条。

    让模型来挑选要标注的文本，称为**主动学习**（active learning）；专挑最拿不准的，称为**不确定性采样**（uncertainty sampling）。`most_doubtful` 按概率间隔给文本排序。
gaps:
  strings:
    en: zh
  keep:
  - stable
few-pile:
  from: v4ec1acb390
  prose: |
    ## 同一批文本，两个问题

    我们拿中文评论来试，提一易一难两个问题。容易的是**主题**：酒店（0）还是图书（1）；难的是**情感**：负面（0）还是正面（1）。

    语料库没有记录主题，我们用一条规则来补上，这样得到的主题比现实中的更分明：提到“酒店”或“房”的算酒店，提到“书”或“读”的算图书，两类都提到或都没提到的评论不要。
rule:
  strings:
    subject: 主题
    sentiment: 情感
few-pool:
  from: vd88d308cbb
  prose: |
    为了不让模型只是把这条规则重新找出来，凡是会触发规则的词一律删去。前 5,000 条评论就是手头的这批文本，称为**样本池**（pool）；我们假装不知道它们的标签，选中哪一条来标注，才揭晓哪一条。其余的评论留作验证集。
matrices:
  strings:
    'Majority baseline, {name}: {baseline:.1%}': '{name}的多数类基线：{baseline:.1%}'
few-helpers:
  from: v1470efd5cf
  prose: |
    模型就是[第 6 章](06-underflow.ipynb)的朴素贝叶斯。`ask` 用有标签的行 `rows` 训练它，再返回它对 `asked` 各行给出的概率。
helpers:
  strings:
    the words of the labelled texts: 有标签的文本里出现过的词
few-loop:
  from: v27ce7b4d2d
  prose: |
    ## 挑着标有用吗

    没有标签就没有模型，所以先把样本池打乱，标注最前面的 50 条。之后一轮一轮地做：训练，标注最拿不准的 50 条，再训练。`by_chance` 是每轮随机抽取的条数，暂且取 0。

    结果在很大程度上取决于最初的 50 条，因此我们用 20 种打乱的顺序把这个下午重复 20 遍，每一遍称为一次**抽样**（draw）。表中的范围和图中的色带，两端分别是各次抽样中的最低值和最高值。各次抽样共用同一个样本池和验证集，所以它们只反映挑选标注文本时的运气。
active:
  strings:
    the texts with no label yet: 还没有标签的文本
    so that ties are exact: 舍入，使并列的值相等
few-rival:
  from: v1080974474
  prose: |
    与它比较的是随机标注，也就是直接取抽样中最前面的 300 条。两种办法从同样的 50 条文本出发，起点的运气相同，所以我们在每次抽样内部把两者的准确率相减，这称为**配对差值**（paired difference）。
race:
  strings:
    '{gain.mean():+.1f} ({gain.min():+.1f} to {gain.max():+.1f})': '{gain.mean():+.1f}（{gain.min():+.1f} 至 {gain.max():+.1f}）'
    task: 任务
    random: 随机标注
    doubtful: 主动学习
    gain (range): 收益（范围）
    draws won: 胜出次数
  keep:
  - alpha
few-race-read:
  from: v310e60a284
  prose: |
    $\alpha = 1$ 时，主动学习使主题的准确率提高 1.1 个百分点，情感提高 1.8 个百分点，在多数抽样中胜出。收益不大，也没有保证：$\alpha = 0.1$ 时，前一项收益减半，后一项没有了，原因我们还不清楚。下面都取 $\alpha = 1$。

    ## 模型越好，分数越低

    现实中没有现成的验证集，仅有的标签都是你自己标的。最自然的做法是就用这些标签来测，借助[第 9 章](09-evaluation.ipynb)的交叉验证，保证评判每条文本的模型都没有见过它。每轮之后，`afternoon` 记下已标注的行 `rows` 和整个样本池的概率 `P`，其中已标注各行的概率来自交叉验证。`sample` 暂时不用管。
few-watch:
  from: vce5cde973a
  prose: |
    我们有验证集，看得到真实的准确率，不妨把两者画在一起。
falls:
  from: va7b2cc514a
  prose: |
    专挑拿不准的文本，从 50 个标签标到 300 个：验证集上的准确率从 90% 升到 97%，在已标注文本上测得的准确率却从 89% 降到 68%。
  strings:
    runs[round, draw]: runs[轮次, 抽样]
    '{name}: from {means[name][0]:.1f}% to {means[name][-1]:.1f}%': '{name}：从 {means[name][0]:.1f}% 到 {means[name][-1]:.1f}%'
    labels: 标签数
    subject accuracy (%): 主题任务的准确率（%）
    validation set: 验证集
    all labelled texts: 全部已标注文本
    random sample: 随机样本
few-sample:
  from: v66e120879a
  prose: |
    模型的准确率升到了 96.9%，我们会报告的分数却跌到 68.4%，照此看来，倒像是越标越差。可问题在于，我们专门搜集了最难的文本，又拿它们当考题。这就是**选择偏差**（selection bias）。

    ## 留一份随机样本

    只有随机抽到的文本才能代表整批文本。所以每轮的 50 条里，让 20 条顺着打乱后的次序接着往下取。假如这个次序的前 70 条都有标签，而下一条没有，这 70 条就是**随机样本**（random sample）。模型用全部标签来学习，打分则只看这份样本。
cured:
  from: v2fa6277be6
  prose: |
    每轮 50 个标签中有 20 个随机抽取时，验证集上的准确率升到 97%。随机样本上的分数跟着升到 96%，色带逐渐收窄；全部已标注文本上的分数仍然下降，降到 83%。
few-lean:
  from: vb0985002b1
  prose: |
    样本上的分数跟着真实的准确率一起上升，而模型几乎没有损失：96.8% 对 96.9%。再看情感任务在最后一轮的结果。
few-hash:
  from: v549718e6eb
  prose: |
    还是样本上的分数更接近验证集，不过低了好几个百分点。这有一部分是运气：这个验证集比整批文本略容易一些。其余则是偏差：每一折的模型都少了五分之一的标签；而且挑选拿不准的文本时，所用的模型已经见过这份样本，所以它并没有被完全留出。应当把这个分数看作偏保守的估计，它的 95% 区间没能包含真实值的比例也会高于二十分之一。

    你自己的表格可能会重新排序，也可能添上新行，所以打乱的次序必须能够重现。`sampling.random_order` 按**哈希**（hash）值给文本排序：这个数看似随机，但同一条文本得到的总是相同。
few-share:
  from: v0e31536376
  prose: |
    ## 正面的占多少

    很多时候，你要的数字是某个类别在整批文本中的**占比**（prevalence）。设有八条评论，它们属于正面类的概率平均为 0.40。随机标注其中四条：模型给的概率是 0.9、0.8、0.6 和 0.1，标签是 1、1、0 和 0。用标签减去概率，误差分别是 0.1、0.2、−0.6 和 −0.1，平均为 −0.10。模型在样本上估高了这么多，所以我们的估计是 $0.40 - 0.10 = 0.30$。一般地，

    $$\text{占比} \approx \frac{1}{N} \sum_{d \text{ 属于全部文本}} p_d + \frac{1}{n} \sum_{d \text{ 属于样本}} (y_d - p_d),$$

    其中全部文本有 $N$ 条，样本有 $n$ 条。文本 $d$ 属于该类别时，标签 $y_d$ 为 1，否则为 0；$p_d$ 是它属于该类别的概率，由没有用它训练过的模型给出，也就是留出概率。
few-share-try:
  from: v2a1cbabb9a
  prose: |
    标到 300 条时，把它同三种更简单的办法比一比。
share-table:
  strings:
    '{r.mean():.1%} ({r.min():.0%} to {r.max():.0%})': '{r.mean():.1%}（{r.min():.0%} 至 {r.max():.0%}）'
    count all labels: 数全部标签
    count the sample: 只数样本
    mean probability: 平均概率
    corrected: 校正后
    about books: 图书
    positive: 正面
    truth: 真实值
few-stop:
  from: v372fbd1ded
  prose: |
    把全部标签都数进去，又带来了选择偏差：每次抽样都高估了图书的占比。只数样本不偏不倚，但波动很大。主题任务的模型较好，校正后的占比波动只有它的一半；在情感任务上则几乎没有改善。单用平均概率，在主题任务上还要更稳定，但它可能偏多少，只有样本才能告诉你。

    ## 何时停手

    `sampling.shares` 给出校正后的占比及其 95% 区间。这个区间就是[第 5 章](05-smoothing.ipynb#这个数字有多可靠)的两个标准误，由样本上的误差算出，再略微放宽，以防样本漏掉了某个类别。下表列出误差范围（单位是百分点），以及 20 次抽样中有几次区间包含了真实值。
stop:
  strings:
    0 becomes [1, 0], and 1 becomes [0, 1]: 0 变成 [1, 0]，1 变成 [0, 1]
    ± {100 * np.mean(high - low) / 2:.1f}, held in {held.sum()}: ± {100 * np.mean(high - low) / 2:.1f}，包含 {held.sum()} 次
few-own:
  from: veb7eac860e
  prose: |
    按理 20 次中应有 19 次。主题好于这个数，情感则略差；[基准测试](../benchmarks.md#the-labelling-loop)（英文）用更多的抽样和语料库做了统计。越往后，每一轮的收获越少：在情感任务上，第二轮使误差范围缩小 2.6 个百分点，第六轮只有 0.5。所以要事先想好需要多小的误差范围，达到了就停手；再标一轮收获太少时，也该停手。

    ## 用在自己的文件上

    [`nbtext review`](command-line.md#review复核) 命令在电子表格上运行这个循环，所用的模型是 `TextClassifier`。它挑选行，你填写标签。上面的代码一概用不着，只要有一个电子表格软件，并且[装好 nbtext](install.md#只安装分类器)。如果你的电脑能运行第 11 章，那就已经装好了。

    1. **准备表格**。每行放一条文本，表头写 `text`；再加一个空列，表头写 `label`。其他列可以保留。保存为 `评论.xlsx`。
    2. **让它挑选**。打开终端，在表格所在的文件夹里运行 `nbtext review 评论.xlsx -o 第1轮.xlsx --language zh`。如果用笔记本，就先运行 `from nbtext import review_file`，再运行 `review_file("评论.xlsx", "第1轮.xlsx")`。
    3. **标注**。打开 `第1轮.xlsx`，找到 `task`（任务）列写着“请标注此行”（或 label this row）的前五十行，在 `label`（标签）列填上类别，比如 `负面` 或 `正面`。请按顺序填，因为随机样本就混在其中。然后保存，所有的行和列都要保留。
    4. **再来一轮**。运行 `nbtext review 第1轮.xlsx -o 第2轮.xlsx --language zh`。读一读报告，然后要么停手，要么在新文件里再标五十行。

    从第二轮起，最上面至多有十行写着“请核对标签”（或 check this label）。逐条读一遍，确实标错了才改。下面由 `label_fifty` 照着语料库的标签替你填写。这是第二轮表格中的四行，各列依次是文本、标签、预测的类别和任务。
own-file:
  strings:
    negative: 负面
  keep:
  - practice-in.jsonl
  - practice-out.jsonl
  - utf-8
  - label
  - text
own-sheet:
  keep:
  - predicted
  - task
few-fill:
  from: vfbc07615ae
  prose: |
    再标五十行之后，得到下面的报告。
own-report:
  strings:
    In truth, {np.mean(list(truth.values())):.1%} are positive.: 实际上有 {np.mean(list(truth.values())):.1%} 是正面的。
few-report:
  from: v2750fea888
  prose: |
    100 个标签中，只有随机样本用来计算这些数字，即第一轮的 50 个和第二轮中的 20 个。我们可以这样报告：正面评论占 51%，95% 区间约为 40% 到 62%。这个区间包含了真实值，但还很宽。等到停手时，`final`（最终结果）列就是每一行的答案：你标过的用你的标签，其余用模型的判断。

    ## 让模型标注其余的文本

    如果模型还是太弱，除了多标一些，还有三种办法可试。第一种是**半监督学习**（semi-supervised learning），把无标签的文本也用上。**期望最大化算法**（expectation-maximisation），简称 **EM 算法**，按概率给文本分配份额：一条文本有 70% 的可能在谈酒店，就算作 0.7 条酒店评论和 0.3 条图书评论。然后重新训练，重新猜测，如此反复。

    在[补充实验](notes-16-few-labels.ipynb)中，只有 50 个标签时，EM 把主题的准确率从 90.9% 提高到 96.6%，却使情感的准确率下降 4.9 个百分点，因为模型渐渐变成了在区分酒店和图书。即使只有一个主题，它判断情感也不可靠：取 $\alpha = 0.1$ 时的收益，换成 $\alpha = 1$ 就没有了。

    ## 找出标错的标签

    第二种是重读与模型的判断不符的标签。在[补充实验](notes-16-few-labels.ipynb#改正标签能让模型变好吗)中，这样找出故意埋下的错误，比随机去读快得多，但改正之后收益很小：在情感任务上，逻辑回归至多提高一个百分点，朴素贝叶斯则毫无提高。

    ## 何时改用预训练模型

    第三种是**预训练模型**（pretrained model），它事先从海量的其他文本中学习过。其中有一类会把每条文本变成一个**嵌入向量**（embedding），意思相近的文本，向量也相近。这样，只需以向量中的数为特征，用你的标签训练一个[第 14 章](14-logistic.ipynb)的逻辑回归。在[基准测试](../benchmarks.md#a-pretrained-model)（英文）中，只有 200 个标签时，一个小型预训练模型平均领先 `TextClassifier` 7 个百分点；标签充足时就不再领先。它需要的处理器时间多得多，也不能用每个词的权重来解释答案。
few-recap:
  from: v9a901bfd2c
  prose: |
    ## 小结

    不确定性采样挑出的文本适合用来学习，但在它们上面测得的数字带有选择偏差。随机样本能给出偏保守的准确率，还能把平均概率校正成带区间的占比。

    **每轮标五十条，一部分挑拿不准的，一部分随机抽，直到误差范围足够小，或者一轮的收获太少。只报告随机样本给出的数字，并附上区间。可疑的标签要核对，但别指望分数提高多少。如果模型太弱，可以试预训练模型；按主题分类时，还可以试 EM。这两种办法，都只有在没训练过的随机文本上胜出，才值得采用**。
few-exercises:
  from: v2294243a4d
  prose: |
    ## 练习
few-ex1:
  from: va0e637ef04
  prose: |
    ### 练习 16.1：多分类时如何衡量不确定性

    我们的 `most_doubtful` 只适用于两个类别。请编写适用于任意多个类别的 `next_to_label(P, k)`。`P` 是由概率组成的 NumPy 数组，每行对应一条文本。返回概率间隔最小的 `k` 行的行号，间隔小的在前。
few-ex1-link:
  from: v87fc3b097c
  prose: |
    [解答](solutions/16-few-labels.ipynb#练习-16.1)
few-ex2:
  from: v65eff7170c
  prose: |
    ### 练习 16.2：第二轮

    做完一轮 EM 之后，“房间”在酒店类中的计数是 $5/3$，在图书类中是 $1/3$；“早餐”分别是 $2/3$ 和 $1/3$。两个类别的先验概率相等，总词数也相等。取 $\alpha = 1$，第二轮中“房间 早餐”这条文本分给酒店类的份额是多少？答案写成 0 到 1 之间的数，保留三位小数。
few-ex2-link:
  from: vc4106625e8
  prose: |
    [解答](solutions/16-few-labels.ipynb#练习-16.2)
few-ex3:
  from: va1accca03c
  prose: |
    ### 练习 16.3：标签多了，EM 还会跑偏吗

    只有 50 个标签时，EM 让判断情感的模型变差了。现在给它 1,000 条有标签的文本（只用这些，准确率约为 78%）和 4,000 条无标签的文本。迭代十轮后准确率会怎样？想一想计数大多从哪里来。

    - **a**：提高 2 个百分点以上
    - **b**：相差不到 2 个百分点
    - **c**：下降 2 个百分点以上
few-ex3-link:
  from: v9d84784079
  prose: |
    [解答](solutions/16-few-labels.ipynb#练习-16.3)
few-ex4:
  from: v11ce92840d
  prose: |
    ### 练习 16.4：诱人的测试集

    一个判断主题的模型用了 50 个标签，准确率约为 90%。你标注了它最拿不准的 100 条文本，在拿去训练之前，先用它们测试这个模型。测得的准确率会是多少？

    - **a**：高于 85%
    - **b**：在 70% 到 85% 之间
    - **c**：低于 70%
few-ex4-link:
  from: v137a75ad8c
  prose: |
    [解答](solutions/16-few-labels.ipynb#练习-16.4)
few-ex5:
  from: vbfcb90d06b
  prose: |
    ### 练习 16.5：投诉占多少

    4,000 条评论属于投诉的概率平均为 0.22。你随机标注了 100 条，其中有 15 条投诉，这 100 条的留出概率平均为 0.19。你还标注了 150 条拿不准的，其中有 70 条投诉。校正后的投诉占比是多少？答案写成 0 到 1 之间的数。
few-ex5-link:
  from: v4c24682d13
  prose: |
    [解答](solutions/16-few-labels.ipynb#练习-16.5)
few-reading:
  from: v4cf9843807
  prose: |
    ## 延伸阅读

    - Lewis 和 Gale 的 [A Sequential Algorithm for Training Text Classifiers](https://arxiv.org/abs/cmp-lg/9407020)（一种训练文本分类器的序贯算法，1994）提出了“不确定性采样”这个名称。
    - Nigam、McCallum、Thrun 和 Mitchell 的“Text Classification from Labeled and Unlabeled Documents using EM”（用 EM 算法从有标签和无标签的文档中学习文本分类，载于 Machine Learning）展示了 EM 对朴素贝叶斯的帮助，也提醒它可能帮倒忙。
few-end:
  from: v874b2a67e4
  prose: |
    ## 下一章

    还剩最后一个项目。你敢把自己的收件箱交给你的分类器吗？[第 17 章](17-spam.ipynb)用真实的邮件做一个垃圾邮件过滤器。
solutions/s16-title:
  from: vba906efb1c
  prose: |
    # 第 16 章练习解答

    请先自己做一做[本章](../16-few-labels.ipynb)的练习，再看解答。开头几个单元格准备好解答要用到的名称。
solutions/s16-1:
  from: v7de51d1a00
  prose: |
    ## 练习 16.1
solutions/s16-1-text:
  from: v2eedae5615
  prose: |
    在每一行内部排序之后，最可能的两个类别就在最后两列。最大的概率低，不等于前两名就接近：$(0.50, 0.48, 0.02)$ 与 $(0.42, 0.30, 0.28)$ 相比，前者的概率间隔更小。
solutions/s16-2:
  from: v63cc64c400
  prose: |
    ## 练习 16.2
solutions/s16-2-text:
  from: v6021bf85c7
  prose: |
    一条文本分给某个类别的份额，就是它的后验概率。两类的先验概率和分母都相等，可以约去。酒店类得 $(5/3 + 1)(2/3 + 1) = 40/9$，图书类得 $(1/3 + 1)(1/3 + 1) = 16/9$，所以份额是 $40/56 = 5/7$。

    第一轮的份额是 $2/3$，算法见[补充实验](../notes-16-few-labels.ipynb#没有标签的文本也能教给模型什么吗)。没有增加任何标签，份额却变大了，因为这条文本自己的词也在支持最初的猜测。错误的猜测同样可能这样自我强化。
solutions/s16-3:
  from: vf4c700fb24
  prose: |
    ## 练习 16.3
solutions/s16-3-text:
  from: vc74c9180e9
  prose: |
    答案是 **c**。下降的幅度比 50 个标签时大得多。起点高了，只是跌得更多：EM 最后仍然停在 61% 左右，答案大多与主题吻合。准确率之所以还能过半，部分原因是图书评论中好评的比例高于酒店评论：单凭主题来猜情感，也有 57% 的准确率。
solutions/s16-3-code:
  strings:
    'The subject alone: {np.mean(subject[held_out] == sentiment[held_out]):.0%}': 单凭主题猜情感：{np.mean(subject[held_out] == sentiment[held_out]):.0%}
    1,000 labels: 1,000 个标签
    after EM: EM 之后
    match with the subject: 与主题的吻合率
  keep:
  - a
  - c
  - b
solutions/s16-4:
  from: v9010f77203
  prose: |
    ## 练习 16.4
solutions/s16-4-text:
  from: v893c4277dc
  prose: |
    答案是 **c**。这些文本之所以被选中，正是因为模型对它们的判断和抛硬币差不多，测出来的结果也确实比抛硬币好不了多少。它们适合用来训练，却几乎说明不了模型在其余文本上的准确率。要测准确率，就得随机抽取文本来标注。
solutions/s16-4-code:
  strings:
    tested on: 测试文本
    mean: 平均
    lowest: 最低
    highest: 最高
    the most doubtful: 最拿不准的
    random texts: 随机抽取的
solutions/s16-5:
  from: vbdcde59a15
  prose: |
    ## 练习 16.5
solutions/s16-5-text:
  from: v89060ba743
  prose: |
    样本的平均误差是 $0.15 - 0.19 = -0.04$，所以占比是 $0.22 - 0.04 = 0.18$。拿不准的那些评论参与了训练，但不能用于校正。把它们也数进去，会得到 $85/250 = 0.34$。
