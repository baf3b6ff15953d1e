## What the page says by itself. It fills in the blanks, so they cannot choose a plural.

page-title = 撿紅點
page-title-my-turn = 輪到你了！撿紅點
page-loading = 載入中…
page-home = 回首頁
page-menu = 選單
page-close = 關閉
page-back = 返回
page-previous = 上一頁
page-next = 下一頁
page-news = 通知
page-sure = 確定{ $name }？再按一次

## Home

page-pitch = 湊成 10 就吃，紅色的牌才有分。
page-name = 你的名字
page-opponents = 幾個對手
page-computers-1 = 1 個對手
page-computers-2 = 2 個對手
page-computers-3 = 3 個對手
page-level = 電腦的程度
page-easy = 新手
page-normal = 普通
page-expert = 高手
page-alone = 跟電腦玩
page-friends = 開一桌，找朋友
page-my-tables = 我的牌桌
page-no-tables = 你現在沒有牌桌。回到家人的聊天室說「撿紅點」，就能開一桌。

## Before the deal

page-sit = 入座
page-sitters = 已入座的人
page-add-computer = 加電腦
page-add-easy = 新手電腦
page-add-normal = 普通電腦
page-add-expert = 高手電腦
page-free-seat = 請 { $name } 離座
page-gone = 不在
page-away = 代打中
page-deal = 發牌
page-no-table = 這一桌收起來了，積分都還在。入座就能再開一桌。
page-table-over = 這一桌收起來了。下次想玩，請跟邀你的人再要一個連結。

## The felt

page-dealing = 發牌中…
page-playing = { $name } 出牌
page-seat = { $name }：{ $n } 分，標準分 { $par }，手上還有 { $held } 張。
page-on-turn = 輪到這一家。
page-pool = 海底（桌上的牌）
page-hand = 你的手牌
page-stock = 牌堆還有 { $n } 張
page-bottom = 底牌
page-card-S = 黑桃 { $n }
page-card-H = 紅心 { $n }
page-card-D = 方塊 { $n }
page-card-C = 梅花 { $n }
page-card-R = 大王
page-card-B = 小王
page-index-R = 大王
page-index-B = 小王
page-card-worth = { $name }（{ $n } 分）
page-would-take = 可以吃 { $line }
page-take = 吃 { $name }
page-choose = 要吃哪一張？按桌上發亮的牌。
page-again-to-play = 再按一次就出這張。
page-not-yet = 還沒輪到你，可以先看看能吃什麼。
page-queued = 你排在下一局，這局打完就入座。
page-claim = 要求重發
page-no-claim = 不用重發
page-hint = 提示
page-overdue = 時間到了，還沒出牌。
page-cover = 請電腦代打這一手
page-you-are-away = 電腦正在幫你打。
page-paused = 大家都離座了，這局先停著。
page-return = 我回來了
page-pile = 吃到的牌
page-empty-pile = 還沒吃到牌。
page-moment-fives = 雙紅五！
page-moment-sweep = 總贏！
page-back-to-my-turn = 輪到你了！回牌桌
page-react = 說句話
page-reactions = 說句話
page-reacted = { $name }：{ $line }
page-reaction-nice = 👍 好牌！
page-reaction-laugh = 😆 哈哈哈
page-reaction-ouch = 😱 我的牌！
page-reaction-thanks = 🙏 謝謝招待
page-reaction-hurry = 👀 換你囉
page-reaction-wait = 🍵 等我一下

## The count and the replay

page-deal-again = 再來一局
page-seats = 座位
page-fill-seats = 人數不對，排座位
page-share = 分享戰果
page-struck = 這局已作廢，不計分
page-replay = 重播
page-reviewing = 高手正在覆盤，可以先播放。
page-replay-how = 按播放。有更好的出法時，會停下來告訴你。
page-play = 播放
page-pause = 暫停
page-step = 第幾步
page-step-back = 上一步
page-step-on = 下一步
page-void = 作廢這局
page-restore = 復原這局

## The menu

