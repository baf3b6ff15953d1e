"""The `/jhd` group. Each command is turned back into the line that would be typed, for the bot's one parser."""

from collections.abc import Callable
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, locale_str

from adapters.discord.interactions import Interactions, request_of
from bot.model.commands import Plain
from bot.model.request import Asked
from bot.parse.command import read
from bot.render.words import Words, words_in
from bot.service.bot import Bot
from bot.service.suggestions import Suggestions

_WITHOUT_ARGUMENTS = (
    "start", "join", "leave", "deal", "hand", "redeal", "table", "cover", "stop", "export", "season", "hint", "help",
)  # fmt: skip
_MOST_CHOICES = 25
_HAND = Asked(Plain.HAND)
_LANGUAGES = {
    discord.Locale.taiwan_chinese: "zh-TW",
    discord.Locale.chinese: "zh-CN",
    discord.Locale.american_english: "en",
    discord.Locale.british_english: "en",
}

Interaction = discord.Interaction
Command = app_commands.Command[Any, ..., None]
Choices = list[Choice[str]]
Number = Range[int, 1, 999_999_999]
Text = Range[str, 1, 100]


class Translator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        key, language = string.extras.get("key"), _LANGUAGES.get(locale)
        return words_in(language)(key) if key and language else None


def group(bot: Bot, interactions: Interactions) -> app_commands.Group:
    words, suggest = bot.words, bot.suggestions
    jhd = app_commands.Group(
        name="jhd",
        description=_said(words, "command-jhd"),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=app_commands.AppInstallationType(guild=True),
    )

    def command(name: str) -> Callable[[Any], Command]:
        def add(callback: Any) -> Command:
            named, description = locale_str(name, key=f"word-{name}"), _said(words, f"command-{name}")
            made: Command = jhd.command(name=named, description=description)(callback)
            descriptions = {each.name: _said(words, f"argument-{each.name}") for each in made.parameters}
            names = {each.name: locale_str(each.name, key=f"word-argument-{each.name}") for each in made.parameters}
            choices = {
                each.name: [
                    Choice(name=locale_str(c.name, key=f"word-choice-{c.name}"), value=c.value) for c in each.choices
                ]
                for each in made.parameters
                if each.choices
            }
            made = app_commands.choices(**choices)(app_commands.describe(**descriptions)(made))
            return app_commands.rename(**names)(made)

        return add

    async def ask(interaction: Interaction, *parts: object) -> None:
        await interactions.handle(interaction, read(" ".join(str(part) for part in parts if part)))

    def without_arguments(name: str) -> None:
        @command(name)
        async def _(interaction: Interaction) -> None:
            await ask(interaction, name)

    def of_the_house(kind: str) -> None:
        @command(kind)
        async def change(interaction: Interaction, name: Text | None = None, value: Text | None = None) -> None:
            await ask(interaction, kind, name, value)

        @change.autocomplete("name")
        async def _(interaction: Interaction, typed: str) -> Choices:
            return _choices(await suggest.names(request_of(interaction, _HAND), typed, kind))

        @change.autocomplete("value")
        async def _(interaction: Interaction, typed: str) -> Choices:
            return _choices(
                await suggest.values(request_of(interaction, _HAND), typed, interaction.namespace.name or "")
            )

    for name in _WITHOUT_ARGUMENTS:
        without_arguments(name)
    of_the_house("rules")
    of_the_house("settings")

    @command("computer")
    async def computer(interaction: Interaction, level: Literal["easy", "normal", "expert"] | None = None) -> None:
        await ask(interaction, "computer", level)

    @command("link")
    async def link(interaction: Interaction, guest: bool = False) -> None:
        await ask(interaction, "invite" if guest else "link")

    @command("play")
    async def play(interaction: Interaction, card: Text, takes: Text | None = None) -> None:
        await ask(interaction, "play", card, takes)

    @command("take")
    async def take(interaction: Interaction, card: Text) -> None:
        await ask(interaction, "take", card)

    @play.autocomplete("card")
    async def held(interaction: Interaction, typed: str) -> Choices:
        return _choices(await suggest.cards(request_of(interaction, _HAND), typed))

    @play.autocomplete("takes")
    @take.autocomplete("card")
    async def on_table(interaction: Interaction, typed: str) -> Choices:
        return _choices(await suggest.takes(request_of(interaction, _HAND), interaction.namespace.card or ""))

    @command("score")
    async def score(
        interaction: Interaction,
        period: Literal["season", "today", "all"] | None = None,
        season: Number | None = None,
        page: Number | None = None,
    ) -> None:
        await ask(interaction, "score", f"season {season}" if season else period, page and f"page {page}")

    @command("history")
    async def history(interaction: Interaction, entry: Number | None = None, page: Number | None = None) -> None:
        await ask(interaction, "history", entry or (page and f"page {page}"))

    @command("review")
    async def review(interaction: Interaction, entry: Number | None = None) -> None:
        await ask(interaction, "review", entry)

    @command("stats")
    async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
        await ask(interaction, "stats", player and player.id)

    @command("void")
    async def void(interaction: Interaction, entry: Number | None = None, undo: bool = False) -> None:
        await ask(interaction, "void", undo and "undo", entry)

    return jhd


def _said(words: Words, key: str) -> locale_str:
    return locale_str(words(key), key=key)


def _choices(suggestions: Suggestions) -> Choices:
    return [Choice(name=label, value=text) for label, text in suggestions[:_MOST_CHOICES]]
