"""Saving what the card games have in common.

What is left of an effect is saved as card text, which outlives any change to the tree.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from kitchentable.cards.card import Card
from kitchentable.cards.rows import saved_card
from kitchentable.cards.text import parse_effects
from kitchentable.cards.tree import Effects
from kitchentable.cards.vocabulary import Vocabulary
from kitchentable.cards.wording import Wording
from kitchentable.core.saving import Form, Records, expect
from kitchentable.core.state import Json
from kitchentable.core.steps import Step
from kitchentable.effects import answers, batches, resolution, turns
from kitchentable.effects.pieces import Boost, Piece
from kitchentable.effects.work import Opening, Work

if TYPE_CHECKING:
    from kitchentable.effects.table import Table

STEPS: tuple[type[Step[Any]], ...] = (
    resolution.Resolve,
    resolution.ChooseTarget,
    resolution.ChooseBuried,
    resolution.Confirm,
    resolution.ChooseMode,
    resolution.Shed,
    resolution.ChooseDiscard,
    batches.Batch,
    batches.OrderTriggers,
    answers.Offer,
    answers.Answer,
    turns.StartAbilities,
)
TABLE_FIELDS = {
    **dict.fromkeys(("next_id", "turn", "active", "fired"), int),
    "triggered": tuple[Work, ...],
    "openings": tuple[Opening, ...],
}
PIECE_FIELDS = {
    **dict.fromkeys(("wounds", "poison", "absorbed", "host"), int),
    **dict.fromkeys(("closed", "hidden", "fresh"), bool),
    **dict.fromkeys(("lasting", "passing"), Boost | None),
    **dict.fromkeys(("used", "marks"), tuple[str, ...]),
}
SIDE_FIELDS = dict.fromkeys(("deck", "hand", "graveyard"), list[Card])


class TableRecords(Records):
    def __init__(
        self,
        vocabulary: Vocabulary,
        cards: Mapping[str, Card],
        steps: Iterable[type[Step[Any]]],
        side_fields: Mapping[str, object],
    ) -> None:
        forms: dict[object, Form] = {
            Card: Form(lambda card: card.name, cards.__getitem__),
            Effects: Form(Wording(vocabulary).effects, lambda s: parse_effects(s, vocabulary)),
        }
        super().__init__((*STEPS, *steps), forms)
        self.vocabulary = vocabulary
        self.cards = cards
        self.side_fields = {**SIDE_FIELDS, **side_fields}

    def write_table(self, table: Table) -> Json:
        return {
            **self.write_kernel(table),
            **self.write_fields(table, TABLE_FIELDS),
            "sides": [self.write_fields(side, self.side_fields) for side in table.sides],
            "pieces": [self.write_piece(piece) for piece in table.pieces.values()],
        }

    def read_table(self, data: Json, table: Table) -> None:
        self.read_kernel(data, table)
        self.read_fields(data, table, TABLE_FIELDS)
        for record, side in zip(data["sides"], table.sides, strict=True):
            self.read_fields(record, side, self.side_fields)
        table.pieces = {piece.id: piece for piece in map(self.read_piece, data["pieces"])}
        table.rederive()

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

    def write_fields(self, holder: object, fields: Mapping[str, object]) -> Json:
        return {name: self.write(getattr(holder, name), kind) for name, kind in fields.items()}

    def read_fields(self, data: Json, holder: object, fields: Mapping[str, object]) -> None:
        for name, kind in fields.items():
            setattr(holder, name, self.read(data[name], kind))
