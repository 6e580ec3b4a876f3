"""Close target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import VARIABLES
from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import said_of_no_one
from kitchentable.cards.language.groups import all_in_state
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector, on_side
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import Costs
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import close
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class Close(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"{say.term('close')} {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"{say.verb('close')} {say.selector(self.target, ACCUSATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.states["closed"]

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.HINDERS

    @property
    def is_a_cost(self) -> bool:
        target = self.target
        is_open = all("open" in one.states for one in target.by_noun())
        return target.pick == "target" and target.side == "friendly" and is_open

    def can_pay(self, state: CardState, context: Context) -> bool:
        """A card that closes itself as part of the same cost cannot count twice."""
        costs = [power.ability.costs for power in context.card.powers]
        if any(cost.close and self in cost.effects for cost in costs):
            context = context.with_pieces((context.source,), context.it)
        return super().can_pay(state, context)

    def could_affect(self, state: CardState, context: Context, pieces: list[Piece]) -> bool:
        return any(not piece.closed for piece in pieces)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            if not piece.closed:
                close(state, piece)
                state.note("close", piece)


def _as_a_cost(game: Vocabulary, target: Selector) -> Costs | None:
    """A player pays only with their own open cards."""
    if target.pick != "target" or target.count in VARIABLES:
        return None
    return Costs(effects=(Close(all_in_state(on_side(target, "friendly"), "open", game)),))


SPEC = NodeSpec(
    node=Close,
    tag="close",
    fields={"target": Selector},
    grammar=[
        Rule("action", Close, en="close <target:selector>", ru="закройте <target:selector>"),
        Rule(
            "cost",
            _as_a_cost,
            en="close <target:chosen>",
            ru="закройте <target:selector>",
            borrowed=True,
        ),
        Rule("action", Close, ru="<target:subject> закрывается", penalty=1),
        Rule("action", said_of_no_one(Close), ru="закрывается", penalty=2, with_span=True),
    ],
    examples=["Close target creature."],
)
