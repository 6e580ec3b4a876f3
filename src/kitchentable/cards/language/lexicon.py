"""Words: how text splits into them, and which terminal of the grammar a phrase can be."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from kitchentable.cards.language.tree import ARRIVES, WOUNDED
from kitchentable.cards.language.vocabulary import NEUTRAL, STRIKE, Vocabulary

NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)

SAME_WORD = {
    "an": "a",
    "are": "is",
    "armor": "armour",
    "armors": "armour",
    "defense": "defence",
    "has": "have",
    "whenever": "when",
}
SAME_PHRASE = {
    "a turn": ["per turn", "each turn"],
    ";": ["; or", ", or"],
    ", range": ["range", "with range"],
    "and": [", and"],
    "attached": ["the attached", "equipped"],
    "adjacent": ["neighbouring", "neighboring"],
    "and get": ["and gain", "and have"],
    "at the end of": ["at end of"],
    "at the start of": ["at the beginning of", "at start of"],
    "from your graveyard to your hand": ["from your graveyard to hand"],
    "get": ["gain", "have"],
    "have": ["control"],
    "if": ["while", "as long as"],
    "in your opponent's graveyard": ["in your opponents' graveyards"],
    "in your opponent's hand": ["in your opponents' hands"],
    "less": ["less to play"],
    "less than": ["fewer than"],
    "more": ["more to play"],
    "each turn": ["each player's turn"],
    "or less": ["or fewer", "or lower"],
    "or more": ["or greater", "or higher"],
    "play": ["cast"],
    "sudden": ["sudden action"],
    "then": [", then", "and then", ", and then", "and", ", and"],
    "to its owner's deck": ["to their owner's deck", "to their owners' decks"],
    "to its owner's hand": ["to their owner's hand", "to their owners' hands", "to hand"],
    "until end of turn": ["until the end of turn", "until the end of the turn", "this turn"],
    "wound": ["damage"],
    "you may": ["you may have"],
    "your opponent": ["the opponent", "each opponent", "an opponent", "target opponent"],
    "your opponent controls": ["an opponent controls"],
    "it": ["them", "they"],
}
SAME_EVENT = {
    ARRIVES: ["enters", "enters play", "enters the battlefield", "comes into play"],
    "blocks": ["defends"],
    "hits a Commander": ["deals combat damage to a Commander", "deals combat damage to a player"],
    WOUNDED: ["takes damage", "is damaged"],
}

TYPOGRAPHY = str.maketrans("’‘ʼ`´−–—‐‑", "'''''-----", "\u200b\u200e\u200f\u2060\ufeff\u00ad")
WORD = re.compile(
    r"""(?P<CHANGES>[+-]\s?[0-9]+(?:\s?/\s?(?:[+-]\s?[0-9]+|0\b))+)
      | [0-9]+\.[0-9]+
      | (?P<SIZE>[0-9]+(?:\s?/\s?[0-9]+)+)
      | (?P<STRENGTHS>[0-9]+(?:\s?-\s?[0-9]+){2,})
      | (?P<SIGNED>[+-][0-9]+)
      | (?P<NUMBER>[0-9]+)
      | (?P<NAME>[^\W\d_]+(?:(?:'-?|-)[^\W\d_]+)*'?)
      | \S""",
    re.VERBOSE,
)


class Word(NamedTuple):
    text: str
    stem: str
    shape: str
    """The terminal that it is by its looks alone, if any."""
    starts_line: bool = False


class Phrase(NamedTuple):
    words: tuple[Word, ...]
    terminal: str
    value: str

    def agreement(self, words: tuple[Word, ...], start: int) -> int:
        """How many of its words are those at `start`."""
        agreed = 0
        for own, word in zip(self.words, words[start : start + len(self.words)], strict=False):
            if own.stem != word.stem:
                break
            agreed += 1
        return agreed


def plain(text: str) -> str:
    """Text without the typography that word processors add."""
    # A footnote mark would become a digit, and join the number before it.
    parts = re.split("([¹²³⁰-⁹])", text.translate(TYPOGRAPHY))
    parts[::2] = [unicodedata.normalize("NFKC", part) for part in parts[::2]]
    return "".join(parts)


def stem(word: str) -> str:
    word = word.lower()
    word = SAME_WORD.get(word, word)
    return word[:-2] if word.endswith("oes") else word.removesuffix("s")


def split_words(text: str) -> tuple[Word, ...]:
    return tuple(
        Word(found[0], stem(found[0]), found.lastgroup or "", place == 0)
        for line in text.splitlines()
        for place, found in enumerate(WORD.finditer(line))
    )


def written(words: Iterable[Word]) -> str:
    return re.sub(" (?=[,:;])", "", " ".join(word.text for word in words))


class Lexicon:
    """Every phrase of one game's card language, found by its first word."""

    def __init__(self, literals: Mapping[str, str], vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.phrases = [
            Phrase(split_words(spelling), terminal, value)
            for spelling, terminal, value in _spellings(literals, vocabulary)
        ]
        self.terminals = {phrase.terminal for phrase in self.phrases}
        self.stems = {word.stem for phrase in self.phrases for word in phrase.words}
        self._by_first: dict[str, list[Phrase]] = {}
        for phrase in sorted(self.phrases, key=lambda phrase: -len(phrase.words)):
            self._by_first.setdefault(phrase.words[0].stem, []).append(phrase)

    def at(self, words: tuple[Word, ...], start: int) -> Iterator[Phrase]:
        """The phrases that begin at a word, longest first."""
        if start < len(words):
            for phrase in self._by_first.get(words[start].stem, ()):
                if phrase.agreement(words, start) == len(phrase.words):
                    yield phrase


def _spellings(literals: Mapping[str, str], words: Vocabulary) -> Iterator[tuple[str, str, str]]:
    for keyword, rule in words.keywords.items():
        yield keyword, "MISSILE" if rule.missile else "KEYWORD", keyword
    phrases = [(literal, literal) for literal in literals]
    phrases += [(other, literal) for literal, others in SAME_PHRASE.items() for other in others]
    for phrase, literal in phrases:
        # "Gain" still stands for "get" in a game that has nothing to gain.
        if literal not in words.unused and (phrase in literals or phrase not in words.unused):
            # The game's own spelling comes first, as the one to suggest.
            for spelling in dict.fromkeys((words.speak(phrase), phrase)):
                yield spelling, literals[literal], literal
    for noun in words.all_nouns():
        for spelling in (noun, words.plural(noun), f"{noun} card"):
            yield spelling, "NOUN", noun
    for number, word in enumerate(NUMBER_WORDS):
        yield word, "NUMBER", str(number)
    supplied = {
        "LEADER": [words.leader],
        "SUMMONED": words.summoned,
        "STAT": ["cost", *words.stats],
        "ELEMENT": [*words.elements, NEUTRAL] if words.elements else [],
        "EVENT": words.events,
        "RESOURCE": words.resources,
        "ROLE": dict.fromkeys(role.name for role in words.roles.values()),
    }
    for terminal, values in supplied.items():
        for value in values:
            yield words.term(value), terminal, value
    for stat in (STRIKE, *words.strengths) if words.strengths else ():
        yield stat, "STAT", stat
    for state in words.states:
        for spelling in dict.fromkeys((words.state(state), state)):
            if spelling != "open":  # The grammar has it, as the verb.
                yield spelling, "STATE", state
    for event in words.events:
        for other in SAME_EVENT.get(event, ()):
            yield other, "EVENT", event
    for kind in words.summoned:
        yield f"{kind} token", "SUMMONED", kind
        yield f"token {kind}", "SUMMONED", kind
    yield "token", "SUMMONED", words.summoned[0]
