"""What a saved game of Berserk holds beyond what every card game's does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.core.codec import Default, Record
from kitchentable.core.state import Json
from kitchentable.effects.attacks import in_hand, landing, rolls
from kitchentable.effects.data.context import PastEvent
from kitchentable.effects.graves.records import Grave
from kitchentable.effects.grid.field import Stride
from kitchentable.effects.saving import CardCodec
from kitchentable.games.berserk.rules import (
    abilities,
    combat,
    field,
    rolling,
    turn,
)
from kitchentable.games.berserk.rules.grid import OFF_GRID
from kitchentable.games.berserk.rules.phases import PHASES
from kitchentable.games.berserk.rules.rolling import Attack
from kitchentable.games.berserk.rules.squads import (
    deployment,
    graveyard,
    recruiting,
    scouting,
    seating,
    showing,
)
from kitchentable.games.berserk.rules.squads.crystals import Shown
from kitchentable.games.berserk.rules.vocabulary import VOCABULARY

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

RECORDS = (
    Record(recruiting.Pick, seat=int),
    Record(recruiting.Recruit, seat=int),
    Record(deployment.Deploy, seat=int, cards=tuple[Card, ...], cells=tuple[int, ...]),
    Record(recruiting.Redeal, seat=int),
    Record(showing.Show, seat=int),
    Record(showing.Binding, seat=int, place=int),
    Record(showing.ChooseBound, seat=int, place=int),
    Record(Shown, card=Card, less=int, ordinary=bool, patron=Card | None),
    Record(scouting.Scouting, seat=int),
    Record(scouting.Rearrange, seat=int, left=tuple[int, ...], held=int),
    Record(deployment.TurnUp),
    Record(seating.Seating, seat=int),
    Record(seating.ChooseHost, seat=int),
    Record(field.Walk, piece=int, path=tuple[int, ...]),
    Record(field.WalkOrJump, seat=int, piece=int, path=tuple[int, ...]),
    Record(Stride, piece=int, start=int, end=int, way=str),
    Record(turn.BeginTurn, seat=int),
    Record(deployment.BeginBattle),
    Record(graveyard.Incarnations),
    Record(graveyard.ChooseEcho, seat=int),
    Record(Grave, card=Card, valhalla=bool, tokens=int),
    Record(turn.PoisonDamage),
    Record(turn.Recover),
    Record(turn.Main, seat=int),
    Record(turn.EndTurn),
    Record(combat.Spent),
    Record(combat.OfferDefence, attack=Attack),
    Record(combat.NameDefender, seat=int, attack=Attack),
    Record(combat.OfferSudden, seat=int, attack=Attack, passed=bool),
    Record(combat.Sudden, seat=int, attack=Attack, passed=bool),
    Record(combat.Launched, attack=Attack),
    Record(combat.Aimed, attack=Attack),
    Record(rolling.Rolled, attack=Attack, dice=tuple[in_hand.Die, ...]),
    Record(
        rolling.Weaken,
        seat=int,
        attack=Attack,
        die=int,
        other_die=int,
        row=int,
        bonuses=Default(tuple[int, ...], ()),
    ),
    Record(rolling.Conclude, attack=Attack),
    Record(
        Attack,
        kind=str,
        attacker=int,
        target=int,
        defender=int,
        forces=Default(tuple[int, ...], ()),
        traits=Default(tuple[str, ...], ()),
    ),
    Record(abilities.Declared, seat=int, verb=str, numbers=tuple[int, ...], stage=str),
    Record(turn.Intended, seat=int, verb=str, numbers=tuple[int, ...], stage=str),
    Record(abilities.OfferPriority, seat=int, stage=str, passed=bool),
    Record(abilities.Priority, seat=int, stage=str, passed=bool),
    *in_hand.RECORDS,
    *landing.RECORDS,
    *rolls.RECORDS,
)
FIELDS = {
    **dict.fromkeys(("first", "actions_taken", "last_death"), int),
    **dict.fromkeys(("cells", "moved"), list[int]),
    "strides": Default(tuple[Stride, ...], ()),
    "last_turns": Default(tuple[tuple[PastEvent, ...], ...], ()),
}
SIDE_FIELDS = {
    "pack": list[Card],
    "squad": list[Card],
    "redeals": int,
    **dict.fromkeys(("binding", "overpaid"), Default(tuple[Card, ...], ())),
    "kept": Default(bool, False),
    "shown": Default(tuple[Shown, ...], ()),
    "bonds": Default(tuple[tuple[int, int], ...], ()),
    "graves": Default(tuple[Grave, ...], ()),
    "incarnated": Default(tuple[int, ...], ()),
}


def _codec(state: Berserk) -> CardCodec:
    return CardCodec(
        state.catalogue.extending(VOCABULARY), state.catalogue.cards, RECORDS, SIDE_FIELDS
    )


def save(state: Berserk) -> Json:
    codec = _codec(state)
    own = {"phase": state.phase, **codec.write_fields(state, FIELDS)}
    return own | codec.write_state(state)


def fill(state: Berserk, data: Json) -> None:
    codec = _codec(state)
    state.phase = PHASES[data["phase"]]
    codec.read_fields(data, state, FIELDS)
    if not all(cell == OFF_GRID or cell in state.grid.cells for cell in state.cells):
        raise ValueError("a creature is outside the field")
    codec.read_state(data, state)


def save_setup(state: Berserk) -> Json:
    return {**state.options._asdict(), **state.catalogue.save()}
