"""H32: cards that change who may attack and defend, and how they strike."""

import pytest

from tests.games.heroes.scenario import (
    BEAR,
    FILLER,
    FOE_HERO,
    OX,
    WOLF,
    cast,
    creature,
    gear,
    hero,
    position,
    refused,
    side,
    spell,
)
from tests.games.scenario import FOE, YOU

ZAP = spell("Deal 1 wound to target creature.", "Zap")


def beast(text, strike=2, life=5, name="Beast"):
    return creature(name, strike, life, text)


def test_h32_a_creature_that_must_attack_holds_up_the_turn_only_while_it_is_able():
    brute = beast("This attacks each turn if able.")
    table = position([brute])
    with refused("must attack"):
        table.end_turn()
    assert table.game.default_action()[0] == "attack"
    table.attack(brute)
    table.end_turn()

    table = position([brute], [gear("event", "Truce", "Enemy creatures can't attack you.")])
    table.end_turn()

    assert table.asked == (FOE, "main")


def test_a_restriction_holds_only_while_its_condition_does():
    coward = beast("This can't attack unless you control another creature.")
    table = position(side(coward, hand=[WOLF]))
    with refused("cannot attack: see the text of Beast"):
        table.attack(coward)
    table.play(WOLF)
    table.attack(coward)

    assert table.foe.hero.wounds == 2


def test_a_restriction_after_an_ability_is_no_part_of_it():
    table = position([beast("Deathrattle: Draw a card. Can't attack.")])

    assert table.game.actions() == [("end",)]


def test_one_that_cannot_attack_alone_follows_another():
    shy = beast("This can't attack alone.")
    table = position([shy, WOLF])
    with refused("alone"):
        table.attack(shy)
    table.attack(WOLF)
    table.attack(shy)

    assert table.foe.hero.wounds == 4


def test_taunt_draws_attacks_but_not_shots_nor_those_that_cannot_attack_it():
    archer = beast("Shot 1.")
    wall = beast("Taunt. This can't be attacked by creatures with Dash.", name="Wall")
    runner = beast("Dash.", name="Runner")
    table = position([archer, runner], [wall(closed=True)])
    with refused("Wall must be attacked first"):
        table.attack(archer)
    table.shoot(archer)
    table.attack(runner)

    assert table.foe.hero.wounds == 3


def test_one_that_ignores_taunt_attacks_past_it():
    thief = beast("Ignores Taunt.")
    table = position([thief], [beast("Taunt.", name="Wall")(closed=True)])
    table.attack(thief)

    assert table.foe.hero.wounds == 2


def test_a_hero_power_is_only_the_heros_ability():
    ping = "Pay 0: Deal 1 wound to target creature."
    mage, imp = hero("Mage", ping), beast(ping, name="Imp")
    fairy = beast("Can't be targeted by spells or Hero Powers.")
    table = position(side(imp, hero=mage), [fairy])
    table.use(imp, fairy)

    with refused("Mage cannot target Beast: see"):
        table.use(mage, fairy)


def test_only_flyers_and_those_with_reach_defend_against_a_flyer():
    hawk, spider = beast("Flying."), beast("Reach.", name="Spider")
    table = position([hawk], [WOLF, spider])
    table.attack(hawk)
    with refused("Wolf cannot block Beast"):
        table.defend(WOLF)
    table.defend(spider)

    assert table[spider].wounds == 2


@pytest.mark.parametrize(("foes", "asked"), [([OX], "main"), ([OX, BEAR], "defend")])
def test_menace_takes_two_that_could_defend(foes, asked):
    table = position([thug := beast("Menace.")], foes)
    table.attack(thug)

    assert table.asked[1] == asked


def test_a_creature_that_must_block_is_the_only_defender():
    eager = beast("This must block if able.", name="Eager")
    table = position([WOLF], [eager, OX])
    table.attack(WOLF)

    assert table.asked == (FOE, "defend")
    assert table.game.actions() == [("defend", table[eager].id)]
    with refused("Eager must block Wolf"):
        table.allow()


def test_what_is_said_of_a_group_for_a_turn_misses_later_arrivals():
    runner = beast("Dash.")
    table = cast("Creatures can't attack this turn.", you=side(WOLF, hand=[runner]))
    table.play(runner)
    table.attack(runner)

    with refused("see the text of Spell"):
        table.attack(WOLF)


def test_h32_a_further_attack_or_defence_is_made_though_closed():
    twin, guard = beast("Windfury."), beast("This can block an additional creature.", 1, 9, "Guard")
    table = position([twin], [guard])
    for _ in range(2):
        table.attack(twin)
        table.defend(guard)

    assert (table[twin].wounds, table[guard].wounds) == (2, 4)
    with refused("already attacked"):
        table.attack(twin)


def test_attacking_again_and_again_stops_at_ten():
    tireless = beast("Whenever this attacks, it can attack again.", strike=1)
    table = position([tireless])
    for _ in range(10):
        table.attack(tireless)

    assert table.game.actions() == [("end",)]


def test_rush_reaches_only_creatures_on_the_turn_of_arrival():
    rusher = beast("Rush.")
    table = position(side(hand=[rusher]), [OX(closed=True)])
    table.play(rusher)
    with refused("only just arrived"):
        table.attack(rusher)
    table.attack(rusher, OX)

    assert table[OX].wounds == 2


