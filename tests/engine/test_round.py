import pytest

from engine.errors import IllegalMove
from engine.view import View
from tests.rounds import cards, dealt, played

DEAL = {"hands": ["9H 4D KS", "3C"], "table": "AS AD 2C JC", "stock": "6S 7D"}


def test_a_card_that_can_take_must_and_its_player_chooses():
    legal = {str(move) for move in played(dealt(**DEAL)).legal}
    assert {"9HxAS", "9HxAD", "4D"} <= legal
    assert "9H" not in legal


def test_the_turned_card_may_take_the_card_just_laid():
    round = played(dealt(**DEAL), "4D")
    assert list(map(str, round.legal)) == ["6Sx4D"]
    position = round.after(round.legal[0]).position
    assert (position.piles[0], position.seat, position.stock) == (cards("6S 4D"), 1, 23)


def test_cards_that_pair_on_the_opening_table_stay():
    assert played(dealt(["KS", ""], "AS 9D 2C JC", "QS"), "KS QS").position.table == cards("AS 9D 2C JC KS QS")


def test_an_unmatched_turned_card_may_go_to_the_hand_in_a_new_slot():
    round = played(dealt(**DEAL, unmatched_flip="hand"), "KS 6S")
    assert round.hands[0][-1:] == cards("6S")
    assert round.position.table == cards("AS AD 2C JC KS")
    slots = View.of(round, 0).slots
    assert (slots[:3], slots[12:]) == (cards("9H 4D KS"), cards("6S"))


def test_only_cards_of_different_worth_are_a_choice():
    position = played(dealt(["", ""], "8S 8C 8H JC")).position
    assert list(map(str, position.choices_of(*cards("2H")))) == ["2Hx8H", "2Hx8S"]


@pytest.mark.parametrize(
    ("moves", "cause", "index"),
    [
        ("3C", "does not hold 3C", 0),
        ("9H", "must take", 0),
        ("9HxAC", "AC is not on the table", 0),
        ("9Hx2C", "does not pair", 0),
        ("KS 7D", "the turned card is 6S", 1),
        ("4D 6S", "must take", 1),
        ("KS 6S 4Dx6S", "seat 1 is to play", 2),
    ],
)
def test_an_illegal_move_says_why_and_where(moves, cause, index):
    with pytest.raises(IllegalMove, match=cause) as raised:
        played(dealt(**DEAL), moves)
    assert raised.value.index == index
