"""Why a move is not allowed, in terms that give away nothing hidden."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card, Power
from kitchentable.cards.language.effect import Effects, first_targeted
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action
from kitchentable.effects import refusals as common
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.games.tragic.rules import attackers, blockers
from kitchentable.games.tragic.rules.fighters import attackers_of, blocks, can_catch
from kitchentable.games.tragic.rules.moves import Timing, is_an_answer, is_timely, sources_left
from kitchentable.games.tragic.rules.vocabulary import (
    CRITTER,
    LEADERSHIP,
    POWERSOURCE,
    UNITS,
    UPGRADES,
)

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic


def against_move(state: Tragic, seat: int, action: Action, timing: Timing) -> Message | None:
    match action:
        case ("play", str(name)):
            card = next((card for card in state.sides[seat].hand if card.name == name), None)
            if card is None:
                return message("why.not_in_hand", name=excerpt(name))
            return against_card(state, seat, card, timing)
        case ("use", int(id), int(number)):
            piece = state.pieces.get(id)
            if piece is None or piece.seat != seat:
                return message("why.not_yours", id=id)
            if power := piece.card.power(number):
                return against_power(state, piece, power, timing)
            return message("why.no_ability", card=piece.card.name)
    return None


def against_card(state: Tragic, seat: int, card: Card, timing: Timing) -> Message | None:
    if timing is not Timing.MAIN and not is_an_answer(state, seat, card):
        return message("why.not_a_drug", card=card.name)
    if not state.admits(card):
        return message("why.only_one", card=card.name)
    if card.kind == POWERSOURCE:
        if not sources_left(state, seat):
            return message("why.one_source")
        if card.rules.only:
            return common.against_card(state, seat, card)
        return common.against_playing(state, seat, card)
    untimely = _against_timing(state, Context(seat, card, NOWHERE, card.rules.effects), timing)
    return untimely or common.against_card(state, seat, card)


def against_power(state: Tragic, piece: Piece, power: Power, timing: Timing) -> Message | None:
    context = Context(piece.seat, piece.card, piece.id, power.ability.effects)
    return _against_timing(state, context, timing) or common.against_power(state, piece, power)


def _against_timing(state: Tragic, context: Context, timing: Timing) -> Message | None:
    if is_timely(state, context, timing):
        return None
    return message(
        "why.no_rescue" if timing is Timing.RESCUE else "why.no_death", card=context.card.name
    )


def against_aim(
    state: Tragic, seat: int, card: Card, effects: Effects, action: Action
) -> Message | None:
    if len(action) != 2 or action[0] != "target":
        return None
    if reason := common.against_target(state, action[1]):
        return reason
    target, lead = state.pieces[int(action[1])], first_targeted(effects)
    if target.kind == CRITTER and (CRITTER in card.exempt(lead) if lead else card.kind in UPGRADES):
        key = "why.unled" if card.kind == LEADERSHIP else "why.critter"
        return message(key, card=target.card.name)
    reason = common.against_picking(state, seat, card, target)
    return reason or message("why.wrong_target", card=card.name, target=target.card.name)


def against_blocker(piece: Piece) -> Message | None:
    if piece.kind not in UNITS:
        return message("why.not_a_unit", card=piece.card.name)
    return message("why.tapped_blocker", card=piece.card.name) if piece.closed else None


def against_block(state: Tragic, blocker: Piece, attacker: Piece) -> Message | None:
    if attacker not in attackers_of(state, blocker.seat):
        return message("why.not_attacking_you", card=attacker.card.name)
    if not can_catch(blocker, attacker):
        return message("why.sneak", card=blocker.card.name, target=attacker.card.name)
    if (blocker.id, attacker.id) in blocks(state):
        return message("why.blocks_already", card=blocker.card.name)
    return blockers.against_block(state, blocker, attacker)


def against_declaring(
    state: Tragic, seat: int, due: int, action: Action, verb: str
) -> Message | None:
    """For an attack or a block, when `due` is the unit that is being asked about."""
    if action[0] not in (verb, "hold") or len(action) != (2 if action[0] == "hold" else 3):
        return None
    unit = state.pieces.get(action[1]) if isinstance(action[1], int) else None
    if unit is None or unit.seat != seat:
        return message("why.not_yours", id=action[1])
    if unit.id in state.fights and unit.id != due:
        return message(f"why.{verb}s_already", card=unit.card.name)
    if action[0] == verb:
        unable = (
            attackers.against_attacker(state, unit) if verb == "attack" else against_blocker(unit)
        )
        if reason := unable or _against_foe(state, unit, action[2], verb):
            return reason
    if unit.id == due:
        return None
    return message("why.unit_next", card=state.pieces[due].card.name, id=due)


def _against_foe(state: Tragic, unit: Piece, id: str | int, verb: str) -> Message | None:
    if verb == "block":
        return common.against_target(state, id) or against_block(state, unit, state.pieces[int(id)])
    foes = [seat for seat in state.seats_from(0) if seat != unit.seat]
    if id not in foes:
        return message("why.commanders_only")
    return attackers.against_attack_on(state, unit, int(id))
