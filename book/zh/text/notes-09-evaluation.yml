title:
  from: v8f926e93a8
  prose: |
    # 第 9 章补充实验：总统演讲的分折

    [第 9 章](09-evaluation.ipynb)让模型判断一个段落出自哪位总统：按段落分折，准确率是 68.1%；不拆散演讲，则是 62.0%。正文把差距归因于数据泄漏，这里的实验来检验其他可能的解释。先照搬那一章的数据和 `cross_validate`。
setup:
  strings:
    en: zh
    Obama: 奥巴马
    Bush Sr: 老布什
    Bush Jr: 小布什
    Reagan: 里根
    Clinton: 克林顿
    y is 0 to 4: y 取 0 到 4
    0 to 30, for each paragraph: 各段的演讲编号，0 到 30
bush:
  from: v1eeead62f0
  prose: |
    ## 减小平滑量能救老布什吗？

    老布什只有 160 个段落，模型从来没有选过他。[平滑](05-smoothing.ipynb#加多少合适)给每个类别加上同样多的计数，所以最先淹没的是小类别的真实计数。如果症结全在这里，减小 $\alpha$ 就该见效。
bush-table:
  strings:
    alpha: 平滑量 alpha
    accuracy: 准确率
    Bush Sr chosen: 判为老布什
    rightly: 其中判对
bush-read:
  from: v9562e95f5a
  prose: |
    模型确实会选他了，可是四次里至少错三次；他的 160 个段落，最多只认出 10 个。可见，平滑能解释模型为什么从不选他，却解释不了他为什么这么难认。他的演讲每次只剩另外两篇可供训练，即便他自有风格，这个模型也没能从中学到。

    ## 随机分配演讲会怎样？

    正文是把演讲轮流分给各折的。更省事的做法是把年份交给 `metrics.folds`，让它随机分配。下表列出这样分折时，每一轮有多少段落可供训练。
uneven:
  strings:
    round: 轮次
    in all: 段落总数
uneven-read:
  from: v17c48b93d8
  prose: |
    克林顿的 621 个段落，第 4 轮留出了 239 个；老布什的 160 个段落，第 2 轮留出了 106 个。留出的段落不能用来训练，所以恰恰在考某位总统最多的那一轮，模型对他最不熟悉。

    这会损失多少？我们随机分三十次。作为对照，再分层地分三十次：先把每位总统的演讲各自打乱，再轮流分给各折。
dealings:
  from: vee9b903b8a
  prose: |
    把整篇的演讲随机分折三十次，准确率从 42% 到 61% 不等；分层分折三十次，则只在 59% 到 63% 之间，平均接近 62%。
  strings:
    of each speech, in the whole pack: 每篇演讲在整叠中的位置
    at random: 随机
    stratified: 分层
    'accuracy (%): mean and range of thirty': 准确率（%）：三十次分折的平均值、最低值和最高值
dealings-read:
  from: v2207499bdf
  prose: |
    随机分折时，单凭运气，成绩就能相差 20 个百分点。分层分折的平均成绩更高，彼此相差不到 5 个百分点，正文的 62.0% 就在它们的平均值附近。这些分法都没有泄漏，可见最低的成绩未必最真实。正文的自助法没有重新分折，也没有重新训练，所以反映不出这种运气。组数少的时候，应当分层。

    ## 差距全是泄漏造成的吗？

    即使轮流分配，整篇的演讲也不如单个段落分得均匀。所以正文的两种分法其实有两处不同，哪一处都可能造成那 6 个百分点的差距。

    要分清是哪一处，就需要第三种分法：它和按演讲分折一样不均匀，却有泄漏。先按演讲分好折，再让克林顿的各个段落随机互换位置，其他几位总统也照此办理。这样，每一折里各位总统的段落数都没有变，每篇演讲却散落到了各折。我们这样分三十次，取平均。
control:
  from: v1bbefc3bc1
  prose: |
    两种分法的差距分成两部分，各附区间。alpha 取 1 时，泄漏占将近 4 个百分点，不均匀占 2 个多；取 0.3 时，分别约为 3 个和 2 个。
  strings:
    the leak, alpha {alpha}: 泄漏，alpha 取 {alpha}
    unevenness, alpha {alpha}: 不均匀，alpha 取 {alpha}
    points of accuracy: 准确率之差（百分点）
    no effect: 没有影响
control-read:
  from: vc6bc45a3a9
  prose: |
    互换位置只引入了泄漏，所以它比按演讲分折高出的部分就是泄漏的作用：将近 4 个百分点。其余 2 个多百分点是分折不均匀的代价。区间很宽，所以各占多少只是粗略的估计；但两个原因的区间都高于零，换用效果较好的 $\alpha = 0.3$ 也是如此。

    ## 泄漏来自罕见词吗？

    某位来宾的名字可能只在一篇演讲里出现。如果泄漏靠的是这类词，那么把只见于一篇演讲的词全部去掉，差距就应当消失。
rare:
  from: vfb482a8c1d
  prose: |
    分别用全部词和多篇演讲共有的词时，两种分法的差距。alpha 取 1 时从约 6 个百分点降到 4 个，取 0.3 时都在 5 个左右。所有区间都在零的右侧。
  strings:
    all words: 全部词
    shared words: 多篇共有的词
    '{name}, alpha {a}': '{name}，alpha 取 {a}'
    points gained by dealing paragraphs: 按段落分折高出的百分点
rare-read:
  from: v8d74f8c368
  prose: |
    差距大部分还在。即使只用别的演讲也用的词，一篇演讲照样会露出马脚。所以，删掉那些显眼的名字，代替不了整组地划分。
