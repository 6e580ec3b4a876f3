"""A database's cards, as a set to build decks from. Each text is read when it is first needed."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from kitchentable.cards.card import Card, name_key
from kitchentable.cards.files.published.database import Database
from kitchentable.cards.files.published.reader import CardReading, read_record
from kitchentable.cards.files.published.records import DatabaseFormat, Record
from kitchentable.cards.files.published.rewordings import Rewordings, by_card, rewording_of
from kitchentable.cards.files.sets import CardSet

SHORTEST_ID = 3
AMBUSH = re.compile("(?i)засад|ambush")


class Pool(CardSet):
    """It lists its own cards alone. A name that none of them has may still find a bundled one."""

    def __init__(
        self,
        bundled: CardSet,
        database: Database,
        format: DatabaseFormat,
        rewordings: Sequence[Rewordings] = (),
        known: Mapping[str, Card] | None = None,
    ) -> None:
        """The game's own `rewordings` come first. `known` has cards read elsewhere, by name."""
        super().__init__(bundled)
        self.bundled = bundled
        self.database = database
        self.format = format
        self.rewordings = (*rewordings[:1], by_card(database.rewordings), *rewordings[1:])
        self._cards = dict(known or {})
        records = database.records
        self._by_id = {id: record for record in records for id in record.ids}
        # The latest card of a name comes first.
        self._records = {name_key(record.printed_name): record for record in records[::-1]}
        self._records |= {name_key(record.name): record for record in records}

    def __iter__(self) -> Iterator[Card]:
        return map(self.card, self.database.records)

    def __len__(self) -> int:
        return len(self.database.records)

    def for_bundled_decks(self) -> CardSet:
        return self.bundled

    def for_boosters(self) -> CardSet:
        return self._first_set

    @cached_property
    def _first_set(self) -> CardSet:
        """A save carries every card that a booster could hold. Most heroes lack their text."""
        records = self.database.records
        first = min(records, key=lambda record: record.age[-1:]).sets[-1:]
        cards = [self.card(one) for one in records if set(first) <= set(one.sets)]
        leaders = [card for card in self.bundled if card.kind == card.vocabulary.leader]
        return CardSet([*cards, *leaders])

    def possible_answers(self) -> Iterable[Card]:
        """One for each ambush and element, so that a save need not carry the whole pool."""
        records = (one for one in self.database.records if self._may_ambush(one))
        cards = (card for card in (*self.bundled, *map(self.card, records)) if card.rules.ambushes)
        return {
            (card.rules.ambushes, card.elements, card.enforced): card for card in cards
        }.values()

    def _may_ambush(self, record: Record) -> bool:
        rewording = rewording_of(record, *self.rewordings)
        return bool(AMBUSH.search(f"{record.text} {rewording.text if rewording else ''}"))

    def printed_name(self, card: Card) -> str:
        own = self._cards.get(card.name) is card
        return name_key(card.name_ru or card.name) if own else card.name

    def names(self) -> list[str]:
        return [*(record.name for record in self.database.records), *self.bundled.names()]

    def find(self, name: str) -> Card | None:
        record = self._records.get(name_key(name))
        return self.card(record) if record else super().find(name) or self._with_long_id(name)

    def _with_long_id(self, name: str) -> Card | None:
        """A number that could be a count is no name."""
        return self.with_id(name) if len(name) >= SHORTEST_ID else None

    def with_id(self, id: str) -> Card | None:
        """Letters after an id, as in 10007pf, only say which picture the card has."""
        record = self._by_id.get(id) or self._by_id.get(re.sub(r"(?<=[0-9])[a-z]\w*$", "", id))
        return self.card(record) if record else None

    def card(self, record: Record) -> Card:
        if record.name not in self._cards:
            self.reading(record)
        return self._cards[record.name]

    def reading(self, record: Record) -> CardReading:
        rewording = rewording_of(record, *self.rewordings)
        reading = read_record(record, self.format, self.database.names, rewording)
        return reading._replace(card=self._cards.setdefault(record.name, reading.card))
