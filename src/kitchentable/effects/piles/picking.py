"""Working through an effect on cards out of play: one pile at a time, and one pick at a time.

Whether a seat is asked, and how often, depends on public facts and on its own answers alone. A card
picked in secret is first brought to the front of those that it is among, so that where it lies
tells nothing, and nothing that is pending names it.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.selectors import THIS
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Step
from kitchentable.effects.data import knowledge
from kitchentable.effects.data.context import NOWHERE, Context, Place
from kitchentable.effects.piles.lot import FOLLOWED, POOLED, Lot
from kitchentable.effects.piles.moving import (
    HIDDEN,
    Moving,
    can_enter,
    card_at,
    followed,
    index_of,
    pile_of,
)
from kitchentable.effects.referents import seats_of
from kitchentable.effects.resolution import AboutEffect, Resolve, record
from kitchentable.effects.selectors import card_fits, card_out_of_play
from kitchentable.effects.state import CardState

DONE: Action = ("done",)
SEVERAL: Final = -1
"""In place of the owner of piles that are pooled."""


@dataclass(frozen=True)
class Progress:
    doers: tuple[int, ...]
    owners: tuple[int, ...]
    """Who is still to take cards, and from whose pile. The first of each are at it."""
    count: int
    picked: tuple[Place, ...] = ()
    taken: tuple[int, ...] = ()
    """The ids of the cards from the piles that are done."""


def begin(state: CardState, context: Context, lot: Lot) -> Progress:
    pairs = [
        (doer, owner)
        for doer in seats_of(state, context, lot.who)
        for owner in _owners(state, context, lot, doer)
    ]
    # A pronoun stands for all the cards that it follows.
    count = MOST_AMOUNT if lot.cards.pick in ("all", "it") else lot.amount.evaluate(state, context)
    return Progress(tuple([d for d, _ in pairs]), tuple([o for _, o in pairs]), max(count, 0))


def _owners(state: CardState, context: Context, lot: Lot, doer: int) -> list[int]:
    whose = lot.whose
    if lot.source in FOLLOWED:
        return [SEVERAL if len(seats_of(state, context, lot.who)) == 1 else doer]
    if whose == "anyone" or whose == "any opponent" or lot.source == "exiled":
        return [SEVERAL]
    return [doer] if lot.is_own else seats_of(state, context, whose)


def pool_of(state: CardState, context: Context, lot: Lot, progress: Progress) -> list[Place]:
    """The cards to pick among, whether or not they fit, but for those already picked."""
    doer, owner = progress.doers[0], progress.owners[0]
    if lot.source in FOLLOWED:
        rest = [p for p in context.memory.cards if p.rest and index_of(state, p) is not None]
        pool = rest if lot.source else followed(state, context, lot.cards)
        pool = [place for place in pool if owner in (SEVERAL, place.seat)]
    else:
        seats = [s for s in state.seats_from(0) if s != doer or lot.whose != "any opponent"]
        seats = seats if owner == SEVERAL else [owner]
        pool = [place for seat in seats for place in _pile(state, context, lot, seat)]
        pool = pool[: progress.count] if lot.source in ("top", "bottom") else pool
    for place in progress.picked:
        # One from another's hand was shown as it was picked.
        same = [p for p in pool if p == place] or [p for p in pool if _is(state, p, place)]
        if same:
            pool.remove(same[0])
    return pool


def _is(state: CardState, one: Place, picked: Place) -> bool:
    same_pile = (one.seat, one.zone, one.id) == (picked.seat, "hand", picked.id)
    return same_pile and card_at(state, one).name == picked.name


def _pile(state: CardState, context: Context, lot: Lot, seat: int) -> list[Place]:
    zone, cards = lot.zone, pile_of(state, seat, lot.zone)
    if lot.cards == THIS:
        there = context.card in cards and context.source not in state.pieces
        return [Place(context.source, seat, zone, 0, context.card.name)] * there
    if lot.source == "exiled":
        cards = [one.card for one in state.sides[seat].exile if one.source == context.source]
    if zone in HIDDEN:
        places = [Place(0, seat, zone, index, "") for index in range(len(cards))]
        return places if lot.source == "bottom" else places[::-1]
    places = [Place(0, seat, zone, 0, card.name) for card in cards]
    # A spell lies in the graveyard as it works, but is not among the cards there.
    left_out = (zone, seat) == ("graveyard", context.seat) and (
        context.card.instant or lot.cards.other
    )
    if left_out and card_out_of_play(state, context) in cards:
        places.remove(Place(0, seat, zone, 0, context.card.name))
    return places


def fitting(state: CardState, context: Context, lot: Lot, pool: list[Place]) -> list[Place]:
    def fits(place: Place) -> bool:
        card, to = card_at(state, place), lot.to
        if to and to.zone == "play" and not can_enter(state, card):
            return False
        return lot.is_plain or card_fits(
            state, card, lot.cards, context.seat, context.source, context
        )

    return [place for place in pool if fits(place)]


class Proceed(Step[CardState]):
    """On to the next pile, or the next pick."""

    tag = "take on"
    midway = True

    def __init__(self, context: Context, progress: Progress) -> None:
        self.context = context
        self.progress = progress

    @property
    def seat(self) -> int:
        return self.context.seat

    def run(self, state: CardState) -> None:
        context, progress = self.context, self.progress
        lot = context.effects[0]
        assert isinstance(lot, Lot)
        if not progress.doers:
            _finish(state, context, lot, progress)
        elif progress.doers[0] not in state.pieces:
            state.pending.append(Proceed(context, _next_pile(progress, ())))
        else:
            _pick(state, context, lot, progress)


def _pick(state: CardState, context: Context, lot: Lot, progress: Progress) -> None:
    doer, owner, picked = progress.doers[0], progress.owners[0], list(progress.picked)
    if lot.source == "deck" and not picked and not (lot.is_whole and lot.is_plain):
        moving = Moving(state, context, doer)
        moving.shuffle(owner)
        context = moving.finish()
    pool, left = pool_of(state, context, lot, progress), progress.count - len(picked)
    options = fitting(state, context, lot, pool)
    if lot.source == "until":
        picked = pool[: pool.index(options[0]) + 1] if options else pool
    elif lot.cards.pick == "random":
        state.emit_reveal("luck", surprise=True, card=context.card.name)
        while len(progress.picked) < progress.count and options:
            progress = _with_pick(
                state, context, lot, progress, state.chance.choice(options), NOWHERE
            )
            options = fitting(state, context, lot, pool_of(state, context, lot, progress))
        picked = list(progress.picked)
    elif left and pool and _has_a_choice(lot, pool, options, left):
        _let_look(state, lot, doer, pool)
        if lot.source in HIDDEN and owner != doer and not picked:
            state.emit_reveal("look_through", surprise=True, seat=doer)
        state.pending.append(ChooseCards(doer, context, progress))
        return
    else:
        while (
            len(picked) < progress.count and lot.source == "deck" and 0 < len(options) < len(pool)
        ):
            progress = _with_pick(state, context, lot, progress, options[0], NOWHERE)
            picked, pool = list(progress.picked), pool_of(state, context, lot, progress)
            options = fitting(state, context, lot, pool)
        picked += options[: progress.count - len(picked)]
    _act(state, context, lot, replace(progress, picked=tuple(picked)))


def is_ordering(lot: Lot) -> bool:
    """All the cards go on a deck, and their player has seen them."""
    to, seen = lot.to, lot.source not in ("top", "bottom", "until", "deck")
    whole = lot.is_whole or not lot.cards.nouns
    return bool(to and to.zone in ("top", "bottom") and to.order != "random" and seen and whole)


def _has_a_choice(lot: Lot, pool: list[Place], options: list[Place], left: int) -> bool:
    public = all(place.name for place in pool)
    if is_ordering(lot):
        return len(options if public else pool) > 1
    if lot.is_whole or not lot.cards.nouns or lot.source in ("top", "bottom"):
        return False
    if public:
        distinct = len({(place.seat, place.name) for place in options})
        return bool(options) if lot.optional else len(options) > left and distinct > 1
    enters = lot.to is not None and lot.to.zone == "play"
    return lot.optional or not lot.is_plain or enters or len(pool) > left


def _let_look(state: CardState, lot: Lot, doer: int, pool: list[Place]) -> None:
    """Whoever chooses sees what there is. A seat knows what its own deck holds, by its list."""
    for seat, side in enumerate(state.sides):
        own = [place for place in pool if place.seat == seat and not place.name]
        if lot.source != "deck" or seat != doer:
            knowledge.see_deck(side, [doer], [p.index for p in own if p.zone == "deck"])
        knowledge.see_hand(side, seat, [doer], [card_at(state, p) for p in own if p.zone == "hand"])


def _with_pick(
    state: CardState, context: Context, lot: Lot, progress: Progress, place: Place, chooser: int
) -> Progress:
    """The chooser is NOWHERE if nobody looks."""
    side, card = state.sides[place.seat], card_at(state, place)
    if not place.name and place.zone == "hand" and chooser not in (place.seat, NOWHERE):
        place = replace(place, index=0, name=card.name)
        viewers = knowledge.everyone(state.players)
        shown = [card, *[card_at(state, one) for one in progress.picked if one.name]]
        knowledge.see_hand(side, place.seat, viewers, shown)
        state.emit_reveal("show", seat=place.seat, card=card.name)
    elif not place.name:
        pool = pool_of(state, context, lot, progress)
        among = [p for p in pool if (p.seat, p.zone, p.name) == (place.seat, place.zone, "")]
        pile = pile_of(state, place.seat, place.zone)
        cards = [card, *[pile[one.index] for one in among if one != place]]
        for one, moved in zip(among, cards, strict=True):
            pile[one.index] = moved
        place = among[0]
        if place.zone == "deck":
            # No seat has this number, so that all forget what chance has stirred.
            but = state.players if chooser == NOWHERE else chooser
            knowledge.forget_places(side, [one.index for one in among], but)
            knowledge.see_deck(side, [chooser] * (chooser != NOWHERE), [place.index])
    return replace(progress, picked=(*progress.picked, place))


def _next_pile(progress: Progress, ids: tuple[int, ...]) -> Progress:
    doers, owners = progress.doers[1:], progress.owners[1:]
    return Progress(doers, owners, progress.count, (), progress.taken + ids)


def _act(state: CardState, context: Context, lot: Lot, progress: Progress) -> None:
    doer, owner, to = progress.doers[0], progress.owners[0], lot.destination
    moving, place = Moving(state, context, doer), len(state.pending)
    picked = [one for one in progress.picked if index_of(state, one) is not None]
    stays = lot.source == "" and to is None
    ids = [
        moving.follow(p, lot.way, p.rest if stays else lot.source not in FOLLOWED) for p in picked
    ]
    if lot.deed in ("look", "reveal") or (lot.deed, lot.source) == ("draw", "top"):
        moving.show(ids, doer if lot.deed == "look" else None)
    elif lot.source == "hand" and owner != doer and lot.cards.pick == "target":
        moving.show([id for id in ids if not moving.places[id].name], None)
    elif lot.deed == "search":
        knowledge.see_deck(state.sides[owner], [doer], [one.index for one in picked])
    if lot.source == "deck" and not (lot.is_whole and lot.is_plain):
        moving.shuffle(owner, spared=len(ids))
        state.emit("search", seat=doer)
    if to:
        ids = _move(moving, lot, ids)
    if lot.source == "until":
        found = fitting(state, context, lot, [moving.places[id] for id in ids[-1:]])
        ids = [moving.follow(one, "choose") for one in found]
    state.pending.insert(place, Proceed(moving.finish(), _next_pile(progress, moving.now(ids))))
    if (lot.deed, lot.source) == ("draw", "top") and len(ids) < progress.count:
        state.decks_fail([doer])


def _move(moving: Moving, lot: Lot, ids: list[int]) -> list[int]:
    """The first card ends up topmost."""
    state, to = moving.state, lot.destination
    assert to is not None
    controller = moving.doer if to.own else NOWHERE
    order = ids[::-1] if to.zone == "top" else ids
    moved = [id for id in order if moving.move(id, to.zone, controller, to.closed)]
    for seat in sorted({moving.places[id].seat for id in moved if id in moving.places}):
        own = [moving.places[id] for id in moved if to.order and moving.places[id].seat == seat]
        if to.zone == "deck":
            moving.shuffle(seat)
            state.emit("shuffle", seat=seat)
        elif to.order == "random" and len(own) > 1:
            side = state.sides[seat]
            cards = state.chance.shuffled([side.deck[one.index] for one in own])
            for one, card in zip(own, cards, strict=True):
                side.deck[one.index] = card
                moving.lose(one.id)
            knowledge.forget_places(side, [one.index for one in own], state.players)
    return [id for id in ids if id in moved]


def _finish(state: CardState, context: Context, lot: Lot, progress: Progress) -> None:
    if rest := context.effects[1:]:
        memory = context.memory
        if lot.who != "you" or lot.whose not in {"you", *POOLED}:
            begun = begin(state, context, lot)
            memory = replace(memory, players=begun.doers if lot.who != "you" else begun.owners)
        it = context.it if lot.cards == THIS and not lot.source and context.it else progress.taken
        state.pending.append(
            Resolve(context.with_memory(memory).with_all(rest, context.chosen, it))
        )
        record(state, context, len(progress.taken), **{lot.way: len(progress.taken)})


class ChooseCards(AboutEffect):
    tag = "cards"
    private = True
    hides_timing = True

    def __init__(self, seat: int, context: Context, progress: Progress) -> None:
        self.seat = seat
        self.context = context
        self.progress = progress

    def pool(self, state: CardState) -> list[Place]:
        return pool_of(state, self.context, self.effect, self.progress)

    def options(self, state: CardState) -> dict[Action, Place]:
        """In the order of their names, which tells nothing of where they lie."""
        options: dict[Action, Place] = {}
        places = fitting(state, self.context, self.effect, self.pool(state))
        pooled = len({place.seat for place in places}) > 1
        for place in places:
            action: Action = ("choose", card_at(state, place).name)
            options.setdefault((*action, place.seat) if pooled else action, place)
        return {action: options[action] for action in sorted(options)}

    def actions(self, state: CardState) -> list[Action]:
        lot, actions = self.effect, list(self.options(state))
        may_fail = lot.source == "deck" and not lot.is_plain
        may_stop = lot.optional or may_fail or is_ordering(lot) or not actions
        return [*actions, DONE] if may_stop else actions

    def answer(self, state: CardState, action: Action) -> None:
        context, lot, progress = self.context, self.effect, self.progress
        if action != DONE:
            place = self.options(state)[action]
            progress = _with_pick(state, context, lot, progress, place, self.seat)
            state.pending.append(Proceed(context, progress))
            return
        pool = self.pool(state) if is_ordering(lot) else []
        for seat, side in enumerate(state.sides):
            # Had the order been kept in secret, the others would not know that it was.
            places = [p.index for p in pool if (p.seat, p.zone, p.name) == (seat, "deck", "")]
            knowledge.forget_places(side, places, self.seat)
        picked = (*progress.picked, *fitting(state, context, lot, pool))
        _act(state, context, lot, replace(progress, picked=picked))

    def again(self) -> Step[CardState]:
        return Proceed(self.context, self.progress)

    def prompt(self, state: CardState) -> Message:
        if is_ordering(self.effect):
            return message(f"ask.cards_to_{self.effect.to.zone}", card=self.context.card.name)
        return super().prompt(state)

    def describe(self, state: CardState, action: Action) -> Message:
        if action == DONE:
            return message("do.keep_order" if is_ordering(self.effect) else "do.choose_no_more")
        if len(action) == 2:
            return message("do.choose", card=action[1])
        return message(
            "do.choose_from", card=action[1], target=state.pieces[int(action[2])].card.name
        )