page-help = 怎麼玩
page-help-play = 出一張手牌。跟桌上的牌配成對就吃回來，配不到就留在桌上。
page-help-turn = 再從牌堆翻一張，配得到也算你的。
page-help-win = 牌出完就算分，超過標準分就贏。
page-help-pairs = 這樣是一對
page-rules = 規則
page-options = 細項
page-settings = 設定
page-for-me = 只改我的
page-for-the-table = 整桌一起改
page-prefer-large = 大字
page-prefer-again = 按兩次才出牌
page-prefer-sound = 音效
page-prefer-reactions = 顯示大家說的話
page-language = 語言
page-rename = 改名字
page-invite = 邀朋友
page-device = 換一台裝置
page-link = 連結
page-copy = 複製連結
page-copied = 複製好了。
page-send-link = 傳給朋友
page-pause-clock = 暫停計時
page-leave = 離座
page-stop = 收桌
page-agree = 同意
page-object = 不同意
page-withdraw = 不要了
page-standings = 積分
page-period = 期間
page-period-season = 本季
page-period-today = 今天
page-period-all = 全部
page-column-place = 名次
page-column-player = 玩家
page-column-net = 輸贏
page-column-rounds = 局數
page-column-wins = 勝
page-no-rounds = 還沒有計分的局，打完一局就會記下來。
page-none-today = 今天還沒有計分的局。
page-chart = 最近 { $n } 局的累計輸贏
page-my-figures = 我的戰績
page-close-season = 結算這一季
page-reopen-season = 取消上次結算
page-history = 紀錄
page-page-of = 第 { $n } 頁，共 { $last } 頁
page-export = 匯出

## Trouble, and the group

page-connecting = 連線中…
page-moving = 帶你到你的那一桌…
page-pad = 實體牌記帳
page-pad-count = 幾個人玩
page-pad-players = { $n } 人
page-pad-name = 第 { $n } 位的名字
page-pad-points = { $name } 的牌分：{ $n }
page-pad-fives = 雙紅五
page-pad-liable = 包牌
page-pad-way = 怎麼算分
page-pad-by-keys = 按數字
page-pad-by-cards = 點牌算分
page-pad-delete = 刪除
page-pad-next = 下一位
page-pad-short = 還差 { $n } 分
page-pad-over = 多了 { $n } 分
page-pad-names = 每一位都要寫名字
page-pad-right = 分數對了
page-pad-enter = 記進帳本
live-recorded = 實體牌的一局記好了，是第 { $entry } 筆。
live-not-a-recorder = 這裡只有管理聊天室的人能記帳，請在聊天室跟他們說一聲。
live-which-namesake = 「{ $name }」是哪一位？{ $names }。請寫完整的名字；同名的話，請其中一位先改暱稱。
live-about-recording = 在 Discord，打開之後每個人都可以幫實體牌局記帳。
page-store-away = 暫時讀不到牌桌。分數都還在，好了會自動繼續。
page-line-away = LINE 暫時沒辦法確認你是誰，我會繼續試。也可以回聊天室私訊我「手牌」，照樣能玩。
page-retry = 再試一次
page-bad-link = 這個連結不完整。請對方再傳一次，或回聊天室跟我說「連結」拿一個新的。
page-link-ended = 這個連結已經不能用了，可能換了新的。請用最新的連結，或回聊天室跟我說「連結」。來賓請跟邀你的人再要一個。
page-unverified = LINE 沒能確認你是誰。請關掉這個畫面再開一次；或私訊我「手牌」，照樣能玩。
page-not-seated = 你不在這一桌。請回到群組按「加入」，再開一次。
page-no-guests = 這個群組現在沒有開放來賓。請跟邀你的人說一聲。
page-sheet-closed = 這一桌已經收了。請回到群組說「撿紅點」，再開一桌。
page-too-many-sockets = 這個網路開了太多頁面。請關掉一些再試。
page-too-many-tables = 這個網路剛剛開了太多桌。請回到原來那一桌，或過幾分鐘再試。
page-tell = 🃏 好了！
page-untold = 已經算數了。回群組隨便說句話，我就會告訴大家。

## What the bot writes into the page's views.

