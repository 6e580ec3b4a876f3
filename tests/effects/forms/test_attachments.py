"""Upgrades as designers word them, moving them, and what attaches to a creature in Heroes."""

import pytest

from tests.cards.designer import GAMES, mistakes_in, standard
from tests.games.heroes import scenario as heroes
from tests.games.tragic.scenario import (
    BRUTE,
    PLATE,
    RAT,
    SCOUT,
    WALL,
    Card,
    dose,
    position,
    side,
)

BAT = Card("Bat", "weapon", "+2 ST. When you equip this, draw a card. Equip 0.")
CLUB = Card("Club", "weapon", "+1 ST.")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("+3 ST but -1 AG", "Attached unit gets +3 ST and -1 AG."),
        ("Даёт бойцу +2 ST.", "Attached unit gets +2 ST."),
        (
            "Give an enemy unit -1 AG.",
            "Attached unit gets -1 AG. Attach this only to an enemy unit.",
        ),
        (
            "Equipped recruit gets +1 EN.",
            "Attached unit gets +1 EN. Attach this only to a recruit.",
        ),
        ("Attach to a unit. It has Dash.", "Attach this only to a unit. Attached unit gets Dash."),
        (
            "The wearer has +1 ST. When it attacks, draw a card.",
            "Attached unit gets +1 ST. Whenever attached unit attacks, draw a card.",
        ),
        ("Tap: Give a unit +1 ST.", "Tap: Target unit gets +1 ST."),
    ],
)
def test_designers_words(typed, meant):
    assert standard(typed, "weapon", GAMES["tragic"]) == meant


def test_equip_moves_a_weapon_in_the_place_of_another():
    table = position(side(SCOUT, BRUTE(upgrades=(CLUB,)), hand=[BAT]))
    table.play(BAT, SCOUT)

    table.use(BAT, BRUTE, ability=1)

    assert (table[SCOUT].size, table[BRUTE].size) == ("2/2/2", "5/1/4")
    assert (table.you.morgue, table.you.hand) == (["Club"], ["Filler"] * 2)


def test_equip_is_for_friendly_people_in_the_main_phase():
    table = position([SCOUT(upgrades=(BAT,)), BRUTE, RAT], [WALL])
    [deed] = table[BAT].deeds
    assert table[BRUTE].id in deed["targets"]
    assert {table[RAT].id, table[WALL].id}.isdisjoint(deed["targets"])

    table.attack(SCOUT)

    assert table.asked == (1, "block")


def test_an_upgrade_is_played_and_moved_only_where_it_says():
    cuffs = Card("Cuffs", "equipment", "Attach to an enemy unit. It gets -1 ST.")
    table = position(side(SCOUT, hand=[cuffs]), [BRUTE, RAT])
    table.play(cuffs)
    assert table.offered() == ["Brute"]

    table = dose(
        "Attach target upgrade to target unit.", cuffs, [SCOUT], [BRUTE(upgrades=(cuffs,))]
    )
    assert table[SCOUT].upgrades == ["Cuffs"]  # It is the enemy's, so Scout is an enemy to it.


def test_only_what_is_attached_to_it_is_destroyed():
    text = "Tap target unit. Destroy each upgrade attached to it."
    table = dose(text, BRUTE, [SCOUT(upgrades=(BAT,))], [BRUTE(upgrades=(CLUB, PLATE))], seed=1)

    assert (table.foe.morgue, table[SCOUT].upgrades) == (["Club", "Plate"], ["Bat"])


def test_a_given_ability_may_name_the_weapon_that_gives_it():
    bomb = Card("Bomb", "weapon", 'Equipped unit has "Sacrifice Bomb: Draw a card."')
    table = position([SCOUT(upgrades=(bomb,)), BRUTE(upgrades=(CLUB,))])

    table.use(SCOUT)

    assert (table.you.morgue, table.you.hand, table[SCOUT].deeds) == (["Bomb"], ["Filler"], [])


def test_in_heroes_a_curse_lasts_while_it_is_attached_and_goes_with_its_creature():
    curse = heroes.gear("event", "Curse", "Enchant enemy creature. It gets -2/-0.")
    hand = [curse, heroes.spell("Destroy target creature.")]
    table = heroes.position(heroes.side(heroes.WOLF, hand=hand), [heroes.BEAR])
    assert table.targets(curse) == ["Bear"]

    table.play(curse, heroes.BEAR)
    assert (table["Bear"].strike, table[curse].host) == (1, table["Bear"].id)

    table.play("Spell", heroes.BEAR)
    assert table.you.graveyard == ["Spell", "Curse"]


def test_control_by_an_attachment_ends_with_it():
    yoke = heroes.gear("amulet", "Yoke", "You control enchanted creature.")
    hand = [yoke, heroes.spell("Destroy target amulet.")]
    table = heroes.position(heroes.side(hand=hand), [heroes.BEAR])

    table.play(yoke, heroes.BEAR)
    assert table.you.in_play == ["Bear", "Yoke"]

    table.play("Spell", yoke)
    assert table.foe.in_play == ["Bear"]


def test_an_upgrade_can_return_from_the_morgue_as_its_unit_dies():
    coat = Card("Coat", "armour", "When the wearer dies, return this to its owner's hand.")
    table = dose("Destroy target unit.", SCOUT, [SCOUT(upgrades=(coat,))])

    assert (table.you.hand, table.you.morgue) == (["Coat"], ["Drug", "Scout"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("When attached unit dies, attach this to target unit.", "has died"),
        ("Tap: Unattach this.", "always on a unit"),
        ("Attach to a recruit. Attach only to an enemy unit.", "Say once"),
    ],
)
def test_what_an_upgrade_could_not_do_is_refused(text, said):
    assert said in mistakes_in(text, "weapon", GAMES["tragic"])[0]
