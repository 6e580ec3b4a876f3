"""The legal actions of the active player, on the map and in a fight."""

from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules.actions import legality
from kitchentable.games.overworld.rules.combat import attacks
from kitchentable.games.overworld.rules.fighters import Fight, Player
from kitchentable.games.overworld.rules.players import equipment, movement
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import SLOTS, Card

END: Action = ("end",)
EXPLORE: Action = ("explore",)
WAIT: Action = ("wait",)
FLEE: Action = ("flee",)
GUARD: Action = ("guard",)


def on_the_map(state: Overworld) -> list[Action]:
    player, tables = state.player, state.tables
    cards = player.cards()
    actions: list[Action] = [END, *[("move", cell) for cell in movement.reach(state)]]
    _add_attacks(actions, state, player, cards)
    _add_cards(actions, state, player, cards)
    for slot in SLOTS:
        if not legality.why_not_discard(player, slot):
            actions.append(("discard", slot))
    if not tables.ingredients.isdisjoint(cards):
        held = equipment.card_counts(player)
        actions += [("craft", c.key) for c in tables.craftable if not equipment.missing(c, held)]
    if building := state.world.buildings.get(player.cell):
        if not legality.why_not_explore(state, building, cards):
            actions.append(EXPLORE)
        if not legality.why_not_trade(state, building):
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
    if not legality.why_not_attack(state, cards):
        foes = state.foes(player)
        actions += [("attack", foe.id) for foe, gap in foes if gap <= attacks.MELEE_REACH]
    weapon = player.ranged_weapon
    if not weapon:
        return
    if not legality.why_not_charge(state, weapon, cards):
        actions.append(attacks.CHARGE)
    if not legality.why_not_release(state):
        targets = attacks.targets_in_range(state, player)
        if legality.is_thrown(weapon):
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
            if not legality.why_not_eat(player, card):
                actions.append(("eat", key))
        elif kind == "book":
            for owner in legality.players_to_enchant(state, player, card):
                for slot, item in owner.items():
                    if item.takes(card):
                        actions.append(("enchant", key, slot, owner.id))
        elif card.slot:
            if not legality.why_not_equip(player, card):
                actions.append(("equip", key))
        elif kind == "tool":
            for foe, gap in state.foes(player):
                in_range = attacks.is_in_range(gap, card.range)
                if in_range and not legality.why_not_use_on(state, card, foe):
                    actions.append(("play", key, foe.id))
        elif kind == "drink":
            actions.append(("drink", key))
        elif kind == "pearl" and not state.fight:
            actions += [
                ("jump", key, cell) for cell in movement.cells_to_jump_to(state, card.range)
            ]
