"""Text that parses but could never work, such as a spell with Dash."""

import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from typing import NamedTuple

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.english import Wording, capital, counted, keyword
from kitchentable.cards.language.lexicon import split_words
from kitchentable.cards.language.parser import MOST_WORDS, too_long
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import listed
from kitchentable.core.problems import quoted

MOST_NUMBER = 999
MOST_NAME = 100
OPPOSITES = (("open", "closed"), ("attacking", "blocking"))

Kinds = frozenset[str]


class Referent(NamedTuple):
    """What "it" stands for at some point in an ability."""

    kinds: Kinds = frozenset()
    this: bool = False
    trouble: str = "refers to nothing"
    """Why there is none, if it has no types."""
    or_leader: bool = False
    """The trigger names a leader too, who could be meant."""

    def trouble_for(self, pronoun: t.Selector) -> str:
        if not self.kinds:
            return f'"it" {self.trouble}'
        # Only "that creature" has types of its own.
        if pronoun.kinds and self.this:
            return '"that" would be this card itself'
        if pronoun.kinds and not pronoun.kinds & self.kinds:
            return '"that" is not of the type last named'
        return ""


def nonsense(text: t.Text, kind: str, vocabulary: Vocabulary) -> list[str]:
    return list(dict.fromkeys(Sense(kind, vocabulary).of_text(text)))


def misplaced_keywords(text: t.Text, kind: str, vocabulary: Vocabulary) -> list[str]:
    """What can be said for sure of a text that parsed only in part."""
    return list(dict.fromkeys(Sense(kind, vocabulary).of_keywords(text.keywords)))


