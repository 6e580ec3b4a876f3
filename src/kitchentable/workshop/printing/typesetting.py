"""The parts of a print-out, and their typesetting. Users' text is only ever data to Typst."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Literal

from kitchentable.core.errors import CodedError, Reason, Unavailable
from kitchentable.core.messages import Phrasebook
from kitchentable.core.problems import BadFile, Problem, excerpt

HERE = Path(__file__).parent
# The page's build draws these, with the same code that draws them on screen.
ART = HERE.parent / "static" / "art.json"
LONG_WORD = re.compile(r"(\S{16})(?=\S{4})")
NO_GLYPH = re.compile(r'the text `?"(.+?)"`? could not be displayed')
LAST_NUMBER = re.compile(r" (?=[0-9]+\.)|(?<=\. [0-9]) ")

Size = Literal["a4", "letter"]
Language = Literal["en", "ru"]
Run = tuple[str, bool]
"""Some words, and whether they are bold."""


@dataclass(frozen=True)
class Style:
    paper: Size = "a4"
    language: Language = "en"
    backs: bool = False
    ink_saving: bool = False


@dataclass(frozen=True)
class PrintedCard:
    title: str
    kind: str
    paragraphs: list[list[Run]]
    tint: str
    picture: str
    """An SVG."""
    badge: str = ""
    stats: list[tuple[str, str]] = field(default_factory=list)
    copies: int = 1
    fills: bool = False
    """Its picture covers its window."""


@dataclass(frozen=True)
class Pack:
    """Cards with one back."""

    back: str
    emblem: str
    cards: list[PrintedCard]
    kind: str = "pack"


@dataclass(frozen=True)
class Chart:
    title: str
    note: str
    rows: list[list[str]]
    """The first is its heading."""
    footer: str = ""


@dataclass(frozen=True)
class Charts:
    title: str
    charts: list[Chart]
    columns: int = 1
    kind: str = "charts"


@dataclass(frozen=True)
class Cell:
    colour: str
    ground: str
    picture: str
    label: str


@dataclass(frozen=True)
class Board:
    title: str
    columns: int
    cells: list[Cell]
    kind: str = "board"


Part = Pack | Charts | Board


def pdf(parts: Sequence[Part], style: Style) -> bytes:
    try:
        import typst
    except ImportError:
        raise Unavailable("print.needs_typst") from None

    job = json.dumps(
        {
            **asdict(style),
            "credit": labels(style.language)["credit"],
            "parts": [asdict(part) for part in parts],
        }
    )
    # With only the fonts that it carries, it sets the same pages on every machine.
    try:
        made = typst.compile(
            str(HERE / "pages.typ"),
            root=str(HERE),
            sys_inputs={"job": job},
            ignore_system_fonts=True,
            pdf_standards=["a-2b"],  # Under it, a letter that no font has is an error, not a box.
        )
    except typst.TypstError as error:
        if not (lacking := NO_GLYPH.findall(error.diagnostic)):
            raise
        problems = list(_unprintable(parts, lacking))
        elsewhere = Reason("print.missing_letters", letters=sorted(set(lacking)))
        raise BadFile("PDF", problems or [Problem(None, elsewhere)]) from None
    assert isinstance(made, bytes)
    return made


def _unprintable(parts: Sequence[Part], lacking: list[str]) -> Iterator[Problem]:
    cards = [card for part in parts if isinstance(part, Pack) for card in part.cards]
    said = {c.title: c.title + "".join(w for line in c.paragraphs for w, _ in line) for c in cards}
    for title, words in said.items():
        if letters := [letter for letter in dict.fromkeys(lacking) if letter in words]:
            reason = Reason("print.card_has_missing_letters", card=excerpt(title), letters=letters)
            yield Problem(None, reason)


def runs(paragraph: str, bold: Iterable[str] = ()) -> list[Run]:
    pattern = "|".join(map(re.escape, sorted(bold, key=len, reverse=True)))
    parts = re.split(rf"\b((?:{pattern})(?: [0-9][0-9-]*)?)", paragraph) if pattern else [paragraph]
    return [(breakable(part), place % 2 == 1) for place, part in enumerate(parts) if part]


def breakable(text: str) -> str:
    """A line may break in a very long word, and not before a sentence's last number."""
    return LAST_NUMBER.sub("\xa0", LONG_WORD.sub("\\1\u200b", text))


def icon(outline: str, colour: str) -> str:
    return svg(512, f'<path d="{outline}" fill="{colour}"/>')


def svg(size: int, inside: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}">{inside}</svg>'


@cache
def art() -> dict[str, Any]:
    if not ART.exists():
        raise CodedError("print.art_not_built")
    drawn: dict[str, Any] = json.loads(ART.read_text(encoding="utf-8"))
    return drawn


@cache
def labels(language: Language) -> dict[str, str]:
    return Phrasebook(HERE / f"{language}.json").phrases
