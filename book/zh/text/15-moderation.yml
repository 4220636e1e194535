opening:
  from: vf1ff478b59
  prose: |
    # 15. 审核队列

    [第 1 章](01-bayes-rule.ipynb)的烘焙论坛越办越大，如今每天有 5,000 条新帖，五十条里就有一条是辱骂帖，而版主一天只看得完 200 条。该看哪 200 条呢？

    交给版主的这份清单叫作**审核队列**（moderation queue）。如果随机挑选，一天的 100 条辱骂帖里只有 4 条会进入队列。本章先说明为什么“分类器说是辱骂就去看”效果不好，再换一种更好的办法来排队列，最后算一算看到哪里就不值得再看了。

    ## 看上去不错的过滤器

    本书的语料库里没有真正的辱骂文本，只好请中文评论里的差评来扮演。我们用一半评论训练；在另一半里，凡是辱骂的概率过半的帖子，就标记出来。
imports:
  strings:
    en: zh
train:
  strings:
    1 is abusive: 1 表示辱骂帖
    P(abusive), for each text: 每条文本的 P(辱骂)
    It flags {r:.0%} of {abusive.sum():,} abusive posts.: '{abusive.sum():,} 条辱骂帖中，有 {r:.0%} 被标记。'
    It flags {f:.0%} of {(~abusive).sum():,} fine posts.: '{(~abusive).sum():,} 条正常帖中，有 {f:.0%} 被标记。'
pencil:
  from: vc7b5af100a
  prose: |
    第一个数是过滤器的召回率（查全率），第二个数是**误报率**（false alarm rate），又称假阳性率。两个数看着都还体面，可是这些文本里有一半是辱骂帖，论坛上并非如此。

    拿起笔算一算。一天有 100 条辱骂帖，其中 87 条会被标记；正常帖有 4,900 条，其中的 17% 就有 800 多条。也就是说，十次标记里只有一次是对的，精确率（查准率）只有 10%。

    一般地，设辱骂帖的占比（也叫**基础比率**，base rate）为 $\pi$，召回率为 $r$，误报率为 $f$。标记对了的帖子占全部帖子的 $\pi r$，标记错了的占 $(1 - \pi) f$，所以精确率为

    $$\text{精确率} = \frac{\pi r}{\pi r + (1 - \pi) f}.$$

    $r$ 和 $f$ 都是在一个类别内部测得的，与占比无关。因此，在两类各半的文本上测出它们，就能推算任何一个论坛一天的情形。
a-day:
  from: v8ffaf9570f
  prose: |
    一天所标记帖子的条形图。按测试集的占比，大多是辱骂帖；按论坛的占比，辱骂帖 87 条，正常帖 812 条。
  strings:
    as tested: 按测试集的占比
    on the board: 按论坛的占比
    abusive: 辱骂
    fine: 正常
    posts flagged in a day: 一天标记的帖子数
likeliest:
  from: vd6a3bfc102
  prose: |
    同一个过滤器，原先的标记多半是对的，现在多半是错的，标记的数量还超过了审核能力的四倍。版主若按先来后到的顺序看，看满 200 条就停，只能查出约 20 条辱骂帖。

    ## 先看概率最高的

    只回答“是”或“不是”，等于把模型知道的东西扔掉了一大半。假设有四条帖子，是辱骂帖的概率依次为 0.6、0.9、0.55 和 0.8，而时间只够看两条。这四条都会被标记。先到的两条里平均有 $0.6 + 0.9 = 1.5$ 条辱骂帖，概率最高的两条里则有 $0.9 + 0.8 = 1.7$ 条，换成别的任何两条都不会更多。所以，应当按概率给帖子**排序**（ranking），从最上面看起。

    沿着这份清单往下看，就相当于逐步降低阈值 $t$。每取一个 $t$，就测出 $r$ 和 $f$，把刚才的笔算再做一遍，得出一天要看的帖子数 `read` 和查出的辱骂帖数 `caught`。之后给定看多少条，比如 200 条，就能用 `np.interp` 求出对应的辱骂帖数。
