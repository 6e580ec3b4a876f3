"""Saving what the card games have in common."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from kitchentable.cards.card import Card, altered
from kitchentable.cards.files.rows import saved_card
from kitchentable.cards.language.codec import tree_codec
from kitchentable.cards.language.effect import Effects
from kitchentable.cards.language.parts import Duration, Modifier
from kitchentable.cards.language.tree import Counter, Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Codec, Converter, Default, Record, expect
from kitchentable.core.state import Json
from kitchentable.effects import answers, batches, pauses, resolution, turns, zones
from kitchentable.effects.data.context import (
    BLANK,
    AmbushWindow,
    Context,
    DeadCard,
    Memory,
    Outcome,
    PastEvent,
    Place,
    TriggerEvent,
)
from kitchentable.effects.data.counters import Stack
from kitchentable.effects.data.pieces import Boost, Exiled, Lasting, Piece, Seen
from kitchentable.effects.playing import Announced, TakeEffect
from kitchentable.effects.verbs.piece_verb import ChooseTarget
from kitchentable.effects.verbs.registry import NODES

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

RECORDS = (
    *(record for spec in NODES for record in spec.steps),
    Record(resolution.Resolve, context=Context),
    Record(Announced, seat=int, card=Card, targets=tuple[int, ...], paid=Context | None),
    Record(TakeEffect, seat=int, card=Card, targets=tuple[int, ...], paid=Context | None),
    Record(ChooseTarget, seat=int, context=Context),
    Record(zones.DiscardCards, seat=int, amount=int, random=bool),
    Record(zones.ChooseDiscard, seat=int, amount=int),
    Record(batches.Batch, triggers=tuple[Context, ...]),
    Record(batches.OrderTriggers, seat=int, triggers=tuple[Context, ...]),
    Record(answers.Offer, seat=int, ambush_windows=tuple[AmbushWindow, ...]),
    Record(answers.Answer, seat=int, ambush_windows=tuple[AmbushWindow, ...]),
    Record(turns.StartAbilities),
    Record(pauses.Reopen, ambush_windows=tuple[AmbushWindow, ...]),
    *(
        Record(step, seat=int, moments=tuple[AmbushWindow, ...])
        for step in (pauses.OfferPause, pauses.Pause, pauses.LastPause)
    ),
    Record(
        Context,
        seat=int,
        card=Card,
        source=int,
        effects=Effects,
        chosen=tuple[int, ...],
        it=tuple[int, ...],
        dead=DeadCard | None,
        event=TriggerEvent | None,
        memory=Default(Memory, BLANK),
    ),
    Record(
        Memory,
        players=tuple[int, ...],
        amount=int | None,
        x=int,
        cards=Default(tuple[Place, ...], ()),
        cells=Default(tuple[int, ...], ()),
        x_paid=Default(bool, False),
        spell=Default(bool, False),
        failed=Default(bool, False),
        outcomes=Default(tuple[Outcome, ...], ()),
    ),
    Record(
        Lasting,
        context=Context,
        turn=int,
        boost=Boost,
        modifiers=tuple[Modifier, ...],
        temporary=bool,
        until=Duration | None,
        later=Default(Lasting | None, None),
        form=Default(Card | None, None),
        of_group=Default(bool, False),
    ),
    Record(
        TriggerEvent,
        kind=str,
        seat=int,
        subject=int,
        other=int,
        amount=int,
        damage=Default(str, ""),
    ),
    Record(Outcome, what=str, amount=int),
    Record(
        Place, id=int, seat=int, zone=str, index=int, name=str, deeds=tuple[str, ...], rest=bool
    ),
    Record(Seen, viewer=int, place=int, name=str),
    Record(Exiled, card=Card, source=int, release=Context | None),
    Record(PastEvent, kind=str, seat=int, subject=int, other=int, amount=int, spell=Card | None),
    Record(DeadCard, id=int, seat=int, name=str, beneath=int),
    Record(AmbushWindow, seat=int, card=Card, cost=int, moment=Default(str, "")),
    Record(Stack, counter=Counter, number=int),
    Record(Counter, name=str, stats=tuple[int, ...], is_a_mark=Default(bool, False)),
    Record(Boost, stats=tuple[int, ...], keywords=tuple[Keyword, ...]),
    Record(Keyword, name=str, value=int | None),
)
STATE_FIELDS = {
    **dict.fromkeys(("next_id", "turn", "fired"), int),
    "history": Default(tuple[PastEvent, ...], ()),
    "by_hand": Default(bool, False),
    "triggered": tuple[Context, ...],
    "ambush_windows": tuple[AmbushWindow, ...],
}
PIECE_FIELDS = {
    **dict.fromkeys(("wounds", "poison", "absorbed", "host"), int),
    **dict.fromkeys(("closed", "hidden", "fresh"), bool),
    **dict.fromkeys(("permanent", "temporary"), Boost | None),
    **dict.fromkeys(("used", "marks"), tuple[str, ...]),
    "lasting": Default(tuple[Lasting, ...], ()),
    "counters": Default(tuple[Stack, ...], ()),
}
SIDE_FIELDS = {
    **dict.fromkeys(("deck", "hand", "graveyard"), list[Card]),
    "exile": Default(tuple[Exiled, ...], ()),
    "seen": Default(tuple[Seen, ...], ()),
}


class CardCodec(Codec):
    def __init__(
        self,
        vocabulary: Vocabulary,
        cards: Mapping[str, Card],
        records: Iterable[Record],
        side_fields: Mapping[str, object],
    ) -> None:
        trees = tree_codec(vocabulary)
        converters: dict[object, Converter] = {
            **{kind: trees.codec.converters[kind] for kind in (Modifier, Duration)},
            Card: Converter(_write_card, self._read_card),
            Effects: Converter(trees.write, trees.read),
        }
        super().__init__((*RECORDS, *records), converters)
        self.vocabulary = vocabulary
        self.cards = cards
        self.side_fields = {**SIDE_FIELDS, **side_fields}

    def write_state(self, state: CardState) -> Json:
        return {
            **self.write_kernel(state),
            **self.write_fields(state, STATE_FIELDS),
            "sides": [self.write_fields(side, self.side_fields) for side in state.sides],
            "pieces": [self.write_piece(piece) for piece in state.pieces.values()],
            **({"gone": list(map(self._write_gone, state.gone.values()))} if state.gone else {}),
            **({"taken": list(map(list, state.taken.items()))} if state.taken else {}),
            **({"killers": list(map(list, state.killers.items()))} if state.killers else {}),
        }

    def read_state(self, data: Json, state: CardState) -> None:
        self.read_kernel(data, state)
        self.read_fields(data, state, STATE_FIELDS)
        for record, side in zip(data["sides"], state.sides, strict=True):
            self.read_fields(record, side, self.side_fields)
        state.pieces = {piece.id: piece for piece in map(self.read_piece, data["pieces"])}
        state.gone = {piece.id: piece for piece in map(self._read_gone, data.get("gone", ()))}
        state.taken = {expect(id, int): expect(seat, int) for id, seat in data.get("taken", ())}
        killers = data.get("killers", ())
        state.killers = {expect(id, int): expect(by, int) for id, by in killers}
        state.rederive()

    def write_piece(self, piece: Piece) -> Json:
        printed = piece.card.printed
        card = {"token": printed.row()} if printed.token else {"card": printed.name}
        return {
            "id": piece.id,
            "seat": piece.seat,
            **({"owner": piece.owner} if piece.owner != piece.seat else {}),
            **card,
            **self.write_fields(piece, PIECE_FIELDS),
        }

    def read_piece(self, data: Json) -> Piece:
        card = self._read_card(data if "token" in data else data["card"])
        piece = Piece(expect(data["id"], int), card, expect(data["seat"], int))
        piece.owner = expect(data.get("owner", piece.seat), int)
        self.read_fields(data, piece, PIECE_FIELDS)
        return piece

    def _write_gone(self, piece: Piece) -> Json:
        """What it had come to cannot be worked out again."""
        derived = {"stats": list(piece.stats), "keywords": dict(piece.keywords)}
        return {**self.write_piece(piece), "form": _write_card(piece.card.form), **derived}

    def _read_gone(self, data: Json) -> Piece:
        piece = self.read_piece(data)
        if (form := self._read_card(data["form"])) is not piece.card:
            piece.card, piece.kind = altered(self.vocabulary, piece.card, form), form.kind
        piece.stats = self.read(data["stats"], tuple[int, ...])
        piece.keywords = {name: expect(value, int) for name, value in data["keywords"].items()}
        return piece

    def _read_card(self, data: Any) -> Card:
        if isinstance(data, dict):
            return saved_card(data["token"], self.vocabulary, token=True)
        return self.cards[data]


def _write_card(card: Card) -> object:
    """A token is in no catalogue."""
    return {"token": card.row()} if card.token else card.name
