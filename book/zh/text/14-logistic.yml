title:
  from: v8dbf75805a
  prose: |
    # 14. 朴素贝叶斯与逻辑回归

    我们的分类器就是一个求和式：以先验的那一项为起点，再加上每个词的推力。这些推力是数出来的，可是换上别的数，式子照样能算。有没有更好的推力呢？

    本章介绍求推力的第二种办法，即从错误中学习，并用实验看看两种办法各在什么时候占优。然后像 `TextClassifier` 那样把两者结合起来，再与 scikit-learn 比一比。
mistake:
  from: vc843c6b814
  prose: |
    ## 计数发现不了的错误

    下面有四条评论，前两条正面，后两条负面：“Well made.”（制作精良）、“Well made fun.”（精良又有趣）、“Well made, dull.”（精良但乏味）和“Slow, silly.”（拖沓、愚蠢）。两个类别的袋子里各有五张纸条，所以取 $\alpha = 1$ 时，一个词的推力只取决于它的两个计数。“well”（好）出现在两条正面评论和一条负面评论中，推力为 $\log \frac{2+1}{1+1} = 0.41$；“made”（制作）也一样；“dull”（乏味）则是 $\log \frac12 = -0.69$。我们来给第三条评论分类。
four:
  strings:
    en: zh
  keep:
  - Well made.
  - Well made fun.
  - Well made, dull.
  - Slow, silly.
bayes:
  from: v25c985d7b8
  prose: |
    从起点 0 出发，well 和 made 各向正面推 0.41，dull 往回推 0.69，合计 0.12，落在正面一侧。
  strings:
    negative: 负面
    positive: 正面
  keep:
  - well
  - made
  - dull
