de2b4e44:
  from: v0ab1af41a3
  prose: |
    # 4. 训练就是计数

    有人发帖说：“Your recipe is garbage.”（你的配方是垃圾。）七条旧帖子里，没有哪条和它一模一样。那么，怎样根据旧帖子判断该不该标记呢？

    所谓**训练**（train）分类器，就是用带标签的帖子估计出分类所需的各个概率。本章你将写出 `train` 和 `predict`，得到一个完整的分类器。这个分类器能判对上面的帖子，却会被一句夸奖和一句毫无恶意的提问难倒；而最容易想到的补救办法，只会越补越糟。先准备好[第 3 章](03-word-vectors.ipynb)的两个函数。
c78ff0b0:
  strings:
    en: zh
matrix-intro:
  from: v1a1d054365
  prose: |
    用这两个函数求出七条帖子的文档矩阵 `X`。标签按惯例记作 `y`，它与[第 2 章](02-points.ipynb#把帖子看成点)表示投诉的 $y$ 没有关系。
board-matrix:
  strings:
    fine: 正常
    abusive: 辱骂
e9a71c0f:
  from: v85ebc708b5
  prose: |
    ## 需要学什么

    不妨把每个类别想象成一只装纸条的袋子。把该类帖子里的词逐个抄在纸条上，每张写一个词，投进袋子。我们用的是词集模型，所以同一条帖子里重复出现的词只写一张。用通常的说法，一张纸条就是一个**词元**（token），这里每条帖子只计一次；袋中各词的张数就是这一类的**词计数**（word counts）。

    在代码中，`X[y == c]` 选出类别 `c` 的各行，再对每一列求和，就数出了每个词的纸条数。（`np.bincount` 统计标签中有几个 0、几个 1，依此类推。）
bags:
  from: ve9518d236c
  prose: |
    两只装着纸条的袋子。正常类的袋子里有 23 张，其中 thanks 和 help 各两张；辱骂类的袋子里有 13 张，其中 stupid 和 idiot 各两张。
  code:
    zip(vocabulary: zip(glossed(vocabulary)
  glosses:
  - board words
generative:
  from: vee73079cf5
  prose: |
    模型假定，写一条帖子分两步：先按先验概率 $P(C)$ 选一只袋子，再从中有放回地随机抽词，即每抽一张都放回去，再抽下一张。这类模型描述了数据是怎样产生的（先有类别，后有证据），称为**生成式模型**（generative model）。[第 2 章](02-points.ipynb#“朴素”的一步)的模型也是生成式模型，只不过那里的每个类别是一座概率密度的“小山”，这里是一只袋子。分类则是用贝叶斯定理由结果反推原因：这些词是从哪只袋子里抽出来的？

    袋子一旦选定，这一次抽到什么就与下一次无关。这仍是**条件独立性假设**（conditional independence），有了它才能连乘。若帖子里的词是 $w_1, w_2, \dots, w_n$，则

    $$\text{得分}(C) = P(C)\,P(w_1 \mid C)\,P(w_2 \mid C) \cdots P(w_n \mid C),$$

    其中 $P(w \mid C)$ 是从类别 $C$ 的袋子里抽到词 $w$ 的概率，称为**类条件概率**（class-conditional probability）。当然，没有人真这样写东西。这个过程不顾语法，还可能两次抽到同一个词，而词集模型从不记录重复；帖子里没出现的词也不贡献因子。[第 7 章](07-bag-of-words.ipynb)会试着把重复的词和没出现的词都算上。

    这样一来，要学的只有两样东西，而且都是比例。**先验概率是该类文档在全部文档中的占比**。七条帖子中有三条是辱骂帖，所以 $P(C_1) = 3/7$。**词的似然是该词的纸条在袋中的占比**。辱骂类的 13 张纸条中有两张写着“idiot”（白痴），所以 $P(\text{idiot} \mid C_1) = 2/13$。一般地，

    $$P(w \mid C) = \frac{N_{C,w}}{N_C},$$

    其中 $N_{C,w}$ 是词 $w$ 在类别 $C$ 的帖子中的计数，$N_C$ 是该类所有词的计数之和，即总词数。注意，分母是纸条数 13，而不是帖子数，因为我们问的是：从袋子里抽一张纸条，上面会写着什么。
why-share:
  from: v137da20dd9
  prose: |
    ## 为什么用比例

    这 13 张纸条只是辱骂帖用词的一个样本。假设抽到“idiot”的真实概率是 $p$，那么恰好抽出这组样本（指定的两张是“idiot”，其余十一张是别的词，次序固定）的概率就是 $p^2(1-p)^{11}$。$p$ 取多少时，这个概率最大？
most-likely:
  from: vdfcbaf8034
  prose: |
    观测结果的概率随 p 变化的曲线：从 0 升起，在 2/13（约 0.154）处形成一个宽峰，到 0.6 时已接近 0。
  strings:
    The peak is at p = {p[chance.argmax()]:.3f}, and 2/13 = {2 / 13:.3f}: 峰值位于 p = {p[chance.argmax()]:.3f}，而 2/13 = {2 / 13:.3f}
    p, the chance of 'idiot': 抽到 idiot（白痴）的概率 p
    chance of what we saw: 出现眼前结果的概率
most-likely-read:
  from: v35bc75d529
  prose: |
    峰值恰好落在我们算出的比例上。这条曲线也是一种似然，即证据出现的概率，只不过先前给定的是类别，这里给定的是参数 $p$，统计学中称之为似然函数。使它达到最大的 $p$ 值，就称为**极大似然估计**（maximum likelihood estimate）；先验概率 3/7 也是极大似然估计。注意这个峰很宽：纸条这么少，$p$ 取 0.1 或 0.2，与数据的吻合程度也差不了多少。
4c394a28:
  from: v941431bd10
  prose: |
    ## 从伪代码到 NumPy

    训练的全部过程如下。

    ```text
    建立词表
    对每条帖子：
        所属类别的帖子数加 1
        把帖子的向量加到所属类别的词计数上
    对每个类别：
        先验概率 = 该类的帖子数 / 帖子总数
        似然     = 该类各词的计数 / 该类各词的计数之和
    ```

    七条帖子的计数前面已经完成，只剩下除法。`keepdims` 让各类的总词数保持为一列，这样每一行计数都除以本行的总数。
e25dfc2d:
  strings:
    class: 类别
    posts: 帖子数
    prior: 先验概率
    word total: 总词数
800821ca:
  from: v7a0d8d5f08
  prose: |
    辱骂类的总词数正是刚才数出的 13 张纸条。`likelihood` 的每一行对应一个类别，每一列对应一个词。下图画出了其中几个词的似然。
bd504d41:
  from: vd41d6cff71
  prose: |
    各词概率的成对条形图。stupid 和 idiot 在辱骂类中的概率为 0.154，在正常类中为 0。thanks 和 help 在正常类中的概率为 0.087，在辱骂类中为 0。garbage、recipe 和 bread 在两类中都有一定的概率。
  strings:
    P(word | class): P(词 | 类别)
  keep:
  - stupid
  - idiot
  - cook
  - garbage
  - recipe
  - bread
  - help
  - thanks
  code:
    bars(shown: bars(glossed(shown)
  glosses:
  - board words
0dc3fc42:
  from: v6785bca6a3
  prose: |
    “idiot”的概率正是手算得到的 2/13，即 0.154。“garbage”在两类中各出现一次，概率却是辱骂类的更高：同样是一张纸条，辱骂类的袋子里总共只有 13 张，正常类的袋子里却有 23 张。另外请留意，图中有好几处概率为 0，根本没有横条。
ex-4-1:
  from: v286a04664c
  prose: |
    ### 练习 4.1：你的分类器（二）——训练

    编写函数 `my_train(documents, labels)`。它接收文档列表（每篇文档是一个词元列表）和对应的标签列表（标签为 0、1，也可能有更多类），返回 `vocabulary, prior, likelihood`。后两个是 NumPy 数组：`prior` 中每个类别有一个数；`likelihood` 每个类别占一行，每个词占一列。请根据这两个参数来计数，不要用论坛数据的 `X` 和 `y`。可以调用 `make_vocabulary` 和 `to_vector`，名字前不加 `my_`：到第 6 章，再换上你自己写的。
link-4-1:
  from: v3e7226b05c
  prose: |
    [解答](solutions/04-training.ipynb#练习-4.1)
e8b2666f:
  from: v225f377128
  prose: |
    ## 第一个分类器

    下面是 `train` 的参考写法。它返回词表、先验概率和似然，这就是分类器学到的全部内容，合称为模型。
by-hand:
  from: v1bfc815e42
  prose: |
    要计算一条帖子的得分，只需取出其中各词的概率，与先验概率连乘。“Your recipe is garbage”中的每个词在辱骂类的袋子里都有一张纸条；在正常类的袋子里，“recipe”和“garbage”各有一张，“is”（是）有两张，“your”（你的）一张也没有：

    $$\text{辱骂：} \frac37 \cdot \frac1{13} \cdot \frac1{13} \cdot \frac1{13} \cdot \frac1{13} \approx 0.000015$$

    $$\text{正常：} \frac47 \cdot \frac0{23} \cdot \frac1{23} \cdot \frac2{23} \cdot \frac1{23} = 0$$

    得分高的类别胜出，所以这条帖子会被标记。打成平局时取编号最小的类别，在论坛的例子中就是放行。
ex-4-2:
  from: vf8a1827605
  prose: |
    ### 练习 4.2：你的分类器（二）——预测

    编写函数 `my_predict(model, document)`。`model` 是 `train` 返回的三元组，`document` 是词元列表，返回值是胜出类别的编号。重复的词只贡献一个因子，未登录词不贡献因子。`np.argmax` 给出最大值的位置，并列时取第一个。如果用 `*=` 连乘，请从 `prior.copy()` 开始，否则会改动模型本身。
link-4-2:
  from: ve4fd37a66d
  prose: |
    [解答](solutions/04-training.ipynb#练习-4.2)
our-predict:
  from: v953dcd703a
  prose: |
    ## 得分与判定

    为了方便查看得分，我们把计算得分单独写成一个函数。`factors` 是要连乘的各个因子：帖子的向量在哪些位置为 1，就从 `likelihood` 中取出哪些列。
predict:
  keep:
  - Your recipe is garbage.
verdicts-intro:
  from: v3e447b25dd
  prose: |
    这就是一个完整的分类器了。下面用一张小表列出得分和判定结果，再加试一条“Thanks for the help!”（谢谢帮忙！）。
60cc1cdf:
  strings:
    post: 帖子
    score of {name}: '{name}类得分'
    verdict: 判定
  keep:
  - Thanks for the help!
  code:
    append([text: append([glossed(text)
  glosses:
  - new posts
0d3de7d3:
  from: va6af47dbf2
  prose: |
    两条都判对了。`1.5e-05` 表示 0.000015，这样的得分看上去小得可怜，不过，恰好抽出某一串词的概率本来就很小。我们只关心两个得分谁大谁小。

    本章和随后两章构建的各个分类器都收在 `nbtext.steps` 里。这一个的训练函数叫 `train_unsmoothed`，意思是“未平滑”，名字的由来见第 5 章。下面核对一下，它算出的得分与我们的是否一致。（`allclose` 在比较时容许舍入误差；加上 `atol=0`，是为了避免把极小的数一概当成相等。）
third-intro:
  from: v1151885204
  prose: |
    `train` 和 `predict` 都没有限定只有两个类别。下面添加一条标签为 2 的广告，就有了第三只袋子。这次用中文，词与词之间用空格隔开。你也可以往 `adverts` 里添加广告，再改一改 `trial` 中的帖子。如果所有得分都成了 0，下一节会解释原因。
third-class:
  strings:
    Buy cheap flour!: 购买 便宜 面粉！
    Cheap flour: 便宜 面粉
    'Write adverts = {[adverts]}: a loop reads a string by letters.': 请写成 adverts = {[adverts]}，否则循环会逐字读取。
    adverts = {adverts!r} has no words to put in the third bag.: adverts = {adverts!r} 中没有词可以放进第三只袋子。
    '{trial!r} goes to class': '{trial!r} 归入类别'
    label: 标签
    score: 得分
a4996c37:
  from: v532c170435
  prose: |
    ## 一个零就能否决整个类别

    回到原来的七条帖子。在最初的两个例子中，落败一方的得分不只是小，而是恰好为 0：“Your recipe is garbage”之所以被标记，是因为正常帖里从未出现过“your”（你的）。再看两条帖子，一条夸人，一条骂人。
45d426e8:
  keep:
  - Thanks, you are a great cook!
  - The cook is a stupid idiot.
3d124836:
  from: v5cad92ea1a
  prose: |
    四个得分全是 0。分类器其实什么也没判断出来，只是按平局处理，那句骂人的话就这样放行了。还有更糟的：
6de60e07:
  keep:
  - Are you a cook?
  - Are you a baker?
6b3922f4:
  from: v1a2afb6fb7
  prose: |
    两句毫无恶意的提问都被标记了。带“baker”的那句，辱骂类得分约为正常类的两倍；带“cook”的那句，正常类得分干脆是 0，辱骂类的后验概率高达 100%。看看“Are you a cook?”的四个因子，就知道原因了。（看完之后，可以把下一个单元格里的帖子换成“Are you a baker?”再试。）
0416918e:
  from: vcf8a469964
  prose: |
    帖子“Are you a cook?”在两个类别下的四个因子。are、you 和 a 在两类中都有一定的概率，但 cook 在正常类中的概率为 0。
  strings:
    'unknown words:': 未登录词：
    ', ': 、
    none: 无
    The post has no known word, so it has no factors to draw.: 帖子里没有词表中的词，所以没有因子可画。
  code:
    bars(known: bars(glossed(known)
    join(w for: join(glossed(w) for
  glosses:
  - board words
  - new words
50cfa172:
  from: vd9a66fe42c
  prose: |
    “are”（是）和“a”（一个）偏向辱骂类，单凭这一点，两句提问就都会被标记。但后验概率高达 100%，则是“cook”（厨师）造成的：四条正常帖碰巧都没用过这个词。袋子里没有某个词，它的概率的极大似然估计就是 0，于是模型把“没见过”当成了“不可能”。而在乘积中，只要有一个 0，其余因子就全不作数。这就是**零概率问题**（zero-frequency problem）。前面的“The cook is a stupid idiot.”也是这样：“stupid”（愚蠢的）使正常类得分为 0，冠词“the”又使辱骂类得分为 0。

    这与[第 3 章](03-word-vectors.ipynb#未登录词)的未登录词不是一回事。未登录词是两类都没用过的词，比如“baker”（面包师），它在矩阵里没有对应的列，两个得分都不把它算在内。惹麻烦的是一类用过、另一类没用过的词。
live-figure:
  from: vd714408a49
  prose: |
    下图从计数开始，把这句提问完整地算了一遍。添加一条正常帖“I cook”（我做饭），模型就不再一口咬定了。然后恢复初始状态，给“Thanks, you are a great cook!”（谢谢，你真是个好厨师）打分，这时两边各有为 0 的因子。

    <div class="widget-method" data-case="zero">在本书的网站上，这里有一幅交互图：修改帖子，计数、因子和判断结果就会随之变化。</div>
real-zeros:
  from: v171bf8bc0d
  prose: |
    这会不会只是因为帖子太少？和[第 3 章](03-word-vectors.ipynb#未登录词)一样，我们把影评短句打乱，留出 1,000 条，用其余的全部句子训练，再看每个新句子的两个得分中有几个是 0，以及判对的比例有多高。
real-zeros-count:
  strings:
    Trained on {len(old):,} sentences: 训练用了 {len(old):,} 个句子
    scores that are 0: 有几个得分为 0
    new sentences: 新句子数
    right: 判对的比例
    neither: 没有
    one: 一个
    both: 两个
real-zeros-read:
  from: v45a42206a1
  prose: |
    即使有几千个句子可供学习，仍有约七成的新句子出现了 0：要么一类得分为 0，另一类不战而胜；要么两类都是 0，打成平局。只有一个 0 时，判定多半是对的，可模型给出的置信度是 100%，实际却错了四分之一以上。至于平局，则与抛硬币无异。
206a1f76:
  from: v1a1ed1a367
  prose: |
    ## 看似可行的补救办法

    既然问题出在 0 上，把 0 去掉不就行了？只把不为 0 的因子乘起来。如果某一类连一个因子都不剩，说明帖子里的词这一类全没用过，得分就记为 0。我们用“Stupid idiot!”（愚蠢的白痴！）和前面那句道谢来试试。
1adb3786:
  keep:
  - Stupid idiot!
'66424712':
  from: v468fbd702b
  prose: |
    两条都判对了。可是在这两条帖子上，都有一类的因子全部去掉了，真正起作用的是“得分记为 0”那条特殊规定。现在给两条帖子各添一个无关紧要的词，分别是“you”（你）和“bread”（面包）。
91ecdbfd:
  keep:
  - You stupid idiot!
  - Thanks for the bread help!
01bfa277:
  from: va55cbeb814
  prose: |
    两个判定都反了过来，这回全错了。我们手算一下第一条。三个词在辱骂类中都出现过，在正常类中却只出现过“you”：

    $$\text{辱骂：} \frac{3}{7} \cdot \frac{1}{13} \cdot \frac{2}{13} \cdot \frac{2}{13} \approx 0.00078$$

    $$\text{正常：} \frac{4}{7} \cdot \frac{2}{23} \approx 0.05$$

    因子都小于 1，所以保留得越多，得分越小。去掉一个因子，等于把它换成 1：我们的本意是“忽略这个词”，效果却成了“正常帖里一定有 stupid”。帖子里的词，哪一类见过的少，哪一类要乘的因子就少，反倒占了便宜。

    不过，这两条帖子是我们特意挑出来让它出错的。换成那 1,000 条影评短句，补救之后也会变差吗？
real-repair:
  strings:
    'Right: {right.sum()} before the repair, {still_right.sum()} after': 判对的句子：补救前 {right.sum()} 个，补救后 {still_right.sum()} 个
    It mends {sum(still_right & ~right)} and spoils {sum(right & ~still_right)}: 由错变对 {sum(still_right & ~right)} 个，由对变错 {sum(right & ~still_right)} 个
real-repair-read:
  from: v49a0335a1a
  prose: |
    补救之后，由对变错的判定约是由错变对的两倍，最终并不比抛硬币强。`steps` 也收录了这个分类器，留作反面教材，它算出的得分与我们的一致。
8d783262:
  from: ve607eb600a
  prose: |
    ## 小结

    朴素贝叶斯是生成式模型：先选一个类别，再在条件独立的假设下逐个抽词。训练就是计数。先验概率是某一类文档在全部文档中所占的比例，词的类条件概率是该词在这一类的全部词计数中所占的比例。两者都是极大似然估计。把它们乘起来，就得到一个能用的分类器；但只要遇到某一类从未用过的词，该类的得分（联合概率）就会变成 0，这就是零概率问题。去掉这个 0，等于认定该词必然出现，错得更厉害。两个得分必须用同一组词来算，每个词各出一个因子。
'20509414':
  from: v2294243a4d
  prose: |
    ## 练习
8c1d0955:
  from: vbdb8ee3ec4
  prose: |
    ### 练习 4.3：动笔算一算

    对照[袋子的图](#需要学什么)，手算“Bread is garbage”（面包 / 是 / 垃圾）在两个类别下的得分。辱骂类的后验概率是多少？答案写成 0 到 1 之间的数，保留两位小数。
link-4-3:
  from: v77f5099047
  prose: |
    [解答](solutions/04-training.ipynb#练习-4.3)
ex-4-4:
  from: vff76998921
  prose: |
    ### 练习 4.4：没见过不等于不可能

    假设在正常类中，“cook”的真实概率是 1/50，即平均每 50 张纸条有一张。独立地抽 23 次，一次也没抽到它的概率是多少？答案写成 0 到 1 之间的数，保留两位小数。
link-4-4:
  from: v949ff76a5c
  prose: |
    [解答](solutions/04-training.ipynb#练习-4.4)
0a413c4e:
  from: v7b9fe0057f
  prose: |
    ### 练习 4.5：用做过的题来考试

    用本章的两个分类器分别判断训练时用过的七条帖子。

    - 正常：“Thanks for the great bread recipe!”（谢谢这么棒的面包配方！）“My bread is flat, can you help?”（我的面包很扁，你能帮忙吗？）“You are a great help, thanks.”（你帮了大忙，谢谢。）“My oven is garbage.”（我的烤箱是垃圾。）
    - 辱骂：“You are a stupid idiot.”（你是个愚蠢的白痴。）“Stupid recipe, stupid cook.”（愚蠢的配方，愚蠢的厨师。）“Your bread is garbage, idiot.”（你的面包是垃圾，白痴。）

    `scores` 能判对几条？`scores_without_zeros` 呢？请写出这两个数，用逗号隔开。不必真的去乘：对每条帖子，数一数它在两个类别中各有几个大于 0 的因子即可。从第一个数看，用训练数据测试分类器有什么问题？
link-4-5:
  from: vcb2b53c1ac
  prose: |
    [解答](solutions/04-training.ipynb#练习-4.5)
reading-4:
  from: v58e62d39aa
  prose: |
    ## 延伸阅读

    - Zhang、Lipton、Li 和 Smola 的《动手学深度学习》英文版（Dive into Deep Learning），数学附录中的“Maximum Likelihood”（极大似然）一节。它以抛 13 次硬币为例画出同类的曲线，并用微积分求出峰值的位置。
    - scikit-learn 用户指南的“Naive Bayes”（朴素贝叶斯）一章。开头从贝叶斯定理出发，借助条件独立性假设，推出我们的 `predict` 所用的规则，采用的是其他资料中常见的记号。
8af87c22:
  from: v9bb54d5fd8
  prose: |
    ## 下一章

    某一类从未用过的词，在该类中的概率既不该是 0，也不该是 1，而应当是一个很小的数。多小才合适？请看[第 5 章](05-smoothing.ipynb)。
solutions/s4-title:
  from: v5975d4868b
  prose: |
    # 第 4 章练习解答

    请先自己做一做[本章](../04-training.ipynb)的练习，再看解答。开头的单元格准备好解答要用的函数和数据。
solutions/s4-1:
  from: vc72a64616a
  prose: |
    ## 练习 4.1
solutions/s4-1-text:
  from: v67f3d9b88e
  prose: |
    这个写法把正文中零散的几行收进一个函数。所有结果都由参数算出，类别的个数由标签决定。
solutions/s4-2:
  from: vf591678a81
  prose: |
    ## 练习 4.2
solutions/s4-2-text:
  from: v083fad1e07
  prose: |
    重复的词和未登录词已经由 `to_vector` 处理好了。取出向量为 1 的那些列，逐行连乘，别忘了先验概率。
solutions/s4-3:
  from: v485e648799
  prose: |
    ## 练习 4.3
solutions/s4-3-text:
  from: v14b7b93485
  prose: |
    正常类的得分是 $\frac47 \cdot \frac{2}{23} \cdot \frac{2}{23} \cdot \frac{1}{23}$，辱骂类的得分是 $\frac37 \cdot \frac{1}{13} \cdot \frac{1}{13} \cdot \frac{1}{13}$。两者相差无几，所以后验概率接近二分之一。
solutions/s4-3-code:
  strings:
    '{fine:.3g} against {abusive:.3g}: P(abusive) = {pencil_posterior:.3f}': 正常 {fine:.3g}，辱骂 {abusive:.3g}：P(辱骂) = {pencil_posterior:.3f}
  keep:
  - Bread is garbage
solutions/s4-4:
  from: v1f08b4a365
  prose: |
    ## 练习 4.4
solutions/s4-4-text:
  from: va88e2b98c4
  prose: |
    抽一次没抽到的概率是 49/50，连续 23 次都没抽到的概率就是它的 23 次方。可见，即使这个词如此常用，正常类的袋子里也多半没有它。计数为 0，远不足以说明概率为 0。
solutions/s4-5:
  from: v950ae7e962
  prose: |
    ## 练习 4.5
solutions/s4-5-text:
  from: va4dbb2df8d
  prose: |
    帖子里的每个词都已计入它所属的类别，相应的因子都不是 0；而从下表可见，七条帖子各自都含有另一类没用过的词。所以第一个分类器显得完美无缺，尽管我们明知它有毛病：要客观地评估模型，必须用它没见过的文本。补救后的分类器七条全错：每一次，另一类剩下的因子都更少，却又不至于一个不剩。
solutions/s4-5-code:
  strings:
    'right:': 判对的条数：
    own factors above 0: 本类大于 0 的因子数
    other factors above 0: 另一类大于 0 的因子数
  code:
    '[[t,': '[[glossed(t),'
  glosses:
  - board posts
