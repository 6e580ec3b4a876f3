"""Who may attack and shoot whom (H17-H19, H21), with all that cards have changed (H31, H32)."""

from __future__ import annotations

from kitchentable.core.messages import Message, message
from kitchentable.effects.combat import fighting
from kitchentable.effects.data.keywords import DASH
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule, source_of, times_allowed
from kitchentable.effects.refusals import against_acting
from kitchentable.effects.state import CardState
from kitchentable.games.heroes.rules.vocabulary import (
    ATTACKED,
    CREATURE,
    HAS_SHOT,
    HERO,
    LIVING,
    SHOT,
)


def weapon_of(state: CardState, seat: int) -> Piece | None:
    """H31. One that the hero attacks with."""
    for piece in state.pieces.values():
        if piece.seat == seat and piece.modifiers and has_rule(piece, "is wielded"):
            return piece
    return None


def as_attacker(state: CardState, piece: Piece) -> Piece:
    """For a hero, a copy to look at that has its weapon's strike and its weapon's rules."""
    weapon = weapon_of(state, piece.seat) if piece.kind == HERO else None
    if weapon is None:
        return piece
    armed = piece.clone()
    armed.stats = (piece.stats[0] + weapon.stats[0], piece.stats[1])
    armed.modifiers += weapon.modifiers
    return armed


def is_armed(state: CardState, hero: Piece) -> bool:
    if hero.kind != HERO or not state.modified:
        return False
    armed = as_attacker(state, hero)
    return armed.stats[0] > 0 and (armed is not hero or has_rule(hero, "can attack"))


def against_attack(state: CardState, piece: Piece) -> Message | None:
    if piece.kind != CREATURE and not is_armed(state, piece):
        return message("why.not_a_creature", card=piece.card.name)
    piece = as_attacker(state, piece)
    if piece.used.count(ATTACKED) >= times_allowed(piece, "attack"):
        return message("why.attacked", card=piece.card.name)
    rushes = not piece.closed and has_rule(piece, "can attack creatures at once")
    needs_no_rest = piece.kind == HERO or ATTACKED in piece.used or rushes
    if not needs_no_rest and (reason := against_acting(piece)):
        return reason
    if not state.modified:
        return None
    reason = fighting.against_attacking(state, piece)
    reason = reason or fighting.against_attacking_first(state, piece)
    if reason or attack_targets(state, piece):
        return reason
    return _against_each_foe(state, piece)


def against_shot(state: CardState, piece: Piece) -> Message | None:
    if SHOT not in piece.keywords:
        return message("why.no_shot", card=piece.card.name)
    if HAS_SHOT in piece.used:
        return message("why.used", card=piece.card.name)
    barred = source_of(state, piece, "can't shoot") or source_of(
        state, piece, "can't use abilities"
    )
    return against_acting(piece) or fighting.because("cant_shoot", barred, piece)


def foes_of(state: CardState, seat: int) -> list[Piece]:
    return [
        p for p in state.pieces.values() if p.seat != seat and p.kind in LIVING and not p.hidden
    ]


def attack_targets(state: CardState, attacker: Piece) -> list[Piece]:
    """For one that `as_attacker` has given."""
    foes = [foe for foe in foes_of(state, attacker.seat) if not _too_soon(attacker, foe)]
    return fighting.attackable(state, attacker, foes)


def against_attack_on(state: CardState, attacker: Piece, foe: Piece) -> Message | None:
    attacker = as_attacker(state, attacker)
    if _too_soon(attacker, foe):
        return message("why.fresh", card=attacker.card.name)
    reason = fighting.against_attack_on(state, attacker, foe)
    return reason or fighting.against_passing_over(state, foe, attack_targets(state, attacker))


def against_shot_at(state: CardState, shooter: Piece, foe: Piece) -> Message | None:
    """A Shot is an ability too."""
    reason = fighting.because("cant_shoot", source_of(state, shooter, "can't shoot", foe), shooter)
    reason = reason or fighting.against_aiming(state, "shot", shooter, foe)
    return reason or fighting.against_aiming(state, "ability", shooter, foe)


def must_attack(state: CardState, seat: int) -> Piece | None:
    """The first that keeps a seat from ending its turn."""
    if state.modified:
        for piece in state.pieces.values():
            own = piece.seat == seat and piece.modifiers
            if own and fighting.against_holding(state, piece) and not against_attack(state, piece):
                return piece
    return None


def _too_soon(attacker: Piece, foe: Piece) -> bool:
    return (
        foe.kind == HERO
        and attacker.fresh
        and DASH not in attacker.keywords
        and attacker.kind != HERO
    )


def _against_each_foe(state: CardState, attacker: Piece) -> Message | None:
    hero = state.pieces[1 - attacker.seat]
    if _too_soon(attacker, hero):
        return message("why.fresh", card=attacker.card.name)
    return fighting.against_attack_on(state, attacker, hero)
