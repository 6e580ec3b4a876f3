"""Moving creatures, and bringing new ones onto the field."""

import random

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from tests.games.berserk.scenario import (
    GUARD,
    HAWK,
    KNIGHT,
    MOUSE,
    OGRE,
    PAGE,
    Table,
    creature,
    game_of,
    position,
)


def offered(table):
    return {state_of(table.game).grid.names[cell] for _, cell in table.game.actions()}


def stands(table, card):
    return state_of(table.game).grid.names[table[card].cell]


def test_b28_a_creature_that_has_struck_and_closed_may_step_away():
    rider = creature("Rider", "When this strikes, it may move 1 cell.")
    table = position([rider.at("C3"), KNIGHT.at("B3")], [OGRE.at("C4", closed=True)])
    table.strike(rider, OGRE)
    table.do("may", "yes")
    assert offered(table) == {"C2", "D3"}

    table.do("cell", "cell", table.cell("C2"))

    assert (stands(table, rider), table[rider].closed) == ("C2", True)


@pytest.mark.parametrize(
    ("start", "end"), [("C3", "C5"), ("D3", "E4"), ("B3", "B3"), ("E2", "E2"), ("D1", "D1")]
)
def test_b28_a_push_goes_straight_and_stops_at_an_edge_or_a_creature(start, end):
    ram = creature("Ram", "Close: Push target enemy 2 cells away.")
    table = position([ram.at("C2")], [OGRE.at(start), PAGE.at("A4"), HAWK])
    assert table.targets("use", ram) == {"Ogre", "Page"}

    table.use(ram, OGRE)

    assert stands(table, OGRE) == end


def test_a_pull_brings_a_creature_to_a_chosen_neighbour():
    fisher = creature("Fisher", "Close: Pull an enemy to an adjacent cell and deal 1 wound to it.")
    table = position([fisher.at("A1"), KNIGHT.at("B1")], [OGRE.at("E6")])
    table.use(fisher, OGRE)
    assert offered(table) == {"A2", "B2"}

    table.do("cell", "cell", table.cell("A2"))

    assert (stands(table, OGRE), table[OGRE].wounds) == ("A2", 1)


def test_a_swap_carries_bonuses_between_neighbours_with_it():
    dancer = creature("Dancer", "Adjacent allies get +1 strike.\nClose: Swap places with an ally.")
    own = [dancer.at("A1"), PAGE.at("A2"), KNIGHT.at("E3"), GUARD.at("E2"), HAWK]
    table = position(own, [OGRE.at("E6")])
    assert table.targets("use", dancer) == {"Page", "Knight", "Guard"}

    table.use(dancer, KNIGHT)

    assert (stands(table, dancer), stands(table, KNIGHT)) == ("E3", "A1")
    assert [table[card].strike[0] for card in (PAGE, KNIGHT, GUARD)] == [1, 1, 2]


@pytest.mark.parametrize(
    ("text", "moves", "cells"),
    [
        ("Can move through creatures.", 2, {"A3", "B2", "C1"}),
        ("Can move diagonally.", 1, {"B2"}),
        ("Can jump up to 2 cells instead of moving.", 3, {"A3", "B2", "C1"}),
    ],
)
def test_b28_a_creature_that_is_hemmed_in_can_have_its_own_way_out(text, moves, cells):
    ghost = creature("Ghost", text, moves=moves)
    table = position([ghost.at("A1"), KNIGHT.at("A2"), PAGE.at("B1")], [OGRE.at("E6")])
    assert table.reach(ghost) == cells

    table.move(ghost, "B2")

    assert table[ghost].moves_left == 0


def test_b29_tokens_come_while_there_are_cells_and_are_what_it_means():
    text = "Close: Summon three Rats (2 life, strike 0-1-3, 2 moves). Give them Armour 1."
    piper = creature("Piper", text)
    table = position([piper.at("A1"), KNIGHT.at("B1")], [OGRE.at("E6")])
    table.use(piper)

    table.do("cell", "cell", table.cell("B2"))

    rats = [piece for piece in table.seen("pieces") if piece["card"] == "Rat"]
    assert [rat["cell"] for rat in rats] == [table.cell("B2"), table.cell("A2")]
    assert {(r["life"], *r["strike"], r["moves_left"], r["armour_left"]) for r in rats} == {
        (2, 0, 1, 3, 2, 1)
    }


