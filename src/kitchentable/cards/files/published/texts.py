"""Reading some words of one published card, and making sure of what they were taken to mean."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from kitchentable.cards.card import Card, name_key
from kitchentable.cards.files.published.classes import LongClasses
from kitchentable.cards.files.published.database import Names
from kitchentable.cards.files.published.typos import Speller
from kitchentable.cards.files.rows import MOST_TEXT
from kitchentable.cards.glossary import glossary
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import check_text
from kitchentable.cards.language.classes.names import class_key, classes_in, usual_class
from kitchentable.cards.language.classes.of_a_set import Classes, classes_of, knowing
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.cards.language.parsing.trie import grammar_of
from kitchentable.cards.language.parts import Node, descendants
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
        self.long_classes = LongClasses(name for name, _ in names.classes)
        nouns = ((self.long_classes.word_for(name), kind) for name, kind in names.classes)
        self.classes = classes_of(((classes_in(noun), kind, "") for noun, kind in nouns), game)
        cards = names.cards if game.has_decks else frozenset()
        self.published = _published(game, self.classes, cards)
        self.speller = Speller(grammar_of(self.published, "ru"), names.cards)


@lru_cache(maxsize=8)
def _published(game: Vocabulary, classes: Classes, cards: frozenset[str]) -> Vocabulary:
    """Each has a grammar of its own, which takes a while to build."""
    return replace(game, published=True, card_names=cards, classes=dict(classes))


class TextReader:
    def __init__(self, card: Card, name: str, words: Words) -> None:
        """`card` has its type and numbers, and no text."""
        self.card = card
        self.name = name
        self.words = words

    def printed(self, source: str, beside: t.Text) -> TextReading:
        """A publisher's words, added to what else the card has."""
        words = self.words
        source = words.speller.with_name_mended(source, self.name)
        reading = self._as_published(source, beside)
        if not reading.mistakes:
            return reading
        corrected = [self._as_published(one, beside) for one in words.speller.corrections(source)]
        sound = {text for text, mistakes in corrected if not mistakes}
        if sound:
            return TextReading(sound.pop(), ()) if len(sound) == 1 else reading
        # What stops it then is more telling than a typo.
        return corrected[-1] if corrected else reading

    def _as_published(self, source: str, beside: t.Text) -> TextReading:
        """Any other noun that was taken for a class may be a term that the language lacks."""
        words = self.words
        source = words.long_classes.shortened(source, self.name)
        text, mistakes = self._read(source, beside, words.published)
        for part in () if mistakes else descendants(text):
            name = part.class_named if isinstance(part, Node) else ""
            if name and not (usual_class(name) or class_key(name) in words.published.classes):
                return TextReading(text, (Reason("database.unknown_class", name=name),))
        if not mistakes and self._gives_its_own_name(text):
            return TextReading(text, (Reason("database.own_name_in_gift"),))
        return TextReading(text, mistakes)

    def _gives_its_own_name(self, text: t.Text) -> bool:
        """In quotes that would be read as every card of that name, the opponent's too."""
        given = [one for one in descendants(text) if isinstance(one, t.Text) and one is not text]
        words = (part for part in descendants(tuple(given)) if isinstance(part, str))
        return name_key(self.name) in map(name_key, words)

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
        glossary(Card(game, card.name, card.kind, card.stats, text, costs_x=card.costs_x))
        return []


_standard = lru_cache(maxsize=4096)(parse_text)


def _added(beside: t.Text, text: t.Text) -> t.Text:
    """A keyword that is both an icon and a word counts once."""
    keywords = tuple(word for word in beside.keywords if word not in text.keywords)
    return replace(beside, keywords=keywords).plus(text)
