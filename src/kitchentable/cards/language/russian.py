"""The Russian wording of a tree. It is for reading, and is never parsed."""

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.english import VERBS, capital, sentence
from kitchentable.cards.language.russian_words import (
    ACCUSATIVE,
    DATIVE,
    GENITIVE,
    NOMINATIVE,
    Noun,
    after_number,
    agreeing,
    dictionary,
    noun,
)
from kitchentable.cards.language.vocabulary import ANY_CARD, NEUTRAL, STRIKE, Vocabulary
from kitchentable.core.errors import listed
from kitchentable.core.messages import plural_class

THIS = ("эта карта", "этой карты", "этой карте", "эту карту")
IT = ("та же карта", "той же карты", "той же карте", "ту же карту")
YOURS, EVERY = "ваш", "весь"
TURNS = {"friendly": "вашего хода", "enemy": "хода противника", "": "каждого хода"}
PLAYERS_VERBS = {
    t.Draw: ("возьмите", "берёт"),
    t.Discard: ("сбросьте", "сбрасывает"),
    t.Gain: ("получите", "получает"),
}
BOUNDS = {"more": " или больше", "less": " или меньше", "": ""}


class RussianWording:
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
            *(sentence(self.effect(effect, "пока")) for effect in text.standing),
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
            comma = "," * (ability.trigger.event not in (t.TURN_STARTS, t.TURN_ENDS))
            opening, times = f"{self.trigger(ability.trigger)}{comma} {first}", ability.times
        sentences = [sentence(opening), self.effects(ability.effects[1:])]
        if times is not None:
            sentences.append(f"{times} {'раза' if plural_class(times) == 'few' else 'раз'} за ход.")
        return " ".join(filter(None, sentences))

    def effects(self, effects: t.Effects) -> str:
        return " ".join(sentence(self.effect(effect)) for effect in effects)

    def costs(self, costs: t.Costs) -> str:
        parts = [f"заплатите {costs.pay}"] if costs.pay else []
        parts += [f"потратьте {self.amount(amount, name)}" for name, amount in costs.spend]
        if costs.discard:
            parts.append(f"сбросьте {self.cards(costs.discard)}")
        if costs.close:
            parts.append("внезапно" if costs.sudden else self.words["verbs"][self.term("close")])
        return ", ".join(parts) or "заплатите 0"

    def trigger(self, trigger: t.Trigger) -> str:
        subject = trigger.subject
        if trigger.event in (t.TURN_STARTS, t.TURN_ENDS):
            return (
                f"в {'начале' if trigger.event == t.TURN_STARTS else 'конце'} {TURNS[subject.side]}"
            )
        if trigger.event == t.PLAYED:
            who = {"friendly": "вы разыгрываете", "enemy": "противник разыгрывает"}
            card = self.group(replace(subject, side=""), ACCUSATIVE)
            return f"когда {who.get(subject.side, 'любой игрок разыгрывает')} {card}"
        one = (
            self.leader(subject, NOMINATIVE) or self.group(subject, NOMINATIVE)
            if subject.nouns
            else ""
        )
        event = self.words["events"][self.term(trigger.event)]
        return f"когда {one or self.selector(subject, NOMINATIVE)} {event}"

    def effect(self, effect: t.Effect, condition: str = "если") -> str:
        match effect:
            case t.Then():
                return f"{self.effect(effect.first)}, затем {self.effect(effect.second)}"
            case t.If():
                then = self.effect(effect.effect, condition)
                return f"{condition} {self.condition(effect.condition)}, {then}"
            case t.May():
                return f"по вашему желанию {self.effect(effect.effect)}"
            case t.Choose():
                return "выберите одно: " + "; или ".join(map(self.effect, effect.modes))
            case t.ForEach():
                return f"{self.effect(effect.effect)} за {self.each(effect.quantity)}"
            case t.Change():
                return self.change(effect)
            case t.OnPieces():
                return self.on_pieces(effect)
            case t.OnPlayers():
                return self.on_players(effect)
            case t.CostChange():
                verb = "стоят" if self.is_plural(effect.group) else "стоит"
                way = "меньше" if effect.amount < 0 else "больше"
                return f"{self.owned(effect.group)} {verb} на {abs(effect.amount)} {way}"
            case t.Recover():
                cards = f"{self.in_pile(effect.cards)} {self.zone('graveyard')[2]}"
                return f"воскресите {cards}" if effect.to == "play" else f"верните {cards} в руку"
        assert isinstance(effect, t.Summon)
        what = self.group(t.Selector("all", (effect.kind,)), ACCUSATIVE, effect.amount)
        name = self.words["summoned"].get(effect.name, effect.name)
        size = "/".join(map(str, effect.stats))
        gifts = [self.keyword(word) for word in effect.keywords]
        return f"призовите {what} «{name}» {size} {self.having(gifts)}".strip()

    def on_pieces(self, effect: t.OnPieces) -> str:
        target = self.selector(effect.target, ACCUSATIVE)
        match effect:
            case t.Wound():
                whom = self.selector(effect.target, DATIVE)
                return f"нанесите {self.amount(effect.amount, self.term('wound'))} {whom}"
            case t.Heal():
                return f"излечите {target} на {effect.amount}"
            case t.Poison():
                return f"отравите {target} на {effect.amount}"
            case t.Cure():
                return f"избавьте {target} от отравления"
            case t.Save():
                target = self.in_pile(effect.target)
            case t.Return(to="play"):
                return f"воскресите {target}"
            case t.Return():
                return f"верните {target} в {'руку' if effect.to == 'hand' else 'колоду'} владельца"
        return f"{self.words['verbs'][self.term(VERBS[type(effect)])]} {target}"

    def on_players(self, effect: t.OnPlayers) -> str:
        rest = self.cards(effect.amount)
        if isinstance(effect, t.Gain):
            rest = self.amount(effect.amount, effect.resource)
        elif isinstance(effect, t.Discard) and effect.random:
            rest += " наугад"
        order, does = PLAYERS_VERBS[type(effect)]
        who = self.opponent if effect.who == "opponent" else "каждый игрок"
        return f"{order} {rest}" if effect.who == "you" else f"{who} {does} {rest}"

    def change(self, change: t.Change) -> str:
        verb = "получают" if self.is_plural(change.target) else "получает"
        return f"{self.owned(change.target)} {verb} {self.gifts(change)}"

    def gifts(self, change: t.Change) -> str:
        words, stats = self.vocabulary, change.stats
        named = list(zip(stats, words.stats, strict=True))
        if words.strengths and len(set(stats[: len(words.strengths)])) == 1:
            named[: len(words.strengths)] = [(stats[0], STRIKE)]
        gifts = [f"{by:+} {self.words['stats'][stat][1]}" for by, stat in named if by]
        if words.dialect.terse and self.leader(change.target, NOMINATIVE) and not any(stats[:-1]):
            gifts = [f"{stats[-1]:+} к наибольшему здоровью"] * bool(gifts)
        elif len(stats) == 2 and gifts:
            zero = "-0" if max(stats) == 0 else "+0"
            gifts = ["/".join(f"{stat:+}" if stat else zero for stat in stats)]
        gifts += [f"«{self.keyword(word)}»" for word in change.keywords]
        return listed(gifts or ["+0"], "и") + " до конца хода" * change.passing

    def condition(self, condition: t.Condition) -> str:
        if isinstance(condition, t.Is):
            subject = condition.subject
            who = self.selector(subject, NOMINATIVE)
            if subject.nouns and not self.leader(subject, NOMINATIVE):
                who = self.group(subject, NOMINATIVE)
            ending = {"m": "", "f": "а", "n": "о"}[self.head(subject).gender]
            state: str = self.words["states"][self.vocabulary.state(condition.state)]
            return f"{who} {state.replace('*', ending)}"
        quantity, (number, direction) = (
            condition.quantity,
            (condition.bound.number, condition.bound.direction),
        )
        if isinstance(quantity, t.Stock):
            side, group, zone = quantity.side, t.Selector("all", (quantity.resource,)), ""
        else:
            side, group = quantity.group.side, replace(quantity.group, side="")
            zone = "" if quantity.zone == "play" else f" {self.zone(quantity.zone)[0]}"
        has = f"у {'вас' if side == 'friendly' else self.opponents}{zone}"
        if (number, direction) == (1, "more"):
            return f"{has} есть {self.group(group, NOMINATIVE)}"
        if direction:
            return f"{has} {number}{BOUNDS[direction]} {self.group(group, GENITIVE, plural=True)}"
        if not number:
            return f"{has} нет {self.group(group, GENITIVE, plural=True)}"
        return f"{has} ровно {'1 ' * (number == 1)}{self.group(group, NOMINATIVE, number)}"

    def each(self, quantity: t.Quantity) -> str:
        each = self.adjective("each")
        if isinstance(quantity, t.Stock):
            thing = self.group(t.Selector("all", (quantity.resource,)), ACCUSATIVE, first=each)
            return f"{thing} у {'вас' if quantity.side == 'friendly' else self.opponents}"
        if quantity.zone == "play":
            return self.group(quantity.group, ACCUSATIVE, first=each)
        anyones, yours, _ = self.zone(quantity.zone)
        places = {"friendly": yours, "enemy": f"{anyones} {self.opponents}"}
        cards = self.group(replace(quantity.group, side=""), ACCUSATIVE, first=each)
        return f"{cards} {places.get(quantity.group.side, f'{anyones} каждого игрока')}"

    def selector(self, selector: t.Selector, case: int) -> str:
        match selector.pick:
            case "this":
                return THIS[case]
            case "it" if selector.role:
                card = t.Selector("all", (ANY_CARD,))
                return self.group(card, case, first=self.adjective(selector.role))
            case "it":
                return IT[case]
            case "attached":
                host = t.Selector("all", (self.term("creature"),))
                return self.group(host, case, first=self.adjective("attached"))
            case "all":
                return self.leader(selector, case) or self.group(selector, case, 1, True, EVERY)
        return self.group(selector, case, selector.count, first=self.adjective(selector.pick))

    def owned(self, group: t.Selector) -> str:
        """As the subject of something that goes on: "ваши заклинания"."""
        if group.pick == "all" and group.side == "friendly" and self.is_plural(group):
            return self.group(replace(group, side=""), NOMINATIVE, 1, True, YOURS)
        return self.selector(group, NOMINATIVE)

    def in_pile(self, cards: t.Selector) -> str:
        if cards.pick == "target":
            return self.group(cards, ACCUSATIVE, cards.count)
        return self.selector(cards, ACCUSATIVE)

    def leader(self, selector: t.Selector, case: int) -> str:
        if not selector.side or selector != t.Selector(
            "all", (self.vocabulary.leader,), selector.side
        ):
            return ""
        whose = YOURS if selector.side == "friendly" else self.adjective("enemy")
        return self.group(replace(selector, side=""), case, first=whose)

    def group(
        self, group: t.Selector, case: int, count: int = 1, plural: bool = False, first: str = ""
    ) -> str:
        """Adjectives before a noun are heard with each later one that they agree with.

        So where that would mislead, each noun gets its own, and the plainest goes first.
        """
        joiner = " и " if first in (EVERY, YOURS, self.adjective("each")) else " или "
        parts = [group]
        genders = {noun(self.term(name)).gender for name in group.nouns}
        narrowed = group.side or group.other or group.element or first == YOURS
        if group.members or group.states or (narrowed and len(genders) > 1 and not plural):
            parts = _plainest_first(group)
        firsts = [first, *[YOURS * (first == YOURS)] * (len(parts) - 1)]
        described = (
            self.described(part, case, count, plural, opening, joiner)
            for part, opening in zip(parts, firsts, strict=True)
        )
        return f"{count} " * (count != 1) + joiner.join(described)

    def described(
        self, group: t.Selector, case: int, count: int, plural: bool, first: str, joiner: str
    ) -> str:
        """Its adjectives agree with its first noun."""
        head = self.head(group)
        own = theirs = case, plural
        if count != 1:
            own, theirs = after_number(count, head, case)
        english = ["other" * group.other, *map(self.vocabulary.state, group.states)]
        english += ["adjacent" * group.adjacent, group.side, NEUTRAL * (group.element == NEUTRAL)]
        adjectives = [first, *(self.adjective(word) for word in english if word)]
        if group.other and first in (self.adjective("target"), self.adjective("random")):
            adjectives[:2] = adjectives[1::-1]
        words = [agreeing(adjective, head, *theirs) for adjective in adjectives if adjective]
        words.append(joiner.join(noun(self.term(name)).form(*own) for name in group.nouns))
        if group.element and group.element != NEUTRAL:
            words.append(self.words["elements"][group.element][1])
        traits = [
            f"{self.words['stats'][stat][2]} {bound.number}{BOUNDS[bound.direction]}"
            for stat, bound in group.bounds
        ]
        traits.append(self.having([self.words["keywords"][name] for name in group.keywords]))
        return " ".join([*words, " и ".join(filter(None, traits))]).strip()

    def head(self, selector: t.Selector) -> Noun:
        plain = "creature" if selector.pick == "attached" else "card"
        return noun(self.term(_plainest_first(selector)[0].nouns[0] if selector.nouns else plain))

    def is_plural(self, selector: t.Selector) -> bool:
        if selector.pick == "all":
            return not self.leader(selector, NOMINATIVE)
        return plural_class(selector.count) != "one"

    def keyword(self, word: t.Keyword) -> str:
        name: str = self.words["keywords"][word.name]
        if isinstance(word, t.Missile):
            reach = "" if word.range is None else f", дальность {word.range}"
            return f"{name} {'-'.join(map(str, word.strengths))}{reach}"
        return name if word.value is None else f"{name} {word.value}"

    def having(self, keywords: list[str]) -> str:
        if not keywords:
            return ""
        quoted = listed([f"«{word}»" for word in keywords], "и")
        return f"со {'способностью' if len(keywords) == 1 else 'способностями'} {quoted}"

    def amount(self, number: int, english: str) -> str:
        counted = noun(english)
        return f"{number} {counted.form(*after_number(number, counted, ACCUSATIVE)[0])}"

    def cards(self, number: int) -> str:
        return "карту" if number == 1 else self.amount(number, "card")

    def adjective(self, english: str) -> str:
        return str(self.words["adjectives"][english])

    def zone(self, zone: str) -> list[str]:
        return list(self.words["zones"][self.term(zone)])


def _plainest_first(group: t.Selector) -> list[t.Selector]:
    return sorted(group.by_noun(), key=lambda one: len(one.states))
