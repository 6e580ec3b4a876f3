"""Why a move is not allowed, in terms that give away nothing hidden."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action
from kitchentable.effects.combat.fighting import against_holding
from kitchentable.effects.data.keywords import MAGIC_PROOF
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.playing import ways_to_play, ways_to_use
from kitchentable.effects.refusals import (
    against_card,
    against_picking,
    against_power,
    against_target,
)
from kitchentable.games.heroes.rules import fighters
from kitchentable.games.heroes.rules.vocabulary import LIVING

if TYPE_CHECKING:
    from kitchentable.games.heroes.rules.state import Heroes


def against_move(state: Heroes, seat: int, action: Action) -> Message | None:
    """None for a legal move, and for one of no known form."""
    match list(action):  # Compiled, a starred name needs a list.
        case ("end",):
            piece = fighters.must_attack(state, seat)
            return against_holding(state, piece) if piece else None
        case ("play", str(name), *targets) if len(targets) < 2:
            card = next((card for card in state.sides[seat].hand if card.name == name), None)
            if card is None:
                return message("why.not_in_hand", name=excerpt(name))
            reason = against_card(state, seat, card)
            if reason or action in ways_to_play(state, "play", seat, card):
                return reason
            return _against_aim(state, seat, card, targets)
        case ("attack" | "shoot" | "use" as verb, int(id), int(second), *targets):
            piece = state.pieces.get(id)
            if piece is None or piece.seat != seat:
                return message("why.not_yours", id=id)
            if verb != "use" and not targets:
                return _against_blow(state, verb, piece, second)
            if verb == "use" and len(targets) < 2:
                power = piece.card.power(second)
                if power is None:
                    return message("why.no_ability", card=piece.card.name)
                reason = against_power(state, piece, power)
                if reason or action in ways_to_use(state, piece, power):
                    return reason
                return _against_aim(state, seat, piece.card, targets)
    return None


def _against_blow(state: Heroes, verb: str, piece: Piece, id: int) -> Message | None:
    attacks = verb == "attack"
    reason = (
        fighters.against_attack(state, piece) if attacks else fighters.against_shot(state, piece)
    )
    if reason := reason or against_target(state, id) or _against_foe(state, piece.seat, id):
        return reason
    if attacks:
        return fighters.against_attack_on(state, piece, state.pieces[id])
    return fighters.against_shot_at(state, piece, state.pieces[id])


def _against_foe(state: Heroes, seat: int, id: int) -> Message | None:
    foe = state.pieces[id]
    return None if foe.seat != seat and foe.kind in LIVING else message("why.foes_only")


def _against_aim(state: Heroes, seat: int, card: Card, targets: list[str | int]) -> Message:
    if not targets:
        return message("why.needs_target", card=card.name)
    if reason := against_target(state, targets[0]):
        return reason
    target = state.pieces[int(targets[0])]
    if card.first_target and target.seat != seat and MAGIC_PROOF in target.keywords:
        return message("why.magic_proof", card=target.card.name)
    reason = against_picking(state, seat, card, target)
    return reason or message("why.wrong_target", card=card.name, target=target.card.name)
