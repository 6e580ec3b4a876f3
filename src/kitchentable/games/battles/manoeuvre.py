"""The manoeuvre phase (F14, F32, F39)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles import moves, prisoners, spellbook
from kitchentable.games.battles.asks import DONE, Ask
from kitchentable.games.battles.geometry import Spot
from kitchentable.games.battles.pieces import ABOARD, FIELD, Piece
from kitchentable.games.battles.proposals import proposals
from kitchentable.games.battles.rule_sets import GUN
from kitchentable.games.battles.victory import take_stock

if TYPE_CHECKING:
    from kitchentable.games.battles.state import Battles

PESTERING = 4  # A bot offers an exchange only once in so many rounds.


def open_phase(state: Battles) -> None:
    seat, die = state.active, state.roll()
    state.steps = max(die + state.sides[seat].omen + state.charm(seat, spellbook.STEPS), 0)
    state.change_side(seat, omen=0)
    state.tell_roll("steps", die, seat=seat, count=state.steps)
    state.pending.append(Manoeuvre(seat))


@dataclass(slots=True)
class Manoeuvre(Ask):
    """Any piece may move, in as many legs as its steps allow.

    Where each has steps of its own, the menu takes them one at a time, and `hold` passes one over.
    """

    tag = "manoeuvre"

    seat: int
    held: tuple[int, ...] = ()
    offered: bool = False
    """F42: this turn's offer has been made."""

    def actions(self, state: Battles) -> list[Action]:
        return state.recall(self.tag, lambda: self._menu(state))

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("board", int(id), int(machine)):
                moves.check_board(state, state.own(id), state.own(machine))
            case ("alight", int(id), int(x), int(y), int(z)):
                moves.check_alight(state, state.own(id, ABOARD), Spot(x, y, z))
            case ("hold", int(id)):
                return state.piece(id) in self._waiting(state)
            case ("ransom" | "barter", *_):
                return prisoners.check_offer(state, action, self.offered)
            case _:
                return moves.planned(state, action) is not None
        return True

    def answer(self, state: Battles, action: Action) -> None:
        verb, numbers = action[0], [int(part) for part in action[1:]]
        if verb == "done":
            return
        if verb == "hold":
            state.pending.append(replace(self, held=(*self.held, *numbers)))
            return
        if verb in ("ransom", "barter"):
            state.pending.append(replace(self, offered=True))
            prisoners.make_offer(state, action)
            return
        state.pending.append(self)
        if verb == "board":
            moves.board(state, state.pieces[numbers[0]], state.pieces[numbers[1]])
        elif verb == "alight":
            moves.alight(state, state.pieces[numbers[0]], Spot(*numbers[1:]))
        elif move := moves.planned(state, action):
            moves.make(state, move)
        take_stock(state)

    def default(self, state: Battles) -> Action:
        waiting = self._waiting(state)
        return ("hold", waiting[0].id) if waiting and not state.kit.rules.pool else DONE

    def candidates(self, state: Battles) -> list[Action]:
        skipped = ("done", "ransom", "barter") if state.round % PESTERING else ("done",)
        actions = [action for action in self.actions(state) if action[0] not in skipped]
        return list(dict.fromkeys([self.default(state), *actions]))

    def oversight(self, state: Battles) -> Action:
        return self.default(state)

    def prompt(self, state: Battles) -> Message:
        if state.kit.rules.pool:
            return message("ask.pool", count=moves.pool_left(state))
        return message("ask.manoeuvre", count=state.steps)

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.end_manoeuvre")
        verb, (id, *rest) = action[0], map(int, action[1:])
        name = state.pieces[id].sheet.name
        if verb in ("ransom", "barter"):
            return message(f"do.{verb}", **prisoners.terms(state, action).words(state))
        if verb == "hold":
            return message("do.hold", name=name)
        if verb == "board":
            return message("do.board", name=name, other=state.pieces[rest[0]].sheet.name)
        if verb == "tow":
            other = state.pieces[rest[0]].sheet.name
            return message("do.tow", name=name, other=other, x=rest[1], y=rest[2])
        return message(f"do.{verb}", name=name, x=rest[0], y=rest[1])

    def _waiting(self, state: Battles) -> list[Piece]:
        """The pieces that have not yet moved. Riders come last, after what carries them."""
        pieces = [
            piece
            for piece in state.pieces
            if piece.seat == self.seat
            and piece.status in (FIELD, ABOARD)
            and not piece.spent
            and piece.id not in self.held
            and (piece.sheet.kind != GUN or state.kit.rules.pool)
        ]
        return sorted(pieces, key=lambda piece: piece.status == ABOARD) if state.steps else []

    def _menu(self, state: Battles) -> list[Action]:
        waiting = self._waiting(state)
        pieces = waiting if state.kit.rules.pool else waiting[:1]
        actions = [action for piece in pieces for action in proposals(state, piece)]
        offers = [] if self.offered else prisoners.offers(state, self.seat)
        return list(dict.fromkeys([*actions, *offers, self.default(state), DONE]))
