"""Which card of a trigger "it", "that creature" and "the attacker" mean.

"It" stays where the rules take it for the right card. Any other word becomes "this", the subject's
role or the other fighter, so the standard wording shows how it was read.
"""

from dataclasses import fields, is_dataclass, replace
from typing import Any

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
    HarmLevel,
    OnCards,
    OnPieces,
    walk,
)
from kitchentable.cards.language.parts import Duration, descendants
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.timing.trigger import (
    ATTACKER,
    BLOCKER,
    DEFENDER,
    OTHER,
    Trigger,
    is_known,
)
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake, excerpt


def with_parties_named(text: t.Text, kind: str, game: Vocabulary) -> t.Text:
    abilities = []
    for ability in text.abilities:
        own = replace(ability, effects=_in_delayed(ability.effects, kind, game))
        abilities.append(_in_ability(own, kind, game) if isinstance(own, t.Triggered) else own)
    return replace(text, abilities=tuple(abilities), effects=_in_delayed(text.effects, kind, game))


def _in_delayed(effects: Effects, kind: str, game: Vocabulary) -> Effects:
    """One that waits for an event has parties of its own."""
    if not any(isinstance(effect, t.Delayed) for effect in walk(effects)):
        return effects
    named: list[Effect] = []
    for effect in effects:
        if isinstance(effect, t.Delayed) and not event_of(effect.trigger.event).moment:
            own = _in_ability(t.Triggered(effect.trigger, effect.children()), kind, game)
            named.append(replace(effect, trigger=own.trigger, effect=own.effects[0]))
        elif isinstance(effect, Compound):
            named.append(effect.with_children(_in_delayed(effect.children(), kind, game)))
        else:
            named.append(effect)
    return tuple(named)


def _in_ability(ability: t.Triggered, kind: str, game: Vocabulary) -> t.Triggered:
    pronouns = [
        part
        for part in descendants(ability.effects)
        if type(part) is Selector and part.pick == "it"
    ]
    trigger = ability.trigger
    moment = event_of(trigger.event).moment
    if not pronouns or not (trigger.other or moment or any(p.role or p.kinds for p in pronouns)):
        return ability
    parties = Parties(ability, kind, game)
    effects = parties.named(ability.effects)
    return replace(ability, trigger=parties.trigger, effects=effects)


