"""The expert's fast copy of the rules, held to the engine's own."""

from random import Random

import numpy as np
import pytest

from engine.computer.actions import Actions
from engine.computer.groups import KIND, holdings_of, kinds_of, layouts_of
from engine.computer.habits import habits_for
from engine.computer.nets import nets_of, payments_of
from engine.computer.outcomes import Line, playouts_from, starts_of
from engine.computer.playouts import Playouts, forces_redeal
from engine.computer.reading import Worlds
from engine.deal import shuffled
from engine.liability import liabilities
from engine.round import Round
from engine.rules import OPTIONS, PLAYER_COUNTS, PRESETS, read_rules
from engine.settlement import settle, settle_points
from engine.view import View
from tests.rounds import cards, crowded, dealt


def richest_at_random(deal, chance):
    """Playouts always take the richest card that they can."""
    states = [round := Round.of(deal)]
    while not round.position.finished:
        moves = round.position.moves_of(chance.choice(round.legal).card)
        best = min(moves, key=lambda move: (-round.position.worth(move), KIND.get(move.takes)))
        states.append(round := round.after(best))
    return states


def deals(rules, count, chance):
    return [deal for _ in range(count) if not (deal := shuffled(rules, chance)).forced_redeal]


def follow(playouts, round, start=0):
    """Makes the round's moves from this index on."""
    steps = round.position.steps[start:]
    first = steps[0].seat
    if steps[0].turned:
        playouts.turn(first)
        first = (first + 1) % round.rules.players
    plays = [step for step in steps if not step.turned]
    for seat, step in zip(playouts.turns(first), plays, strict=True):
        assert seat == step.seat
        playouts.play(seat, kinds_of([step.move.card]))
        playouts.turn(seat)


def assert_ends_alike(actions, deal, chance):
    round = richest_at_random(deal, chance)[-1]
    playouts = Playouts.dealt(actions, kinds_of(deal.deck)[:, None])
    follow(playouts, round)
    assert list(playouts.layouts[:, 0]) == list(layouts_of(round.position))
    assert tuple(playouts.points[:, 0]) == settle(round).card_points
    assert playouts.nets()[:, 0] == pytest.approx(settle(round).net, abs=2)


@pytest.mark.parametrize("options", [{}, {"unmatched_flip": "hand"}, {"bottom_card": "take"}], ids=str)
@pytest.mark.parametrize("players", PLAYER_COUNTS)
@pytest.mark.parametrize("preset", PRESETS)
def test_a_playout_ends_as_the_round_does(preset, players, options):
    rules, chance = read_rules({"preset": preset, **options}, players), Random(f"{preset} {players} {options}")
    actions = Actions(rules)
    for deal in deals(rules, 5, chance):
        assert_ends_alike(actions, deal, chance)


@pytest.mark.parametrize("flip", ["table", "hand"])
def test_liability_is_found_wherever_a_playout_starts(flip):
    rules, chance, causes = read_rules({"unmatched_flip": flip}, 4), Random(1), set()
    for deal in deals(rules, 250, chance):
        states = richest_at_random(deal, chance)
        if settle(states[-1]).double_red_five is None:
            continue
        liable = liabilities(states[-1])
        causes |= {each.cause for each in liable}
        for index in chance.sample(range(len(states) - 2), 3):
            now = states[index]
            view = View.of(now, now.position.seat)
            hands = np.array([holdings_of(hand) for hand in now.hands])[..., None]
            world = Worlds(hands, np.zeros((4, 1)), kinds_of(states[index + 1].stock)[:, None])
            starts = starts_of(view, [Line(states[-1].moves[index])])
            playouts = playouts_from(view.seat, starts, world, habits_for(rules))
            follow(playouts, states[-1], index + 1)
            assert list(np.flatnonzero(playouts.liable)) == [each.seat for each in liable]
    assert causes == {"laid", "passed"}


@pytest.mark.parametrize(
    ("points", "holder", "liable"),
    [
        ((90, 70, 65, 55), None, ()),
        ((130, 60, 50, 40), None, ()),
        ((50, 80, 80, 70), 0, (2,)),
        ((40, 8, 132, 100), 0, ()),
        ((15, 10, 129, 126), 0, (1,)),
        ((250, 20, 10, 0), 0, ()),
        ((150, 130, 0, 0), None, ()),
    ],
)
def test_the_worked_settlements(points, holder, liable):
    rules = read_rules({}, 4)
    payments = payments_of(rules, np.array([-1 if holder is None else holder]), np.isin(range(4), liable)[:, None])
    nets = nets_of(rules, np.array(points)[:, None], payments)
    assert tuple(nets[:, 0]) == settle_points(rules, points, holder, liable).net


@pytest.mark.parametrize("options", [{}, {"double_red_five": 0}, {"bottom_card": "take"}], ids=str)
@pytest.mark.parametrize("opening", OPTIONS["opening"])
@pytest.mark.parametrize("jokers", [False, True])
def test_the_same_decks_force_a_redeal_and_the_others_end_alike(jokers, opening, options):
    rules, chance = read_rules({"jokers": jokers, "opening": opening, **options}, 4), Random(2)
    some = [crowded(rules, chance) for _ in range(200)] + [shuffled(rules, chance) for _ in range(50)]
    forced = [bool(deal.forced_redeal) for deal in some]
    assert list(forces_redeal(rules, np.column_stack([kinds_of(deal.deck) for deal in some]))) == forced
    actions = Actions(rules)
    for deal in [deal for deal in some if not deal.forced_redeal][:15]:
        assert_ends_alike(actions, deal, chance)


@pytest.mark.parametrize(("card", "points"), [("3S", (7, 0)), ("3H", (10, 10))])
def test_a_seat_that_ducks_takes_the_black_card_unless_it_scores_anyway(card, points):
    deal = dealt([card, "", "", ""], "7H 7S KC QC")
    playouts = Playouts.dealt(Actions(deal.rules), np.tile(kinds_of(deal.deck)[:, None], 2))
    playouts.play(0, kinds_of(cards(card) * 2), ducks=np.array([False, True]))
    assert tuple(playouts.points[0]) == points
