"""A bot's turn on the map. It looks only at what the player can see."""

from collections.abc import Iterable

from kitchentable.ai.evaluator import Parameters
from kitchentable.core.steps import Action
from kitchentable.games.overworld.ai import evaluation, walking
from kitchentable.games.overworld.rules.actions import menus
from kitchentable.games.overworld.rules.combat import attacks
from kitchentable.games.overworld.rules.combat.blows import forecast_damage
from kitchentable.games.overworld.rules.fighters import HEALTH, STEPS, UNCHARGED, Player
from kitchentable.games.overworld.rules.map import border
from kitchentable.games.overworld.rules.map.grid import DISTANCE
from kitchentable.games.overworld.rules.players import movement
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import ARMOUR, Card

MOST_WASTED_HEALING = 1
WEAK_ARMOUR = 2  # A rival is better bound to armour that takes off no more.
WEAK_BLOW = 2  # Not worth weakening.
NEAR = 2 * STEPS + 1
MOST_ALTERNATIVE_MOVES = 5


def alternatives(state: Overworld, usual: Action, parameters: Parameters) -> list[Action]:
    """What a search should try in place of a walk or a halt, when a rival is near in the showdown.

    Earlier, what a move gains comes too late for any search to see.
    """
    rivals = [DISTANCE[rival.cell] for rival in state.rivals(state.player)]
    near = any(far[state.player.cell] <= NEAR for far in rivals)
    if not (near and attacks.is_showdown(state) and usual[0] in ("move", "end")):
        return []
    menu = menus.on_the_map(state)
    gains = walking.gains_of_moves(state, menu, parameters)
    # Walks that end equally far from the rivals, and on the same side of the border, are alike.
    distinct: dict[object, Action] = {}
    for move in sorted(gains, key=lambda move: -gains[move]):
        cell = int(move[-1])
        outside = border.is_outside(cell, state.round)
        distinct.setdefault((move[0], outside, min(far[cell] for far in rivals)), move)
    others = [action for action in menu if action[0] in ("end", "play", *attacks.VERBS)]
    return others + list(distinct.values())[:MOST_ALTERNATIVE_MOVES]


