"""Each creature with Flying or Dash."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import KeywordName, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class WithEither(Filter):
    one: KeywordName
    other: KeywordName

    def english(self, say: Wording, plural: bool) -> str:
        return f"with {self.one} or {self.other}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        one, other = map(say.keyword_name, (self.one, self.other))
        return f"со способностью «{one}» или «{other}»"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        """A card that can have neither just does not fit."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.having(self.one) | vocabulary.having(self.other)

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return self.one in piece.keywords or self.other in piece.keywords


SPEC = NodeSpec(
    node=WithEither,
    tag="with either",
    fields={"one": KeywordName, "other": KeywordName},
    grammar=[
        Rule(
            "trait",
            WithEither,
            en="<one:any_keyword> or <other:any_keyword>",
            ru="[способностью] <one:keyword_name> (или|либо) <other:keyword_name>",
        )
    ],
    examples=["Target creature gets Dash. Close each creature with Flying or Dash."],
)
