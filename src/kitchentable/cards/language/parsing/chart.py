"""Every reading of some words, found from the top down, with each rule tried once at each word.

A sentence is refused if two readings tie, so all of them are needed. A table-driven parser finds
just one, and a general one from a library is tens of times too slow for a set of 500 cards.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from kitchentable.cards.language.grammar.reading import Parts, Reading, Span
from kitchentable.cards.language.morphology import is_the_name
from kitchentable.cards.language.parsing.card_names import card_names_among
from kitchentable.cards.language.parsing.class_words import classes_among
from kitchentable.cards.language.parsing.counter_words import counter_names_among
from kitchentable.cards.language.parsing.languages import agrees, exact_key, keys_of
from kitchentable.cards.language.parsing.trie import (
    BUILT_IN,
    CARD_NAME,
    CLASS_NAME,
    COUNTER_NAME,
    OWN_NAME,
    Grammar,
    Node,
)
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.words import Word, split_words, stem, written
from kitchentable.core.problems import Mistake

MOST_READINGS = 6
"""Of the same words by rules of one name. Any more are dropped, the worst first."""
MOST_STEPS = 60_000
MOST_DEPTH = 2
"""Of a paraphrase within a paraphrase."""
HEADS = (CARD_NAME, "NOUN", "class", "token_noun")
"""The rules whose words say what number and case a phrase is in."""
OWNERS = frozenset(
    ["opponent", "owner", "controller", "player", "enemy", "creature", "unit", "minion"]
)
LOST_APOSTROPHE = 3
"""Its penalty."""


class TangledError(Exception):
    """The words can be read in too many ways to try."""


class Chart:
    def __init__(
        self, grammar: Grammar, words: tuple[Word, ...], names: Sequence[str] = ()
    ) -> None:
        self.grammar = grammar
        self.words = words
        self.language = language = grammar.language
        self.keys = [
            frozenset([word.shape])
            if word.shape == "QUOTED"
            else keys_of(word.text, word.stem, language) | {word.shape, exact_key(word)}
            for word in words
        ]
        self.keys.append(frozenset())
        self.memo: list[dict[str, list[Reading]]] = [{} for _ in self.keys]
        self.steps = 0
        self.depth = 0
        self.furthest = 0
        self.stuck: list[Node] = []
        """All that reached the furthest word, and so could say what should stand there."""
        if language == "en":
            self._find_apostrophes()
        for name in names:
            self._find_name(split_words(name))
        named = self._find_card_names()
        for place, meant, penalty in classes_among(words, grammar, " ".join(names).split()):
            if place in named:
                continue
            self.keys[place] |= {CLASS_NAME}
            self.memo[place][CLASS_NAME] = [Reading(CLASS_NAME, place, place + 1, meant, penalty)]
        for place in counter_names_among(words, grammar):
            self.keys[place] |= {COUNTER_NAME}

    def _find_apostrophes(self) -> None:
        """That of "it's" stands for "is", and that of "opponents hand" was left out."""
        for place, (before, word) in enumerate(pairwise(self.words), 1):
            if word.text == "'s" and before.stem in ("it", "he", "she"):
                self.keys[place] |= keys_of("is", stem("is"), "en")
            elif before.stem in OWNERS and before.text[-1] == "s" and word.shape == "NAME":
                self.keys[place] |= {"'"}
                self.memo[place]["_of"] = [Reading("_of", place, place, True, LOST_APOSTROPHE)]

    def _find_card_names(self) -> set[int]:
        """Gives the places of their words."""
        places: set[int] = set()
        if self.grammar.vocabulary.card_names and CARD_NAME in self.grammar.first("noun"):
            for start, end, name in card_names_among(self.words, self.grammar):
                self.keys[start] |= {CARD_NAME}
                self.memo[start][CARD_NAME] = [Reading(CARD_NAME, start, end, name)]
                places.update(range(start, end))
        return places

    def _find_name(self, name: tuple[Word, ...]) -> None:
        wanted = [keys_of(word.text, word.stem, self.language) for word in name]
        for start in range(len(self.words) - len(name) + 1 if name else 0):
            end = start + len(name)
            if self.language == "ru":
                found = all(a & b for a, b in zip(wanted, self.keys[start:end], strict=True))
                if self.grammar.vocabulary.published:
                    said = [word.text for word in self.words[start:end]]
                    found = is_the_name(said, [word.text for word in name], found)
            else:
                found = written(self.words[start:end]).casefold() == written(name).casefold()
            # On a card called Poison, "poison" is still the verb.
            if found and len(name) == 1 and self.words[start].text[0] != name[0].text[0]:
                found = not self.grammar.knows(name[0])
            if found:
                self.keys[start] |= {OWN_NAME}
                reading = Reading(OWN_NAME, start, end, True)
                self.memo[start].setdefault(OWN_NAME, []).append(reading)

    def read(self, name: str, start: int) -> list[Reading]:
        """Those by the rules of some name, from one word on."""
        found = self.memo[start].get(name)
        if found is not None:
            return found
        found = self.memo[start][name] = []
        if name in BUILT_IN and name in self.keys[start]:
            found.append(Reading(name, start, start + 1, self.words[start].value))
            return found
        root = self.grammar.roots.get(name) or self.grammar.root(name)
        self._walk(root.node, start, start, (), found)
        if root.growing:
            for reading in found:  # The list grows meanwhile.
                for slot, node in root.growing:
                    if not slot.grammemes or self.agrees(reading, slot.grammemes):
                        self._walk(node, start, reading.end, ((slot.label, reading),), found)
        return found

    def _walk(self, node: Node, start: int, place: int, parts: Parts, found: list[Reading]) -> None:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise TangledError
        if place > self.furthest:
            self.furthest, self.stuck = place, [node]
        elif place == self.furthest:
            self.stuck.append(node)
        edges = node.edges
        if edges is None:
            edges = node.open()
        for rule in node.rules:
            self._complete(rule, start, place, parts, found)
        keys = self.keys[place]
        if not keys.isdisjoint(node.keys):
            self._walk(node.after(keys & node.keys), start, place + 1, parts, found)
        for slot, first, after in edges:
            if not keys.isdisjoint(first):
                for reading in self.read(slot.name, place):
                    if not slot.grammemes or self.agrees(reading, slot.grammemes):
                        more = (*parts, (slot.label, reading))
                        self._walk(after, start, reading.end, more, found)

    def agrees(self, reading: Reading, grammemes: frozenset[str]) -> bool:
        head = next((one for one in reading.walk() if one.name in HEADS), None)
        start, end = (head.start, head.end) if head else (reading.start, reading.start + 1)
        return agrees(self.words[start:end], grammemes, self.language)

    def _complete(
        self, rule: Rule, start: int, end: int, parts: Parts, found: list[Reading]
    ) -> None:
        penalty, values = rule.penalty, {}
        value: Any = None
        for label, part in parts:
            penalty += part.penalty
            if label:
                values[label] = part.value
            if value is None and type(part.value) is Mistake:
                value = part.value
                penalty -= min(rule.penalty, 0)  # It is preferred only for words that it can read.
        if value is None:
            if rule.with_span:
                values["span"] = Span(self, start, end, parts)
            value = self._built(rule.build, values)
        if value is not None:
            _add(Reading(rule.name, start, end, value, penalty, rule, parts), found)

    def _built(self, build: Any, values: dict[str, Any]) -> object:
        if build is None:
            return next(iter(values.values()), True)
        if not callable(build):
            return build
        try:
            if isinstance(build, type):
                return build(**values)
            return build(self.grammar.vocabulary, **values)
        except Mistake as mistake:
            return mistake.with_traceback(None)

    def knows(self, word: Word) -> bool:
        return self.grammar.knows(word)

    def whole(self, name: str, text: str) -> Any:
        """The value of some other text, if rules of this name can read all of it."""
        if self.depth == MOST_DEPTH:
            return None
        chart = Chart(self.grammar, split_words(text))
        chart.depth, chart.steps = self.depth + 1, self.steps
        readings = [one for one in chart.read(name, 0) if one.end == len(chart.words)]
        self.steps = chart.steps
        return min(readings, key=lambda one: one.penalty).value if readings else None

    def before(self, name: str, end: int) -> Iterator[Reading]:
        """Those found so far that end by some word and are on its line, the nearest first."""
        for start in range(end - 1, -1, -1):
            if start + 1 < len(self.words) and self.words[start + 1].starts_line:
                return
            found = [one for one in self.memo[start].get(name, ()) if one.end <= end]
            yield from sorted(found, key=lambda one: -one.end)


def _add(new: Reading, found: list[Reading]) -> None:
    rivals = [old for old in found if old.end == new.end] if found else ()
    for old in rivals:
        if old.value == new.value or type(old.value) is type(new.value) is Mistake:
            if new.penalty < old.penalty:
                old.become(new)
            return
    if len(rivals) < MOST_READINGS:
        found.append(new)
    elif new.penalty < (worst := max(rivals, key=lambda old: old.penalty)).penalty:
        worst.become(new)
