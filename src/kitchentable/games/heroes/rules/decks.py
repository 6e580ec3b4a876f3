"""What makes a deck legal (H3-H9)."""

from collections.abc import Iterator
from pathlib import Path

from kitchentable.cards.card import Card
from kitchentable.cards.files.decks import Deck, at_line
from kitchentable.cards.language.classes.names import class_key
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Problem
from kitchentable.effects.data.keywords import most_copies
from kitchentable.effects.verbs.glossary.serves import Serves
from kitchentable.games.heroes.rules.database import DATABASE
from kitchentable.games.heroes.rules.vocabulary import VOCABULARY
from kitchentable.games.library import Library

STANDARD, TRAINING, SEALED = FORMATS = ("standard", "training", "sealed")
LEAST_CARDS = {STANDARD: 40, TRAINING: 20, SEALED: 30}
MOST_IN_SIDEBOARD = 10


def serves(card: Card, hero: Card) -> bool:
    """H3 and H42. Higarth (H6) simply has all five elements."""
    if any(class_key(rule.heroes) in hero.class_keys for rule in _class_rules(card)):
        return True
    if _is_reserved(card):
        return False
    return not card.elements or any(element in hero.elements for element in card.elements)


def _class_rules(card: Card) -> list[Serves]:
    return [one for one in (*card.text.statics, *card.text.effects) if isinstance(one, Serves)]


def _is_reserved(card: Card) -> bool:
    return any(rule.only for rule in _class_rules(card))


def broken_rules(deck: Deck, format: str) -> list[Problem]:
    copies = () if format == SEALED else deck.too_many_copies(most_copies, "H4")
    return [*_wrong_counts(deck, format), *_wrong_elements(deck, format), *copies]


def _wrong_counts(deck: Deck, format: str) -> Iterator[Problem]:
    heroes = sum(entry.copies for entry in deck.leaders)
    if not heroes:
        yield Problem(None, Reason("deck.no_hero"))
    elif heroes > 1:
        yield at_line(deck.leaders[-1].line, Reason("deck.several_heroes", heroes=heroes))
    size, least = sum(entry.copies for entry in deck.main), LEAST_CARDS[format]
    if format == TRAINING and size != least:
        yield Problem(None, Reason("deck.wrong_training_size", wanted=least, size=size))
    elif size < least:
        rule = "H8" if format == SEALED else "H3"
        reason = Reason(
            "deck.too_small_for_format", format=format, least=least, size=size, rule=rule
        )
        yield Problem(None, reason)
    if (side := sum(entry.copies for entry in deck.side)) > MOST_IN_SIDEBOARD:
        reason = Reason("deck.sideboard_too_large", most=MOST_IN_SIDEBOARD, size=side, rule="H9")
        yield at_line(deck.side[0].line, reason)


def _wrong_elements(deck: Deck, format: str) -> Iterator[Problem]:
    hero = deck.leaders[0].card if sum(entry.copies for entry in deck.leaders) == 1 else None
    for line, _, card in deck.main:
        if format == TRAINING and card.elements:
            yield at_line(line, Reason("deck.not_neutral", card=card.name, elements=card.elements))
        elif hero and not serves(card, hero) and _is_reserved(card):
            yield at_line(line, Reason("deck.wrong_class", card=card.name, hero=hero.name))
        elif hero and not serves(card, hero):
            reason = Reason(
                "deck.wrong_element", card=card.name, elements=card.elements, hero=hero.name
            )
            yield at_line(line, reason)


LIBRARY = Library(
    VOCABULARY,
    Path(__file__).parents[1] / "content",
    FORMATS,
    broken_rules,
    by_name_only=("yaga",),
    published=DATABASE,
)
