"""Showing and moving cards, and following them for the words that come later."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from kitchentable.cards.card import Card
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.tree import DIES, DRAWN
from kitchentable.effects.data import knowledge
from kitchentable.effects.data.context import AWAY, NOWHERE, Context, Place
from kitchentable.effects.data.pieces import Exiled, Piece
from kitchentable.effects.deaths import remove
from kitchentable.effects.referents import meant_by
from kitchentable.effects.state import CardState
from kitchentable.effects.zones import arrive, new_piece, note_discard, note_draw

HIDDEN = ("deck", "hand")
IDS_A_TURN = 100_000
"""A card that is followed has a negative id, which no card of another turn has."""


def pile_of(state: CardState, seat: int, zone: str) -> list[Card]:
    side = state.sides[seat]
    if zone == "exile":
        return [one.card for one in side.exile]
    return {"deck": side.deck, "hand": side.hand, "graveyard": side.graveyard}.get(zone, [])


def index_of(state: CardState, place: Place) -> int | None:
    """Where in its pile a card lies, if it is still there."""
    pile = pile_of(state, place.seat, place.zone)
    if place.name and place.zone != "deck":
        return next((at for at in reversed(range(len(pile))) if pile[at].name == place.name), None)
    there = place.index < len(pile) and place.name in ("", pile[place.index].name)
    return place.index if there else None


def card_at(state: CardState, place: Place) -> Card:
    if place.name:
        return state.catalogue.cards[place.name]
    return pile_of(state, place.seat, place.zone)[place.index]


def can_enter(state: CardState, card: Card) -> bool:
    """A spell is never in play, and an upgrade only on the unit that it is played on."""
    return not card.instant and card.kind not in card.vocabulary.attaching and state.admits(card)


def followed(state: CardState, context: Context, pronoun: Selector) -> list[Place]:
    """Where the cards that "this" or "it" means lie, if they are out of play."""
    places = {place.id: place for place in (*_dead(state, context), *context.memory.cards)}
    meant = (
        meant_by(pronoun, context)
        if pronoun.pick == "it"
        else (context.source,) * (pronoun == THIS)
    )
    found = [places[id] for id in meant if id in places and id not in state.pieces]
    return [place for place in found if index_of(state, place) is not None]


def _dead(state: CardState, context: Context) -> list[Place]:
    """A spell is in the graveyard as it works, and an upgrade goes there with its unit."""
    card, dead, found = context.card, context.dead, []
    died = context.event is not None and context.event.kind == DIES
    if card.instant or context.source == AWAY or (died and card.kind in card.vocabulary.attaching):
        zone = "hand" if context.event and context.event.kind == DRAWN else "graveyard"
        found.append(Place(context.source, context.seat, zone, 0, card.name))
    if (
        dead
        and state.sides[dead.seat].graveyard.count(state.catalogue.cards[dead.name]) > dead.beneath
    ):
        found.append(Place(dead.id, dead.seat, "graveyard", 0, dead.name))
    return found


class Moving:
    """One effect's handling of some cards, each known by an id. `finish` gives what it leaves."""

    def __init__(self, state: CardState, context: Context, doer: int) -> None:
        self.state = state
        self.context = context
        self.doer = doer
        self.places = {place.id: place for place in context.memory.cards}
        self.last_id = min([-IDS_A_TURN * (state.turn + 1), *state.gone, *self.places])
        self.arriving: list[Piece] = []
        self.renamed: dict[int, int] = {}
        """The piece that each card has become."""

    def follow(self, place: Place, deed: str, rest: bool = False) -> int:
        """`deed` is what "this way" will call it. A place with the id 0 is given one."""
        if not place.id:
            self.last_id -= 1
        id = place.id or self.last_id
        self.places[id] = replace(place, id=id, deeds=(*place.deeds, deed), rest=rest)
        return id

    def show(self, ids: list[int], viewer: int | None) -> None:
        """Let one seat look at some cards, or with None everyone."""
        state = self.state
        viewers = knowledge.everyone(state.players) if viewer is None else [viewer]
        places = [self.places[id] for id in ids]
        for seat, side in enumerate(state.sides):
            own = [place for place in places if place.seat == seat]
            knowledge.see_deck(side, viewers, [p.index for p in own if p.zone == "deck"])
            held = [card_at(state, place) for place in own if place.zone == "hand"]
            knowledge.see_hand(side, seat, viewers, held)
        # The order of a hand says when each card was drawn.
        for place in sorted(places, key=lambda p: card_at(state, p).name * (p.zone == "hand")):
            name = card_at(state, place).name
            if viewer is not None:
                state.emit_private(viewer, "look", surprise=True, card=name)
                continue
            state.emit_reveal("show", surprise=True, seat=place.seat, card=name)
            index = place.index if place.zone == "deck" else 0
            self.places[place.id] = replace(place, name=name, index=index)

    def move(self, id: int, to: str, controller: int = NOWHERE, closed: bool = False) -> bool:
        """Put a card into a pile, on the `top` or `bottom` of its deck, or into `play`."""
        state, place = self.state, self.places[id]
        index = index_of(state, place)
        if index is None or (to == "play" and not can_enter(state, card_at(state, place))):
            return False
        # Two of a card that the game allows only once must not slip in together.
        if to == "play" and any(piece.card is card_at(state, place) for piece in self.arriving):
            self.enter()
            return self.move(id, to, controller, closed)
        shown = bool(place.name) or to in ("graveyard", "exile", "play")
        card, knew = self._take(place, index, shown)
        self._log(place, card, to, shown, knew)
        if to == "play":
            piece = new_piece(state, card, place.seat)
            piece.seat, piece.closed = place.seat if controller == NOWHERE else controller, closed
            state.note("revive" if place.zone == "graveyard" else "put_into_play", piece)
            self.arriving.append(piece)
            self.renamed[id] = piece.id
            del self.places[id]
            self.places[piece.id] = Place(piece.id, place.seat, to, 0, card.name, place.deeds)
        else:
            self._put(replace(place, name=card.name * shown), card, to, knew)
        return True

    def take_out(self, piece: Piece, to: str, deed: str) -> None:
        """Move a card from play, without its dying."""
        state, card = self.state, piece.card.printed
        remove(state, piece)
        place = Place(piece.id, piece.owner, "play", 0, card.name, (deed,))
        if card.token:
            state.note("vanish", piece)
            self.places[piece.id] = place
        else:
            state.note(f"to_{to}", piece)
            self._put(place, card, to, knowledge.everyone(state.players))

    def shuffle(self, seat: int, spared: int = 0) -> None:
        """Nothing is followed into a shuffled deck."""
        side = self.state.sides[seat]
        knowledge.shuffle(side, self.state.chance, spared)
        for place in list(self.places.values()):
            if (place.seat, place.zone) == (seat, "deck") and place.index < len(side.deck) - spared:
                self.lose(place.id)

    def lose(self, id: int) -> None:
        """Only what was done to it is kept."""
        self.places[id] = replace(self.places[id], zone="", index=0, rest=False)

    def enter(self) -> None:
        """Bring in together all that has been moved to play."""
        if arriving := self.arriving:
            self.arriving = []
            arrive(self.state, arriving)

    def finish(self) -> Context:
        """The context for the effects that are left."""
        state, context = self.state, self.context
        self.enter()
        if context.effects[1:]:
            # Amounts and conditions ask about a card that all have seen as about one that has left.
            known = [place for place in self.places.values() if place.name and place.id < NOWHERE]
            pieces = {p.id: Piece(p.id, state.catalogue.cards[p.name], p.seat) for p in known}
            state.gone = {**state.gone, **pieces}
        memory = replace(context.memory, cards=tuple(self.places.values()))
        later = context.with_memory(memory)
        later.it = self.now(context.it)
        if not context.card.instant:
            later.source = self.renamed.get(context.source, context.source)
        return later

    def now(self, ids: Sequence[int]) -> tuple[int, ...]:
        """A card that has come into play has the id of its piece."""
        return tuple([self.renamed.get(id, id) for id in ids])

    def _take(self, place: Place, index: int, shown: bool) -> tuple[Card, list[int]]:
        """The card, and the viewers who know it."""
        side, knew = self.state.sides[place.seat], [place.seat]
        if place.zone == "deck":
            card, knew = knowledge.take_from_deck(side, index)
        elif place.zone == "exile":
            card = side.exile[index].card
            side.exile = side.exile[:index] + side.exile[index + 1 :]
        else:
            card = pile_of(self.state, place.seat, place.zone).pop(index)
        if place.zone == "hand":
            knowledge.note_left_hand(side, card, shown)
        self._shift(place.seat, place.zone, index + 1, -1)
        return card, knowledge.everyone(self.state.players) if shown else knew

    def _put(self, place: Place, card: Card, to: str, knew: list[int]) -> None:
        side, index = self.state.sides[place.seat], 0
        if to == "hand":
            index = 0 if place.name else len(side.hand)
            knowledge.put_in_hand(side, place.seat, card, knew)
        elif to == "graveyard":
            side.graveyard.append(card)
        elif to == "exile":
            side.exile += (Exiled(card, self.context.source),)
        else:
            index = 0 if to == "bottom" else len(side.deck)
            self._shift(place.seat, "deck", index, 1)
            knowledge.put_in_deck(side, index, card, knew)
        zone = "deck" if to in ("top", "bottom") else to
        self.places[place.id] = replace(place, zone=zone, index=index)
        if (place.zone, to) == ("hand", "graveyard"):
            note_discard(self.state, place.seat, card)
        elif to == "hand" and place.deeds[-1] == "draw":
            note_draw(self.state, place.seat, card)

    def _shift(self, seat: int, zone: str, start: int, by: int) -> None:
        for place in list(self.places.values()):
            by_place = zone == "deck" or not place.name
            if by_place and (place.seat, place.zone) == (seat, zone) and place.index >= start:
                self.places[place.id] = replace(place, index=place.index + by)

    def _log(self, place: Place, card: Card, to: str, shown: bool, knew: list[int]) -> None:
        state, key = self.state, f"put_{to}"
        if (place.zone, to) == ("hand", "graveyard"):
            key = "discard"
        elif (place.zone, to) == ("graveyard", "hand"):
            key = "recover_to_hand"
        elif (place.zone, to) == ("graveyard", "deck"):
            key = "recover_to_deck"
        seer = place.seat if "hand" in (place.zone, to) else self.doer
        if shown and not place.name:
            key = "show" if to == "play" else key
            state.emit_reveal(key, surprise=True, seat=place.seat, card=card.name)
        elif shown and to != "play":
            state.emit(key, seat=place.seat, card=card.name)
        elif not shown and (to == "hand" or seer in knew):
            state.emit_private(seer, key, surprise=seer not in knew, card=card.name)
        elif not shown:
            state.emit(f"{key}_unseen", seat=seer)
