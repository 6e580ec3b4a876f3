"""Starting a game (O1, O2), and opening a saved one."""

from kitchentable.core.chance import Chance
from kitchentable.core.state import Json
from kitchentable.games.overworld.rules import saving
from kitchentable.games.overworld.rules.flow import PlayableOverworld
from kitchentable.games.overworld.rules.map.generation import generate
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.reading import bundled, from_save, with_changes
from kitchentable.games.overworld.rules.turns import turn

OPENING_HAND = 5


def start(
    chance: Chance, players: int, pace: str, position: object = None, tables: object = None
) -> Overworld:
    in_use = bundled() if tables is None else with_changes(tables)
    if position is not None:
        # It brings in pydantic, which is slow to import.
        from kitchentable.games.overworld.rules.setup.position import read_position

        return read_position(position, in_use, pace, chance)
    state = PlayableOverworld(players, chance, in_use, generate(in_use, chance), pace)
    state.order = tuple(chance.shuffled(state.order))
    state.deck = chance.shuffled(in_use.deck)
    for player in state.seats:
        state.draw(player, OPENING_HAND)
    turn.begin_turn(state, state.order[0])
    return state


def load(setup: Json, data: Json) -> Overworld:
    tables = from_save(setup["tables"])
    world = saving.read_world(tables, setup)
    state = PlayableOverworld(len(data["seats"]), Chance(b""), tables, world, setup["pace"])
    saving.fill(state, data)
    return state
