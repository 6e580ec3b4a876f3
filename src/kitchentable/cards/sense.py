"""Text that parses but could never work, such as a spell with Dash."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from kitchentable.cards import tree as t
from kitchentable.cards.problems import listed, quoted
from kitchentable.cards.vocabulary import Vocabulary
from kitchentable.cards.wording import Wording, capital, counted, keyword

MOST_NUMBER = 999
MOST_NAME = 100

Kinds = frozenset[str]


def nonsense(text: t.Text, kind: str, vocabulary: Vocabulary) -> list[str]:
    return list(dict.fromkeys(Sense(kind, vocabulary).of_text(text)))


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
        # The types that "it" can stand for, at this point in an ability.
        self.it: Kinds = frozenset()

    def of_text(self, text: t.Text) -> Iterator[str]:
        for number in _numbers(text):
            if abs(number) > MOST_NUMBER:
                yield f"{quoted(str(number))} is too large. Numbers go up to {MOST_NUMBER}."
        for word in text.keywords:
            yield from self.of_keyword(word)
        for ambush in text.ambushes:
            yield from self.of_ambush(ambush)
        for effect in text.standing:
            self.it = frozenset()
            yield from self.of_effects((effect,), standing=True)
        for ability in text.abilities:
            yield from self.of_ability(ability)
        self.it = frozenset()
        if self.instant:
            yield from self.of_effects(text.effects)
            if not text.effects and not text.abilities:
                yield f'{self.a_kind} must do something, such as "Draw a card."'
        elif text.effects:
            yield (
                f"Nothing says when {quoted(self.wording.effects(text.effects[:1]))} happens. "
                'Begin with a trigger such as "At the start of your turn," or a cost such as '
                '"Close:".'
            )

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
        self.it = frozenset()
        if isinstance(ability, t.Triggered):
            yield from self.of_trigger(ability.trigger)
            self.it = self.kinds(ability.trigger.subject) & self.in_play
        if ability.times == 0:
            yield '"0 times a turn" does nothing. Use 1 or more.'
        yield from self.of_effects(ability.effects)

    def of_trigger(self, trigger: t.Trigger) -> Iterator[str]:
        if trigger.event in (t.TURN_STARTS, t.TURN_ENDS):
            return
        allowed = self.vocabulary.events.get(trigger.event, self.playable)
        yield from self.of_selector(trigger.subject, allowed, self.wording.trigger(trigger, "when"))

    def of_effects(self, effects: t.Effects, standing: bool = False) -> Iterator[str]:
        for effect in t.walk(effects):
            words = self.wording.effect(effect)
            if getattr(effect, "amount", None) == 0:
                yield f"{quoted(words)} does nothing. Use 1 or more."
            match effect:
                case t.OnPieces():
                    yield from self.of_selector(effect.target, self.fitting(effect), words)
                    if effect.target.nouns:
                        self.it = self.kinds(effect.target) & self.in_play
                    if isinstance(effect, t.Change):
                        yield from self.of_gifts(effect.keywords)
                case t.CostChange():
                    yield from self.of_cost_change(effect, standing, words)
                case t.Recover():
                    yield from self.of_pile(effect.cards, words)
                case t.Summon():
                    yield from self.of_summon(effect)
                case t.ForEach():
                    yield from self.of_quantity(effect.quantity, words)
                case t.If(t.Has(quantity)):
                    yield from self.of_quantity(quantity, words)
                case t.If(t.Is(subject)):
                    yield from self.of_selector(subject, self.in_play, words)

    def fitting(self, effect: t.OnPieces) -> Kinds:
        """The types that an effect can work on."""
        if isinstance(effect, t.Destroy | t.Return):
            return self.in_play & self.playable
        if isinstance(effect, t.Close | t.Open):
            return self.in_play
        if not isinstance(effect, t.Change):
            return self.living
        changed = {s for s, by in zip(self.vocabulary.stats, effect.stats, strict=True) if by}
        fitting = frozenset(k for k in self.in_play if changed <= set(self.vocabulary.kinds[k]))
        for word in effect.keywords:
            fitting &= self.vocabulary.keywords[word.name].granted_to or fitting
        return fitting

    def of_selector(self, selector: t.Selector, allowed: Kinds, words: str) -> Iterator[str]:
        if selector == t.IT and not self.it:
            yield f'In {quoted(words)}, "it" refers to nothing. Try "this" or "target …".'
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
        if {"open", "closed"} <= set(selector.states):
            yield 'Nothing is both "open" and "closed". Keep one of them.'

    def of_pile(self, cards: t.Selector, words: str) -> Iterator[str]:
        yield from self.of_selector(cards, self.playable, words)
        if cards.states:
            yield f'Only a card in play can be "{cards.states[0]}". Leave that word out.'

    def of_quantity(self, quantity: t.Quantity, words: str) -> Iterator[str]:
        if isinstance(quantity, t.Cards) and quantity.zone == "play":
            yield from self.of_selector(quantity.group, self.in_play, words)
        elif isinstance(quantity, t.Cards):
            yield from self.of_pile(quantity.group, words)

    def of_cost_change(self, change: t.CostChange, standing: bool, words: str) -> Iterator[str]:
        if change.group.pick not in ("all", "each"):
            yield f'{quoted(words)} must name a type of card, as in "Your spells cost 1 less".'
        elif not standing:
            yield f"{quoted(words)} must be a sentence of its own, on a card that stays in play."
        else:
            yield from self.of_pile(change.group, words)

    def of_summon(self, summon: t.Summon) -> Iterator[str]:
        yield from self.of_gifts(summon.keywords)
        if summon.stats[-1] == 0:
            yield f"{quoted(summon.name)} would die at once. Give it 1 {self.vocabulary.stats[-1]}."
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
        if selector == t.IT:
            return self.it
        return selector.kinds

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
