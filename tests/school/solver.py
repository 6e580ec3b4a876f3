"""Whether a position can be won within the turn, whatever the dice and the other seat do."""

from kitchentable.core.game import Game, state_of
from tests.school.chances import results


def wins_by(game, action, known, offered):
    if action == ("end",):
        return False
    for key, result in results(game, action, exact=True).items():
        if key not in known:
            known[key] = False  # A line that comes back to a position has gained nothing.
            known[key] = is_won(result, known, offered)
        if not known[key]:
            return False
    return True


def is_won(game, known, offered=Game.actions):
    """`offered` gives the actions that the first seat gets to choose from."""
    if game.over:
        return game.result.winners == (0,)
    if state_of(game).active != 0:
        return False
    choose, actions = (any, offered(game)) if game.to_move == 0 else (all, game.actions())
    # Walking about is tried last, since it multiplies the positions most.
    actions = sorted(actions, key=lambda action: action[0] == "move")
    return choose(wins_by(game, action, known, offered) for action in actions)
