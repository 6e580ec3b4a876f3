"""The modifiers that say what a card can't, must or can do, and how the rules find them."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, Final

from mypy_extensions import mypyc_attr

from kitchentable.cards.card import Card, meanings
from kitchentable.cards.language.parts import Modifier, descendants
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece

MOST_TIMES: Final = 10
"""Of attacks, or of blocks, by one card in a turn."""
NO_LIMIT: Final = 1_000_000


@mypyc_attr(allow_interpreted_subclasses=True)
class RuleChange(Modifier):
    """A rule is named by its words, such as "can't attack"."""

    @abstractmethod
    def says(self, rule: str) -> bool: ...

    def covers(self, state: Any, context: Context, other: Piece | None) -> bool:
        """Whether it holds as to some other card, or with None as to every card."""
        return True

    def counted(self, usual: int) -> int:
        """For a rule about a number: what it makes of that."""
        return usual

    @property
    def has_a_number(self) -> bool:
        return False

    @property
    def adds(self) -> bool:
        """It is counted after those that set the number."""
        return False

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        """With no duration, "This can't block" is no part of an ability before it."""
        return ("all", "attached", "each", "this")


def source_of(state: Any, piece: Piece, rule: str, other: Piece | None = None) -> Context | None:
    """Whose text lays down a rule for a piece, if any does."""
    for modifier, context in piece.modifiers:
        if (
            isinstance(modifier, RuleChange)
            and modifier.says(rule)
            and modifier.covers(state, context, other)
        ):
            return context
    return None


def changes_of(piece: Piece, rule: str) -> list[RuleChange]:
    return [one for one, _ in piece.modifiers if isinstance(one, RuleChange) and one.says(rule)]


def has_rule(piece: Piece, rule: str) -> bool:
    """For one that names no other card."""
    return bool(piece.modifiers) and bool(changes_of(piece, rule))


def number_of(piece: Piece, rule: str, usual: int) -> int:
    for change in sorted(changes_of(piece, rule), key=lambda one: one.adds):
        usual = change.counted(usual)
    return usual


def times_allowed(piece: Piece, deed: str) -> int:
    """In one turn."""
    return min(number_of(piece, f"times to {deed}", 1), MOST_TIMES) if piece.modifiers else 1


def played_mark(kind: str) -> str:
    """A leader's, for each card of a type that its player has played in this turn."""
    return f"played {kind}"


def gives_flash(static: StaticAbility, card: Card) -> bool:
    """For one of a card's static abilities."""
    said = descendants((static.modifiers, tuple(meanings(static.keywords, card.vocabulary))))
    return any(
        isinstance(one, RuleChange) and one.says("can be played as an answer") for one in said
    )
