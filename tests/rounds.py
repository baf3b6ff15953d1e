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


def stacked(hands, table, stock="", bottom=None, seed=0):
    """A deck in which the hands, the table and the stock begin with these cards; the rest is filled in."""
    places = {}
    for seat, hand in enumerate(hands):
        places |= {seat + index * len(hands): card for index, card in enumerate(cards(hand))}
    places |= dict(enumerate(cards(table), 24)) | dict(enumerate(cards(stock), 28))
    if bottom:
        places[51] = read_card(bottom)
    rest = [card for card in DECK if card not in places.values()]
    Random(seed).shuffle(rest)
    return tuple(places.get(place) or rest.pop() for place in range(52))


def dealt(hands, table, stock="", bottom=None, **rules):
    return Deal(read_rules(rules, len(hands)), stacked(hands, table, stock, bottom))


def played(deal, moves=""):
    return Round.of(deal, map(read_move, moves.split()))


def at_random(rules, chance):
    """Every state of one round that is played by chance."""
    states = [playable(rules, chance)]
    while not states[-1].position.finished:
        states.append(states[-1].after(chance.choice(states[-1].legal)))
    return states
