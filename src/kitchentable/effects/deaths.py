"""Deaths, and leaving play."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.language.parts import REFRESH_ALWAYS
from kitchentable.cards.language.tree import DIES, DYING, KILLS, LEAVES
from kitchentable.effects.abilities import unregister, update_abilities
from kitchentable.effects.bonuses import catch_up, end_lasting, modifiers_on, refresh
from kitchentable.effects.data import uses
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.pauses import delay_defeat
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.triggers import fire, notice

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


def settle(state: CardState) -> None:
    """Bring bonuses up to date and bury the dead, until nothing more dies."""
    while state.result is None:
        if state.stale or state.refresh_level == REFRESH_ALWAYS:
            refresh(state)
        if state.modified:
            end_lasting(state, turn_ends=False)
            update_abilities(state)
        state.unsettled = False
        state.review()
        dead, defeated = [], []
        for piece in state.pieces.values():
            if piece.wounds >= piece.stats[-1] and piece.card.mortal:
                if piece.id < state.players:
                    defeated.append(piece.seat)
                else:
                    dead.append(piece)
        if dead and state.pending and type(state.pending[-1]) is Resolve and _waits(state):
            continue
        if state.modified and (dead or defeated):
            dead = unspared(state, dead)
            leaders = unspared(state, [state.pieces[seat] for seat in defeated])
            defeated = [leader.seat for leader in leaders]
        if dead and state.result is None:
            state.doom(dead)
        if defeated and state.result is None:
            if state.by_hand:
                delay_defeat(state, defeated)
            else:
                state.leaders_fall(defeated)
        if not (state.stale or (state.modified and state.unsettled)):
            break
    if state.killers:
        pieces, killers = state.pieces, state.killers
        state.killers = {}
        for id in killers:
            if id in pieces and DYING in pieces[id].marks:
                state.killers[id] = killers[id]


def _waits(state: CardState) -> bool:
    """R12. Do the next effect first, if it says what happens should these cards die."""
    step = state.pending[-1] if state.pending else None
    if type(step) is not Resolve or not step.context.effects[0].precedes_deaths:
        return False
    state.pending.pop().run(state)
    return True


def unspared(state: CardState, pieces: list[Piece], destroyed: bool = True) -> list[Piece]:
    """Those that no modifier keeps from dying. One that is sacrificed is not `destroyed`."""
    if not state.modified:
        return pieces
    dying = [piece for piece in pieces if not _is_spared(state, piece, destroyed)]
    return [piece for piece in dying if piece.id in state.pieces]


def may_survive(state: CardState, piece: Piece) -> bool:
    """Its wounds are not fatal, or else something may keep it from dying."""
    if piece.wounds < piece.stats[-1]:
        return True
    return state.modified and any(one.death_order for one, _ in modifiers_on(state, piece))


def _is_spared(state: CardState, piece: Piece, destroyed: bool) -> bool:
    if DYING in piece.marks or piece.id not in state.pieces:
        return False
    for modifier, context in sorted(
        modifiers_on(state, piece), key=lambda held: held[0].death_order
    ):
        if modifier.death_order and modifier.spares(state, context, piece, destroyed):
            return True
    return False


def bury_loose(state: CardState) -> None:
    """The cards that are attached to one that has gone, or that can no longer carry any."""
    loose = []
    for piece in state.pieces.values():
        if piece.host != NOWHERE:
            host = state.pieces.get(piece.host)
            if host is None or host.kind not in piece.card.vocabulary.hosts:
                loose.append(piece)
    if loose:
        bury(state, loose)


def bury(state: CardState, pieces: list[Piece]) -> None:
    """Send pieces to the graveyard together, so that each sees the others die."""
    for piece in pieces:
        if state.log is not None:
            state.note("dies", piece)
        killer = state.killers.get(piece.id, NOWHERE)
        blow = uses.felled_by(piece) if state.catalogue.hears_blows else ""
        fire(state, DIES, piece, killer, 0, blow)
        slayer = state.pieces.get(killer) if killer != piece.id else None
        if slayer is not None and (KILLS in slayer.card.own_triggers or KILLS in state.watchers):
            fire(state, KILLS, slayer, piece.id, 0, blow)
        if LEAVES in state.catalogue.heard:
            notice(state, LEAVES, piece)
    for piece in pieces:
        _leave(state, piece)
        if not piece.card.token:
            if state.catalogue.counts_games:
                uses.bury(piece, state.pieces[piece.owner], state.sides[piece.owner].graveyard)
            state.sides[piece.owner].graveyard.append(piece.card.printed)


def remove(state: CardState, piece: Piece) -> None:
    """Take a piece out of play. Its card is the caller's to put somewhere, unless it is a token."""
    if piece.id < state.players:
        raise ValueError(f"{piece.card.name} is a leader, and leaves play only with its player")
    notice(state, LEAVES, piece)
    _leave(state, piece)


def remove_seat(state: CardState, seat: int) -> None:
    """Take all of a player's pieces out of play, with their leader. Others' cards go back."""
    for piece in [piece for piece in state.pieces.values() if piece.owner == seat]:
        _leave(state, piece)
    if borrowed := {piece.id: seat for piece in state.pieces.values() if piece.seat == seat}:
        state.taken = {**borrowed, **state.taken}
    if state.taken:
        catch_up(state)
        update_abilities(state)


def _leave(state: CardState, piece: Piece) -> None:
    del state.pieces[piece.id]
    state.unsettled = True  # Something may have been attached to it.
    if state.catalogue.looks_back:
        state.gone = {**state.gone, piece.id: piece}
        for side in state.sides:
            for exiled in side.exile:
                if exiled.release and exiled.source == piece.id:
                    state.triggered += (exiled.release,)
    if not piece.hidden and (
        state.refresh_level or piece.card.statics or piece.card.other_triggers
    ):
        unregister(state, piece)
