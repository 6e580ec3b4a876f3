"""What a published card's words about attacks mean, where that takes its whole text to tell."""

from __future__ import annotations

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import (
    X,
)
from kitchentable.cards.language.effect import (
    Effect,
    OnPieces,
    walk,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.pronouns import rewritten
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import kinds_of
from kitchentable.cards.language.timing.trigger import Trigger
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.conditions.grid.succeeded import Succeeded
from kitchentable.effects.filters.other_than import other_than_it
from kitchentable.effects.verbs.attacks.alter_blow import AlterBlow
from kitchentable.effects.verbs.attacks.deflect import Deflect
from kitchentable.effects.verbs.control.attempt import Otherwise
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.grid.launch import Launch
from kitchentable.effects.verbs.numbers.where import Where
from kitchentable.effects.verbs.pieces.change import Change, bonus_of
from kitchentable.games.berserk.rules.published import (
    amounts,
    bonuses,
    deeds,
    gains,
    marks,
    places,
    triggers,
)


def published_rules() -> list[Rule]:
    return [
        replace(rule, borrowed=True)
        for part in (amounts, bonuses, triggers, deeds, gains, places, marks)
        for rule in part.RULES
    ]


def published_meaning(text: t.Text, kind: str, game: Vocabulary) -> t.Text:
    statics = rewritten(text.statics, lambda part: _for_each_blow(game, part))
    text = replace(text, statics=statics, abilities=tuple(map(_timed, text.abilities)))
    text = replace(text, abilities=rewritten(text.abilities, _otherwise_within))
    text = replace(text, abilities=rewritten(text.abilities, lambda part: _another(game, part)))
    for ability in text.abilities:
        if isinstance(ability, t.Triggered):
            _check_own_attack(game, text, ability.trigger)
            _check_counting(game, ability.trigger)
    _check_life(game, text)
    return marks.with_forms(text, game)


def _otherwise_within(part: object) -> Effect | None:
    """In "пророчество 1; если …, иначе …", the last is not what comes of a failed prophecy."""
    if not (isinstance(part, If) and isinstance(part.condition, Succeeded) and part.otherwise):
        return None
    return If(part.condition, Otherwise(part.otherwise).applied(part.effect))


def _another(game: Vocabulary, part: object) -> Effect | None:
    """In "существо получает…, другое существо…", the second is other than the first."""
    if not isinstance(part, Then):
        return None
    first, rest = part.first, part.second
    second = rest.first if isinstance(rest, Then) else rest
    if not (isinstance(first, OnPieces) and isinstance(second, OnPieces)):
        return None
    if first.target.pick != "target" or second.target != replace(first.target, other=True):
        return None
    second = replace(second, target=other_than_it(game, second.target))
    return Then(first, Then(second, rest.second) if isinstance(rest, Then) else second)


def _for_each_blow(game: Vocabulary, part: object) -> Effect | None:
    """An X that is about the card attacked has a value only as a blow lands."""
    if not (isinstance(part, Where) and isinstance(part.effect, Change)):
        return None
    if deeds.THE_ATTACKED not in descendants(part.value):
        return None
    found = bonuses.adjustments_in(game, part.effect)
    if not found or any((one.how, one.number) != ("plus", X) for one in found):
        return None
    amount = rewritten(part.value, lambda one: IT if one == deeds.THE_ATTACKED else None)
    own = tuple([replace(one, number=0, amount=amount) for one in found])
    return replace(bonus_of(game, own[0]), target=part.effect.target, modifiers=own)


def _timed(ability: t.Ability) -> t.Ability:
    """What blocks an attack waits until it is about to land, and what redirects it comes first."""
    kinds = {type(one) for one in walk(ability.effects)}
    if isinstance(ability, t.Activated):
        if Launch not in kinds:
            return ability
        named = rewritten(ability.effects, lambda one: IT if one == deeds.THE_ATTACKED else None)
        return replace(ability, effects=named)
    trigger = ability.trigger
    if trigger.also or trigger.event not in (t.SUFFERS, t.AIMED_AT):
        return ability
    event = (
        t.THREATENED if AlterBlow in kinds else t.AIMED_AT if Deflect in kinds else trigger.event
    )
    return replace(ability, trigger=replace(trigger, event=event))


def _check_life(game: Vocabulary, text: t.Text) -> None:
    """The symbol is always the life that is left, and never a card's whole life."""
    for part in descendants(text):
        bounds = [stat for stat, _ in part.bounds] if isinstance(part, Selector) else []
        if game.stats[-1] in (*bounds, getattr(part, "stat", "")):
            raise Mistake("text.unread_from", words="{health}")


def _check_counting(game: Vocabulary, trigger: Trigger) -> None:
    """Said of a group, "в первый раз за ход" may be counted for each card of it."""
    if trigger.nth and trigger.subject.nouns:
        raise Mistake("text.unread_from", words=Wording(game).trigger(trigger, "when"))


def _check_own_attack(game: Vocabulary, text: t.Text, trigger: Trigger) -> None:
    """ "При выстреле по существу" on a card with no shot is about someone else's."""
    parts = list(descendants(text))
    own = {part.name.casefold() for part in parts if isinstance(part, t.Missile)}
    own |= {part.kind for part in parts if isinstance(part, Launch)} | attacks.SIMPLE_STRIKES
    is_its_own = trigger.subject == THIS and trigger.event in triggers.PASSIVE
    if is_its_own and trigger.other and own.isdisjoint(kinds_of(trigger.damage)):
        raise Mistake("attacks.lacks_it", words=Wording(game).trigger(trigger, "when"))
