"""The abilities that work while their card is out of play, and those that answer another card."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect, Effects, selectors_in, walk
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.selectors import ATTACHED, THIS
from kitchentable.cards.language.vocabulary import Vocabulary

IN_PILES = {
    t.DRAWN: "hand",
    t.FORETOLD: "deck",
    **dict.fromkeys((t.DISCARDED, t.IN_VALHALLA, t.GETS_A_TOKEN), "graveyard"),
}
"""The events that befall a card out of play, and where they leave it."""


def zone_of(ability: t.Ability) -> str:
    """The pile that it works from, unless it works in play."""
    if isinstance(ability, t.Activated):
        return "" if ability.costs.close else _first_zone(ability.steps, ability.only)
    trigger = ability.trigger
    if trigger.event in IN_PILES:
        return IN_PILES[trigger.event]
    for one in trigger.alternatives():
        dies_too = one.event == t.DIES and not one.subject.other and one.subject.side != "enemy"
        # "Whenever a creature dies, revive this" is about its own death.
        if one.subject in (THIS, ATTACHED) or (dies_too and _only_revives(ability.effects)):
            return ""
    return _first_zone(ability.effects, (trigger.condition,) if trigger.condition else ())


def _first_zone(effects: Effects, conditions: tuple[Condition, ...]) -> str:
    """An ability that first does something else with "this" has begun in play."""
    for condition in conditions:
        if condition.acts_from:
            return condition.acts_from
    for effect in walk(effects):
        if zone := effect.acts_from:
            return zone
        if not effect.children() and THIS in selectors_in((effect,)):
            break
    return ""


def _only_revives(effects: Effects) -> bool:
    return all(effect.way == "revive" for effect in walk(effects) if effect.acts_from)


def as_an_answer(text: t.Text, cost: int, game: Vocabulary) -> t.Text:
    """What counters a card is used only in answer to one. With no pile, that takes an ambush."""
    abilities = [
        replace(one, only=one.only + _needs(one.effects)) if isinstance(one, t.Activated) else one
        for one in text.abilities
    ]
    text = replace(text, abilities=tuple(abilities), only=text.only + _needs(text.effects))
    if game.has_pile or any(one.trigger.event == t.PLAYED for one in text.ambushes):
        return text
    waiting: list[Any] = [effect.counters for effect in walk(text.effects) if effect.counters]
    groups = [replace(one.group, pick="all", side="enemy") for one in waiting]
    ambushes = [t.Ambush(cost, t.Trigger(t.PLAYED, group)) for group in groups]
    return replace(text, ambushes=(*text.ambushes, *ambushes))


def _needs(effects: Effects) -> tuple[Condition, ...]:
    """A choice may be made for its other modes."""
    found = [_need(effect) for effect in effects]
    return tuple([condition for conditions in found for condition in conditions])[:1]


def _need(effect: Effect) -> tuple[Condition, ...]:
    if condition := effect.counters:
        return (condition,)
    return () if hasattr(effect, "modes") else _needs(effect.children())
