"""`kitchentable replay`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from kitchentable.cli.common import BAD_INPUT, BAD_USAGE, fail

# A player's name must not send control codes to the terminal.
CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def replay(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A replay from the page, or a failed game from simulate."
        ),
    ],
    seat: Annotated[
        int | None, typer.Option(min=0, help="Show only what this seat saw. The first is 0.")
    ] = None,
) -> None:
    """Print the log of a finished or failed game."""
    from kitchentable.lab import crashes

    try:
        data = file.read_bytes()
        log = "\n".join(
            crashes.replay(data) if crashes.is_crash_file(data) else _narrated(data, seat)
        )
    except OSError as error:
        fail(f"{file}: {error.strerror}.", BAD_INPUT)
    except ValueError as error:
        fail(f"{file}: {error}", BAD_INPUT)
    typer.echo(CONTROLS.sub(" ", log))


def _narrated(data: bytes, seat: int | None) -> Iterable[str]:
    from kitchentable.replays.narration import narrate
    from kitchentable.replays.record import read

    record = read(data)
    if seat is not None and seat >= len(record.players):
        fail(f"The seats of this game are 0 to {len(record.players) - 1}.", BAD_USAGE)
    return narrate(record, seat)
