"""What a player is told beforehand, and that it is what the rules then do."""

import pytest

from tests.games.overworld.scenario import FAR, FIRST, fight, position, worn

SHOT = "Your charged shot will be lost."
VILLAGE = [{"site": "village", "cell": 43}]


def words(table, messages):
    return " ".join(map(table.state.phrasebook.say, messages))


def cost(table, *action):
    assert table.offers(*action)
    costs = table.game.view(0)["offers"]["costs"]
    return words(table, next((c["text"] for c in costs if c["action"] == list(action)), []))


@pytest.mark.parametrize(
    ("you", "action", "said"),
    [
        ({"hand": ["bow"]}, ("equip", "bow"), ""),
        (
            {
                "hand": ["iron_sword"],
                "weapon": worn("iron_sword", "smite"),
                "armour": "iron_armour",
            },
            ("equip", "iron_sword"),
            "You will lose Iron Sword, Smite.",
        ),
        (
            {"hand": ["shield"], "offhand": "totem"},
            ("equip", "shield"),
            "You will lose Totem of Undying.",
        ),
        ({"weapon": "bow", "charge": "ready"}, ("discard", "weapon"), f"You will lose Bow. {SHOT}"),
        ({"weapon": "bow", "charge": "ready", "hand": ["attack"]}, ("charge",), SHOT),
        ({"weapon": "trident", "charge": "ready", "hand": ["attack"]}, ("attack", 1), SHOT),
        ({"weapon": "trident", "charge": "ready"}, ("throw", 1), ""),
        (
            {"weapon": "bow", "charge": "ready"},
            ("end",),
            "Your charged shot is lost when this turn ends.",
        ),
        ({"weapon": "crossbow", "charge": "ready"}, ("end",), ""),
        (
            {"weapon": worn("iron_sword", durability=1), "hand": ["attack"]},
            ("attack", 1),
            "Iron Sword will break.",
        ),
        ({"health": 17, "hand": ["bread"]}, ("eat", "bread"), "It heals you by only 3 now."),
        ({"health": 10, "hand": ["bread"]}, ("eat", "bread"), ""),
        (
            {"extra": 9, "hand": ["golden_apple"]},
            ("eat", "golden_apple"),
            "Extra health does not add up: you will have 9.",
        ),
        ({"health": 2, "loot": ["ender_pearl"]}, ("jump", "ender_pearl", 4), "It will kill you."),
        (
            {"effects": {"resistance": 1}, "loot": ["ender_pearl"]},
            ("jump", "ender_pearl", 4),
            "It costs you 1 health.",
        ),
        ({"effects": {"bad_omen": 5}}, ("move", 42), "A raid will begin there."),
        ({"effects": {"bad_omen": 5}}, ("move", 34), ""),
    ],
)
def test_what_an_action_loses_is_said_first(you, action, said):
    assert cost(position(you, buildings=VILLAGE), *action) == said


def test_the_cost_of_ending_a_turn_counts_the_border_breath_and_exhaustion():
    def gasping(health):
        return position({"cell": 0, "breath": 0, "health": health}, round=41, biomes={"ocean": [0]})

    assert cost(gasping(9), "end") == "Ending your turn now costs 8 health."
    assert gasping(9).do("end").you.health == 1
    assert cost(gasping(8), "end") == "Ending your turn now will kill you."


@pytest.mark.parametrize(("weapon", "taken"), [("diamond_sword", 3), ("bow", 0)])
def test_thorns_are_foretold(weapon, taken):
    you = {"weapon": weapon, "armour": "leather_armour", "hand": ["attack"]}
    table = position(you, {"armour": worn("iron_armour", "thorns")})

    assert cost(table, "attack", 1) == (f"If it lands, Thorns deal you {taken}." if taken else "")
    assert table.do("attack", 1).you.health == 20 - taken


def test_fleeing_says_what_is_left_behind():
    table = fight("spider", "warden", row=3, weapon="iron_sword", hand=["defence"])
    assert cost(table, "flee") == ""

    table.do("attack", FIRST).do("guard")

    assert cost(table, "flee") == "You will leave String behind. Raised Defences lost: 1."


def test_a_round_without_shooting_says_that_the_shot_is_lost():
    assert cost(fight("slime", weapon="bow").do("charge"), "wait") == SHOT


@pytest.mark.parametrize(
    ("site", "you", "verdict", "said"),
    [
        ("outpost", {"effects": {"immunity": 1}}, "safe", "You should come out unhurt."),
        ("mansion", {"effects": {"immunity": 1}}, "deadly", "You cannot beat them"),
        ("outpost", {"weapon": "diamond_sword", "effects": {"webbed": 1}}, "deadly", "You cannot"),
        ("desert_temple", {"effects": {"resistance": 1}}, "safe", "At worst, 1 damage."),
        ("desert_temple", {"health": 10, "hand": ["bread"]}, "deadly", "At worst, 10 damage."),
    ],
)
def test_a_buildings_danger_counts_the_explorers_effects(site, you, verdict, said):
    table = position(you, FAR, buildings=[{"site": site}])
    building = table.game.view(0)["buildings"][0]

    assert building["verdict"] == verdict
    assert words(table, [building["outlook"]]).startswith(said)


def test_a_monsters_plate_gives_its_damage_in_this_fight():
    table = fight("skeleton", site="trial_vault", loot=["potion_of_weakness"])

    def shown():
        return table.game.view(0)["fight"]["monsters"][0]["ranged"]

    assert shown() == 8
    table.do("play", "potion_of_weakness", FIRST)
    assert shown() == 4 == 20 - table.you.health


def test_no_shield_is_rolled_for_one_who_is_immune():
    table = position({"hand": ["attack"]}, {"offhand": "shield", "effects": {"immunity": 1}})

    assert table.game.view(0)["offers"]["forecasts"][0]["blocked"] == 0


def test_an_apple_says_how_long_it_lasts():
    table = position()

    said = words(table, table.game.view(0)["cards"]["golden_apple"]["text"])

    assert said.endswith("Immunity for 2 turns, counting this one.")
