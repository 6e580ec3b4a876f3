"""Empire before the battle: F60-F65, F67 and F68."""

from itertools import combinations, product

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.games.battles.armies.price_list import price_list
from kitchentable.games.battles.board import forts
from kitchentable.games.battles.board.battlefield import Solid
from kitchentable.games.battles.board.geometry import Rect
from kitchentable.games.battles.board.pieces import gap
from kitchentable.games.battles.components.bundled import bundled
from kitchentable.games.battles.rules.guns import is_working
from kitchentable.games.battles.variants.ultra import TRIAL_SEED
from tests.games.battles.scenario import Table, started, written

GUARD = ("Falcon", "Hawk", "Bulldog")
CAMPS = ("camp 0 0 400 1000", "camp 1200 0 1600 1000")


def new(**options):
    return Table(kt.new_game("battles", seed=1, **{"rules": "empire"} | options))


def refused(because, **options):
    with pytest.raises(ValueError, match=because):
        new(**options)


def of_kind(kind, army=""):
    return [item for item in price_list().values() if (item.kind, item.army) == (kind, army)]


def test_f60_an_armlist_gives_each_numbered_warrior_his_own_figures():
    view = new(decks=["guard_patrol", "guild_posse"]).game.view(0)

    first, *_, last = [piece for piece in view["pieces"] if piece["unit"] == "falcon"]
    shown = ("name", "army", "rank", "manoeuvre", "melee", "serves", "protection", "cost")
    assert [first[key] for key in shown] == [
        "Falcon 1",
        "guard",
        "commander",
        1,
        4,
        [],
        ["fire"],
        50,
    ]
    assert (first["artifact"]["name"], last["artifact"]) == ("Dawn Banner", None)
    assert (last["name"], last["rank"], last["serves"]) == ("Falcon 5", "", ["catapult", "cannon"])


@pytest.mark.parametrize("army", bundled("armies"))
def test_f60_each_army_has_squads_characters_and_an_artifact_on_the_printed_scale(army):
    squads = of_kind("squad", army)

    assert len(squads) >= 3 and of_kind("mage", army) and of_kind("hero", army)
    assert any(sheet.artifact for squad in squads for sheet in squad.sheets)
    for squad in squads:
        assert 3 <= len(squad.sheets) <= 6
        for w in squad.sheets:
            assert 30 <= w.cost <= 50 and 0 <= w.manoeuvre <= 2 and 1 <= w.melee <= 5


def test_f61_armies_may_be_mixed_and_guns_belong_to_none(tmp_path):
    mixed = written(tmp_path, "Falcon", "Huron", "Wasp")

    pieces = new(decks=[mixed, "sorcerer_raid"]).game.view(None)["pieces"]

    assert {piece["army"] for piece in pieces if piece["seat"] == 0} == {"guard", "guild", ""}
    assert [piece["seat"] for piece in pieces if piece["unit"] == "wasp"] == [0, 1]


def test_f61_one_army_never_stands_on_both_sides(tmp_path):
    mixed = written(tmp_path, "Huron", "Hawk", "Wasp")

    refused(
        "line 2: Hawk belongs to The Wizard's Guard, which is on the other side",
        decks=["guard_patrol", mixed],
    )


@pytest.mark.parametrize("budget", [300, 500, 777, 1000])
def test_f61_nor_does_it_when_the_armies_are_left_to_chance(budget):
    for seed in range(4):
        pieces = kt.new_game("battles", seed, rules="empire", budget=budget).view(None)["pieces"]

        ours, theirs = ({p["army"] for p in pieces if p["seat"] == seat} for seat in (0, 1))
        assert ours & theirs == {""}
        for seat in (0, 1):
            assert 0.8 * budget <= sum(p["cost"] for p in pieces if p["seat"] == seat) <= budget


def test_luck_never_refuses_a_battle_by_buying_a_fortification_with_no_site(tmp_path):
    camps = ["Table: 1000 x 500", "camp 0 0 250 300", "camp 750 0 1000 300"]
    terms = {"layout": written(tmp_path, *camps), "fortifications": "bought", "budget": 1000}

    games = [kt.new_game("battles", seed, rules="empire", **terms) for seed in range(4)]

    assert len({tuple(p["unit"] for p in game.view(0)["pieces"]) for game in games}) > 1


def test_where_luck_overfills_a_camp_the_trial_army_comes_with_the_games_own_dice(tmp_path):
    camps = ["camp 0 0 400 1000", "camp 1350 0 1600 300"]
    terms = {"layout": written(tmp_path, *camps), "budget": 1825}

    games = [kt.new_game("battles", seed, rules="empire", **terms) for seed in (TRIAL_SEED, 2)]

    armies = [tuple(p["unit"] for p in game.view(0)["pieces"]) for game in games]
    assert armies[0] == armies[1]
    assert len({state_of(game).chance.key for game in games}) == len(games)


def test_f61_a_side_that_takes_all_four_armies_leaves_no_enemy(tmp_path):
    greedy = written(tmp_path, "Dame Oriel", "Old Heron", "Morvane the Pale", "gorm", "Wasp")

    refused("leaves none for the other", decks=[greedy, None])


