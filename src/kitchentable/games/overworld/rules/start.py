"""Making a game: in a new world (O1, O2), from a position, or from a save."""

from kitchentable.core.chance import Chance
from kitchentable.core.state import Json
from kitchentable.games.overworld.rules import saving, turn
from kitchentable.games.overworld.rules.generation import generate
from kitchentable.games.overworld.rules.kit import bundled, unpack, with_changes
from kitchentable.games.overworld.rules.position import read_position
from kitchentable.games.overworld.rules.state import Overworld


def start(
    chance: Chance, players: int, pace: str, position: object = None, tables: object = None
) -> Overworld:
    kit = bundled() if tables is None else with_changes(tables)
    if position is not None:
        return read_position(position, kit, pace, chance)
    state = Overworld(players, chance, kit, generate(kit, chance), pace)
    state.order = tuple(chance.shuffled(state.order))
    state.deck = chance.shuffled(kit.deck)
    for player in state.seats:
        state.draw(player, turn.OPENING_HAND)
    turn.begin_turn(state, state.order[0])
    return state


def load(setup: Json, data: Json) -> Overworld:
    kit = unpack(setup["tables"])
    world = saving.read_world(kit, setup)
    state = Overworld(len(data["seats"]), Chance(b""), kit, world, setup["pace"])
    saving.fill(state, data)
    return state
