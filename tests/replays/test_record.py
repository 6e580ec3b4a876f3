import gzip
import json

import pytest

import kitchentable as kt
from kitchentable.replays import record
from tests.replays.recording import recorded

RECORD = recorded("heroes", 8)
FILE = record.write(RECORD)
TEXT = gzip.decompress(FILE)


def edited(line, **changes):
    lines = [json.loads(one) for one in TEXT.splitlines()]
    lines[line - 1] |= changes
    return "\n".join(map(json.dumps, lines)).encode()


@pytest.mark.parametrize(
    "data",
    [FILE, TEXT, b"\xef\xbb\xbf" + TEXT, TEXT.replace(b"\n", b"\r\n\r\n"), edited(2, later=1)],
    ids=["zipped", "unzipped", "with a BOM", "with other line ends", "with a field added"],
)
def test_a_file_reads_as_the_record_that_was_written(data):
    assert record.read(data) == RECORD


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (b"", "replay.not_a_replay", "not a replay"),
        (b"2 Pawn\n", "replay.not_a_replay", "not a replay"),
        (b"[" * 100_000, "replay.not_a_replay", "not a replay"),
        (kt.dumps(kt.new_game("heroes")).encode(), "replay.is_a_save", "one saved position"),
        (FILE[:-30], "replay.cannot_unzip", "cut short"),
        (b"\n".join(TEXT.splitlines()[:4]), "replay.unfinished", "stops at line 4"),
        (TEXT[:-50], "replay.line_not_json", "Line 11 is damaged"),
        (edited(1, format=2), "replay.unknown_format", "Upgrade kitchentable"),
        (edited(1, players=[["me", None]]), "replay.wrong_players", "the header names 1"),
        (
            edited(1, players=[["root", None], ["me", None]]),
            "replay.damaged_line",
            r"Line 1 is damaged \(players",
        ),
        (edited(3, events=[{"key": 7}]), "replay.damaged_line", r"Line 3 is damaged \(events"),
        (
            edited(4, snapshot={"format": 1, "state": {}}),
            "save.damaged",
            "Line 4: This saved game is damaged",
        ),
        (gzip.compress(b" " * record.MOST_IN_A_LINE), "replay.too_large", "at most"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, code, words):
    with pytest.raises(record.BadRecord, match=words) as refused:
        record.read(data)

    assert refused.value.code == code
