"""Who plays what. Each game depends on the seed and its number alone, not on where it is played."""

import os
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple, Self

from kitchentable.cards.files.published.database import read_cards_file
from kitchentable.core.errors import CodedError
from kitchentable.core.game import Game
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.games import library_of, new_game, spec_of
from kitchentable.games.inputs import InputFile, find_bundled
from kitchentable.games.spec import BY_HAND
from kitchentable.lab import players, stand_ins

Source = str | InputFile


class Entrant(NamedTuple):
    """A deck, with the versions of it that take turns."""

    label: str
    lists: tuple[Source, ...]


def entrant(source: Source) -> Entrant:
    return Entrant(label_of(source), (source,))


def label_of(source: Source) -> str:
    return Path(source.name if isinstance(source, InputFile) else source).stem


@dataclass(frozen=True)
class Match:
    """A contestant is a bot and, if decks are named, the deck in the same place of the list."""

    game: str
    bots: tuple[str, ...]
    seed: int
    options: Mapping[str, object] = field(default_factory=dict)
    decks: tuple[Source, ...] = ()
    among: tuple[Entrant, ...] = ()
    """In place of `decks`: those that meet each other in turn, passing from bot to bot."""
    plain: str | None = None
    """A card of the first contestant's, for which a stand-in plays."""

    def seating(self, number: int) -> list[int]:
        """The contestant in each seat. They move round by one each game."""
        return [(seat + number) % len(self.bots) for seat in range(len(self.bots))]

    def deal_of(self, number: int) -> int:
        """One deal lasts a full rotation, so that each contestant plays it from each seat.

        Thinking contestants that are alike would play the same game again, and be counted twice.
        """
        alike = all(each.count(each[0]) == len(each) for each in (self.bots, self.decks) if each)
        repeats = alike and not self.among and self.bots[0] != "random"
        return number if repeats else number // len(self.bots)

    def decks_in(self, number: int) -> list[tuple[str, Source]]:
        """Each seat's deck, with its label. With none, the game chooses."""
        if self.decks:
            decks = [self.decks[who] for who in self.seating(number)]
            return [(label_of(deck), deck) for deck in decks]
        if not self.among:
            return []
        cycle, first = divmod(self.deal_of(number), len(self.among))
        stride = 1 + cycle % max(len(self.among) - 1, 1)
        chosen = []
        for who in self.seating(number):
            label, lists = self.among[(first + who * stride) % len(self.among)]
            version = self.seed_for(self.deal_of(number), f"list {who}") % len(lists)
            chosen.append((label, lists[version]))
        return chosen

    def game_seed(self, number: int) -> int:
        return self.seed_for(self.deal_of(number), "deal")

    def start(self, number: int) -> Game:
        options = dict(self.options)
        refuse_by_hand(options)
        if decks := self.decks_in(number):
            options["decks"] = [deck for _, deck in decks]
        game = new_game(self.game, self.game_seed(number), **options)
        if self.plain:
            seat = self.seating(number).index(0)
            stand_ins.swap(game, seat, self.plain, library_of(self.game).bundled)
        return game

    def seed_for(self, number: int, purpose: str) -> int:
        digest = blake2b(f"{self.seed} {number} {purpose}".encode(), digest_size=8).digest()
        return int.from_bytes(digest, "little")

    def players_in(self, number: int) -> list[tuple[str, int]]:
        """Each seat's bot, with its seed."""
        return [
            (self.bots[who], self.seed_for(number, f"bot {who}")) for who in self.seating(number)
        ]

    def check(self) -> None:
        """Raise now, once, what every game would raise."""
        for name in self.bots:
            players.check(name)
        if self.decks and self.among:
            raise CodedError("lab.decks_and_among")
        if self.decks and len(self.decks) != len(self.bots):
            raise CodedError("lab.not_a_deck_a_bot", bots=len(self.bots))
        for label, times in Counter(label for label, _ in self.among).items():
            if times > 1:
                raise CodedError("lab.deck_name_repeated", name=excerpt(label))
        # The set may make a bundled deck illegal, which is no fault if other decks are named.
        named = self.decks or self.among
        options = {key: v for key, v in self.options.items() if not (named and key == "cards")}
        seats = new_game(self.game, 0, **options).players
        if seats != len(self.bots):
            raise CodedError("lab.not_a_bot_a_seat", seats=seats)
        for deal in range(max(len(self.among), 1)):
            self.start(deal * seats)

    def portable(self) -> Self:
        """With its files read in: another machine has none of them, and one may be edited."""
        spec = spec_of(self.game)

        def carried(source: Source) -> Source:
            if isinstance(source, InputFile) or find_bundled(spec.decks, source):
                return source
            try:
                return InputFile(source, "", read_cards_file(source))
            except Mistake:
                return source  # `check` says what is wrong with it.

        def uploaded(value: object) -> object:
            if isinstance(value, tuple | list) and not isinstance(value, InputFile):
                return tuple(map(uploaded, value))
            return carried(os.fspath(value)) if isinstance(value, str | Path) else value

        options = {
            name: uploaded(value) if name in spec.uploads else value
            for name, value in self.options.items()
        }
        among = tuple(Entrant(label, tuple(map(carried, lists))) for label, lists in self.among)
        return replace(self, options=options, decks=tuple(map(carried, self.decks)), among=among)


def refuse_by_hand(options: Mapping[str, object]) -> None:
    if options.get(BY_HAND):
        raise CodedError("lab.by_hand")
