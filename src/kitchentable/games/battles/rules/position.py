"""Setting up any situation from plain data. docs/python.md gives the format."""

from collections.abc import Mapping
from dataclasses import replace

from kitchentable.core.chance import Chance
from kitchentable.core.errors import listed
from kitchentable.games.battles.rules import tasks, turn
from kitchentable.games.battles.rules.asks import Refused
from kitchentable.games.battles.rules.battlefield import KEYS as BATTLEFIELD_KEYS
from kitchentable.games.battles.rules.battlefield import read_battlefield, read_size
from kitchentable.games.battles.rules.entries import Entry
from kitchentable.games.battles.rules.kit import pack
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.pieces import (
    ABOARD,
    DESTROYED,
    FIELD,
    HELD,
    POSTED,
    WOUNDED,
    Piece,
    Side,
)
from kitchentable.games.battles.rules.placing import check_room
from kitchentable.games.battles.rules.rule_sets import (
    GUN,
    MACHINE,
    MANOEUVRE,
    SHOOTING,
    WARRIOR,
    RuleSet,
)
from kitchentable.games.battles.rules.shooting import Shooting, Unjam
from kitchentable.games.battles.rules.spellbook import MagicCard, Spell
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.terms import Terms
from kitchentable.games.battles.rules.victory import MOST_ROUNDS, take_stock

KEYS = (
    "sides",
    "battlefield",
    "active",
    "phase",
    "roll",
    "round",
    "last_casualty",
    "deck",
    "dice",
    "first",
)
SIDE_KEYS = ("pieces", "supply", "spells", "omen")
PIECE_KEYS = (
    "sheet",
    "at",
    "status",
    "jammed",
    "hits",
    "shells",
    "salvage",
    "captor",
    "host",
    "prone",
)
MOST_COUNT = 99


def read_position(
    data: object,
    rules: RuleSet,
    usual: Mapping[str, object],
    chance: Chance,
    terms: Terms | None = None,
) -> Battles:
    """The game as a phase of the active seat begins. Pieces take ids in the order given."""
    position = Entry(data, "position", KEYS)
    sides = position.entries("sides", SIDE_KEYS)
    if len(sides) not in rules.battlefields:
        allowed = listed(map(str, rules.battlefields))
        raise ValueError(f"position.sides should list {allowed} sides, not {len(sides)}.")
    entries = [side.entries("pieces", PIECE_KEYS) for side in sides]
    units = {entry.get("sheet", "").partition(".")[0] for side in entries for entry in side}
    state = Battles(
        len(sides), chance, pack(rules, _battlefield(position, usual), sorted(units), terms)
    )
    if len(state.kit.battlefield.camps) < len(sides):
        raise ValueError(f"position: the battlefield has no camps for {len(sides)} sides.")
    for seat, side in enumerate(sides):
        state.sides[seat] = Side(_cards(state, side, "supply"), side.number("omen", 0, -9, 9))
        state.spells += tuple(Spell(card, seat) for card in _cards(state, side, "spells"))
        for entry in entries[seat]:
            state.pieces.append(_piece(state, seat, entry))
    for piece, entry in zip(state.pieces, (e for side in entries for e in side), strict=True):
        _check_host(state, piece, entry)
    _stack_deck(state, position)
    tasks.set_goal(state)
    _begin(state, position)
    return state


