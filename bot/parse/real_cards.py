"""What may follow `record` and `merge`. Names are kept as they were typed."""

import re
import unicodedata

from bot.model.commands import Figure, Merge, WriteDown
from bot.model.refusal import Refusal
from bot.parse.text import in_digits, plain, trimmed

_GAP = r"[\s,.:;=、。/|!・•→]"
_MENTION = "<@[^ <>]+>"
_NUMBER = r"(?:[+-] ?)?[0-9]+|\?"
_UNIT = r"(?: ?(?:分|點|点|points?\b|pts?\b))?"
# Digits that another number follows, or a bracket, are still the name: `Ken2 70`, `Ken (2) 70`.
_FIGURE = re.compile(
    rf"{_GAP}*((?:{_MENTION}|(?!{_MENTION}).)+?){_GAP}*(?<![0-9])((?>{_NUMBER})){_UNIT}"
    rf"(?!\)|{_GAP}+(?:{_NUMBER}){_UNIT}(?:{_GAP}|$))",
    re.IGNORECASE,
)
_FIVES, _LIABLE = "[雙双過过][紅红]五|double red five|fives", "包牌?|liable"
_LEADING_CLAUSE = re.compile(rf"((?:{_FIVES}|{_LIABLE}){_GAP}+[^\s,;、。]+){_GAP}+", re.IGNORECASE)
_LEAD_IN = re.compile("^(?:[-*和跟]|and) ", re.IGNORECASE)
_NOT_A_NAME = re.compile(f"{_FIVES}|^(?:{_LIABLE}) | [+-][0-9]|^[+-]+(?: ?$|(?<=[+]) )", re.IGNORECASE)
# Set apart and with a ten or a hundred in it, or 小七 would be a score.
_SPOKEN = rf"(?<=[\s:])(?:零|[一二兩三四五六七八九]?[十百][零一二三四五六七八九十]{{0,3}})(?=分?(?:{_GAP}|$))"
_LARGEST = 9999


def read_record(typed: str) -> WriteDown:
    text = _ironed(unicodedata.normalize("NFKC", typed))
    figures, clauses, nets, at = list[Figure](), "", False, 0
    while found := _FIGURE.match(text, at):
        who, number, at = found[1], found[2].replace(" ", ""), found.end()
        while clause := _LEADING_CLAUSE.match(who):
            clauses, who = f"{clauses} {clause[1]}", who[clause.end() :]
        if len(number) > 9 or (number != "?" and abs(int(number)) > _LARGEST):
            raise Refusal("record-too-large", most=_LARGEST)
        if _NOT_A_NAME.search(who) or not (who := _name(_LEAD_IN.sub("", who))):
            raise Refusal("bad-record")
        figures.append(Figure(who, None if number == "?" else int(number)))
        nets |= number[0] in "+-"
    if len(figures) < 2:
        raise Refusal("bad-record")
    if all(len(who) > 1 and who[-1] in "得是拿" for who, _ in figures):  # but one 彼得 among others is a name
        figures = [Figure(who[:-1].strip(), number) for who, number in figures]
    fives, liable = _clauses(f"{clauses} {text[at:]}", [figure.who for figure in figures])
    return WriteDown(tuple(figures), nets, fives, liable)


def _ironed(text: str) -> str:
    """With signs for the words that mean them, and without what would be taken for a name or a score."""
    text = re.sub("(?<=[雙双過过][紅红])5", "五", re.sub("[−–—﹣➖]|(?<= )ー", "-", text.replace("➕", "+")))
    text = re.sub(f"^(?:[0-9]{{4}}/)?[0-9]{{1,2}}(?:/[0-9]{{1,2}}|月[0-9]{{1,2}}[日號号]){_GAP}+", "", text)
    text = re.sub(_SPOKEN, lambda found: in_digits(found[0]), text)
    text = re.sub(f"^第 ?[0-9一二三四五六七八九十]+ ?[局盤盘把]{_GAP}*", "", text)
    if re.match("1[.、)]", text):
        text = re.sub("(?:^|(?<=[0-9?分] ))[0-9]{1,2}[.、)]", "", text)
    text, losers = re.subn("[負负輸输]了? ?(?=[0-9])", " -", text)
    if losers:  # 阿正 is a name
        text = re.sub(r"(?:(?<=[ :])|(?<=[^\W0-9]{2}))正(?=[0-9])", " +", text)
    text = re.sub("[贏赢]了? ?(?=[0-9])", " +", text)
    text = re.sub("([+-][0-9]),(?=[0-9]{3})", r"\1", text)
    return re.sub(r"(?<=[0-9分])[^\w\s)>?+-]+(?= )", "", text)


def read_merge(typed: str) -> Merge:
    """A guest's name, and then whose account they have, if it is not the asker's."""
    guest, *who = re.split(rf"\s*(?:就是|是|=|＝|→|(?={_MENTION}))\s*|\s+(?:is|into|to)\s+", typed, maxsplit=1)
    return Merge(_name(guest), _name(who[0]) if who else "")


def _name(text: str) -> str:
    return text.strip(' ,.:;=、。/|「」"').removeprefix("@")


def _clauses(text: str, names: list[str]) -> tuple[str, tuple[str, ...]]:
    """Who took the double red five and who is liable. A name may stand after its word, or before it."""
    known = {plain(name): name for name in sorted(names, key=len, reverse=True)}
    token = re.compile("|".join((*map(re.escape, known), _FIVES, _LIABLE)))
    text = plain(text)
    if rest := trimmed(re.sub(f"{_GAP}|[@和跟是]|and", " ", token.sub(" ", text)).strip()):
        raise Refusal("record-left-over", words=rest[:20])
    tokens, named = token.findall(text), dict[bool, list[str]]()
    for each in tokens[::-1] if tokens and tokens[0] in known else tokens:
        if each not in known:
            holders = named.setdefault(re.fullmatch(_FIVES, each) is not None, [])
        elif not named:
            raise Refusal("record-left-over", words=known[each])
        else:
            holders.append(known[each])
    if not all(named.values()) or len(named.get(True, ())) > 1:
        raise Refusal("record-whose")
    return next(iter(named.get(True, ())), ""), tuple(sorted(set(named.get(False, ())), key=names.index))
