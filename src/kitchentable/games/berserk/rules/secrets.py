"""Dealing afresh what a seat cannot see, so that every hidden squad could have been recruited."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.effects.data.knowledge import SPECTATORS, keep_only, known_places
from kitchentable.effects.secrets import by_name, face_down
from kitchentable.games.berserk.rules.phases import BATTLE, DEPLOY, DRAFT, RECRUIT
from kitchentable.games.berserk.rules.squads.card_types import can_hide
from kitchentable.games.berserk.rules.squads.crystals import Purse, dearest_first
from kitchentable.games.berserk.rules.vocabulary import CREATURE

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

# Only a position or an invented set could hide a squad that takes longer to find.
MOST_TRIES = 5000
SWAPS_A_CARD = 4


def redeal(state: Berserk, viewer: int | None) -> None:
    question = None if state.result else state.question
    for seat, player in enumerate(state.sides):
        if is_shuffled(state):
            _redeal_round_the_known(state, seat, viewer)
        elif seat != viewer:
            _redeal_cards(state, seat)
        if player.pack and not (question and question.seat == seat == viewer):
            cards = state.chance.shuffled(state.catalogue.possible_cards[seat])
            player.pack = dearest_first(cards[: len(player.pack)])
    if question and question.tag == DEPLOY and question.seat != viewer:
        state.pending[-1] = type(question)(question.seat)  # With no card laid yet.


def is_shuffled(state: Berserk) -> bool:
    """B56. Whether the decks have an order."""
    return state.catalogue.reads_decks and state.phase == BATTLE


def _redeal_round_the_known(state: Berserk, seat: int, viewer: int | None) -> None:
    """The cards of a deck that the viewer has seen stay where they are."""
    player, seer = state.sides[seat], SPECTATORS if viewer is None else viewer
    keep_only(player, seat, seer, state.players)
    places = known_places(player, seer)
    known = [player.deck.pop(place) for place in reversed(places)]
    if seat != viewer:
        _redeal_cards(state, seat)
    player.deck = state.chance.shuffled(sorted(player.deck, key=by_name))
    for place in places:
        player.deck.insert(place, known.pop())


def _redeal_cards(state: Berserk, seat: int) -> None:
    player, hidden = state.sides[seat], face_down(state, seat)
    guessed = state.catalogue.guessed[seat]
    if not (hidden or player.hand or player.squad or guessed):
        return  # The deck is what its open list leaves, and is kept sorted.
    unseen = player.deck + player.hand + player.squad + [piece.card for piece in hidden]
    count, held = len(unseen), count_held(state, seat)
    # Sorting first forgets where each card really was. A draft has two packs to take a card from.
    pool = state.catalogue.possible_cards[seat] * 2 if guessed else sorted(unseen, key=by_name)
    pool = state.chance.shuffled(pool)
    purse = state.allowance(seat)
    early = [] if hidden or state.phase == BATTLE else [one.card for one in player.shown]
    for card in early * (len(early) <= len(player.squad)):
        pool.remove(card)
        pool.insert(0, card)
    if hidden:
        shown = [p.card.printed for p in state.creatures() if p.owner == seat and not p.hidden]
        shown = [card for card in shown if not card.token]
        shown += player.graveyard + [one.card for one in player.exile]
        squad = _squad_of(len(hidden), _hideable(state, pool, len(hidden)), purse.after_all(shown))
        for piece, card in zip(hidden, state.chance.shuffled(squad), strict=True):
            piece.card, piece.kind = card, card.kind
            piece.derive_own()
    elif _has_recruited(state, seat):
        squad = _any_squad(pool[: held or None], purse)
        player.squad = dearest_first(squad)
    else:
        squad = pool[: min(len(early), len(player.squad))]
        player.squad = dearest_first(squad)
    for card in squad:
        pool.remove(card)
    held = max(held - len(squad), 0)
    player.hand = dearest_first(pool[:held])
    player.deck = sorted(pool[held : count - len(squad)], key=by_name)


def _hideable(state: Berserk, pool: list[Card], count: int) -> list[Card]:
    """B11. Some cards would have been turned up. Creatures are guessed, so that a squad has one."""
    cards = [card for card in pool if state.phase != BATTLE or can_hide(card)]
    for some in ([card for card in cards if card.kind == CREATURE], cards):
        if len(some) >= count:
            return some
    return pool


def count_held(state: Berserk, seat: int) -> int:
    """How many cards a seat has to choose among, those that it has chosen included."""
    player = state.sides[seat]
    choosing = state.phase in (DRAFT, RECRUIT) and not state.result
    return len(player.hand) + len(player.squad) if choosing else 0


def _has_recruited(state: Berserk, seat: int) -> bool:
    """Whether a seat has a squad that is confirmed, and not yet deployed."""
    if state.result:
        return False
    if state.phase == RECRUIT:
        return state.question.tag == RECRUIT and seat == state.first != state.question.seat
    return state.phase == DEPLOY


def _any_squad(pool: list[Card], purse: Purse) -> list[Card]:
    squad = []
    for card in sorted(pool, key=lambda card: card.kind != CREATURE):
        if purse.affords(card):
            squad.append(card)
            purse = purse.after(card)
    return squad


def _squad_of(size: int, pool: list[Card], purse: Purse) -> list[Card]:
    """The cheapest cards are the likeliest to be affordable, and swaps then mix them up."""
    cheapest = sorted(pool, key=lambda card: card.cost)
    tries = islice(_attempts(cheapest, size, purse, []), MOST_TRIES)
    squad = next((cards for cards in tries if len(cards) == size), None)
    if squad is None:
        return pool[:size]
    spare = pool.copy()
    for card in squad:
        spare.remove(card)
    for number, card in enumerate(spare[: SWAPS_A_CARD * size]):
        swapped = [*squad[: number % size], card, *squad[number % size + 1 :]]
        if not purse.after_all(swapped).fault():
            squad = swapped
    return squad


def _attempts(
    cards: list[Card], size: int, purse: Purse, taken: list[Card]
) -> Iterator[list[Card]]:
    """Affordable parts of a squad, depth first, from cards in order of cost."""
    yield taken
    wanted = size - len(taken)
    for place in range(len(cards) - wanted + 1):
        if sum(card.cost for card in cards[place : place + wanted]) > purse.gold + purse.silver:
            return
        card = cards[place]
        if purse.affords(card):
            yield from _attempts(cards[place + 1 :], size, purse.after(card), [*taken, card])
