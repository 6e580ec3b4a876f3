"""Scry 2: a keyword that stands for some effects."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import MOST_NUMBER, Checker
from kitchentable.cards.language.effect import Effect, Effects
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import KeywordName, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.amounts.number import ONE, scaled
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import Resolve, queue_rest
from kitchentable.effects.state import CardState

MOST_REPEATS = 50
USUAL_NUMBER = 2
"""For the bots, where it is not printed."""


@dataclass(frozen=True)
class KeywordAction(Effect):
    name: str
    amount: Amount
    effects: Effects
    """What it stands for, if the amount is printed. Otherwise they are only like those."""

    def english(self, say: Wording) -> str:
        return f"{self.name.lower()} {number_of(self.name, self.amount, say)}".strip()

    def russian(self, say: RussianWording) -> str:
        name = say.keyword_name(self.name).lower()
        return f"{name} {number_of(self.name, self.amount, say)}".strip()

    def children(self) -> Effects:
        return self.effects

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,)

    def check(self, checker: Checker, words: str) -> None:
        """Its effects mean nothing to the words after it."""
        before = checker.it
        checker.effects(self.effects)
        checker.it = before

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, amount=scaled(self.amount, state, context, times))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.effects[0].can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        perform(state, context, self.name, self.amount, ())


def number_of(name: str, amount: Amount, say: Wording | RussianWording) -> str:
    return say.amount(amount) if say.vocabulary.keywords[name].numbered else ""


def perform(
    state: CardState, context: Context, name: str, amount: Amount, it: tuple[int, ...]
) -> None:
    """One that has no number is done as many times as "for each" says."""
    rule, number = (
        state.catalogue.vocabulary_of(context.card).keywords[name],
        amount.evaluate(state, context),
    )
    if number > 0:
        effects = rule.meaning(min(number, MOST_NUMBER) if rule.numbered else 1).effects
        step = Resolve(context.with_all(effects, (), it))
        state.pending += [step] * (1 if rule.numbered else min(number, MOST_REPEATS))


def meaning_of(game: Vocabulary, name: str, amount: Amount | None) -> tuple[Amount, Effects]:
    rule = game.keywords[name]
    if rule.numbered is (amount is None):
        code = "text.keyword_needs_number" if rule.numbered else "text.keyword_takes_no_number"
        raise Mistake(code, keyword=name)
    amount = amount or ONE
    effects = rule.meaning(min(amount.fixed or USUAL_NUMBER, MOST_NUMBER)).effects
    if not effects:
        raise Mistake("keyword.not_an_action", keyword=name)
    return amount, effects


def _build(game: Vocabulary, name: str, amount: Amount | None = None) -> KeywordAction:
    return KeywordAction(name, *meaning_of(game, name, amount))


SPEC = NodeSpec(
    node=KeywordAction,
    tag="keyword action",
    fields={"name": KeywordName, "amount": Amount, "effects": Effects},
    grammar=[
        Rule(
            "action",
            _build,
            en="[you] <name:ACTION> [<amount:bare_amount>]",
            ru="[используйте|примените] <name:ACTION> [<amount:bare_amount>]",
        )
    ],
    examples=["Loot 2."],
)
