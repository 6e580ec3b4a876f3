"""Each creature with the same name as it, or that shares a class with this."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.of_class import classes_of
from kitchentable.effects.filters.other_than import check_reference, referred_to
from kitchentable.effects.state import CardState

Shared: TypeAlias = Literal["name", "class"]


@dataclass(frozen=True)
class Sharing(Filter):
    shared: Shared
    card: Selector

    def english(self, say: Wording, plural: bool) -> str:
        if self.shared == "name":
            return f"with the same name as {say.selector(self.card)}"
        return f"sharing a class with {say.selector(self.card)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        what = "именем" if self.shared == "name" else "классом"
        return f"с тем же {what}, что у {say.selector(self.card, GENITIVE)}"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if self.card != THIS:
            check_reference(checker, self.card, words)

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        others = referred_to(state, self.card, context)
        if self.card == THIS and not others:
            others = [Piece(context.source, context.card, context.seat)]
        if self.shared == "name":
            return any(other.card.name == piece.card.name for other in others)
        return any(classes_of(other) & classes_of(piece) for other in others)

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def can_be_denied(self) -> bool:
        return self.shared == "name"


def _same_name(game: Vocabulary, span: Span, card: Selector | None = None) -> Sharing:
    """With no "as", it is that of the card that was last picked."""
    return Sharing("name", card or (IT if span.earlier("chosen") else THIS))


SPEC = NodeSpec(
    node=Sharing,
    tag="sharing",
    fields={"shared": Shared, "card": Selector},
    grammar=[
        Rule(
            "naming",
            _same_name,
            en="(with|of) the same name [as <card:known>]",
            ru="с (тем|таким) же (именем|названием) [, (что|как) [и] [у] <card:known>]",
            with_span=True,
        ),
        Rule(
            "naming",
            Sharing("name", THIS),
            en="(named|called) <_own_name>",
            ru="(с именем|по имени) <_own_name>",
            borrowed=True,
        ),
        Rule(
            "qualifier",
            lambda game, card: Sharing("class", card),
            en=[
                "(sharing|that shares) a (class|creature type|type|tribe) with <card:known>",
                "(of|with) the same (class|creature type|tribe) as <card:known>",
            ],
            ru="(с тем же классом|того же класса) , (что|как) [и] [у] <card:known>",
        ),
    ],
    examples=[
        "Close each creature with the same name as this.",
        "Close target token creature and each creature that shares a class with it.",
    ],
)
