"""Laying a squad face down, and the reveal (B9-B11)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.language.tree import BATTLE_BEGINS
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.triggers import notice
from kitchentable.games.berserk.rules.field import put_on_field, reveal
from kitchentable.games.berserk.rules.grid import OWN_ROWS, allotment, cells_in, mask_of
from kitchentable.games.berserk.rules.phases import BATTLE
from kitchentable.games.berserk.rules.squads.card_types import can_hide
from kitchentable.games.berserk.rules.squads.scouting import Scouting
from kitchentable.games.berserk.rules.squads.seating import Seating, unseated
from kitchentable.games.berserk.rules.squads.showing import Binding, is_paired
from kitchentable.games.berserk.rules.turn import BEGIN_TURN

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

DONE: Action = ("done",)


class Deploy(Question["Berserk"]):
    """The cards go on the field together at the end, so that their order tells nothing."""

    tag = "deploy"
    private = True

    def __init__(
        self, seat: int, cards: tuple[Card, ...] = (), cells: tuple[int, ...] = ()
    ) -> None:
        self.seat = seat
        self.cards = cards
        self.cells = cells

    def waiting(self, state: Berserk) -> list[Card]:
        waiting = state.sides[self.seat].squad.copy()
        for card in self.cards:
            waiting.remove(card)
        return waiting

    def zone(self, state: Berserk) -> tuple[int, ...]:
        return cells_in(sum(group for group, _ in self._allotment(state)))

    def free_cells(self, state: Berserk) -> tuple[int, ...]:
        """B10 says how many cards each group of cells ends up with, so any order will do."""
        taken = mask_of(self.cells)
        groups = self._allotment(state)
        return cells_in(sum(g & ~taken for g, share in groups if (g & taken).bit_count() < share))

    def _allotment(self, state: Berserk) -> tuple[tuple[int, int], ...]:
        squad = state.sides[self.seat].squad
        return allotment(state.grid, self.seat, self.seat == state.first, len(squad))

    def actions(self, state: Berserk) -> list[Action]:
        cards, cells = dict.fromkeys(self.waiting(state)), self.free_cells(state)
        return [("deploy", card.name, cell) for card in cards for cell in cells] or [DONE]

    def answer(self, state: Berserk, action: Action) -> None:
        if action != DONE:
            card, cell = state.catalogue.cards[str(action[1])], int(action[2])
            state.pending.append(Deploy(self.seat, (*self.cards, card), (*self.cells, cell)))
            return
        for cell, card in sorted(zip(self.cells, self.cards, strict=True)):
            put_on_field(state, card, self.seat, cell).hidden = True
        state.sides[self.seat].squad = []
        state.emit("deployed", seat=self.seat, count=len(self.cards))
        if self.seat == state.first:
            state.pending.append(Deploy(1 - self.seat))
        else:
            _begin_battle(state)

    def prompt(self, state: Berserk) -> Message:
        return message("ask.deploy")

    def describe(self, state: Berserk, action: Action) -> Message:
        if action == DONE:
            return message("do.deployed")
        return message("do.deploy", card=action[1], place=state.grid.names[int(action[2])])

    def refusal(self, state: Berserk, action: Action) -> Message | None:
        waiting = self.waiting(state)
        match action:
            case ("done",):
                return message("why.undeployed", count=len(waiting)) if waiting else None
            case ("deploy", name, _) if name not in [card.name for card in waiting]:
                return message("why.not_waiting", name=excerpt(str(name)))
            case ("deploy", _, cell):
                return self._against_cell(state, cell)
        return None

    def _against_cell(self, state: Berserk, cell: str | int) -> Message | None:
        if not isinstance(cell, int) or cell not in state.grid.cells:
            return message("why.no_cell", cell=excerpt(str(cell)), last=state.grid.cells[-1])
        place = state.grid.names[cell]
        if cell not in state.grid.home(self.seat):
            return message("why.not_home", place=place)
        if cell in self.cells:
            return message("why.occupied", place=place)
        if cell in self.free_cells(state):
            return None
        return message("why.order_first" if self.seat == state.first else "why.order_second")


def _begin_battle(state: Berserk) -> None:
    state.phase = BATTLE
    state.active = first = state.first
    state.reshuffle()
    for seat, player in enumerate(state.sides):
        player.binding = tuple(state.spent(seat).binding())
    state.pending.append(BEGIN_TURN[first])
    if BATTLE_BEGINS in state.catalogue.heard:
        state.pending.append(BeginBattle())
    state.pending += (TurnUp(), Scouting(1 - first), Scouting(first))


class TurnUp(Step["Berserk"]):
    tag = "turn up"
    midway = True

    def run(self, state: Berserk) -> None:
        if unseated(state):
            state.pending.append(Seating(state.first))
        for seat, player in enumerate(state.sides):
            state.pending += [Binding(seat, n) for n, one in enumerate(player.shown) if one.patron]
        hidden = [piece for piece in state.creatures() if piece.hidden]
        reveal(state, [piece for piece in hidden if not _stays_face_down(state, piece)])


def _stays_face_down(state: Berserk, piece: Piece) -> bool:
    """B11."""
    at_the_back = state.grid.depth(piece.seat, state.cells[piece.id]) == OWN_ROWS - 1
    can = can_hide(piece.card) and not is_paired(state, piece)
    return piece.seat != state.first and at_the_back and can


class BeginBattle(Step["Berserk"]):
    """B58."""

    tag = "begin battle"

    def run(self, state: Berserk) -> None:
        for piece in state.creatures():
            notice(state, BATTLE_BEGINS, piece)
