## Rules

button-rules = 規則
button-options = 改細項
button-settings = 設定
button-back-settings = 回設定
button-back-options = 回細項
preset-standard = 標準
preset-formal = 正式
preset-spade = 黑桃A
preset-casual = 家常
summary = 規則：{ $preset }
summary-changed = 規則：{ $preset }（有改細項）
summary-match = 比賽 { $n } 局
rules-for = { $players } 個人玩的時候
rules-other-counts = 人數不同的時候
rules-other-count =
    { $players ->
        [6] 6 人以上 → { $differences }
       *[other] { $players } 人 → { $differences }
    }
rules-footer = 換一套規則，改過的細項就不算了。新的規則從下一次發牌開始算。
rule-red = 紅 A 20 分，紅 2 到 8 照點數，紅 9 到 K 各 10 分。
rule-aces = 黑桃 A { $spade } 分，梅花 A { $club } 分，其他黑牌沒有分。
rule-no-aces = 黑牌都沒有分。
rule-par = 全部 { $total } 分，標準分是 { $par }：多幾分就贏幾分，少幾分就輸幾分。
rule-double_red_five = 雙紅五：用紅 5 吃紅 5，其他人各付 { $each } 分。
rule-sweep = 總贏：牌分滿 { $points }，其他人各付 { $stake }。
rule-zero = 拚零分：一分都沒吃到，向每個有分的人收 { $stake }。
rule-liability = 包牌：先打出紅 5，或有黑 5 卻不吃紅 5，害別人出牌吃成雙紅五，就要替大家付。
rule-doubling = 加倍：有人贏 { $least } 以上，所有人的輸贏乘 2。
rule-unmatched_flip-table = 翻到吃不了的牌，留在海底。
rule-unmatched_flip-hand = 翻到吃不了的牌，收進手牌。
rule-bottom_card-peek = 尾家可以看底牌。
rule-bottom_card-take = 底牌給尾家當手牌。
rule-bottom_card-hidden = 誰都不能看底牌。
rule-claims = 整手牌都沒有分，或是看得到四張同點數的牌，可以要求重發。
rule-no-claims = 不能要求重發。

## Options and settings

title-options = 規則細項（{ $players } 人）
title-settings = 設定
setting-is = { $name }：{ $value }
who-may-change = 有管理員的地方由管理員修改；沒有的話，要在座的玩家都同意。
value-on = 開
value-off = 關
value-default = 照整套規則
no-pace = 不限時
no-match = 不比賽
unmatched_flip-table = 留在海底
unmatched_flip-hand = 收進手牌
bottom_card-peek = 尾家可以看
bottom_card-take = 給尾家
bottom_card-hidden = 都不能看
alerts-turns = 每手都通知
alerts-quiet = 安靜
zone-Taipei = 台北
zone-Tokyo = 東京
zone-Los_Angeles = 洛杉磯
zone-New_York = 紐約
zone-London = 倫敦
zone-UTC = 世界標準時間
name-spade_ace = 黑桃A
name-club_ace = 梅花A
name-double_red_five = 雙紅五
name-sweep = 總贏
name-zero = 拚零分
name-liability = 包牌
name-doubling = 加倍
name-unmatched_flip = 翻牌沒吃到
name-bottom_card = 底牌
name-redeal_claims = 要求重發
name-language = 語言
name-timezone = 時區
name-pace = 每手時限
name-match = 比賽
name-hints = 提示
name-guests = 來賓
name-alerts = 通知
about-spade_ace = 黑桃 A 算幾分，0 到 100 都可以。
about-club_ace = 梅花 A 算幾分，0 到 100 都可以。
about-double_red_five = 有人用紅 5 吃紅 5 的時候，其他人各付幾分。
about-sweep = { rule-sweep }只在四人局有效。
about-zero = { rule-zero }只在四人局有效。
about-liability = { rule-liability }只在四人局有效。
about-doubling = { rule-doubling }只在四人局有效。
about-unmatched_flip = 從牌堆翻到的牌吃不了的時候，放到哪裡。
about-bottom_card = 牌堆最底下那一張怎麼處理。
about-redeal_claims = { rule-claims }只在二到四人局有效。
about-language = 我在這裡說哪一種語言。
about-timezone = 「今天」和紀錄上的時間，要照哪裡的時間算。
about-pace = 有別人在等的時候，一手最多可以想多久。時間到了，可以請電腦代打。
about-match = 打滿幾局就算總分，看誰是冠軍。
about-hints = 輪到你的時候可以問高手怎麼出。用過提示的局，帳本上會註明。
about-guests = 不在群組裡的親友，可以用來賓連結坐進這一桌。來賓只看得到這一桌，看不到帳本的其他部分。
about-alerts = 選「安靜」的話，只有發牌、結果和有人催的時候，手機才會響。
type-named = 想要別的，可以打字，像是「撿紅點 { $words }」。
type-slashed = 想要別的，可以自己填，像是 /jhd { $words }。
example-spade_ace = 規則 黑桃A 35分
example-club_ace = 規則 梅花A 35分
example-timezone = 設定 時區 雪梨
example-pace = 設定 每手時限 5分鐘
example-match = 設定 比賽 6局

## Agreement

button-agree = 同意
button-object = 不同意
proposal-title = { $name } 提議
proposal-waits = 還在等 { $names } 同意。
proposal-table = 有人過了 { $time }還沒動靜，就不等他了，到時候再按一次「同意」。
proposal-ledger = 要改帳本，至少還要一位玩家同意。
decided = ✅ 照 { $name } 說的改好了：
objected = ❌ { $name } 不同意，這件事就算了：
from-next-deal = 從下一次發牌開始算。
void-can-be-undone = 弄錯的話，按「復原第 { $entry } 筆」就好。
change-stop = 收桌，沒打完的局不計分。
change-kick = 請 { $name } 離開這一桌。打到一半的話，由電腦打完。
change-cover = 不等 { $name } 了，先由電腦代打。
change-preset = 改玩「{ $preset }」規則。
change-house = { $name } → { $value }
change-season = 結算第 { $season } 季，積分重新開始。
change-reopen = 取消結算，繼續第 { $season } 季。
change-strike = 第 { $entry } 筆作廢，這局不計分：
change-restore = 第 { $entry } 筆復原，這局照算：
