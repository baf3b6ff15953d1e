"""Events as lines."""

from collections.abc import Iterator, Sequence

from bot.model.events import Choosing, Dealt, Moved, Nudged, Redealt, Seating, SeatsCut
from bot.render.words import Words, face, faces, isolated
from engine.position import Position

Line = Seating | SeatsCut | Redealt | Dealt | Moved | Choosing | Nudged


def lines(words: Words, event: Line, numbered: bool = False) -> Iterator[str]:
    """`numbered` is for readers who play by slot."""
    match event:
        case Seating(what, name):
            yield words(f"seating-{what}", name=name)
        case Nudged(by, name):
            yield words("nudged", by=by, name=name)
        case SeatsCut(cuts):
            shown = (f"{isolated(name)} {'→'.join(map(face, cards))}" for name, cards in cuts)
            yield words("seats-recut" if len(cuts[-1][1]) > 1 else "seats-cut", cuts=words.listed(shown))
        case Redealt(reason, proof, name):
            yield words(f"redealt-{reason}", cards=faces(proof), name=name)
        case Dealt(number, leader, last, table):
            yield words("dealt", number=number, leader=leader, last=last)
            yield words("dealt-table", cards=faces(table))
        case Moved(how="kept", card=card, slot=slot) if numbered:
            yield words("kept-numbered", card=face(card), slot=slot)
        case Moved(name, how, card, takes, points, prize):
            outcome = "scores" if points else "takes" if takes else "stays"
            yield words(f"{how}-{outcome}", name=name, card=face(card), takes=face(takes or card), points=points)
            if prize:
                yield words("prize-taken", name=name)
        case Choosing(name, card, turned):
            yield words("choosing-turned" if turned else "choosing-played", name=name, card=face(card))


def latest_turns(
    words: Words, position: Position, names: Sequence[str], covered: Sequence[int] = ()
) -> tuple[str, ...]:
    """A lap of the table, but no more than a phone shows at once."""
    played = [index for index, step in enumerate(position.steps) if not step.turned]
    first = min(played[-min(len(names), 4) :], default=0)
    moves = (
        Moved.of(position, at, names[step.seat], at in covered) for at, step in enumerate(position.steps) if at >= first
    )
    return tuple(line for move in moves for line in lines(words, move))
