"""Draw a card for each friendly creature.

It multiplies its effect's number, or failing that how many cards the effect picks. That is done
before any target is asked for, so the question quotes the number that will be dealt.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects, Reach, first_targeted
from kitchentable.cards.language.english import Wording, keyword
from kitchentable.cards.language.pronouns import mentions_it
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import (
    THIS,
    Allegiance,
    Cards,
    Quantity,
    Stock,
    TheirCards,
    Who,
    on_side,
    owned_by,
)
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.amounts.count import Count
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.resolution import queue_rest, skip
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change, Until


@dataclass(frozen=True)
class ForEach(Compound):
    effect: Effect
    times: Amount

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return ForEach(children[0], self.times)

    @property
    def is_optional(self) -> bool:
        return False

    def amounts(self) -> tuple[Amount, ...]:
        return (self.times,)

    def english(self, say: Wording) -> str:
        return self.times.english(say, self.effect.english(say))

    def english_after_may(self, say: Wording) -> str:
        return self.times.english(say, self.effect.english_after_may(say))

    def russian(self, say: RussianWording) -> str:
        return self.times.russian(say, self.effect.russian(say))

    def check(self, checker: Checker, words: str) -> None:
        for word in self.effect.keywords if isinstance(self.effect, Change) else ():
            if word.value is not None:
                checker.refuse(Reason("for_each.numbered_keyword", keyword=keyword(word)))
        if (
            isinstance(self.effect, Change)
            and self.effect.modifiers
            and not any(self.effect.stats)
            and not any(one.has_a_number for one in self.effect.modifiers)
            and not self.effect.counts_on_arrival
        ):
            checker.refuse(Reason("for_each.no_number", words=excerpt(words)))
        for one in self.effect.modifiers if isinstance(self.effect, Change) else ():
            if isinstance(one, RuleChange) and one.has_a_number:
                said = one.english(checker.say, False)
                checker.refuse(Reason("for_each.numbered_keyword", keyword=said))
        checker.effects(self.children())

    def static_clauses(self, after_ability: bool) -> Effects:
        """A bonus for each of this card's own counters follows them, and is not given anew."""
        follows = self.times.selectors() == (THIS,)
        return (self,) if self.effect.static_clauses(after_ability and not follows) else ()

    def as_static(self, reach: Reach) -> StaticAbility:
        return replace(self.effect.as_static(reach), times=self.times)

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.times.evaluate(state, context) > 0 and self.effect.can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        times = self.times.evaluate(state, context)
        if times > 0:
            queue_rest(state, context, self.effect.multiplied(state, context, times))
        elif first_targeted((self,)):
            # Its target was named as the card was played, and is still what "it" means.
            queue_rest(state, context.with_pieces((), context.chosen))
        else:
            skip(state, context)


def _build(game: Vocabulary, effect: Effect, parsed: Quantity | TheirCards) -> ForEach:
    theirs = isinstance(parsed, TheirCards)
    quantity = parsed.cards if isinstance(parsed, TheirCards) else parsed
    who: Who = getattr(effect, "who", "you")
    several = who == "everyone" or (who == "opponent" and game.dialect.each_opponent)
    if theirs and isinstance(quantity, Cards) and (several or who not in ("you", "opponent")):
        quantity = replace(
            quantity, group=owned_by(quantity.group, "that player" if several else who)
        )
    elif isinstance(quantity, Stock):
        quantity = replace(quantity, side=quantity.side or _owner(game, effect, theirs))
    elif quantity.zone != "play" and not (quantity.group.side or quantity.group.player):
        quantity = replace(quantity, group=on_side(quantity.group, _owner(game, effect, theirs)))
    return ForEach(effect, Count(quantity))


def _build_change(
    game: Vocabulary, change: Change, parsed: Quantity | TheirCards, until: Until
) -> ForEach | None:
    if change.temporary or change.until:
        return None
    return _build(game, change.lasting(until), parsed)


def _owner(game: Vocabulary, effect: Effect, theirs: bool) -> Allegiance:
    """Whose hand, graveyard or resource is counted, where the text names no player."""
    who = getattr(effect, "who", "you")
    if who not in ("you", "opponent"):
        raise Mistake("for_each.every_player")
    if not theirs and who == "you":
        return "friendly"
    if game.dialect.each_opponent:
        raise Mistake("for_each.every_opponent")
    return "enemy"


SPEC = NodeSpec(
    node=ForEach,
    tag="for each",
    fields={"effect": Effect, "times": Amount},
    grammar=[
        Rule(
            "clause",
            _build,
            en="<effect:action> for each <parsed:quantity>",
            ru="<effect:action> за каждый <parsed:quantity>",
        ),
        Rule(
            "clause",
            lambda game, effect, parsed: (
                None if mentions_it(effect) else _build(game, effect, parsed)
            ),
            en="for each <parsed:quantity> , <effect:action>",
            ru="за каждый <parsed:quantity> [,] <effect:action>",
            borrowed=True,
        ),
        Rule(
            "clause",
            _build_change,
            en="<change> for each <parsed:quantity> <until>",
            ru="<change> за каждый <parsed:quantity> <until>",
        ),
    ],
    examples=[
        "Close target creature for each friendly creature.",
        "This gets +1/+1 for each enemy creature until end of turn.",
    ],
)
