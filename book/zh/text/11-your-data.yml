55264aee:
  from: v5ecfcb2356
  prose: |
    # 11. 你自己的数据

    你手头有一份 Excel 表格，里面的评论已经有人分好了类；还有一份没人分过。怎样让第二份表格的每一行都带上标签，并且知道这些标签有多可信？

    本章把整个流程走一遍：上传、查看、训练、检验、标注、下载。请先用我们的练习文件运行一遍，然后改动一个单元格，换上你的文件再运行一遍。如果还一条标签都没有，请改从[第 16 章的标注循环](16-few-labels.ipynb#用在自己的文件上)入手。
24f1bc20:
  from: v8f00ddc703
  prose: |
    ## 两个练习文件

    第一个单元格在本笔记本所在的文件夹里生成两个 CSV 文件，编码与 Excel 的“CSV UTF-8”相同，内容也像现实中的表格那样不太整齐。`练习-已标注.csv` 里有 2,000 条酒店、图书和电脑的评论，分为“好评”和“差评”两类；表头上方多了一行标题，有一行漏了标签，还有一个标签末尾多打了句号。`练习-待标注.csv` 里是几条等待标注的评论，中间夹着一个空行。
795043ef:
  strings:
    en: zh
    short_reviews: chinese_reviews
    one of the book's corpora: 本书自带的一个语料库
    bad: 差评
    good: 好评
    Bad: 差评。
    a slip of the keyboard, and a gap: 一处手误，一处漏填
    practice-labelled.csv: 练习-已标注.csv
    Film survey: 顾客满意度调查
    Review: 评论内容
    Category: 类别
    ? |
      No.,Review
      001,A warm and funny film.
      002,Too long and too dull.

      003,It is not funny.
      004,zzzz
      005,It is a film.
    : |
      编号,评论内容
      001,房间干净，服务很周到。
      002,又脏又吵，太失望了。

      003,这本书不好看。
      004,zzzz
      005,这是一台电脑。
    practice-new.csv: 练习-待标注.csv
  keep:
  - w
  - utf-8
  own numbers: true
ae9f2799:
  from: va6d3680689
  prose: |
    ## 上传你的文件

    表格只要有两列就够了：一列是文本，一列是标签。每条文本占一行，每列的第一格写上列名，比如“评论内容”和“类别”。类别可以自己定，也可以不止两个。等待标注的表格只需要文本那一列。在 Excel 或 WPS 里存成 `.xlsx` 最省事，不用操心编码。

    把你的文件放进本笔记本所在的文件夹。在 JupyterLab 中（Binder 也一样），把文件拖进左侧的文件列表即可。Binder 是公共服务，所以私密的文本请留在自己的电脑上处理，方法见[安装](install.md)。

    然后把文件名连同扩展名填进下一个单元格，比如 `FILE = "顾客留言.xlsx"`，两边的引号要用英文引号。**全章只有这一个单元格需要改**。填好后，在“Run”（运行）菜单中选择“Run All Cells”（运行所有单元格）。文件可以是 Excel 或 OpenDocument 工作簿，也可以是 CSV 或 JSON，全部格式见[命令行](command-line.md#文件)一页。如果已标注和未标注的行在同一张表里，两处填同一个文件名即可。这时已标注的行也会得到答案，但模型训练时见过它们，答得再准也不代表真实水平。
c10a482a:
  strings:
    texts with labels, to learn from: 带标签的文本，供模型学习
    texts to label: 等待标注的文本
    Leave these alone until an error message names one.: 以下各项先不用改，等报错信息提到哪一项，再改哪一项。
    the column of texts, such as "Comment": 文本所在的列，如 "留言"
    the column of labels, such as "Topic": 标签所在的列，如 "主题"
    which sheet of a workbook: 工作簿中的哪一张工作表
    how a CSV file stores characters: CSV 文件的编码
    '"replace" reads past damaged bytes': 改成 "replace" 可略过损坏的字节
    Where the results go. A later run writes over results of the same name.: 结果保存在哪里。再次运行会覆盖同名的结果。
    '{Path(NEW_FILE).stem}-answers.xlsx': '{Path(NEW_FILE).stem}-结果.xlsx'
    or .csv, .tsv or .jsonl: 也可以是 .csv、.tsv 或 .jsonl
    '{Path(FILE).stem}-to-check.xlsx': '{Path(FILE).stem}-待核对.xlsx'
    the list of doubtful labels: 可疑标签的清单
    which of the three this run has written: 这三个文件中，本次运行写入了哪些
  keep:
  - strict
  - '{Path(FILE).stem}.model'
29c4f8fb:
  from: vf001d46e69
  prose: |
    ## 查看

    `read_corpus`（读取语料库）会找出表头，以及文本和标签所在的两列，并报告它跳过或改动了什么。`with plainly():` 的作用只是让提示简短易读。
f69ea24e:
  strings:
    if this file fails, do not go on with the last one: 这个文件出错时，不要接着用上一个文件的内容
    label: 标签
    text begins: 文本的开头
  own numbers: true
d34a21b2:
  from: vc81ea62c67
  prose: |
    提示给出了行号，方便你回到文件里核对。再看表格，确认文本和标签都取自正确的列，而且没有乱码。如果 `read_corpus` 判断不出你要的是哪两列，就会停下来列出各列，并指明该填哪一项设置。

    读 CSV 文件还要选对**编码**（encoding），也就是把字符存成字节的方式。上面预先填好的是最通用的 `"utf-8"`，Excel 的“CSV UTF-8”可以直接读。中文版 Excel 的“CSV（逗号分隔）”用的却是 GBK 编码，`read_corpus` 会停下来报错，这时把 `ENCODING`（编码）改成 `"gb18030"`（GBK 的扩展）即可。以后换成 UTF-8 文件，记得改回来，否则可能不报错，却读出“璇勮”之类的乱码。`.xlsx` 等工作簿不受这项设置的影响。以 `NEW_`（新）开头的各项针对等待标注的文件；如果两个文件都需要某项设置，请一并填好。

    接着数一数各个类别有多少条文本，尤其要看最小的几类。标签里有错别字，或者某个类别的样本少得没法学，都能在这一步发现。
0834357c:
  from: v11fc401380
  prose: |
    练习文件中各类别的文本数：好评和差评各约一千条。
  strings:
    '{len(corpus):,} texts, of which {len(set(corpus.texts)):,} differ': 共 {len(corpus):,} 条文本，去重后有 {len(set(corpus.texts)):,} 条
    Nearly every text has its own label. Are they ids? Check FILE and LABEL.: 几乎每条文本的标签都不同。是不是选成了编号列？请检查 FILE 和 LABEL。
    Of the {len(largest_first):,} classes, the chart shows the 30 smallest.: 共有 {len(largest_first):,} 个类别，图中只画出最小的 30 个。
    too long for the chart, so number it and print it in full: 图里放不下的名称，编上号，再打印出全名
    number of texts: 文本数
  own numbers: true
95a85d70:
  from: vbd8d59bfcd
  prose: |
    ## 训练

    默认配置会自动调参，不需要你做任何选择。`train_file`（用文件训练）会把文件再读一遍（所以同样的提示会再出现一次），调用 `TextClassifier().fit(texts, labels)`，然后保存模型。无论现在还是以后，用 `TextClassifier.load` 就能加载。
9079e8c8:
  strings:
    class: 类别
    most telling: 最有区分力的特征
    ', ': 、
  keep:
  - sheet
  - encoding
  - errors
  own numbers: true
5c194564:
  from: v01679447b8
  prose: |
    请读一读这份列表。练习文件里列出的是褒贬之词和顾客常谈的话题，也有词的片段，比如“错”多半来自“不错”，“价比”来自“性价比”；“很 好”这样中间带空格的是词对，`NOT_好`（NOT 即“否定”）表示跟在否定词后面的“好”。如果出现了人名、日期或签名，模型就可能是在靠这些无关的线索走捷径，遇到新文本也许会失灵。

    模型文件里没有代码，加载它不会执行任何程序。不过，训练文本中的词和词对都列在里面；如果这些内容需要保密，模型文件也同样需要保密。
check-1:
  from: vb7e03a3176
  prose: |
    ## 检验

    训练的同时，模型已经像[第 10 章](10-better.ipynb#TextClassifier-还多做了什么)所说的那样，逐折对留出的文本做过判断，所以不划出测试集也能得到一个估计。留出的文本累计达到 1,500 条后，它就不再做下一折，所以下面的条数可能比文件里的少。如果表格出自标注循环，就只统计其中的随机样本：其余的标签都在最难的行上，算进去会让模型显得比实际差，详见[第 16 章](16-few-labels.ipynb#模型越好，分数越低)。

    用很少的文本测出的比例可能与真实值相差很远，而[第 5 章](05-smoothing.ipynb#这个数字有多可靠)的误差范围在这种情况下过于乐观：12 条全部判对时，按那个公式算出来竟然是零。**威尔逊区间**（Wilson interval）的用途与它相同，约有 95% 的把握包含真实值，而且文本很少时也适用。我们要看两点：区间是否窄到足以说明问题？整个区间是否都高于“总是回答最常见的类别”这条基线？只要有一条不满足，就先别急着用这个模型，再多标注一些文本。
check-2:
  strings:
    0 while a random sample is too small: 随机样本太小时为 0
    '{low:.0%} to {high:.0%}': '{low:.0%} 到 {high:.0%}'
    Right on {accuracy:.1%} of {size:,} held-out texts ({interval}).: 留出的 {size:,} 条文本判对了 {accuracy:.1%}（区间为 {interval}）。
    'Baseline: {baseline:.1%}.': 基线：{baseline:.1%}。
    That is too few texts to judge by. Label more before you trust the model.: 文本太少，还不能下结论。请多标注一些，再使用这个模型。
    This does not show that the model beats the baseline.: 这还不能说明模型胜过基线。
    The whole interval lies above the baseline.: 整个区间都高于基线。
  keep:
  - accuracy
  - texts
  - classes
  own numbers: true
check-3:
  from: va3415cd9ee
  prose: |
    [第 9 章](09-evaluation.ipynb#每个类别都要看)讲过，总的准确率可能掩盖某个被忽视的类别，而那往往正是你关心的类别。所以还要看每个类别的精确率和召回率。注意，小类别的这两个数远不如总的准确率可靠。
check-4:
  strings:
    mostly missed: 大半漏掉了
    none: 无
    too few to judge: 太少，无法判断
    texts: 文本数
    precision: 精确率
    recall: 召回率
    warning: 警告
  own numbers: true
b4ed9def:
  from: vbce4349c34
  prose: |
    在练习文件上，两个类别都没有被忽视，但每五六个答案就有一个是错的。这样够不够用，要看出一次错的代价有多大。

    这些数字只适用于与训练文本相似的文本。如果你的文本是成组的，比如出自同一个主题或同一位作者，数字就可能偏于乐观，因为分折时只有近似副本会留在一起，别的组都可能被拆散，这正是[第 9 章](09-evaluation.ipynb#用哪些文本测的？)讲过的数据泄漏。如果新文本来自别的地方或别的时期，数字还可能相差很远。例如，在公开的中文冒犯性评论语料库 COLD 上，模型自己的估计就明显高于它在原作者测试集上的准确率，具体数字见[基准测试](../benchmarks.md#calibration)（英文）。所以，如果结果事关重大，请从新文本中随机抽一百条，亲自标注后再作比较。
b266f057:
  from: vdde01c1bb4
  prose: |
    ## 标注新文件

    `label_file`（标注文件）把新文件的每一行、每一列原样复制一份，再在右侧添上答案：`predicted` 是预测的类别，`probability` 是这个类别的概率，`because` 是理由，其后的 `P(好评)` 等列是各类别的概率。这里的概率已经根据留出的文本调整过，不像基本的朴素贝叶斯那样过于自信。下表是这份副本的前几行。
1a42db79:
  strings:
    predicted (class): predicted（预测类别）
    probability (of it): probability（概率）
    because (reasons): because（理由）
  keep:
  - NEW_
  - head
  - predicted
  - probability
  - because
  - names
  own numbers: true
95e3279b:
  from: va9e14daa9a
  prose: |
    练习文件里的空行还在原处，所以答案与原文逐行对应。乱敲的“zzzz”没有得到类别，因为其中没有模型认识的内容。“这是一台电脑。”并没有表达任何看法，却得到了一个类别：只有两个类别的模型总得二选一。它给出的理由与好坏无关，据此就能看出这个答案靠不住。它的概率在表中最低，却也不算很低；即使概率很高，也不能证明文本表达了看法。

    这些概率假定各类别在新文件中的比例与旧文件相同。如果训练时两类各占一半，而你预计每五十条里才有一条差评，就在调用 `label_file` 时加上 `shares={"差评": 0.02}`（`shares` 即各类别的占比）。判为罕见类别需要很强的证据，这时连“这本书不好看。”也会被判为好评；按 `P(差评)` 排序，就能找出最可能是差评的那些。关于罕见类别，详见[命令行](command-line.md#稀有类别)一页。
download:
  from: v421b127936
  prose: |
    ## 下载

    结果会出现在左侧的文件列表里，与本笔记本在同一个文件夹。右键单击以 `-结果.xlsx` 结尾的文件，选择“Download”（下载）；以后还想用这个模型，就把以 `.model`（模型）结尾的文件也下载下来。在 Binder 上请立即下载：闲置约十分钟，它就会停止运行，随后文件也会清空。再次运行会覆盖同名的结果，即使 `FILE` 已经换了也是如此；不过，你改动并保存过的工作簿不会被覆盖。

    用 Excel 或 WPS 打开结果，按 `probability`（概率）列排序，先读概率最低的那些：它们是模型自己也拿不准的答案。
4b0ca160:
  from: v8809249813
  prose: |
    ## 让它更准

    要提高准确率，首先应当多标注一些数据，并改正标错的标签。`review_file`（复查文件）会把带标签的文件重新排序，另存为以 `-待核对.xlsx` 结尾的文件，最需要你过目的行排在最前面：先是少数标签可疑的行，即留出该行后，模型的判断与标签不符；再是未标注的行，有的是随机抽的，有的是模型最拿不准的。新增的 `task`（任务）列说明每一行属于哪一种，`review`（复查）是名次，`line`（行）是它原来的行号。
ef5349d6:
  strings:
    FILE may also be a folder, which has no rows to rank: FILE 也可以是文件夹，那就没有行可以排序
  own numbers: true
0e54e9cd:
  from: veb1b083c30
  prose: |
    报告中的准确率和各类别的占比来自一份随机样本，在这里就是整个文件。`review_file` 会做完每一折，所以这个准确率与“检验”一节的略有不同。

    可疑的标签不一定真标错了：模型自己判错的行，同样会进入清单。即使排在最前面的，也可能大多没有标错，所以等到某一份清单里标错的已经很少了，就可以停下。请在你原来的标签列里修改，把表格另存为一个新文件，再把文件名填进 `FILE`。新增的各列请保留，这样核对过的标签就不会再问第二遍。

    留出文本上的准确率提高了，并不能证明修改有效。一两个百分点的变动，并没有超出它的区间；把标签改得与模型一致，即使错的是模型，它往往也会上升。要公正地衡量，请用你随机抽取并亲自标注的那一百条新文本。

    不用笔记本的话，[命令行](command-line.md)只需三行就能做完本章的事（读 GBK 编码的 CSV 文件时，要加上 `--encoding gb18030`）：

    ```sh
    nbtext train 练习-已标注.csv -o 我的模型.model --language zh
    nbtext predict 我的模型.model --file 练习-待标注.csv -o 标注结果.xlsx --language zh
    nbtext review 练习-已标注.csv -o 待核对.xlsx --language zh
    ```
47a40659:
  from: vbe3bbc3b10
  prose: |
    ## 内存装不下的数据

    无论你怎样设置，本节和练习用的都是示例数据；本节用的是英文的影评短句。

    计数是可以相加的。把语料库分成若干批，各批的计数加起来，就是整个语料库的计数，所以根本不必一次读入全部数据。`MultinomialNB.partial_fit`（分批训练）每调用一次，就累加一批。各批的文档矩阵必须有相同的列，因此数据要过两遍：第一遍建词表，第二遍计数。

    这里的每一批都是列表的一个切片，`yield` 让函数 `batches` 每次只交出一批。如果文件很大，可以改写这个函数，每次从文件中读取几千行。
6852c203:
  from: vb4862961bf
  prose: |
    每计入一批（500 条）评论之后的测试集准确率。曲线在前七批从约 64% 升到 75%，随后趋于平缓，最后恰好落在一条水平线上，这条线代表用全部评论一次性训练的模型。
  strings:
    'The same counts:': 计数完全相同：
    batch by batch: 逐批训练
    all at once: 一次性训练
    batches counted: 已计入的批数
    test accuracy: 测试集准确率
'68300908':
  from: v74ebe1a299
  prose: |
    逐批训练得到的并不是近似结果，而是与一次性训练完全相同的模型。内存只要放得下词表、计数和一批数据就够了。`TextClassifier` 因为要自动调参，仍须一次读入整个语料库，所需的内存见[基准测试](../benchmarks.md#speed-and-memory)（英文）。
32e8d55d:
  from: v060f9af4e3
  prose: |
    ## 什么时候该换方法

    如果每个答案都必须解释清楚，或者效果已经够用，那就继续用朴素贝叶斯。效果不够好，就从错误中找下一步的方向。

    如果准确率还在随文本增多而上升，就多标注一些，但要做好成倍增加的准备。上图中，从 3 批增加到 6 批，提高约四个百分点；从 6 批到 12 批，提高不到三个百分点。曲线本身有起伏，所以单凭某一段走平，还不能断定再多标注也没有用。

    如果许多“错误”在你看来其实是标签标错了，那就先修正标签，因为错误的标签既妨碍训练，又干扰评估。如果模型是因为听不出反话、不懂语序或缺乏常识才出错，那么单靠 n 元语法的计数很难解决。这时就要用到语言模型，也就是事先用海量文本训练过的大型神经网络，代价是耗时多得多，判断的依据也难解释得多。[第 16 章](16-few-labels.ipynb#何时改用预训练模型)会权衡这笔代价。

    不管尝试哪种方法，都要使用与朴素贝叶斯相同的训练数据，并且在同一个测试集上胜过它才算数。
0e3cd6b5:
  from: vea33814425
  prose: |
    ## 小结

    读入文件时，别忘了看提示。数一数各类别有多少条文本，看看最有区分力的特征。把准确率的区间与基线比较，再逐个检查各类别。然后标注新文件，先读模型拿不准的行。计数可以相加，所以即使数据多到内存装不下，基本的多项式模型也照样能训练。

    **根据结果做决定之前，先随机抽一百条，亲自核对**。
833571f1:
  from: v2294243a4d
  prose: |
    ## 练习
ff6c4967:
  from: vdff3961ab7
  prose: |
    ### 练习 11.1：不常见的列名

    下一个单元格会生成一个文件，三列分别是“编号”“团队”和“事由”，都不是文本列和标签列惯用的名字。我们想根据事由判断该交给哪个团队。用 `read_corpus("练习-工单.csv")` 读取它，看看报错信息怎么说，再照着提示去做。查看结果的 `texts`（文本）和 `labels`（标签）：最后读到多少条文本、多少个类别？请填两个数，用英文逗号隔开。
cb42ec3c:
  strings:
    ? |
      number,team,what
      1,billing,Charged twice
      2,tech,无法登录
      3,Billing,Where is my refund?
      4,,Hello
      5,tech,The app crashes
      6,biling,Wrong amount
      7,billing,I need a receipt
    : |
      编号,团队,事由
      1,账单,扣了两次款
      2,技术,无法登录
      3,账单。,退款怎么还没到？
      4,,你好
      5,技术,应用总是闪退
      6,帐单,金额不对
      7,账单,我要开发票
    practice-tickets.csv: 练习-工单.csv
  keep:
  - utf-8
data-ex1-link:
  from: vc66dfd808d
  prose: |
    [解答](solutions/11-your-data.ipynb#练习-11.1)
'93544929':
  from: v89942e730e
  prose: |
    ### 练习 11.2：互相矛盾的标签

    编写 `conflicts(texts, labels)`：接收两个列表，找出带有不止一种标签的文本，每条只列一次，排序后以列表形式返回。拿到任何新的语料库，都可以用它快速检查一遍。
data-ex2-link:
  from: vb876ef6043
  prose: |
    [解答](solutions/11-your-data.ipynb#练习-11.2)
aada5487:
  from: v1add67b623
  prose: |
    ### 练习 11.3：先读哪些

    假设你的时间只够核对模型的几个答案。编写 `least_sure(probabilities, n)`：接收 `predict_proba` 给出的 NumPy 数组（每条文本一行，每个类别一列），返回胜出类别的概率最低的 `n` 行的行号（从 0 数起），概率越低的越靠前。
data-ex3-link:
  from: v79a136b759
  prose: |
    [解答](solutions/11-your-data.ipynb#练习-11.3)
data-reading:
  from: v0fc3847bc5
  prose: |
    ## 延伸阅读

    - Broman 和 Woo 的 [Data Organization in Spreadsheets](https://kbroman.org/Paper_DataOrg/manuscript.html)（电子表格中的数据组织，2018）适合推荐给替你标注文本的人：写法要前后一致，一格只放一项内容，表头只占一行，不要用颜色表示标签。
    - Northcutt、Athalye 和 Mueller 的“Pervasive Label Errors in Test Sets Destabilize Machine Learning Benchmarks”（测试集中普遍存在的标签错误动摇了机器学习基准，NeurIPS 2021）用模型从十个知名数据集中找出可疑的标签，再请人核对，其中约一半确实标错了。可见标签值得复查，但不能看都不看就改。
    - scikit-learn 用户指南的“Strategies to scale computationally: bigger data”（处理更大数据的策略）一节进一步介绍了 `partial_fit`，还提到了哈希技巧，用它可以省去建词表的那一遍。
finished:
  from: v4598b9582b
  prose: |
    ## 运行完成了吗？

    即使中途出了错，“Run All Cells”（运行所有单元格）也会把你带到这里。**如果下一个单元格下面始终没有出现表格，就说明运行中断了**。请往上翻，找到红色的报错信息；在问题解决之前，文件列表里的结果都应当看作以前留下的。
this-run:
  strings:
    saved by this run: 本次运行已保存
    left from an earlier run: 以前的运行留下的
    not written: 没有生成
    file: 文件
    state: 状态
fdb54076:
  from: v55a6cefc39
  prose: |
    ## 下一章

    分类器会给每个答案附上概率，你也许正打算根据这些数字做决定。它说有 99% 的把握时，100 次里真能对 99 次吗？第三部分就从这个问题讲起，请看[第 12 章](12-odds.ipynb)。
solutions/s11-title:
  from: v3b3634379b
  prose: |
    # 第 11 章练习解答

    这是[第 11 章](../11-your-data.ipynb)练习的解答，运行它们不会动到你的文件。
solutions/s11-1:
  from: v0ddc240733
  prose: |
    ## 练习 11.1
solutions/s11-1-say:
  from: v63f202a10e
  prose: |
    报错信息列出了这三列。用列名指定文本列和标签列即可，也可以用列号（从 0 数起）。没有标签的那一行被跳过，多了句号的“账单。”按“账单”处理；但写成“帐单”的那一个仍然自成一类，所以一定要数一数类别。这里读取的是放在临时文件夹里的一份副本。
solutions/s11-1-code:
  strings:
    tickets.csv: 工单.csv
    what: 事由
    team: 团队
solutions/s11-2:
  from: vb6e81e5452
  prose: |
    ## 练习 11.2
solutions/s11-2-say:
  from: v53acc7cbda
  prose: |
    先去掉文本和标签都相同的重复项，再看哪些文本仍然出现不止一次。未经去重的中文评论里就有一些这样的文本。
solutions/s11-2-code:
  strings:
    '{len(found)} in the Chinese reviews': 中文评论里有 {len(found)} 条
solutions/s11-3:
  from: va9f58c67df
  prose: |
    ## 练习 11.3
solutions/s11-3-say:
  from: v4cba45bf10
  prose: |
    取每一行中最大的概率，再按它从低到高给各行排序。这样挑出来的文本，标注之后不要放进测试集，测试集应当始终是有代表性的样本。
