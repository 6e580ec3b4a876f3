"""The players' database of published cards, as berserkdeck.ru lays it out."""

import re

from kitchentable.cards.files.published.records import (
    DatabaseFormat,
    Fields,
    Record,
    letters_of,
    list_in,
    number_in,
    numbers_in,
    text_in,
    words_in,
)
from kitchentable.cards.language.parsing.by_hand import one_line
from kitchentable.games.heroes.rules.published.cards import TERRAIN
from kitchentable.games.heroes.rules.vocabulary import CREATURE, HERO, SPELL, VOCABULARY

KINDS = {
    "Герой": HERO,
    "Существо": CREATURE,
    "Заклинание": SPELL,
    "Оружие": "weapon",
    "Броня": "armour",
    "Амулет": "amulet",
    "Событие": "event",
    "Местность": "event",
}
ELEMENTS = dict(zip(("Степи", "Горы", "Леса", "Болота", "Тьма"), VOCABULARY.elements, strict=False))
RARITIES = dict(
    zip(("Частая", "Необычная", "Редкая", "Ультраредкая"), VOCABULARY.rarities, strict=True)
)
LEAST = {HERO: {"life": 1}, CREATURE: {"cost": 0, "strike": 0, "life": 1}}
AN_X = re.compile(r"\b[XХ]\b")
X_EXPLAINED = re.compile(r"(?i)где [XХ]\b|(?:дополнительн|потер|заплат|сброс)\w* [XХ]\b|[XХ] ?\{")

LOST_TAP = re.compile(r"(?m)(^|[.\"«] ?|получает:? )([0-9]+ ?)?:")
LOST_CLOSED_COIN = re.compile(r"(?i)\b(получ\w+ (?:[0-9]+ )?закрыт(?:ую|ые|ых))(?= ?[,.;]|$)")
REMINDER = re.compile(
    r"(?i) ?\((?:сражение считается атакой|эта особенность работает на кладбище)\.?\)"
)
"""What they say is so anyway."""
LIMIT = re.compile(r"(?i)[.\s]*\(\s*((?:один|1|два|2) раза? (?:за|в) (?:ход|игру))\.?\s*\)\.?")
LOST_COIN = re.compile(
    r"(?i)\b((?:получ(?:ите|ить)|(?:игрок|противник) получает|дополнительные) (?:[0-9]+|[XХ]))"
    r"(?= до конца| ?[,.;]|$)"
)


def record_of(fields: Fields) -> Record:
    printed_type, text = words_in(fields.get("type")), text_in(fields.get("text"))
    kind = KINDS.get(printed_type, "event")
    numbers = {
        "cost": fields.get("cost"),
        "strike": fields.get("attack"),
        "life": fields.get("health"),
    }
    cells, gaps = numbers_in(numbers, LEAST.get(kind, {"cost": 0}))
    if cells.get("cost") == "0" and AN_X.search(text) and not X_EXPLAINED.search(text):
        cells["cost"] = "X"
    if printed_type not in KINDS:
        gaps += (f"Тип карты: {printed_type or '?'}.",)
    if kind in VOCABULARY.wielded and (strike := number_in(numbers["strike"])):
        gaps += (f"Удар: {strike}.",)
    elements = [one for one in list_in(fields.get("elements")) if not one.startswith("Нейтрал")]
    gaps += tuple(f"Стихия: {one}." for one in elements if one not in ELEMENTS)
    cells |= {
        "type": kind,
        "element": "/".join(ours for theirs, ours in ELEMENTS.items() if theirs in elements),
        "rarity": RARITIES.get(words_in(fields.get("rarity")), VOCABULARY.rarities[0]),
    }
    about = fields.get("setInfo")
    about = about if isinstance(about, dict) else {}
    return Record(
        ids=(words_in(fields.get("id")),),
        printed_name=words_in(fields.get("name")),
        sets=list_in(fields.get("set") or about.get("name")),
        number=number_in(fields.get("number"), 99_999) or 0,
        text=text,
        cells=cells,
        classes=_classes(fields, printed_type),
        gaps=gaps,
        doubts=_erratum(text_in(fields.get("errata")), text),
        lacks_text=not (letters_of(text) or (kind == CREATURE and fields.get("text") is not None)),
        age=(fields.get("isActual") is True, number_in(about.get("ordinal")) or 0),
    )


def _classes(fields: Fields, printed_type: str) -> tuple[str, ...]:
    """Without those that only repeat its type: "Герой-маг" is a Маг."""
    lists = (list_in(fields.get(field)) for field in ("cardClasses", "firstClass", "secondClass"))
    named = [one for classes in lists for one in classes] + [TERRAIN] * (printed_type == TERRAIN)
    own = (one.removeprefix("Герой-") for one in named if one == TERRAIN or one not in KINDS)
    return tuple(dict.fromkeys(one[:1].upper() + one[1:] for one in own))


def _erratum(erratum: str, text: str) -> tuple[str, ...]:
    """Most end with the corrected text, and the record then has that already."""
    applied = letters_of(text) and letters_of(erratum).endswith(letters_of(text))
    return (one_line(erratum),) if erratum and not applied else ()


def mend(text: str) -> str:
    """The database has lost many a symbol: a closing before a colon, and a coin after a number."""
    text = re.sub(r"\bТАП\b", "{TAP}", text)
    text = LOST_TAP.sub(lambda m: f"{m[1]}{m[2] + '{COIN}' if m[2] else '{TAP}'}:", text)
    text = LOST_CLOSED_COIN.sub(r"\1 {COIN}", REMINDER.sub("", text))
    text = LIMIT.sub(r". \1.", text)
    return LOST_COIN.sub(r"\1{COIN}", text)


DATABASE = DatabaseFormat(VOCABULARY, frozenset(["name", "type", "health"]), record_of, mend)
