"""The bundled cards and decks. How they fare against each other is in tests/soak."""

import re
from collections import Counter

import pytest

from kitchentable.effects.verbs.pieces.destroy import Destroy
from kitchentable.effects.verbs.pieces.wound import Wound
from kitchentable.effects.verbs.zones.summon import Summon
from kitchentable.games.heroes.rules.decks import LIBRARY
from kitchentable.games.heroes.rules.vocabulary import VOCABULARY

CARDS = list(LIBRARY.bundled)
HEROES = [card for card in CARDS if card.kind == "hero"]
TRAINING_DECKS = ("caravan", "outlaws")

# Each part of the card language, as a pattern in the standard wording.
LANGUAGE = [
    *(f"When this {event}," for event in ("arrives", "dies", "attacks", "defends", "is revealed")),
    "At the start of your turn,",
    "At the end of your turn,",
    "Whenever another friendly creature dies,",
    "Whenever you play a spell,",
    r"(^|\. )Close:",
    r"Pay \d, close:",
    r"Pay \d:",
    r"Spend \d prayers:",
    "Discard a card:",
    r"Once a turn\.",
    r"Twice a turn\.",
    r"Deal \d wounds to target creature or hero",
    r"Heal \d wounds from your hero",
    "Destroy target closed creature",
    r"Draw \d cards, then discard a card",
    "Your opponent discards a card",
    "Return target creature to its owner's hand",
    "Return .* from your graveyard to your hand",
    "Close target enemy creature",
    "Open target friendly creature",
    r"Summon two \d/\d \w+ creatures",
    r"Gain \d prayers",
    r"This gets \+\d/\+\d\.",
    r"gets \+\d/\+\d and .* until end of turn",
    r"Other friendly creatures get \+",
    r"Your spells cost \d less",
    "the enemy hero",
    "each enemy creature",
    "a random enemy creature",
    "each other",
    "(target|each|random) open",
    "target wounded",
    f"({'|'.join(VOCABULARY.elements)}) creature",
    r"with cost \d or less",
    r"with strike \d or more",
    r"If you have \d or more prayers,",
    "You may",
    "for each friendly creature",
    "Choose one: .*; or",
    r"Ambush \d when an enemy creature attacks",
]


def named(name):
    return LIBRARY.bundled.find(name)


def deck(name):
    return LIBRARY.legal(name, LIBRARY.bundled, LIBRARY.decks[name].format)


def test_there_are_180_cards_or_more_and_12_heroes():
    assert len(HEROES) == 12
    assert len(CARDS) - len(HEROES) >= 180


def test_every_type_rarity_and_keyword_is_used():
    assert {card.kind for card in CARDS} == set(VOCABULARY.kinds)
    assert {card.rarity for card in CARDS} == set(VOCABULARY.rarities)
    used = {word.name for card in CARDS for word in card.text.keywords}
    assert used - set(VOCABULARY.defined) == set(VOCABULARY.printed_keywords)


@pytest.mark.parametrize("elements", [(), *((element,) for element in VOCABULARY.elements)])
def test_each_element_and_neutral_has_every_type_every_rarity_and_a_cost_curve(elements):
    cards = [card for card in CARDS if card.elements == elements and card.kind != "hero"]
    assert {card.kind for card in cards} == set(VOCABULARY.kinds) - {"hero"}
    assert {card.rarity for card in cards} == set(VOCABULARY.rarities)
    assert {card.cost for card in cards if card.kind == "creature"} >= {1, 2, 3, 4, 5, 6}


def test_each_element_has_two_heroes_and_shares_a_card_with_another():
    for element in VOCABULARY.elements:
        assert sum(hero.elements == (element,) for hero in HEROES) == 2
        assert any(element in card.elements and len(card.elements) == 2 for card in CARDS)


def test_every_hero_has_an_ability():
    assert all(hero.text.abilities for hero in HEROES)


@pytest.mark.parametrize("pattern", LANGUAGE)
def test_a_card_uses_each_part_of_the_language(pattern):
    assert any(re.search(pattern, card.row().get("text", ""), re.IGNORECASE) for card in CARDS)


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("Pif", {"name_ru": "Пиф", "cost": "1", "strike": "1", "life": "3", "text": None}),
        ("Puf", {"name_ru": "Пуф", "type": "creature", "cost": "2"}),
        ("Master of Shadows", {"strike": "2", "life": "1", "text": "Stealth."}),
        ("Cave Echo", {"name_ru": "Пещерное эхо", "type": "spell", "cost": "1"}),
        ("Piranha", {"name_ru": "Пиранья", "text": "Horde."}),
        ("Hrothgar", {"name_ru": "Хротгар", "element": "mountains", "life": "28"}),
        ("Higarth", {"name_ru": "Хигарт", "element": "/".join(VOCABULARY.elements)}),
    ],
)
def test_the_cards_that_the_rulebook_names(name, facts):
    row = named(name).row()
    assert {column: row.get(column) for column in facts} == facts


def test_cave_echo_needs_a_creature_higarth_pays_more_and_hrothgar_leads_a_starter():
    assert named("Cave Echo").first_target.nouns == ("creature",)
    assert named("Higarth").row()["text"].startswith("Your spells cost 1 more.")
    assert deck("mountains").leaders[0] is named("Hrothgar")


def test_there_are_five_starter_decks_a_sixth_of_two_elements_and_two_for_training():
    assert {name: bundled.format for name, bundled in LIBRARY.decks.items()} == {
        **dict.fromkeys((*VOCABULARY.elements, "yaga"), "standard"),
        **dict.fromkeys(TRAINING_DECKS, "training"),
    }


@pytest.mark.parametrize("element", VOCABULARY.elements)
def test_a_starter_is_a_hero_and_40_cards_of_its_element_or_neutral(element):
    (hero,), cards = deck(element)
    assert hero.elements == (element,)
    assert len(cards) == 40
    assert all(element in card.elements or not card.elements for card in cards)
    assert sum(card.cost <= 2 for card in cards) >= 12


@pytest.mark.parametrize("name", TRAINING_DECKS)
def test_a_training_deck_is_a_hero_and_20_neutral_cards(name):
    assert [card.elements for card in deck(name).cards] == [()] * 20


def does(card, *effects):
    return any(isinstance(effect, effects) for effect in card.text.walk())


@pytest.mark.parametrize(
    ("element", "on_theme"),
    [
        ("steppes", lambda card: "Dash" in card.keywords),
        ("mountains", lambda card: does(card, Wound, Destroy)),
        ("forest", lambda card: does(card, Summon)),
        ("swamps", lambda card: "Stealth" in card.keywords),
        ("darkness", lambda card: "prayer" in card.row().get("text", "")),
    ],
)
def test_each_starter_leads_in_its_own_theme(element, on_theme):
    counts = Counter({name: sum(map(on_theme, deck(name).cards)) for name in VOCABULARY.elements})
    assert counts.most_common(1)[0][0] == element
    assert counts[element] >= 10
