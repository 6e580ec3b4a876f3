"""Changing the cards, monsters and sites with a file of one's own."""

import pytest

import kitchentable as kt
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


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[cards.cake\n", "line 1"),
        ("[card.cake]", "has no 'card'"),
        ("[cards.Cake]", "small letters"),
        ('[cards.cake]\nname = "Cake"', "cards.cake lacks its kind"),
        ('[cards.cake]\nname = "Cake"\nkind = "fod"', 'Did you mean "food"'),
        ('[cards.cake]\nname = "Cake"\nkind = "food"\nmelee = 2', "has no 'melee'"),
        ('[cards.cake]\nname = "Cake"\nkind = "food"\nheals = 1.5', "heals should be of type int"),
        (
            '[cards.cake]\nname = "Cake"\nkind = "food"\nrecipe = { cake = 1 }',
            "cannot be part of one",
        ),
        ('[monsters.imp]\nname = "Imp"\nhealth = 0\nspeed = 1', "health should be from 1"),
        ('[sites.hut]\nname = "Hut"\nmonsters = [{ imp = 1 }]', 'the id "imp"'),
        ('[sites.hut]\nname = "Hut"\nplaces = ["hut"]', "can hold no places"),
        ("cards = 7", "cards should be"),
    ],
)
def test_a_fault_is_named_with_its_file_and_its_row(tmp_path, text, reason):
    with pytest.raises(ValueError, match=f"mine.toml: .*{reason}"):
        started(tmp_path, text)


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
