"""Setting out the armies (F7, F10, F30, F67)."""

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import DESTROYED, FIELD, RESERVE, Piece
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules.guns import crew
from kitchentable.games.battles.rules.placing import (
    CLEARANCE,
    behind,
    check_room,
    room_in,
    spots_beside,
)
from kitchentable.games.battles.rules.question import DONE, BattlesQuestion, Refused
from kitchentable.games.battles.rules.state import Battles


def roll_off(state: Battles) -> int:
    """F7. The highest die wins, and those who tie for it roll again."""
    seats = list(range(state.players))
    while len(seats) > 1:
        dice = {seat: state.roll() for seat in seats}
        for seat, die in dice.items():
            state.emit_roll("roll_off", die, seat=seat)
        seats = [seat for seat in seats if dice[seat] == max(dice.values())]
    return seats[0]


class Deploy(BattlesQuestion):
    """A piece may be put down and picked up again until its side is done."""

    tag = "deploy"
    settled = False

    def __init__(self, seat: int, by_turns: bool = False, fixed: tuple[int, ...] = ()) -> None:
        self.seat = seat
        self.by_turns = by_turns
        """F67: this go is for one gun, and for one squad, single character or machine."""
        self.fixed = fixed
        """The pieces that were placed in earlier goes."""

    def actions(self, state: Battles) -> list[Action]:
        return state.cached(self.tag, lambda: self._menu(state))

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("place", int(id), int(x), int(y), int(z)):
                piece = self.placeable(state, id)
                check_room(state, piece, Spot(x, y, z))
                if not state.zone(self.seat).grown(-piece.sheet.radius).holds(x, y):
                    raise Refused("outside_zone")
                return True
            case ("done",) if DONE not in self.actions(state):
                raise Refused("undeployed", name=self.due(state)[0].sheet.name)
        return action == DONE

    def check_start(self, state: Battles, start: Action) -> object:
        match start:
            case ("place", int(id)):
                return self.placeable(state, id)
        return self.check(state, start)

    def placeable(self, state: Battles, id: int) -> Piece:
        """The piece that an action names, if it may be put down or moved in this go."""
        piece = state.own(id, RESERVE if state.piece(id).status == RESERVE else FIELD)
        if piece.id in self.fixed:
            raise Refused("deployed_already", name=piece.sheet.name)
        chosen = self._chosen(state, piece.sheet.kind == GUN)
        if chosen and chosen.sheet.unit != piece.sheet.unit:
            raise Refused("one_at_a_time", name=piece.sheet.name, other=chosen.sheet.name)
        return piece

    def answer(self, state: Battles, action: Action) -> None:
        if action == DONE:
            self._finish(state)
            return
        id, *spot = map(int, action[1:])
        place(state, state.pieces[id], Spot(*spot))
        state.pending.append(self)

    def prompt(self, state: Battles) -> Message:
        if not self.by_turns:
            return message("ask.deploy")
        pieces = [p for p in state.pieces if p.seat == self.seat and p.id not in self.fixed]
        guns = [piece.sheet.kind == GUN for piece in pieces if piece.status != DESTROYED]
        if all(guns):
            return message("ask.deploy_gun")
        return message("ask.deploy_some" if any(guns) else "ask.deploy_troop")

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.placed" if waiting(state, self.seat) else "do.ready")
        _, id, x, y, _ = action
        return message("do.place", name=state.pieces[int(id)].sheet.name, x=x, y=y)

    def _menu(self, state: Battles) -> list[Action]:
        """For the next piece, its usual spots, and one on each flank."""
        pieces = self.due(state)
        if not pieces:
            return [DONE]
        piece, zone = pieces[0], state.zone(self.seat)
        corners = zone.grown(-zone.breadth / 3).corners()
        flanks = [room_in(state, piece, zone, corner) for corner in (corners[0], corners[-1])]
        spots = dict.fromkeys([*starting_spots(state, piece).values(), *flanks])
        return [("place", piece.id, *spot) for spot in spots if spot] or [DONE]

    def _chosen(self, state: Battles, gun: bool) -> Piece | None:
        """The gun that this go has been spent on, or one of the others."""
        placed = state.fielded(self.seat, *((GUN,) if gun else (WARRIOR, MACHINE)))
        return next((p for p in placed if p.id not in self.fixed), None) if self.by_turns else None

    def due(self, state: Battles) -> list[Piece]:
        """The pieces to place next, if the side may not yet say that it is done."""
        gun, troop = (self._chosen(state, gun) is not None for gun in (True, False))
        return state.variant.due_to_deploy(state, waiting(state, self.seat), gun, troop)

    def _finish(self, state: Battles) -> None:
        # Anything that is still due has found no room in the whole starting position.
        for piece in self.due(state):
            state.change(piece, status=DESTROYED)
            state.emit_about("destroyed", piece)
        if not waiting(state, self.seat):
            state.emit("deployed", seat=self.seat)
        turns = (state.next_seat(self.seat), self.seat) if self.by_turns else (self.seat,)
        if (seat := next((seat for seat in turns if waiting(state, seat)), None)) is not None:
            fixed = tuple(p.id for p in state.fielded(seat, WARRIOR, GUN, MACHINE))
            by_turns = self.by_turns and bool(waiting(state, state.next_seat(seat)))
            state.pending.append(Deploy(seat, by_turns, fixed))


def waiting(state: Battles, seat: int) -> list[Piece]:
    """Guns come first, so that their crews can be put beside them."""
    pieces = [piece for piece in state.pieces if piece.seat == seat and piece.status == RESERVE]
    return sorted(pieces, key=lambda piece: piece.sheet.kind == WARRIOR)


def place(state: Battles, piece: Piece, spot: Spot) -> None:
    facing = state.zone(piece.seat).centre.facing(state.setup.battlefield.table.centre)
    state.change(piece, status=FIELD, at=spot, facing=facing)
    state.emit_about("place", piece, x=spot.x, y=spot.y, z=spot.z)


def starting_spots(state: Battles, piece: Piece) -> dict[Spot, Spot]:
    return state.cached(("starts", piece.id), lambda: state.variant.starting_spots(state, piece))


def usual_spot(state: Battles, piece: Piece) -> Spot | None:
    """For a piece of a ready army: where its battlefield's file puts its unit."""
    zone = state.zone(piece.seat)
    inside = zone.grown(-piece.sheet.radius)
    squad = [other for other in waiting(state, piece.seat) if other.sheet.kind == WARRIOR]
    idle = [gun for gun in state.fielded(piece.seat, GUN) if not crew(state, gun)]
    # The last of the warriors serve the guns, which leaves the commanders with their squads.
    if piece.sheet.kind == WARRIOR and len(squad) <= len(idle):
        for spot in spots_beside(state, piece, idle[0], behind(state, idle[0])):
            if inside.holds(spot.x, spot.y):
                return spot
    army = state.setup.battlefield.camps[piece.seat].army
    wanted = next((unit.at for unit in army if unit.key == piece.sheet.unit), zone.centre)
    return room_in(state, piece, zone, wanted, CLEARANCE)
