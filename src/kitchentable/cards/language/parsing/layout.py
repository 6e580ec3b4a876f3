"""What a printed card has beside its sentences: its own name, reminder text and bullets."""

import re

from kitchentable.cards.language.parsing.chart import Chart
from kitchentable.cards.language.parsing.languages import CYRILLIC, languages_of
from kitchentable.cards.language.parsing.trie import grammar_of
from kitchentable.cards.language.parsing.unsupported import FOREIGN_KEYWORDS
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import plain, split_words

EPITHET = re.compile(",| the | of ")
ABBREVIATION = re.compile(r"\b(ед|макс)\.(?= *[а-яё])")
BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
# "Shot 1-2-2 (range 3)" and "Dash (only while wounded)" are rules, and must not be passed over.
LIMITS = r"(?i)\W*(\d|(range|only|once|twice|while|as long as|unless|until|except|but|and|or|if)\b)"
AFTER_A_KEYWORD = {word.stem for word in split_words("range until the end of this turn")}
BULLETS = r"(?i)(choose one\s*[:-]?)((?:\s*[•*·][^•*·.\n]+(?![^•*·.\n])\.?)+)[ \t]*(?=[\r\n]|$)"
LONGEST_KEYWORD = 80
"""In characters, with whatever may follow it."""


def names_in(text: str, name: str) -> tuple[str, ...]:
    """What a card's text calls it: its name, or a legend's without the epithet or the title."""
    name = " ".join(plain(name).split()).rstrip(".")
    short, *epithet = EPITHET.split(name)
    names = [name, short, *short.split()[-1:]] if epithet else [name]
    text = " ".join(plain(text).casefold().split())
    # A Russian name may stand in any case.
    names = [one for one in names if one.casefold() in text or CYRILLIC.search(one)]
    return tuple(one for one in dict.fromkeys(names) if one.strip())


def without_layout(text: str, vocabulary: Vocabulary, names: tuple[str, ...] = ()) -> str:
    """The text as bare sentences. Every word that is left keeps its place, for the editor."""
    for name in names:
        if "." in name:
            text = re.sub(re.escape(name), lambda found: without_stops(found[0]), text, flags=re.I)
    text = ABBREVIATION.sub(r"\1 ", text)
    for found in BRACKETS.finditer(text):
        if _is_a_reminder(found[0], text[: found.start()], vocabulary):
            ends_sentence = re.match(r" *[A-ZА-ЯЁ{~]", text[found.end() :])
            blank = ("." if ends_sentence else "").rjust(len(found[0]))
            text = text[: found.start()] + blank + text[found.end() :]
    return re.sub(BULLETS, _as_one_sentence, text) if "choose" in text.casefold() else text


def without_stops(name: str) -> str:
    """Those in "Dr. Boom" end no sentence."""
    return name.replace(".", " ")


def _is_a_reminder(brackets: str, before: str, vocabulary: Vocabulary) -> bool:
    """A reminder explains a keyword, so it follows one."""
    if re.match(LIMITS, brackets):
        return False
    line = re.split(r"[.\r\n]", before.rstrip().removesuffix("."))[-1][-LONGEST_KEYWORD:]
    words = split_words(plain(line))
    chart = Chart(grammar_of(vocabulary, languages_of(words)[0]), words)
    for place in range(len(words)):
        for keyword in (*chart.read("KEYWORD", place), *chart.read("MISSILE", place)):
            rest = [word.stem for word in words[keyword.end :] if word.shape == "NAME"]
            if AFTER_A_KEYWORD.issuperset(rest):
                return True
    return bool(re.search(rf"{FOREIGN_KEYWORDS}[ 0-9+]*$", line.casefold()))


def _as_one_sentence(found: re.Match[str]) -> str:
    """A choice with a bullet for each mode, which is one sentence long."""
    opening, modes = found[1], re.sub(r"[\r\n]|\.(?!$)", " ", found[2])
    first = " " if opening.rstrip().endswith((":", "-")) else ":"
    return opening + re.sub("[•*·]", ";", re.sub("[•*·]", first, modes, count=1))
