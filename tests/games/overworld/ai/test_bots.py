"""What `medium` does with each part of the game."""

from random import Random

import pytest

import kitchentable as kt
from kitchentable.core.game import set_adviser
from kitchentable.games.overworld.ai.game_ai import AI
from kitchentable.games.overworld.rules.tables.cards import EFFECTS
from tests.effort import rounds
from tests.games.overworld.scenario import FAR, fight, position, swing, worn

KNIGHT = {"weapon": "diamond_sword", "armour": "diamond_armour"}
OUTPOST = [{"site": "outpost"}]


def turn_of(table):
    """All that it does until somebody else must decide."""
    bot, done = kt.bot("medium", seed=1), []
    seat = table.game.to_move
    while not table.game.over and table.game.to_move == seat and ("end",) not in done:
        done.append(bot.choose(table.game))
        table.do(*done[-1])
    return done


def test_it_crafts_equips_and_enchants_and_keeps_what_is_better():
    you = {
        "loot": ["diamond"] * 2,
        "hand": ["sharpness", "leather_armour"],
        "armour": "iron_armour",
    }
    table = position(you, FAR)

    turn_of(table)

    assert (table.you.weapon.card.key, table.you.armour.card.key) == (
        "diamond_sword",
        "iron_armour",
    )
    assert table.you.weapon.books[0].key == "sharpness"


@pytest.mark.parametrize(("health", "eats"), [(19, False), (10, True)])
def test_it_eats_when_it_pays(health, eats):
    table = position({"health": health, "hand": ["bread"]}, FAR)

    assert (("eat", "bread") in turn_of(table)) == eats


@pytest.mark.parametrize(("you", "dares"), [({}, False), (KNIGHT, True)])
def test_it_explores_what_it_can_beat(you, dares):
    table = position(you, FAR, buildings=OUTPOST)
    assert table.game.view(0)["buildings"][0]["verdict"] == ("safe" if dares else "deadly")

    assert (("explore",) in turn_of(table)) == dares
    assert table.you.explored == dares


def test_it_flees_a_fight_that_is_lost_and_guards_against_a_creeper():
    assert turn_of(fight("warden", row=3))[0] == ("flee",)
    assert ("guard",) in turn_of(fight("creeper", weapon="iron_sword", hand=["defence"]))


def test_it_flees_at_once_where_its_gear_and_food_would_run_out():
    you = {"weapon": "trident", "armour": "iron_armour", "hand": ["bread"] * 3 + ["steak"] * 3}
    raiders = fight(*["raider"] * 8, "evoker", **you)
    archer = fight("warden", weapon="bow", hand=["arrow"])

    assert turn_of(raiders)[0] == turn_of(archer)[0] == ("flee",)


def test_it_knows_that_an_apple_lasts_a_whole_fight():
    table = fight("warden", "warden", weapon="iron_sword", hand=["golden_apple"])

    turn_of(table)

    assert table.you.triumphs == 1


@pytest.mark.parametrize("seed", rounds(6))
def test_a_fight_that_it_stays_in_is_won_and_so_is_one_that_is_called_safe(seed):
    dice = Random(seed)
    for _ in range(40):
        you = {
            "health": dice.randint(4, 20),
            "weapon": dice.choice(["iron_sword", "diamond_sword", "trident", "bow"]),
            "armour": dice.choice(["chain_armour", "golden_armour", "diamond_armour"]),
            "loot": dice.choices(["bread", "steak", "defence", "arrow", "iron_sword"], k=4),
            "effects": {effect: 2 for effect in EFFECTS if dice.random() < 0.1},
        }
        site = dice.choice(["outpost", "mansion", "monument", "mine", "trial_chest", "dungeon"])
        table = position(you, FAR, buildings=[{"site": site}], seed=dice.randrange(100))
        verdict = table.game.view(0)["buildings"][0]["verdict"]
        table.do("explore")
        flees = table.game.view(0)["offers"]["tactic"] == ["flee"]

        while table.state.fight:
            table.do(*table.game.default_action())

        assert table.you.triumphs == (not flees), (site, you)
        assert not (flees and verdict == "safe"), (site, you)


def test_it_hunts_the_weak():
    you = {"weapon": "iron_sword", "hand": ["attack"]}
    table = position(you, {"cell": 41}, {"cell": 47, "health": 5})

    turn_of(table)

    assert table.others[0].out


def test_it_charges_and_shoots():
    table = position({"weapon": "bow", "hand": ["attack", "poison_arrow"]}, {"cell": 49})

    assert ("charge",) in turn_of(table)
    assert ("shoot", "poison_arrow", 1) in turn_of(table.do("end"))


@pytest.mark.parametrize(("weapon", "answer"), [(None, "pass"), (worn("iron_sword"), "defend")])
def test_it_saves_a_defence_for_a_real_blow(weapon, answer):
    assert turn_of(swing(weapon, {"hand": ["defence"]})) == [(answer,)]


def test_it_keeps_inside_the_border():
    table = position({"cell": 0}, round=20, buildings=[{"site": "igloo", "cell": 1}])

    turn_of(table)

    assert table.you.health == 20


def test_other_parameters_change_the_bots_choice_and_not_a_players_advice():
    game = fight(
        "creeper", row=3, weapon="iron_sword", armour="leather_armour", hand=["defence"]
    ).game
    assert game.default_action() == ("guard",)

    set_adviser(game, AI.with_parameters({**AI.parameters, "guard from": 99.0}))

    assert game.default_action()[0] == "attack"
    assert game.view(0)["offers"]["tactic"] == ["guard"]
