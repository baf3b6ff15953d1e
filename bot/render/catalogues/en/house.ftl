## Rules

button-rules = Rules
button-options = Change an option
button-settings = Settings
button-back-settings = Back to settings
button-back-options = Back to options
preset-standard = Standard
preset-formal = Formal
preset-spade = Spade
preset-casual = Casual
summary = Rules: { $preset }
summary-changed = Rules: { $preset } with changes
summary-match = a match of { $n }
rules-for = With { $players } players
rules-other-counts = With other numbers
rules-other-count =
    { $players ->
        [6] 6 or more → { $differences }
       *[other] { $players } players → { $differences }
    }
rules-footer = Choosing a preset clears any changed options. Changes apply from the next deal.
rule-red = A red ace is 20, a red 2 to 8 its face value, a red 9 to K 10.
rule-aces = The spade ace is { $spade } and the club ace { $club }. Other black cards are nothing.
rule-no-aces = Black cards are worth nothing.
rule-par = That makes { $total }, so par is { $par }: you win what you have above it, and lose what you lack.
rule-double_red_five = Double red five: take a red 5 with the other, and each player pays you { $each }.
rule-sweep = Sweep: reach { $points } card points, and each player pays you { $stake }.
rule-zero = Zero: take no points at all, and each player who scored pays you { $stake }.
rule-liability = Liability: lay the first red 5, or pass one while holding a black 5, and you pay for all if the other is played on it.
rule-doubling = Doubling: if anyone nets { $least } or more, every net is doubled.
rule-unmatched_flip-table = A turned card that takes nothing stays on the table.
rule-unmatched_flip-hand = A turned card that takes nothing goes into your hand.
rule-bottom_card-peek = The last seat sees the bottom card.
rule-bottom_card-take = The last seat gets the bottom card.
rule-bottom_card-hidden = Nobody sees the bottom card.
rule-claims = With no points in hand, or four of a rank in sight, you may claim a redeal.
rule-no-claims = Nobody may claim a redeal.

## Options and settings

title-options = Options ({ $players } players)
title-settings = Settings
setting-is = { $name }: { $value }
who-may-change = Where there are moderators, they change these. Elsewhere the seated players must agree.
value-on = on
value-off = off
value-default = as the preset
no-pace = no limit
no-match = no match
unmatched_flip-table = stays on the table
unmatched_flip-hand = goes to the hand
bottom_card-peek = last seat sees it
bottom_card-take = last seat gets it
bottom_card-hidden = nobody sees it
alerts-turns = every turn
alerts-quiet = quiet
zone-Taipei = Taipei
zone-Tokyo = Tokyo
zone-Los_Angeles = Los Angeles
zone-New_York = New York
zone-London = London
zone-UTC = UTC
name-spade_ace = Spade ace
name-club_ace = Club ace
name-double_red_five = Double red five
name-sweep = Sweep
name-zero = Zero
name-liability = Liability
name-doubling = Doubling
name-unmatched_flip = Unmatched turn
name-bottom_card = Bottom card
name-redeal_claims = Redeal claims
name-language = Language
name-timezone = Time zone
name-pace = Pace
name-match = Match
name-hints = Hints
name-guests = Guests
name-alerts = Alerts
about-spade_ace = What the spade ace is worth, from 0 to 100.
about-club_ace = What the club ace is worth, from 0 to 100.
about-double_red_five = What each other player pays to whoever takes a red 5 with the other red 5.
about-sweep = { rule-sweep } Only with four players.
about-zero = { rule-zero } Only with four players.
about-liability = { rule-liability } Only with four players.
about-doubling = { rule-doubling } Only with four players.
about-unmatched_flip = Where a card from the stock goes when it takes nothing.
about-bottom_card = What becomes of the stock's last card.
about-redeal_claims = { rule-claims } Only with two to four players.
about-language = The language that I speak here.
about-timezone = It decides what "today" is, and the times in the history.
about-pace = How long a turn may keep others waiting before the computer can play it.
about-match = After this many rounds a winner is named.
about-hints = On your turn you may ask what the expert would play. The ledger marks a round in which hints were used.
about-guests = Someone from outside the group may sit at the table by a guest link. They see that table, and not the rest of the ledger.
about-alerts = When it is quiet, phones buzz only for the deal, the result and a nudge.
type-named = Others can be typed, as in "Chinese Ten { $words }".
type-slashed = Others can be typed: /jhd { $words }
example-spade_ace = rules spade_ace 35
example-club_ace = rules club_ace 35
example-timezone = settings timezone Sydney
example-pace = settings pace 5m
example-match = settings match 6

## Agreement

button-agree = Agree
button-object = Object
proposal-title = { $name } proposes
proposal-waits = Still to agree: { $names }.
proposal-table = Anyone who does nothing at all for { $time } is no longer waited for: tap Agree again then.
proposal-ledger = A change to the ledger takes at least one other player's agreement.
decided = ✅ Done, as { $name } asked:
objected = ❌ { $name } objected, so this is dropped:
from-next-deal = It applies from the next deal.
void-can-be-undone = If that was a mistake, tap Bring back #{ $entry }.
change-stop = Close the table, and leave any unfinished round unscored.
change-kick = Remove { $name } from the table. In mid-round, the computer plays on.
change-cover = Wait no longer for { $name }, and have the computer play for them.
change-preset = Play the { $preset } rules.
change-house = { $name } → { $value }
change-season = Close season { $season } and start the score anew.
change-reopen = Open season { $season } again.
change-strike = Strike out #{ $entry }:
change-restore = Bring back #{ $entry }:
