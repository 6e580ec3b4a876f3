"""What a seat sees of its own draft, recruiting and deployment. Nobody else sees any of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from kitchentable.cards.card import Card
from kitchentable.core.messages import Message
from kitchentable.games.berserk.rules.phases import DEPLOY, DRAFT, RECRUIT
from kitchentable.games.berserk.rules.squads.crystals import Purse, allowance, dearest_first
from kitchentable.games.berserk.rules.squads.deployment import Deploy
from kitchentable.games.berserk.rules.squads.recruiting import (
    HAND,
    against_card,
    against_done,
    against_redeal,
)
from kitchentable.games.berserk.rules.vocabulary import VOCABULARY

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk


class Drafting(TypedDict):
    pack: list[str]
    """Empty while the other seat picks."""
    picks: list[str]
    pick: int
    of: int


class Candidate(TypedDict):
    card: str
    recruited: bool
    gold: int
    """What recruiting it now would take, with the crystal for any new element."""
    silver: int
    refusal: Message | None


class Recruiting(TypedDict):
    hand: list[Candidate]
    gold: int
    silver: int
    gold_allowed: int
    silver_allowed: int
    elements: list[str]
    element_gold: int
    redeal_gold: int
    flyer_crystals: int
    flyer_allowed: int
    room: int
    redeals: int
    """How many are left."""
    redeal_refusal: Message | None
    done_refusal: Message | None


class Placement(TypedDict):
    card: str
    cell: int
    cells: list[int]
    """Where it could go instead."""


class Deploying(TypedDict):
    waiting: list[str]
    placed: list[Placement]
    cells: list[int]
    """Where any waiting card may go now."""
    zone: list[int]
    """Every cell that a squad of this size may use."""


def drafting(state: Berserk, seat: int | None) -> Drafting | None:
    if seat is None or state.phase != DRAFT or state.result:
        return None
    player = state.sides[seat]
    return {
        "pack": [card.name for card in player.pack] if state.question.seat == seat else [],
        "picks": [card.name for card in player.hand],
        "pick": min(len(player.hand) + 1, HAND),
        "of": HAND,
    }


def recruiting(state: Berserk, seat: int | None) -> Recruiting | None:
    if seat is None or state.phase != RECRUIT or state.result:
        return None
    player, purse = state.sides[seat], state.purse(seat)
    allowed = allowance(state.options.size, seat == state.first)
    hand: list[Candidate] = []
    unlisted = player.squad.copy()
    for card in dearest_first(player.squad + player.hand):
        if card in unlisted:
            unlisted.remove(card)
            hand.append(Candidate(card=card.name, recruited=True, gold=0, silver=0, refusal=None))
        else:
            hand.append(_candidate(purse, card))
    return {
        "hand": hand,
        "gold": max(purse.gold, 0),  # A saved squad may be dearer than B12 allows.
        "silver": purse.silver,
        "gold_allowed": allowed.gold,
        "silver_allowed": allowed.silver,
        "elements": [element for element in VOCABULARY.elements if element in purse.elements],
        "element_gold": max(len(purse.elements) - 1, 0),
        "redeal_gold": player.redeals,
        "flyer_crystals": purse.flyers,
        "flyer_allowed": allowed.flyers,
        "room": purse.room,
        "redeals": 0 if state.options.draft or not player.deck else allowed.gold - player.redeals,
        "redeal_refusal": against_redeal(state, seat),
        "done_refusal": against_done(state, seat),
    }


def _candidate(purse: Purse, card: Card) -> Candidate:
    left = purse.after(card)
    return {
        "card": card.name,
        "recruited": False,
        "gold": purse.gold - left.gold,
        "silver": purse.silver - left.silver,
        "refusal": against_card(purse, card),
    }


def deploying(state: Berserk, seat: int | None) -> Deploying | None:
    if seat is None or state.phase != DEPLOY or state.result or not state.sides[seat].squad:
        return None
    question = state.question
    step = question if isinstance(question, Deploy) and question.seat == seat else Deploy(seat)
    placed: list[Placement] = []
    for card, cell in zip(step.cards, step.cells, strict=True):
        lifted = Deploy(seat, cells=tuple(other for other in step.cells if other != cell))
        others = [other for other in lifted.free_cells(state) if other != cell]
        placed.append({"card": card.name, "cell": cell, "cells": others})
    return {
        "waiting": [card.name for card in step.waiting(state)],
        "placed": placed,
        "cells": list(step.free_cells(state)),
        "zone": list(step.zone(state)),
    }
