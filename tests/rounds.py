"""Decks and rounds made to order."""

from random import Random

from benchmarks.deals import playable
from engine.card import DECK, read_card
from engine.deal import Deal
from engine.move import read_move
from engine.round import Round
from engine.rules import read_rules


def cards(names):
    return tuple(map(read_card, names.split()))


def stacked(hands, table, stock="", bottom=None, seed=0, deck=DECK):
    """A deck in which the hands, the table and the stock begin with these cards; the rest is filled in."""
    places = {}
    for seat, hand in enumerate(hands):
        places |= {seat + index * len(hands): card for index, card in enumerate(cards(hand))}
    places |= dict(enumerate(cards(table), 24)) | dict(enumerate(cards(stock), len(deck) - 24))
    if bottom:
        places[len(deck) - 1] = read_card(bottom)
    rest = [card for card in deck if card not in places.values()]
    Random(seed).shuffle(rest)
    return tuple(places.get(place) or rest.pop() for place in range(len(deck)))


def dealt(hands, table, stock="", bottom=None, **rules):
    rules = read_rules(rules, len(hands))
    return Deal(rules, stacked(hands, table, stock, bottom, deck=rules.deck))


def played(deal, moves=""):
    return Round.of(deal, map(read_move, moves.split()))


def crowded(rules, chance):
    """A deal whose table comes from few ranks, so that pairs, threes and fours are common. It may force a redeal."""
    ranks = chance.choice(["5A", "5K", "A9", "37", "QKX", "A9X", "25J", "TJQK5"])
    few = chance.sample([card for card in rules.deck if card.rank in ranks], len(rules.deck) - 47)
    rest = chance.sample([card for card in rules.deck if card not in few], 47)
    return Deal(rules, (*rest[:24], *few[1:], *rest[24:], few[0]))


def at_random(rules, chance, crowded_tries=0):
    """Every state of one round that is played by chance: from a crowded table, if one that is tried may be played."""
    tried = (crowded(rules, chance) for _ in range(crowded_tries))
    states = [next((Round.of(deal) for deal in tried if not deal.forced_redeal), None) or playable(rules, chance)]
    while not states[-1].position.finished:
        states.append(states[-1].after(chance.choice(states[-1].legal)))
    return states
