"""Words that card text leaves out, where only one thing can be meant.

Each function gives what to read before the word at a place. The parser goes on with the first that
it can take.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from kitchentable.cards.language.parsing.lookahead import Lookahead
from kitchentable.cards.language.parsing.misreadings import (
    ADJECTIVES,
    BETWEEN_CLAUSES,
    OTHER_PLAYERS,
    Reading,
    names_another_card,
)

LONGEST_OBJECT = 16
BEFORE_A_COMMA = {"when", "at the start of", "at the end of", "if"}
BONUSES = {"CHANGES", "SIGNED", "KEYWORD"}
COUNTED = {"wound", "health", "RESOURCE", "SIZE"}
# After "target creature and", these would seem to be about that creature, and not this card.
RELATIVE = {"other", "another", "adjacent"}


class Omissions:
    def __init__(self, readings: Sequence[Reading], ahead: Lookahead, place: int) -> None:
        self.readings = readings
        self.values = [reading.value for reading in readings]
        self.ahead = ahead
        self.place = place
        self.next = ahead.at(place)
        self.grammar = ahead.lexicon.grammar

    def before_any_word(self) -> Iterator[Sequence[Reading]]:
        """For a word that the parser could take, but in the wrong sense."""
        yield self._subject()
        yield self._verb()

    def before_a_stray_word(self) -> Iterator[Sequence[Reading]]:
        """For one that it cannot take."""
        yield self._comma()
        yield self._all()
        yield self._get()

    def _subject(self) -> Sequence[Reading]:
        """As in "Battlecry: Gain +1/+1" and "Has Dash" are about the card itself."""
        if "get" not in self.next or not self.ahead.at(self.place + 1) & BONUSES:
            return ()
        if self.values and self.values[-1] not in BETWEEN_CLAUSES:
            return ()
        third_person = self.ahead.words[self.place].text.casefold().endswith("s")
        if {"get", "give", *OTHER_PLAYERS}.intersection(self.values):
            return ()
        goes_on = [reading.terminal for reading in self._last_clause()[:1]] == ["THIS"]
        unclear = third_person and names_another_card(self.readings) and not goes_on
        return () if unclear else self._word("this")

    def _verb(self) -> Sequence[Reading]:
        """As in "Deal 2 damage to it and 1 damage to your hero", or "… and your hero"."""
        if not (clause := self._last_clause()) or not self._is_only_an_object():
            return ()
        counted = self.ahead.at(self.place + 1) & COUNTED
        last_words = self.grammar.verbs if counted else self.grammar.before_an_object
        ends = [end for end, reading in enumerate(clause, 1) if reading.value in last_words]
        return clause[: ends[0]] if ends else ()

    def _last_clause(self) -> Sequence[Reading]:
        """The one before an "and" or a "then" that has just been read."""
        if self.values[-1:] != ["then"]:
            return ()
        start = len(self.values) - 1
        while start and self.values[start - 1] not in BETWEEN_CLAUSES:
            start -= 1
        return self.readings[start:-1]

    def _is_only_an_object(self) -> bool:
        before: set[str] = set()
        for _, meanings in islice(self.ahead.phrases(self.place), LONGEST_OBJECT):
            if meanings & {"get", "take", "less", "more", "for each", "you may", "if", *RELATIVE}:
                return False
            if meanings & self.grammar.verbs:
                return bool(before & {"then", ";"})
            before = meanings
        return bool(before)

    def _comma(self) -> Sequence[Reading]:
        """As in "When this dies draw a card"."""
        opened = self.values and self.values[0] in BEFORE_A_COMMA and "," not in self.values
        return self._word(",") if opened and self.next & {*self.grammar.verbs, "it"} else ()

    def _all(self) -> Sequence[Reading]:
        """As in "Deal 1 damage to adjacent creatures", or "to enemy hero"."""
        leader = self.ahead.lexicon.vocabulary.leader
        for place, meanings in self.ahead.phrases(self.place):
            if "NOUN" in meanings and not meanings & ADJECTIVES:
                plural = self.ahead.words[place].text.casefold().endswith("s")
                only_one = leader in meanings and self.next & {"enemy", "friendly"}
                return self._word("all") if plural or only_one else ()
            if not meanings & ADJECTIVES:
                break
        return ()

    def _get(self) -> Sequence[Reading]:
        """As in "This can't attack", where that is what a keyword says."""
        negative = self.ahead.words[self.place].stem in ("can't", "cannot")
        return self._word("get") if negative and "KEYWORD" in self.next else ()

    def _word(self, literal: str) -> Sequence[Reading]:
        return [Reading(self.grammar.literals[literal], literal, "")]
