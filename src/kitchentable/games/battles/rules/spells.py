"""Casting a spell, and the effects that happen once. A lasting one is read by the rule it bends."""

from collections.abc import Callable

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.board.pieces import DESTROYED, HELD, POSTED, WOUNDED, Piece
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.components import magic_cards
from kitchentable.games.battles.components.magic_cards import MagicCard, Spell
from kitchentable.games.battles.rules import guns
from kitchentable.games.battles.rules.casualties import put_at_risk
from kitchentable.games.battles.rules.placing import send_home
from kitchentable.games.battles.rules.question import BattlesQuestion
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.tasks import bodyguard
from kitchentable.games.battles.rules.victory import check_captures_and_victory

AIMED = (magic_cards.SMITE, magic_cards.JAM, magic_cards.RAISE, magic_cards.RECALL)


def cast(state: Battles, spell: Spell) -> None:
    card = spell.card
    state.emit_reveal("cast", seat=spell.seat, card=card.name, card_key=card.key)
    release(state, spell)


def release(state: Battles, spell: Spell) -> None:
    """Set a card or an artifact to work."""
    state.spells += (spell,)
    if spell.card.effect in AIMED:
        state.pending.append(AimSpell(spell.seat, spell.card, spell.unit))
    else:
        _resolve(state, spell, subjects(state, spell))
        check_captures_and_victory(state)


class AimSpell(BattlesQuestion):
    tag = "spell"

    def __init__(self, seat: int, card: MagicCard, unit: str = "") -> None:
        self.seat = seat
        self.card = card
        self.unit = unit

    @property
    def spell(self) -> Spell:
        return Spell(self.card, self.seat, self.unit)

    def is_skipped(self, state: Battles) -> bool:
        return not subjects(state, self.spell)

    def actions(self, state: Battles) -> list[Action]:
        return [("target", piece.id) for piece in subjects(state, self.spell)]

    def answer(self, state: Battles, action: Action) -> None:
        _resolve(state, self.spell, [state.pieces[int(action[1])]])
        check_captures_and_victory(state)

    def prompt(self, state: Battles) -> Message:
        return message("ask.spell", card=self.card.name)

    def describe(self, state: Battles, action: Action) -> Message:
        name = state.pieces[int(action[1])].sheet.name
        return message("do.target", card=self.card.name, name=name)


def subjects(state: Battles, spell: Spell) -> list[Piece]:
    """The pieces that a spell would touch. For an aimed one, those to choose from."""
    pieces = [p for p in _in_reach(state, spell) if not spell.spares(p.seat, p.sheet)]
    return pieces[: spell.card.amount] if spell.card.effect == magic_cards.HEAL else pieces


def _in_reach(state: Battles, spell: Spell) -> list[Piece]:
    seat = spell.seat
    match spell.card.effect:
        case magic_cards.SMITE | magic_cards.RECALL:
            return [w for w in state.enemies(seat, WARRIOR) if not bodyguard(state, w)]  # F66
        case magic_cards.JAM:
            return state.enemies(seat, GUN, MACHINE)
        case magic_cards.RAISE:
            return [p for p in state.with_status(seat, DESTROYED) if p.sheet.kind == WARRIOR]
        case magic_cards.QUAKE:
            warriors = [*state.fielded(seat, WARRIOR), *state.enemies(seat, WARRIOR)]
            return [
                warrior
                for warrior in warriors
                if warrior.at.z not in state.setup.battlefield.contours
            ]
        case magic_cards.MEND:
            return [p for p in state.fielded(seat, GUN, MACHINE) if p.jammed or p.hits]
        case magic_cards.HEAL:
            return state.with_status(seat, WOUNDED)
        case magic_cards.RELEASE:
            return state.with_status(seat, HELD, POSTED)
    return []


def _resolve(state: Battles, spell: Spell, pieces: list[Piece]) -> None:
    card, seat = spell.card, spell.seat
    if card.effect == magic_cards.DISPEL:
        end_spells(state, lambda other: other.seat != seat and not other.unit)
    elif card.effect == magic_cards.STUDY:
        for _ in range(card.amount):
            draw(state, seat)
    elif card.effect == magic_cards.RESUPPLY:
        guns.deal_shells(state, state.fielded(seat, GUN), card.amount)
    for piece in pieces:
        _affect(state, card, piece)


def _affect(state: Battles, card: MagicCard, piece: Piece) -> None:
    match card.effect:
        case magic_cards.SMITE | magic_cards.QUAKE:
            put_at_risk(state, piece, card.amount)
        case magic_cards.JAM:
            guns.jam(state, piece)
        case magic_cards.MEND:
            state.change(piece, jammed=0, hits=0)
            state.emit_about("mended", piece)
        case magic_cards.RELEASE:
            send_home(state, piece, "freed")
        case _:
            send_home(state, piece, "returned")


def draw(state: Battles, seat: int) -> MagicCard | None:
    """The top card joins a supply."""
    if not state.deck:
        return None
    card, state.deck = state.deck[0], state.deck[1:]
    state.change_side(seat, supply=(*state.sides[seat].supply, card))
    if state.log is not None:
        state.emit_private(seat, "draw", card=card.name, surprise=True)
    return card


def end_spells(state: Battles, ends: Callable[[Spell], bool]) -> None:
    ended = [spell for spell in state.spells if ends(spell)]
    state.spells = tuple(spell for spell in state.spells if not ends(spell))
    state.deck += tuple(state.variant.cards_out_of_deck(ended))  # F12
    for spell in ended:
        if spell.card.effect in magic_cards.LASTING:
            state.emit("spell_ends", seat=spell.seat, card=spell.card.name)
