"""What the words ahead of the parser could be, for the choices that one word does not settle."""

from collections.abc import Iterator

from kitchentable.cards.language.parsing.lexicon import Lexicon, Phrase
from kitchentable.cards.language.parsing.misreadings import ADJECTIVES
from kitchentable.cards.language.words import NUMBER_WORDS, Word

LIST_ITEMS = {"KEYWORD", "MISSILE", "NOUN", "STAT"}
WITHIN_A_GROUP = {
    *(*ADJECTIVES, *LIST_ITEMS, "NUMBER", "and", "or", "with", "you control"),
    *("your opponent controls", "exactly", "or more", "or less", "at least", "at most"),
    *("more than", "less than"),
}
SELECTOR_WORDS = {
    *("this", "it", "that", "attached", "target", "random", "a", "another", "each", "all"),
    *("your", "your opponent's", "the enemy", "any target"),
}
# A summoned creature's name that ran into one of these would swallow the rest of its sentence.
NEVER_IN_A_NAME = {
    *("and", "then", "with", "for", "or", "if", "when", "to", "from", "a", "each", "all"),
    *("target", "random", "another", "other", "your", "friendly", "enemy", "open", "closed"),
    *("tapped", "untapped", "attacking", "blocking", "legendary", "creature", "character"),
}


class Lookahead:
    def __init__(self, words: tuple[Word, ...], lexicon: Lexicon) -> None:
        self.words = words
        self.lexicon = lexicon

    def is_doubtful(self, phrase: Phrase, after: int) -> bool:
        """Tell "Poison 2" from "Poison it", and one "and" from another."""
        terminal, value = phrase.terminal, phrase.value
        if after == len(self.words):
            return terminal == "ENEMY"
        word = self.words[after]
        ahead = list(self.lexicon.at(self.words, after))
        if terminal in ("ENEMY", "OR"):
            return not any(one.terminal in {*ADJECTIVES, "NOUN"} for one in ahead)
        if terminal == "KEYWORD" and self.lexicon.vocabulary.keywords[value].numbered:
            return not self.is_number(after) or self.opens_selector(after)
        if value in ("and", "and get") and self._describes_a_noun(after):
            return value != "and" or self._opens_a_clause(after)
        if value in ("and", "and get") and word.shape not in ("CHANGES", "SIGNED"):
            verb = any(one.terminal not in LIST_ITEMS for one in ahead)
            return not any(
                one.terminal in LIST_ITEMS
                and not (verb and self.opens_selector(after + len(one.words)))
                for one in ahead
            )
        return False

    def begins_a_sentence(self, place: int, phrase: Phrase) -> bool:
        """Whether the first word of a line does, though the line before could go on with it."""
        if phrase.terminal == "NUMBER":
            return bool(
                self.at(place + 1) & {",", ":", "{T}", "RESOURCE"} and self._has_cost(place)
            )
        if phrase.terminal == "NAME":
            return not self._reaches_a_type(place)
        return phrase.borrowed

    def at(self, place: int) -> set[str]:
        """The terminals and values that the longest phrase at a place could be."""
        if place >= len(self.words):
            return set()
        longest = self._longest(place)
        return {self.words[place].shape}.union(*((p.terminal, p.value) for p in longest))

    def phrases(self, place: int) -> Iterator[tuple[int, set[str]]]:
        """The place and meanings of each, from a place to its line's end."""
        while place < len(self.words) and not self.words[place].starts_line:
            yield place, self.at(place)
            place += next((len(phrase.words) for phrase in self._longest(place)), 1)

    def is_number(self, place: int) -> bool:
        return self.words[place].shape == "NUMBER" or self.words[place].stem in NUMBER_WORDS

    def opens_selector(self, place: int) -> bool:
        """Whether the words from a place, on the same line, pick some cards."""
        if place == len(self.words) or self.words[place].starts_line:
            return False
        if self.is_number(place):
            return self.opens_selector(place + 1)
        longest = next(self.lexicon.at(self.words, place), None)
        return longest is not None and (
            longest.value in SELECTOR_WORDS or longest.terminal in {*ADJECTIVES, "NOUN", "ROLE"}
        )

    def _longest(self, place: int) -> list[Phrase]:
        phrases = list(self.lexicon.at(self.words, place))
        return [phrase for phrase in phrases if len(phrase.words) == len(phrases[0].words)]

    def _describes_a_noun(self, place: int) -> bool:
        """Whether the words from a place are some adjectives and their noun."""
        for count, (_, meanings) in enumerate(self.phrases(place)):
            if not meanings & ADJECTIVES:
                return count > 0 and "NOUN" in meanings
        return False

    def _opens_a_clause(self, place: int) -> bool:
        """Whether the group at a place has a verb: "… and closed creatures get +1/+0"."""
        for _, meanings in self.phrases(place):
            if meanings & {"get", "less", "more"}:
                return True
            if not meanings & WITHIN_A_GROUP:
                break
        return False

    def _has_cost(self, place: int) -> bool:
        """Whether the rest of a line has a colon."""
        return any(":" in meanings for _, meanings in self.phrases(place + 1))

    def _reaches_a_type(self, place: int) -> bool:
        """Whether the words from a place are the rest of a token's name, and its type."""
        for after, word in enumerate(self.words[place:], place + 1):
            if word.shape != "NAME" or word.stem in NEVER_IN_A_NAME:
                break
            if any(one.terminal == "SUMMONED" for one in self.lexicon.at(self.words, after)):
                return True
        return False
