"""What to tell a designer when a sentence cannot be read on."""

import re
from collections.abc import Set

from rapidfuzz.distance import OSA

from kitchentable.cards.language.lexicon import Lexicon, Phrase, Word, written
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import listed
from kitchentable.core.problems import quoted

END = "$END"
MOST_CHOICES = 6
SHAPES = {
    "NUMBER": "a number",
    "SIZE": "a size such as 1/1",
    "CHANGES": "a change such as +1/+0",
    "STRENGTHS": "three strengths such as 1-2-2",
    "NAME": "a name",
    END: "a full stop",
}
EXAMPLES = {"NOUN": "a type of card", "KEYWORD": "a keyword", "ELEMENT": "an element"}
LIKELIEST = ("EVENT", "SUMMONED", "RESOURCE", "STAT", "NOUN", "KEYWORD", "COMMA", "COLON")

# The habits of other games, as a pattern for the words from the one at fault, and what works here.
TAPPING = r"(un)?taps?\b"
ADVICE = {
    TAPPING: 'Write "close" for "tap", and "open" for "untap".',
    r"(flying|trample|lifelink|deathtouch|reach|menace)\b": "The keywords are {keywords}.",
    r"sacrifices?\b": 'Write an effect such as "Destroy target friendly creature".',
    r"gives?\b": 'Write it as in "Target creature gets +1/+1".',
    r"restores?\b|li[fv]es?:?$|(health|hp)\b": (
        'Deal and heal wounds, as in "Heal 3 wounds from your {leader}".'
    ),
    r"(players?|opponents?)( |$)|enemy {leader}": (
        'Deal wounds to "your {leader}" or "the enemy {leader}". '
        'Those who draw, discard and play are "you", "your opponent" and "each player".'
    ),
    r"any target": 'Write "target creature or {leader}".',
    r"deals\b": 'Leave out who does it, as in "Deal 2 wounds to target creature".',
    r"(otherwise|instead|else|unless)\b": 'Give each case a sentence that begins with "If".',
    r"(without|non|not|except)\b": "A card can be picked only by what it is or has.",
    r"up to\b": 'Give the number itself, and begin with "You may" if it is optional.',
    r"x\b": 'Write a number. To make it vary, end with "for each …".',
    r"if\b": 'A condition goes first, as in "If you have no cards in hand, draw a card".',
    r"(once|twice)\b": 'A limit is a sentence after its ability: "Pay 1: … Twice a turn."',
    r"[(\[]": "Text in brackets is not read. Keep reminders in a column of their own.",
    r"[•*·]|or (deal|draw|heal|gain|destroy|summon|discard)": (
        'A choice is one sentence: "Choose one: draw a card; or discard a card."'
    ),
    r"[0-9]+\.[0-9]": "Numbers are whole.",
    r"[а-яё]{{2}}": "Card text is written in English.",
}


