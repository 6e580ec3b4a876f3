"""A small database of our own cards, in the shape of the one that Heroes' players use."""

import json

HERO, MUTE_HERO, ODD = "Смотритель маяка", "Молчаливый паромщик", "Болтливый ветряк"
PLACES = ("моста", "брода", "рощи", "мельницы", "пасеки", "ручья", "колодца", "сада")
GUARDS = [f"Страж {place}" for place in PLACES]
ODD_TEXT = "Каждый игрок рассказывает короткую сказку."


def record(number, name, text="", kind="Существо", set="Первая гроза", **more):
    numbers = {"cost": 1 + number % 3, "attack": 1 + number % 2, "health": 2}
    if kind == "Герой":
        numbers = {"cost": None, "attack": None, "health": 9, "elements": ["Леса"]}
    about = {"id": 7000 + number, "number": number, "name": name, "type": kind, "text": text}
    return about | {"elements": [], "rarity": "Частая", "set": set, "errata": None} | numbers | more


def records():
    return [
        record(1, HERO, "В начале вашего хода возьмите карту.", "Герой"),
        record(2, MUTE_HERO, "", "Герой"),
        record(3, ODD, ODD_TEXT, set="Вторая гроза"),
        record(4, "Пиф", "Рывок.", set="Вторая гроза"),
        *(record(10 + number, name, "Орда.") for number, name in enumerate(GUARDS)),
    ]


def database(cards=None):
    return json.dumps(cards or records(), ensure_ascii=False).encode()


def deck_list(hero=HERO, *more):
    """As a player would paste it."""
    lines = [f"1 {hero}", *(f"5 {name}" for name in GUARDS), *(f"2 {name}" for name in more)]
    return "\n".join([*lines, ""])
