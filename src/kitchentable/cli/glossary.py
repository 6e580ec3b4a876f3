"""The Russian for the English values in messages: names of cards, terms, endings and verdicts.

It is the twin of the page's web/src/i18n/glossary.ts, and reads the same files.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from kitchentable.cli.language import user_language
from kitchentable.core.errors import PACKAGE, CodedError
from kitchentable.core.messages import Phrasebook
from kitchentable.games import game_ids, spec_of

if TYPE_CHECKING:
    from kitchentable.cards.card import Card

SHARED = PACKAGE / "workshop" / "glossaries"
TERMS = Phrasebook(SHARED / "terms.ru.json")
REPORT = Phrasebook(PACKAGE / "lab" / "report" / "ru.json")
LATIN = re.compile("[a-z]|[A-Z]{2}")
TITLE_AND_RUSSIAN = re.compile(r"^(\w+): (.+)\n\1 \(ru\): (.+)$", re.MULTILINE)


class Glossary:
    """For an English reader it stays empty, and so changes nothing."""

    def __init__(self) -> None:
        self.needed = user_language() == "ru"
        self._known: dict[str, str] = {}

    def __call__(self, text: str) -> str:
        """A list or a sum is put into Russian part by part, but only if every part is known."""
        if not self._known or not LATIN.search(text):
            return text
        if whole := self._known.get(text):
            return whole
        parts = sorted((part for part in self._known if part in text), key=len, reverse=True)
        if not parts:
            return text
        any_part = rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, parts))})(?![a-z])"
        pieced = re.sub(any_part, lambda part: self._known[part[0]], text)
        return text if re.search("[a-z]", pieced) else pieced

    def lacks(self, text: str) -> bool:
        return self.needed and LATIN.search(self(text)) is not None

    def add(self, pairs: Mapping[str, str]) -> None:
        if self.needed:
            self._known |= {said: meant for said, meant in pairs.items() if said and meant}

    def add_cards(self, cards: Iterable[Card]) -> None:
        self.add({card.name: card.name_ru for card in cards})

    def learn(self, data: object) -> None:
        """From faces, views or content: each `russian`, and each `name_ru` beside a `name`."""
        if isinstance(data, list | tuple):
            for item in data:
                self.learn(item)
        elif isinstance(data, dict):
            for key, value in data.items():
                if key == "russian" and isinstance(value, str):
                    self.add({data.get("text") or data.get("name", ""): value})
                elif key == "russian":
                    self.add(value)
                elif str(key).endswith("_ru") and isinstance(value, str):
                    self.add({data.get(key.removesuffix("_ru"), ""): value})
                else:
                    self.learn(value)


def glossary_of(game: str, set_file: Path | None = None) -> Glossary:
    """The game and the set may be what a message complains of, so neither need be sound."""
    glossary = Glossary()
    if not glossary.needed or game not in game_ids():
        return glossary
    spec, content = spec_of(game), PACKAGE / "games" / game / "content"
    for folder in (SHARED / game, content / "phrases"):
        glossary.add(_read(folder / "glossary.ru.json"))
    english, russian = (_read(content / "phrases" / f"{code}.json") for code in ("en", "ru"))
    terms = [key for key in russian if key.startswith(("term.", "effect.")) and key in english]
    glossary.add({english[key]: russian[key] for key in terms})
    if game == "overworld":
        glossary.add({"of": "·"})  # An enchanted card is named "Bow of Power".
    if spec.library:
        glossary.add_cards(spec.library.bundled)
        with suppress(CodedError):
            glossary.add_cards(spec.library.cards(set_file).for_bundled_decks())
    if spec.armies:
        for file in sorted(content.glob("*.toml")):
            glossary.learn(tomllib.loads(file.read_text(encoding="utf-8")))
        for army in spec.decks.values():
            glossary.add({said: meant for _, said, meant in TITLE_AND_RUSSIAN.findall(army.text)})
    return glossary


def term(english: str) -> str:
    """A type of card, a stat, an element or a format."""
    return english if user_language() == "en" else TERMS.phrases.get(english, english)


def report_word(kind: str, english: str) -> str:
    """A `game`, an `ending` or a card's `flag`, as the lab's report has it in Russian."""
    return english if user_language() == "en" else REPORT.phrases.get(f"{kind}.{english}", english)


def _read(file: Path) -> dict[str, str]:
    return Phrasebook(file).phrases if file.exists() else {}
