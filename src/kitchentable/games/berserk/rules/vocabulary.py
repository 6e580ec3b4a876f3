"""The nouns, stats and keywords of Berserk (B1, B3)."""

from collections.abc import Iterator

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.vocabulary import Dialect, KeywordRule, Role, Vocabulary
from kitchentable.effects.keywords import (
    ARMOUR,
    ATTACK_EXPERIENCE,
    DEFENCE_EXPERIENCE,
    DIRECTED,
    HORDE,
    MAGIC_PROOF,
    POISON,
    REGENERATION,
    SHOT,
    UNIQUE,
)

PLAYER = "player"
CREATURE = "creature"
CREATURES = frozenset([CREATURE])

STRENGTHS = ("weak", "medium", "strong")
STATS = (*STRENGTHS, "moves", "life")
MOVES = STATS.index("moves")

DEFENDS = "defends"

DISCHARGE = "Discharge"
FLYING = "Flying"
SHOOTING_EXPERIENCE = "Shooting experience"
SHOT_PROOF = "Protection from shots"
THROW = "Throw"

LEAST_RANGE = 2  # Anything nearer is a neighbour (B20).


def objections(text: t.Text) -> Iterator[str]:
    missiles = [word for word in text.keywords if isinstance(word, t.Missile)]
    for missile in missiles:
        name = missile.name
        if [other.name for other in missiles].count(name) > 1:
            yield f'A creature has one "{name}". Keep one of them.'
        if not any(missile.strengths):
            yield f'"{name} 0-0-0" does nothing. Use 1 or more.'
        if missile.range is not None and missile.range < LEAST_RANGE:
            yield f'"{name}" cannot hit a neighbour (B20), so its range is {LEAST_RANGE} or more.'
    selectors = [a.trigger.subject for a in text.abilities if isinstance(a, t.Triggered)]
    selectors += t.selectors_in(tuple(text.walk()))
    flies = t.Keyword(FLYING) in text.keywords
    if any(s.adjacent and (flies or FLYING in s.keywords) for s in selectors):
        yield 'A flyer is off the grid (B11), so it is "adjacent" to nothing.'


GIVEN = KeywordRule(CREATURES, CREATURES)
PRINTED = KeywordRule(CREATURES)

VOCABULARY = Vocabulary(
    kinds={PLAYER: (), CREATURE: STATS},
    stats=STATS,
    leader=PLAYER,
    summoned=(CREATURE,),
    instants=frozenset(),
    nouns={},
    plurals={"strike": "strike", "life": "life", **{s: f"{s} strike" for s in STRENGTHS}},
    elements=("steppes", "mountains", "forest", "swamps", "darkness", "fire"),
    rarities=("common", "rare", "ultra"),
    keywords={
        **dict.fromkeys((FLYING, HORDE, UNIQUE), PRINTED),
        **dict.fromkeys((SHOT, THROW, DISCHARGE), KeywordRule(CREATURES, missile=True)),
        **dict.fromkeys((ATTACK_EXPERIENCE, DEFENCE_EXPERIENCE, SHOOTING_EXPERIENCE), GIVEN),
        **dict.fromkeys((DIRECTED, MAGIC_PROOF, SHOT_PROOF), GIVEN),
        **dict.fromkeys(
            (ARMOUR, POISON, REGENERATION), KeywordRule(CREATURES, CREATURES, numbered=True)
        ),
    },
    events=dict.fromkeys((t.ARRIVES, t.DIES, t.WOUNDED, t.ATTACKS, DEFENDS), CREATURES),
    roles={t.ATTACKS: Role("the attacker", CREATURES), DEFENDS: Role("the defender", CREATURES)},
    states=dict.fromkeys(("open", "closed", "wounded", "poisoned"), CREATURES),
    resources=(),
    unused=frozenset(
        [
            *("ambush", "attached", "save", "revive", "return", "summon", "play", "the enemy"),
            *("draw", "discard", "gain", "pay", "spend", "cost", "each player"),
            *("in hand", "in your hand", "in your opponent's hand", "in their hand"),
            *("your maximum HP", "your opponent's maximum HP"),
        ]
    ),
    dialect=Dialect(
        terms={"moves": "move", **{strength: f"{strength} strike" for strength in STRENGTHS}},
        borrowed={"unit": CREATURE, "flyer": "creature with Flying", "tap": "close"},
        advice={
            r"(draws?|discards?|returns?|hands?)\b": "There is no hand or deck in the battle (B4).",
            r"(summons?|revives?)\b": "No creature joins a squad after recruiting (B4).",
            r"(pay|spend|coins?|crystals?)\b": 'An ability begins with "Close:" or "Sudden:".',
            r"(hero|heroes|players?|opponents?)( |$)|(the )?enemy (hero|player)|any target": (
                'There are only creatures. Write something like "target enemy creature".'
            ),
            r"restores?\b|(health|hp)\b": 'Write it as in "Heal 2 wounds from target creature".',
            r"range\b": 'A range goes with its keyword, as in "Shot 1-2-2, range 3".',
            r"(dash|stealth|ambush|vampirism|first)\b": "The keywords are {keywords}.",
        },
        examples={
            "Pay 1:": "Close:",
            "Draw a card": "Heal 1 wound from this",
            "draw a card": "heal 1 wound from this",
            "discard a card": "cure this",
            "no cards in hand": "no other creatures",
            "your player": "each adjacent creature",
            "+1/+0": "+1 strike",
            'To change a cost, write something like "Your spells cost 1 less".': (
                "Nothing changes a cost, since the squad is already paid for."
            ),
        },
    ),
    leader_is_printed=False,
    has_elites=True,
    strengths=STRENGTHS,
    objections=objections,
)
