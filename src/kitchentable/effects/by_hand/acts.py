"""Who may act by hand and when, the menu of each next choice, and which decks need all this."""

from __future__ import annotations

from kitchentable.cards.card import Card
from kitchentable.core.errors import CodedError, IllegalAction
from kitchentable.core.protocols import Menu
from kitchentable.core.state import State
from kitchentable.core.steps import Action
from kitchentable.effects.by_hand.choosing import Act, Stop
from kitchentable.effects.by_hand.pieces import on_a_piece
from kitchentable.effects.by_hand.players import on_a_player, roll
from kitchentable.effects.pauses import Pause
from kitchentable.effects.secrets import deck_list
from kitchentable.effects.state import CardState

SUBJECTS = {"card": on_a_piece, "player": on_a_player, "roll": roll}


def cards_by_hand(state: CardState, seat: int) -> list[Card]:
    """Those that a seat has brought, with its leader."""
    leader = [state.pieces[seat].card.printed] if seat in state.pieces else []
    return [card for card in dict.fromkeys(leader + deck_list(state, seat)) if card.unread]


def may_act(state: CardState) -> bool:
    """Any seat may, at anyone's main decision or pause: there no effect is half done."""
    return (
        state.by_hand
        and state.result is None
        and (state.settled() or isinstance(state.question, Pause))
    )


class CardActs:
    """The card games' `Acts`."""

    def set_up(self, state: State, allowed: bool) -> None:
        assert isinstance(state, CardState)
        state.by_hand = allowed
        if not allowed and state.catalogue.has_unread:
            seats = range(state.players)
            names = sorted({card.name for seat in seats for card in cards_by_hand(state, seat)})
            if names:
                raise CodedError("by_hand.not_allowed", cards=names)

    def menu(self, state: State, seat: int, begun: Action) -> Menu:
        try:
            _read(state, seat, begun, for_real=False)
        except Stop as stop:
            return Menu(stop.asked, dict(stop.options))
        raise AssertionError("An act must call begin.")

    def play(self, state: State, seat: int, act: Action) -> None:
        if self.menu(state, seat, act).options:
            raise IllegalAction("by_hand.unfinished")
        assert isinstance(state, CardState)
        state.fired = 0
        _read(state, seat, act, for_real=True)


def _read(state: State, seat: int, parts: Action, for_real: bool) -> None:
    assert isinstance(state, CardState)
    if not state.by_hand:
        raise IllegalAction("game.not_by_hand")
    if state.is_out(seat):
        raise IllegalAction("game.already_out", seat=seat)
    if not may_act(state):
        raise IllegalAction("by_hand.not_now")
    act = Act(state, seat, parts, for_real)
    SUBJECTS[act.word("subject", SUBJECTS)](act)
