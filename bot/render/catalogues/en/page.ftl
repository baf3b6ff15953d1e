## What the page says by itself. It fills in the blanks, so they cannot choose a plural.

page-title = Chinese Ten
page-title-my-turn = Your turn! Chinese Ten
page-loading = Loading…
page-home = Home
page-menu = Menu
page-close = Close
page-back = Back
page-previous = Previous
page-next = Next
page-news = Notices
page-sure = { $name }? Tap again

## Home

page-pitch = Pair cards to make ten. The red ones score.
page-name = Your name
page-opponents = Opponents
page-computers-1 = 1 rival
page-computers-2 = 2 rivals
page-computers-3 = 3 rivals
page-level = The computer's level
page-easy = Novice
page-normal = Normal
page-expert = Expert
page-alone = Play the computer
page-friends = Open a table for friends
page-my-tables = My tables
page-no-tables = You have no table just now. Open one in your group's chat.

## Before the deal

page-sit = Take a seat
page-sitters = Who is seated
page-add-computer = Add a computer
page-add-easy = Novice
page-add-normal = Normal
page-add-expert = Expert
page-free-seat = Remove { $name }
page-gone = Gone
page-away = Played for
page-deal = Deal
page-no-table = This table has closed, and its scores are kept. Take a seat to open it again.
page-table-over = This table has closed. Next time, ask whoever invited you for a new link.

## The felt

page-dealing = Dealing…
page-playing = { $name } plays
page-seat = { $name }: { $n } points against a par of { $par }. Cards in hand: { $held }.
page-on-turn = On turn.
page-pool = Cards on the table
page-hand = Your hand
page-stock = { $n } left in the stock
page-bottom = Last
page-card-S = { $n } of spades
page-card-H = { $n } of hearts
page-card-D = { $n } of diamonds
page-card-C = { $n } of clubs
page-card-R = big joker
page-card-B = small joker
page-index-R = Big
page-index-B = Small
page-card-worth = { $name } ({ $n } points)
page-would-take = takes { $line }
page-take = Take { $name }
page-choose = Which one? Tap a lit card on the table.
page-again-to-play = Tap it again to play it.
page-not-yet = It is not your turn yet, but you can look ahead.
page-queued = You will be dealt in at the next round.
page-claim = Redeal
page-no-claim = Play on
page-hint = Hint
page-overdue = Their time is up.
page-cover = Have this turn played for them
page-you-are-away = The computer is playing for you.
page-paused = Everyone has left, so the round is paused.
page-return = I am back
page-pile = Cards taken
page-empty-pile = Nothing taken yet.
page-moment-fives = Double red five!
page-moment-sweep = A sweep!
page-back-to-my-turn = Your turn! Back to the table
page-react = React
page-reactions = React
page-reacted = { $name }: { $line }
page-reaction-nice = 👍 Nice one!
page-reaction-laugh = 😆 Ha ha
page-reaction-ouch = 😱 That was mine!
page-reaction-thanks = 🙏 Thank you
page-reaction-hurry = 👀 Over to you
page-reaction-wait = 🍵 One moment

## The count and the replay

page-deal-again = Deal again
page-seats = Seats
page-fill-seats = Fill the seats
page-share = Share
page-struck = This round is void
page-replay = Replay
page-reviewing = The expert is still reviewing. You can start watching.
page-replay-how = Press play. It stops wherever there was a better move.
page-play = Play
page-pause = Pause
page-step = Step
page-step-back = Step back
page-step-on = Step on
page-void = Void this round
page-restore = Restore this round

## The menu

page-help = How to play
page-help-play = Play a card. If it pairs with one on the table you take both. If not, it stays there.
page-help-turn = Then a card is turned from the stock, and takes for you in the same way.
page-help-win = When the hands are empty, whoever has more points than par wins.
page-help-pairs = These are pairs
page-rules = Rules
page-options = Options
page-settings = Settings
page-for-me = For me
page-for-the-table = For the whole table
page-prefer-large = Large print
page-prefer-again = Tap again to play
page-prefer-sound = Sound
page-prefer-reactions = Reactions
page-language = Language
page-rename = Rename
page-invite = Invite
page-device = Another device
page-link = Link
page-copy = Copy link
page-copied = Copied.
page-send-link = Send
page-pause-clock = Stop the clock
page-leave = Leave
page-stop = Close the table
page-agree = Agree
page-object = Object
page-withdraw = Withdraw
page-standings = Standings
page-period = Period
page-period-season = Season
page-period-today = Today
page-period-all = All time
page-column-place = Place
page-column-player = Player
page-column-net = Net
page-column-rounds = Rounds
page-column-wins = Won
page-no-rounds = No round has been scored yet.
page-none-today = No round has been scored today.
page-chart = Running totals over the last { $n } rounds
page-my-figures = My figures
page-close-season = Close this season
page-reopen-season = Reopen the last season
page-history = History
page-page-of = Page { $n } of { $last }
page-export = Export

## Trouble, and the group

