"""A game with no encoding of its own still has an environment."""

import random
from dataclasses import replace
from typing import Any, Literal, NotRequired

import pytest
from typing_extensions import TypedDict

from kitchentable.games import spec_of
from kitchentable.games.encoding import Codes, Entries, Overflow, Rows, labels, writer
from kitchentable.lab import default_encoding, env, environment
from kitchentable.lab.default_encoding import layout_of


class Pawn(TypedDict):
    at: tuple[int, int]
    colour: Literal["red", "blue"]


class Hidden(TypedDict):
    hidden: bool


class Board(TypedDict):
    turn: int | None
    pawns: list[Pawn | Hidden]
    purse: dict[str, int]
    extra: NotRequired[Any]


VIEW = {
    "turn": None,
    "pawns": [{"at": (3, 4), "colour": "red"}, {"hidden": True}, {"hidden": True}],
    "purse": {"gold": 7},
    "extra": [5],
}


def test_the_type_gives_the_fields_and_the_samples_give_the_room():
    assert layout_of([Board], [VIEW], "view") == {
        "turn": None,
        "pawns": Rows(6, {"at": Rows(4), "colour": None, "hidden": None}),
        "purse": Entries(4),
        "extra": Rows(4),
    }


def test_every_part_of_a_view_is_written_under_its_label_or_else_overflows():
    layout, codes, numbers = layout_of([Board], [VIEW], "view"), Codes(["gold", "red"]), []
    write = writer(layout, codes)

    write(VIEW, numbers)

    seen = dict(zip(labels(layout), numbers, strict=True))
    assert (seen["turn"], seen["pawns.0.at.1"], seen["pawns.1.hidden"]) == (-1, 4, 1)
    assert (seen["purse.0.key"], seen["purse.0.value"]) == (codes("gold"), 7)
    with pytest.raises(Overflow, match="5 purse"):
        write(VIEW | {"purse": dict.fromkeys("abcde", 1)}, [])


def test_a_part_with_no_one_shape_is_refused_by_name():
    class Odd(TypedDict):
        score: int | list[int]

    with pytest.raises(TypeError, match=r"view\.score has no one shape"):
        layout_of([Odd], [], "view")


def test_a_whole_game_is_played_through_it(monkeypatch):
    bare = replace(spec_of("heroes"), encoding=None)
    monkeypatch.setattr(environment, "spec_of", lambda game: bare)
    monkeypatch.setattr(default_encoding, "SAMPLED_POSITIONS", 300)
    table, chance = env("heroes", format="training"), random.Random(1)
    table.reset(seed=1)

    for agent in table.agent_iter():
        seen, _, over, _, _ = table.last()
        assert table.observation_space(agent).contains(seen)
        assert seen["observation"][table.labels.index("turn")] == table.game.view(0)["turn"]
        table.step(None if over else chance.randrange(seen["action_mask"].sum()))

    assert table.game.over
    assert {"attack", "Pif"} <= set(table.words)
