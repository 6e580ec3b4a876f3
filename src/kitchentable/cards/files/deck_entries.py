"""One line of a deck's list: its count and its name, among whatever else programs put there."""

import re
from collections.abc import Callable, Iterator

MOST_TAGS = 4
NUMBER = r"(?P<count>-?[0-9]+)(?:[.,]00?)?"
TIMES = r"(?:[xх×*]|шт\.?|pcs\.?|copies)"
APART = r"(?:\s*[,;|:]\s*|\s+[-–—]\s+|\s+)"
COUNT_FIRST = [
    rf'"?{NUMBER}"?\s*{TIMES}?{APART}(?P<name>.+)',
    rf"(?:[xх×]\s?|[(\[]){NUMBER}[)\]]?\s+(?P<name>.+)",
    rf"{NUMBER}[xх×](?P<name>\S.*)",
]
COUNT_LAST = [
    rf"(?P<name>.+?){APART}[xх×*] ?{NUMBER}",
    rf"(?P<name>.+?)\s*[(\[]{TIMES}?{NUMBER}\s*{TIMES}?[)\]]",
    rf'(?P<name>.+?){APART}"?{NUMBER}"?\s*{TIMES}?',
]
COUNTS = [re.compile(pattern, re.IGNORECASE) for pattern in (*COUNT_FIRST, *COUNT_LAST)]
# Which printing it is: XMage's before the name, and Arena's and Forge's after it.
PRINTING = re.compile(
    r"^\[(?:\w*:[^\]]*|(?![xх]?[0-9]+[xх]?\])\w{0,6})\]\s*"
    r"|\s+\((?![xх]?[0-9]+[xх]?\))\w{2,6}\)(?:\s+\S+)?(?:\s+\*\w\*)?$|\+?\|.*$|\+$"
)
COMMENT = re.compile(r"\s+(?:#(?![0-9])|//)")
# A category, a foil's star or a label. A number in brackets is a count.
TAG = re.compile(r"\s+(?:\[(?![xх]?[0-9]+[xх]?\])[^\]]*\]|\*\w+\*|\^[^^]*\^|<[^>]*>|\{[^}]*\})$")

Known = Callable[[str], object]


def count_and_name(line: str, known: Known) -> tuple[int, str]:
    """The first reading that names a card. A name may end in a number, or hold any mark."""
    for text in _without_suffixes(line):
        for count, name in _readings(text):
            if known(name):
                return count, name
    bare = [(count, name) for count, name in _readings(text) if name == _bare(name)]
    counted = [reading for reading in bare if reading != (1, _bare(_unmarked(text)))]
    # In a name that is not known, a last number with nothing to mark it may be its own.
    own_number = re.fullmatch(r"\D+\w [0-9]+", text)
    return (bare if own_number else counted or bare)[0]


def _without_suffixes(line: str) -> Iterator[str]:
    """The line, and then without each comment and tag at its end."""
    yield line
    for comment in reversed(list(COMMENT.finditer(line))[:MOST_TAGS]):
        yield (line := line[: comment.start()])
    for _ in range(MOST_TAGS):
        if tag := TAG.search(line):
            yield (line := line[: tag.start()])


def _readings(line: str) -> Iterator[tuple[int, str]]:
    for text in dict.fromkeys((line, _unmarked(line), PRINTING.sub("", _unmarked(line)))):
        counted = filter(None, (pattern.fullmatch(text) for pattern in COUNTS))
        for count, name in [
            (1, text),
            *((int(found["count"]), found["name"]) for found in counted),
        ]:
            yield count, name
            yield count, _bare(name)


def _unmarked(line: str) -> str:
    """Without a bullet before it, or a spreadsheet's empty cells round it."""
    return re.sub(r"^[-*•–—]\s+", "", line.strip(",; "))


def _bare(name: str) -> str:
    while (shorter := PRINTING.sub("", name.strip('",; «»“”'))) != name:
        name = shorter
    return name
