"""What an action would lose the player, besides the card that it plays.

It is tried on a copy, as far as its first effect, so what is said is what the rules do. Nothing
that is read from the copy depends on a roll or a hidden card.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules import attacks, menus, upkeep
from kitchentable.games.overworld.rules.blows import foreseen, recoil, total
from kitchentable.games.overworld.rules.cards import Card
from kitchentable.games.overworld.rules.fighters import HEALTH, READY, UNCHARGED, Fight, Player
from kitchentable.games.overworld.rules.mentions import said

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

FREE_VERBS = ("step", "guard", "craft", "trade", "explore")


def costs(state: Overworld, action: Action) -> list[Message]:
    player, verb = state.player, action[0]
    if verb in FREE_VERBS or (verb == "move" and not player.has("bad_omen")):
        return []
    after = _tried(state, action)
    found = [*_gear(player, after.player, action), *_health(player, after.player, action)]
    if _loses_shot(state, after, action):
        found.append(said("cost.end_shot" if action == menus.END else "cost.shot"))
    if verb == "eat":
        found += _waste(player, player.cards()[str(action[1])])
    if verb in attacks.VERBS:
        found += _thorns(state, action)
    if state.fight and action == menus.FLEE:
        found += _left_behind(state.fight)
    if after.fight and not state.fight:
        found.append(said("cost.raid"))
    return found


def _tried(state: Overworld, action: Action) -> Overworld:
    twin, question = state.clone(), state.question
    twin.pending.pop()
    question.answer(twin, action)
    if twin.fight and state.fight:
        upkeep.keep_charge(twin, twin.player)
    return twin


def _gear(before: Player, after: Player, action: Action) -> Iterator[Message]:
    for slot, item in before.items():
        left, cards = after.item(slot), (item.card, *item.books[len(item.card.books) :])
        if left is None and action[0] in attacks.VERBS:
            yield said("cost.breaks", card=item.card)
        elif left is None or (action[0] == "equip" and left is not item):
            yield said("cost.item", cards=cards)


def _health(before: Player, after: Player, action: Action) -> Iterator[Message]:
    key = "cost.end_" if action == menus.END else "cost."
    if after.fate:
        yield said(f"{key}death")
    elif after.life < before.life:
        yield said(f"{key}health", amount=before.life - after.life)


def _loses_shot(state: Overworld, after: Overworld, action: Action) -> bool:
    was, now = state.player.charge, after.player.charge
    if was == UNCHARGED or action[0] in ("shoot", "throw"):
        return False
    if now == UNCHARGED:
        return True
    # O12: only a crossbow waits, so any other shot is given up with the turn's first attack.
    weapon = state.player.weapon
    fleeting = was == READY and weapon is not None and weapon.card.kind != "crossbow"
    return fleeting and not state.fight and action[0] in ("attack", "charge")


def _waste(player: Player, food: Card) -> Iterator[Message]:
    """O2."""
    if HEALTH - player.health < food.heals < HEALTH:
        yield said("cost.healing", amount=HEALTH - player.health)
    if food.extra and player.extra:
        yield said("cost.extra", amount=max(food.extra, player.extra))


def _thorns(state: Overworld, action: Action) -> Iterator[Message]:
    player, damage = state.player, 0
    for blow in attacks.blows_of(state, action):
        target = state.fighter(blow.target)
        if target and (thorns := recoil(blow, target, total(foreseen(blow, target)))):
            damage += total(foreseen(thorns, player))
    if damage:
        yield said("cost.thorns", amount=damage)


def _left_behind(fight: Fight) -> Iterator[Message]:
    """O24."""
    if fight.drops:
        yield said("cost.drops", cards=fight.drops)
    if fight.guards:
        yield said("cost.guards", amount=fight.guards)
