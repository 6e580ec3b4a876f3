"""From a parsed sentence to the tree: one method for each alias in grammar.lark."""

import re
from dataclasses import dataclass, replace
from typing import TypeAlias

from lark import Token, v_args

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.groups import all_in_state
from kitchentable.cards.language.selector_builder import (
    SIDE_OF,
    SelectorBuilder,
    Theirs,
    constant,
    leader_of,
    on_side,
)
from kitchentable.cards.language.vocabulary import STRIKE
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

    effect: t.Effect


@dataclass(frozen=True)
class Sequel:
    """`Then …`, which goes on from the sentence before it, whatever it says."""

    effect: t.Effect


Sentence: TypeAlias = Keywords | Limit | FollowUp | Sequel | t.Ambush | t.Ability | t.Effect


@v_args(inline=True)
class Builder(SelectorBuilder[Sentence]):
    friendly = constant(t.Selector("all", side="friendly"))
    enemy = constant(t.Selector("all", side="enemy"))
    either = constant(t.Selector("all"))
    passing = constant(True)
    close_cost = constant(t.Costs(close=True))
    sudden_cost = constant(t.Costs(close=True, sudden=True))

    def keyword(self, name: Token, number: Token | None) -> t.Keyword:
        numbered = self.vocabulary.keywords[name].numbered
        if numbered and number is None:
            raise Mistake(f'"{name}" needs a number, as in "{name} 1".')
        if number is not None and not numbered:
            raise Mistake(f'"{name}" takes no number. Write just "{name}".')
        return t.Keyword(str(name), None if number is None else int(number))

    def missile(self, name: Token, numbers: Token, reach: Token | None) -> t.Keyword:
        strengths = tuple(map(int, re.findall("[0-9]+", numbers)))
        if len(strengths) != len(self.vocabulary.strengths):
            raise Mistake(f'"{name}" has three strengths, as in "{name} 1-2-2".')
        return t.Missile(str(name), None, strengths, None if reach is None else int(reach))

    def keywords(self, *keywords: t.Keyword) -> Keywords:
        return Keywords(keywords)

    def ambush(self, cost: Token, trigger: t.Trigger) -> t.Ambush:
        return t.Ambush(int(cost), trigger)

    def limit(self, times: int) -> Limit:
        return Limit(times)

    def follow_up(self, effect: t.Effect) -> FollowUp:
        return FollowUp(effect)

    def sequel(self, effect: t.Effect) -> Sequel:
        return Sequel(effect)

    def triggered(self, trigger: t.Trigger, effect: t.Effect) -> t.Triggered:
        return t.Triggered(trigger, (effect,))

    def on_event(self, subject: t.Selector, event: Token) -> t.Trigger:
        return t.Trigger(str(event), subject)

    def on_play(self, who: t.Who, card: t.Selector) -> t.Trigger:
        if card == t.THIS:
            raise Mistake('A card is not yet in play as it is played. Write "When this arrives".')
        return t.Trigger(t.PLAYED, on_side(card, SIDE_OF[who]))

    def on_start(self, whose: t.Selector) -> t.Trigger:
        return t.Trigger(t.TURN_STARTS, whose)

    def on_end(self, whose: t.Selector) -> t.Trigger:
        return t.Trigger(t.TURN_ENDS, whose)

    def pay(self, amount: Token | int, resource: Token | None) -> t.Costs:
        if resource in (None, self.vocabulary.resources[0]):
            return t.Costs(pay=int(amount))
        return t.Costs(spend=((str(resource), int(amount)),))

    def discard_cost(self, amount: int) -> t.Costs:
        return t.Costs(discard=amount)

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

    def activated(self, costs: t.Costs, effect: t.Effect) -> t.Activated:
        return t.Activated(costs, (effect,))

    def choose(self, *modes: t.Effect) -> t.Effect:
        return t.Choose(modes)

    def then(self, first: t.Effect, second: t.Effect) -> t.Effect:
        return t.Then(first, second)

    def may(self, effect: t.Effect) -> t.Effect:
        return t.May(effect)

    def if_(self, condition: t.Condition, effect: t.Effect) -> t.Effect:
        return t.If(condition, effect)

    def for_each(self, effect: t.Effect, quantity: t.Quantity | Theirs) -> t.Effect:
        theirs = isinstance(quantity, Theirs)
        counted = quantity.cards if isinstance(quantity, Theirs) else quantity
        if isinstance(counted, t.Stock):
            counted = replace(counted, side=counted.side or self._owner(effect, theirs))
        elif counted.zone != "play" and not counted.group.side:
            counted = replace(counted, group=on_side(counted.group, self._owner(effect, theirs)))
        return t.ForEach(effect, counted)

    def change_for_each(
        self, change: t.Change, quantity: t.Quantity | Theirs, passing: bool | None
    ) -> t.Effect:
        return self.for_each(replace(change, passing=change.passing or bool(passing)), quantity)

    def wound(self, amount: int, target: t.Selector) -> t.Effect:
        return t.Wound(target, amount)

    def heal(self, amount: int, target: t.Selector) -> t.Effect:
        return t.Heal(target, amount)

    def heal_for(self, target: t.Selector, amount: Token) -> t.Effect:
        return t.Heal(target, int(amount))

    def poison(self, target: t.Selector, amount: Token) -> t.Effect:
        return t.Poison(target, int(amount))

    def cure(self, target: t.Selector) -> t.Effect:
        return t.Cure(target)

    def destroy(self, target: t.Selector) -> t.Effect:
        return t.Destroy(target)

    def close(self, target: t.Selector) -> t.Effect:
        return t.Close(target)

    def open(self, target: t.Selector) -> t.Effect:
        return t.Open(target)

    def to_hand(self, target: t.Selector) -> t.Effect:
        return t.Return(target, "hand")

    def to_deck(self, target: t.Selector) -> t.Effect:
        return t.Return(target, "deck")

    def recover(self, cards: t.Selector) -> t.Effect:
        return t.Recover(cards) if cards.nouns else t.Return(cards, "hand")

    def revive(self, cards: t.Selector) -> t.Effect:
        return t.Recover(cards, "play") if cards.nouns else t.Return(cards, "play")

    def save(self, target: t.Selector) -> t.Effect:
        return t.Save(all_in_state(target, t.DYING, self.vocabulary) if target.nouns else target)

    def name(self, *words: Token) -> str:
        return " ".join(word.capitalize() for word in words)

    def summon(
        self, amount: int, size: Token, name: str, kind: Token, keywords: Keywords | None
    ) -> t.Effect:
        gifts = keywords.keywords if keywords else ()
        return t.Summon(amount, name, str(kind), self.all_stats(size), gifts)

    def draw(self, amount: int) -> t.Effect:
        return t.Draw("you", amount)

    def discard(self, amount: int) -> t.Effect:
        return t.Discard("you", amount)

    def discard_at_random(self, amount: int) -> t.Effect:
        return t.Discard("you", amount, random=True)

    def gain(self, amount: int, resource: Token) -> t.Effect:
        return t.Gain("you", amount, str(resource))

    def by_player(self, who: t.Who, deed: t.OnPlayers) -> t.Effect:
        return replace(deed, who=who)

    def cheaper(self, group: t.Selector, amount: Token) -> t.Effect:
        return t.CostChange(group, -int(amount))

    def dearer(self, group: t.Selector, amount: Token) -> t.Effect:
        return t.CostChange(group, int(amount))

    def all_stats(self, numbers: Token) -> tuple[int, ...]:
        stats = tuple(int("".join(number.split())) for number in numbers.split("/"))
        if self.vocabulary.strengths:
            if len(stats) != 2:
                raise Mistake(f'"{numbers}" should give strike/life. Or write "+1 strong strike".')
            return (*self._spread(stats[0], STRIKE)[:-1], stats[1])
        if len(stats) != len(self.vocabulary.stats):
            wanted = "/".join(map(self.vocabulary.term, self.vocabulary.stats))
            raise Mistake(f'"{numbers}" should give {wanted}.')
        return stats

    def one_stat(self, amount: Token, name: Token) -> tuple[int, ...]:
        if name == "cost":
            advice = 'To change a cost, write something like "Your spells cost 1 less".'
            raise Mistake(self.vocabulary.speak(advice))
        return self._spread(int(amount), name)

    def gifts(self, *gifts: t.Keyword | tuple[int, ...]) -> t.Change:
        changes = [gift for gift in gifts if isinstance(gift, tuple)]
        stats = range(len(self.vocabulary.stats))
        totals = tuple(sum(change[stat] for change in changes) for stat in stats)
        return t.Change(t.THIS, totals, tuple(g for g in gifts if isinstance(g, t.Keyword)))

    def change(self, subject: t.Selector, gifts: t.Change, passing: bool | None) -> t.Effect:
        return replace(gifts, target=subject, passing=bool(passing))

    def maximum(self, who: t.Who, by: int, passing: bool | None) -> t.Effect:
        stats = (*[0] * (len(self.vocabulary.stats) - 1), by)
        return t.Change(leader_of(SIDE_OF[who], self.vocabulary), stats, (), bool(passing))

    def passing_change(self, passing: bool, subject: t.Selector, gifts: t.Change) -> t.Effect:
        return self.change(subject, gifts, passing)

    def _spread(self, amount: int, name: str) -> tuple[int, ...]:
        """A change to one stat, or to every strength of the strike."""
        named = (name, *self.vocabulary.strengths) if name == STRIKE else (name,)
        return tuple(amount if stat in named else 0 for stat in self.vocabulary.stats)

    def _owner(self, effect: t.Effect, theirs: bool) -> t.Allegiance:
        """Whose hand, graveyard or resource `for each` counts, where the text names no player."""
        who = effect.who if isinstance(effect, t.OnPlayers) else "you"
        if who == "everyone":
            raise Mistake(
                '"For each" makes one count for all the players. Give "you" and "your opponent" '
                "a sentence each."
            )
        if not theirs and who == "you":
            return "friendly"
        if self.vocabulary.dialect.each_opponent:
            raise Mistake(
                '"For each" makes one count for all of your opponents together. If you mean that, '
                'write it as in "for each card in your opponents\' hands".'
            )
        return "enemy"
