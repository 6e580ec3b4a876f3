"""H21-H24, and the worked example."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
    FOE,
    FOE_HERO,
    OX,
    WOLF,
    YOU,
    YOUR_HERO,
    cast,
    creature,
    gear,
    position,
    refused,
    side,
    spell,
)

LORD = creature("Lord", 1, 1, "Other friendly creatures get +0/+2.")
MOURNER = creature("Mourner", 1, 1, "Whenever another creature dies, gain 1 prayer.")
DIEHARD = creature("Diehard", 1, 2, "If this is wounded, this gets +0/+5.")


def test_worked_example_pif_attacks_and_master_of_shadows_defends():
    table = position(you=["Pif"], foe=["Master of Shadows"])

    table.attack("Pif", FOE_HERO)
    table.defend("Master of Shadows")

    assert table.foe.graveyard == ["Master of Shadows"]
    assert table.foe.hero.wounds == 0
    assert (table["Pif"].wounds, table["Pif"].closed) == (2, True)


def test_h21_a_creature_attacks_the_enemy_hero_and_closes():
    table = position(you=[WOLF])

    table.attack(WOLF, FOE_HERO)

    assert (table.foe.hero.wounds, table[WOLF].closed) == (2, True)


def test_h21_any_enemy_creature_may_be_attacked_and_nothing_else():
    table = position(you=[WOLF, OX], foe=[BEAR, LORD(closed=True), gear("weapon", "Club")])
    wolf = table[WOLF].id

    targets = [action[2] for action in table.game.actions() if action[:2] == ("attack", wolf)]

    assert targets == [table[card].id for card in (FOE_HERO, BEAR, LORD)]
    for target in (OX, YOUR_HERO, "Club"):
        with refused("H21"):
            table.attack(WOLF, target)


def test_h21_a_closed_creature_cannot_attack():
    with refused("closed"):
        position(you=[WOLF(closed=True)]).attack(WOLF)


def test_h21_an_attacker_that_dies_never_closes():
    ghoul = gear("event", "Ghoul", "Whenever a closed creature dies, gain 1 prayer.")
    table = position(you=[WOLF, ghoul], foe=[BEAR])

    table.attack(WOLF, BEAR)

    assert (table.you.graveyard, table.you.prayers) == (["Wolf"], 0)


def test_h21_an_attacker_that_a_bonus_saves_still_closes():
    table = position(you=[DIEHARD], foe=[BEAR])

    table.attack(DIEHARD, BEAR)

    assert (table[DIEHARD].wounds, table[DIEHARD].closed) == (3, True)


def test_h21_the_attack_goes_on_if_the_attacker_is_closed_meanwhile():
    net = gear("event", "Net", "Whenever an enemy creature attacks, close it.")
    table = position(you=[WOLF], foe=[net])

    table.attack(WOLF)

    assert table.foe.hero.wounds == 2


@pytest.mark.parametrize("target", [FOE_HERO, WOLF])
def test_h22_a_defender_fights_in_the_targets_place_and_closes(target):
    table = position(you=[BEAR], foe=[WOLF, OX])

    table.attack(BEAR, target)
    table.defend(OX)

    assert (table[target].wounds, table[target].closed) == (0, False)
    assert (table[OX].wounds, table[OX].closed) == (3, True)
    assert (table[BEAR].wounds, table[BEAR].closed) == (1, True)


def test_h22_the_attacked_player_need_not_defend():
    table = position(you=[BEAR], foe=[OX])

    table.attack(BEAR)
    assert table.asked == (FOE, "defend")
    table.allow()

    assert (table.foe.hero.wounds, table[OX].closed) == (3, False)


@pytest.mark.parametrize("defender", [WOLF, LORD, FOE_HERO, MOURNER, "Club"])
def test_h22_a_defender_is_another_open_creature_of_the_attacked_player(defender):
    table = position(you=[BEAR, MOURNER], foe=[WOLF, OX, LORD(closed=True), gear("weapon", "Club")])
    table.attack(BEAR, WOLF)

    with refused("H22"):
        table.defend(defender)


def test_h22_a_creature_defends_once_a_turn_even_if_opened_again():
    table = position(side(WOLF, BEAR, hand=[spell("Open target creature.")]), foe=[OX])
    table.attack(WOLF)
    table.defend(OX)
    table.play("Spell", OX)

    table.attack(BEAR)

    assert table.foe.hero.wounds == 3


def test_h22_a_defender_that_a_bonus_saves_still_closes():
    table = position(you=[BEAR], foe=[DIEHARD])

    table.attack(BEAR)
    table.defend(DIEHARD)

    assert table[DIEHARD].closed


def test_h22_attack_triggers_resolve_before_a_defender_is_named():
    rider = creature("Rider", 2, 2, "When this attacks, close target enemy creature.")
    table = position(you=[rider], foe=[OX, BEAR])

    table.attack(rider)
    table.target(BEAR)

    assert table.asked == (FOE, "defend")
    assert table.game.actions() == [("allow",), ("defend", table[OX].id)]


def test_h22_the_attack_is_spent_if_the_attacker_has_left():
    pit = gear("event", "Pit", "Whenever an enemy creature attacks, destroy it.")
    table = position(you=[WOLF], foe=[OX, pit])

    table.attack(WOLF)

    assert (table.you.graveyard, table.foe.hero.wounds) == (["Wolf"], 0)


def test_h22_the_attack_is_spent_if_the_target_has_left_and_the_attacker_still_closes():
    slinger = creature("Slinger", 2, 2, "When this attacks, destroy target enemy creature.")
    table = position(you=[slinger], foe=[BEAR, OX])

    table.attack(slinger, BEAR)
    table.target(BEAR)

    assert (table[slinger].wounds, table[slinger].closed) == (0, True)
    assert (table[OX].wounds, table.foe.hero.wounds) == (0, 0)


def test_h22_a_defender_closes_even_if_the_attacker_leaves_before_the_blows():
    guard = creature("Guard", 1, 1, "When this defends, destroy target enemy creature.")
    table = position(you=[WOLF], foe=[guard])

    table.attack(WOLF)
    table.defend(guard)

    assert (table[guard].wounds, table[guard].closed) == (0, True)


def test_h22_the_target_is_spared_even_if_the_defender_leaves_before_the_blows():
    decoy = creature("Decoy", 1, 1, "When this defends, return this to its owner's hand.")
    table = position(you=[WOLF], foe=[decoy])

    table.attack(WOLF)
    table.defend(decoy)

    assert (table.foe.hero.wounds, table[WOLF].wounds, table[WOLF].closed) == (0, 0, True)


def test_h23_an_open_target_strikes_back_and_stays_open():
    table = position(you=[BEAR], foe=[OX])

    table.attack(BEAR, OX)

    assert (table[BEAR].wounds, table[OX].wounds, table[OX].closed) == (1, 3, False)


def test_h23_both_strike_at_the_same_moment():
    table = position(you=[WOLF], foe=[creature("Dog", 2, 2)])

    table.attack(WOLF, "Dog")

    assert (table.you.graveyard, table.foe.graveyard) == (["Wolf"], ["Dog"])


def test_h23_the_blow_back_is_as_strong_as_before_the_wound():
    boar = creature("Boar", 1, 5, "If this is wounded, this gets +3/+0.")
    table = position(you=[creature("Asp", 1, 9, "Poison 1.")], foe=[boar])

    table.attack("Asp", boar)

    assert (table["Asp"].wounds, table[boar].strike) == (1, 4)


def test_h23_a_closed_target_does_not_strike_back():
    table = position(you=[WOLF], foe=[BEAR(closed=True)])

    table.attack(WOLF, BEAR)

    assert (table[WOLF].wounds, table[BEAR].wounds) == (0, 2)


def test_h23_a_hero_neither_strikes_back_nor_defends_nor_attacks():
    table = position(you=[WOLF, BEAR], foe=[OX(closed=True)])

    table.attack(WOLF, FOE_HERO)
    table.attack(BEAR, OX)

    assert (table[WOLF].wounds, table[OX].wounds) == (0, 3)
    with refused("H23"):
        table.attack(YOUR_HERO)


def test_h23_a_strike_below_zero_does_nothing():
    table = cast("Target creature gets -5/-0.", WOLF, you=[WOLF], foe=[OX(wounds=1)])

    table.attack(WOLF, OX)

    assert (table[WOLF].strike, table[OX].wounds) == (0, 1)


def test_h24_wounds_stay_and_add_up_until_they_reach_life():
    table = position(you=[WOLF], foe=[creature("Stump", 0, 4)])
    table.attack(WOLF, "Stump")
    table.end_turn(2)
    assert table["Stump"].wounds == 2

    table.attack(WOLF, "Stump")

    assert (table.foe.in_play, table.foe.graveyard, table.you.graveyard) == ([], ["Stump"], [])


def test_h24_a_creature_returned_to_hand_loses_its_wounds_and_effects():
    text = "Target creature gets +3/+3 and Dash, then return it to its owner's hand."
    table = cast(text, BEAR, you=[BEAR(wounds=2, poison=1, closed=True)])

    table.play(BEAR)

    bear = table[BEAR]
    assert bear.size == (3, 4)
    assert (bear.wounds, bear.poison, bear.closed, bear.keywords) == (0, 0, False, {})


def test_h24_a_return_to_the_deck_is_to_a_random_place():
    drawn = set()
    for seed in range(10):
        text = "Return target creature to its owner's deck. Your opponent draws a card."
        table = cast(text, WOLF, foe=side(WOLF, deck=[BEAR]), seed=seed)
        drawn.update(table.foe.hand)

    assert drawn == {"Wolf", "Bear"}


def test_h24_a_return_is_not_a_death():
    table = cast("Return target creature to its owner's hand.", WOLF, you=[MOURNER, WOLF])

    assert table.you.prayers == 0


def test_h24_losing_a_life_bonus_can_kill():
    table = cast("Destroy target creature.", LORD, foe=[LORD, WOLF(wounds=3), BEAR(wounds=3)])

    assert (table.foe.graveyard, table.foe.in_play) == (["Lord", "Wolf"], ["Bear"])


def test_h24_so_can_the_end_of_a_passing_one():
    text = "Target creature gets +0/+2 until end of turn, then deal 3 wounds to it."
    table = cast(text, WOLF, foe=[WOLF])
    assert table.foe.in_play == ["Wolf"]

    table.end_turn()

    assert table.foe.graveyard == ["Wolf"]


@pytest.mark.parametrize(
    "text",
    ["Deal 1 wound to each creature.", "Destroy each creature.", "Each creature gets -0/-1."],
)
def test_h24_creatures_that_die_together_see_each_other_die(text):
    table = cast(text, you=[MOURNER, MOURNER], foe=[MOURNER])

    assert (table.you.prayers, table.foe.prayers) == (4, 2)


def test_h24_those_killed_in_one_exchange_die_together():
    table = position(you=[MOURNER], foe=[MOURNER])

    table.attack(table.you.creatures[0], table.foe.creatures[0])

    assert (table.you.prayers, table.foe.prayers) == (1, 1)


def test_h24_a_death_from_a_lost_bonus_comes_after_the_death_of_its_source():
    table = cast("Deal 1 wound to each creature.", you=[MOURNER], foe=[LORD, WOLF(wounds=1)])

    assert table.story("dies") == ["Mourner", "Lord", "Wolf"]
    assert table.you.prayers == 1


@pytest.mark.parametrize("fate", ["destroy it", "return it to its owner's hand"])
def test_h24_a_token_vanishes_on_leaving_play(fate):
    pit = gear("event", "Pit", f"Whenever a creature arrives, {fate}.")
    table = cast("Summon a 1/1 Ant creature.", you=[pit])

    assert (table.you.creatures, table.you.hand, table.you.graveyard) == ([], [], ["Spell"])


def test_h24_a_token_is_neutral_and_its_death_counts():
    text = "Summon a 1/1 Ant creature. Destroy each neutral creature with cost 0."
    owl = creature("Owl", 1, 1, MOURNER.text, element="forest")
    table = position(side(owl, hand=[spell(text, element="forest")]))

    table.play("Spell")

    assert (table.you.in_play, table.you.prayers) == (["Owl"], 1)
    assert table.asked == (YOU, "main")
