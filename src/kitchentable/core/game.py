"""The face that every game shows to programs and bots."""

from __future__ import annotations

import reprlib
from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias

from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError, IllegalAction, Reason
from kitchentable.core.events import Event
from kitchentable.core.messages import Message
from kitchentable.core.protocols import Acts, Adviser, GameType, Menu
from kitchentable.core.state import CONCEDED, OUT_OF_TIME, Json, Result, State, score
from kitchentable.core.steps import Action

# Not `int`, which a compiled method would turn True into, or refuse without saying why.
Seat: TypeAlias = SupportsIndex


class Game:
    """A game in progress. Get one from `new_game` or `loads`."""

    __slots__ = ("_adviser", "_menu", "_state", "_type")

    def __init__(self, kind: GameType, state: State, adviser: Adviser | None = None) -> None:
        self._type = kind
        self._state = state
        self._adviser = adviser or kind.ai
        self._menu: list[Action] | None = None

    def __repr__(self) -> str:
        standing = self.result or f"seat {self.to_move} to move"
        return f"<Game {self._state.game_id}: {standing}>"

    def __reduce__(self) -> tuple[object, ...]:
        """It is pickled, and deeply copied, as it is saved."""
        kind, state = self._type, self._state
        return _reloaded, (kind, kind.save_setup(state), kind.save(state))

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def to_move(self) -> int:
        """The seat to decide. Once the game is over, the last that was asked."""
        return self._state.to_move

    @property
    def over(self) -> bool:
        return self._state.result is not None

    @property
    def result(self) -> Result | None:
        return self._state.result

    @property
    def settled(self) -> bool:
        """Whether no attack or effect is half done, so that `evaluate` can be trusted."""
        return self._state.result is not None or self._state.settled()

    def actions(self) -> list[Action]:
        """The legal actions."""
        menu, state = self._menu, self._state
        if menu is None:
            menu = self._menu = [] if state.result else state.pending[-1].actions(state)
        return menu.copy()

    def apply(self, action: Sequence[str | int], events: list[Event] | None = None) -> None:
        """Play an action, adding what happens to `events`."""
        # Most callers hand back the very tuple that they were given.
        for listed in self._menu or ():
            if listed is action:
                break
        else:
            listed = self._listed(action)
        state = self._state
        self._menu = None
        question = state.pending.pop()
        state.log = events
        question.answer(state, listed)
        state.advance()
        state.log = None

    def concede(self, seat: Seat, events: list[Event] | None = None) -> None:
        """Give up, whoever's decision it is."""
        self._retire(self._checked(seat), CONCEDED, events)

    def time_up(self, events: list[Event] | None = None, seat: Seat | None = None) -> None:
        """The clock has run out on a seat: with none named, the one to decide."""
        self._retire(self.to_move if seat is None else self._checked(seat), OUT_OF_TIME, events)

    def by_hand(
        self, seat: Seat, act: Sequence[str | int], events: list[Event] | None = None
    ) -> None:
        """Do what a card's unread text says, whoever's decision it is."""
        acts, state = self._acts(), self._state
        checked, whole = self._checked(seat), well_formed(act)
        self._menu = None
        state.log = events
        try:
            acts.play(state, checked, whole)
            state.advance()
        finally:
            state.log = None

    def by_hand_choices(self, seat: Seat, begun: Sequence[str | int] = ()) -> list[str | int]:
        """What may come next in an act by hand: nothing, once it is whole."""
        return list(menu_by_hand(self, seat, begun).options)

    def describe(self, action: Sequence[str | int]) -> str:
        """A legal action, as a short sentence."""
        state, listed = self._state, self._listed(action)
        return state.phrasebook.say(state.question.describe(state, listed))

    def view(self, seat: Seat | None) -> dict[str, Any]:
        """What a seat may see, ready for JSON. None is a spectator."""
        return dict(self._type.view(self._state, None if seat is None else self._checked(seat)))

    def clone(self) -> Game:
        twin = Game(self._type, self._state.clone(), self._adviser)
        twin._menu = self._menu
        return twin

    def resample(self, seat: Seat | None, seed: SupportsIndex) -> Game:
        """A copy in which all that the seat cannot see is dealt afresh, future chance included."""
        state = self._state.clone()
        state.chance = Chance.from_seed(seed)
        state.redeal(None if seat is None else self._checked(seat))
        return Game(self._type, state, self._adviser)

    def evaluate(self, seat: Seat) -> float:
        """How well the seat stands, from 0 (lost) to 1 (won)."""
        result, checked = self._state.result, self._checked(seat)
        if result is None:
            return self._adviser.value(self._state, checked)
        return score(result, checked, self.players)

    def default_action(self) -> Action:
        """A sensible, legal action that is quick to find."""
        self._refuse_if_over()
        return self._adviser.default(self._state)

    def _acts(self) -> Acts:
        self._refuse_if_over()
        if self._type.acts is None:
            raise IllegalAction("game.not_by_hand")
        return self._type.acts

    def _listed(self, action: object) -> Action:
        self._refuse_if_over()
        wanted = well_formed(action)
        if wanted not in self.actions() and not self._state.question.admits(self._state, wanted):
            raise self._refusal(wanted)
        return wanted

    def _refusal(self, action: Action) -> IllegalAction:
        state = self._state
        if refusal := state.question.refusal(state, action):
            return illegal(state, refusal)
        asked = state.question.prompt(state)
        hints = [Reason(asked["key"], **asked["values"])]
        error = IllegalAction("game.not_a_choice", action=reprlib.repr(action), hints=hints)
        error.phrases = state.phrasebook.phrases
        return error

    def _retire(self, seat: int, reason: str, events: list[Event] | None) -> None:
        self._refuse_if_over()
        state = self._state
        if state.is_out(seat):
            raise IllegalAction("game.already_out", seat=seat)
        self._menu = None
        state.log = events
        state.retire(seat, reason)
        state.advance()
        state.log = None

    def _refuse_if_over(self) -> None:
        if self._state.result is not None:
            raise IllegalAction("game.over")

    def _checked(self, seat: Seat) -> int:
        if type(seat) is not int or not 0 <= seat < self._state.players:
            raise CodedError("game.no_seat", seat=reprlib.repr(seat), last=self.players - 1)
        return seat


