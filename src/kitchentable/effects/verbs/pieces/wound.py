"""Deal 2 wounds to target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import DATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.damage.dealing import deal, dealer_of, kind_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import followed_by, last_of, refuse_if_relative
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
        dealer = dealer_of(state, context)
        if state.divert(pieces, amount, dealer):
            return
        for piece in pieces:
            if piece.card.mortal:
                deal(state, piece, amount, kind_of(dealer), dealer)


def _dealt_by(game: Vocabulary, source: Selector, amount: Amount, target: Selector) -> Wound:
    """No rule asks what deals an effect's wounds, but a card must not be picked only for that."""
    if source.nouns and source != game.leader_of("friendly"):
        raise Mistake("wound.dealt_by_another")
    return Wound(target, amount)


def _more_wounds(
    game: Vocabulary, first: Effect, amount: Amount, target: Selector
) -> Effect | None:
    """As in "Deal 2 damage to it and 1 damage to your hero"."""
    if not isinstance(last_of(first), Wound):
        return None
    refuse_if_relative(target)
    return followed_by(first, Wound(target, amount))


SPEC = NodeSpec(
    node=Wound,
    tag="wound",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            Wound,
            en=[
                "deal <amount> <_wounds> to <target:recipient>",
                "<target:subject> takes <amount> <_wounds>",
            ],
            ru=[
                "нанесите [по] <amount> <_wounds> <target:recipient>",
                "нанесите <target:recipient> <amount> <_wounds>",
                "<target:subject> получает <amount> <_wounds>",
                "раньте <target:selector> на <amount:bare_amount>",
            ],
        ),
        Rule(
            "action",
            _dealt_by,
            en="<source:subject> deals <amount> <_wounds> to <target:recipient>",
            ru="<source:known> наносит [по] <amount> <_wounds> <target:recipient>",
            borrowed=True,
        ),
        Rule(
            "action",
            lambda game, player, amount: Wound(leader_of(game, player), amount),
            en="<player> takes <amount> <_wounds>",
            ru="<player> получает <amount> <_wounds>",
            borrowed=True,
        ),
        Rule(
            "part",
            _more_wounds,
            en="<first:part> <_then> <amount> <_wounds> to <target:recipient>",
            ru="<first:part> и <amount> <_wounds> <target:recipient>",
            penalty=1,
        ),
    ],
    examples=[
        "Deal 2 wounds to target creature.",
        "This deals 1 damage to each opponent.",
        "Each creature takes 1 damage.",
        "You take 2 damage.",
        "Deal 2 damage to target opponent.",
        "Deal 2 damage to a creature and 1 damage to this.",
    ],
)
