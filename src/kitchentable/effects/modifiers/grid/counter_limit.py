"""This can't have more than 3 counters. With it, how published cards speak of counters."""

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount, X, has_variable
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE, noun
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.conditions.turn import Turn
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import can
from kitchentable.effects.verbs.counters.put import (
    FROM_OTHERS,
    MOST_HELD,
    PutCounters,
    able_to_bear,
)
from kitchentable.effects.verbs.counters.remove import RemoveCounters
from kitchentable.effects.verbs.numbers.any_x import AnyX
from kitchentable.effects.verbs.pieces.change import Change, bonus_of

GATHERING = t.Activated(t.Costs(close=True, action=True), (PutCounters(THIS, ONE, t.PLAIN),))


@dataclass(frozen=True)
class CounterLimit(RuleChange):
    most: int | None
    """With none, it gets no counters from other cards."""

    def english(self, say: Wording, plural: bool) -> str:
        if self.most is None:
            return "can't get counters from other cards"
        return f"can't have more than {self.most} counter{'s' * (self.most != 1)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        if self.most is None:
            return f"не {can(plural)} получать жетоны от других карт"
        counters = noun("counter").form(GENITIVE, self.most % 10 != 1 or self.most % 100 == 11)
        return f"не {can(plural)} иметь больше {self.most} {counters}"

    def check(self, checker: Checker, words: str) -> None:
        """Any card may be given counters."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return able_to_bear(t.PLAIN, vocabulary)

    @property
    def hinders(self) -> bool:
        return True

    def says(self, rule: str) -> bool:
        return rule == (FROM_OTHERS if self.most is None else MOST_HELD)

    def counted(self, usual: int) -> int:
        return usual if self.most is None else min(usual, self.most)


def _both_limits(game: Vocabulary, limit: CounterLimit) -> Change:
    return replace(bonus_of(game, limit), modifiers=(limit, CounterLimit(None)))


def _cost(game: Vocabulary, amount: Amount = ONE) -> t.Costs:
    paying = RemoveCounters(THIS, amount, t.PLAIN)
    return t.Costs(effects=(AnyX(paying) if has_variable(paying, X) else paying,))


def _with_gathering(text: t.Text, kind: str, game: Vocabulary) -> t.Text:
    """B40."""
    if not (game.published and game.has_grid) or GATHERING in text.abilities:
        return text
    paying = [one for one in text.abilities if isinstance(one, t.Activated) and _pays(one)]
    if not paying:
        return text
    # Under a heading the card has the ability only while that holds.
    only = [one for one in paying[0].only if not isinstance(one, Turn)]
    shared = tuple([one for one in only if all(one in other.only for other in paying)])
    return replace(text, abilities=(*text.abilities, replace(GATHERING, only=shared)))


def _pays(ability: t.Activated) -> bool:
    return any(
        isinstance(cost, RemoveCounters) and (cost.target, cost.counter) == (THIS, t.PLAIN)
        for cost in walk(ability.costs.effects)
    )


_RULES = [
    Rule(
        "counter_limit",
        CounterLimit,
        en="<_cant> (have|hold) more than <most:NUMBER> <_counters>",
        ru=[
            "<_cant> (иметь|накопить|накапливать) (больше|более) [чем] <most:NUMBER> <_counters>",
            "<_can> иметь (не (больше|более)|максимум) <most:NUMBER> <_counters>",
        ],
    ),
    Rule("counter_limit", CounterLimit, ru="максимум <most:NUMBER> {counter}"),
    Rule("modifier", en="<counter_limit>", ru="<counter_limit>"),
    Rule(
        "modifier",
        CounterLimit(None),
        en="<_cant> (get|gain) <_counters> from other cards",
        ru="<_cant> <_getting_from_others>",
    ),
    Rule("_getting_from_others", ru="получать <_counters> от других (карт|существ)"),
    Rule("predicate", _both_limits, ru="<limit:counter_limit> и <_getting_from_others>"),
    Rule("_counters", en="{counter}", ru="{counter}"),
    Rule("cost", _cost, en="[<amount>] {counter}", ru="[<amount>] {counter}", penalty=-2),
]

SPEC = NodeSpec(
    node=CounterLimit,
    tag="counter limit",
    fields={"most": int | None},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=[
        "Target creature can't have more than 2 counters.",
        "Target creature can't get counters from other cards.",
    ],
    revise=_with_gathering,
)
