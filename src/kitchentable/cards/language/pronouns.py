"""An "it" that could be either fighter, as in "When this attacks, poison it for 1".

The rules take it for the card that set off the trigger. That is plain enough where it helps your
own card or harms the enemy's. Where it harms your own, its writer may well have meant the foe.
"""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import (
    Effect,
    Effects,
    HarmLevel,
    OnPieces,
    picks_a_piece,
    selectors_in,
    walk,
)
from kitchentable.cards.language.english import Wording, sentence
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.selectors import ATTACHED, IT, THIS, Selector
from kitchentable.cards.language.timing.events import event_of, kinds_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason


def rewritten(node: Any, change: Callable[[Any], Any]) -> Any:
    """A tree with each part for which `change` gives another replaced. A text in quotes is kept."""
    if (other := change(node)) is not None:
        return other
    if type(node) is tuple:
        return tuple([rewritten(part, change) for part in node])
    if not is_dataclass(node) or isinstance(node, type | t.Text):
        return node
    names = [one.name for one in fields(node) if one.compare]
    return replace(node, **{name: rewritten(getattr(node, name), change) for name in names})


def with_it_named(node: Any, card: Selector) -> Any:
    return rewritten(node, lambda part: card if part == IT else None)


def mentions_it(node: object) -> int:
    """How often a tree refers to the last card that was picked."""
    return sum([part in (IT, "its controller", "its owner") for part in descendants(node)])


def ambiguous_pronouns(text: t.Text, vocabulary: Vocabulary) -> Iterator[Reason]:
    say = Wording(vocabulary)
    for ability in text.abilities:
        if not isinstance(ability, t.Triggered):
            continue
        clear = clarified(ability.trigger, ability.effects, vocabulary)
        for place, (typed, meant) in enumerate(zip(ability.effects, clear, strict=True)):
            if typed == meant:
                continue
            opening = replace(ability, effects=(meant,), times=None)
            yield Reason(
                "pronoun.either_fighter",
                trigger=say.trigger(ability.trigger, "when"),
                words=sentence(meant.english(say)) if place else say.ability(opening),
            )


def with_this_for_it(ability: t.Ability) -> t.Ability:
    """As in "Close: Put a counter on this. If it has 3, …", where no other card is in question."""
    if isinstance(ability, t.Triggered):
        if not all(event_of(one.event).moment for one in ability.trigger.alternatives()):
            return ability
    elif any(selector.nouns for selector in selectors_in(ability.costs.effects)):
        return ability
    effects = list(walk(ability.effects))
    uses = [place for place, effect in enumerate(effects) if IT in effect.selectors()]
    before = [effect for effect in effects[: max(uses, default=0)] if not effect.children()]
    targets = [effect.target if isinstance(effect, OnPieces) else None for effect in before]
    if targets[:1] != [THIS] or not {THIS, IT}.issuperset(targets):
        return ability
    return replace(ability, effects=_this_for_it(ability.effects))


def _this_for_it(node: Any) -> Any:
    if type(node) is tuple:
        return tuple(map(_this_for_it, node))
    if type(node) is Selector:
        return THIS if node == IT and not node.kinds else node
    if not is_dataclass(node) or isinstance(node, t.Text | t.Trigger | type):
        return node
    own = [one.name for one in fields(node) if one.init and one.compare]
    return replace(node, **{name: _this_for_it(getattr(node, name)) for name in own})


def clarified(trigger: t.Trigger, effects: Effects, vocabulary: Vocabulary) -> Effects:
    """Some effects of a trigger, with a word that is not in doubt for each "it" that is."""
    subject = trigger.subject
    if trigger.other:
        return effects  # timing/parties.py has settled it.
    if event_of(trigger.event).subject or trigger.also:
        return _after_a_deed(trigger, effects, vocabulary)
    if subject == THIS:
        return Fight(trigger.event, THIS, vocabulary).named_in(effects)
    if trigger.event in vocabulary.roles and (subject == ATTACHED or subject.side == "friendly"):
        role = replace(IT, role=vocabulary.roles[trigger.event].name)
        return Fight(trigger.event, role, vocabulary).named_in(effects)
    return effects


def _after_a_deed(trigger: t.Trigger, effects: Effects, vocabulary: Vocabulary) -> Effects:
    """For the events that format 1 lacked."""
    subject, parts = trigger.subject, trigger.alternatives()
    if not all(event_of(one.event).role and one.subject == subject for one in parts):
        return effects
    if subject.nouns and subject.side != "friendly":
        return effects
    role = replace(IT, role=event_of(trigger.event).role)
    fight = Fight("", role if subject.nouns else subject, vocabulary)
    fight.foes = kinds_of(vocabulary, event_of(trigger.event).other)
    return fight.named_in(effects)


class Fight:
    """An event that befalls your own card, and a name for that card."""

    def __init__(self, event: str, fighter: Selector, vocabulary: Vocabulary) -> None:
        self.event = event
        self.fighter = fighter
        self.vocabulary = vocabulary
        role = vocabulary.roles.get(event)
        self.foes = role.foes if role else frozenset()

    def named_in(self, effects: Effects) -> Effects:
        """Once an effect has picked a card, "it" is that card."""
        named: list[Effect] = []
        for effect in effects:
            named.append(effect.with_fighter_named(self))
            if picks_a_piece(effect) or any(one.summons for one in walk((effect,))):
                break
        return (*named, *effects[len(named) :])

    def is_ambiguous(self, effect: OnPieces) -> bool:
        if effect.target != IT or self._is_refused_anyway(effect):
            return False
        if not self.event and effect.harm is HarmLevel.RETURNS:
            return False
        # These name no fight, so only what would be absurd for the card itself is in doubt.
        if self.event == t.WOUNDED:
            return effect.harm >= HarmLevel.POISONS
        if self.event == t.DIES:
            return effect.harm >= HarmLevel.HINDERS
        return effect.harm > HarmLevel.NONE and bool(self.foes & effect.fitting(self.vocabulary))

    def _is_refused_anyway(self, effect: OnPieces) -> bool:
        """As "that creature" for this card is, and a wound to "it" after a leader is named."""
        after_leader = self.foes == {self.vocabulary.leader} and effect.harm is HarmLevel.WOUNDS
        return after_leader or bool(effect.target.kinds and self.fighter == THIS)
