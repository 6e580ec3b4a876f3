"""Your spells cost 1 less, as a static ability; or this costs 1 less, of the card itself."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, Effects, OnCards, Reach
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector, on_side, owned_by
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.tree import PLAYED
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.conditions.happened import NONE, Happened
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import skip
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.if_ import If


@dataclass(frozen=True)
class CostChange(OnCards):
    by: int

    def english(self, say: Wording) -> str:
        return self._english(say, "cost" if say.is_plural(self.target) else "costs")

    def english_after_may(self, say: Wording) -> str:
        return f"have {self._english(say, 'cost')}"

    def russian(self, say: RussianWording) -> str:
        verb = "стоят" if say.is_plural(self.target) else "стоит"
        way = "меньше" if self.by < 0 else "больше"
        return f"{say.owned(self.target)} {verb} на {abs(self.by)} {way}"

    def check(self, checker: Checker, words: str) -> None:
        game, quoted = checker.vocabulary, excerpt(words)
        if not self.by:
            checker.does_nothing(words)
        if self.target == THIS:
            if not checker.pricing:
                checker.refuse(Reason("cost.own_sentence", words=quoted))
        elif self.target.pick not in ("all", "each"):
            example = game.speak("Your spells cost 1 less")
            checker.refuse(Reason("cost_change.no_type", words=quoted, example=example))
        elif not checker.static:
            checker.refuse(Reason("cost_change.not_static", words=quoted))
        elif self.target.kinds <= game.sources:
            types = checker.named(self.target.kinds)
            checker.refuse(Reason("cost_change.free_cards", words=quoted, types=types))
        else:
            checker.pile(self.target, words)

    def selectors(self) -> tuple[Selector, ...]:
        """It acts on no card, but on the price of any that may be played."""
        return ()

    @property
    def is_about_playing(self) -> bool:
        return self.target == THIS

    @property
    def changes_prices(self) -> bool:
        return self.target == THIS

    def static_clauses(self, after_ability: bool) -> Effects:
        return (self,)

    def as_static(self, reach: Reach) -> StaticAbility:
        return StaticAbility(reach(self), surcharge=self.by)

    # `check` refuses it wherever it would come to these.

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return False

    def run(self, state: CardState, context: Context) -> None:
        skip(state, context)

    def _english(self, say: Wording, verb: str) -> str:
        return f"{say.owned(self.target)} {verb} {abs(self.by)} {'less' if self.by < 0 else 'more'}"


def _surcharge(game: Vocabulary, number: Number, sign: int, resource: str = "") -> int | None:
    return sign * number.value if resource in {"", *game.resources[:1]} else None


def _own(game: Vocabulary, by: int, span: Span) -> CostChange | None:
    """In "Target creature gets +1/+1 and costs 1 less", it is not this card that does."""
    return None if span.follows("and", "и") else CostChange(THIS, by)


def _first(game: Vocabulary, group: Selector, by: int) -> Effect:
    """The first of a turn is any, until one has been played."""
    cards = owned_by(group, "you")
    return If(Happened(PLAYED, cards, NONE), CostChange(replace(cards, pick="all"), by))


SPEC = NodeSpec(
    node=CostChange,
    tag="cost change",
    fields={"target": Selector, "by": int},
    grammar=[
        Rule("action", en="<cost_change>", ru="<cost_change>", needs=has_decks),
        Rule(
            "cost_change",
            CostChange,
            en="<target:subject> cost <by:surcharge>",
            ru=[
                "<target:subject> [у всех|для всех] стоят <by:surcharge>",
                "<target:subject> [у всех|для всех] <by:surcharge>",
            ],
        ),
        Rule(
            "cost_change",
            _own,
            en="[this (spell|card)] costs <by:surcharge>",
            ru="[это заклинание] стоит <by:surcharge>",
            penalty=1,
            with_span=True,
        ),
        Rule(
            "surcharge",
            _surcharge,
            en=[
                "<number:price> <sign:less_or_more> [<RESOURCE>] [to play]",
                "<number:price> <RESOURCE> <sign:less_or_more> [to play]",
            ],
            ru=[
                "на <number:price> [<RESOURCE>] <sign:less_or_more>",
                "<sign:less_or_more> на <number:price> [<RESOURCE>]",
            ],
        ),
        Rule(
            "mode",
            _first,
            en=[
                "(the|your) first <group> [[that] you (play|summon)] [in|on|during] "
                "<_each_turn> costs <by:surcharge>",
                "<_each_turn> , (the|your) first <group> [you (play|summon)] costs <by:surcharge>",
            ],
            ru=[
                "[ваш] первый <group> [, который вы разыгрываете|[,] разыгранный вами] "
                "<_each_turn> [,] стоит <by:surcharge>",
                "<_each_turn> [ваш] первый <group> стоит <by:surcharge>",
            ],
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "_each_turn",
            en="[of] (each|a|per) turn",
            ru="(за|в) [каждый] ход|каждый ход",
            borrowed=True,
        ),
        Rule("less_or_more", -1, en="less", ru="меньше|дешевле"),
        Rule("less_or_more", 1, en="more|extra", ru="больше|дороже"),
        Rule(
            "cost_change",
            lambda game, target, by: (
                CostChange(on_side(target, "friendly"), by) if target.nouns else None
            ),
            ru="<target:subject> (стоят [для] вас|[для] вас стоят) <by:surcharge>",
            needs=has_decks,
            borrowed=True,
        ),
    ],
    examples=["Your creatures cost 1 less.", "Creatures cost 2 more."],
)
