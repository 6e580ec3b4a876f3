"""Setting a card or an artifact to work, and choosing its target."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.rules import spells
from kitchentable.games.battles.rules.asks import Ask
from kitchentable.games.battles.rules.spellbook import MagicCard, Spell
from kitchentable.games.battles.rules.victory import take_stock

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles


def release(state: Battles, spell: Spell) -> None:
    state.spells += (spell,)
    if spell.card.effect in spells.AIMED:
        state.pending.append(AimSpell(spell.seat, spell.card, spell.unit))
    else:
        spells.work(state, spell, spells.subjects(state, spell))
        take_stock(state)


class AimSpell(Ask):
    tag = "spell"

    def __init__(self, seat: int, card: MagicCard, unit: str = "") -> None:
        self.seat = seat
        self.card = card
        self.unit = unit

    @property
    def spell(self) -> Spell:
        return Spell(self.card, self.seat, self.unit)

    def moot(self, state: Battles) -> bool:
        return not spells.subjects(state, self.spell)

    def actions(self, state: Battles) -> list[Action]:
        return [("target", piece.id) for piece in spells.subjects(state, self.spell)]

    def answer(self, state: Battles, action: Action) -> None:
        spells.work(state, self.spell, [state.pieces[int(action[1])]])
        take_stock(state)

    def prompt(self, state: Battles) -> Message:
        return message("ask.spell", card=self.card.name)

    def describe(self, state: Battles, action: Action) -> Message:
        name = state.pieces[int(action[1])].sheet.name
        return message("do.target", card=self.card.name, name=name)
