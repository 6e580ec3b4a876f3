"""The words that one game brings to the card language."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from kitchentable.cards.language.selectors import Allegiance, Selector
from kitchentable.core.errors import Reason

if TYPE_CHECKING:
    from kitchentable.cards.language.effect import OnCards
    from kitchentable.cards.language.spec import NodeSpec, Rule
    from kitchentable.cards.language.tree import Text

ANY_CARD = "card"
CAST = "card that is cast"
"""The group that Magic calls a spell."""
CAST_TO_SUPPORT = "card that is cast and does not fight"
"""Likewise, a noncreature spell."""
NEUTRAL = "neutral"
LEGENDARY = "legendary"
ELITE = "elite"
STRIKE = "strike"
KEYWORD_NAME = re.compile(
    r"(?s) *(?P<action>[Tt]o |[Дд]ействие:? )?(?P<name>.*?)"
    r"(?P<object> it| её| его)?(?: \+?(?P<letter>[NXХ]))? *"
)


class Definition(NamedTuple):
    """A row of type keyword. Its names are as typed: "Lifelink / Lifesteal", "To freeze it"."""

    names: str
    text: str
    names_ru: str = ""

    @property
    def name(self) -> str:
        first = self.spellings("en")[0]
        return first[:1].upper() + first[1:]

    def spellings(self, language: str) -> list[str]:
        names = self.names if language == "en" else self.names_ru
        return [_parts(name)["name"] for name in names.split("/") if name or language == "en"]

    @property
    def is_an_action(self) -> bool:
        return bool(_parts(self.names.partition("/")[0])["action"])

    @property
    def has_an_object(self) -> bool:
        return self.is_an_action and bool(_parts(self.names.partition("/")[0])["object"])

    @property
    def letter(self) -> str:
        """What stands for its number in its text, if it has one."""
        return _parts(self.names.partition("/")[0])["letter"] or ""

    def text_with(self, number: int) -> str:
        letters = "[XХ]" if self.letter in "XХ" else self.letter
        return re.sub(rf"\b{letters}\b", str(number), self.text) if self.letter else self.text


@lru_cache(maxsize=1024)
def _parts(name: str) -> re.Match[str]:
    found = KEYWORD_NAME.fullmatch(name)
    assert found  # Any words are a name.
    return found


@dataclass(frozen=True)
class KeywordRule:
    printed_on: frozenset[str]
    """The card types that may have it in their text."""
    granted_to: frozenset[str] = frozenset()
    """The card types that an effect may give it to."""
    numbered: bool = False
    may_be_numbered: bool = False
    """With no number it is 1."""
    lent: bool = False
    """On a card that has no life, it serves the leader."""
    missile: bool = False
    """It has three strengths, and perhaps a range."""
    definition: Definition | None = None
    """If it stands for a text. The rules know the others by name."""

    def meaning(self, number: int) -> Text:
        """That text, for some number."""
        raise NotImplementedError


class Role(NamedTuple):
    """A card's part in a fight."""

    name: str
    foes: frozenset[str]
    """The types that it may be fighting."""


class Exemption(NamedTuple):
    """Card types that the rules keep an effect from, whatever its text says."""

    kinds: frozenset[str]
    reason: Reason


