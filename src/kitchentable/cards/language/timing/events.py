"""The events that a trigger can wait for, as events.toml lists them.

`game` is a `Vocabulary`, whose module comes after this one.
"""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from kitchentable.cards.language.russian_words import dictionary


class Event(NamedTuple):
    subject: str = ""
    """The group that it can befall, in `kinds_of`. With none, each game's `events` says."""
    other: str = ""
    """That of its other party, if it has one."""
    needs: str = ""
    """What a game must have to have it: a keyword, another event, or a flag of its vocabulary."""
    role: str = ""
    """What its subject may be called."""
    fight: bool = False
    """It is part of an attack, so there is a defending player."""
    blocks: bool = False
    """One of its two parties is the blocker."""
    moment: bool = False
    """It is a moment of the turn, and no card is its subject."""
    once_each: bool = False
    """It befalls a card once, however many others take part, unless a trigger names them."""
    extended: bool = False
    """It is a step of an attack as Berserk's Extended Rules have it, and its kind is a `Sort`."""
    passive: str = ""
    """What it is to the other party."""
    after: str = ""
    """What "After …" waits for, where that is a later moment than "When …"."""
    en: Sequence[str] = ()
    ru: Sequence[str] = ()
    ru_you: str = ""
    named_en: Sequence[str] = ()
    named_ru: Sequence[str] = ()

    @property
    def befalls_a_card(self) -> bool:
        return not self.moment and self.subject != "players"


_TABLE = tomllib.loads(Path(__file__).with_name("events.toml").read_text(encoding="utf-8"))
EVENTS = {name: Event(**fields) for name, fields in _TABLE.items()}


def event_of(name: str) -> Event:
    """A game may have one of its own, which the table lacks."""
    return EVENTS.get(name) or _of_a_counter(name) or Event()


def _of_a_counter(name: str) -> Event | None:
    """Each kind of counter has an event of its own: "gets a charge counter"."""
    if not (found := re.fullmatch("gets an? (.+) counter", name)):
        return None
    kind = found[1] if "/" in found[1] else dictionary()["counters"].get(found[1], f"«{found[1]}»")
    return Event(subject="any", en=[name], ru=[f"получает жетон {kind}"])


def occurs_in(game: Any, name: str) -> bool:
    event = event_of(name)
    if not (event.subject or event.moment):
        return name in game.events
    if event.needs == "has_life":
        return bool(game.has_life(game.leader))
    has = event.needs in game.events or event.needs in game.keywords
    return not event.needs or has or bool(getattr(game, event.needs, False))


def kinds_of(game: Any, group: str) -> frozenset[str]:
    """The card types in one of the table's groups."""
    leader = frozenset([game.leader])
    anything: frozenset[str] = game.in_play() - (leader - game.living())
    groups: dict[str, frozenset[str]] = {
        "any": anything,
        "attaching": game.attaching,
        "cards": anything - leader,
        "closing": game.states["closed"],
        "dealers": anything | game.instants,
        "fighters": game.events["attacks"],
        "living": game.living(),
        "played": frozenset(game.kinds) - leader,
        "players": leader,
    }
    return groups.get(group, frozenset())