def test_f62_a_techlist_is_on_the_printed_scale():
    guns = [item.sheets[0] for item in of_kind("gun")]

    assert len(guns) >= 6 and len(of_kind("machine")) >= 2
    for gun in guns:
        assert 70 <= gun.cost <= 115 and gun.mobility in (2, 3) and gun.crew in (1, 2)
        assert 1.5 <= gun.half_points / 2 <= 3
    assert price_list()["bedbug"].sheets[0].weapon.type == "catapult"


def test_f63_the_budget_may_be_spent_to_the_last_point_and_no_further(tmp_path):
    army, cost = written(tmp_path, *GUARD), sum(price_list()[name.lower()].cost for name in GUARD)

    assert new(decks=[army, None], budget=cost).game.view(0)["terms"]["budget"] == cost
    refused("line 3: .* 1 over the budget", decks=[army, None], budget=cost - 1)


def test_f63_with_no_budget_agreed_it_is_the_armies_own():
    assert new().game.view(0)["terms"]["budget"] == 500
    assert new(decks=[None, "guard_host"]).game.view(0)["terms"]["budget"] == 1000


def test_f63_every_army_includes_artillery_and_a_machine_is_not_enough(tmp_path):
    refused("has no gun", decks=[written(tmp_path, "Falcon", "Iron Strider"), None])


def test_f63_a_second_copy_of_a_squad_is_a_troop_of_its_own(tmp_path):
    table = new(decks=[written(tmp_path, "2 Hawk", "Wasp"), None])

    assert table["hawk-2.1"].sheet.name == "Hawk II 1"
    assert table["hawk-2.1"].sheet.unit != table["hawk.1"].sheet.unit


@pytest.mark.parametrize(
    ("size", "price"), [((400, 250, 180), 250), ((100, 20, 30), 50), ((100, 20, 29), 40)]
)
def test_f64_the_price_of_a_fortification(size, price):
    length, width, height = size

    assert forts.price([Solid("wall", Rect(0, 0, length, width), 0, height)]) == price


def test_f64_a_side_pays_for_what_it_brings_and_for_what_stands_in_its_camp(tmp_path):
    army = written(tmp_path, "Hawk", "Bulldog", "Keep")
    field = written(tmp_path, *CAMPS, "wall 10 10 110 30 height 30", name="field.txt")
    cost = price_list()["hawk"].cost + price_list()["bulldog"].cost + 250 + 50
    options = {"decks": [army, None], "layout": field, "fortifications": "bought"}

    assert new(**options, budget=cost).game.view(0)["sides"][0]["fort"]["name"] == "Keep"
    refused("with 50 for the fortifications in its camp", **options, budget=cost - 1)


def test_f64_in_a_siege_only_the_defender_buys_and_by_default_nobody_does(tmp_path):
    army = written(tmp_path, "Hawk", "Bulldog", "Palisade")
    siege = {"fortifications": "siege", "battlefield": "heath"}

    assert new(decks=[army, None], **siege).game.view(0)["sides"][0]["fort"]
    refused("line 3: This side buys no fortifications", decks=[None, army], **siege)
    refused("line 3: This side buys no fortifications", decks=[army, None])
    refused("there are some in the second camp", fortifications="siege", battlefield="marches")
    refused("leaves too little for an army", fortifications="siege", budget=300)


@pytest.mark.parametrize(
    ("budget", "fortifications", "dice"),
    [
        *[(1000, "free", 3), (500, "free", 2), (449, "free", 1), (450, "free", 2)],
        *[(1000, "bought", 3), (999, "bought", 2), (500, "bought", 1), (1400, "siege", 4)],
    ],
)
def test_f65_the_number_of_dice(budget, fortifications, dice):
    table = new(budget=budget, fortifications=fortifications)

    assert table.game.view(0)["terms"]["dice"] == dice == len(table.state.roll_dice())


def goes(table):
    """What each side puts down in each of its goes."""
    found = []
    while table.asking in ("build", "deploy"):
        seat, units = table.game.to_move, set()
        while (action := table.game.default_action())[0] == "place":
            units.add(table.state.pieces[action[1]].sheet.unit)
            table.game.apply(action)
        table.game.apply(action)
        found.append((seat, units or "fort"))
    return found


@pytest.fixture
def fortified(tmp_path):
    ours = written(tmp_path, *GUARD, "Toad", "Palisade")
    theirs = written(tmp_path, "Skeleton", "Wraith", "Wasp", "Watchtower", name="theirs.txt")
    return {"decks": [ours, theirs], "budget": 700, "fortifications": "bought"}


def test_f67_in_turns_fortifications_come_first_and_then_a_squad_and_a_gun(fortified):
    table = new(**fortified)
    first, second = table.game.to_move, 1 - table.game.to_move

    played = goes(table)

    assert [seat for seat, _ in played] == [first, second] * 3
    assert [units for _, units in played[:2]] == ["fort", "fort"]
    for _, units in played[2:4]:
        assert sorted(price_list()[unit].kind for unit in units) == ["gun", "squad"]


