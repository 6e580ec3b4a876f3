"""The nouns, stats and keywords of Berserk (B1, B3)."""

from collections.abc import Iterator

from kitchentable.cards.keywords import with_usual_keywords
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import selectors_in
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.vocabulary import Dialect, Group, KeywordRule, Role, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.effects.data import attack_keywords as extended
from kitchentable.effects.data.keywords import (
    ARMOUR,
    ATTACK_EXPERIENCE,
    COMPANION,
    CORPSE_EATING,
    DEFENCE_EXPERIENCE,
    DIRECTED,
    HORDE,
    INCARNATION,
    MAGIC_PROOF,
    PARASITE,
    POISON,
    REGENERATION,
    SHOT,
    UNIQUE,
)
from kitchentable.effects.filters.grid.formed import FORMATION
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid.field import own_parts
from kitchentable.effects.verbs.grid.launch import LEAST_RANGE
from kitchentable.effects.verbs.grid.move import Move
from kitchentable.effects.verbs.grid.push import Push
from kitchentable.effects.verbs.grid.swap import Swap
from kitchentable.effects.verbs.registry import NODES
from kitchentable.games.berserk.rules.published.meaning import published_meaning, published_rules

PLAYER = "player"
CREATURE = "creature"
ARTIFACT = "artifact"
TERRAIN = "terrain"
CREATURES = frozenset([CREATURE])
LIVING = CREATURES | {ARTIFACT}
CARDS = LIVING | {TERRAIN}

STRENGTHS = ("weak", "medium", "strong")
STATS = (*STRENGTHS, "moves", "life")
MOVES = STATS.index("moves")

DEFENDS = "defends"

DISCHARGE = "Discharge"
FLYING = "Flying"
SHOOTING_EXPERIENCE = "Shooting experience"
SHOT_PROOF = "Protection from shots"
THROW = "Throw"


def check_missiles_and_flyers(text: t.Text) -> Iterator[Reason]:
    missiles = [word for word in text.keywords if isinstance(word, t.Missile)]
    for missile in missiles:
        name = missile.name
        if [other.name for other in missiles].count(name) > 1:
            yield Reason("berserk_text.missile_twice", keyword=name)
        if not any(missile.strengths):
            yield Reason("check.does_nothing", words=f"{name} 0-0-0")
        if missile.range is not None and missile.range < LEAST_RANGE:
            yield Reason("berserk_text.short_range", keyword=name, least=LEAST_RANGE)
    selectors = [
        s for a in text.abilities if isinstance(a, t.Triggered) for s in a.trigger.selectors()
    ]
    selectors += selectors_in(tuple(text.walk()))
    flies = t.Keyword(FLYING) in text.keywords
    if len({word.name for word in text.keywords} & {FLYING, COMPANION, PARASITE}) > 1:
        yield Reason("berserk_text.two_places")
    if any(s.adjacent and (flies or FLYING in s.keywords) for s in selectors):
        yield Reason("berserk_text.adjacent_flyer")
    elif flies and any(map(_needs_its_cell, own_parts(text))):
        yield Reason("berserk_text.placed_flyer")


def _needs_its_cell(part: object) -> bool:
    if isinstance(part, Move | Push | Swap):
        return THIS in part.selectors()
    return isinstance(part, Placed) and part.card == THIS


GIVEN = KeywordRule(CARDS, CARDS)
PRINTED = KeywordRule(CREATURES)
KEYWORDS = {
    FORMATION: GIVEN,
    FLYING: PRINTED,
    **dict.fromkeys((HORDE, UNIQUE), KeywordRule(CARDS)),
    **dict.fromkeys((SHOT, THROW, DISCHARGE), KeywordRule(CARDS, missile=True)),
    **dict.fromkeys(
        (ATTACK_EXPERIENCE, DEFENCE_EXPERIENCE, extended.SHOT_EXPERIENCE, extended.CLUMSINESS),
        KeywordRule(CREATURES, CREATURES, may_be_numbered=True),
    ),
    SHOOTING_EXPERIENCE: GIVEN,
    **dict.fromkeys(extended.PLAIN_KEYWORDS, GIVEN),
    extended.ATTACK_ARMOUR: KeywordRule(CREATURES, CREATURES, numbered=True),
    **dict.fromkeys((DIRECTED, MAGIC_PROOF, SHOT_PROOF), GIVEN),
    **dict.fromkeys((ARMOUR, POISON, REGENERATION), KeywordRule(LIVING, LIVING, numbered=True)),
    **dict.fromkeys((COMPANION, PARASITE), PRINTED),
    INCARNATION: KeywordRule(CREATURES, numbered=True),
    CORPSE_EATING: KeywordRule(CREATURES, CREATURES),
}

