"""What a saved game of Fantasy Battles holds. Tags and field names must stay readable for ever."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from kitchentable.core.codec import Codec, Converter, Record, expect
from kitchentable.core.state import Json
from kitchentable.games.battles.rules import (
    casting,
    cycle,
    deployment,
    fortifying,
    magic,
    manoeuvre,
    melee,
    prisoners,
    shooting,
    turn,
)
from kitchentable.games.battles.rules.forts import Site
from kitchentable.games.battles.rules.geometry import Spot
from kitchentable.games.battles.rules.kit import Kit, fortified
from kitchentable.games.battles.rules.pieces import Piece, Side
from kitchentable.games.battles.rules.sheets import Sheet
from kitchentable.games.battles.rules.spellbook import MagicCard, Spell
from kitchentable.games.battles.rules.tasks import Goal

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

RECORDS = (
    Record(deployment.Deploy, seat=int, by_turns=bool, fixed=tuple[int, ...]),
    Record(turn.BeginTurn, seat=int),
    Record(turn.BeginPhase, phase=str),
    Record(magic.Magic, seat=int, found=bool),
    Record(casting.AimSpell, seat=int, card=MagicCard, unit=str),
    Record(manoeuvre.Manoeuvre, seat=int, held=tuple[int, ...], offered=bool),
    Record(melee.Fights, seat=int, begun=bool, fought=tuple[int, ...]),
    Record(melee.Duels, seat=int),
    Record(prisoners.PostPrisoner, seat=int, prisoner=int),
    Record(
        prisoners.Offer, seat=int, owner=int, captor=int, prisoners=tuple[int, ...], gun=int | None
    ),
    Record(shooting.Shooting, seat=int),
    Record(shooting.Unjam, seat=int),
    Record(fortifying.Build, seat=int),
    Record(turn.BeginCycle),
    Record(turn.BeginCycleTurns),
    Record(cycle.Initiative, seat=int),
    Record(manoeuvre.MageWalk, seat=int),
    Record(
        Piece,
        id=int,
        seat=int,
        sheet=Sheet,
        status=str,
        at=Spot,
        facing=int,
        spent=int,
        volleys=int,
        jammed=int,
        hits=int,
        shells=int,
        salvage=int,
        captor=int | None,
        host=int | None,
        die=int,
        steps=int,
        marched=bool,
        prone=bool,
    ),
    Record(Side, supply=tuple[MagicCard, ...], omen=int, out=bool, used=tuple[str, ...]),
    Record(Spell, card=MagicCard, seat=int, unit=str),
    Record(Site, seat=int, x=int, y=int),
    Record(
        Goal, flags=tuple[Spot, ...], leaders=tuple[int, ...], prize=Spot | None, bearer=int | None
    ),
)
FIELDS: dict[str, object] = {
    "pieces": list[Piece],
    "sides": list[Side],
    "deck": tuple[MagicCard, ...],
    "spells": tuple[Spell, ...],
    "phase": str,
    "imagined": bool,
    **dict.fromkeys(("first", "turn", "round", "last_casualty", "steps", "shots"), int),
}
# A save from the rules without Armlists may lack these.
OPTIONAL: dict[str, object] = {
    "half_points": int,
    "dice": tuple[int, ...],
    "sites": tuple[Site, ...],
    "goal": Goal,
}


def _codec(kit: Kit) -> Codec:
    converters: dict[object, Converter] = {
        Sheet: Converter(lambda sheet: sheet.key, kit.sheets.__getitem__),
        MagicCard: Converter(lambda card: card.key, (kit.cards | kit.artifacts).__getitem__),
        Spot: Converter(list, lambda data: Spot(*(expect(part, int) for part in data))),
    }
    return Codec(RECORDS, converters)


def save_setup(state: Battles) -> Json:
    setup: Json = json.loads(state.kit.source)
    return setup


def save(state: Battles) -> Json:
    codec = _codec(state.kit)
    kinds = FIELDS | OPTIONAL
    fields = {name: codec.write(getattr(state, name), kind) for name, kind in kinds.items()}
    return fields | codec.write_kernel(state)


def fill(state: Battles, data: Json) -> None:
    codec = _codec(state.kit)
    for name, kind in (FIELDS | OPTIONAL).items():
        if name in FIELDS or name in data:
            setattr(state, name, codec.read(data[name], kind))
    state.kit = fortified(state.kit.source, state.sites)
    codec.read_kernel(data, state)
