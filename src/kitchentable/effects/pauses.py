"""At a table that allows cards by hand, the game stops for them, so that none misses its moment.

A moment waits among the ambush windows, and so comes after any triggers, and never in mid-effect.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from kitchentable.cards.card import Card
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.data.context import AmbushWindow
from kitchentable.effects.data.listening import FIGHTS, MOMENTS, WOUNDED
from kitchentable.effects.data.pieces import Piece

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

GO_ON: Action = ("go on",)
PLAYED: Final = "played"


def note_event(state: CardState, event: str, subject: Piece, other: int) -> None:
    """Wounds in a player's own turn need no pause, since their main decision comes next."""
    moment = MOMENTS.get(event)
    if moment is None or (moment == WOUNDED and subject.seat == state.active):
        return
    foe = state.pieces.get(other) if moment == FIGHTS else None
    for piece in (subject, foe):
        if piece is not None and piece.card.unread and not piece.hidden:
            note_moment(state, piece.seat, piece.card.form, moment)


def note_moment(state: CardState, seat: int, card: Card, moment: str) -> None:
    """A card has one at a time, and a fight or a wound gives way to any other."""
    windows = list(state.ambush_windows)
    earlier = [one for one in windows if one.moment and one.seat == seat and one.card is card]
    if earlier and moment in (FIGHTS, WOUNDED):
        return
    others = [one for one in windows if one not in earlier]
    state.ambush_windows = (*others, AmbushWindow(seat, card, 0, moment))


def offer_pauses(state: CardState) -> bool:
    """Says whether any were waiting. They go before any ambush, the active player's first."""
    moments = [window for window in state.ambush_windows if window.moment]
    ambushes = tuple([window for window in state.ambush_windows if not window.moment])
    if not moments:
        return False
    state.ambush_windows = ()
    if ambushes:
        state.pending.append(Reopen(ambushes))
    for seat in reversed(state.seats_from(state.active)):
        if own := tuple([window for window in moments if window.seat == seat]):
            state.pending.append(OfferPause(seat, own))
    return True


class Reopen(Step["CardState"]):
    tag = "reopen ambushes"

    def __init__(self, ambush_windows: tuple[AmbushWindow, ...]) -> None:
        self.ambush_windows = ambush_windows

    def run(self, state: CardState) -> None:
        state.ambush_windows += self.ambush_windows


class OfferPause(Step["CardState"]):
    tag = "offer pause"

    def __init__(self, seat: int, moments: tuple[AmbushWindow, ...]) -> None:
        self.seat = seat
        self.moments = moments

    def run(self, state: CardState) -> None:
        if state.by_hand:
            state.pending.append(Pause(self.seat, self.moments))


class Pause(Question["CardState"]):
    """Its one action is to go on. Acts by hand are never among a question's actions."""

    tag = "pause"
    private = True
    hides_timing = True  # So it earns no time on the clock.

    def __init__(self, seat: int, moments: tuple[AmbushWindow, ...]) -> None:
        self.seat = seat
        self.moments = moments

    def actions(self, state: CardState) -> list[Action]:
        return [GO_ON]

    def answer(self, state: CardState, action: Action) -> None:
        pass

    def prompt(self, state: CardState) -> Message:
        first, *rest = self.moments
        return message(f"ask.pause_{'several' if rest else first.moment}", card=first.card.name)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.go_on")


class LastPause(Pause):
    """Before a defeat, which an act by hand or an undo may yet avert."""

    tag = "last pause"
    midway = True

    def answer(self, state: CardState, action: Action) -> None:
        if not _is_ending(state):
            by_hand, state.by_hand = state.by_hand, False
            state.end_if_lost()
            state.by_hand = by_hand

    def prompt(self, state: CardState) -> Message:
        return message("ask.last_pause")


def delay_defeat(state: CardState, losers: list[int]) -> None:
    """Ask them, and any other seat whose card is waiting for its moment."""
    if _is_ending(state):
        return
    moments = [window for window in state.ambush_windows if window.moment]
    state.ambush_windows = tuple([one for one in state.ambush_windows if not one.moment])
    # The losers come last, so that they can contest what the others do.
    others = [window.seat for window in moments if window.seat in state.pieces]
    for seat in dict.fromkeys([*losers, *others]):
        state.pending.append(LastPause(seat, tuple([w for w in moments if w.seat == seat])))


def _is_ending(state: CardState) -> bool:
    return any(isinstance(step, LastPause) for step in state.pending)
