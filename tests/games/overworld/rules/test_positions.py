"""What is said of a position that cannot be set up."""

import re

import pytest

import kitchentable as kt
from tests.games.overworld.scenario import position, worn


@pytest.mark.parametrize(
    ("you", "code", "words"),
    [
        ({"helth": 3}, "data.unknown_key", ": This has no 'helth'. It takes cell, health,"),
        ({"health": 21}, "data.out_of_range", ".health: This should be from 1 to 20, not 21."),
        ({"cell": True}, "data.wrong_type", ".cell: This should be of type int, not True."),
        ({"hand": "bread"}, "data.wrong_type", ".hand: This should be of type list"),
        ({"loot": ["bred"]}, "word.unknown", '.loot[0]: I don\'t know the id "bred". Did you mean'),
        ({"effects": {7: 1}}, "word.unknown", '.effects: I don\'t know the id "7".'),
        ({"breath": 11}, "data.out_of_range", ".breath: This should be from 0 to 10, not 11."),
        ({"hand": ["trident"] * 2}, "overworld.too_few_copies", ".hand: The deck has only 1 of"),
        ({"charge": "ready"}, "overworld.charge_without_weapon", ".charge: This needs a ranged"),
        ({"armour": "bow"}, "overworld.wrong_slot", ".armour: Bow does not go in that slot."),
        (
            {"weapon": worn("bow", "smite")},
            "overworld.wrong_book",
            ".weapon: Bow cannot take Smite",
        ),
        ({"weapon": worn("bow", durability=13)}, "data.out_of_range", ".weapon.durability: "),
        ({"weapon": {"books": []}}, "data.missing", ".weapon.card: This is missing."),
    ],
)
def test_a_fault_in_a_player_is_named_with_its_place(you, code, words):
    with pytest.raises(ValueError, match=re.escape(f"position.players[0]{words}")) as refused:
        position(you)

    assert refused.value.code == code


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        ({"players": [{}]}, "overworld.player_count", ".players: This should list 2 to 4 players"),
        ({"players": [{"cell": 45}, {}]}, "overworld.shared_cell", ": Two players share a cell."),
        ({"active": 2}, "data.out_of_range", ".active: This should be from 0 to 1, not 2."),
        ({"biomes": "random"}, "data.not_a_mapping", ".biomes: This should be a mapping"),
        ({"biomes": None}, "data.not_a_mapping", ".biomes: This should be a mapping"),
        ({"biomes": {"osean": [1]}}, "word.unknown", ".biomes: I don't know"),
        ({"biomes": {"ocean": [100]}}, "data.out_of_range", ".biomes.ocean[0]: This should be"),
        ({"buildings": [{"cell": 3}]}, "data.missing", ".buildings[0].site: This is missing."),
    ],
)
def test_any_other_fault_is_named_with_its_place(data, code, words):
    with pytest.raises(ValueError, match=re.escape(f"position{words}")) as refused:
        kt.new_game("overworld", position={"players": [{}, {}], **data})

    assert refused.value.code == code
