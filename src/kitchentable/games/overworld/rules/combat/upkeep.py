"""What the passing of time does. To a monster, a round of a fight is a turn and a round (O23)."""

from kitchentable.games.overworld.rules.combat.blows import FIRE, UNPREVENTABLE, Term
from kitchentable.games.overworld.rules.combat.damage import harm
from kitchentable.games.overworld.rules.fighters import (
    BURNING,
    DRAWING,
    DROWNING,
    POISON,
    READY,
    REGENERATION,
    UNCHARGED,
    Fighter,
    Player,
)
from kitchentable.games.overworld.rules.map import border
from kitchentable.games.overworld.rules.players import effects, equipment
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import EACH_ROUND


def end_turn_of(state: Overworld, fighter: Fighter) -> None:
    for effect in fighter.effects:
        if effect.name not in EACH_ROUND:
            effects.run_down(state, fighter, effect)


def end_round_of(state: Overworld, fighter: Fighter) -> None:
    for effect in fighter.effects:
        if effect.name not in EACH_ROUND or fighter.health <= 0:
            continue
        if effect.name == "poison":
            harm(state, fighter, Term("poison", POISON), by=effect.source)
        elif effect.name == "burning":
            harm(state, fighter, Term("burning", BURNING), FIRE, by=effect.source)
        else:
            effects.heal(state, fighter, REGENERATION)
        if fighter.health > 0:
            effects.run_down(state, fighter, effect)


def hold_breath(state: Overworld, player: Player) -> None:
    """O7."""
    player.submerged += 1
    if player.submerged > player.most_breath:
        harm(state, player, Term("drowning", DROWNING))


def keep_charge(state: Overworld, player: Player) -> None:
    """O12: a shot is ready in the next turn, and only a crossbow keeps it longer."""
    brought = state.fight and state.fight.brought != UNCHARGED  # O24: it counts turns.
    if player.charge == DRAWING:
        player.charge = READY
    elif player.weapon and player.weapon.card.kind != "crossbow" and not brought:
        equipment.lose_charge(state, player)


def apply_border(state: Overworld, player: Player) -> None:
    """O6."""
    if border.is_outside(player.cell, state.round):
        harm(state, player, Term("border", border.DAMAGE), UNPREVENTABLE)
    if loss := border.exhaustion(state.round):
        harm(state, player, Term("exhaustion", loss), UNPREVENTABLE)
