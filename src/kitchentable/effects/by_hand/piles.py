"""Moving a card by hand: out of play, into play, or from one pile to another."""

from __future__ import annotations

from kitchentable.cards.card import Card
from kitchentable.core.messages import Message, Value, message
from kitchentable.effects.by_hand.choosing import Act
from kitchentable.effects.data import knowledge
from kitchentable.effects.data.context import NOWHERE, Context, Place
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.graves.joining import cells_for
from kitchentable.effects.grid.field import OFF_GRID, field_of
from kitchentable.effects.piles.moving import HIDDEN, Moving, can_enter, pile_of
from kitchentable.effects.secrets import by_name
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.grid.summon import has_room

UNSEEN = ""
"""In place of a name: the top card of a deck, or a card at random from a hand."""
DEED = "put"


def context_of(act: Act) -> Context:
    return Context(act.seat, act.state.pieces[act.seat].card, NOWHERE, ())


def has_hands(state: CardState) -> bool:
    return state.pieces[state.seats_from(0)[0]].card.vocabulary.has_decks


def has_ordered_decks(state: CardState) -> bool:
    """Otherwise they are kept sorted."""
    return has_hands(state) or state.catalogue.reads_decks


def choose_cell(act: Act, cells: list[int]) -> int:
    names = field_of(act.state).grid.names
    labels: dict[Value, Message] = {one: message("by_hand.cell", place=names[one]) for one in cells}
    return int(act.choose("cell", labels))


def put_away(act: Act, piece: Piece) -> None:
    """It does not die. `destroy` is the way to the graveyard."""
    to = act.word("to", [zone for zone in _destinations(act.state) if zone != "graveyard"])
    act.begin()
    moving = Moving(act.state, context_of(act), act.seat)
    moving.take_out(piece, to, DEED)
    _tidy(moving, piece.owner, shuffles=to == "deck")
    act.state.count_losses()


def zones_with_cards(state: CardState, seat: int) -> list[str]:
    return [zone for zone in ("hand", "deck", "graveyard", "exile") if pile_of(state, seat, zone)]


def from_a_pile(act: Act, owner: int) -> None:
    state = act.state
    zone = act.word("from", zones_with_cards(state, owner))
    pile, named = pile_of(state, owner, zone), _nameable(act, owner, zone)
    labels: dict[Value, Message] = {}
    if zone in HIDDEN:
        labels[UNSEEN] = message(f"by_hand.{'top' if _is_ordered(state, zone) else 'random'}")
    labels |= {name: message("by_hand.card", card=name) for name in sorted(named)}
    name = str(act.choose("card", labels))
    # Whether an unseen card could come into play would tell what it is.
    enters = name != UNSEEN and _has_a_place(act, pile[named[name]])
    known = knowledge.known_places(state.sides[owner], act.seat)
    searched = zone == "deck" and name != UNSEEN and named[name] not in known
    zones = [to for to in _destinations(state) if to != zone and not (searched and to == "bottom")]
    to = act.word("to", ["play"] * enters + zones)
    cell = _cell_for(act, pile[named[name]]) if to == "play" else None
    act.begin()

    index = named[name] if name else len(pile) - 1
    if not (name or _is_ordered(state, zone)):
        index = state.chance.below(len(pile))
        state.emit_reveal("luck_by_hand", surprise=True)
    moving = Moving(state, context_of(act), act.seat)
    id = moving.follow(Place(0, owner, zone, index, name * (zone not in HIDDEN)), DEED)
    if searched:
        moving.show([id], None)
    moving.move(id, to, act.seat)
    if cell is not None:
        field_of(state).put_on(moving.arriving[0], cell)
    _tidy(moving, owner, searched or to == "deck", spared=int(to == "top"))
    moving.enter()


def _is_ordered(state: CardState, zone: str) -> bool:
    return zone == "deck" and has_ordered_decks(state)


def _destinations(state: CardState) -> list[str]:
    ends = ["top", "bottom"] * has_ordered_decks(state)
    return [*["hand"] * has_hands(state), "graveyard", "exile", *ends, "deck"]


def _nameable(act: Act, owner: int, zone: str) -> dict[str, int]:
    """The cards that the seat knows to be in a pile, each with the place of one copy."""
    side, pile = act.state.sides[owner], pile_of(act.state, owner, zone)
    places = {card.name: place for place, card in enumerate(pile)}
    if zone == "deck":
        seen = {pile[place].name: place for place in knowledge.known_places(side, act.seat)}
        return places | seen if owner == act.seat else seen
    if zone == "hand" and owner != act.seat:
        return {name: places[name] for name in knowledge.known_hand(side, act.seat)}
    return places


def _has_a_place(act: Act, card: Card) -> bool:
    if card.vocabulary.has_grid:
        return bool(cells_for(act.state, context_of(act), card, ()))
    return can_enter(act.state, card) and has_room(act.state, act.seat)


def _cell_for(act: Act, card: Card) -> int | None:
    if not card.vocabulary.has_grid:
        return None
    cells = cells_for(act.state, context_of(act), card, ())
    return OFF_GRID if cells == [OFF_GRID] else choose_cell(act, cells)


def _tidy(moving: Moving, owner: int, shuffles: bool, spared: int = 0) -> None:
    state, side = moving.state, moving.state.sides[owner]
    if not has_ordered_decks(state):
        side.deck.sort(key=by_name)
        knowledge.forget_deck(side)
    elif shuffles:
        moving.shuffle(owner, spared)
        state.emit("shuffle", seat=owner)
