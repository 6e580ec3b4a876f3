"""What a seat may see. A new field of the state stays hidden until it is added here."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import cast

from kitchentable.core.asking import asking
from kitchentable.games.battles.board.battlefield import Battlefield, Solid
from kitchentable.games.battles.board.geometry import Rect
from kitchentable.games.battles.board.pieces import FIELD, Piece
from kitchentable.games.battles.board.sheets import GUN, Weapon
from kitchentable.games.battles.components.magic_cards import LASTING, TRUCE, MagicCard
from kitchentable.games.battles.components.terms import DEFENDER, LINE
from kitchentable.games.battles.rules import command, guns, melee, moves, victory
from kitchentable.games.battles.rules.magic import has_artifact
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.variants.fortifying import unbuilt
from kitchentable.games.battles.view.piece_actions import piece_actions
from kitchentable.games.battles.view.types import (
    BattlesCard,
    BattlesField,
    BattlesFight,
    BattlesFort,
    BattlesGoal,
    BattlesPiece,
    BattlesSide,
    BattlesSolid,
    BattlesTerms,
    BattlesView,
    BattlesWeapon,
)


def view(state: Battles, seat: int | None) -> BattlesView:
    variant = state.variant
    question = None if state.result or state.to_move != seat else state.question
    terms = state.setup.terms
    return {
        "game": "battles",
        "rules": variant.key,
        "seat": seat,
        "turn": state.turn,
        "round": state.round,
        "active": state.active,
        "phases": list(variant.phases),
        "phase": state.phase,
        "step": variant.step,
        "steps": variant.steps_left(state),
        "shots": state.shots,
        "rounds_left": victory.last_round(state) - state.round,
        "counts_shells": variant.shells > 0,
        "has_hospital": variant.has_hospital,
        "terms": cast(BattlesTerms, asdict(terms) | {"dice": terms.dice}) if terms.budget else None,
        "goal": _goal(state),
        "dice": list(state.dice),
        "points": state.half_points / 2,
        "battlefield": field_view(state.setup.battlefield),
        "pieces": [_piece(state, piece, question) for piece in state.pieces],
        "sides": [_side(state, owner, owner == seat) for owner in range(state.players)],
        "deck_size": len(state.deck),
        "spells": [{"seat": spell.seat, "card": card_view(spell.card)} for spell in state.spells],
        "fights": _fights(state),
        "asking": asking(state, seat, labelled=True),
    }


def field_view(field: Battlefield) -> BattlesField:
    return {
        "name": field.titles.name,
        "name_ru": field.titles.name_ru,
        "about": field.titles.about,
        "about_ru": field.titles.about_ru,
        "width": round(field.table.x1),
        "depth": round(field.table.y1),
        "solids": solids_view(field.solids),
        "grounds": [{"kind": kind, "rect": _rect(rect)} for kind, rect in field.grounds],
    }


def solids_view(solids: Iterable[Solid]) -> list[BattlesSolid]:
    return [
        {"kind": kind, "rect": _rect(rect), "bottom": bottom, "top": top, "rises": rises}
        for kind, rect, bottom, top, rises in solids
    ]


def _goal(state: Battles) -> BattlesGoal:
    goal = state.goal
    return {
        "flags": [list(flag) for flag in goal.flags],
        "leaders": list(goal.leaders),
        "prize": list(goal.prize) if goal.prize else None,
        "bearer": goal.bearer,
        "line": _rect(state.zone(DEFENDER)) if state.setup.terms.task == LINE else None,
    }


def _fort(state: Battles, seat: int) -> BattlesFort | None:
    fort, solids = state.setup.army(seat).fort, unbuilt(state, seat)
    if not (fort and solids):
        return None
    return {"name": fort.name, "name_ru": fort.name_ru, "solids": solids_view(solids)}


def _rect(rect: Rect) -> list[int]:
    return [round(side) for side in rect]


def _side(state: Battles, seat: int, own: bool) -> BattlesSide:
    side = state.sides[seat]
    return {
        "edge": state.setup.battlefield.camps[seat].edge,
        "zone": _rect(state.zone(seat)),
        "supply": [card_view(card) for card in side.supply] if own else None,
        "supply_size": len(side.supply),
        "warriors": victory.warriors(state, seat),
        "strength": state.variant.strength(state, seat),
        "omen": side.omen,
        "out": side.out,
        "name": state.setup.army(seat).name,
        "name_ru": state.setup.army(seat).name_ru,
        "damage": victory.damage(state, seat),
        "fort": _fort(state, seat),
    }


def card_view(card: MagicCard) -> BattlesCard:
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
    moving = any(isinstance(s, Manoeuvre) and s.seat == piece.seat for s in state.pending)
    mobile = moving and not state.result and piece.status == FIELD
    keeps = has_artifact(state, piece)
    commanded = piece.status == FIELD and command.is_commanded(state, piece)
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
        "height": piece.height,
        "melee": melee.bonus(state, (piece,)) if sheet.kind != GUN else 0,
        "cost": sheet.cost,
        "status": piece.status,
        "at": list(piece.at) if piece.on_table else None,
        "facing": piece.facing,
        "reach": moves.distance_left(state, piece) if mobile else 0,
        "moved": piece.spent > 0,
        "weapon": weapon_view(guns.weapon_of(state, piece)) if sheet.weapon else None,
        "jammed": piece.jammed > 0,
        "hits": piece.hits,
        "most_hits": sheet.hits,
        "berths": sheet.berths,
        "shells": piece.shells,
        "salvage": piece.salvage,
        "captor": piece.captor,
        "host": piece.host,
        "deeds": list(piece_actions(state, piece, question)) if piece.seat == state.to_move else [],
        "army": sheet.army,
        "rank": sheet.rank,
        "manoeuvre": sheet.manoeuvre,
        "serves": list(sheet.serves) if sheet.army else [],
        "protection": list(sheet.protection),
        "artifact": card_view(state.setup.artifacts[sheet.artifact]) if keeps else None,
        "mobility": sheet.mobility,
        "points": sheet.half_points / 2,
        "crew": sheet.crew,
        "die": piece.die,
        "steps": piece.steps,
        "marched": piece.marched,
        "prone": piece.prone,
        "in_command": command.in_command(state, piece, command.troop_of(state, piece))
        if commanded
        else None,
    }


def weapon_view(weapon: Weapon) -> BattlesWeapon:
    type, barrels, least_range, range, *_ = weapon
    return {"type": type, "barrels": barrels, "least_range": least_range, "range": range}


def _fights(state: Battles) -> list[BattlesFight]:
    if state.spell_bonus(state.active, TRUCE):
        return []
    return [
        {
            "action": list(action),
            "attackers": [piece.id for piece in attackers],
            "defenders": [piece.id for piece in defenders],
            "odds": odds,
        }
        for action, attackers, defenders, odds in state.variant.engagements(state)
    ]
