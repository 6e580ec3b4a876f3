"""Why a creature cannot do something. No reason depends on what a face-down card is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action
from kitchentable.effects.attacks import duties
from kitchentable.effects.combat import fighting
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import source_of
from kitchentable.effects.modifiers.attacks.tactic import AIMS_NEAR, tactics_of
from kitchentable.effects.modifiers.grid.held import holder_of
from kitchentable.effects.playing import obstacle, ways_to_use
from kitchentable.effects.refusals import against_picking, against_power
from kitchentable.games.berserk.rules import targets
from kitchentable.games.berserk.rules.field import (
    HAS_ACTED,
    destinations,
    jumps,
    moves_left,
    occupied,
)
from kitchentable.games.berserk.rules.grid import OFF_GRID
from kitchentable.games.berserk.rules.squads.card_types import can_walk
from kitchentable.games.berserk.rules.targets import KINDS, STRIKE, VERBS
from kitchentable.games.berserk.rules.vocabulary import CREATURE

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

ATTACKS = (STRIKE, *VERBS.values())


def against_action(
    state: Berserk, seat: int, action: Action, during_attack: bool = False
) -> Message | None:
    """Also takes the start of an action, and then says why nothing could complete it."""
    if action[0] not in ("move", "use", "prepare", *ATTACKS) or len(action) < 2:
        return None
    piece = _creature(state, action[1])
    if piece is None or piece.seat != seat:
        return message("why.not_yours", id=excerpt(str(action[1])))
    if piece.hidden:
        return message("why.hidden", card=piece.card.name)
    needs_no_action = action[0] == "use" and _is_free(piece, action[2:3])
    if (
        piece.closed
        and not needs_no_action
        and not (action[0] in ATTACKS and fighting.may_attack_again(piece))
    ):
        return message("why.closed", card=piece.card.name)
    match list(action):  # Compiled, a starred name needs a list.
        case ("move", _, *rest):
            return _against_moving(state, piece) or (
                _against_cell(state, piece, rest[0]) if rest else None
            )
        case ("use", _, number, *rest):
            return _against_use(state, piece, number, rest, during_attack)
        case ("prepare", _):
            return _against_preparing(state, piece)
        case (str(verb), _, *rest) if verb in ATTACKS:
            return _against_attack(state, piece, verb, rest)
    return None


def _is_free(piece: Piece, number: Action) -> bool:
    """B38. An instant that does not close its card."""
    costs = [power.ability.costs for power in piece.card.powers if (power.number,) == number]
    return any(one.instant and not one.close for one in costs)


def _creature(state: Berserk, id: str | int) -> Piece | None:
    return state.pieces.get(id) if isinstance(id, int) and id >= state.players else None


def _against_moving(state: Berserk, piece: Piece) -> Message | None:
    card, cell = piece.card.name, state.cells[piece.id]
    if not can_walk(piece.card):
        return message("why.stands_still", card=card)
    if cell == OFF_GRID:
        return message("why.flyers_stay", card=card)
    if reason := fighting.because("cant_move", holder_of(state, piece), piece):
        return reason
    if not moves_left(state, piece) and not jumps(state, piece):
        return message(
            "why.acted" if state.moved[piece.id] == HAS_ACTED else "why.no_moves", card=card
        )
    if not destinations(state, piece):
        return message("why.hemmed_in", card=card)
    return None


def _against_cell(state: Berserk, piece: Piece, cell: str | int) -> Message | None:
    grid, taken, moves = state.grid, occupied(state), moves_left(state, piece)
    if not isinstance(cell, int) or cell not in grid.cells:
        return message("why.no_cell", cell=excerpt(str(cell)), last=grid.cells[-1])
    if taken >> cell & 1:
        return message("why.occupied", place=grid.names[cell])
    if not destinations(state, piece) >> cell & 1:
        return message("why.too_far", card=piece.card.name, place=grid.names[cell], count=moves)
    return None


def _against_preparing(state: Berserk, piece: Piece) -> Message | None:
    if piece.kind != CREATURE:
        return message("why.no_strike", card=piece.card.name)
    if state.cells[piece.id] == OFF_GRID:
        return message("why.flyers_need_not", card=piece.card.name)
    return (
        None if targets.has_only_flyers(state, 1 - piece.seat) else message("why.not_only_flyers")
    )


def _against_use(
    state: Berserk, piece: Piece, number: str | int, named: list[str | int], during_attack: bool
) -> Message | None:
    card = piece.card.name
    power = piece.card.power(number) if isinstance(number, int) else None
    if power is None:
        return message("why.no_ability", card=card)
    if during_attack and not power.ability.costs.can_answer:
        return message("why.not_sudden", card=card)
    if lacking := obstacle(state, piece, power):
        return (
            against_power(state, piece, power)
            if lacking == "untimely"
            else message(f"why.{lacking}", card=card)
        )
    ways = ways_to_use(state, piece, power)
    if not ways:
        return message("why.no_target", card=card)
    if not named or ("use", piece.id, number, named[0]) in ways:
        return None
    target = _creature(state, named[0])
    if target is None:
        return message("why.no_piece", id=excerpt(str(named[0])))
    if target.hidden:
        return message("why.face_down")
    reason = against_picking(state, piece.seat, piece.card, target)
    return reason or message("why.wrong_target", card=card, target=target.card.name)


def _against_attack(
    state: Berserk, piece: Piece, verb: str, named: list[str | int]
) -> Message | None:
    if verb != STRIKE and targets.missile_of(piece, verb) is None:
        return message(f"why.cannot_{verb}", card=piece.card.name)
    if state.modified and (reason := against_attacking(state, piece, verb)):
        return reason
    if named:
        target = _creature(state, named[0])
        if target is None:
            return message("why.no_piece", id=excerpt(str(named[0])))
        reason = _against_target(state, piece, verb, target)
        if reason or not state.modified or target.seat == piece.seat:
            return reason
        return fighting.against_passing_over(state, target, attack_targets(state, piece, verb))
    if all(_against_target(state, piece, verb, target) for target in state.creatures()):
        key = "why.nobody_near" if verb == STRIKE else "why.nobody_in_range"
        return message(key, card=piece.card.name)
    return None


def against_attacking(state: Berserk, piece: Piece, verb: str) -> Message | None:
    """What some card's text has against it, whatever the target."""
    if verb == STRIKE and piece.kind != CREATURE:
        return message("why.no_strike", card=piece.card.name)
    if (
        state.catalogue.extended
        and not piece.closed
        and not duties.may_act(state, piece, KINDS[verb])
    ):
        return message("why.no_action", card=piece.card.name)
    barred = None if verb == STRIKE else source_of(state, piece, "can't shoot")
    return (
        fighting.against_attacking(state, piece)
        or fighting.against_attacking_first(state, piece)
        or fighting.because("cant_shoot", barred, piece)
    )