class Complaint:
    """About the first word that nothing accounts for, given the terminals that would do."""

    def __init__(
        self, words: tuple[Word, ...], place: int, wanted: Set[str], lexicon: Lexicon
    ) -> None:
        self.words = words
        self.wanted = wanted
        self.lexicon = lexicon
        self.vocabulary: Vocabulary = lexicon.vocabulary
        phrases = [phrase for phrase in lexicon.phrases if phrase.terminal in wanted]
        agreed = [phrase.agreement(words, place) for phrase in phrases]
        self.begun = max(agreed, default=0)
        """How many words of some phrase stand before the one at fault."""
        self.phrases = [p for p, n in zip(phrases, agreed, strict=True) if n == self.begun]
        self.place = place + self.begun

    def __str__(self) -> str:
        before = quoted(written(self.words[max(0, self.place - 4) : self.place]))
        if self.place == len(self.words):
            return f"The sentence stops too soon after {before}. Next could come {self.choices()}."
        word = self.words[self.place]
        remedy = self.advice()
        if word.shape != "NAME" or word.stem in self.lexicon.stems:
            where = f"come after {before}" if self.place else "begin a sentence"
            return f"{quoted(word.text)} cannot {where}. {remedy or f'Try {self.choices()}.'}"
        dialect = self.vocabulary.dialect
        own = dialect.borrowed.get(word.stem) or dialect.terms.get(word.stem)
        if not remedy and (guess := own or self.guess(word.text.casefold())):
            guess = dialect.states.get(guess) or dialect.terms.get(guess) or guess
            remedy = f"Did you mean {quoted(self.vocabulary.speak(guess))}?"
        return f"I don't know {quoted(word.text)}. {remedy or f'Try {self.choices()}.'}"

    def advice(self) -> str:
        rest = written(self.words[self.place :]).casefold()
        leader, says_tap = self.vocabulary.leader, self.vocabulary.term("close") == "tap"
        for pattern, advice in (*self.vocabulary.dialect.advice.items(), *ADVICE.items()):
            if re.match(pattern.format(leader=leader), rest) and not (
                says_tap and pattern == TAPPING
            ):
                keywords = listed(self.vocabulary.keywords, "and")
                return self.vocabulary.speak(advice.format(leader=leader, keywords=keywords))
        return ""

    def guess(self, word: str) -> str | None:
        """What would fit here and is a slip or two away."""
        spellings = []
        for phrase in self.phrases:
            first = phrase.words[self.begun].text
            spellings += [first, self.rest_of(phrase)]
            if word.endswith("s") and not first.endswith("s"):
                spellings.append(f"{first}s")
        spellings = [spelling for spelling in spellings if spelling[0].isalpha()]
        slips = {spelling: OSA.distance(word, spelling.casefold()) for spelling in spellings}
        best = min(slips, key=slips.__getitem__, default=None)
        return best if best and slips[best] <= (1 if len(word) < 6 else 2) else None

    def rest_of(self, phrase: Phrase) -> str:
        return written(phrase.words[self.begun :])

    def choices(self) -> str:
        openings = list(map(self.vocabulary.speak, self.openings()))
        return listed(openings or self.next_words()[:MOST_CHOICES] or ["a different sentence"])

    def openings(self) -> list[str]:
        """Examples, where a whole sentence, effect or selector is wanted."""
        summoned, leader = self.vocabulary.summoned[0], self.vocabulary.leader
        if self.begun:
            return []
        if "WHEN" in self.wanted and "DEAL" in self.wanted:
            return [
                f'a keyword such as "{next(iter(self.vocabulary.keywords))}"',
                'a trigger such as "When this arrives,"',
                'a cost such as "Pay 1:"',
                'an effect such as "Draw a card"',
            ]
        if "NAME" in self.wanted:
            return [f'a name and then "{summoned}", as in "a 1/1 Wolf {summoned}"']
        if "DEAL" in self.wanted:
            return ['an effect such as "draw a card"', '"deal 1 wound to target creature"']
        if "TARGET" in self.wanted and "EACH" in self.wanted:
            examples = ["target creature", "each enemy creature", "a random creature"]
            return list(map(quoted, [*examples, f"your {leader}", "this"]))
        return []

    def next_words(self) -> list[str]:
        """One spelling of each thing that could come next."""
        speak = self.vocabulary.speak
        shown = {} if self.begun else {k: speak(v) for k, v in SHAPES.items() if k in self.wanted}
        if "STRENGTHS" in shown:
            return [shown["STRENGTHS"]]
        for phrase in sorted(self.phrases, key=_likelihood):
            if phrase.terminal in EXAMPLES and not self.begun:
                example = speak("creature") if phrase.terminal == "NOUN" else phrase.value
                shown.setdefault(
                    phrase.terminal, f'{EXAMPLES[phrase.terminal]} such as "{example}"'
                )
            elif phrase.terminal == "OPEN" and "STATE" in self.wanted:
                shown.setdefault(phrase.value, quoted(self.vocabulary.state("open")))
            elif phrase.terminal != "NUMBER":
                shown.setdefault(phrase.value, quoted(self.rest_of(phrase)))
        return list(dict.fromkeys(shown.values()))


def _likelihood(phrase: Phrase) -> int:
    return LIKELIEST.index(phrase.terminal) if phrase.terminal in LIKELIEST else len(LIKELIEST)
