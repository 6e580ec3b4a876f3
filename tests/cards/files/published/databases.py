"""Cards of our own, laid out as the players' databases have theirs."""

import json
from itertools import count

from kitchentable.games import library_of

IDS = count(7001)


def heroes(name="Хорёк", text="", **fields):
    return {
        "id": next(IDS),
        "name": name,
        "cost": 2,
        "elements": ["Леса"],
        "type": "Существо",
        "firstClass": None,
        "attack": 2,
        "health": 3,
        "rarity": "Частая",
        "text": text,
        "painter": None,
        "number": 1,
        "setInfo": {"name": "Первый выпуск", "ordinal": 1},
        "errata": None,
        "cardClasses": [],
    } | fields


def spell(text, name="Сглаз", **fields):
    return heroes(name, text, **{"type": "Заклинание", "attack": None, "health": None} | fields)


def hero(name="Лесничий", text=""):
    return heroes(name, text, type="Герой", cost=None, attack=None, health=27)


def berserk(name="Хорёк", text="", **fields):
    return {
        "id": str(90_000 + next(IDS)),
        "set_id": 90,
        "number": 1,
        "name": name,
        "rarity": 2,
        "cost": 4,
        "elite": False,
        "uniq": False,
        "color": 4,
        "class": [""],
        "type": 0,
        "life": 7,
        "move": 1,
        "hit": [1, 2, 4],
        "icons": {},
        "text": text,
        "alts": [],
    } | fields


def as_file(records):
    return json.dumps(records, ensure_ascii=False, indent=2).encode()


def pool_of(*records, rewordings=()):
    library = library_of("berserk" if "life" in records[0] else "heroes")
    return library.pool(library.database("cards.json", as_file(records)), rewordings)


def card_of(*records, rewordings=()):
    """That of the first record."""
    return pool_of(*records, rewordings=rewordings).find(records[0]["name"])


def run_part(card):
    """The standard wording of what the rules run."""
    return card.row().get("text", "").partition("By hand:")[0].strip()
