"""A class of several words, such as "Лесной страж", is known in texts by its noun alone."""

import re
from collections import Counter
from collections.abc import Iterable

from kitchentable.cards.files.published.typos import RUSSIAN_WORD
from kitchentable.cards.language import morphology
from kitchentable.cards.language.classes.names import class_key


class LongClasses:
    def __init__(self, classes: Iterable[str]) -> None:
        phrases = {tuple(one.casefold().split()) for one in classes}
        nouns = Counter(class_key(words[_noun_among(words)]) for words in phrases if words)
        self.phrases = sorted(
            words
            for words in phrases
            if len(words) > 1 and nouns[class_key(words[_noun_among(words)])] == 1
        )
        """Those whose noun no other class has."""

    def word_for(self, name: str) -> str:
        """Nothing, if no one word tells the class from the others."""
        words = tuple(name.casefold().split())
        return words[_noun_among(words)] if len(words) == 1 or words in self.phrases else ""

    def shortened(self, source: str, own_name: str) -> str:
        for phrase in self.phrases:
            if " ".join(phrase) not in own_name.casefold():
                source = _shortened(source, phrase)
        return source


def _noun_among(words: tuple[str, ...]) -> int:
    described = morphology.analyses(words[0])[0].tag.POS in morphology.DESCRIBING
    return int(described and len(words) > 1)


def _shortened(source: str, phrase: tuple[str, ...]) -> str:
    if phrase[-1][:3] not in source.casefold():
        return source
    words = list(RUSSIAN_WORD.finditer(source))
    for start in reversed(range(len(words) - len(phrase) + 1)):
        said = words[start : start + len(phrase)]
        first, last = said[0].start(), said[-1].end()
        together = re.fullmatch(r"[\w\s-]+", source[first:last])
        if together and all(map(_is_a_form, (word[0] for word in said), phrase)):
            source = source[:first] + said[_noun_among(phrase)][0] + source[last:]
    return source


def _is_a_form(word: str, name: str) -> bool:
    return morphology.is_a_form(word, name) or class_key(word) == class_key(name)
