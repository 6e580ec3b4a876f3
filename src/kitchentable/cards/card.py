"""A card's definition: immutable, and shared by every game that uses it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.away import IN_PILES, as_an_answer, zone_of
from kitchentable.cards.language.classes.names import CLASS, keys_of_classes
from kitchentable.cards.language.effect import (
    Effects,
    OnCards,
    counters,
    first_targeted,
    saves,
    walk,
)
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.text import parse_effects
from kitchentable.cards.language.parts import REFRESH_NEVER, Node, descendants
from kitchentable.cards.language.selectors import ATTACHED, THIS, Selector
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.cards.language.vocabulary import ELITE, LEGENDARY, Vocabulary
from kitchentable.cards.language.words import plain

Row: TypeAlias = dict[str, str]
Keywords: TypeAlias = Mapping[str, int]
PAYING_X = "As an additional cost, pay X."


@dataclass(frozen=True, slots=True)
class Power:
    """An activated ability, with its place among the card's abilities and its first target."""

    number: int
    mark: str
    """What each use leaves on the piece until the turn ends."""
    ability: t.Activated
    first_target: Selector | None
    saves: bool
    zone: str = ""
    """The pile that it works from, unless it works in play."""


class Card:
    """What is printed, and below that what the rules keep asking, worked out once."""

    __slots__ = (
        *("name", "kind", "elements", "cost", "stats", "text", "name_ru", "rarity", "icon"),
        *("vocabulary", "token", "instant", "mortal", "keywords", "statics", "refresh_level"),
        *("first_target", "powers", "own_triggers", "other_triggers", "legendary", "output"),
        *("saves", "has_exemptions", "elite", "missiles", "rules", "printed", "form"),
        *("classes", "class_keys"),
        *("counters", "powers_away", "buried_triggers"),
        *("costs_x", "additional_costs", "further_costs", "discounts"),
    )

    def __init__(
        self,
        vocabulary: Vocabulary,
        name: str,
        kind: str,
        stats: tuple[int, ...],
        text: t.Text,
        *,
        cost: int = 0,
        costs_x: bool = False,
        elements: tuple[str, ...] = (),
        classes: tuple[str, ...] = (),
        name_ru: str = "",
        rarity: str = "",
        icon: str = "",
        legendary: bool = False,
        elite: bool = False,
        token: bool = False,
        added: Iterable[t.Text] | None = None,
    ) -> None:
        """`added` is what it has beyond its own text. By default, what its keywords stand for."""
        self.vocabulary = vocabulary
        self.name = name
        self.kind = kind
        self.stats = stats
        self.text = text
        self.cost = cost
        self.costs_x = costs_x
        """Its player pays any amount more. That is no part of `cost`."""
        self.elements = elements
        self.classes = classes
        # A token's name counts as its class, unless it copies a card that has a class or a cost.
        plain_token = token and not (classes or cost) and kind != vocabulary.leader
        named = name.split() if plain_token else ()
        self.class_keys = keys_of_classes((*classes, *named))
        self.name_ru = name_ru
        self.rarity = rarity
        self.icon = icon
        self.legendary = legendary
        self.elite = elite
        self.token = token
        self.printed = self.form = self
        """The card on the table, and that whose name and numbers it has. See `altered`."""
        for more in meanings(text.keywords, vocabulary) if added is None else added:
            text = text.plus(more)
        self.counters = any(effect.counters for effect in text.walk())
        if self.counters:
            text = as_an_answer(text, cost, vocabulary)
        self.rules = text
        """All that it does."""

        self.instant = kind in vocabulary.instants
        self.mortal = vocabulary.has_life(kind)
        # Whether the rules keep any of its effects from something that the text would reach.
        on_cards = (effect for effect in text.walk() if isinstance(effect, OnCards))
        self.has_exemptions = any(map(self.exempt, on_cards))
        # The target that is named as it is played.
        self.first_target = self._first_target(text.effects)
        if kind in vocabulary.attaching or kind in vocabulary.may_attach:
            self.first_target = _host(text, kind, vocabulary)
        self.saves = saves(text.effects)
        self.additional_costs = tuple(cost for cost in text.costs if cost.is_a_cost)
        # With the paying of its X, which comes first.
        paying_x = parse_effects(PAYING_X, vocabulary) if costs_x and vocabulary.resources else ()
        self.further_costs = paying_x + self.additional_costs
        # How its own price changes.
        self.discounts = tuple(c.as_static(self.reach) for c in text.costs if not c.is_a_cost)
        lent = _lent(text.keywords, vocabulary) if kind in vocabulary.lending else ()
        kept = (w for w in text.keywords if w not in lent or w.name in vocabulary.defined)
        self.keywords = with_keywords({}, kept)
        # One that is given takes the place of its own of that name.
        missiles = {word.name: word for word in text.keywords if isinstance(word, t.Missile)}
        self.missiles = tuple(missiles.values())
        self.statics = tuple(effect.as_static(self.reach) for effect in text.statics)
        if lent:
            leader = vocabulary.leader_of("friendly")
            self.statics += (StaticAbility(leader, (0,) * len(stats), lent),)
        levels = (static.refresh_level for static in self.statics)
        self.refresh_level = max(levels, default=REFRESH_NEVER)

        self.powers: tuple[Power, ...] = ()
        self.powers_away: tuple[Power, ...] = ()
        self.buried_triggers: list[tuple[int, t.Triggered]] = []
        # Triggered abilities by event: those about the card itself, and those about others.
        self.own_triggers: dict[str, list[tuple[int, t.Triggered]]] = {}
        self.other_triggers: dict[str, list[tuple[int, t.Triggered]]] = {}
        # What closing it pays towards a cost. That is done for the player, so it is no power.
        says_output = any(map(_closes_to_gain, text.abilities))
        self.output = int(kind in vocabulary.sources and not says_output)
        for number, ability in enumerate(text.abilities):
            zone = zone_of(ability)
            if zone and isinstance(ability, t.Activated):
                self.powers_away += (Power(number, str(number), ability, None, False, zone),)
            elif vocabulary.sources and (output := _output(ability)):
                self.output = max(self.output, output)
            elif isinstance(ability, t.Activated):
                # Where a cost is an effect, that is paid before any target is named.
                target = None if ability.costs.effects else self._first_target(ability.effects)
                power = Power(number, str(number), ability, target, saves(ability.effects))
                self.powers += (power,)
            else:
                for trigger in ability.trigger.alternatives():
                    by_event = self.own_triggers if trigger.subject == THIS else self.other_triggers
                    one = replace(ability, trigger=trigger)
                    early = trigger.event == t.PLAYED and counters(ability.effects)
                    if zone and trigger.event not in IN_PILES:
                        self.buried_triggers.append((number, one))
                    else:
                        by_event.setdefault(t.ANNOUNCED if early else trigger.event, []).append(
                            (number, one)
                        )

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def exempt(self, effect: OnCards) -> frozenset[str]:
        """The types that the rules keep one of its effects from."""
        exemption = self.vocabulary.exemption
        found = exemption and exemption(self.kind, self.rules, effect)
        return found.kinds if found else frozenset()

    def reach(self, effect: OnCards) -> Selector:
        """What one of its effects can pick."""
        if not self.has_exemptions:
            return effect.target
        return replace(effect.target, kinds=effect.target.kinds - self.exempt(effect))

    def _first_target(self, effects: Effects) -> Selector | None:
        effect = first_targeted(effects)
        return effect.narrowed(self.reach(effect)) if effect else None

    def power(self, number: int) -> Power | None:
        for power in self.powers:
            if power.number == number:
                return power
        return None

    @property
    def unread(self) -> tuple[str, ...]:
        """The sentences that the players carry out by hand."""
        return self.text.by_hand

    @property
    def enforced(self) -> bool:
        """Whether all of its text runs."""
        return not self.text.by_hand

    @property
    def printed_cost(self) -> str:
        return (f"X+{self.cost}" if self.cost else "X") if self.costs_x else str(self.cost)

    def row(self) -> Row:
        """The card as a row of a set file, in standard wording and without empty cells."""
        words = self.vocabulary
        stats = zip(words.stats, self.stats, strict=True)
        row = {
            "name": self.name,
            "name_ru": self.name_ru,
            "type": self.kind,
            CLASS: " ".join(self.classes),
            "element": "/".join(self.elements),
            "cost": "" if self.kind == words.leader else self.printed_cost,
            **{stat: str(value) for stat, value in stats if stat in words.kinds[self.kind]},
            "text": _worded(self),
            "rarity": self.rarity,
            LEGENDARY: "yes" * self.legendary,
            ELITE: "yes" * self.elite,
            "icon": self.icon,
        }
        return {column: cell for column, cell in row.items() if cell}

    def tokens(self) -> list[Card]:
        """What it can summon, or turn a card into."""
        nodes = (part for part in descendants(texts_of(self)) if isinstance(part, Node))
        tokens = dict.fromkeys(token for node in nodes for token in node.tokens())
        return [token_card(token, self.vocabulary) for token in tokens]


