"""What to tell a designer when a sentence cannot be read on."""

from contextlib import suppress
from itertools import islice

from kitchentable.cards.language.classes.names import usual_class
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording, capital
from kitchentable.cards.language.grammar.sentences import worded
from kitchentable.cards.language.morphology import forms_of, is_in_the_dictionary
from kitchentable.cards.language.parsing.advice import advice_on
from kitchentable.cards.language.parsing.chart import Chart, TangledError
from kitchentable.cards.language.parsing.expected import Expected, Phrase
from kitchentable.cards.language.parsing.languages import CYRILLIC
from kitchentable.cards.language.parsing.unsupported import unsupported
from kitchentable.cards.language.parsing.usage import examples_like, rarity
from kitchentable.cards.language.words import Word, written
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt

MOST_CHOICES = 4
MOST_EXAMPLES_TRIED = 3
ASIDES = (",", ";", "-", "and", "but", "because", "so")
"""What may part a remark from the rule before it."""
# The slots that take no phrase: the code that describes each, and an example of it.
SHAPES = {
    "DIGITS": ("hint.number", ""),
    "SIZE": ("hint.size", "1/1"),
    "CHANGES": ("hint.change", "+1/+0"),
    "STRENGTHS": ("hint.strengths", "1-2-2"),
    "NAME": ("hint.name", ""),
}
WORD_CLASSES = {"NOUN": "hint.type", "KEYWORD": "hint.keyword", "ELEMENT": "hint.element"}
LIKELIEST = ("EVENT", "SUMMONED", "RESOURCE", "STAT", "NOUN", "KEYWORD")