down-the-list:
  strings:
    Each threshold from the top down, a day's posts above it, and their abuse.: 从高到低的各个阈值、一天里高于它的帖子数，以及其中的辱骂帖数。
catches:
  from: v70202dc532
  prose: |
    查出的辱骂帖数随所看帖子数变化的曲线。看 200 条时，先看概率最高的能查出 52 条，按先来后到看被标记的能查出约 20 条，随机看能查出 4 条。最上面的曲线先陡后平。
  strings:
    The {can_read} likeliest hold {np.interp(can_read, read, caught):.0f}.: 概率最高的 {can_read} 条中有 {np.interp(can_read, read, caught):.0f} 条辱骂帖。
    likeliest first: 先看概率最高的
    read off between two thresholds: 在相邻两个阈值之间插值
    flagged, as they arrive: 按先来后到看被标记的
    at random: 随机看
    posts read: 看过的帖子数
    abusive posts found: 查出的辱骂帖数
    limit: 上限
correcting:
  from: v72117c0bc9
  prose: |
    开头的问题有了答案：**概率最高的 200 条帖子里，有一天中大约一半的辱骂帖**。模型没变，工作量也没变，查出的却从约 20 条增加到了 52 条。

    请注意最上面的曲线越来越平：每往下看一条，把握就小一分。那么第 200 条还值得版主花时间吗？要回答这个问题，光知道它的名次不够，还得知道它的概率。

    ## 校正占比

    模型的先验概率是从辱骂帖占一半的文本里学来的，论坛上的情形它毫不知情。后验概率正比于先验概率乘以似然，所以只要除掉旧的先验，再乘上新的即可，这叫作**先验校正**（prior correction）。

    比如模型给某条帖子的概率是 0.9，而占比从 0.5 降到了 0.02。辱骂类的得分变为 $0.9 \times 0.02/0.5 = 0.036$，正常类的得分变为 $0.1 \times 0.98/0.5 = 0.196$，用前者除以两者之和，校正后的概率只有 0.155。一般地，设模型给出的概率为 $p$，训练集中的占比为 $\pi_{\text{旧}}$，两个得分就是

    $$\text{辱骂：} p \cdot \frac{\pi}{\pi_{\text{旧}}}, \qquad \text{正常：} (1 - p) \cdot \frac{1 - \pi}{1 - \pi_{\text{旧}}}.$$

    给软件包传入 `shares=`，它就会作这种校正。
reweigh:
  strings:
    an empty text gets the prior: 空文本得到的就是先验概率
    'nbtext agrees:': 与 nbtext 一致：
places-intro:
  from: v7885e0c33d
  prose: |
    校正后的数可信吗？我们在清单上取四个位置，把校正前后的概率与实际情况比一比。“实际”指该位置前后共一百条帖子中辱骂帖的比例。
places:
  strings:
    place: 名次
    raw: 未校正
    corrected: 校正后
    truth: 实际
