"""A database's cards, as a set to build decks from. Each text is read when it is first needed."""

from collections.abc import Iterator, Mapping, Sequence

from kitchentable.cards.card import Card, name_key
from kitchentable.cards.files.published.database import Database
from kitchentable.cards.files.published.reader import CardReading, read_record
from kitchentable.cards.files.published.records import DatabaseFormat, Record
from kitchentable.cards.files.published.rewordings import Rewordings, rewording_of
from kitchentable.cards.files.sets import CardSet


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
        """`known` has any cards that were read elsewhere, by name."""
        super().__init__(bundled)
        self.bundled = bundled
        self.database = database
        self.format = format
        self.rewordings = rewordings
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

    def names(self) -> list[str]:
        return [*(record.name for record in self.database.records), *self.bundled.names()]

    def find(self, name: str) -> Card | None:
        record = self._records.get(name_key(name))
        return self.card(record) if record else super().find(name)

    def with_id(self, id: str) -> Card | None:
        return self.card(self._by_id[id]) if id in self._by_id else None

    def card(self, record: Record) -> Card:
        if record.name not in self._cards:
            self.reading(record)
        return self._cards[record.name]

    def reading(self, record: Record) -> CardReading:
        rewording = rewording_of(record, *self.rewordings)
        reading = read_record(record, self.format, self.database.names, rewording)
        return reading._replace(card=self._cards.setdefault(record.name, reading.card))
