1736ac5b:
  from: v0f30b729a7
  prose: |
    # 10. 更好的特征

    我们的分类器孤立地看待每个词，所以“不”改变不了后面那个词的意思。此外，长评论计入**词计数**的**词元**比短评论多得多，也就是往袋子里放了更多的纸条。这两个毛病都有办法改，可是改了真的有用吗？改了以后，$\alpha$ 又该取多少？

    本章先动手做这两项改进，再实现一种评判它们的方法：每条训练文本都能用来验证，却一次也不必重新训练。
397efdcd:
  from: v2f8dbdb119
  prose: |
    ## 词对

    如果模型只看单个的词，四条评论就能把它难倒：“好”“不 好”“差”和“不 差”（词已用空格隔开）。“不”在“好”前面应当把结论推向负面，在“差”前面又应当推向正面，可一个词的推力（**对数似然比**）是固定的。解决办法是把每两个相邻的词组成一个词对，也当作特征。一般地，连续的 $n$ 个词或字称为 **n 元语法**（n-gram），词对就是**二元语法**（bigram）。下面以“不 太 好”为例。
d4638304:
  strings:
    en: zh
    Not very good.: 不 太 好。
better-retrain:
  from: v564ac5c3d2
  prose: |
    在模型看来，词对不过是中间带空格的“词”，无须特殊处理。`train_and_ask` 接收任意的特征列表，训练[第 6 章](06-underflow.ipynb#完整的分类器)的分类器，再返回新文本属于类别 1 的概率。
better-toy:
  strings:
    good: 好
    not good: 不 好
    bad: 差
    not bad: 不 差
    review: 评论
    P(positive), words: P(正面)，只用词
    with pairs: P(正面)，加上词对
29f32b26:
  from: v64c96303cc
  prose: |
    只用词时，四条评论的概率都是 0.5，模型无从判断。加上词对后，“不 差”有了自己的推力，两条带否定词的评论就都判对了。（单独的“好”和“差”仍然难分正负，因为在这四条评论里，它们前面带“不”和不带“不”的次数一样多。）

    对于中文，我们还加入单字和字对，[第 8 章](08-chinese.ipynb#练习-8.2：字对)曾用这种办法切分句子。万一 jieba 切错了，或者某个词模型没见过、其中的字却见过，这些特征还能补救。`ngrams` 就是在 `with_pairs` 的基础上加入这两种特征，下面以“房间不大”为例。
18da7b11:
  strings:
    each feature once: 每个特征只列一次
better-real:
  from: vda02fc9069
  prose: |
    下面换成真实数据，用英文的影评短句和中文评论来试一试；为了运行得快些，中文的训练集只取 6,000 条。每种特征各建两个矩阵，一个是训练集的，一个是测试集的；做出选择之前，测试集先不动。
better-matrices:
  strings:
    English: 英文
    Chinese: 中文
    words: 词
    n-grams: n 元语法
    corpus: 语料库
    features: 特征
    vocabulary: 词表大小
    in one text only: 只见于一条文本
better-rare:
  from: v2a1426ad71
  prose: |
    英文的词表扩大到约六倍，中文的扩大到约十倍，其中四分之三的特征只在一条文本里出现过。线索多了许多，可是对大部分线索，我们都知之甚少。这样做是否划算，只有测了才知道。
ff2e8400:
  from: va5f7150b90
  prose: |
    ## 让每条文本的分量相同

    一条评论含 500 个不同的词，另一条只含 5 个，前者放进袋子的纸条是后者的一百倍，可它终究只是一个人的意见。我们不妨让每条训练文本的分量都一样。假如平均每条文本有 20 个特征，那么只有 5 个特征的文本，每张纸条计作 4；有 100 个特征的文本，每张纸条计作 0.2。这样，两条文本都相当于往袋子里放了 20 张纸条。一般地，含 $k$ 个特征的文本，其**权重**（weight）为

    $$s = \frac{\bar k}{k},$$

    其中 $\bar k$ 是平均特征数。计数因此成了小数，但公式照样适用。这样加权后各条文本的分量相等，我们称之为**等权重**（代码中的 `equal`）；原来的做法相当于 $s$ 全取 1，即**不加权重**（代码中的 `plain`）。Rennie、Shih、Teevan 和 Karger（2003）曾为朴素贝叶斯提出**长度归一化**（length normalisation），这里用的是它的一种简单形式。
better-weights:
  from: v921ca67e13
  prose: |
    各种长度（不同的词数）的文本各有多少条。英文句子都不超过约 50 个词；中文评论大多同样短，却拖着一条长尾，一直延伸到 120 个词以上。
  strings:
    a text may have no features: 文本可能一个特征也没有
    different words in a text (120 means 120 or more): 一条文本中不同的词数（超过 120 的按 120 计）
better-settings:
  from: ve9fc70bbf3
  prose: |
    英文句子都很短，中文评论却拖着一条长尾。可见权重对中文的改动更大，我们预计它在中文上的作用也更明显。

    现在有两种特征、两种权重，再配上六个 $\alpha$ 值，**超参数**（hyperparameter）一共有 24 种**配置**（setting）可选。只用一个验证集来评判这么多配置，偶然性太大；做五折交叉验证，又得训练 120 次。
ad948486:
  from: va8ea1dfcbd
  prose: |
    ## 用减法实现留一法

    把[第 9 章](09-evaluation.ipynb#五位总统，五折交叉验证)的交叉验证推到极致，让每条文本自成一折，每条文本就都由其余全部文本训练出的模型来判断。这称为**留一法**（leave-one-out cross-validation）。对大多数模型来说，这意味着要训练成千上万次。但我们的模型里只有计数，想让它忘掉一条文本，减去这条文本的计数就行了。

    下图以论坛的帖子 2“You are a stupid idiot.”（你是个愚蠢的白痴）为例，演示这一步减法。
better-subtract:
  from: ve26435b36e
  prose: |
    论坛 20 个词上的四列计数：辱骂类的袋子有 13 张纸条，帖子 2 有 5 张，相减后剩下 8 张；正常类的袋子的 23 张保持不变。
  strings:
    abusive bag: 辱骂类
    minus post 2: 减帖子 2
    what is left: 剩下的
    fine bag: 正常类
    word: 词
  code:
    '[abusive, post_2, abusive - post_2, fine], bags, list(board_words), "word", ""': np.transpose([abusive, post_2, abusive - post_2, fine]), glossed(list(board_words)), bags, "", ""
  glosses:
  - board words
  own numbers: true
better-by-hand:
  from: v610098002f
  prose: |
    辱骂类还剩 2 条帖子、$13 - 5 = 8$ 张纸条；正常类不变，仍是 4 条帖子、23 张纸条。现在把帖子 2 当作新帖子，用图中最后两列的计数给它打分。取 $\alpha = 1$，词表有 20 个词，把 you（你）、are（是）、a（一个）、stupid（愚蠢）、idiot（白痴）的计数各加 1 作为分子，两类的得分为

    $$\text{辱骂: } \frac26 \cdot \frac{1 \cdot 1 \cdot 1 \cdot 2 \cdot 2}{(8 + 20)^5} , \qquad \text{正常: } \frac46 \cdot \frac{3 \cdot 2 \cdot 2 \cdot 1 \cdot 1}{(23 + 20)^5}.$$

    前者占两者之和的 0.587，所以这条帖子仍被判为辱骂。

    有一点要当心：只在留出的帖子里出现过的词，本来就不会进入词表，比如“cook”（厨师）只有帖子 4 用过。这样的词必须当作未登录词，词表也要相应缩小。一般地，设留出的文本属于类别 $C$，则对仍在词表中的每个特征 $w$，有

    $$P(w \mid C) = \frac{N_{C,w} - s + \alpha}{N_C - s k + \alpha V'}.$$

    其中 $N_{C,w}$ 是该特征在这一类中的计数，$N_C$ 是这一类的总计数，$s$ 和 $k$ 分别是该文本的权重和特征数，$V'$ 是剩下的词表大小。另一类不用减，但同样要用 $V'$。

    下面的代码只计数一次，然后逐条处理文本。`counts_left` 和 `totals_left` 就是公式中的 $N_{C,w} - s$ 和 $N_C - sk$，每类一行。为了同时试遍各个 $\alpha$，代码为每个 $\alpha$ 各算一张似然表，一层层叠成一个数组，最后返回两个对数得分之差，即**对数几率**（log odds）。
cc73ecdc:
  strings:
    'Class 1''s log score minus class 0''s: a row per text, a column per alpha.': 类别 1 的对数得分减去类别 0 的：每条文本一行，每个 alpha 一列。
    class by feature: 每类一行，每个特征一列
    a layer for each alpha: 每个 alpha 一层
    row i's columns with a 1: 第 i 行中值为 1 的列
    another text has them too: 别的文本里也有的特征
    1 for its own class, and 0 for the other: 所属的类别为 1，另一类为 0
    likelihood[a, c, w] is P(w | c) with the a-th alpha: likelihood[a, c, w] 是取第 a 个 alpha 时的 P(w | c)
better-proof:
  from: vc1a838bd3c
  prose: |
    这样算真的与重新训练一样吗？论坛的帖子很少，可以用笨办法再算一遍。只有两类时，若对数得分之差为 $g$，对应的概率是 $1/(1 + e^{-g})$。
better-retrained:
  strings:
    post: 帖子
    label: 标签
    by subtraction: 用减法
    by retraining: 重新训练
    seen in training: 训练时见过
  code:
    board.texts: glossed(board.texts)
  glosses:
  - board posts
f9527d91:
  from: v709b857a42
  prose: |
    每条帖子属于辱骂类的概率，用减法算和重新训练后再算，结果完全一致，帖子 2 正是手算的 0.587。从表中还能看出，最后两条帖子判错了；而模型如果在训练时见过它们，就都能答对，错误也就被掩盖了。

    使用等权重时有一处小小的近似：平均长度 $\bar k$ 仍沿用整个语料库的值。几千条文本里少一条，对它几乎没有影响。
better-choosing:
  from: v94ecf27fe7
  prose: |
    ## 做出选择

    现在可以在每一条训练文本上检验全部 24 种配置了。先看中文评论。
fa85a731:
  from: vbb58b0e628
  prose: |
    四种方案在中文评论上的留一法准确率随 alpha 的变化。等权重的 n 元语法最高，在 alpha 为 0.3 时接近 84%；其后依次是等权重的词（约 82%）、不加权重的 n 元语法（约 80%）和词（约 79%）。alpha 为 10 时四条线都下降，不加权重的 n 元语法垫底。
  strings:
    words, equal: 词，等权重
    n-grams, equal: n 元语法，等权重
    alpha: 平滑量 alpha
    leave-one-out accuracy (%): 留一法准确率（%）
792dcf7c:
  from: vf77264acef
  prose: |
    两项改进都有用，合在一起效果最好。请注意，只试一个 $\alpha$ 可能得出相反的结论：$\alpha$ 取 10 时，不加权重的 n 元语法还不如词。要比得公平，就得让每种方案都用各自最好的 $\alpha$。下表列出两个语料库上各条曲线的最高点。
better-peaks:
  strings:
    design: 方案
    '{tried[c][name].max():.1f}% at alpha {best_alpha(c, name)}': '{tried[c][name].max():.1f}%（alpha 取 {best_alpha(c, name)}）'
better-test:
  from: vf7039789da
  prose: |
    在两个语料库上，等权重的 n 元语法都排第一，不过在英文上只是险胜。等权重使中文的准确率提高了三个多百分点，英文则至多半个百分点，与我们根据文本长度所做的预计相符。（不过，仅凭两个语料库，还不能断定原因就是长度。）

    但是，24 个成绩里最高的那个，多少沾了运气的光。选择已经做完，现在可以用测试集来检验了。每种方案都沿用自己选出的 $\alpha$。下图是在同一批文本上，各方案比只用词高出多少个百分点，横线是自助法给出的区间。
better-gains:
  from: va47a8d761c
  prose: |
    各方案在测试集上比只用词高出的百分点及其区间。中文：n 元语法 1.4，等权重 2.2，两者合用 3.8，区间都在零以上。英文：两者合用 2.7，区间在零以上；单用其中一项时，区间都触及零。
  strings:
    '{c}: {name}': '{c}：{name}'
    points gained on the test set: 测试集上高出的百分点
    plain words: 只用词，不加权重
better-gains-say:
  from: ve2f9ddb8a1
  prose: |
    两项改进合用，在两种语言上都胜过只用词。至于提高了多少，就没那么确定了：英文在测试集上提高了 2.7 个百分点，按留一法算却只有这个数的一半左右。

    那么两项都有必要吗？我们以胜出的方案为“我方”，与其余方案逐一比较，数一数只有一方判对的文本。最后一列是 McNemar 检验的 p 值，即抛均匀硬币时，比分至少这样悬殊的概率。
better-disagree:
  strings:
    rival: 对手
    ours: 我方准确率
    theirs: 对手准确率
    only ours: 仅我方判对
    only theirs: 仅对手判对
    p-value: p 值
42bc6771:
  from: v34afd7f75a
  prose: |
    在中文上，去掉任何一项改进，效果都明显变差。在英文上，去掉词对会以 74 比 110 落败；去掉权重，则是 48 比 69，而即使是抛硬币，大约十六回里也有一回会这样悬殊。所以，我们还不能说等权重对英文有用。
better-package:
  from: vc861b168ac
  prose: |
    ## 用 `nbtext` 做同样的事

    `TextClassifier("ngrams")` 与你刚刚做出的模型几乎相同：n 元语法、等权重，再用留一法选择 $\alpha$。它直接接收原始文本，并把各种配置的准确率保存在 `trials_` 中。
better-agrees:
  strings:
    It chose alpha {packaged.alpha_}.: 它选出的 alpha 是 {packaged.alpha_}。
    It gives our answer on {same.sum():,} of {len(same):,} test texts.: '{len(same):,} 条测试文本中，有 {same.sum():,} 条的答案与我们的相同。'
    by hand: 我们的实现
  keep:
  - ngrams
  - nbtext
  - '{packaged.trials_[''ngrams'', a]:.2%}'
a93b3b67:
  from: v22ab8f66c0
  prose: |
    它选出了同一个 $\alpha$，对每条测试文本的回答也都与我们相同。它的留一法准确率与我们的只在小数点后第二位有出入，因为它多了两项防范措施。一是把同一条文本的所有副本一起留出，免得模型从副本里得知答案。二是每次减去的都是正确类别的纸条，所以它把这一类的计数按比例放大，补回原来的总数：在论坛的例子里，剩下的 8 张纸条合起来仍算作 13 张。不过，两个版本都不知道哪些文本出自同一位作者或同一部电影；文本成组时，请像[第 9 章](09-evaluation.ipynb#五位总统，五折交叉验证)那样按组分折。

    模型还能列出判断的依据。`explain` 给出各个特征对胜出类别的推力。下面的例句是“A good cast, but not very funny.”（演员阵容不错，但不太好笑），胜出的是类别 0，即负面评论。软件包会把概率调得保守一些，所以这里显示的概率，低于把“合计”一行代入 $1/(1 + e^{-g})$ 算出的值。
7e9b161b:
  keep:
  - A good cast, but not very funny.
  code:
    films = Text: |-
      from dataclasses import replace

      films = Text
    films.explain(: why = films.explain(
    funny."): |-
      funny.")
      replace(why, pushes=glossed(why.pushes))
  glosses:
  - pairs
better-thin:
  from: vc16bfa3fd6
  prose: |
    “not very”（不太）和“but not”（但不）的推力与“funny”（好笑）相反，这正是我们希望词对起的作用。可是推力最大的却是“cast but”（演员阵容，但）。先别急着替它找理由，看看模型究竟有多少依据：下表是含有各个特征的训练句子数。
better-sightings:
  strings:
    feature: 特征
    negative sentences: 负面句子数
    positive: 正面句子数
  keep:
  - cast but
  - not very
  - not bad
  - funny
  code:
    return feature: return glossed(feature)
  glosses:
  - pairs
492d8ccb:
  from: v4df87ce4c0
  prose: |
    最大的那个推力，依据只有两个句子。而与本章开头的“不 差”对应的“not bad”只出现过一次，还是在负面的句子里。大多数词对都是这样单薄的证据。测试表明，它们合在一起是有用的，但对其中任何一个，都不要过度解读。
default1:
  from: vcf970ca88f
  prose: |
    ## `TextClassifier` 还多做了什么

    软件包还做了几件本章没有实现的事，不了解它们也不妨碍往下读。选择 $\alpha$ 时，它看的是留出的文本得到的概率，而不只是答对了多少条。[第 6 章](06-underflow.ipynb#还原出概率)的概率过于自信，它会把概率调得保守一些，这叫作**校准**（calibration）。分类结果不受影响，详见[第 12 章](12-odds.ipynb#对数损失与温度)。类别有三个或更多时，它还把每一类的计数与其余各类的合计相对比，这是从 Rennie 等人的**补集朴素贝叶斯**（complement naive Bayes）变通而来的。

    不加任何参数的 `TextClassifier()` 则更进一步。它的**丰富特征**（rich features）加入了词的片段和表情符号，并给“not”或“不”后面的词加上标记。随后，它对各个推力做一次**修正**（correction），使训练文本向正确的类别靠拢。[第 13 章](13-features.ipynb)讲这些特征，第 14 章讲[修正](14-logistic.ipynb#两者并用)和[补集](14-logistic.ipynb#三个或更多类别)。[基准测试](../benchmarks.md#accuracy)（英文）在多个语料库上测量了它的表现，也列出了它不如其他方法的地方。

    修正是没法用减法撤销的。所以为了评估自己，软件包像[第 9 章](09-evaluation.ipynb#五位总统，五折交叉验证)那样做五折**交叉验证**，每次留出一折，从头再训练一遍，直到留出的文本达到 1,500 条，或者五折都轮完为止。**近似副本**（near copies），比如只有工单号不同的两条留言，会分进同一折，免得互相泄露答案。无论是否做了修正，模型都用这些留出的文本来校准概率，并估计自己的准确率 `held_out_accuracy_`。

    如果 jieba 把你关心的术语切开了，就把它放进 `user_words=[...]`；想忽略某个词，就放进 `stop_words=[...]`。
a6394fe8:
  from: v5337ac3085
  prose: |
    ## 小结

    n 元语法给模型带来更多特征，但其中大多很罕见；长度归一化使词频不至于被长文本左右。两者是否有用因语料库而异，要测了才知道。模型里只有计数，留一法只需做减法，于是每条训练文本都能用于验证。比较各种方案时，要让它们各用最好的超参数 $\alpha$，最后再用没有参与选择的测试集检验胜出者。
e68b8ebe:
  from: v2294243a4d
  prose: |
    ## 练习
better-ex1:
  from: v715148cf77
  prose: |
    ### 练习 10.1：任意长度的 n 元语法

    编写 `runs(words, n)`：接收一个词的列表，按顺序找出所有恰好由 `n` 个相邻的词组成的片段，每个片段用空格连成一个字符串，以列表形式返回。
better-ex1-link:
  from: vaaed223531
  prose: |
    [解答](solutions/10-better.ipynb#练习-10.1)
better-ex2:
  from: vd60b07269d
  prose: |
    ### 练习 10.2：忘掉一条帖子

    对照[那张袋子图](#用减法实现留一法)的第一列和最后一列，用纸笔留出帖子 4“Stupid recipe, stupid cook.”（愚蠢的配方，愚蠢的厨师）。不加权重，取 $\alpha = 0.5$，它属于辱骂类的概率是多少？每个词只计一次。请填 0 到 1 之间的数，保留三位小数。
better-ex2-link:
  from: vc543580024
  prose: |
    [解答](solutions/10-better.ipynb#练习-10.2)
better-ex3:
  from: v18b2b5d926
  prose: |
    ### 练习 10.3：比词对更长

    在英文的词和词对之外，再加入所有连续的三个词，不加权重。这样会在原有的约 89,000 个特征之外新增约 105,000 个，其中约 5,500 个出现在不止一个句子里。你预计最高的留一法准确率会怎样变化？

    - **a**：上升超过一个百分点
    - **b**：变化不超过一个百分点
    - **c**：下降超过一个百分点
better-ex3-link:
  from: vf5bb992fb0
  prose: |
    [解答](solutions/10-better.ipynb#练习-10.3)
better-ex4:
  from: v2f7609509f
  prose: |
    ### 练习 10.4：无从学起

    有十条文本，每条都只有“电影”一个词，五条的标签是 1，五条是 0。我们的 `leave_one_out` 会得出多高的准确率？请用纸笔推演留出其中一条的情形。

    - **a**：100%
    - **b**：50%
    - **c**：0%
better-ex4-link:
  from: v66bf931897
  prose: |
    [解答](solutions/10-better.ipynb#练习-10.4)
better-reading:
  from: v93d7a374e9
  prose: |
    ## 延伸阅读

    - Rennie、Shih、Teevan 和 Karger 的 [Tackling the Poor Assumptions of Naive Bayes Text Classifiers](https://mlanthology.org/icml/2003/rennie2003icml-tackling/)（2003）针对真实文本不符合模型假设的地方，提出了几项简单的改进；据文中报告，改进后的效果可与支持向量机媲美。
    - Cawley 和 Talbot 的 [On Over-fitting in Model Selection and Subsequent Selection Bias in Performance Evaluation](https://jmlr.csail.mit.edu/papers/v11/cawley10a.html)（2010）指出，挑选配置带来的偏差，可以与不同方法之间的差距一样大。这正是我们保留测试集的原因。
    - scikit-learn 用户指南的“Cross-validation”（交叉验证）一章说明了模型必须重新训练时留一法有哪些缺点，也介绍了按组留出的各种办法。
e5e70391:
  from: va1e5fd6eb3
  prose: |
    ## 下一章

    到目前为止，我们的数据都是现成的，调用一个函数就能得到，而且干干净净。如果换成你自己手头的电子表格，该怎么办？请看[第 11 章](11-your-data.ipynb)。
solutions/s10-title:
  from: v4108f31f52
  prose: |
    # 第 10 章练习解答

    这是[第 10 章](../10-better.ipynb)练习的解答。第一个单元格按正文的做法，准备好解答要用的数据和函数。
solutions/s10-1:
  from: v517705f308
  prose: |
    ## 练习 10.1
solutions/s10-1-say:
  from: vc6117453a3
  prose: |
    最后一个片段从倒数第 `n` 个词开始。如果列表不足 `n` 个词，`range` 为空，结果也就是空列表。
solutions/s10-2:
  from: v8e1ed6670a
  prose: |
    ## 练习 10.2
solutions/s10-2-say:
  from: v9d683b8115
  prose: |
    辱骂类还剩 2 条帖子、$13 - 3 = 10$ 张纸条。“cook”（厨师）成了未登录词，不再贡献因子，词表也只剩 19 个词。辱骂类的袋子里还有一张“stupid”（愚蠢），没有“recipe”（配方）；正常类的袋子正好相反。
solutions/s10-3:
  from: vdf23f753b0
  prose: |
    ## 练习 10.3
solutions/s10-3-say:
  from: v45ca19391a
  prose: |
    答案是 **b**。词表扩大了一倍多，准确率却几乎不变。绝大多数三词片段只在一条文本里出现过，留出这条文本时，它们就是未登录的特征，没有任何推力。
solutions/s10-3-code:
  strings:
    '{X.shape[1]:,} features, {shared:,} in two texts or more: {best:.1f}%': '{X.shape[1]:,} 个特征，{shared:,} 个见于多条文本，准确率 {best:.1f}%'
  keep:
  - a
  - c
  - b
solutions/s10-4:
  from: v1d95e458a6
  prose: |
    ## 练习 10.4
solutions/s10-4-say:
  from: v4b02a0d9fd
  prose: |
    答案是 **c**。这个词不提供任何信息，结果全由先验概率决定。无论留出哪一条，它所属的类别都只剩四条，另一类却有五条，于是每次都判错。留出一条文本，总会使先验概率对正确答案稍有不利。文本成千上万、又有真正的证据时，这点偏差微不足道；语料库很小时，它却可能左右结果。
solutions/s10-4-code:
  strings:
    film: 电影
