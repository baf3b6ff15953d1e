## What a person says for a command. A tap on LINE posts these, and each is read back as its command.

say-named = 撿紅點，{ $words }
say-in-round = 第 { $round } 局，{ $words }
say-play = 我出 { $card }
say-blind = 不看牌，出 { $slot } 號
say-take = 我吃 { $card }
say-easy = 加 { $n } 個新手
say-expert = 加 { $n } 個高手
say-preset = 改玩{ $preset }規則
say-option = 細項：{ $name }
say-setting = 設定：{ $name }
say-set-option = 規則：{ $name }改成 { $value }
say-set-setting = 設定：{ $name }改成 { $value }
say-score = 積分 { $period }
say-page = { $words } 第 { $page } 頁
say-entry = 第 { $entry } 筆
say-review = 覆盤第 { $entry } 筆
say-strike = 作廢第 { $entry } 筆
say-restore = 復原第 { $entry } 筆
say-strike-last = 作廢上一局
say-restore-last = 復原
say-stats = 戰績 { $name }
say-nick = 暱稱 { $name }
say-kick = 請離 { $name }
say-dm-on = 打開私訊
say-dm-off = 不要私訊我