live-list-solo = 跟電腦玩
live-list-with = 跟 { $names }
live-list-alone = 還沒人加入的那桌
live-list-my-turn = 輪到你了！
live-list-playing = 進行中
live-list-lobby = 等發牌
live-list-closed = 看積分、再開一桌
live-turned-stays = { $name } 翻到 { $card }
live-turned-kept = { $name } 翻到 { $card }，收進手牌
live-turned-takes = { $name } 翻到 { $card } 吃 { $takes }
live-turned-scores = { $name } 翻到 { $card } 吃 { $takes }，得 { $points } 分
live-claim-no_points = 你整手都沒有分，可以亮牌要求重發。
live-claim-four_of_a_rank = 你看得到四張同點的牌，可以亮牌要求重發。
live-lesson-ten = 你的 { $card } 和桌上的 { $takes } 湊成 10。出這張，就能兩張都吃回來！
live-lesson-twins = 10、J、Q、K 配一樣的：出 { $card } 就能吃桌上的 { $takes }。
live-lesson-three = 桌上有三張一樣的：出 { $card } 就能把 { $takes } 一次全吃。
live-lesson-jokers = 鬼牌只配鬼牌：出 { $card } 就能吃桌上的 { $takes }。
live-lesson-lay = 沒有牌配得起來，就放一張在桌上。{ $card } 的分最少，可以先出。
live-lesson-turned = 每出一張，會再幫你翻一張牌堆的牌，配得到也算你的。
live-lesson-scored = 得 { $points } 分！牌角的金色數字就是分數，最後超過 { $par } 分就贏。
live-total-season = 本季 { $net }
live-total-match = 比賽 { $net }
live-share = 🃏 撿紅點{ $heading }：{ $line }
live-better = { $name } 接下來是 { $made }；改成 { $better } 平均多 { $cost } 分：{ $why }
live-split = { $name }：運氣 { $luck }，打法 { $skill }
live-as-preset = 預設（{ $line }）
live-decided = 照 { $name } 說的改好了：{ $line }
live-objected = { $name } 不同意，這件事就算了：{ $line }
live-left-paused = { $name } 離座，這局先停著。
live-invite = 把這個連結傳給朋友，他們就能入座。
live-invite-guest = 不在群組裡的人，也能用這個連結坐進這一桌。他們只看得到這一桌的牌局。
live-device = 在另一台裝置或另一個瀏覽器打開這個連結，就能坐回你的位子。拿到連結的人看得到你的手牌，請不要傳給別人。

## Each of these stands in for the chat's sentence of the same name, which speaks of what only a chat has.

live-lobby-alone = 邀朋友來坐，或加電腦陪你玩。
live-lobby-direct = 加電腦當對手，再按「發牌」。
live-seating-away = { $name } 離座，這局由電腦代打。
live-seating-timed-out = { $name } 連續兩手沒出，先由電腦代打。
live-seating-renamed = 有人改名叫「{ $name }」。
live-seating-sat-out = { $name } 不在座位上，下一局先休息。
live-name-language = 聊天室的語言
live-about-spade_ace = 黑桃 A 值幾分。
live-about-club_ace = 梅花 A 值幾分。
live-about-language = 我在聊天室說哪一種語言。
live-about-timezone = 用來決定「今天」和紀錄的時間。
live-about-pace = 有別人在等的時候，一手最多想多久，之後由電腦代打。
live-about-match = 打滿幾局就結算冠軍。
live-broken = 抱歉，我出錯了。請再試一次。
live-away = 現在是電腦在幫你打。按「我回來了」就能接手。
live-no-table = 這一桌已經收起來了。
live-not-seated = 請先入座。
live-alone = 一個人沒辦法玩。邀朋友來坐，或加電腦。
live-not-in-charge = 這裡只有管理聊天室的人能改這個，請在聊天室跟他們說一聲。
live-not-in-charge-stop = 只有這桌的玩家才能收桌。
live-already-struck = #{ $entry } 已經作廢了。
live-close-it-again = 要再結束這一季，請在積分裡按「結算這一季」。
live-season-is-closed = #{ $entry } 那一季已經結算。要改的話，請先在積分裡取消結算。
live-bad-pace = 每手時限可以是 15 秒到 7 天。
