"""What a printed card has beside its sentences: its own name, reminder text and bullets."""

import re

from kitchentable.cards.language.morphology import can_be, lemmas
from kitchentable.cards.language.parsing.chart import Chart
from kitchentable.cards.language.parsing.languages import CYRILLIC, languages_of
from kitchentable.cards.language.parsing.trie import grammar_of
from kitchentable.cards.language.parsing.unsupported import FOREIGN_KEYWORDS
from kitchentable.cards.language.published.punctuation import mended
from kitchentable.cards.language.russian_words import noun
from kitchentable.cards.language.spec import is_published_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import QUOTED, plain, split_words

EPITHET = re.compile(",| the | of ")
ABBREVIATION = re.compile(r"\b(ед|макс|след|доп)\.(?= *[а-яё])")
CASE_OF_A_NUMBER = re.compile(r"(?<=[0-9])-(?:[уеё]?х|[уеё]?м|ми|[тм]и)\b")
RUSSIAN_WORD = re.compile(
    r"\b[aceopxyABCEHKMOPTX]*[А-яЁё][А-яЁёaceopxy]*\b|(?<=[а-яё] )c(?= [0-9а-яё])"
)
BEFORE_AN_ABILITY = re.compile(
    r"(?im)^([^.:\n]{3,60}?),(?= (?:при|когда|после|в начале|в конце|боевой|предсмертный|может"
    r"|не может|кажд\w+|(?:\w+ )?раз) )"
)
LOOKALIKES = str.maketrans("aceopxyABCEHKMOPTX", "асеорхуАВСЕНКМОРТХ")
SIZE_IN_BRACKETS = re.compile(r"\(([0-9]+(?:/[0-9]+)+)\)")
IN_SINGLE_QUOTES = re.compile(r"""(?<= )'([A-Z0-9{][^"\n]*?)(?<!s)'(?!\w)""")
BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")
# "Shot 1-2-2 (range 3)" and "Dash (only while wounded)" are rules, and must not be passed over.
LIMITS = r"(?i)\W*(\d|(range|only|once|twice|while|as long as|unless|until|except|but|and|or|if)\b)"
PUBLISHED_REMINDER = re.compile(
    r"(?i)\((?!(?:пока|если|только|лишь|кроме|максимум|не более|до|по|от|против|но|и|или)\b)"
    r"(?:\S+\s+){3}"
)
"""It is a sentence of some length, and sets no limit."""
COUNT_IN_BRACKETS = re.compile(
    r"(?i)\(((?:(?:use|activate|only|limit|max|up to|no more than|только|не чаще|не более"
    r"|не больше) )*"
    r"(?:once|twice|\w+ (?:times?|uses?|раза?)|раз|дважды)(?: [\w ]{1,20})?)(\.?)\)( *:)?"
)
EXPLAINED = ("KEYWORD", "MISSILE", "ACTION")
REMINDERS = (
    (r"\bmills?\b", "To mill|(?:You |They )?[Pp]uts? the top"),
    (r"\bfights?\b", "Each deals damage equal"),
    (r"\bfreezes?\b", "To freeze|(?:A f|F)rozen"),
    (r"\bstuns?\b", "To stun|(?:A s|S)tunned"),
    (r"\bsilences?\b", "To silence|(?:A s|S)ilenced"),
    (r"\bequip\W+\d\W*$", r"\W*\d\W*: Attach|Attach"),
)
"""A verb, and how its usual reminder begins. Anything else after its object may be a rule."""
AFTER_A_KEYWORD = {word.stem for word in split_words("range until the end of this turn")}
CHOOSE = (
    r"(?i)(\b(?:choose|chooses|выбер\w+|выбира\w+) (?:up to |до )?"
    r"(?:one|two|three|four|\d|од\w+|дв\w+|тр\w+)(?: or \w+| или \w+| at random| наугад)?\s*[:-]?)"
)
BULLETS = CHOOSE + r"((?:\s*[•*·][^•*·.\n]+(?![^•*·.\n])\.?)+)[ \t]*(?=[\r\n]|$)"
BULLETED_LINES = CHOOSE + r"((?:[ \t]*[\r\n]+[ \t]*(?:[•*·]|- )[^•*·\r\n]+(?![^\r\n])){2,})"
ABILITY_WORDS = (
    "adamant|addendum|alliance|battalion|celebration|constellation|coven|delirium|domain|enrage"
    "|fateful hour|ferocious|formidable|hellbent|heroic|inspired|landfall|lieutenant|magecraft"
    "|metalcraft|morbid|pack tactics|raid|rally|revolt|spell mastery|threshold|undergrowth|valiant"
)
LABEL = re.compile(
    r"(?im)(?:^|(?<=\. ))[ \t]*([^\W\d_]+(?:['-]?[^\W\d_]| [^\W\d_]){,30}) ?[-:] ?"
    r"(?=(when|whenever|at the|когда|каждый раз|всякий раз|в начале|в конце)\b"
    r"|[^.\n]*?\b(if|while|as long as|for each)\b)"
)
NOT_ONLY_A_LABEL = re.compile(
    "(?i)secret|trap|quest|sidequest|solved|max speed|combo|секрет|ловушк|задач|серия|комбо"
)
SINGULAR = frozenset(["sing"])
A_NAME = frozenset(["NOUN", "sing", "nomn"])
RANGE_APART = re.compile(
    r"(?i)(?<=\w)( ?[.(\n]\s*)((?:range|дальность):? [0-9]+)(\)|(?= *(?:\.|\n|$)))"
)
LONGEST_LABEL = 3
"""In words."""
LONGEST_KEYWORD = 80
"""In characters, with whatever may follow it."""