actions:
  from: vc6cc985eba
  prose: |
    按未校正的概率，第 200 条帖子有八分之七的可能是辱骂帖；校正之后只有约八分之一，这才接近实际。校正不会改变任何一条帖子的名次，它告诉我们的是每个名次值多少。前提是概率本来就经过了[校准](12-odds.ipynb)。

    如果不知道自己论坛上的占比，就随机抽一批帖子来标注。占比也可以[不靠标签来估计](notes-15-moderation.ipynb#没有标签，能估计出占比吗？)，但在这里，那个办法把 2% 估成了 1% 左右。

    ## 放行、交给人工，还是删除

    八分之一的可能，值不值得看？和[第 1 章](01-bayes-rule.ipynb#错误的代价不同怎么办)一样，这取决于代价。一条帖子可以不看就放行，可以交给人工看，也可以不看就删除。设人工看一条帖子的代价为 $c_{\text{看}} = 1$，并假定人不会看错；放过一条辱骂帖的代价为 $c_{\text{漏}} = 10$；不看就删掉一条正常帖的代价为 $c_{\text{删}} = 20$。这些数是价值判断，从数据里算不出来。

    设一条帖子校正后的概率为 $p$。放行的平均代价是 $10p$，删除是 $20(1 - p)$，交给人工是 1。当 $10p > 1$ 时，交给人工比放行划算；当 $20(1 - p) > 1$ 时，它比删除划算。一般地，交给人工最划算的条件是

    $$\frac{c_{\text{看}}}{c_{\text{漏}}} < p < 1 - \frac{c_{\text{看}}}{c_{\text{删}}}.$$
three-costs:
  from: v7149f15560
  prose: |
    三种处理办法的平均代价随辱骂概率变化的直线。概率低于 0.10 时放行的代价最低，0.10 到 0.95 之间交给人工最低，再往上删除最低。
  strings:
    pass: 放行
    ask: 交给人工
    remove: 删除
    ask from here: 由此起交给人工
    remove from here: 由此起删除
    p = P(abusive | post): p = P(辱骂 | 帖子)
    average cost: 平均代价
levels-intro:
  from: v6795883f99
  prose: |
    哪条线最低就选哪种办法：低于 0.10 放行，高于 0.95 删除，介于其间的交给人工。第 200 条帖子的概率是 0.12，勉强值得一看。遇上清闲的日子，清单上的概率会更早跌破 0.10，版主看到那里就可以收工。

    只有当所删的帖子里有 95% 确是辱骂帖时，不看就删才划算，而这需要证据。`decisions.threshold_for` 会寻找一个测试文本能够担保的阈值：连精确率的置信区间下限也要达到这个要求。
curve-intro:
  from: v7c1c32e35e
  prose: |
    它没有找到，所以我们的过滤器不自行删除任何帖子。从下图可以看到，过了最前面的几条帖子，精确率就差得很远了。即使换一个好得多的过滤器，也很难作出保证：正常帖是辱骂帖的 49 倍，误报率哪怕小到在测试集里显不出来，也足以拉低精确率。

    ## 一次看遍所有阈值

    排序的好坏，通常用**精确率－召回率曲线**（precision-recall curve，简称 P-R 曲线）来表示，曲线上的每一点对应一个阈值。最高的阈值在左端，沿着清单往下看，就是沿着曲线往右走。阴影是约 95% 的置信区间。
curve:
  from: v918a87b9a4
  prose: |
    精确率随召回率变化的曲线。按测试集的占比，召回率达到 0.9 之前，精确率都在 0.8 以上；按论坛的占比，召回率为一半时，精确率已降到约四分之一，而且召回率低的一端区间很宽。
  strings:
    the threshold that gives each recall: 各个召回率所对应的阈值
    recall: 召回率
    precision: 精确率
curve-read:
  from: v1617b1dc74
  prose: |
    两条曲线出自同一个模型，可见不说明占比，曲线就没有多少意义。最左端的阴影很宽，因为那里的精确率只取决于寥寥几条正常文本。我们的队列是下面那条曲线上的一点：召回率为一半，精确率为四分之一。

    下表再取几个点，换算成论坛上的一天。表中的阈值针对的是校正后的概率。代价这样算：每看一条被标记的帖子计 1，每漏一条计 10。
levels:
  strings:
    a share, and some thresholds: 一个占比和几个阈值
    threshold: 阈值
    flagged: 标记的帖子
    flagged and abusive: 被标记的辱骂帖
    cost: 代价
levels-read:
  from: v406fe43eca
  prose: |
    这几个阈值中，0.10 的代价果然最低，只是它标记的帖子比看得完的多一些。惯用的 0.5 在校正前标记得太多，现在却几乎把辱骂帖全放了过去。现在请把占比加倍，看看阈值为 0.10 时队列会怎样。
widget:
  from: vadfa79dba5
  prose: |
    <div class="widget-queue">在本书的网站上，这里有两个滑块，可以调节占比和阈值。在笔记本里，请修改上面单元格中的 <code>today</code> 或 <code>tried</code>，再运行一次。</div>
hidden:
  from: v35a131c361
  prose: |
    ## 队列里看不到的事

    版主只看得到送到面前的帖子，有两种麻烦因此不易察觉。

    一是误报可能集中在某个群体身上。我们的帖子其实是评论，不妨把住客和读者看作两个群体。在超过 120 个字符的正常帖里，提到酒店的 139 条中有 9 条进了队列，提到书的 749 条中却只有 2 条；较短的帖子则[看不出这种差距](notes-15-moderation.ipynb#误报落在谁头上？)。应当分组测量，并给发帖人留出申诉的渠道。

    二是**漂移**（drift），即训练之后帖子发生了变化。骂人的人会存心绕过过滤器，只要[在字与字之间插入圆点](notes-15-moderation.ipynb#变形写法能蒙混过关吗？)（如“笨.蛋”），召回率就从一半降到 11%。这时版主查出的辱骂帖变少了，[看上去倒像是好消息](notes-15-moderation.ipynb#版主能察觉吗？)。漏报只有靠**抽查**（audit）才能发现：从 200 条里匀出一些，不管是否被标记，随机抽帖子来看。

    即使没人耍花招，文本也可能变。在中文冒犯性评论语料库 [COLD](../benchmarks.md#a-rare-class)（英文页面）上，校正后的概率声称精确率约有 65%。对于与训练文本同类的评论，实际是 57%，差距还在抽样误差之内；该语料库自带的测试文件与训练文本有差异，在那里却只有 20%。先验校正只管得了占比。

    ## 用你自己的文件

    照[第 11 章](11-your-data.ipynb#上传你的文件)的办法上传标注好的帖子，修改下面的单元格，再运行全部单元格。`RARE` 以外的标签都算正常帖。不填文件，就用我们训练集里的 2,000 条帖子。
settings:
  strings:
    your labelled posts, such as "posts.csv": 标注好的帖子，如 "posts.csv"
    today's unread posts, if you have them: 今天还没看过的帖子，没有可以不填
    the label to catch, such as "spam": 要查找的标签，如 "辱骂"
    its share of the posts on the board: 这类帖子在论坛上的占比
    posts that arrive, and that we can read: 每天的新帖数、看得完的帖子数
    the cost of reading a post, over the cost of a miss: 看一条的代价除以漏一条的代价
    Leave these alone until an error message names one.: 下面几项不用改，除非报错信息提到了它们。
  keep:
  - utf-8
  - strict
reading:
  from: v254fb9d14e
  prose: |
    下面的单元格检查各项设置，并读入帖子。
checks:
  strings:
    SHARE and THRESHOLD must lie between 0 and 1, as 0.02 does.: SHARE 和 THRESHOLD 必须在 0 和 1 之间，比如 0.02。
    PER_DAY and CAN_READ must be whole numbers above 0.: PER_DAY 和 CAN_READ 必须是正整数。
    each text once: 重复的文本只留一条
    The labels include: 文件里的标签有
    FILE needs 2 texts with the label {RARE!r}, and 2 without.: FILE 中标签为 {RARE!r} 的文本和其他文本，至少要各有 2 条。
  keep:
  - sheet
  - encoding
  - errors
folds-intro:
  from: v76793b27e5
  prose: |
    文件里稀有的帖子也许不多，舍不得单留一份做测试，所以这里用[交叉验证](09-evaluation.ipynb)：把文件分成三份，每一份都由另外两份训练出的模型来打分。
folds:
  strings:
    a third of each class: 每个类别各取三分之一
my-day-intro:
  from: v38d67091f6
  prose: |
    然后照前面的办法沿清单往下看。下面的单元格给出两个结果：把看得完的都看了，能查出多少辱骂帖；又有多少帖子达到 `THRESHOLD`，值得一看。
my-day:
  strings:
    more than can be read: 看不完
    all can be read: 看得完
    'Posts worth reading: {worth:,} ({verdict}).': 值得看的帖子有 {worth:,} 条，{verdict}。
    The {length:,} likeliest hold {hits:,.0f} of a day's {my_caught[-1]:,.0f}.: 看前 {length:,} 条，查出一天 {my_caught[-1]:,.0f} 条中的 {hits:,.0f} 条。
    With so few labelled posts these figures are rough. Label more.: 标注的帖子太少，这些数字很粗略。请再多标注一些。
label-intro:
  from: vb6f4b91f31
  prose: |
    训练文本少了，队列也就差一些：查出的辱骂帖从 52 条减到了 36 条。如果你填了 `NEW_FILE`，最后一个单元格会用全部已标注的帖子训练，再把每条新帖的概率写在它旁边。给这张表（`审核队列.xlsx`）排个序，就是今天的队列。
label:
  strings:
    not {RARE}: 非{RARE}
    queue.xlsx: 审核队列.xlsx
    Sort by the column P({RARE}), largest first, and read from the top.: 请按 P({RARE}) 一列从大到小排序，从最上面看起。
  keep:
  - shares
  - flag
  - NEW_
  - labelled
recap:
  from: vb98994d70d
  prose: |
    ## 小结

    基础比率很低时，假阳性率即使不高，精确率也会一落千丈。换一个基础比率，召回率和假阳性率保持不变，精确率和后验概率却会改变。先验校正能把概率改对，而不影响排序。再由代价定出阈值；阈值以下漏掉了什么，只有抽查才能发现。

    **按校正后的概率给帖子排序，从最上面看起，直到时间用完，或者概率低于“看一条的代价除以漏一条的代价”为止**。
exercises:
  from: v2294243a4d
  prose: |
    ## 练习
ex-1:
  from: v475e0b11a1
  prose: |
    ### 练习 15.1：回到友好的论坛

    某模型的训练数据中有 20% 是辱骂帖，它给一条新帖子的概率是 0.8。如果论坛上只有 2% 是辱骂帖，校正后的概率是多少？请给出 0 到 1 之间的数，保留三位小数。
link-1:
  from: v0f78d1437a
  prose: |
    [解答](solutions/15-moderation.ipynb#练习-15.1)
ex-2:
  from: vb7b7873d8a
  prose: |
    ### 练习 15.2：今天的队列

    编写 `my_queue(p, threshold, limit)`。参数 `p` 是由概率组成的 NumPy 数组，各概率互不相同。函数返回要看的帖子在 `p` 中的下标：只取概率不低于 `threshold` 的帖子，按概率从高到低排列，至多 `limit` 条。
link-2:
  from: vcef415e38b
  prose: |
    [解答](solutions/15-moderation.ipynb#练习-15.2)
ex-3:
  from: vd409413b1f
  prose: |
    ### 练习 15.3：由标记数推算占比

    某过滤器的召回率为 80%，误报率为 10%。今天它标记了全部帖子的 13.5%。假定这两个比率今天仍然成立，今天辱骂帖的占比是多少？请给出 0 到 1 之间的数。
link-3:
  from: v6a0a6d8b7d
  prose: |
    [解答](solutions/15-moderation.ipynb#练习-15.3)
ex-4:
  from: vc6d5e720dc
  prose: |
    ### 练习 15.4：多少证据才够删帖

    五十条帖子里有一条是辱骂帖，某个阈值的召回率恰好是一半。测试集中的 $n$ 条正常文本，它一条也没有标记，但误报率仍可能高达 $4/(n + 4)$，即威尔逊区间的上端。$n$ 大约要多大，才能保证 95% 的精确率？精确到百位即可。
link-4:
  from: v9a3d7acf87
  prose: |
    [解答](solutions/15-moderation.ipynb#练习-15.4)
further-reading:
  from: va6d7a69b44
  prose: |
    ## 延伸阅读

    - Saerens、Latinne 和 Decaestecker 的“Adjusting the Outputs of a Classifier to New a Priori Probabilities: A Simple Procedure”（按新的先验概率调整分类器输出的简单方法，载于 Neural Computation，2002）讲了先验校正，以及如何不靠标签估计新的占比。
    - Gröndahl、Pajola、Juuti、Conti 和 Asokan 的“All You Need is 'Love': Evading Hate-speech Detection”（只需一个“爱”字：绕过仇恨言论检测，2018）用拼写错误、改动词的边界和添加无害的词，骗过了七种检测模型。以字符为特征的模型，比以词为特征的更经得起攻击。
    - Dixon、Li、Sorensen、Thain 和 Vasserman 的 [Measuring and Mitigating Unintended Bias in Text Classification](https://research.google/pubs/measuring-and-mitigating-unintended-bias-in-text-classification)（文本分类中无意偏见的测量与缓解，2018）测量了模型对群体称谓的偏见，并通过平衡训练数据来减轻它。
next:
  from: vbc8939c2fe
  prose: |
    ## 下一章

    本章有成千上万条标注好的文本可用。新开的论坛却只有五十条，外加 5,000 条没人看过的帖子。这时该怎么办？请看[第 16 章](16-few-labels.ipynb)。
solutions/title:
  from: vb0bd040156
  prose: |
    # 第 15 章练习解答

    请先自己做一做[本章](../15-moderation.ipynb)的练习，再看解答。第一个单元格准备好解答要用到的名称。
solutions/s1:
  from: v578f940448
  prose: |
    ## 练习 15.1
solutions/s1-text:
  from: v07b1c53c70
  prose: |
    辱骂类的得分是 $0.8 \times 0.02 / 0.2 = 0.08$，正常类的得分是 $0.2 \times 0.98 / 0.8 = 0.245$，前者占总和的 0.246。`decisions.reweigh` 的参数依次是概率（每条帖子一行）、旧的占比和新的占比，都是正常类在前。
solutions/s1-code:
  strings:
    P(abusive) = {reweighed[0, 1]:.3f}: P(辱骂) = {reweighed[0, 1]:.3f}
solutions/s2:
  from: v5acd3acc46
  prose: |
    ## 练习 15.2
solutions/s2-text:
  from: v4e5c56ec4c
  prose: |
    先排序，帖子的序号才不会乱。清闲的日子，队列的长度由阈值决定；繁忙的日子，则由上限决定。
solutions/s3:
  from: v383ca12501
  prose: |
    ## 练习 15.3
solutions/s3-text:
  from: v1961ec0067
  prose: |
    由全概率公式，被标记的比例为 $0.8\pi + 0.1(1 - \pi) = 0.135$，所以 $\pi = (0.135 - 0.1)/(0.8 - 0.1) = 0.05$。下表还算出了误报率上下各差一个百分点时的结果。
solutions/s3-code:
  strings:
    false alarm rate: 误报率
    share: 占比
solutions/s3-after:
  from: v0e927a256a
  prose: |
    误报率只差一个百分点，答案就变动约四分之一。这种估计不要求概率可信，但类别稀少时，它同样经不起误差。
solutions/s4:
  from: v39a1dc81ff
  prose: |
    ## 练习 15.4
solutions/s4-text:
  from: v5c07ae6af1
  prose: |
    查出的辱骂帖占全部帖子的 $0.02 \times 0.5 = 0.01$。精确率为 95%，意味着每查出 19 条才允许一次误报，所以 $0.98 f = 0.01/19$，即 $f = 1/1862$。令 $4/(n + 4)$ 等于这个值，得 $n = 7444$。这将近本章测试集中正常文本的两倍，而且其中不能有一次误报。
solutions/s4-code:
  strings:
    '{fine_texts_needed:,} texts vouch for {0.01 / (0.01 + 0.98 * worst_rate):.1%}.': '{fine_texts_needed:,} 条文本可保证 {0.01 / (0.01 + 0.98 * worst_rate):.1%}。'
