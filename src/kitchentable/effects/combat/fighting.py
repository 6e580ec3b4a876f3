"""Who may attack and block whom, as cards have changed that.

Each `against_` function gives the refusal, so that a menu and its reasons cannot disagree. None of
them is needed unless `state.modified`.
"""

from __future__ import annotations

from typing import Final

from kitchentable.core.messages import Message, message
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.keywords import DEFENDER, FIRST_STRIKE, FLYING
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import (
    NO_LIMIT,
    RuleChange,
    has_rule,
    number_of,
    source_of,
    times_allowed,
)
from kitchentable.effects.state import CardState

ATTACKED: Final = "attack"
"""A piece's mark for each of its attacks in this turn."""
SENT: Final = "attacker"
"""A leader's mark for each of its side that has attacked in this turn."""
FIRST: Final = 0
USUAL: Final = 1
LAST: Final = 2


def because(
    key: str, source: Context | None, piece: Piece, other: Piece | None = None
) -> Message | None:
    """A refusal that names the card whose text is behind it, if there is one."""
    if source is None:
        return None
    target = (other or piece).card.name
    return message(f"why.{key}", card=piece.card.name, target=target, source=source.card.name)


def note_attack(state: CardState, attacker: Piece) -> None:
    if ATTACKED not in attacker.used and attacker.id >= state.players:
        state.pieces[attacker.seat].used += (SENT,)
    attacker.used += (ATTACKED,)


def may_attack_again(piece: Piece) -> bool:
    """It may do so though its first attack closed it."""
    return 0 < piece.used.count(ATTACKED) < times_allowed(piece, "attack")


def room_for_attackers(state: CardState, seat: int) -> int:
    """How many more of a seat's cards may attack in this turn."""
    leader = state.pieces[seat]
    return number_of(leader, "most to attack", NO_LIMIT) - leader.used.count(SENT)


def against_attacking(state: CardState, attacker: Piece) -> Message | None:
    for modifier, context in attacker.modifiers:
        if not isinstance(modifier, RuleChange) or not modifier.says("can't attack"):
            continue
        is_defender = DEFENDER in attacker.keywords and context.source == attacker.id
        if modifier.covers(state, context, None) and not (
            is_defender and has_rule(attacker, "can attack despite Defender")
        ):
            return because("cant_attack", context, attacker)
    newcomer = ATTACKED not in attacker.used and attacker.id >= state.players
    if newcomer and room_for_attackers(state, attacker.seat) <= 0:
        limit = source_of(state, state.pieces[attacker.seat], "most to attack")
        return because("cant_attack", limit, attacker)
    return None


def against_attacking_first(state: CardState, attacker: Piece) -> Message | None:
    """Where attacks are made one by one, not to be alone is to follow another."""
    if state.pieces[attacker.seat].used.count(SENT) > (ATTACKED in attacker.used):
        return None
    return because("alone", source_of(state, attacker, "can't attack alone"), attacker)


def against_attack_on(state: CardState, attacker: Piece, target: Piece) -> Message | None:
    source = source_of(state, target, "can't be attacked", attacker)
    for modifier, context in attacker.modifiers:
        # One that is said of every target has been answered for by `against_attacking`.
        if (
            isinstance(modifier, RuleChange)
            and modifier.says("can't attack")
            and modifier.selectors()
            and modifier.covers(state, context, target)
        ):
            source = context
    return because("cant_attack_that", source, attacker, target)


def against_passing_over(
    state: CardState, target: Piece, within_reach: list[Piece]
) -> Message | None:
    """Given what `attackable` has left."""
    if target in within_reach:
        return None
    for other in within_reach:
        if has_rule(other, "must be attacked first"):
            return message("why.attacked_first", card=other.card.name)
    return None


def attackable(state: CardState, attacker: Piece, within_reach: list[Piece]) -> list[Piece]:
    able = [foe for foe in within_reach if not against_attack_on(state, attacker, foe)]
    if has_rule(attacker, "can attack past Taunt"):
        return able
    return [foe for foe in able if has_rule(foe, "must be attacked first")] or able


def against_aiming(state: CardState, means: str, aimer: Piece, target: Piece) -> Message | None:
    source = source_of(state, target, f"can't be targeted by {means}", aimer)
    return because("cant_target", source, aimer, target)


def against_holding(state: CardState, attacker: Piece) -> Message | None:
    """For one that is able to attack."""
    if ATTACKED in attacker.used:
        return None
    return because("must_attack", source_of(state, attacker, "must attack"), attacker)


def against_block(state: CardState, blocker: Piece, attacker: Piece) -> Message | None:
    source = source_of(state, attacker, "can't be blocked", blocker)
    if source and has_rule(blocker, "can block flyers"):
        flyer = blocker.clone()
        flyer.keywords = {**blocker.keywords, FLYING: 1}
        source = source_of(state, attacker, "can't be blocked", flyer)
    source = source or source_of(state, blocker, "can't block", attacker)
    return because("cant_block_that", source, blocker, attacker)


def duty_to_block(state: CardState, blocker: Piece, attacker: Piece) -> Context | None:
    """Whose text makes this very card block that one."""
    own = source_of(state, blocker, "must block", attacker)
    return own or source_of(state, attacker, "must be blocked by all")


def fewest_blockers(attacker: Piece) -> int:
    return number_of(attacker, "fewest blockers", 1)


def defenders_among(state: CardState, attacker: Piece, ready: list[Piece]) -> list[Piece]:
    """Where one defender is named: those that may be, of those that the game's own rules allow."""
    able = [piece for piece in ready if not against_block(state, piece, attacker)]
    if len(able) < fewest_blockers(attacker):
        return []
    return [piece for piece in able if duty_to_block(state, piece, attacker)] or able


def against_allowing(state: CardState, attacker: Piece, defenders: list[Piece]) -> Message | None:
    """Why one of them must be named."""
    if not defenders:
        return None
    duty = duty_to_block(state, defenders[0], attacker)
    source = duty or source_of(state, attacker, "must be blocked")
    return because("must_block", source, defenders[0], attacker)


def against_defender(
    state: CardState, attacker: Piece, named: str | int, defenders: list[Piece]
) -> Message | None:
    """What some card's text has against naming one that is not among them."""
    piece = state.pieces.get(named) if isinstance(named, int) else None
    if piece is None or piece.hidden or piece.seat == attacker.seat:
        return None
    if reason := against_block(state, piece, attacker):
        return reason
    first = defenders[0]
    return because("must_block", duty_to_block(state, first, attacker), first, attacker)


def moments_of(piece: Piece, attacking: bool) -> tuple[int, ...]:
    """When it strikes in a fight. To strike both first and last is to do neither."""
    if not attacking and has_rule(piece, "can't strike back"):
        return ()
    first = FIRST_STRIKE in piece.keywords or has_rule(piece, "strikes first")
    last = has_rule(piece, "strikes last")
    if has_rule(piece, "strikes twice"):
        return (USUAL, LAST) if last else (FIRST, USUAL)
    return (USUAL + last - first,)
