"""Which cards and abilities a seat can use now (T3, T6, T7, T15, T18).

refusals.py gives the reasons, and a test holds the two together.
"""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card, Power
from kitchentable.cards.language.effect import Effects, saves, walk
from kitchentable.cards.language.english import Wording
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.bonuses import price
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.playing import can_pay_more, obstacle, unmet
from kitchentable.effects.secrets import may_hold
from kitchentable.effects.selectors import any_matches
from kitchentable.games.tragic.rules.power import is_ready
from kitchentable.games.tragic.rules.vocabulary import POWERSOURCE

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic


class Timing(Enum):
    MAIN = "any card or ability"
    ANSWER = "drugs and abilities"
    RESCUE = "those that would save a dying unit"


def list_moves(state: Tragic, seat: int, timing: Timing) -> list[Action]:
    side = state.sides[seat]
    funds, able = _means(state, seat)
    main = timing is Timing.MAIN
    actions: list[Action] = []
    for card in dict.fromkeys(side.hand):
        if card.kind == POWERSOURCE:
            timely = not (card.rules.only and unmet(state, card.rules.only, seat, card))
            if main and not side.source_played and state.admits(card) and timely:
                actions.append(("play", card.name))
        elif (main or card.instant) and _can_play(state, seat, card, funds, timing):
            actions.append(("play", card.name))
    for piece in able:
        for power in piece.card.powers:
            if _can_use(state, piece, power, funds, timing):
                actions.append(("use", piece.id, power.number))
    return actions


def could_move(state: Tragic, seat: int, timing: Timing) -> bool:
    """Whether a seat might have a move out of turn, for all that the others can tell."""
    side = state.sides[seat]
    funds, able = _means(state, seat)
    if side.hand:
        for card in state.catalogue.instants[seat]:
            if card.cost > funds and not (state.surcharges or state.catalogue.prices_vary):
                break
            if _can_play(state, seat, card, funds, timing) and may_hold(state, seat, card):
                return True
    for piece in able:
        for power in piece.card.powers:
            if _can_use(state, piece, power, funds, timing):
                return True
    return False


def _means(state: Tragic, seat: int) -> tuple[int, list[Piece]]:
    """A seat's AP, and its pieces that have abilities, in one pass."""
    funds, able = state.sides[seat].spare_ap, []
    for piece in state.pieces.values():
        if piece.seat == seat:
            card = piece.card
            if not piece.closed and card.output and (not piece.fresh or is_ready(piece)):
                funds += card.output
            if card.powers:
                able.append(piece)
    return funds, able


def _can_play(state: Tragic, seat: int, card: Card, funds: int, timing: Timing) -> bool:
    varies = state.surcharges or state.catalogue.prices_vary
    if (price(state, seat, card) if varies else card.cost) > funds:
        return False
    if card.additional_costs and not can_pay_more(state, seat, card):
        return False
    if card.rules.only and unmet(state, card.rules.only, seat, card):
        return False
    if (card.saves or timing is Timing.RESCUE) and not is_timely(
        state, Context(seat, card, NOWHERE, card.rules.effects), timing
    ):
        return False
    return (card.first_target is None or any_matches(state, card.first_target, seat, NOWHERE)) and (
        card.instant or state.admits(card)
    )


def _can_use(state: Tragic, piece: Piece, power: Power, funds: int, timing: Timing) -> bool:
    costs = power.ability.costs
    if costs.pay > funds or (costs.close and not is_ready(piece)) or obstacle(state, piece, power):
        return False
    if (power.saves or timing is Timing.RESCUE) and not is_timely(
        state, Context(piece.seat, piece.card, piece.id, power.ability.effects), timing
    ):
        return False
    return power.first_target is None or any_matches(
        state, power.first_target, piece.seat, piece.id
    )


def is_timely(state: Tragic, context: Context, timing: Timing) -> bool:
    """T15: a death is the time to save a unit, and for nothing else."""
    if timing is not Timing.RESCUE:
        return not saves(context.effects[:1]) or context.effects[0].can_begin(state, context)
    saving = (effect for effect in walk(context.effects) if effect.saves)
    return any(effect.can_begin(state, context) for effect in saving)


def effects_of(state: Tragic, move: Action) -> Effects:
    """What a drug or an ability does. For any other card, nothing."""
    if move[0] == "play":
        return state.catalogue.cards[str(move[1])].rules.effects
    return state.pieces[int(move[1])].card.rules.abilities[int(move[2])].effects


def describe(state: Tragic, action: Action) -> Message:
    match action:
        case ("play", name):
            return message("do.play", card=name)
        case ("use", int(id), int(number)):
            card = state.pieces[id].card
            text = Wording(card.vocabulary).ability(card.rules.abilities[number])
            return message("do.use", card=card.name, text=text)
    return message(f"do.{action[0]}")
