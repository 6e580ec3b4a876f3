"""Each trigger goes off for its own event and for no other."""

import pytest

from tests.games.heroes.scenario import (
    FOE_HERO,
    OX,
    WOLF,
    YOUR_HERO,
    cast,
    creature,
    gear,
    position,
    side,
    spell,
)

MOMENTS = [
    *("you play a spell", "you play a creature", "you play a weapon", "your creature attacks"),
    *("your creature dies", "your turn passes", "they play a spell", "they play a creature"),
    *("they attack", "their creature dies", "their turn passes"),
]


def moments_noticed(trigger):
    """Play two eventful turns beside a watcher, and say when it went off."""
    watcher = creature("Watcher", 0, 9, f"{trigger}, gain 1 prayer.")
    nothing = spell("Draw a card.", "Nothing")
    club = gear("weapon", "Club", "Close: Destroy target creature.")
    hare, fox = creature("Hare", 1, 1, "Dash.", cost=1), creature("Fox", 1, 1, "Dash.")
    table = position(
        side(watcher(closed=True), hand=[nothing, hare, club], coins=1),
        side(gear("amulet", "Curse", club.text), hand=[nothing, fox]),
    )
    script = [
        (table.play, nothing),
        (table.play, hare),
        (table.play, club),
        (table.attack, hare, FOE_HERO),
        (table.use, club, hare),
        (table.end_turn,),
        (table.play, nothing),
        (table.play, fox),
        (table.attack, fox, YOUR_HERO),
        (table.use, "Curse", fox),
        (table.end_turn,),
    ]
    noticed = []
    for moment, (move, *details) in zip(MOMENTS, script, strict=True):
        move(*details)
        noticed += [moment] * (table.you.prayers - len(noticed))
    return noticed


@pytest.mark.parametrize(
    ("trigger", "moments"),
    [
        ("Whenever you play a spell", ["you play a spell"]),
        ("Whenever your opponent plays a card", ["they play a spell", "they play a creature"]),
        ("Whenever you play a card with cost 1 or more", ["you play a creature"]),
        ("Whenever a creature arrives", ["you play a creature", "they play a creature"]),
        ("Whenever a friendly weapon arrives", ["you play a weapon"]),
        ("Whenever another friendly creature dies", ["your creature dies"]),
        ("Whenever an enemy creature dies", ["their creature dies"]),
        ("Whenever a creature attacks", ["your creature attacks", "they attack"]),
        ("Whenever your hero is wounded", ["they attack"]),
        ("Whenever the enemy hero is wounded", ["your creature attacks"]),
        ("At the start of your turn", ["their turn passes"]),
        ("At the start of your opponent's turn", ["your turn passes"]),
        ("At the end of your turn", ["your turn passes"]),
        ("At the end of your opponent's turn", ["their turn passes"]),
        ("At the end of each turn", ["your turn passes", "their turn passes"]),
        *((f"When this {event}", []) for event in ("arrives", "dies", "attacks", "is wounded")),
    ],
)
def test_a_trigger_notices_only_its_own_event(trigger, moments):
    assert moments_noticed(trigger) == moments


def imp(trigger, life=3):
    return creature("Imp", 1, life, f"{trigger}, gain 1 prayer.")


@pytest.mark.parametrize(
    ("trigger", "prayers"),
    [
        ("When this arrives", 1),
        ("Whenever a friendly creature arrives", 1),
        ("Whenever another friendly creature arrives", 0),
        ("Whenever you play a creature", 0),
    ],
)
def test_a_cards_own_arrival(trigger, prayers):
    table = position(side(hand=[imp(trigger)]))

    table.play("Imp")

    assert table.you.prayers == prayers


@pytest.mark.parametrize(
    ("trigger", "prayers"),
    [
        ("When this dies", 1),
        ("Whenever a friendly creature dies", 1),
        ("Whenever another friendly creature dies", 0),
        ("When this is wounded", 1),
    ],
)
def test_a_cards_own_death(trigger, prayers):
    table = cast("Deal 3 wounds to each creature.", foe=[imp(trigger)])

    assert table.foe.prayers == prayers


def test_when_this_attacks():
    table = position(you=[imp("When this attacks")])

    table.attack("Imp")

    assert table.you.prayers == 1


def test_when_this_defends_is_not_when_it_is_attacked():
    table = position(you=[OX, WOLF], foe=[imp("When this defends", life=9)])

    table.attack(OX, "Imp")
    assert table.foe.prayers == 0
    table.attack(WOLF)
    table.defend("Imp")

    assert table.foe.prayers == 1


def test_when_this_is_revealed():
    table = position(foe=[imp("Stealth. When this is revealed")(hidden=True)])

    table.end_turn()
    table.reveal("Imp")

    assert table.foe.prayers == 1


def test_a_blow_that_armour_stops_is_no_wound():
    table = position(you=[WOLF], foe=[imp("Armour 2. When this is wounded")])

    table.attack(WOLF, "Imp")

    assert table.foe.prayers == 0


@pytest.mark.parametrize(
    ("trigger", "prayers"), [("a creature arrives", 2), ("you play a creature", 0)]
)
def test_a_token_arrives_but_is_not_played(trigger, prayers):
    table = cast("Summon two 1/1 Ant creatures.", you=[imp(f"Whenever {trigger}")])

    assert table.you.prayers == prayers


def test_a_dying_creature_is_described_as_it_was_in_play():
    lord = creature("Lord", 1, 1, "Other friendly creatures get +2/+0.")
    text = "Whenever a creature with strike 4 or more dies, gain 1 prayer."
    table = cast("Destroy each creature.", you=[gear("event", "Wake", text)], foe=[lord, WOLF])

    assert table.you.prayers == 1


def test_a_limit_on_a_trigger():
    text = "Whenever a creature arrives, gain 1 prayer. Twice a turn."

    table = cast("Summon five 1/1 Ant creatures.", you=[gear("event", "Gate", text)])

    assert table.you.prayers == 2


@pytest.mark.parametrize(
    "exit", ["Destroy target creature", "Return target creature to its owner's hand"]
)
def test_a_card_that_has_left_play_notices_nothing(exit):
    table = cast(f"{exit}. Summon a 1/1 Ant creature.", "Imp", [imp("Whenever a creature arrives")])

    assert table.you.prayers == 0
