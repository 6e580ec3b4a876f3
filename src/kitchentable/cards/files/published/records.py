"""One card of a database, before its text is read."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import NamedTuple

from kitchentable.cards.card import Row
from kitchentable.cards.language.checks import MOST_NUMBER
from kitchentable.cards.language.parsing.by_hand import one_line
from kitchentable.cards.language.vocabulary import Vocabulary

Fields = Mapping[str, object]
MOST_RECORDS = 10_000
HASH_LENGTH = 10
LOOKALIKES = str.maketrans("aceopxyё", "асеорхуе")


class Icon(NamedTuple):
    """A keyword that is printed apart from the text."""

    words: str
    """As a published text would give it."""
    name: str
    """What to show, if those cannot be read."""


class Record(NamedTuple):
    ids: tuple[str, ...]
    """One for each printing."""
    printed_name: str
    sets: tuple[str, ...]
    number: int
    text: str
    cells: Row
    """Its type and numbers, as in a set file."""
    classes: tuple[str, ...] = ()
    """Each may be of several words."""
    icons: tuple[Icon, ...] = ()
    gaps: tuple[str, ...] = ()
    """What else it has that the rules cannot run, such as a type that they lack."""
    doubts: tuple[str, ...] = ()
    """What may change its text, such as an erratum. A rewording settles them."""
    lacks_text: bool = False
    age: tuple[int, ...] = ()
    """Of two printings, that with the greater is the later."""
    name: str = ""
    """The printed name, and its set too if a different card has that name."""

    @property
    def id(self) -> str:
        return self.ids[0]

    @property
    def hash(self) -> str:
        return hash_of(" ".join((self.text, *self.doubts)))


class DatabaseFormat(NamedTuple):
    """How one game's database is laid out."""

    vocabulary: Vocabulary
    fields: frozenset[str]
    """Those that tell its records from any other's."""
    record: Callable[[Fields], Record]
    mend: Callable[[str], str]
    """Gives a text the symbols and the punctuation that this database is known to lose."""


def letters_of(text: str) -> str:
    """With its digits, and without what a typist may vary unseen."""
    text = unicodedata.normalize("NFC", text).casefold().translate(LOOKALIKES)
    return re.sub(r"[\W_]", "", text)


def hash_of(text: str) -> str:
    return hashlib.sha256(letters_of(text).encode()).hexdigest()[:HASH_LENGTH]


def as_typed(value: object) -> str:
    """A field that should be a text, without what no file or page could hold."""
    text = unicodedata.normalize("NFC", value) if isinstance(value, str) else ""
    lines = (re.sub("[\x00-\x1f\ud800-\udfff]", " ", line).strip() for line in text.splitlines())
    return "\n".join(filter(None, lines))


def text_in(value: object) -> str:
    """Likewise, with single spaces."""
    return "\n".join(map(one_line, as_typed(value).splitlines()))


def words_in(value: object) -> str:
    """A field that should be a name or a code."""
    if type(value) in (int, float):
        return str(value).removesuffix(".0")
    return one_line(text_in(value))


def list_in(value: object) -> tuple[str, ...]:
    values = value if isinstance(value, list) else [value]
    return tuple(dict.fromkeys(filter(None, map(words_in, values))))


def number_in(value: object, most: int = MOST_NUMBER) -> int | None:
    digits = words_in(value)
    return int(digits) if re.fullmatch("[0-9]{1,9}", digits) and int(digits) <= most else None


def numbers_in(values: Fields, needed: Mapping[str, int]) -> tuple[Row, tuple[str, ...]]:
    """The cells for some numbers, given the least of each, and a gap if one is missing."""
    numbers = {column: number_in(values[column]) for column in needed}
    cells = {column: str(max(number or 0, needed[column])) for column, number in numbers.items()}
    sound = all(cells[column] == str(number) for column, number in numbers.items())
    return cells, () if sound else (NO_NUMBER,)


NO_TEXT = "В базе нет текста этой карты."
NO_NUMBER = "В базе нет одного из чисел этой карты."