def _reloaded(kind: GameType, setup: Json, state: Json) -> Game:
    return Game(kind, kind.load(setup, state))


def well_formed(action: object) -> Action:
    if (
        isinstance(action, tuple | list)
        and action
        and isinstance(action[0], str)
        and all(type(part) in (str, int) for part in action)
    ):
        return tuple(action)
    raise IllegalAction("game.not_an_action", action=reprlib.repr(action))


# The rest is for this package alone, and no part of the public interface.


def illegal(state: State, refusal: Message) -> IllegalAction:
    """The error for one of the game's own reasons."""
    error = IllegalAction(refusal["key"], **refusal["values"])
    error.phrases = state.phrasebook.phrases
    return error


def menu_by_hand(game: Game, seat: Seat, begun: Sequence[str | int]) -> Menu:
    parts = () if begun in ((), []) else well_formed(begun)
    return game._acts().menu(game._state, game._checked(seat), parts)


def play_unchecked(game: Game, action: Action) -> None:
    """For bots: an action that the game has offered, without the cost of listing them all."""
    state = game._state
    game._menu = None
    state.pending.pop().answer(state, action)
    state.advance()


def with_state(game: Game, state: State, menu: list[Action] | None = None) -> Game:
    """Another game of the same type, perhaps with actions that were worked out elsewhere."""
    other = Game(game._type, state, game._adviser)
    other._menu = menu
    return other


def state_of(game: Game) -> State:
    return game._state


def type_of(game: Game) -> GameType:
    return game._type


def adviser_of(game: Game) -> Adviser:
    return game._adviser


def set_adviser(game: Game, adviser: Adviser) -> None:
    game._adviser = adviser
