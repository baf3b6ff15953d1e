## What a person says for a command. A tap on LINE posts these, and each is read back as its command.

say-named = 捡红点，{ $words }
say-in-round = 第 { $round } 局，{ $words }
say-play = 我出 { $card }
say-blind = 不看牌，出 { $slot } 号
say-take = 我吃 { $card }
say-easy = 加 { $n } 个新手
say-expert = 加 { $n } 个高手
say-preset = 改玩{ $preset }规则
say-option = 细则：{ $name }
say-setting = 设置：{ $name }
say-set-option = 规则：{ $name }改成 { $value }
say-set-setting = 设置：{ $name }改成 { $value }
say-score = 积分 { $period }
say-page = { $words } 第 { $page } 页
say-entry = 第 { $entry } 笔
say-review = 复盘第 { $entry } 笔
say-strike = 作废第 { $entry } 笔
say-restore = 恢复第 { $entry } 笔
say-strike-last = 作废上一局
say-restore-last = 恢复
say-stats = 战绩 { $name }
say-nick = 暱称 { $name }
say-kick = 请离 { $name }
say-dm-on = 打开私信
say-dm-off = 不要私信我
