"""Whether a position can be won within the turn, whatever the dice and the other seat do."""

import kitchentable as kt
from kitchentable.core.chance import Chance, Loaded
from kitchentable.core.game import state_of


def results(game, action):
    """Every position that an action can lead to. No puzzle has chance that cannot be listed."""
    found = {}
    for roll in range(state_of(game).rolls or 1):
        twin = game.clone()
        state = state_of(twin)
        state.chance = Loaded(Chance(b""), roll)
        twin.apply(action)
        rolled, state.chance = state.chance.counter, Chance(b"")
        assert not rolled or state.rolls
        found[kt.dumps(twin)] = twin
        if not rolled:
            break
    return found


def wins_by(game, action, known):
    if action == ("end",):
        return False
    for key, result in results(game, action).items():
        if key not in known:
            known[key] = False  # A line that comes back to a position has gained nothing.
            known[key] = is_won(result, known)
        if not known[key]:
            return False
    return True


def is_won(game, known):
    if game.over:
        return game.result.winners == (0,)
    if state_of(game).active != 0:
        return False
    choose = any if game.to_move == 0 else all
    # Walking about is tried last, since it multiplies the positions most.
    actions = sorted(game.actions(), key=lambda action: action[0] == "move")
    return choose(wins_by(game, action, known) for action in actions)
