98bba754:
  from: v85a356157e
  prose: |
    # 5. 平滑

    四条正常帖都没有用过“cook”（厨师）。这个词在正常类中的概率该取多少？[第 4 章](04-training.ipynb#一个零就能否决整个类别)已经说明，取 0 不对，取 1 更糟。

    解决的办法叫作**平滑**（smoothing）：假装每个词出现的次数都比实际见到的多一点。有一种写法流传很广，却违背了概率的基本性质。本章先找出它错在哪里，再请你把正确的写法加进自己的 `train`，最后用真实的影评来确定平滑的力度。先把前两章的三个函数搬过来。
79c691b5:
  strings:
    en: zh
count-again:
  from: va7fecf4d59
  prose: |
    本章要改的是训练，所以把训练过程重新拆开来写，先做到计数这一步。
board-counts:
  strings:
    fine: 正常
    abusive: 辱骂
    'a column: 23 fine slips, 13 abusive': 列向量：正常类 23 张，辱骂类 13 张
19ec85b1:
  from: v0c3b265937
  prose: |
    ## 流行的写法

    Peter Harrington 的《机器学习实战》以及沿用该书做法的教程，都把每个词的计数初始化为 1，把每个类别的总词数初始化为 2：

    $$P(w \mid C) = \frac{N_{C,w} + 1}{N_C + 2}.$$

    和前面一样，$N_{C,w}$ 是词 $w$ 在类别 $C$ 中的计数，$N_C$ 是该类的总词数。这样一来，“cook”在正常类中的概率就成了 $1/25$。得分既然不会再是 0，就可以放心地用辱骂类的得分除以两类得分之和，求出后验概率。我们拿上一章没能判对的三条帖子来试试。
1a4efe46:
  strings:
    post: 帖子
    P(abusive): P(辱骂)
  keep:
  - You stupid idiot!
  - The cook is a stupid idiot.
  - Thanks for the bread help!
  code:
    '[[text,': '[[glossed(text),'
  glosses:
  - new posts
a9cf392d:
  from: vcbf90bcd25
  prose: |
    以 0.5 为阈值，三条都判对了，问题似乎已经解决。
c3b4613b:
  from: v6f97a56fed
  prose: |
    ## 概率之和不等于 1

    回想一下 $P(w \mid C)$ 的含义：从这一类的袋子里抽一张纸条，上面写着 $w$ 的概率。（一张纸条就是一个**词元**，袋中各词的张数就是**词计数**。）纸条上总得写着某个词，所以词表中所有词的概率加起来必须等于 1。下面对两个类别分别求和。
6bb76c71:
  strings:
    class: 类别
    sum of P(word | class): P(词 | 类别) 之和
see-the-bags:
  from: v4e617c293a
  prose: |
    结果却是 1.72 和 2.2。要明白原因，不妨看看每个计数都加 1 之后，袋子变成了什么样。
smoothed-bags:
  from: v0c925fbfd1
  prose: |
    两只装着纸条的袋子。正常类的袋子里原有 23 张，辱骂类原有 13 张。两只袋子各添了同样的 20 张虚线纸条，词表中每个词一张，总数分别变为 43 张和 33 张。
  code:
    zip(vocabulary: zip(glossed(vocabulary)
  glosses:
  - board words
80ea566a:
  from: v4b8b513418
  prose: |
    带虚线框的纸条是新添的，称为**伪计数**（pseudocount）。每个词一张，每只袋子共添了 20 张，分母却只加了 2。正常类该除以 43 却除以 25，每个概率都放大到 1.72 倍；辱骂类该除以 33 却除以 15，每个概率都放大到 2.2 倍。

    假如两类的概率虚增得一样多，倒也无妨，反正我们只比较大小。可同样是添 20 张纸条，小袋子膨胀的比例要比大袋子大。于是帖子里每多一个词，总词数较少的那一类就白占一次便宜。本例中占便宜的是辱骂类：每占一次，辱骂类与正常类的得分之比就要多乘一个 $2.2 / 1.72$（约 1.28），有几个词就乘几次。
569254e5:
  from: v07e0e516e2
  prose: |
    ## 拉普拉斯法则

    改正的办法很简单：添了多少张，分母就加多少。词表里有 $V$ 个词，每个词添一张纸条，袋子里现在就有 $N_C + V$ 张：

    $$P(w \mid C) = \frac{N_{C,w} + 1}{N_C + V}.$$

    对整个词表求和，分子之和为 $N_C + V$，恰好等于分母。这就是**拉普拉斯平滑**（Laplace smoothing），也叫拉普拉斯修正或**加一平滑**（add-one smoothing）。“cook”在正常类中的概率是 $1/43$，“idiot”（白痴）在辱骂类中的概率是 $3/33$。下图比较了三种做法的概率之和，其中“分母加二”就是那种流行的写法。
3ee93a40:
  from: v0121688c7f
  prose: |
    每个类别中各词的概率之和。把总词数初始化为 2 时，正常类的和为 1.72，辱骂类为 2.2。不做平滑和采用拉普拉斯平滑时，和都恰好为 1。
  strings:
    unsmoothed: 未平滑
    plus two: 分母加二
    Laplace: 拉普拉斯平滑
6e101e36:
  from: vce0a53b3a9
  prose: |
    这点差别会改变判定结果吗？下表用两种写法分别算出了辱骂类的后验概率。前三行是刚才的帖子，后两行是[第 4 章](04-training.ipynb#一个零就能否决整个类别)的那句夸奖和那句提问。你也可以自己添一条帖子。
f44c3a95:
  keep:
  - Thanks, you are a great cook!
  - Are you a cook?
  code:
    '[[t,': '[[glossed(t),'
  glosses:
  - new posts
2a3c968d:
  from: v9b0fec69f9
  prose: |
    那句夸奖，按流行的写法会被标记为辱骂，按拉普拉斯平滑则可以放行。这句话有六个词，辱骂类就白占了六次便宜，两类的得分之比放大到 $1.28^6$ 倍，约 4.4 倍。帖子越长，偏差还会越大。

    至于最后一行的那句提问，两种写法仍然都判为辱骂，只是不再一口咬定了。训练用的帖子毕竟只有七条，这个不足靠平滑弥补不了，只能靠更多的数据。
2fc3d212:
  from: va4e91fa098
  prose: |
    ## 这个 2 该用在哪里

    这个 2 并非凭空而来。拉普拉斯法则说的是：每种可能的结果，计数都加 1。所以有多少种结果，分母就加多少。前面问的一直是“这张纸条上写着哪个词”，可能的结果有 $V$ 种。按这种问法建立的模型称为**多项式模型**（multinomial model）。

    也可以换一种问法，对每个词各问一次：“这条帖子里有没有这个词？”结果只有“有”和“没有”两种，相应的模型称为**伯努利模型**（Bernoulli model）。它的估计式是

    $$P(\text{包含 } w \mid C) = \frac{D_{C,w} + 1}{D_C + 2},$$

    其中 $D_C$ 是该类的文档数（注意不是词数），$D_{C,w}$ 是其中包含这个词的文档数。三条辱骂帖中有两条用了“idiot”，于是“有”的概率为 $3/5$，“没有”的概率为 $2/5$，加起来正好是 1。

    可见，对辱骂类中的“idiot”，多项式模型的估计是 $3/(13+20)$，伯努利模型是 $3/(3+2)$。流行的写法则是 $3/(13+2)$：它用了多项式模型的总词数，却配上了伯努利模型的 2。这两种模型本身都没有问题，错在混用。下面我们仍用多项式模型，到[第 7 章](07-bag-of-words.ipynb#伯努利模型)再让伯努利模型与它公平地比一比。
96a77caa:
  from: v4baf087d43
  prose: |
    ## 加多少合适

    纸条不一定要整张地添。给每个计数加上的数可以是任意正数，记作 $\alpha$（代码和图中写作 alpha），这种做法称为 **Lidstone 平滑**：

    $$P(w \mid C) = \frac{N_{C,w} + \alpha}{N_C + \alpha V}.$$

    “idiot”（白痴）、“cook”（厨师）和“thanks”（谢谢）在辱骂类中的计数分别是 2、1 和 0。下图是这三个词的概率随 $\alpha$ 变化的情况。横轴为对数刻度，标出的每个数都是前一个的 10 倍。
three-words:
  from: v496b1f6e4c
  prose: |
    idiot、cook 和 thanks 三个词在辱骂类中的概率随 alpha 变化的曲线，横轴为对数刻度。三条线分别从 2/13、1/13 和 0 出发，随着 alpha 增大汇合于 1/20。
  strings:
    smoothed[alpha, class, word]: smoothed 的下标依次是 alpha、类别、词
    P(word | abusive): P(词 | 辱骂)
  keep:
  - idiot
  - cook
  - thanks
  - alpha
  code:
    alphas, lines: alphas, glossed(lines)
  glosses:
  - board words
three-words-read:
  from: v43aadef117
  prose: |
    $\alpha$ 取得小，就是相信实际的计数，结果与上一章的极大似然估计相差无几；$\alpha$ 取得大，实际的计数就会被淹没，所有词的概率都向同一个值 $1/V$ 靠拢。
live-figure:
  from: v60df95ba0a
  prose: |
    下图给第 4 章放行的那句骂人话打分。把 $\alpha$ 拖到 0，两个得分都成了 0；只要比 0 大一格，它们就都回来了。再拖到 5，各个词的偏向条都变短了，先验的那一条却不变。

    <div class="widget-method" data-case="cure">在本书的网站上，这里有一幅交互图：修改帖子，计数、因子和判断结果就会随之变化。</div>
57a2dafa:
  from: v182bc9b857
  prose: |
    ### 练习 5.1：你的分类器（三）

    编写函数 `my_train(documents, labels, alpha=1)`。和[第 4 章](04-training.ipynb#练习-4.1：你的分类器（二）——训练)一样，`documents` 中的每篇文档都是词元列表，`labels` 是对应的标签（0、1，也可能有更多类）。函数返回 `vocabulary, prior, likelihood`，后两个是 NumPy 数组，其中 `likelihood` 每个类别占一行。这一次要用 `alpha` 对似然做平滑。把你在那里写的函数复制过来修改即可，`make_vocabulary` 和 `to_vector` 可以直接调用。
link-5-1:
  from: vda907717df
  prose: |
    [解答](solutions/05-smoothing.ipynb#练习-5.1)
train-intro:
  from: v0f268ecc40
  prose: |
    ## 带平滑的训练

    下面是我们的写法：每个计数都从 `alpha` 起算，最后每一行除以本行之和。这样写，分母就不可能出错。`predict` 不需要改动。
train-agrees-intro:
  from: v7eb1d6eee4
  prose: |
    本章的两种写法都收录在 `nbtext.steps` 中，算出的似然与我们的一致。（`np.allclose` 用来判断两组数是否相等，舍入误差忽略不计。）
train-agrees:
  strings:
    'smoothed:': 平滑的结果一致：
    'plus two:': 分母加二的结果一致：
choosing:
  from: vaa97de19fc
  prose: |
    ## 选择 alpha

    $\alpha$ 不是数出来的，而是由我们选定的，这样的数叫作**超参数**（hyperparameter）。它取多大最好，要由真实数据来回答。下面改用影评短句，也就是从影评中摘出的单个句子，类别 1 为正面，类别 0 为负面。

    模型学过的文本不能再拿来考它，因此要把语料库分成三份。**训练集**（training set）用来建立词表和计数。**验证集**（validation set）用来比较 $\alpha$ 的不同取值。**测试集**（test set）要等 $\alpha$ 选定之后才动用，因为在验证集上胜出的取值，成绩里往往有几分运气。`split` 会把语料库打乱，并**留出**（hold out）五分之一，不参与训练。我们调用两次，第二次划分的是第一次剩下的部分。
b5d8c3fd:
  strings:
    '{len(training):,} train, {len(validation):,} validation, {len(test):,} test': 训练集 {len(training):,}，验证集 {len(validation):,}，测试集 {len(test):,}
66e1ae5c:
  from: v4ecce0157d
  prose: |
    评价指标采用**准确率**（accuracy），即分类正确的文本所占的比例。对每个 $\alpha$ 各训练一次，然后在验证集上测准确率；作为对照，在训练集上也测一遍。
18bffb41:
  from: v84e10b00bc
  prose: |
    准确率随 alpha 变化的曲线，横轴为对数刻度。训练集准确率在 alpha 最小时最高，随后持续下降。验证集准确率先上升，在 alpha 为 1 到 3 附近形成平缓的峰，然后下降。
  strings:
    training: 训练集
    validation: 验证集
    accuracy: 准确率
cedc47d5:
  from: v72cd80450e
  prose: |
    单看训练集的曲线，似乎平滑越少越好，但这是假象。$\alpha$ 极小时，句中只要有一个词没在某一类里出现过，这一类就几乎被一票否决。对训练集里的句子来说，这有利无弊：句中的词都已计入正确的类别，被否决的只会是错误的类别。换成新句子，正确的类别也可能被否决。像这样连训练数据中的偶然现象也一并学了进去，称为**过拟合**（overfitting）。

    验证集的曲线先升后降，峰顶比较平缓：往左是过拟合，往右则是平滑过度，淹没了实际的计数，称为**欠拟合**（underfitting）。我们取峰顶处的 $\alpha$，选定之后才动用测试集。
0adf4050:
  strings:
    'alpha = {alphas[best]}: test accuracy {test_accuracy:.1%}': alpha = {alphas[best]}：测试集准确率为 {test_accuracy:.1%}
margin:
  from: v8719c4d0be
  prose: |
    每四个句子能判对三个，而瞎猜只能猜对一半。

    ## 这个数字有多可靠

    换一批测试句子，准确率会略有不同。不妨把每个句子看成抛一次硬币，抛出“判对”的概率为 $p$。概率论中有一个结论，这里直接引用：独立地抛 $n$ 次，判对的比例的标准差是 $\sqrt{p(1-p)/n}$，称为**标准误**（standard error）。这样的试验做 20 回，大约有 19 回，判对的比例与 $p$ 相差不超过两个标准误。我们把标准误的两倍称为**误差范围**（margin of error），它大致就是 95% 置信区间长度的一半：

    $$\text{误差范围} = 2\sqrt{\frac{p(1-p)}{n}}.$$

    $p$ 是未知的，我们就用测得的准确率来代替。
margin-by-hand:
  strings:
    'nbtext agrees:': 与 nbtext 一致：
c7402281:
  from: veda84445b0
  prose: |
    可见 74.6% 里的那位小数没有多大意义：模型在这类句子上的准确率，大概在 72% 到 77% 之间，这就是 95% **置信区间**（confidence interval）。

    误差范围针对的是单个准确率，不能用来判断一个 $\alpha$ 是否胜过另一个，因为两者用的是同一批句子，运气好坏大体相同。做这种比较的工具，[第 7 章](07-bag-of-words.ipynb#数一数分歧)再介绍。眼下从曲线上能看出来的是：在峰顶附近，选哪个值出入都不大。
top-of-hump:
  strings:
    validation accuracy: 验证集准确率
top-read:
  from: vc9cf42a039
  prose: |
    $\alpha$ 相差三十多倍，准确率只变动一个百分点左右。对这些句子来说，先从 1 试起就很合理。
49f0edca:
  from: v7d5bb24887
  prose: |
    ## 小结

    平滑就是给每个词的计数都加上一个伪计数，使任何词的概率都不为 0。总共加了多少，分母就必须增加多少，对多项式模型来说就是 $\alpha V$。分母加 2 是伯努利模型的做法，搬到多项式模型里会偏袒总词数较少的类别。超参数 $\alpha$ 要用验证集来选，效果要用测试集来衡量，报告时还要附上置信区间。
0f725d81:
  from: v2294243a4d
  prose: |
    ## 练习
03381fc4:
  from: vadde289190
  prose: |
    ### 练习 5.2：淹没计数

    在论坛的例子中，当 $\alpha$ 越来越大时，“You stupid idiot!”（你这个愚蠢的白痴）属于辱骂类的后验概率会趋近于多少？答案写成 0 到 1 之间的数，保留两位小数或写成分数。
link-5-2:
  from: vc90a29e67b
  prose: |
    [解答](solutions/05-smoothing.ipynb#练习-5.2)
a2834cbe:
  from: v7de5ee793c
  prose: |
    ### 练习 5.3：分母加二何时有害

    影评短句中，正负两类几乎一样多。假设在训练集和验证集中都只保留四分之一的正面句子，使正面句子约占总数的五分之一。你预计分母加二的写法会把验证集中多大比例的句子判为正面？想一想这样的分母对小袋子有什么影响。

    - **a**：不到十分之一
    - **b**：约五分之一
    - **c**：一半以上
link-5-3:
  from: vc29b0543c4
  prose: |
    [解答](solutions/05-smoothing.ipynb#练习-5.3)
ex-5-4:
  from: v95adb52510
  prose: |
    ### 练习 5.4：缩小误差范围

    某分类器的准确率为 75%。要把误差范围缩小到一个百分点，需要多少条测试文本？
link-5-4:
  from: ve2b490bb79
  prose: |
    [解答](solutions/05-smoothing.ipynb#练习-5.4)
reading-5:
  from: v91985c199a
  prose: |
    ## 延伸阅读

    - scikit-learn 用户指南的“Naive Bayes”（朴素贝叶斯）一章。讲多项式模型的一节也有本章的公式，只是符号不同，还提到了拉普拉斯平滑和 Lidstone 平滑这两个名称；讲伯努利模型的一节对比了两种模型。
    - Zhang、Lipton、Li 和 Smola 的《动手学深度学习》英文版（Dive into Deep Learning），数学附录中的“Naive Bayes”一节。其中识别的是手写数字，每个像素非黑即白，正是分母应当加 2 的例子。
    - scikit-learn 用户指南的“Cross-validation: evaluating estimator performance”（交叉验证：评估模型的性能）一章。开头部分讲了两件事：为什么在测试集上调过参，测试结果就不再可信；单独留出验证集又有什么代价。
c779c049:
  from: v095da9c1a6
  prose: |
    ## 下一章

    因子都不再是 0，乘积也就不可能是 0 了。果真如此吗？[第 6 章](06-underflow.ipynb)将拿一篇长度普通的影评来试试。
solutions/s5-title:
  from: va8d6bf7a6a
  prose: |
    # 第 5 章练习解答

    请先自己做一做[本章](../05-smoothing.ipynb)的练习，再看解答。解答要用到的函数和数据，都在第一个单元格里准备好了。
solutions/s5-1:
  from: v4b2755f30b
  prose: |
    ## 练习 5.1
solutions/s5-1-text:
  from: veedbfb6687
  prose: |
    要改的只有似然。每个计数增加 `alpha`，所以每类的总数要增加 `alpha` 乘以词表的大小。每个类别至少有一篇文档，因此先验概率不需要平滑。
solutions/s5-2:
  from: v29f31f684e
  prose: |
    ## 练习 5.2
solutions/s5-2-text:
  from: v9a609798aa
  prose: |
    在两个类别中，每个词的概率都趋近于 $1/V$，于是词的作用相互抵消，只剩下先验概率 $3/7 \approx 0.429$。下面用第一题解答中的 `my_train` 来验证。
solutions/s5-3:
  from: v8f3120b3d0
  prose: |
    ## 练习 5.3
solutions/s5-3-text:
  from: v2931a3d9a3
  prose: |
    答案是 **c**。现在正面类的袋子小得多，句中每有一个词，正面类就白占一次便宜。它的先验概率虽低，这点劣势却抵不过累积起来的便宜。下面分别保留全部和四分之一的正面句子，把两种写法都试一遍。
solutions/s5-3-code:
  strings:
    version: 写法
    are positive: 实际为正面
    called positive: 判为正面
  keep:
  - a
  - c
  - b
solutions/s5-3-after:
  from: v8d4a5478c3
  prose: |
    两类一样多时，虚增的程度大致相同，所以用均衡的数据做测试，发现不了这个错误。两类不一样多时（表中后两行），分母加二的写法把太多的句子判成了正面。拉普拉斯平滑则偏向另一头，准确率比一律回答“负面”也高不了多少。可见，概率之和等于 1，并不意味着少数类就容易找出来。原因也许是：添同样多的纸条，小袋子里的计数被淹没得更厉害。果真如此的话，按袋子的大小成比例地添纸条，就应当能消除这种偏向。
solutions/s5-3-why:
  strings:
    '{:.0%} are positive, {:.0%} called positive': 实际为正面的占 {:.0%}，判为正面的占 {:.0%}
solutions/s5-3-why-read:
  from: v3c9dc5d084
  prose: |
    判为正面的比例从 4% 升到了 13%，可见这种偏向约有一半出于上述原因。
solutions/s5-4:
  from: v3f617caf31
  prose: |
    ## 练习 5.4
solutions/s5-4-text:
  from: v1682d22b88
  prose: |
    把 $2\sqrt{0.75 \times 0.25 / n} = 0.01$ 两边平方，得 $n = 4 \times 0.1875 / 0.0001$。$n$ 在根号里，所以误差范围要减半，文本就得增加到四倍。
solutions/s5-4-code:
  strings:
    '{texts_needed:,} texts: ± {margin_of_error(0.75, texts_needed):.1%}': '{texts_needed:,} 条文本：± {margin_of_error(0.75, texts_needed):.1%}'
