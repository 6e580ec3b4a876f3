"""The magic phase: the supply and research (F12, F13, F77), or the magic die (F39)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.rules import spellbook, spells
from kitchentable.games.battles.rules.asks import DONE, Ask, Refused
from kitchentable.games.battles.rules.casting import release
from kitchentable.games.battles.rules.casualties import destroy, with_status
from kitchentable.games.battles.rules.manoeuvre import MageWalk, mages
from kitchentable.games.battles.rules.pieces import WOUNDED
from kitchentable.games.battles.rules.placing import send_home
from kitchentable.games.battles.rules.spellbook import MagicCard, Spell
from kitchentable.games.battles.rules.victory import take_stock

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

RESEARCH: Action = ("research",)
FINDS = 3  # F13: the least roll that finds a card.
INSPIRES = 5  # And that lets it be cast at once.


def open_phase(state: Battles) -> None:
    seat = state.active
    spells.end_spells(state, lambda spell: spell.seat == seat and not spell.unit)
    if state.kit.rules.armlists and not mages(state, seat):
        return
    if state.charm(seat, spellbook.HUSH):
        state.emit("hushed", seat=seat)
    elif state.kit.rules.armlists:
        state.pending += [MageWalk(seat), Magic(seat)]
    elif state.kit.rules.supply:
        state.pending.append(Magic(seat))
    else:
        _roll_magic_die(state, seat)


def _roll_magic_die(state: Battles, seat: int) -> None:
    """F39."""
    die, wounded = state.roll(), with_status(state, seat, WOUNDED)
    state.emit_roll("magic_die", die, seat=seat)
    if die == 1 and wounded:
        destroy(state, wounded[-1])
    elif die == 3 and wounded:
        send_home(state, wounded[0], "returned")
        take_stock(state)
    elif die in (1, 3):
        opponent = state.next_seat(seat)
        state.change_side(opponent, omen=state.sides[opponent].omen + (1 if die == 1 else -1))
        state.emit("serve_command" if die == 1 else "slowed", seat=opponent)
    elif die == 5 and state.deck:
        card = state.deck[0]
        state.deck = (*state.deck[1:], card)
        _cast(state, Spell(card, seat))


def _cast(state: Battles, spell: Spell) -> None:
    card = spell.card
    state.emit_reveal("cast", seat=spell.seat, card=card.name, card_key=card.key)
    release(state, spell)


class Magic(Ask):
    """F12. It is asked whatever the supply holds, so being asked tells nothing."""

    tag = "magic"
    private = True

    def __init__(self, seat: int, found: bool = False) -> None:
        self.seat = seat
        self.found = found
        """F13: research has just found the last card of the supply, and only that may be cast."""

    def actions(self, state: Battles) -> list[Action]:
        casts: list[Action] = [("cast", card.key) for card in self._castable(state)]
        return [*casts, DONE] if self.found or not state.deck else [*casts, RESEARCH, DONE]

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("cast", str()):
                raise Refused("only_found" if self.found else "not_in_supply")
        return False

    def answer(self, state: Battles, action: Action) -> None:
        if action == RESEARCH:
            die = state.roll()
            state.emit_roll("research" if die >= FINDS else "research_fails", die, seat=self.seat)
            if die >= FINDS:
                spells.draw(state, self.seat)
            if die >= INSPIRES:
                state.pending.append(Magic(self.seat, found=True))
        elif action != DONE:
            card, supply = state.kit.cards[str(action[1])], state.sides[self.seat].supply
            state.change_side(self.seat, supply=tuple(held for held in supply if held is not card))
            _cast(state, Spell(card, self.seat))

    def prompt(self, state: Battles) -> Message:
        if self.found:
            return message("ask.found")
        return message("ask.magic" if state.sides[self.seat].supply else "ask.research")

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.keep_card" if self.found else "do.end_magic")
        if action == RESEARCH:
            return message("do.research")
        return message("do.cast", card=state.kit.cards[str(action[1])].name)

    def _castable(self, state: Battles) -> tuple[MagicCard, ...]:
        supply = state.sides[self.seat].supply
        return supply[-1:] if self.found else supply
