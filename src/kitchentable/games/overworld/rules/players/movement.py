"""Walking (O4) and being pushed (O15), on the map and on the lane (O22)."""

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.games.overworld.rules.fighters import (
    FURTHEST_ROW,
    ROWS,
    STEPS,
    Fight,
    Fighter,
    Monster,
    Player,
)
from kitchentable.games.overworld.rules.map.grid import NEIGHBOURS, ways_away, within
from kitchentable.games.overworld.rules.map.world import Route, Steps
from kitchentable.games.overworld.rules.messages import message_about
from kitchentable.games.overworld.rules.players.effects import end_effect
from kitchentable.games.overworld.rules.players.equipment import armour_power
from kitchentable.games.overworld.rules.state import Overworld


def steps_left(state: Overworld, in_water: bool = False) -> int:
    """For a step that ends on land, or in water. A lane is in water if its building is."""
    player, fight = state.player, state.fight
    if fight:
        in_water = state.world.is_water(player.cell)
    return max(0, steps_per_turn(player, in_water) - (fight.walked if fight else state.walked))


def steps_per_turn(player: Player, in_water: bool) -> int:
    steps = STEPS + armour_power(player, "stride") if in_water else STEPS
    if not player.effects:
        return steps
    return 0 if player.has("webbed") else steps + player.has("speed") - player.has("slowness")


def taken_cells(state: Overworld, player: Player) -> list[int]:
    return [other.cell for other in state.seats if other is not player]


def reach(state: Overworld) -> dict[int, Route]:
    player, steps = state.player, Steps(steps_left(state), steps_left(state, in_water=True))
    return state.world.routes(player.cell, steps, taken_cells(state, player)) if any(steps) else {}


def cells_to_jump_to(state: Overworld, distance: int) -> list[int]:
    """O21: where an Ender Pearl can take the player."""
    player = state.player
    taken = taken_cells(state, player)
    cells = [] if player.has("webbed") else within(player.cell, distance)
    return [cell for cell in cells if cell not in taken]


def walk(state: Overworld, player: Player, goal: int) -> None:
    start, routes = player.cell, reach(state)
    path = routes[goal].path
    if player.has("bad_omen"):  # O17: the raid cuts the walk short.
        goal = next((cell for cell in path if state.world.is_village(cell)), goal)
        path = routes[goal].path
    state.walked += routes[goal].cost
    if state.log is not None:
        state.log_event(
            "move", seat=player.id, from_=start, cell=goal, path=" ".join(map(str, path))
        )
    for cell in path:
        enter(state, player, cell)


def enter(state: Overworld, player: Player, cell: int) -> None:
    player.cell = cell
    if player.effects and state.world.is_water(cell):
        end_effect(state, player, "burning")


def rows_in_reach(state: Overworld, fight: Fight) -> list[int]:
    steps = steps_left(state)
    furthest = min(FURTHEST_ROW, fight.row + steps, *[m.row - 1 for m in fight.monsters])
    return [row for row in range(max(1, fight.row - steps), furthest + 1) if row != fight.row]


def will_leap(state: Overworld, target: Fighter) -> bool:
    """Whether an attack would only drive a Breeze to the back."""
    if not (state.fight and isinstance(target, Monster) and target.has_trait("leaps")):
        return False
    return not target.leapt and target.row == state.fight.row + 1


def ends_of_push(state: Overworld, target: Player, distance: int) -> list[int]:
    """Where a push by the active player can leave the target."""
    taken, ends = taken_cells(state, target), []
    for way in ways_away(state.player.cell, target.cell):
        cell = target.cell
        for _ in range(distance):
            if cell + way not in NEIGHBOURS[cell] or cell + way in taken:
                break
            cell += way
        ends.append(cell)
    return list(dict.fromkeys(ends))


class Push(Step[Overworld]):
    tag = "pushing"
    midway = True

    def __init__(self, target: int, distance: int) -> None:
        self.target = target
        self.distance = distance

    def run(self, state: Overworld) -> None:
        target = state.fighter(self.target)
        if isinstance(target, Monster):
            row = min(ROWS, target.row + self.distance)
            if row != target.row:
                state.log_event("thrown", target=target, from_=target.row, row=row)
                target.row = row
        elif isinstance(target, Player) and not target.fate:
            ends = ends_of_push(state, target, self.distance)
            if len(ends) > 1 and not state.player.fate:
                state.pending.append(AimPush(state.active, self.target, self.distance))
            else:
                _push_to(state, target, ends[0])


class AimPush(Question[Overworld]):
    tag = "push"
    midway = True

    def __init__(self, seat: int, target: int, distance: int) -> None:
        self.seat = seat
        self.target = target
        self.distance = distance

    def is_obsolete(self, state: Overworld) -> bool:
        return state.seats[self.target].out

    def actions(self, state: Overworld) -> list[Action]:
        ends = ends_of_push(state, state.seats[self.target], self.distance)
        return [("push", cell) for cell in ends]

    def answer(self, state: Overworld, action: Action) -> None:
        _push_to(state, state.seats[self.target], int(action[1]))

    def prompt(self, state: Overworld) -> Message:
        return message_about("ask.push", target=state.seats[self.target])

    def describe(self, state: Overworld, action: Action) -> Message:
        return message_about("do.push", target=state.seats[self.target], cell=action[1])


def _push_to(state: Overworld, target: Player, cell: int) -> None:
    if cell != target.cell:
        state.log_event("push", target=target, from_=target.cell, cell=cell)
        enter(state, target, cell)
