"""What to tell a designer when a sentence cannot be read on."""

from collections.abc import Set

from kitchentable.cards.language.english import capital
from kitchentable.cards.language.parsing.advice import advice_on
from kitchentable.cards.language.parsing.grammar import EFFECT_OPENER
from kitchentable.cards.language.parsing.lexicon import Lexicon, Phrase
from kitchentable.cards.language.parsing.unsupported import unsupported
from kitchentable.cards.language.words import Word, written
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt

END = "$END"
MOST_CHOICES = 6
# The terminals that are no phrase: the code that describes each, and an example of it.
SHAPES = {
    "NUMBER": ("hint.number", ""),
    "SIZE": ("hint.size", "1/1"),
    "CHANGES": ("hint.change", "+1/+0"),
    "STRENGTHS": ("hint.strengths", "1-2-2"),
    "NAME": ("hint.name", ""),
    END: ("hint.full_stop", ""),
}
WORD_CLASSES = {"NOUN": "hint.type", "KEYWORD": "hint.keyword", "ELEMENT": "hint.element"}
LIKELIEST = ("EVENT", "SUMMONED", "RESOURCE", "STAT", "NOUN", "KEYWORD", "COMMA", "COLON")


class Hints:
    """About the first word that nothing accounts for, given the terminals that would do."""

    def __init__(
        self, words: tuple[Word, ...], place: int, wanted: Set[str], lexicon: Lexicon
    ) -> None:
        self.words = words
        self.wanted = wanted
        self.lexicon = lexicon
        self.vocabulary = lexicon.vocabulary
        phrases = [
            phrase
            for phrase in lexicon.phrases
            if phrase.terminal in wanted and not _begun_by_chance(phrase, words, place)
        ]
        agreed = [phrase.agreement(words, place) for phrase in phrases]
        self.begun = max(agreed, default=0)
        """How many words of some phrase stand before the one at fault."""
        self.phrases = [p for p, n in zip(phrases, agreed, strict=True) if n == self.begun]
        self.place = place + self.begun

    def reason(self) -> Reason:
        before = excerpt(written(self.words[max(0, self.place - 4) : self.place]))
        if self.place == len(self.words):
            return Reason("text.stops_too_soon", before=before, choices=self.choices())
        word = self.words[self.place]
        typed, guess = excerpt(word.text), None
        if unknown := word.shape == "NAME" and word.stem not in self.lexicon.stems:
            reason, guess = Reason("text.unknown_word", word=typed), self.meant(word)
        elif self.place:
            reason = Reason("text.misplaced_word", word=typed, before=before)
        else:
            reason = Reason("text.bad_first_word", word=typed)
        return reason.hinting(
            self.unsupported(anywhere=False)
            or advice_on(written(self.words[self.place :]), self.vocabulary)
            or guess
            or (Reason("unsupported.classes") if unknown and self.is_a_class(word) else None)
            or self.unsupported(anywhere=True)
            or Reason("hint.try", choices=self.choices())
        )

    def unsupported(self, anywhere: bool) -> Reason | None:
        starts = [n for n, word in enumerate(self.words) if word.starts_line and n > self.place]
        line = written(self.words[: min(starts, default=None)])
        fault = len(written(self.words[: self.place + 1])) - len(self.words[self.place].text)
        return unsupported(line, fault, anywhere)

    def is_a_class(self, word: Word) -> bool:
        """As "Goblins" is, in "other Goblins"."""
        if "NOUN" not in self.wanted or self.begun or END in self.wanted or not word.text.istitle():
            return False
        after = {phrase.value for phrase in self.lexicon.at(self.words, self.place + 1)}
        return EFFECT_OPENER not in self.wanted or bool(after & {"get", "cost", "you control"})

    def meant(self, word: Word) -> Reason | None:
        dialect = self.vocabulary.dialect
        if not (guess := dialect.terms.get(word.stem) or self.guess(word.text.casefold())):
            return None
        guess = dialect.states.get(guess) or dialect.terms.get(guess) or guess
        return Reason("word.did_you_mean", guess=excerpt(self.vocabulary.speak(guess)))

    def guess(self, word: str) -> str | None:
        """What would fit here and is a slip or two away."""
        spellings = []
        for phrase in self.phrases:
            first = phrase.words[self.begun].text
            spellings += [first, self.rest_of(phrase)]
            if word.endswith("s") and not first.endswith("s"):
                spellings.append(f"{first}s")
        spellings = [spelling for spelling in spellings if spelling[0].isalpha()]
        slips = {spelling: _slips(word, spelling.casefold()) for spelling in spellings}
        best = min(slips, key=slips.__getitem__, default=None)
        if best is None:
            return None
        # With two slips and another first letter it is another word: "search" is not "each".
        allowed = 2 if len(word) >= 6 and best[0].casefold() == word[0] else 1
        return best if slips[best] <= allowed else None

    def rest_of(self, phrase: Phrase) -> str:
        return written(phrase.words[self.begun :])

    def choices(self) -> list[Reason]:
        found = self.examples() or self.next_words()[:MOST_CHOICES]
        return found or [Reason("hint.another_sentence")]

    def examples(self) -> list[Reason]:
        """Where a whole sentence, effect or selector is wanted."""
        words, wanted = self.vocabulary, self.wanted
        if self.begun:
            return []
        if "WHEN" in wanted and EFFECT_OPENER in wanted:
            return [
                Reason("hint.keyword", example=next(iter(words.keywords))),
                Reason("hint.trigger", example="When this arrives,"),
                Reason("hint.cost", example=words.example("cost", "Pay 1:")),
                Reason("hint.effect", example=capital(words.example("effect", "draw a card"))),
            ]
        if "NAME" in wanted:
            kind = words.summoned[0]
            return [Reason("hint.token", type=kind, example=words.speak(f"a 1/1 Wolf {kind}"))]
        if EFFECT_OPENER in wanted:
            return [
                Reason("hint.effect", example=words.example("effect", "draw a card")),
                _just(words.speak("deal 1 wound to target creature")),
            ]
        if "TARGET" in wanted and "EACH" in wanted:
            picked = map(
                words.speak, ["target creature", "each enemy creature", "a random creature"]
            )
            return list(
                map(_just, [*picked, words.example("selector", f"your {words.leader}"), "this"])
            )
        return []

    def next_words(self) -> list[Reason]:
        """One spelling of each thing that could come next."""
        words = self.vocabulary
        shown = {
            shape: Reason(code, example=words.example(code, example)) if example else Reason(code)
            for shape, (code, example) in SHAPES.items()
            if shape in self.wanted and not self.begun
        }
        if "STRENGTHS" in shown:
            return [shown["STRENGTHS"]]
        own = [phrase for phrase in self.phrases if not phrase.borrowed]
        for phrase in sorted(own or self.phrases, key=_likelihood):
            if phrase.terminal in WORD_CLASSES and not self.begun:
                example = words.speak("creature") if phrase.terminal == "NOUN" else phrase.value
                described = Reason(WORD_CLASSES[phrase.terminal], example=example)
                shown.setdefault(phrase.terminal, described)
            elif phrase.terminal == "OPEN" and "STATE" in self.wanted:
                shown.setdefault(phrase.value, _just(words.state("open")))
            elif phrase.terminal != "NUMBER":
                shown.setdefault(phrase.value, _just(self.rest_of(phrase)))
        return list(dict.fromkeys(shown.values()))


def _begun_by_chance(phrase: Phrase, words: tuple[Word, ...], place: int) -> bool:
    """As "can't attack" is by "can't be blocked", though not by "can't atack"."""
    agreed = phrase.agreement(words, place)
    if not phrase.borrowed or not 0 < agreed < min(len(phrase.words), len(words) - place):
        return False
    return _slips(phrase.words[agreed].stem, words[place + agreed].stem) > 1


def _slips(word: str, other: str) -> int:
    from rapidfuzz.distance import OSA  # Slow to import, and sound cards never need it.

    return OSA.distance(word, other)


def _just(words: str) -> Reason:
    return Reason("hint.words", words=words)


def _likelihood(phrase: Phrase) -> int:
    return LIKELIEST.index(phrase.terminal) if phrase.terminal in LIKELIEST else len(LIKELIEST)
