"""Putting creatures on the field, turning them up and moving them (B11, B14, B42)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.tree import MOVED
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.bonuses import derive, derive_all
from kitchentable.effects.conditions.grid.route import OF_MOVES
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import NO_LIMIT, has_rule, number_of
from kitchentable.effects.grid.field import Stride, Way
from kitchentable.effects.grid.marks import BONFIRE, marked
from kitchentable.effects.modifiers.grid.held import holder_of
from kitchentable.effects.triggers import MOST_HISTORY, notice
from kitchentable.effects.verbs.grid.mark_cells import meet_marks
from kitchentable.effects.zones import arrive
from kitchentable.games.berserk.rules.grid import OFF_GRID, cells_in, mask_of
from kitchentable.games.berserk.rules.squads.card_types import can_walk, stands_aside, symbiote_of
from kitchentable.games.berserk.rules.vocabulary import MOVES

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

HAS_ACTED = 1_000_000  # More moves than any creature has.
WALK: Action = ("mode", 0)
JUMP: Action = ("mode", 1)
EVENTS_OF: dict[str, tuple[str, ...]] = {
    "shift": (t.CHANGES_CELL,),
    "dash": (t.CHANGES_CELL, t.DASHES),
    "step": (t.CHANGES_CELL, t.MOVES_ITSELF),
    "jump": (t.CHANGES_CELL, t.MOVES_ITSELF, t.JUMPS),
    "teleport": (t.CHANGES_CELL, t.MOVES_ITSELF, t.TELEPORTS),
}


def put_on_field(state: Berserk, card: Card, seat: int, cell: int) -> Piece:
    piece = state.pieces[state.next_id] = Piece(state.next_id, card, seat)
    state.next_id += 1
    state.cells.append(cell)
    state.moved.append(0)
    return piece


def reveal(state: Berserk, pieces: list[Piece]) -> None:
    for piece in pieces:
        cell, name = state.cells[piece.id], piece.card.name
        state.emit_reveal(
            "reveal", surprise=True, seat=piece.seat, piece=piece.id, card=name, cell=cell
        )
    for piece in pieces:
        if stands_aside(piece.card):
            state.cells[piece.id] = OFF_GRID
            state.note("take_off" if piece.card.mortal else "set_aside", piece)
        state.modified = state.modified or not can_walk(piece.card)
    arrive(state, pieces)
    state.find_sudden_users()


def occupied(state: Berserk) -> int:
    cells, mask = state.cells, 0
    for id in state.pieces:
        if cells[id] != OFF_GRID:
            mask |= 1 << cells[id]
    return mask | mask_of(set(marked(state, BONFIRE))) if state.modified else mask


def is_mobile(state: Berserk, piece: Piece) -> bool:
    """Whether it could move now, if it had a move to spend."""
    if piece.closed or state.cells[piece.id] == OFF_GRID:
        return False
    return not state.modified or (can_walk(piece.card) and not holder_of(state, piece))


def moves_left(state: Berserk, piece: Piece) -> int:
    return max(piece.stats[MOVES] - state.moved[piece.id], 0) if is_mobile(state, piece) else 0


def move(state: Berserk, piece: Piece, cell: int) -> None:
    grid, start = state.grid, state.cells[piece.id]
    steps = grid.distance[start][cell]
    if piece.modifiers:
        path = ways(state, piece, moves_left(state, piece)).get(cell, [])
    else:
        path = [cell] if steps == 1 else grid.path(start, cell, occupied(state))
    if not path:
        jump(state, piece, cell)
    elif state.catalogue.heard.isdisjoint(OF_MOVES):
        state.moved[piece.id] += len(path)
        shift(state, piece, path, len(path), "step")
    elif jumps(state, piece) >> cell & 1 and _way_matters(state, piece, path):
        state.pending.append(WalkOrJump(piece.seat, piece.id, tuple(path)))
    else:
        Walk(piece.id, tuple(path)).run(state)


def jumps(state: Berserk, piece: Piece) -> int:
    """B42. The cells that it can jump to now, in place of all its moves."""
    far = number_of(piece, "can jump", 0)
    if not far or state.moved[piece.id] or not is_mobile(state, piece):
        return 0
    distance = state.grid.distance[state.cells[piece.id]]
    return mask_of([cell for cell in state.grid.cells if distance[cell] <= far]) & ~occupied(state)


def jump(state: Berserk, piece: Piece, cell: int) -> None:
    state.moved[piece.id] += max(piece.stats[MOVES], 1)
    way: Way = "teleport" if number_of(piece, "can jump", 0) == NO_LIMIT else "jump"
    shift(state, piece, [cell], state.grid.distance[state.cells[piece.id]][cell], way)


def _way_matters(state: Berserk, piece: Piece, path: list[int]) -> bool:
    events = OF_MOVES if path[1:] else (t.JUMPS, t.TELEPORTS)
    return any(one in piece.card.own_triggers or state.watchers.get(one) for one in events)


class Walk(Step["Berserk"]):
    """B42. A cell at a time, so that what each step sets off is done before the next."""

    tag = "walk"

    def __init__(self, piece: int, path: tuple[int, ...]) -> None:
        self.piece = piece
        self.path = path

    def run(self, state: Berserk) -> None:
        piece, path = state.pieces.get(self.piece), list(self.path)
        reached = ways(state, piece, moves_left(state, piece)) if piece else {}
        steps = next((n for n, cell in enumerate(path, 1) if len(reached.get(cell, [])) == n), 0)
        if piece and steps and (steps == 1 or has_rule(piece, "can move through")):
            if path[steps:]:
                state.pending.append(Walk(self.piece, self.path[steps:]))
            state.moved[piece.id] += steps
            shift(state, piece, path[:steps], steps, "step")


class WalkOrJump(Question["Berserk"]):
    tag = "way"

    def __init__(self, seat: int, piece: int, path: tuple[int, ...]) -> None:
        self.seat = seat
        self.piece = piece
        self.path = path

    def actions(self, state: Berserk) -> list[Action]:
        return [WALK, JUMP]

    def answer(self, state: Berserk, action: Action) -> None:
        if action == WALK:
            Walk(self.piece, self.path).run(state)
        else:
            jump(state, state.pieces[self.piece], self.path[-1])

    def prompt(self, state: Berserk) -> Message:
        card, place = state.pieces[self.piece].card.name, state.grid.names[self.path[-1]]
        return message("ask.way", card=card, place=place)

    def describe(self, state: Berserk, action: Action) -> Message:
        return message("do.walk" if action == WALK else "do.jump")


def ways(state: Berserk, piece: Piece, steps: int) -> dict[int, list[int]]:
    """A shortest path to each empty cell that so many moves can reach, as its own text allows."""
    grid, start, taken = state.grid, state.cells[piece.id], occupied(state)
    beside = grid.around if has_rule(piece, "can move diagonally") else grid.steps
    barred = 0 if has_rule(piece, "can move through") else taken
    goes_round = has_rule(piece, "can move round")
    paths: dict[int, list[int]] = {start: []}
    queue = [start]
    for cell in queue:
        if len(paths[cell]) < steps:
            for step in cells_in((beside[cell] | grid.far_end[cell] * goes_round) & ~barred):
                if step not in paths:
                    paths[step] = [*paths[cell], step]
                    queue.append(step)
    return {cell: path for cell, path in paths.items() if path and not taken >> cell & 1}


def destinations(state: Berserk, piece: Piece) -> int:
    """The cells that it can move to now."""
    moves = moves_left(state, piece)
    if piece.modifiers:
        return mask_of(ways(state, piece, moves)) | jumps(state, piece)
    return state.grid.reach(state.cells[piece.id], moves, occupied(state)) if moves else 0


def shift(state: Berserk, piece: Piece, path: list[int], steps: int, way: Way) -> None:
    """Put it on the last cell of a path, whether it moves or is moved."""
    grid, start, cell = state.grid, state.cells[piece.id], path[-1]
    state.cells[piece.id] = cell
    if state.log is not None:
        state.note("move", piece)
        values = state.log[-1].values
        values.update(
            {"from": start}, to=cell, path=",".join(map(str, path)), place=grid.names[cell]
        )
    if state.sources:
        _change_neighbours(state, piece, grid.around[start] ^ grid.around[cell])
    if MOVED in state.catalogue.heard:
        notice(state, MOVED, piece, NOWHERE, steps)
    if not state.catalogue.heard.isdisjoint(OF_MOVES):
        _notice_stride(state, piece, Stride(piece.id, start, cell, way), steps)
    if state.modified and (symbiote := symbiote_of(state, piece)):
        shift(state, symbiote, path, steps, "shift")  # B51


def _notice_stride(state: Berserk, piece: Piece, stride: Stride, steps: int) -> None:
    """B42."""
    state.strides = (*state.strides[-MOST_HISTORY:], stride)
    state.stale = state.unsettled = True
    for event in EVENTS_OF[stride.way]:
        notice(state, event, piece, NOWHERE, steps)
    meet_marks(state, piece)


def set_down(state: Berserk, piece: Piece, cell: int) -> None:
    """B44."""
    if state.cells[piece.id] != cell:
        state.cells[piece.id] = cell
        state.stale = state.unsettled = True
        state.note("take_off" if cell == OFF_GRID else "land", piece)
        if state.log is not None and cell != OFF_GRID:
            state.log[-1].values.update(to=cell, place=state.grid.names[cell])
        derive_all(state)


def _change_neighbours(state: Berserk, mover: Piece, changed: int) -> None:
    """Bonuses between neighbours begin and end as one of them moves."""
    touched = [mover]
    if mover.card.statics:
        cells = state.cells
        touched += [
            p for p in state.pieces.values() if cells[p.id] >= 0 and changed >> cells[p.id] & 1
        ]
    for piece in touched:
        derive(state, piece)
        if piece.wounds >= piece.stats[-1]:
            state.unsettled = True
    if state.refresh_level or state.modified:
        state.stale = state.unsettled = True
