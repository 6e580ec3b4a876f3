"""What is remembered of each card in a graveyard. A card there is just one of its name."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Final

from kitchentable.cards.card import Card
from kitchentable.cards.language.tree import GETS_A_TOKEN
from kitchentable.effects.data.context import AWAY
from kitchentable.effects.data.keywords import INCARNATION
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.triggers import fire

MOST_TOKENS: Final = 99


@dataclass(frozen=True)
class Grave:
    card: Card
    valhalla: bool = False
    """An enemy's attack killed it."""
    tokens: int = 0

    @property
    def is_due(self) -> bool:
        """It has all the tokens that it needs to incarnate."""
        return self.tokens >= self.card.keywords.get(INCARNATION, MOST_TOKENS + 1)


def graves_of(side: Any) -> list[Grave]:
    """One for each card, in the graveyard's order. Of copies that have left, the oldest went."""
    left = list(side.graves)
    found = []
    for card in reversed(side.graveyard):
        own = [grave for grave in left if grave.card is card]
        if own:
            left.remove(own[-1])
        found.append(own[-1] if own else Grave(card))
    return found[::-1]


def keep(side: Any, graves: list[Grave]) -> None:
    """Only those with something to remember are stored."""
    side.graves = tuple([grave for grave in graves if grave.valhalla or grave.tokens])


def take(side: Any, place: int) -> Card:
    graves = graves_of(side)
    del side.graveyard[place]
    card = graves.pop(place).card
    keep(side, graves)
    return card


def add_token(state: Any, seat: int, place: int) -> None:
    side = state.sides[seat]
    graves = graves_of(side)
    grave = graves[place] = replace(
        graves[place], tokens=min(graves[place].tokens + 1, MOST_TOKENS)
    )
    keep(side, graves)
    state.emit("incarnation_token", seat=seat, card=grave.card.name, count=grave.tokens)
    fire(state, GETS_A_TOKEN, Piece(AWAY, grave.card, seat), amount=grave.tokens)
