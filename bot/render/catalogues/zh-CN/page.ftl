## What the page says by itself. It fills in the blanks, so they cannot choose a plural.

page-title = 捡红点
page-title-my-turn = 轮到你了！捡红点
page-loading = 加载中…
page-home = 回首页
page-menu = 菜单
page-close = 关闭
page-back = 返回
page-previous = 上一页
page-next = 下一页
page-news = 通知
page-sure = 确定{ $name }？再按一次

## Home

page-pitch = 凑成 10 就吃，红色的牌才有分。
page-name = 你的名字
page-opponents = 几个对手
page-computers-1 = 1 个对手
page-computers-2 = 2 个对手
page-computers-3 = 3 个对手
page-level = 电脑的程度
page-easy = 新手
page-normal = 普通
page-expert = 高手
page-alone = 跟电脑玩
page-friends = 开一桌，找朋友
page-my-tables = 我的牌桌
page-no-tables = 你现在没有牌桌。回到家人的聊天室说“捡红点”，就能开一桌。

## Before the deal

page-sit = 入座
page-sitters = 已入座的人
page-add-computer = 加电脑
page-add-easy = 新手电脑
page-add-normal = 普通电脑
page-add-expert = 高手电脑
page-free-seat = 请 { $name } 离座
page-gone = 不在
page-away = 代打中
page-deal = 发牌
page-no-table = 这一桌收起来了，积分都还在。入座就能再开一桌。
page-table-over = 这一桌收起来了。下次想玩，请跟邀你的人再要一个链接。

## The felt

page-dealing = 发牌中…
page-playing = { $name } 出牌
page-seat = { $name }：{ $n } 分，标准分 { $par }，手上还有 { $held } 张。
page-on-turn = 轮到这一家。
page-pool = 海底（桌上的牌）
page-hand = 你的手牌
page-stock = 牌堆还有 { $n } 张
page-bottom = 底牌
page-card-S = 黑桃 { $n }
page-card-H = 红心 { $n }
page-card-D = 方块 { $n }
page-card-C = 梅花 { $n }
page-card-R = 大王
page-card-B = 小王
page-index-R = 大王
page-index-B = 小王
page-card-worth = { $name }（{ $n } 分）
page-would-take = 可以吃 { $line }
page-take = 吃 { $name }
page-choose = 要吃哪一张？按桌上发亮的牌。
page-again-to-play = 再按一次就出这张。
page-not-yet = 还没轮到你，可以先看看能吃什么。
page-queued = 你排在下一局，这局打完就入座。
page-claim = 要求重发
page-no-claim = 不用重发
page-hint = 提示
page-overdue = 时间到了，还没出牌。
page-cover = 请电脑代打这一手
page-you-are-away = 电脑正在帮你打。
page-paused = 大家都离座了，这局先停着。
page-return = 我回来了
page-pile = 吃到的牌
page-empty-pile = 还没吃到牌。
page-moment-fives = 双红五！
page-moment-sweep = 总赢！
page-back-to-my-turn = 轮到你了！回牌桌
page-react = 说句话
page-reactions = 说句话
page-reacted = { $name }：{ $line }
page-reaction-nice = 👍 好牌！
page-reaction-laugh = 😆 哈哈哈
page-reaction-ouch = 😱 我的牌！
page-reaction-thanks = 🙏 谢谢招待
page-reaction-hurry = 👀 换你了
page-reaction-wait = 🍵 等我一下

## The count and the replay

page-deal-again = 再来一局
page-seats = 座位
page-fill-seats = 人数不对，排座位
page-share = 分享战果
page-struck = 这局已作废，不计分
page-replay = 回放
page-reviewing = 高手正在复盘，可以先播放。
page-replay-how = 按播放。有更好的出法时，会停下来告诉你。
page-play = 播放
page-pause = 暂停
page-step = 第几步
page-step-back = 上一步
page-step-on = 下一步
page-void = 作废这局
page-restore = 复原这局

## The menu

