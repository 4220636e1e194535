title:
  from: va11d82be7f
  prose: |
    # 第 14 章补充实验：计数与学习的较量

    [第 14 章](14-logistic.ipynb)只在一个语料库上修正了朴素贝叶斯。这里我们试三个语料库，再让它与只从错误中学习的模型比一比。

    影评短句、长影评和中文评论各取 8,000 条。所有模型都用同样的特征，即由单个的词构成的词集，所以区别只在权重。每次划分长影评，同一部影片的评论都不拆开。
setup:
  strings:
    en: zh
    sentences: 影评短句
    long reviews: 长影评
    Chinese reviews: 中文评论
correct-say:
  from: ve66826072d
  prose: |
    ## 修正能弥补多少？

    对手是我们所知最好的计数模型：按[第 10 章](10-better.ipynb)的办法让每条文本等权、用留一法选择 $\alpha$ 的朴素贝叶斯。正文里的 `train`，在软件包中对应的是 `linear.correct`。我们调用它两次：一次的出发点来自见过该文本的模型，另一次来自把该文本留出的模型。五折交叉验证让每条文本都轮到一次测试。
correct:
  strings:
    a column for each class: 每个类别占一列
    Whether each of the three models gets each text right.: 三个模型各自是否判对了每条文本。
correct-table:
  strings:
    corpus: 语料库
    equal weights: 等权
    corrected, seen: 修正（见过）
    corrected, left out: 修正（留出）
correct-figure-say:
  from: v63943c714d
  prose: |
    下图是最后一列减去“等权”一列的差，区间由自助法得到；长影评按整部影片重抽样。
correct-figure:
  from: vaa00d7dfac
  prose: |
    修正相对于等权模型的提高，共三个区间。长影评上为 2.8 个百分点，远离零；影评短句上为 −0.3，中文评论上为 0.3，这两个区间都包含零。
  strings:
    points gained by the correction: 修正提高的百分点数
held-say:
  from: v48755ec098
  prose: |
    修正在长影评上提高了 2.8 个百分点。在另外两个语料库上，看不出它与只用等权有什么差别。

    ## 出发点一定要用留一法来求吗？

    从第一张表看，似乎是的。这份提高能不能重复出现？下表是五折中每一折“留出”减去“见过”的差，单位是百分点。
held-table:
  strings:
    '{:+.1f} ({:+.1f} to {:+.1f})': '{:+.1f}（{:+.1f} 至 {:+.1f}）'
    fold {n}: 第 {n} 折
    all five: 五折合计
curves-say:
  from: vf36d9cb1aa
  prose: |
    在长影评和中文评论上，“留出”在每一折都胜出，总计分别高 1.8 和 1.1 个百分点。在影评短句上，修正本来就没有带来提高，留不留出也就没有差别。

    ## 文本少的时候，计数会赢吗？

    Ng 和 Jordan（2001）认为，数据足够多时逻辑回归的错误更少，但朴素贝叶斯可能只用少得多的数据，就接近自己的最好水平。果真如此，两者的学习曲线就应当相交。

    双方都应当按各自的惯常用法来设置。逻辑回归用 **TF-IDF** 值：把每个词的 1 换成一个数，词越少见，这个数越大，再把每一行缩放到长度为 1。它的两个类别也取相同的分量，免得小样本里碰巧占多数的类别左右结果。朴素贝叶斯出场两次：一次是普通的，一次让各条文本等权、两个类别也等权。
learners:
  strings:
    Versions of scikit-learn name the penalty differently. This acts as C does.: 惩罚参数在 scikit-learn 的不同版本中名称不同，这样做与设置 C 等效。
  keep:
  - newton-cg
  - balanced
tuned-say:
  from: vaed0863514
  prose: |
    我们把每个语料库分成十折，抽样十次：每次用一折做测试，用另一折在四个参数值中挑选，训练文本则从其余八折中抽取。手里只有 30 个标签的人没法这样调参，不过这份便利对各方都是一样的。
tuned:
  strings:
    The setting that does best on the validation rows, and its model.: 返回在验证集上表现最好的参数值及相应的模型。
    plain naive Bayes: 普通朴素贝叶斯
    logistic regression: 逻辑回归
    'Each learner''s accuracies: a row for each size, a column for each draw.': 各模型的准确率：每种规模一行，每次抽样一列。
curve-long:
  from: v528edc90df
  prose: |
    长影评上的平均学习曲线。30 条时逻辑回归最低，为 58%；100 条时三者持平；从 300 条起逻辑回归领先，3,000 条时达到 85%，等权模型为 83%，普通朴素贝叶斯为 81%。
  strings:
    training texts: 训练文本数
    test accuracy (%): 测试准确率（%）
curve-wins-say:
  from: vd1af19a15f
  prose: |
    图中是长影评，平均值的曲线确实相交了。不过十个小样本的平均值很容易波动，所以还要逐次比较。下表是逻辑回归平均领先等权模型的百分点数，以及十次抽样中它领先的次数。
curve-wins:
  strings:
    '{row.mean():+.1f}, ahead in {np.sum(row > 0)}': '{row.mean():+.1f}，领先 {np.sum(row > 0)} 次'
nbsvm-say:
  from: v5d01712d60
  prose: |
    训练文本为 30 条或 100 条时，各次抽样胜负不一，所以我们并没有证实“文本少时计数占优”。长影评达到 300 条之后，逻辑回归几乎每次都赢；在中文评论上它也领先，只是幅度小些。在影评短句上，它的平均成绩在每种规模下都落后，3,000 条时一次也没赢。（规模大的抽样共用许多训练文本，所以不能算作十次独立试验。）

    ## 支持向量机会更好吗？

    **支持向量机**（support vector machine，SVM）还是同一个求和式，只是训练时换了一种损失：一条文本只要已经判对，且得分之差的绝对值超过 1，就不再计入损失。我们让它使用 TF-IDF 值。

    Wang 和 Manning（2012）的 **NBSVM** 是兼用计数与学习的另一种办法：先把矩阵里的每个 1 换成该词的朴素贝叶斯权重，再用这个矩阵训练 SVM。这样，SVM 为每个词学到的就是一个乘数，表示计数的结果可以信几分。为稳妥起见，最后还要把乘数拉平一些：原值只占四分之一，另外四分之三取各乘数绝对值的平均数。截距也缩小到原来的四分之一。
race-say:
  from: v2b8862a70f
  prose: |
    每个对手先在五折中的第一折上选定参数，再依次在其余四折上测试，所用的训练文本与修正后的模型相同。
race:
  keep:
  - SVM
  - NBSVM
race-figure:
  from: vdd94d5134c
  prose: |
    修正后的模型在三个语料库上相对三个对手的领先幅度，共九个区间，领先幅度都在 0.1 到 1.2 个百分点之间。三个区间高于零：影评短句上对逻辑回归和 SVM，中文评论上对 NBSVM。没有区间低于零。
  strings:
    '{name}:\n{rival}': '{name}：{rival}'
    the correction's lead, in points: 修正后的模型领先的百分点数
    level: 持平
race-read:
  from: v883922ec45
  prose: |
    在任何一个语料库上，都没有哪个对手明显领先于修正后的模型，落后最多的也只差一个百分点出头。这些区间考虑了测试文本的偶然性，却没有考虑训练和调参的偶然性，所以这么小的差距评不出冠军。[基准测试](../benchmarks.md#accuracy)（英文）里还有别的比赛，所用的语料库更多，特征也更丰富。
