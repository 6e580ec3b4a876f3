"""Which card of a trigger each word means."""

import pytest

from tests.cards.designer import GAMES, mistakes_in, standard
from tests.games.heroes.scenario import BEAR, OX, WOLF, creature, gear, position, side

KINDS = {"heroes": "creature", "tragic": "recruit", "berserk": "creature"}


@pytest.mark.parametrize(
    ("text", "own", "other"),
    [
        ("When this deals damage to a creature, poison it for 1.", 0, 1),
        ("When this deals damage to a creature, poison this for 1.", 1, 0),
        ("When this attacks, poison that creature for 1.", 0, 1),
        ("When this attacks, poison the attacker for 1.", 1, 0),
        ("When this attacks, poison the defender for 1.", 0, 1),
        ("When this is wounded, poison the attacker for 1.", 0, 1),
        ("Whenever a creature strikes this, poison it for 1.", 0, 1),
        ("Any creature that strikes this is poisoned for 1.", 0, 1),
        ("Whenever a friendly creature strikes an enemy creature, poison it for 1.", 0, 1),
        ("When this strikes a creature, you lose 1 life, then poison it for 1.", 0, 1),
        ("When this strikes a creature, heal your hero for 1, then poison it for 1.", 0, 1),
        ("Когда эту карту бьёт существо, отравите его на 1.", 0, 1),
    ],
)
def test_the_word_finds_its_fighter(text, own, other):
    table = position([creature("Asp", 1, 5, text)], [OX])

    table.attack("Asp", OX)

    assert (table["Asp"].poison, table[OX].poison, table.you.hero.poison) == (own, other, 0)


def test_that_creature_is_never_a_hero():
    table = position([creature("Asp", 1, 5, "When this attacks, poison that creature for 1.")])

    table.attack("Asp")

    assert table.foe.hero.poison == 0


def test_a_killer_is_found_after_the_death():
    martyr = creature("Martyr", 0, 1, "When this dies, deal 3 damage to its killer.")
    table = position([BEAR], [martyr])

    table.attack(BEAR, martyr)

    assert table[BEAR].wounds == 3


def test_what_was_killed_can_be_followed_to_the_graveyard():
    text = "When this kills a creature, return it to its owner's hand."
    table = position([creature("Judge", 2, 5, text)], [WOLF])

    table.attack("Judge", WOLF)

    assert (table.foe.hand, table.foe.graveyard, table.you.in_play) == (["Wolf"], [], ["Judge"])


def test_an_ambush_can_ask_who_is_attacked():
    trap = gear("event", "Trap", "Ambush 0 when a creature attacks you.")
    for target, kind in ((OX, "main"), ("Foe Hero", "ambush")):
        table = position([WOLF], side(OX(closed=True), hand=[trap]))

        table.attack(WOLF, target)

        assert table.asked[1] == kind


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        (
            "heroes",
            "When this kills a creature, open it.",
            "When this kills a creature, open this.",
        ),
        (
            "heroes",
            "When this strikes a creature, that creature gets +1/+0.",
            "When this strikes a creature, the other fighter gets +1/+0.",
        ),
        (
            "heroes",
            "When this blocks a creature, it deals damage equal to its strike to that creature.",
            "When this blocks a creature, deal damage equal to this card's strike to it.",
        ),
        (
            "heroes",
            "Когда это существо атакуют, возьмите карту.",
            "When this is attacked, draw a card.",
        ),
        (
            "heroes",
            "Когда погибает существо, возьмите карту.",
            "Whenever a creature dies, draw a card.",
        ),
        (
            "heroes",
            "когда убивает существо получает +1/+1",
            "When this kills a creature, this gets +1/+1.",
        ),
        (
            "heroes",
            "При атаке получает +2 к удару.",
            "When this attacks, this gets +2/+0 until end of combat.",
        ),
        (
            "tragic",
            "Each player draws a card at the start of their turn.",
            "At the start of each turn, that player draws a card.",
        ),
        (
            "tragic",
            "When it hits a Commander they lose 1 life.",
            "When this hits a Commander, that player loses 1 HP.",
        ),
    ],
)
def test_two_wordings_are_one(game, typed, meant):
    read = [standard(text, KINDS[game], GAMES[game]) for text in (typed, meant)]

    assert read[0] == read[1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Whenever a creature strikes a creature, destroy it.", "either card of the trigger"),
        ("When this strikes a creature, put a frost counter on it.", "either card of the trigger"),
        ("When this strikes a creature, summon a copy of it.", "either card of the trigger"),
        ("When this deals damage, destroy it.", "could be either fighter"),
        ("When this kills a creature, close the other fighter.", "the card has died"),
        ("Whenever you draw a card, close it.", "refers to nothing"),
        ("When this attacks alone, draw a card.", "every creature attacks alone"),
        ("Close: Draw a card. Use only during combat.", "only in your own turn"),
        ("At the start of combat, draw a card.", "no combat phase"),
        ("At the start of the game, draw a card.", "not in play by then"),
        ("Secret: When a creature attacks, destroy it.", "Ambush"),
        ("Your creatures get +1/+0 when they attack.", "or for good"),
        ("Close: Draw a card. At end of turn, open this.", "could happen once"),
        ("When this arrives, target creature gets +1/+1. Lasts 2 turns.", "the effect before it"),
    ],
)
def test_what_is_in_doubt_or_cannot_work_is_refused(text, said):
    (mistake,) = mistakes_in(text)

    assert said in mistake
