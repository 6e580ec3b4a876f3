"""The magic cards that do their work once. Those that last are read by the rules they bend."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from kitchentable.games.battles.rules import guns, spellbook
from kitchentable.games.battles.rules.casualties import put_at_risk, with_status
from kitchentable.games.battles.rules.pieces import DESTROYED, HELD, POSTED, WOUNDED, Piece
from kitchentable.games.battles.rules.placing import send_home
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules.spellbook import MagicCard, Spell
from kitchentable.games.battles.rules.tasks import bodyguard

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

AIMED = (spellbook.SMITE, spellbook.JAM, spellbook.RAISE, spellbook.RECALL)


def subjects(state: Battles, spell: Spell) -> list[Piece]:
    """The pieces that a spell would touch. For an aimed one, those to choose from."""
    pieces = [p for p in _in_reach(state, spell) if not spell.spares(p.seat, p.sheet)]
    return pieces[: spell.card.amount] if spell.card.effect == spellbook.HEAL else pieces


def _in_reach(state: Battles, spell: Spell) -> list[Piece]:
    seat = spell.seat
    match spell.card.effect:
        case spellbook.SMITE | spellbook.RECALL:
            return [w for w in state.enemies(seat, WARRIOR) if not bodyguard(state, w)]  # F66
        case spellbook.JAM:
            return state.enemies(seat, GUN, MACHINE)
        case spellbook.RAISE:
            return [p for p in with_status(state, seat, DESTROYED) if p.sheet.kind == WARRIOR]
        case spellbook.QUAKE:
            warriors = [*state.fielded(seat, WARRIOR), *state.enemies(seat, WARRIOR)]
            return [
                warrior
                for warrior in warriors
                if warrior.at.z not in state.kit.battlefield.contours
            ]
        case spellbook.MEND:
            return [p for p in state.fielded(seat, GUN, MACHINE) if p.jammed or p.hits]
        case spellbook.HEAL:
            return with_status(state, seat, WOUNDED)
        case spellbook.RELEASE:
            return with_status(state, seat, HELD, POSTED)
    return []


def work(state: Battles, spell: Spell, pieces: list[Piece]) -> None:
    card, seat = spell.card, spell.seat
    if card.effect == spellbook.DISPEL:
        end_spells(state, lambda other: other.seat != seat and not other.unit)
    elif card.effect == spellbook.STUDY:
        for _ in range(card.amount):
            draw(state, seat)
    elif card.effect == spellbook.RESUPPLY:
        guns.deal_shells(state, state.fielded(seat, GUN), card.amount)
    for piece in pieces:
        _touch(state, card, piece)


def _touch(state: Battles, card: MagicCard, piece: Piece) -> None:
    match card.effect:
        case spellbook.SMITE | spellbook.QUAKE:
            put_at_risk(state, piece, card.amount)
        case spellbook.JAM:
            guns.jam(state, piece)
        case spellbook.MEND:
            state.change(piece, jammed=0, hits=0)
            state.note("mended", piece)
        case spellbook.RELEASE:
            send_home(state, piece, "freed")
        case _:
            send_home(state, piece, "returned")


def draw(state: Battles, seat: int) -> MagicCard | None:
    """The top card joins a supply."""
    if not state.deck:
        return None
    card, state.deck = state.deck[0], state.deck[1:]
    state.change_side(seat, supply=(*state.sides[seat].supply, card))
    state.emit_private(seat, "draw", card.name, surprise=True)
    return card


def end_spells(state: Battles, ends: Callable[[Spell], bool]) -> None:
    ended = [spell for spell in state.spells if ends(spell)]
    state.spells = tuple(spell for spell in state.spells if not ends(spell))
    for spell in ended:
        if state.kit.rules.supply and not spell.unit:
            state.deck += (spell.card,)  # F12. Under F39 it is there already.
        if spell.card.effect in spellbook.LASTING:
            state.emit("spell_ends", seat=spell.seat, card=spell.card.name)
