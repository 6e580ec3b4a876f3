"""Keywords that more than one game has."""

from kitchentable.cards.card import Card

ARMOUR = "Armour"
ATTACK_EXPERIENCE = "Attack experience"
COMPANION = "Companion"
CORPSE_EATING = "Corpse eating"
DASH = "Dash"
DEFENCE_EXPERIENCE = "Defence experience"
DEFENDER = "Defender"
DIRECTED = "Directed strike"
FIRST_STRIKE = "First strike"
FLYING = "Flying"
HORDE = "Horde"
IMMOBILE = "Immobile"
INCARNATION = "Incarnation"
INCORPOREAL = "Incorporeal"
MAGIC_PROOF = "Protection from magic"
PARASITE = "Parasite"
POISON = "Poison"
REGENERATION = "Regeneration"
SENTRY = "Sentry"
SHOT = "Shot"
STEALTH = "Stealth"
TRUE_VAMPIRISM = "True vampirism"
UNIQUE = "Unique"

MOST_COPIES = 3
MOST_OF_A_HORDE = 5


def most_copies(card: Card) -> int:
    """In a deck, in the games that have Horde."""
    return MOST_OF_A_HORDE if HORDE in card.keywords else MOST_COPIES