def test_despite_defender_lifts_no_other_restriction():
    wall = beast("Defender. Pay 0: This can attack as though it had no Defender this turn.")
    table = position(side(wall, hand=[spell("Freeze target creature.")]))
    table.use(wall)
    assert ("attack", table[wall].id, FOE) in table.game.actions()
    table.play("Spell", wall)

    with refused("see the text of Spell"):
        table.attack(wall)


@pytest.mark.parametrize(
    ("own", "other", "wounds"),
    [
        ("Double strike.", "", (2, 4)),
        ("Double strike.", "First strike.", (2, 4)),
        ("", "This can't strike back.", (0, 2)),
        ("This can't strike back.", "", (2, 2)),
    ],
)
def test_how_many_blows_each_fighter_deals(own, other, wounds):
    one, two = beast(own), beast(other, name="Foe")
    table = position([one], [two])
    table.attack(one, two)

    assert (table[one].wounds, table[two].wounds) == wounds


def test_h32_one_that_strikes_last_may_not_live_to():
    slow = beast("This strikes last.", life=2)
    table = position([slow], [WOLF])
    table.attack(slow, WOLF)

    assert (table.you.graveyard, table[WOLF].wounds) == (["Beast"], 0)


def test_trample_deals_the_hero_what_life_and_armour_leave():
    giant, turtle = beast("Trample.", strike=7), beast("Armour 1.", life=3, name="Turtle")
    table = position([giant], [turtle(wounds=1)])
    table.attack(giant)
    table.defend(turtle)

    assert (table.foe.graveyard, table.foe.hero.wounds) == (["Turtle"], 4)


def test_hexproof_stops_enemy_spells_and_shots_and_shroud_ones_own_too():
    ghost, mist, archer = (
        beast("Hexproof."),
        beast("Shroud.", name="Mist"),
        beast("Shot 1.", name="A"),
    )
    own = beast("Hexproof.", name="Own")
    table = position(side(mist, own, archer, hand=[ZAP]), [ghost])

    assert table.targets(ZAP) == ["Own", "A"]
    with refused("Zap cannot target Beast: see"):
        table.play(ZAP, ghost)
    with refused("A cannot target Beast"):
        table.shoot(archer, ghost)


def test_what_cannot_be_targeted_can_be_sacrificed_and_is_still_the_strongest():
    mist = beast("Shroud.", strike=9)

    assert cast("Your opponent sacrifices a creature.", foe=[mist]).foe.graveyard == ["Beast"]

    smite = spell("Destroy target creature with the highest strike.")
    assert position(side(hand=[smite]), [mist, WOLF]).targets() == []


def test_a_stunned_creature_misses_one_opening():
    table = cast("Stun target creature.", WOLF, foe=[WOLF])
    table.end_turn()
    assert table[WOLF].closed
    table.end_turn(2)

    assert not table[WOLF].closed


def test_what_is_barred_for_its_next_turn_can_still_attack_in_this_one():
    table = cast("Target creature skips its next turn.", WOLF, you=[WOLF])
    table.attack(WOLF)
    table.end_turn(2)

    with refused("cannot attack"):
        table.attack(WOLF)


def test_what_a_yeti_wounds_cannot_attack_in_its_next_turn():
    yeti = beast("Freeze any creature damaged by this.")
    table = position([yeti], [OX])
    table.attack(yeti, OX)
    table.end_turn()
    with refused("cannot attack"):
        table.attack(OX, yeti)
    table.end_turn(2)

    assert ("attack", table[OX].id, YOU) in table.game.actions()


def test_abilities_that_cannot_be_used_are_not_offered():
    sage = beast("Shot 1. Pay 0: Draw a card.")
    table = position([sage], [gear("event", "Hush", "Enemy creatures can't use abilities.")])

    assert [action[0] for action in table.game.actions()] == ["end", "attack"]
    with refused("cannot use its abilities"):
        table.use(sage)


def test_an_attack_can_be_redirected_or_called_off():
    decoy = beast("Whenever your hero is attacked, redirect the attack to this.", strike=0)
    table = position([WOLF], [decoy])
    table.attack(WOLF, FOE_HERO)

    assert (table.foe.hero.wounds, table[decoy].wounds) == (0, 2)

    fog = gear("event", "Fog", "Whenever an enemy creature attacks, remove it from combat.")
    table = position([WOLF], [fog, OX])
    table.attack(WOLF)

    assert (table.foe.hero.wounds, table[WOLF].closed) == (0, True)


def test_a_player_can_be_limited_in_cards_played_drawn_and_sent_to_attack():
    law = gear(
        "event",
        "Law",
        "Each player can't play more than one spell each turn. "
        "Players can't draw more than one card each turn. "
        "No more than one creature can attack each turn.",
    )
    study = spell("Draw 3 cards.")
    table = position(side(WOLF, BEAR, hand=[study, study, OX]), [law])
    table.play(study)
    table.attack(WOLF)

    assert table.you.hand == ["Spell", "Ox", "Filler"]
    assert table.game.actions() == [("end",), ("play", "Ox")]
    with refused("cannot play Spell now"):
        table.play(study)


def test_an_extra_turn_comes_next_and_a_skipped_turn_or_draw_is_used_up():
    table = cast("Take an extra turn. Skip your next draw. Your opponent skips their next turn.")
    assert table.you.owed == ["extra turn", "skipped draw"]
    table.end_turn()
    assert (table.asked[0], table.you.hand) == (YOU, [])
    table.end_turn()
    assert (table.asked[0], table.you.hand) == (YOU, [FILLER.name])
    table.end_turn()

    assert table.asked[0] == FOE
