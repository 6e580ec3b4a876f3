"""Which troop a bot gives its next die to (F73, F74)."""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING

from kitchentable.core.steps import Action
from kitchentable.games.battles.ai import missions
from kitchentable.games.battles.ai.marching import objective, quarry
from kitchentable.games.battles.rules import command, guns
from kitchentable.games.battles.rules.pieces import FIELD, Piece, gap
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, WARRIOR

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

CHARGE = 2.0  # For each warrior who could come to blows, beside one who only gains ground.
RELIEF = 2.5  # For one who could bring a silent gun back into action.
AT_REST = 0.1
NEAR = 600  # Beyond this from the enemy, no troop is more pressing than another.


def best_gift(state: Battles, seat: int) -> Action | None:
    """For the highest die that is left."""
    idle = [t for t in command.troops(state, seat).values() if not any(p.die for p in t)]
    if not state.dice or not idle:
        return None
    die, step = state.dice[0], state.kit.rules.step
    foes, prey = state.enemies(seat, WARRIOR, MACHINE), quarry(state, seat)
    crews = [(gun, guns.crew(state, gun)) for gun in state.fielded(seat, GUN)]
    serving = {hand.id for gun, crew in crews for hand in crew[-gun.sheet.crew :]}
    silent = [gun for gun, crew in crews if len(crew) < gun.sheet.crew]

    def distance(piece: Piece) -> float:
        return min((gap(piece, foe) for foe in foes), default=NEAR)

    def charges(piece: Piece) -> bool:
        return piece.status == FIELD and distance(piece) < (die + piece.sheet.manoeuvre) * step

    def need(piece: Piece) -> float:
        if piece.status != FIELD:
            return 1.0
        if piece.id in serving:
            return AT_REST
        if any(guns.may_serve(piece, gun) and gap(piece, gun) < NEAR / 2 for gun in silent):
            return RELIEF
        if charges(piece):
            return CHARGE * missions.haste(state, piece)
        goal = objective(state, piece, prey)
        if goal is None or piece.at.across(goal) < step:
            return AT_REST
        return missions.haste(state, piece) * (1 + max(1 - distance(piece) / NEAR, 0))

    troop = max(idle, key=lambda troop: fsum(map(need, troop)))
    marches = command.may_march(state, troop) and not any(map(charges, troop))
    return (command.MARCH if marches else command.GIVE, troop[0].id, die)
