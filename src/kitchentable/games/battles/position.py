"""Setting up any situation from plain data. docs/python.md gives the format."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError, Detail, Reason
from kitchentable.core.game import illegal
from kitchentable.core.problems import excerpt
from kitchentable.core.state import Json
from kitchentable.core.validation import Model, between, one_of, validated
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import (
    ABOARD,
    DESTROYED,
    FIELD,
    HELD,
    POSTED,
    WOUNDED,
    Piece,
)
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.components.magic_cards import MagicCard, Spell
from kitchentable.games.battles.components.models import BattlefieldEntry, SpotField
from kitchentable.games.battles.components.setup import make_setup
from kitchentable.games.battles.components.terms import Terms
from kitchentable.games.battles.rules import tasks, turn
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.placing import check_room
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.rules.shooting import Shooting, Unjam
from kitchentable.games.battles.rules.state import Battles, Side
from kitchentable.games.battles.rules.variant import MANOEUVRE
from kitchentable.games.battles.rules.victory import MOST_ROUNDS, check_captures_and_victory
from kitchentable.games.battles.variants.common import CommonRules

Count = Annotated[int, between(0, 99)]


class PieceEntry(Model):
    sheet: str
    at: SpotField | None = None
    status: Annotated[str, one_of((FIELD, ABOARD, WOUNDED, HELD, POSTED, DESTROYED))] = FIELD
    jammed: bool = False
    hits: int = 0
    shells: Count = 0
    salvage: Count = 0
    captor: int | None = None
    host: int | None = None
    prone: bool = False


class SideEntry(Model):
    pieces: list[PieceEntry] = Field(default_factory=list)
    supply: list[str] = Field(default_factory=list)
    spells: list[str] = Field(default_factory=list)
    omen: Annotated[int, between(-9, 9)] = 0


class Position(Model):
    """What depends on the rule set or on another part is checked as the state is made."""

    sides: list[SideEntry] = Field(default_factory=list)
    battlefield: BattlefieldEntry | None = None
    active: int = 0
    phase: str | None = None
    roll: Count = 0
    round: Annotated[int, between(1, MOST_ROUNDS)] = 1
    last_casualty: int | None = None
    deck: list[str] = Field(default_factory=list)
    dice: list[Annotated[int, between(1, 6)]] = Field(default_factory=list)
    first: int = 0


def read_position(
    data: Any, variant: CommonRules, usual_field: Json, terms: Terms | None, chance: Chance
) -> Battles:
    """The game as a phase of the active seat begins. Pieces take ids in the order given."""
    position = validated(Position, data, "position")
    sides = position.sides
    if len(sides) not in variant.battlefields:
        raise CodedError(
            "battles.wrong_sides", allowed=list(variant.battlefields), sides=len(sides)
        )
    field = usual_field
    if position.battlefield:
        field = {"camps": _camps_at_the_ends(*position.battlefield.size), **data["battlefield"]}
    units = {piece.sheet.partition(".")[0] for side in sides for piece in side.pieces}
    state = Battles(
        len(sides), chance, variant, make_setup(variant.key, field, sorted(units), terms)
    )
    if len(state.setup.battlefield.camps) < len(sides):
        raise _fault("", "battles.too_few_camps", sides=len(sides))
    places = []
    for seat, side in enumerate(sides):
        where = f".sides[{seat}]"
        state.sides[seat] = Side(_cards(state, side.supply, f"{where}.supply"), side.omen)
        in_force = _cards(state, side.spells, f"{where}.spells")
        state.spells += tuple(Spell(card, seat) for card in in_force)
        for index, entry in enumerate(side.pieces):
            places.append(f"{where}.pieces[{index}]")
            state.pieces.append(_piece(state, variant, seat, entry, places[-1]))
    for piece, where in zip(state.pieces, places, strict=True):
        _check_host(state, piece, where)
    _stack_deck(state, position)
    tasks.set_goal(state)
    _begin(state, variant, position)
    return state


def _fault(where: str, code: str, /, **values: Detail) -> CodedError:
    return CodedError(Reason(code, **values).at(f"position{where}"))


def _between(value: int, least: int, most: int, where: str) -> int:
    if not least <= value <= most:
        raise _fault(where, "data.out_of_range", least=least, most=most, value=value)
    return value


def _one_of(value: str, known: Collection[str], where: str) -> str:
    if value not in known:
        raise _fault(where, "data.not_a_choice", known=list(known), value=repr(excerpt(value)))
    return value


def _camps_at_the_ends(width: int, depth: int) -> list[Json]:
    return [
        {"edge": "west", "zone": [0, 0, width // 8, depth]},
        {"edge": "east", "zone": [width - width // 8, 0, width, depth]},
    ]


def _piece(state: Battles, variant: CommonRules, seat: int, entry: PieceEntry, where: str) -> Piece:
    sheet = state.setup.sheets[_one_of(entry.sheet, state.setup.sheets, f"{where}.sheet")]
    if sheet.kind not in variant.kinds:
        raise _fault(where, "battles.kind_not_played", kind=sheet.kind, rules=variant.key)
    if sheet.kind != WARRIOR:
        _one_of(entry.status, [FIELD], f"{where}.status")
    captor = (seat + 1) % state.players if entry.captor is None else entry.captor
    if _between(captor, 0, state.players - 1, f"{where}.captor") == seat:
        raise _fault(f"{where}.captor", "battles.own_captor")
    if entry.prone and not (state.setup.terms.crawling and sheet.kind == WARRIOR):
        raise _fault(f"{where}.prone", "battles.cannot_be_prone")
    piece = Piece(
        len(state.pieces),
        seat,
        sheet,
        entry.status,
        jammed=int(entry.jammed),
        hits=_between(entry.hits, 0, sheet.hits - 1, f"{where}.hits"),
        shells=entry.shells,
        salvage=entry.salvage,
        captor=captor if entry.status in (HELD, POSTED) else None,
        host=entry.host if entry.status in (ABOARD, POSTED) else None,
        prone=entry.prone,
    )
    return _stood(state, piece, entry.at, where) if piece.on_table else piece


def _stood(state: Battles, piece: Piece, at: Spot | None, where: str) -> Piece:
    if at is None:
        raise _fault(f"{where}.at", "data.missing")
    try:
        check_room(state, piece, at)
    except Refused as refused:
        error = illegal(state, refused.reason)
        error.reason = error.reason.at(f"position{where}")
        raise error from None
    return replace(piece, at=at, facing=at.facing(state.setup.battlefield.table.centre))


def _check_host(state: Battles, piece: Piece, where: str) -> None:
    kind = MACHINE if piece.status == ABOARD else GUN
    hosts = [host.id for host in state.fielded(piece.side, kind)]
    if piece.status in (ABOARD, POSTED) and piece.host not in hosts:
        code = "battles.host_not_machine" if kind == MACHINE else "battles.host_not_gun"
        raise _fault(f"{where}.host", code)


def _cards(state: Battles, keys: list[str], where: str) -> tuple[MagicCard, ...]:
    return tuple(state.setup.cards[_one_of(key, state.setup.cards, where)] for key in keys)


def _stack_deck(state: Battles, position: Position) -> None:
    """The cards that it names are on top, and all that are nowhere else lie shuffled beneath."""
    top = _cards(state, position.deck, ".deck")
    placed = [*top, *(card for side in state.sides for card in side.supply)]
    placed += state.variant.cards_out_of_deck(state.spells)
    for card in placed:
        if placed.count(card) > 1:
            raise _fault("", "battles.card_twice", card=card.name)
    rest = [card for card in state.setup.cards.values() if card not in placed]
    state.deck = (*top, *state.chance.shuffled(rest))


def _begin(state: Battles, variant: CommonRules, position: Position) -> None:
    phases, roll, dice = variant.phases, position.roll, tuple(sorted(position.dice, reverse=True))
    state.active = seat = _between(position.active, 0, state.players - 1, ".active")
    state.first = _between(position.first, 0, state.players - 1, ".first")
    state.round = position.round
    state.turn = (state.round - 1) * state.players + state.turn_order(seat) + 1
    last = state.round - 1 if position.last_casualty is None else position.last_casualty
    state.last_casualty = _between(last, 0, state.round, ".last_casualty")
    phase = phases[0] if position.phase is None else _one_of(position.phase, phases, ".phase")
    state.phase = phase
    if roll and phase not in variant.phases_with_roll():
        raise _fault(".roll", "battles.not_rolled", phase=phase, rules=variant.key)
    if dice and phase not in variant.phases_with_dice():
        raise _fault(".dice", "battles.not_rolled", phase=phase, rules=variant.key)
    turn.schedule(state, phases[phases.index(phase) + bool(roll or dice) :])
    if (roll or dice) and phase == MANOEUVRE:
        state.steps, state.dice = roll, dice
        state.pending.append(Manoeuvre(seat))
    elif roll or dice:
        state.shots, state.half_points = roll, 2 * sum(dice)
        state.pending += [Unjam(seat), Shooting(seat)]
    check_captures_and_victory(state)
