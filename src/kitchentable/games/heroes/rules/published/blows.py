"""The publisher's words for attacks: shots, fights, strength and protection."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import Final

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import CHOSEN, Amount, X
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.grammar.damage import Kind, about_another
from kitchentable.cards.language.grammar.deeds import cards_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import any_target
from kitchentable.cards.language.selectors import THIS, Selector, Who, on_side
from kitchentable.cards.language.timing.trigger import Trigger
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.modifiers.combat.restriction import Restriction
from kitchentable.effects.modifiers.damage.change import DamageChange
from kitchentable.effects.modifiers.glossary.directed import Directed
from kitchentable.effects.modifiers.glossary.strength import Blows, Strength, blows_of
from kitchentable.effects.verbs.glossary.exchange import Exchanges
from kitchentable.effects.verbs.glossary.shoot import Shoot
from kitchentable.effects.verbs.numbers.up_to import UpTo
from kitchentable.effects.verbs.pieces.change import Change, Until, bonus_of, said_of
from kitchentable.games.heroes.rules.published.phrasing import PREFERRED, means, rule

ANNOUNCED: Final = "as it is declared"
"""It marks the trigger of an attack that has yet to land, until meaning.py has seen it."""
ATTACKS: tuple[Kind, ...] = (damage.DECLARED,)


@dataclass(frozen=True)
class ByStrike(Restriction):
    """One that leaves shots alone. It stands in a tree only until meaning.py has seen it."""


def _shot(
    game: Vocabulary, amount: Amount, target: Selector | None = None, count: int = 1
) -> Shoot:
    """Only an enemy is shot at."""
    target = target or replace(any_target(game), count=count)
    return Shoot(on_side(target, "enemy") if target.nouns else target, amount)


def _some_shots(game: Vocabulary, most: int, amount: Amount) -> Effect:
    return UpTo(_shot(game, amount, count=CHOSEN), most)


def _fight(game: Vocabulary, foe: Selector, span: Span) -> Exchanges | None:
    return Exchanges(THIS, foe) if span.begins_with("INFN") and not about_another(span) else None


def _signed(signed: str, blows: Blows | None) -> Strength | None:
    number = X if signed[1:] == "X" else int(signed[1:])
    return Strength("more" if signed[0] == "+" else "less", number, *blows) if blows else None


def _stronger(
    game: Vocabulary, signed: str, kinds: tuple[Kind, ...], other: Selector | None = None
) -> Strength | None:
    """A bonus to every strike is one to the number on the card."""
    plain = kinds == (damage.STRIKE,) and other is None
    return None if plain else _signed(signed, blows_of(True, game, kinds, other))


def _weaker(
    game: Vocabulary, signed: str, kinds: tuple[Kind, ...], other: Selector | None = None
) -> Strength | None:
    return _signed(signed, blows_of(False, game, kinds, other))


def _reduced(
    game: Vocabulary,
    kinds: tuple[Kind, ...],
    target: Selector,
    number: int,
    other: Selector | None = None,
    until: Until = False,
) -> Change | None:
    blows = blows_of(False, game, kinds, other)
    return said_of(game, target, Strength("set", number, *blows)).lasting(until) if blows else None


def _blows_of_cards(game: Vocabulary, kinds: tuple[Kind, ...], other: Selector) -> DamageChange:
    return DamageChange(kinds=kinds, other=other)


def _superiority(game: Vocabulary, other: Selector | None = None) -> Change:
    foes = other or cards_of(game, "opponent", "creature")
    more = DamageChange(
        how="more", amount=Number(2), deals=True, kinds=(damage.STRIKE,), other=foes
    )
    less = DamageChange(how="less", amount=Number(2), other=foes)
    return replace(bonus_of(game, more), modifiers=(more, less))


def _declares(game: Vocabulary, player: Who) -> Trigger:
    return Trigger(t.ATTACKS, cards_of(game, player, "creature", "hero"), damage=ANNOUNCED)


def _attacks_by(
    game: Vocabulary, subject: Selector = THIS, other: Selector | None = None, shot: bool = False
) -> Trigger:
    if shot:
        return Trigger(t.DELIVERS_A_SHOT, subject, other)
    return Trigger(t.DELIVERS_AN_ATTACK, subject, other=other, damage=damage.STRIKE)


def _by_strike(game: Vocabulary, blocks: bool = False) -> ByStrike:
    return ByStrike(("attack", "block") if blocks else ("attack",))


def _ambush(game: Vocabulary, trigger: Trigger, cost: int) -> t.Ambush:
    return t.Ambush(cost, trigger)


RULES = [
    rule("damage_kind", ATTACKS, "атака", PREFERRED),
    rule("damage", damage.DECLARED, "раны от атаки", PREFERRED),
    rule("how", damage.DECLARED, "от атаки|атакой", PREFERRED),
    # Shots.
    rule(
        "action",
        _shot,
        [
            "выстрел на <amount:bare_amount> [по <target:recipient>|в <target:selector>]",
            "выстрел по <target:recipient> на <amount:bare_amount>",
        ],
    ),
    rule("action", _shot, "<count:NUMBER> выстрела на <amount:bare_amount> <_apart>"),
    rule("clause", _some_shots, "до <most:NUMBER> выстрелов на <amount:bare_amount> <_apart>"),
    rule("_apart", True, "[,] [только] по разным (картам|целям|персонажам)"),
    # Fights.
    rule("action", _fight, "сразиться с <foe:recipient>", PREFERRED, with_span=True),
    rule("action", Exchanges, "<target:subject> и <foe:subject> сражаются"),
    # Strength.
    rule("bonus", _stronger, "<SIGNED> к <kinds:damage_kinds> [по <other:opposing>]", PREFERRED),
    rule("bonus", _weaker, "<SIGNED> от <kinds:damage_kinds> [<other:opposing_group/gent>]"),
    rule(
        "change",
        _reduced,
        "[все] <kinds:damage_kinds> [<other:opposing_group/gent>] по <target:recipient> "
        "сводятся к <NUMBER> [<until>]",
    ),
    rule("bonuses", _superiority, "превосходство [над <other:opposing_group>]"),
    rule("bonus", Directed, "направленный удар по <whom:opposing>", PREFERRED),
    # Protection.
    rule("bonus", Strength("first", 1, ATTACKS, False), "защита от первой атаки (за|в) ход"),
    rule("bonus", _blows_of_cards, "защита от <kinds:damage_kinds> <other:opposing_group/gent>"),
    # What a card cannot do.
    rule("_block", True, "(=выступать|=быть назначен) защитником"),
    rule("modifier", _by_strike, "<_cant> атаковать ударом [<blocks:nor_defend>]"),
    rule("nor_defend", True, "(и|или) <_block>"),
    # Triggers.
    rule(
        "opening",
        partial(_attacks_by, shot=True),
        "при атаке выстрелом [по <other:opposing>]",
        PREFERRED,
    ),
    rule("opening", _attacks_by, "при атаке ударом [по <other:opposing>]", PREFERRED),
    rule(
        "happening",
        _attacks_by,
        "[<subject:watched>] атакует ударом [<other:opposing>]",
        PREFERRED,
    ),
    rule("happening", _declares, "<player:doer> объявляет атаку"),
    rule("sentence", _ambush, "<trigger> [,|-] засада <cost:NUMBER> [{COIN}]"),
    means("deed", "(выбран|становится) целью [для] заклинания", "становится целью заклинания"),
]
