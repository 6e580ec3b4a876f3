"""H31: heroes that attack, and their weapons."""

import pytest

from tests.cards.designer import mistakes_in
from tests.games.heroes.scenario import (
    BEAR,
    FOE_HERO,
    OX,
    WOLF,
    YOUR_HERO,
    cast,
    creature,
    gear,
    hero,
    position,
    refused,
    side,
    spell,
)

AXE = gear("weapon", "Axe", "3 Attack, 2 Durability.")


@pytest.mark.parametrize(
    "axe",
    [
        AXE,
        gear("weapon", "Axe", strike=3, life=2),
        gear("weapon", "Axe", "3/2.", strike=3, life=2),
        gear("weapon", "Axe", "Атака 3, прочность 2."),
    ],
)
def test_h31_a_weapon_lasts_for_as_many_attacks_as_it_has_durability(axe):
    table = position([axe])
    table.attack(YOUR_HERO)

    assert (table.foe.hero.wounds, table[axe].life, table.you.hero.closed) == (3, 1, False)
    with refused("already attacked"):
        table.attack(YOUR_HERO)

    table.end_turn(2)
    table.attack(YOUR_HERO)

    assert (table.foe.hero.wounds, table.you.graveyard, table.you.hero.strike) == (6, ["Axe"], 0)


def test_h31_an_open_target_or_a_defender_strikes_the_hero_back():
    table = position([AXE], [BEAR])
    table.attack(YOUR_HERO)
    table.defend(BEAR)

    assert (table.you.hero.wounds, table[BEAR].wounds) == (3, 3)


def test_h31_an_armed_hero_never_strikes_back():
    table = position([WOLF], [AXE])
    table.attack(WOLF)

    assert table[WOLF].wounds == 0


def test_h31_a_hero_that_closes_to_gain_strike_can_use_it_with_its_weapons():
    druid = hero("Druid", "Close: Your hero gets +1 Attack this turn.")
    table = position(side(AXE, hero=druid))
    table.use(druid)
    table.attack(druid)

    assert table.foe.hero.wounds == 4


def test_h31_strike_for_a_turn_is_gone_in_the_next():
    table = cast("Your hero has +2 Attack this turn.")
    table.end_turn(2)

    with refused("armed heroes"):
        table.attack(YOUR_HERO)


def test_h31_strike_that_reaches_a_hero_only_as_it_does_not_let_it_attack():
    table = cast("Heal 1 wound from target creature or hero. It gets +2/+0.", YOUR_HERO)

    with refused("armed heroes"):
        table.attack(YOUR_HERO)


def test_h31_a_weapons_rules_bind_its_hero():
    club = gear("weapon", "Club", "Attack 5, Durability 2. Can't attack heroes. Windfury.")
    table = position([club], [OX(closed=True)])
    with refused("cannot attack Foe Hero"):
        table.attack(YOUR_HERO, FOE_HERO)
    table.attack(YOUR_HERO, OX)
    table.attack(YOUR_HERO, OX)

    assert (table.foe.graveyard, table.you.graveyard) == (["Ox"], ["Club"])


def test_h31_effects_change_a_weapons_numbers_and_its_heros_attack_sets_off_triggers():
    wand = gear("weapon", "Wand", "1/2. Whenever you play a spell, this loses 1 durability.")
    scribe = creature("Scribe", 0, 1, "Whenever your hero attacks, draw a card.")
    whet, blink = spell("Give your weapon +2/+0."), spell("Gain 1 prayer.", "Blink")
    table = position(side(wand, scribe, hand=[whet, blink]))
    table.play(whet)

    assert (table[wand].strike, table[wand].life) == (3, 1)

    table.attack(YOUR_HERO)

    assert (table.foe.hero.wounds, table.you.hand) == (3, ["Blink", "Filler"])
    assert "Wand" in table.you.graveyard


def test_h31_a_weapon_with_no_numbers_cannot_change_them():
    [mistake] = mistakes_in("Whenever a creature dies, this gains +1 Attack.", "weapon")

    assert "numbers that this weapon lacks" in mistake


def test_h31_a_weapon_that_an_effect_makes_replaces_the_old_one_and_vanishes():
    table = cast("Equip a 4/1 Rusty Hook.", you=[AXE])
    assert table.you.in_play == ["Rusty Hook"]
    table.attack(YOUR_HERO)

    assert (table.foe.hero.wounds, table.you.in_play) == (4, [])
    assert table.you.graveyard == ["Spell", "Axe"]
