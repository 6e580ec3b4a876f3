"""The replay file: gzipped JSON Lines, with a header and then a line for each step."""

import gzip
import io
import zlib
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.events import Event
from kitchentable.core.game import Game
from kitchentable.core.saving import packed, to_json, unpacked
from kitchentable.core.validation import reason_for
from kitchentable.games import restore

FORMAT = 1
SUFFIX = ".jsonl.gz"
MEGABYTE = 1024 * 1024
MOST_BYTES = 10 * MEGABYTE
MOST_UNZIPPED = 200 * MEGABYTE
MOST_IN_A_LINE = 10 * MEGABYTE
MOST_LINES = 100_000

Name = Annotated[str, Field(pattern=r"^[^\x00]*$", max_length=100)]


class BadRecord(CodedError):
    """A replay file that cannot be used."""


class Player(NamedTuple):
    player: Annotated[str, Field(pattern=r"^(me|friend|bot:(random|easy|medium|hard)(:\d+)?)$")]
    name: Name | None


class Entry(NamedTuple):
    seat: int | None
    actions: list[list[str | int]]
    events: list[Event]
    snapshot: bytes
    """The state after it, packed."""


class Record(NamedTuple):
    players: list[Player]
    setup: bytes
    entries: list[Entry]

    def game_at(self, place: int) -> Game:
        return restore(unpacked(self.setup) | unpacked(self.entries[place].snapshot))


class _Line(BaseModel):
    """It ignores an unknown key, which a later version may have added within this format."""

    model_config = ConfigDict(strict=True)


class _Version(_Line):
    kitchentable: Literal["replay"]
    format: int


class _Header(_Line):
    players: list[Player]
    setup: dict[str, Any]


class _Step(_Line):
    seat: int | None = Field(ge=0, le=99)
    actions: list[list[str | int]]
    events: list[Event]
    snapshot: dict[str, Any]


Shape = TypeVar("Shape", bound=_Line)


def write(record: Record) -> bytes:
    header = {
        "kitchentable": "replay",
        "format": FORMAT,
        "players": [player._asdict() for player in record.players],
        "setup": unpacked(record.setup),
    }
    file = io.BytesIO()
    with gzip.open(file, "wt", compresslevel=6, encoding="utf-8", newline="\n") as lines:
        print(to_json(header), file=lines)
        for entry in record.entries:
            events = [event._asdict() for event in entry.events]
            step = entry._asdict() | {"events": events, "snapshot": unpacked(entry.snapshot)}
            print(to_json(step), file=lines)
    return file.getvalue()


def read(data: bytes) -> Record:
    """Zipped or not, since some browsers unzip what they download. Every step is checked."""
    lines = _lines(data)
    number, first = next(lines, (1, b""))
    _check_version(first)
    header = _parsed(_Header, number, first)
    entries, over = [], False
    for number, line in lines:
        step = _parsed(_Step, number, line)
        try:
            game = restore(header.setup | step.snapshot)
        except CodedError as error:
            raise BadRecord(error.reason.at(Reason("replay.line", line=number))) from None
        if game.players != len(header.players):
            seats, named = game.players, len(header.players)
            raise BadRecord("replay.wrong_players", line=number, seats=seats, named=named)
        entries.append(Entry(step.seat, step.actions, step.events, packed(step.snapshot)))
        over = game.over
    if not over:
        raise BadRecord("replay.unfinished", line=number)
    return Record(header.players, packed(header.setup), entries)


def _lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    plain = io.BytesIO(data)
    file = gzip.GzipFile(fileobj=plain) if data.startswith(b"\x1f\x8b") else plain
    number = 0
    try:
        while line := file.readline(MOST_IN_A_LINE):
            number += 1
            if number > MOST_LINES:
                raise BadRecord("replay.too_many_lines", most=MOST_LINES)
            if len(line) == MOST_IN_A_LINE or file.tell() > MOST_UNZIPPED:
                raise BadRecord(
                    "replay.too_large",
                    megabytes=MOST_UNZIPPED // MEGABYTE,
                    line_megabytes=MOST_IN_A_LINE // MEGABYTE,
                )
            if line := line.removeprefix(b"\xef\xbb\xbf").strip():
                yield number, line
    except (OSError, EOFError, zlib.error):
        raise BadRecord("replay.cannot_unzip") from None


def _check_version(line: bytes) -> None:
    try:
        format = _Version.model_validate_json(line).format
    except ValidationError:
        if b'"setup"' in line and b'"pending"' in line:
            raise BadRecord("replay.is_a_save") from None
        raise BadRecord("replay.not_a_replay") from None
    if format != FORMAT:
        raise BadRecord("replay.unknown_format", format=format, known=FORMAT)


def _parsed(shape: type[Shape], number: int, line: bytes) -> Shape:
    try:
        return shape.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        if not fault["loc"]:
            raise BadRecord("replay.line_not_json", line=number) from None
        cause = reason_for(fault).at(".".join(map(str, fault["loc"])))
        raise BadRecord("replay.damaged_line", line=number, cause=cause) from None
