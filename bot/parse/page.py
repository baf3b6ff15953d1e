"""What the page may ask for. It sends no text to be read, only these, which are checked as they come in."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StrictBool, StrictInt, StringConstraints

from bot.model import commands
from bot.model.commands import Command, Period, Plain
from bot.model.refusal import Refusal
from bot.model.request import Asked
from bot.model.table import MOST_PLAYERS
from bot.parse.house import checked_choice
from engine.card import DECK, JOKERS
from engine.computer import Level

_CARDS = {str(card): card for card in DECK + JOKERS}
_Card = Annotated[str, Field(pattern=f"^({'|'.join(_CARDS)})$")]
_MOST_MOVES = 2 * len(_CARDS)  # a turned card that goes to a hand comes out twice
_Short = Annotated[str, Field(max_length=64)]
_Number = Annotated[int, Field(ge=1, lt=10**9)]


class Simple(BaseModel):
    do: Literal["leave", "deal", "cover", "pause", "stop", "season", "hint"]


class Sit(BaseModel):
    """Takes a seat, takes one back, or opens the table."""

    do: Literal["sit"]


class Solo(BaseModel):
    """A new game against the computer, dealt at once."""

    do: Literal["solo"]
    level: Level
    computers: int = Field(ge=1, le=3)


class AddComputer(BaseModel):
    do: Literal["computer"]
    level: Level


class Named(BaseModel):
    """Removes a computer, frees a person's seat, or gives the asker another name."""

    do: Literal["remove", "kick", "rename"]
    name: _Short


class Play(BaseModel):
    do: Literal["play"]
    card: _Card
    takes: _Card | None


class Take(BaseModel):
    do: Literal["take"]
    card: _Card


class Redeal(BaseModel):
    do: Literal["redeal"]
    claim: bool


class Choose(BaseModel):
    do: Literal["choose"]
    name: _Short
    value: StrictBool | StrictInt | _Short | None


class Void(BaseModel):
    do: Literal["void"]
    entry: _Number
    undo: bool


class Ballot(BaseModel):
    do: Literal["vote"]
    tag: _Short
    agree: bool


class Figure(BaseModel):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=64)]
    points: Annotated[int, Field(ge=0, le=999)] | None
    liable: bool


class WriteDown(BaseModel):
    """A round of real cards."""

    do: Literal["record"]
    figures: list[Figure] = Field(min_length=2, max_length=MOST_PLAYERS)
    fives: int | None  # whose figure it is


Direct = WriteDown | Simple | AddComputer | Named | Play | Take | Redeal | Choose | Void | Ballot
Action = Direct | Sit | Solo


class AboutRules(BaseModel):
    about: Literal["help", "forms"]


class AboutPad(BaseModel):
    about: Literal["pad"]


class AboutStandings(BaseModel):
    about: Literal["standings"]
    period: Period
    season: _Number | None


class AboutHistory(BaseModel):
    about: Literal["history"]
    page: _Number


class AboutRound(BaseModel):
    about: Literal["replay", "review"]
    entry: _Number


class AboutRetry(BaseModel):
    """A round, tried again from the turn that has this step."""

    about: Literal["retry"]
    entry: _Number
    step: int = Field(ge=0)
    moves: list[_Short] = Field(max_length=_MOST_MOVES)
    play: Play | None

    @property
    def played(self) -> list[str]:
        """The new move, unless the page only takes up where it was."""
        return [f"{self.play.card}x{self.play.takes}" if self.play.takes else self.play.card] if self.play else []


class AboutAddresses(BaseModel):
    about: Literal["addresses"]
    of: Literal["invite", "device", "export"]


AboutSheet = AboutPad | AboutRules | AboutStandings | AboutHistory | AboutRound | AboutRetry
Question = AboutSheet | AboutAddresses


def asked(action: Direct, moment: str | None) -> Asked:
    if isinstance(action, Ballot):
        return Asked(Plain.AGREE if action.agree else Plain.OBJECT, action.tag)
    return Asked(_written_down(action) if isinstance(action, WriteDown) else _command(action), moment)


def _written_down(record: WriteDown) -> Command:
    figures = tuple(commands.Figure(each.name, each.points) for each in record.figures)
    fives = next((each.name for at, each in enumerate(record.figures) if at == record.fives), "")
    liable = tuple(each.name for each in record.figures if each.liable and each.name != fives)
    return commands.WriteDown(figures, fives=fives, liable=liable)


def _command(action: Simple | AddComputer | Named | Play | Take | Redeal | Choose | Void) -> Command | Refusal:
    match action:
        case Simple():
            return Plain[action.do.upper()]
        case AddComputer():
            return commands.Computer(level=action.level)
        case Named(do="remove"):
            return commands.Computer(remove=True, name=action.name)
        case Named():
            return commands.Kick(action.name) if action.do == "kick" else commands.Nick(action.name)
        case Play():
            return commands.Play(_CARDS[action.card], _CARDS[action.takes] if action.takes else "nothing")
        case Take():
            return commands.Take(_CARDS[action.card])
        case Redeal():
            return commands.Redeal(action.claim)
        case Choose():
            return checked_choice(action.name, action.value)
        case Void():
            return commands.Void(action.entry, action.undo)
