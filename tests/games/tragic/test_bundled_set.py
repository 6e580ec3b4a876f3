"""The bundled cards and decks. How they fare against each other is in tests/soak."""

from collections import Counter

import pytest

from kitchentable.effects.verbs.pieces.heal import Heal
from kitchentable.effects.verbs.pieces.save import Save
from kitchentable.games.tragic.rules.decks import LIBRARY
from kitchentable.games.tragic.rules.vocabulary import UPGRADES, VOCABULARY

CARDS = list(LIBRARY.bundled)


def deck(name):
    return LIBRARY.legal(name, LIBRARY.bundled, "standard").cards


def test_there_are_170_cards_or_more_and_several_of_every_type():
    kinds = Counter(card.kind for card in CARDS)

    assert len(CARDS) >= 170
    assert set(kinds) == set(VOCABULARY.printed_kinds())
    assert min(kinds.values()) >= 5


def test_every_keyword_and_event_is_used():
    texts = " ".join(card.row().get("text", "") for card in CARDS)
    words = [*VOCABULARY.printed_keywords, *map(VOCABULARY.term, VOCABULARY.events)]

    assert [word for word in words if word not in texts] == []


def test_recruits_are_plain_and_characters_are_not():
    assert not any(card.row().get("text") for card in CARDS if card.kind == "recruit")
    assert all(card.row().get("text") for card in CARDS if card.kind == "character")


def test_no_two_units_are_alike_but_for_their_names():
    units = [(card.kind, card.stats, card.text) for card in CARDS if card.mortal]

    assert len(set(units)) == len(units)


@pytest.mark.parametrize(
    ("name", "column", "holds"),
    [
        ("Vault 13", "legendary", "yes"),
        ("Jet", "type", "drug"),
        ("Jet", "text", "AG until end of turn"),
        ("Command Bunker", "text", "Your maximum HP is 5 higher."),
        ("Moonbiter's Battlecry", "type", "leadership"),
    ],
)
def test_the_cards_that_the_rulebook_names(name, column, holds):
    assert holds in LIBRARY.bundled.find(name).row()[column]


def test_there_are_five_decks_of_60_about_a_third_of_them_powersources():
    assert len(LIBRARY.decks) == 5
    for cards in map(deck, LIBRARY.decks):
        assert len(cards) == 60
        assert 19 <= sum(card.kind == "powersource" for card in cards) <= 23


def does(card, *effects):
    return any(isinstance(effect, effects) for effect in card.text.walk())


@pytest.mark.parametrize(
    ("name", "on_theme"),
    [
        ("raiders", lambda card: card.mortal and card.cost <= 3 and card.stats[0] > card.stats[2]),
        ("brotherhood", lambda card: card.kind in UPGRADES),
        ("critters", lambda card: card.kind == "critter"),
        ("works", lambda card: "Robot" in card.classes),
        ("vault", lambda card: does(card, Heal, Save) or "Living shield" in card.keywords),
    ],
)
def test_each_deck_leads_in_its_own_theme(name, on_theme):
    counts = Counter({other: sum(map(on_theme, deck(other))) for other in LIBRARY.decks})

    assert counts.most_common(1)[0][0] == name
    assert counts[name] >= 10