class Hints:
    """About the first word that nothing accounts for, in a sentence that begins at `start`."""

    def __init__(self, chart: Chart, start: int) -> None:
        self.chart = chart
        self.words = chart.words
        self.place = chart.furthest
        self.vocabulary = chart.grammar.vocabulary
        self.start = start
        self.opening = self.place == start
        self.could_end = any(one.end == self.place for one in chart.read("sentence", start))
        self.expected = Expected(chart.grammar, chart.stuck)

    def reason(self) -> Reason:
        before = excerpt(written(self.words[max(0, self.place - 4) : self.place]))
        if self.place == len(self.words):
            if aside := self.aside():
                unknown = next(w for w in reversed(self.words) if self.is_strange(w))
                reason = Reason("text.unknown_word", word=excerpt(unknown.text))
                return reason.hinting(Reason("hint.remove", words=aside))
            reason = Reason("text.stops_too_soon", before=before, choices=self.choices())
            advice = advice_on(self.words[-1].text, self.vocabulary) or self.nearest()
            return reason.hinting(advice) if advice else reason
        word = self.words[self.place]
        typed, guess = excerpt(word.text), None
        if self.is_strange(word):
            reason, guess = Reason("text.unknown_word", word=typed), self.meant(word)
        elif self.opening:
            reason = Reason("text.bad_first_word", word=typed)
        else:
            reason = Reason("text.misplaced_word", word=typed, before=before)
        hint = (
            self.unsupported(anywhere=False)
            or advice_on(written(self.words[self.place :]), self.vocabulary)
            or guess
            or self.unsupported(anywhere=True)
        )
        if hint:
            return reason.hinting(hint)
        if aside := self.aside():
            reason = reason.hinting(Reason("hint.remove", words=aside))
        nearest = None if self.examples() else self.nearest()
        if not nearest and not self.examples() and not self.next_words():
            return reason
        return reason.hinting(nearest or Reason("hint.try", choices=self.choices()))

    def is_strange(self, word: Word) -> bool:
        return word.shape == "NAME" and not self.chart.knows(word)

    def line(self) -> tuple[Word, ...]:
        """From the start of the sentence to the end of the line at fault."""
        starts = [n for n, word in enumerate(self.words) if word.starts_line and n > self.place]
        return self.words[self.start : min(starts, default=None)]

    def aside(self) -> str:
        """The words that would have to go if they are a joke or flavour, and no rule."""
        ends = [one.end for one in self.chart.read("sentence", self.start)]
        line = self.line()
        end = max((n - self.start for n in ends), default=0)
        rest = line[end:]
        strange = [word for word in rest if self.is_strange(word) and not usual_class(word.text)]
        has_numbers = any(word.shape not in ("NAME", "") for word in rest)
        if has_numbers or len(strange) < (1 if end and rest and rest[0].stem in ASIDES else 2):
            return ""
        return excerpt(written(rest).lstrip(",;- "))

    def nearest(self) -> Reason | None:
        """A standard wording with the verb that the sentence has."""
        examples = examples_like(self.line(), self.place - self.start, self.chart.grammar)
        for example in islice(examples, MOST_EXAMPLES_TRIED):
            with suppress(TangledError):
                sentence = Chart(self.chart.grammar, ()).whole("sentence", example)
                if isinstance(sentence, Effect):
                    return Reason(
                        "hint.nearest", example=worded(sentence, Wording(self.vocabulary))
                    )
        return None

    def unsupported(self, anywhere: bool) -> Reason | None:
        line = written(self.words[: self.start] + self.line())
        fault = len(written(self.words[: self.place + 1])) - len(self.words[self.place].text)
        return unsupported(line, fault, anywhere)

    def meant(self, word: Word) -> Reason | None:
        """What would fit here and is a slip or two away."""
        typed, spellings = word.text.casefold(), []
        if CYRILLIC.search(typed) and is_in_the_dictionary(typed):
            return None  # It is some other word, and no slip.
        for phrase in sorted(self.expected.phrases, key=lambda phrase: not phrase.plain):
            spoken = self.spoken(phrase)
            first = spoken.partition(" ")[0]
            spellings += [first, spoken]
            if CYRILLIC.search(typed) and CYRILLIC.match(first) and first[0] == typed[0]:
                spellings += forms_of(first)
            if typed.endswith("s"):
                spellings.append(f"{first.removesuffix('s')}s")
        slips = {one: _slips(typed, one.casefold()) for one in spellings if one[1:2].isalpha()}
        for own, term in self.vocabulary.dialect.terms.items():
            if term in slips:
                slips[term] = min(slips[term], _slips(typed, own))
        best = min(slips, key=slips.__getitem__, default=None)
        if best is None:
            return None
        # With two slips and another first letter it is another word: "search" is not "each".
        allowed = 1 + (len(typed) > 6) if best[0].casefold() == typed[0] else int(len(typed) > 4)
        return Reason("word.did_you_mean", guess=excerpt(best)) if slips[best] <= allowed else None

    def spoken(self, phrase: Phrase) -> str:
        if phrase.rule.name == "STATE" and phrase.words in self.vocabulary.states:
            return self.vocabulary.state(phrase.words)
        if phrase.rule.name in ("STATE", *WORD_CLASSES) or not phrase.plain:
            return phrase.words
        return self.vocabulary.speak(phrase.words)

    def choices(self) -> list[Reason]:
        found = self.examples() or self.next_words()[:MOST_CHOICES]
        return found or [Reason("hint.another_sentence")]

    def examples(self) -> list[Reason]:
        """Where a whole sentence, effect or selector is wanted."""
        words, wanted = self.vocabulary, self.expected.slots
        if self.opening:
            return [
                Reason("hint.keyword", example=next(iter(words.keywords))),
                Reason("hint.trigger", example="When this arrives,"),
                Reason("hint.cost", example=words.example("cost", "Pay 1:")),
                Reason("hint.effect", example=capital(words.example("effect", "draw a card"))),
            ]
        if "token_name" in wanted:
            kind = words.summoned[0]
            return [Reason("hint.token", type=kind, example=words.speak(f"a 1/1 Wolf {kind}"))]
        if "action" in wanted:
            return [
                Reason("hint.effect", example=words.example("effect", "draw a card")),
                _just(words.speak("deal 1 wound to target creature")),
            ]
        if "selector" in wanted:
            picked = ["target creature", "each enemy creature", "a random creature"]
            known = words.example("selector", f"your {words.leader}")
            return list(map(_just, [*map(words.speak, picked), known, "this"]))
        return []

    def next_words(self) -> list[Reason]:
        """One spelling of each thing that could come next."""
        words, phrases = self.vocabulary, self.expected.phrases
        shown = {
            shape: Reason(code, example=words.example(code, example)) if example else Reason(code)
            for shape, (code, example) in SHAPES.items()
            if self.expected.slots.get(shape)
        }
        if "STRENGTHS" in shown:
            return [shown["STRENGTHS"]]
        if self.could_end:
            shown["."] = Reason("hint.full_stop")
        before = self.words[self.start : self.place]
        phrases = [one for one in phrases if one.plain] or phrases
        for phrase in sorted(phrases, key=lambda p: (_likelihood(p), rarity(p, before, words))):
            if (name := phrase.rule.name) in WORD_CLASSES:
                usual = name == "NOUN" and self.chart.language == "en"
                example = words.speak("creature") if usual else phrase.words
                if name == "KEYWORD" and self.chart.language == "en":
                    example = next(iter(words.keywords))
                shown.setdefault(name, Reason(WORD_CLASSES[name], example=example))
            elif name != "NUMBER":
                shown.setdefault(phrase.words.partition(" ")[0], _just(self.spoken(phrase)))
        return list(dict.fromkeys(shown.values()))


def _slips(word: str, other: str) -> int:
    from rapidfuzz.distance import OSA  # Slow to import, and sound cards never need it.

    return OSA.distance(word, other)


def _just(words: str) -> Reason:
    return Reason("hint.words", words=words)


def _likelihood(phrase: Phrase) -> int:
    name = phrase.rule.name
    return LIKELIEST.index(name) if name in LIKELIEST else len(LIKELIEST)
