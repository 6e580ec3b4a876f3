"""What a die and a blow come to, with every modifier in its order (B31, B32, B35)."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, cast

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import STRENGTHS, Sort, includes, sort_of
from kitchentable.effects.amounts.strike_of import STRENGTH, StrikeOf
from kitchentable.effects.attacks.in_hand import (
    IGNORED,
    IGNORING,
    SHIELDED,
    Blow,
    Die,
    fighter_of,
)
from kitchentable.effects.bonuses import end_these, modifiers_on
from kitchentable.effects.data import attack_keywords as words
from kitchentable.effects.data.context import Context, Outcome
from kitchentable.effects.data.keywords import DIRECTED
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import OFF_GRID, cell_of, offset
from kitchentable.effects.modifiers.attacks import tactic
from kitchentable.effects.modifiers.attacks.adjustment import ANY_ROLL, EXPERIENCED, Adjustment, How
from kitchentable.effects.modifiers.attacks.tactic import tactics_of
from kitchentable.effects.modifiers.combat.words import is_among
from kitchentable.effects.state import CardState


class Held(NamedTuple):
    change: Adjustment
    context: Context
    holder: Piece
    other: Piece


def keywords_seen(
    attacker: Piece | None, target: Piece, ignoring: bool = False
) -> Mapping[str, int]:
    """Those of a target that count against some card."""
    if ignoring:
        return {}
    if attacker is None or not attacker.modifiers or attacker.seat == target.seat:
        return target.keywords
    ignored = {one.keyword for one, _ in tactics_of(attacker, tactic.IGNORES)}
    return {name: value for name, value in target.keywords.items() if name not in ignored}


def _held(
    state: CardState, striker: Piece, victim: Piece, traits: tuple[str, ...] = ()
) -> list[Held]:
    """Those of each that are about the other."""
    found = []
    for holder, other, incoming in ((striker, victim, False), (victim, striker, True)):
        is_ignored = (IGNORING if incoming else IGNORED) in traits
        for one, context in modifiers_on(state, holder):
            if not isinstance(one, Adjustment) or one.incoming is not incoming:
                continue
            is_anothers = context.source != holder.id and one.how not in ("plus", "shield")
            if is_ignored and not is_anothers:
                continue
            if not one.other or is_among(state, context, other, one.other):
                found.append(Held(one, context, holder, other))
    return found


def _rank(source: int, seat: int, striker: Piece, victim: Piece) -> int:
    """The striker's allies' modifiers come first, and the victim's own last."""
    return {striker.id: 1, victim.id: 3}.get(source, 0 if seat == striker.seat else 2)


def _use_up(state: CardState, used: list[Held]) -> None:
    for change, _, holder, _ in used:
        if change.once:
            own = [one for one in holder.lasting if any(m is change for m in one.modifiers)]
            end_these(state, holder, own[:1])


def is_made(state: CardState, how: str, striker: Piece, victim: Piece, spend: bool = False) -> bool:
    """Whether a simple strike is "directed", or "unanswered"."""
    keyword = DIRECTED if how == attacks.DIRECTED else words.UNANSWERED
    held = [one for one in _held(state, striker, victim) if one.change.how == how]
    if spend:
        _use_up(state, held)
    return keyword in striker.keywords or bool(held)


def die_bonus(
    state: CardState, roller: Piece, kind: str, other: Piece | None, traits: tuple[str, ...] = ()
) -> int:
    """What the Extended Rules add to a die. One that meets a strike is rolled for a RETURN."""
    own = roller.keywords
    bonus = (words.BLESSING in own) - (words.CURSE in own)
    if kind in attacks.SIMPLE_STRIKES:
        bonus -= own.get(words.CLUMSINESS, 0)
    elif kind == attacks.SHOT:
        bonus += own.get(words.SHOT_EXPERIENCE, 0)
    held = _on_the_die(state, roller, kind, other or roller, traits)
    return (
        bonus
        + sum([one.change.number for one in held if one.change.how == "die"])
        + (max([0, *[_beyond_its_own(one) for one in held if one.change.how == "experience"]]))
    )


def _beyond_its_own(held: Held) -> int:
    keyword = EXPERIENCED[attacks.kinds_of(held.change.sort)]
    ignored = [one.keyword for one, _ in tactics_of(held.other, tactic.IGNORES)]
    return 0 if keyword in ignored else held.change.number - held.holder.keywords.get(keyword, 0)


def rolled(state: CardState, roller: Piece, die: Die, kind: str, other: Piece | None) -> Die:
    """It uses up what was for its roller's next die."""
    held = _on_the_die(state, roller, kind, other or roller, ())
    _use_up(state, held)
    faces = [one.change.number for one in held if one.change.how == "die is"]
    return replace(die, face=faces[-1]) if faces else die


def _on_the_die(
    state: CardState, roller: Piece, kind: str, other: Piece, traits: tuple[str, ...]
) -> list[Held]:
    def applies(change: Adjustment) -> bool:
        kinds = attacks.kinds_of(change.sort)
        is_only_attacking = kind == attacks.RETURN and attacks.SIMPLE in kinds
        return change.sort == ANY_ROLL or (kind in kinds and not is_only_attacking)

    held = _held(state, roller, other, traits)
    of_dice = [one for one in held if one.change.how in ("die", "die is", "experience")]
    return [one for one in of_dice if applies(one.change)]


