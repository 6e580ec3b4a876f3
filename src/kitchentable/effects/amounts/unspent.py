"""Your unspent coins: what you could pay now."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import OWNER_OF, Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import counted_noun
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Default
from kitchentable.effects.conditions.compare import bounded
from kitchentable.effects.data.context import Context
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Unspent(Amount):
    theirs: bool = False
    """They are the opponent's."""
    spent: bool = False
    """It counts the others."""

    def english(self, say: Wording, what: str) -> str:
        whose, coins = OWNER_OF["enemy" if self.theirs else "friendly"], say.vocabulary.resources[0]
        return f"the number of {whose} {'spent' if self.spent else 'unspent'} {say.noun(coins, 2)}"

    def russian(self, say: RussianWording, what: str) -> str:
        noun = counted_noun(say.vocabulary.resources[0], None)
        coins = f"{'не' * (not self.spent)}потраченных {noun}"
        return f"число {coins} противника" if self.theirs else f"число ваших {coins}"

    def check(self, checker: Checker, words: str) -> None:
        """It can be asked anywhere."""

    def evaluate(self, state: CardState, context: Context) -> int:
        seat = 1 - context.seat if self.theirs else context.seat
        if self.spent:
            return max(
                state.stock(seat, context.card.vocabulary.resources[0]) - state.funds(seat), 0
            )
        return state.funds(seat)


def _build(game: Vocabulary, resource: str = "") -> Unspent | None:
    return Unspent() if resource in ("", game.resources[0]) else None


SPEC = NodeSpec(
    node=Unspent,
    tag="unspent",
    fields={"theirs": Default(bool, False), "spent": Default(bool, False)},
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
            "unspent",
            Unspent(spent=True),
            en="spent coins",
            ru="потраченных монет",
            needs=has_glossary,
        ),
        Rule(
            "term",
            lambda game, unspent: replace(unspent, theirs=True),
            en="the number of your opponent <_of> <unspent>",
            ru="(число|количество) <unspent> [у] противника",
            needs=has_glossary,
        ),
        Rule(
            "condition",
            bounded,
            en="you have <bound:how_many> <first:unspent>",
            ru="у вас [есть|осталось] <bound:how_many> <first:unspent>",
            borrowed=True,
        ),
    ],
    examples=[
        "If you have no unspent coins, close this.",
        "Heal this for 1 plus the number of your opponent's spent coins.",
    ],
)
