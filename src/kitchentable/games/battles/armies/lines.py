"""What the files of armies and battlefields share: headings, comments and numbered lines."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from kitchentable.cards.card import name_key
from kitchentable.cards.files.deck_lines import MOST_IN_A_LINE
from kitchentable.cards.files.decks import MOST_UNKNOWN, at_line
from kitchentable.cards.files.reading import MOST_ROWS
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, Problem, unknown_word
from kitchentable.games.battles.components.bundled import DATA

TITLES = ("Name", "Name (ru)", "About", "About (ru)")
MOST_IN_A_NAME = 100
UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"))
SEPARATORS = "\t;,|"
COLUMNS = re.compile(rf"[{SEPARATORS}]|\s\s")
# A spreadsheet's error in place of a count is no comment.
ERROR = r"N/A|Н/Д|(?:DIV/0|REF|VALUE|NUM|ДЕЛ/0|ССЫЛКА|ЗНАЧ|ЧИСЛО)!|(?:NAME|ИМЯ)\?"
COMMENT = re.compile(rf"(?<![{SEPARATORS}])#|#(?!{ERROR})")
WRAPPED = re.compile(r'"((?:[^"]|"")*)"')


class Heading(NamedTuple):
    line: int | None
    value: str


@dataclass
class Document:
    headings: dict[str, Heading] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def heading(self, title: str) -> Heading:
        return self.headings.get(title, Heading(None, ""))

    def titles(self, unnamed: str) -> dict[str, str]:
        name, about = self.heading("Name").value or unnamed, self.heading("About").value
        return {
            "name": name,
            "name_ru": self._russian("Name (ru)", name),
            "about": about,
            "about_ru": self._russian("About (ru)", about),
        }

    def _russian(self, title: str, english: str) -> str:
        """A copy of a ready file does not keep the Russian for words that it has changed."""
        russian = self.heading(title).value
        return russian if russian and ready_english().get(russian, english) == english else english


@cache
def ready_english() -> dict[str, str]:
    """For the Russian titles of the ready armies and battlefields, what each translates."""
    found: dict[str, str] = {}
    for path in (*DATA.glob("armies/*.txt"), *DATA.glob("layouts/*.txt")):
        lines = split_lines(path.read_text(encoding="utf-8"))
        said = dict(filter(None, (heading_of(content_of(line), TITLES) for line in lines)))
        found |= {said[f"{title} (ru)"]: said[title] for title in ("Name", "About")}
    return found


def split_lines(text: str) -> list[str]:
    return re.split("\r\n|\r|\n", text, maxsplit=MOST_ROWS)


def content_of(line: str) -> str:
    """What a line says, without its comment or what a spreadsheet wraps it in."""
    content = line.removesuffix(comment_of(line)).translate(UNSEEN).strip().strip(SEPARATORS + " ")
    if wrapped := WRAPPED.fullmatch(content):
        return wrapped[1].replace('""', '"').strip()
    return "" if content == "sep=" else content


def comment_of(line: str) -> str:
    """With the space before it."""
    found = COMMENT.search(line)
    return line[len(line[: found.start()].rstrip()) :] if found else ""


def cells_of(content: str) -> list[str]:
    """A line's columns, be they a spreadsheet's or lined up with spaces."""
    cells = (cell.strip().strip('"').strip() for cell in COLUMNS.split(content))
    return [cell for cell in cells if cell]


def heading_of(content: str, titles: tuple[str, ...]) -> tuple[str, str] | None:
    """Its title and its value, if the line is one of these headings."""
    word, colon, value = content.partition(":")
    title = next((title for title in titles if name_key(title) == name_key(word)), None)
    return (title, " ".join(value.lstrip(SEPARATORS).split())) if title and colon else None


def read_lines(text: str, extra: str, read: Callable[[int, str], None]) -> Document:
    """`extra` is the file's own heading. `read` takes each other line, and may raise `Mistake`."""
    document = Document()
    lines = split_lines(text.rstrip())
    if len(lines) > MOST_ROWS:
        return Document(problems=[Problem(None, Reason("file.too_many_lines", most=MOST_ROWS))])
    for number, line in enumerate(lines, 1):
        content = content_of(line)
        try:
            if is_too_long(content):
                raise Mistake("battles.file.long_line", most=MOST_IN_A_LINE)
            if ":" in content:
                _read_heading(document, number, content, (*TITLES, extra))
            elif content:
                read(number, content)
        except Mistake as mistake:
            document.problems.append(at_line(number, mistake.reason))
        if len(document.problems) == MOST_UNKNOWN:
            document.problems.append(at_line(number, Reason("battles.file.too_many_problems")))
            break
    return document


def is_too_long(content: str) -> bool:
    return len(" ".join(content.split())) > MOST_IN_A_LINE


def in_order(problems: list[Problem]) -> list[Problem]:
    """By line, and then those of the whole file."""
    return sorted(problems, key=lambda problem: problem.line or MOST_ROWS + 1)


def _read_heading(document: Document, number: int, content: str, titles: tuple[str, ...]) -> None:
    heading = heading_of(content, titles)
    if heading is None:
        word = " ".join(content.partition(":")[0].split())
        raise Mistake(unknown_word(Reason("battles.file.heading"), word, titles))
    title, value = heading
    if title in document.headings:
        raise Mistake(
            "battles.file.heading_twice", title=title, line=document.headings[title].line or 0
        )
    if title.startswith("Name") and len(value) > MOST_IN_A_NAME:
        raise Mistake("battles.file.long_name", most=MOST_IN_A_NAME)
    document.headings[title] = Heading(number, value)
