"""The attack or the roll that is under way, as the steps that wait for it hold it (B34)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Final, TypeVar

from mypy_extensions import mypyc_attr

from kitchentable.cards.language.timing.attacks import Sort
from kitchentable.core.codec import Record
from kitchentable.core.steps import Step
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState

# The stages at which an instant can change something.
AIMED: Final = "aimed"
ROLLED: Final = "rolled"
LANDING: Final = "landing"

# What may be so of an attack, besides the traits that a text can name.
BY_EFFECT: Final = "effect"
"""An ability makes it."""
FORCED: Final = "forced"
"""Its card has not declared it, so it cannot be redirected."""
UNANSWERED: Final = "unanswered"
AS_IF_OPEN: Final = "open"
IGNORING: Final = "ignoring"
"""It ignores the abilities of its target."""
IGNORED: Final = "ignored"
"""It is the answer to such an attack."""
REDIRECTED: Final = "redirected"
AFTER_DEATH: Final = "dead"
SHIELDED: Final = "shielded"

# Marks in `Piece.used`, for as long as the fight lasts.
DEFENDING: Final = "defending"
COVERED: Final = "covered"


@dataclass(frozen=True)
class Die:
    roller: int
    face: int
    bonus: int = 0

    @property
    def total(self) -> int:
        return self.face + self.bonus


@dataclass(frozen=True)
class Alteration:
    """What an effect has done to one blow. Its words are those of an `Adjustment`."""

    source: int
    how: str
    number: int = 0


@dataclass(frozen=True)
class Blow:
    striker: int
    victim: int
    kind: str
    strength: int
    forces: tuple[int, ...] = ()
    """For each strength. With none it has those of its striker's simple strike."""
    traits: tuple[str, ...] = ()
    alterations: tuple[Alteration, ...] = ()
    blocked: bool = False
    value: int = 0
    """What it came to, once it has landed."""


@dataclass(frozen=True)
class Aim:
    attacker: int
    target: int
    sort: Sort
    can_turn: bool
    """It may still be redirected."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Aiming(Step[Any]):
    """An attack whose target is not yet final."""

    def aim(self) -> Aim:
        raise NotImplementedError

    def turned_on(self, target: int) -> Aiming:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Rolling(Step[Any]):
    dice: tuple[Die, ...]

    def with_dice(self, dice: tuple[Die, ...]) -> Rolling:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Landing(Step[Any]):
    blows: tuple[Blow, ...]

    def with_blows(self, blows: tuple[Blow, ...]) -> Landing:
        raise NotImplementedError


S = TypeVar("S", Aiming, Rolling, Landing)


def in_hand(state: CardState, stage: type[S]) -> S | None:
    """The latest attack or roll that is under way, if it is at some stage."""
    for step in state.pending[::-1]:
        if isinstance(step, Aiming | Rolling | Landing):
            return step if isinstance(step, stage) else None
    return None


def put_in_hand(state: CardState, old: Step[Any], new: Step[Any]) -> None:
    state.pending[state.pending.index(old)] = new


def fighter_of(state: CardState, id: int) -> Piece:
    """One that attacks as it dies is no longer in play."""
    return state.pieces.get(id) or state.gone[id]


RECORDS = (
    Record(Die, roller=int, face=int, bonus=int),
    Record(Alteration, source=int, how=str, number=int),
    Record(
        Blow,
        striker=int,
        victim=int,
        kind=str,
        strength=int,
        forces=tuple[int, ...],
        traits=tuple[str, ...],
        alterations=tuple[Alteration, ...],
        blocked=bool,
        value=int,
    ),
)
