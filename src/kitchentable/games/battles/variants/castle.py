"""Castle (F50-F54): warriors alone, who race for each other's castle.

The Thicket and the Dragon are grounds of its battlefield, and rules/moves.py applies them.
"""

from typing import ClassVar

from kitchentable.core.steps import Step
from kitchentable.games.battles.board.directions import Destination, nearest_spot
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import WARRIOR
from kitchentable.games.battles.rules import deployment, victory
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.variant import MANOEUVRE, MELEE
from kitchentable.games.battles.variants.common import CommonRules

CASTLE_TAKEN = "castle taken"
APPROACHES = 250  # How far round a castle the menu looks for those who are attacking it.


class Castle(CommonRules):
    key = "castle"
    phases: ClassVar[tuple[str, ...]] = (MANOEUVRE, MELEE)  # F50
    kinds: ClassVar[tuple[str, ...]] = (WARRIOR,)
    battlefields: ClassVar[dict[int, str]] = {2: "dragon_mountain"}

    def equip(self, state: Battles, seat: int) -> None:
        """F50: the warriors start in their castles."""
        for piece in deployment.waiting(state, seat):
            spot = deployment.usual_spot(state, piece)
            assert spot, "a bundled battlefield has room for its armies"
            deployment.place(state, piece, spot)

    def preparations(self, state: Battles) -> list[Step[Battles]]:
        return []

    def jumps(self, piece: Piece) -> bool:
        return False

    def destinations(self, state: Battles, piece: Piece) -> list[Destination]:
        """F51: each by the safe road, and past the Dragon."""
        spots = (state.zone(state.next_seat(piece.seat)).centre, enemy_at_castle(state, piece))
        return [Destination(spot, safe) for spot in spots if spot for safe in (True, False)]

    def strength(self, state: Battles, seat: int) -> int:
        """F8: by the head."""
        return victory.warriors(state, seat)

    def win_as_turn_begins(self, state: Battles, seat: int) -> str | None:
        return CASTLE_TAKEN if holds_enemy_castle(state, seat) else None


def garrison(state: Battles, seat: int, castle: int) -> int:
    """How many of a side's warriors are inside a castle."""
    zone = state.zone(castle)
    return sum(zone.holds(w.at.x, w.at.y) for w in state.fielded(seat, WARRIOR))


def holds_enemy_castle(state: Battles, seat: int) -> bool:
    """F54."""
    castles = (castle for castle in victory.standing(state) if castle != seat)
    return any(garrison(state, seat, c) and not garrison(state, c, c) for c in castles)


def enemy_at_castle(state: Battles, piece: Piece) -> Spot | None:
    """At the castle that a piece is nearer to, the nearest enemy who attacks it or guards it."""
    own, theirs = state.zone(piece.seat), state.zone(state.next_seat(piece.seat))
    at_home = piece.at.across(own.centre) < piece.at.across(theirs.centre)
    area = own.grown(APPROACHES) if at_home else theirs
    enemies = state.enemies(piece.seat, WARRIOR)
    return nearest_spot(piece, [enemy for enemy in enemies if area.holds(enemy.at.x, enemy.at.y)])
