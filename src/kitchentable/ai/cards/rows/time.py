"""Effects that happen later."""

from collections import defaultdict
from collections.abc import Callable

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.base import ROWS as ROWS_OF_ALL
from kitchentable.ai.cards.rows.base import Trait, effect_worth, row, with_usual_x
from kitchentable.cards.language.effect import OnPieces
from kitchentable.cards.language.selectors import IT
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.time.delay import Delay

LATER = 0.8  # What a gain is worth, a turn before it comes.
OFTEN = 3.0  # How many times a trigger that stays for the game goes off.


def _worth(prices: Prices, delay: Delay) -> float:
    stays = delay.repeats and not (delay.temporary or delay.until)
    return effect_worth(prices, delay.effect) * (
        OFTEN if stays else LATER ** max(delay.trigger.nth, 1)
    )


def delayed_worth(
    prices: Prices, state: CardState, leader: Piece, worth: Callable[[Piece], float]
) -> float:
    """What a player has waiting. What ends with the turn counts only once it has paid."""
    points, shares = 0.0, defaultdict[int, float](float)
    for one in leader.lasting:
        delay = one.context.effects[0]
        if one.temporary or not isinstance(delay, Delay):
            continue
        effect = with_usual_x(delay.effect)
        share = ROWS_OF_ALL[type(effect)].share
        if share and delay.is_for_a_moment and isinstance(effect, OnPieces) and effect.target == IT:
            for id in state.pieces.keys() & one.context.it:
                shares[id] += share(effect, state.pieces[id])
        else:
            points += effect_worth(prices, delay)
    for id, whole in sorted(shares.items()):
        piece = state.pieces[id]
        gain = LATER * max(whole, -1.0) * worth(piece)  # No card is lost twice.
        points += gain if piece.seat == leader.seat else -gain
    return points


ROWS = [
    row(
        Delay,
        worth=_worth,
        traits=lambda e: Trait.THIS_TURN if e.temporary else Trait.NONE,
        enough=lambda state, seat, e, repeated: repeated,
    )
]
