"""The legal actions of the active player, on the map and in a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules import attacks, equipment, movement
from kitchentable.games.overworld.rules.cards import SLOTS, Card
from kitchentable.games.overworld.rules.effects import is_proof
from kitchentable.games.overworld.rules.fighters import HEALTH, Fight, Fighter, Player

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

END: Action = ("end",)
EXPLORE: Action = ("explore",)
WAIT: Action = ("wait",)
FLEE: Action = ("flee",)
GUARD: Action = ("guard",)


def on_the_map(state: Overworld) -> list[Action]:
    player = state.player
    cards = player.cards()
    actions: list[Action] = [END, *[("move", cell) for cell in movement.reach(state)]]
    _add_attacks(actions, state, player, cards)
    _add_cards(actions, state, player, cards)
    for slot in SLOTS:
        if player.item(slot) and not equipment.is_bound(player, slot):
            actions.append(("discard", slot))
    if not state.kit.ingredients.isdisjoint(cards):
        held = equipment.stock(player)
        actions += [("craft", c.key) for c in state.kit.craftable if not equipment.missing(c, held)]
    if building := state.world.buildings.get(player.cell):
        needs = building.site.needs
        if not (state.searched or player.cell in state.explored) and (
            not needs or needs.key in cards
        ):
            actions.append(EXPLORE)
        if building.site.village and not state.traded:
            actions += [("trade", key) for key in cards]
    return actions


def in_a_fight(state: Overworld, fight: Fight) -> list[Action]:
    player = state.player
    cards = player.cards()
    actions: list[Action] = [WAIT, FLEE]
    actions += [("step", row) for row in movement.rows_in_reach(state, fight)]
    if "defence" in cards:
        actions.append(GUARD)
    _add_attacks(actions, state, player, cards)
    _add_cards(actions, state, player, cards)
    return actions


def _add_attacks(
    actions: list[Action], state: Overworld, player: Player, cards: dict[str, Card]
) -> None:
    has_card = "attack" in cards
    if (has_card or not attacks.attack_needs_card(state)) and attacks.has_attack_left(state):
        actions += [("attack", foe.id) for foe, gap in state.foes(player) if gap == 1]
    if not (player.weapon and player.weapon.card.ranged):
        return
    if attacks.can_be_charged(player) and (has_card or not attacks.charge_needs_card(state)):
        actions.append(attacks.CHARGE)
    if attacks.can_release(state):
        targets = attacks.in_shot(state, player)
        if player.weapon.card.kind == "trident":
            actions += [("throw", foe.id) for foe in targets]
        else:
            arrows = [key for key, card in cards.items() if card.kind == "arrow"]
            actions += [("shoot", key, foe.id) for key in arrows for foe in targets]


def _add_cards(
    actions: list[Action], state: Overworld, player: Player, cards: dict[str, Card]
) -> None:
    for key, card in cards.items():
        kind = card.kind
        if kind == "food":
            if player.health < HEALTH or card.extra or card.effects:
                actions.append(("eat", key))
        elif kind == "book":
            for owner in state.seats if card.curse and not state.fight else (player,):
                if owner.weapon or owner.armour or owner.offhand:
                    items = owner.items()
                    actions += [("enchant", key, s, owner.id) for s, it in items if it.takes(card)]
        elif card.slot:
            if not equipment.is_bound(player, card.slot):
                actions.append(("equip", key))
        elif kind == "tool":
            for foe, gap in state.foes(player):
                if (gap <= card.range or not card.range) and works_on(state, card, foe):
                    actions.append(("play", key, foe.id))
        elif kind == "drink":
            actions.append(("drink", key))
        elif kind == "pearl" and not state.fight:
            actions += [("jump", key, cell) for cell in movement.landings(state, card.range)]


def works_on(state: Overworld, tool: Card, target: Fighter) -> bool:
    if tool.steals:
        return isinstance(target, Player) and bool(target.hand or target.loot)
    if tool.push or tool.blast:
        return True
    return not all(is_proof(state, target, dose.effect) for dose in tool.effects)
