"""Which terminal of the grammar a phrase can be, in one game."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from kitchentable.cards.language.parsing.grammar import grammar_of
from kitchentable.cards.language.tree import ARRIVES, WOUNDED
from kitchentable.cards.language.vocabulary import NEUTRAL, STRIKE, Vocabulary
from kitchentable.cards.language.words import NUMBER_WORDS, Word, split_words

ITS_OWNERS = "its owner's"
# Each verb has those of its own phrases.
SAME_PHRASE = {
    "a turn": ["per turn", "each turn"],
    ", range": ["range", "with range"],
    "and": [", and"],
    "attached": ["the attached", "equipped"],
    "adjacent": ["neighbouring", "neighboring"],
    "at the end of": ["at end of"],
    "at the start of": ["at the beginning of", "at start of"],
    "have": ["control"],
    "in your opponent's graveyard": ["in your opponents' graveyards"],
    "in your opponent's hand": ["in your opponents' hands"],
    "less than": ["fewer than"],
    "each turn": ["each player's turn"],
    "or less": ["or fewer", "or lower"],
    "or more": ["or greater", "or higher"],
    "play": ["cast"],
    "sudden": ["sudden action"],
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


class Lexicon:
    """Every phrase of one game's card language, found by its first word."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.grammar = grammar_of(vocabulary.nodes)
        self.phrases = [
            Phrase(split_words(spelling), terminal, value)
            for spelling, terminal, value in _spellings(self.grammar.literals, vocabulary)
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
        *SAME_PHRASE.items(),
        *(pair for spec in words.nodes for pair in spec.spellings.items()),
        *((literal, _for_several(literal)) for literal in literals if ITS_OWNERS in literal),
    ]
    phrases += [(other, literal) for literal, others in sorted(same) for other in others]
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
    for event in words.events:
        for other in SAME_EVENT.get(event, ()):
            yield other, "EVENT", event
    for kind in words.summoned:
        yield f"{kind} token", "SUMMONED", kind
        yield f"token {kind}", "SUMMONED", kind
    yield "token", "SUMMONED", words.summoned[0]
