"""The nouns, stats and keywords of Heroes (H1, H2)."""

from kitchentable.cards.keywords import with_usual_keywords
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.vocabulary import (
    Dialect,
    Group,
    KeywordRule,
    Role,
    Vocabulary,
)
from kitchentable.effects.data.keywords import (
    ARMOUR,
    DASH,
    FLYING,
    HORDE,
    MAGIC_PROOF,
    STEALTH,
    UNIQUE,
)
from kitchentable.effects.verbs.registry import NODES
from kitchentable.games.heroes.rules.published.dialect import published_rules
from kitchentable.games.heroes.rules.published.meaning import published_meaning

HERO = "hero"
CREATURE = "creature"
SPELL = "spell"
COIN = "coin"
PRAYER = "prayer"

DEFENDS = "defends"
REVEALED = "is revealed"
ATTACKING = "attacking"
BLOCKING = "blocking"

# The marks that a piece gathers in a turn (H17, H22).
ATTACKED = "attack"
DEFENDED = "defend"
HAS_SHOT = "shot"

ATTACK_EXPERIENCE = "Attack experience"
DEFENCE_EXPERIENCE = "Defence experience"
DIRECTED = "Directed strike"
FIRST_STRIKE = "First strike"
POISON = "Poison"
REGENERATION = "Regeneration"
SHOT = "Shot"
VAMPIRISM = "Vampirism"

CREATURES = frozenset([CREATURE])
LIVING = CREATURES | {HERO}
EQUIPMENT = frozenset(["weapon", "armour", "amulet"])
GEAR = EQUIPMENT | {"event"}
LASTING = LIVING | GEAR

PRINTED_GAME = Vocabulary(
    nodes=NODES,
    kinds={
        HERO: ("life",),
        CREATURE: ("strike", "life"),
        **dict.fromkeys((SPELL, "weapon", "armour", "amulet", "event"), ()),
    },
    stats=("strike", "life"),
    leader=HERO,
    summoned=(CREATURE,),
    instants=frozenset([SPELL]),
    nouns={"equipment": EQUIPMENT, "permanent": CREATURES | GEAR},
    plurals={
        HERO: "heroes",
        "equipment": "equipment",
        "armour": "armour",
        "enemy": "enemies",
        "ally": "allies",
    },
    elements=("steppes", "mountains", "forest", "swamps", "darkness"),
    rarities=("common", "uncommon", "rare", "ultra rare"),
    keywords={
        DASH: KeywordRule(CREATURES, CREATURES),
        HORDE: KeywordRule(CREATURES | GEAR | {SPELL}),
        STEALTH: KeywordRule(CREATURES),
        DIRECTED: KeywordRule(CREATURES, CREATURES),
        FIRST_STRIKE: KeywordRule(CREATURES, CREATURES),
        ARMOUR: KeywordRule(LIVING | EQUIPMENT, LIVING, numbered=True, lent=True),
        SHOT: KeywordRule(LASTING, LASTING, numbered=True),
        ATTACK_EXPERIENCE: KeywordRule(CREATURES, CREATURES),
        DEFENCE_EXPERIENCE: KeywordRule(CREATURES, CREATURES),
        POISON: KeywordRule(CREATURES, CREATURES, numbered=True),
        MAGIC_PROOF: KeywordRule(LIVING | EQUIPMENT, LIVING, lent=True),
        REGENERATION: KeywordRule(LIVING | EQUIPMENT, LIVING, numbered=True, lent=True),
        VAMPIRISM: KeywordRule(CREATURES, CREATURES, numbered=True),
        UNIQUE: KeywordRule(CREATURES | GEAR | {SPELL}),
    },
    events={
        t.ARRIVES: CREATURES | GEAR,
        t.DIES: CREATURES | GEAR,
        t.WOUNDED: LIVING,
        t.ATTACKS: LIVING,
        DEFENDS: CREATURES,
        REVEALED: CREATURES,
    },
    roles={t.ATTACKS: Role("the attacker", LIVING), DEFENDS: Role("the defender", CREATURES)},
    states={
        "open": LASTING,
        "closed": LASTING,
        "wounded": LIVING,
        "poisoned": LIVING,
        ATTACKING: CREATURES,
        BLOCKING: CREATURES,
    },
    resources=(COIN, PRAYER),
    has_ambushes=True,
    has_glossary=True,
    published_rules=published_rules,
    published_meaning=published_meaning,
    may_attach=GEAR,
    hosts=(CREATURE,),
    lending=EQUIPMENT,
    wielded=frozenset(["weapon"]),
    dialect=Dialect(
        states={BLOCKING: "defending"},
        synonyms={
            CREATURE: ["minion", "unit", "creature spell"],
            HERO: ["player"],
            SPELL: ["instant", "sorcery", "instant spell", "sorcery spell"],
            "strike": ["attack", "power"],
            "life": [
                "health",
                "durability",
                "toughness",
                "HP",
                "max life",
                "max health",
                "maximum health",
            ],
            COIN: ["mana crystal"],
            DASH: ["haste", "charge"],
            ATTACK_EXPERIENCE: ["vigilance"],
            DIRECTED: ["unblockable", "can't be blocked", "cannot be blocked"],
        },
        groups={
            **dict.fromkeys(("flyer", "flier"), Group((CREATURE,), keywords=(FLYING,))),
            "support card": Group(("equipment", "event")),
            "character": Group((CREATURE, HERO)),
            "enemy": Group((CREATURE, HERO), "enemy"),
            "ally": Group((CREATURE,), "friendly", other=True),
        },
    ),
)
VOCABULARY = with_usual_keywords("heroes", PRINTED_GAME)
