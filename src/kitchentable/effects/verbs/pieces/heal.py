"""Heal 2 wounds from your hero."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.damage.life import heal
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class Heal(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        if say.terse:
            return f"heal {say.selector(self.target)} for {say.amount(self.amount)}"
        return f"heal {say.amount(self.amount, 'wound')} from {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"излечите {say.selector(self.target, ACCUSATIVE)} на {say.amount(self.amount)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        for piece in pieces:
            heal(state, piece, amount)


def _gain_life(game: Vocabulary, amount: Amount, who: Who = "you") -> Heal:
    """Only healing gives a Commander HP. A life that is printed on a card can be raised too."""
    healing = Heal(leader_of(game, who), amount)
    if game.leader_is_printed:
        say = Wording(game)
        number = say.amount(amount)
        raised = f"{say.selector(healing.target)} gets +0/+{number}"
        words = f"gain {number} life"
        raise Mistake("text.two_meanings", words=words, one=healing.english(say), other=raised)
    return healing


SPEC = NodeSpec(
    node=Heal,
    tag="heal",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            Heal,
            en=[
                "heal <amount> [<_wounds>|<_health>] (from|to|on) <target:selector>",
                "restore <amount> <_health> to <target:recipient>",
                "remove <amount> <_wounds> from <target:selector>",
                "<target:subject> heals [for] <amount:bare_amount> [<_wounds>|<_health>]",
            ],
            ru="восстановите <amount> <_health> <target:recipient>",
        ),
        Rule(
            "action",
            Heal,
            en="heal <target:selector> (for|by) <amount:bare_amount> [<_wounds>|<_health>]",
            ru="излечите <target:selector> на <amount:bare_amount>",
        ),
        Rule(
            "action",
            _gain_life,
            en="[<who:player>] (gain|add) <amount> <_health>",
            ru="[<who:player>] получаете <amount> <_health>",
            borrowed=True,
        ),
    ],
    examples=[
        "Heal 2 wounds from target creature.",
        "Heal this for 1.",
        "Restore 3 health to each creature.",
        "Remove 2 wounds from each creature.",
        "Each creature heals 2.",
        "Gain 3 HP.",
        "Each player gains 2 life.",
    ],
)
