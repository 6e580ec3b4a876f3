"""Gaining and losing effects (O16), and healing (O2)."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from kitchentable.games.overworld.rules.cards import Dose
from kitchentable.games.overworld.rules.fighters import HEALTH, Effect, Fighter, Monster, Player

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld


def is_proof(state: Overworld, target: Fighter, effect: str) -> bool:
    """Nothing burns in water, and no web holds what flies."""
    if effect == "burning":
        return state.world.is_water((target if isinstance(target, Player) else state.player).cell)
    return effect == "webbed" and target.bears("flies")


def afflict(state: Overworld, target: Fighter, doses: Iterable[Dose], source: int) -> None:
    for dose in doses:
        if not is_proof(state, target, dose.effect):
            others = [effect for effect in target.effects if effect.name != dose.effect]
            target.effects = (*others, Effect(dose.effect, dose.rounds, source))
            _tell(state, "effect", target, dose.effect, count=dose.rounds)


def cure(state: Overworld, target: Fighter, name: str) -> None:
    if target.has(name):
        target.effects = tuple([effect for effect in target.effects if effect.name != name])
        _tell(state, "effect_over", target, name)


def run_down(state: Overworld, target: Fighter, effect: Effect) -> None:
    if effect.left == 1:
        cure(state, target, effect.name)
    else:
        shorter = Effect(effect.name, effect.left - 1, effect.source)
        target.effects = tuple([shorter if own is effect else own for own in target.effects])


def heal(state: Overworld, target: Fighter, amount: int) -> None:
    most = target.breed.health if isinstance(target, Monster) else HEALTH
    if gain := min(amount, most - target.health):
        target.health += gain
        extra = target.extra if isinstance(target, Player) else 0
        state.note("heal", target=target, count=gain, health=target.health, extra=extra)


def _tell(state: Overworld, key: str, target: Fighter, effect: str, **values: int) -> None:
    if state.log is not None:
        name = state.phrasebook.phrases[f"effect.{effect}"]
        state.note(key, target=target, effect=effect, name=name, **values)
