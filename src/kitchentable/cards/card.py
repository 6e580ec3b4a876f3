"""A card's definition: immutable, and shared by every game that uses it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.lexicon import plain
from kitchentable.cards.language.selector_builder import leader_of
from kitchentable.cards.language.standing import ALWAYS, Standing
from kitchentable.cards.language.vocabulary import ELITE, LEGENDARY, Vocabulary

Row: TypeAlias = dict[str, str]
Keywords: TypeAlias = Mapping[str, int]


@dataclass(frozen=True, slots=True)
class Power:
    """An activated ability, with its place among the card's abilities and its lead target."""

    number: int
    mark: str
    """What each use leaves on the piece until the turn ends."""
    ability: t.Activated
    lead: t.Selector | None
    saves: bool


class Card:
    """What is printed, and below that what the rules keep asking, worked out once."""

    __slots__ = (
        *("name", "kind", "elements", "cost", "stats", "text", "name_ru", "rarity", "icon"),
        *("vocabulary", "token", "instant", "mortal", "keywords", "standing", "lead"),
        *("vigilance", "powers", "reflexes", "watches", "legendary", "output", "saves", "choosy"),
        *("elite", "missiles"),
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
        elements: tuple[str, ...] = (),
        name_ru: str = "",
        rarity: str = "",
        icon: str = "",
        legendary: bool = False,
        elite: bool = False,
        token: bool = False,
    ) -> None:
        self.vocabulary = vocabulary
        self.name = name
        self.kind = kind
        self.stats = stats
        self.text = text
        self.cost = cost
        self.elements = elements
        self.name_ru = name_ru
        self.rarity = rarity
        self.icon = icon
        self.legendary = legendary
        self.elite = elite
        self.token = token

        self.instant = kind in vocabulary.instants
        self.mortal = vocabulary.has_life(kind)
        # Whether the rules keep any of its effects from something that the text would reach.
        self.choosy = any(self.exempt(e) for e in text.walk() if isinstance(e, t.OnCards))
        self.lead = self._lead(text.effects)
        if kind in vocabulary.attaching:
            self.lead = t.Selector("target", vocabulary.hosts, kinds=frozenset(vocabulary.hosts))
        self.saves = t.saves(text.effects)
        lent = () if self.mortal else _lent(text.keywords, vocabulary)
        self.keywords = with_keywords({}, (word for word in text.keywords if word not in lent))
        self.missiles = tuple(word for word in text.keywords if isinstance(word, t.Missile))
        standing = text.standing
        if lent:
            standing += (t.Change(leader_of("friendly", vocabulary), (0,) * len(stats), lent),)
        self.standing = tuple(Standing(effect, self.reach) for effect in standing)
        self.vigilance = max((part.vigilance for part in self.standing), default=ALWAYS)

        self.powers: tuple[Power, ...] = ()
        # Triggered abilities by event: those about the card itself, and those about others.
        self.reflexes: dict[str, list[tuple[int, t.Triggered]]] = {}
        self.watches: dict[str, list[tuple[int, t.Triggered]]] = {}
        # What closing it pays towards a cost. That is done for the player, so it is no power.
        self.output = int(kind in vocabulary.sources and not any(map(_mints, text.abilities)))
        for number, ability in enumerate(text.abilities):
            if vocabulary.sources and (output := _output(ability)):
                self.output = max(self.output, output)
            elif isinstance(ability, t.Activated):
                lead, saves = self._lead(ability.effects), t.saves(ability.effects)
                self.powers += (Power(number, str(number), ability, lead, saves),)
            else:
                by_event = self.reflexes if ability.trigger.subject == t.THIS else self.watches
                by_event.setdefault(ability.trigger.event, []).append((number, ability))

    def __repr__(self) -> str:
        return f"<Card {self.name}>"

    def exempt(self, effect: t.OnCards) -> frozenset[str]:
        """The types that the rules keep one of its effects from."""
        exemption = self.vocabulary.exemption
        found = exemption and exemption(self.kind, self.text, effect)
        return found.kinds if found else frozenset()

    def reach(self, effect: t.OnCards) -> t.Selector:
        """What one of its effects can pick."""
        target = effect.target
        return replace(target, kinds=target.kinds - self.exempt(effect)) if self.choosy else target

    def _lead(self, effects: t.Effects) -> t.Selector | None:
        effect = t.lead_effect(effects)
        return self.reach(effect) if effect else None

    def power(self, number: int) -> Power | None:
        for power in self.powers:
            if power.number == number:
                return power
        return None

    def row(self) -> Row:
        """The card as a row of a set file, in standard wording and without empty cells."""
        words = self.vocabulary
        stats = zip(words.stats, self.stats, strict=True)
        row = {
            "name": self.name,
            "name_ru": self.name_ru,
            "type": self.kind,
            "element": "/".join(self.elements),
            "cost": "" if self.kind == words.leader else str(self.cost),
            **{stat: str(value) for stat, value in stats if stat in words.kinds[self.kind]},
            "text": _worded(self),
            "rarity": self.rarity,
            LEGENDARY: "yes" * self.legendary,
            ELITE: "yes" * self.elite,
            "icon": self.icon,
        }
        return {column: cell for column, cell in row.items() if cell}

    def tokens(self) -> list[Card]:
        """What it can summon."""
        summons = (effect for effect in self.text.walk() if isinstance(effect, t.Summon))
        return [token_of(summon, self.vocabulary) for summon in summons]


@lru_cache(maxsize=8192)
def _worded(card: Card) -> str:
    return Wording(card.vocabulary).text(card.text)


def _mints(ability: t.Ability) -> bool:
    """Whether it closes its card to gain something, among whatever else."""
    closes = isinstance(ability, t.Activated) and ability.costs.close
    return closes and any(isinstance(effect, t.Gain) for effect in t.walk(ability.effects))


def _output(ability: t.Ability) -> int:
    match ability:
        case t.Activated(costs, (t.Gain("you", amount),)) if costs == t.Costs(close=True):
            return amount
    return 0


def _lent(keywords: tuple[t.Keyword, ...], vocabulary: Vocabulary) -> tuple[t.Keyword, ...]:
    return tuple(word for word in keywords if vocabulary.keywords[word.name].lent)


def token_of(summon: t.Summon, vocabulary: Vocabulary) -> Card:
    return _token(summon.name, summon.kind, summon.stats, summon.keywords, vocabulary)


@lru_cache(maxsize=1024)
def _token(
    name: str, kind: str, stats: tuple[int, ...], keywords: tuple[t.Keyword, ...], words: Vocabulary
) -> Card:
    return Card(words, name, kind, stats, t.Text(keywords), token=True)


def with_keywords(held: Keywords, gained: Iterable[t.Keyword]) -> Keywords:
    """Two values of one keyword do not add: the higher counts."""
    merged = dict(held)
    for word in gained:
        merged[word.name] = max(merged.get(word.name, 0), word.value or 1)
    return merged


def name_key(name: str) -> str:
    """A name without what people type differently: case, spacing, apostrophes, ё for е."""
    return " ".join(plain(name).casefold().replace("ё", "е").split())
