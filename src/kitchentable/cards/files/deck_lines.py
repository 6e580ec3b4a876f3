"""A deck as lines of text: as people type it, and as Arena, MTGO, Forge and XMage write it."""

import re
from functools import cache, partial

from kitchentable.cards.card import name_key
from kitchentable.cards.files.deck_entries import count_and_name
from kitchentable.cards.files.deck_formats import Listing, ListingBuilder
from kitchentable.cards.files.headings import HERO_WORDS, MAYBE_WORDS, Section, section_named
from kitchentable.cards.files.reading import MOST_ROWS
from kitchentable.cards.files.sets import CardSet
from kitchentable.core.problems import Mistake

MOST_IN_A_LINE = 300  # No name is this long, so the rest can be left out of an error.
LARGEST_SIDEBOARD = 15

SIZE = r"[0-9]+(?:\s(?:cards?|карт[аы]?))?"
HEADING = re.compile(
    rf"(?://|#+)?[-=*_\[ ]*+(.*?)(?::? ?[(\[]{SIZE}[)\]]|(?: ?[-–—:])? {SIZE})?[-=*_:\] ]*+",
    re.IGNORECASE,
)
SET_OFF = re.compile(r"\D.*:|[-=*_\[].*[-=*_\]]")
TITLE = re.compile(r"(?:name ?[:=] ?|name |#++(?! ?format:) ?(?:deck: )?)(.+)", re.IGNORECASE)
NOT_A_CARD = re.compile(r"#|//|LAYOUT |(?i:name|author|format):|sep=.$")
TAGGED = re.compile(r" \[(\w+)[\]{,]")
AN_ID = re.compile(r"[0-9]{4,6}(?:[a-z]\w{0,6})?")


def from_lines(text: str, cards: CardSet) -> Listing:
    whole = re.split("\r\n|\r|\n", text.rstrip(), maxsplit=MOST_ROWS)
    if len(whole) > MOST_ROWS:
        raise Mistake("file.too_many_lines", most=MOST_ROWS)
    lines = [" ".join(line[: 10 * MOST_IN_A_LINE].split())[:MOST_IN_A_LINE] for line in whole]
    return ListReader(lines, cards).read()


