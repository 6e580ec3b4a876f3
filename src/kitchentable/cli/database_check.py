"""What `kitchentable set check` says of a card database."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kitchentable.cli.language import say

if TYPE_CHECKING:
    from kitchentable.cards.files.published.pool import Pool
    from kitchentable.cards.files.published.reader import CardReading
    from kitchentable.cards.files.published.records import Record
    from kitchentable.core.problems import Problem

MOST_PHRASES = 20


def rewording_problems(read: list[tuple[Record, CardReading]]) -> list[Problem]:
    """Unread text is no problem, but a rewording with a mistake is."""
    from kitchentable.core.errors import Reason
    from kitchentable.core.problems import Problem

    return [
        Problem(None, mistake.at(Reason("place.rewording", card=record.name, id=record.id)))
        for record, reading in read
        for mistake in reading.rewording_mistakes
    ]


class DatabaseCheck:
    def __init__(self, pool: Pool) -> None:
        from rich.console import Console
        from rich.progress import track

        from kitchentable.cards.files.published.report import shares_of, unread_phrases

        console = Console(stderr=True)
        records = track(
            pool.database.records,
            say("database.reading"),
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        self.read: list[tuple[Record, CardReading]] = [(one, pool.reading(one)) for one in records]
        self.cards = [reading.card for _, reading in self.read]
        self.shares = shares_of(self.read)
        self.phrases = unread_phrases([reading for _, reading in self.read])

    def details(self) -> list[dict[str, object]]:
        """What the JSON of each card has beyond that of a set's."""
        return [
            {
                "id": record.id,
                "ids": record.ids,
                "sets": record.sets,
                "number": record.number,
                "printed": record.text,
                "hash": record.hash,
                "lacks_text": record.lacks_text,
                "reworded": reading.reworded,
            }
            for record, reading in self.read
        ]

    def facts(self) -> dict[str, object]:
        phrases = [{"phrase": phrase, "cards": cards} for phrase, cards in self.phrases]
        return {"shares": self.shares._asdict(), "unread_phrases": phrases}

    def lines(self) -> Iterator[str]:
        known, enforced, reworded, without_text = self.shares
        if self.phrases:
            yield say("database.commonest")
            yield from (f"{cards:>5}  {phrase}" for phrase, cards in self.phrases[:MOST_PHRASES])
        if known:
            share = f"{enforced * 100 // known}%"
            yield say("database.enforced", enforced=enforced, known=known, share=share)
            alone = enforced - reworded
            share = f"{alone * 100 // known}%"
            yield say("database.sources", alone=alone, share=share, reworded=reworded)
        if without_text:
            yield say("database.without_text", cards=without_text)