page-help = 怎么玩
page-help-play = 出一张手牌。跟桌上的牌配成对就吃回来，配不到就留在桌上。
page-help-turn = 再从牌堆翻一张，配得到也算你的。
page-help-win = 牌出完就算分，超过标准分就赢。
page-help-pairs = 这样是一对
page-rules = 规则
page-options = 细项
page-settings = 设置
page-for-me = 只改我的
page-for-the-table = 整桌一起改
page-prefer-large = 大字
page-prefer-again = 按两次才出牌
page-prefer-sound = 音效
page-prefer-reactions = 显示大家说的话
page-language = 语言
page-rename = 改名字
page-invite = 邀朋友
page-device = 换一台设备
page-link = 链接
page-copy = 复制链接
page-copied = 复制好了。
page-send-link = 传给朋友
page-pause-clock = 暂停计时
page-leave = 离座
page-stop = 收桌
page-agree = 同意
page-object = 不同意
page-withdraw = 不要了
page-standings = 积分
page-period = 期间
page-period-season = 本季
page-period-today = 今天
page-period-all = 全部
page-column-place = 名次
page-column-player = 玩家
page-column-net = 输赢
page-column-rounds = 局数
page-column-wins = 胜
page-no-rounds = 还没有计分的局，打完一局就会记下来。
page-none-today = 今天还没有计分的局。
page-chart = 最近 { $n } 局的累计输赢
page-my-figures = 我的战绩
page-close-season = 结算这一季
page-reopen-season = 取消上次结算
page-history = 记录
page-page-of = 第 { $n } 页，共 { $last } 页
page-export = 导出

## Trouble, and the group

page-connecting = 连接中…
page-moving = 带你到你的那一桌…
page-pad = 实体牌记账
page-pad-count = 几个人玩
page-pad-players = { $n } 人
page-pad-name = 第 { $n } 位的名字
page-pad-points = { $name } 的牌分：{ $n }
page-pad-fives = 双红五
page-pad-liable = 包牌
page-pad-way = 怎么算分
page-pad-by-keys = 按数字
page-pad-by-cards = 点牌算分
page-pad-delete = 删除
page-pad-next = 下一位
page-pad-short = 还差 { $n } 分
page-pad-over = 多了 { $n } 分
page-pad-names = 每一位都要写名字
page-pad-right = 分数对了
page-pad-enter = 记进账本
live-recorded = 实体牌的一局记好了，是第 { $entry } 笔。
live-not-a-recorder = 这里只有管理聊天室的人能记账，请在聊天室跟他们说一声。
live-which-namesake = “{ $name }”是哪一位？{ $names }。请写完整的名字；同名的话，请其中一位先改昵称。
live-about-recording = 在 Discord，打开之后每个人都可以帮实体牌局记账。
page-store-away = 暂时读不到牌桌。分数都还在，好了会自动继续。
page-line-away = LINE 暂时没办法确认你是谁，我会继续试。也可以回聊天室私信我“手牌”，照样能玩。
page-retry = 再试一次
page-bad-link = 这个链接不完整。请对方再传一次，或回聊天室跟我说“链接”拿一个新的。
page-link-ended = 这个链接已经不能用了，可能换了新的。请用最新的链接，或回聊天室跟我说“链接”。来宾请跟邀你的人再要一个。
page-unverified = LINE 没能确认你是谁。请关掉这个画面再开一次；或私信我“手牌”，照样能玩。
page-not-seated = 你不在这一桌。请回到群里按“加入”，再开一次。
page-no-guests = 这个群现在没有开放来宾。请跟邀你的人说一声。
page-sheet-closed = 这一桌已经收了。请回到群里说“捡红点”，再开一桌。
page-too-many-sockets = 这个网络开了太多页面。请关掉一些再试。
page-too-many-tables = 这个网络刚刚开了太多桌。请回到原来那一桌，或过几分钟再试。
page-tell = 🃏 好了！
page-untold = 已经算数了。回群里随便说句话，我就会告诉大家。

## What the bot writes into the page's views.

