"""Shoot target creature for 1, then if that succeeds, close it."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import Word
from kitchentable.effects.attacks.published import published
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.then import followed_by


@dataclass(frozen=True)
class Succeeded(Condition):
    """B33."""

    def english(self, say: Wording) -> str:
        return "that succeeds"

    def russian(self, say: RussianWording) -> str:
        return "это удалось"

    def check(self, checker: Checker, words: str) -> None:
        if not checker.done:
            checker.does_nothing(words)

    @property
    def is_extended(self) -> bool:
        return True

    def holds(self, state: CardState, context: Context) -> bool:
        return not context.memory.failed


def _begins_another_case(span: Span) -> bool:
    """As the second "если" of "если A, …; если B, …" does."""
    second = span.sentence.words[span.parts[-1][1].start].stem
    return second == "если" and any(word.stem == "если" for word in _before(span))


def _before(span: Span) -> tuple[Word, ...]:
    return span.sentence.words[: span.parts[0][1].end]


def _thereby(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect | None:
    if _begins_another_case(span):
        return None
    return followed_by(first, If(Succeeded(), second))


def _cases(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect | None:
    is_a_list = isinstance(first, If) and _begins_another_case(span)
    return followed_by(first, second) if is_a_list else None


SPEC = NodeSpec(
    node=Succeeded,
    tag="succeeded",
    fields={},
    grammar=[
        Rule("condition", Succeeded, en="that succeeds", ru="=это =удалось", needs=has_grid),
        *published(
            [
                Rule("_thereby", ru="[,|;] при =этом [-]|;"),
                Rule("mode", _thereby, ru="<first:part> <_thereby> <second:mode>", with_span=True),
                Rule("case", If, ru="<_if> <condition> [,|-] [то] <effect:mode>"),
                Rule(
                    "mode",
                    _cases,
                    ru="<first:case> (;|,) <second:mode>",
                    with_span=True,
                    penalty=-2,
                ),
                Rule("mode", If, ru="<_if> <condition> - <effect:mode>"),
            ]
        ),
    ],
    examples=["Close target enemy creature, then if that succeeds, heal this for 1."],
)
