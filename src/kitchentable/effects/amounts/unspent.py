"""Your unspent coins: what you could pay now."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import counted_noun
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.conditions.compare import bounded
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Unspent(Amount):
    def english(self, say: Wording, what: str) -> str:
        return f"the number of your unspent {say.noun(say.vocabulary.resources[0], 2)}"

    def russian(self, say: RussianWording, what: str) -> str:
        return f"число ваших непотраченных {counted_noun(say.vocabulary.resources[0], None)}"

    def check(self, checker: Checker, words: str) -> None:
        """It can be asked anywhere."""

    def evaluate(self, state: CardState, context: Context) -> int:
        return state.funds(context.seat)


def _build(game: Vocabulary, resource: str = "") -> Unspent | None:
    return Unspent() if resource in ("", game.resources[0]) else None


SPEC = NodeSpec(
    node=Unspent,
    tag="unspent",
    fields={},
    grammar=[
        Rule(
            "term",
            en="[the (number|amount) of] [your] <unspent> [you have]",
            ru="(число|количество) [ваших] <unspent>",
        ),
        Rule(
            "unspent",
            _build,
            en="(unspent|unused|leftover) (<RESOURCE>|mana)",
            ru="(непотраченных|неиспользованных|неизрасходованных) <RESOURCE>",
            needs=has_decks,
        ),
        Rule(
            "condition",
            bounded,
            en="you have <bound:how_many> <first:unspent>",
            ru="у вас [есть|осталось] <bound:how_many> <first:unspent>",
            borrowed=True,
        ),
    ],
    examples=["If you have no unspent coins, close this."],
)
