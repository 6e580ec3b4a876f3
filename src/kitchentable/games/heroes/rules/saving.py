"""What a saved game of Heroes holds beyond what every card game's does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.codec import Default, Record, expect
from kitchentable.core.state import Json
from kitchentable.effects.data.catalogue import Catalogue
from kitchentable.effects.data.context import NOWHERE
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
    Record(combat.StandDown),
    Record(
        combat.Clash,
        attacker=int,
        defender=int,
        defended=Default(bool, True),
        target=Default(int, NOWHERE),
    ),
)
PLAYER_FIELDS = dict.fromkeys(("coins", "open_coins", "prayers", "missed_draws"), int)


def _codec(catalogue: Catalogue) -> CardCodec:
    return CardCodec(catalogue.extending(VOCABULARY), catalogue.cards, RECORDS, PLAYER_FIELDS)


def save_setup(state: Heroes) -> Json:
    return {"format": state.format, **state.catalogue.save()}


def save(state: Heroes) -> Json:
    return {"moves": state.moves, **_codec(state.catalogue).write_state(state)}


def fill(state: Heroes, data: Json) -> None:
    state.moves = expect(data["moves"], int)
    _codec(state.catalogue).read_state(data, state)