def against_attack_on(state: Berserk, piece: Piece, verb: str, target: Piece) -> Message | None:
    """Likewise for one target, wherever it stands."""
    if not (target.card.mortal or target.hidden):
        return message("why.terrain_attacked", card=target.card.name)
    reason = fighting.against_attack_on(state, piece, target)
    if state.catalogue.extended and not reason:
        ban = duties.ban_on(state, piece, KINDS[verb], target)
        reason = fighting.because("cant_attack_that", ban, piece, target)
        if not (piece.closed or duties.may_act(state, piece, KINDS[verb], target)):
            reason = message("why.no_action", card=piece.card.name)
    if reason or verb == STRIKE:
        return reason
    return fighting.against_aiming(state, "shot" if verb == "shoot" else verb, piece, target)


def attack_targets(state: Berserk, piece: Piece, verb: str) -> list[Piece]:
    foes = [foe for foe in state.creatures() if foe.seat != piece.seat]
    able = [foe for foe in foes if not _against_target(state, piece, verb, foe)]
    return fighting.attackable(state, piece, able)


def own_targets(state: Berserk, piece: Piece, verb: str) -> list[Piece]:
    """B39."""
    own = [one for one in state.creatures() if one.seat == piece.seat]
    return [one for one in own if not _against_target(state, piece, verb, one)]


def _against_target(state: Berserk, piece: Piece, verb: str, target: Piece) -> Message | None:
    reason = _against_reach(state, piece, verb, target)
    return reason or (against_attack_on(state, piece, verb, target) if state.modified else None)


def _against_reach(state: Berserk, piece: Piece, verb: str, target: Piece) -> Message | None:
    grid, start, end = state.grid, state.cells[piece.id], state.cells[target.id]
    card = piece.card.name
    if target.seat == piece.seat and (
        not state.catalogue.extended or target is piece or target.hidden
    ):
        return message("why.foes_only")
    if missile := targets.missile_of(piece, verb):
        if targets.is_protected(target, verb):
            return message(f"why.proof_{verb}", card=target.card.name)
        if state.adjacent(piece.id, target.id):
            aims_near = piece.modifiers and tactics_of(piece, AIMS_NEAR, KINDS[verb])
            return None if aims_near else message("why.too_near")
        if target.modifiers and target in duties.lures(state, piece, KINDS[verb]):
            return None
        if not targets.in_range(grid, start, end, missile):
            steps = grid.distance[start][end]
            return message("why.out_of_range", card=card, range=missile.range or 0, steps=steps)
        return None
    if start == OFF_GRID or state.adjacent(piece.id, target.id):
        return None
    if end != OFF_GRID:
        is_near = piece.modifiers and targets.strikes_afar(grid, piece, start, end)
        return None if is_near else message("why.not_adjacent", card=card)
    return None if targets.reaches_flyers(piece) else message("why.flies", card=target.card.name)