class Group(NamedTuple):
    """What a borrowed word such as "character" or "ally" stands for."""

    nouns: tuple[str, ...]
    side: Allegiance = ""
    other: bool = False
    keywords: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Dialect:
    """How a game says what the language says. The language's own words still parse."""

    terms: Mapping[str, str] = field(default_factory=dict)
    """Its word for one of the language's or of its own columns, and for those in examples."""
    states: Mapping[str, str] = field(default_factory=dict)
    """Likewise for what a card can be, since "open" is both a verb and a state."""
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For a noun, stat, keyword, resource or phrase, what designers call it in other games."""
    groups: Mapping[str, Group] = field(default_factory=dict)
    """Their nouns that take several words here."""
    types: Mapping[str, str] = field(default_factory=dict)
    """Its nearest type to one in their `type` column that is no synonym of a type."""
    ambiguous: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """Their words that could mean either of two things here, and how to write each."""
    pair: tuple[str, ...] = ()
    """The two stats of their "+1/+1", where it has more."""
    terse: bool = False
    """It says "your units get +1 ST" and "heal it for 2"."""
    each_opponent: bool = False
    """There may be several, and "your opponent" means them all."""
    advice: Mapping[str, Reason] = field(default_factory=dict)
    """What to say of words that have no place in it, by their pattern."""
    examples: Mapping[str, str] = field(default_factory=dict)
    """Its own for those examples in advice that would not work in it, by their names."""
    codes: Mapping[str, str] = field(default_factory=dict)
    """Its own for those reasons that it words differently. They are given the same values."""
    unpublished: frozenset[str] = frozenset()
    """The keywords, the events and the tags of nodes whose words mean something else on a
    published card, and so are not read there."""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    nodes: tuple[NodeSpec, ...]
    """The verbs and the amounts."""
    kinds: Mapping[str, tuple[str, ...]]
    """Each card type, and the stats that it has."""
    stats: tuple[str, ...]
    """In printed order. The last is the one that wounds are measured against."""
    leader: str
    """The type that stands for a player."""
    summoned: tuple[str, ...]
    """The types that `summon` makes. A plain "token" is of the first."""
    instants: frozenset[str]
    """The types that take effect once and never come into play."""
    nouns: Mapping[str, frozenset[str]]
    """Words for several types at once. Each type is a noun as well."""
    plurals: Mapping[str, str]
    """Those that do not just add an s."""
    elements: tuple[str, ...]
    rarities: tuple[str, ...]
    keywords: Mapping[str, KeywordRule]
    events: Mapping[str, frozenset[str]]
    """What can befall a card in play, and which types it can befall."""
    states: Mapping[str, frozenset[str]]
    """What a card in play can be, and which types can be so."""
    resources: tuple[str, ...]
    """The first is the one that cards are paid with."""
    roles: Mapping[str, Role]
    """For each event of a fight, the part of the card that it befalls."""
    dialect: Dialect = field(default_factory=Dialect)
    usual_kind: str = ""
    """The type of a card that names none, in a game whose sets need no column for it."""
    leader_is_printed: bool = True
    """Otherwise the rules supply it, and it is in no set or deck."""
    has_decks: bool = True
    """Its players have hands and decks, and new cards come into play."""
    has_grid: bool = False
    has_ambushes: bool = False
    has_pile: bool = False
    """Each card that is played waits for answers."""
    has_hand_limit: bool = False
    has_legends: bool = False
    unique: frozenset[str] = frozenset()
    """The types of which no two with one name are ever in play."""
    sources: frozenset[str] = frozenset()
    """The types that are free to play, and are closed to pay for others."""
    attaching: frozenset[str] = frozenset()
    """The types that are played on another card."""
    held_singly: frozenset[str] = frozenset()
    """Those of which a card carries one at most."""
    may_attach: frozenset[str] = frozenset()
    """Those that are played on another card if their text speaks of it."""
    hosts: tuple[str, ...] = ()
    """The types that they are played on."""
    fleeting: frozenset[str] = frozenset()
    """The types whose changes last until end of turn, whether or not they say so."""
    exemption: Callable[[str, Text, OnCards], Exemption | None] | None = None
    """For an effect of a card with some type and text."""
    wielded: frozenset[str] = frozenset()
    """The types that a leader can attack with."""
    lending: frozenset[str] = frozenset()
    """The types whose keywords may serve the leader."""
    innate: frozenset[str] = frozenset()
    """The keywords that stay as printed, whatever becomes of a card."""
    has_elites: bool = False
    strengths: tuple[str, ...] = ()
    """The stats that "strike" stands for, where it has several strengths. They come first."""
    extra_checks: Callable[[Text], Iterable[Reason]] | None = None
    """What the game's own rules find senseless in a text."""
    base: Vocabulary | None = None
    """The game's own, if this is a set's. cards/keywords.py makes those."""
    own_definitions: tuple[Definition, ...] = ()
    classes: Mapping[str, str] = field(default_factory=dict)
    """Those of the set that is being read, by their keys, each with the noun that it stands for."""
    card_names: frozenset[str] = frozenset()
    """Those of the database that is being read."""
    has_glossary: bool = False
    """It has the terms of the published glossary of Heroes."""
    published_rules: Callable[[], Iterable[Rule]] | None = None
    """The grammar of its own that a publisher's text needs."""
    published_meaning: Callable[[Text, str, Vocabulary], Text] | None = None
    """What a publisher means by a text on a card of some type, given what a designer would."""
    published: bool = False
    """The text that is being read is a publisher's, from a card database."""

    def reads(self, name: str) -> bool:
        """Whether the words for a keyword, an event or a node's tag apply to the text in hand."""
        return not (self.published and name in self.dialect.unpublished)

    def all_nouns(self) -> list[str]:
        return [*self.kinds, *self.nouns, ANY_CARD]

    def printed_kinds(self) -> list[str]:
        return [kind for kind in self.kinds if self.leader_is_printed or kind != self.leader]

    def kinds_of(self, noun: str) -> frozenset[str]:
        if noun == ANY_CARD:
            return frozenset(self.kinds) - {self.leader}
        if group := self.dialect.groups.get(noun):
            return frozenset().union(*map(self.kinds_of, group.nouns))
        return self.nouns.get(noun) or frozenset([noun])

    def term(self, word: str) -> str:
        return self.dialect.terms.get(word, word)

    def state(self, state: str) -> str:
        return self.dialect.states.get(state, state)

    def plural(self, noun: str) -> str:
        return self.plurals.get(noun, f"{self.term(noun)}s")

    def example(self, name: str, text: str) -> str:
        """Some card text to show in advice: the game's own of that name, or else this one."""
        return self.dialect.examples.get(name) or self.speak(text)

    def in_dialect(self, reason: Reason) -> Reason:
        return Reason(self.dialect.codes.get(reason.code, reason.code), **reason.values)

    def speak(self, text: str) -> str:
        """Some card text, written in the language's own words, in this game's."""

        def spoken(found: re.Match[str]) -> str:
            word, terms = found[0].lower(), self.dialect.terms
            if word not in terms and word.removesuffix("s") not in terms:
                return found[0]
            term = terms.get(word) or self.plural(word.removesuffix("s"))
            return term[0].upper() + term[1:] if found[0].istitle() else term

        return re.sub(r"[\w+/]+", spoken, text)

    def has_life(self, kind: str) -> bool:
        return self.stats[-1] in self.kinds[kind]

    @property
    def has_a_maximum(self) -> bool:
        """The players have life, up to a limit that the rules set."""
        return self.has_life(self.leader) and not self.leader_is_printed

    def having(self, trait: str) -> frozenset[str]:
        """The types that can have a cost, a stat or a keyword."""
        if trait == "cost":
            return frozenset(self.kinds) - {self.leader, *self.sources}
        if rule := self.keywords.get(trait):
            return rule.printed_on | rule.granted_to
        return frozenset(kind for kind, stats in self.kinds.items() if trait in stats)

    def in_play(self) -> frozenset[str]:
        """The types that stay on the table."""
        return frozenset(self.kinds) - self.instants

    def living(self) -> frozenset[str]:
        """The types that can be wounded."""
        return self.having(self.stats[-1])

    def leader_of(self, side: Allegiance) -> Selector:
        return Selector("all", (self.leader,), side, kinds=frozenset([self.leader]))

    @cached_property
    def defined(self) -> frozenset[str]:
        """The keywords that stand for some text."""
        return frozenset(name for name, rule in self.keywords.items() if rule.definition)

    @cached_property
    def printed_keywords(self) -> tuple[str, ...]:
        """The game's own."""
        return tuple(name for name in self.keywords if name not in self.defined)

    def definition(self, keyword: str) -> Definition | None:
        return self.keywords[keyword].definition if keyword in self.keywords else None
