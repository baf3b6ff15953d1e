## Reviews and hints. A reason follows the better move.

button-review = 复盘
button-hint = 💡 提示
review-title = 复盘·账本 #{ $entry }
review-split = 运气 { $luck }，打法 { $skill }
review-sound = 没有明显的失误。
review-played = • 第 { $turn } 手出 { $made }；改出 { $better } 平均多 { $cost } 分：{ $why }
review-turned = • 第 { $turn } 手翻到 { $made }；改成 { $better } 平均多 { $cost } 分：{ $why }
review-footer = 运气是发到的牌和翻到的牌；其余算打法，对手失误也会让你加分。每一手只照当时看得到的牌来评。一局看不准，多打几局再看战绩。
hint = 💡 高手会出：{ $move }
hint-why = 比 { $other } 好：{ $why }
reason-zero = 一分都不吃，还有机会拼零分。
reason-liability = 不会有包牌的风险。
reason-fives = 不把双红五的机会留给别人。
reason-takes_more = 当下吃到的分比较多。
reason-could_wait = 另外那一对别人抢不走，晚点再吃就好。
reason-take_now = 这张不先吃，可能会被别人吃走。
reason-gave_away = 留在桌上给别人吃的分比较少。
reason-keep_taker = 另外那张留在手上，之后还有机会吃到分。
reason-long_run = 把后面可能的牌都打打看，这样结果比较好。
result-hinted = 💡 这局看过提示：{ $names }
entry-hinted = （有用提示）
no-hints = 这里没有开放提示。可以在设置里打开“提示”。
hint-is-private = 提示会透露你的牌，请按“看手牌”，在那里按“提示”。
review-busy = 现在要复盘的人太多了，请过一分钟再试。
bad-review = 复盘上一局是 /jhd review；某一局请写账本的号码，例如 /jhd review 12。
not-a-round = #{ $entry } 不是牌局，不能复盘。按“记录”可以查号码。
