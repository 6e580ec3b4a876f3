"""From words to sentences: Lark's LALR parser, fed only the terminals that it can take.

The same word is often several terminals ("armour" is a keyword and a noun), and the parser's state
says which one is meant. That state also says what would have worked when nothing fits.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from lark import Token, Tree
from lark.exceptions import VisitError

from kitchentable.cards.language.parsing.builder import Builder, Sentence
from kitchentable.cards.language.parsing.grammar import EFFECT_OPENER
from kitchentable.cards.language.parsing.hints import END, SHAPES, Hints
from kitchentable.cards.language.parsing.lexicon import lexicon_of
from kitchentable.cards.language.parsing.misreadings import ADJECTIVES, Reading, refuse_misreadings
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import (
    MOST_WORDS,
    NUMBER_WORDS,
    Word,
    plain,
    split_words,
    too_long,
    written,
)
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake

LIST_ITEMS = {"KEYWORD", "MISSILE", "NOUN", "STAT"}
WITHIN_A_GROUP = {
    *(*ADJECTIVES, *LIST_ITEMS, "NUMBER", "and", "or", "with", "you control"),
    *("your opponent controls", "exactly", "or more", "or less", "at least", "at most"),
    *("more than", "less than"),
}
SELECTOR_WORDS = {
    *("this", "it", "that", "attached", "target", "random", "a", "another", "each", "all"),
    *("your", "your opponent's", "the enemy"),
}
OTHER_PLAYERS = ("your opponent", "each player")
# A summoned creature's name that ran into one of these would swallow the rest of its sentence.
NEVER_IN_A_NAME = {
    *("and", "then", "with", "for", "or", "if", "when", "to", "from", "a", "each", "all"),
    *("target", "random", "another", "other", "your", "friendly", "enemy", "open", "closed"),
    *("tapped", "untapped", "attacking", "blocking", "legendary", "creature", "character"),
}
FULL_STOP = re.compile(r"(?<![0-9])\.|\.(?![0-9]+ (?!times))", re.IGNORECASE)


class ParseError(Mistake):
    def __init__(self, reason: Reason, words_left: int = 0) -> None:
        super().__init__(reason)
        self.words_left = words_left
        """From the word at fault to the end of its sentence."""


class Parsed(NamedTuple):
    sentence: Sentence
    apart: bool
    """Its layout or wording sets it apart from any ability before it."""
    readings: tuple[Reading, ...]


def split_sentences(text: str) -> list[str]:
    """What stands between full stops. A piece that begins a new line keeps its line break."""
    return [piece.lstrip(" ").rstrip() for piece in FULL_STOP.split(plain(text)) if piece.strip()]


@lru_cache(maxsize=4096)
def parse_sentences(text: str, vocabulary: Vocabulary) -> tuple[Parsed, ...]:
    """Parse the text between two full stops. A line break may stand for a missing one."""
    words = split_words(text)
    new_line = text.startswith(("\n", "\r"))
    sentences = []
    while words:
        reader = Reader(words, vocabulary)
        tree = reader.read()
        refuse_misreadings(reader.readings, reader.lexicon)
        try:
            sentence = Builder(vocabulary).transform(tree)
        except VisitError as error:
            raise error.orig_exc from None
        apart = new_line or reader.describes_a_state()
        sentences.append(Parsed(sentence, apart, tuple(reader.readings)))
        words, new_line = words[reader.place :], True
    return tuple(sentences)


class Reader:
    """Reads one sentence from the start of some words."""

    def __init__(self, words: tuple[Word, ...], vocabulary: Vocabulary) -> None:
        self.words = words
        self.place = 0
        self.readings: list[Reading] = []
        self.vocabulary = vocabulary
        self.lexicon = lexicon_of(vocabulary)
        self.parser = self.lexicon.grammar.lark.parse_interactive("")

    def read(self) -> Tree[Token]:
        self.read_words()
        if not self._takes(END):
            raise self._error()
        tree: Tree[Token] = self.parser.feed_token(Token(END, ""))
        return tree

    def wanted(self) -> set[str]:
        """The terminals that could come next."""
        return set(filter(self._takes, self.lexicon.terminals | SHAPES.keys()))

    def read_words(self) -> None:
        while self.place < len(self.words):
            self._carry_player_over()
            for token, length in self._candidates():
                if self._takes(token.type):
                    self._feed(token, length)
                    break
            else:
                if not self.words[self.place].starts_line:
                    raise self._error()
                break

    def describes_a_state(self) -> bool:
        """Whether it said "while" for "if" or "has" for "gets", as of something that goes on."""
        spellings = {(reading.value, reading.written.casefold()) for reading in self.readings}
        return bool(spellings & {("if", "while"), ("if", "as long as"), ("get", "has")})

    def _feed(self, token: Token, length: int) -> None:
        self.parser.feed_token(token)
        words = self.words[self.place : self.place + length]
        self.readings.append(Reading(token.type, token.value, written(words)))
        self.place += length
        if self.place > MOST_WORDS:
            raise Mistake(too_long(written(self.words)))

    def _carry_player_over(self) -> None:
        """In "Each player draws a card, then discards a card", each player discards."""
        word = self.words[self.place]
        if word.stem not in self.lexicon.grammar.player_verbs or word.text.lower() == word.stem:
            return
        for reading in reversed(self.readings):
            if reading.value in OTHER_PLAYERS:
                if self._takes(EFFECT_OPENER):
                    self._feed(Token(reading.terminal, reading.value), 0)
                return

    def _candidates(self) -> Iterator[tuple[Token, int]]:
        """What the next words could be, likeliest first."""
        doubtful = []
        for phrase in self.lexicon.at(self.words, self.place):
            reading = Token(phrase.terminal, phrase.value), len(phrase.words)
            after = self.place + len(phrase.words)
            if self._doubtful(phrase.terminal, phrase.value, after):
                doubtful.append(reading)
            else:
                yield reading
        yield from doubtful
        word = self.words[self.place]
        if word.shape and word.stem not in NEVER_IN_A_NAME:
            yield Token(word.shape, word.text), 1

    def _doubtful(self, terminal: str, value: str, after: int) -> bool:
        """Look ahead, to tell "Poison 2" from "Poison it", and one "and" from another."""
        if after == len(self.words):
            return False
        word = self.words[after]
        ahead = list(self.lexicon.at(self.words, after))
        if terminal == "KEYWORD" and self.vocabulary.keywords[value].numbered:
            return not self._is_number(after) or self._opens_selector(after)
        if value in ("and", "and get") and self._describes_a_noun(after):
            return value != "and" or self._opens_a_clause(after)
        if value in ("and", "and get") and word.shape not in ("CHANGES", "SIGNED"):
            verb = any(phrase.terminal not in LIST_ITEMS for phrase in ahead)
            return not any(
                phrase.terminal in LIST_ITEMS
                and not (verb and self._opens_selector(after + len(phrase.words)))
                for phrase in ahead
            )
        return False

    def _describes_a_noun(self, place: int) -> bool:
        """Whether the words from a place are some adjectives and their noun."""
        for count, meanings in enumerate(self._meanings(place)):
            if not meanings & ADJECTIVES:
                return count > 0 and "NOUN" in meanings
        return False

    def _opens_a_clause(self, place: int) -> bool:
        """Whether the group at a place has a verb: "… and closed creatures get +1/+0"."""
        for meanings in self._meanings(place):
            if meanings & {"get", "less", "more"}:
                return True
            if not meanings & WITHIN_A_GROUP:
                break
        return False

    def _meanings(self, place: int) -> Iterator[set[str]]:
        """The terminals and values that each phrase could be, from a place to its line's end."""
        while place < len(self.words) and not self.words[place].starts_line:
            phrases = list(self.lexicon.at(self.words, place))
            length = len(phrases[0].words) if phrases else 1
            longest = [phrase for phrase in phrases if len(phrase.words) == length]
            yield {self.words[place].shape}.union(*((p.terminal, p.value) for p in longest))
            place += length

    def _is_number(self, place: int) -> bool:
        return self.words[place].shape == "NUMBER" or self.words[place].stem in NUMBER_WORDS

    def _opens_selector(self, place: int) -> bool:
        """Whether the words from a place, on the same line, pick some cards."""
        if place == len(self.words) or self.words[place].starts_line:
            return False
        if self._is_number(place):
            return self._opens_selector(place + 1)
        longest = next(self.lexicon.at(self.words, place), None)
        return longest is not None and (
            longest.value in SELECTOR_WORDS or longest.terminal in {*ADJECTIVES, "NOUN", "ROLE"}
        )

    def _takes(self, terminal: str) -> bool:
        """Whether the parser can take a terminal next.

        An LALR table may reduce on a terminal that it will then refuse, so this follows the
        reductions. Lark's own `accepts` does so by copying the parser for every terminal.
        """
        state = self.parser.parser_state
        table, stack = state.parse_conf.states, list(state.state_stack)
        while entry := table[stack[-1]].get(terminal):
            _, rule = entry
            if isinstance(rule, int):
                return True
            del stack[len(stack) - len(rule.expansion) :]
            stack.append(table[stack[-1]][rule.origin.name][1])
            if terminal == END and stack[-1] == state.parse_conf.end_state:
                return True
        return False

    def _error(self) -> Mistake:
        hints = Hints(self.words, self.place, self.wanted(), self.lexicon)
        return ParseError(hints.reason(), len(self.words) - hints.place)
