"""Destroy target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import said_of_no_one
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.data.context import Context, Place
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.deaths import unspared
from kitchentable.effects.piles.checks import left_play
from kitchentable.effects.resolution import remember
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.removal_verb import RemovalVerb


@dataclass(frozen=True)
class Destroy(RemovalVerb):
    def english(self, say: Wording) -> str:
        return f"destroy {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"уничтожьте {say.selector(self.target, ACCUSATIVE)}"

    def check(self, checker: Checker, words: str) -> None:
        """A later "it" can be followed to the graveyard."""
        super().check(checker, words)
        if self.target.nouns:
            checker.it = left_play(checker, self.target, "graveyard")

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        if context.source in state.pieces:
            state.killers = {**state.killers, **{piece.id: context.source for piece in pieces}}
            state.unsettled = True
        if self.target.nouns and state.catalogue.looks_back:
            cards = [piece for piece in pieces if not piece.card.token]
            places = [Place(p.id, p.owner, "graveyard", 0, p.card.printed.name) for p in cards]
            remember(state, context, cards=(*context.memory.cards, *places))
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
                "<target:known> (уничтожается|ломается|разрушается|уходит (в сброс|на кладбище))",
            ],
        ),
        Rule(
            "action",
            Destroy,
            en="<target:known> dies",
            ru="<target:subject> (погибает|умирает)",
            penalty=2,
        ),
        Rule(
            "action",
            said_of_no_one(Destroy),
            ru="погибает|умирает|уничтожается|ломается|разрушается|самоуничтожается",
            penalty=3,
            with_span=True,
        ),
    ],
    examples=["Destroy target creature."],
)
