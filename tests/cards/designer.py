"""Typing cards as a designer would, and seeing what comes back."""

import csv
import io

from openpyxl import Workbook

from kitchentable.cards.files.rows import read_card
from kitchentable.cards.files.sets import check_set_data, columns_of
from kitchentable.games.berserk.rules.vocabulary import VOCABULARY as BERSERK
from kitchentable.games.heroes.rules.vocabulary import VOCABULARY as HEROES
from kitchentable.games.tragic.rules.vocabulary import VOCABULARY as TRAGIC

HEADING = "name,type,element,cost,strike,life,text"
GAMES = {"heroes": HEROES, "tragic": TRAGIC, "berserk": BERSERK}
NUMBERS = {
    "hero": {"life": "20"},
    "creature": {"cost": "1", "life": "2", **dict.fromkeys(("strike", *BERSERK.stats[:-1]), "1")},
    "powersource": {},
    "artifact": {"cost": "1", "life": "2"},
    **{kind: {"cost": "1", "st": "2", "ag": "1", "en": "2"} for kind in TRAGIC.nouns["unit"]},
}


def row_of(text, kind="creature", name="Bog Witch"):
    return {"name": name, "type": kind, **NUMBERS.get(kind, {"cost": "1"}), "text": text}


def card_of(text, kind="creature", vocabulary=HEROES):
    card, mistakes = read_card(row_of(text, kind), vocabulary)
    assert mistakes == [], text
    return card


def standard(text, kind="creature", vocabulary=HEROES):
    return card_of(text, kind, vocabulary).row().get("text", "")


def mistakes_in(text, kind="creature", vocabulary=HEROES):
    return list(map(str, read_card(row_of(text, kind), vocabulary)[1]))


def as_csv(rows, vocabulary=HEROES):
    out = io.StringIO()
    writer = csv.DictWriter(
        out, list(dict.fromkeys([*columns_of(vocabulary), "type"])), extrasaction="ignore"
    )
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


def workbook_of(*rows):
    book = Workbook()
    for row in (HEADING.split(","), *rows):
        book.active.append(row)
    return book


def bytes_of(content):
    if isinstance(content, Workbook):
        out = io.BytesIO()
        content.save(out)
        return out.getvalue()
    return content.encode() if isinstance(content, str) else content


def checked(folder, content, vocabulary=HEROES):
    """The report on a set file of some text, bytes or workbook."""
    path = folder / "set"
    path.write_bytes(bytes_of(content))
    return check_set_data(path.read_bytes(), vocabulary)


def messages(report):
    return [problem.message for problem in report.problems]
