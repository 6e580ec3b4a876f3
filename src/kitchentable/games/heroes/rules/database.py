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
from kitchentable.games.heroes.rules.published.mending import mend, without_reminders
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
ADDED_CLASS = re.compile(r"Эррата от [0-9.]+\s+Добавлен (?:подтип|класс):? «([\w -]{1,40})»\.?")
OF_AN_ICON = re.compile(r"Эррата от [0-9.]+\s+Исправлен значок [^.]*\.(?: До этого [^.]*\.)?")
SYMBOLS = re.compile(r"\{(?:COIN|TAP)\}|\[монета\]")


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
    if added := ADDED_CLASS.fullmatch(text_in(fields.get("errata"))):
        named.append(added[1])
    own = (one.removeprefix("Герой-") for one in named if one == TERRAIN or one not in KINDS)
    return tuple(dict.fromkeys(one[:1].upper() + one[1:] for one in own))


def _erratum(erratum: str, text: str) -> tuple[str, ...]:
    """Most end with the corrected text, and the record then has that already."""
    if ADDED_CLASS.fullmatch(erratum) or OF_AN_ICON.fullmatch(erratum):
        return ()
    new, old = (letters_of(SYMBOLS.sub("", without_reminders(one))) for one in (erratum, text))
    applied = old and new.endswith(old)
    return (one_line(erratum),) if erratum and not applied else ()


DATABASE = DatabaseFormat(VOCABULARY, frozenset(["name", "type", "health"]), record_of, mend)
