"""One person's hand. It carries the table too, so that its reader need look nowhere else."""

from bot.show import board
from bot.show.panel import Button, Panel, Section, offer, tagged
from bot.views import HandView
from bot.words import Words, face, faces
from engine.card import Card


def hand(words: Words, view: HandView, live: bool, recap: bool) -> Panel:
    table = view.table
    # Slot numbers are for playing from the group's board.
    numbered = not live and not table.direct
    held = "　".join(f"#{slot}\u00a0{face(card)}" for slot, card in view.cards) if numbered else ""
    held = held or faces(card for _, card in view.cards) or words("hand-empty")
    advice = [words("bottom-card", card=face(view.bottom))] if view.bottom else []
    choosing = view.on_turn and table.waiting
    moves = tuple(_card_button(words, view, slot if numbered else None, card) for slot, card in view.cards)
    others = []
    if view.player.away:
        advice.append(words("away"))
        moves = (Button(words("button-return"), tagged("join", table.tag), main=True),)
    elif choosing:
        advice.append(words("hand-choice", card=face(choosing)))
        moves = board.choices(words, table)
    elif numbered and table.first_lap:
        advice.append(words("hand-slots"))
    elif view.on_turn and table.first_lap:
        advice.append(words("hand-how"))
    if view.may_claim:
        advice.append(words("hand-may-claim"))
        others += [offer(words, "redeal", table.tag), Button(words("button-content"), tagged("redeal no", table.tag))]
    if not table.direct:
        others.append(Button(words("button-refresh"), tagged("hand", table.tag)))
    return Panel(
        words("title-your-turn", number=table.number) if view.on_turn else board.title(words, table),
        (
            *board.layout(words, table, recap),
            Section(words("heading-hand"), (held,), large=True),
            Section(lines=tuple(advice)),
        ),
        (moves, tuple(others)),
        board.footer(words, table, sealed=table.direct and recap),
        "turn" if view.on_turn else "plain",
    )


def move_of(words: Words, view: HandView, card: Card) -> tuple[str, str]:
    """What a card would do, as a label and as a command that holds only while the label does."""
    takes = [move.takes for move in view.table.position.choices_of(card) if move.takes]
    if not takes:
        return face(card), f"{card} -"
    label = words("card-takes", card=face(card), takes="/".join(map(face, takes)))
    return label, f"{card} {takes[0] if len(takes) == 1 else '?'}"


def _card_button(words: Words, view: HandView, slot: int | None, card: Card) -> Button:
    label, command = move_of(words, view, card)
    takes = bool(view.table.position.moves_of(card)[0].takes)
    return Button(
        f"#{slot} {label}" if slot else label, tagged(f"play {command}", view.table.tag), takes and view.on_turn
    )
