"""What could stand where a sentence has stopped, or has gone wrong."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kitchentable.cards.language.parsing.patterns import Choice, Literal, Pattern, Slot
from kitchentable.cards.language.parsing.trie import BUILT_IN, Grammar, Item, Node
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.words import written


class Phrase(NamedTuple):
    """The words of a pattern from here to its next slot."""

    words: str
    rule: Rule
    plain: bool
    """A standard wording uses it."""


class Expected:
    def __init__(self, grammar: Grammar, nodes: Iterable[Node]) -> None:
        self.grammar = grammar
        self.phrases: list[Phrase] = []
        self.slots: dict[str, bool] = {}
        """Those that could begin here, and whether a standard wording has them here."""
        for node in dict.fromkeys(nodes):
            self._add(node.items, plain=True)

    def _add(self, items: list[Item], plain: bool) -> None:
        for item in items:
            first, own = next(iter(item.rest), None), plain and item.plain
            if isinstance(first, Literal):
                words = written(literal.word for literal in _opening(item.rest))
                self.phrases.append(Phrase(words, item.rule, own))
            elif isinstance(first, Slot):
                self._add_slot(first.name, own)

    def _add_slot(self, name: str, plain: bool) -> None:
        if self.slots.get(name) not in (True, plain) and self.grammar.first(name):
            self.slots[name] = plain
            if name not in BUILT_IN:
                self._add(self.grammar.root(name).node.items, plain)


def _opening(pattern: Pattern) -> Iterator[Literal]:
    """With the first of each choice, and nothing that is optional."""
    while pattern and not isinstance(item := pattern[0], Slot):
        pattern = pattern[1:]
        if isinstance(item, Literal):
            yield item
        elif isinstance(item, Choice) and item.options[-1]:
            pattern = item.options[0] + pattern
