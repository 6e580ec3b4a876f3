"""Effects that happen later."""

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rows.base import Trait, effect_worth, row
from kitchentable.cards.language.tree import Delayed
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.verbs.time.delay import Delay

LATER = 0.8  # What a gain is worth, a turn before it comes.
OFTEN = 3.0  # How many times a trigger that stays for the game goes off.


def _worth(prices: Prices, delay: Delay) -> float:
    stays = delay.repeats and not (delay.temporary or delay.until)
    return effect_worth(prices, delay.effect) * (
        OFTEN if stays else LATER ** max(delay.trigger.nth, 1)
    )


def delayed_worth(prices: Prices, leader: Piece) -> float:
    """What a player has waiting. What ends with the turn counts only once it has paid."""
    effects = [one.context.effects[0] for one in leader.lasting if not one.temporary]
    return sum(effect_worth(prices, effect) for effect in effects if isinstance(effect, Delayed))


ROWS = [
    row(
        Delay,
        worth=_worth,
        traits=lambda e: Trait.THIS_TURN if e.temporary else Trait.NONE,
        enough=lambda state, seat, e, repeated: repeated,
    )
]
