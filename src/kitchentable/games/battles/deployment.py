"""Setting out the armies (F7, F10, F30)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.asks import DONE, Ask, Refused
from kitchentable.games.battles.geometry import Spot
from kitchentable.games.battles.guns import crew
from kitchentable.games.battles.pieces import FIELD, RESERVE, Piece
from kitchentable.games.battles.placing import behind, check_room, room_in, spots_beside
from kitchentable.games.battles.rule_sets import GUN, WARRIOR

if TYPE_CHECKING:
    from kitchentable.games.battles.state import Battles

ELBOW_ROOM = 22  # So that one shell seldom topples two.


def roll_off(state: Battles) -> int:
    """F7. The highest die wins, and those who tie for it roll again."""
    seats = list(range(state.players))
    while len(seats) > 1:
        dice = {seat: state.roll() for seat in seats}
        seats = [seat for seat in seats if dice[seat] == max(dice.values())]
    return seats[0]


@dataclass(slots=True)
class Deploy(Ask):
    """A piece may be put down and picked up again until its side is done."""

    tag = "deploy"

    seat: int

    def actions(self, state: Battles) -> list[Action]:
        return state.recall(self.tag, lambda: self._menu(state))

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("place", int(id), int(x), int(y), int(z)):
                piece = state.own(id, RESERVE if state.piece(id).status == RESERVE else FIELD)
                check_room(state, piece, Spot(x, y, z))
                if not state.zone(self.seat).grown(-piece.sheet.radius).holds(x, y):
                    raise Refused("outside_zone")
                return True
            case ("done",):
                raise Refused("undeployed", name=waiting(state, self.seat)[0].sheet.name)
        return False

    def answer(self, state: Battles, action: Action) -> None:
        if action == DONE:
            state.tell("deployed", seat=self.seat)
            return
        id, *spot = map(int, action[1:])
        _place(state, state.pieces[id], Spot(*spot))
        state.pending.append(self)

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.ready")
        _, id, x, y, _ = action
        return message("do.place", name=state.pieces[int(id)].sheet.name, x=x, y=y)

    def _menu(self, state: Battles) -> list[Action]:
        """For the next piece, its usual spot and two others."""
        pieces = waiting(state, self.seat)
        if not pieces:
            return [DONE]
        piece, zone = pieces[0], state.zone(self.seat)
        corners = zone.grown(-zone.breadth / 3).corners()
        flanks = [room_in(state, piece, zone, corner) for corner in (corners[0], corners[-1])]
        spots = dict.fromkeys([_usual_spot(state, piece), *flanks])
        return [("place", piece.id, *spot) for spot in spots if spot]


def waiting(state: Battles, seat: int) -> list[Piece]:
    """Guns come first, so that their crews can be put beside them."""
    pieces = [piece for piece in state.pieces if piece.seat == seat and piece.status == RESERVE]
    return sorted(pieces, key=lambda piece: piece.sheet.kind == WARRIOR)


def set_out(state: Battles, seat: int) -> None:
    """Put a whole army in its usual places."""
    for piece in waiting(state, seat):
        spot = _usual_spot(state, piece)
        assert spot, "a bundled battlefield has room for its armies"
        _place(state, piece, spot)


def _place(state: Battles, piece: Piece, spot: Spot) -> None:
    facing = state.zone(piece.seat).centre.facing(state.kit.battlefield.table.centre)
    state.change(piece, status=FIELD, at=spot, facing=facing)
    state.note("place", piece, x=spot.x, y=spot.y, z=spot.z)


def _usual_spot(state: Battles, piece: Piece) -> Spot | None:
    zone = state.zone(piece.seat)
    inside = zone.grown(-piece.sheet.radius)
    squad = [other for other in waiting(state, piece.seat) if other.sheet.kind == WARRIOR]
    idle = [gun for gun in state.fielded(piece.seat, GUN) if not crew(state, gun)]
    # The last of the warriors serve the guns, which leaves the commanders with their squads.
    if piece.sheet.kind == WARRIOR and len(squad) <= len(idle):
        for spot in spots_beside(state, piece, idle[0], behind(state, idle[0])):
            if inside.holds(spot.x, spot.y):
                return spot
    army = state.kit.battlefield.camps[piece.seat].army
    wish = next((unit.at for unit in army if unit.key == piece.sheet.unit), zone.centre)
    return room_in(state, piece, zone, wish, ELBOW_ROOM)
