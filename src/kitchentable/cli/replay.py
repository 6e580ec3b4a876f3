"""`kitchentable replay`."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from kitchentable.cli.common import BAD_INPUT, BAD_USAGE, fail

# A player's name must not be able to command the terminal.
CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def replay(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A replay from the page, or a failed game from simulate."
        ),
    ],
    seat: Annotated[
        int | None, typer.Option(min=0, help="Tell only what this seat saw. The first is 0.")
    ] = None,
) -> None:
    """Tell a finished game in words."""
    from kitchentable.lab import crashes

    try:
        data = file.read_bytes()
        story = "\n".join(
            crashes.replay(data) if crashes.is_crash_file(data) else _told(data, seat)
        )
    except OSError as error:
        fail(f"{file}: {error.strerror}.", BAD_INPUT)
    except ValueError as error:
        fail(f"{file}: {error}", BAD_INPUT)
    typer.echo(CONTROLS.sub(" ", story))


def _told(data: bytes, seat: int | None) -> Iterable[str]:
    from kitchentable.replays.record import read
    from kitchentable.replays.telling import tell

    record = read(data)
    if seat is not None and seat >= len(record.players):
        fail(f"The seats of this game are 0 to {len(record.players) - 1}.", BAD_USAGE)
    return tell(record, seat)
