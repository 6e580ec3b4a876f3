"""Tradition (F10-F24). The other rule sets borrow most of it, so little is its own."""

from typing import ClassVar

from kitchentable.games.battles.board.battlefield import Battlefield
from kitchentable.games.battles.board.geometry import Rect
from kitchentable.games.battles.rules import spells
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.variant import MAGIC, MANOEUVRE, MELEE, SHOOTING
from kitchentable.games.battles.variants.common import CommonRules


class Tradition(CommonRules):
    key = "tradition"
    phases: ClassVar[tuple[str, ...]] = (MAGIC, MANOEUVRE, MELEE, SHOOTING)  # F11
    battlefields: ClassVar[dict[int, str]] = {2: "meadow"}

    def zone(self, field: Battlefield, seat: int) -> Rect:
        """F10: along its own edge, whatever the battlefield's camps."""
        return field.along_edge(field.camps[seat].edge)

    def equip(self, state: Battles, seat: int) -> None:
        """F10."""
        spells.draw(state, seat)
