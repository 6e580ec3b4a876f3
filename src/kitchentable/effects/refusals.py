"""Why a card or an ability cannot be used. Each game words the reasons, citing its own rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card, Power
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.effects.bonuses import price
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.keywords import DASH
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import source_of
from kitchentable.effects.playing import (
    ban_on,
    can_pay_more,
    obstacle,
    unmet,
    ways_to_play,
    ways_to_use,
)

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


def against_card(state: CardState, seat: int, card: Card) -> Message | None:
    if condition := unmet(state, card.rules.only, seat, card):
        return _untimely(card, condition)
    if reason := against_playing(state, seat, card):
        return reason
    cost, funds = price(state, seat, card), state.funds(seat)
    if cost > funds:
        return message("why.too_dear", card=card.name, cost=cost, count=funds)
    if card.additional_costs and not can_pay_more(state, seat, card):
        return message("why.additional_cost", card=card.name)
    if not ways_to_play(state, "play", seat, card):
        return message("why.no_target", card=card.name)
    return None


def against_power(state: CardState, piece: Piece, power: Power) -> Message | None:
    if (piece.hidden or power.ability.costs.close) and (reason := against_acting(piece)):
        return reason
    if condition := unmet(state, power.ability.only, piece.seat, piece.card, piece.id):
        return _untimely(piece.card, condition)
    if lacking := obstacle(state, piece, power):
        return message(f"why.{lacking}", card=piece.card.name)
    if not ways_to_use(state, piece, power):
        return message("why.no_target", card=piece.card.name)
    return None


def _untimely(card: Card, condition: Condition) -> Message:
    return message("why.untimely", card=card.name, text=condition.english(Wording(card.vocabulary)))


def against_acting(piece: Piece) -> Message | None:
    if piece.hidden:
        return message("why.hidden", card=piece.card.name)
    if piece.closed:
        return message("why.closed", card=piece.card.name)
    if piece.fresh and DASH not in piece.keywords:
        return message("why.fresh", card=piece.card.name)
    return None


def against_target(state: CardState, id: str | int) -> Message | None:
    target = state.pieces.get(id) if isinstance(id, int) else None
    if target is None:
        return message("why.no_piece", id=excerpt(str(id)))
    return message("why.face_down") if target.hidden else None


def against_playing(state: CardState, seat: int, card: Card) -> Message | None:
    ban = ban_on(state, seat, card)
    return message("why.cant_play", card=card.name, source=ban.card.name) if ban else None


def against_picking(state: CardState, seat: int, card: Card, target: Piece) -> Message | None:
    """What keeps a card, or its ability, from a target that its text would allow."""
    rule = f"can't be targeted by {'spell' if card.instant else 'ability'}"
    ban = source_of(state, target, rule, Piece(NOWHERE, card, seat))
    if card.kind == card.vocabulary.leader:
        ban = ban or source_of(state, target, "can't be targeted by hero power", state.pieces[seat])
    if card.kind in card.vocabulary.attaching:
        ban = ban or source_of(state, target, "can't be equipped", Piece(NOWHERE, card, seat))
    if ban is None:
        return None
    return message("why.cant_target", card=card.name, target=target.card.name, source=ban.card.name)
