"""What a card is worth to a bot, in about the crystals that it should cost.

It is judged by its numbers and parsed text, so the bots can play a set that they have never met.
"""

from functools import lru_cache
from math import fsum, pow

from kitchentable.ai.cards.prices import Prices
from kitchentable.ai.cards.rule_changes import weight_of_statics
from kitchentable.ai.cards.verbs import Trait, effects_worth, traits_of
from kitchentable.cards.card import Card, Keywords, Power
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.selectors import THIS
from kitchentable.effects.data import attack_keywords as extended
from kitchentable.effects.data import keywords as shared
from kitchentable.effects.verbs.grid.launch import LEAST_RANGE
from kitchentable.effects.verbs.zones.sacrifice import Sacrifice
from kitchentable.games.berserk.rules import vocabulary as words
from kitchentable.games.berserk.rules.dice import odds_of_strengths
from kitchentable.games.berserk.rules.vocabulary import CREATURES, FLYING, MOVES

SCALE = 0.93
GROWTH = 0.54
# The share by which each point of a keyword adds to a creature's strike, or to its life.
OFFENCE = {
    shared.ATTACK_EXPERIENCE: 0.1,
    shared.DIRECTED: 0.02,
    extended.BLESSING: 0.1,
    extended.CLUMSINESS: -0.1,
    extended.CURSE: -0.1,
    extended.UNANSWERED: 0.4,
    FLYING: 0.85,
}
DEFENCE = {
    **dict.fromkeys([*extended.SHIELDS, extended.POISON_SHIELD], 0.02),
    extended.ATTACK_ARMOUR: 0.3,
    extended.FLYER_SHIELD: 0.05,
    extended.STAMINA: 0.04,
    shared.ARMOUR: 0.35,
    shared.DEFENCE_EXPERIENCE: 0.05,
    shared.MAGIC_PROOF: 0.03,
    shared.REGENERATION: 0.26,
    words.SHOT_PROOF: 0.02,
    FLYING: 0.25,
}
MOVE = 0.03
POISON = 1.0
# A missile always lands and gets no answer. One without a range is also safe behind the line.
SHORT_MISSILE = 1.85
LONG_MISSILE = 3.2
LONG_RANGE = 6
SECOND_WEAPON = 0.2
POWER = 1.15
FAR_POWER = 2.6
ATTRITION = 2.0  # The common prices make too little of healing, poison and a second action.
STATIC = 1.3
TRIGGER = 0.3
TERRAIN_LIFE = 10  # It cannot be attacked, so it lasts as long as a sturdy creature.
ONCE = 0.2  # For an ability that can be used only once.

PRICES = Prices(CREATURES, body=0.0, stats=(), card=0.0, keywords={}, resources={})


def mean(strengths: tuple[int, ...], bonus: int = 0) -> float:
    """Of three strengths, by one die (B17)."""
    return fsum(
        odds * max(force, 0)
        for odds, force in zip(odds_of_strengths(bonus), strengths, strict=True)
    )


def _shares(shares: dict[str, float], keywords: Keywords) -> float:
    return max(1 + fsum(shares.get(word, 0.0) * value for word, value in keywords.items()), 0.1)


def _melee(stats: tuple[int, ...], keywords: Keywords) -> float:
    strike = mean(stats[:MOVES]) + POISON * keywords.get(shared.POISON, 0)
    pace = 1 if FLYING in keywords else 1 + MOVE * (min(stats[MOVES], 4) - 1)
    return strike * pace * _shares(OFFENCE, keywords)


def _missile(missile: t.Missile, keywords: Keywords) -> float:
    reach = min(missile.range or LONG_RANGE, LONG_RANGE)
    farness = (reach - LEAST_RANGE) / (LONG_RANGE - LEAST_RANGE)
    bonus = keywords.get(extended.SHOT_EXPERIENCE, 0) * (missile.name == shared.SHOT)
    force = mean(missile.strengths, bonus + (words.SHOOTING_EXPERIENCE in keywords))
    return force * (SHORT_MISSILE + (LONG_MISSILE - SHORT_MISSILE) * farness)


def _power(power: Power) -> float:
    effects = power.ability.effects
    points = min(effects_worth(PRICES, effects), 4.0)
    if any(Trait.ATTRITION in traits_of(effect) for effect in effects):
        points *= ATTRITION
    return points * (FAR_POWER if power.first_target and not power.first_target.adjacent else POWER)


def _is_single_use(power: Power) -> bool:
    ability = power.ability
    gives_itself = any(
        isinstance(cost, Sacrifice) and cost.target == THIS for cost in ability.costs.effects
    )
    return gives_itself or ability.per_game == 1


def _ranged_worths(card: Card, keywords: Keywords) -> list[float]:
    """The worth of each way in which it can act without a strike."""
    powers = [_power(power) for power in card.powers if not _is_single_use(power)]
    return [*(_missile(missile, keywords) for missile in card.missiles), *powers]


def rating_with(card: Card, stats: tuple[int, ...], keywords: Keywords) -> float:
    """What it deals in a turn, times the turns that it lasts, is about its worth squared."""
    *others, best = sorted([_melee(stats, keywords), *_ranged_worths(card, keywords)])
    offence = max(best + SECOND_WEAPON * fsum(others), 0.3)
    lasts = max(stats[-1], 1) if card.mortal else TERRAIN_LIFE
    points = SCALE * pow(offence * lasts * _shares(DEFENCE, keywords), GROWTH)
    for ability in card.rules.abilities:
        if isinstance(ability, t.Triggered):
            points += TRIGGER * max(-2.0, min(effects_worth(PRICES, ability.effects), 3.0))
    for power in filter(_is_single_use, card.powers):
        points += ONCE * max(0.0, min(effects_worth(PRICES, power.ability.effects), 9.0))
    return max(points + STATIC * weight_of_statics(card), 0.5)


@lru_cache(maxsize=8192)
def rating(card: Card) -> float:
    return rating_with(card, card.stats, card.keywords)


@lru_cache(maxsize=8192)
def is_back_line(card: Card) -> bool:
    """Whether it does most good from behind the line."""
    targets = [power.first_target for power in card.powers if power.first_target]
    ranged = card.missiles or any(not target.adjacent for target in targets)
    helps = any(target.side == "friendly" and target.adjacent for target in targets)
    helps |= any(part.group.side == "friendly" for part in card.statics)
    strike = _melee(card.stats, card.keywords)
    return bool(ranged or helps) and strike < max([1.5, *_ranged_worths(card, card.keywords)])
