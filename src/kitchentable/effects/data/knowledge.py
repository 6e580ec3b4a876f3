"""What each viewer knows of a seat's hand and deck, kept true as cards move.

A card in a deck is known by its place, and one in a hand by its name. Where a viewer could only
guess which card went where, they forget all that is in doubt.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

from kitchentable.cards.card import Card
from kitchentable.core.chance import Chance
from kitchentable.effects.data.pieces import Seen, Side

SPECTATORS: Final = -1
"""The viewer who knows only what all do."""
IN_HAND: Final = -1


def everyone(players: int) -> list[int]:
    return list(range(SPECTATORS, players))


def known_places(side: Side, viewer: int) -> list[int]:
    """In the deck, from the bottom up."""
    return [one.place for one in side.seen if one.viewer == viewer and one.place != IN_HAND]


def known_hand(side: Side, viewer: int) -> list[str]:
    return [one.name for one in side.seen if one.viewer == viewer and one.place == IN_HAND]


def see_deck(side: Side, viewers: Sequence[int], places: Iterable[int]) -> None:
    new = {Seen(viewer, place, "") for place in places for viewer in viewers}
    _set(side, [*side.seen, *new.difference(side.seen)])


def see_hand(side: Side, owner: int, viewers: Sequence[int], cards: Sequence[Card]) -> None:
    """They may be the very cards that a viewer already knew of."""
    shown = Counter(card.name for card in cards)
    for viewer in viewers:
        if viewer != owner:
            news = shown - Counter(known_hand(side, viewer))
            _set(side, [*side.seen, *[Seen(viewer, IN_HAND, name) for name in news.elements()]])


def forget_places(side: Side, places: Sequence[int], but: int) -> None:
    """One viewer may have changed the order of the cards there."""
    _set(side, [one for one in side.seen if one.viewer == but or one.place not in places])


def forget_deck(side: Side) -> None:
    if side.seen:
        _set(side, [one for one in side.seen if one.place == IN_HAND])


def shuffle(side: Side, chance: Chance, spared: int = 0) -> None:
    """All of the deck but some cards on its top."""
    size = len(side.deck) - spared
    side.deck[:size] = chance.shuffled(side.deck[:size])
    _set(side, [one for one in side.seen if not 0 <= one.place < size])


def take_from_deck(side: Side, place: int) -> tuple[Card, list[int]]:
    """The card, and the viewers who knew it."""
    knew = [one.viewer for one in side.seen if one.place == place]
    _set(side, [_moved(one, place, -1) for one in side.seen if one.place != place])
    return side.deck.pop(place), knew


def put_in_deck(side: Side, place: int, card: Card, knew: Sequence[int]) -> None:
    side.deck.insert(place, card)
    _set(side, [_moved(one, place, 1) for one in side.seen])
    see_deck(side, knew, [place])


def put_in_hand(side: Side, owner: int, card: Card, knew: Sequence[int]) -> None:
    side.hand.append(card)
    _set(side, [*side.seen, *[Seen(v, IN_HAND, card.name) for v in knew if v != owner]])


def take_from_hand(side: Side, card: Card, shown: bool = True) -> None:
    side.hand.remove(card)
    if side.seen:
        note_left_hand(side, card, shown)


def note_left_hand(side: Side, card: Card, shown: bool) -> None:
    left = list(side.seen) if shown else [one for one in side.seen if one.place != IN_HAND]
    for one in {one for one in left if one.name == card.name}:
        left.remove(one)
    _set(side, left)


def keep_only(side: Side, owner: int, viewer: int, players: int) -> None:
    """What the others have seen is a secret too, so they are left with what all know."""
    shared = [
        Seen(other, one.place, one.name)
        for one in side.seen
        if one.viewer == SPECTATORS
        for other in everyone(players)
        if other != viewer and (other != owner or one.place != IN_HAND)
    ]
    _set(side, [*shared, *[one for one in side.seen if one.viewer == viewer]])


def _moved(one: Seen, start: int, by: int) -> Seen:
    return Seen(one.viewer, one.place + by, "") if one.place >= start else one


def _set(side: Side, seen: list[Seen]) -> None:
    """They are sorted, so that their order says nothing of where the cards were."""
    side.seen = tuple(sorted(seen, key=lambda one: (one.viewer, one.place, one.name)))
