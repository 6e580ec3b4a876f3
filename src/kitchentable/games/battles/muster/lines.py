"""What the files of armies and battlefields share: headings, comments and numbered lines."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from kitchentable.cards.card import name_key
from kitchentable.cards.deck_lines import MOST_IN_A_LINE
from kitchentable.cards.decks import MOST_UNKNOWN, at_line
from kitchentable.cards.files import MOST_ROWS
from kitchentable.cards.problems import Mistake, Problem, quoted, unknown

TITLES = ("Name", "Name (ru)", "About", "About (ru)")
MOST_IN_A_NAME = 100
UNSEEN = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f"))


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
        name_ru, about_ru = self.heading("Name (ru)").value, self.heading("About (ru)").value
        return {
            "name": name,
            "name_ru": name_ru or name,
            "about": about,
            "about_ru": about_ru or about,
        }


def read_lines(text: str, extra: str, read: Callable[[int, str], None]) -> Document:
    """`extra` is the file's own heading. `read` takes each other line, and may raise `Mistake`."""
    document = Document()
    lines = re.split("\r\n|\r|\n", text.translate(UNSEEN).rstrip(), maxsplit=MOST_ROWS)
    if len(lines) > MOST_ROWS:
        return Document(problems=[Problem(None, f"The file has more than {MOST_ROWS:,} lines.")])
    for number, line in enumerate(lines, 1):
        gist = " ".join(line.partition("#")[0].split())
        try:
            if len(gist) > MOST_IN_A_LINE:
                raise Mistake(f"A line may have at most {MOST_IN_A_LINE} characters.")
            if ":" in gist:
                _read_heading(document, number, gist, (*TITLES, extra))
            elif gist:
                read(number, gist)
        except Mistake as mistake:
            document.problems.append(at_line(number, str(mistake)))
        if len(document.problems) == MOST_UNKNOWN:
            document.problems.append(at_line(number, "Too much is wrong to read on."))
            break
    return document


def in_order(problems: list[Problem]) -> list[Problem]:
    """By line, and then those of the whole file."""
    return sorted(problems, key=lambda problem: problem.line or MOST_ROWS + 1)


def _read_heading(document: Document, number: int, gist: str, titles: tuple[str, ...]) -> None:
    word, _, value = (part.strip() for part in gist.partition(":"))
    title = next((title for title in titles if name_key(title) == name_key(word)), None)
    if title is None:
        raise Mistake(unknown("heading", word, titles))
    if title in document.headings:
        raise Mistake(f"{quoted(title)} is given already, on line {document.headings[title].line}.")
    if title.startswith("Name") and len(value) > MOST_IN_A_NAME:
        raise Mistake(f"A name may have at most {MOST_IN_A_NAME} characters.")
    document.headings[title] = Heading(number, value)
