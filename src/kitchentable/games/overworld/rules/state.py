"""The state of a game of Overworld, as data. flow.py makes it play."""

from collections.abc import Mapping, Sequence
from typing import Self

from kitchentable.core.chance import Chance
from kitchentable.core.events import Event
from kitchentable.core.messages import Phrasebook, Value
from kitchentable.core.state import State
from kitchentable.games.overworld.rules.fighters import (
    FIRST_MONSTER,
    HEALTH,
    Fight,
    Fighter,
    Player,
)
from kitchentable.games.overworld.rules.map import border
from kitchentable.games.overworld.rules.map.grid import DISTANCE
from kitchentable.games.overworld.rules.map.world import World
from kitchentable.games.overworld.rules.messages import Argument, message_values
from kitchentable.games.overworld.rules.tables.cards import Card
from kitchentable.games.overworld.rules.tables.data_tables import DataTables
from kitchentable.games.overworld.rules.tables.reading import CONTENT


class Overworld(State):
    __slots__ = (
        "attacks",
        "deck",
        "discards",
        "dying",
        "explored",
        "fight",
        "order",
        "pace",
        "round",
        "searched",
        "seats",
        "tables",
        "traded",
        "walked",
        "world",
    )

    game_id = "overworld"
    phrasebook = Phrasebook(CONTENT / "phrases" / "en.json")

    def __init__(
        self, players: int, chance: Chance, tables: DataTables, world: World, pace: str
    ) -> None:
        super().__init__(players, chance)
        self.tables, self.world, self.pace = tables, world, pace
        self.seats = [Player(seat, HEALTH, ()) for seat in range(players)]
        self.order = tuple(range(players))
        self.deck: list[Card] = []  # The top card last.
        self.discards: list[Card] = []
        self.explored: tuple[int, ...] = ()  # Cells.
        self.fight: Fight | None = None
        self.round = 0
        self.dying = False  # Somebody is defeated, and goes out once all the blows have landed.
        # The turn so far.
        self.walked = 0
        self.attacks = 0
        self.searched = False  # O18: the player has explored.
        self.traded = False

    def clone(self) -> Self:
        twin = type(self).__new__(type(self))
        twin.players, twin.to_move, twin.result = self.players, self.to_move, self.result
        twin.chance, twin.pending, twin.log = self.chance.clone(), self.pending.copy(), None
        twin.tables, twin.world, twin.pace = self.tables, self.world, self.pace
        twin.seats = [player.clone() for player in self.seats]
        twin.deck, twin.discards = self.deck.copy(), self.discards.copy()
        twin.fight = self.fight and self.fight.clone()
        twin.order, twin.explored, twin.round = self.order, self.explored, self.round
        twin.dying, twin.active = self.dying, self.active
        twin.walked, twin.attacks = self.walked, self.attacks
        twin.searched, twin.traded = self.searched, self.traded
        return twin

    @property
    def turn_number(self) -> int:
        return self.round

    @property
    def player(self) -> Player:
        """The one whose turn it is."""
        return self.seats[self.active]

    @property
    def current_fight(self) -> Fight:
        """For where there must be one."""
        assert self.fight
        return self.fight

    def rivals(self, player: Player) -> list[Player]:
        return [other for other in self.seats if other is not player and not other.fate]

    def foes(self, player: Player) -> list[tuple[Fighter, int]]:
        """Whom a player can aim at, with how far off each is: monsters in a fight, else rivals."""
        if fight := self.fight:
            return [(monster, monster.row - fight.row) for monster in fight.monsters]
        distances = DISTANCE[player.cell]
        return [(rival, distances[rival.cell]) for rival in self.rivals(player)]

    def fighter(self, id: int) -> Fighter | None:
        """A player, or a monster that is still on the lane."""
        if id < FIRST_MONSTER:
            return self.seats[id] if 0 <= id < self.players else None
        return next((m for m in self.fight.monsters if m.id == id), None) if self.fight else None

    def roll(self) -> int:
        return self.chance.below(6) + 1

    def one_in(self, times: int) -> bool:
        return times == 1 or self.chance.below(times) == 0

    def draw(self, player: Player, count: int = 1) -> None:
        """O3, O6."""
        for _ in range(count):
            if not self.deck and self.discards and self.round < border.SHOWDOWN:
                self.deck, self.discards = self.chance.shuffled(self.discards), []
                self.emit("reshuffle")
            if self.deck:
                card = self.deck.pop()
                player.hand += (card,)
                self.log_private("draw", card, (player.id,), seat=player.id)

    def discard(self, card: Card) -> None:
        """O18: loot goes back to the supply."""
        if not card.loot:
            self.discards.append(card)

    def spend(self, player: Player, key: str) -> Card:
        card = player.cards()[key]
        player.give_up(card)
        self.discard(card)
        return card

    def log_event(self, key: str, /, **arguments: Argument) -> None:
        """Log something that everyone may see."""
        if self.log is not None:
            self.log.append(Event(key, message_values(arguments)))

    def log_reveal(self, key: str, /, *, surprise: bool = False, **arguments: Argument) -> None:
        """Log something that shows a card from a hand, or, as a surprise, the work of chance."""
        if self.log is not None:
            self.log.append(Event(key, message_values(arguments), None, True, surprise))

    def log_private(
        self, key: str, card: Card, knowing: tuple[int, ...], **arguments: Argument
    ) -> None:
        """Log a card that chance has shown to some seats. The others hear `key`_unseen."""
        if self.log is not None:
            others = (*(seat for seat in range(self.players) if seat not in knowing), None)
            values: dict[str, Value] = message_values({**arguments, "card": card})
            self.log.append(Event(key, values, knowing, True, True))
            self.log.append(Event(f"{key}_unseen", message_values(arguments), others))

    def is_out(self, seat: int) -> bool:
        return self.seats[seat].out

    def redeal(self, seat: int | None) -> None:
        others = [player for player in self.seats if player.id != seat]
        hidden = [*self.deck, *(card for player in others for card in player.hand)]
        self.deck = self.chance.shuffled(sorted(hidden, key=lambda card: card.key))
        for player in others:
            player.hand = tuple([self.deck.pop() for _ in player.hand])

    def reshuffle(self) -> None:
        self.deck = self.chance.shuffled(self.deck)

    def with_names(self, values: Mapping[str, Value], names: Sequence[str]) -> dict[str, Value]:
        named = super().with_names(values, names)
        for slot in ("source", "target"):
            if isinstance(fighter := values.get(slot), int) and 0 <= fighter < self.players:
                named[f"{slot}_name"] = names[fighter]
        return named

    def hand(self, seat: int) -> list[str]:
        return [card.name for card in self.seats[seat].hand + self.seats[seat].loot]
