"""The lane (O22-O24), and each monster."""

from pathlib import Path

import pytest

import kitchentable as kt
from kitchentable.core.game import with_state
from kitchentable.games.overworld.rules.tables.cards import EFFECTS
from tests.conformance import check_game
from tests.games.overworld.scenario import FIRST, SECOND, THIRD, Table, fight, keys, worn

# Health; a round's damage in the front row and from further off; speed; drop.
MONSTERS = {
    "zombie": (10, 5, 0, 1, ["rotten_flesh"]),
    "skeleton": (10, 4, 4, 1, ["arrow"]),
    "spider": (5, 3, 0, 3, ["string"]),
    "creeper": (10, 10, 0, 1, ["tnt"]),
    "enderman": (20, 6, 0, 2, ["ender_pearl"]),
    "slime": (40, 1, 0, 1, []),
    "drowned": (10, 5, 0, 1, ["rotten_flesh"]),
    "guardian": (15, 4, 4, 2, ["raw_fish"]),
    "raider": (15, 6, 4, 2, ["arrow"]),
    "vex": (5, 4, 0, 3, []),
    "breeze": (15, 2, 2, 3, ["wind_charge"]),
    "elder_guardian": (40, 8, 8, 1, []),
    "warden": (50, 10, 13, 1, []),
}


def facing(monster, row, **you):
    table = fight(monster, **you)
    table.monster().row, table.state.fight.noisy = row, True
    return Table(with_state(table.game, table.state))


@pytest.mark.parametrize("monster", MONSTERS)
def test_each_monster_has_its_printed_numbers_and_its_drop(monster):
    health, near, far, speed, drops = MONSTERS[monster]
    distant = facing(monster, 5).do("wait")
    dying = facing(monster, 2)
    assert dying.monster().health == health
    dying.monster().health, dying.monster().leapt = 1, True

    assert 20 - facing(monster, 2).do("wait").you.health == near
    assert (20 - distant.you.health, distant.monster().row) == (far, 4 if far else 5 - speed)
    assert [drop["cards"] for drop in dying.do("attack", FIRST).told("drops")] == drops


def test_a_creeper_explodes_once_and_then_drops_nothing():
    table = facing("creeper", 2, armour=worn("leather_armour", "blast_protection")).do("wait")

    assert (table.you.health, table.state.fight, table.told("drops")) == (13, None, [])


def test_an_enderman_appears_in_the_front_row():
    assert fight("enderman").monster().row == 2


def test_no_shot_hits_a_vex_and_no_cobweb_holds_it():
    table = fight("vex", weapon="crossbow", charge="ready", hand=["arrow", "cobweb"])

    table.refuses("shoot", "arrow", FIRST, because="No shot can hit Vex")
    table.refuses("play", "cobweb", FIRST, because="do nothing")


def test_a_breeze_leaps_once_throws_the_explorer_back_and_comes_within_reach_again():
    table = fight("breeze", row=3, weapon="iron_sword").do("attack", FIRST)
    assert table.told("leap")[0]["row"] == 5
    assert (table.monster().health, table.state.fight.row, table.monster().row) == (15, 1, 4)

    table.do("step", 3).do("attack", FIRST)

    assert table.monster().health == 9


def test_an_evoker_summons_two_vexes_when_there_are_none_and_otherwise_attacks():
    table = fight("evoker").do("wait")
    assert [(m.name, m.health) for m in table.state.fight.monsters] == [
        ("Evoker", 15),
        *[("Vex", 5)] * 2,
    ]
    assert table.you.health == 20

    table.do("wait")

    assert (table.you.health, len(table.state.fight.monsters)) == (12, 3)


def test_the_warden_hears_only_moves_and_attacks():
    table = fight("warden", health=10, hand=["bread"]).do("eat", "bread").do("wait")
    assert (table.you.health, table.monster().row) == (20, 4)

    assert table.do("step", 2).do("wait").you.health == 7


def test_o22_monsters_enter_two_at_a_time_and_nobody_passes_an_enemy():
    table = fight("spider", "zombie", "skeleton", weapon="iron_sword")
    assert [(m.name, m.row) for m in table.state.fight.monsters] == [("Spider", 4), ("Zombie", 4)]
    table.refuses("attack", FIRST, because="3 away")
    table.refuses("step", 4, because="rows 1 to 3")

    table.do("wait").refuses("step", 2, because="cannot pass a monster")
    table.do("attack", FIRST)

    assert [(m.id, m.row) for m in table.state.fight.monsters] == [(SECOND, 2), (THIRD, 4)]
    table.refuses("end", because="in a fight")


