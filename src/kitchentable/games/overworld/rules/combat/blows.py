"""How hard something hits: the arithmetic of O11, which changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitchentable.games.overworld.rules.fighters import Fighter, Item, Monster, Player
from kitchentable.games.overworld.rules.tables.cards import Card, TimedEffect

# A blow's `natures`. An attack meets Defence, shields, armour and Thorns; Thorns meet armour alone;
# and nothing at all reduces what is unpreventable.
ATTACK, THORNS, UNPREVENTABLE = "attack", "thorns", "unpreventable"
RANGED, EXPLOSION, FIRE, PIERCING = "ranged", "explosion", "fire", "piercing"

FIST = "fist"


@dataclass(slots=True)
class Term:
    """One part of a sum of damage."""

    key: str
    amount: int


@dataclass(slots=True)
class Blow:
    source: int
    target: int
    terms: tuple[Term, ...]
    """Its cause, then all that changed it before it set out."""
    natures: tuple[str, ...] = ()
    push: int = 0
    if_hit: tuple[TimedEffect, ...] = ()
    if_damaged: tuple[TimedEffect, ...] = ()
    drops: int = 1
    """How many times over a monster that it kills leaves its drop."""


def total(terms: Sequence[Term]) -> int:
    return max(0, sum([term.amount for term in terms]))


def weapon_blow(player: Player, target: Fighter, ranged: bool, arrow: Card | None = None) -> Blow:
    """O8, O12."""
    weapon = player.weapon
    damage = (weapon.card.ranged if ranged else weapon.card.melee) if weapon else 0
    if weapon is None or not damage:
        # A bow swung as a club has no use for its books.
        terms = [Term(weapon.card.base if weapon else FIST, 1)]
        return Blow(player.id, target.id, _with_effects(player, terms), (ATTACK,))
    terms = [Term(weapon.card.base, damage)]
    blow = Blow(player.id, target.id, (), (ATTACK, RANGED) if ranged else (ATTACK,))
    for book in weapon.books:
        if book.bonus and (not book.against or target.has_trait(book.against)):
            terms.append(Term(book.key, book.bonus))
        blow.push += book.push
        blow.if_damaged += book.effects
    if weapon.power("piercing"):
        blow.natures += (PIERCING,)
    blow.terms = _with_effects(player, terms)
    blow.if_hit = arrow.effects if arrow else ()
    blow.drops = weapon.power("looting") or 1
    return blow


def monster_blow(monster: Monster, target: Player, ranged: bool, frenzy: bool) -> Blow:
    damage = monster.breed.ranged if ranged else monster.breed.melee
    terms = [Term(monster.breed.key, damage)]
    if frenzy:
        terms.append(Term("frenzy", damage))
    natures = (ATTACK, RANGED) if ranged else (ATTACK,)
    blow = Blow(monster.id, target.id, _with_effects(monster, terms), natures)
    if monster.has_trait("explodes"):
        blow.natures += (EXPLOSION,)
    return blow


def _with_effects(attacker: Fighter, terms: list[Term]) -> tuple[Term, ...]:
    if attacker.has("strength"):
        terms.append(Term("strength", total(terms)))
    if attacker.has("weakness"):
        damage = total(terms)
        terms.append(Term("weakness", max(1, damage // 2) - damage))
    return tuple(terms)


def meets_armour(blow: Blow) -> bool:
    return ATTACK in blow.natures or THORNS in blow.natures


def after_armour(blow: Blow, target: Fighter) -> list[Term]:
    """The whole sum, for a blow that nothing has stopped: armour, then Resistance."""
    terms = list(blow.terms)
    if UNPREVENTABLE in blow.natures:
        return terms
    if isinstance(target, Player) and target.armour:
        terms += _armour_terms(blow, target.armour)
    if target.has("resistance") and (damage := total(terms)) > 1:
        terms.append(Term("resistance", 1 - damage))
    return terms


def _armour_terms(blow: Blow, armour: Item) -> list[Term]:
    plain = meets_armour(blow)
    terms = [
        Term(card.base, -card.reduction)
        for card in (armour.card, *armour.books)
        if card.reduction and (card.against in blow.natures if card.against else plain)
    ]
    if PIERCING in blow.natures and (ignored := sum(-term.amount for term in terms) // 2):
        terms.append(Term(PIERCING, ignored))
    return terms


def forecast_terms(blow: Blow, target: Fighter) -> list[Term]:
    """The sum as it will be, unless a Defence or a shield stops the blow."""
    if target.has("immunity"):
        return [*blow.terms, Term("immunity", -total(blow.terms))]
    return after_armour(blow, target)


def forecast_damage(blow: Blow, target: Fighter) -> int:
    return total(forecast_terms(blow, target))


def thorns_blow(blow: Blow, target: Fighter, damage: int) -> Blow | None:
    """What Thorns give back for a blow that does so much damage."""
    has_thorns = isinstance(target, Player) and target.armour and target.armour.power(THORNS)
    if has_thorns and damage and ATTACK in blow.natures and (amount := total(blow.terms) // 2):
        return Blow(target.id, blow.source, (Term(THORNS, amount),), (THORNS,))
    return None


def shield_odds(target: Fighter) -> float:
    shielded = isinstance(target, Player) and not target.has("immunity") and target.offhand
    return shielded.card.blocks / 6 if shielded else 0.0
