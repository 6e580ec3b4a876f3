"""Priors for choosing among cards out of play, and for choosing what to sacrifice."""

from kitchentable.ai.prior import Prior, Priors
from kitchentable.cards.card import Card
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Place
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.piles.moving import card_at
from kitchentable.effects.piles.picking import DONE, ChooseCards, is_ordering
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.zones.sacrifice import ChooseSacrifice

ENOUGH_SOURCES = 6
WITHIN_REACH = 2
"""A card that costs this much more than a seat has will soon be of use."""
MOST_TRIED = 6


def usefulness(state: CardState, seat: int, card: Card, known: bool) -> float:
    """Of a card in a seat's hand. Below 0, almost any other would be better.

    `known` says whether that hand may be looked at.
    """
    game = card.vocabulary
    if not game.resources:
        return card.cost
    income = state.stock(seat, game.resources[0])
    if card.kind in game.sources:
        held = sum([one.kind in game.sources for one in state.sides[seat].hand]) if known else 0
        return -1.0 if income + held >= ENOUGH_SOURCES else 1.0 if held else income + 3.0
    lacking = card.cost - income - WITHIN_REACH
    return card.cost + 0.5 if lacking <= 0 else -lacking


class CardsPrior(Prior[CardState]):
    def default(self, state: CardState, question: ChooseCards) -> Action:
        return self.candidates(state, question)[0]

    def candidates(self, state: CardState, question: ChooseCards) -> list[Action]:
        """The best first."""
        options = question.options(state)
        gains = {action: _gain(state, question, place) for action, place in options.items()}
        if DONE in question.actions(state):
            takes_any = question.effect.source == "deck" and not question.effect.optional
            gains[DONE] = -1e9 if takes_any or is_ordering(question.effect) else 0.0
        ranked = sorted(gains, key=lambda action: -gains[action])
        # No evaluator sees the order of a deck, or what a card is chosen for.
        to = question.effect.destination
        return ranked[: MOST_TRIED if to and to.zone not in ("top", "bottom") else 1]


def _gain(state: CardState, question: ChooseCards, place: Place) -> float:
    lot, card, own = question.effect, card_at(state, place), place.seat == question.seat
    to = lot.destination.zone if lot.destination else ""
    if to == "play":
        return card.cost + 1.0 if own or lot.to.own else -card.cost - 1.0
    use = usefulness(state, place.seat, card, own)
    if is_ordering(lot):
        return use if own else -use
    # What is chosen with no word of why is mostly to be kept if it is yours, and else to be lost.
    keeps = to == "hand" or (to in ("top", "deck") and place.zone != "hand") or (not to and own)
    if keeps:
        return (100.0 + use) * (1 if own else -1)
    if place.zone == "graveyard":
        return 100.0 + use if not own else 0.5 / (1 + card.cost)
    return -use if own else use


class SacrificePrior(Prior[CardState]):
    def default(self, state: CardState, question: ChooseSacrifice) -> Action:
        def loss(piece: Piece) -> int:
            return piece.card.cost + sum(piece.stats) - piece.wounds + 3 * piece.card.output

        return "target", min(question.options(state), key=loss).id


PILE_PRIORS: Priors = {ChooseCards: CardsPrior, ChooseSacrifice: SacrificePrior}
