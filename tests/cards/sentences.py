"""Random texts, drawn from the grammar for its wordings, and from each node's examples."""

import random
from functools import cache
from itertools import product

from kitchentable.cards.files.rows import read_card
from kitchentable.cards.language.english import capital
from kitchentable.cards.language.parsing.patterns import Choice, Literal, Slot, compiled
from kitchentable.cards.language.parsing.trie import grammar_of
from kitchentable.cards.language.words import split_words, written
from tests.cards.designer import row_of

SHAPES = {
    "DIGITS": ["1", "1", "2", "2", "3"],
    "SIZE": ["1/1", "2/3"],
    "CHANGES": ["+1/+1", "-1/-1", "+2/+0"],
    "SIGNED": ["+1", "-1", "+2"],
    "STRENGTHS": ["1-2-2"],
}
BY_LANGUAGE = {
    "en": {
        "NAME": ["Wolf", "Raider"],
        "CLASS_NAME": ["Wolf", "Rats", "Grub"],
        "COUNTER_NAME": ["charge", "sand"],
        "OWN_NAME": ["~"],
        "QUOTED": ['"When this attacks, this gets +1/+0"', '"Close: Open this"'],
    },
    "ru": {
        "NAME": ["Волк", "Рейдер"],
        "CLASS_NAME": ["Волк", "крысы", "Инквизитор"],
        "COUNTER_NAME": ["заряда", "песка"],
        "OWN_NAME": ["~"],
        "QUOTED": ["«Волк»", "«Закройте: Откройте эту карту»"],
    },
}
NEVER = 999
USUAL = {"NOUN": ("creature", "unit"), "NUMBER": (None,)}
"""What the rules of some names should mostly mean, or few texts would make sense."""
OPENINGS = {
    "en": ["", "", "Close: ", "When this arrives, ", "When this attacks, "],
    "ru": ["", "", "Закройте: ", "Когда эта карта входит в игру, ", "Когда эта карта атакует, "],
}


EXAMPLE_OPENINGS = (
    "",
    "Close: ",
    "When this is wounded, ",
    "When this dies, ",
    "Закройте: ",
    "When this is about to be healed, ",
    "When this is there as the battle begins, ",
)
SETTINGS = (
    *("When this arrives, ", "At the end of your turn, ", "Whenever another creature dies, "),
    *("Close: You may ", "When this attacks, for each enemy creature, "),
    *("When this arrives, if you have another creature, ", "Close: At the end of this turn, "),
)


def texts_with(spec, vocabulary):
    """Its examples as a card might have them. The grammar alone seldom makes sense of some."""
    pairs = product(spec.examples, EXAMPLE_OPENINGS)
    return [vocabulary.speak(opening + example) for example, opening in pairs]


@cache
def shortest(vocabulary, language):
    """The fewest words that the rules of each name can read."""
    grammar = grammar_of(vocabulary, language)
    least = dict.fromkeys([*SHAPES, *BY_LANGUAGE[language]], 1)
    while True:
        found = {
            name: min((_length(item.rest, least) for item in grammar.items(name)), default=NEVER)
            for name in grammar.rules
        }
        if found.items() <= least.items():
            return least
        least |= found


def _length(pattern, least):
    total = 0
    for item in pattern:
        if isinstance(item, Choice):
            total += min(_length(option, least) for option in item.options)
        else:
            total += 1 if isinstance(item, Literal) else least.get(item.name, NEVER)
    return min(total, NEVER)


class Sentences(random.Random):
    def __init__(self, seed, vocabulary, language="en"):
        super().__init__(seed)
        self.vocabulary = vocabulary
        self.language = language
        self.grammar = grammar_of(vocabulary, language)
        self.least = shortest(vocabulary, language)
        self.shapes = SHAPES | BY_LANGUAGE[language]

    def phrase(self, name="sentence"):
        return written(split_words(" ".join(self._say((Slot("", name, frozenset()),), ()))))

    def _say(self, pattern, within):
        for item in pattern:
            if isinstance(item, Literal):
                yield item.word.text
            elif isinstance(item, Choice):
                yield from self._say(self._one_of(item.options, within), within)
            elif item.name in self.shapes:
                yield self.choice(self.shapes[item.name])
            else:
                rules = self.grammar.rules[item.name]
                if self.random() < 0.75:
                    rules = [r for r in rules if r.build in USUAL.get(item.name, ())] or rules
                patterns = [compiled(p) for rule in rules for p in rule.patterns(self.language)]
                inside = (*within, item.name)
                yield from self._say(self._one_of(patterns, inside), inside)

    def _one_of(self, patterns, within):
        """Any that can end, but the shortest where a rule has come round to itself."""
        lengths = [_length(pattern, self.least) for pattern in patterns]
        plain = len(set(within)) < len(within) or ("group" in within and self.random() < 0.6)
        plain = plain or ("described" in within and self.random() < 0.7)
        most = min(lengths) if plain else NEVER - 1
        return self.choice([p for p, n in zip(patterns, lengths, strict=True) if n <= most])

    def text(self):
        opening = self.choice(OPENINGS[self.language])
        name = self.choice(["action", "action", "clause", "change", "mode", "effect"])
        whole = not opening and self.random() < 0.4
        return capital(opening + self.phrase("sentence" if whole else name)) + "."

    def example(self):
        spec = self.choice(self.vocabulary.nodes)
        if self.random() < 0.5:
            return self.choice(texts_with(spec, self.vocabulary))
        example = self.choice(spec.examples)
        return self.vocabulary.speak(self.choice(SETTINGS) + example[0].lower() + example[1:])

    def sound_text(self, kind):
        """One of up to three sentences that a card of some type may have."""
        text = ""
        for _ in range(self.choice([1, 1, 2, 2, 3])):
            draw = self.choice([self.text, self.example, self.example])
            for _ in range(30):
                longer = f"{text} {draw()}".strip()
                if read_card(row_of(longer, kind), self.vocabulary)[0]:
                    text = longer
                    break
        return text
