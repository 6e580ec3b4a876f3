"""What goes off together, and who orders it, under the Extended Rules (B34, B38, B48)."""

import pytest

from tests.games.berserk.board.printed import counters
from tests.games.berserk.scenario import GUARD, KNIGHT, MOUSE, OGRE, creature, position
from tests.games.scenario import FOE, YOU

STURDY = creature("Sturdy", "Stamina.").at("A1")


@pytest.mark.parametrize(("first", "left"), [(0, {}), (1, {"": 1})])
def test_b34_what_a_blow_and_its_kill_set_off_is_ordered_together(first, left):
    reaper = creature(
        "Reaper",
        "Whenever an enemy creature dies, put a counter on this. "
        "When this succeeds with a simple strike, remove all counters from this.",
    )
    table = position([reaper.at("C3", counters={"": 2})], [MOUSE.at("C4"), GUARD.at("E6")])

    table.strike(reaper, MOUSE)
    table.do("order", "resolve", first)

    assert counters(table, reaper) == left


def test_b38_an_instant_can_be_used_before_an_incarnation():
    sexton = creature(
        "Sexton",
        "Instant, action: Deal 1 wound to target enemy creature. "
        "Whenever a friendly creature incarnates, open this afresh.",
    )
    shade = creature("Shade", "Incarnation 1.", life=1)
    table = position([sexton.at("A1", closed=True), shade.at("C3")], [OGRE.at("C4")], active=1)
    table.strike(OGRE, shade)
    table.end_turn()

    table.use(sexton, OGRE, when="priority")
    table.do("cell", "cell", table.cell("B1"))

    assert table.wounds(OGRE) == (1,) and not table[sexton].closed


def test_b48_the_opponents_abilities_come_before_poison():
    hexer = creature(
        "Hexer", "At the start of your opponent's turn, destroy all wounded creatures."
    )
    table = position([STURDY, hexer.at("B1")], [OGRE.at("C4", poison=2), GUARD.at("E6", poison=1)])

    table.end_turn()

    assert table.wounds(OGRE, GUARD) == (2, 1)


@pytest.mark.parametrize(("first", "dead"), [(0, ["Newt"]), (1, [])])
def test_b48_a_player_orders_poison_and_regeneration(first, dead):
    newt = creature("Newt", "Regeneration 2.", life=4)
    table = position([STURDY], [newt.at("C4", wounds=3, poison=1), GUARD.at("E6")])

    table.end_turn()
    assert table.asked == (FOE, "order")
    table.do("order", "resolve", first)

    assert table.foe.graveyard == dead
    assert dead or table.wounds(newt) == (2,)


def test_b48_a_player_orders_poison_and_their_own_abilities():
    nurse = creature(
        "Nurse", "At the start of your turn, heal 3 wounds from each friendly creature."
    )
    yours = [STURDY, nurse.at("B1"), KNIGHT.at("C3", wounds=19, poison=2)]
    table = position(yours, [GUARD.at("E6")], active=1)

    table.end_turn()
    assert table.asked == (YOU, "order")
    table.resolve_first(nurse)

    assert table.wounds(KNIGHT) == (18,)


@pytest.mark.parametrize(("first", "closed"), [(0, [True, False]), (1, [False, True])])
def test_b48_a_limited_ability_is_used_for_the_card_that_its_player_chooses(first, closed):
    leech = creature("Leech", "Whenever an enemy creature is wounded, close it. Once a turn.")
    foes = [OGRE.at("C4", poison=1), GUARD.at("E6", poison=1)]
    table = position([STURDY, leech.at("B1")], foes)

    table.end_turn()
    table.do("order", "resolve", first)

    assert [table[one].closed for one in (OGRE, GUARD)] == closed
