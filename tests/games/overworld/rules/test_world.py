"""The world and the turn: O1-O7."""

from collections import Counter
from statistics import mean

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.games.overworld.rules.map.grid import CELLS, DEPTH, DISTANCE, NEIGHBOURS
from kitchentable.games.overworld.rules.tables.biomes import BIOMES
from kitchentable.games.overworld.rules.tables.reading import bundled
from tests.games.overworld.scenario import FAR, Table, keys, position, swing, worn


@pytest.fixture(scope="module")
def worlds():
    return [state_of(kt.new_game("overworld", seed)).world for seed in range(200)]


def test_o1_each_seed_has_its_own_world_of_natural_regions(worlds):
    assert len({world.biomes for world in worlds}) == len(worlds)
    for world in worlds:
        alike = [any(world.biomes[n] == world.biomes[c] for n in NEIGHBOURS[c]) for c in CELLS]
        assert len(world.biomes) == 100 and sum(alike) >= 90
    assert mean(len(set(world.biomes)) for world in worlds) > len(BIOMES) - 0.2


def test_o1_a_river_runs_unbroken_to_the_sea_or_the_edge(worlds):
    for world in worlds:
        river = {cell for cell in CELLS if world.biomes[cell] == "river"}
        reached = {
            cell
            for cell in river
            if DEPTH[cell] == 0 or any(world.biomes[n] == "ocean" for n in NEIGHBOURS[cell])
        }
        for _ in river:
            reached |= {near for cell in reached for near in NEIGHBOURS[cell]} & river
        assert reached == river


def test_o1_buildings_stand_on_their_own_ground_and_every_kind_is_met(worlds):
    for world in worlds:
        assert 16 <= len(world.buildings) <= 22
        for cell, building in world.buildings.items():
            by_sea = any(world.biomes[near] == "ocean" for near in NEIGHBOURS[cell])
            coast = ["coast"] if by_sea and world.biomes[cell] != "ocean" else []
            assert {world.biomes[cell], *coast} & set(building.site.biomes)
    met = {building.site.key for world in worlds for building in world.buildings.values()}
    assert met == {site.key for site in bundled().sites.values() if site.biomes}