def _battlefield(position: Entry, usual: Mapping[str, object]) -> object:
    """A position's own battlefield is bare, but for what it lists, with camps at its two ends."""
    if "battlefield" not in position.data:
        return usual
    field = Entry(position.data["battlefield"], "position.battlefield", BATTLEFIELD_KEYS)
    width, depth = read_size(field)
    camps = [
        {"edge": "west", "zone": [0, 0, width // 8, depth]},
        {"edge": "east", "zone": [width - width // 8, 0, width, depth]},
    ]
    data = {"camps": camps, **field.data}
    read_battlefield(data, field.where)  # So that a fault is found where it has a name.
    return data


def _piece(state: Battles, seat: int, entry: Entry) -> Piece:
    sheet = state.kit.sheets[entry.word("sheet", state.kit.sheets)]
    if sheet.kind not in state.kit.rules.kinds:
        raise ValueError(f"{entry.where}: no {sheet.kind} takes part in {state.kit.rules.key}.")
    statuses = (
        (FIELD, ABOARD, WOUNDED, HELD, POSTED, DESTROYED) if sheet.kind == WARRIOR else [FIELD]
    )
    status = entry.word("status", statuses, FIELD)
    captor = entry.number("captor", (seat + 1) % state.players, 0, state.players - 1)
    if captor == seat:
        raise ValueError(f"{entry.where}.captor should be another seat.")
    prone = entry.get("prone", False)
    if prone and not (state.kit.terms.crawling and sheet.kind == WARRIOR):
        raise ValueError(f"{entry.where}.prone is for warriors, where crawling is played.")
    piece = Piece(
        len(state.pieces),
        seat,
        sheet,
        status,
        jammed=int(entry.get("jammed", False)),
        hits=entry.number("hits", 0, 0, sheet.hits - 1),
        shells=entry.number("shells", 0, 0, MOST_COUNT),
        salvage=entry.number("salvage", 0, 0, MOST_COUNT),
        captor=captor if status in (HELD, POSTED) else None,
        host=entry.get("host", -1) if status in (ABOARD, POSTED) else None,
        prone=prone,
    )
    return _stood(state, piece, entry) if piece.on_table else piece


def _stood(state: Battles, piece: Piece, entry: Entry) -> Piece:
    at = entry.spot("at")
    try:
        check_room(state, piece, at)
    except Refused as refused:
        raise ValueError(f"{entry.where}: {state.phrasebook.say(refused.reason)}") from None
    return replace(piece, at=at, facing=at.facing(state.kit.battlefield.table.centre))


def _check_host(state: Battles, piece: Piece, entry: Entry) -> None:
    kind = MACHINE if piece.status == ABOARD else GUN
    hosts = [host.id for host in state.fielded(piece.side, kind)]
    if piece.host is not None and piece.host not in hosts:
        raise ValueError(f"{entry.where}.host should be the id of a {kind} on his side.")


def _cards(state: Battles, entry: Entry, key: str) -> tuple[MagicCard, ...]:
    return tuple(state.kit.cards[name] for name in entry.words(key, state.kit.cards))


def _stack_deck(state: Battles, position: Entry) -> None:
    """The cards that it names are on top, and all that are nowhere else lie shuffled beneath."""
    top = _cards(state, position, "deck")
    placed = [*top, *(card for side in state.sides for card in side.supply)]
    if state.kit.rules.supply:
        placed += [spell.card for spell in state.spells]
    for card in placed:
        if placed.count(card) > 1:
            raise ValueError(f"position: there is only one {card.name}.")
    rest = [card for card in state.kit.cards.values() if card not in placed]
    state.deck = (*top, *state.chance.shuffled(rest))


def _begin(state: Battles, position: Entry) -> None:
    phases = state.kit.rules.phases
    state.active = seat = position.number("active", 0, 0, state.players - 1)
    state.round = position.number("round", 1, 1, MOST_ROUNDS)
    state.first = position.number("first", 0, 0, state.players - 1)
    state.turn = (state.round - 1) * state.players + (seat - state.first) % state.players + 1
    state.last_casualty = position.number("last_casualty", state.round - 1, 0, state.round)
    state.phase = phase = position.word("phase", phases, phases[0])
    roll = position.number("roll", 0, 0, MOST_COUNT)
    rules, dice = state.kit.rules, _dice(position)
    if roll and phase not in [MANOEUVRE] * (not rules.armlists) + [SHOOTING] * rules.pool:
        raise ValueError(f"position.roll: the {phase} phase takes none.")
    if dice and not (rules.armlists and phase in (MANOEUVRE, SHOOTING)):
        raise ValueError(f"position.dice: the {phase} phase of {rules.key} takes none.")
    turn.schedule(state, phases[phases.index(phase) + bool(roll or dice) :])
    if (roll or dice) and phase == MANOEUVRE:
        state.steps, state.dice = roll, dice
        state.pending.append(Manoeuvre(seat))
    elif roll or dice:
        state.shots, state.half_points = roll, 2 * sum(dice)
        state.pending += [Unjam(seat), Shooting(seat)]
    take_stock(state)


def _dice(position: Entry) -> tuple[int, ...]:
    items = position.items("dice")
    dice = [die for die in items if type(die) is int and 1 <= die <= 6]
    if len(dice) != len(items):
        raise ValueError(f"position.dice should list numbers from 1 to 6, not {items!r}.")
    return tuple(sorted(dice, reverse=True))
