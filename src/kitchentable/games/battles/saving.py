"""What a saved game of Fantasy Battles holds. Tags and field names must stay readable for ever."""

import json

from kitchentable.core.chance import Chance
from kitchentable.core.codec import Codec, Converter, Record, expect
from kitchentable.core.state import Json
from kitchentable.games.battles.board.forts import Site
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import Sheet
from kitchentable.games.battles.components.magic_cards import MagicCard, Spell
from kitchentable.games.battles.components.setup import Setup, fortified, load_setup
from kitchentable.games.battles.platforms import check_playable
from kitchentable.games.battles.rules import (
    deployment,
    magic,
    manoeuvre,
    melee,
    prisoners,
    shooting,
    spells,
    turn,
)
from kitchentable.games.battles.rules.state import Battles, Goal, Side
from kitchentable.games.battles.variants import VARIANTS, duels, empire, fortifying, ultra

RECORDS = (
    Record(deployment.Deploy, seat=int, by_turns=bool, fixed=tuple[int, ...]),
    Record(turn.BeginTurn, seat=int),
    Record(turn.BeginPhase, phase=str),
    Record(magic.Magic, seat=int, found=bool),
    Record(spells.AimSpell, seat=int, card=MagicCard, unit=str),
    Record(manoeuvre.Manoeuvre, seat=int, held=tuple[int, ...], offered=bool),
    Record(melee.Fights, seat=int, begun=bool, fought=tuple[int, ...]),
    Record(duels.Duels, seat=int),
    Record(prisoners.PostPrisoner, seat=int, prisoner=int),
    Record(
        prisoners.Offer, seat=int, owner=int, captor=int, prisoners=tuple[int, ...], gun=int | None
    ),
    Record(shooting.Shooting, seat=int),
    Record(shooting.Unjam, seat=int),
    Record(fortifying.Build, seat=int),
    Record(empire.BeginCycle),
    Record(empire.BeginCycleTurns),
    Record(empire.Initiative, seat=int),
    Record(ultra.MageWalk, seat=int),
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
    **dict.fromkeys(("first", "turn", "round", "last_casualty", "steps", "shots"), int),
}
# A save from the rules without Armlists may lack these.
OPTIONAL: dict[str, object] = {
    "half_points": int,
    "dice": tuple[int, ...],
    "sites": tuple[Site, ...],
    "goal": Goal,
}


def _codec(setup: Setup) -> Codec:
    converters: dict[object, Converter] = {
        Sheet: Converter(lambda sheet: sheet.key, setup.sheets.__getitem__),
        MagicCard: Converter(lambda card: card.key, (setup.cards | setup.artifacts).__getitem__),
        Spot: Converter(list, lambda data: Spot(*(expect(part, int) for part in data))),
    }
    return Codec(RECORDS, converters)


def save_setup(state: Battles) -> Json:
    setup: Json = json.loads(state.setup.source)
    return setup


def save(state: Battles) -> Json:
    codec = _codec(state.setup)
    fields = codec.write_fields(state, FIELDS | OPTIONAL)
    return fields | {"imagined": state.estimates_shots} | codec.write_kernel(state)


def load(setup: Json, data: Json) -> Battles:
    state = Battles(len(data["sides"]), Chance(b""), VARIANTS[setup["rules"]], load_setup(setup))
    check_playable(state.variant)
    codec = _codec(state.setup)
    codec.read_fields(data, state, FIELDS | {n: kind for n, kind in OPTIONAL.items() if n in data})
    codec.read_kernel(data, state)
    state.estimates_shots = expect(data["imagined"], bool)
    state.setup = fortified(state.setup.source, state.sites)
    return state
