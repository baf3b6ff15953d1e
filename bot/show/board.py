"""The table in play, as everyone sees it."""

from bot.show import story
from bot.show.panel import Button, Panel, Section, offer, tagged
from bot.views import TableView
from bot.words import Words, face, faces


def board(words: Words, view: TableView, live: bool, recap: bool) -> Panel:
    """A `live` board is kept up to date and has hands beside it; any other has to be played from.

    `recap` adds the latest turns, for a reader who is not told them in another way.
    """
    if not view.people:
        prompt, buttons = words("board-paused"), (offer(words, "join", main=True), offer(words, "stop"))
        return Panel(title(words, view), (*layout(words, view, recap), Section(lines=(prompt,))), (buttons,))
    advice, moves = [], choices(words, view)
    if view.claims_open:
        advice.append(words("board-claims-open"))
    elif view.waiting:
        advice.append(words("board-choice", name=view.on_turn.name, card=face(view.waiting)))
    elif not live:
        advice.append(words("board-slots", name=view.on_turn.name))
        moves = tuple(Button(f"#{slot}", tagged(f"play #{slot}", view.tag), main=True) for slot in view.slots)
    if not live:
        advice.append(words("board-hand-how"))
    others = [offer(words, "hand", view.tag, main=live)]
    if not live and view.pace and view.people > 1:
        others.append(offer(words, "cover", view.tag))
    if any(player.away for player in view.players):
        others.append(Button(words("button-return"), "join"))
    return Panel(
        title(words, view),
        (*layout(words, view, recap), Section(lines=tuple(advice))),
        (moves, tuple(others)),
        footer(words, view, sealed=recap),
        "table",
    )


def title(words: Words, view: TableView) -> str:
    if not view.people:
        return words("title-paused", number=view.number)
    if view.claims_open:
        return words("title-dealt", number=view.number)
    return words("title-turn", number=view.number, name=view.on_turn.name)


def layout(words: Words, view: TableView, recap: bool) -> tuple[Section, ...]:
    """Points, then what has just happened, then the open cards: those are read last, and sit nearest the buttons."""
    position = view.position
    opening: list[story.Passing | None] = [view.cut, *view.redeals] if view.first_lap else []
    latest = (
        *(line for happening in opening if happening for line in story.lines(words, happening)),
        *story.latest_turns(words, position, [player.name for player in view.players]),
    )
    return (
        Section(words("heading-points", par=position.rules.par), _players(words, view)),
        Section(words("heading-latest"), latest if recap else ()),
        Section(words("heading-table"), (faces(position.table) or words("table-empty"),), large=True),
    )


def choices(words: Words, view: TableView) -> tuple[Button, ...]:
    moves = view.position.choices_of(view.waiting) if view.waiting else ()
    return tuple(
        Button(
            words("button-take", card=face(move.takes), points=sum(map(view.position.rules.points, move.pair))),
            tagged(f"take {move.takes}", view.tag),
            main=True,
        )
        for move in moves
        if move.takes
    )


def footer(words: Words, view: TableView, sealed: bool) -> str:
    stock = words("stock", n=view.position.stock - view.position.turning)
    return f"{stock}\n{words('seal', sha256=view.sha256)}" if sealed else stock


def _players(words: Words, view: TableView) -> tuple[str, ...]:
    position = view.position
    fives = {step.seat for step in position.steps if step.move.double_red_five and position.rules.double_red_five}
    lines = [
        " ".join(
            (
                "👉" if seat == position.seat else "▫️",
                words("player-away" if player.away else "player", name=player.name, points=position.card_points(seat)),
                *([words("mark-fives")] if seat in fives else []),
            )
        )
        for seat, player in enumerate(view.players)
    ]
    if view.queue:
        lines.append(words("queue", names=words.listed(player.name for player in view.queue)))
    return tuple(lines)
