"""The standard English wording of a tree. Parsing it gives the same tree."""

import re
from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.lexicon import NUMBER_WORDS
from kitchentable.cards.language.vocabulary import STRIKE, Vocabulary
from kitchentable.core.errors import listed

PLAYERS = {"you": "you", "opponent": "your opponent", "everyone": "each player"}
PLAYER_OF = {"friendly": "you", "enemy": "your opponent", "": "each player"}
OWNER_OF = {"friendly": "your", "enemy": "your opponent's", "": "each"}
VOWEL_SOUND = re.compile("(?!uni)[aeiou8]|[AEFHILMNORSX][A-Z]")
UNTIL = " until end of turn"
VERBS = {t.Cure: "cure", t.Destroy: "destroy", t.Close: "close", t.Open: "open", t.Save: "save"}


class Wording:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.term = vocabulary.term
        self.terse = vocabulary.dialect.terse

    def text(self, text: t.Text) -> str:
        return " ".join(self.paragraphs(text))

    def paragraphs(self, text: t.Text) -> list[str]:
        """One for the keywords, and one for each ability."""
        paragraphs = [
            sentence(", ".join(map(keyword, text.keywords))),
            *(
                sentence(f"ambush {a.cost} {self.trigger(a.trigger, 'when')}")
                for a in text.ambushes
            ),
            *(sentence(self.effect(effect)) for effect in text.standing),
            self.effects(text.effects),
            *map(self.ability, text.abilities),
        ]
        return [paragraph for paragraph in paragraphs if paragraph]

    def ability(self, ability: t.Ability) -> str:
        first = self.effect(ability.effects[0])
        if isinstance(ability, t.Activated):
            opening = f"{self.costs(ability.costs)}: {capital(first)}"
            times = None if ability.times == 1 else ability.times
        else:
            when = "when" if ability.trigger.subject == t.THIS else "whenever"
            opening = f"{self.trigger(ability.trigger, when)}, {first}"
            times = ability.times
        sentences = [sentence(opening)]
        for effect in ability.effects[1:]:
            then = "then " if t.stands(effect, after_ability=True) else ""
            sentences.append(sentence(then + self.effect(effect)))
        if times is not None:
            sentences.append({1: "Once", 2: "Twice"}.get(times, f"{times} times") + " a turn.")
        return " ".join(sentences)

    def effects(self, effects: t.Effects) -> str:
        return " ".join(sentence(self.effect(effect)) for effect in effects)

    def costs(self, costs: t.Costs) -> str:
        parts = [f"pay {costs.pay}"] if costs.pay else []
        parts += [f"spend {amount} {self.noun(noun, amount)}" for noun, amount in costs.spend]
        if costs.discard:
            parts.append(f"discard {self.cards(costs.discard)}")
        if costs.close:
            parts.append("sudden" if costs.sudden else self.term("close"))
        return ", ".join(parts) or "pay 0"

    def trigger(self, trigger: t.Trigger, when: str) -> str:
        subject = trigger.subject
        if trigger.event in (t.TURN_STARTS, t.TURN_ENDS):
            return f"at the {trigger.event} of {OWNER_OF[subject.side]} turn"
        if trigger.event == t.PLAYED:
            verb = "play" if subject.side == "friendly" else "plays"
            who = self.player(PLAYER_OF[subject.side], "an")
            return f"{when} {who} {verb} {self.one(replace(subject, side=''))}"
        who = self.leader(subject) or self.one(subject) if subject.nouns else self.selector(subject)
        return f"{when} {who} {self.term(trigger.event)}"

    def effect(self, effect: t.Effect, bare: bool = False) -> str:
        """With `bare`, as it reads after "you may have"."""
        match effect:
            case t.Then():
                return f"{self.effect(effect.first, bare)}, then {self.effect(effect.second)}"
            case t.If():
                return f"if {self.condition(effect.condition)}, {self.effect(effect.effect)}"
            case t.May():
                have = "have " if has_subject(effect.effect) else ""
                return f"you may {have}{self.effect(effect.effect, bare=True)}"
            case t.Choose():
                return "choose one: " + "; or ".join(map(self.effect, effect.modes))
            case t.ForEach():
                return f"{self.effect(effect.effect, bare)} for each {self.each(effect.quantity)}"
            case t.Change():
                return self.change(effect, bare)
            case t.OnPieces():
                return self.on_pieces(effect)
            case t.OnPlayers():
                return self.on_players(effect, bare)
            case t.CostChange():
                verb = "cost" if bare or self.is_plural(effect.group) else "costs"
                way = "less" if effect.amount < 0 else "more"
                return f"{self.priced(effect.group)} {verb} {abs(effect.amount)} {way}"
            case t.Recover():
                cards = f"{self.in_pile(effect.cards)} from your {self.term('graveyard')}"
                return f"revive {cards}" if effect.to == "play" else f"return {cards} to your hand"
        assert isinstance(effect, t.Summon)
        size = "/".join(map(str, effect.stats))
        noun = self.noun(effect.kind, effect.amount)
        gifts = f" with {listed(map(keyword, effect.keywords), 'and')}" if effect.keywords else ""
        return f"summon {counted(effect.amount, f'{size} {effect.name} {noun}')}{gifts}"

    def on_pieces(self, effect: t.OnPieces) -> str:
        target = self.selector(effect.target)
        match effect:
            case t.Wound():
                return f"deal {effect.amount} {self.noun('wound', effect.amount)} to {target}"
            case t.Heal() if self.terse:
                return f"heal {target} for {effect.amount}"
            case t.Heal():
                return f"heal {effect.amount} {self.noun('wound', effect.amount)} from {target}"
            case t.Poison():
                return f"poison {target} for {effect.amount}"
            case t.Save():
                target = self.in_pile(effect.target)
            case t.Return(to="play"):
                return f"revive {target}"
            case t.Return() if self.is_plural(effect.target):
                return f"return {target} to their owners' {effect.to}s"
            case t.Return():
                return f"return {target} to its owner's {effect.to}"
        return f"{self.term(VERBS[type(effect)])} {target}"

    def on_players(self, effect: t.OnPlayers, bare: bool) -> str:
        if isinstance(effect, t.Gain):
            verb, rest = "gain", f"{effect.amount} {self.noun(effect.resource, effect.amount)}"
        elif isinstance(effect, t.Discard):
            verb, rest = "discard", self.cards(effect.amount) + " at random" * effect.random
        else:
            verb, rest = "draw", self.cards(effect.amount)
        if effect.who == "you":
            return f"{verb} {rest}"
        return f"{self.player(PLAYERS[effect.who], 'each')} {verb}{'' if bare else 's'} {rest}"

    def player(self, player: str, which: str) -> str:
        return player.replace("your", which) if self.vocabulary.dialect.each_opponent else player

    def gifts(self, change: t.Change) -> str:
        gifts = list(map(keyword, change.keywords))
        if self.vocabulary.strengths and (any(change.stats) or not gifts):
            gifts[:0] = self.named_stats(change.stats) or [f"+0 {STRIKE}"]
        elif self.terse and any(change.stats):
            named = zip(change.stats, self.vocabulary.stats, strict=True)
            gifts[:0] = [f"{by:+} {self.term(stat)}" for by, stat in named if by]
        elif any(change.stats) or not gifts:
            zero = "-0" if max(change.stats) == 0 and any(change.stats) else "+0"
            gifts.insert(0, "/".join(f"{stat:+}" if stat else zero for stat in change.stats))
        return listed(gifts, "and") + UNTIL * change.passing

    def named_stats(self, stats: tuple[int, ...]) -> list[str]:
        """The same change to every strength is a change to the strike."""
        named = list(zip(stats, self.vocabulary.stats, strict=True))
        strengths = len(self.vocabulary.strengths)
        if len(set(stats[:strengths])) == 1:
            named[:strengths] = [(stats[0], STRIKE)]
        return [f"{by:+} {self.noun(stat, abs(by))}" for by, stat in named if by]

    def change(self, change: t.Change, bare: bool) -> str:
        target, (*others, by) = change.target, change.stats
        if (
            self.terse
            and self.leader(target)
            and by
            and not (any(others) or change.keywords or bare)
        ):
            maximum = f"{OWNER_OF[target.side]} maximum HP is {abs(by)}"
            return f"{maximum} {'higher' if by > 0 else 'lower'}" + UNTIL * change.passing
        subject = self.selector(target)
        if self.terse and target.side == "friendly" and subject.startswith("all "):
            subject = self.priced(target)
        elif target.side:
            subject = subject.removeprefix("all ")
        verb = "get" if bare or self.is_plural(change.target) else "gets"
        return f"{subject} {verb} {self.gifts(change)}"

    def condition(self, condition: t.Condition) -> str:
        if isinstance(condition, t.Is):
            subject, state = condition.subject, self.vocabulary.state(condition.state)
            if subject.nouns and not self.leader(subject):
                owned = self.group(replace(subject, side=""), 1)
                return f"{OWNER_OF[subject.side]} {owned} is {state}"
            return f"{self.selector(subject)} is {state}"
        quantity, bound = condition.quantity, condition.bound
        side = quantity.side if isinstance(quantity, t.Stock) else quantity.group.side
        having = self.having(side)
        amount = limit(bound).replace("less", "fewer")
        if not bound.direction:
            amount = f"exactly {amount}" if bound.number else "no"
        number = 1 if bound == t.Bound(1) else 2
        if isinstance(quantity, t.Stock):
            return f"{having} {amount} {self.noun(quantity.resource, number)}"
        group = replace(quantity.group, side="")
        owner = "your" if side == "friendly" else "their"
        grave = f" in {owner} {self.term('graveyard')}"
        zone = {"play": "", "hand": " in hand", "graveyard": grave}
        if bound == t.Bound(1, "more"):
            return f"{having} {self.one(group)}{zone[quantity.zone]}"
        return f"{having} {amount} {self.group(group, number)}{zone[quantity.zone]}"

    def each(self, quantity: t.Quantity) -> str:
        if isinstance(quantity, t.Stock):
            return f"{quantity.resource} {self.having(quantity.side)}"
        if quantity.zone == "play":
            return self.group(quantity.group, 1)
        group = self.group(replace(quantity.group, side=""), 1)
        if quantity.group.side == "enemy" and self.vocabulary.dialect.each_opponent:
            return f"{group} in your opponents' {self.vocabulary.plural(quantity.zone)}"
        return f"{group} in {OWNER_OF[quantity.group.side]} {self.term(quantity.zone)}"

    def having(self, side: t.Allegiance) -> str:
        if side == "friendly":
            return "you have"
        several = self.vocabulary.dialect.each_opponent
        return "your opponents have" if several else "your opponent has"

    def selector(self, selector: t.Selector) -> str:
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

    def in_pile(self, cards: t.Selector) -> str:
        if cards.pick != "target":
            return self.selector(cards)
        if cards.count == 1:
            return self.one(cards)
        return counted(cards.count, self.group(cards, cards.count))

    def priced(self, group: t.Selector) -> str:
        if group.pick != "all" or not group.side:
            return self.selector(group)
        return f"{OWNER_OF[group.side]} {self.group(replace(group, side=''), 2, 'and')}"

    def leader(self, selector: t.Selector) -> str:
        leader = self.vocabulary.leader
        if selector.side and selector == t.Selector("all", (leader,), selector.side):
            return f"{'your' if selector.side == 'friendly' else 'the enemy'} {self.term(leader)}"
        return ""

    def one(self, group: t.Selector) -> str:
        words = self.group(replace(group, other=False), 1)
        return f"another {words}" if group.other else counted(1, words)

    def group(self, group: t.Selector, number: int, joiner: str = "or") -> str:
        nouns = [self.described(one, number) for one in group.by_noun()]
        # What the nouns share is said once, unless it stands beside a state, which they do not.
        if not group.states:
            nouns[1:] = [self.noun(noun, number) for noun in group.nouns[1:]]
        words = ["other" * group.other, f" {joiner} ".join(nouns)]
        traits = [f"{self.term(stat)} {limit(bound)}" for stat, bound in group.bounds]
        traits += group.keywords
        if traits:
            words.append("with " + " and ".join(traits))
        return " ".join(filter(None, words))

    def described(self, one: t.Selector, number: int) -> str:
        words = [*map(self.vocabulary.state, one.states), "adjacent" * one.adjacent, one.side]
        return " ".join(filter(None, [*words, one.element, self.noun(one.nouns[0], number)]))

    def is_plural(self, selector: t.Selector) -> bool:
        return selector.count != 1 or (selector.pick == "all" and not self.leader(selector))

    def noun(self, noun: str, number: int) -> str:
        return self.term(noun) if number == 1 else self.vocabulary.plural(noun)

    def cards(self, amount: int) -> str:
        return "a card" if amount == 1 else f"{amount} cards"


def has_subject(effect: t.Effect) -> bool:
    while isinstance(effect, t.Then | t.ForEach):
        effect = t.children(effect)[0]
    if isinstance(effect, t.OnPlayers):
        return effect.who != "you"
    return isinstance(effect, t.Change | t.CostChange)


def keyword(word: t.Keyword) -> str:
    if isinstance(word, t.Missile):
        reach = "" if word.range is None else f", range {word.range}"
        return f"{word.name} {'-'.join(map(str, word.strengths))}{reach}"
    return word.name if word.value is None else f"{word.name} {word.value}"


def limit(bound: t.Bound) -> str:
    return f"{bound.number} or {bound.direction}" if bound.direction else str(bound.number)


def counted(number: int, words: str) -> str:
    if number == 1:
        return f"an {words}" if VOWEL_SOUND.match(words) else f"a {words}"
    return f"{NUMBER_WORDS[number] if number <= 10 else number} {words}"


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return f"{capital(words)}." if words else ""
