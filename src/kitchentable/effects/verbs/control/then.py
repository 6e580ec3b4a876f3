"""Draw a card, then discard a card."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects, OnPieces
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.other_than import other_than_it
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Then(Compound):
    first: Effect
    second: Effect

    def children(self) -> Effects:
        return self.first, self.second

    def with_children(self, children: Effects) -> Effect:
        return Then(children[0], children[1])

    @property
    def is_optional(self) -> bool:
        return False

    def english(self, say: Wording) -> str:
        return f"{self.first.english(say)}, then {self.second.english(say)}"

    def english_after_may(self, say: Wording) -> str:
        return f"{self.first.english_after_may(say)}, then {self.second.english(say)}"

    def russian(self, say: RussianWording) -> str:
        return f"{self.first.russian(say)}, затем {self.second.russian(say)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.effects(self.children())

    def static_clauses(self, after_ability: bool) -> Effects:
        first = self.first.static_clauses(after_ability)
        second = self.second.static_clauses(after_ability)
        return first + second if first and second else ()

    def with_follow_up(self, extra: Effect) -> Effect | None:
        second = self.second.with_follow_up(extra)
        return Then(self.first, second) if second else None

    def with_fighter_named(self, fight: Fight) -> Effect:
        return self.with_children(fight.named_in(self.children()))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.first.can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context, self.first, self.second)


def _build(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect:
    if span.has("condition_last"):
        raise Mistake("text.condition_of_several", words=span.quoted)
    return followed_by(first, second)


def followed_by(first: Effect, second: Effect) -> Effect:
    """A run of effects always nests to the right, however it was put together."""
    if isinstance(first, Then):
        return Then(first.first, followed_by(first.second, second))
    return Then(first, second)


def last_of(effect: Effect) -> Effect:
    return last_of(effect.second) if isinstance(effect, Then) else effect


def reckoned_from(game: Vocabulary, before: Effect, target: Selector, span: Span) -> Selector:
    """After "target creature and", "other" and "adjacent" are about that creature."""
    first = before.target if isinstance(before, OnPieces) else THIS
    if target.adjacent:
        raise Mistake("unsupported.relative")
    said = any(one.name in ("another", "_other") for one in span.parts[-1][1].walk())
    among_them = first.pick == "it" or (first.nouns and first.kinds & target.kinds)
    return other_than_it(game, target) if said and among_them else target


def _another_object(game: Vocabulary, first: Effect, target: Selector, span: Span) -> Effect | None:
    """As in "Destroy a creature and a weapon". The verb's object must end its own clause."""
    last, before = last_of(first), span.parts[0][1]
    objects = [one for one in before.walk() if one.name in ("selector", "recipient")]
    if not isinstance(last, OnPieces) or all(one.end != before.end for one in objects):
        return None
    return followed_by(first, replace(last, target=reckoned_from(game, last, target, span)))


SPEC = NodeSpec(
    node=Then,
    tag="then",
    fields={"first": Effect, "second": Effect},
    grammar=[
        Rule(
            "choice",
            lambda game, first, second: followed_by(first, second),
            en="<first:part> <_then> <second:choice>",
            ru="<first:part> <_then> <second:choice>",
        ),
        Rule(
            "mode",
            _build,
            en="<first:part> <_then> <second:mode>",
            ru="<first:part> <_then> <second:mode>",
            with_span=True,
        ),
        Rule(
            "part",
            _another_object,
            en="<first:part> <_then> <target:recipient>",
            ru="<first:part> и <target:recipient>",
            penalty=1,
            with_span=True,
        ),
    ],
    examples=[
        "Close target creature, then deal 1 wound to it.",
        "Draw a card and choose one: close this; or discard a card.",
        "Close a creature and your hero.",
    ],
)