class TurnPolicy:
    """For one decision. It takes the first kind of action that is worth taking."""

    def __init__(self, state: Overworld, parameters: Parameters) -> None:
        self.state = state
        self.parameters = parameters
        self.player = state.player
        self.menu = menus.on_the_map(state)

    def best_action(self) -> Action:
        return (
            self._equip()
            or self._craft()
            or self._enchant()
            or self._eat()
            or self._use_tool()
            or self._attack()
            or self._explore()
            or self._trade()
            or walking.best_move(self.state, self.menu, self.parameters)
            or self._drink()
            or self._charge()
            or menus.END
        )

    def beginner_action(self) -> Action:
        """A beginner swings at whoever is near and ends the turn, with the rest undone."""
        return self._attack() or menus.END

    def _with_cards(self, verb: str) -> list[tuple[Action, Card]]:
        supply = self.state.tables.supply
        return [(action, supply[str(action[1])]) for action in self.menu if action[0] == verb]

    def _is_worth_using(self, tool: Card, rival: Player) -> bool:
        state, player = self.state, self.player
        effects = [timed.effect for timed in tool.effects]
        if any(map(rival.has, effects)):
            return False
        if tool.push:
            ends = movement.ends_of_push(state, rival, tool.push)
            outside = any(border.is_outside(end, state.round) for end in ends)
            return rival.cell not in ends and not self._attack() and (outside or _may_die(state))
        if "webbed" in effects:
            apart = DISTANCE[player.cell][rival.cell] > 1 and not movement.steps_left(state)
            return apart or border.is_outside(rival.cell, state.round + 1)
        if "weakness" in effects:
            return attacks.is_showdown(state) and walking.damage(rival, player) > WEAK_BLOW
        return not (tool.blast and rival.has("immunity"))

    def _equip(self) -> Action | None:
        gains = [
            (a, evaluation.upgrade_value(self.player, c)) for a, c in self._with_cards("equip")
        ]
        return _best(gains, above=self.parameters["least upgrade"])

    def _craft(self) -> Action | None:
        """Equipment when it is wanted. Anything else once it is too late to find more materials."""
        player, least = self.player, self.parameters["least upgrade"]

        def value(card: Card) -> float:
            if card.slot:
                return evaluation.upgrade_value(player, card)
            wanted = attacks.is_showdown(self.state) and not player.count(card.key)
            return least + evaluation.card_value(card) if wanted else 0.0

        return _best([(a, value(card)) for a, card in self._with_cards("craft")], above=least)

    def _enchant(self) -> Action | None:
        for action, book in self._with_cards("enchant"):
            if not book.curse:
                return action
            owner = self.state.seats[int(action[3])]
            armour = owner.armour if action[2] == ARMOUR else None
            weak = armour and armour.card.reduction <= WEAK_ARMOUR
            if book.power == "binding" and weak and owner is not self.player:
                return action
        return None

    def _eat(self) -> Action | None:
        """What is not wasted, and anything to live through the round. Apples are kept for that."""
        meals = self._with_cards("eat")
        room = HEALTH - self.player.health + MOST_WASTED_HEALING
        thrifty = [(a, food.heals) for a, food in meals if not food.extra and food.heals <= room]
        if meals and not thrifty and _may_die(self.state):
            return min(meals, key=lambda meal: evaluation.card_value(meal[1]))[0]
        return _best(thrifty, above=0)

    def _use_tool(self) -> Action | None:
        for action, tool in self._with_cards("play"):
            if self._is_worth_using(tool, self.state.seats[int(action[2])]):
                return action
        return None

    def _attack(self) -> Action | None:
        state = self.state

        def value(action: Action) -> float:
            found = 0.0
            for blow in attacks.blows_of(state, action):
                rival = state.seats[blow.target]
                harm = forecast_damage(blow, rival)
                kill = HEALTH * (harm >= rival.life)
                found += harm + len(blow.if_hit) + kill + 1 / (rival.life + 1)
            paid = action[0] == "attack" and attacks.attack_needs_card(state)
            costly = paid and not attacks.is_showdown(state)
            return found - self.parameters["attack card cost"] * costly

        return _best([(a, value(a)) for a in self.menu if a[0] in attacks.VERBS], above=0)

    def _explore(self) -> Action | None:
        if menus.EXPLORE not in self.menu:
            return None
        building = self.state.world.buildings[self.player.cell]
        value = evaluation.site_value(
            self.state, self.player, building.site, building.monsters, self.parameters
        )
        return menus.EXPLORE if value > 0 else None

    def _trade(self) -> Action | None:
        losses = [(a, -evaluation.card_value(card)) for a, card in self._with_cards("trade")]
        return _best(losses, above=-self.parameters["trade below"])

    def _drink(self) -> Action | None:
        """A raid is asked for only by one who could win it."""
        state, raid = self.state, self.state.tables.sites["raid"]
        for action, drink in self._with_cards("drink"):
            if all(timed.effect != "bad_omen" for timed in drink.effects):
                return action
            if evaluation.site_value(state, self.player, raid, raid.monsters, self.parameters) > 0:
                return action
        return None

    def _charge(self) -> Action | None:
        player = self.player
        if attacks.CHARGE not in self.menu or not player.weapon or player.charge != UNCHARGED:
            return None
        weapon = player.weapon.card
        armed = weapon.kind == "trident" or player.has_arrow
        nearest = min(gap for _, gap in self.state.foes(player))
        beyond_melee = not weapon.melee or nearest > STEPS + 1
        in_time = weapon.kind == "crossbow" or nearest <= weapon.range + STEPS
        return attacks.CHARGE if armed and beyond_melee and in_time else None


def _best(choices: Iterable[tuple[Action, float]], above: float) -> Action | None:
    action, value = max(choices, key=lambda choice: choice[1], default=(None, above))
    return action if value > above else None


def _may_die(state: Overworld) -> bool:
    """Whether the active player might lose all of their health before their next turn."""
    player, round = state.player, state.round
    near = [rival for rival in state.rivals(player) if DISTANCE[player.cell][rival.cell] <= NEAR]
    blows = sum(walking.damage(rival, player) for rival in near) * (1 + border.free_attacks(round))
    effects = 3 * (player.has("poison") + player.has("burning"))
    outside = border.DAMAGE * border.is_outside(player.cell, round)
    return player.life <= blows + effects + outside + border.exhaustion(round)