class Sense:
    def __init__(self, kind: str, vocabulary: Vocabulary) -> None:
        self.kind = kind
        self.a_kind = capital(counted(1, kind))
        self.vocabulary = vocabulary
        self.wording = Wording(vocabulary)
        self.instant = kind in vocabulary.instants
        self.in_play = frozenset(vocabulary.kinds) - vocabulary.instants
        self.living = frozenset(filter(vocabulary.has_life, vocabulary.kinds))
        self.playable = frozenset(vocabulary.kinds) - {vocabulary.leader}
        self.it = Referent()
        self.role = ""
        """What the card that set off the trigger may be called, until an effect picks another."""
        self.fighters: Kinds = frozenset()
        self.speak = vocabulary.speak

    def of_text(self, text: t.Text) -> Iterator[str]:
        yield from self.of_exemptions(text)
        if self.vocabulary.objections:
            yield from self.vocabulary.objections(text)
        for number in _numbers(text):
            if abs(number) > MOST_NUMBER:
                yield f"{quoted(str(number))} is too large. Numbers go up to {MOST_NUMBER}."
        yield from self.of_keywords(text.keywords)
        for effects in (text.standing, text.effects, *(a.effects for a in text.abilities)):
            if not t.saves(effects) and any(t.DYING in s.states for s in t.selectors_in(effects)):
                yield 'Only "save" can reach a dying card, as in "Save a dying friendly unit."'
        for ambush in text.ambushes:
            yield from self.of_ambush(ambush)
        for effect in text.standing:
            self.it = Referent()
            yield from self.of_effects((effect,), standing=True)
        for ability in text.abilities:
            yield from self.of_ability(ability)
        self.it = Referent()
        if self.instant:
            yield from self.of_effects(text.effects)
            if not text.effects and not text.abilities:
                yield f'{self.a_kind} must do something, such as "Draw a card."'
        elif text.effects:
            yield (
                f"Nothing says when {quoted(self.wording.effects(text.effects[:1]))} happens. "
                'Begin with a trigger such as "At the start of your turn," or a cost such as '
                f'"{self.speak("Close")}:".'
            )

    def of_exemptions(self, text: t.Text) -> Iterator[str]:
        """An effect may pass over some of what a noun means, but not over all of it."""
        exempt = self.vocabulary.exemption
        for effect in text.walk():
            if exempt and isinstance(effect, t.OnCards):
                found = exempt(self.kind, text, effect)
                named = map(self.vocabulary.kinds_of, effect.target.nouns)
                if found and any(kinds <= found.kinds for kinds in named):
                    yield f"{quoted(self.wording.effect(effect))} cannot work. {found.reason}"

    def of_keywords(self, keywords: tuple[t.Keyword, ...]) -> Iterator[str]:
        for word in keywords:
            yield from self.of_keyword(word)

    def of_keyword(self, word: t.Keyword) -> Iterator[str]:
        allowed = self.vocabulary.keywords[word.name].printed_on
        if self.kind not in allowed:
            yield f'{self.a_kind} cannot have "{word.name}". Only {self.named(allowed)} can.'
        if word.value == 0:
            yield f'"{keyword(word)}" does nothing. Use 1 or more.'

    def of_ambush(self, ambush: t.Ambush) -> Iterator[str]:
        if self.kind not in self.playable:
            yield f'{self.a_kind} is never in hand, so it cannot have "Ambush".'
        elif ambush.trigger.subject == t.THIS:
            yield 'An Ambush waits in hand, where nothing befalls "this". Name some other card.'
        else:
            yield from self.of_trigger(ambush.trigger)

    def of_ability(self, ability: t.Ability) -> Iterator[str]:
        if self.instant:
            yield (
                f"{self.a_kind} takes effect once, so it cannot have "
                f"{quoted(self.wording.ability(ability))}. Write the effect alone."
            )
            return
        self.it = Referent()
        if isinstance(ability, t.Triggered):
            yield from self.of_trigger(ability.trigger)
            event, subject = ability.trigger.event, ability.trigger.subject
            if role := self.vocabulary.roles.get(event):
                self.role, self.fighters = role.name, self.kinds(subject) & self.in_play
            self.it = Referent(
                self.kinds(subject) & self.in_play,
                this=subject == t.THIS,
                or_leader=event.casefold().endswith(self.vocabulary.leader),
            )
            parted = event == t.DIES and subject in (t.THIS, t.ATTACHED)
            if parted and t.ATTACHED in t.selectors_in(ability.effects):
                yield 'After that death nothing is "attached". Write "it" for the card that died.'
            if t.saves(ability.effects):
                yield 'A trigger is too late to save a card. Begin with a cost, or use "revive".'
        if ability.times == 0:
            yield '"0 times a turn" does nothing. Use 1 or more.'
        opening = self.wording.ability(replace(ability, effects=ability.effects[:1]))
        if len(split_words(opening.partition(".")[0])) > MOST_WORDS:
            yield too_long(opening)
        yield from self.of_effects(ability.effects)
        self.role = ""

    def of_trigger(self, trigger: t.Trigger) -> Iterator[str]:
        if trigger.event in (t.TURN_STARTS, t.TURN_ENDS):
            return
        allowed = self.vocabulary.events.get(trigger.event, self.playable)
        yield from self.of_selector(trigger.subject, allowed, self.wording.trigger(trigger, "when"))

    def of_effects(self, effects: t.Effects, standing: bool = False) -> Iterator[str]:
        for effect in effects:
            words = self.wording.effect(effect)
            if len(split_words(words)) >= MOST_WORDS:
                yield too_long(words)
            else:
                yield from self.of_effect(effect, standing, words)

    def of_effect(self, effect: t.Effect, standing: bool, words: str) -> Iterator[str]:
        if getattr(effect, "amount", None) == 0:
            yield f"{quoted(words)} does nothing. Use 1 or more."
        match effect:
            case t.OnPieces():
                yield from self.of_deed(effect, words)
            case t.CostChange():
                yield from self.of_cost_change(effect, standing, words)
            case t.Recover():
                yield from self.of_pile(effect.cards, words)
                if effect.cards.side == "enemy":
                    yield self.speak('Your graveyard holds your own cards. Leave out "enemy".')
                if effect.to == "play":
                    yield from self.of_revival(effect.cards, words)
                gone = "a card in hand" if effect.to == "hand" else "what was revived"
                self.it = Referent(trouble=f"cannot be {gone}")
            case t.Summon():
                yield from self.of_summon(effect)
                self.it = Referent(trouble="cannot be what was summoned")
            case t.Then():
                yield from self.of_effects(t.children(effect), standing)
            case t.ForEach():
                yield from self.of_for_each(effect, words)
                yield from self.of_effects(t.children(effect), standing)
            case t.If():
                yield from self.of_condition(effect.condition, words)
                yield from self.of_options(t.children(effect), standing, sure=False)
            case t.May() | t.Choose():
                sure = isinstance(effect, t.Choose)
                yield from self.of_options(t.children(effect), standing, sure)

    def of_options(self, options: t.Effects, standing: bool, sure: bool) -> Iterator[str]:
        """Effects of which one happens, or unless `sure` perhaps none."""
        before, roles = self.it, [self.role]
        outcomes = [] if sure else [before]
        for option in options:
            self.it, self.role = before, roles[0]
            yield from self.of_effects((option,), standing)
            outcomes.append(self.it)
            roles.append(self.role)
        self.role = roles[0] if all(roles) else ""
        named = {id(outcome): outcome for outcome in outcomes if outcome.kinds}
        if len(named) > 1 and id(before) in named:
            self.it = Referent(trouble="could be either of two cards")
        elif len(named) > 1:
            self.it = Referent(frozenset().union(*(outcome.kinds for outcome in outcomes)))
        else:
            self.it = next(iter(named.values()), self.it)

    def of_deed(self, deed: t.OnPieces, words: str) -> Iterator[str]:
        yield from self.of_selector(deed.target, self.vocabulary.fitting(deed), words)
        if deed.target == t.IT and isinstance(deed, t.Wound | t.Heal) and self.it.or_leader:
            yield f'In {quoted(words)}, "it" could be either of two. Write "this" or "target …".'
        if deed.target.pick == "it" and isinstance(deed, t.Save):
            yield 'Saving names its card, as in "Save a dying unit, then tap it."'
        if isinstance(deed, t.Return) and deed.to == "play":
            yield from self.of_revival(deed.target, words)
        if isinstance(deed, t.Change):
            yield from self.of_gifts(deed.keywords)
            if not any(deed.stats) and not deed.keywords:
                yield f"{quoted(words)} does nothing. Use 1 or more."
        if deed.target.nouns:
            self.role = ""
        if deed.target.nouns and isinstance(deed, t.Destroy | t.Return):
            self.it = Referent(trouble="has left play")
        elif deed.target.nouns:
            self.it = Referent(deed.target.kinds & self.in_play)

    def of_revival(self, cards: t.Selector, words: str) -> Iterator[str]:
        able = self.living & self.playable
        kinds = self.kinds(cards)
        if cards == t.ATTACHED:
            yield f'{quoted(words)} cannot work. Write "revive it" after a trigger.'
        elif not kinds <= able and (cards.nouns or not kinds & able):
            yield f"{quoted(words)} cannot work. Only {self.named(able)} are revived."

    def of_for_each(self, for_each: t.ForEach, words: str) -> Iterator[str]:
        yield from self.of_quantity(for_each.quantity, words)
        if isinstance(for_each.effect, t.Change):
            for word in for_each.effect.keywords:
                if word.value is not None:
                    yield (
                        f'"{keyword(word)}" does not add up, so "for each" cannot multiply it. '
                        "Give it a sentence of its own."
                    )

    def of_condition(self, condition: t.Condition, words: str) -> Iterator[str]:
        if isinstance(condition, t.Has):
            yield from self.of_quantity(condition.quantity, words)
            return
        subject = condition.subject
        yield from self.of_selector(subject, self.vocabulary.states[condition.state], words)
        # "When this arrives, if your hero is wounded, heal it" would heal the wrong card.
        if subject.nouns and self.it.this:
            self.it = Referent(trouble="could be either of two cards")

    def of_selector(self, selector: t.Selector, allowed: Kinds, words: str) -> Iterator[str]:
        if selector.role not in ("", self.role):
            yield (
                f'In {quoted(words)}, "{selector.role}" is not the card that set off the trigger, '
                'or another has been picked since. Name the card, as "this" or "target …".'
            )
        elif selector == t.IT and (trouble := self.it.trouble_for(selector)):
            if selector.kinds:
                words = re.sub(r"\bit\b", "that …", words, count=1)
            yield f'In {quoted(words)}, {trouble}. Name the card, as "this" or "target …".'
        elif selector == t.ATTACHED and self.kind not in self.vocabulary.attaching:
            attaching = self.named(self.vocabulary.attaching)
            yield f"{self.a_kind} is attached to nothing. Only {attaching} are."
        elif selector == t.THIS and selector.kinds and self.kind not in selector.kinds:
            yield f'"This" is always the {self.kind} itself. Leave out the type after it.' + (
                self.speak(' For what it is on, write "attached creature".')
                if self.kind in self.vocabulary.attaching
                else ""
            )
        elif selector.count == 0:
            yield f"{quoted(words)} does nothing. Use 1 or more."
        elif selector == t.THIS and self.instant and not words.startswith("return this"):
            yield f'{self.a_kind} is never in play, so {quoted(words)} cannot work. Try "target …".'
        elif selector != t.THIS or not self.instant:
            groups = [self.vocabulary.kinds_of(noun) for noun in selector.nouns]
            for kinds in groups or [self.kinds(selector)]:
                if not kinds & allowed:
                    yield (
                        f"{quoted(words)} cannot work for {self.named(kinds)}, "
                        f"only for {self.named(allowed)}."
                    )
        for one in selector.by_noun():
            yield from self.of_traits(one)

    def of_traits(self, one: t.Selector) -> Iterator[str]:
        words, own = self.vocabulary, self.vocabulary.kinds_of(one.nouns[0])
        for opposites in OPPOSITES:
            if set(opposites) <= set(one.states):
                both = '" and "'.join(map(words.state, opposites))
                yield f'Nothing is both "{both}". Keep one of them.'
        able = {f"be {words.state(state)}": words.states[state] for state in one.states}
        for stat, _ in one.bounds:
            if stat != "cost":
                able[f"have {counted(1, words.term(stat))}"] = words.having(stat)
        for trait, kinds in able.items():
            if own & self.in_play and not own & kinds:
                names = capital(self.named(own))
                yield f"{names} cannot {trait}. Only {self.named(kinds)} can."

    def of_pile(self, cards: t.Selector, words: str) -> Iterator[str]:
        yield from self.of_selector(cards, self.playable, words)
        if cards.states or cards.adjacent:
            state = self.vocabulary.state(cards.states[0]) if cards.states else "adjacent"
            yield f'Only a card in play can be "{state}". Leave that word out.'

    def of_quantity(self, quantity: t.Quantity, words: str) -> Iterator[str]:
        if isinstance(quantity, t.Cards) and quantity.zone == "play":
            yield from self.of_selector(quantity.group, self.in_play, words)
        elif isinstance(quantity, t.Cards):
            yield from self.of_pile(quantity.group, words)

    def of_cost_change(self, change: t.CostChange, standing: bool, words: str) -> Iterator[str]:
        if change.group.pick not in ("all", "each"):
            example = self.speak("Your spells cost 1 less")
            yield f'{quoted(words)} must name a type of card, as in "{example}".'
        elif not standing:
            yield f"{quoted(words)} must be a sentence of its own, on a card that stays in play."
        elif change.group.kinds <= self.vocabulary.sources:
            yield f"{quoted(words)} cannot work: {self.named(change.group.kinds)} are free."
        else:
            yield from self.of_pile(change.group, words)

    def of_summon(self, summon: t.Summon) -> Iterator[str]:
        yield from self.of_gifts(summon.keywords)
        if summon.stats[-1] == 0:
            life = self.vocabulary.term(self.vocabulary.stats[-1])
            yield f"{quoted(summon.name)} would die at once. Give it 1 {life}."
        if len(summon.name) > MOST_NAME:
            yield f"{quoted(summon.name)} is longer than {MOST_NAME} characters."

    def of_gifts(self, keywords: tuple[t.Keyword, ...]) -> Iterator[str]:
        for word in keywords:
            if not self.vocabulary.keywords[word.name].granted_to:
                yield f'"{word.name}" cannot be given. It works only when printed on a card.'
            if word.value == 0:
                yield f'"{keyword(word)}" does nothing. Use 1 or more.'

    def kinds(self, selector: t.Selector) -> Kinds:
        if selector == t.THIS:
            return frozenset([self.kind])
        if selector.pick == "it":
            return self.fighters if selector.role else self.it.kinds
        return frozenset(self.vocabulary.hosts) if selector == t.ATTACHED else selector.kinds

    def named(self, kinds: Kinds) -> str:
        names = [self.vocabulary.plural(kind) for kind in self.vocabulary.kinds if kind in kinds]
        return listed(names or ["no type of card"], "and")


def _numbers(node: object) -> Iterator[int]:
    if isinstance(node, int):
        yield node
    elif isinstance(node, tuple):
        for item in node:
            yield from _numbers(item)
    elif is_dataclass(node):
        for field in fields(node):
            yield from _numbers(getattr(node, field.name))
