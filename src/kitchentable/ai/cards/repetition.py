"""When a bot has had enough of a move that it could make again and again.

A card may give a little for nothing, hundreds of times a turn. Each time looks like a gain, so a
bot would go on until the game is drawn (`MOST_MOVES`), and someone would have to watch.
"""

from kitchentable.ai.cards.verbs import ROWS
from kitchentable.cards.language.effect import walk
from kitchentable.core.steps import Action
from kitchentable.effects.state import CardState

FEW_USES = 3  # Of one ability in a turn. With more, it is a loop.
MOST_REPEATS = 30  # Of all a seat's abilities in a turn: enough to take a leader's life by ones.

# A card that goes back to the hand leaves no count of its uses, so the turn's moves are counted.
BUSY_TURN = 12  # From here any card or ability may be a repeat,
LONG_TURN = 60  # from here none is played,
LONGEST_TURN = 120  # and from here nothing is done at all.


def without_overused(state: CardState, seat: int, moves: list[Action], made: int) -> list[Action]:
    """Those of the moves that are still worth making, with `made` made in this turn."""
    if made >= LONGEST_TURN:
        return []
    if made < BUSY_TURN:
        return [m for m in moves if m[0] != "use" or not is_overused(state, seat, m, made)]
    return [move for move in moves if not is_overused(state, seat, move, made)]


def is_overused(state: CardState, seat: int, move: Action, made: int) -> bool:
    if move[0] == "use":
        piece = state.pieces[int(move[1])]
        if made < BUSY_TURN and not piece.used:
            return False
        power = piece.card.power(int(move[2]))
        assert power is not None
        repeated, effects = power.mark in piece.used, walk(power.ability.effects)
        if repeated and sum(uses - 1 for uses in _uses(state, seat)) >= MOST_REPEATS:
            return True
    elif move[0] == "play":
        repeated, effects = False, state.catalogue.cards[str(move[1])].rules.walk()
    else:
        return move[0] == "activate" and made >= BUSY_TURN
    if made >= LONG_TURN:
        return True
    if not repeated and made < BUSY_TURN:
        return False
    return any(ROWS[type(effect)].enough(state, seat, effect, repeated) for effect in effects)


def is_looping(state: CardState) -> bool:
    """Whether the seat to decide is making one move over and over, which needs no search."""
    return max(_uses(state, state.to_move), default=0) > FEW_USES


def _uses(state: CardState, seat: int) -> list[int]:
    """How often each of the abilities that a seat has used in this turn was used."""
    return [
        piece.used.count(power.mark)
        for piece in state.pieces.values()
        if piece.used and piece.seat == seat
        for power in piece.card.powers
        if power.mark in piece.used
    ]
