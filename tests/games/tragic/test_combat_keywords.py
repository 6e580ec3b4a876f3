"""The keywords of combat."""

from tests.games.scenario import FOE, YOU, refused
from tests.games.tragic.scenario import (
    BRUTE,
    SCOUT,
    WALL,
    position,
    side,
    unit,
)

GHOST = unit("Ghost", "1/2/1", "Sneak.")


def test_keyword_dash_attacks_and_taps_on_arrival(players):
    runner, mule = unit("Runner", "2/1/1", "Dash."), unit("Mule", "0/0/1", "Dash. Tap: Gain 1 AP.")
    table = position(side(hand=[runner, mule]), players=players)

    table.play(runner)
    table.play(mule)
    table.attack(runner)

    assert (table.foe.hp, table.you.ap) == (18, 1)


def test_keyword_immobile_blocks_but_cannot_attack(players):
    turret = unit("Turret", "3/3/3", "Immobile.")
    table = position([turret, WALL], [SCOUT], players=players)

    table.combat()
    with refused("Turret is Immobile"):
        table.do("attack", "attack", turret, FOE)
    table.do("attack", "hold", WALL)
    table.end_turn()
    table.attack(SCOUT, at=YOU)
    table.block((turret, SCOUT))

    assert table.foe.morgue == ["Scout"]


def test_keyword_sentry_attacks_without_tapping(players):
    table = position([unit("Watch", "2/1/1", "Sentry.")], players=players)

    table.attack("Watch")

    assert (table.foe.hp, table["Watch"].tapped) == (18, False)


def test_keyword_sneak_is_blocked_only_by_as_much_agility(players):
    table = position([GHOST], [BRUTE, SCOUT], players=players)

    table.attack(GHOST)
    with refused("too little AG"):
        table.do("block", "block", BRUTE, GHOST)
    table.block((SCOUT, GHOST))

    assert table.you.morgue == ["Ghost"]
