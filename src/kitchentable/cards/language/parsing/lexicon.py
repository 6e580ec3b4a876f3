"""Which terminal of the grammar a phrase can be, in one game."""

from collections.abc import Iterator, Mapping
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from kitchentable.cards.language.parsing import synonyms
from kitchentable.cards.language.parsing.grammar import grammar_of
from kitchentable.cards.language.vocabulary import NEUTRAL, STRIKE, Vocabulary
from kitchentable.cards.language.words import NUMBER_WORDS, Word, split_words

ITS_OWNERS = "its owner's"
ANY_TOKEN = ("creature", "creature token")


class Phrase(NamedTuple):
    words: tuple[Word, ...]
    terminal: str
    value: str
    borrowed: bool = False
    """It comes from other games. It is understood, but not offered unasked."""

    def agreement(self, words: tuple[Word, ...], start: int) -> int:
        """How many of its words are those at `start`."""
        agreed = 0
        for own, word in zip(self.words, words[start : start + len(self.words)], strict=False):
            if own.stem != word.stem:
                break
            agreed += 1
        return agreed


class Lexicon:
    """Every phrase of one game's card language, found by its first word."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.grammar = grammar_of(vocabulary.nodes)
        phrases = [*synonyms.BORROWED, *(one for spec in vocabulary.nodes for one in spec.borrowed)]
        foreign = {self.grammar.literals[phrase] for phrase in phrases}
        self.phrases = [
            Phrase(split_words(spelling), terminal, value, terminal in foreign)
            for spelling, terminal, value in _spellings(self.grammar.literals, vocabulary)
        ]
        self.phrases += [
            Phrase(split_words(spelling), terminal, value, borrowed=True)
            for spelling, terminal, value in _borrowed(self.phrases, vocabulary)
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
                if phrase.agreement(words, start) < len(phrase.words):
                    continue
                # "Flying" on one line and "Creatures get…" on the next are no flying creatures.
                on_one_line = phrase.borrowed and phrase.terminal == "NOUN"
                later = words[start + 1 : start + len(phrase.words)]
                if not (on_one_line and any(word.starts_line for word in later)):
                    yield phrase


@cache
def lexicon_of(vocabulary: Vocabulary) -> Lexicon:
    return Lexicon(vocabulary)


def _for_several(phrase: str) -> list[str]:
    """The plurals of a phrase such as "to its owner's hand"."""
    return [
        phrase.replace(ITS_OWNERS, "their owner's"),
        phrase.replace(ITS_OWNERS, "their owners'") + "s",
    ]


def _spellings(literals: Mapping[str, str], words: Vocabulary) -> Iterator[tuple[str, str, str]]:
    for keyword, rule in words.keywords.items():
        yield keyword, "MISSILE" if rule.missile else "KEYWORD", keyword
    phrases = [(literal, literal) for literal in literals]
    same = [
        *synonyms.PHRASES.items(),
        *(pair for pair in words.dialect.synonyms.items() if pair[0] in literals),
        *(pair for spec in words.nodes for pair in spec.spellings.items()),
    ]
    phrases += [
        (other, literal) for literal, others in sorted(same, key=itemgetter(0)) for other in others
    ]
    phrases += [
        (plural, literal)
        for phrase, literal in phrases
        if ITS_OWNERS in phrase
        for plural in _for_several(phrase)
    ]
    lacking = words.lacking_phrases()
    for phrase, literal in phrases:
        # "Gain" still stands for "get" in a game that has nothing to gain.
        if literal not in lacking and (phrase in literals or phrase not in lacking):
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
    for kind in words.summoned:
        yield f"{kind} token", "SUMMONED", kind
        yield f"token {kind}", "SUMMONED", kind
    yield "token", "SUMMONED", words.summoned[0]


def _borrowed(own: list[Phrase], words: Vocabulary) -> list[tuple[str, str, str]]:
    """The synonyms of the words that a game supplies."""
    literals = grammar_of(words.nodes).literals
    supplied = dict.fromkeys(
        (phrase.terminal, phrase.value)
        for phrase in own
        if phrase.terminal not in ("LEADER", "SUMMONED", literals.get(phrase.value))
    )
    found = [
        (other, terminal, value)
        for terminal, value in supplied
        for other in (*synonyms.WORDS.get(value, ()), *words.dialect.synonyms.get(value, ()))
    ]
    found += [(f"{other} card", "NOUN", noun) for other, kind, noun in found if kind == "NOUN"]
    for noun in words.dialect.groups:
        found += [(noun, "NOUN", noun), (words.plural(noun), "NOUN", noun)]
    if "open" in words.states:
        found += [(other, "STATE", "open") for other in synonyms.WORDS["open"]]
    return [*found, *((noun, "SUMMONED", words.summoned[0]) for noun in ANY_TOKEN)]
