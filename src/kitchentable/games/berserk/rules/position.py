"""Setting up any situation from plain data. docs/python.md gives the format."""

from kitchentable.cards.files.sets import CardSet
from kitchentable.core.chance import Chance
from kitchentable.effects.catalogue import Catalogue
from kitchentable.effects.secrets import by_name, deck_list
from kitchentable.games.berserk.rules.crystals import dearest_first
from kitchentable.games.berserk.rules.field import enlist, occupied
from kitchentable.games.berserk.rules.grid import OFF_GRID, Grid
from kitchentable.games.berserk.rules.phases import BATTLE
from kitchentable.games.berserk.rules.recruiting import begin_recruiting
from kitchentable.games.berserk.rules.state import MOST_QUIET_ROUNDS, Berserk, Options
from kitchentable.games.berserk.rules.targets import PREPARED, has_only_flyers
from kitchentable.games.berserk.rules.turn import MAIN
from kitchentable.games.berserk.rules.vocabulary import CREATURES, FLYING
from kitchentable.games.fields import Fields
from kitchentable.games.layout import MOST_COUNT, card_at, entry_at, fill_piles

PILES = ("hand", "deck", "graveyard")
PIECE_KEYS = ("card", "cell", "wounds", "poison", "closed", "moved", "prepared", "hidden")


def read_position(data: object, cards: CardSet, chance: Chance, options: Options) -> Berserk:
    """The game in the active seat's turn, or if the sides have hands, with it first to recruit."""
    position = Fields(data, "position", ("sides", "active", "turn", "quiet_rounds"))
    if len(position.items("sides")) != 2:
        raise ValueError("position.sides should list two sides.")
    state = Berserk(chance, Catalogue([], True), options, [[], []])
    state.first = state.active = position.number("active", 0, 0, 1)
    for seat, entry in enumerate(position.items("sides")):
        side = Fields(entry, f"position.sides[{seat}]", ("creatures", *PILES))
        player = state.sides[seat]
        fill_piles(player, side, PILES, cards, CREATURES)
        player.hand, player.deck = dearest_first(player.hand), sorted(player.deck, key=by_name)
        for item in side.items("creatures"):
            _place(state, seat, entry_at(item, f"{side.where}.creatures", PIECE_KEYS), cards)
    seats = {piece.seat for piece in state.creatures()}
    hands = [bool(player.hand) for player in state.sides]
    if all(hands) and not seats:
        begin_recruiting(state)
    elif len(seats) == 2 and not any(hands):
        _join_battle(state, position)
    else:
        raise ValueError("position.sides should both have creatures, or else both have a hand.")
    state.catalogue = Catalogue([deck_list(state, seat) for seat in (0, 1)], open_lists=True)
    state.rederive()
    return state


def _join_battle(state: Berserk, position: Fields) -> None:
    state.phase = BATTLE
    state.turn = position.number("turn", 3, 1, MOST_COUNT)
    state.first = state.active if state.turn % 2 else 1 - state.active
    quiet = position.number("quiet_rounds", 0, 0, MOST_QUIET_ROUNDS - 1)
    state.last_death = (state.turn - 1) // 2 - quiet
    if any(
        piece.marks and not has_only_flyers(state, 1 - piece.seat) for piece in state.creatures()
    ):
        raise ValueError("position: a creature is prepared only if the enemy has only flyers.")
    state.pending.append(MAIN[state.active])


def _place(state: Berserk, seat: int, entry: Fields, cards: CardSet) -> None:
    card = card_at(entry.get("card", ""), entry.where, cards, CREATURES)
    hidden = entry.get("hidden", False)
    cell = _cell(state.grid, entry)
    if FLYING in card.keywords and not hidden:
        if cell != OFF_GRID:
            raise ValueError(f"{entry.where}: {card.name} is flying, so it has no cell.")
    elif cell == OFF_GRID:
        raise ValueError(f"{entry.where}: {card.name} needs a cell.")
    elif occupied(state) >> cell & 1:
        raise ValueError(f"{entry.where}: two creatures are on {state.grid.names[cell]}.")
    piece = enlist(state, card, seat, cell)
    piece.hidden = hidden
    piece.wounds = entry.number("wounds", 0, 0, MOST_COUNT)
    piece.poison = entry.number("poison", 0, 0, MOST_COUNT)
    piece.closed = entry.get("closed", False)
    piece.marks = (PREPARED,) if entry.get("prepared", False) else ()
    state.moved[piece.id] = entry.number("moved", 0, 0, MOST_COUNT)
    touched = piece.wounds or piece.poison or piece.closed or piece.marks
    if hidden and (touched or seat == state.active):
        hideable = "an open, unharmed creature of the waiting seat"
        raise ValueError(f"{entry.where}: only {hideable} can be hidden.")


def _cell(grid: Grid, entry: Fields) -> int:
    cell = entry.data.get("cell")
    if cell is None:
        return OFF_GRID
    if type(cell) is int and cell in grid.cells:
        return cell
    if cell in grid.names:
        return grid.names.index(cell)
    choices = f"from A1 to {grid.names[-1]}, or from 0 to {grid.cells[-1]}"
    raise ValueError(f"{entry.where}.cell should be {choices}, not {cell!r}.")
