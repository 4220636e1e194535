intro:
  from: vb6dabad6e0
  prose: |
    # 17. 垃圾邮件过滤器

    你敢把自己的收件箱交给你的分类器吗？

    影评判错了，没有什么损失；邮件判错了，躺在广告堆里没人看的也许就是一封录用通知。本章用六千封真实的邮件做一个垃圾邮件过滤器，先得到一个漂亮的成绩，再像现实生活那样刁难它：给它看订阅的简报，给它看别处的垃圾邮件，还让发垃圾邮件的人出手还击。读本章只需要第一、二部分的知识。

    邮件来自 SpamAssassin 项目的公开语料库，大多写于 2002 年。它们需要[另行下载](install.md#第-17-章的邮件)，如果还没有，运行下面载入邮件的单元格，它会告诉你怎么做。垃圾邮件的英文是 spam，与之相对的**正常邮件**，行话叫 ham。
setup:
  strings:
    en: zh
    easy ham: 容易的正常邮件
    hard ham: 困难的正常邮件
    spam: 垃圾邮件
    collection: 批次
    kind: 种类
    messages: 邮件数
  keep:
  - spam-1
  - spam-2
to-text:
  from: v94f5e20c25
  prose: |
    正常邮件分两种。“容易”的是日常邮件，很多来自程序员的邮件列表。“困难”的是收件人想要、却长得像垃圾邮件的那些，比如商家的简报。名称里的 1 和 2 表示分别收集的两批邮件。

    ## 从邮件到词元

    原始邮件的开头是**邮件头**（headers），记着谁发的、何时发的、经过了哪些服务器。正文可能分成几个部分，各自裹着一层编码，有的还是网页或图片。拆包的工作交给 Python 的 `email` 模块。我们留下主题和文字部分，去掉 HTML 标签。真实的邮件有时会声明一个根本不存在的字符集，所以还要留一条退路。
text-of:
  strings:
    no such character set: 没有这个字符集
  keep:
  - Subject
  - text
  - utf-8
  - replace
  - latin-1
  - html
tokens-why:
  from: v0201456727
  prose: |
    什么该算一个词元？如果见到标点就切，链接会碎成一地，每个价格也都成了不同的词。所以我们把链接、地址和价格分别换成 `_link_`、`_address_` 和 `_price_`。全大写的词保持原样，因为“FREE”（免费）也许比“free”更说明问题。这些都只是猜测，下面拿我们自己编的一封邮件试试，大意是“免费手表，立省若干美元！点击链接订购，保证退款”，其中的 `=24` 是美元符号的编码。
tokens:
  keep:
  - (https?://|www\.)\S+
  - ' _link_ '
  - '[\w.+-]{1,64}@[\w.-]+'
  - ' _address_ '
  - '[$£€]\d[\d,.]*'
  - ' _price_ '
  - \w+
  - 'Subject: FREE watches\nContent-Transfer-Encoding: quoted-printable\n\n'
  - Save =2499! Click http://example.com to order. Money back GUARANTEED.
  code:
    '*mail_tokens(text_of(offer))': '*glossed(mail_tokens(text_of(offer)))'
  glosses:
  - advert
classifier-why:
  from: vc70b6b6f0f
  prose: |
    这些规则是为英文定的。中文邮件没有大小写，也没有空格，`mail_tokens` 会把整个分句当成一个词，所以要照[第 8 章](08-chinese.ipynb)的办法分词，让价格的规则认得“¥”和“元”，并且用中文邮件来训练。

    ## 你的分类器

    下面是[第 6 章](06-underflow.ipynb#完整的分类器)的 `train`。正常邮件是类别 0，垃圾邮件是类别 1。`predict` 只说哪一类获胜，`log_odds` 则给出对数几率，说明垃圾邮件领先多少：它等于先验的那一项加上每个词的推力。
fit-why:
  from: v028a1dd7ac
  prose: |
    我们把邮件随机分开：五分之三用于训练，五分之一用于验证，五分之一用于测试。每一份都用一个由 `True` 和 `False` 组成的数组表示，所以 `test & spam` 选出的就是测试集里的垃圾邮件。

    想用自己的分类器，就把你在[第 5 章](05-smoothing.ipynb#练习-5.1：你的分类器（三）)写的 `my_train`，连同它调用的 `make_vocabulary` 和 `to_vector`，粘贴到下一个单元格的开头，再用它的名字换掉 `train`。这样，本章的每个模型都出自你手，而各项数字应当不变。
pushes-why:
  from: va3c524978c
  prose: |
    它学到了什么？`innocent` 把词表排了序，从最推向正常邮件的词排到最推向垃圾邮件的词。靠正常邮件的那一头有许多真人的姓名，所以我们只挑几个词来看。
pushes:
  strings:
    in replies: “写道”，见于回信
    a programming language: 一种编程语言
    at no cost: 免费
    the same, shouted: 免费（全大写）
    a home loan: 房贷
    token: 词元
    note: 含义
    push: 推力
  keep:
  - wrote
  - perl
  - free
  - FREE
  - mortgage
price-why:
  from: v9d58f2b7a4
  prose: |
    “FREE”确实推得更用力。不过请看“perl”：模型学到的只是这些人在聊什么，而你未必是程序员。

    ## 丢一封信值多少？

    下面是验证集中各封邮件的对数几率。绝对值超过 200 的画在两端。
piles:
  from: vc37dd8375f
  prose: |
    验证集邮件的对数几率直方图。正常邮件几乎全在零以下，垃圾邮件大多在零以上，两者在零附近相接。
  strings:
    ham: 正常邮件
    log odds of spam: 垃圾邮件的对数几率
threshold-why:
  from: v61d200a001
  prose: |
    `predict` 会把界线画在 0，也就是对两种错误一视同仁。可是漏掉一封垃圾邮件，花一秒钟删掉就是；错拦一封正常邮件，却可能再也找不回来。假定丢一封信和漏掉 50 封垃圾邮件一样糟，我们就说丢信的代价是 50。

    照[第 1 章](01-bayes-rule.ipynb#错误的代价不同怎么办)的办法，垃圾邮件的几率超过 50 比 1，即对数几率超过 3.9，就该拦下。但这等于听信模型给出的概率，而第 6 章已经发现它过于自信。所以我们把各个整数逐一当作**阈值**，算出错误的总代价，留下代价最小的那个。做选择要用验证集，测试集仍然不能打开。
threshold:
  strings:
    price: 代价
    threshold: 阈值
    ham lost: 丢掉的信
    spam missed: 漏掉的垃圾邮件
threshold-read:
  from: v4de0b98177
  prose: |
    按我们定的代价，阈值是 7。代价翻一倍，阈值就跳到 50，救回两封信，却多放进 154 封垃圾邮件。系在两封信上的选择很不稳定，遇到新邮件，未必胜过直接算出的 3.9。

    <div class="widget-mail">在本书的网站上，这里有一个面板，用大约一千封真实邮件训练你在第 3 至 6 章写的函数，还可以拖动阈值。在笔记本里，请修改上面单元格中的代价。</div>

    ## 丢的是谁的信？

    现在打开测试集。如果只算一个准确率，它会被容易的正常邮件左右，所以我们把各种邮件分开来数。有些计数很小，要用[第 11 章](11-your-data.ipynb#检验)的 Wilson 区间。
tested:
  from: v54d6cefdc3
  prose: |
    测试集中被拦下的比例及其区间：773 封容易的正常邮件无一被拦；50 封困难的正常邮件被拦 3 封，区间为 2% 到 16%；387 封垃圾邮件被拦 337 封。
  strings:
    test messages flagged (%): 测试邮件被拦比例（%）
  keep:
  - easy
tested-read:
  from: v0cff68a108
  prose: |
    过滤器拦下了 87% 的垃圾邮件，823 封正常邮件只丢了 3 封。可是，这三封全出自那 50 封困难的正常邮件，占 6%，而真实的比例从 2% 到 16% 都有可能。如果你收到的多半是简报，该看的就是中间那一行。就连第一行，区间的上限也有每 200 封丢一封。

    这些区间只适用于这个模型和这个阈值。换几个随机种子重新划分邮件，阈值就会忽高忽低，拦下垃圾邮件的比例也常常远远跑出它的区间。

    ## 它是不是见过答案？

    [第 9 章](09-evaluation.ipynb#用哪些文本测的？)告诫我们别轻信随机划分。垃圾邮件是群发的，同一则广告可能既进了训练集，又进了测试集。两封邮件共有的词元如果达到较长那封的九成，就算作近似副本。
copies:
  strings:
    'With a near copy: {sum(caught[copied])} of {sum(copied)} caught': 有近似副本：拦下 {sum(caught[copied])} 封，共 {sum(copied)} 封
    'Without: {sum(caught[~copied])} of {sum(~copied)} caught': 没有副本：拦下 {sum(caught[~copied])} 封，共 {sum(~copied)} 封
copies-read:
  from: v9af64fdbcb
  prose: |
    测试集里每五封垃圾邮件，就有两封在训练集里有近似副本。这些邮件拦下了 95%，其余的只拦下 81%。真实的收件箱也会收到重复的广告，所以 87% 并非虚报。但在一则新广告出现的头一天，81% 才是更可靠的估计。

    我们先前丢掉了邮件头，而它本该是很好的证据：发垃圾邮件的人用的程序和线路都与众不同。下面只用邮件头训练，然后再试试只用其中一项。表中是各种测试邮件里对数几率高于 0 的比例。
headers:
  strings:
    all: 全部
    the date: 日期（Date）
    the mailbox: 收件邮箱（Delivered-To）
    headers: 邮件头
    spam 1: 第 1 批垃圾邮件
    spam 2: 第 2 批垃圾邮件
  keep:
  - Date
  - Delivered-To
headers-read:
  from: v254f3b013d
  prose: |
    邮件头拦下了大约九成垃圾邮件，还几乎没有错拦。可是单凭日期，就能拦下第二批垃圾邮件的 77%。单凭收件邮箱的名称，能拦下第一批的 93%，对第二批却只有 4%。

    日期又不是广告。垃圾邮件和正常邮件的收集月份和收件邮箱都不尽相同，于是邮件头透露了每封邮件被归在哪一堆。这就是**数据泄漏**。而在你的收件箱里，两种邮件是同一天寄到同一个地址的。

    ## 别处来的垃圾邮件

    你收到的垃圾邮件不会来自我们训练用的那一批，所以下面只用第一批邮件训练，再去判断第二批的垃圾邮件。

    不过这样一来有两件事同时变了：模型遇到了新的来源，可供学习的垃圾邮件也少了很多。为了把两者分开，我们再训练一个模型，两类邮件的数量都与前者大致相同，但从各批邮件中混合抽取。每个模型都用与自己同来源的验证邮件选阈值。这里把代价定为 1，免得一两封特殊的信左右了比较的结果。
elsewhere:
  from: v0e071de0a8
  prose: |
    第二批测试垃圾邮件被拦下的比例及其区间。使用正文时，混合训练为 91%，只用第一批训练为 79%。使用邮件头时，分别为 87% 和 70%。
  strings:
    the text: 正文
    the headers: 邮件头
    '{name}, mixed': '{name}，混合'
    '{name}, first only': '{name}，只用第一批'
    spam-2 caught (%): 第 2 批垃圾邮件被拦比例（%）
elsewhere-read:
  from: v8bed857994
  prose: |
    遇到没见过的来源，正文模型从 91% 降到了 79%，漏掉的垃圾邮件大约翻了一倍。邮件头模型从 87% 降到了 70%，而且这个成绩也可能来自泄漏，因为它仍能凭收件邮箱认出我们的正常邮件。随机划分把两个模型都美化了。

    这并不是“用未来的邮件测试”：按邮件自己的日期，第二批垃圾邮件大多比第一批还早。要检验时间带来的变化，得用同一个收件箱的邮件，按某个日期切开。

    ## 对手的还击

    我们的过滤器只是求和，任何词都可以来推一把。于是发垃圾邮件的人让广告原封不动，只在末尾添上一些清白的词。这叫**好词攻击**（good-word attack）。我们拿自己的过滤器试两次：一次从词表里随机抽词，一次用最推向正常邮件的那些词。
reply:
  from: v56f385c105
  prose: |
    测试集垃圾邮件被拦下的比例随添加词数的变化。添加最清白的词时，从 87% 降到十个词时的 50%、四十个词时的 9%。添加随机的词时，反而升到 95% 以上。
  strings:
    random words: 随机的词
    most innocent words: 最清白的词
    words added: 添加的词数
    test spam caught (%): 垃圾邮件被拦比例（%）
reply-read:
  from: ve7bc54d5b5
  prose: |
    这些随机的词帮了他的倒忙，不过重抽一次，或者把 alpha 调小，结果就可能反过来。十个精心挑选的词，就能让一半垃圾邮件过关，四十个词能让九成过关。我们假定每个词都是关于这封邮件的一份独立证据，他就送来一堆与邮件毫不相干的证据。

    这些词有许多是某个圈子里的人名和行话。用你自己的邮件来训练，模型也不外传，外人就只能去猜哪些词清白。但这只能给他添点麻烦：“wrote”（写道）这样的词，谁都猜得到。

    ## 你自己的收件箱

    许多邮件程序能把一个文件夹导出为 **mbox** 文件，其中每封邮件前面都有一行，以 `From` 加一个空格开头。`mbox_texts` 读取这种文件，遇到损坏的邮件就跳过。`suspects` 列出过滤器会拦下哪些邮件，最拿不准的排在最前面。两者都不会移动、修改或发送任何东西。

    **请在你自己的电脑上做这一步**。Binder 和 Colab 是别人的电脑，千万不要把邮件传上去。另外，笔记本保存时会连输出一起保存，分享之前请先清除其中的邮件主题。
mbox:
  strings:
    This is not an mbox file.: 这不是 mbox 文件。
    one broken message must not stop the rest: 不能因为一封邮件损坏就停下来
    Skipped a message that could not be read.: 跳过了一封无法读取的邮件。
    Flagged {len(over)} of {len(rows)}: 拦下 {len(over)} 封，共 {len(rows)} 封
    subject: 主题
    log odds: 对数几率
  keep:
  - rb
  - 'From '
mbox-try:
  from: vfc064c65ab
  prose: |
    我们在临时文件夹里造一个只有两封邮件的邮箱来试试：一封是前面那则免费手表（FREE watches）的广告，另一封是约午饭的便条，它声明的字符集是瞎写的。
mbox-run:
  keep:
  - 'Subject: Lunch\nContent-Type: text/plain; charset=nonsense\n\nNoon? Cheers'
  - inbox.mbox
  - From a\n
  - \n\nFrom b\n
recap:
  from: ve9eb24a38c
  prose: |
    要检查自己的邮件，请运行 `suspects("inbox.mbox", model, threshold)`，把路径换成你导出的文件。表中每一封你想要的邮件，都是本来会丢掉的信。想做得更好，就把垃圾邮件文件夹也导出来，把两个文件里的文本都切成词元，交给 `train`。用较早的邮件训练，用较新的选阈值，用最新的测试。

    ## 小结

    这个过滤器信得过吗？让它分拣邮件也许可以，让它删除邮件万万不行。在一次随机划分中，它的召回率是 87%，而所用的阈值取决于寥寥几封邮件。误报都落在困难的正常邮件上；有近似副本的垃圾邮件比较容易拦下。邮件头泄漏了语料的收集方式，换一个来源漏报就翻倍，好词攻击只用几十个词就能让它失灵。

    **用自己的邮件训练，按丢一封信的代价选阈值，用后来收到的邮件测试。然后只让过滤器把邮件移到一个你仍会查看的文件夹里**。

    ## 练习
ex-1:
  from: v8d3dd1d4f5
  prose: |
    ### 练习 17.1：垃圾邮件文件夹里有什么

    你一个月收到 500 封日常邮件、300 封简报和 100 封垃圾邮件。过滤器对这三种邮件分别拦下 0.2%、6% 和 87%。垃圾邮件文件夹里，你想要的邮件占多大比例？请填写 0 到 1 之间的比例，保留两位小数。
link-1:
  from: vea78140881
  prose: |
    [解答](solutions/17-spam.ipynb#练习-17.1)
ex-2:
  from: vb40ea9edcb
  prose: |
    ### 练习 17.2：阈值的代价

    请编写 `my_cost(ham_odds, spam_odds, threshold, price)`。它接收两个对数几率的列表，分别属于正常邮件和垃圾邮件。对数几率高于阈值的邮件会被拦下。每丢一封信，代价为 `price`；每漏掉一封垃圾邮件，代价为 1。返回总代价。
link-2:
  from: v089170c536
  prose: |
    [解答](solutions/17-spam.ipynb#练习-17.2)
ex-3:
  from: v846cae3e75
  prose: |
    ### 练习 17.3：要添几个好词？

    一封垃圾邮件的对数几率是 52，阈值是 7。发件人知道许多邮件里还没有的词，每个词的推力都是 $-4$。他至少要添几个词，才能让邮件过关？
link-3:
  from: v048c704bf6
  prose: |
    [解答](solutions/17-spam.ipynb#练习-17.3)
ex-4:
  from: vd5508998d4
  prose: |
    ### 练习 17.4：一个好词，重复多遍

    另一个发件人比较懒。他的邮件和上题一样，对数几率也是 52，但这样的词他只知道一个，于是把它添了 100 遍。本章的过滤器会怎么做？

    - **a**：放行，对数几率远低于 0
    - **b**：拦下，对数几率为 48
    - **c**：拦下，对数几率为 52
link-4:
  from: v86bfdbaa65
  prose: |
    [解答](solutions/17-spam.ipynb#练习-17.4)
reading:
  from: v2e3ff3dc2b
  prose: |
    ## 延伸阅读

    - Paul Graham 的“A Plan for Spam”（对付垃圾邮件的计划，2002）介绍了他为自己的邮件写的同类过滤器。他保留邮件头，把正常邮件的计数加倍以避免误报，并且只让一封邮件里最说明问题的十五个词元参与表决。不妨想想，我们那位对手会怎样应付。
    - Daniel Lowd 和 Christopher Meek 的“Good Word Attacks on Statistical Spam Filters”（针对统计式垃圾邮件过滤器的好词攻击，CEAS，2005）。其摘要指出，攻击者接触不到过滤器时，添 150 个词就能让一半原本被拦的垃圾邮件过关；如果能发邮件试探，30 个词就够了。
end:
  from: vcaf4412b6f
  prose: |
    ## 结语

    一开始，你只是在一百条帖子里数感叹号。后来，你数了词，平滑了计数，把推力加在一起，又弄清了结果有几分可信。每个想法在[软件包](../api.md)（英文）里都有一个简短的模块：不妨去读一读，改一改，为己所用。

    今后你很可能会用上更大的模型，但这几个问题始终要问：和什么比？错在哪里，错在谁身上？误差有多大？是在哪些文本上测的？朴素贝叶斯几秒钟就能训练好，还说得出理由，所以不妨先用它做基线；要换别的模型，先得胜过它。
solutions/s-title:
  from: v2a29ead876
  prose: |
    # 第 17 章练习解答

    请先自己做[本章](../17-spam.ipynb)的练习，再看解答。第一个单元格定义了解答要用到的名称。
solutions/s-1:
  from: v314a53d4b9
  prose: |
    ## 练习 17.1
solutions/s-1-text:
  from: v6faa8b9e80
  prose: |
    文件夹里有 1 封日常邮件、18 封简报和 87 封垃圾邮件，所以 106 封中有 19 封是你想要的。这个比例等于 1 减去精确率。每六封里就有一封多是正常邮件，这样的文件夹不看可不行。
solutions/s-2:
  from: v6b403aeb83
  prose: |
    ## 练习 17.2
solutions/s-2-text:
  from: v9b31edd198
  prose: |
    恰好等于阈值的邮件不会被拦下：如果是正常邮件，就安然无恙；如果是垃圾邮件，就漏掉了。
solutions/s-3:
  from: v07e9ee6734
  prose: |
    ## 练习 17.3
solutions/s-3-text:
  from: v2bf0108c9a
  prose: |
    他需要降低 45，每个词降 4。添十一个词还剩 8，仍会被拦；添 12 个就降到了 4。我们为了保护正常邮件而调高阈值，也替他省了一段路。
solutions/s-4:
  from: vfe15243d7e
  prose: |
    ## 练习 17.4
solutions/s-4-text:
  from: vc0468b7d91
  prose: |
    答案是 **b**。过滤器用的是词集模型，一个词不论出现多少次，都只推一次。换成词袋模型，每次重复都会算数，一个好词就够用了。
solutions/s-4-code:
  keep:
  - b
