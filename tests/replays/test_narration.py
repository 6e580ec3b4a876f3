import re

import pytest
from typer.testing import CliRunner

import kitchentable as kt
from kitchentable.cli import app
from kitchentable.replays import record
from tests.games.large import LARGE_GAMES
from tests.replays.recording import recorded


@pytest.fixture
def replay(tmp_path):
    def replay(found, *flags):
        file = tmp_path / "game.jsonl.gz"
        file.write_bytes(found if isinstance(found, bytes) else record.write(found))
        return CliRunner().invoke(app, ["replay", str(file), *flags])

    return replay


@pytest.mark.parametrize("game", kt.game_ids())
def test_each_game_is_told_with_its_players_names(replay, game):
    told = replay(recorded(game, 120))

    lines = told.stdout.splitlines()
    assert (told.exit_code, lines[0]) == (0, f"A game of {game} between Anna and Bot 2 (easy).")
    if game in LARGE_GAMES:
        assert len(lines) > 30 and sum("Anna" in line for line in lines) > 3
        assert re.fullmatch(r"(Anna|Bot 2 \(easy\)) won: .+\.", lines[-1])
    else:
        assert re.fullmatch(r"(.+ won|A draw): .+\.", lines[-1])
    assert not re.search(r"\{\{|Commander \d|Player \d", told.stdout)


def test_it_reveals_all_unless_a_seat_is_named(replay):
    found = recorded("heroes", 20)

    whole, own = replay(found).stdout, replay(found, "--seat", "0").stdout

    assert "drew a card" not in whole
    assert "Bot 2 (easy) drew a card" in own and "Anna drew a card" not in own
    assert replay(found, "--seat", "2").exit_code == 2


def test_a_name_cannot_command_the_terminal(replay):
    assert "\x07" not in replay(recorded("heroes", 2, names=("A\x07", None))).stdout


def test_a_bad_or_missing_file_gets_one_line(replay, tmp_path):
    missing = CliRunner().invoke(app, ["replay", str(tmp_path / "nowhere")])

    for run, words in ((replay(b"2 Pawn"), "not a replay"), (missing, "No such file")):
        assert (run.exit_code, len(run.stderr.splitlines()), words in run.stderr) == (1, 1, True)
