"""This gets 1 more Attack experience: it has at least 1, and more than it had."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import KeywordName, Natural, NodeSpec, Rule
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.attacks.published import published
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import on_a_grid


@dataclass(frozen=True)
class Raised(Modifier):
    keyword: KeywordName
    by: Natural

    def english(self, say: Wording, plural: bool) -> str:
        return f"{'get' if plural else 'gets'} {self.by} more {self.keyword}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        name = say.keyword_name(self.keyword)
        return f"{'повышают' if plural else 'повышает'} «{name}» на {self.by}"

    def check(self, checker: Checker, words: str) -> None:
        checker.given_keywords((Keyword(self.keyword, self.by),))

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.keywords[self.keyword].granted_to

    @property
    def hinders(self) -> bool:
        return False

    @property
    def is_extended(self) -> bool:
        return True

    def alter(self, piece: Piece) -> None:
        piece.keywords = {
            **piece.keywords,
            self.keyword: piece.keywords.get(self.keyword, 0) + self.by,
        }


def raised(game: Vocabulary, keyword: str, by: int) -> Raised | None:
    rule = game.keywords[keyword]
    has_a_number = (rule.numbered or rule.may_be_numbered) and not rule.definition
    return Raised(keyword, by) if has_a_number else None


def _either(game: Vocabulary, given: Keyword, signed: str, keyword: str) -> Raised | None:
    """As in "опыт 1 или +1 к опыту"."""
    by = given.value or 1
    return raised(game, keyword, by) if (keyword, signed) == (given.name, f"+{by}") else None


SPEC = NodeSpec(
    node=Raised,
    tag="raised keyword",
    fields={"keyword": KeywordName, "by": Natural},
    grammar=[
        *on_a_grid(
            [
                Rule("bonus", raised, en="<by:NUMBER> more <KEYWORD>"),
                Rule("modifier", raised, ru="повышает <keyword:keyword_name> на <by:NUMBER>"),
            ]
        ),
        *published([Rule("bonus", _either, ru="<given:keyword> или <SIGNED> к <KEYWORD>")]),
    ],
    examples=["Target creature gets 1 more Attack experience."],
)
