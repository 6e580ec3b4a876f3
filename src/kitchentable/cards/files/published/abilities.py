"""Which parts of a text can run, when some other part is unread."""

import re
from itertools import pairwise
from typing import NamedTuple

from kitchentable.cards.files.published.texts import TextReader
from kitchentable.cards.language import morphology
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.parsing.by_hand import one_line
from kitchentable.cards.language.words import QUOTED
from kitchentable.core.errors import Reason

END = re.compile(
    rf"{QUOTED}|\([^()]*\)(?P<lost>(?= +(?:[А-ЯЁ]|[-+−][0-9XХ] |[0-9XХ ]*\{{[^.:]*:)))?"
    r"|(?P<stop>[.!](?![0-9])(?!\s*\()|(?<![:;,])\n(?=[A-ZА-ЯЁ{0-9]))"
)
"""A sentence that ends with a bracket may have lost its full stop."""
OPENS_AN_ABILITY = re.compile(
    r"[^.:(\"«]{0,40}\}\s*:|\{\w+\}[^.:]{0,60}:|[А-ЯЁ][а-яё]+(?: \w+)?:|[-+–−][0-9XХ]"
    r"|(?:При(?! этом)|Когда|Пока|После(?! этого| чего)|В начале|В конце|Защита) "
)
"""A cost, a label, a modifier, a trigger or a condition."""
LABEL = re.compile("([А-ЯЁ][а-яё]+):")
LOOKS_BACK = re.compile(
    r"(?i)\b(?:эт(?!от ход|ом ходу)\w+|так(?:ой|ое|ая|ую|им|их|ие|же)|он[аои]?"
    r"|н?(?:его|е[её]|ему|ей|их|им)|н[её]м|цел[ьи]|атакованн\w+|вместо|иначе|[XХ])\b"
)
ABOUT_ABILITIES = re.compile(r"(?i)способност|особенност|срабатыва|текст")
GOVERNS_THE_REST = re.compile(r"(?i)\{(?:first|second|wolf|human)\}|выб\w+ (?:одно|[0-9])|[•*]")
GIVES = re.compile(r"(?i)(?:получа|получи|име[еюя])\w*:? +(?:[^.]*:|(?-i:[А-ЯЁ])[а-яё]+ [а-яё])")
"""Abilities that have lost their quotes, so that it is not known where they end."""
RIDER = re.compile(r"(?:Если|Пока|Только|Кроме) [^,:;–—-]*|[а-яё(].*")
EVERYDAY = re.compile(
    "существо|карта|герой|ход|противник|игрок|игра|ваш|свой|другой|каждый|выбранный|начало|конец"
    "|получать|получить|мочь|быть|иметь|один|этот|весь|более|менее"
)
NOT_TERMS = ("PREP", "CONJ", "PRCL", "NPRO")


class Part(NamedTuple):
    """A sentence that begins an ability or lists keywords, with those that go on from it."""

    sentences: tuple[str, ...]
    only_keywords: bool
    mistakes: tuple[Reason, ...]

    @property
    def words(self) -> str:
        return " ".join(self.sentences)

    @property
    def shown(self) -> list[str]:
        """Its sentences, for the players to read."""
        return [re.sub(r" (?=[.,;)])", "", one_line(sentence)) for sentence in self.sentences]


def sentences_of(source: str) -> list[str]:
    """Between them they hold every word."""
    ends = [found.end() for found in END.finditer(source) if found.lastgroup]
    pieces = (source[a:b] for a, b in zip([0, *ends], [*ends, len(source)], strict=True))
    return [piece.strip() for piece in pieces if piece.strip(" .\n")]


def parts_of(source: str, reader: TextReader) -> list[Part]:
    groups: list[tuple[list[str], bool]] = []
    for sentence in sentences_of(source):
        keywords = _lists_keywords(sentence, reader)
        opens = OPENS_AN_ABILITY.match(sentence) and not reader.card.instant
        if not groups or groups[-1][1] or keywords or opens:
            groups.append(([], keywords))
        groups[-1][0].append(sentence)
    return [
        Part(tuple(sentences), keywords, () if keywords else _mistakes(sentences, reader))
        for sentences, keywords in groups
    ]


def labels_of(parts: list[Part], reader: TextReader) -> list[str]:
    """A keyword before a colon is the card's, whatever becomes of the rest."""
    labels = []
    for part in parts:
        if (found := LABEL.match(part.words)) and _lists_keywords(found[1], reader):
            labels.append(found[1])
        if _governs(part):
            break
    return list(dict.fromkeys(labels))


def _governs(part: Part) -> bool:
    return bool(GOVERNS_THE_REST.search(part.words) or GIVES.search(part.words))


def _mistakes(sentences: list[str], reader: TextReader) -> tuple[Reason, ...]:
    return reader.printed(" ".join(sentences), t.Text(by_hand=("…",))).mistakes


def _lists_keywords(sentence: str, reader: TextReader) -> bool:
    if ":" in sentence or len(sentence.partition("(")[0].split()) > 8:
        return False
    text, mistakes = reader.printed(sentence, t.Text(by_hand=("…",)))
    return not mistakes and text == t.Text(text.keywords, by_hand=text.by_hand)


def independent(parts: list[Part], reader: TextReader, doubted: bool) -> list[Part]:
    """Those that no unread part leans on, governs or could change."""
    left = [part for part in parts if part.mistakes]
    for place, part in enumerate(parts):
        if part in left and _governs(part):
            left += parts[place + 1 :]
    if doubted or reader.card.instant or any(ABOUT_ABILITIES.search(one.words) for one in left):
        left += [part for part in parts if not part.only_keywords]
    left += [before for before, part in pairwise(parts) if part in left and _is_a_rider(part)]
    own_name = _terms(reader.name)
    for unread in left:  # The list grows meanwhile.
        terms, place = _terms(unread.words) - own_name, parts.index(unread)
        for other, part in enumerate(parts):
            later = parts[max(place, other)]
            leans = abs(place - other) == 1 and _may_go_on(later)
            if (
                part not in left
                and not part.only_keywords
                and (leans or terms & _terms(part.words))
            ):
                left.append(part)
    return [part for part in parts if part not in left]


def _is_a_rider(part: Part) -> bool:
    """Whether it could be the end of the sentence before it, cut off by a stray full stop."""
    return bool(RIDER.fullmatch(part.sentences[0]))


def _may_go_on(part: Part) -> bool:
    """Whether it could be the end of the ability before it. One with a cost or a label cannot."""
    return ":" not in part.sentences[0] and bool(LOOKS_BACK.search(part.words))


def _terms(words: str) -> set[str]:
    """The things that it speaks of, such as a shot or a counter. Closing is everywhere."""
    terms = set(re.findall(r"\{(?!tap|coin)\w+\}", words.casefold()))
    for word in re.findall("[а-яё]{3,}", words.casefold()):
        lemmas = morphology.lemmas(word)
        everyday = any(map(EVERYDAY.fullmatch, lemmas))
        if not everyday and morphology.analyses(word)[0].tag.POS not in NOT_TERMS:
            terms.add(lemmas[0][:5])
    return terms
