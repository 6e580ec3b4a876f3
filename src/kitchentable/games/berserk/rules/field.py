"""Putting creatures on the field, turning them up and moving them (B11, B14)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.language.tree import MOVED
from kitchentable.effects.bonuses import derive
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule, number_of
from kitchentable.effects.triggers import notice
from kitchentable.effects.zones import arrive
from kitchentable.games.berserk.rules.card_types import can_walk, stands_aside, symbiote_of
from kitchentable.games.berserk.rules.grid import OFF_GRID, cells_in, mask_of
from kitchentable.games.berserk.rules.vocabulary import MOVES

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

HAS_ACTED = 1_000_000  # More moves than any creature has.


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
    return mask


def moves_left(state: Berserk, piece: Piece) -> int:
    if piece.closed or state.cells[piece.id] == OFF_GRID or has_rule(piece, "can't move"):
        return 0
    if state.modified and not can_walk(piece.card):
        return 0
    return max(piece.stats[MOVES] - state.moved[piece.id], 0)


def move(state: Berserk, piece: Piece, cell: int) -> None:
    grid, start = state.grid, state.cells[piece.id]
    steps = grid.distance[start][cell]
    if steps == 1:
        path = [cell]
    elif piece.modifiers:
        path = ways(state, piece, moves_left(state, piece)).get(cell, [])
    else:
        path = grid.path(start, cell, occupied(state))
    state.moved[piece.id] += len(path) or piece.stats[MOVES]  # A jump takes all its moves.
    shift(state, piece, path or [cell], len(path) or steps)


def ways(state: Berserk, piece: Piece, steps: int) -> dict[int, list[int]]:
    """A shortest path to each empty cell that so many moves can reach, as its own text allows."""
    grid, start, taken = state.grid, state.cells[piece.id], occupied(state)
    beside = grid.around if has_rule(piece, "can move diagonally") else grid.steps
    barred = 0 if has_rule(piece, "can move through") else taken
    paths: dict[int, list[int]] = {start: []}
    queue = [start]
    for cell in queue:
        if len(paths[cell]) < steps:
            for step in cells_in(beside[cell] & ~barred):
                if step not in paths:
                    paths[step] = [*paths[cell], step]
                    queue.append(step)
    return {cell: path for cell, path in paths.items() if not taken >> cell & 1}


def destinations(state: Berserk, piece: Piece) -> int:
    """The cells that it can move to now."""
    grid, start, moves = state.grid, state.cells[piece.id], moves_left(state, piece)
    if not moves:
        return 0
    taken = occupied(state)
    if not piece.modifiers:
        return grid.reach(start, moves, taken)
    jump = 0 if state.moved[piece.id] else number_of(piece, "can jump", 0)
    near = mask_of([cell for cell in grid.cells if grid.distance[start][cell] <= jump])
    return mask_of(ways(state, piece, moves)) | near & ~taken


def shift(state: Berserk, piece: Piece, path: list[int], steps: int) -> None:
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
    if state.modified and (symbiote := symbiote_of(state, piece)):
        shift(state, symbiote, path, steps)  # B51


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
