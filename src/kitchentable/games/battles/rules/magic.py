"""The magic phase, with its supply and research (F12, F13), and squads' artifacts (F78)."""

from contextlib import suppress

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import WARRIOR
from kitchentable.games.battles.components.magic_cards import MagicCard, Spell
from kitchentable.games.battles.rules import spells
from kitchentable.games.battles.rules.question import DONE, BattlesQuestion, Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.variant import MANOEUVRE, SHOOTING

RESEARCH: Action = ("research",)
USE = "use"
FINDS = 3  # F13: the least roll that finds a card.
INSPIRES = 5  # And that lets it be cast at once.


class Magic(BattlesQuestion):
    """F12. It is asked whatever the supply holds, so being asked tells nothing."""

    tag = "magic"
    private = True

    def __init__(self, seat: int, found: bool = False) -> None:
        self.seat = seat
        self.found = found
        """F13: research has just found the last card of the supply, and only that may be cast."""

    def actions(self, state: Battles) -> list[Action]:
        casts: list[Action] = [("cast", card.key) for card in self.castable(state)]
        return [*casts, DONE] if self.found or not state.deck else [*casts, RESEARCH, DONE]

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("cast", str()) if action not in self.actions(state):
                raise Refused("only_found" if self.found else "not_in_supply")
        return action in self.actions(state)

    def answer(self, state: Battles, action: Action) -> None:
        if action == RESEARCH:
            die = state.roll()
            state.emit_roll("research" if die >= FINDS else "research_fails", die, seat=self.seat)
            if die >= FINDS:
                spells.draw(state, self.seat)
            if die >= INSPIRES:
                state.pending.append(Magic(self.seat, found=True))
        elif action != DONE:
            card, supply = state.setup.cards[str(action[1])], state.sides[self.seat].supply
            state.change_side(self.seat, supply=tuple(held for held in supply if held is not card))
            spells.cast(state, Spell(card, self.seat))

    def prompt(self, state: Battles) -> Message:
        if self.found:
            return message("ask.found")
        return message("ask.magic" if state.sides[self.seat].supply else "ask.research")

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.keep_card" if self.found else "do.end_magic")
        if action == RESEARCH:
            return message("do.research")
        return message("do.cast", card=state.setup.cards[str(action[1])].name)

    def castable(self, state: Battles) -> tuple[MagicCard, ...]:
        supply = state.sides[self.seat].supply
        return supply[-1:] if self.found else supply


def artifact_of(state: Battles, keeper: Piece) -> Spell:
    return Spell(state.setup.artifacts[keeper.sheet.artifact], keeper.seat, keeper.sheet.unit)


def has_artifact(state: Battles, keeper: Piece) -> bool:
    """One that is still unused."""
    return bool(keeper.sheet.artifact) and keeper.sheet.unit not in state.sides[keeper.seat].used


def artifact_uses(state: Battles, seat: int) -> list[Action]:
    uses: list[Action] = []
    for keeper in state.fielded(seat, WARRIOR) if state.setup.artifacts else ():
        if keeper.sheet.artifact:
            with suppress(Refused):
                check_artifact(state, keeper)
                uses.append((USE, keeper.id))
    return uses


def check_artifact(state: Battles, keeper: Piece) -> None:
    if not keeper.sheet.artifact:
        raise Refused("no_artifact", name=keeper.sheet.name)
    if not has_artifact(state, keeper):
        raise Refused("artifact_spent", card=artifact_of(state, keeper).card.name)
    if state.phase not in (SHOOTING, MANOEUVRE):
        raise Refused("artifact_phase")


def use_artifact(state: Battles, keeper: Piece) -> None:
    spell = artifact_of(state, keeper)
    state.change_side(keeper.seat, used=(*state.sides[keeper.seat].used, spell.unit))
    state.emit_about("artifact", keeper, card=spell.card.name, card_key=spell.card.key)
    spells.release(state, spell)


def describe_use(state: Battles, action: Action) -> Message:
    return message("do.use", card=artifact_of(state, state.pieces[int(action[1])]).card.name)
