"""Which of the menu's moves a bot tries, and which troop it gives a die to (F73, F74)."""

from collections.abc import Callable
from math import fsum

from kitchentable.core.game import Game, play_unchecked
from kitchentable.core.steps import Action
from kitchentable.games.battles.ai import scenarios
from kitchentable.games.battles.ai.goals import GOALS
from kitchentable.games.battles.board.directions import Destination
from kitchentable.games.battles.board.pieces import FIELD, Piece, gap
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules import command, guns, menu, moves
from kitchentable.games.battles.rules.magic import USE
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.question import DONE
from kitchentable.games.battles.rules.state import Battles

CHARGE = 2.0  # For each warrior who could come to blows, beside one who only gains ground.
RELIEF = 2.5  # For one who could bring a silent gun back into action.
AT_REST = 0.1
NEAR = 600  # Beyond this from the enemy, no troop is more pressing than another.


def considered(state: Battles, question: Manoeuvre) -> list[Action]:
    """The menu, with only those moves that lead to each piece's goal."""
    return state.cached("considered", lambda: question.listing(state, _moves_to_goal))


def _moves_to_goal(state: Battles, piece: Piece) -> list[Action]:
    goals, walker = GOALS[state.variant.key], moves.walker(state, piece)
    goal = goals.goal(
        state, walker, state.cached("targets", lambda: goals.targets(state, piece.seat))
    )
    destination = Destination(goal, goals.avoids_dragon(state, walker)) if goal else None
    return menu.moves_towards(state, piece, destination)


def next_without_moving(state: Battles, question: Manoeuvre) -> Action:
    """Pass over the next piece; or with none waiting, give out the next die; or else be done."""
    if unmoved := question.unmoved(state):
        return state.variant.pass_over(unmoved[0])
    return state.cached("die", lambda: _give_die(state, question)) or DONE


def best_move(
    world: Game, state: Battles, question: Manoeuvre, allowed: Callable[[Action], bool]
) -> Action:
    """For "do it for me", which leaves artifacts and offers to the player."""
    best = next_without_moving(state, question)
    if best[0] in (command.GIVE, command.MARCH):
        return best
    to_beat = world.evaluate(question.seat)
    for action in considered(state, question):
        if action[0] not in ("done", "hold", "ransom", "barter", USE) and allowed(action):
            trial = world.clone()
            play_unchecked(trial, action)
            if (value := trial.evaluate(question.seat)) > to_beat:
                best, to_beat = action, value
    return best


def _give_die(state: Battles, question: Manoeuvre) -> Action | None:
    """The highest that is left, to the troop that needs it most."""
    seat, goals = question.seat, GOALS[state.variant.key]
    if not state.dice or not (idle := command.troops_without_die(state, seat)):
        return None
    die, step = state.dice[0], state.variant.step
    foes, targets = state.enemies(seat, WARRIOR, MACHINE), goals.targets(state, seat)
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
            return CHARGE * scenarios.urgency(state, piece)
        goal = goals.goal(state, piece, targets)
        if goal is None or piece.at.across(goal) < step:
            return AT_REST
        return scenarios.urgency(state, piece) * (1 + max(1 - distance(piece) / NEAR, 0))

    troop = max(idle, key=lambda troop: fsum(map(need, troop)))
    march = (command.MARCH, troop[0].id, die)
    if question.admits(state, march) and not any(map(charges, troop)):
        return march
    return (command.GIVE, troop[0].id, die)