def test_f67_a_go_takes_one_squad_whole_and_what_is_placed_stays(tmp_path):
    armies = [written(tmp_path, *GUARD, "Toad"), "sorcerer_raid"]
    table = new(decks=armies, budget=600)
    while table.game.to_move != 0:
        table.game.apply(table.game.default_action())

    table.do("place", "falcon.1", 100, 100, 0)
    table.do("place", "toad", 200, 100, 0)

    table.refuses("place", "hawk.1", 100, 200, 0, because="This go is for Falcon 1")
    table.refuses("place", "bulldog", 100, 200, 0, because="This go is for Toad")
    table.refuses("done", because="Falcon 2 has still to be placed")
    table.refuses("place", "falcon.2", 390, 100, 0, because="outside your starting position")
    for seat in (0, 1):
        while table.game.to_move == seat:
            table.game.apply(table.game.default_action())
    table.refuses("place", "falcon.1", 100, 300, 0, because="in an earlier go")


def test_f67_or_the_loser_of_a_roll_off_deploys_everything_first(fortified):
    table = new(**fortified, deployment="loser_first")
    winner = table.state.first

    played = goes(table)

    assert [seat for seat, _ in played] == [1 - winner, 1 - winner, winner, winner]
    assert all(piece.status == "field" for piece in table.state.pieces)


def test_f67_fortifications_end_between_80_and_150_cm_apart(fortified, tmp_path):
    wide = ("Table: 2800 x 1000", "camp 0 0 1150 1000", "camp 1650 0 2800 1000")
    table = new(**fortified, layout=written(tmp_path, *wide, name="field.txt"))
    first = table.game.to_move

    def site(seat, inward):
        return "build", 2800 - inward if seat else inward, 500

    table.do(*site(first, 1000))
    table.refuses(*site(1 - first, 1000), because=r"\b[67]\d\d mm from the enemy's fortifications")
    table.refuses(*site(1 - first, 1200), because="outside your starting position")
    table.refuses(*site(1 - first, 100), because=r"15\d\d mm from")
    table.do(*site(1 - first, 500))

    field = table.state.setup.battlefield
    assert (
        800 <= forts.distance(forts.built_in_camp(field, 0), forts.built_in_camp(field, 1)) <= 1500
    )


def test_f67_the_first_to_build_must_leave_the_other_a_site(fortified, tmp_path):
    wide = ("Table: 3000 x 600", "camp 0 0 900 600", "camp 2100 0 3000 600")
    table = new(**fortified, layout=written(tmp_path, *wide, name="field.txt"))

    table.refuses("build", 2850 if table.game.to_move else 150, 300, because="no site")


@pytest.mark.parametrize("battlefield", ["heath", "ford", "marches", "citadel"])
def test_f67_enemies_start_half_a_metre_apart_with_every_gun_crewed(battlefield):
    table = started(rules="empire", budget=1000, battlefield=battlefield)

    pieces = table.state.pieces
    assert all(piece.status == "field" for piece in pieces)
    assert min(gap(a, b) for a, b in combinations(pieces, 2) if a.seat != b.seat) >= 500
    assert all(is_working(table.state, piece) for piece in pieces if piece.sheet.weapon)


@pytest.mark.parametrize(("command", "crawling", "terrain"), list(product([True, False], repeat=3)))
def test_f68_each_optional_rule_has_its_own_switch(command, crawling, terrain):
    table = started(rules="empire", command=command, crawling=crawling, terrain=terrain)
    while table.asking != "manoeuvre":
        table.game.apply(table.game.actions()[-1])

    view = table.game.view(table.game.to_move)

    verbs = {deed["action"][0] for piece in view["pieces"] for deed in piece["deeds"]}
    assert ("march" in verbs, "crawl" in verbs) == (command, crawling)
    assert any(solid["kind"] == "hill" for solid in view["battlefield"]["solids"]) == terrain


@pytest.mark.parametrize(
    ("options", "because"),
    [
        ({"rules": "tradition", "budget": 500}, "tradition take no budget"),
        ({"rules": "castle", "decks": ["guard_host", None]}, "castle take no decks"),
        ({"players": 3}, "are for 2 players"),
        ({"battlefield": "meadow"}, "Choose heath, ford, marches or citadel"),
        ({"battlefield": "ford", "layout": "heath"}, "not both"),
        ({"turns": 3}, "rout has no set number of turns"),
        ({"victory": "turns", "minutes": 3}, "Only the victory time takes minutes"),
        ({"budget": 299}, "a number from 300 to 5000"),
        ({"decks": "guard_host"}, "a list of 2 armies"),
        ({"decks": [7, None]}, "Name a bundled army"),
        ({"decks": ["guard_hots", None]}, "no such bundled army. Those are guard_patrol"),
        ({"layout": "nowhere.txt"}, "no such bundled battlefield"),
    ],
)
def test_options_that_do_not_go_together_are_refused(options, because):
    refused(because, **options)
