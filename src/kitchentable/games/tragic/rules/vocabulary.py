"""The nouns, stats and keywords of Tragic (T8, T16-T20)."""

from kitchentable.cards.keywords import with_usual_keywords
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import OnCards, picks_a_piece, selectors_in, walk
from kitchentable.cards.language.selectors import IT, THIS
from kitchentable.cards.language.vocabulary import (
    CAST,
    CAST_TO_SUPPORT,
    Dialect,
    Exemption,
    Group,
    KeywordRule,
    Role,
    Vocabulary,
)
from kitchentable.core.errors import Reason
from kitchentable.effects.data.keywords import DASH, FLYING
from kitchentable.effects.verbs.registry import NODES

COMMANDER = "commander"
POWERSOURCE = "powersource"
CHARACTER = "character"
CRITTER = "critter"
DRUG = "drug"
TECHNOLOGY = "technology"
LEADERSHIP = "leadership"
AP = "AP"

BLOCKS = "blocks"
HITS = t.HITS
ATTACKING = "attacking"
BLOCKING = "blocking"

IMMOBILE = "Immobile"
LIVING_SHIELD = "Living shield"
SENTRY = "Sentry"
SNEAK = "Sneak"

PEOPLE = ("recruit", CHARACTER)
CRITTERS = frozenset([CRITTER])
UNITS = CRITTERS.union(PEOPLE)
LIVING = UNITS | {COMMANDER}
HELD_SINGLY = frozenset(["weapon", "armour"])
UPGRADES = HELD_SINGLY | {"equipment"}
SOURCES = frozenset([POWERSOURCE])
SUPPORTS = frozenset([TECHNOLOGY, LEADERSHIP])
LASTING = UNITS | UPGRADES | SOURCES | SUPPORTS

NOT_LED = Exemption(CRITTERS, Reason("tragic_text.critters_not_led"))
NOT_IMPROVED = Exemption(CRITTERS, Reason("tragic_text.critters_not_improved"))


def exemption(kind: str, text: t.Text, effect: OnCards) -> Exemption | None:
    """T17, T20."""
    if effect.target == THIS or (effect.target == IT and _summons_before(text, effect)):
        return None
    if kind == LEADERSHIP:
        return None if _units_named(text) == CRITTERS else NOT_LED
    if kind == DRUG or (kind == TECHNOLOGY and effect.target.pick in ("each", "all")):
        return None
    return NOT_IMPROVED if effect.improves else None


def _summons_before(text: t.Text, effect: OnCards) -> bool:
    """What a card says of the critter that it has just summoned is that critter's own text."""
    for effects in (text.effects, *(ability.steps for ability in text.abilities)):
        summoned = False
        for one in walk(effects):
            if one == effect and summoned:
                return True
            summoned = one.summons or (summoned and not picks_a_piece(one))
    return False


def _units_named(text: t.Text) -> frozenset[str]:
    effects = tuple(text.walk())
    named = [a.trigger.subject for a in text.abilities if isinstance(a, t.Triggered)]
    named += selectors_in(effects)
    named += [effect.target for effect in effects if isinstance(effect, OnCards)]
    return UNITS & {kind for selector in named for kind in selector.kinds}


PRINTED_GAME = Vocabulary(
    nodes=NODES,
    kinds={
        COMMANDER: ("en",),
        POWERSOURCE: (),
        **dict.fromkeys((*PEOPLE, CRITTER), ("st", "ag", "en")),
        **dict.fromkeys(("weapon", "armour", "equipment", DRUG, TECHNOLOGY, LEADERSHIP), ()),
    },
    stats=("st", "ag", "en"),
    leader=COMMANDER,
    summoned=(CRITTER, "recruit"),
    instants=frozenset([DRUG]),
    nouns={"unit": UNITS, "upgrade": UPGRADES, "permanent": LASTING},
    plurals={
        **{noun: noun for noun in ("armour", "equipment", LEADERSHIP, AP)},
        TECHNOLOGY: "technologies",
        "wound": "damage",
        "ally": "allies",
        "enemy": "enemies",
    },
    elements=(),
    rarities=("common", "uncommon", "rare", "ultra rare"),
    keywords=dict.fromkeys(
        (LIVING_SHIELD, DASH, SENTRY, SNEAK, IMMOBILE), KeywordRule(UNITS, UNITS)
    ),
    events={
        t.ARRIVES: LASTING,
        t.DIES: LASTING,
        t.WOUNDED: LIVING,
        **dict.fromkeys((t.ATTACKS, BLOCKS, HITS), UNITS),
    },
    roles={
        t.ATTACKS: Role("the attacker", LIVING),
        BLOCKS: Role("the blocker", UNITS),
        HITS: Role("the attacker", frozenset([COMMANDER])),
    },
    states={
        **dict.fromkeys(("open", "closed"), LASTING),
        "wounded": LIVING,
        **dict.fromkeys((ATTACKING, BLOCKING, t.DYING), UNITS),
    },
    resources=(AP,),
    dialect=Dialect(
        terms={
            "close": "tap",
            "open": "untap",
            "graveyard": "morgue",
            "wound": "damage",
            "st": "ST",
            "ag": "AG",
            "en": "EN",
            COMMANDER: "Commander",
            t.WOUNDED: "is damaged",
            "creature": "unit",
            "spell": DRUG,
            "1/1": "1/1/1",
            **dict.fromkeys(("+1/+0", "+1/+1"), "+1 ST"),
        },
        states={"open": "untapped", "closed": "tapped", "wounded": "damaged"},
        synonyms={
            "unit": ["creature", "minion", "creature spell"],
            COMMANDER: ["player", "hero"],
            DRUG: ["instant", "sorcery", "instant spell", "sorcery spell"],
            TECHNOLOGY: ["artifact", "enchantment"],
            POWERSOURCE: ["land", "power source"],
            "st": ["strength", "power", "attack"],
            "ag": ["agility"],
            "en": ["endurance", "toughness", "health"],
            AP: ["mana"],
            DASH: ["haste", "charge"],
            SENTRY: ["vigilance"],
            IMMOBILE: ["defender", "can't attack", "cannot attack"],
        },
        groups={
            CAST_TO_SUPPORT: Group(("upgrade", DRUG, TECHNOLOGY, LEADERSHIP)),
            CAST: Group(("unit", "upgrade", DRUG, TECHNOLOGY, LEADERSHIP)),
            **dict.fromkeys(("flyer", "flier"), Group(("unit",), keywords=(FLYING,))),
            "ally": Group(("unit",), "friendly", other=True),
            "enemy": Group(("unit", COMMANDER), "enemy"),
        },
        types={
            **dict.fromkeys(("creature", "minion", "artifact creature"), "recruit"),
            "legendary creature": CHARACTER,
            "aura": "equipment",
        },
        ambiguous={
            "spells?": (DRUG, "card"),
        },
        pair=("st", "en"),
        codes={
            "advice.life": "tragic_text.life",
            "advice.players": "tragic_text.players",
            "recover.enemy_card": "tragic_text.enemy_card_in_morgue",
        },
        terse=True,
        each_opponent=True,
    ),
    leader_is_printed=False,
    has_legends=True,
    has_pile=True,
    has_hand_limit=True,
    sources=SOURCES,
    unique=frozenset([CHARACTER]),
    attaching=UPGRADES,
    held_singly=HELD_SINGLY,
    hosts=PEOPLE,
    fleeting=frozenset([DRUG]),
    exemption=exemption,
)
VOCABULARY = with_usual_keywords("tragic", PRINTED_GAME)
