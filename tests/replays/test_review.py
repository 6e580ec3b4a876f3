"""The coach numbers turns as the table does, wherever its record begins."""

import pytest

from kitchentable.replays.review import review
from tests.effort import repeat
from tests.replays.recording import recorded


@pytest.mark.parametrize(
    ("game", "moves", "number"),
    [
        ("heroes", 40, "turn"),
        ("overworld", 24, "round"),
        repeat("tragic", 60, "turn"),
        repeat("berserk", 90, "turn"),
        repeat("battles", 150, "round"),
    ],
)
def test_a_game_that_is_played_on_keeps_its_turns_numbers(game, moves, number):
    whole = recorded(game, moves)
    record = whole._replace(entries=whole.entries[-moves // 3 :])

    chances, turning_points = review(record, 0, seconds=0.2)

    points = [*chances, *turning_points]
    shown = [record.game_at(point.place).view(None)[number] for point in points]
    assert [point.turn for point in points] == shown
    assert min(shown) > 1
    assert turning_points
