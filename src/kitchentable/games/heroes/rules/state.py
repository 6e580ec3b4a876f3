"""The state of a game of Heroes."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from mypy_extensions import mypyc_attr

from kitchentable.cards.card import Card
from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.classes.names import class_key
from kitchentable.cards.language.parts import REFRESH_ON_COUNTERS
from kitchentable.core.chance import Chance
from kitchentable.core.messages import Phrasebook
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.data.keywords import UNIQUE
from kitchentable.effects.data.pieces import Piece, Side
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.deaths import bury, bury_loose, may_survive
from kitchentable.effects.secrets import SEEN
from kitchentable.effects.state import PHRASES, CardState
from kitchentable.games.heroes.rules.combat import (
    Clash,
    OfferDefence,
    declare_attack,
    exchange_strikes,
    redirect,
    withdraw,
)
from kitchentable.games.heroes.rules.decks import serves
from kitchentable.games.heroes.rules.published.cards import TERRAIN
from kitchentable.games.heroes.rules.turn import MOST_COINS, MainStage, Reveal
from kitchentable.games.heroes.rules.vocabulary import COIN, CREATURE, HERO

DEFEATED = "hero defeated"


def _is_terrain(card: Card) -> bool:
    return bool(card.classes) and class_key(TERRAIN) in card.class_keys


@mypyc_attr(allow_interpreted_subclasses=True)
class Player(Side):
    __slots__ = ("coins", "missed_draws", "open_coins", "prayers")

    def __init__(self, deck: list[Card]) -> None:
        super().__init__(deck)
        self.coins = 0
        self.open_coins = 0
        self.prayers = 0
        self.missed_draws = 0

    def clone(self) -> Player:
        twin = Player.__new__(Player)
        twin.deck = self.deck.copy()
        twin.hand = self.hand.copy()
        twin.graveyard = self.graveyard.copy()
        twin.exile = self.exile
        twin.seen = self.seen
        twin.coins = self.coins
        twin.open_coins = self.open_coins
        twin.prayers = self.prayers
        twin.missed_draws = self.missed_draws
        return twin


@mypyc_attr(allow_interpreted_subclasses=True)
class Heroes(CardState[Player]):
    __slots__ = ("format", "moves")

    game_id = "heroes"
    phrasebook = Phrasebook(PHRASES, Path(__file__).parents[1] / "content" / "phrases" / "en.json")

    def __init__(
        self,
        chance: Chance,
        catalogue: Catalogue,
        format: str,
        heroes: Sequence[Card],
        decks: Sequence[list[Card]],
    ) -> None:
        super().__init__(chance, catalogue, heroes, [Player(deck) for deck in decks])
        self.format = format
        self.moves = 0  # In this main stage.

    def clone(self) -> Self:
        twin = super().clone()
        twin.sides = [self.sides[0].clone(), self.sides[1].clone()]
        twin.format = self.format
        twin.moves = self.moves
        return twin

    def in_combat(self) -> bool:
        return any(isinstance(step, OfferDefence | Clash) for step in self.pending)

    def redirect_attack(self, piece: Piece) -> bool:
        return redirect(self, piece)

    def withdraw(self, piece: Piece) -> bool:
        return withdraw(self, piece)

    def exchange_strikes(self, attacker: Piece, foe: Piece) -> None:
        exchange_strikes(self, attacker, foe)

    def attack_now(self, attacker: Piece, target: Piece) -> None:
        if attacker.seat == self.active != target.seat:
            declare_attack(self, attacker, target)

    def review(self) -> None:
        """H31."""
        if self.modified:
            worn = [p for p in self.pieces.values() if p.stats[1] <= 0 and has_rule(p, "wears out")]
            # A weapon waits for what its last blow has killed, so as to see that.
            creatures = [p for p in self.pieces.values() if p.kind == CREATURE] if worn else []
            if all(may_survive(self, piece) for piece in creatures):
                bury(self, worn)
        if self.catalogue.attaches:
            bury_loose(self)

    def stock(self, seat: int, resource: str) -> int:
        player = self.sides[seat]
        return player.coins if resource == COIN else player.prayers

    def gain(self, seat: int, resource: str, amount: int) -> None:
        player = self.sides[seat]
        if resource == COIN:
            amount = min(amount, MOST_COINS - player.coins)
            player.coins += amount
            player.open_coins += amount
        else:
            amount = min(amount, MOST_AMOUNT - player.prayers)
            player.prayers += amount
        if self.refresh_level == REFRESH_ON_COUNTERS:
            self.stale = self.unsettled = True
        if amount and self.log is not None:
            verb = "gain" if amount > 0 else "spend"
            self.emit(f"{verb}_{resource}", seat=seat, count=abs(amount))

    def funds(self, seat: int) -> int:
        return self.sides[seat].open_coins

    def pay(self, seat: int, amount: int) -> None:
        self.sides[seat].open_coins -= amount

    def displaced_by(self, piece: Piece) -> list[Piece]:
        """H26, H41 and Unique."""
        card = piece.card
        if card.kind == CREATURE and UNIQUE not in card.keywords:
            return []
        return [
            other
            for other in self.pieces.values()
            if other.seat == piece.seat
            and other is not piece
            and (not other.hidden or SEEN in other.marks)
            and other.kind == card.kind
            and (card.kind != "event" or _is_terrain(other.card) is _is_terrain(card))
            and (
                card.kind != CREATURE or (other.card.name == card.name and UNIQUE in other.keywords)
            )
        ]

    def changed_sides(self, pieces: list[Piece]) -> None:
        for piece in pieces:
            if piece.id in self.pieces:
                bury(self, self.displaced_by(piece))

    def leaders_fall(self, seats: list[int]) -> None:
        """H30."""
        self.finish(tuple(seat for seat in (0, 1) if seat not in seats), DEFEATED)

    def could_bring(self, seat: int, card: Card) -> bool:
        return card.kind != HERO and serves(card, self.pieces[seat].card)

    def redeal(self, seat: int | None) -> None:
        super().redeal(seat)
        question = self.pending[-1] if self.pending else None
        if isinstance(question, Reveal) and question.seat != seat:
            self.pending[-1] = Reveal(question.seat)  # The picks so far are secret too.

    def settled(self) -> bool:
        return isinstance(self.pending[-1], MainStage)
