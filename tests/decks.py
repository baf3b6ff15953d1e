"""Decks whose rounds the tests rely on."""

from random import Random

from engine.card import DECK, JOKERS
from engine.rules import read_rules
from tests.rounds import at_random, stacked

# The leader's 9H has a choice of AS or AD and turns 2C, which stays. Their KS takes nothing, and 4H takes 6C.
# The other seat's 8D then takes that 2C, and turns 3H.
TWO = stacked(
    ["9H KS 4H QS JS TS 5S 7S 2D 3S 8S QH", "8D KH 4D QC JC TC 5C 7C 2H 3C 6S JH"], "AS AD 6C JD", "2C 3H", bottom="TD"
)

# The leader holds no points, so may claim a redeal.
POINTLESS = stacked(
    ["2S 3S 4S 6S 7S 8S 9S TS JS QS KS 2C", "2H 3H 4H 6H 7H 8H 9H TH JH QH KH AH"], "AS 5D 6C JD", bottom="TD"
)
# The same right, for the seat that does not lead.
POINTLESS_LAST = stacked(
    ["2H 3H 4H 6H 7H 8H 9H TH JH QH KH AH", "2S 3S 4S 6S 7S 8S 9S TS JS QS KS 2C"], "AS 5D 6C JD", bottom="TD"
)
FOUR_KINGS = stacked(["", ""], "KS KH KD KC")
THREE_KINGS = stacked(["KC", ""], "KS KH KD 4S", "2C")


def with_jokers(hands, table, stock=""):
    return stacked(hands, table, stock, deck=DECK + JOKERS)


# The leader holds the small joker, and the big one is on the table.
WITH_JOKERS = with_jokers(["XB", ""], "XR AS 2H 3S KD QS", "4C")


def round_where(wanted, players=4, **options):
    """The first seeded round, played by chance, of which `wanted` is true."""
    rules = read_rules(options, players)
    return next(round for seed in range(20_000) if wanted(round := at_random(rules, Random(seed))[-1]))
