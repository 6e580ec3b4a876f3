"""Whether two machines would play the same games. A version number does not change with an edit."""

import inspect
from functools import cache
from hashlib import blake2b
from pathlib import Path

from kitchentable.lab import players

PACKAGE = Path(__file__).parents[1]
FOLDERS = ("core", "cards", "effects", "games", "ai", "lab")
SUFFIXES = (".py", ".csv", ".json", ".toml", ".txt")


def of_disk(bots: tuple[str, ...], files: tuple[str, ...]) -> str:
    """Of the code and data that decide games, the modules of a user's bots, and some files."""
    return _of_package() + _of_extras(bots, files)


def of_process(bots: tuple[str, ...], files: tuple[str, ...]) -> str:
    """As they were when this process first used them, since it never imports a module again."""
    return _of_package_at_first() + _of_extras_at_first(bots, files)


def _of_package() -> str:
    paths = [path for folder in FOLDERS for path in (PACKAGE / folder).rglob("*")]
    kept = (path for path in paths if path.suffix in SUFFIXES)
    return _digest(sorted(kept, key=lambda path: path.parts))


def _of_extras(bots: tuple[str, ...], files: tuple[str, ...]) -> str:
    modules = [
        inspect.getfile(players.imported(name)) for name in bots if players.is_user_bot(name)
    ]
    return _digest([Path(name) for name in (*modules, *files)])


_of_package_at_first, _of_extras_at_first = cache(_of_package), cache(_of_extras)


def _digest(paths: list[Path]) -> str:
    whole = blake2b(digest_size=16)
    for path in paths:
        # Git on Windows may change the ends of lines.
        whole.update(blake2b(path.read_bytes().replace(b"\r\n", b"\n")).digest())
    return whole.hexdigest()
