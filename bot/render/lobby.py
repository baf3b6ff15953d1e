"""The table before a deal."""

from bot.decide.dealing import short_of
from bot.model.views import LobbyView
from bot.render.house import summary
from bot.render.panel import Button, Panel, Section, offer, tagged
from bot.render.words import Words


def lobby(words: Words, view: LobbyView) -> Panel:
    players, missing = len(view.players), short_of(len(view.players))
    if players == 1:
        advice = words("lobby-direct" if view.direct else "lobby-alone")
    else:
        advice = words("lobby-short", players=players, missing=missing) if missing else words("lobby-ready")
    deal = Button(words("button-again" if view.rounds else "button-deal"), tagged("deal", view.tag), main=True)
    first = (
        *(() if missing else (deal,)),
        *(() if view.direct else (offer(words, "join", main=bool(missing)),)),
    )
    second = (
        offer(words, f"computer {missing}" if missing > 1 else "computer", main=view.direct and bool(missing)),
        *(Button(words(f"button-{level}"), f"computer {level}") for level in ("easy", "expert")),
        *([Button(words("button-no-computer"), "computer remove")] * any(each.computer for each in view.players)),
    )
    third = (
        offer(words, "stop" if view.direct else "leave", view.tag),
        *(offer(words, each) for each in (("review", "score") if view.rounds else ("help",))),
    )
    return Panel(
        words("lobby-next", number=view.rounds + 1) if view.rounds else words("lobby-title"),
        (
            Section(words("lobby-players", n=players), (words.listed(player.name for player in view.players),)),
            Section(lines=(advice,)),
        ),
        (first, second, third),
        summary(words, view.house),
        "lobby",
    )
