"""Keywords that mean the same in every game that has them."""

ARMOUR = "Armour"
DASH = "Dash"
HORDE = "Horde"
MAGIC_PROOF = "Protection from magic"
STEALTH = "Stealth"
UNIQUE = "Unique"
