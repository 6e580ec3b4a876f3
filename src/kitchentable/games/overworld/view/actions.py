"""What the deciding player can do, sorted by what they would touch, with why not and the odds."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from typing_extensions import TypedDict

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules.actions import legality, refusals
from kitchentable.games.overworld.rules.combat import attacks, damage
from kitchentable.games.overworld.rules.combat.blows import (
    Blow,
    Term,
    forecast_terms,
    shield_odds,
    total,
)
from kitchentable.games.overworld.rules.fighters import Player
from kitchentable.games.overworld.rules.map.grid import within
from kitchentable.games.overworld.rules.players import equipment, movement
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import SLOTS, Card
from kitchentable.games.overworld.view.costs import costs

FightAdvice: TypeAlias = Callable[[Overworld], Action]
"""Suggests the next action in a fight."""

MAP_BUTTONS = ("move", "attack", "charge", "shoot", "explore", "trade")
FIGHT_BUTTONS = ("step", "attack", "charge", "shoot", "guard", "wait", "flee")


class OverworldChoice(TypedDict):
    actions: list[list[str | int]]
    refusal: Message | None
    """Why there are none."""
    cells: list[int]
    """Those in range."""


class OverworldRoute(TypedDict):
    cell: int
    cost: int
    path: list[int]


class OverworldCount(TypedDict):
    card: str
    count: int


class OverworldRecipe(TypedDict):
    card: str
    needs: list[OverworldCount]
    missing: list[OverworldCount]
    refusal: Message | None


class OverworldTerm(TypedDict):
    term: str
    name: str
    amount: int


class OverworldForecast(TypedDict):
    """What an attack does, unless a Defence or a shield stops it."""

    action: list[str | int]
    source: int
    target: int
    terms: list[OverworldTerm]
    damage: int
    sum: str
    blocked: float
    """The chance that a shield stops it."""
    lethal: bool
    others: list[int]
    """Who else is hit."""


class OverworldCost(TypedDict):
    """What an action would lose the player, besides the card that it plays."""

    action: list[str | int]
    text: list[Message]


class OverworldChoices(TypedDict):
    reach: list[OverworldRoute]
    cards: dict[str, OverworldChoice]
    deeds: dict[str, OverworldChoice]
    slots: dict[str, OverworldChoice]
    recipes: list[OverworldRecipe]
    forecasts: list[OverworldForecast]
    costs: list[OverworldCost]
    tactic: list[str | int] | None
    """In a fight, what `medium` would do next. It flees only if it would not win."""


def available_actions(state: Overworld, advice: FightAdvice) -> OverworldChoices:
    menu, on_map = state.question.actions(state), state.fight is None
    buttons = {
        verb: _of_verb(state, menu, verb) for verb in (MAP_BUTTONS if on_map else FIGHT_BUTTONS)
    }
    routes = movement.reach(state) if on_map else {}
    return {
        "reach": [{"cell": c, "cost": r.cost, "path": list(r.path)} for c, r in routes.items()],
        "cards": {key: _card(state, menu, card) for key, card in state.player.cards().items()},
        "deeds": buttons,
        "slots": {slot: _starting_with(state, menu, ("discard", slot)) for slot in SLOTS if on_map},
        "recipes": [_recipe(state, menu, card) for card in state.tables.craftable],
        "forecasts": [
            forecast(state, attacks.blows_of(state, action), action)
            for action in menu
            if action[0] in attacks.VERBS
        ],
        "costs": [{"action": list(a), "text": text} for a in menu if (text := costs(state, a))],
        "tactic": list(advice(state)) if state.fight else None,
    }


def _starting_with(
    state: Overworld, menu: list[Action], start: Action, reach: int = 0
) -> OverworldChoice:
    """The actions that begin in a certain way."""
    actions = [list(action) for action in menu if action[: len(start)] == start]
    return {
        "actions": actions,
        "refusal": None if actions else refusals.against(state, start),
        "cells": [] if state.fight else within(state.player.cell, reach),
    }


def _range(player: Player) -> int:
    return player.weapon.card.range if player.weapon else 0


def _of_verb(state: Overworld, menu: list[Action], verb: str) -> OverworldChoice:
    player = state.player
    reach = {"attack": attacks.MELEE_REACH, "shoot": _range(player)}.get(verb, 0)
    if verb == "shoot" and player.weapon and legality.is_thrown(player.weapon.card):
        verb = "throw"
    return _starting_with(state, menu, (verb,), reach)


def _card(state: Overworld, menu: list[Action], card: Card) -> OverworldChoice:
    if verb := refusals.verb_of(card):
        reach = {"shoot": _range(state.player), "equip": 0}.get(verb, card.range)
        return _starting_with(state, menu, (verb, card.key), reach)
    if card.kind == "attack":
        offer = _of_verb(state, menu, "attack")
        if attacks.CHARGE in menu:
            offer["actions"].append(list(attacks.CHARGE))
            offer["refusal"] = None
        return offer
    if card.kind == "defence" and state.fight:
        return _of_verb(state, menu, "guard")
    reason = "an_ingredient" if card.key in state.tables.ingredients else f"a_{card.kind}"
    return {"actions": [], "refusal": refusals.refuse(reason, card=card), "cells": []}


def _recipe(state: Overworld, menu: list[Action], card: Card) -> OverworldRecipe:
    return {
        "card": card.key,
        "needs": _counts(card.recipe),
        "missing": _counts(equipment.missing(card, equipment.card_counts(state.player))),
        "refusal": _starting_with(state, menu, ("craft", card.key))["refusal"],
    }


def _counts(counts: Mapping[str, int]) -> list[OverworldCount]:
    return [{"card": key, "count": count} for key, count in counts.items()]


def forecast(state: Overworld, blows: list[Blow], action: Action = ()) -> OverworldForecast:
    blow, *others = blows
    target = state.fighter(blow.target)
    assert target
    terms = forecast_terms(blow, target)
    if movement.will_leap(state, target):
        terms.append(Term("leap", -total(terms)))
    if isinstance(target, Player):
        saved = target.offhand is not None and target.offhand.card.kind == "totem"
        lethal = total(terms) >= target.life and not saved
    else:
        lethal = total(terms) >= target.health
    return {
        "action": list(action),
        "source": blow.source,
        "target": blow.target,
        "terms": [
            {"term": term.key, "name": damage.name_of(state, term), "amount": term.amount}
            for term in terms
        ],
        "damage": total(terms),
        "sum": damage.explain(state, terms),
        "blocked": shield_odds(target),
        "lethal": lethal,
        "others": [other.target for other in others],
    }
