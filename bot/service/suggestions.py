"""What to offer someone who is still typing a command's argument. Each is a label and the text that it stands for."""

from bot.model.commands import Plain
from bot.model.house_rules import SETTINGS
from bot.model.request import Request
from bot.parse.cards import is_play, read_play
from bot.parse.command import Typed
from bot.parse.text import plain
from bot.render.display import Scene
from bot.render.hand import move_of
from bot.render.house import typed_as, value_name, values_of
from bot.render.words import face
from bot.service.find_table import Ambiguous, table_meant
from bot.service.transaction import Channels
from engine.rules import OPTIONS, PRESETS

Suggestions = list[tuple[str, str]]


class Suggester:
    """A request's text is what has been typed of the argument."""

    def __init__(self, channels: Channels) -> None:
        self._channels = channels

    async def cards(self, request: Request) -> Suggestions:
        """The person's own hand, so only for their eyes."""
        scene, text = await self._scene(request), plain(request.text)
        view = scene.hand_view(request.person.id)
        hand = {card: move_of(scene.words, view, card)[0] for _, card in view.cards} if view else {}
        fitting = [card for card in hand if card == _named(text) or text in plain(f"{card} {face(card)}")]
        return [(hand[card], str(card)) for card in fitting or hand]

    async def takes(self, request: Request, card: str) -> Suggestions:
        """What the waiting card can take, or else the card of the hand that is named."""
        if not (view := (await self._scene(request)).hand_view(request.person.id)):
            return []
        taker = view.table.waiting or next((held for _, held in view.cards if held == _named(plain(card))), None)
        moves = view.table.position.moves_of(taker) if taker else ()
        return [(face(move.takes), str(move.takes)) for move in moves if move.takes]

    async def names(self, request: Request, command: str) -> Suggestions:
        """The first argument of `rules` or `settings`."""
        words = (await self._channels.look(request.channel)).words
        presets = [(words("summary", preset=words(f"preset-{preset}")), preset) for preset in PRESETS]
        names = [(words(f"name-{name}"), name) for name in (OPTIONS if command == "rules" else SETTINGS)]
        return _fitting(presets + names if command == "rules" else names, request.text)

    async def values(self, request: Request, name: str) -> Suggestions:
        words = (await self._channels.look(request.channel)).words
        known = values_of(name) if name in (*SETTINGS, *OPTIONS) else ()
        offered = [(value_name(words, name, value), typed_as(name, value).split()[-1]) for value in known]
        return _fitting(offered, request.text)

    async def _scene(self, request: Request) -> Scene:
        try:
            typed, now = Typed(Plain.HAND, "hand", None), self._channels.world.clock()
            channel = await table_meant(self._channels.tables, request, typed, now)
        except Ambiguous:
            channel = request.channel
        return await self._channels.look(channel)


def _named(text: str) -> object:
    return read_play(text).card if is_play(text) else None


def _fitting(suggestions: Suggestions, typed: str) -> Suggestions:
    return [each for each in suggestions if plain(typed) in plain(" ".join(each))]
