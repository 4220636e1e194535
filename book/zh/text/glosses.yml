# The Chinese that stands beside English data, in groups that a chapter asks for by name.
board words:
  a: 一个
  are: 是
  bread: 面包
  can: 能
  cook: 厨师
  flat: 扁
  for: 为了
  garbage: 垃圾
  great: 很棒
  help: 帮忙
  idiot: 白痴
  is: 是
  my: 我的
  oven: 烤箱
  recipe: 配方
  stupid: 愚蠢
  thanks: 谢谢
  the: 这
  you: 你
  your: 你的
board posts:
  Thanks for the great bread recipe!: 谢谢这么棒的面包配方！
  You are a stupid idiot.: 你是个愚蠢的白痴。
  My bread is flat, can you help?: 我的面包很扁，你能帮忙吗？
  Stupid recipe, stupid cook.: 愚蠢的配方，愚蠢的厨师。
  You are a great help, thanks.: 你帮了大忙，谢谢。
  Your bread is garbage, idiot.: 你的面包是垃圾，白痴。
  My oven is garbage.: 我的烤箱是垃圾。
new words:
  baker: 面包师
  numbskull: 笨蛋
  sourdough: 酸种面包
new posts:
  Your recipe is garbage.: 你的配方是垃圾。
  Thanks for the help!: 谢谢帮忙！
  Thanks, you are a great cook!: 谢谢，你真是个好厨师！
  The cook is a stupid idiot.: 这厨师是个愚蠢的白痴。
  Are you a cook?: 你是厨师吗？
  Are you a baker?: 你是面包师吗？
  Stupid idiot!: 愚蠢的白痴！
  You stupid idiot!: 你这个愚蠢的白痴！
  Thanks for the bread help!: 面包的事，谢谢帮忙！
strongest words:
  savalas: 演员名
  badly: 糟糕地
  delightful: 令人愉快
  karate: 空手道
  solo: 角色名
  fisted: 攥拳的
  miscast: 选错演员
  randolph: 角色名
  mcintire: 演员名
  antwone: 角色名
  duryea: 演员名
  sabu: 演员名
  boll: 导演的姓
  uwe: 导演的名
  stinker: 烂片
repeated names:
  bettie: 人名
  bourne: 角色名
  lincoln: 人名
  biko: 人名
  welles: 导演名
  scooby: 卡通狗的名字
  streisand: 演员名
  atlantis: 地名
  antwone: 角色名
  spock: 角色名
stop words:
  The film is not funny.: 这部电影不好笑。
  The film is funny.: 这部电影好笑。
  This is the best, really good.: 这是最好的，真的很好。
  film funny: 电影 好笑
  a: 一个
  about: 关于
  an: 一个
  and: 和
  are: 是
  as: 作为
  be: 是
  best: 最好
  but: 但是
  by: 被
  film: 电影
  for: 为了
  has: 有
  in: 在里面
  is: 是
  it: 它
  it's: 它是
  its: 它的
  like: 像、喜欢
  more: 更
  movie: 电影
  'no': 没有
  not: 不
  of: 的
  'on': 在上面
  one: 一
  that: 那
  the: 这
  this: 这个
  to: 到
  too: 太
  with: 与
  you: 你
pairs:
  a: 一个
  a good: 一个 好
  but not: 但 不
  cast: 演员阵容
  cast but: 演员阵容 但
  funny: 好笑
  good: 好
  not: 不
  not bad: 不 差
  not very: 不 太
  very funny: 很 好笑
advert:
  FREE: 免费
  watches: 手表
  save: 省下
  _price_: 价格
  click: 点击
  _link_: 链接
  to: 来
  order: 订购
  money: 钱
  back: 退回
  GUARANTEED: 保证
