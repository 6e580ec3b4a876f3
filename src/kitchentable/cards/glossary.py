"""The Russian for all that is said of a card in English, on its face or in a game's messages.

Messages are stored and sent in English alone, so each player's page looks their values up here.
"""

from functools import lru_cache

from kitchentable.cards.card import Card, texts_of
from kitchentable.cards.keywords import DefinedKeyword, definitions_in
from kitchentable.cards.language.classes.names import in_russian
from kitchentable.cards.language.effect import walk
from kitchentable.cards.language.english import Wording, joined
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import dictionary
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import Vocabulary

UNKNOWN = 98765
WORDINGS: tuple[type[Wording | RussianWording], ...] = (Wording, RussianWording)


def glossary(card: Card) -> dict[str, str]:
    english, russian = Wording(card.vocabulary), RussianWording(card.vocabulary)
    text, words = card.text, dictionary()
    pairs = {card.name: card.name_ru or (card.token and words["summoned"].get(card.name)) or ""}
    pairs |= {name: in_russian(name) for name in card.classes if name not in pairs}
    for rules in texts_of(card):
        runs = [rules.effects, *(ability.steps for ability in rules.abilities)]
        for effects in (*runs, *((effect,) for effect in rules.walk())):
            pairs[english.effects(effects)] = russian.effects(effects)
        for effect in rules.walk():
            pairs |= effect.glossary(english, russian)
        pairs |= {english.ability(one): russian.ability(one) for one in rules.abilities}
    for cost in (one for further in card.further_costs for one in walk((further,))):
        pairs[english.effects((cost,))] = russian.effects((cost,))
    limits = [*card.rules.only, *(one for power in card.powers for one in power.ability.only)]
    pairs |= {one.english(english): one.russian(russian) for one in limits}
    paragraphs, whole = russian.paragraphs(text), english.text(text)
    pairs[whole] = joined(paragraphs, text)
    pairs |= zip(english.paragraphs(text), paragraphs, strict=True)
    pairs |= {word: name for word, name in words["keywords"].items() if word in whole}
    pairs |= dict(keyword_texts(card).values())
    pairs |= {name: russian.keyword_name(name) for name in keyword_texts(card)}
    return {said: meant for said, meant in pairs.items() if said and meant}


@lru_cache(maxsize=1024)
def keyword_texts(card: Card) -> dict[str, tuple[str, str]]:
    """What each keyword of a card stands for, in English and in Russian, with its number there."""
    game, parts = card.vocabulary, descendants(card.text)
    numbers = {part.name: part.value for part in parts if isinstance(part, Keyword)}
    names = definitions_in(card.text, game)
    return {name: keyword_text(game, name, numbers.get(name)) for name in names}


def keyword_text(game: Vocabulary, name: str, number: int | None = None) -> tuple[str, str]:
    """In English and in Russian. With no number, it says N."""
    rule = game.keywords[name]
    assert isinstance(rule, DefinedKeyword)
    # No card has this number, so it can be told from the others and given its letter back.
    text = rule.text(number or UNKNOWN)
    english, russian = (
        " ".join(say(game).paragraphs(text)).replace(str(UNKNOWN), "N") for say in WORDINGS
    )
    return english, russian
