"""What `hard` and the coach read in a position. ai/weights.json says what each is worth."""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING

from kitchentable.ai.evaluator import Features
from kitchentable.ai.logistic import facing
from kitchentable.games.berserk.ai.evaluation import full_worth, worth
from kitchentable.games.berserk.ai.plans import Planner
from kitchentable.games.berserk.ai.ratings import is_back_line
from kitchentable.games.berserk.rules import field
from kitchentable.games.berserk.rules.grid import OFF_GRID, cells_in
from kitchentable.games.berserk.rules.vocabulary import MOVES

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

SOME = 3.0  # Added to both squads, so that a last creature's wounds do not count for everything.


def features(state: Berserk, seat: int) -> Features:
    own, foe = _side(state, seat), _side(state, 1 - seat)
    # A crystal's lead counts for more as the squads dwindle. Both sides are read alike.
    size = (own["worth"] + foe["worth"]) / 2 + SOME
    lead = {name: (own[name] - foe[name]) / size for name in own if name not in _OF_THE_TURN}
    turn = [{name: side[name] / size for name in _OF_THE_TURN} for side in (own, foe)]
    ratio = log((own["worth"] + SOME) / (foe["worth"] + SOME))
    return lead | facing(*turn) | {"ratio of worth": ratio}


_OF_THE_TURN = ("blows", "closed")


def _side(state: Berserk, seat: int) -> Features:
    planner, grid = Planner(state, seat), state.grid
    taken, to_move = planner.friendly | planner.hostile, seat == state.active
    found = dict.fromkeys(
        ("worth", "unhurt", "vigour", "life", "flyers", "shooters", "guarded", *_OF_THE_TURN), 0.0
    )
    for piece in planner.friends:
        points, whole, cell = worth(piece), full_worth(piece), state.cells[piece.id]
        found["worth"] += points
        found["unhurt"] += whole
        found["vigour"] += whole * piece.health / max(piece.stats[-1], 1)
        found["life"] += piece.health
        found["closed"] += points * piece.closed
        if cell == OFF_GRID:
            found["flyers"] += points
        else:
            found["shooters"] += points * is_back_line(piece.card)
            found["guarded"] += points * bool(grid.around[cell] & planner.friendly)
        if not (to_move and piece.closed):
            moves = field.moves_left(state, piece) if to_move else piece.stats[MOVES]
            reach = grid.reach(cell, moves, taken) if moves > 0 and cell != OFF_GRID else 0
            cells = [cell, *cells_in(reach)]
            found["blows"] += max(
                [0.0, *(g for c in cells for g in planner.attacks(piece, c).values())]
            )
    return found | {"creatures": len(planner.friends)}
