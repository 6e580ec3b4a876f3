"""The kinds of damage."""

from typing import Final

STRIKE: Final = "strike"
STRENGTHS: Final = ("weak strike", "medium strike", "strong strike")
"""What a strike is in a game whose dice decide how hard it is."""
SHOT: Final = "shot"
THROW: Final = "throw"
DISCHARGE: Final = "discharge"
SPELL: Final = "spell"
ABILITY: Final = "ability"
FIGHT: Final = "fight"
"""What an effect makes some other card deal."""
POISON: Final = "poison"


def is_of(kind: str, wanted: str) -> bool:
    """A strike of any strength is a strike."""
    return kind == wanted or (wanted == STRIKE and kind in STRENGTHS)
