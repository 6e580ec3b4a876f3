"""An "it" that could be either fighter, as in "When this attacks, poison it for 1".

The rules take it for the card that set off the trigger. That is plain enough where it helps your
own card or harms the enemy's. Where it harms your own, its writer may well have meant the foe.
"""

from collections.abc import Iterator
from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.english import Wording, sentence
from kitchentable.cards.language.vocabulary import Vocabulary

HURTS = (t.Wound, t.Poison)
HINDERS = (*HURTS, t.Destroy, t.Close)


def doubts(text: t.Text, vocabulary: Vocabulary) -> Iterator[str]:
    wording = Wording(vocabulary)
    for ability in text.abilities:
        if not isinstance(ability, t.Triggered):
            continue
        clear = clarified(ability.trigger, ability.effects, vocabulary)
        for place, (typed, meant) in enumerate(zip(ability.effects, clear, strict=True)):
            if typed == meant:
                continue
            opening = replace(ability, effects=(meant,), times=None)
            words = sentence(wording.effect(meant)) if place else wording.ability(opening)
            event = wording.trigger(ability.trigger, "when")
            yield (
                f'After "{event}", "it" could be either fighter. To mean the card named there, '
                f'write "{words}" No word means its foe, but you can pick one with '
                f'"target enemy {vocabulary.term("creature")}".'
            )


def clarified(trigger: t.Trigger, effects: t.Effects, vocabulary: Vocabulary) -> t.Effects:
    """Some effects of a trigger, with a word that is not in doubt for each "it" that is."""
    subject = trigger.subject
    if subject == t.THIS:
        return _Fight(trigger.event, t.THIS, vocabulary).in_turn(effects)
    if trigger.event in vocabulary.roles and (subject == t.ATTACHED or subject.side == "friendly"):
        role = replace(t.IT, role=vocabulary.roles[trigger.event].name)
        return _Fight(trigger.event, role, vocabulary).in_turn(effects)
    return effects


class _Fight:
    def __init__(self, event: str, fighter: t.Selector, vocabulary: Vocabulary) -> None:
        self.event = event
        self.fighter = fighter
        self.vocabulary = vocabulary

    def in_turn(self, effects: t.Effects) -> t.Effects:
        """Once an effect has picked a card, "it" is that card."""
        for place, effect in enumerate(effects, 1):
            if any(isinstance(e, t.OnPieces) and e.target.nouns for e in t.walk((effect,))):
                return (*map(self.named, effects[:place]), *effects[place:])
        return tuple(map(self.named, effects))

    def named(self, effect: t.Effect) -> t.Effect:
        match effect:
            case t.OnPieces(t.IT) if self.is_refused_anyway(effect):
                return effect
            case t.OnPieces(t.IT) if self.may_be_for_the_foe(effect):
                return replace(effect, target=self.fighter)
            case t.Then():
                return t.Then(*self.in_turn(t.children(effect)))
            case t.If(t.Is(t.IT, state)) if self.foes() & self.vocabulary.states[state]:
                return t.If(t.Is(self.fighter, state), self.named(effect.effect))
            case t.ForEach() | t.If() | t.May():
                return replace(effect, effect=self.named(effect.effect))
            case t.Choose():
                return t.Choose(tuple(map(self.named, effect.modes)))
        return effect

    def foes(self) -> frozenset[str]:
        role = self.vocabulary.roles.get(self.event)
        return role.foes if role else frozenset()

    def is_refused_anyway(self, deed: t.OnPieces) -> bool:
        """As "that creature" for this card is, and a wound to "it" after a leader is named."""
        after_leader = self.foes() == {self.vocabulary.leader} and isinstance(deed, t.Wound)
        return after_leader or bool(deed.target.kinds and self.fighter == t.THIS)

    def may_be_for_the_foe(self, deed: t.OnPieces) -> bool:
        # These name no fight, so only what would be absurd for the card itself is in doubt.
        if self.event == t.WOUNDED:
            return isinstance(deed, HURTS)
        if self.event == t.DIES:
            return isinstance(deed, HINDERS) or _weakens(deed)
        harms = isinstance(deed, (*HINDERS, t.Return)) or _weakens(deed)
        return harms and bool(self.foes() & self.vocabulary.fitting(deed))


def _weakens(deed: t.OnPieces) -> bool:
    return isinstance(deed, t.Change) and min(deed.stats) < 0 and max(deed.stats) <= 0