def sort_of_blow(state: CardState, blow: Blow) -> Sort:
    start, end = cell_of(state, blow.striker), cell_of(state, blow.victim)
    traits = [*blow.traits, STRENGTHS[blow.strength]]
    if OFF_GRID not in (start, end):
        rows, columns = offset(state, start, end)
        traits += [attacks.DIAGONAL] * (abs(rows) == abs(columns) != 0)
    return sort_of([blow.kind], traits)


def reckoned(state: CardState, blow: Blow, spend: bool) -> Blow:
    """With its final strength and value, before any Armour. Unless `spend`, nothing is used up."""
    striker, victim = fighter_of(state, blow.striker), fighter_of(state, blow.victim)
    return _reckoned(state, blow, striker, victim, spend)


def _reckoned(state: CardState, blow: Blow, striker: Piece, victim: Piece, spend: bool) -> Blow:
    held = _held(state, striker, victim, blow.traits)
    for made in blow.alterations:
        source = fighter_of(state, made.source)
        context = Context(source.seat, source.card, source.id, ())
        change = Adjustment(cast(How, made.how), sort_of([blow.kind]), number=made.number)
        held.append(Held(change, context, source, victim))
    held.sort(key=lambda one: _rank(one.context.source, one.context.seat, striker, victim))
    used = []
    keeps = bool(tactics_of(striker, tactic.KEEPS_STRENGTH, blow.kind))
    for one in held:
        if one.change.how in STRENGTHS and includes(one.change.sort, sort_of_blow(state, blow)):
            strength = STRENGTHS.index(one.change.how)
            blow = replace(blow, strength=max(strength, blow.strength) if keeps else strength)
            used.append(one)
    sort = sort_of_blow(state, blow)
    held = [one for one in held if includes(one.change.sort, sort)]
    value, bonus = _forces(blow, striker)
    value *= 2 ** min(sum([one.change.how == "double" for one in held]), 8)
    value += bonus + sum([_added(state, one, blow) for one in held if one.change.how == "plus"])
    value = max(min([value, *(h.change.number for h in held if h.change.how == "at most")]), 0)
    shields = [one for one in held if one.change.how == "shield"]
    shields = [one for one in shields if not one.change.size or one.change.size.admits(value)]
    is_shielded = shields or _has_a_shield(state, striker, victim, blow.kind, blow.traits)
    if spend:
        used += [one for one in held if one.change.how in ("double", "plus", "at most")]
        _use_up(state, used + shields)
    return replace(blow, value=value, traits=blow.traits + (SHIELDED,) * bool(is_shielded))


def _forces(blow: Blow, striker: Piece) -> tuple[int, int]:
    """What is printed, and what effects have added to the simple strike."""
    if blow.forces:
        return blow.forces[blow.strength], 0
    printed = striker.card.stats[blow.strength]
    return printed, 0 if IGNORED in blow.traits else striker.stats[blow.strength] - printed


def _added(state: CardState, held: Held, blow: Blow) -> int:
    change, context, _, other = held
    if change.amount is None:
        return change.number
    return by_strength(state, context.with_pieces((), (other.id,)), change.amount)[blow.strength]


def by_strength(state: CardState, context: Context, amount: Amount) -> tuple[int, ...]:
    """What it comes to for a weak, a medium and a strong blow."""
    memory = context.memory
    known = [(*memory.outcomes, Outcome(STRENGTH, one)) for one in range(len(STRENGTHS))]
    contexts = [context.with_memory(replace(memory, outcomes=one)) for one in known]
    if not any(isinstance(part, StrikeOf) for part in descendants(amount)):
        return (amount.evaluate(state, context),) * len(STRENGTHS)
    return tuple([amount.evaluate(state, one) for one in contexts])


def _has_a_shield(
    state: CardState, source: Piece, victim: Piece, kind: str, traits: tuple[str, ...] = ()
) -> bool:
    keywords = keywords_seen(source, victim, IGNORING in traits)
    flies = cell_of(state, source.id) == OFF_GRID and source.card.mortal
    if flies and kind in attacks.ATTACKS and words.FLYER_SHIELD in keywords:
        return True
    return any(kind in kinds for name, kinds in words.SHIELDS.items() if name in keywords)


def shields_from(state: CardState, source: Piece, victim: Piece, kind: str) -> bool:
    """For an impact or a spell."""
    return _has_a_shield(state, source, victim, kind) or any(
        change.how == "shield" and not change.size and kind in attacks.kinds_of(change.sort)
        for change, *_ in _held(state, source, victim)
    )


def wounds_of_effect(state: CardState, source: Piece, victim: Piece, kind: str, amount: int) -> int:
    """For an impact or a spell."""
    blow = Blow(source.id, victim.id, kind, 0, (amount,))
    blow = _reckoned(state, blow, source, victim, spend=True)
    return 0 if SHIELDED in blow.traits else blow.value


def armour_stopping(state: CardState, blow: Blow) -> int:
    """Of a blow that has been reckoned."""
    striker, victim = fighter_of(state, blow.striker), fighter_of(state, blow.victim)
    keywords = keywords_seen(striker, victim, IGNORING in blow.traits)
    armour = 0 if blow.kind in attacks.MAGICAL else keywords.get(words.ATTACK_ARMOUR, 0)
    return max(min(blow.value, armour - victim.absorbed), 0)
