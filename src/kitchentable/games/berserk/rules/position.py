"""Setting up any situation from plain data. docs/python.md gives the format."""

from typing import Annotated

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.core.validation import Model, between, validated
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.secrets import by_name, deck_list
from kitchentable.games.berserk.rules.field import put_on_field
from kitchentable.games.berserk.rules.grid import OFF_GRID, Grid
from kitchentable.games.berserk.rules.phases import BATTLE
from kitchentable.games.berserk.rules.secrets import is_shuffled
from kitchentable.games.berserk.rules.squads.card_types import (
    is_on_the_ground,
    is_symbiote,
    stands_aside,
    symbiote_of,
)
from kitchentable.games.berserk.rules.squads.crystals import dearest_first
from kitchentable.games.berserk.rules.squads.recruiting import begin_recruiting
from kitchentable.games.berserk.rules.squads.seating import seat_on, unseated
from kitchentable.games.berserk.rules.state import MOST_QUIET_ROUNDS, Berserk, Options
from kitchentable.games.berserk.rules.targets import PREPARED, has_only_flyers
from kitchentable.games.berserk.rules.turn import MAIN
from kitchentable.games.berserk.rules.vocabulary import CARDS, CREATURE, TERRAIN
from kitchentable.games.positions import (
    MOST_COUNT,
    Count,
    PieceEntry,
    SideEntry,
    add_counters,
    card_at,
    fill_piles,
)


class Entry(PieceEntry):
    cell: object = None
    """By number or by name."""
    wounds: Count = 0
    poison: Count = 0
    closed: bool = False
    moved: Count = 0
    prepared: bool = False
    hidden: bool = False


class PlayerEntry(SideEntry):
    creatures: list[Entry] = []
    graveyard: list[str] = []


class Position(Model):
    sides: list[PlayerEntry] = []
    active: Annotated[int, between(0, 1)] = 0
    turn: Annotated[int, between(1, MOST_COUNT)] = 3
    quiet_rounds: Annotated[int, between(0, MOST_QUIET_ROUNDS - 1)] = 0


def read_position(data: object, cards: CardSet, chance: Chance, options: Options) -> Berserk:
    """The game in the active seat's turn, or if the sides have hands, with it first to recruit."""
    position = validated(Position, data, "position")
    if len(position.sides) != 2:
        raise ValueError("position.sides should list two sides.")
    state = Berserk(chance, Catalogue([], True), options, [[], []])
    state.first = state.active = position.active
    for seat, side in enumerate(position.sides):
        player, where = state.sides[seat], f"position.sides[{seat}]"
        fill_piles(player, side, where, cards, CARDS)
        player.hand = dearest_first(player.hand)
        for entry in side.creatures:
            _place(state, seat, entry, f"{where}.creatures", cards)
    for symbiote in unseated(state):
        _seat(state, symbiote)
    seats = {piece.seat for piece in state.creatures() if piece.kind == CREATURE}
    hands = [bool(player.hand) for player in state.sides]
    if len(seats) == 2 and not any(hands):
        _join_battle(state, position)
    elif seats or not all(hands):
        raise ValueError("position.sides should both have creatures, or else both have a hand.")
    state.catalogue = Catalogue([deck_list(state, seat) for seat in (0, 1)], open_lists=True)
    if not seats:
        begin_recruiting(state)
    for player in () if is_shuffled(state) else state.sides:
        player.deck.sort(key=by_name)
    state.rederive()
    return state


def _join_battle(state: Berserk, position: Position) -> None:
    state.phase, state.turn = BATTLE, position.turn
    state.first = state.active if state.turn % 2 else 1 - state.active
    state.last_death = (state.turn - 1) // 2 - position.quiet_rounds
    if any(
        piece.marks and not has_only_flyers(state, 1 - piece.seat) for piece in state.creatures()
    ):
        raise ValueError("position: a creature is prepared only if the enemy has only flyers.")
    state.pending.append(MAIN[state.active])


def _place(state: Berserk, seat: int, entry: Entry, where: str, cards: CardSet) -> None:
    card, cell = card_at(entry.card, where, cards, CARDS), _cell(state.grid, entry.cell, where)
    if stands_aside(card) and not entry.hidden:
        if cell != OFF_GRID:
            sort = "flying" if card.mortal else TERRAIN
            raise ValueError(f"{where}: {card.name} is {sort}, so it has no cell.")
    elif cell == OFF_GRID:
        raise ValueError(f"{where}: {card.name} needs a cell.")
    elif not is_symbiote(card) and cell in _filled(state):
        raise ValueError(f"{where}: two creatures are on {state.grid.names[cell]}.")
    piece = put_on_field(state, card, seat, cell)
    piece.hidden, piece.closed = entry.hidden, entry.closed
    piece.wounds, piece.poison = entry.wounds, entry.poison
    piece.marks = (PREPARED,) if entry.prepared else ()
    state.moved[piece.id] = entry.moved
    add_counters(piece, entry, where)
    touched = piece.counters or piece.wounds or piece.poison or piece.closed or piece.marks
    if entry.hidden and (touched or seat == state.active):
        hideable = "an open, unharmed creature of the waiting seat"
        raise ValueError(f"{where}: only {hideable} can be hidden.")


def _filled(state: Berserk) -> list[int]:
    return [state.cells[piece.id] for piece in state.creatures() if not is_symbiote(piece.card)]


def _seat(state: Berserk, symbiote: Piece) -> None:
    """Its host is the creature on its cell."""
    for host in state.creatures():
        free = is_on_the_ground(state, host) and not (host.hidden or symbiote_of(state, host))
        if free and state.cells[host.id] == state.cells[symbiote.id] and not symbiote.hidden:
            seat_on(state, symbiote, host)
            return
    raise ValueError(f"position: {symbiote.card.name} needs the cell of a host, both face up.")


def _cell(grid: Grid, cell: object, where: str) -> int:
    if cell is None:
        return OFF_GRID
    if type(cell) is int and cell in grid.cells:
        return cell
    if isinstance(cell, str) and cell in grid.names:
        return grid.names.index(cell)
    choices = f"from A1 to {grid.names[-1]}, or from 0 to {grid.cells[-1]}"
    raise ValueError(f"{where}.cell should be {choices}, not {cell!r}.")
