"""Draw a card, then discard a card."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects, OnPieces, Scope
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
from kitchentable.effects.verbs.nesting import nested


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

    @property
    def scope(self) -> Scope:
        return max(Scope.MODE, self.second.scope)

    def english(self, say: Wording) -> str:
        return f"{nested(self.first, say, Scope.CLAUSE)}, then {self.second.english(say)}"

    def english_after_may(self, say: Wording) -> str:
        if self.first.scope or self.scope is Scope.BRANCHES:
            return nested(self, say, Scope.CHOICE)
        return f"{self.first.english_after_may(say)}, then {self.second.english(say)}"

    def russian(self, say: RussianWording) -> str:
        return f"{nested(self.first, say, Scope.CLAUSE)}, затем {self.second.russian(say)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.effects(self.children())

    def static_clauses(self, after_ability: bool) -> Effects:
        first = self.first.static_clauses(after_ability)
        second = self.second.static_clauses(after_ability)
        return first + second if first and second else ()

    def with_sequel(self, sequel: Effect) -> Effect | None:
        second = self.second.with_sequel(sequel)
        return Then(self.first, second) if second else None

    def with_fighter_named(self, fight: Fight) -> Effect:
        return self.with_children(fight.named_in(self.children()))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.first.can_begin(state, context)

    def can_pay(self, state: CardState, context: Context) -> bool:
        return self.first.can_pay(state, context)

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context, self.first, self.second)


def _build(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect:
    last = span.first("condition_last") or span.first("cost_last")
    if last and last.end == span.end:
        raise Mistake("text.condition_of_several", words=span.quoted)
    until, rest = span.first("until"), span.parts[-1][1]
    if until and until.end == span.parts[0][1].end and span.text_of(rest).endswith(" dies"):
        one, other = "destroy it at the end of this turn", "destroy it"
        raise Mistake("text.two_meanings", words=span.text_of(rest), one=one, other=other)
    return followed_by(first, second)


def _listed(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect | None:
    """As in "A, B, and C". With no "and" to come, the comma might part the modes of a choice."""
    rest = span.parts[-1][1]
    ends_a_list = rest.rule is not None and rest.rule.build in (_build, _listed)
    return _build(game, first, second, span) if ends_a_list else None


def _unjoined(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect | None:
    """As in "Draw a card, gain 1 coin". A condition after the comma may be the first effect's."""
    return None if span.has("_if") or span.has("_unless") else followed_by(first, second)


def _despite(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect | None:
    """As in "Draw 2 cards but lose 2 life". A change with no subject is not one of this card."""
    names = {one.name for one in span.parts[-1][1].walk()}
    if "change" in names and "subject" not in names:
        return None
    return _unjoined(game, first, second, span)


def followed_by(first: Effect, second: Effect) -> Effect:
    """A run of effects always nests to the right, however it was put together."""
    if isinstance(first, Then):
        return Then(first.first, followed_by(first.second, second))
    return first.with_sequel(second) or Then(first, second)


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
            "mode",
            _listed,
            en="<first:part> , <second:mode>",
            ru="<first:part> , <second:mode>",
            penalty=1,
            with_span=True,
        ),
        Rule(
            "mode",
            _despite,
            en="<first:part> [,] but <second:mode>",
            penalty=3,
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "choice",
            _unjoined,
            en="<first:part> , <second:mode>",
            ru="<first:part> , <second:part>",
            penalty=3,
            with_span=True,
        ),
        Rule(
            "mode",
            en=["(also|additionally|in addition) [,] <mode>", "<part> (too|as well)"],
            ru=["(также|дополнительно|кроме того) [,] <mode>", "<part> тоже"],
            penalty=1,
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
