"""Gaining and losing effects (O16), and healing (O2)."""

from collections.abc import Iterable

from kitchentable.games.overworld.rules.fighters import HEALTH, Effect, Fighter, Monster, Player
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import TimedEffect


def is_unaffected(state: Overworld, target: Fighter, effect: str) -> bool:
    """Nothing burns in water, and no web holds what flies."""
    if effect == "burning":
        return state.world.is_water((target if isinstance(target, Player) else state.player).cell)
    return effect == "webbed" and target.has_trait("flies")


def give_effects(
    state: Overworld, target: Fighter, timed_effects: Iterable[TimedEffect], source: int
) -> None:
    for timed in timed_effects:
        if not is_unaffected(state, target, timed.effect):
            others = [effect for effect in target.effects if effect.name != timed.effect]
            target.effects = (*others, Effect(timed.effect, timed.rounds, source))
            _log(state, "effect", target, timed.effect, count=timed.rounds)


def end_effect(state: Overworld, target: Fighter, name: str) -> None:
    if target.has(name):
        target.effects = tuple([effect for effect in target.effects if effect.name != name])
        _log(state, "effect_over", target, name)


def run_down(state: Overworld, target: Fighter, effect: Effect) -> None:
    if effect.left == 1:
        end_effect(state, target, effect.name)
    else:
        shorter = Effect(effect.name, effect.left - 1, effect.source)
        target.effects = tuple([shorter if own is effect else own for own in target.effects])


def heal(state: Overworld, target: Fighter, amount: int) -> None:
    most = target.breed.health if isinstance(target, Monster) else HEALTH
    if gain := min(amount, most - target.health):
        target.health += gain
        extra = target.extra if isinstance(target, Player) else 0
        state.log_event("heal", target=target, count=gain, health=target.health, extra=extra)


def _log(state: Overworld, key: str, target: Fighter, effect: str, **values: int) -> None:
    if state.log is not None:
        name = state.phrasebook.phrases[f"effect.{effect}"]
        state.log_event(key, target=target, effect=effect, name=name, **values)
