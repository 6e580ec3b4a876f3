"""Heal 2 wounds from your hero."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.context import Context
from kitchentable.effects.deaths import heal
from kitchentable.effects.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb
from kitchentable.effects.verbs.pieces.wound import leader_of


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


def _by_amount(game: Vocabulary, amount: Amount, target: Selector) -> Heal:
    return Heal(target, amount)


def _by_target(game: Vocabulary, target: Selector, amount: Amount) -> Heal:
    return Heal(target, amount)


def _gain_life(game: Vocabulary, who: Who, amount: Amount) -> Heal:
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
            '"heal" amount ("wound" | "health")? ("from" | "to" | "on") selector',
            _by_amount,
        ),
        Rule(
            "action", '"heal" selector ("for" | "by") bare_amount ("wound" | "health")?', _by_target
        ),
        Rule("action", '"restore" amount "health" "to" recipient', _by_amount),
        Rule("action", '"remove" amount "wound" "from" selector', _by_amount),
        Rule("action", 'subject "heal" "for"? bare_amount ("wound" | "health")?', _by_target),
        Rule("action", '"gain" amount "health"', lambda game, n: _gain_life(game, "you", n)),
        Rule("action", 'player "gain" amount "health"', _gain_life),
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
    spellings={"health": ["life", "HP", "hit points"]},
    borrowed=["restore", "remove", "health", "on", "by"],
)
