"""Changing the cards, monsters and sites with a file of one's own."""

import json
import re
import subprocess
import sys

import pytest

import kitchentable as kt
from kitchentable.games.overworld.rules.tables.reading import bundled
from kitchentable.games.overworld.rules.tables.validation import validated_rows
from tests.conformance import check_game
from tests.games.overworld.scenario import Table

CHANGES = """
[cards.cake]
name = "Торт"
kind = "food"
copies = 4
heals = 7

[monsters.zombie]
name = "Zombie"
health = 3
melee = 1
speed = 2
drop = "cake"
common = true
"""


def started(folder, text, encoding="utf-8", **options):
    (folder / "mine.toml").write_bytes(text.encode(encoding))
    return kt.new_game("overworld", 1, tables=folder / "mine.toml", **options)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_rows_are_added_or_replaced_and_a_save_carries_them(tmp_path, encoding):
    game = started(
        tmp_path, CHANGES, encoding, position={"players": [{"health": 1, "hand": ["cake"]}, {}]}
    )
    (tmp_path / "mine.toml").unlink()

    table = Table(kt.loads(kt.dumps(game)))

    assert table.game.describe(("eat", "cake")) == "Eat Торт"
    assert table.do("eat", "cake").you.health == 8
    assert table.game.view(0)["monsters"]["zombie"]["health"] == 3


def test_a_changed_game_conforms(tmp_path):
    assert check_game(started(tmp_path, CHANGES), seed=1, probe_rate=0.05) > 10


CAKE = '[cards.cake]\nname = "Cake"\n'
BOOK = CAKE + 'kind = "book"\non = ["sword"]\n'
IMP = '[monsters.imp]\nname = "Imp"\nspeed = 1\n'
HUT = '[sites.hut]\nname = "Hut"\n'
FAULTS = [
    ("[cards.cake\n", "overworld.not_toml", "line 1"),
    ("a = " + "[" * 5000, "overworld.toml_too_deep", "nested too deeply"),
    ("[card.cake]", "data.unknown_key", "has no 'card'. It takes cards, monsters and sites."),
    ("cards = 7", "data.not_a_mapping", "cards: This should be a mapping, not 7."),
    ("cards.cake = 7", "data.not_a_mapping", "cards.cake: This should be a mapping, not 7."),
    ("[cards.Cake]", "overworld.bad_id", "cards: An id has small letters"),
    ("".join(f"[sites.s{n}]\n" for n in range(300)), "overworld.too_many_rows", "sites: There"),
    (CAKE, "data.missing", "cards.cake.kind: This is missing."),
    (CAKE + 'kind = "fod"', "word.unknown", 'the id "fod". Did you mean "food"?'),
    (CAKE + 'kind = "attack"', "overworld.reserved_kind", "cards.cake: The kinds"),
    (CAKE + 'kind = "sword"', "data.missing", "cards.cake.durability: This is missing."),
    (CAKE + 'kind = "food"\nmelee = 2', "data.unknown_key", "cards.cake: This has no 'melee'."),
    (CAKE + 'kind = "food"\nheals = 1.5', "data.wrong_type", "heals: This should be of type int"),
    (CAKE + 'kind = "food"\nheals = 2024-01-02', "data.wrong_type", "cards.cake.heals: "),
    (CAKE + 'kind = "food"\neffects.poisn = 1', "word.unknown", 'Did you mean "poison"?'),
    (CAKE + 'kind = "food"\nrecipe.cake = 1', "overworld.crafted_ingredient", "cards.cake has"),
    (CAKE + 'kind = "book"\non = []', "overworld.book_goes_on_nothing", "cards.cake.on: "),
    (BOOK + "bonus = 1\nreduction = 1", "overworld.bonus_and_reduction", "not both"),
    (BOOK + 'bonus = 1\nagainst = "fire"', "word.unknown", "It can be undead or arthropod."),
    (BOOK + 'against = "undead"', "word.unknown", "It can be fire, explosion or ranged."),
    (IMP + "health = 0", "data.out_of_range", "monsters.imp.health: This should be from 1"),
    (IMP + 'health = 1\ncommon_in = ["swmp"]', "word.unknown", 'Did you mean "swamp"?'),
    (IMP + "health = 1\nsummons.imp = 1", "overworld.summoned_summoner", "monsters.imp is"),
    ('[sites.hut]\nname = " "', "data.missing", "sites.hut.name: This is missing."),
    (HUT + "monsters = [{ imp = 1 }]", "word.unknown", "sites.hut.monsters[0]: I don't know"),
    (HUT + 'places = ["hut"]', "overworld.place_with_places", "can hold no places"),
    (HUT + "rewards = [{ cards.iron = 2, take = 3 }]", "data.out_of_range", "[0].take: This"),
    (HUT + "rewards = [{ cards.iron = 2, up_to = 1 }]", "data.out_of_range", "from 2 to 2, not 1"),
    (HUT + "rewards = [{ choose = 1 }]", "data.out_of_range", "sites.hut.rewards[0].choose: "),
]


@pytest.mark.parametrize(("text", "code", "words"), FAULTS, ids=[fault[2] for fault in FAULTS])
def test_a_fault_is_named_with_its_file_and_its_row(tmp_path, text, code, words):
    with pytest.raises(ValueError, match=f"mine.toml: .*{re.escape(words)}") as refused:
        started(tmp_path, text)

    assert refused.value.code == code
    assert re.search("[а-я]", refused.value.reason.worded("ru"))


def test_a_file_that_is_not_there_and_a_value_that_is_no_path_are_refused(tmp_path):
    with pytest.raises(ValueError, match=r"none\.toml: The file cannot be read"):
        kt.new_game("overworld", tables=tmp_path / "none.toml")
    with pytest.raises(ValueError, match="takes the path of a TOML file, not 7"):
        kt.new_game("overworld", tables=7)


def test_the_bundled_rows_are_valid():
    rows = json.loads(bundled().source)

    assert validated_rows(rows, base={}) == rows


def test_the_rows_in_a_save_are_validated():
    saved = json.loads(kt.dumps(kt.new_game("overworld", 1)))
    saved["setup"]["tables"]["cards"]["bread"]["heals"] = "ten"

    with pytest.raises(ValueError, match=r"cards\.bread\.heals: This should be of type int"):
        kt.loads(json.dumps(saved))


def test_a_game_with_the_bundled_tables_starts_and_opens_without_pydantic():
    program = (
        "import sys, kitchentable as kt; kt.loads(kt.dumps(kt.new_game('overworld')));"
        "print('pydantic' in sys.modules)"
    )

    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


def test_every_card_monster_and_site_reads_in_words():
    table = Table(kt.new_game("overworld", 1))
    view, say = table.game.view(0), table.state.phrasebook.say

    rewards = [reward["text"] for site in view["sites"].values() for reward in site["rewards"]]
    things = [thing for kind in ("cards", "monsters", "sites") for thing in view[kind].values()]
    lines = [
        say(line) for line in (*rewards, *(line for thing in things for line in thing["text"]))
    ]

    assert all(card["text"] for card in view["cards"].values())
    assert "Heals 10." in lines and not any("{{" in line for line in lines)
