"""Destroy target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.deaths import unspared
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.removal_verb import RemovalVerb


@dataclass(frozen=True)
class Destroy(RemovalVerb):
    def english(self, say: Wording) -> str:
        return f"destroy {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"уничтожьте {say.selector(self.target, ACCUSATIVE)}"

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        if context.source in state.pieces:
            state.killers = {**state.killers, **{piece.id: context.source for piece in pieces}}
            state.unsettled = True
        super().affect(state, context, pieces)

    def take_out(self, state: CardState, pieces: list[Piece]) -> None:
        state.doom(unspared(state, pieces))


SPEC = NodeSpec(
    node=Destroy,
    tag="destroy",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            Destroy,
            en=["(destroy|kill|slay) <target:selector>", "<target:known> (is destroyed|breaks)"],
            ru=[
                "(уничтожьте|убейте|убивает|разрушьте) <target:selector>",
                "<target:known> (уничтожается|ломается|разрушается)",
            ],
        )
    ],
    examples=["Destroy target creature."],
)
