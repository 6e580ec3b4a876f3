"""What modifiers, Armour and shields make of some damage, in the order of rules R2 to R7."""

from __future__ import annotations

from typing import NamedTuple, get_args

from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.grammar.damage import SPELL
from kitchentable.cards.language.tree import WOUNDED
from kitchentable.effects.bonuses import modifiers_on
from kitchentable.effects.data.context import NOWHERE, Context, TriggerEvent
from kitchentable.effects.data.keywords import ARMOUR
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.damage.change import INCREASES, DamageChange, How
from kitchentable.effects.modifiers.damage.protection import Protection
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState

ORDER = {how: place for place, how in enumerate(get_args(How))}


class Held(NamedTuple):
    change: DamageChange
    context: Context
    holder: Piece


def _held(state: CardState, victim: Piece, kind: str, dealer: Piece | None) -> list[Held]:
    """Those that apply, in order. A spell's are on its player's leader."""
    found = []
    own = state.pieces.get(dealer.seat) if dealer and kind == SPELL else dealer
    for holder, other, deals in ((own, victim, True), (victim, dealer, False)):
        for one, context in modifiers_on(state, holder) if holder else ():
            if holder and isinstance(one, DamageChange):
                if one.deals is deals and one.covers(state, context, kind, other):
                    found.append(Held(one, context, holder))
            elif (
                isinstance(one, Protection) and not deals and one.stops(state, context, kind, other)
            ):
                found.append(Held(DamageChange(), context, victim))
    return sorted(found, key=_place)


def _place(held: Held) -> tuple[bool, int]:
    """What prevents damage and can be used up, or does something besides, comes after the rest."""
    change = held.change
    return _is_costly(change), ORDER[change.how]


def _is_costly(change: DamageChange) -> bool:
    return bool(change.when or change.then) and change.how not in INCREASES


def redirected(
    state: CardState, victim: Piece, amount: int, kind: str, dealer: Piece | None, spend: bool
) -> Piece:
    """R2. Who takes it."""
    for change, context, holder in _held(state, victim, kind, dealer):
        if change.to and amount >= change.least and change.left(holder, context, 1):
            for taker in select(state, change.to, context):
                if taker is not victim and taker.card.mortal and taker.health > 0:
                    if spend:
                        change.use(state, holder, context, 1)
                        state.note("redirect", victim, 0, taker)
                    return taker
    return victim


def armour_stopping(state: CardState, victim: Piece, amount: int, kind: str, spend: bool) -> int:
    if kind not in state.armour_stops:
        return 0
    stopped = max(min(amount, victim.keywords.get(ARMOUR, 0) - victim.absorbed), 0)
    if stopped and spend:
        victim.absorbed += stopped
        state.note("absorb", victim, stopped)
    return stopped


def changed(
    state: CardState, victim: Piece, amount: int, kind: str, dealer: Piece | None, spend: bool
) -> int:
    """What is left of it. Unless `spend`, nothing is used up or logged."""
    held = [one for one in _held(state, victim, kind, dealer) if not one.change.to]
    hows = {one.change.how for one in held}
    if "unstoppable" in hows:
        held = [one for one in held if one.change.how in INCREASES]
    elif "piercing" in hows:
        held = [one for one in held if one.change.how != "shield"]
    for one in held:
        if not _is_costly(one.change):
            amount = _apply(state, one, victim, amount, kind, dealer, spend)
    if not hows & {"unstoppable", "piercing"}:
        amount -= armour_stopping(state, victim, amount, kind, spend)
    # Shields that come back each turn are used before any that do not.
    for one in sorted(held, key=lambda one: one.change.when == "next"):
        if _is_costly(one.change):
            amount = _apply(state, one, victim, amount, kind, dealer, spend)
    return amount


def _apply(
    state: CardState,
    held: Held,
    victim: Piece,
    amount: int,
    kind: str,
    dealer: Piece | None,
    spend: bool,
) -> int:
    change, context, holder = held
    if amount < max(change.least, 1):
        return amount
    number, shield = change.number(state, context), change.how == "shield"
    left = change.left(holder, context, number if shield else 1)
    if not left:
        return amount
    result = min(change.applied(amount, left if shield else number), max(amount, MOST_AMOUNT))
    source = dealer.id if dealer else NOWHERE
    event = TriggerEvent(WOUNDED, victim.seat, victim.id, source, amount - result, kind)
    if not change.can_follow(state, context, event):
        return amount
    if spend:
        change.use(state, holder, context, amount - result if shield else 1)
    if spend and result < amount:
        state.note("prevent", victim, amount - result)
        change.follow(state, context, event)
    return result
