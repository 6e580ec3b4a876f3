"""Which cards a description picks out."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
    OX,
    WOLF,
    YOU,
    cast,
    creature,
    gear,
    position,
    refused,
    side,
    spell,
)

YOURS = [
    creature("Deer", 1, 3, cost=1, element="forest")(wounds=1),
    creature("Otter", 4, 2, "Dash.", cost=3, element="forest/swamps")(closed=True),
    gear("weapon", "Club", cost=2),
]
THEIRS = [
    creature("Newt", 5, 5, "Armour 1.", cost=4, element="swamps")(poison=1),
    creature("Mule", 3, 6, cost=6)(closed=True, wounds=2),
    creature("Spy", 9, 9, "Stealth.")(hidden=True),
    gear("amulet", "Charm"),
    gear("event", "Fair"),
]
GROUPS = {
    "creature": ["Deer", "Otter", "Newt", "Mule"],
    "hero": ["Your Hero", "Foe Hero"],
    "enemy creature or hero": ["Foe Hero", "Newt", "Mule"],
    "friendly creature": ["Deer", "Otter"],
    "friendly card": ["Deer", "Otter", "Club"],
    "equipment": ["Club", "Charm"],
    "weapon or event": ["Club", "Fair"],
    "open creature": ["Deer", "Newt"],
    "closed creature": ["Otter", "Mule"],
    "wounded creature": ["Deer", "Mule"],
    "poisoned creature": ["Newt"],
    "swamps creature": ["Otter", "Newt"],
    "neutral creature": ["Mule"],
    "creature with cost 3 or less": ["Deer", "Otter"],
    "creature with strike 4 or more": ["Otter", "Newt"],
    "creature with life 6": ["Mule"],
    "creature with Armour": ["Newt"],
    "creature with Dash and cost 3": ["Otter"],
    "closed wounded enemy creature": ["Mule"],
}


@pytest.mark.parametrize(("group", "names"), GROUPS.items())
def test_target_offers_those_that_fit(group, names):
    table = position(side(*YOURS, hand=[spell(f"Close target {group}.")]), THEIRS)

    assert table.targets() == names


@pytest.mark.parametrize(("group", "names"), GROUPS.items())
def test_for_each_counts_those_that_fit(group, names):
    table = cast(f"Gain 1 prayer for each {group}.", you=YOURS, foe=THEIRS)

    assert table.you.prayers == len(names)


@pytest.mark.parametrize(
    ("selector", "names"),
    [
        ("this", ["Imp"]),
        ("your hero", ["Your Hero"]),
        ("the enemy hero", ["Foe Hero"]),
        ("each creature", ["Imp", "Wolf", "Ox"]),
        ("each other creature", ["Wolf", "Ox"]),
        ("all enemy creatures and heroes", ["Foe Hero", "Ox"]),
        ("your creatures", ["Imp", "Wolf"]),
        ("your opponent's creatures", ["Ox"]),
        ("another random friendly creature", ["Wolf"]),
        ("five random creatures", ["Imp", "Wolf", "Ox"]),
    ],
)
def test_a_selector_that_needs_no_choice(selector, names):
    imp = creature("Imp", 1, 5, f"Pay 0: Deal 1 wound to {selector}.")
    table = position(you=[imp, WOLF], foe=[OX])

    table.use(imp)

    assert table.story("wound") == names


def test_friendly_and_enemy_are_seen_from_the_cards_owner():
    text = "When this dies, deal 1 wound to each enemy creature, then gain 1 prayer."
    table = cast("Destroy target creature.", "Imp", [BEAR], [creature("Imp", 1, 1, text), OX])

    assert (table[BEAR].wounds, table[OX].wounds, table.foe.prayers) == (1, 0, 1)


def test_another_target_is_not_the_card_itself():
    imp = creature("Imp", 1, 1, "Pay 0: Close another target creature.")

    with refused("cannot target Imp"):
        position(you=[imp, WOLF]).use(imp, imp)


def test_random_picks_are_different_cards_and_any_may_come_up():
    text = "Deal 1 wound to two random enemy creatures."

    picks = {
        frozenset(cast(text, foe=[WOLF, BEAR, OX], seed=seed).story("wound")) for seed in range(15)
    }

    assert sorted(map(sorted, picks)) == [["Bear", "Ox"], ["Bear", "Wolf"], ["Ox", "Wolf"]]


def test_two_targets_are_different_and_suffer_together():
    table = cast("Destroy two target creatures.", WOLF, foe=[WOLF, BEAR, OX])
    assert table.asked == (YOU, "target")
    assert table.foe.graveyard == []
    with refused("not one of the choices"):
        table.target(WOLF)

    table.target(OX)

    assert table.foe.graveyard == ["Wolf", "Ox"]


def test_one_target_will_do_where_two_are_wanted():
    assert cast("Destroy two target creatures.", WOLF, foe=[WOLF]).foe.graveyard == ["Wolf"]


def test_each_sentence_has_its_own_target():
    table = cast("Close target creature. Deal 1 wound to target creature.", BEAR, foe=[BEAR, OX])

    table.target(OX)

    assert (table.story("close"), table.story("wound")) == (["Bear"], ["Ox"])


def test_a_first_target_that_has_left_is_not_replaced():
    text = "Deal 2 wounds to each creature. Destroy target creature."

    assert cast(text, WOLF, foe=[WOLF, OX]).foe.in_play == ["Ox"]


def test_a_description_sees_changes_and_bonuses():
    lord = creature("Lord", 1, 1, "Other friendly creatures get +1/+0.")
    text = "Each creature gets +1/+0. Destroy each creature with strike 4 or more."

    assert cast(text, foe=[lord, WOLF]).foe.graveyard == ["Wolf"]


@pytest.mark.parametrize("it", ["it", "that creature"])
def test_it_is_the_card_last_picked(it):
    table = cast(f"Deal 1 wound to target creature. Draw a card. Close {it}.", OX, foe=[OX, BEAR])

    assert table.story("close") == ["Ox"]


def test_it_is_at_first_the_card_that_set_off_the_trigger():
    drum = gear("event", "Drum", "Whenever a friendly creature attacks, it gets +1/+0.")
    table = position(you=[WOLF, BEAR, drum])

    table.attack(WOLF)

    assert (table.foe.hero.wounds, table[BEAR].strike) == (3, 3)


def test_it_is_the_first_target_even_if_nothing_was_done_to_it():
    text = "Deal 1 wound to target creature for each prayer you have, then close it."

    assert cast(text, OX, foe=[OX, BEAR]).story("wound", "close") == ["Ox"]


@pytest.mark.parametrize(
    "skipped",
    [
        "If you have 3 or more prayers, close target enemy creature",
        "You may close target wounded creature",
        "Close a random enemy creature for each prayer you have",
        "Choose one: close target wounded creature; or close target poisoned creature",
    ],
)
def test_it_is_nothing_if_the_instruction_that_would_pick_it_is_skipped(skipped):
    text = f"When this arrives, summon a 1/1 Ant creature. {skipped}. Destroy it."
    table = position(side(hand=[creature("Imp", 1, 1, text)]), foe=[OX])

    table.play("Imp")

    assert table.story("dies") == []


@pytest.mark.parametrize(
    ("option", "answer"),
    [
        ("you may close target creature", lambda table: table.decline()),
        ("choose one: close target creature; or draw a card", lambda table: table.mode(1)),
    ],
)
def test_it_is_nothing_if_the_player_declines_to_pick_it(option, answer):
    imp = creature("Imp", 1, 1, f"At the end of your turn, {option}. Deal 1 wound to it.")
    table = position(you=[imp])

    table.end_turn()
    answer(table)

    assert table.story("wound") == []