PRINTED_GAME = Vocabulary(
    nodes=NODES,
    kinds={PLAYER: (), CREATURE: STATS, ARTIFACT: ("life",), TERRAIN: ()},
    usual_kind=CREATURE,
    stats=STATS,
    leader=PLAYER,
    summoned=(CREATURE,),
    instants=frozenset(),
    nouns={},
    plurals={
        "strike": "strike",
        "life": "life",
        "enemy": "enemies",
        "ally": "allies",
        TERRAIN: "terrains",
        **{s: f"{s} strike" for s in STRENGTHS},
    },
    elements=("steppes", "mountains", "forest", "swamps", "darkness", "fire"),
    rarities=("common", "uncommon", "rare", "ultra"),
    keywords=KEYWORDS,
    events={
        **dict.fromkeys((t.ARRIVES, t.DIES), CARDS),
        t.WOUNDED: LIVING,
        t.ATTACKS: CARDS,
        DEFENDS: CREATURES,
    },
    roles={t.ATTACKS: Role("the attacker", CREATURES), DEFENDS: Role("the defender", CREATURES)},
    states={"open": CARDS, "closed": CARDS, "wounded": LIVING, "poisoned": CREATURES},
    resources=(),
    has_grid=True,
    dialect=Dialect(
        terms={"moves": "move", **{strength: f"{strength} strike" for strength in STRENGTHS}},
        synonyms={
            CREATURE: ["unit", "minion"],
            ARTIFACT: ["artefact"],
            "strike": ["attack", "power"],
            "life": ["health", "toughness", "HP", "max life", "max health", "maximum life"],
            "moves": ["movement"],
            ATTACK_EXPERIENCE: ["vigilance"],
            SHOT: ["shoot"],
        },
        groups={
            "enemy": Group((CREATURE,), "enemy"),
            "ally": Group((CREATURE,), "friendly", other=True),
            **dict.fromkeys(("flyer", "flying creature"), Group((CREATURE,), keywords=(FLYING,))),
            "companion": Group((CREATURE,), keywords=(COMPANION,)),
            "parasite": Group((CREATURE,), keywords=(PARASITE,)),
        },
        advice={
            r"(draws?|discards?|returns?|hands?)\b": Reason("berserk_text.no_hand"),
            r"(pay|spend|coins?|crystals?)\b": Reason("berserk_text.no_paying"),
            r"(hero|heroes|players?|opponents?)( |$)|(the )?enemy (hero|player)": (
                Reason("berserk_text.no_players")
            ),
            r"(health|hp)\b": Reason(
                "advice.write_as", example="Heal 2 wounds from target creature"
            ),
            r"range\b": Reason("berserk_text.stray_range"),
            r"(ambush|vampirism)\b": Reason("advice.keywords", keywords=list(KEYWORDS)),
        },
        examples={
            "cost": "Close:",
            "effect": "heal 1 wound from this",
            "healing": "Heal 3 wounds from each adjacent creature",
            "choice": "Choose one: heal 1 wound from this; or cure this.",
            "selector": "each adjacent creature",
            "hint.change": "+1 strike",
        },
        codes={
            "change.of_cost": "berserk_text.fixed_costs",
            "advice.players": "berserk_text.no_players",
        },
        unpublished=frozenset(
            [
                *(ARMOUR, MAGIC_PROOF, POISON, SHOOTING_EXPERIENCE, SHOT_PROOF),
                *("Defender", "Immune", "Stealth", "Taunt", "Vampirism"),
                *(
                    t.ATTACKS,
                    t.ATTACKED,
                    t.HAS_ATTACKED,
                    t.STRIKES,
                    t.STRUCK,
                    t.SHOOTS,
                    t.SHOT,
                    t.MISSES,
                ),
                *(
                    "damage change",
                    "protection",
                    "plus",
                    "can repeat",
                    "launch",
                    "redirect the attack",
                ),
            ]
        ),
    ),
    published_rules=published_rules,
    published_meaning=published_meaning,
    leader_is_printed=False,
    has_decks=False,
    innate=frozenset([FLYING, COMPANION, PARASITE]),  # They decide where a creature stands.
    has_elites=True,
    strengths=STRENGTHS,
    extra_checks=check_missiles_and_flyers,
)
VOCABULARY = with_usual_keywords("berserk", PRINTED_GAME)
