"""One table, as it stands in memory."""

import asyncio
from collections import deque
from collections.abc import Sequence
from http import HTTPStatus

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.errors import Reason
from kitchentable.core.game import Game, state_of
from kitchentable.server.refusal import Refusal
from kitchentable.server.storage.records import (
    FIRST_STEP,
    Room,
    Seat,
    Snapshot,
    TableConfig,
    UndoRefusal,
    UndoRequest,
)
from kitchentable.server.storage.uptime import Uptime
from kitchentable.server.tables.presence import Presence
from kitchentable.server.tokens import hashed

RECENT_STEPS = 3


class Table:
    def __init__(
        self, config: TableConfig, room: Room, current: Snapshot | None, uptime: Uptime
    ) -> None:
        self.config = config
        self.room = room
        self.recent: deque[Snapshot] = deque([current] if current else [], RECENT_STEPS)
        """The last few steps, so that a socket a little behind need not go to the disk."""
        self.uptime = uptime
        self.moved_here = True
        """Its last step was written by this process, which therefore runs its bots."""
        self.card_pool: CardSet | None = None
        """Cached once it is needed, so that play never waits for a set to be parsed again."""
        self.presence = Presence()
        self.lock = asyncio.Lock()
        self.changed = asyncio.Event()
        self.room_changes = 0
        """Counts the changes to its room and to who is connected."""
        self.bot_task: asyncio.Task[None] | None = None
        self.clock_task: asyncio.Task[None] | None = None

    @property
    def id(self) -> str:
        return self.config.id

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.room.seats

    @property
    def current(self) -> Snapshot | None:
        """None until the game begins."""
        return self.recent[-1] if self.recent else None

    @property
    def step(self) -> int:
        return self.recent[-1].step if self.recent else FIRST_STEP - 1

    @property
    def over(self) -> bool:
        return self.current is not None and self.current.game.over

    @property
    def undo_request(self) -> UndoRequest | None:
        request = self.room.request
        return request if request and request.step == self.step else None

    @property
    def undo_refusals(self) -> list[UndoRefusal]:
        return [refusal for refusal in self.room.refusals if refusal.step == self.step]

    @property
    def playing_in_person(self) -> list[int]:
        """The seats that are still in the game, and that no bot plays."""
        state = state_of(self.current.game) if self.current else None
        return [s.seat for s in self.seats if not s.bot and not (state and state.is_out(s.seat))]

    @property
    def hints_are_on(self) -> bool:
        """Against bots alone they always are."""
        people = self.playing_in_person
        return len(people) < 2 or all(self.seats[seat].allows_hints for seat in people)

    def wake(self) -> None:
        """Wake every task that waits on `changed`."""
        self.changed.set()
        self.changed = asyncio.Event()

    def room_changed(self) -> None:
        self.room_changes += 1
        self.wake()

    def seats_of(self, token: str | None) -> list[int]:
        """A spectator has none, and nor has a host who took no seat."""
        if token is None:
            return []
        digest = hashed(token)
        seats = [seat.seat for seat in self.seats if seat.token_hash == digest]
        if not seats and digest != self.config.host_hash:
            raise Refusal(HTTPStatus.FORBIDDEN, "seat.wrong_token")
        self.presence.saw(seats)
        return seats

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < len(self.seats):
            raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, "seat.not_found", seat=seat)

    def refuse_if_cancelled(self) -> None:
        if self.room.cancelled:
            raise Refusal(HTTPStatus.CONFLICT, "table.cancelled")

    def refuse_until_over(self, what: Reason) -> None:
        if not self.over:
            raise Refusal(HTTPStatus.FORBIDDEN, "table.not_over", what=what)

    def live_game(self) -> Game:
        if self.current is None:
            raise Refusal(HTTPStatus.FORBIDDEN, "table.not_started")
        if self.current.game.over:
            raise Refusal(HTTPStatus.FORBIDDEN, "game.over")
        return self.current.game

    def game_at(self, step: int) -> Game:
        """The live game, if the table is still at that step."""
        if step != self.step:
            raise Refusal(HTTPStatus.CONFLICT, "table.stale_step", step=self.step)
        return self.live_game()

    def decision_of(self, seats: Sequence[int], step: int) -> Game:
        """The game, if the people in these seats are to decide at this step."""
        game = self.game_at(step)
        if game.to_move not in seats:
            raise Refusal(HTTPStatus.FORBIDDEN, "seat.not_your_decision")
        if self.seats[game.to_move].stand_in:
            raise Refusal(HTTPStatus.FORBIDDEN, "seat.played_by_bot")
        return game

    def actor_of(self, seats: Sequence[int], step: int) -> tuple[Game, int]:
        """The game, and which of these seats acts by hand: on a shared screen, that to decide."""
        game = self.game_at(step)
        seat = game.to_move if game.to_move in seats else seats[0]
        if self.seats[seat].stand_in:
            raise Refusal(HTTPStatus.FORBIDDEN, "seat.played_by_bot")
        return game, seat

    def bot_to_move(self) -> str | None:
        """A bot waits while people are deciding on an undo."""
        if self.current is None or self.over or self.undo_request:
            return None
        return self.seats[self.current.game.to_move].bot
