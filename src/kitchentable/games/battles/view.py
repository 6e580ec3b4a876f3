"""What a seat may see. A new field of the state stays hidden until it is added here."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Literal

from typing_extensions import TypedDict

from kitchentable.core.asking import Asking, asking
from kitchentable.core.messages import Message
from kitchentable.core.steps import Action
from kitchentable.games.battles import guns, melee, moves, victory
from kitchentable.games.battles.asks import Refused
from kitchentable.games.battles.deployment import Deploy
from kitchentable.games.battles.geometry import Rect
from kitchentable.games.battles.manoeuvre import Manoeuvre
from kitchentable.games.battles.pieces import ABOARD, FIELD, RESERVE, Piece
from kitchentable.games.battles.rule_sets import GUN, MACHINE, MANOEUVRE, WARRIOR
from kitchentable.games.battles.shooting import Shooting
from kitchentable.games.battles.spellbook import LASTING, TRUCE, MagicCard

if TYPE_CHECKING:
    from kitchentable.games.battles.state import Battles


class BattlesDeed(TypedDict):
    """Something that a piece can do in this phase: the start of an action."""

    action: list[str | int]
    refusal: Message | None


class BattlesWeapon(TypedDict):
    type: str
    barrels: int
    least_range: int
    range: int


class BattlesPiece(TypedDict):
    id: int
    seat: int
    kind: str
    unit: str
    """Its squad's key, or a gun's or machine's own."""
    name: str
    name_ru: str
    look: str
    arms: str
    radius: int
    height: int
    melee: int
    cost: int
    status: str
    at: list[int] | None
    facing: int
    reach: int
    """The millimetres that it may still move in this phase."""
    moved: bool
    weapon: BattlesWeapon | None
    jammed: bool
    hits: int
    most_hits: int
    berths: int
    shells: int
    salvage: int
    captor: int | None
    host: int | None
    deeds: list[BattlesDeed]


class BattlesCard(TypedDict):
    key: str
    name: str
    name_ru: str
    text: str
    text_ru: str
    school: str
    lasting: bool


class BattlesSpell(TypedDict):
    seat: int
    card: BattlesCard


class BattlesSide(TypedDict):
    edge: str
    zone: list[int]
    supply: list[BattlesCard] | None
    supply_size: int
    warriors: int
    strength: int
    omen: int
    out: bool


class BattlesSolid(TypedDict):
    kind: str
    rect: list[int]
    bottom: int
    top: int
    rises: str


class BattlesGround(TypedDict):
    kind: str
    rect: list[int]


class BattlesField(TypedDict):
    name: str
    name_ru: str
    about: str
    about_ru: str
    width: int
    depth: int
    solids: list[BattlesSolid]
    grounds: list[BattlesGround]


class BattlesFight(TypedDict):
    action: list[str | int]
    attackers: list[int]
    defenders: list[int]
    odds: float
    """The chance that the attackers win."""


class BattlesView(TypedDict):
    game: Literal["battles"]
    rules: str
    seat: int | None
    turn: int
    round: int
    active: int
    phases: list[str]
    phase: str
    step: int
    """Its length, in millimetres."""
    steps: int
    """This turn's manoeuvre roll. Of a pool, what is left."""
    shots: int
    rounds_left: int
    """Until F8 ends the game, if nobody falls."""
    counts_shells: bool
    battlefield: BattlesField
    pieces: list[BattlesPiece]
    sides: list[BattlesSide]
    deck_size: int
    spells: list[BattlesSpell]
    fights: list[BattlesFight]
    """Those that the active seat could fight as things stand."""
    asking: Asking | None


def view(state: Battles, seat: int | None) -> BattlesView:
    rules = state.kit.rules
    question = None if state.result or state.to_move != seat else state.question
    last_round = min(state.last_casualty + victory.QUIET_ROUNDS, victory.MOST_ROUNDS)
    return {
        "game": "battles",
        "rules": rules.key,
        "seat": seat,
        "turn": state.turn,
        "round": state.round,
        "active": state.active,
        "phases": list(rules.phases),
        "phase": state.phase,
        "step": rules.step,
        "steps": moves.pool_left(state) if rules.pool else state.steps,
        "shots": state.shots,
        "rounds_left": last_round - state.round,
        "counts_shells": rules.shells > 0,
        "battlefield": _battlefield(state),
        "pieces": [_piece(state, piece, question) for piece in state.pieces],
        "sides": [_side(state, owner, owner == seat) for owner in range(state.players)],
        "deck_size": len(state.deck),
        "spells": [{"seat": spell.seat, "card": _card(spell.card)} for spell in state.spells],
        "fights": _fights(state),
        "asking": asking(state, seat, labelled=True),
    }


def _battlefield(state: Battles) -> BattlesField:
    field = state.kit.battlefield
    return {
        "name": field.name,
        "name_ru": field.name_ru,
        "about": field.about,
        "about_ru": field.about_ru,
        "width": round(field.table.x1),
        "depth": round(field.table.y1),
        "solids": [
            {"kind": kind, "rect": _rect(rect), "bottom": bottom, "top": top, "rises": rises}
            for kind, rect, bottom, top, rises in field.solids
        ],
        "grounds": [{"kind": kind, "rect": _rect(rect)} for kind, rect in field.grounds],
    }