def test_o22_a_shot_reaches_the_whole_lane_and_a_push_drives_a_monster_back():
    table = fight("slime", weapon=worn("bow", "punch"), hand=["arrow"]).do("charge")

    table.do("shoot", "arrow", FIRST)

    assert (table.monster().health, table.told("thrown")[0]["row"]) == (36, 5)


def test_o23_a_round_is_steps_and_one_action_and_then_the_monsters():
    table = fight("slime", row=3, weapon="iron_sword", health=9, hand=["bread"])
    table.refuses("step", 2, because="no steps left")

    table.do("attack", FIRST).do("eat", "bread")

    assert (table.monster().health, table.you.health, table.state.fight.round) == (34, 17, 3)


def test_o23_a_raised_defence_cancels_the_hardest_attack():
    table = fight("slime", "zombie", row=3, hand=["defence"]).do("guard").do("wait")

    assert table.you.health == 19
    assert table.do("wait").you.health == 13


def left(fighter):
    return {effect.name: effect.left for effect in fighter.effects}


def test_o23_a_monsters_effects_count_the_rounds_of_a_fight():
    table = fight("slime", row=3, hand=["flint_and_steel"])

    table.do("play", "flint_and_steel", FIRST).do("wait").do("wait").do("wait")

    assert (table.monster().health, table.monster().effects) == (34, ())


@pytest.mark.parametrize("effect", EFFECTS)
def test_o23_the_explorers_effects_neither_act_nor_run_down_until_the_turn_is_over(effect):
    table = fight("warden", health=10, effects={effect: 2})

    table.do("wait").do("wait").do("wait").do("flee")

    assert (left(table.you), table.you.health) == ({effect: 2}, 10)
    assert left(table.rounds().you) == {effect: 1}


def test_o23_an_apple_eaten_in_a_fight_lasts_until_the_next_turn_ends():
    table = fight("skeleton", hand=["golden_apple"]).do("eat", "golden_apple")

    table.do("wait").do("wait").do("wait").do("flee")

    assert table.you.life == 24
    assert table.rounds().you.has("immunity") and not table.rounds().you.has("immunity")


@pytest.mark.parametrize(
    ("weapon", "charge"), [("crossbow", "ready"), ("bow", "ready"), ("bow", "drawing")]
)
def test_o24_a_shot_that_was_brought_into_a_fight_is_carried_out_as_it_was(weapon, charge):
    table = fight("slime", weapon=weapon, charge=charge).do("wait").do("wait")

    assert table.do("flee").you.charge == charge


def test_o24_a_shot_that_was_charged_in_a_fight_is_lost_with_it():
    table = fight("slime", weapon="crossbow", charge="ready", hand=["arrow"])

    table.do("shoot", "arrow", FIRST).do("charge").do("flee")

    assert table.you.charge == "none"


def test_a_fight_saved_by_the_first_release_plays_on_by_these_rules():
    save = Path(__file__).parents[3] / "fixtures/overworld-2/save.json"
    table = Table(kt.loads(save.read_text(encoding="utf-8")))
    assert table.game.view(0)["steps_left"] == 2

    table.do("wait").do("wait").do("wait")

    assert (left(table.you), table.you.life) == ({"weakness": 2, "immunity": 1}, 24)
    check_game(table.game, seed=0, probe_rate=0.02)


def test_o24_one_who_flees_keeps_the_wear_and_gains_nothing():
    table = fight("spider", "slime", row=3, weapon="iron_sword", armour="iron_armour")

    table.do("attack", FIRST).do("attack", SECOND).do("flee")

    assert (table.you.weapon.durability, table.you.armour.durability, table.you.loot) == (
        14,
        12,
        (),
    )
    table.refuses("explore", because="once a turn")
    assert [m.health for m in table.rounds().do("explore").state.fight.monsters] == [5, 40]


def test_o24_a_fight_is_given_up_after_sixty_rounds():
    table = fight("warden")
    for _ in range(60):
        table.do("wait")

    assert (table.asking, table.state.explored, keys(table.you.loot)) == ("turn", (), [])


def test_a_player_whom_monsters_kill_is_out():
    assert fight("skeleton", health=4).do("wait").game.result == ((1,), "monster")
