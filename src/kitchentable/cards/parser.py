"""From words to sentences: Lark's LALR parser, fed only the terminals that it can take.

The same word is often several terminals ("armour" is a keyword and a noun), and the parser's state
says which one is meant. That state also says what would have worked when nothing fits.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

from lark import Lark, Token, Tree
from lark.exceptions import VisitError

from kitchentable.cards.builder import Builder, Sentence
from kitchentable.cards.lexicon import Lexicon, Phrase, Word, plain, split_words
from kitchentable.cards.problems import Mistake, listed, nearest, quoted
from kitchentable.cards.vocabulary import Vocabulary

END = "$END"
MOST_EXPECTED = 6
MOST_WORDS = 120
SHAPES = {
    "NUMBER": "a number",
    "SIZE": "a size such as 1/1",
    "CHANGES": "a change such as +1/+0",
    "NAME": "a name",
    END: "a full stop",
}
LIST_ITEMS = {"KEYWORD", "NOUN", "STAT"}


@cache
def grammar() -> Lark:
    source = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    return Lark(source, start="sentence", parser="lalr", lexer="basic")


@cache
def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    literals = {terminal.pattern.value: terminal.name for terminal in grammar().terminals}
    return Lexicon(literals, vocabulary)


def split_sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in plain(text).split(".") if sentence.strip()]


@lru_cache(maxsize=4096)
def parse_sentences(text: str, vocabulary: Vocabulary) -> tuple[Sentence, ...]:
    """Parse the text between two full stops. A line break may stand for a missing one."""
    words = split_words(text)
    if len(words) > MOST_WORDS:
        raise Mistake(f"{quoted(text)} has more than {MOST_WORDS} words. Split it up.")
    sentences = []
    while words:
        reader = Reader(words, vocabulary)
        try:
            sentences.append(Builder(vocabulary).transform(reader.read()))
        except VisitError as error:
            raise error.orig_exc from None
        words = words[reader.place :]
    return tuple(sentences)


class Reader:
    """Reads one sentence from the start of some words."""

    def __init__(self, words: tuple[Word, ...], vocabulary: Vocabulary) -> None:
        self.words = words
        self.place = 0
        self.vocabulary = vocabulary
        self.lexicon = lexicon_of(vocabulary)
        self.parser = grammar().parse_interactive("")

    def read(self) -> Tree[Token]:
        while self.place < len(self.words):
            for token, length in self._readings():
                if self._takes(token.type):
                    self.parser.feed_token(token)
                    self.place += length
                    break
            else:
                if not self.words[self.place].starts_line or not self._takes(END):
                    raise Mistake(self._complaint())
                break
        if not self._takes(END):
            raise Mistake(self._complaint())
        tree: Tree[Token] = self.parser.feed_token(Token(END, ""))
        return tree

    def _readings(self) -> Iterator[tuple[Token, int]]:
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
        if word.shape:
            yield Token(word.shape, word.text), 1

    def _doubtful(self, terminal: str, value: str, after: int) -> bool:
        """Look one word ahead, to tell "Poison 2" from "Poison it", and one "and" from another."""
        if after == len(self.words):
            return False
        word = self.words[after]
        ahead = list(self.lexicon.at(self.words, after))
        if terminal == "KEYWORD" and self.vocabulary.keywords[value].numbered:
            return word.shape == "NAME" and all(phrase.terminal != "NUMBER" for phrase in ahead)
        if value == "and" and word.shape not in ("CHANGES", "SIGNED"):
            return not any(
                phrase.terminal in LIST_ITEMS
                and not self._is_verb(phrase, ahead, after + len(phrase.words))
                for phrase in ahead
            )
        return False

    def _is_verb(self, phrase: Phrase, rivals: list[Phrase], after: int) -> bool:
        """Whether what could be a keyword is better read as a word of the grammar."""
        return (
            phrase.terminal == "KEYWORD"
            and any(rival.terminal not in LIST_ITEMS for rival in rivals)
            and self._doubtful(phrase.terminal, phrase.value, after)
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

    def _complaint(self) -> str:
        place, expected = self._expected()
        before = quoted(" ".join(word.text for word in self.words[max(0, place - 4) : place]))
        choices = listed(list(expected.values())[:MOST_EXPECTED])
        if place == len(self.words):
            return f"The sentence stops too soon after {before}. Next could come {choices}."
        word = self.words[place]
        spellings = [spelling for spelling in expected if spelling.isalpha()]
        if word.text.lower().endswith("s"):
            spellings += [f"{spelling}s" for spelling in spellings]
        if word.stem in self.lexicon.stems or word.shape != "NAME":
            where = f"come after {before}" if place else "begin a sentence"
            return f"{quoted(word.text)} cannot {where}. Try {choices}."
        if guess := nearest(word.text, spellings):
            return f"I don't know {quoted(word.text)}. Did you mean {quoted(guess)}?"
        return f"I don't know {quoted(word.text)}. Try {choices}."

    def _expected(self) -> tuple[int, dict[str, str]]:
        """The first word that nothing accounts for, and the words that could stand there."""
        terminals = {phrase.terminal for phrase in self.lexicon.phrases} | set(SHAPES)
        taken = {terminal for terminal in terminals if self._takes(terminal)}
        phrases = [phrase for phrase in self.lexicon.phrases if phrase.terminal in taken]
        agreed = [phrase.agreement(self.words, self.place) for phrase in phrases]
        furthest = max(agreed, default=0)
        expected = {}
        if not furthest:
            expected = {shown: shown for shape, shown in SHAPES.items() if shape in taken}
        for phrase, length in zip(phrases, agreed, strict=True):
            if length == furthest and phrase.terminal != "NUMBER":
                rest = " ".join(word.text for word in phrase.words[furthest:])
                expected.setdefault(phrase.words[furthest].text, quoted(rest))
        return self.place + furthest, expected
