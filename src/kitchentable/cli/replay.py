"""`kitchentable replay`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from kitchentable.cli.common import BAD_INPUT, BAD_USAGE, fail

# A player's name must not be able to command the terminal.
CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A replay, exported from the page.")],
    seat: Annotated[
        int | None, typer.Option(min=0, help="Tell only what this seat saw. The first is 0.")
    ] = None,
) -> None:
    """Tell a finished game in words."""
    from kitchentable.replays.record import BadRecord, read
    from kitchentable.replays.telling import tell

    try:
        record = read(file.read_bytes())
        if seat is not None and seat >= len(record.players):
            fail(f"The seats of this game are 0 to {len(record.players) - 1}.", BAD_USAGE)
        story = "\n".join(tell(record, seat))
    except OSError as error:
        fail(f"{file}: {error.strerror}.", BAD_INPUT)
    except BadRecord as error:
        fail(f"{file}: {error}", BAD_INPUT)
    typer.echo(CONTROLS.sub(" ", story))
