"""The effects that take no decision, once it is known whom they befall."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card, token_of
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.english import Wording
from kitchentable.effects.bonuses import boost
from kitchentable.effects.deaths import heal, poison, remove, wound
from kitchentable.effects.keywords import MAGIC_PROOF
from kitchentable.effects.pieces import Boost, Piece
from kitchentable.effects.work import Work
from kitchentable.effects.zones import arrive, new_piece, send_back

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

# `for each` can feed on its own result, which would otherwise grow without bound.
MOST = 9999


def affect(state: CardState, work: Work, effect: t.OnPieces, pieces: list[Piece]) -> None:
    if work.card.choosy:
        exempt = work.card.exempt(effect)
        pieces = [p for p in pieces if p.kind not in exempt or p.id == work.source]
    if type(effect) is t.Destroy:
        state.doom([piece for piece in pieces if piece.id >= state.players])
        return
    if type(effect) is t.Wound and state.divert(pieces, effect.amount):
        return
    for piece in pieces:
        match effect:
            case t.Wound() if piece.card.mortal:
                if work.card.instant and piece.seat != work.seat and MAGIC_PROOF in piece.keywords:
                    state.note("immune", piece)
                else:
                    wound(state, piece, effect.amount)
            case t.Change():
                _change(state, piece, effect)
            case t.Heal():
                heal(state, piece, effect.amount)
            case t.Close() | t.Open() if piece.closed is isinstance(effect, t.Open):
                piece.closed = not piece.closed
                state.note("close" if piece.closed else "open", piece)
            case t.Poison() if piece.card.mortal:
                poison(state, piece, effect.amount)
            case t.Cure() if piece.poison:
                piece.poison = 0
                state.note("cure", piece)
            case t.Save() if t.DYING in piece.marks:
                piece.marks, piece.wounds = (), 0
                state.stale = state.unsettled = True
                state.note("save", piece)
            case t.Return() if piece.id >= state.players and effect.to != "play":
                remove(state, piece)
                state.unsettled = True  # Something may have been attached to it.
                state.note("vanish" if piece.card.token else f"to_{effect.to}", piece)
                if not piece.card.token:
                    send_back(state, piece.seat, piece.card, effect.to)


def _change(state: CardState, piece: Piece, change: t.Change) -> None:
    boost(state, piece, Boost(change.stats, change.keywords), change.passing)
    if state.log is not None:
        state.note("change", piece)
        state.log[-1].values["change"] = Wording(piece.card.vocabulary).gifts(change)


def raise_card(state: CardState, seat: int, card: Card, zone: str) -> None:
    """Take a card out of its owner's graveyard."""
    if zone == "play" and not (card.mortal and state.admits(card)):
        return
    state.sides[seat].graveyard.remove(card)
    if zone == "play":
        piece = new_piece(state, card, seat)
        state.note("revive", piece)
        arrive(state, [piece])
    else:
        send_back(state, seat, card, zone)
        state.emit(f"recover_to_{zone}", seat=seat, card=card.name)


def summon(state: CardState, work: Work, effect: t.Summon) -> list[Piece]:
    card = token_of(effect, work.card.vocabulary)
    present = sum(p.seat == work.seat != p.id and p.card.mortal for p in state.pieces.values())
    room = min(effect.amount, state.most_summoned - present)
    pieces = [new_piece(state, card, work.seat) for _ in range(room)]
    for piece in pieces:
        state.note("summon", piece)
    if room < effect.amount:
        state.emit("crowded", seat=work.seat, count=state.most_summoned)
    arrive(state, pieces)
    return pieces


def scaled(effect: t.Effect, times: int) -> t.Effect:
    """An effect `times` over: its number grows, or failing that how many cards it picks."""
    match effect:
        case t.Wound() | t.Heal() | t.Poison() | t.OnPlayers() | t.Summon():
            return replace(effect, amount=min(effect.amount * times, MOST))
        case t.Change():
            stats = tuple(max(-MOST, min(by * times, MOST)) for by in effect.stats)
            return replace(effect, stats=stats)
        case t.OnPieces():
            return replace(effect, target=_more(effect.target, times))
        case t.Recover():
            return replace(effect, cards=_more(effect.cards, times))
    return effect


def _more(selector: t.Selector, times: int) -> t.Selector:
    if selector.pick not in ("target", "random"):
        return selector
    return replace(selector, count=min(selector.count * times, MOST))
