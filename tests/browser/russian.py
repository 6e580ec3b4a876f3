"""Finding things on a Russian page by their English names, and finding English that is left."""

import csv
import re
from collections import defaultdict
from functools import cache

from tests.test_languages import ENGLISH, SOURCES, read, russian, stem

RUSSIAN = {"locale": "ru-RU"}
SLOT = re.compile(r"\{\{-? ?(\w+)[^}]*\}\}")
SAID = """() => [
  document.body.innerText,
  ...[...document.querySelectorAll("[role=log]")].map((log) => log.textContent),
  ...[...document.querySelectorAll("[aria-label], [title]")].flatMap((e) => [e.ariaLabel, e.title]),
].join("\\n")"""
NAMES = re.compile(
    "English|Letter|PDF|CSV|QR|Tragic(: The Garnering)?|Fantasy|Minecraft|Mojang|plx|Значки: .*"
)


def english_words(player):
    text = NAMES.sub("", player.page.evaluate(SAID))
    return sorted({line for line in text.splitlines() if re.search("[A-Za-z]{3,}", line)})


def escaped(text):
    return re.escape(text).replace("/", r"\/")  # The browser reads it between slashes.


@cache
def dictionary():
    """Each English phrase or name, and all that it may be in Russian."""
    known = defaultdict(set)
    for file in ENGLISH:
        forms = defaultdict(set)
        for key, phrase in russian(file).items():
            forms[stem(key)].add(phrase)
        for key, phrase in read(file).items():
            known[phrase] |= forms[stem(key)]
    for folder in SOURCES:
        for file in folder.rglob("glossary.ru.json"):
            for english, word in read(file).items():
                known[english].add(word)
        for file in folder.rglob("*.csv"):
            for row in csv.DictReader(file.read_text(encoding="utf-8").splitlines()):
                if row.get("name_ru"):
                    known[row["name"]].add(row["name_ru"])
    return dict(known)


def in_russian(english):
    """A pattern for whatever the page may say in its place."""
    if found := _known(english):
        return found
    # The phrase with the most words of its own is the one that was meant.
    for template in sorted(dictionary(), key=lambda template: -len(SLOT.sub("", template))):
        parts = SLOT.split(template)
        shape = "(.+?)".join(map(re.escape, parts[::2]))
        if parts[1::2] and (found := re.fullmatch(shape, english)):
            values = dict(zip(parts[1::2], found.groups(), strict=True))
            if any(_known(value) or value.isdigit() for value in values.values()):
                return _any_of(dictionary()[template], values)
    raise LookupError(f"No phrase says: {english}")


def _known(english):
    """A list, or an enchanted card's name, is known if each of its parts is."""
    if english in dictionary():
        return _any_of(dictionary()[english], {})
    for joint, in_its_place in ((", ", ", "), (" of ", " · ")):
        head, _, tail = english.partition(joint)
        if head and tail and all(parts := [_known(head), _known(tail)]):
            return in_its_place.join(parts)
    name, _, count = english.rpartition(" ×")
    if count.isdigit() and (known := _known(name)):
        return f"{known} ×{count}"
    return None


def _any_of(forms, values):
    def filled(form):
        parts = SLOT.split(form)
        parts[::2] = map(escaped, parts[::2])
        parts[1::2] = [(slot in values and _known(values[slot])) or ".+" for slot in parts[1::2]]
        return "".join(parts)

    return f"(?:{'|'.join(sorted(map(filled, forms)))})"
