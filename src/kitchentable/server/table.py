"""One table, as it stands in memory."""

import asyncio
from collections import deque
from collections.abc import Sequence
from http import HTTPStatus

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.game import Game, state_of
from kitchentable.server.model import (
    FIRST_STEP,
    Heading,
    Moment,
    Room,
    Seat,
    UndoRefusal,
    UndoRequest,
)
from kitchentable.server.presence import Presence
from kitchentable.server.refusal import Refusal
from kitchentable.server.tokens import hashed
from kitchentable.server.uptime import Uptime

STEPS_AT_HAND = 3


class Table:
    def __init__(self, heading: Heading, room: Room, now: Moment | None, uptime: Uptime) -> None:
        self.heading = heading
        self.room = room
        self.lately: deque[Moment] = deque([now] if now else [], STEPS_AT_HAND)
        """The last few steps, so that a socket a little behind need not go to the disk."""
        self.uptime = uptime
        self.moved_here = True
        """Its last step was written by this process, which therefore thinks for its bots."""
        self.pool: CardSet | None = None
        """Kept once it is needed, so that play never waits for a set to be parsed again."""
        self.presence = Presence()
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()
        self.stirs = 0
        """Counts the changes to its room and to who is there."""
        self.bots: asyncio.Task[None] | None = None
        self.timekeeper: asyncio.Task[None] | None = None

    @property
    def id(self) -> str:
        return self.heading.id

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.room.seats

    @property
    def now(self) -> Moment | None:
        return self.lately[-1] if self.lately else None

    @property
    def step(self) -> int:
        return self.lately[-1].step if self.lately else FIRST_STEP - 1

    @property
    def over(self) -> bool:
        return self.now is not None and self.now.game.over

    @property
    def request(self) -> UndoRequest | None:
        request = self.room.request
        return request if request and request.step == self.step else None

    @property
    def refusals(self) -> list[UndoRefusal]:
        return [refusal for refusal in self.room.refusals if refusal.step == self.step]

    @property
    def playing_in_person(self) -> list[int]:
        """The seats that are still in the game, and that no bot plays."""
        state = state_of(self.now.game) if self.now else None
        return [s.seat for s in self.seats if not s.bot and not (state and state.is_out(s.seat))]

    @property
    def hints_are_on(self) -> bool:
        """Against bots alone they always are."""
        people = self.playing_in_person
        return len(people) < 2 or all(self.seats[seat].allows_hints for seat in people)

    def wake(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()

    def stir(self) -> None:
        self.stirs += 1
        self.wake()

    def seats_of(self, token: str | None) -> list[int]:
        """A spectator has none. Whoever laid a table and sat nowhere is one too."""
        if token is None:
            return []
        digest = hashed(token)
        seats = [seat.seat for seat in self.seats if seat.token_hash == digest]
        if not seats and digest != self.heading.host_hash:
            raise Refusal(HTTPStatus.FORBIDDEN, "That token has no seat at this table.")
        self.presence.saw(seats)
        return seats

    def refuse_if_cancelled(self) -> None:
        if self.room.cancelled:
            raise Refusal(HTTPStatus.CONFLICT, "This table has been cancelled.")

    def live_game(self) -> Game:
        if self.now is None:
            raise Refusal(HTTPStatus.FORBIDDEN, "The game begins when every seat is taken.")
        if self.now.game.over:
            raise Refusal(HTTPStatus.FORBIDDEN, "The game is over.")
        return self.now.game

    def game_at(self, step: int) -> Game:
        """The live game, if the table is still at that step."""
        if step != self.step:
            raise Refusal(
                HTTPStatus.CONFLICT, f"That move is stale: the table is at step {self.step}."
            )
        return self.live_game()

    def decision_of(self, seats: Sequence[int], step: int) -> Game:
        """The game, if the people in these seats are to decide at this step."""
        game = self.game_at(step)
        if game.to_move not in seats:
            raise Refusal(HTTPStatus.FORBIDDEN, "It is not your decision.")
        if self.seats[game.to_move].stand_in:
            raise Refusal(HTTPStatus.FORBIDDEN, "A bot is playing your seat. Take it back first.")
        return game

    def bot_to_move(self) -> str | None:
        """A bot waits while people are deciding on an undo."""
        if self.now is None or self.over or self.request:
            return None
        return self.seats[self.now.game.to_move].bot