live-list-solo = 跟电脑玩
live-list-with = 跟 { $names }
live-list-alone = 还没人加入的那桌
live-list-my-turn = 轮到你了！
live-list-playing = 进行中
live-list-lobby = 等发牌
live-list-closed = 看积分、再开一桌
live-turned-stays = { $name } 翻到 { $card }
live-turned-kept = { $name } 翻到 { $card }，收进手牌
live-turned-takes = { $name } 翻到 { $card } 吃 { $takes }
live-turned-scores = { $name } 翻到 { $card } 吃 { $takes }，得 { $points } 分
live-claim-no_points = 你整手都没有分，可以亮牌要求重发。
live-claim-four_of_a_rank = 你看得到四张同点的牌，可以亮牌要求重发。
live-lesson-ten = 你的 { $card } 和桌上的 { $takes } 凑成 10。出这张，就能两张都吃回来！
live-lesson-twins = 10、J、Q、K 配一样的：出 { $card } 就能吃桌上的 { $takes }。
live-lesson-three = 桌上有三张一样的：出 { $card } 就能把 { $takes } 一次全吃。
live-lesson-jokers = 鬼牌只配鬼牌：出 { $card } 就能吃桌上的 { $takes }。
live-lesson-lay = 没有牌配得起来，就放一张在桌上。{ $card } 的分最少，可以先出。
live-lesson-turned = 每出一张，会再帮你翻一张牌堆的牌，配得到也算你的。
live-lesson-scored = 得 { $points } 分！牌角的金色数字就是分数，最后超过 { $par } 分就赢。
live-total-season = 本季 { $net }
live-total-match = 比赛 { $net }
live-share = 🃏 捡红点{ $heading }：{ $line }
live-better = { $name } 接下来是 { $made }；改成 { $better } 平均多 { $cost } 分：{ $why }
live-split = { $name }：运气 { $luck }，打法 { $skill }
live-as-preset = 默认（{ $line }）
live-decided = 照 { $name } 说的改好了：{ $line }
live-objected = { $name } 不同意，这件事就算了：{ $line }
live-left-paused = { $name } 离座，这局先停着。
live-invite = 把这个链接传给朋友，他们就能入座。
live-invite-guest = 不在群里的人，也能用这个链接坐进这一桌。他们只看得到这一桌的牌局。
live-device = 在另一台设备或另一个浏览器打开这个链接，就能坐回你的位子。拿到链接的人看得到你的手牌，请不要传给别人。

## Each of these stands in for the chat's sentence of the same name, which speaks of what only a chat has.

live-lobby-alone = 邀朋友来坐，或加电脑陪你玩。
live-lobby-direct = 加电脑当对手，再按“发牌”。
live-seating-away = { $name } 离座，这局由电脑代打。
live-seating-timed-out = { $name } 连续两手没出，先由电脑代打。
live-seating-renamed = 有人改名叫“{ $name }”。
live-seating-sat-out = { $name } 不在座位上，下一局先休息。
live-name-language = 聊天室的语言
live-about-spade_ace = 黑桃 A 值几分。
live-about-club_ace = 梅花 A 值几分。
live-about-language = 我在聊天室说哪一种语言。
live-about-timezone = 用来决定“今天”和记录的时间。
live-about-pace = 有别人在等的时候，一手最多想多久，之后由电脑代打。
live-about-match = 打满几局就结算冠军。
live-broken = 抱歉，我出错了。请再试一次。
live-away = 现在是电脑在帮你打。按“我回来了”就能接手。
live-no-table = 这一桌已经收起来了。
live-not-seated = 请先入座。
live-alone = 一个人没办法玩。邀朋友来坐，或加电脑。
live-not-in-charge = 这里只有管理聊天室的人能改这个，请在聊天室跟他们说一声。
live-not-in-charge-stop = 只有这桌的玩家才能收桌。
live-already-struck = #{ $entry } 已经作废了。
live-close-it-again = 要再结束这一季，请在积分里按“结算这一季”。
live-season-is-closed = #{ $entry } 那一季已经结算。要改的话，请先在积分里取消结算。
live-bad-pace = 每手时限可以是 15 秒到 7 天。
