"""The standard English wording of a tree. Parsing it gives the same tree."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import X, with_x_shown
from kitchentable.cards.language.selectors import (
    THIS,
    Allegiance,
    Bound,
    Quantity,
    Selector,
    Stock,
    Who,
)
from kitchentable.cards.language.timing.wording import english_times, english_trigger
from kitchentable.cards.language.words import NUMBER_WORDS

if TYPE_CHECKING:
    from kitchentable.cards.language.amount import Amount
    from kitchentable.cards.language.effect import Effects
    from kitchentable.cards.language.vocabulary import Vocabulary

PLAYER_OF: dict[Allegiance, Who] = {"friendly": "you", "enemy": "opponent", "": "everyone"}
OWNER_OF = {"friendly": "your", "enemy": "your opponent's", "": "each"}
VOWEL_SOUND = re.compile(f"{X}|(?![Uu]ni)([aeiou8]|[AEIOU][a-z])|hour|honou?r|[AEFHILMNORSX][A-Z]")


class Wording:
    """Words all but the effects, which word themselves with its help."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.term = vocabulary.term
        self.terse = vocabulary.dialect.terse

    def text(self, text: t.Text) -> str:
        return joined(self.paragraphs(text), text)

    def paragraphs(self, text: t.Text) -> list[str]:
        """One for the keywords, and one for each ability."""
        paragraphs = [
            sentence(", ".join(map(keyword, text.keywords))),
            *(
                sentence(f"ambush {a.cost} {self.trigger(a.trigger, 'when')}")
                for a in text.ambushes
            ),
            *(f"Play this only if {one.english(self)}." for one in text.only),
            *(sentence(effect.english(self)) for effect in (*text.costs, *text.statics)),
            self.effects(text.effects),
            *map(self.ability, text.abilities),
            *(f"By hand: {words}" for words in text.by_hand),
        ]
        return [paragraph for paragraph in paragraphs if paragraph]

    def ability(self, ability: t.Ability) -> str:
        first = ability.effects[0].english(self)
        if isinstance(ability, t.Activated):
            opening = f"{self.costs(ability.costs)}: {capital(first)}"
            times = None if ability.times == ability.costs.usual_times else ability.times
        else:
            when = "when" if ability.trigger.subject == THIS else "whenever"
            opening = f"{self.trigger(ability.trigger, when)}, {first}"
            times = ability.times
        sentences = [sentence(opening)]
        for effect in ability.effects[1:]:
            then = "then " if effect.static_clauses(after_ability=True) else ""
            sentences.append(sentence(then + effect.english(self)))
        if times is not None:
            uses = isinstance(ability, t.Triggered) and ability.counts_uses
            sentences.append(f"{english_times(times)} a turn{', counting only uses' * uses}.")
        if ability.per_game is not None:
            sentences.append(f"{english_times(ability.per_game)} a game.")
        if isinstance(ability, t.Activated):
            sentences += [f"Use only if {one.english(self)}." for one in ability.only]
        elif (condition := ability.trigger.condition) and ability.trigger.event != t.COMES_TRUE:
            sentences.append(f"This triggers only if {condition.english(self)}.")
        return " ".join(sentences)

    def effects(self, effects: Effects) -> str:
        return " ".join(sentence(effect.english(self)) for effect in effects)

    def costs(self, costs: t.Costs) -> str:
        parts = [f"pay {costs.pay}"] if costs.pay else []
        parts += [f"spend {amount} {self.noun(noun, amount)}" for noun, amount in costs.spend]
        if costs.discard:
            parts.append(
                "discard a card" if costs.discard == 1 else f"discard {costs.discard} cards"
            )
        if costs.instant:
            parts.append("instant")
        if costs.close:
            usual = "action" if costs.action else self.term("close")
            parts.append("sudden" if costs.sudden else usual)
        return ", ".join([*parts, *(one.english(self) for one in costs.effects)]) or "pay 0"

    def trigger(self, trigger: t.Trigger, when: str) -> str:
        return english_trigger(self, trigger, when)

    def amount(self, amount: Amount, noun: str = "") -> str:
        """As "2 wounds", or with no noun as "2"."""
        if noun == "card" and amount.fixed == 1:
            return "a card"
        return amount.english(self, noun and self.noun(noun, amount.fixed))

    def spelt_out(self, amount: Amount, words: str) -> str:
        """As "two 1/1 Wolf creatures"."""
        number = amount.fixed
        return amount.english(self, words) if number is None else counted(number, words)

    def player(self, player: Who, which: str = "each") -> str:
        """Where there may be several opponents, `which` says "each" or "an"."""
        if player == "opponent":
            return f"{which if self.vocabulary.dialect.each_opponent else 'your'} opponent"
        return {"everyone": "each player"}.get(player, player)

    def whose(self, group: Selector) -> str:
        return f"{group.player}'s" if group.player else OWNER_OF[group.side]

    def each(self, quantity: Quantity, number: int = 1) -> str:
        if isinstance(quantity, Stock):
            return f"{self.noun(quantity.resource, number)} {self.having(quantity.side)}"
        if quantity.zone == "play":
            return self.group(quantity.group, number)
        group = self.group(replace(quantity.group, side="", player=""), number)
        if quantity.group.side == "enemy" and self.vocabulary.dialect.each_opponent:
            return f"{group} in your opponents' {self.vocabulary.plural(quantity.zone)}"
        return f"{group} in {self.whose(quantity.group)} {self.term(quantity.zone)}"

    def having(self, side: Allegiance) -> str:
        if side == "friendly":
            return "you have"
        several = self.vocabulary.dialect.each_opponent
        return "your opponents have" if several else "your opponent has"

    def selector(self, selector: Selector) -> str:
        match selector.pick:
            case "this" | "it":
                return selector.role or selector.pick
            case "attached":
                return f"attached {self.term('creature')}"
            case "all":
                return self.leader(selector) or f"all {self.group(selector, 2, 'and')}"
            case "each":
                return f"each {self.group(selector, 1, 'and')}"
        if selector.count != 1:
            group = self.group(selector, selector.count)
            return counted(selector.count, f"{selector.pick} {group}")
        words = f"{selector.pick} {self.group(replace(selector, other=False), 1)}"
        if selector.other:
            return f"another {words}"
        return words if selector.pick == "target" else f"a {words}"

    def in_pile(self, cards: Selector) -> str:
        if cards.pick != "target":
            return self.selector(cards)
        if cards.count == 1:
            return self.one(cards)
        return counted(cards.count, self.group(cards, cards.count))

    def owned(self, group: Selector) -> str:
        """As the subject of something that goes on: "your spells"."""
        if group.pick != "all" or not group.side:
            return self.selector(group)
        return f"{OWNER_OF[group.side]} {self.group(replace(group, side=''), 2, 'and')}"

    def leader(self, selector: Selector) -> str:
        leader = self.vocabulary.leader
        if selector.player and selector == Selector("all", (leader,), player=selector.player):
            return f"{self.whose(selector)} {self.term(leader)}"
        if selector.side and selector == Selector("all", (leader,), selector.side):
            return f"{'your' if selector.side == 'friendly' else 'the enemy'} {self.term(leader)}"
        return ""

    def one(self, group: Selector) -> str:
        words = self.group(replace(group, other=False), 1)
        return f"another {words}" if group.other else counted(1, words)

    def group(self, group: Selector, number: int, joiner: str = "or") -> str:
        nouns = [self.described(one, number) for one in group.by_noun()]
        # What the nouns share is said once, unless it stands beside a state, which they do not.
        if not (group.states or group.adjectives):
            nouns[1:] = [self.noun(noun, number) for noun in group.nouns[1:]]
        words = ["other" * group.other, f" {joiner} ".join(nouns)]
        words += [f"{group.player} controls"] * bool(group.player)
        traits = [f"{self.term(stat)} {limit(bound)}" for stat, bound in group.bounds]
        traits += group.keywords
        if traits:
            words.append("with " + " and ".join(traits))
        words += [one.english(self, number != 1) for one in group.filters if not one.precedes]
        return " ".join(filter(None, words))

    def described(self, one: Selector, number: int) -> str:
        words = [*map(self.vocabulary.state, one.states), "adjacent" * one.adjacent, one.side]
        words += [one.element, *(f.english(self, number != 1) for f in one.adjectives)]
        return " ".join(filter(None, [*words, self.noun(one.nouns[0], number)]))

    def is_plural(self, selector: Selector) -> bool:
        return selector.count != 1 or (selector.pick == "all" and not self.leader(selector))

    def owners(self, selector: Selector, zone: str) -> str:
        """A zone of whoever owns some cards: "its owner's hand" or "their owners' hands"."""
        zone = self.term(zone)
        return f"their owners' {zone}s" if self.is_plural(selector) else f"its owner's {zone}"

    def noun(self, noun: str, number: int | None) -> str:
        return self.term(noun) if number == 1 else self.vocabulary.plural(noun)


def joined(paragraphs: list[str], text: t.Text) -> str:
    """On one line, but for those that are played by hand, which need a line each."""
    run = len(paragraphs) - len(text.by_hand)
    return "\n".join(filter(None, [" ".join(paragraphs[:run]), *paragraphs[run:]]))


def keyword(word: t.Keyword) -> str:
    if isinstance(word, t.Missile):
        reach = "" if word.range is None else f", range {word.range}"
        return f"{word.name} {'-'.join(map(str, word.strengths))}{reach}"
    return word.name if word.value is None else f"{word.name} {word.value}"


def limit(bound: Bound) -> str:
    return f"{bound.number} or {bound.direction}" if bound.direction else str(bound.number)


def counted(number: int, words: str) -> str:
    if number == 1:
        return f"an {words}" if VOWEL_SOUND.match(words) else f"a {words}"
    return f"{NUMBER_WORDS[number] if number <= 10 else number} {words}"


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return f"{capital(with_x_shown(words))}." if words else ""
