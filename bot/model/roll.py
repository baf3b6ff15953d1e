"""Whom a channel knows by name, and the guests that its ledger keeps for names that are nobody's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256

from bot.model.identity import (
    Channel,
    Person,
    account_of,
    clean_name,
    guest_id,
    is_computer,
    is_guest,
    likeness,
    told_apart,
)
from bot.model.refusal import Refusal

_SELF = ("我", "me", "i", "myself")
_NUMBERED = re.compile(r" \([0-9]+\)$")


@dataclass(frozen=True, slots=True)
class Roll:
    channel: Channel
    asker: Person
    names: Mapping[str, str]  # by id
    merged: Mapping[str, str]  # the account of each guest who has been joined to one

    def people(self, typed: list[str]) -> list[Person]:
        """Whoever is named in full is not also taken for a part of a name."""
        exact = [self._exactly(each) for each in typed]
        return [person or self._partly(each, exact) for each, person in zip(typed, exact, strict=True)]

    def _exactly(self, typed: str) -> Person | None:
        if typed.lower() in _SELF:
            return self._known(self.asker.id)
        if mention := re.fullmatch("<@!?([^ <>]+)>", typed):
            if not (ids := [id for id in self.names if account_of(id).lower() == mention[1].lower()]):
                raise Refusal("unknown-mention")
            return self._known(ids[0])
        alike = {
            id: name
            for id, name in told_apart(self.names).items()
            if likeness(typed) in map(likeness, (name, _NUMBERED.sub("", name))) and not is_computer(id)
        }
        if len(alike) > 1:
            raise Refusal("which-namesake", name=typed, names=tuple(alike.values())[:8])
        id = next(iter(alike), None) or self.merged.get(guest := self._guest(typed).id, guest)
        return self._known(id) if id in self.names else None

    def _partly(self, typed: str, taken: list[Person | None]) -> Person:
        """小美 is 王小美, and Ken is Ken Lin but not Kenji. A guest's name is just what was typed for them."""
        part = re.compile(f"(?<![a-z]){re.escape(typed.casefold())}(?![a-z])")
        accounts = (self._known(id) for id in self.names if not (is_guest(id) or is_computer(id)))
        fitting = [each for each in accounts if part.search(each.name.casefold()) and each not in taken]
        if len(fitting) > 1:
            raise Refusal("which-namesake", name=typed, names=tuple(each.name for each in fitting[:8]))
        return fitting[0] if fitting and len(typed) > 1 else self._guest(typed)

    def _known(self, id: str) -> Person:
        return Person(id, self.names[id])

    def _guest(self, typed: str) -> Person:
        """The same name is the same guest from night to night, in this channel alone."""
        mark = sha256(f"{self.channel} {likeness(typed)}".encode(errors="replace")).hexdigest()[:16]
        return Person(guest_id(f"named-{mark}"), clean_name(typed) or "?")
