"""What a saved game of Heroes holds beyond what every card game's does."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.core.codec import Record, expect
from kitchentable.core.state import Json
from kitchentable.effects.saving import CardCodec
from kitchentable.games.heroes.rules import combat, opening, turn
from kitchentable.games.heroes.rules.vocabulary import VOCABULARY

if TYPE_CHECKING:
    from kitchentable.games.heroes.rules.state import Heroes

RECORDS = (
    Record(opening.ChooseFirst, seat=int),
    Record(opening.Mulligan, seat=int, returned=int),
    Record(turn.BeginTurn, seat=int),
    Record(turn.Reveal, seat=int, picked=tuple[int, ...]),
    Record(turn.PoisonDamage),
    Record(turn.MainStage, seat=int),
    Record(turn.Expire),
    Record(combat.OfferDefence, attacker=int, target=int),
    Record(combat.NameDefender, seat=int, attacker=int, target=int),
    Record(combat.Clash, attacker=int, defender=int),
)
PLAYER_FIELDS = dict.fromkeys(("coins", "open_coins", "prayers", "missed_draws"), int)


def _codec(cards: Mapping[str, Card]) -> CardCodec:
    return CardCodec(VOCABULARY, cards, RECORDS, PLAYER_FIELDS)


def save_setup(state: Heroes) -> Json:
    return {"format": state.format, **state.catalogue.save()}


def save(state: Heroes) -> Json:
    return {"moves": state.moves, **_codec(state.catalogue.cards).write_state(state)}


def fill(state: Heroes, data: Json) -> None:
    state.moves = expect(data["moves"], int)
    _codec(state.catalogue.cards).read_state(data, state)
