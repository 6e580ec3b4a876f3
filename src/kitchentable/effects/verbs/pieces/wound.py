"""Deal 2 wounds to target creature."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import DATIVE
from kitchentable.cards.language.selectors import SIDE_OF, Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake
from kitchentable.effects.context import Context
from kitchentable.effects.deaths import wound
from kitchentable.effects.keywords import MAGIC_PROOF
from kitchentable.effects.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb


@dataclass(frozen=True)
class Wound(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        return f"deal {say.amount(self.amount, 'wound')} to {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"нанесите {say.amount(self.amount, 'wound')} {say.selector(self.target, DATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.WOUNDS

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        if state.divert(pieces, amount, context.source):
            return
        for piece in pieces:
            if not piece.card.mortal:
                continue
            enemy_spell = context.card.instant and piece.seat != context.seat
            if enemy_spell and MAGIC_PROOF in piece.keywords:
                state.note("immune", piece)
            else:
                wound(state, piece, amount, context.source)


def _dealt_by(game: Vocabulary, source: Selector, amount: Amount, target: Selector) -> Wound:
    """No rule asks what deals an effect's wounds, but a card must not be picked only for that."""
    if source.nouns and source != game.leader_of("friendly"):
        raise Mistake("wound.dealt_by_another")
    return Wound(target, amount)


def leader_of(game: Vocabulary, who: Who) -> Selector:
    """The card that takes a player's wounds."""
    if not game.has_life(game.leader):
        raise Mistake(game.in_dialect(Reason("advice.players", leader=game.leader)))
    leaders = game.leader_of(SIDE_OF[who])
    return replace(leaders, pick="each") if who == "everyone" else leaders


SPEC = NodeSpec(
    node=Wound,
    tag="wound",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            '"deal" amount "wound" "to" recipient',
            lambda game, amount, target: Wound(target, amount),
        ),
        Rule("action", 'subject "deal" amount "wound" "to" recipient', _dealt_by),
        Rule(
            "action",
            'subject "take" amount "wound"',
            lambda game, target, amount: Wound(target, amount),
        ),
        Rule(
            "action",
            'player "take" amount "wound"',
            lambda game, who, amount: Wound(leader_of(game, who), amount),
        ),
        Rule("recipient", "selector", lambda game, target: target),
        Rule("recipient", "player", leader_of),
        Rule(
            "recipient",
            '"target" "opponent"',
            lambda game: replace(leader_of(game, "opponent"), pick="target"),
        ),
    ],
    examples=[
        "Deal 2 wounds to target creature.",
        "This deals 1 damage to each opponent.",
        "Each creature takes 1 damage.",
        "You take 2 damage.",
        "Deal 2 damage to target opponent.",
    ],
    spellings={"wound": ["damage", "points of damage"], "deal": ["inflict"]},
    borrowed=["take", "opponent"],
)
