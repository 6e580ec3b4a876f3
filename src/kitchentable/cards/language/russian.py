"""The Russian wording of a tree. Parsing it gives the same tree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.english import capital, sentence
from kitchentable.cards.language.russian_words import (
    ACCUSATIVE,
    GENITIVE,
    NOMINATIVE,
    Noun,
    after_number,
    agreeing,
    counted_noun,
    dictionary,
    noun,
)
from kitchentable.cards.language.selectors import Quantity, Selector, Stock, Who
from kitchentable.cards.language.timing.wording import russian_times, russian_trigger
from kitchentable.cards.language.vocabulary import ANY_CARD, NEUTRAL, Vocabulary
from kitchentable.core.errors import listed
from kitchentable.core.messages import plural_class

if TYPE_CHECKING:
    from kitchentable.cards.language.amount import Amount
    from kitchentable.cards.language.effect import Effects

THIS = ("эта карта", "этой карты", "этой карте", "эту карту")
IT = ("та же карта", "той же карты", "той же карте", "ту же карту")
YOURS, EVERY = "ваш", "весь"
PLAYERS = {
    "you": ("вы", "вас"),
    "everyone": ("каждый игрок", "каждого игрока"),
    "target player": ("выбранный игрок", "выбранного игрока"),
    "target opponent": ("выбранный противник", "выбранного противника"),
    "that player": ("тот же игрок", "того же игрока"),
    "its controller": ("хозяин той же карты", "хозяина той же карты"),
    "its owner": ("владелец той же карты", "владельца той же карты"),
    "defending player": ("защищающийся игрок", "защищающегося игрока"),
}
"""In the nominative and the genitive."""
BOUNDS = {"more": " или больше", "less": " или меньше", "": ""}


class RussianWording:
    """Words all but the effects, which word themselves with its help."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.term = vocabulary.term
        self.words = dictionary()
        self.opponent = "каждый противник" if vocabulary.dialect.each_opponent else "противник"
        self.opponents = "противников" if vocabulary.dialect.each_opponent else "противника"

    def paragraphs(self, text: t.Text) -> list[str]:
        paragraphs = [
            sentence(", ".join(map(self.keyword, text.keywords))),
            *(sentence(f"засада {a.cost}: {self.trigger(a.trigger)}") for a in text.ambushes),
            *(f"Разыгрывайте, только если {one.russian(self)}." for one in text.only),
            *(sentence(effect.russian(self)) for effect in text.costs),
            *(sentence(effect.russian_as_static(self)) for effect in text.statics),
            self.effects(text.effects),
            *map(self.ability, text.abilities),
            *(f"Вручную: {words}" for words in text.by_hand),
        ]
        return [paragraph for paragraph in paragraphs if paragraph]

    def ability(self, ability: t.Ability) -> str:
        first = ability.effects[0].russian(self)
        if isinstance(ability, t.Activated):
            opening = f"{self.costs(ability.costs)}: {capital(first)}"
            times = None if ability.times == ability.costs.usual_times else ability.times
        else:
            trigger = self.trigger(ability.trigger)
            comma = "," * trigger.startswith(("когда", "как только"))
            opening, times = f"{trigger}{comma} {first}", ability.times
        sentences = [sentence(opening)]
        for effect in ability.effects[1:]:
            then = "затем " if effect.static_clauses(after_ability=True) else ""
            sentences.append(sentence(then + effect.russian(self)))
        if times is not None:
            uses = isinstance(ability, t.Triggered) and ability.counts_uses
            sentences.append(f"{russian_times(times)} за ход{', считая только применения' * uses}.")
        if ability.per_game is not None:
            sentences.append(f"{russian_times(ability.per_game)} за игру.")
        if isinstance(ability, t.Activated):
            sentences += [f"Используйте, только если {one.russian(self)}." for one in ability.only]
        elif (condition := ability.trigger.condition) and ability.trigger.event != t.COMES_TRUE:
            sentences.append(f"Срабатывает, только если {condition.russian(self)}.")
        return " ".join(filter(None, sentences))

    def effects(self, effects: Effects) -> str:
        return " ".join(sentence(effect.russian(self)) for effect in effects)

    def costs(self, costs: t.Costs) -> str:
        parts = [f"заплатите {costs.pay}"] if costs.pay else []
        parts += [f"потратьте {n} {counted_noun(name, n)}" for name, n in costs.spend]
        if costs.discard:
            number = f"{costs.discard} " * (costs.discard != 1)
            parts.append(f"сбросьте {number}{counted_noun('card', costs.discard)}")
        if costs.instant:
            parts.append("мгновенно")
        if costs.close:
            usual = "действие" if costs.action else self.verb("close")
            parts.append("внезапно" if costs.sudden else usual)
        return ", ".join([*parts, *(one.russian(self) for one in costs.effects)]) or "заплатите 0"

    def trigger(self, trigger: t.Trigger) -> str:
        return russian_trigger(self, trigger)

    def amount(self, amount: Amount, noun: str = "") -> str:
        """In the accusative, as "2 раны", or with no noun as "2"."""
        if noun == "card" and amount.fixed == 1:
            return "карту"
        return amount.russian(self, noun and counted_noun(self.term(noun), amount.fixed))

    def several(self, amount: Amount, group: Selector) -> str:
        """In the accusative, as "существо" or "2 существ"."""
        number = amount.fixed
        if number is None:
            return amount.russian(self, self.group(group, GENITIVE, plural=True))
        return self.group(group, ACCUSATIVE, number)

    def verb(self, english: str) -> str:
        """One for which a game may have its own word."""
        return str(self.words["verbs"][self.term(english)])

    def player(self, player: Who, case: int = NOMINATIVE) -> str:
        """In the nominative or the genitive."""
        return PLAYERS.get(player, (self.opponent, self.opponents))[case]

    def each(self, quantity: Quantity, counted: bool = False) -> str:
        """As after "за", or if `counted` as after "число"."""
        case, each = (GENITIVE, "") if counted else (ACCUSATIVE, self.adjective("each"))
        if isinstance(quantity, Stock):
            thing = self.group(Selector("all", (quantity.resource,)), case, 1, counted, each)
            return f"{thing} у {'вас' if quantity.side == 'friendly' else self.opponents}"
        if quantity.zone == "play":
            return self.group(quantity.group, case, 1, counted, each)
        anyones, yours, _ = self.zone(quantity.zone)
        places = {"friendly": yours, "enemy": f"{anyones} {self.opponents}"}
        cards = self.group(replace(quantity.group, side="", player=""), case, 1, counted, each)
        theirs = f"{anyones} {self.player(quantity.group.player or 'everyone', GENITIVE)}"
        return f"{cards} {places.get(quantity.group.side, theirs)}"

    def selector(self, selector: Selector, case: int) -> str:
        match selector.pick:
            case "this":
                return THIS[case]
            case "it" if selector.role:
                card = Selector("all", (ANY_CARD,))
                return self.group(card, case, first=self.adjective(selector.role))
            case "it":
                return IT[case]
            case "attached":
                host = Selector("all", (self.term("creature"),))
                return self.group(host, case, first=self.adjective("attached"))
            case "all":
                return self.leader(selector, case) or self.group(selector, case, 1, True, EVERY)
        return self.group(selector, case, selector.count, first=self.adjective(selector.pick))

    def owned(self, group: Selector) -> str:
        """As the subject of something that goes on: "ваши заклинания"."""
        if group.pick == "all" and group.side == "friendly" and self.is_plural(group):
            return self.group(replace(group, side=""), NOMINATIVE, 1, True, YOURS)
        return self.selector(group, NOMINATIVE)

    def in_pile(self, cards: Selector) -> str:
        if cards.pick == "target":
            # "Вражеского героя" alone is the one that there is.
            leader = cards.nouns == (self.vocabulary.leader,)
            return self.group(cards, ACCUSATIVE, cards.count, first=self.adjective("any") * leader)
        return self.selector(cards, ACCUSATIVE)

    def leader(self, selector: Selector, case: int) -> str:
        plain = Selector("all", (self.vocabulary.leader,), selector.side, player=selector.player)
        if selector != plain or bool(selector.side) is bool(selector.player):
            return ""
        if selector.player:
            leader = self.group(replace(selector, player=""), case)
            return f"{leader} {self.player(selector.player, GENITIVE)}"
        whose = YOURS if selector.side == "friendly" else self.adjective("enemy")
        return self.group(replace(selector, side=""), case, first=whose)

    def group(
        self, group: Selector, case: int, count: int = 1, plural: bool = False, first: str = ""
    ) -> str:
        """Adjectives before a noun are heard with each later one that they agree with.

        So where that would mislead, each noun gets its own, or "любой" if it has none.
        """
        joiner = " и " if first in (EVERY, YOURS, self.adjective("each")) else " или "
        parts: Sequence[Selector] = [group]
        genders = {noun(self.term(name)).gender for name in group.nouns}
        narrowed = group.side or group.other or first == YOURS
        if group.states or group.adjectives or (narrowed and len(genders) > 1 and not plural):
            parts = group.by_noun()
        firsts = [first]
        for before, part in pairwise(parts):
            bare = self._own_adjectives(before) and not self._own_adjectives(part)
            firsts.append(YOURS if first == YOURS else self.adjective("any") if bare else "")
        described = (
            self.described(part, case, count, plural, opening, joiner)
            for part, opening in zip(parts, firsts, strict=True)
        )
        words = [str(count) * (count != 1), joiner.join(described)]
        return " ".join(filter(None, [*words, *self.qualifiers(group, plural or count != 1)]))

    def described(
        self, group: Selector, case: int, count: int, plural: bool, first: str, joiner: str
    ) -> str:
        """Its adjectives agree with its first noun."""
        head = self.head(group)
        own = theirs = case, plural
        if count != 1:
            own, theirs = after_number(count, head, case)
        english = ["other" * group.other, *map(self.vocabulary.state, group.states)]
        english += ["adjacent" * group.adjacent, group.side, NEUTRAL * (group.element == NEUTRAL)]
        adjectives = [first, *(self.adjective(word) for word in english if word)]
        adjectives += [one.russian_adjective(self) for one in group.adjectives]
        if group.other and first in (self.adjective("target"), self.adjective("random")):
            adjectives[:2] = adjectives[1::-1]
        words = [agreeing(adjective, head, *theirs) for adjective in adjectives if adjective]
        words.append(joiner.join(noun(self.term(name)).form(*own) for name in group.nouns))
        after = [one for one in group.adjectives if not one.russian_adjective(self)]
        return " ".join([*words, *(one.russian(self, plural or count != 1) for one in after)])

    def _own_adjectives(self, one: Selector) -> bool:
        return bool(one.states) or any(f.russian_adjective(self) for f in one.adjectives)

    def qualifiers(self, group: Selector, plural: bool) -> Iterator[str]:
        """What follows the last noun."""
        if group.element and group.element != NEUTRAL:
            yield self.words["elements"][group.element][1]
        if group.player:
            yield f"под контролем {self.player(group.player, GENITIVE)}"
        traits = [
            f"{self.words['stats'][stat][2]} {bound.number}{BOUNDS[bound.direction]}"
            for stat, bound in group.bounds
        ]
        traits.append(self.having([self.keyword_name(name) for name in group.keywords]))
        yield " и ".join(filter(None, traits))
        yield from (one.russian(self, plural) for one in group.filters if not one.precedes)

    def head(self, selector: Selector) -> Noun:
        plain = "creature" if selector.pick == "attached" else "card"
        return noun(self.term(selector.nouns[0] if selector.nouns else plain))

    def is_plural(self, selector: Selector) -> bool:
        if selector.pick == "all":
            return not self.leader(selector, NOMINATIVE)
        return plural_class(selector.count) != "one"

    def keyword_name(self, name: str) -> str:
        if definition := self.vocabulary.definition(name):
            return (*definition.spellings("ru"), name)[0]
        return str(self.words["keywords"].get(name, name))

    def keyword(self, word: t.Keyword) -> str:
        name = self.keyword_name(word.name)
        if isinstance(word, t.Missile):
            reach = "" if word.range is None else f", дальность {word.range}"
            return f"{name} {'-'.join(map(str, word.strengths))}{reach}"
        return name if word.value is None else f"{name} {word.value}"

    def having(self, keywords: list[str]) -> str:
        if not keywords:
            return ""
        quoted = listed([f"«{word}»" for word in keywords], "и")
        return f"со {'способностью' if len(keywords) == 1 else 'способностями'} {quoted}"

    def adjective(self, english: str) -> str:
        return str(self.words["adjectives"][english])

    def zone(self, zone: str) -> list[str]:
        return list(self.words["zones"][self.term(zone)])
