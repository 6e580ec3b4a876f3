"""A squad's artifact, which works once a game as a spell does (F78)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.ai.foresight import WORTH_CASTING, spell_worth
from kitchentable.games.battles.rules import melee, spellbook
from kitchentable.games.battles.rules.asks import Refused
from kitchentable.games.battles.rules.casting import release
from kitchentable.games.battles.rules.pieces import Piece
from kitchentable.games.battles.rules.rule_sets import MANOEUVRE, SHOOTING, WARRIOR
from kitchentable.games.battles.rules.spellbook import Spell

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

USE = "use"
PHASES = (SHOOTING, MANOEUVRE)


def spell_of(state: Battles, keeper: Piece) -> Spell:
    return Spell(state.kit.artifacts[keeper.sheet.artifact], keeper.seat, keeper.sheet.unit)


def is_spent(state: Battles, keeper: Piece) -> bool:
    return keeper.sheet.unit in state.sides[keeper.seat].used


def uses(state: Battles, seat: int) -> list[Action]:
    if not state.kit.artifacts or state.phase not in PHASES:
        return []
    keepers = [warrior for warrior in state.fielded(seat, WARRIOR) if warrior.sheet.artifact]
    return [(USE, keeper.id) for keeper in keepers if not is_spent(state, keeper)]


def check_use(state: Battles, keeper: Piece) -> None:
    if not keeper.sheet.artifact:
        raise Refused("no_artifact", name=keeper.sheet.name)
    if is_spent(state, keeper):
        raise Refused("artifact_spent", card=spell_of(state, keeper).card.name)
    if state.phase not in PHASES:
        raise Refused("artifact_phase")


def use(state: Battles, keeper: Piece) -> None:
    spell = spell_of(state, keeper)
    state.change_side(keeper.seat, used=(*state.sides[keeper.seat].used, spell.unit))
    state.note("artifact", keeper, card=spell.card.name, card_key=spell.card.key)
    release(state, spell)


def describe(state: Battles, action: Action) -> Message:
    return message("do.use", card=spell_of(state, state.pieces[int(action[1])]).card.name)


def timely(state: Battles, seat: int) -> Action | None:
    """For a bot: the use of an artifact whose moment has come."""
    return next((a for a in uses(state, seat) if _is_timely(state, state.pieces[int(a[1])])), None)


def _is_timely(state: Battles, keeper: Piece) -> bool:
    spell = spell_of(state, keeper)
    match spell.card.effect:
        case spellbook.STEPS:
            return keeper.die > 0 and not keeper.spent
        case spellbook.STRENGTH:
            fighters = [own for own, _ in melee.contacts(state, keeper.seat)]
            return state.phase == MANOEUVRE and any(f.sheet.unit == spell.unit for f in fighters)
    for_own_guns = spell.card.effect == spellbook.SCATTER and spell.touches(keeper.seat)
    if (state.phase == SHOOTING) != for_own_guns:
        return False
    return state.round > 1 and spell_worth(state, spell) >= WORTH_CASTING
