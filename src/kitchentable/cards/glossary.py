"""The Russian for all that is said of a card in English, on its face or in a game's messages.

Messages are stored and sent in English alone, so each player's page looks their values up here.
"""

from kitchentable.cards.card import Card
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import dictionary


def glossary(card: Card) -> dict[str, str]:
    english, russian = Wording(card.vocabulary), RussianWording(card.vocabulary)
    text, words = card.text, dictionary()
    pairs = {card.name: card.name_ru or (card.token and words["summoned"].get(card.name)) or ""}
    runs = [card.rules.effects, *(ability.steps for ability in card.rules.abilities)]
    for effects in (*runs, *((effect,) for effect in card.rules.walk())):
        pairs[english.effects(effects)] = russian.effects(effects)
    for effect in card.rules.walk():
        pairs |= effect.glossary(english, russian)
    pairs |= {english.ability(one): russian.ability(one) for one in card.rules.abilities}
    paragraphs, whole = russian.paragraphs(text), english.text(text)
    pairs[whole] = " ".join(paragraphs)
    pairs |= zip(english.paragraphs(text), paragraphs, strict=True)
    pairs |= {word: name for word, name in words["keywords"].items() if word in whole}
    return {said: meant for said, meant in pairs.items() if said and meant}
