"""This arrives closed. Enemy creatures arrive closed."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.tree import ARRIVES
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class ArrivesClosed(Modifier):
    def english(self, say: Wording, plural: bool) -> str:
        return f"{'arrive' if plural else 'arrives'} {say.vocabulary.state('closed')}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"{'входят' if plural else 'входит'} в игру {closed_in_russian(say)}"

    def check(self, checker: Checker, words: str) -> None:
        if not checker.static:
            checker.refuse(Reason("arrives_closed.not_static", words=excerpt(words)))

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.events[ARRIVES]

    @property
    def hinders(self) -> bool:
        return True

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return ("all", "each", "this")

    def on_arrival(self, state: CardState, context: Context, piece: Piece) -> None:
        piece.closed = True


def closed_in_russian(say: RussianWording) -> str:
    """Words that agree with any noun."""
    return f"в {say.adjective(say.vocabulary.state('closed')).removesuffix('ый')}ом виде"


SPEC = NodeSpec(
    node=ArrivesClosed,
    tag="arrives closed",
    fields={},
    grammar=[
        Rule(
            "modifier",
            lambda game, event: ArrivesClosed() if event == ARRIVES else None,
            en="<EVENT> <_comes_closed>",
            ru="<EVENT> <_comes_closed>",
            penalty=-1,  # "This comes into play closed" is no order to put it there.
        ),
        Rule(
            "_comes_closed",
            en="=closed|=tapped|=exhausted",
            ru="[в] (закрытым|повёрнутым) [виде]",
        ),
    ],
    examples=["All enemy creatures arrive closed."],
)
