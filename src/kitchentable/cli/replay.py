"""`kitchentable replay`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from kitchentable.cli.common import BAD_INPUT, BAD_USAGE, fail
from kitchentable.cli.language import say
from kitchentable.cli.wording import cause_of, worded_error

# A player's name must not send control codes to the terminal.
CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def replay(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="help.replay.file"),
    ],
    seat: Annotated[int | None, typer.Option(min=0, metavar="N", help="help.replay.seat")] = None,
) -> None:
    from kitchentable.lab import crashes

    try:
        data = file.read_bytes()
        log = "\n".join(
            _played_again(data) if crashes.is_crash_file(data) else _narrated(data, seat)
        )
    except OSError as error:
        fail(f"{file}: {cause_of(error)}.", BAD_INPUT)
    except ValueError as error:
        fail(f"{file}: {worded_error(error)}", BAD_INPUT)
    typer.echo(CONTROLS.sub(" ", log))


def _played_again(data: bytes) -> Iterable[str]:
    from kitchentable.cli.narration import ActionNarrator
    from kitchentable.lab import crashes

    return (say(said["key"], **said["values"]) for said in crashes.replay(data, ActionNarrator()))


def _narrated(data: bytes, seat: int | None) -> Iterable[str]:
    from kitchentable.cli.narration import narrate
    from kitchentable.replays.record import read

    record = read(data)
    if seat is not None and seat >= len(record.players):
        fail(say("log.seats", last=len(record.players) - 1), BAD_USAGE)
    return narrate(record, seat)