@lru_cache(maxsize=8192)
def texts_of(card: Card) -> tuple[t.Text, ...]:
    """Its own, and each that it can give to another card, in quotes or as a keyword."""
    texts = [card.rules]
    for text in texts:  # The list grows meanwhile.
        for part in descendants(text):
            more = meanings([part], card.vocabulary) if isinstance(part, t.Keyword) else [part]
            texts += [one for one in more if isinstance(one, t.Text) and one not in texts]
    return tuple(texts)


@lru_cache(maxsize=8192)
def _worded(card: Card) -> str:
    return Wording(card.vocabulary).text(card.text)


def meanings(keywords: Iterable[t.Keyword], vocabulary: Vocabulary) -> Iterator[t.Text]:
    """The text of each that stands for some."""
    for word in keywords:
        if word.name in vocabulary.defined:
            yield vocabulary.keywords[word.name].meaning(word.value or 1)


@lru_cache(maxsize=4096)
def altered(
    vocabulary: Vocabulary,
    printed: Card,
    form: Card,
    keywords: tuple[t.Keyword, ...] = (),
    granted: tuple[t.Text, ...] = (),
    blank: bool = False,
) -> Card:
    """A card in play as effects have left it: in another's form, or with other abilities.

    `keywords` are those that it has that stand for some text. A `blank` one has lost its own text.
    """
    text = t.Text() if blank else form.text
    if (blank or form is not printed) and (innate := vocabulary.innate):
        kept = [word for word in printed.text.keywords if word.name in innate]
        text = replace(text, keywords=(*kept, *(w for w in text.keywords if w.name not in innate)))
    card = Card(
        vocabulary,
        form.name,
        form.kind,
        form.stats,
        text,
        cost=form.cost,
        costs_x=form.costs_x,
        elements=form.elements,
        classes=form.classes,
        legendary=form.legendary,
        elite=form.elite,
        token=printed.token,
        added=(*meanings(keywords, vocabulary), *granted),
    )
    card.printed, card.form, card.class_keys = printed, form, form.class_keys
    if blank:
        # Static abilities still pick it by these. Its modifier takes them from the piece.
        own = {name: n for name, n in form.keywords.items() if name not in vocabulary.innate}
        card.keywords = {**own, **card.keywords}
    return card