def _rect(rect: Rect) -> list[int]:
    return [round(side) for side in rect]


def _side(state: Battles, seat: int, own: bool) -> BattlesSide:
    side = state.sides[seat]
    return {
        "edge": state.kit.battlefield.camps[seat].edge,
        "zone": _rect(state.zone(seat)),
        "supply": [_card(card) for card in side.supply] if own else None,
        "supply_size": len(side.supply),
        "warriors": victory.warriors(state, seat),
        "strength": victory.strength(state, seat),
        "omen": side.omen,
        "out": side.out,
    }


def _card(card: MagicCard) -> BattlesCard:
    return {
        "key": card.key,
        "name": card.name,
        "name_ru": card.name_ru,
        "text": card.text,
        "text_ru": card.text_ru,
        "school": card.school,
        "lasting": card.effect in LASTING,
    }


def _piece(state: Battles, piece: Piece, question: object) -> BattlesPiece:
    sheet = piece.sheet
    mobile = (state.phase, state.active) == (MANOEUVRE, piece.seat)
    return {
        "id": piece.id,
        "seat": piece.seat,
        "kind": sheet.kind,
        "unit": sheet.unit,
        "name": sheet.name,
        "name_ru": sheet.name_ru,
        "look": sheet.look,
        "arms": sheet.arms,
        "radius": sheet.radius,
        "height": sheet.height,
        "melee": melee.bonus(state, (piece,)) if sheet.kind != GUN else 0,
        "cost": sheet.cost,
        "status": piece.status,
        "at": list(piece.at) if piece.on_table else None,
        "facing": piece.facing,
        "reach": moves.reach_of(state, piece) if mobile and piece.status == FIELD else 0,
        "moved": piece.spent > 0,
        "weapon": _weapon(state, piece) if sheet.weapon else None,
        "jammed": piece.jammed > 0,
        "hits": piece.hits,
        "most_hits": sheet.hits,
        "berths": sheet.berths,
        "shells": piece.shells,
        "salvage": piece.salvage,
        "captor": piece.captor,
        "host": piece.host,
        "deeds": list(_deeds(state, piece, question)) if piece.seat == state.to_move else [],
    }


def _weapon(state: Battles, piece: Piece) -> BattlesWeapon:
    type, barrels, least_range, range, *_ = guns.weapon_of(state, piece)
    return {"type": type, "barrels": barrels, "least_range": least_range, "range": range}


def _deeds(state: Battles, piece: Piece, question: object) -> Iterator[BattlesDeed]:
    if isinstance(question, Deploy) and piece.status in (RESERVE, FIELD):
        yield {"action": ["place", piece.id], "refusal": None}
    elif isinstance(question, Shooting) and piece.status == FIELD and piece.sheet.weapon:
        yield _deed(("fire", piece.id), partial(guns.check_ready, state, piece))
    elif isinstance(question, Manoeuvre) and piece.status == ABOARD:
        yield _deed(("alight", piece.id), partial(moves.carrier, state, piece))
    elif isinstance(question, Manoeuvre) and piece.status == FIELD:
        yield from _manoeuvres(state, piece)


def _manoeuvres(state: Battles, piece: Piece) -> Iterator[BattlesDeed]:
    rules = state.kit.rules
    starts: list[Action] = [("move", piece.id)]
    near = []
    if piece.sheet.kind == WARRIOR and not rules.pool:
        engines = state.fielded(piece.seat, GUN, MACHINE)
        near = [engine for engine in engines if state.within(rules.step, piece, engine)]
        starts += [("jump", piece.id)] if rules.jumps and piece.at.z else []
        starts += [("tow", piece.id, gun.id) for gun in near if gun.sheet.kind == GUN]
    for start in starts:
        yield _deed(start, partial(moves.mover_of, state, start))
    for machine in near:
        if machine.sheet.berths:
            check = partial(moves.check_board, state, piece, machine)
            yield _deed(("board", piece.id, machine.id), check)


def _deed(action: Action, check: Callable[[], object]) -> BattlesDeed:
    try:
        check()
    except Refused as refused:
        return {"action": list(action), "refusal": refused.reason}
    return {"action": list(action), "refusal": None}


def _fights(state: Battles) -> list[BattlesFight]:
    if state.charm(state.active, TRUCE):
        return []
    if state.kit.rules.duels:
        return [
            {
                "action": ["duel", own.id, enemy.id],
                "attackers": [own.id],
                "defenders": [enemy.id],
                "odds": melee.DUEL_ODDS,
            }
            for own, enemy in melee.contacts(state, state.active)
        ]
    return [
        {
            "action": ["fight", fight.attackers[0].id],
            "attackers": [piece.id for piece in fight.attackers],
            "defenders": [piece.id for piece in fight.defenders],
            "odds": fight.odds(state),
        }
        for fight in melee.fights(state, state.active)
    ]