class ListReader:
    """Goes down a list, keeping track of the heading that it is under."""

    def __init__(self, lines: list[str], cards: CardSet) -> None:
        self.lines = lines
        self.cards = cards
        self.entry = cache(partial(count_and_name, known=cards.find))
        self.found = ListingBuilder()
        self.title = self.heading = ""
        self.section: Section = "main"
        self.before_notes: Section = "main"
        self.headed = False
        self.gaps: list[int] = []
        self.is_forge = any(line.casefold() in ("[main]", "[metadata]") for line in lines)
        mains = [n for n, line in enumerate(lines, 1) if section_named(_words(line)) == "main"]
        self.last_main_heading = max(mains, default=0)

    def read(self) -> Listing:
        items = self.found.items
        for number, line in enumerate(self.lines, 1):
            if not line.strip(",;|") and len(line) < MOST_IN_A_LINE:
                self.gaps += [len(items)] if items and len(items) not in self.gaps[-1:] else []
            elif self.section != "notes" or self.ends_notes(number, line):
                self.read_line(number, line)
        if items and all(AN_ID.fullmatch(i.name) and not self.cards.find(i.name) for i in items):
            raise Mistake("deck.ids_for_names")
        gap = self.gaps[0] if len(self.gaps) == 1 and not self.headed else None
        last = sum(item.copies for item in items[gap:])
        return self.found.listing(self.title, gap if 0 < last <= LARGEST_SIDEBOARD else None)

    def ends_notes(self, number: int, line: str) -> bool:
        """Notes run to the deck's heading. With none to come, a card or a blank line ends them."""
        card = self.names_a_card(line)
        after_a_gap = not self.lines[number - 2] and "=" not in line and self.lines[number - 3]
        headed = self.section_of(line) or section_named(line.partition(":")[0]) in ("main", "side")
        counted = re.match(r"[0-9]{1,2}[xх×]? ", line)
        if headed or (number > self.last_main_heading and (card or counted or after_a_gap)):
            self.section = self.before_notes
        elif card:
            self.found.add(number, 1, line, "notes", self.heading)
        else:
            self.read_comment(line)
        return self.section != "notes"

    def read_line(self, number: int, line: str) -> None:
        words, _, rest = (part.strip() for part in line.partition(":"))
        if self.cards.find(line):
            self.add(number, line)
        elif section := self.section_of(line):
            self.begin(section, _words(line))
        elif NOT_A_CARD.match(line):
            self.read_comment(line)
        elif words.upper() == "SB":
            self.headed = True
            self.add(number, rest, "side")
        elif self.names_a_card(line):
            self.add(number, line)
        elif self.heads_a_group(number, line):
            self.headed = True
        elif rest and (section_named(words) or self.cards.names_a_group(words)):
            self.read_beside_heading(number, words, rest)
        else:
            self.add(number, line)

    def section_of(self, line: str) -> Section | None:
        words = _words(line)
        section = section_named(words)
        if line.startswith(("#", "//")):
            # A comment that may be the deck's title, or a group's, changes nothing.
            maybe = name_key(words) in MAYBE_WORDS and self.found.items
            back = section == "main" and self.section != "main"
            return section if section == "side" or maybe or back else None
        if section:
            return None if section in ("out", "notes") and self.names_a_card(line) else section
        bracketed = self.is_forge and re.fullmatch(r"\[[^\]]+\]", line)
        return "out" if bracketed and not self.cards.names_a_group(words) else None

    def begin(self, section: Section, heading: str) -> None:
        self.before_notes = "main" if self.section == "notes" else self.section
        self.section, self.heading = section, heading
        self.headed |= section != "notes"

    def read_comment(self, line: str) -> None:
        named = None if self.found.items else TITLE.fullmatch(line)
        self.title = self.title or (named[1] if named else "")
        # A comment after a blank line names a group.
        self.headed |= len(self.found.items) in self.gaps[-1:]

    def read_beside_heading(self, number: int, words: str, rest: str) -> None:
        """As in "Hero: Hrothgar", "Sideboard: 2 Puf, 1 Pif" and "Deck: Little ones"."""
        section = section_named(words)
        if section == "notes":
            return
        is_hero, entries = name_key(words) in HERO_WORDS, re.split("[,;] ", rest)
        if self.names_a_card(rest) or not all(map(self.names_a_card, entries)):
            entries = [rest]
        named = section == "main" and not is_hero and not self.found.items
        if named and not rest[0].isdigit() and not self.names_a_card(entries[0]):
            self.title = self.title or rest
            return
        self.begin(section or self.section, words if section else self.heading)
        for entry in entries:
            self.add(number, entry)

    def heads_a_group(self, number: int, line: str) -> bool:
        """By its words, by its looks, or by a number in brackets that its cards add up to."""
        words = re.sub(r"^[0-9]+ (?=.*(?:s|карт)$)", "", _words(line), flags=re.IGNORECASE)
        if self.cards.names_a_group(words):
            return True
        if self.cards.find(words) or re.match(r"\W*[0-9]", line):
            return False
        if SET_OFF.fullmatch(line) and not re.search(r" [\[*]\w+[\]*]$", line):
            return True
        size, total = re.fullmatch(r"\D+ \(([0-9]{1,3})\)", line), 0
        for later in self.lines[number : number + int(size[1])] if size else ():
            if not (count := re.match(r"[0-9]{1,3}(?=[xх×]? )", later)):
                break
            total += int(count[0])
        return size is not None and total == int(size[1]) > 0

    def names_a_card(self, line: str) -> bool:
        return self.cards.find(self.entry(line)[1]) is not None

    def add(self, number: int, line: str, section: Section | None = None) -> None:
        count, name = self.entry(line)
        heading = self.heading
        for tag in TAGGED.findall(line.replace(name, "")):
            if section_named(tag) == "side" or name_key(tag) in MAYBE_WORDS:
                section, heading, self.headed = section_named(tag), tag, True
        # Forge's other sections hold settings too.
        if self.section != "out" or "=" not in line:
            self.found.add(number, count, name, section or self.section, heading)


def _words(line: str) -> str:
    """A heading without what sets it off, or the size of what it heads."""
    found = HEADING.fullmatch(line.strip(",;"))
    return found[1] if found else ""
