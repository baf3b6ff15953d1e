## Rules

button-rules = 规则
button-options = 改细则
button-settings = 设置
button-back-settings = 回设置
button-back-options = 回细则
preset-standard = 标准
preset-formal = 正式
preset-spade = 黑桃A
preset-casual = 家常
summary = 规则：{ $preset }
summary-changed = 规则：{ $preset }（有改细则）
summary-match = 比赛 { $n } 局
rules-for = { $players } 个人玩的时候
rules-other-counts = 人数不同的时候
rules-other-count =
    { $players ->
        [6] 6 人以上 → { $differences }
       *[other] { $players } 人 → { $differences }
    }
rules-footer = 换一套规则，改过的细则就不算了。新的规则从下一次发牌开始算。
rule-red = 红 A 20 分，红 2 到 8 照点数，红 9 到 K 各 10 分。
rule-aces = 黑桃 A { $spade } 分，梅花 A { $club } 分，其他黑牌没有分。
rule-no-aces = 黑牌都没有分。
rule-par = 全部 { $total } 分，标准分是 { $par }：多几分就赢几分，少几分就输几分。
rule-double_red_five = 双红五：用红 5 吃红 5，其他人各付 { $each } 分。
rule-sweep = 总赢：牌分满 { $points }，其他人各付 { $stake }。
rule-zero = 拼零分：一分都没吃到，向每个有分的人收 { $stake }。
rule-liability = 包牌：先打出红 5，或有黑 5 却不吃红 5，害别人出牌吃成双红五，就要替大家付。
rule-doubling = 加倍：有人赢 { $least } 以上，所有人的输赢乘 2。
rule-unmatched_flip-table = 翻到吃不了的牌，留在海底。
rule-unmatched_flip-hand = 翻到吃不了的牌，收进手牌。
rule-bottom_card-peek = 尾家可以看底牌。
rule-bottom_card-take = 底牌给尾家当手牌。
rule-bottom_card-hidden = 谁都不能看底牌。
rule-claims = 整手牌都没有分，或是看得到四张同点数的牌，可以要求重发。
rule-no-claims = 不能要求重发。

## Options and settings

title-options = 规则细则（{ $players } 人）
title-settings = 设置
setting-is = { $name }：{ $value }
who-may-change = 有管理员的地方由管理员修改；没有的话，要在座的玩家都同意。
value-on = 开
value-off = 关
value-default = 照整套规则
no-pace = 不限时
no-match = 不比赛
unmatched_flip-table = 留在海底
unmatched_flip-hand = 收进手牌
bottom_card-peek = 尾家可以看
bottom_card-take = 给尾家
bottom_card-hidden = 都不能看
alerts-turns = 每手都通知
alerts-quiet = 安静
zone-Taipei = 台北
zone-Tokyo = 东京
zone-Los_Angeles = 洛杉矶
zone-New_York = 纽约
zone-London = 伦敦
zone-UTC = 世界标准时间
name-spade_ace = 黑桃A
name-club_ace = 梅花A
name-double_red_five = 双红五
name-sweep = 总赢
name-zero = 拼零分
name-liability = 包牌
name-doubling = 加倍
name-unmatched_flip = 翻牌没吃到
name-bottom_card = 底牌
name-redeal_claims = 要求重发
name-language = 语言
name-timezone = 时区
name-pace = 每手时限
name-match = 比赛
name-hints = 提示
name-guests = 来宾
name-alerts = 通知
about-spade_ace = 黑桃 A 算几分，0 到 100 都可以。
about-club_ace = 梅花 A 算几分，0 到 100 都可以。
about-double_red_five = 有人用红 5 吃红 5 的时候，其他人各付几分。
about-sweep = { rule-sweep }只在四人局有效。
about-zero = { rule-zero }只在四人局有效。
about-liability = { rule-liability }只在四人局有效。
about-doubling = { rule-doubling }只在四人局有效。
about-unmatched_flip = 从牌堆翻到的牌吃不了的时候，放到哪里。
about-bottom_card = 牌堆最底下那一张怎么处理。
about-redeal_claims = { rule-claims }只在二到四人局有效。
about-language = 我在这里说哪一种语言。
about-timezone = “今天”和记录上的时间，要照哪里的时间算。
about-pace = 有别人在等的时候，一手最多可以想多久。时间到了，可以请电脑代打。
about-match = 打满几局就算总分，看谁是冠军。
about-hints = 轮到你的时候可以问高手怎么出。用过提示的局，账本上会注明。
about-guests = 不在群里的亲友，可以用来宾链接坐进这一桌。来宾只看得到这一桌，看不到账本的其他部分。
about-alerts = 选“安静”的话，只有发牌、结果和有人催的时候，手机才会响。
type-named = 想要别的，可以打字，像是“捡红点 { $words }”。
type-slashed = 想要别的，可以自己填，像是 /jhd { $words }。
example-spade_ace = 规则 黑桃A 35分
example-club_ace = 规则 梅花A 35分
example-timezone = 设置 时区 悉尼
example-pace = 设置 每手时限 5分钟
example-match = 设置 比赛 6局

## Agreement

button-agree = 同意
button-object = 不同意
proposal-title = { $name } 提议
proposal-waits = 还在等 { $names } 同意。
proposal-table = 有人过了 { $time }还没动静，就不等他了，到时候再按一次“同意”。
proposal-ledger = 要改账本，至少还要一位玩家同意。
decided = ✅ 照 { $name } 说的改好了：
objected = ❌ { $name } 不同意，这件事就算了：
from-next-deal = 从下一次发牌开始算。
void-can-be-undone = 弄错的话，按“恢复第 { $entry } 笔”就好。
change-stop = 收桌，没打完的局不计分。
change-kick = 请 { $name } 离开这一桌。打到一半的话，由电脑打完。
change-cover = 不等 { $name } 了，先由电脑代打。
change-preset = 改玩“{ $preset }”规则。
change-house = { $name } → { $value }
change-season = 结算第 { $season } 季，积分重新开始。
change-reopen = 取消结算，继续第 { $season } 季。
change-strike = 第 { $entry } 笔作废，这局不计分：
change-restore = 第 { $entry } 笔恢复，这局照算：
