"""Reading some words of one published card, and making sure of what they were taken to mean."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.cards.files.published.database import Names
from kitchentable.cards.files.rows import MOST_TEXT
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import check_text
from kitchentable.cards.language.classes.names import classes_in
from kitchentable.cards.language.classes.of_a_set import classes_of, knowing
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.cards.language.pronouns import ambiguous_pronouns
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt


class TextReading(NamedTuple):
    text: t.Text
    mistakes: tuple[Reason, ...]


class Words:
    """Those that all the texts of one database are read with."""

    def __init__(self, game: Vocabulary, names: Names) -> None:
        self.game = game
        self.names = names
        self.classes = classes_of(
            ((classes_in(one), kind, "") for one, kind in names.classes), game
        )
        self.published = replace(game, published=True, classes=dict(self.classes))


class TextReader:
    def __init__(self, card: Card, name: str, words: Words) -> None:
        """`card` has its type and numbers, and no text."""
        self.card = card
        self.name = name
        self.words = words

    def printed(self, source: str, beside: t.Text) -> TextReading:
        """A publisher's words, added to what else the card has."""
        return self._read(source, beside, self.words.published)

    def reworded(self, source: str, beside: t.Text) -> TextReading:
        return self._read(source, beside, knowing(self.words.game, self.words.classes, source))

    def _read(self, source: str, beside: t.Text, vocabulary: Vocabulary) -> TextReading:
        if len(source) > MOST_TEXT:
            return TextReading(beside, (Reason("card.too_long", column="text", most=MOST_TEXT),))
        try:
            text, mistakes = parse_text(source, self.card.kind, vocabulary, self.name)
            text = _added(beside, text)
            return TextReading(text, tuple(mistakes or self._refusals(text)))
        except Exception as error:  # One text in thousands must not keep the others from loading.
            return TextReading(
                beside, (Reason("database.cannot_read", cause=excerpt(repr(error))),)
            )

    def _refusals(self, text: t.Text) -> list[Reason]:
        card, game = self.card, self.words.game
        if refusals := check_text(text, card.kind, game, card.costs_x):
            return refusals
        if refusals := list(ambiguous_pronouns(text, game)):
            return refusals
        # A save holds the standard wording, and would not open if that meant something else.
        rules = replace(text, by_hand=())
        standard = Wording(game).text(rules)
        if _standard(standard, card.kind, game) != (rules, []):
            return [Reason("card.cannot_be_read_back", text=standard)]
        Card(game, card.name, card.kind, card.stats, text, costs_x=card.costs_x)
        return []


_standard = lru_cache(maxsize=4096)(parse_text)


def _added(beside: t.Text, text: t.Text) -> t.Text:
    """A keyword that is both an icon and a word counts once."""
    keywords = tuple(word for word in beside.keywords if word not in text.keywords)
    return replace(beside, keywords=keywords).plus(text)
