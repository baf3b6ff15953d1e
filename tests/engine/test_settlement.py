import pytest

from engine.liability import liabilities
from engine.rules import read_rules
from engine.settlement import settle_points
from tests.rounds import dealt, played

STANDARD = read_rules({}, 4)


@pytest.mark.parametrize(
    ("points", "holder", "liable", "scores", "net"),
    [
        ((90, 70, 65, 55), None, (), (90, 70, 65, 55), (20, 0, -5, -15)),
        ((130, 60, 50, 40), None, (), (130, 60, 50, 40), (120, -20, -40, -60)),
        ((50, 80, 80, 70), 0, (), (110, 60, 60, 50), (40, -10, -10, -20)),
        ((50, 80, 80, 70), 0, (2,), (110, 80, 20, 70), (40, 10, -50, 0)),
        ((40, 8, 132, 100), 0, (), (88, 0, 112, 80), (18, -70, 42, 10)),
        ((15, 10, 129, 126), 0, (1,), (70, 0, 105, 105), (0, -70, 35, 35)),
        ((50, 80, 80, 70), 0, (1, 3), (110, 50, 80, 40), (40, -20, 10, -30)),
        ((129, 61, 50, 40), None, (), (129, 61, 50, 40), (59, -9, -20, -30)),
        ((10, 11, 130, 129), 0, (1,), (70, 0, 105, 105), (0, -70, 35, 35)),
    ],
)
def test_worked_settlements(points, holder, liable, scores, net):
    settlement = settle_points(STANDARD, points, holder, liable)
    assert (settlement.ending, settlement.reckoning.scores, settlement.net) == ("normal", scores, net)


@pytest.mark.parametrize("holder", [None, 0, 1])
@pytest.mark.parametrize(
    ("points", "ending", "net"),
    [
        ((250, 20, 10, 0), "sweep", (420, -140, -140, -140)),
        ((150, 130, 0, 0), "zero", (-280, -280, 280, 280)),
        ((249, 21, 10, 0), "zero", (-140, -140, -140, 420)),
    ],
)
def test_worked_sweeps_and_zeros(points, holder, ending, net):
    settlement = settle_points(STANDARD, points, holder, ())
    assert (settlement.ending, settlement.net) == (ending, net)


def test_without_the_stakes_all_is_against_par():
    formal = read_rules({"preset": "formal"}, 4)
    assert settle_points(formal, (250, 20, 10, 0), None, ()).net == (180, -50, -60, -70)


def test_spare_points_come_off_the_highest_and_the_lower_seat_on_a_tie():
    rules = read_rules({"preset": "spade", "spade_ace": 0}, 4)
    assert settle_points(rules, (50, 50, 60, 50), None, ()).net == (-3, -2, 7, -2)


def test_a_shortfall_can_reach_the_holder_below_the_prize():
    rules = read_rules({"double_red_five": 50}, 6)
    assert settle_points(rules, (10, 230, 0, 0, 0, 0), 0, ()).reckoning.scores == (120, 120, 0, 0, 0, 0)


# No card of this stock pairs with a 5, or with another card below.
STOCK = "2S 2H 2D 2C 3S 3H 3D 3C"


@pytest.mark.parametrize(
    ("hands", "table", "stock", "moves", "liable"),
    [
        pytest.param(["5H", "5D", "", ""], "4S 4C 4H KC", STOCK, "5H 2S 5Dx5H", [(0, "laid", 0)], id="laid"),
        pytest.param(["5H", "", "", ""], "4S 4C 4H KC", "5D", "5H 5Dx5H", [], id="turned by the holder"),
        pytest.param(["5H", "QS", "", ""], "4S 4C 4H KC", "2S 5D", "5H 2S QS 5Dx5H", [], id="turned is luck"),
        pytest.param(
            ["5S", "5H", "5D", ""], "5C 4C 4H KC", STOCK, "5Sx5C 2S 5H 2H 5Dx5H", [], id="laid after a five went"
        ),
        pytest.param(
            ["5H", "5S QS", "5D", ""], "4S 4C 4H KC", STOCK, "5H 2S QS 2H 5Dx5H",
            [(0, "laid", 0), (1, "passed", 2)], id="laid and passed",
        ),
        pytest.param(["5S QS", "5D", "", ""], "5H 4C 4H KC", STOCK, "QS 2S 5Dx5H", [(0, "passed", 0)], id="passed"),
        pytest.param(
            ["5S", "5D", "", ""], "5H 5C 4H KC", STOCK, "5Sx5C 2S 5Dx5H", [(0, "passed", 0)], id="took the black one"
        ),
        pytest.param(["5S 9S", "5D", "", ""], "5H AC 4H KC", STOCK, "9SxAC 2S 5Dx5H", [], id="for a black ace"),
        pytest.param(["5S 9D", "5D", "", ""], "5H AH 4H KC", STOCK, "9DxAH 2S 5Dx5H", [], id="for a red nine"),
        pytest.param(
            ["5S 9S", "5D", "", ""], "5H AH 4H KC", STOCK, "9SxAH 2S 5Dx5H", [(0, "passed", 0)], id="for a red ace"
        ),
        pytest.param(["5S QS", "5D", "", ""], "4S 4C 4H KC", "5H", "QS 5H 5Dx5H", [], id="turned it themselves"),
    ],
)  # fmt: skip
def test_liability(hands, table, stock, moves, liable):
    assert list(liabilities(played(dealt(hands, table, stock, bottom="KD"), moves))) == liable
    assert liabilities(played(dealt(hands, table, stock, bottom="KD", liability=False), moves)) == ()


@pytest.mark.parametrize(("hand", "liable"), [("AS 2S 3S 4S TS 5H", []), ("AS 2S 3S 4S 5H TS", [(0, "laid", 32)])])
def test_a_red_five_laid_as_a_last_card_is_not_liable(hand, liable):
    follows = hand.replace("5H", "5D").replace("S", "H")
    hands = [hand, follows, "AD 2D 3D 4D TD 5S", "AC 2C 3C 4C TC JH"]
    round = played(dealt(hands, "KS KH QS QH", bottom="5C"))
    while not any(move.double_red_five for move in round.moves):
        round = round.after(round.legal[0])
    assert list(liabilities(round)) == liable
