"""Positions in which seat 0 has an Engine, a creature whose text a test gives."""

import csv

import kitchentable as kt

TIRELESS = " 999 times a turn."

COLUMNS = {
    "heroes": {"type": "creature", "cost": 0, "strike": 1, "life": 3},
    "tragic": {"type": "recruit", "cost": 0, "st": 1, "ag": 1, "en": 3},
    "berserk": {"cost": 3, "life": 8, "moves": 1, "weak": 1, "medium": 2, "strong": 2},
}
EMPTY = {"heroes": ["element"], "tragic": [], "berserk": ["element", "elite"]}


def with_engines(game_id, folder, text, engines=2, foes=1, foes_text=""):
    """The foe's creatures are as large as the Engines. Nobody draws a card that could be played."""
    path, plain = folder / "engines.csv", COLUMNS[game_id]
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.DictWriter(file, ["name", *plain, "text", *EMPTY[game_id]])
        rows.writeheader()
        rows.writerow({**plain, "name": "Engine", "text": text})
        rows.writerow({**plain, "name": "Foe", "text": foes_text})
        rows.writerow({**plain, "name": "Blank", "cost": 5})
    armies = [["Engine"] * engines, ["Foe"] * foes]
    if game_id == "berserk":
        cells = [[10, 11, 12, 13, 14, 5, 6, 7], [15, 16, 17, 18, 19, 20, 21, 22]]
        sides = [
            {"creatures": [{"card": c, "cell": at} for c, at in zip(army, row, strict=False)]}
            for army, row in zip(armies, cells, strict=True)
        ]
    else:
        zone = "creatures" if game_id == "heroes" else "units"
        sides = [{zone: army, "deck": ["Blank"] * 25} for army in armies]
    return kt.new_game(game_id, seed=0, cards=path, position={"sides": sides})
