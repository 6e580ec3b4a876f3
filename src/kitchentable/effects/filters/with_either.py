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
from kitchentable.core.codec import Default
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class WithEither(Filter):
    one: KeywordName
    other: KeywordName
    more: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return self.one, self.other, *self.more

    def english(self, say: Wording, plural: bool) -> str:
        return f"with {' or '.join(self.names)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return "со способностью " + " или ".join([f"«{say.keyword_name(n)}»" for n in self.names])

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        """A card that can have neither just does not fit."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return frozenset[str]().union(*map(vocabulary.having, self.names))

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return any(name in piece.keywords for name in self.names)


SPEC = NodeSpec(
    node=WithEither,
    tag="with either",
    fields={"one": KeywordName, "other": KeywordName, "more": Default(tuple[KeywordName, ...], ())},
    grammar=[
        Rule(
            "trait",
            WithEither,
            en="<one:any_keyword> or <other:any_keyword>",
            ru="[способностью] <one:keyword_name> (или|либо) <other:keyword_name>",
        ),
        Rule(
            "trait",
            lambda game, one, other, third: WithEither(one, other, (third,)),
            en="<one:any_keyword> or <other:any_keyword> or <third:any_keyword>",
            ru="[способностью] <one:keyword_name> или <other:keyword_name> "
            "или <third:keyword_name>",
            borrowed=True,
        ),
    ],
    examples=["Target creature gets Dash. Close each creature with Flying or Dash."],
)
