"""What an action would lose the player, besides the card that it plays.

It is tried on a copy, as far as its first effect, so what is said is what the rules do. Nothing
that is read from the copy depends on a roll or a hidden card.
"""

from collections.abc import Iterator

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules.actions import menus
from kitchentable.games.overworld.rules.combat import attacks, upkeep
from kitchentable.games.overworld.rules.combat.blows import forecast_damage, thorns_blow
from kitchentable.games.overworld.rules.fighters import HEALTH, READY, UNCHARGED, Fight, Player
from kitchentable.games.overworld.rules.messages import message_about
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import Card

FREE_VERBS = ("step", "guard", "craft", "trade", "explore")


def costs(state: Overworld, action: Action) -> list[Message]:
    player, verb = state.player, action[0]
    if verb in FREE_VERBS or (verb == "move" and not player.has("bad_omen")):
        return []
    after = _after(state, action)
    found = [*_gear(player, after.player, action), *_health(player, after.player, action)]
    if _loses_shot(state, after, action):
        found.append(message_about("cost.end_shot" if action == menus.END else "cost.shot"))
    if verb == "eat":
        found += _waste(player, player.cards()[str(action[1])])
    if verb in attacks.VERBS:
        found += _thorns(state, action)
    if state.fight and action == menus.FLEE:
        found += _left_behind(state.fight)
    if after.fight and not state.fight:
        found.append(message_about("cost.raid"))
    return found


def _after(state: Overworld, action: Action) -> Overworld:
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
            yield message_about("cost.breaks", card=item.card)
        elif left is None or (action[0] == "equip" and left is not item):
            yield message_about("cost.item", cards=cards)


def _health(before: Player, after: Player, action: Action) -> Iterator[Message]:
    key = "cost.end_" if action == menus.END else "cost."
    if after.fate:
        yield message_about(f"{key}death")
    elif after.life < before.life:
        yield message_about(f"{key}health", amount=before.life - after.life)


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
        yield message_about("cost.healing", amount=HEALTH - player.health)
    if food.extra and player.extra:
        yield message_about("cost.extra", amount=max(food.extra, player.extra))


def _thorns(state: Overworld, action: Action) -> Iterator[Message]:
    player, damage = state.player, 0
    for blow in attacks.blows_of(state, action):
        target = state.fighter(blow.target)
        if target and (thorns := thorns_blow(blow, target, forecast_damage(blow, target))):
            damage += forecast_damage(thorns, player)
    if damage:
        yield message_about("cost.thorns", amount=damage)


def _left_behind(fight: Fight) -> Iterator[Message]:
    """O24."""
    if fight.drops:
        yield message_about("cost.drops", cards=fight.drops)
    if fight.guards:
        yield message_about("cost.guards", amount=fight.guards)
