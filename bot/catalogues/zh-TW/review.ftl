## Reviews and hints. A reason follows the better move.

button-review = 覆盤
button-hint = 💡 提示
review-title = 覆盤・帳本 #{ $entry }
review-split = 運氣 { $luck }，打法 { $skill }
review-sound = 沒有明顯的失誤。
review-played = • 第 { $turn } 手出 { $made }；改出 { $better } 平均多 { $cost } 分：{ $why }
review-turned = • 第 { $turn } 手翻到 { $made }；改成 { $better } 平均多 { $cost } 分：{ $why }
review-footer = 運氣是發到的牌和翻到的牌；其餘算打法，對手失誤也會讓你加分。每一手只照當時看得到的牌來評。一局看不準，多打幾局再看戰績。
hint = 💡 高手會出：{ $move }
hint-why = 比 { $other } 好：{ $why }
reason-zero = 一分都不吃，還有機會拚零分。
reason-liability = 不會有包牌的風險。
reason-fives = 不把雙紅五的機會留給別人。
reason-takes_more = 當下吃到的分比較多。
reason-could_wait = 另外那一對別人搶不走，晚點再吃就好。
reason-take_now = 這張不先吃，可能會被別人吃走。
reason-gave_away = 留在桌上給別人吃的分比較少。
reason-keep_taker = 另外那張留在手上，之後還有機會吃到分。
reason-long_run = 把後面可能的牌都打打看，這樣結果比較好。
result-hinted = 💡 這局看過提示：{ $names }
entry-hinted = （有用提示）
no-hints = 這裡沒有開放提示。可以在設定裡打開「提示」。
hint-is-private = 提示會透露你的牌，請按「看手牌」，在那裡按「提示」。
review-busy = 現在要覆盤的人太多了，請過一分鐘再試。
bad-review = 覆盤上一局是 /jhd review；某一局請寫帳本的號碼，例如 /jhd review 12。
not-a-round = #{ $entry } 不是牌局，不能覆盤。按「紀錄」可以查號碼。
