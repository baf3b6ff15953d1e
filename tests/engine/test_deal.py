from collections import Counter
from random import Random

import pytest

from engine.card import DECK
from engine.deal import Deal
from engine.errors import Invalid
from engine.rules import PLAYER_COUNTS, read_rules
from engine.seating import cut_for_seats
from tests.rounds import cards, dealt, played

FOUR = [""] * 4


def test_cards_go_out_one_at_a_time():
    deal = Deal(read_rules({}, 3), DECK)
    assert deal.hand(1) == tuple(DECK[place] for place in (1, 4, 7, 10, 13, 16, 19, 22))
    assert (deal.table, deal.stock) == (DECK[24:28], DECK[28:])
    assert [deal.bottom_seen_by(seat) for seat in range(3)] == [None, None, DECK[51]]


def test_the_last_seat_may_take_the_bottom_card_or_not_see_it():
    taken = Deal(read_rules({"bottom_card": "take"}, 2), DECK)
    assert (len(taken.hand(0)), taken.hand(1)[12:], taken.stock) == (12, DECK[51:], DECK[28:51])
    assert Deal(read_rules({"bottom_card": "hidden"}, 2), DECK).bottom_seen_by(1) is None


@pytest.mark.parametrize(("deck", "cause"), [(DECK[1:], "AS is missing"), ((DECK[1], *DECK[1:]), "2S comes 2 times")])
def test_a_miscounted_deck_is_refused(deck, cause):
    with pytest.raises(Invalid, match=cause):
        Deal(read_rules({}, 2), deck)


@pytest.mark.parametrize(
    ("table", "bottom", "rules", "reason"),
    [
        ("2S 2H 2D 2C", "KS", {}, "four_on_table"),
        ("5S 5H 5D 5C", "KS", {}, "four_on_table"),
        ("QS QH QD 2C", "KS", {}, "three_on_table"),
        ("5S 5H 5D 2C", "KS", {}, "three_on_table"),
        ("9S 9H 9D 2C", "KS", {}, None),
        ("5H 5D 3C 2C", "KS", {}, "dead_red_five"),
        ("5S 5C 3C 2C", "KS", {}, "dead_red_five"),
        ("5H 4C 3C 2C", "5D", {}, "dead_red_five"),
        ("5H 4C 3C 2C", "5D", {"bottom_card": "hidden"}, "dead_red_five"),
        ("5H 4C 3C 2C", "5D", {"bottom_card": "take"}, None),
        ("5S 4C 3C 2C", "5C", {}, None),
        ("5H 5S 3C 2C", "KS", {}, None),
        ("5H 5D 3C 2C", "KS", {"double_red_five": 0}, None),
    ],
)
def test_forced_redeals(table, bottom, rules, reason):
    assert dealt(FOUR, table, bottom=bottom, **rules).forced_redeal == reason


BLACK = "2S 3S 4S 6S 7S 8S"


@pytest.mark.parametrize(
    ("hand", "bottom", "rules", "reason"),
    [
        (BLACK, "KH", {}, "no_points"),
        (BLACK, "KH", {"bottom_card": "take"}, None),
        (BLACK, "KH", {"redeal_claims": False}, None),
        ("AS 3S 4S 6S 7S 8S", "KH", {}, None),
        ("AS 3S 4S 6S 7S 8S", "KH", {"spade_ace": 0}, "no_points"),
        ("QH QD QS 6S 7S 8S", "KH", {}, "four_of_a_rank"),
        ("QH QD 4S 6S 7S 8S", "QS", {}, "four_of_a_rank"),
        ("QH QD 4S 6S 7S 8S", "QS", {"bottom_card": "hidden"}, None),
    ],
)
def test_the_last_seats_claims(hand, bottom, rules, reason):
    claim = played(dealt(["", "", "", hand], "QC 2C 3C 4C", bottom=bottom, **rules)).claim_of(3)
    assert (claim and claim.reason) == reason


def test_a_claim_has_its_proof_and_ends_with_the_first_card():
    deal = dealt(["KS", "QH QD QS", "", ""], "QC 2C 3C 4C")
    assert played(deal).claim_of(1).proof == cards("QS QH QD QC")
    assert played(deal, "KS").claim_of(1) is None


def test_nobody_claims_at_a_table_of_six():
    assert played(dealt(["2S 3S 4S 6S", *[""] * 5], "QC 2C 3C 4C")).claim_of(0) is None


@pytest.mark.parametrize("players", PLAYER_COUNTS)
def test_ties_cut_again_and_sit_behind(players):
    for seed in range(30):
        cuts = cut_for_seats(players, Random(seed))
        assert sorted(cut.player for cut in cuts) == list(range(players))
        order = [(len(cut.cards), -cut.cards[-1].number) for cut in cuts]
        assert order == sorted(set(order))
        for cut in cuts:
            for at, card in enumerate(cut.cards):
                ranks = Counter(other.cards[at].rank for other in cuts if len(other.cards) > at)
                assert (ranks[card.rank] > 1) == (at < len(cut.cards) - 1)


def test_the_proof_of_a_redeal_shows_the_bottom_card_only_where_it_is_the_cause():
    by_bottom = dealt(["", "", "", ""], "5H 2C 3C 4C", bottom="5D")
    assert by_bottom.proof_of_redeal == cards("5H 2C 3C 4C 5D")
    assert dealt(["", "", "", ""], "5H 5D 3C 4C").proof_of_redeal == cards("5H 5D 3C 4C")
