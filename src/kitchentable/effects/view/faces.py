"""A card's face, for those who draw it."""

from functools import lru_cache

from typing_extensions import TypedDict

from kitchentable.cards.card import Card
from kitchentable.cards.glossary import glossary, keyword_texts
from kitchentable.cards.language.english import Wording
from kitchentable.effects.data.catalogue import Catalogue


class KeywordText(TypedDict):
    """A keyword that the printed game does not have, and what it stands for."""

    name: str
    text: str


class Face(TypedDict):
    name: str
    name_ru: str
    type: str
    classes: list[str]
    elements: list[str]
    cost: int | None
    costs_x: bool
    """It costs X more than that."""
    stats: dict[str, int]
    text: str
    paragraphs: list[str]
    enforced: bool
    unread: list[str]
    """What the players carry out by hand. Each is also one of the last paragraphs."""
    abilities: list[str]
    """Its triggered and activated abilities, by the number that actions give them."""
    output: int
    """What closing it pays towards a cost."""
    keywords: list[str]
    """Every keyword that its text mentions."""
    definitions: list[KeywordText]
    """For those of them that stand for a text."""
    rarity: str
    icon: str
    legendary: bool
    elite: bool
    token: bool
    russian: dict[str, str]
    """For its name, its paragraphs and each part of them that a message may quote."""


@lru_cache(maxsize=8192)
def face(card: Card) -> Face:
    words, wording = card.vocabulary, Wording(card.vocabulary)
    stats = zip(words.stats, card.stats, strict=True)
    text = wording.text(card.text)
    defined = keyword_texts(card)
    free = card.kind == words.leader or card.kind in words.sources or card.token
    return {
        "name": card.name,
        "name_ru": card.name_ru,
        "type": card.kind,
        "classes": list(card.classes),
        "elements": list(card.elements),
        "cost": None if free else card.cost,
        "costs_x": card.costs_x,
        "stats": {stat: value for stat, value in stats if stat in words.kinds[card.kind]},
        "text": text,
        "paragraphs": wording.paragraphs(card.text),
        "enforced": card.enforced,
        "unread": list(card.unread),
        "abilities": [wording.ability(ability) for ability in card.rules.abilities],
        "output": card.output,
        "keywords": [*(w for w in (*words.printed_keywords, "Ambush") if w in text), *defined],
        "definitions": [{"name": name, "text": meant} for name, (meant, _) in defined.items()],
        "rarity": card.rarity,
        "icon": card.icon,
        "legendary": card.legendary,
        "elite": card.elite,
        "token": card.token,
        "russian": glossary(card),
    }


def faces(catalogue: Catalogue) -> list[Face]:
    """Every card that a game may meet, and all that they can summon."""
    cards = list(catalogue.cards.values())
    tokens = dict.fromkeys(token for card in cards for token in card.tokens())
    return [face(card) for card in (*cards, *tokens)]
