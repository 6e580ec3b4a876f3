"""Which of its rule set's destinations a bot sends a piece to."""

from kitchentable.games.battles.ai import scenarios
from kitchentable.games.battles.board.directions import nearest_spot
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import WARRIOR
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.variants.castle import enemy_at_castle
from kitchentable.games.battles.variants.classic import unguarded_shells

SPARE = 4  # With so many warriors, one can be risked.


class Goals:
    def targets(self, state: Battles, seat: int) -> list[Piece]:
        """What a side makes for."""
        return state.enemies(seat, WARRIOR)

    def goal(self, state: Battles, piece: Piece, targets: list[Piece]) -> Spot | None:
        return nearest_spot(piece, targets)

    def avoids_dragon(self, state: Battles, piece: Piece) -> bool:
        return False


class ClassicGoals(Goals):
    def targets(self, state: Battles, seat: int) -> list[Piece]:
        """Shells for the taking come before any warrior."""
        return unguarded_shells(state, seat) or super().targets(state, seat)


class CastleGoals(Goals):
    def goal(self, state: Battles, piece: Piece, targets: list[Piece]) -> Spot | None:
        return enemy_at_castle(state, piece) or state.zone(state.next_seat(piece.seat)).centre

    def avoids_dragon(self, state: Battles, piece: Piece) -> bool:
        """F53. A side that is not behind sends one warrior past the Dragon, and no other."""
        own = state.fielded(piece.seat, WARRIOR)
        if len(own) < max(len(state.enemies(piece.seat, WARRIOR)), SPARE):
            return True
        return piece.id != own[-2].id  # The last is left to guard the castle.


class UltraGoals(Goals):
    def goal(self, state: Battles, piece: Piece, targets: list[Piece]) -> Spot | None:
        return scenarios.wanted_at(state, piece) or super().goal(state, piece, targets)


GOALS = {
    "tradition": Goals(),
    "classic": ClassicGoals(),
    "castle": CastleGoals(),
    "ultra": UltraGoals(),
    "empire": UltraGoals(),
}
