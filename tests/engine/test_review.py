from random import Random
from statistics import fmean, stdev

import pytest

from engine import computer, review
from engine.deal import Deal
from engine.errors import Invalid
from engine.move import read_move
from engine.review.thumbs import broken
from engine.round import Round
from engine.rules import PLAYER_COUNTS, PRESETS, read_rules
from engine.settlement import settle
from engine.view import View
from tests.rounds import at_random, dealt, played


def finished(round, levels, chance):
    while not round.position.finished:
        seat = round.position.seat
        round = round.after(
            computer.choose(View.of(round, seat), level=levels[seat], chance=chance, hurry=lambda: True)
        )
    return round


@pytest.mark.parametrize("players", PLAYER_COUNTS)
@pytest.mark.parametrize("preset", PRESETS)
def test_luck_sums_to_zero_and_is_always_the_same(preset, players):
    chance = Random(f"{preset} {players}")
    rules = read_rules({"preset": preset, "bottom_card": chance.choice(["peek", "take", "hidden"])}, players)
    round = at_random(rules, chance)[-1]
    luck = review.luck(round)
    assert len(luck) == players
    assert sum(luck) == pytest.approx(0, abs=1e-6)
    assert review.luck(round) == luck


def test_luck_averages_zero_and_leaves_the_edge_in_plain_sight():
    rules, chance = read_rules({}, 2), Random(1)
    nets, lucks = [], []
    for seat in (0, 1) * 100:
        round = finished(at_random(rules, chance)[0], {seat: "expert", 1 - seat: "normal"}, chance)
        nets.append(settle(round).net[seat])
        lucks.append(review.luck(round)[seat])
    skills = [net - luck for net, luck in zip(nets, lucks, strict=True)]
    assert abs(fmean(lucks)) < 2.5 * stdev(lucks) / len(nets) ** 0.5
    assert stdev(skills) < stdev(nets) / 2
    assert fmean(skills) > 2 * stdev(skills) / len(nets) ** 0.5


def test_an_unfinished_round_has_no_luck():
    with pytest.raises(Invalid, match="finished"):
        review.luck(played(dealt(["", ""], "AS AD 2C JC")))


def test_a_blunder_is_found_and_judged_without_hindsight():
    deal = dealt(["9S AD KS QS JS TS", "", "", ""], "AH 2C 3C 4C", preset="spade")
    hidden = [card for card in deal.deck if card not in (*deal.hand(0), *deal.table)]
    swap = dict(zip(hidden, reversed(hidden), strict=True))
    verdicts = []
    for each in (deal, Deal(deal.rules, tuple(swap.get(card, card) for card in deal.deck))):
        round = finished(played(each, "AD"), ["expert"] * 4, Random(0))
        verdicts.append(review.mistakes(round, 0)[0])
    first, second = verdicts
    assert first == second
    assert (first.step, str(first.made), str(first.better), first.reason) == (0, "AD", "9SxAH", "takes_more")
    assert first.cost > 5


def test_the_costliest_mistakes_come_first():
    round = at_random(read_rules({}, 2), Random(2))[-1]
    found = review.mistakes(round, 1, most=20)
    costs = [mistake.cost for mistake in found]
    assert len(found) > 3
    assert costs == sorted(costs, reverse=True)
    assert min(costs) >= 1
    assert review.mistakes(round, 1) == found[:3]
    for mistake in found:
        assert round.position.steps[mistake.step][:2] == (1, mistake.made)
        assert mistake.better in Round.of(round.deal, round.moves[: mistake.step]).legal


@pytest.mark.parametrize(
    ("preset", "hand", "table", "better", "made", "reason"),
    [
        ("standard", "5S KS", "5D KH QC JC", "5Sx5D", "KSxKH", "liability"),
        ("formal", "5S KS", "5D KH QC JC", "5Sx5D", "KSxKH", "fives"),
        ("formal", "5H 9S", "5D AC QC JC", "5Hx5D", "9SxAC", "fives"),
        ("spade", "5S KS", "5D KH QC JC", "KSxKH", "5Sx5D", "takes_more"),
        ("spade", "KH KS KC 3S", "KD 7H QC JC", "3Sx7H", "KHxKD", "could_wait"),
        ("spade", "KH 3S", "KD 7H QC JC", "3Sx7H", "KHxKD", "take_now"),
        ("spade", "AH 8S", "KD 7H QC JC", "8S", "AH", "gave_away"),
        ("spade", "KS 8S", "KC 7H QC JC", "8S", "KSxKC", "keep_taker"),
        ("spade", "KS KH KD 8S", "KC 7H QC JC", "KHxKC", "KDxKC", "long_run"),
    ],
)
def test_the_reason_is_a_fact_of_the_position(preset, hand, table, better, made, reason):
    view = View.of(played(dealt([hand, "", "", ""], table, preset=preset)), 0)
    assert review.reason(view, read_move(better), read_move(made)) == reason


@pytest.mark.parametrize(
    ("hand", "table", "better", "made", "thumb"),
    [
        ("9S 2S", "AC 8S QC JC", "2Sx8S", "9SxAC", "keep_catchers"),
        ("KH KD KC 6S", "KS 4H QC JC", "6Sx4H", "KHxKS", "table_first"),
        ("QH QD QS 8H", "2S 2C 3C 3S", "8Hx2S", "QH", None),
        ("KH KD 2S 8H 8D 3S", "QS JC 4S 5S", "2S", "KH", "lay_safely"),
        ("KH KS KC 3S", "KD 7H QC JC", "3Sx7H", "KSxKD", "safe_can_wait"),
        ("KS KH KD 8S", "KC 7H QC JC", "KHxKC", "KDxKC", None),
    ],
)
def test_the_rule_of_thumb_that_a_move_broke(hand, table, better, made, thumb):
    deal = dealt([hand, "", "", ""], table, preset="spade", spade_ace=0)
    assert broken(View.of(played(deal), 0), read_move(better), read_move(made)) == thumb