def names_in(text: str, name: str) -> tuple[str, ...]:
    """What a card's text calls it: its name, or a legend's without the epithet or the title."""
    name = " ".join(plain(name).split()).rstrip(".")
    short, *epithet = EPITHET.split(name)
    names = [name, short, *short.split()[-1:]] if epithet else [name]
    if CYRILLIC.search(name) and name[:-1].casefold() not in text.casefold():
        names += _short_russian_names(text, name)
    text = " ".join(plain(text).casefold().split())
    # A Russian name may stand in any case.
    names = [one for one in names if one.casefold() in text or CYRILLIC.search(one)]
    return tuple(one for one in dict.fromkeys(names) if one.strip())


def without_layout(text: str, vocabulary: Vocabulary, names: tuple[str, ...] = ()) -> str:
    """The text as bare sentences. Every word that is left keeps its place, for the editor."""
    for name in names:
        if "." in name:
            text = re.sub(re.escape(name), lambda found: without_stops(found[0]), text, flags=re.I)
    if is_published_grid(vocabulary):
        return mended(_tidied_russian(text), names)
    if CYRILLIC.search(text):
        text = _tidied_russian(text)
        text = BEFORE_AN_ABILITY.sub(lambda found: _keywords_ended(found, vocabulary), text)
    if "!" in text and "!" not in "".join(names):
        text = re.sub(f"({QUOTED})|!", lambda found: found[1] or ".", text)
    text = re.sub(r"\b(Equip|Снарядить)-", r"\1 ", text)
    text = IN_SINGLE_QUOTES.sub(r'"\1"', SIZE_IN_BRACKETS.sub(r" \1 ", text))
    if vocabulary.has_grid:
        text = RANGE_APART.sub(lambda m: f"{','.ljust(len(m[1]))}{m[2]}{' ' * len(m[3])}", text)
    if "(" in text:
        text = COUNT_IN_BRACKETS.sub(_as_a_limit, text)
    for found in BRACKETS.finditer(text):
        if _is_a_reminder(found[0], text[: found.start()], vocabulary):
            ends_sentence = re.match(r" *[A-ZА-ЯЁ{~]", text[found.end() :])
            blank = ("." if ends_sentence else "").rjust(len(found[0]))
            text = text[: found.start()] + blank + text[found.end() :]
    if "-" in text or ":" in text:
        text = LABEL.sub(lambda found: _without_label(found, vocabulary), text)
    if "choose" not in text.casefold() and "выб" not in text.casefold():
        return text
    return re.sub(BULLETS, _as_one_sentence, re.sub(BULLETED_LINES, _with_inline_bullets, text))


def _tidied_russian(text: str) -> str:
    """Without the stop of "ед.", the ending of "2-х", or a Latin letter that looks Russian."""
    text = RUSSIAN_WORD.sub(lambda found: found[0].translate(LOOKALIKES), text)
    text = CASE_OF_A_NUMBER.sub(lambda found: " " * len(found[0]), text)
    return ABBREVIATION.sub(r"\1 ", text)


def _keywords_ended(found: re.Match[str], vocabulary: Vocabulary) -> str:
    """In "Полёт, при выходе…" the comma ends a sentence."""
    words = split_words(found[1])
    readings = Chart(grammar_of(vocabulary, "ru"), words).read("keywords", 0)
    return found[1] + ("." if any(one.end == len(words) for one in readings) else ",")


