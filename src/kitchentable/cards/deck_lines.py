"""A deck as lines of text: as people type it, and as Arena, MTGO, Forge and XMage write it."""

import re
from collections.abc import Callable, Iterator

from kitchentable.cards.card import name_key
from kitchentable.cards.deck_forms import SIDE_WORDS, Item, Listing
from kitchentable.cards.files import MOST_ROWS
from kitchentable.cards.problems import Mistake

MOST_IN_A_LINE = 300  # No name is this long, so the rest can be left out of a complaint.
LARGEST_SIDEBOARD = 15

MAIN_WORDS = ("hero", "deck", "main", "main deck", "maindeck", "mainboard", "commander")
MAIN_WORDS_RU = ("герой", "колода", "основная колода")
NOTES_WORDS = ("metadata", "shop", "general", "about")
HEADING = re.compile(r"(?://|#)?[-=*\[ ]*(.*?)(?: ?\([0-9]+\))?[-=*:\] ]*")
TITLE = re.compile(r"(?:name ?[:=] ?|name |#+ ?(?:deck: )?)(.+)", re.IGNORECASE)
NOT_A_CARD = re.compile(r"#|//|LAYOUT |(?:NAME|AUTHOR):|sep=.$")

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
    r"^\[\w*:[^\]]*\]\s*|\s+\((?![xх]?[0-9]+[xх]?\))\w{2,6}\)(?:\s+\S+)?(?:\s+\*\w\*)?$|\+?\|.*$|\+$"
)
AN_ID = re.compile(r"[0-9]{4,6}[a-z]{0,3}")

Known = Callable[[str], object]


def from_lines(text: str, known: Known) -> Listing:
    lines = re.split("\r\n|\r|\n", text.rstrip(), maxsplit=MOST_ROWS)
    if len(lines) > MOST_ROWS:
        raise Mistake(f"The file has more than {MOST_ROWS:,} lines.")
    title, section, headed, gaps = "", "main", False, list[int]()
    items: list[Item] = []
    for number, whole in enumerate(lines, 1):
        line = " ".join(whole[: 10 * MOST_IN_A_LINE].split())[:MOST_IN_A_LINE]
        if not line.strip(",;|") and len(line) < MOST_IN_A_LINE:
            gaps += [len(items)] if items and len(items) not in gaps[-1:] else []
        elif known(line) and section != "notes":
            items.append(Item(number, 1, line, section == "side"))
        elif heading := _heading(line):
            section, headed = heading, True
        elif section == "notes" or NOT_A_CARD.match(line):
            named = None if items else TITLE.fullmatch(line)
            title = title or (named[1] if named else "")
            headed |= len(items) in gaps[-1:]  # A comment after a blank line names a group.
        else:
            marked = line.upper().startswith("SB:")
            headed |= marked
            count, name = _split(line[3:].strip() if marked else line, known)
            items.append(Item(number, count, name, marked or section == "side"))
    if items and all(AN_ID.fullmatch(item.name) and not known(item.name) for item in items):
        raise Mistake("This list gives its cards by number, not by name. Export it as TXT.")
    gap = gaps[0] if len(gaps) == 1 and not headed else None
    last = sum(item.copies for item in items[gap:])
    return Listing(title, items, gap if 0 < last <= LARGEST_SIDEBOARD else None)


def _heading(line: str) -> str:
    found = HEADING.fullmatch(line.strip(",;"))
    words = name_key(found[1]) if found else ""
    if words in SIDE_WORDS:
        return "side"
    if line.startswith(("#", "//")):
        return ""
    return "main" if words in MAIN_WORDS + MAIN_WORDS_RU else "notes" * (words in NOTES_WORDS)


def _split(line: str, known: Known) -> tuple[int, str]:
    """The first reading that names a card. A name may end in a number, or hold any mark."""
    readings = list(_readings(line))
    for count, name in readings:
        if known(name):
            return count, name
    bare = [(count, name) for count, name in readings if name == _bare(name)]
    counted = [reading for reading in bare if reading != (1, _bare(_unmarked(line)))]
    # In a name that is not known, a last number with nothing to mark it may be its own.
    own_number = re.fullmatch(r"\D+\w [0-9]+", line)
    return (bare if own_number else counted or bare)[0]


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
