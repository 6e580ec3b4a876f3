"""One game's rules in one language, with the patterns that begin alike read together.

Nodes are made as sentences first reach them, so a large grammar costs little to start.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from kitchentable.cards.language.grammar import rules_of
from kitchentable.cards.language.parsing.languages import exact_key, keys_of
from kitchentable.cards.language.parsing.patterns import (
    Choice,
    Literal,
    Pattern,
    Slot,
    compiled,
    literals_in,
    with_amount_later,
)
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import SHAPES, Word

OWN_NAME = "OWN_NAME"
CLASS_NAME = "CLASS_NAME"
COUNTER_NAME = "COUNTER_NAME"
CARD_NAME = "CARD_NAME"
BUILT_IN = frozenset([*SHAPES, OWN_NAME, CLASS_NAME, COUNTER_NAME, CARD_NAME])
"""The slots that have no rules. Each but the last four takes one word of that shape."""


class Item(NamedTuple):
    """A rule, and what is left of one of its patterns."""

    rule: Rule
    rest: Pattern
    plain: bool
    """So far it has been the rule's first wording."""


class Edge(NamedTuple):
    slot: Slot
    first: frozenset[str]
    """The keys of the words that can begin it."""
    node: Node


class Node:
    __slots__ = ("after_words", "edges", "grammar", "items", "keys", "rules")

    def __init__(self, grammar: Grammar, items: Iterable[Item]) -> None:
        self.grammar = grammar
        self.items = list(items)
        self.keys: frozenset[str] = frozenset()
        """Those of the words that can come next."""
        self.edges: list[Edge] | None = None
        """None until it is opened."""
        self.rules: list[Rule] = []
        """Those that are complete here."""
        self.after_words: dict[frozenset[str], Node] = {}

    def open(self, without: str = "") -> list[Edge]:
        """Work out what can come next, apart from one slot."""
        items = [one for item in self.items for one in _without_choices(item)]
        keys: set[str] = set()
        by_slot: dict[Slot, list[Item]] = {}
        for rule, rest, plain in items:
            if rest and isinstance(rest[0], Literal):
                keys |= self.grammar.keys(rest[0])
            elif rest and isinstance(rest[0], Slot) and rest[0].name != without:
                by_slot.setdefault(rest[0], []).append(Item(rule, rest[1:], plain))
        edges = [
            Edge(slot, first, Node(self.grammar, after))
            for slot, after in by_slot.items()
            if (first := self.grammar.first(slot.name))
        ]
        self.items, self.keys = items, frozenset(keys)
        self.rules = list(dict.fromkeys(item.rule for item in items if not item.rest))
        self.edges = edges  # Last, since another thread may be reading.
        return edges

    def after(self, keys: frozenset[str]) -> Node:
        """Where a word with some of its keys leads."""
        if keys not in self.after_words:
            items = [
                Item(rule, rest[1:], plain)
                for rule, rest, plain in self.items
                if rest and isinstance(rest[0], Literal) and keys & self.grammar.keys(rest[0])
            ]
            self.after_words[keys] = Node(self.grammar, items)
        return self.after_words[keys]


def _without_choices(item: Item) -> Iterator[Item]:
    rule, rest, plain = item
    if rest and isinstance(rest[0], Choice):
        for place, option in enumerate(rest[0].options):
            first = plain and (not place or not option)
            yield from _without_choices(Item(rule, option + rest[1:], first))
    else:
        yield item


class Root(NamedTuple):
    node: Node
    first: frozenset[str]
    growing: list[tuple[Slot, Node]]
    """What is left of the patterns that begin with the rule's own slot."""


class Grammar:
    def __init__(self, vocabulary: Vocabulary, language: str) -> None:
        self.vocabulary = vocabulary
        self.language = language
        self.rules: dict[str, list[Rule]] = {}
        for rule in rules_of(vocabulary):
            self.rules.setdefault(rule.name, []).append(rule)
        self.roots: dict[str, Root] = {}

    def keys(self, literal: Literal) -> frozenset[str]:
        word = literal.word
        if literal.exact:
            return frozenset([exact_key(word)])
        return keys_of(word.text, word.stem, self.language)

    def first(self, name: str) -> frozenset[str]:
        return frozenset([name]) if name in BUILT_IN else self.root(name).first

    def root(self, name: str) -> Root:
        if name not in self.roots:
            node = Node(self, self.items(name))
            first = frozenset().union(*(edge.first for edge in node.open(without=name)))
            growing: dict[Slot, list[Item]] = {}
            for rule, rest, plain in node.items:
                if isinstance(rest[0], Slot) and rest[0].name == name:
                    growing.setdefault(rest[0], []).append(Item(rule, rest[1:], plain))
            later = [(slot, Node(self, items)) for slot, items in growing.items()]
            self.roots[name] = Root(node, first | node.keys, later)
        return self.roots[name]

    def items(self, name: str) -> Iterator[Item]:
        for rule in self.rules.get(name, ()):
            for place, pattern in enumerate(rule.patterns(self.language)):
                yield Item(rule, compiled(pattern), not (place or rule.borrowed or rule.penalty))
                if "amount>" in pattern:
                    yield from (Item(rule, p, False) for p in with_amount_later(compiled(pattern)))

    def knows(self, word: Word) -> bool:
        """Whether any pattern has a word."""
        keys = keys_of(word.text, word.stem, self.language)
        return not keys.isdisjoint(self.known)

    @cached_property
    def known(self) -> frozenset[str]:
        """The keys of all its words."""
        items = (item for name in self.rules for item in self.items(name))
        words = {literal.word for item in items for literal in literals_in(item.rest)}
        return frozenset().union(*(keys_of(w.text, w.stem, self.language) for w in words))


@lru_cache(maxsize=32)
def grammar_of(vocabulary: Vocabulary, language: str) -> Grammar:
    return Grammar(vocabulary, language)
