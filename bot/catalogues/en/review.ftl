## Reviews and hints. A reason follows the better move.

button-review = Review
button-hint = 💡 Hint
review-title = Review of #{ $entry }
review-split = Luck { $luck }, skill { $skill }
review-sound = No clear mistake.
review-played = • Turn { $turn }: { $made }. { $better } averages { $cost } more: { $why }
review-turned = • Turn { $turn }, the turned card: { $made }. { $better } averages { $cost } more: { $why }
review-footer = Luck is the deal and the turned cards. The rest is skill, which gains from the others' mistakes too. A move is judged only on what its player could see. One round tells little: see stats after many.
hint = 💡 The expert would play: { $move }
hint-why = It beats { $other }: { $why }
reason-zero = it takes no points, and keeps the chance of a zero.
reason-liability = it runs no risk of being liable for a double red five.
reason-fives = it leaves the others no double red five.
reason-takes_more = it takes more points at once.
reason-could_wait = nobody else can take that other pair, so it can wait.
reason-take_now = if that card is not taken now, someone else may get it.
reason-gave_away = it leaves the others less to score with.
reason-keep_taker = the other card is worth keeping, as it may score later.
reason-long_run = played out against the cards that could come, it ends better.
result-hinted = 💡 Used hints in this round: { $names }
entry-hinted = {" "}(with hints)
no-hints = Hints are off here. They can be turned on in the settings.
hint-is-private = A hint would give your cards away. Tap My hand, and Hint there.
review-busy = Too many reviews are waiting. Try again in a minute.
bad-review = /jhd review is for the last round. For another, give its number, as in /jhd review 12.
not-a-round = #{ $entry } is not a round. History shows the numbers.
