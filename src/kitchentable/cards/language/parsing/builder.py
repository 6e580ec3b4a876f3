"""From a parsed sentence to the tree: one method for each alias in sentences.lark."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from lark import Token, v_args

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.parsing.grammar import grammar_of
from kitchentable.cards.language.parsing.selector_builder import SelectorBuilder, constant
from kitchentable.cards.language.selectors import SIDE_OF, THIS, Selector, Who, on_side
from kitchentable.core.problems import Mistake


@dataclass(frozen=True)
class Keywords:
    keywords: tuple[t.Keyword, ...]


@dataclass(frozen=True)
class Limit:
    """`Twice a turn`, which belongs to the ability before it."""

    times: int


@dataclass(frozen=True)
class FollowUp:
    """`If you do, …`, which belongs to the `You may …` before it."""

    effect: Effect


@dataclass(frozen=True)
class Sequel:
    """`Then …`, which goes on from the sentence before it, whatever it says."""

    effect: Effect


Sentence: TypeAlias = Keywords | Limit | FollowUp | Sequel | t.Ambush | t.Ability | Effect


@v_args(inline=True)
class Builder(SelectorBuilder[Sentence]):
    friendly = constant(Selector("all", side="friendly"))
    enemy = constant(Selector("all", side="enemy"))
    either = constant(Selector("all"))
    close_cost = constant(t.Costs(close=True))
    battlecry = constant(t.Trigger(t.ARRIVES, THIS))
    deathrattle = constant(t.Trigger(t.DIES, THIS))
    sudden_cost = constant(t.Costs(close=True, sudden=True))

    def __default__(self, data: str, children: list[object], meta: object) -> object:
        """Any other alias is that of a verb's own rule."""
        values = [str(child) if isinstance(child, Token) else child for child in children]
        return grammar_of(self.vocabulary.nodes).rules[data].build(self.vocabulary, *values)

    def keyword(self, name: Token, number: Token | None) -> t.Keyword:
        numbered = self.vocabulary.keywords[name].numbered
        if numbered and number is None:
            raise Mistake("text.keyword_needs_number", keyword=str(name))
        if number is not None and not numbered:
            raise Mistake("text.keyword_takes_no_number", keyword=str(name))
        return t.Keyword(str(name), None if number is None else int(number))

    def missile(self, name: Token, numbers: Token, reach: Token | None) -> t.Keyword:
        strengths = tuple(map(int, re.findall("[0-9]+", numbers)))
        if len(strengths) != len(self.vocabulary.strengths):
            raise Mistake("text.keyword_needs_strengths", keyword=str(name))
        return t.Missile(str(name), None, strengths, None if reach is None else int(reach))

    def paid_missile(self, costs: t.Costs, missile: t.Keyword) -> Keywords:
        """The printed cards say that a shot closes its creature, as every shot does."""
        if costs != t.Costs(close=True):
            raise Mistake("text.missile_cost", keyword=missile.name)
        return Keywords((missile,))

    def keywords(self, *keywords: t.Keyword) -> tuple[t.Keyword, ...]:
        return keywords

    def keyword_list(self, keywords: tuple[t.Keyword, ...]) -> Keywords:
        return Keywords(keywords)

    def ambush(self, cost: Token, trigger: t.Trigger) -> t.Ambush:
        return t.Ambush(int(cost), trigger)

    def limit(self, times: int) -> Limit:
        return Limit(times)

    def follow_up(self, effect: Effect) -> FollowUp:
        return FollowUp(effect)

    def sequel(self, effect: Effect) -> Sequel:
        return Sequel(effect)

    def triggered(self, trigger: t.Trigger, effect: Effect) -> t.Triggered:
        return t.Triggered(trigger, (effect,))

    def limited(self, times: int, trigger: t.Trigger, effect: Effect) -> t.Triggered:
        return t.Triggered(trigger, (effect,), times)

    def on_event(self, subject: Selector, event: Token, controller: Who | None) -> t.Trigger:
        if controller and (subject.nouns or controller != "you"):
            subject = on_side(subject, SIDE_OF[controller])
        if subject.side and not subject.nouns:
            raise Mistake("check.opposites", one="friendly", other="enemy")
        return t.Trigger(str(event), subject)

    def on_play(self, who: Who, card: Selector) -> t.Trigger:
        if card != THIS:
            return t.Trigger(t.PLAYED, on_side(card, SIDE_OF[who]))
        if who == "opponent":
            raise Mistake("text.this_is_played")
        return t.Trigger(t.ARRIVES, card)

    def on_leader_play(self, leader: Selector, card: Selector) -> t.Trigger:
        """As in "Whenever a player casts a spell"."""
        if leader.nouns != (self.vocabulary.leader,) or leader.other or leader.has_filters:
            raise Mistake("text.only_players_play")
        [who] = [who for who, side in SIDE_OF.items() if side == leader.side]
        return self.on_play(who, card)

    def on_any_play(self, card: Selector) -> t.Trigger:
        return self.on_play("everyone", card)

    def on_start(self, whose: Selector) -> t.Trigger:
        return t.Trigger(t.TURN_STARTS, whose)

    def on_end(self, whose: Selector) -> t.Trigger:
        return t.Trigger(t.TURN_ENDS, whose)

    def pay(self, amount: Token | int, resource: Token | None) -> t.Costs:
        if not self.vocabulary.resources:
            raise Mistake("text.nothing_to_pay_with")
        if resource in (None, self.vocabulary.resources[0]):
            return t.Costs(pay=int(amount))
        return t.Costs(spend=((str(resource), int(amount)),))

    def pay_and_close(self, amount: Token) -> t.Costs:
        return self.costs(self.pay(amount, None), t.Costs(close=True))

    def discard_cost(self, amount: Amount) -> t.Costs:
        """It is parsed as the effect is, since only the colon tells the two apart."""
        if amount.fixed is None:
            raise Mistake("text.cost_varies")
        return t.Costs(discard=amount.fixed)

    def costs(self, *costs: t.Costs) -> t.Costs:
        spend: dict[str, int] = {}
        for resource, amount in (pair for cost in costs for pair in cost.spend):
            spend[resource] = spend.get(resource, 0) + amount
        return t.Costs(
            pay=sum(cost.pay for cost in costs),
            close=any(cost.close for cost in costs),
            spend=tuple(sorted(spend.items())),
            discard=sum(cost.discard for cost in costs),
            sudden=any(cost.sudden for cost in costs),
        )

    def activated(self, costs: t.Costs, effect: Effect) -> t.Activated:
        return t.Activated(costs, (effect,))
