"""Deal X wounds to target creature, where X is the number of cards in your hand.

"Equal to" is another way to say it, so every verb that takes a number takes both.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce
from typing import Final

from kitchentable.cards.language.amount import (
    Amount,
    X,
    filled,
    has_variable,
    with_x_shown,
)
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
    OnPieces,
    Reach,
    selectors_in,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    IT,
    Bound,
)
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.amounts.done import Done
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.amounts.random_number import RandomNumber
from kitchentable.effects.amounts.stat import StatOf
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.resolution import queue_rest, remember
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs import equal_to
from kitchentable.effects.verbs.control.pick import Pick
from kitchentable.effects.verbs.control.then import Then, followed_by
from kitchentable.effects.verbs.piece_verb import PieceVerb
from kitchentable.effects.verbs.pieces.change import Change
from kitchentable.effects.verbs.pieces.fight import Fights


@dataclass(frozen=True)
class Where(Compound):
    effect: Effect
    value: Amount

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return Where(children[0], self.value)

    @property
    def is_optional(self) -> bool:
        return False

    @property
    def binds(self) -> int:
        return X

    @property
    def checks_amounts(self) -> bool:
        return True

    def amounts(self) -> tuple[Amount, ...]:
        return (self.value,)

    def english(self, say: Wording) -> str:
        return f"{with_x_shown(self.effect.english(say))}, where X is {self.value.english(say, '')}"

    def english_after_may(self, say: Wording) -> str:
        effect = with_x_shown(self.effect.english_after_may(say))
        return f"{effect}, where X is {self.value.english(say, '')}"

    def russian(self, say: RussianWording) -> str:
        return f"{with_x_shown(self.effect.russian(say))}, где X — {self.value.russian(say, '')}"

    def check(self, checker: Checker, words: str) -> None:
        quoted, each = excerpt(words), self.is_for_each_card
        dealer = isinstance(self.effect, Fights)  # Its "its" can only be its subject's.
        if each and checker.it.was_named and not dealer and "its" in descendants(self.value):
            checker.refuse(Reason("x.whose", words=quoted))
        if not each and "its own" in descendants(self.value):
            checker.refuse(Reason("x.whose", words=quoted))
        if not has_variable(self.effect, X):
            checker.refuse(Reason("x.unused", words=quoted))
        if checker.static and not (self._scales() or self._sets_stats()):
            checker.refuse(Reason("x.not_static", words=quoted))
        if each and isinstance(self.effect, PieceVerb):
            if has_variable(self.effect.target, X):
                checker.refuse(Reason("x.whose", words=quoted))
            # The value is about the card that is picked, whatever then becomes of that.
            it, done = checker.it, checker.done
            checker.target(self.effect, words)
            checker.done = []
            self.value.check(checker, words)
            checker.it, checker.done = it, done
        else:
            self.value.check(checker, words)
        checker.x_known = True
        checker.effects(self.children())
        # A later X could not know which card's number to take.
        checker.x_known = checker.x_paid or not each or not (dealer or _picks_several(self.effect))

    def static_clauses(self, after_ability: bool) -> Effects:
        return (self,) if self.effect.static_clauses(after_ability) else ()

    def as_static(self, reach: Reach) -> StaticAbility:
        if self._sets_stats():
            return replace(self.effect.as_static(reach), x=self.value)
        once = filled(self.effect, X, 1).as_static(reach)
        return replace(once, times=self.value, counts_keywords=True)

    def can_begin(self, state: CardState, context: Context) -> bool:
        unknown = self.is_for_each_card or RandomNumber in map(type, descendants(self.value))
        x = 1 if unknown else self.value.evaluate(state, context)
        return filled(self.effect, X, x).can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        if isinstance(self.effect, Fights) and self.is_for_each_card:
            # It works out its amount for each dealer by itself.
            queue_rest(state, context, replace(self.effect, amount=self.value))
            return
        if isinstance(self.effect, PieceVerb) and self.is_for_each_card:
            self.effect.run_with(state, context, self)
            return
        x = self.value.evaluate(state, context)
        if not context.memory.x_paid:
            context = context.with_memory(replace(context.memory, x=x))
        queue_rest(state, context, filled(self.effect, X, x))

    @property
    def is_for_each_card(self) -> bool:
        """X is worked out for each card that the effect picks, once that is picked."""
        effect = self.effect
        if not isinstance(effect, PieceVerb):
            return False
        parts = [part for part in descendants(self.value) if type(part) is str]
        of_players = len(effect.target.kinds) == 1 and effect.target.kinds <= LEADERS
        its = "its" in parts and bool(effect.target.nouns)
        return its or "its own" in parts or (of_players and "that player" in parts)

    # Where it is for each card, it stands in for its effect.

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        assert isinstance(self.effect, PieceVerb)
        return self.effect.targets(state, context)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        assert isinstance(self.effect, PieceVerb)
        unnamed = context.with_memory(replace(context.memory, players=()))
        numbers = [self.value.evaluate(state, unnamed.with_pieces((), (p.id,))) for p in pieces]
        if numbers and not context.memory.x_paid:
            remember(state, context, x=numbers[0])
        for piece, x in zip(pieces, numbers, strict=True):
            filled(self.effect, X, x).affect(state, context, [piece])

    def _sets_stats(self) -> bool:
        """Whether its X is only in numbers that it sets."""
        effect = self.effect
        if not isinstance(effect, Change):
            return False
        others = tuple([one for one in effect.modifiers if not one.overrides])
        return not has_variable(replace(effect, modifiers=others), X)

    def _scales(self) -> bool:
        """Whether all that it does is X times what it does for 1, as a static ability must be."""
        if self.is_for_each_card or not self.effect.static_clauses(after_ability=False):
            return False
        none = filled(self.effect, X, 0).as_static(lambda effect: effect.target)
        fixed = [one for one in none.modifiers if not (one.counts_on_arrival or one.is_nothing)]
        rest = (
            any(none.stats)
            or any(word.value != 0 for word in none.keywords)
            or fixed
            or none.surcharge
        )
        return not rest and not any(
            has_variable(one, X) for one in (*self.effect.selectors(), none.group)
        )


LEADERS: Final = frozenset(["hero", "commander"])


def _picks_several(effect: Effect) -> bool:
    return isinstance(effect, OnPieces) and (
        effect.target.count != 1 or effect.target.pick in ("each", "all")
    )


def _build(game: Vocabulary, valued: equal_to.Valued) -> Effect:
    """In "equal to target creature's life", that card is chosen first."""
    effect, value = valued
    if (
        isinstance(value, StatOf)
        and value.subject.pick == "target"
        and IT not in selectors_in((effect,))
    ):
        return Pick(value.subject, Where(effect, StatOf(IT, value.stat)))
    return effect if value == Number(X) else Where(effect, value)


def _keyword(game: Vocabulary, name: str) -> Keyword | None:
    return Keyword(name, X) if game.keywords[name].numbered else None


def _for_both(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect | None:
    """In "Draw X cards and heal X wounds, where X is…", X is settled before the first."""
    if not isinstance(second, Where) or not has_variable(first, X):
        return None
    if Done in map(type, descendants(second.value)):
        return None
    if not span.has("_where_x_is"):
        raise Mistake("x.twice", words=span.quoted)
    head, *rest = (first.first, first.second) if isinstance(first, Then) else (first,)
    value = second.value
    if (
        isinstance(head, OnPieces)
        and head.target.nouns
        and isinstance(value, StatOf)
        and value.subject == IT
    ):
        value = replace(value, word=value.word or "its")
    effects: list[Effect] = [Where(head, value), *rest, second.effect]
    return reduce(followed_by, effects)


SPEC = NodeSpec(
    node=Where,
    tag="where",
    fields={"effect": Effect, "value": Amount},
    grammar=[
        Rule("_x", en="=X|=Х", ru="=X|=Х|икс"),
        Rule(
            "keyword",
            _keyword,
            en="<name:KEYWORD> <_x>",
            ru="<name:KEYWORD> <_x>",
            needs=has_glossary,
            borrowed=True,
        ),
        Rule("count", X, en="<_x>", ru="<_x>"),
        Rule("bare_amount", Number(X), en="<_x>", ru="<_x>", borrowed=True),
        Rule("any_bound", Bound(X), en="<_x>", ru="<_x>", borrowed=True),
        Rule(
            "any_bound",
            Bound(X, "less"),
            en="<_x> or (less|lower)|at most <_x>",
            ru="<_x> (или|и) (меньше|менее|ниже)|не (больше|более|выше) <_x>",
            borrowed=True,
        ),
        Rule(
            "any_bound",
            Bound(X, "more"),
            en="<_x> or (more|greater|higher)|at least <_x>",
            ru="<_x> (или|и) (больше|более|выше)|не (меньше|менее|ниже) <_x>",
            borrowed=True,
        ),
        Rule(
            "mode",
            _for_both,
            en="<first:part> <_then> <second:part>",
            ru="<first:part> <_then> <second:part>",
            penalty=-1,
            with_span=True,
        ),
        Rule("clause", _build, en="<valued>", ru="<valued>"),
        *equal_to.RULES,
    ],
    examples=[
        "Deal X wounds to target creature, where X is the number of creatures you control.",
        "This gets +X/+X until end of turn, where X is the number of enemy creatures.",
        "Close X target creatures, where X is the number of creatures you control.",
    ],
)