def _host(text: t.Text, kind: str, vocabulary: Vocabulary) -> Selector | None:
    """What a card is played on, if anything."""
    hosts = frozenset(vocabulary.hosts)
    for effect in text.statics:
        if effect.host:
            return replace(effect.host, kinds=effect.host.kinds & hosts)
    if kind in vocabulary.attaching or ATTACHED in descendants(text):
        return Selector("target", vocabulary.hosts, kinds=hosts)
    return None


def _closes_to_gain(ability: t.Ability) -> bool:
    """Whether it closes its card to gain something, among whatever else."""
    closes = isinstance(ability, t.Activated) and ability.costs.close
    return closes and any(effect.resource_gained for effect in walk(ability.effects))


def _output(ability: t.Ability) -> int:
    match ability:
        case t.Activated(costs, (effect,), _, None, ()) if costs == t.Costs(close=True):
            return effect.output
    return 0


def _lent(keywords: tuple[t.Keyword, ...], vocabulary: Vocabulary) -> tuple[t.Keyword, ...]:
    return tuple(word for word in keywords if vocabulary.keywords[word.name].lent)


@lru_cache(maxsize=1024)
def token_card(token: t.Token, vocabulary: Vocabulary) -> Card:
    text = t.Text(token.keywords).plus(token.text or t.Text())
    return Card(vocabulary, token.name, token.kind, token.stats, text, token=True)


def with_keywords(held: Keywords, gained: Iterable[t.Keyword]) -> Keywords:
    """Two values of one keyword do not add: the higher counts."""
    merged = dict(held)
    for word in gained:
        merged[word.name] = max(merged.get(word.name, 0), word.value or 1)
    return merged


def name_key(name: str) -> str:
    """A name without what people type differently: case, spacing, apostrophes, ё for е."""
    return " ".join(plain(name).casefold().replace("ё", "е").split())
