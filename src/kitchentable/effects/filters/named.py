"""Each creature named Bog Witch."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.card import name_key
from kitchentable.cards.language.checks import MOST_NAME, Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import dictionary
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import (
    Vocabulary,
)
from kitchentable.cards.language.words import split_words
from kitchentable.core.errors import Reason
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Called(Filter):
    name: str

    def english(self, say: Wording, plural: bool) -> str:
        words = split_words(self.name)
        bare = self.name.isascii() and all(_is_capitalised(word.text) for word in words)
        return f"named {self.name}" if bare else f"named “{self.name}”"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"с именем «{self.name}»"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        if len(self.name) > MOST_NAME:
            checker.refuse(Reason("card.too_long", column="name", most=MOST_NAME))

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        card = piece.card.form
        russian = dictionary()["summoned"].get(card.name, "") if card.token else card.name_ru
        return name_key(self.name) in (name_key(card.name), name_key(russian))

    @property
    def can_be_denied(self) -> bool:
        return True


def _is_capitalised(word: str) -> bool:
    return word[0].isupper() and word.isalpha()


def _word(game: Vocabulary, word: str, span: Span, before: str = "") -> str | None:
    same_line = not before or not span.words[-1].starts_line
    return f"{before} {word}".strip() if _is_capitalised(word) and same_line else None


def _quoted(game: Vocabulary, quoted: str) -> str | None:
    plain = all(word.shape == "NAME" or word.text in (",", "'s") for word in split_words(quoted))
    return " ".join(quoted.split()) or None if plain else None


SPEC = NodeSpec(
    node=Called,
    tag="named",
    fields={"name": str},
    grammar=[
        Rule("qualifier", en="<naming>", ru="<naming>"),
        Rule(
            "naming",
            Called,
            en="(named|called|with the name) <name:card_name>",
            ru="(с (именем|названием)|по имени|под названием) <name:card_name>",
        ),
        Rule("card_name", _word, en="[<before:card_name>] <word:NAME>", with_span=True),
        Rule("card_name", _word, ru="[<before:card_name>] <word:NAME>", with_span=True, penalty=1),
        Rule("card_name", _quoted, en="<QUOTED>", ru="<QUOTED>"),
    ],
    examples=["Close each creature named Chief."],
)