def test_b29_a_squad_stops_growing_at_fifteen():
    piper = creature("Piper", "Close: Summon 20 1/1 Rats anywhere.")
    table = position([piper.at("A1")], [OGRE.at("E6")])
    table.use(piper)
    while state_of(table.game).question.tag == "cell":
        table.game.apply(table.game.default_action())

    assert sum(piece["seat"] == 0 for piece in table.seen("pieces")) == 15


def test_b29_a_token_takes_the_place_of_its_dead_maker():
    maker = creature("Maker", "When this dies, summon a 1/3 Imp in its place.", life=1)
    table = position([KNIGHT.at("C3")], [maker.at("C4", closed=True), PAGE.at("A6")])

    table.strike(KNIGHT, maker)

    assert (stands(table, "Imp"), table["Imp"].seat) == ("C4", 1)


def test_b29_a_creature_comes_back_once_where_it_died():
    phoenix = creature("Phoenix", "The first time this dies, revive it with 1 life.", life=3)
    foes = [phoenix.at("C4", closed=True), PAGE.at("A6")]
    table = position([OGRE.at("C3"), KNIGHT.at("B3")], foes)

    table.strike(OGRE, phoenix)
    assert (stands(table, phoenix), table[phoenix].wounds) == ("C4", 2)
    table.strike(KNIGHT, phoenix, dice=(6, 1))

    assert table.seen("sides")[1]["graveyard"] == ["Phoenix"]


def test_b29_a_dead_ally_is_raised_on_a_cell_and_a_flyer_in_the_air():
    text = "Close: Revive a dead ally with cost 3 or less next to this, closed."
    priest, giant = creature("Priest", text), creature("Giant", cost=9)
    for card, cell in ((MOUSE, 6), (HAWK, None)):
        own = [priest.at("A1"), KNIGHT.at("B1"), PAGE.at("A2")]
        sides = [
            {"creatures": own, "graveyard": [giant, MOUSE, HAWK]},
            {"creatures": [OGRE.at("E6")]},
        ]
        table = Table(game_of(sides))
        table.use(priest)
        assert {name for _, name in table.game.actions()} == {"Mouse", "Hawk"}

        table.do("dead", "recover", card.name)

        assert (table[card].cell, table[card].closed) == (cell, True)


TEXTS = (
    "Close: Summon a Rat with 2 life, strike 1-1-2 and Shot 1.",
    "Close: Pull an enemy to an adjacent cell. Can move through creatures.",
    "When this strikes, push the other fighter 1 cell away. +1 to rolls.",
    "Sudden: Swap places with an ally.\nWhen this dies, summon a 1/1 Imp in its place.",
    "Close: Revive a dead ally.\nCan jump to any empty cell instead of moving.",
)


def crowd(seed=0):
    cards = [creature(f"Card {n}", text, life=4) for n, text in enumerate(TEXTS)]
    own = [card.at(f"{x}3") for x, card in zip("ABCDE", cards, strict=True)]
    foes = [card.at(f"{x}4") for x, card in zip("EDCBA", cards, strict=True)]
    return game_of([{"creatures": own}, {"creatures": [*foes, PAGE.at("C6", hidden=True)]}], seed)


@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_one_creature_to_a_cell_and_can_be_saved(seed):
    game, chance = crowd(seed), random.Random(seed)
    for step in range(150):
        if game.over:
            break
        game.apply(chance.choice(game.actions()))
        cells = [piece["cell"] for piece in game.view(0)["pieces"]]
        assert len(set(cells)) == len(cells)
        if step % 25 == 0:
            assert kt.loads(kt.dumps(game)).actions() == game.actions()


def test_a_bot_summons_rather_than_doing_nothing():
    piper = creature("Piper", "Close: Summon a 2/3 Rat.", moves=0)
    game = position([piper.at("A1")], [OGRE.at("E6")]).game

    assert kt.bot("medium", 0).choose(game)[0] == "use"