page-connecting = Connecting…
page-moving = Taking you to your table…
page-pad = Score real cards
page-pad-count = How many played
page-pad-players = { $n }
page-pad-name = Name { $n }
page-pad-points = Card points of { $name }: { $n }
page-pad-fives = Double red five
page-pad-liable = Liable
page-pad-way = How to count
page-pad-by-keys = Type the points
page-pad-by-cards = Tap the cards
page-pad-delete = Delete
page-pad-next = Next
page-pad-short = { $n } to go
page-pad-over = { $n } too many
page-pad-names = Everyone needs a name
page-pad-right = It adds up
page-pad-enter = Enter it
live-recorded = A round of real cards was written down as #{ $entry }.
live-not-a-recorder = Only those who run the chat can write a round down here. Ask them there.
live-which-namesake = Who is "{ $name }"? It could be { $names }. Write the whole name; of two who share one, one should take a nickname.
live-about-recording = On Discord, this lets everyone write down a round of real cards.
page-store-away = The table cannot be read just now. No score is lost, and play will go on by itself.
page-line-away = LINE cannot confirm who you are just now, and I will keep trying. You can also play by sending me "hand" in our own chat.
page-retry = Try again
page-bad-link = This link is not whole. Ask for it again, or send me "link" in the chat for a new one.
page-link-ended = This link has ended, perhaps because a newer one was made. Use the latest, or send me "link" in the chat. If you are a guest, ask whoever invited you.
page-unverified = LINE could not confirm who you are. Close this and open it again, or play by sending me "hand" in our own chat.
page-not-seated = You are not at this table. Go back to the group, tap Join, and open this again.
page-no-guests = This group has turned guests off. Have a word with whoever invited you.
page-sheet-closed = This table has closed. Go back to the group and open another.
page-too-many-sockets = Too many pages are open from this network. Close some, and try again.
page-too-many-tables = Too many tables were opened from this network. Go back to one of them, or try again in a few minutes.
page-tell = 🃏 Done!
page-untold = It counts. Write anything in the group, and I will tell the others.

## What the bot writes into the page's views.

live-list-solo = Against the computer
live-list-with = With { $names }
live-list-alone = Nobody else yet
live-list-my-turn = Your turn!
live-list-playing = In play
live-list-lobby = Before the deal
live-list-closed = Scores are kept
live-turned-stays = { $name } turns { $card }
live-turned-kept = { $name } turns { $card } and keeps it
live-turned-takes = { $name } turns { $card } and takes { $takes }
live-turned-scores = { $name } turns { $card } and takes { $takes } for { $points }
live-claim-no_points = No card of yours scores, so you may show them and claim a redeal.
live-claim-four_of_a_rank = You can see all four of a rank, so you may show them and claim a redeal.
live-lesson-ten = Your { $card } and the { $takes } on the table make ten. Play it to take both!
live-lesson-twins = 10, J, Q and K pair with their like: play { $card } to take { $takes }.
live-lesson-three = Three alike are on the table: { $card } takes { $takes } all at once.
live-lesson-jokers = A joker pairs with the other joker: { $card } takes { $takes } from the table.
live-lesson-lay = Nothing pairs, so lay a card on the table. { $card } gives away least.
live-lesson-turned = After each card that you play, one is turned from the stock, and takes for you too.
live-lesson-scored = That is { $points }! A card's points are in its gold corner. End above { $par } to win.
live-total-season = Season { $net }
live-total-match = Match { $net }
live-share = 🃏 Chinese Ten, { $heading }: { $line }
live-better = { $name } is about to play { $made }. { $better } averages { $cost } more: { $why }
live-split = { $name }: luck { $luck }, play { $skill }
live-as-preset = Preset ({ $line })
live-decided = Done, as { $name } asked: { $line }
live-objected = { $name } objected, so this is dropped: { $line }
live-left-paused = { $name } has left, and the round is paused.
live-invite = Friends take a seat by this link.
live-invite-guest = Someone from outside the group can sit at this table by this link. They see only this table's rounds.
live-device = Open this link on another device or in another browser to take your seat there. Whoever has it can see your hand, so keep it to yourself.

## Each of these stands in for the chat's sentence of the same name, which speaks of what only a chat has.

live-lobby-alone = Invite some friends, or add a computer.
live-lobby-direct = Add a computer to play against, then deal.
live-seating-away = { $name } has left, and the computer plays on for them.
live-seating-timed-out = { $name } missed two turns, and the computer plays on for them.
live-seating-renamed = Someone is now called { $name }.
live-seating-sat-out = { $name } is away, and sits out the next round.
live-name-language = The chat's language
live-about-spade_ace = What the ace of spades is worth.
live-about-club_ace = What the ace of clubs is worth.
live-about-language = The language that I speak in the chat.
live-about-timezone = For what counts as today, and the times in the history.
live-about-pace = How long a turn may take while others wait, before the computer plays it.
live-about-match = After how many rounds a champion is named.
live-broken = Sorry, something went wrong. Please try again.
live-away = The computer is playing for you. Tap "I am back" to take over.
live-no-table = This table has closed.
live-not-seated = Take a seat first.
live-alone = It takes two. Invite a friend, or add a computer.
live-not-in-charge = Only those who run the chat can change that here. Ask them there.
live-not-in-charge-stop = Only its players can close this table.
live-already-struck = #{ $entry } is void already.
live-close-it-again = To close the season again, use the button under the standings.
live-season-is-closed = The season of #{ $entry } is closed. To change it, first reopen that season under the standings.
live-bad-pace = A turn may last from 15 seconds to 7 days.
