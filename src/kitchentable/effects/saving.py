"""Saving what the card games have in common."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.files.rows import saved_card
from kitchentable.cards.language.codec import tree_codec
from kitchentable.cards.language.effect import Effects
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Codec, Converter, Record, expect
from kitchentable.core.state import Json
from kitchentable.effects import answers, batches, resolution, turns, zones
from kitchentable.effects.context import AmbushWindow, Context, DeadCard, TriggerEvent
from kitchentable.effects.pieces import Boost, Piece
from kitchentable.effects.verbs.piece_verb import ChooseTarget
from kitchentable.effects.verbs.registry import NODES

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState

RECORDS = (
    *(record for spec in NODES for record in spec.steps),
    Record(resolution.Resolve, context=Context),
    Record(ChooseTarget, seat=int, context=Context),
    Record(zones.DiscardCards, seat=int, amount=int, random=bool),
    Record(zones.ChooseDiscard, seat=int, amount=int),
    Record(batches.Batch, triggers=tuple[Context, ...]),
    Record(batches.OrderTriggers, seat=int, triggers=tuple[Context, ...]),
    Record(answers.Offer, seat=int, ambush_windows=tuple[AmbushWindow, ...]),
    Record(answers.Answer, seat=int, ambush_windows=tuple[AmbushWindow, ...]),
    Record(turns.StartAbilities),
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
    ),
    Record(TriggerEvent, kind=str, seat=int, subject=int, other=int, amount=int),
    Record(DeadCard, id=int, seat=int, name=str, beneath=int),
    Record(AmbushWindow, seat=int, card=Card, cost=int),
    Record(Boost, stats=tuple[int, ...], keywords=tuple[Keyword, ...]),
    Record(Keyword, name=str, value=int | None),
)
STATE_FIELDS = {
    **dict.fromkeys(("next_id", "turn", "fired"), int),
    "triggered": tuple[Context, ...],
    "ambush_windows": tuple[AmbushWindow, ...],
}
PIECE_FIELDS = {
    **dict.fromkeys(("wounds", "poison", "absorbed", "host"), int),
    **dict.fromkeys(("closed", "hidden", "fresh"), bool),
    **dict.fromkeys(("permanent", "temporary"), Boost | None),
    **dict.fromkeys(("used", "marks"), tuple[str, ...]),
}
SIDE_FIELDS = dict.fromkeys(("deck", "hand", "graveyard"), list[Card])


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
            Card: Converter(lambda card: card.name, cards.__getitem__),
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
        }

    def read_state(self, data: Json, state: CardState) -> None:
        self.read_kernel(data, state)
        self.read_fields(data, state, STATE_FIELDS)
        for record, side in zip(data["sides"], state.sides, strict=True):
            self.read_fields(record, side, self.side_fields)
        state.pieces = {piece.id: piece for piece in map(self.read_piece, data["pieces"])}
        state.rederive()

    def write_piece(self, piece: Piece) -> Json:
        card = {"token": piece.card.row()} if piece.card.token else {"card": piece.card.name}
        return {
            "id": piece.id,
            "seat": piece.seat,
            **card,
            **self.write_fields(piece, PIECE_FIELDS),
        }

    def read_piece(self, data: Json) -> Piece:
        if "token" in data:
            card = saved_card(data["token"], self.vocabulary, token=True)
        else:
            card = self.cards[data["card"]]
        piece = Piece(expect(data["id"], int), card, expect(data["seat"], int))
        self.read_fields(data, piece, PIECE_FIELDS)
        return piece