class Parties:
    def __init__(self, ability: t.Triggered, kind: str, game: Vocabulary) -> None:
        self.trigger = trigger = ability.trigger
        self.game = game
        self.does_one_thing = sum(not effect.children() for effect in walk(ability.effects)) == 1
        # The checker knows which effects give "it" another meaning.
        self.checker = Checker(kind, game)
        if IT in trigger.selectors():
            self.checker.it = Referent(self.checker.in_play)
        self.checker.awaits(trigger)
        self.it = self.checker.it
        self.after_your_leader = False
        """An effect on it has come between. That would hardly be harmed by "it"."""
        self.parts = trigger.alternatives()
        self.subjects, self.others = self.checker.fighters, self.checker.others
        self.role = replace(IT, role=self.checker.role) if self.checker.role else IT

    def named(self, node: Any) -> Any:
        """Any part of some effects."""
        if type(node) is tuple:
            return tuple([self.named(one) for one in node])
        if type(node) is Selector and node.pick == "it":
            return self._meant(node, None)
        if not is_dataclass(node) or isinstance(node, t.Text | Trigger | Duration | type):
            return node
        if isinstance(node, t.Delayed) and not event_of(node.trigger.event).moment:
            return node  # It has parties of its own.
        changed = {}
        for name in [one.name for one in fields(node) if one.init and one.compare]:
            value = getattr(node, name)
            if name == "target" and isinstance(node, OnCards) and value.pick == "it":
                changed[name] = self._meant(value, node)
            else:
                changed[name] = self.named(value)
                if name == "target" and isinstance(node, OnPieces) and node.children():
                    self.checker.target(node, "")  # What it picks is the "it" of those.
        named = replace(node, **changed)
        if isinstance(named, Effect) and not named.children():
            self._follow(named)
        return named

    def _follow(self, effect: Effect) -> None:
        """Note what "it" means after an effect."""
        if isinstance(effect, OnPieces) and effect.target == self.game.leader_of("friendly"):
            self.after_your_leader |= effect.names_its_target
        elif self.checker.it is self.it:
            self.checker.effects((effect,))

    def _meant(self, word: Selector, verb: OnCards | None) -> Selector:
        if word.role:
            return self._in_role(word)
        trigger = self.trigger
        has_one_subject = all(one.subject == trigger.subject for one in self.parts)
        if self.checker.it is not self.it or not has_one_subject:
            return word
        if event_of(trigger.event).moment:
            is_a_fighter = self.checker.kind in self.game.events[t.ATTACKS] - {self.game.leader}
            return THIS if is_a_fighter and not (word.kinds or self.after_your_leader) else word
        subject, other = trigger.subject, trigger.other
        if other is None or not all(one.other for one in self.parts):
            return self._unnamed_other(word)
        known = [is_known(party, self.game.leader) for party in (subject, other)]
        if all(known) and not subject.nouns and not word.kinds:
            return word
        if self.after_your_leader and not word.kinds and self._helps(verb):
            return word
        means_other = self._means_other(word, verb)
        if means_other and known[1]:
            return OTHER if other.nouns else other
        if not means_other and known[0]:
            return self.role if (subject.nouns or subject == IT) and self.role != IT else subject
        # What the rules take "it" for needs no other word, unless that would be read otherwise.
        is_usual = means_other is known[0] and not self.after_your_leader
        if is_usual and self._reads_back(means_other, verb):
            return IT
        return OTHER if means_other else self.role

    def _reads_back(self, means_other: bool, verb: OnCards | None) -> bool:
        try:
            return self._means_other(IT, verb) is means_other
        except Mistake:
            return False

    def _means_other(self, word: Selector, verb: OnCards | None) -> bool:
        parties = (self.trigger.subject, self.trigger.other or IT)
        able = word.kinds or self.checker.in_play
        if isinstance(verb, OnPieces):
            able &= verb.fitting(self.game)
        fit = [
            bool(kinds & able) and not (word.kinds and party == THIS)
            for party, kinds in zip(parties, (self.subjects, self.others), strict=True)
        ]
        if fit[0] != fit[1]:
            return fit[1]
        needs_a_piece = verb is not None and not (isinstance(verb, OnPieces) and verb.finds_dead)
        if self.checker.other_is_dead and needs_a_piece and not word.kinds:
            return False
        known = [is_known(party, self.game.leader) for party in parties]
        own = [not party.nouns or party.side == "friendly" for party in parties]
        if isinstance(verb, OnPieces) and not word.kinds:
            either_is_gone = verb.finds_dead and self.trigger.event == t.DIES
            if known[0] and (verb.is_neutral or either_is_gone):
                raise self._in_doubt(verb)
            if verb.is_neutral and known[1]:
                return False
        if known[0] != known[1]:
            # It is the card that needs a word, unless that would help a foe.
            vague = known.index(False)
            for_a_foe = self._helps(verb) and not word.kinds and not own[vague] and own[1 - vague]
            return bool(vague) is not for_a_foe
        if verb and own[0] != own[1]:
            return own[1] is self._helps(verb)
        if not verb and self.others <= {self.game.leader}:
            return False
        raise self._in_doubt(verb)

    def _helps(self, verb: OnCards | None) -> bool:
        """Whether it is done to one's own card, as sacrificing is."""
        if isinstance(verb, OnPieces):
            return verb.harm is HarmLevel.NONE
        return verb is not None and verb.is_a_cost

    def _in_doubt(self, verb: OnCards | None) -> Mistake:
        say, subject = self.checker.say, self.trigger.subject
        words = verb.english(say) if verb else say.trigger(self.trigger, "when")
        one = say.selector(self.role if subject.nouns else subject)
        return Mistake("timing.either_party", words=excerpt(words), one=one)

    def _unnamed_other(self, word: Selector) -> Selector:
        """After "When this attacks", "that creature" can only be what it attacks."""
        if not (word.kinds & self.others and not word.kinds & self._but_this()):
            return word
        if self.others <= word.kinds:
            return OTHER
        noun = self.game.term("creature")
        if not self.does_one_thing or word.kinds != self.game.kinds_of(noun):
            return word
        group = Selector("all", (noun,), kinds=word.kinds)
        first, *also = [
            replace(one, other=one.other or group) for one in (self.trigger, *self.trigger.also)
        ]
        self.trigger = replace(first, also=tuple(also))
        return OTHER

    def _but_this(self) -> frozenset[str]:
        return frozenset() if self.trigger.subject == THIS else self.subjects

    def _in_role(self, word: Selector) -> Selector:
        """The blocker is a defender that has been named as one."""
        events = [event_of(one.event) for one in self.parts]
        role = word.role
        if role == BLOCKER and all(event.blocks for event in events):
            role = DEFENDER
        if role not in (ATTACKER, DEFENDER) or len({event.role for event in events}) > 1:
            return word
        if role == events[0].role:
            return self.role if self.trigger.subject != THIS or self.role != IT else THIS
        return OTHER if events[0].role else word
