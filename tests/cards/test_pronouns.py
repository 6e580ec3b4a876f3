"""An "it" that could be either fighter is refused, with the words that would be clear."""

import re

import pytest

from kitchentable.cards.language.russian import RussianWording
from tests.cards.designer import GAMES, HEROES, card_of, mistakes_in
from tests.games.heroes.scenario import OX, WOLF, gear, position

KINDS = {"heroes": "creature", "tragic": "recruit", "berserk": "creature"}
# Each has {} for the "it" in doubt, and then the word that means what the rules take it for.
IN_DOUBT = [
    ("heroes", "When this attacks, poison {} for 1.", "this"),
    ("heroes", "When this attacks, you may destroy {}.", "this"),
    ("heroes", "When this attacks, if {} is wounded, draw a card.", "this"),
    ("heroes", "When this attacks, choose one: close target hero; or close {}.", "this"),
    ("heroes", "When this defends, draw a card, then return {} to its owner's hand.", "this"),
    ("heroes", "When this defends, {} gets -1/-0 for each friendly creature.", "this"),
    ("heroes", "When this is wounded, deal 1 wound to {}.", "this"),
    ("heroes", "When this dies, destroy {}.", "this"),
    ("heroes", "Whenever a friendly creature attacks, poison {} for 1.", "the attacker"),
    ("heroes", "Whenever a friendly creature defends, close {}.", "the defender"),
    ("tragic", "When this attacks, deal 1 damage to {}.", "this"),
    ("tragic", "When this blocks, tap {}.", "this"),
    ("tragic", "When this is damaged, deal 1 damage to {}.", "this"),
    ("tragic", "When this hits a Commander, {} gets -1 EN.", "this"),
    ("tragic", "When this hits a Commander, if {} is damaged, draw a card.", "this"),
    ("tragic", "Whenever a friendly unit blocks, destroy {}.", "the blocker"),
    ("tragic", "Whenever attached unit attacks, deal 1 damage to {}.", "the attacker"),
    ("berserk", "When this attacks, poison {} for 1.", "this"),
    ("berserk", "When this defends, {} gets -1 strike.", "this"),
    ("berserk", "Whenever an adjacent friendly creature defends, close {}.", "the defender"),
]


@pytest.mark.parametrize(("game", "text", "word"), IN_DOUBT)
def test_it_is_refused_with_a_wording_that_is_taken(game, text, word):
    kind = "weapon" if "attached" in text else KINDS[game]

    (mistake,) = mistakes_in(text.format("it"), kind, GAMES[game])

    assert "could be either fighter" in mistake
    assert re.findall('write "(.*?)"', mistake) == [text.format(word)]
    assert card_of(text.format(word), kind, GAMES[game]).row()["text"] == text.format(word)


def test_a_later_sentence_is_quoted_by_itself():
    (mistake,) = mistakes_in("When this attacks, draw a card. Poison it for 1.")

    assert 'write "Poison this for 1."' in mistake


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("heroes", "When this attacks, it gets +2/-1 until end of turn."),
        ("heroes", "When this defends, open it, then heal 1 wound from it."),
        ("heroes", "When this attacks, close target creature, then poison it for 1."),
        ("heroes", "When this arrives, poison it for 1."),
        ("heroes", "When this is wounded, destroy it."),
        ("heroes", "When this dies, return it to its owner's hand."),
        ("heroes", "Whenever an enemy creature attacks, poison it for 1."),
        ("heroes", "Whenever a creature defends, deal 1 wound to it."),
        ("tragic", "When this hits a Commander, return it to its owner's hand."),
    ],
)
def test_it_is_taken_where_it_is_clear(game, text):
    assert mistakes_in(text, KINDS[game], GAMES[game]) == []


@pytest.mark.parametrize(
    "text",
    [
        "When this arrives, poison the attacker for 1.",
        "When this attacks, poison the blocker for 1.",
        "When this attacks, draw a card. Close: Poison the attacker for 1.",
        "Whenever you draw a card, close the other fighter.",
    ],
)
def test_a_part_in_a_fight_names_only_a_card_of_the_trigger(text):
    (mistake,) = mistakes_in(text)

    assert "is no card of the trigger" in mistake


def test_the_attacker_is_the_card_that_attacks():
    whip = "Whenever a friendly creature attacks, poison the attacker for 1."
    table = position([WOLF, gear("event", "Whip", whip)], [OX(closed=True)])

    table.attack(WOLF, OX)

    assert (table[WOLF].poison, table[OX].poison) == (1, 0)
    assert RussianWording(HEROES).paragraphs(card_of(whip).text) == [
        "Когда дружественное существо атакует, отравите атакующую карту на 1."
    ]
