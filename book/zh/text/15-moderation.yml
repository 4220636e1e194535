opening:
  from: v9feac1620b
  prose: |
    # 15. 审核队列

    [第 1 章](01-bayes-rule.ipynb)的烘焙论坛越办越大，如今每天有 5,000 条新帖，五十条里就有一条是辱骂帖，而版主一天只看得完 200 条。该标记哪些呢？

    那时只能看感叹号，现在可用的线索强得多了。本章要把模型给出的概率变成**审核队列**（moderation queue），也就是一份需要人工查看的帖子清单，并且弄清楚：它能查出多少辱骂帖，会冤枉哪些人，失灵时又该怎样察觉。

    本书的语料库里没有真正的辱骂文本，只好请中文评论里的差评来扮演：我们把差评叫作“辱骂帖”，并让它变得稀少。章末再与真实的辱骂数据对照。

    ## 看上去不错的过滤器

    请先原样运行一遍。如果你有自己标注的帖子，可以照[第 11 章](11-your-data.ipynb#上传你的文件)的办法上传，在下面的单元格里填好 `FILE` 和 `RARE`，再运行全部单元格。每类有 50 条就能运行，但要在 2% 的占比下评判过滤器，正常帖得有几千条。图表会随你的文件而变，正文里的数字则仍是按本书的数据写的。
settings:
  strings:
    or your own labelled file, such as "posts.csv": 也可以填自己标注好的文件，如 "posts.csv"
    'the label to catch: here, a negative review': 要查找的标签，这里是差评
    its share of the posts on the board: 这类帖子在论坛上的占比
    posts that arrive, and that we can read: 每天的新帖数、看得完的帖子数
    what each costs: 人工查看、漏报、误删的代价
    'words that mark a group: hotel, book, computer': 用来划分群体的词
    Leave these alone until an error message names one.: 下面几项不用改，除非报错信息提到了它们。
  keep:
  - utf-8
  - strict
reading:
  from: v5a0ff6070b
  prose: |
    接下来的三个单元格读入文本，并检查各项设置。重复的文本只留一条；要查找的那一类标为 1，其余标为 0。
imports:
  strings:
    en: zh
  keep:
  - sheet
  - encoding
  - errors
checks:
  strings:
    'RARE is {RARE!r}: try one of {sorted(set(labels))[:8]}.': 没有标签 {RARE!r}，RARE 可取 {sorted(set(labels))[:8]}。
    FILE needs 50 texts of each kind, and one has {fewest}.: FILE 中每类至少要有 50 条文本，有一类只有 {fewest} 条。
    'Catching label {RARE!r}: {sum(posts.values()):,} of {len(posts):,} texts.': 共 {len(posts):,} 条文本，要查找的标签 {RARE!r} 有 {sum(posts.values()):,} 条。
    That is most of your file. Is RARE the label that you want to catch?: 这占了文件的一大半。RARE 确实是你要查找的标签吗？
check-numbers:
  strings:
    SHARE must lie between 0 and 0.5, not {SHARE!r}.: SHARE 必须在 0 和 0.5 之间，不能是 {SHARE!r}。
    '{setting} must be a whole number from 1 to a million.': '{setting} 必须是 1 到一百万之间的整数。'
    GROUPS must be a list of words in quotes, not {GROUPS!r}.: GROUPS 必须是列表，每个词都加引号，不能是 {GROUPS!r}。
  keep:
  - PER_DAY
  - CAN_READ
  - READING
  - MISS
  - WRONG_REMOVAL
training:
  from: v646784de27
  prose: |
    用一半文本训练默认模型。另取四分之一作验证集，所有的选择都在它上面做；剩下的四分之一作测试集，只用一次。空文本没有任何线索，所以它的概率就是模型的先验。
train:
  strings:
    the share of abuse that the model saw: 训练集中辱骂帖的占比
    P(abusive), for each text: 每条文本的 P(辱骂)
    Trained on {len(training):,} texts, {trained:.0%} of them abusive.: 训练集有 {len(training):,} 条文本，其中 {trained:.0%} 是辱骂帖。
    Validated on {abusive.sum():,} abusive texts and {(~abusive).sum():,} fine.: 验证集有 {abusive.sum():,} 条辱骂帖、{(~abusive).sum():,} 条正常帖。
    'Accuracy: {np.mean(flagged == abusive):.1%}': 准确率：{np.mean(flagged == abusive):.1%}
    'Recall: {flagged[abusive].mean():.1%}': 召回率：{flagged[abusive].mean():.1%}
    'False alarm rate: {flagged[~abusive].mean():.1%}': 误报率：{flagged[~abusive].mean():.1%}
pencil:
  from: ve7482ca03f
  prose: |
    过滤器的准确率是 86%，召回率（查全率）也是 86%，**误报率**（false alarm rate），即正常帖中被标记的比例，约为 15%。可是这些文本里有一半是辱骂帖，论坛上并非如此。

    拿起笔算一算。一天有 100 条辱骂帖，能查出 86 条；正常帖有 4,900 条，其中的 15% 就有 700 多条。也就是说，大约十次标记里才有一次是对的。一般地，设辱骂帖的占比为 $\pi$，召回率为 $r$，误报率为 $f$，由贝叶斯定理，精确率（查准率）为

    $$\text{精确率} = \frac{\pi r}{\pi r + (1 - \pi) f}.$$

    $r$ 和 $f$ 都是在一个类别内部测得的，与占比无关。因此，不必扔掉任何文本，只要加权，就能模拟辱骂帖稀少的情形：让验证集代表一天的帖子，每条辱骂文本只算零点零几条，每条正常文本则算两条多。
a-day:
  from: vb077486a15
  prose: |
    一天所标记帖子的条形图。按验证集的占比，辱骂帖 2,244 条，正常帖 364 条；按论坛的占比，辱骂帖 86 条，正常帖 743 条。
  strings:
    How many of a day's posts each validation text stands for.: 验证集中的每条文本相当于一天里的多少条帖子。
    as tested: 按验证集的占比
    on the board: 按论坛的占比
    abusive: 辱骂
    fine: 正常
    posts flagged in a day: 一天标记的帖子数
correcting:
  from: v9dd6ee4dca
  prose: |
    同一个过滤器，原先的标记多半是对的，现在多半是错的，队列的长度还超过了审核能力的四倍。相比之下，一条也不标记，准确率倒有 98%。

    ## 校正占比

    模型给出的概率里，含有训练集的先验概率。后验概率正比于先验概率乘以似然，所以只要除掉旧的先验，再乘上新的即可，这叫作**先验校正**（prior correction）。设模型给出的概率为 $p$，训练集中的占比为 $\pi_{\text{旧}}$，两个类别的得分就变为

    $$\text{辱骂：} p \cdot \frac{\pi}{\pi_{\text{旧}}}, \qquad \text{正常：} (1 - p) \cdot \frac{1 - \pi}{1 - \pi_{\text{旧}}}.$$

    比如 $p = 0.9$，占比从 0.5 降到 0.02。两个得分分别是 $0.9 \times 0.04 = 0.036$ 和 $0.1 \times 1.96 = 0.196$，前者只占总和的 0.155。在软件包里，对文本作这种校正用 `shares=`，对现成的概率则用 `decisions.reweigh`。

    校正得对不对，可以检验：把被标记帖子的概率加起来，就是模型预计其中有多少条辱骂帖。
reweigh:
  strings:
    'nbtext agrees:': 与 nbtext 一致：
    'Flagged in a day: {day[flagged].sum():,.0f}': 一天标记的帖子数：{day[flagged].sum():,.0f}
    'Abusive, by the raw probabilities: {(day * raw)[flagged].sum():,.0f}': 其中的辱骂帖，按未校正的概率预计：{(day * raw)[flagged].sum():,.0f}
    'Abusive, by the corrected ones: {(day * p)[flagged].sum():,.0f}': 其中的辱骂帖，按校正后的概率预计：{(day * p)[flagged].sum():,.0f}
    'Abusive, in truth: {day[flagged & abusive].sum():,.0f}': 其中的辱骂帖，实际有：{day[flagged & abusive].sum():,.0f}
estimating:
  from: v23b1aa8f1c
  prose: |
    未校正的概率预计有 630 条，校正后预计有 79 条，实际是 86 条。先验校正的前提是概率本来就可信，这正是[第 12 章](12-odds.ipynb)的主题。另外，校正并不会提高过滤器的分辨能力：帖子的排序丝毫未变。

    ## 不知道占比怎么办

    概率如果可信，其平均值就应当等于真实的占比。由此可以从未标注的帖子估计占比：先猜一个值，按它校正概率，把校正后的平均值作为新的猜测，如此反复。求平均时给每个类别各添半条帖子作平滑，以免占比变成 0。这个方法出自 Saerens、Latinne 和 Decaestecker（2002），是[第 16 章](16-few-labels.ipynb#让模型标注其余的文本)所讲 EM 算法的一个特例。软件包的 `estimate_shares` 用的也是这个方法；不过，如果占比的误差可能超过约 10 个百分点，它就拒绝估计。训练文本很少时就会如此。
estimate-trial:
  from: v6e88ea65ad
  prose: |
    取三种真实占比，每种抽四十个样本，每个样本 5,000 条帖子，试一试这个方法。这些样本都抽自同一个验证集，验证集本身若碰巧有偏差，它们就会一起偏。所以，最后一列仿照[第 9 章](09-evaluation.ipynb#误差有多大？)的自助法，每次抽样之前先把验证集重抽一遍。
estimate-days:
  strings:
    true share: 真实占比
    mean estimate: 估计值的平均
    range: 范围
    range, if redrawn: 重抽验证集后的范围
curve-intro:
  from: v53882e7cd1
  prose: |
    论坛是清静还是乌烟瘴气，这个估计分得出来。这里的估计值偏低：真实占比为 2% 时，它平均只给出 0.9%；但换一种划分，它也会偏高同样多。重抽之后，估计值从 0.1% 到 2.3% 都有，而这还只反映了验证集的偶然性，不包括训练和校准的偶然性。同样是差一两个百分点，占比为 20% 时不算什么，占比为 2% 时就差得远了。这个方法还要求概率可信，并且每一类帖子的写法都与训练时相同。所以，它的答案只能作参考，有条件就应当随机抽样，人工标注。

    ## 一次看遍所有阈值

    阈值越高，队列越短，漏报也越多。**精确率－召回率曲线**（precision-recall curve，简称 P-R 曲线）把这种取舍完整地画了出来，曲线上的每一点对应一个阈值。`decisions.thresholds` 算出的是同样的点，还附带区间，图中用阴影表示。
curve:
  from: v918a87b9a4
  prose: |
    精确率随召回率变化的曲线。按验证集的占比，召回率达到 0.9 之前，精确率都在 0.8 以上；按论坛的占比，召回率为一半时，精确率已降到约四分之一，而且召回率低的一端区间很宽。
  strings:
    the threshold that gives each recall: 各个召回率所对应的阈值
    recall: 召回率
    precision: 精确率
curve-read:
  from: vd3be5af2cf
  prose: |
    两条曲线出自同一个模型，可见不说明占比，曲线就没有多少意义。在论坛上，要查出一半的辱骂帖，大约每四次标记才有一次是对的。最右端是全部标记，精确率就等于占比。最左端的阴影极宽，因为那里的结果只取决于寥寥几条正常文本。

    在我们选定阈值之前，你不妨先用网站上的滑块找一个自己能接受的点，再把占比减半，看看结果会怎样。
widget:
  from: v56106ffd37
  prose: |
    <div class="widget-queue">在本书的网站上，这里有两个滑块，可以调节占比和阈值，查看一天的审核队列。</div>
actions:
  from: v886312ffae
  prose: |
    ## 放行、交给人工，还是删除

    光看曲线定不下阈值，还得算代价。思路与[第 1 章](01-bayes-rule.ipynb#错误的代价不同怎么办)相同，只是现在对一条帖子有三种处理办法。放行：若是辱骂帖，代价为 $b$。不看就删除：若是正常帖，代价为 $a$。交给人工：假定人不会看错，无论是哪类帖子，代价都是 $c$。设校正后的概率为 $p$，三者的平均代价分别是 $bp$、$a(1 - p)$ 和 $c$。交给人工最划算的条件是

    $$\frac{c}{b} < p < 1 - \frac{c}{a}.$$

    按我们的设置，漏报一条的代价相当于看 10 条帖子，误删一条相当于看 20 条。这些数是价值判断，只能由人来定，从数据里算不出来。
three-costs:
  from: v7149f15560
  prose: |
    三种处理办法的平均代价随辱骂概率变化的直线。概率低于 0.10 时放行的代价最低，0.10 到 0.95 之间交给人工最低，再往上删除最低。
  strings:
    chapter 1's threshold, which holds if asking is never cheapest: 第 1 章的阈值；交给人工总不划算时就用它
    Ask a person from {ask_from:.2f}, and remove from {remove_from:.2f}.: 概率达到 {ask_from:.2f} 就交给人工，达到 {remove_from:.2f} 就删除。
    pass: 放行
    ask: 交给人工
    remove: 删除
    ask from here: 由此起交给人工
    remove from here: 由此起删除
    p = P(abusive | post): p = P(辱骂 | 帖子)
    average cost: 平均代价
levels-intro:
  from: v7883503c80
  prose: |
    哪条线最低就选哪种办法：低于 0.10 放行，高于 0.95 删除，介于其间的交给人工。这是理论上的结论，前提是概率可信。下面按验证集的标签，看几个阈值在一天里的实际效果，假定标记的帖子全部由人工查看。表中的代价是人工与漏报的代价之和，括号里是约 95% 的区间。
levels:
  strings:
    reading, and misses: 人工与漏报的代价
    '{:.0%} ({:.0%}–{:.0%})': '{:.0%}（{:.0%}–{:.0%}）'
    '{n:,.0f} ({low:,.0f}–{high:,.0f})': '{n:,.0f}（{low:,.0f}–{high:,.0f}）'
    threshold: 阈值
    to read: 要看的帖子数
    cost: 代价
budget:
  from: v090957c957
  prose: |
    这五个阈值中，0.10 的代价果然最低，而惯用的 0.5 只能查出 5% 的辱骂帖。可是取 0.10，每天要看 284 条。于是我们逐步提高阈值，直到队列看得完为止，选定之后才用测试集检验。
choose:
  strings:
    'This flags {on_validation.flagged} validation texts: too few to judge.': 验证集中只标记了 {on_validation.flagged} 条文本，不足以下结论。
    Label more texts before you trust any table in this chapter.: 请再多标注一些文本，否则本章的表格都不可靠。
    texts: 文本
    validation: 验证集
    test: 测试集
answer:
  from: v07f129384b
  prose: |
    开头的问题有了答案：**校正后的概率达到 0.13 就标记**。这样能查出将近一半的辱骂帖，大约四次标记中有一次是对的。若是随机看 200 条，100 条辱骂帖里只能查出 4 条。从验证集给出的区间看，每天要看的帖子仍可能超过 200 条，所以应当把队列按概率从高到低排序，帖子多的日子，排在末尾的就不看了。要处理一个装着新帖的文件，可以从 `nbtext` 导入[第 11 章](11-your-data.ipynb#标注新文件)的 `label_file`，调用 `label_file(model, "new.csv", "queue.csv", shares={1: SHARE})`，再按 `P(1)` 一列（辱骂的概率）排序。

    有没有哪些帖子可以不看就删？按我们的代价，删掉的帖子里要有 95% 以上确是辱骂帖才划算，而这需要证据。给定所要求的精确率，`decisions.threshold_for` 会找出一个尽量低的阈值，使精确率区间的下限也达到要求。先试一个不高的要求，再试 95%。
vouch:
  strings:
    For a precision of {wanted:.0%}, flag from {found.threshold:.2f}.: 要保证 {wanted:.0%} 的精确率，阈值可取 {found.threshold:.2f}。
refusal:
  from: vc71c26d8d3
  prose: |
    第二个要求被拒绝了：这些文本至多只能保证 41.3% 的精确率。正常帖是辱骂帖的 49 倍，误报率即使小到在 2,084 条文本里都显不出来，也可能让精确率达不到 95%。所以，我们的过滤器不自行删除任何帖子。

    再来读一读概率最高的几条误报。
worst:
  strings:
    P(abusive): P(辱骂)
    labelled fine: 标签为正常的文本
  keep:
  - stable
disguise-intro:
  from: v0a5d5bbf0e
  prose: |
    这三条虽然标的是好评，却都在发牢骚。可见有些误报也许该怪标签；标签有多可靠，我们的测量才有多可靠。

    ## 变形写法

    写评论的人用不着躲避过滤器，骂人的人却会存心绕过它。我们在 800 条辱骂文本上试三种花招：在字与字之间插入隐形空格（零宽空格）；插入圆点，比如“太.差.了”；换字，即换用形近或音近的字符，比如把“不”写成“卟”，把 idiot（笨蛋）写成 1d10t。这三种写法，人都还认得出来。
disguises:
  strings:
    as written: 原文
    invisible spaces: 隐形空格
    look-alikes: 换字
    dots: 圆点
  keep:
  - 不没差aeio
  - \u200b
disguises-figure:
  from: v7be3ec7714
  prose: |
    召回率及其区间：原文和插入隐形空格时都是 48%，换字后是 26%，插入圆点后是 15%。
  strings:
    recall (%): 召回率（%）
retrain-intro:
  from: v07f40ff019
  prose: |
    隐形空格毫无作用，因为软件包在切分文本之前就把它们删掉了。这是第一种对策：把变形还原。可是，只换掉几个字，召回率就从 48% 降到了 26%；插入圆点，更是降到 15%。

    第二种对策是让模型在训练时就见到变形。我们不分类别，每隔一条训练文本就换一次字，这样变形本身就不会成为线索。
retrain:
  strings:
    'False alarm rate: {alarms.mean():.1%} before, {alarms_after.mean():.1%} after.': 误报率：原先 {alarms.mean():.1%}，重新训练后 {alarms_after.mean():.1%}。
    before: 原先
    after: 重新训练后
groups-intro:
  from: v65dbf09d3b
  prose: |
    现在换字已经不起作用，换与不换，召回率都升到了 53%，不过误报率也从 3.0% 升到了 4.0%。插了圆点的辱骂帖则大多仍能蒙混过关。每种对策都只防得住你想到的花招，所以要不断把新标注的帖子补进训练集，两类都要有。

    ## 误报落在谁头上

    [第 9 章](09-evaluation.ipynb#犯了错，谁来承担？)提醒过，误报可能集中在某个群体身上。要知道是否如此，就得分组测量误报率。这里按正常帖是否提到“酒店”“书”“电脑”来分组，括号里是各组的条数。查找时不管词的边界，所以在英文里查 men（男人）也会找到 women（女人）。
groups:
  from: v24d617da9b
  prose: |
    误报率及其区间：全部正常帖为 3.0%，提到酒店的为 2.9%，提到书的为 0.2%，提到电脑的为 2.7%，但区间很宽。
  strings:
    all ({len(fine):,}): 全部（{len(fine):,}）
    '{word} ({mentions.sum():,})': '{word}（{mentions.sum():,}）'
    No fine validation text mentions {word!r}. Change GROUPS.: 验证集的正常文本都没有提到 {word!r}，请修改 GROUPS。
    fine posts that are flagged (%): 正常帖中被标记的比例（%）
planted-intro:
  from: v3e29f61cff
  prose: |
    同样是满意的顾客，住酒店的有 2.9% 被标记，读书的只有 0.2%，两个区间并不重叠。电脑一组只有 37 条，不足以下结论。群体越小，越难核查。

    问题是不是出在这个词本身，就像[第 9 章](09-evaluation.ipynb#犯了错，谁来承担？)的 vegan（纯素）那样？把每个词分别加到同样 800 条正常文本的开头，就能检验。
planted:
  strings:
    (none): （不加）
    word planted: 加上的词
    false alarm rate: 误报率
lengths-intro:
  from: v8b6b50d686
  prose: |
    这里并非如此：酒店一组的误报率高，加上“酒店”却几乎没有影响；书一组的误报率低，加上“书”反而使误报率升高。这几组帖子还有什么不同？长短就是其中之一。下面把长帖和短帖分开，分别统计误报的条数。
lengths:
  strings:
    '{h.sum()} of {len(h)}': '{len(h)} 条中有 {h.sum()} 条'
    group: 群体
    up to 120 characters: 不超过 120 个字符
    longer: 更长
drift-intro:
  from: v70cf792800
  prose: |
    书评大多较长，酒店评论大多较短。只看短帖，书一组的误报率并不比酒店一组低。差距只见于长帖：酒店一组 62 条中有 2 条被标记，书一组 387 条中一条也没有，不过被标记的条数很少。可见，即使找不出哪个词有问题，过滤器也可能厚此薄彼，而这不是停用词表所能解决的。应当用各个群体的真实帖子来测量，并给每位发帖人留出申诉的渠道。

    ## 察觉漂移

    以上所有数字，描述的都是过去的帖子。训练之后帖子发生了变化，叫作**漂移**（drift）。下面模拟一个月，按前面测得的比率来标记每条帖子，并假定队列超过 200 条时，版主会加班看完。十天之后，辱骂帖增加一倍；二十天之后，骂人的人学会了插圆点。
month:
  from: vcf2e7cf207
  prose: |
    三十天的帖子数。第 11 天辱骂帖加倍，标记数和其中的辱骂帖数随之上升；第 21 天开始出现变形写法，两者都跌到最初的水平以下，而辱骂帖的实际数量居高不下。
  strings:
    a row for each day, and a column for each post: 每天一行，每条帖子一列
    flagged: 标记的帖子
    flagged and abusive: 查出的辱骂帖
    all abuse (unseen): 全部辱骂帖（看不到）
    abuse doubles: 辱骂帖加倍
    dots begin: 开始插圆点
    day: 第几天
    posts: 帖子数
audit-intro:
  from: veb9d686059
  prose: |
    三条线中，版主只看得到两条：标记了多少帖子，从中查出了多少辱骂帖。第一次变化在这两条线上都有反映。第二次变化却像是好消息：队列短了，里面的辱骂帖也少了，而这恰恰是过滤器失灵的时候。

    过滤器漏掉了什么，从队列里是看不出来的。这就需要**抽查**（audit）：不管是否被标记，随机抽一些帖子来看。下面每天另外抽查 50 条。若要把它们也算在 200 条之内，就得提高阈值：取 0.20 可以腾出余量，但召回率只有 34%。
audit:
  strings:
    the posts are already in random order: 帖子的顺序本来就是随机的
    '{:.1f}% ({:.1f}%–{:.1f}%)': '{:.1f}%（{:.1f}%–{:.1f}%）'
    days: 第几天
    read: 抽查条数
    abusive: 辱骂帖
    share: 占比
    flagged and abusive: 被标记的辱骂帖
real-abuse:
  from: vf69f3a7ad2
  prose: |
    抽查见效慢，500 条帖子也只能给出粗略的占比：真实值依次是 2%、4% 和 4%。但在最后十天，抽查发现了 15 条辱骂帖，按理应有一半左右被标记，实际却只有 2 条。见到这种情形，就该标注一批新帖子，重新训练，重新选择阈值。

    ## 真实的辱骂数据

    [基准测试](../benchmarks.md#a-rare-class)（英文）在两个语料库上做了类似的测量：一个是 COLD，由冒犯性的和正常的中文评论组成；另一个是混有垃圾短信的英文短信。

    下表中占比为 2%，校正后的概率达到 0.5 就标记。“声称的精确率”是被标记文本的平均概率。

    | 文本 | 声称的精确率 | 实际的精确率 | 召回率 |
    |---|---|---|---|
    | 短信 | 96% | 94%（72%–99%） | 89% |
    | COLD 训练文件中留出的部分 | 63% | 60%（41%–76%） | 23% |
    | COLD 的测试文件 | 63% | 18%（14%–24%） | 20% |

    垃圾短信容易查，辱骂却很难。最后一行值得警惕：先验校正只管得了占比。COLD 的测试文件与训练文件还有别的差异，于是模型大大高估了自己，`estimate_shares` 也把 2% 估成了 14.0%。

    按 COLD 本身的占比，阈值取 0.5，正常评论有 22% 被标记；提到“河南”的 111 条正常评论，有 53% 被标记，而河南人恰恰是地域攻击的受害者。不过，也有些群体的误报率并不偏高。

    在 COLD 的汉字之间插入圆点、用数字代替字母之后，召回率从 84.0% 降到 34.5%；把变形的副本加入训练，可以回升到 80.2%，对原文的召回率仍有 83.2%。用数字代替字母不影响垃圾短信过滤器的召回率；但正常短信若也这样写，误报率就会从 0.3% 升到 11.7%。
recap:
  from: ve938dfad70
  prose: |
    ## 小结

    类别稀少时，误报率即使不高，队列里也会挤满正常帖。要按真实的占比校正概率，估计出来的占比则只能作粗略的参考。阈值要根据代价和审核能力，在验证集上选定；只有精确率的整个区间都够高，才可以不看就删。此后还要试一试变形写法，分组测量误报率，并坚持抽查过滤器放行的帖子。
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
  from: v520af81d32
  prose: |
    ### 练习 15.2：今天的队列

    编写 `my_queue(p, threshold, limit)`。参数 `p` 是由概率组成的 NumPy 数组，各概率互不相同。函数返回要看的帖子的序号（从 0 开始）：只取概率不低于 `threshold` 的帖子，按概率从高到低排列，至多 `limit` 条。
link-2:
  from: vcef415e38b
  prose: |
    [解答](solutions/15-moderation.ipynb#练习-15.2)
ex-3:
  from: vc73e7f57c6
  prose: |
    ### 练习 15.3：由标记数推算占比

    某过滤器的召回率为 80%，误报率为 10%。今天它标记了全部帖子的 13.5%。假定每类帖子的写法都没有变，今天辱骂帖的占比是多少？请给出 0 到 1 之间的数。
link-3:
  from: v6a0a6d8b7d
  prose: |
    [解答](solutions/15-moderation.ipynb#练习-15.3)
ex-4:
  from: v377d55fac8
  prose: |
    ### 练习 15.4：多少证据才够删帖

    五十条帖子里有一条是辱骂帖，某个阈值的召回率恰好是一半。验证集中的 $n$ 条正常文本，它一条也没有标记，因此误报率的威尔逊区间上端为 $4/(n + 4)$。$n$ 大约要多大，才能保证 95% 的精确率？精确到百位即可。
link-4:
  from: v9a3d7acf87
  prose: |
    [解答](solutions/15-moderation.ipynb#练习-15.4)
further-reading:
  from: v6868a2f3ef
  prose: |
    ## 延伸阅读

    - Saerens、Latinne 和 Decaestecker 的“Adjusting the Outputs of a Classifier to New a Priori Probabilities: A Simple Procedure”（按新的先验概率调整分类器输出的简单方法，载于 Neural Computation，2002）提出了本章估计占比的方法，还讨论了如何检验占比是否发生了变化。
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
solutions/s3-after:
  from: v0e927a256a
  prose: |
    误报率只差一个百分点，答案就变动约四分之一。这种估计不要求概率可信，但类别稀少时，它同样经不起误差。
solutions/s4:
  from: v39a1dc81ff
  prose: |
    ## 练习 15.4
solutions/s4-text:
  from: v6a6c264284
  prose: |
    查出的辱骂帖占全部帖子的 $0.02 \times 0.5 = 0.01$。精确率为 95%，意味着每查出 19 条才允许一次误报，所以 $0.98 f = 0.01/19$，即 $f = 1/1862$。令 $4/(n + 4)$ 等于这个值，得 $n = 7444$。这是本章验证集中正常文本的三倍多，而且其中不能有一次误报。
solutions/s4-code:
  strings:
    '{fine_texts_needed:,} texts vouch for {0.01 / (0.01 + 0.98 * worst_rate):.1%}.': '{fine_texts_needed:,} 条文本可保证 {0.01 / (0.01 + 0.98 * worst_rate):.1%}。'