def _short_russian_names(text: str, name: str) -> list[str]:
    """Each noun of "Хан Улагай" that the text has alone, in the singular and with a capital."""
    typed = [word for word in re.findall(r"\b[А-ЯЁ][а-яё]{2,}", text) if can_be(word, SINGULAR)]
    said = {lemma for word in typed for lemma in lemmas(word)}
    words = [word for word in re.split("[ -]", name) if word.istitle() and CYRILLIC.search(word)]
    return [word for word in words if can_be(word, A_NAME) and said.intersection(lemmas(word))]


def with_giver_described(text: str, names: tuple[str, ...], kind: str) -> str:
    """In quotes "this" is the card that is given them, so their giver is the one on that card."""

    def described(quoted: re.Match[str]) -> str:
        russian = f"{noun(kind).forms[0]} у этой карты"
        words = russian if CYRILLIC.search(quoted[0]) else f"a {kind} attached to this"
        return re.sub(rf"\b({'|'.join(map(re.escape, names))})\b", words, quoted[0])

    return re.sub(QUOTED, described, text)


def _as_a_limit(found: re.Match[str]) -> str:
    """As in "Close (once a game): …". After a keyword, such brackets may be a reminder."""
    words, before = found[1], found.string[: found.start()].rpartition("\n")[2]
    if found[3]:
        return f",{words} {found[3]}"
    if not before.strip():
        return f" {words},"
    return f".{words}{found[2]}." if re.search(r"[:,]", before) else found[0]


def without_stops(name: str) -> str:
    """Those in "Dr. Boom" end no sentence."""
    return name.replace(".", " ")


def _is_a_reminder(brackets: str, before: str, vocabulary: Vocabulary) -> bool:
    """A reminder explains a keyword, so it follows one."""
    if re.match(LIMITS, brackets):
        return False
    line = re.split(r"[.\r\n]", before.rstrip().removesuffix("."))[-1][-LONGEST_KEYWORD:]
    if any(re.search(verb, line, re.I) and re.match(how, brackets[1:]) for verb, how in REMINDERS):
        return True
    words = split_words(plain(line))
    chart = Chart(grammar_of(vocabulary, languages_of(words)[0]), words)
    if vocabulary.published:
        alone = any(one.end == len(words) for one in chart.read("keywords", 0))
        return alone and bool(PUBLISHED_REMINDER.match(brackets))
    for place in range(len(words)):
        for keyword in (one for name in EXPLAINED for one in chart.read(name, place)):
            rest = [word.stem for word in words[keyword.end :] if word.shape == "NAME"]
            if AFTER_A_KEYWORD.issuperset(rest):
                return True
    return bool(re.search(rf"{FOREIGN_KEYWORDS}[ 0-9+]*$", line.casefold()))


def _without_label(found: re.Match[str], vocabulary: Vocabulary) -> str:
    """A word such as Landfall only names the whole ability after it, and is no rule."""
    label, words = found[1], split_words(found[1])
    if vocabulary.published or label.casefold() in map(str.casefold, vocabulary.keywords):
        return found[0]
    if not re.fullmatch(ABILITY_WORDS, label.casefold()):
        titled = found[2] and "-" in found[0][len(label) :] and len(words) <= LONGEST_LABEL
        if not titled or NOT_ONLY_A_LABEL.match(label):
            return found[0]
        grammar = grammar_of(vocabulary, languages_of(words)[0])
        if grammar.knows(words[0]):
            return found[0]
    return "\n".ljust(len(found[0])) if found.start() else " " * len(found[0])


def _with_inline_bullets(found: re.Match[str]) -> str:
    """A bullet that has a line to itself may have several sentences, which a ¶ then parts."""
    lines = re.sub(r"(?m)^([ \t]*)- ", r"\1• ", found[2])
    return found[1] + re.sub(r"\.(?=[ \t]*\S)", "¶", lines)


def _as_one_sentence(found: re.Match[str]) -> str:
    """A choice with a bullet for each mode, which is one sentence long."""
    opening, modes = found[1], re.sub(r"[\r\n]|\.(?!$)", " ", found[2])
    first = " " if opening.rstrip().endswith((":", "-")) else ":"
    return opening + re.sub("[•*·]", ";", re.sub("[•*·]", first, modes, count=1))
