"""Keywords that stand for a text: those that a set defines, and the usual ones of other games."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from threading import RLock

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.away import zone_of
from kitchentable.cards.language.checks import Checker, Referent, check_text
from kitchentable.cards.language.effect import selectors_in
from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.selectors import IT, THIS
from kitchentable.cards.language.vocabulary import Definition, KeywordRule, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake

USUAL = Path(__file__).with_name("keywords.csv")
SAMPLE = 2
"""The number with which a text is checked."""
_one_at_a_time = RLock()


class DefinedKeyword(KeywordRule):
    """Its text is read only once a card has it. That text may name the keyword itself, as
    Flying's does, so while it is being read the keyword is allowed anywhere.
    """

    def __init__(self, definition: Definition) -> None:
        vars(self).update(definition=definition, numbered=bool(definition.letter), missile=False)
        self.own = definition
        self.vocabulary: Vocabulary
        self._texts: dict[int, t.Text] = {}
        self._reading = False

    def __hash__(self) -> int:
        return hash(self.own)

    def meaning(self, number: int) -> t.Text:
        """With the texts of any such keywords that it lists."""
        text = self.text(number)
        for word in text.keywords:
            if word.name in self.vocabulary.defined:
                text = text.plus(self.vocabulary.keywords[word.name].meaning(word.value or 1))
        return text

    def text(self, number: int) -> t.Text:
        with _one_at_a_time:
            if number not in self._texts:
                if self._reading:
                    raise Mistake("keyword.circle", keyword=self.own.name)
                self._reading = True
                try:
                    self._texts[number] = self._parsed(number)
                finally:
                    self._reading = False
            return self._texts[number]

    def _parsed(self, number: int) -> t.Text:
        game, source = self.vocabulary, self.own.text_with(number)
        kind = min(game.instants, default="") if self.own.is_an_action else game.summoned[-1]
        text, mistakes = parse_text(source, "" if kind in game.fleeting else kind, game)
        if mistakes:
            raise Mistake(mistakes[0])
        if text.by_hand:
            raise Mistake("by_hand.not_own_text")
        for word in _kept_alive_by(text):
            if isinstance(other := game.keywords[word.name], DefinedKeyword):
                other.text(word.value or 1)
        return text

    def mistakes(self) -> list[Reason]:
        """What is wrong with its text, wherever it might stand."""
        try:
            text = self.text(SAMPLE)
        except Mistake as mistake:
            return [mistake.reason]
        if not self.own.is_an_action:
            usual = check_text(text, self.vocabulary.summoned[-1], self.vocabulary)
            return [] if self._kinds else usual
        if text != t.Text(effects=text.effects):
            return [Reason("keyword.not_an_action", keyword=self.own.name)]
        if self.own.has_an_object and IT not in selectors_in(text.effects):
            return [Reason("keyword.object_unused", keyword=self.own.name)]
        checker = Checker(self.vocabulary.summoned[-1], self.vocabulary)
        checker.it = Referent(checker.in_play if self.own.has_an_object else frozenset())
        checker.effects(text.effects)
        return checker.refusals

    @cached_property
    def _kinds(self) -> frozenset[str]:
        """The types on which its text makes sense."""
        game = self.vocabulary
        try:
            text = self.text(SAMPLE)
        except Mistake:
            return frozenset()
        self._reading = True
        try:
            kinds = frozenset(kind for kind in game.kinds if not check_text(text, kind, game))
            is_a_price = kinds and text.costs and text == t.Text(costs=text.costs)
            return kinds | game.instants if is_a_price else kinds
        finally:
            self._reading = False

    @property
    def granted_to(self) -> frozenset[str]:
        with _one_at_a_time:
            in_play = self.vocabulary.in_play()
            if self._reading:
                return in_play
            return frozenset() if self._works_from_a_pile else self._kinds & in_play

    @cached_property
    def _works_from_a_pile(self) -> bool:
        """As Cycling does. What is given to a card in play does not follow it there."""
        return bool(self._kinds) and any(map(zone_of, self.text(SAMPLE).abilities))

    @property
    def printed_on(self) -> frozenset[str]:
        with _one_at_a_time:
            if self._reading:
                return frozenset(self.vocabulary.kinds)
            return self._kinds | (self.vocabulary.lending if self.lent else frozenset())

    @property
    def lent(self) -> bool:
        """Only if all that it says is about the card that has it, so that nothing happens twice."""
        if self.vocabulary.leader not in self._kinds or not self.vocabulary.lending:
            return False
        text = self.text(SAMPLE)
        about = [*(getattr(static, "target", None) for static in text.statics)]
        about += [a.trigger.subject if isinstance(a, t.Triggered) else None for a in text.abilities]
        return all(subject == THIS for subject in about)


def _kept_alive_by(text: t.Text) -> Iterator[t.Keyword]:
    """Those that it lists, or gives while it is in play. None of them may lead back to it."""
    for part in descendants((text.keywords, text.statics)):
        if isinstance(part, t.Keyword):
            yield part


def extended(vocabulary: Vocabulary, definitions: Iterable[Definition] = ()) -> Vocabulary:
    """With a set's own keywords, each in the place of any of its name."""
    base = vocabulary.base or vocabulary
    by_name = {one.name: one for one in (*vocabulary.own_definitions, *definitions)}
    own = tuple(sorted(one for one in by_name.values() if one != base.definition(one.name)))
    return _extended(base, own) if own else base


@lru_cache(maxsize=64)
def _extended(base: Vocabulary, own: tuple[Definition, ...]) -> Vocabulary:
    usual = [rule.definition for rule in base.keywords.values() if rule.definition]
    return _with(replace(base, base=base, own_definitions=own), [*usual, *own])


def with_usual_keywords(game: str, vocabulary: Vocabulary) -> Vocabulary:
    with USUAL.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if game in row["games"].split()]
    return _with(vocabulary, [Definition(row["name"], row["text"], row["name_ru"]) for row in rows])


def _with(vocabulary: Vocabulary, definitions: Iterable[Definition]) -> Vocabulary:
    """Each text is read in the vocabulary that has them all."""
    rules = {definition.name: DefinedKeyword(definition) for definition in definitions}
    whole = replace(vocabulary, keywords={**vocabulary.keywords, **rules})
    for rule in rules.values():
        rule.vocabulary = whole
    return whole


def definitions_in(text: t.Text, vocabulary: Vocabulary) -> dict[str, Definition]:
    """Those that a text needs, and those that they need, by name."""
    found: dict[str, Definition] = {}
    waiting = [text]
    while waiting:
        for part in descendants(waiting.pop()):
            if isinstance(part, str) and part in vocabulary.defined and part not in found:
                rule = vocabulary.keywords[part]
                assert isinstance(rule, DefinedKeyword)
                found[part] = rule.own
                waiting.append(rule.text(SAMPLE))
    return found


def is_a_name(words: str) -> bool:
    """It must be words alone, since it becomes a pattern of the grammar."""
    return bool(re.fullmatch(r"[^\W\d_]+(?:[ '-][^\W\d_]+){0,4}", words))
