"""A weapon deals its damage through whoever wields it, as in "When this kills a creature"."""

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import HarmLevel, OnPieces, walk
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.selectors import ATTACHED, THIS
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.vocabulary import Vocabulary


def awaits_own_damage(ability: t.Ability) -> bool:
    """Whether it is set off only by this card's dealing damage or killing."""
    return isinstance(ability, t.Triggered) and all(
        one.subject == THIS and (event_of(one.event).subject == "dealers" or one.event == "kills")
        for one in ability.trigger.alternatives()
    )


def is_about_own_damage(text: t.Text) -> bool:
    """As the text of Lifelink is."""
    return bool(text.abilities) and all(map(awaits_own_damage, text.abilities))


def with_wielder_named(text: t.Text, kind: str, game: Vocabulary) -> t.Text:
    """A weapon that has its own way to deal damage means that."""
    if kind != "weapon" or _deals_damage(text):
        return text
    attached = kind in game.held_singly or ATTACHED in descendants(text)
    wielder = ATTACHED if attached else game.leader_of("friendly")
    abilities = []
    for one in text.abilities:
        if isinstance(one, t.Triggered) and awaits_own_damage(one):
            also = tuple([replace(other, subject=wielder) for other in one.trigger.also])
            one = replace(one, trigger=replace(one.trigger, subject=wielder, also=also))
        abilities.append(one)
    return replace(text, abilities=tuple(abilities))


def _deals_damage(text: t.Text) -> bool:
    others = [one for one in text.abilities if not awaits_own_damage(one)]
    effects = walk(tuple([effect for one in others for effect in one.effects]))
    return any(isinstance(one, OnPieces) and one.harm is HarmLevel.WOUNDS for one in effects)
