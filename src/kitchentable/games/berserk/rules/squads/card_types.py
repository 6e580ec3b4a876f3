"""What sets artifacts, terrain and symbiotes apart from other cards (B50, B51)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.language.tree import BATTLE_BEGINS
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.keywords import COMPANION, PARASITE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.recruiting.bounty import Bounty
from kitchentable.effects.recruiting.scout import Scout
from kitchentable.effects.recruiting.term import terms_of
from kitchentable.games.berserk.rules.grid import OFF_GRID
from kitchentable.games.berserk.rules.vocabulary import CREATURE, FLYING, TERRAIN

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk


def is_symbiote(card: Card) -> bool:
    return COMPANION in card.keywords or PARASITE in card.keywords


def can_walk(card: Card) -> bool:
    """Whether it is of a sort that ever moves by itself."""
    return card.kind == CREATURE and not is_symbiote(card)


def stands_aside(card: Card) -> bool:
    """Face up, it has no cell."""
    return FLYING in card.keywords or card.kind == TERRAIN


def can_hide(card: Card) -> bool:
    """Whether it can stay face down as the battle begins."""
    has_chosen = any(
        one == Scout() or (isinstance(one, Bounty) and one.limit) for one in terms_of(card)
    )
    return not (is_symbiote(card) or has_chosen) and BATTLE_BEGINS not in card.own_triggers


def symbiote_of(state: Berserk, host: Piece) -> Piece | None:
    for piece in state.pieces.values():
        if piece.host == host.id:
            return piece
    return None


def is_on_the_ground(state: Berserk, piece: Piece) -> bool:
    """Whether it is a creature that could be a host."""
    return can_walk(piece.card) and state.cells[piece.id] != OFF_GRID


def share_a_cell(state: Berserk, one: int, other: int) -> bool:
    """Whether they are a host and its symbiote."""
    piece, partner = state.pieces.get(one), state.pieces.get(other)
    return (
        piece is not None and partner is not None and (piece.host == other or partner.host == one)
    )


def stranded(state: Berserk) -> list[Piece]:
    """The symbiotes whose hosts have left the ground."""
    return [
        piece
        for piece in state.pieces.values()
        if piece.host != NOWHERE
        and not (piece.host in state.pieces and is_on_the_ground(state, state.pieces[piece.host]))
    ]
