"""Giving the manoeuvre dice to squads, and keeping them in command (F73, F74)."""

from kitchentable.games.battles.board.pieces import ABOARD, FIELD, Piece, gap
from kitchentable.games.battles.board.sheets import CHARACTERS, GUN, WARRIOR
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.rules.state import Battles

GIVE = "give"
MARCH = "march"
COMMAND_RANGE = 5  # F74, in steps.
FORCED_MARCH = 2


def troops(state: Battles, seat: int) -> dict[str, list[Piece]]:
    """All that a die can be given to: squads, single characters and machines."""
    found: dict[str, list[Piece]] = {}
    for piece in state.pieces:
        if piece.seat == seat and piece.status in (FIELD, ABOARD) and piece.sheet.kind != GUN:
            found.setdefault(piece.sheet.unit, []).append(piece)
    return found


def troops_without_die(state: Battles, seat: int) -> list[list[Piece]]:
    return [troop for troop in troops(state, seat).values() if not any(p.die for p in troop)]


def troop_of(state: Battles, piece: Piece) -> list[Piece]:
    unit, seat = piece.sheet.unit, piece.seat
    mates = (p for p in state.pieces if p.sheet.unit == unit and p.seat == seat)
    return [mate for mate in mates if mate.status in (FIELD, ABOARD)]


def is_commanded(state: Battles, piece: Piece) -> bool:
    """Whether F74 applies to it."""
    sheet = piece.sheet
    return state.setup.terms.command and sheet.kind == WARRIOR and sheet.rank not in CHARACTERS


def in_command(state: Battles, warrior: Piece, troop: list[Piece]) -> bool:
    """F74. While number 1 is away, the lowest number on the field stands in for him."""
    commander = next((other for other in troop if other.status == FIELD), warrior)
    return warrior.status == FIELD and gap(warrior, commander) <= COMMAND_RANGE * state.variant.step


def check_give(state: Battles, verb: str, piece: Piece, die: int) -> None:
    name, troop = piece.sheet.name, troop_of(state, piece)
    if piece.sheet.kind == GUN:
        raise Refused("needs_towing", name=name)
    if die not in state.dice:
        raise Refused("no_such_die", count=die)
    if any(member.die for member in troop):
        raise Refused("has_die", name=name)
    if verb == MARCH and not is_commanded(state, piece):
        raise Refused("no_marching", name=name)
    for member in troop if verb == MARCH else ():
        if not in_command(state, member, troop):
            raise Refused("out_of_command", name=member.sheet.name)


def give(state: Battles, verb: str, piece: Piece, die: int) -> None:
    """Who is in command is judged now, before anyone in the squad has moved."""
    dice, troop, marched = list(state.dice), troop_of(state, piece), verb == MARCH
    dice.remove(die)
    state.dice = tuple(dice)
    for member in troop:
        astray = is_commanded(state, member) and not in_command(state, member, troop)
        steps = die + member.sheet.manoeuvre * (not astray) + FORCED_MARCH * marched
        state.change(member, die=die, steps=steps, marched=marched)
    state.emit_about(verb, troop[0], count=die)
