"""Rules of thumb: which hands to keep, and when to use drugs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.ai.cards.repetition import without_overused
from kitchentable.ai.cards.targeting import appeal
from kitchentable.ai.cards.verbs import Trait, has_trait
from kitchentable.cards.card import Card
from kitchentable.cards.language.effect import Effects, counters, first_targeted
from kitchentable.cards.language.selectors import ATTACHED
from kitchentable.core.steps import Action
from kitchentable.effects.bonuses import price
from kitchentable.effects.data.keywords import DASH
from kitchentable.effects.data.pieces import Piece
from kitchentable.games.tragic.ai.evaluation import is_combat_trick, worth
from kitchentable.games.tragic.rules import phases
from kitchentable.games.tragic.rules.moves import effects_of
from kitchentable.games.tragic.rules.vocabulary import HELD_SINGLY, POWERSOURCE

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

SOURCES_KEPT = range(2, 6)
MOST_MULLIGANS = 2
MOST_TARGETS = 4


def keeps(hand: list[Card], mulligans: int) -> bool:
    return mulligans >= MOST_MULLIGANS or sum(c.kind == POWERSOURCE for c in hand) in SOURCES_KEPT


def least_wanted(hand: list[Card]) -> Card:
    sources = [card for card in hand if card.kind == POWERSOURCE]
    return sources[0] if 2 * len(sources) > len(hand) else max(hand, key=lambda card: card.cost)


def distinct(state: Tragic, moves: list[Action]) -> list[Action]:
    """Copies of one card, in the same state, offer much the same ability."""
    found: dict[object, Action] = {}
    for move in moves:
        piece = state.pieces[int(move[1])] if move[0] == "use" else None
        found.setdefault((piece.card, piece.marks, move[2]) if piece else move, move)
    return list(found.values())


def before_combat(state: Tragic, moves: list[Action]) -> list[Action]:
    """A unit that changes nothing in this combat waits, if it would take the AP for a drug."""
    seat = state.active
    funds, cards = state.funds(seat), state.catalogue.cards
    tricks = [price(state, seat, card) for card in state.sides[seat].hand if is_combat_trick(card)]
    if not tricks or min(tricks) > funds:
        return moves

    def can_wait(card: Card) -> bool:
        idle = card.mortal and not (DASH in card.keywords or card.statics or card.own_triggers)
        return idle and funds - price(state, seat, card) < min(tricks)

    return [move for move in moves if move[0] != "play" or not can_wait(cards[str(move[1])])]


def worth_answering(state: Tragic, seat: int, moves: list[Action]) -> list[Action]:
    """A drug is kept for the last moment at which it works: when the most is known."""
    moves = distinct(state, without_overused(state, seat, moves, state.moves))
    if state.pile:
        top = state.pile[-1]
        if top.seat != seat and not top.card.instant:
            return [move for move in moves if counters(effects_of(state, move))]
        return moves if top.seat != seat else []
    if state.phase == phases.END:
        return moves if state.seats_from(state.active)[1] == seat else []
    if seat != state.active and seat not in state.fights.values():
        return []
    if state.phase == phases.ATTACKERS:
        return [move for move in moves if has_trait(effects_of(state, move), Trait.CHANGES_BLOCKS)]
    return moves


def likely_targets(
    state: Tragic, seat: int, card: Card, effects: Effects, options: list[Piece]
) -> list[Piece]:
    """The best few by a rule of thumb, and the best few of those in the fight."""
    effect = first_targeted(effects)
    liking = {
        piece: appeal(seat, effect, piece, worth) if effect else _as_host(state, seat, card, piece)
        for piece in options
    }
    ranked = sorted(options, key=lambda piece: -liking[piece])
    liked = [piece for piece in ranked if liking[piece] >= 0] or ranked
    fighting = [piece for piece in liked if piece.marks]
    return list(dict.fromkeys(fighting[:MOST_TARGETS] + liked[:MOST_TARGETS]))


def _as_host(state: Tragic, seat: int, upgrade: Card, unit: Piece) -> float:
    parts = [part for part in upgrade.statics if part.group == ATTACHED]
    modifiers = sum(-2 if one.hinders else 2 for part in parts for one in part.modifiers)
    harmful = sum(sum(part.stats) + len(part.keywords) for part in parts) + modifiers < 0
    if harmful is (unit.seat == seat):
        return -1.0
    held = any(p.host == unit.id and p.kind == upgrade.kind for p in state.pieces.values())
    return worth(unit) * (0.1 if held and upgrade.kind in HELD_SINGLY else 1.0)
