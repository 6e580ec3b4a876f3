"""The verbs that befall players."""

from kitchentable.ai.cards.rows.base import PLENTY, Trait, for_players, row
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.players import cost_change, discard, draw, gain

FULL_HAND = 7
SHORT_DECK = 10


def _enough_cards(state: CardState, seat: int, effect: draw.Draw, repeated: bool) -> bool:
    """A card in hand always looks good, but whoever draws a whole deck loses."""
    side = state.sides[seat]
    glutted = len(side.hand) >= FULL_HAND or len(side.deck) <= SHORT_DECK
    return repeated and effect.who == "you" and glutted


ROWS = [
    row(
        draw.Draw,
        worth=lambda prices, e: for_players(e, prices.card),
        traits=Trait.NONE,
        enough=_enough_cards,
    ),
    row(discard.Discard, worth=lambda prices, e: for_players(e, -prices.card), traits=Trait.NONE),
    row(
        gain.Gain,
        worth=lambda prices, e: for_players(e, prices.resources[e.resource]),
        traits=Trait.NONE,
        enough=lambda state, seat, e, repeated: state.stock(seat, e.resource) >= PLENTY,
    ),
    # Static abilities are priced by their number, in appraisal.py.
    row(cost_change.CostChange, worth=lambda prices, e: 0.0, traits=Trait.NONE),
]
