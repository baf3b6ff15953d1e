## What a person says for a command. A tap on LINE posts these, and each is read back as its command.

say-named = Chinese Ten: { $words }
say-in-round = Round { $round }: { $words }
say-play = I play { $card }
say-blind = Play #{ $slot } without looking
say-take = I take { $card }
say-easy = Add { $n } novices
say-expert = Add { $n } experts
say-preset = Rules: { $preset }
say-option = Option: { $name }
say-setting = Settings: { $name }
say-set-option = Rules: { $name } → { $value }
say-set-setting = Settings: { $name } → { $value }
say-score = Score: { $period }
say-page = { $words }, page { $page }
say-entry = Entry { $entry }
say-review = Review #{ $entry }
say-strike = Strike out #{ $entry }
say-restore = Bring back #{ $entry }
say-strike-last = Strike out
say-restore-last = Bring back
say-stats = Stats { $name }
say-nick = Nickname { $name }
say-kick = Kick { $name }
say-dm-on = DMs on
say-dm-off = DMs off