two-kinds:
  from: ve3b2791e84
  prose: |
    模型明明用这条评论训练过，却把它判成了正面。“well made”（制作精良）只是一句夸奖，却被算了两次。如果只算一次，总和就是 $0.41 - 0.69$，判断就对了。

    朴素贝叶斯察觉不到这个错误。它是生成式模型（[第 4 章](04-training.ipynb#需要学什么)），描述的是各个类别怎样写出文本，训练时从不查看自己判得对不对。**判别式模型**（discriminative model）则跳过这番描述，直接学习 $P(\text{类别} \mid \text{文本})$。**逻辑回归**（logistic regression，又称对数几率回归）就是一种判别式模型，而且沿用了我们的求和式：

    $$g = \theta_0 + \sum_w x_w \theta_w, \qquad p = \frac{1}{1 + e^{-g}}.$$

    其中 $\theta_0$（读作 theta）是起点，$\theta_w$ 是词 $w$ 的推力，文本含有该词时 $x_w$ 为 1。多数教材把推力叫作“权重”，把起点叫作“偏置”或“截距”。得分之差 $g$ 就是对数几率，sigmoid 函数把它变成类别 1 的概率 $p$。

    逻辑回归同时选定所有的推力，目标是让训练文本的对数损失尽量小。一条文本的损失，就是模型给真实类别的概率的负对数。[第 12 章](12-odds.ipynb#对数损失与温度)取的是这些损失的平均值，本章则取总和。
pencil:
  from: v46bb36eb88
  prose: |
    ## 手算一步

    最好的推力没有现成的公式可算，所以先把它们全设为 0，再逐步改进。这时每条评论都得到 $p = 0.5$。用标签 $y$ 减去 $p$，就是这条评论的误差。

    | 评论 | $y$ | $p$ | 误差 | 新的得分之差 |
    |---|---|---|---|---|
    | Well made. | 1 | 0.5 | +0.5 | 1.0 |
    | Well made fun. | 1 | 0.5 | +0.5 | 1.5 |
    | Well made, dull. | 0 | 0.5 | −0.5 | 0.5 |
    | Slow, silly. | 0 | 0.5 | −0.5 | −1.0 |

    一条评论含有哪些词，就把它的误差加到哪些词的推力上。“well”和“made”各得 $0.5 + 0.5 - 0.5 = 0.5$，“fun”（有趣）得 0.5，其余三个词各得 −0.5。起点好比每条评论都含有的一个词，四个误差都要加上，恰好抵消。用新的推力求和，就得到表的最后一列。一般地，每一步是

    $$\theta_w \leftarrow \theta_w + \eta \sum_i (y_i - p_i) \, x_{i,w},$$

    其中 $i$ 取遍所有训练文本，$\eta$（读作 eta）是**学习率**（learning rate），这里取 1。求导可知，式中的和正是 $\theta_w$ 增大时对数损失下降的速率。损失对每个推力各有一个斜率，合起来称为**梯度**（gradient）；一步一步往低处走，就是**梯度下降**（gradient descent）。代码里的 `C` 和 `head_start` 暂时不用管，取默认值时它们不起作用。
descend-table:
  strings:
    steps: 步数
    log loss: 对数损失
descend-read:
  from: v842f6a9619
  prose: |
    表中是每条评论的 $p$。走完第一步，第三条评论仍然判错，所以它的误差最大；第二步就把它纠正过来了。再看看其中三个推力是怎样变化的。
paths:
  from: vcf16443e38
  prose: |
    三个推力随步数的变化，步数从 1 到 1,000，取对数刻度。dull 持续下降，幅度超过 well 和 fun 的上升，三条线都没有变平。
  strings:
    push: 推力
  keep:
  - fun
regularisation:
  from: v9543cb0d73
  prose: |
    ## 约束推力

    “dull”的推力越来越强，终于压过了“well”与“made”之和。可是推力的增长停不下来：一旦每条评论都判对了，把推力放大就总能降低损失，于是模型仅凭四条评论，把握就越来越接近百分之百。

    解决办法是**正则化**（regularisation），即在损失上加一项，惩罚过大的推力：

    $$\text{对数损失} + \frac{\lambda}{2} \Big(\theta_0^2 + \sum_w \theta_w^2\Big).$$

    $\lambda$（读作 lambda）是惩罚强度，作用相当于朴素贝叶斯中的 $\alpha$。现在每走一步，还要从推力中减去 $\eta \lambda \theta_w$。程序里通常用 $1/\lambda$ 作参数，记作 `C`（与类别无关）：`C` 越大，对推力的约束越弱。取 `C=6`，我们的梯度下降就稳定下来了。（如果 `C` 小得多，学习率也要调小，否则每一步都会跨过谷底，来回振荡。）

    scikit-learn 有更快的算法。它的惩罚参数在不同版本中名称不同，所以我们保留默认值 1，改为把矩阵乘以 $\sqrt{C}$。这样，推力只需原来的 $1/\sqrt{C}$ 就能得到同样的得分之差，惩罚也就只有原来的 $1/C$。它求出的结果应当和我们的一样。
agrees:
  strings:
    The start is the push of one more word, which every text holds.: 添一个每条文本都含有的词，它的推力就是起点。
  keep:
  - csr
  - newton-cg
agrees-table:
  strings:
    word: 词
    naive Bayes: 朴素贝叶斯
  keep:
  - descend
  - scikit-learn
real:
  from: v55de4f3e5b
  prose: |
    下面换成真实的文本。我们取影评短句、长影评和中文评论，都用词集模型表示。为了运行得快些，每个语料库的训练集和验证集合计只取 6,000 条。长影评的两次划分都以影片为单位，同一部影片的评论不拆开。每个语料库建一个矩阵，并记下各部分的行号。
corpora:
  strings:
    short: 影评短句
    long: 长影评
    Chinese: 中文评论
    reviews: 语料库
    training: 训练集
    validation: 验证集
    test: 测试集
fit-say:
  from: v006b532fc0
  prose: |
    `naive_bayes` 和 `logistic` 都接收一个矩阵、一组标签和一个参数，都返回起点和推力，所以用同一对函数就能训练和评判它们。先看 `C` 在长影评上起什么作用。
fit:
  strings:
    a word that these rows lack keeps a push of 0: 这些行里没有的词，推力保持为 0
penalty:
  from: vbbfeb1d76d
  prose: |
    长影评上准确率随 C 的变化。训练准确率从 86% 升到 100%；验证准确率从 81% 上升，在 C 为 0.1 时接近 85%，随后下降约一个百分点。
  strings:
    C (larger is freer): C（越大约束越弱）
    accuracy (%): 准确率（%）
curves:
  from: v9259855565
  prose: |
    [第 5 章](05-smoothing.ipynb#选择-alpha)那条中间高、两头低的曲线又出现了，只是过拟合换到了右边。一旦放开约束，模型就把每条训练评论都记住了，在新评论上反而略有下降。

    ## 哪一个更好？

    Ng 和 Jordan（2001）的回答是：要看数据有多少。数据足够多时，逻辑回归的错误更少；但朴素贝叶斯可能只用少得多的数据，就接近自己的最好水平。果真如此，两者的学习曲线（准确率随训练文本数变化的曲线）就应当相交。

    拿调过参数的模型去比没调过的，说明不了问题。所以我们让两者使用同一批随机抽出的训练文本，各试四个参数值。（手里只有 30 个标签的人没法这样调参，不过这份便利对双方是一样的。）抽到哪些训练文本、碰巧用哪些影片来测试，都会使结果波动。因此我们像[第 9 章](09-evaluation.ipynb#五位总统，五折交叉验证)那样把所有的行分成十折，抽样十次：每次换一折做测试，用另一折选参数，训练文本则从其余八折中抽取。
tuned:
  strings:
    The setting that does best on the validation rows, and its model.: 返回在验证集上表现最好的参数值及相应的模型。
curve-tools:
  strings:
    Test accuracies, with a row for each size and a column for each draw.: 测试准确率：每种规模一行，每次抽样一列。
curves-long:
  from: ve2116d2f57
  prose: |
    先看长影评。曲线是各次抽样的平均值，色带是去掉最高和最低各 10% 之后的范围。
curve-long:
  from: v825b3f4007
  prose: |
    长影评的学习曲线，两条色带互相重叠。30 条时朴素贝叶斯领先三个百分点，两条线在 100 条到 300 条之间相交；3,000 条时逻辑回归约为 84%，朴素贝叶斯约为 82%。
  strings:
    logistic regression: 逻辑回归
    training texts: 训练文本数
    test accuracy (%): 测试准确率（%）
curves-short:
  from: v88dd05fd9a
  prose: |
    两条曲线果然相交了。再看影评短句。
curve-short:
  from: va6f28afb4a
  prose: |
    影评短句的学习曲线。两条线都从略高于 50% 升到 70% 以上，在每种规模下朴素贝叶斯都领先一两个百分点。
curves-wins-say:
  from: vc677aa248f
  prose: |
    这回没有相交。两条色带虽有重叠，但每次抽样的运气是两个模型共有的，所以应当逐次比较。下表是朴素贝叶斯平均领先的百分点数，以及十次抽样中它领先的次数。
curve-wins:
  strings:
    '{row.mean():+.1f}, ahead in {np.sum(row > 0)}': '{row.mean():+.1f}，领先 {np.sum(row > 0)} 次'
    naive Bayes' lead, long: 朴素贝叶斯的优势（长影评）
    naive Bayes' lead, short: 朴素贝叶斯的优势（影评短句）
nbsvm-say:
  from: vcf0679dc94
  prose: |
    在长影评上，训练文本为 30 条时朴素贝叶斯十次中领先九次，3,000 条时只领先一次。在这两种规模之间，各次抽样的胜负不一，所以说不准交点究竟在哪里。在影评短句上，它始终领先一两个百分点，即使有交点，也要到文本更多时才会出现。（规模大的抽样共用许多训练文本，所以不能算作十次独立试验。）

    ## 两者并用

    Wang 和 Manning（2012）也发现了同样的现象：朴素贝叶斯在短句上领先，在整篇评论上落后。他们用来对比的是**支持向量机**（support vector machine，SVM）。它还是同一个求和式，只是训练时换了一种损失：一条文本只要已经判对，且得分之差的绝对值超过 1，就不再计入损失。

    他们提出的 **NBSVM** 把两者结合起来：先把矩阵里的每个 1 换成该词的朴素贝叶斯推力，再用这个矩阵训练 SVM。这样，SVM 为每个词学到的就是一个乘数，表示这份推力可以信几分。朴素贝叶斯认为区分力强的词，只需付出很小的惩罚就能起很大的作用。假如乘数全都相等，得到的就又是朴素贝叶斯的推力，只差一个倍数。所以为稳妥起见，最后还要把乘数拉平一些：新的乘数中，原值只占四分之一，另外四分之三取各乘数绝对值的平均数。起点也缩小到原来的四分之一。
correction:
  from: v43ef610959
  prose: |
    NBSVM 用的是乘法，`nbtext` 用的则是加法。它的修正也是逻辑回归，只不过每条文本都从朴素贝叶斯给出的得分之差（`head_start`）出发，新增的推力只需弥补其中的差错。这样一来，惩罚再重，模型也只是退回朴素贝叶斯，而不会退到推力全为 0。
head-start:
  strings:
    review: 评论
    naive Bayes' gap: 朴素贝叶斯的得分之差
    corrected gap: 修正后的得分之差
scale:
  from: v2d5a23478b
  prose: |
    “Well made, dull.”（精良但乏味）的得分之差变成了负数，这回判对了。用于真实文本时，朴素贝叶斯给出的出发点过于自信，需要先缩小。在软件包中，修正后的得分之差为

    $$g = \theta_0 + \frac{1}{\sqrt{k}} \sum_w x_w \, (a \, \theta_w + e_w).$$

    这里的 $\theta_0$ 和 $\theta_w$ 是朴素贝叶斯原有的起点和推力，保持不变；$e_w$ 是新增的推力。和[第 12 章](12-odds.ipynb#文本越长，越要打折扣)一样，文本含有 $k$ 个已知特征，就除以 $\sqrt{k}$。缩放系数 $a$ 相当于温度的倒数：假如模型给出 81 比 1 的几率，实际的对错之比却只有 9 比 1，那么 $a = \frac12$，因为 $\log 9$ 是 $\log 81$ 的一半。对于直陈的特征，$x_w$ 取 1；对于被[否定](13-features.ipynb#否定)的特征，则取否定系数 $\nu$（读作 nu）。

    `linear.correct` 在同一个下降过程中一并学习 $a$、$\nu$ 和新增的推力。惩罚项把 $\nu$ 拉向它的初始值（两个类别时为 −1）。与 NBSVM 一样，朴素贝叶斯认为区分力强的特征所受的惩罚较小，因而可以调整得更多。

    朴素贝叶斯在新文本上会犯哪些错，从它自己的训练文本上是看不出来的。因此，每条文本的出发点都按[第 10 章](10-better.ipynb#用减法实现留一法)的留一法，由没见过它的模型给出。作为对照，我们也试试由见过它的模型给出的出发点。代码只对单个的词做普通的计数，存放被否定词的矩阵全为 0。
corrected:
  strings:
    a column for each class: 每个类别占一列
corrected-say:
  from: v9a2f6e74a7
  prose: |
    下表“训练文本”一列，是朴素贝叶斯在自己训练文本上的准确率。接下来三个数在测试集上测得，依次是未修正的结果和两种修正的结果：“见过”表示作为出发点的得分之差由见过该文本的模型给出，“留出”则由没见过它的模型给出。最后一列是两种修正的分歧：先是只有“留出”判对的测试文本数，再是只有“见过”判对的。
corrected-table:
  strings:
    '{} to {}': '{} 比 {}'
    from seen: 修正（见过）
    from held out: 修正（留出）
    disagreements: 分歧
    own texts: 训练文本
    uncorrected: 未修正
package-say:
  from: vf502ea4071
  prose: |
    在长影评上，朴素贝叶斯在自己的训练文本上只错 5%，遇到新影片却会错 19%。修正在长影评上带来四五个百分点的提升，在中文评论上带来两个多百分点，在影评短句上则略有下降。在长影评上，“留出”比“见过”高 0.8 个百分点，分歧为 97 比 61；在另外两个语料库上则看不出明显差别。

    下面用五条评论训练 `TextClassifier`，验证上面的公式；新添的一条是“Not slow.”（不拖沓）。对于“fun”和“dull”这两条只有一个词的文本，$(g - \theta_0)\sqrt{k}$ 就是该词连同其片段的总推力，由此可以算出“Fun, never dull.”（有趣，从不乏味）的得分之差。模型没见过“never”（从不），但它照样起否定作用。
package:
  strings:
    A denied feature counts for {nu:.2f}.: 否定系数为 {nu:.2f}。
    'Formula: {by_formula:.3f}, nbtext: {gap_and_k(''Fun, never dull.'')[0]:.3f}': 按公式：{by_formula:.3f}，nbtext：{gap_and_k('Fun, never dull.')[0]:.3f}
  keep:
  - Not slow.
race-say:
  from: v2647b46b91
  prose: |
    两者一致。最后还要弄清这个模型有多可信。修正时用到了每一条训练文本，留一法已经回答不了这个问题。因此，`TextClassifier` 把文本[分折](10-better.ipynb#TextClassifier-还多做了什么)，每留出一折，就把整个训练过程重做一遍。`held_out_accuracy_` 和概率校准都只依据这些留出文本的得分。

    ## 公平的比赛

    所有参赛模型都使用同样的文本和同样的特征（词集），区别只在推力。朴素贝叶斯也参赛，一个是普通的，另一个按[第 10 章](10-better.ipynb#让每条文本的分量相同)的办法让每条文本等权。我们再加上 scikit-learn 的一种常见用法：在[第 13 章](13-features.ipynb#TF-IDF)的 TF-IDF 值上训练 SVM。
tfidf:
  strings:
    A word's push is its weight times its IDF. TF-IDF also rescales each whole: 词的推力等于它的权重乘以 IDF。TF-IDF 还会把每条文本整体缩放，
    text, but with a start of 0 that changes no verdict.: 但起点为 0，所以这不会改变任何判断。
race-rules:
  from: v2fb5a71133
  prose: |
    每个对手先在验证集上选定参数，再用训练集和验证集一起重新训练。`TextClassifier` 限定只以词为特征，它同样得到这两部分数据，并用留一法选择 $\alpha$。测试集不参与任何选择。
rivals:
  strings:
    equal weights: 等权
    logistic: 逻辑回归
  keep:
  - TF-IDF SVM
  - NBSVM
race:
  keep:
  - words
  - nbtext
race-table:
  strings:
    model: 模型
race-read:
  from: v286e1b26d8
  prose: |
    这些差距会不会只是运气？我们把 `nbtext` 与各个对手逐一比较：一条测试文本，只有 `nbtext` 判对记一胜，只有对手判对记一负。再用自助法给领先幅度算出区间；长影评按整部影片重抽样。
race-figure:
  from: vf6c791b950
  prose: |
    nbtext 在三个语料库上相对五个对手的领先幅度，共十五个区间。四个区间不含零：长影评上领先朴素贝叶斯 6.4 个百分点，领先等权模型 2.6 个百分点；中文评论上领先朴素贝叶斯 3.0 个百分点，领先逻辑回归 1.3 个百分点。其余十一个区间都包含零。
  strings:
    '{name}: {rival}\n{won} won, {lost} lost': '{name}：{rival}\n{won} 胜 {lost} 负'
    nbtext's lead, in points: nbtext 领先的百分点数
    level: 持平
classes:
  from: v2e8f655cb1
  prose: |
    修正后的模型在长影评上领先普通朴素贝叶斯 6.4 个百分点，在中文评论上领先 3.0 个百分点。它在这里并没有用等权；只用等权，在中文评论上的提高与它相差无几，在长影评上却不如它。与 NBSVM 和 TF-IDF SVM 相比，各个区间都包含零，所以这三者难分高下。况且，这些区间只考虑了测试文本的偶然性，没有考虑训练和调参的偶然性；要想看到后者，可以改变 `prepare` 的 `seed`，重新运行这些单元格。[基准测试](../benchmarks.md#accuracy)（英文）里还有别的比赛，所用的语料库更多，特征也更丰富。

    ## 三个或更多类别

    类别更多时，每个特征对每个类别各有一个权重。朴素贝叶斯的权重是 $\log P(w \mid C)$，对小类别来说，它只能依据寥寥几张纸条。Rennie 等人（2003）提出了**补集朴素贝叶斯**（complement naive Bayes）：把其余所有类别合在一起，记作补集 $\bar C$，改在补集中计数；哪个类别的补集与文本最不相符，就选哪个类别。使用 n 元语法或丰富特征时，`TextClassifier` 取这两种看法的平均：

    $$\text{权重}(w, C) = \tfrac12 \big(\log P(w \mid C) - \log P(w \mid \bar C)\big).$$

    假设配方里只有“oven”（烤箱）和“pot”（锅）两个词。它们在面包类中分别出现 5 次和 1 次，在蛋糕类中是 3 次和 1 次，在汤类中是 0 次和 2 次。取 $\alpha = 1$，“oven”在汤类中的概率是 $\frac{0+1}{2+2} = \frac14$，在汤类之外是 $\frac{8+1}{10+2} = \frac34$，所以它对汤类的权重是 $\frac12 \log \frac13 = -0.549$。如果只有两个类别，它们互为补集，两项各占一半，合起来正好是原来的推力。
contrast:
  strings:
    '"oven" and "pot", in bread, cake and soup': oven、pot 在面包、蛋糕、汤中的计数
    bread: 面包
    cake: 蛋糕
    soup: 汤
  keep:
  - oven
  - pot
table:
  from: v23c607fc3b
  prose: |
    因此，比较面包类与蛋糕类时，“oven”偏向面包类的推力应当是 $0.203 - 0.053$。我们用十二份各只有一个词的配方来验证。
weights:
  strings:
    'Push of oven, for {why.label} over {why.runner_up}: {why.pushes[''oven'']:.3f}': oven 的推力（{why.label}对{why.runner_up}）：{why.pushes['oven']:.3f}
  keep:
  - ngrams
recap:
  from: vc969b7a997
  prose: |
    无论权重是怎样求出来的，训练好的 `TextClassifier` 都把它们存放在同一张表 `linear.Weights` 里，修正量也加在其中。模型仍然是一个求和式，所以 `explain` 照样能列出各个推力。

    ## 小结

    朴素贝叶斯和逻辑回归是同一个求和式。前者对每个词单独计数；后者根据误差做梯度下降，同时调整所有推力，并且需要惩罚项来约束它们。在只用词集表示的影评上，文本少或者文本短时，朴素贝叶斯占优；文本又多又长时，逻辑回归占优。NBSVM 和我们的修正都以朴素贝叶斯的推力为基础，成绩与调过参数的 SVM 相当。类别多于两个时，权重还可以借助其余类别的计数。比较模型时，要给它们同样的文本和特征，分别调参，统计它们的分歧，再换一种划分试试。
exercises:
  from: v2294243a4d
  prose: |
    ## 练习
ex1:
  from: v04e9016c06
  prose: |
    ### 练习 14.1：梯度下降的目标函数

    编写 `my_loss(gaps, y, pushes, C)`，返回所有文本的对数损失之和，再加上惩罚项。`gaps` 和 `y` 是 NumPy 数组，分别存放每条文本的得分之差和标签（0 或 1）；`pushes` 是所有推力组成的数组，起点也在其中。可以调用 `sigmoid`。
ex1-link:
  from: v74f93d3ab5
  prose: |
    [解答](solutions/14-logistic.ipynb#练习-14.1)
ex2:
  from: v799400213c
  prose: |
    ### 练习 14.2：第二步

    接着正文里那四条评论的例子，手算第二步，学习率取 1，不加惩罚。第一步之后的概率见 `descend` 下面的表。走完第二步，“well”的推力是多少？保留两位小数。
ex2-link:
  from: vd44562b088
  prose: |
    [解答](solutions/14-logistic.ipynb#练习-14.2)
ex3:
  from: v9e8547c0b2
  prose: |
    ### 练习 14.3：每个词都说两遍

    让四条评论里的每个词都有一个形影不离的副本。朴素贝叶斯的推力不变，于是每条评论的得分之差都翻倍。加上 `C=6` 的惩罚，逻辑回归给“dull”的推力会怎样？比较一下：一个推力受到的惩罚，与两个各为一半的推力受到的惩罚。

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
  from: v9fb68014cf
  prose: |
    ## 下一章

    本章的三个语料库都是正负大约各半。可在真实的论坛上，五十条帖子里才有一条辱骂帖，而版主一天只看得完 200 条。该标记哪些呢？[第 15 章](15-moderation.ipynb)来为他们建立审核队列。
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
    含有“well”的三条评论，误差分别是 $1 - 0.731$、$1 - 0.818$ 和 $0 - 0.622$，合计 $-0.171$，所以它的推力从 0.5 降到 0.33。判错的那一条评论，分量超过了判对的两条。
solutions/s14-3:
  from: v81ccec5247
  prose: |
    ## 练习 14.3
solutions/s14-3-text:
  from: vf07a3e381b
  prose: |
    答案是 **c**。一个词和它的副本分担推力，各出一半就够了。但是 $(\frac12)^2 + (\frac12)^2 = \frac12$，分成两半之后惩罚只有原来的一半，所以两者合起来可以比原来的一个词推得更用力一些。如果用 `descend` 来算，要把学习率调小：有了副本，每一步的效果都会加倍，学习率取 1 就会跨过谷底，来回振荡。
solutions/s14-3-code:
  strings:
    alone: 没有副本
    with a twin, rate 0.5: 有副本，学习率 0.5
    with a twin, rate 1: 有副本，学习率 1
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
