opening:
  from: v656db005a2
  prose: |
    # 第 15 章补充实验：队列会出什么问题

    [第 15 章](15-moderation.ipynb)让版主从一天的 5,000 条帖子里挑概率最高的 200 条来看。下面四个实验专挑这个办法的薄弱之处。我们沿用那一章的模型，把校正后概率的阈值定为 0.12，这样每天大约标记 200 条。
imports:
  strings:
    en: zh
train:
  strings:
    1 is abusive: 1 表示辱骂帖
    'Flagged in a day: {per_day * (board * r + (1 - board) * f):,.0f}': 一天标记的帖子数：{per_day * (board * r + (1 - board) * f):,.0f}
estimating:
  from: v14b7731d59
  prose: |
    ## 没有标签，能估计出占比吗？

    概率如果经过校准，其平均值就应当等于真实的占比。于是可以先猜一个占比，按它校正概率，把校正后的平均值作为新的猜测，如此反复。求平均时给每个类别各添半条帖子作平滑，以免占比变成 0。这个方法出自 Saerens、Latinne 和 Decaestecker（2002），是[第 16 章](16-few-labels.ipynb)所讲 EM 算法的一个特例。软件包里的 `estimate_shares` 用的就是它。
estimate:
  strings:
    'nbtext agrees:': 与 nbtext 一致：
estimate-trial:
  from: vb5ace9776c
  prose: |
    取三种真实占比，每种都从测试集里抽出二十天的帖子，试一试这个方法。
estimate-days:
  strings:
    true share: 真实占比
    mean estimate: 估计值的平均
    lowest: 最低
    highest: 最高
groups-intro:
  from: v61b395423a
  prose: |
    论坛是清静还是乌烟瘴气，这个估计分得出来，但用这个模型，它偏低一个百分点左右。占比为 20% 时，这不算什么；占比为 2% 时，就差掉了将近一半。多取几天求平均也无济于事：连最高的估计值也至多刚够到真实值。它也可能偏高：遇到[与训练文本不同的评论](../benchmarks.md#a-rare-class)（英文页面），它把 2% 估成了 14%。所以，它的答案只能作参考，有条件就应当随机抽样来标注。

    ## 误报落在谁头上？

    [第 9 章](09-evaluation.ipynb)提醒过，误报可能集中在某个群体身上。这里取两组正常帖：提到“酒店”的和提到“书”的。图中的横线是威尔逊区间。
groups:
  from: vffd686d722
  prose: |
    误报率及其区间：提到酒店的正常帖为 3.4%，提到书的为 0.6%，两个区间并不重叠。
  strings:
    hotel: 酒店
    book: 书
    fine posts that are flagged (%): 正常帖中被标记的比例（%）
lengths-intro:
  from: v3efea20d8b
  prose: |
    同样是满意的顾客，住酒店的被标记的比例约为读书的六倍。不过，这两组帖子不光话题不同，长短也不同，而帖子越长，模型可用的线索就越多。差距是不是长短造成的？把长度相近的帖子放在一起比，就知道了。这里把超过 120 个字符的算作长帖。
lengths:
  from: v97db5fc54c
  prose: |
    按群体和长短分开的误报率。短帖中，酒店和书两组的区间重叠；长帖中则相距很远，一组是 139 条中有 9 条，另一组是 749 条中有 2 条。
  strings:
    short: 短帖
    long: 长帖
    '{name}, {band}: {hits.sum()} of {len(hits)}': '{name}，{band}：{len(hits)} 条中有 {hits.sum()} 条'
disguise-intro:
  from: v58f89f6626
  prose: |
    不是。短帖中看不出差别，不过书一组的区间很宽；长帖中的差距，比不分长短时还要大。假如差距全是长短造成的，那么在两个长度段里它都应当消失。所以，要用各个群体的真实帖子来测量。[基准测试](../benchmarks.md#false-alarms-by-group)（英文）在真实的辱骂数据上这样做了：提到“河南”的正常评论，被标记的比例是全部正常评论的两倍多。

    ## 变形写法能蒙混过关吗？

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
  from: v311b77489a
  prose: |
    召回率及其区间：原文和插入隐形空格时都是 50%，换字后是 27%，插入圆点后是 11%。
  strings:
    recall (%): 召回率（%）
drift-intro:
  from: v9fcbb4d685
  prose: |
    隐形空格毫无作用，因为软件包在切分文本之前就把它们删掉了。这是第一种对策：把变形还原。可是，只换掉几个字，召回率就从 50% 降到了 27%；插入圆点，更是降到 11%。

    第二种对策是把两类文本的变形副本都加入训练。在[真实的辱骂数据](../benchmarks.md#disguised-spelling)（英文页面）上，变形使召回率从 84.7% 降到 29.8%，这样训练之后又回升到 80.8%。不过，两种对策都只防得住你想到的花招。

    ## 版主能察觉吗？

    下面模拟一个月，按前面测得的比率来标记每条帖子，并假定版主会加班把标记的帖子看完。十天之后，辱骂帖增加一倍；二十天之后，骂人的人学会了插圆点。
month:
  from: v89d44778a0
  prose: |
    三十天的帖子数。第 11 天辱骂帖加倍，标记数和其中的辱骂帖数随之上升；第 21 天开始插圆点，两者都回落了，而辱骂帖的实际数量居高不下。
  strings:
    a row for each day, and a column for each post: 每天一行，每条帖子一列
    flagged: 标记的帖子
    flagged and abusive: 被标记的辱骂帖
    all abuse (unseen): 全部辱骂帖（看不到）
    abuse doubles: 辱骂帖加倍
    dots begin: 开始插圆点
    day: 第几天
    posts: 帖子数
audit-intro:
  from: v2ccfde2d46
  prose: |
    三条线中，版主只看得到两条：标记了多少帖子，其中有多少是辱骂帖。第一次变化在这两条线上都有反映。第二次变化却像是好消息：队列短了，里面的辱骂帖也少了，而这恰恰是过滤器失灵的时候。

    于是加上抽查：不管是否被标记，每天另外随机看 50 条。
audit:
  strings:
    the posts are already in random order: 帖子的顺序本来就是随机的
    days: 第几天
    read: 抽查条数
    abusive: 辱骂帖
    share: 占比
audit-read:
  from: ve8ebd1b7e3
  prose: |
    抽查见效慢，500 条帖子也只能给出粗略的占比：真实值依次是 2%、4% 和 4%。但在最后十天，抽查发现了 15 条辱骂帖，按理应有一半左右被标记，实际却一条也没有。见到这种情形，就该标注一批新帖子，重新训练。
