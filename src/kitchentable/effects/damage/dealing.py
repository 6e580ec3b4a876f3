"""The one path that all damage takes, in each of the card games."""

from __future__ import annotations

from kitchentable.cards.language.grammar.damage import ABILITY, FIGHT, POISON, SPELL
from kitchentable.cards.language.parts import REFRESH_ON_COUNTERS
from kitchentable.cards.language.tree import DEALS, LOSES_LIFE, WOUNDED
from kitchentable.effects.damage.changes import armour_stopping, changed, redirected
from kitchentable.effects.data.attack_keywords import STAMINA
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.keywords import ARMOUR, MAGIC_PROOF
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.timing.blows import notice_blow, notice_wound
from kitchentable.effects.triggers import fire

IMPACTS = (ABILITY, FIGHT, POISON)


def dealer_of(state: CardState, context: Context) -> Piece:
    """What deals an effect's damage. A spell, or a card that has left play, is on no table."""
    found = state.pieces.get(context.source) or state.gone.get(context.source)
    return found or Piece(context.source, context.card, context.seat)


def kind_of(dealer: Piece | None) -> str:
    """Of an effect's damage."""
    return SPELL if dealer is not None and dealer.card.instant else ABILITY


def deal(state: CardState, victim: Piece, amount: int, kind: str, dealer: Piece | None) -> int:
    """Says how much the victim took. `kind` is one of grammar/damage.py's."""
    if amount <= 0:
        return 0
    if state.catalogue.hears_blows and dealer is not None:
        notice_blow(state, dealer, victim, amount, kind)
    if (
        state.modified
        and (taker := redirected(state, victim, amount, kind, dealer, True)) != victim
    ):
        _take(state, taker, amount, kind, dealer)
        return 0
    if state.modified or kind == SPELL or ARMOUR in victim.keywords:
        return _take(state, victim, amount, kind, dealer)
    _wound(state, victim, amount, kind, dealer)
    return amount


def expected(state: CardState, victim: Piece, amount: int, kind: str, dealer: Piece | None) -> int:
    """What `deal` would say of a strike, a missile or an ability, with nothing changed."""
    if amount <= 0 or redirected(state, victim, amount, kind, dealer, False) is not victim:
        return 0
    return changed(state, victim, amount, kind, dealer, False)


def wound_exactly(state: CardState, victim: Piece, amount: int, kind: str) -> None:
    """Nothing changes or prevents these."""
    _wound(state, victim, amount, kind, None)


def deal_regardless(
    state: CardState, victim: Piece, amount: int, kind: str, dealer: Piece | None
) -> int:
    """As `deal`, for a dealer that ignores its victim's abilities."""
    if amount > 0:
        if state.catalogue.hears_blows and dealer is not None:
            notice_blow(state, dealer, victim, amount, kind)
        _wound(state, victim, amount, kind, dealer)
    return amount


def _take(state: CardState, victim: Piece, amount: int, kind: str, dealer: Piece | None) -> int:
    keywords = victim.keywords
    if kind == SPELL and MAGIC_PROOF in keywords and dealer and dealer.seat != victim.seat:
        state.note("immune", victim)
        return 0
    if STAMINA in keywords and kind in IMPACTS and not (dealer and dealer.seat == victim.seat):
        state.note("immune", victim)
        return 0
    if state.modified:
        amount = changed(state, victim, amount, kind, dealer, True)
    elif ARMOUR in keywords:
        amount -= armour_stopping(state, victim, amount, kind, True)
    if amount > 0:
        _wound(state, victim, amount, kind, dealer)
    return amount


def _wound(state: CardState, victim: Piece, amount: int, kind: str, dealer: Piece | None) -> None:
    source = NOWHERE if dealer is None else dealer.id
    victim.wounds += amount
    if victim.wounds >= victim.stats[-1]:
        state.unsettled = True
        if source != NOWHERE:
            state.killers = {**state.killers, victim.id: source}
    if victim.card.refresh_level == REFRESH_ON_COUNTERS:
        state.stale = state.unsettled = True
    if state.log is not None:
        state.note("wound", victim, amount)
    if state.catalogue.hears_blows:
        notice_wound(state, dealer, victim, amount, kind)
    watchers = state.watchers
    own = victim.card.own_triggers
    if WOUNDED in own or WOUNDED in watchers:
        fire(state, WOUNDED, victim, source, amount, kind)
    if LOSES_LIFE in own or LOSES_LIFE in watchers:
        fire(state, LOSES_LIFE, victim, source, amount)
    if dealer is None or not (DEALS in dealer.card.own_triggers or DEALS in watchers):
        return
    if kind == SPELL or source in state.pieces:
        fire(state, DEALS, dealer, victim.id, amount, kind)