def test_o1_every_quarter_has_its_share_and_something_that_needs_no_weapon(worlds):
    for world in worlds:
        quarters = {}
        for cell, building in world.buildings.items():
            quarters.setdefault((cell // 50, cell % 10 // 5), []).append(building.site.open)
        counts = [len(buildings) for buildings in quarters.values()]
        assert len(counts) == 4 and max(counts) - min(counts) <= 2
        assert all(sum(buildings) >= 2 for buildings in quarters.values())


def test_o1_clones_share_the_map():
    game = kt.new_game("overworld", 1)

    assert state_of(game.clone()).world is state_of(game).world


def test_o2_five_cards_and_then_a_cell_on_open_land_away_from_the_others():
    table = Table(kt.new_game("overworld", 1, players=4))
    world = table.state.world
    assert [(len(player.hand), player.health) for player in table.state.seats] == [(5, 20)] * 4
    table.refuses("start", world.biomes.index("ocean"), because="on land")
    table.refuses(
        "start", next(c for c in world.buildings if not world.is_water(c)), because="building"
    )
    _, first = table.game.actions()[0]
    _, near = min(table.game.actions()[1:], key=lambda action: DISTANCE[first][action[1]])

    table.do("start", first)

    table.refuses("start", near, because="too near")
    assert min(DISTANCE[first][cell] for _, cell in table.game.actions()) == 4


def test_o2_where_no_cell_is_so_far_the_distance_is_lowered():
    table = Table(kt.new_game("overworld", 1))
    table.state.world = position(biomes={"ocean": list(range(3, 100))}).state.world

    table.do("start", 0)

    assert table.game.actions() == [("start", 2)]


def test_o2_the_order_of_play_is_random():
    firsts = Counter(kt.new_game("overworld", seed, players=4).to_move for seed in range(80))

    assert min(firsts[seat] for seat in range(4)) >= 10


def test_o2_healing_stops_at_twenty_and_extra_health_does_not_stack():
    table = position({"health": 15, "extra": 6, "hand": ["bread", "steak", "golden_apple"]})

    table.do("eat", "bread")
    table.refuses("eat", "steak", because="full health")
    table.do("eat", "golden_apple")

    assert (table.you.health, table.you.extra) == (20, 6)


def test_o3_cards_and_steps_come_in_any_order_but_there_is_one_attack():
    table = position({"cell": 43, "hand": ["attack", "attack", "iron_sword"]})

    table.do("move", 44).do("equip", "iron_sword").do("attack", 1)

    table.refuses("attack", 1, because="no attack left")
    assert table.do("move", 34).foe.health == 14


@pytest.mark.parametrize(("pace", "drawn"), [("printed", 1), ("brisk", 3)])
def test_o3_a_turn_ends_with_a_draw(pace, drawn):
    assert len(position(pace=pace).do("end").you.hand) == drawn


def test_o3_an_empty_deck_is_refilled_from_the_discards_or_gives_nothing():
    table = position(discards=["bread"])
    table.state.deck.clear()

    table.rounds()

    assert (keys(table.you.hand), table.foe.hand, table.state.discards) == (["bread"], (), [])


def test_o6_in_the_showdown_the_discards_do_not_come_back():
    table = position(discards=["bread"], round=20)
    table.state.deck.clear()

    assert (table.rounds().you.hand, keys(table.state.discards)) == ((), ["bread"])


def test_o4_two_straight_steps_and_never_through_a_player():
    table = position()

    assert {a[1] for a in table.game.actions()[1:]} == {24, 33, 34, 35, 42, 43, 53, 54, 55, 64}
    table.refuses("move", 45, because="Another player is at F5")
    table.refuses("move", 46, because="too far")
    table.refuses("move", 100, because="no such cell")
    table.do("move", 35).refuses("move", 36, because="no steps left")


@pytest.mark.parametrize("mountain", [44, 34])
def test_o4_a_step_into_or_out_of_the_mountains_costs_two(mountain):
    table = position(biomes={"mountains": [mountain]}).do("move", 34)

    assert table.game.view(0)["steps_left"] == 0


def test_o5_the_victor_takes_the_cards_and_the_last_alive_wins():
    foe = {"health": 1, "hand": ["bread"], "loot": ["iron"], "weapon": worn("bow", "power")}

    table = swing(None, foe, FAR)

    assert keys(table.you.hand + table.you.loot) == ["bow", "bread", "iron", "power"]
    assert not table.game.over and table.do("end").game.to_move == 2
    assert swing(None, foe).game.result == ((0,), "attack")


def test_o5_fire_credits_whoever_lit_it_and_with_nobody_the_cards_are_discarded():
    lit = position({"hand": ["flint_and_steel"]}, {"health": 2, "loot": ["iron"]}, FAR)
    lit.do("play", "flint_and_steel", 1).rounds()
    lost = position(None, {"health": 3, "hand": ["bread"], "effects": {"poison": 1}}, FAR).rounds()

    assert lit.foe.out and keys(lit.you.loot) == ["iron"]
    assert lost.foe.out and "bread" in keys(lost.state.discards)


def test_o5_if_the_last_two_fall_together_it_is_a_draw():
    table = swing("iron_sword", {"health": 1, "armour": worn("leather_armour", "thorns")}, health=3)

    assert table.game.result.winners == ()


@pytest.mark.parametrize(
    ("round", "cell", "health"),
    [
        (19, 0, 20),
        (20, 0, 16),
        (22, 11, 20),
        (23, 11, 16),
        (29, 33, 16),
        (39, 44, 20),
        (40, 44, 19),
        (42, 0, 13),
    ],
)
def test_o6_the_border_closes_and_then_everybody_tires(round, cell, health):
    you = {"cell": cell, "armour": "diamond_armour", "effects": {"immunity": 2, "resistance": 2}}

    assert position(you, round=round).do("end").you.health == health


@pytest.mark.parametrize(("round", "free"), [(19, 0), (20, 1), (28, 1), (29, 2)])
def test_o6_in_the_showdown_attacks_are_free_and_a_card_buys_one_more(round, free):
    table = position({"hand": ["attack"] * 2}, round=round)

    while table.offers("attack", 1):
        table.do("attack", 1)

    assert (table.foe.health, len(table.you.hand)) == (19 - free, 1)


@pytest.mark.parametrize(("books", "breath"), [([], 10), (["respiration"], 20)])
def test_o7_breath_runs_out_and_comes_back_on_land(books, breath):
    table = position(
        {"armour": worn("chain_armour", *books)}, biomes={"ocean": [44], "river": [34]}
    )
    for _ in range(breath):
        table.state.round = 1
        table.rounds()
    assert table.you.health == 20

    assert table.rounds().you.health == 18
    assert table.do("move", 34).rounds().game.view(0)["players"][0]["breath"] == breath
