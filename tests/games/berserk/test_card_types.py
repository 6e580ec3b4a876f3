"""Artifacts, terrain and symbiotes."""

import pytest

import kitchentable as kt
from kitchentable.cards.files.rows import read_card
from kitchentable.games.berserk.rules.vocabulary import VOCABULARY
from tests.games.berserk.scenario import (
    ARCHER,
    GUARD,
    HAWK,
    KNIGHT,
    MOUSE,
    OGRE,
    PAGE,
    Card,
    creature,
    position,
    recruiting,
)

NO_STRIKE = dict.fromkeys(("moves", "weak", "medium", "strong"), 0)
TOWER = Card("Tower", "artifact", "Shot 2-2-2.", life=6, **NO_STRIKE)
MARSH = Card("Marsh", "terrain", "Close: Poison target creature for 1.", life=0, **NO_STRIKE)
DUNE = Card("Dune", "terrain", life=0, **NO_STRIKE)
FERRET = creature("Ferret", "Companion.", moves=0)
TICK = creature("Tick", "Parasite.")


def test_b50_an_artifact_shoots_but_never_moves_strikes_or_defends():
    table = position([TOWER.at("C3"), PAGE.at("B3")], [OGRE.at("C4"), GUARD.at("C6")])

    assert (table.reach(TOWER), table.targets("strike", TOWER)) == (set(), set())
    assert table.targets("shoot", TOWER) == {"Guard"}
    table.do("main", "end")
    table.strike(OGRE, PAGE, dice=(2, 1))

    assert table.wounds(PAGE) == (3,)


def test_b50_an_artifact_is_struck_as_if_closed():
    table = position([KNIGHT.at("C3")], [TOWER.at("C4"), OGRE.at("E6")])

    table.strike(KNIGHT, TOWER, dice=(4, 6))

    assert table.wounds(KNIGHT, TOWER) == (0, 2)


def test_b50_terrain_acts_and_cannot_be_attacked():
    table = position([MARSH(), HAWK(), ARCHER.at("A1")], [DUNE(), OGRE.at("C6")])

    assert table.targets("strike", HAWK) == table.targets("shoot", ARCHER) == {"Ogre"}
    assert table.targets("strike", MARSH) == set()
    table.use(MARSH, OGRE)

    assert (table[OGRE].poison, table[MARSH].closed) == (1, True)


def test_b50_a_squad_with_no_creature_left_has_lost():
    table = position([KNIGHT.at("C3")], [MOUSE.at("C4", closed=True), TOWER.at("A6"), DUNE()])

    table.strike(KNIGHT, MOUSE)

    assert table.game.result.winners == (0,)


def test_b50_a_squad_has_a_creature_and_one_terrain_at_most():
    table = recruiting([MARSH, DUNE, KNIGHT])

    table.recruit(MARSH)

    assert table.game.actions() == [("recruit", "Knight")]


@pytest.mark.parametrize(
    ("cells", "kind"),
    [
        ({"type": "Артефакт", "life": "4"}, "artifact"),
        ({"type": "terrain"}, "terrain"),
        ({"type": "Artifact", "life": "4", **dict.fromkeys(NO_STRIKE, "1")}, "creature"),
        ({"life": "4", **dict.fromkeys(NO_STRIKE, "0")}, "creature"),
    ],
)
def test_a_row_is_a_creature_unless_it_names_another_type_and_has_no_strike(cells, kind):
    card, _ = read_card({"name": "Thing", "cost": "2", **cells}, VOCABULARY)

    assert card.kind == kind


def deployed(yours, foes):
    table = recruiting(list(yours), list(foes))
    table.recruit_squad(*yours)
    table.recruit_squad(*foes)
    for squad in (yours, foes):
        for card, cell in squad.items():
            table.deploy(card, cell)
        table.do("deploy", "done")
    return table


def hosts(table):
    return [table.game.describe(action) for action in table.game.actions()]


def test_keyword_parasite_and_companion_are_seated_in_turn_one_to_a_host():
    table = deployed(
        {KNIGHT: "C3", PAGE: "C2", FERRET: "B1", MARSH: "D1"},
        {OGRE: "C4", TICK: "C6"},
    )

    assert hosts(table) == ["Seat Ferret on Page, at C2", "Seat Ferret on Knight, at C3"]
    table.game.apply(table.game.actions()[0])
    assert hosts(table) == ["Seat Tick on Knight, at C3"]
    table.game.apply(table.game.actions()[0])

    assert (table[FERRET].cell, table[TICK].host) == (table.cell("C2"), table[KNIGHT].id)
    assert table[MARSH].cell is None


def test_b51_a_symbiote_with_no_host_dies():
    table = deployed({KNIGHT: "C2"}, {OGRE: "C4", TICK: "C6"})

    assert table.foe.graveyard == ["Tick"]


def test_b51_a_symbiote_travels_with_its_host_and_is_next_to_it():
    table = position([KNIGHT.at("C3")], [TICK.at("C3"), OGRE.at("E6")])

    table.move(KNIGHT, "C2")
    assert table.targets("strike", KNIGHT) == {"Tick"}
    table.do("main", "end")

    assert (table[TICK].cell, table.reach(TICK)) == (table.cell("C2"), set())
    assert table.targets("strike", TICK) == {"Knight"}
    assert kt.loads(kt.dumps(table.game)).actions() == table.game.actions()


def test_keyword_companion_can_defend_its_host_and_dies_with_it():
    foes = [MOUSE.at("C4", closed=True), FERRET.at("C4"), OGRE.at("E6")]
    table = position([KNIGHT.at("C3")], foes)

    assert table.targets("strike", KNIGHT) == {"Mouse", "Ferret"}
    table.strike(KNIGHT, MOUSE)
    assert table.defenders() == {"Ferret"}
    table.do("defend", "allow")

    assert table.foe.graveyard == ["Mouse", "Ferret"]


def test_a_symbiotes_text_can_speak_of_its_host():
    sprite = creature("Sprite", "Companion. Its host gets +1 strike. Close: Heal the host for 2.")
    table = position([KNIGHT.at("C3", wounds=3), sprite.at("C3")], [OGRE.at("C4", closed=True)])

    table.use(sprite)
    table.strike(KNIGHT, OGRE)

    assert table.wounds(KNIGHT, OGRE) == (1, 2)
