"""What sets artifacts, terrain and symbiotes apart from other cards (B50, B51)."""

from __future__ import annotations

from typing import Any

from kitchentable.cards.card import Card
from kitchentable.cards.language.tree import BATTLE_BEGINS
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.keywords import COMPANION, PARASITE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.grid.field import cell_of
from kitchentable.effects.recruiting.bounty import Bounty
from kitchentable.effects.recruiting.scout import Scout
from kitchentable.effects.recruiting.term import terms_of
from kitchentable.effects.state import CardState
from kitchentable.games.berserk.rules.grid import OFF_GRID
from kitchentable.games.berserk.rules.vocabulary import CREATURE, FLYING, TERRAIN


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


def symbiote_of(state: CardState[Any], host: Piece) -> Piece | None:
    for piece in state.pieces.values():
        if piece.host == host.id:
            return piece
    return None


def is_on_the_ground(state: CardState[Any], piece: Piece) -> bool:
    """Whether it is a creature that could be a host."""
    return can_walk(piece.card) and cell_of(state, piece.id) != OFF_GRID


def share_a_cell(state: CardState[Any], one: int, other: int) -> bool:
    """Whether they are a host and its symbiote."""
    piece, partner = state.pieces.get(one), state.pieces.get(other)
    return (
        piece is not None and partner is not None and (piece.host == other or partner.host == one)
    )


def stranded(state: CardState[Any]) -> list[Piece]:
    """The symbiotes whose hosts have left the ground."""
    return [
        piece
        for piece in state.pieces.values()
        if piece.host != NOWHERE
        and not (piece.host in state.pieces and is_on_the_ground(state, state.pieces[piece.host]))
    ]


def bereft(state: CardState[Any]) -> list[Piece]:
    """Those that die now, their patrons having left play. Each bond is spent by that."""
    found = []
    for player in state.sides:
        broken = [bond for bond in player.bonds if bond[1] not in state.pieces]
        if broken:
            player.bonds = tuple([bond for bond in player.bonds if bond not in broken])
            found += [state.pieces[id] for id in dict(broken) if id in state.pieces]
    return [piece for piece in found if not any(one.blanks for one, _ in piece.modifiers)]
