"""Rearranging a squad, once a scout has turned up the enemy's front row (B59)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.recruiting.scout import Scout
from kitchentable.effects.recruiting.term import terms_of
from kitchentable.effects.secrets import face_down
from kitchentable.games.berserk.rules.field import reveal
from kitchentable.games.berserk.rules.grid import OFF_GRID

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

DONE: Action = ("done",)


class Scouting(Step["Berserk"]):
    tag = "scouting"
    midway = True

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Berserk) -> None:
        own = [piece for piece in state.creatures() if piece.seat == self.seat]
        scouts = [piece for piece in own if Scout() in terms_of(piece.card)]
        if scouts:
            foes = face_down(state, 1 - self.seat)
            front = [one for one in foes if not state.grid.depth(one.seat, state.cells[one.id])]
            reveal(state, [piece for piece in scouts if piece.hidden] + front)
            left = tuple([piece.id for piece in own if state.cells[piece.id] != OFF_GRID])
            state.pending.append(Rearrange(self.seat, left, NOWHERE))


class Rearrange(Question["Berserk"]):
    """Each card is taken up once at most, and swaps with any that is where it is put."""

    tag = "rearrange"
    private = True
    midway = True

    def __init__(self, seat: int, left: tuple[int, ...], held: int) -> None:
        self.seat = seat
        self.left = left
        self.held = held

    def actions(self, state: Berserk) -> list[Action]:
        if self.held == NOWHERE:
            return [DONE, *[("target", id) for id in self.left]]
        return [("cell", cell) for cell in state.grid.home(self.seat)]

    def answer(self, state: Berserk, action: Action) -> None:
        if action == DONE:
            return
        if self.held == NOWHERE:
            left = tuple([id for id in self.left if id != action[1]])
            state.pending.append(Rearrange(self.seat, left, int(action[1])))
            return
        cells, start, end = state.cells, state.cells[self.held], int(action[1])
        for id in state.pieces:
            if cells[id] in (start, end):
                cells[id] = start + end - cells[id]
        names = state.grid.names
        state.emit("rearranged", seat=self.seat, start=names[start], place=names[end])
        state.stale = state.unsettled = True
        state.pending.append(Rearrange(self.seat, self.left, NOWHERE))

    def prompt(self, state: Berserk) -> Message:
        return message("ask.rearrange" if self.held == NOWHERE else "ask.rearrange_to")

    def describe(self, state: Berserk, action: Action) -> Message:
        if action == DONE:
            return message("do.deployed")
        id = int(action[1]) if self.held == NOWHERE else self.held
        cell = state.cells[id] if self.held == NOWHERE else int(action[1])
        key = "do.take_up" if self.held == NOWHERE else "do.deploy"
        return message(key, card=state.pieces[id].card.name, place=state.grid.names[cell])
