"""Other Goblin creatures."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.classes.names import (
    MOST_LETTERS,
    ONE_WORD,
    class_key,
    class_name,
    in_russian,
    usual_class,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.groups import runs_on
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parsing.class_words import SUFFIX, class_meant
from kitchentable.cards.language.parsing.trie import grammar_of
from kitchentable.cards.language.parts import REFRESH_NEVER, Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.cards.language.words import split_words
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class OfClass(Filter):
    name: str

    def english(self, say: Wording, plural: bool) -> str:
        return english_class(self.name, say.vocabulary)

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"класса «{in_russian(self.name)}»"

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        """A card of any type may have a class."""

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        return class_key(self.name) in classes_of(piece)

    @property
    def class_named(self) -> str:
        return self.name

    @property
    def precedes(self) -> bool:
        return True

    @property
    def can_be_denied(self) -> bool:
        return True

    @property
    def refresh_level(self) -> int:
        return REFRESH_NEVER


def classes_of(piece: Piece) -> frozenset[str]:
    """Their keys, as effects have left them."""
    keys = piece.card.class_keys
    for modifier, _ in piece.modifiers:
        keys = modifier.classes(keys)
    return keys


def english_class(name: str, game: Vocabulary) -> str:
    """So that it reads as a class with no set at hand."""
    if usual_class(name):
        return name
    words, grammar = split_words(name), grammar_of(game, "en")
    known = len(words) != 1 or grammar.knows(words[0]) or class_key(name) in game.classes
    return name + SUFFIX if known or class_meant(words[0], False, grammar, True) != name else name


def class_noun(game: Vocabulary, name: str) -> Selector:
    noun = game.classes.get(class_key(name), game.term("creature"))
    return Selector("each", (noun,), filters=(OfClass(name),))


def _adjective(game: Vocabulary, name: str, span: Span) -> OfClass | None:
    """In "Wolves and Rats", neither describes another word."""
    plural = span.words[0].text.removesuffix(SUFFIX).endswith("s") and not name.endswith("s")
    return OfClass(name) if runs_on(span) and not plural else None


def _quoted(game: Vocabulary, quoted: str) -> str | None:
    return (
        class_name(quoted) if ONE_WORD.fullmatch(quoted) and len(quoted) <= MOST_LETTERS else None
    )


SPEC = NodeSpec(
    node=OfClass,
    tag="class",
    fields={"name": str},
    grammar=[
        Rule("class", en="<CLASS_NAME>", ru="<CLASS_NAME>", borrowed=True),
        Rule(
            "noun",
            class_noun,
            en="<name:class>",
            ru="<name:class>",
            borrowed=True,
        ),
        Rule("adjective", _adjective, en="<name:CLASS_NAME>", with_span=True),
        Rule(
            "adjective",
            lambda game, name, span: OfClass(name) if span.begins_with("ADJF") else None,
            ru="<name:CLASS_NAME>",
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "attribute",
            OfClass,
            en="of (class|type|tribe|race) <name:CLASS_NAME>",
            ru="(класса|=типа|расы|с классом) <name:class_named>",
        ),
        Rule(
            "attribute",
            OfClass,
            en="(that|which) (is|'s) [a] <name:CLASS_NAME>",
            borrowed=True,
        ),
        Rule(
            "noun",
            lambda game, name: Selector("each", (ANY_CARD,), filters=(OfClass(name),)),
            ru="карта <name:CLASS_NAME/gent>",
            borrowed=True,
        ),
        Rule("class_named", ru="<CLASS_NAME>", borrowed=True),
        Rule("class_named", _quoted, ru="<QUOTED>"),
    ],
    examples=[
        "Close each non-Wolf creature.",
        "Close each non-Rat.",
        "Close each creature and each creature of class Rat.",
    ],
)
