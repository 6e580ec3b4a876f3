"""Setting a card or an artifact to work, and choosing its target."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles import spells
from kitchentable.games.battles.asks import Ask
from kitchentable.games.battles.foresight import subject_worth
from kitchentable.games.battles.spellbook import MagicCard, Spell
from kitchentable.games.battles.victory import take_stock

if TYPE_CHECKING:
    from kitchentable.games.battles.state import Battles


def release(state: Battles, spell: Spell) -> None:
    state.spells += (spell,)
    if spell.card.effect in spells.AIMED:
        state.pending.append(AimSpell(spell.seat, spell.card, spell.unit))
    else:
        spells.work(state, spell, spells.subjects(state, spell))
        take_stock(state)


@dataclass(slots=True)
class AimSpell(Ask):
    tag = "spell"

    seat: int
    card: MagicCard
    unit: str = ""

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

    def default(self, state: Battles) -> Action:
        pieces = spells.subjects(state, self.spell)
        return ("target", max(pieces, key=lambda p: subject_worth(state, self.spell, p)).id)

    def prompt(self, state: Battles) -> Message:
        return message("ask.spell", card=self.card.name)

    def describe(self, state: Battles, action: Action) -> Message:
        name = state.pieces[int(action[1])].sheet.name
        return message("do.target", card=self.card.name, name=name)
