"""The keywords that Berserk's Extended Rules add to an attack (B31, B32)."""

from typing import Final

ATTACK_ARMOUR: Final = "Armour against attacks"
BLESSING: Final = "Blessing"
CLUMSINESS: Final = "Clumsiness"
CURSE: Final = "Curse"
SHOT_EXPERIENCE: Final = "Shot experience"
STAMINA: Final = "Stamina"
UNANSWERED: Final = "Unanswered strike"

FLYER_SHIELD: Final = "Shield against flyers"
POISON_SHIELD: Final = "Shield against poison"
SHIELDS: Final[dict[str, tuple[str, ...]]] = {
    "Shield against discharges": ("discharge",),
    "Shield against magic": ("magic", "discharge", "spell"),
    "Shield against shots": ("shot",),
    "Shield against spells": ("spell",),
    "Shield against throws": ("throw",),
}
"""Each with the kinds that it stops, as timing/attacks.py names them."""

PLAIN_KEYWORDS: Final = (
    *(BLESSING, CURSE, STAMINA, UNANSWERED, FLYER_SHIELD, POISON_SHIELD),
    *SHIELDS,
)
EXTENDED_KEYWORDS: Final = frozenset([*PLAIN_KEYWORDS, ATTACK_ARMOUR, CLUMSINESS, SHOT_EXPERIENCE])
