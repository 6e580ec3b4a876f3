"""H33 to H42, and the keywords of the published glossary."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
    FOE,
    OX,
    WOLF,
    Card,
    cast,
    creature,
    gear,
    position,
    side,
    spell,
)

BOW = creature("Bow", 1, 5, "Shot 2.")
LANCER = creature("Lancer", 2, 9, "Directed strike.")
ZAP = spell("Deal 2 wounds to target creature.", "Zap")
KILL = spell("Destroy target creature.", "Kill")


def with_text(text, strike=1, life=9):
    return creature("Subject", strike, life, text)


def test_h33_an_attack_is_delivered_on_the_defender():
    viper = with_text("When this delivers an attack, poison the other fighter for 1.")
    table = position([viper], [OX])
    table.attack(viper)
    table.defend(OX)

    assert (table[OX].poison, table.foe.hero.poison) == (1, 0)


@pytest.mark.parametrize(("blow", "prayers"), [("an attack", 0), ("a strike", 1)])
def test_h33_a_strike_back_is_a_strike_and_no_attack(blow, prayers):
    monk = with_text(f"When this delivers {blow}, gain 1 prayer.", strike=0)
    table = position([LANCER], [monk])
    table.attack(LANCER, monk)

    assert table.foe.prayers == prayers


def test_h33_an_attack_in_combat_is_a_strike_and_no_shot():
    monk = creature(
        "Monk", 1, 1, "Whenever a creature delivers an attack in combat, gain 1 prayer."
    )
    table = position([monk, BOW, LANCER], [OX])
    table.shoot(BOW)
    table.attack(LANCER, OX)

    assert table.you.prayers == 1


def test_h33_a_shot_is_an_attack():
    monk = with_text("When this receives an attack, gain 1 prayer.")
    table = position([BOW], [monk])
    table.shoot(BOW, monk)

    assert table.foe.prayers == 1


def test_h34_strength_is_set_last_and_before_armour():
    brute = creature("Brute", 3, 9, "Directed strike. This adds 2 to the strength of its strikes.")
    wall = with_text("Armour 1. This sets to 2 the strength of incoming strikes.")
    table = position([brute], [wall])
    table.attack(brute, wall)

    assert table[wall].wounds == 1


def test_h34_a_blow_of_no_strength_does_nothing_and_wounding_is_no_blow():
    frail = with_text("Vulnerability. This subtracts 2 from the strength of incoming shots.")
    table = position(side(BOW, hand=[ZAP]), [frail])
    table.shoot(BOW, frail)
    assert table[frail].wounds == 0
    table.play(ZAP, frail)

    assert table[frail].wounds == 3


def test_h34_only_the_first_attack_of_a_turn_is_ignored():
    ward = with_text("This ignores each turn the first of incoming declared attacks.")
    table = position([BOW, LANCER], [ward])
    table.shoot(BOW, ward)
    assert table[ward].wounds == 0
    table.attack(LANCER, ward)

    assert table[ward].wounds == 2


def test_h35_a_fired_shot_meets_armour_and_closes_nothing():
    scout = with_text("When this arrives, fire a shot of 3 at target enemy creature.")
    knight = creature("Knight", 4, 9, "Armour 1.")
    table = position(side(hand=[scout]), [knight, OX])
    table.play(scout)
    table.target(knight)

    assert (table[knight].wounds, table[scout].wounds, table[scout].closed) == (2, 0, False)


def test_h35_the_other_player_may_name_a_card_that_spells_cannot_target():
    warded = with_text("This can't be targeted by spells.")
    table = cast("Your opponent names an enemy creature, then destroy it.", foe=[warded, OX])
    table.point_at(warded)

    assert table.foe.in_play == ["Ox"]


def test_h36_both_strike_as_if_open_and_the_attack_is_not_used_up():
    duellist = with_text("Pay 0: This exchanges strikes with target enemy creature.", strike=2)
    table = position([duellist], [BEAR(closed=True)])
    table.use(duellist)
    assert (table[duellist].wounds, table[BEAR].wounds) == (3, 2)
    table.attack(duellist)

    assert table.foe.hero.wounds == 2


def test_h36_an_extra_attack_can_meet_a_defender():
    raider = with_text("When this arrives, this makes an extra attack on target enemy creature.")
    table = position(side(hand=[raider]), [WOLF, OX])
    table.play(raider)
    table.target(WOLF)
    table.defend(OX)

    assert (table[OX].wounds, table[WOLF].wounds) == (1, 0)


@pytest.mark.parametrize(("closed", "asked"), [(True, "main"), (False, "defend")])
def test_h36_a_strike_may_be_directed_only_at_some_cards(closed, asked):
    hunter = with_text("This strikes directly at closed creatures.")
    table = position([hunter], [WOLF(closed=closed), OX])
    table.attack(hunter, WOLF)

    assert table.asked[1] == asked


@pytest.mark.parametrize(("first", "wounds"), [(0, 2), (1, 0)])
def test_h37_poison_is_ordered_among_the_abilities_for_the_start_of_the_turn(first, wounds):
    healer = with_text("At the start of your turn, heal 2 wounds from this.")
    table = position([], [healer(poison=2)])
    table.end_turn()
    table._answer("order", "resolve", first)

    assert table[healer].wounds == wounds


def test_h38_preparing_gives_back_the_attack():
    table = position(side(BEAR, hand=[spell("Prepare target creature.")]))
    table.attack(BEAR)
    table.play("Spell", BEAR)
    table.attack(BEAR)

    assert table.foe.hero.wounds == 6


@pytest.mark.parametrize(
    ("event", "deed"),
    [
        ("is prepared", "Prepare target creature."),
        ("gets poisoned", "Poison target creature for 1."),
    ],
)
def test_h38_an_action_sets_off_what_watches_for_it(event, deed):
    monk = with_text(f"When this {event}, gain 1 prayer.")

    assert cast(deed, monk, [monk]).you.prayers == 1


def test_h38_adjusting_life_clears_wounds():
    table = cast("Adjust the life of target creature to 2.", OX, foe=[OX(wounds=4)])

    assert (table[OX].life, table[OX].wounds) == (2, 0)


@pytest.mark.parametrize(
    ("text", "left"),
    [("it loses all printed abilities", "Dash"), ("remove all effects from it", "First strike")],
)
def test_h38_printed_abilities_and_gained_ones_are_lost_apart(text, left):
    fencer = with_text("First strike.")
    table = cast(f"Target creature gets Dash, then {text}.", fencer, foe=[fencer])

    assert list(table[fencer].keywords) == [left]


def test_h38_a_captured_card_comes_back_and_sets_nothing_off():
    jailer = creature("Jailer", 1, 1, "When this arrives, capture target enemy creature.")
    monk = with_text("When this arrives, gain 1 prayer.")
    table = position(side(hand=[jailer, KILL]), [monk(wounds=2), OX])
    table.play(jailer)
    table.target(monk)
    assert table.foe.in_play == ["Ox"]
    table.play(KILL, jailer)

    assert (table[monk].wounds, table.foe.prayers) == (0, 0)


def test_h39_a_creature_that_hides_is_known_and_arrives_once():
    spy = with_text("Stealth on arrival.")
    monk = creature("Monk", 1, 1, "Whenever another creature arrives, gain 1 prayer.")
    table = position(side(monk, hand=[spy, ZAP]))
    table.play(spy)
    table.resolve_first(monk)
    assert table.targets(ZAP) == ["Monk"]
    assert "Subject" in str(table.game.view(FOE)["sides"][0]["creatures"])
    table.end_turn(2)
    table.reveal(spy)

    assert (table.you.prayers, table.targets(ZAP)) == (1, ["Monk", "Subject"])


def test_h40_a_free_play_ignores_surcharges_and_serves_once():
    tax = creature("Tax", 1, 1, "Each creature costs 1 more.")
    cheap, dear = creature("Cheap", 1, 1, cost=2), creature("Dear", 1, 1, cost=3)
    text = "This turn you are allowed to play one creature with cost 2 or less for free."
    table = cast(text, you=side(tax, hand=[cheap, cheap, dear]))
    assert table.you.costs == {"Cheap": 0, "Dear": 4}
    table.play(cheap)

    assert table.you.costs == {"Cheap": 3, "Dear": 4}


def test_h41_terrain_replaces_only_terrain():
    fen, moor = (Card(name, "event — Местность", cost=0) for name in ("Fen", "Moor"))
    table = position(side(gear("event", "Fair"), hand=[fen, moor]))
    table.play(fen)
    table.play(moor)

    assert table.you.in_play == ["Fair", "Moor"]


def test_wrath_is_for_attacks_on_a_creature_wounded_in_this_turn():
    orc = with_text("Wrath, Directed strike. Shot 1.")
    table = position(side(orc, LANCER, hand=[ZAP]), [OX(closed=True), BEAR(wounds=1)])
    table.play(ZAP, OX)
    table.shoot(orc, OX)
    assert table[OX].wounds == 4
    table.end_turn(2)
    table.shoot(orc, OX)

    assert table[OX].wounds == 5


def test_thirst_wounds_another_of_your_cards():
    ghoul = with_text("Thirst 2.")
    table = position(side(OX, hand=[ghoul]), [WOLF])
    table.play(ghoul)
    assert len(table.game.actions()) == 2
    table.point_at(OX)

    assert (table[OX].wounds, table[ghoul].wounds) == (2, 0)


def test_suppression_closes_the_first_target_though_another_defends():
    bully = with_text("Suppression.")
    table = position([bully], [WOLF, OX])
    table.attack(bully, WOLF)
    table.defend(OX)

    assert (table[WOLF].closed, table[WOLF].wounds) == (True, 0)


@pytest.mark.parametrize(("scales", "wounds"), [(1, 2), (2, 0)])
def test_scales_stop_a_weak_blow_and_none_of_a_strong_one(scales, wounds):
    drake = with_text(f"Scales {scales}.")
    table = position([BOW], [drake])
    table.shoot(BOW, drake)

    assert table[drake].wounds == wounds


def test_meditation_wounds_the_attackers_hero_for_each_coin_that_it_cannot_close():
    sage = with_text("Meditation 3.")
    table = position(side(BOW, coins=1), [sage])
    table.shoot(BOW, sage)

    assert (table.you.open_coins, table.you.hero.wounds) == (0, 2)


def test_might_grows_up_to_its_number():
    table = position([with_text("Might 2.")])
    table.end_turn(3)

    assert table["Subject"].size == (3, 11)


def test_incarnation_costs_coins_for_good():
    table = position([], side(coins=3, graveyard=[with_text("Incarnation 2.")]))
    table.end_turn()
    table.accept()

    assert (table.foe.coins, table["Subject"].closed) == (2, True)
