"""From words to sentences: Lark's LALR parser, fed only the terminals that it can take.

The same word is often several terminals ("armour" is a keyword and a noun), and the parser's state
says which one is meant. That state also says what would have worked when nothing fits.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from lark import Token, Tree
from lark.exceptions import VisitError

from kitchentable.cards.language.parsing.builder import Builder, Sentence
from kitchentable.cards.language.parsing.grammar import EFFECT_OPENER
from kitchentable.cards.language.parsing.hints import END, SHAPES, Hints
from kitchentable.cards.language.parsing.layout import without_stops
from kitchentable.cards.language.parsing.lexicon import Phrase, lexicon_of
from kitchentable.cards.language.parsing.lookahead import NEVER_IN_A_NAME, Lookahead
from kitchentable.cards.language.parsing.misreadings import (
    ONGOING,
    OTHER_PLAYERS,
    OWN_NAME,
    TRAILING_IF,
    Reading,
    refuse_misreadings,
)
from kitchentable.cards.language.parsing.omissions import Omissions
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import (
    MOST_WORDS,
    Word,
    plain,
    split_words,
    too_long,
    written,
)
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake

STATE_WORDS = {
    *((value, word) for value in ("if", TRAILING_IF) for word in ONGOING),
    ("get", "has"),
}
FULL_STOP = re.compile(r"(?<![0-9])\.|\.(?![0-9]+ (?!times))", re.IGNORECASE)


class ParseError(Mistake):
    def __init__(self, reason: Reason, words_left: int = 0) -> None:
        super().__init__(reason)
        self.words_left = words_left
        """From the word at fault to the end of its sentence."""


class StuckError(Exception):
    """A reader can take no more. Its hints are slow to work out, and often not needed."""

    def __init__(self, reader: "Reader") -> None:
        super().__init__()
        self.reader = reader


class Parsed(NamedTuple):
    sentence: Sentence
    apart: bool
    """Its layout or wording sets it apart from any ability before it."""
    readings: tuple[Reading, ...]


def split_sentences(text: str) -> list[str]:
    """What stands between full stops. A piece that begins a new line keeps its line break."""
    return [piece.lstrip(" ").rstrip() for piece in FULL_STOP.split(plain(text)) if piece.strip()]


@lru_cache(maxsize=4096)
def parse_sentences(
    text: str, vocabulary: Vocabulary, names: tuple[str, ...] = ()
) -> tuple[Parsed, ...]:
    """Parse the text between two full stops. A line break may stand for a missing one.

    What can be read word for word is. Only otherwise are the card's names looked for, and
    omitted words supplied, so that neither can change the sense of a whole sentence.
    """
    words, new_line = split_words(text), text.startswith(("\n", "\r"))
    with suppress(Mistake, StuckError):
        return _parse(words, new_line, lambda words: Reader(words, vocabulary))
    try:
        return _parse(words, new_line, lambda words: LenientReader(words, vocabulary, names))
    except StuckError as stuck:
        raise stuck.reader.error() from None


def words_left(mistake: Mistake) -> int:
    return mistake.words_left if isinstance(mistake, ParseError) else 0


def _parse(
    words: tuple[Word, ...], new_line: bool, reader_of: "Callable[[tuple[Word, ...]], Reader]"
) -> tuple[Parsed, ...]:
    sentences = []
    while words:
        reader = reader_of(words)
        tree = reader.read()
        refuse_misreadings(reader.readings, reader.lexicon)
        try:
            sentence = Builder(reader.vocabulary).transform(tree)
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
        self.ahead = Lookahead(words, self.lexicon)
        self.parser = self.lexicon.grammar.lark.parse_interactive("")

    def read(self) -> Tree[Token]:
        self.read_words()
        if not self._takes(END):
            raise StuckError(self)
        tree: Tree[Token] = self.parser.feed_token(Token(END, ""))
        return tree

    def wanted(self) -> set[str]:
        """The terminals that could come next."""
        return set(filter(self._takes, self.lexicon.terminals | SHAPES.keys()))

    def read_words(self) -> None:
        while self.place < len(self.words):
            self._carry_player_over()
            if not self._read_phrase():
                if not self.words[self.place].starts_line:
                    raise StuckError(self)
                break

    def describes_a_state(self) -> bool:
        """Whether it said "while" for "if" or "has" for "gets", as of something that goes on."""
        return any((one.value, one.written.casefold()) in STATE_WORDS for one in self.readings)

    def _read_phrase(self) -> bool:
        may_end = self.words[self.place].starts_line and self._takes(END)
        for one in self._candidates():
            if self._takes(one.terminal) and not (
                may_end and self.ahead.begins_a_sentence(self.place, one)
            ):
                self._feed(Token(one.terminal, one.value), len(one.words))
                return True
        return False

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

    def _candidates(self) -> Iterator[Phrase]:
        """What the next words could be, likeliest first."""
        doubtful = []
        for phrase in self.lexicon.at(self.words, self.place):
            if self.ahead.is_doubtful(phrase, self.place + len(phrase.words)):
                doubtful.append(phrase)
            else:
                yield phrase
        yield from doubtful
        word = self.words[self.place]
        if word.shape and word.stem not in NEVER_IN_A_NAME:
            yield Phrase((word,), word.shape, word.text.strip("(){}"))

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

    def error(self) -> Mistake:
        hints = Hints(self.words, self.place, self.wanted(), self.lexicon)
        return ParseError(hints.reason(), len(self.words) - hints.place)


class LenientReader(Reader):
    """It knows the card's own names too, and supplies the words that were left out."""

    def __init__(
        self, words: tuple[Word, ...], vocabulary: Vocabulary, names: tuple[str, ...] = ()
    ) -> None:
        super().__init__(words, vocabulary)
        self.names = [split_words(without_stops(name)) for name in names]

    def _read_phrase(self) -> bool:
        if self._read_name():
            return True
        omissions = Omissions(self.readings, self.ahead, self.place)
        self._supply(omissions.before_any_word())
        if super()._read_phrase():
            return True
        supplied = self._supply(omissions.before_a_stray_word())
        return supplied and self._read_phrase()

    def _read_name(self) -> bool:
        this = self.lexicon.grammar.literals["this"]
        for name in filter(None, self.names):
            typed = written(self.words[self.place : self.place + len(name)])
            # On a card called Poison, "poison" is still the verb.
            any_case = len(name) > 1 or name[0].stem not in self.lexicon.stems
            same = (
                typed.casefold() == written(name).casefold() if any_case else typed == name[0].text
            )
            if same and self._takes(this):
                self._feed(Token(this, OWN_NAME), len(name))
                return True
        return False

    def _supply(self, options: Iterable[Sequence[Reading]]) -> bool:
        for readings in options:
            if readings and self._takes(readings[0].terminal):
                for reading in takewhile(lambda one: self._takes(one.terminal), readings):
                    self._feed(Token(reading.terminal, reading.value), 0)
                return True
        return False
