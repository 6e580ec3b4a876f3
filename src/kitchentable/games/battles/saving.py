"""What a saved game of Fantasy Battles holds. Tags and field names must stay readable for ever."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from kitchentable.core.saving import Form, Records, expect
from kitchentable.core.state import Json
from kitchentable.core.steps import Step
from kitchentable.games.battles import (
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
from kitchentable.games.battles.forts import Site
from kitchentable.games.battles.geometry import Spot
from kitchentable.games.battles.kit import Kit, fortified
from kitchentable.games.battles.pieces import Piece, Side
from kitchentable.games.battles.sheets import Sheet
from kitchentable.games.battles.spellbook import MagicCard, Spell
from kitchentable.games.battles.tasks import Goal

if TYPE_CHECKING:
    from kitchentable.games.battles.state import Battles

STEPS: tuple[type[Step[Any]], ...] = (
    deployment.Deploy,
    turn.BeginTurn,
    turn.BeginPhase,
    magic.Magic,
    casting.AimSpell,
    manoeuvre.Manoeuvre,
    melee.Fights,
    melee.Duels,
    prisoners.PostPrisoner,
    prisoners.Offer,
    shooting.Shooting,
    shooting.Unjam,
    fortifying.Build,
    turn.BeginCycle,
    turn.BeginCycleTurns,
    cycle.Initiative,
    manoeuvre.MageWalk,
)
FIELDS: dict[str, object] = {
    "pieces": list[Piece],
    "sides": list[Side],
    "deck": tuple[MagicCard, ...],
    "spells": tuple[Spell, ...],
    "phase": str,
    "imagined": bool,
    **dict.fromkeys(("first", "active", "turn", "round", "last_casualty", "steps", "shots"), int),
}
# A save from the rules without Armlists may lack these.
OPTIONAL: dict[str, object] = {
    "half_points": int,
    "dice": tuple[int, ...],
    "sites": tuple[Site, ...],
    "goal": Goal,
}


def _records(kit: Kit) -> Records:
    forms: dict[object, Form] = {
        Sheet: Form(lambda sheet: sheet.key, kit.sheets.__getitem__),
        MagicCard: Form(lambda card: card.key, (kit.cards | kit.artifacts).__getitem__),
        Spot: Form(list, lambda data: Spot(*(expect(part, int) for part in data))),
    }
    return Records(STEPS, forms)


def save_setup(state: Battles) -> Json:
    setup: Json = json.loads(state.kit.source)
    return setup


def save(state: Battles) -> Json:
    records = _records(state.kit)
    kinds = FIELDS | OPTIONAL
    fields = {name: records.write(getattr(state, name), kind) for name, kind in kinds.items()}
    return fields | records.write_kernel(state)


def fill(state: Battles, data: Json) -> None:
    records = _records(state.kit)
    for name, kind in (FIELDS | OPTIONAL).items():
        if name in FIELDS or name in data:
            setattr(state, name, records.read(data[name], kind))
    state.kit = fortified(state.kit.source, state.sites)
    records.read_kernel(data, state)
