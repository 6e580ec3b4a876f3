"""Saying which damage is meant: "the next 2 combat damage that would be dealt to this"."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.grammar import damage as kind
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import Named, group_of
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.effects.modifiers.damage.replacement import When
from kitchentable.effects.verbs.pieces.change import Until


class Damage(NamedTuple):
    kinds: tuple[Any, ...] = ()
    to: Selector | None = None
    by: Selector | None = None
    both_ways: bool = False
    """It is dealt to and by one card."""
    when: When = ""
    each_turn: bool = False
    least: int = 0
    points: Amount | None = None
    until: Until = False


ANY = Damage()


def limit_of(damage: Damage) -> When:
    """The first time, if not in each turn, is the next time."""
    return "next" if damage.when == "first" and not damage.each_turn else damage.when


def merged(game: Vocabulary, first: Damage, second: Damage) -> Damage | None:
    """None if they both say one thing."""
    if any(one and other for one, other in zip(first, second, strict=True)):
        return None
    return Damage._make([one or other for one, other in zip(first, second, strict=True)])


def _all_of(
    game: Vocabulary, first: Damage = ANY, second: Damage = ANY, third: Damage = ANY
) -> Damage | None:
    both = merged(game, first, second)
    return merged(game, both, third) if both else None


def _to(game: Vocabulary, party: Selector) -> Damage:
    return Damage(to=party)


def by(game: Vocabulary, party: Selector) -> Damage:
    """To come from a spell, whosever it is, is to be of that kind."""
    if party == Selector("all", tuple(game.instants)):
        return Damage(kinds=(kind.SPELL,))
    return Damage(by=party)


def any_such(game: Vocabulary, party: Selector, span: Span) -> Selector:
    """In "If a creature would die", no creature is to be picked."""
    pick = span.first("pick")
    named = pick is not None and not span.text_of(pick).startswith("люб")
    lone = party.pick == "target" and party.count == 1 and not named
    return replace(party, pick="all") if lone else party


def _in_general(game: Vocabulary, part: Damage, span: Span) -> Damage:
    return part._replace(to=any_such(game, part.to, span)) if part.to else part


def _of_kinds(*wanted: str) -> Callable[[Vocabulary], tuple[str, ...] | None]:
    return lambda game: tuple([one for one in kind.kinds_in(game) if one in wanted]) or None


def _one_more_kind(
    game: Vocabulary, first: tuple[str, ...], more: tuple[str, ...]
) -> tuple[str, ...]:
    return tuple([one for one in kind.KINDS if one in first or one in more])


def sources(game: Vocabulary, side: Any) -> Damage:
    nouns = [ANY_CARD, game.leader] if game.has_life(game.leader) else [game.term("creature")]
    return Damage(by=group_of(map(Named, nouns), Selector("all", side=side), game))


MISSILES = (kind.SHOT, kind.THROW, kind.DISCHARGE)
MAGIC = (kind.DISCHARGE, kind.SPELL)
NAMES: list[tuple[tuple[str, ...], str, str]] = [
    ((kind.STRIKE,), "strikes|blows|melee [attacks|strikes]", "[простой] удар|ближний бой"),
    (kind.STRENGTHS[:1], "weak strikes", "слабый удар"),
    (kind.STRENGTHS[1:2], "medium strikes", "средний удар"),
    (kind.STRENGTHS[2:], "strong strikes", "сильный удар"),
    ((kind.LONG_STRIKE,), "strikes through a row", "удар через ряд"),
    ((kind.SHOT,), "shots|shooting", "выстрел|стрельба"),
    ((kind.THROW,), "throws", "метание"),
    ((kind.DISCHARGE,), "discharges", "разряд"),
    ((kind.DECLARED,), "declared attacks", "объявленная атака"),
    ((kind.ABILITY,), "ability|abilities", "способность"),
    ((kind.FIGHT,), "=fights", "драка"),
    ((kind.POISON,), "poison|poisoning", "яд|отравление"),
    (MAGIC, "magic|spells|magical attacks", "магия|заклинание|магическая атака"),
    (MISSILES, "ranged attacks|missiles", "(дальняя|дистанционная) атака"),
    ((kind.STRIKE, *MISSILES), "=attacks", "=атак|=атаки|=атакам|=атаками"),
    (
        (kind.STRIKE, kind.SHOT, kind.THROW),
        "(non-magical|nonmagical|physical) attacks",
        "(немагическая|физическая) атака",
    ),
]
ADJECTIVES: list[tuple[tuple[str, ...], str, str]] = [
    ((kind.STRIKE,), "combat", "боевой"),
    (MISSILES, "ranged", "дальний"),
    (MAGIC, "magical", "магический"),
    ((kind.STRIKE, kind.SHOT, kind.THROW), "physical|non-magical", "физический|немагический"),
    (kind.KINDS[kind.KINDS.index(kind.SHOT) :], "noncombat|non-combat", "небоевой"),
]

_RULES = [
    *[Rule("damage_kind", _of_kinds(*of), en=en, ru=ru) for of, en, ru in NAMES],
    Rule(
        "damage_kind",
        (kind.SPELL,),
        en="drugs",
        ru="препарат|наркотик",
        needs=lambda game: game.fleeting,
    ),
    Rule("damage_kinds", en="<damage_kind>", ru="<damage_kind>"),
    Rule(
        "damage_kinds",
        _one_more_kind,
        en="<first:damage_kinds> (,|[,] (and|or) [from]) <more:damage_kind>",
        ru="<first:damage_kinds> (,|(и|или) [от]) <more:damage_kind>",
    ),
    *[Rule("sort_of", _of_kinds(*of), en=en, ru=ru) for of, en, ru in ADJECTIVES],
    Rule(
        "damage_word",
        lambda game, kinds=(): Damage(kinds),
        en="[<kinds:sort_of>|<kinds:damage_kind>] <_wounds>",
        ru="[<kinds:sort_of>] <_wounds>",
    ),
    # What comes before that word.
    Rule("which_damage", ANY, en="all [the]|any|the|each", ru="весь|любой|каждый"),
    Rule(
        "which_damage",
        lambda game, when, points=None: Damage(when=when, points=points),
        en="[the] <when:next_or_first> [<points:bare_amount>]",
        ru="<when:next_or_first> [<points:bare_amount>]",
    ),
    Rule(
        "which_damage",
        lambda game, party: by(game, party),
        en="<party:recipient> <_of>",
    ),
    Rule("next_or_first", "next", en="next", ru="следующий|ближайший"),
    Rule("next_or_first", "first", en="first", ru="первый"),
    Rule(
        "some_damage",
        _all_of,
        en="[<first:which_damage>] [incoming] <second:damage_word>",
        ru="[<first:which_damage>] [входящий] <second:damage_word>",
    ),
    Rule(
        "some_damage",
        lambda game, when, kinds: Damage(kinds, when=when),
        en="the <when:next_or_first> <kinds:damage_kinds>",
        ru="<when:next_or_first> <kinds:damage_kinds>",
    ),
    Rule(
        "some_damage",
        merged,
        en="<first:some_damage> <second:damage_part>",
        ru="<first:some_damage> <second:damage_part>",
    ),
    # What comes after it.
    Rule(
        "damage_part",
        _to,
        en=[
            "[<_dealt>] (to|on|against) <party:recipient>",
            "(taken|received) by <party:recipient>",
            "[that] <party:recipient> [would|will] (take|receive|be dealt|is dealt)",
        ],
        ru=[
            "[<_dealt>] по <party:recipient> [,]",
            "[<_dealt>] <party:recipient/datv> [,]",
            "[,] (получаемый|полученный) <party:recipient> [,]",
            "[,] который <party:recipient> [должен] получает [бы] [,]",
            "[,] который [должен] получает [бы] <party:recipient> [,]",
        ],
    ),
    Rule(
        "damage_part",
        by,
        en=["[<_dealt>] (by|from) <party:dealer>", "[that] <party:recipient> [would|will] deal"],
        ru=[
            "[<_dealt>] от <party:dealer> [,]",
            "[<_dealt>] <party:dealer/ablt> [,]",
            "[,] который <party:recipient> [должен] наносит [бы] [,]",
            "[,] который [должен] наносит [бы] <party:recipient> [,]",
        ],
    ),
    Rule("dealer", any_such, en="<party:recipient>", ru="<party:recipient>", with_span=True),
    Rule(
        "damage_part",
        lambda game, kinds: Damage(kinds),
        en="[<_dealt>] (from|by|with|of) [each|a|any|all] <kinds:damage_kinds>",
        ru=[
            "[<_dealt>] от [каждого|любого|всех] <kinds:damage_kinds> [,]",
            "<_dealt> <kinds:damage_kinds> [,]",
        ],
    ),
    Rule(
        "damage_part",
        lambda game, party: Damage(to=party, both_ways=True),
        en="[<_dealt>] (to (and|or) [dealt] by|by (and|or) [dealt] to) <party:recipient>",
    ),
    Rule(
        "damage_part",
        Damage(each_turn=True),
        en="[in] (each|a|per) turn",
        ru="(за|в) [каждый] ход [,]|каждый ход [,]",
    ),
    Rule(
        "damage_part",
        lambda game, until: Damage(until=until),
        en="[<_dealt>] <until>",
        ru="[<_dealt>] <until> [,]",
    ),
    Rule("damage_part", en="of <so_much>", ru="(в|от) <so_much>"),
    Rule(
        "damage_part",
        ANY,
        en="(from|by) (everything|anything|(a|any|all) source)",
        ru="от (всего|(любого|всех) источника)",
    ),
    Rule(
        "so_much",
        lambda game, bound: Damage(least=bound.number) if bound.direction == "more" else None,
        en="<bound>",
        ru="<bound>",
    ),
    Rule(
        "_dealt",
        en="[[that|which] (would be|will be|is)] (dealt|done)",
        ru=["[,] (наносимый|нанесённый)", "[,] который (<_would_be> [нанесён]|наносится)"],
    ),
    Rule("_would_be", ru="должен [был] быть|был бы|будет"),
    # Damage that is about to be dealt.
    Rule(
        "endangered",
        any_such,
        en="<party:card_or_player>",
        ru="<party:card_or_player>",
        with_span=True,
    ),
    Rule(
        "if_or_next",
        ANY,
        en="if|when|each time|any time",
        ru="если [бы]|когда|каждый раз [,] когда",
    ),
    Rule(
        "if_or_next",
        lambda game, when, second=ANY: merged(game, Damage(when=when), second),
        en="[the] <when:next_or_first> time [<second:this_or_each_turn>] [that]",
        ru="[в] <when:next_or_first> раз [<second:this_or_each_turn>] [,] когда",
    ),
    Rule("this_or_each_turn", Damage(each_turn=True), en="[in] each turn", ru="(за|в) ход"),
    Rule("this_or_each_turn", lambda game, until: Damage(until=until), en="<until>", ru="<until>"),
    Rule("victim", _to, en="<party:endangered>", ru="<party:endangered>"),
    Rule("source", by, en="<party:endangered>", ru="<party:endangered>"),
    Rule(
        "source",
        ANY,
        en="(a|any) source|anything|something",
        ru="[любой] источник|что-то|кто-то",
        penalty=-1,
    ),
    Rule(
        "source",
        lambda game, kinds: Damage(kinds),
        en="(a|any) <kinds:damage_kinds>",
        ru="<kinds:damage_kinds>",
    ),
    Rule(
        "source",
        lambda game: sources(game, "friendly"),
        en="(a|any) source you control",
        ru="источник под вашим контролем",
        penalty=-1,
    ),
    Rule(
        "source",
        lambda game: sources(game, "enemy"),
        en="(a|any) source (an|your) opponent controls",
        penalty=-1,
    ),
    Rule(
        "so_much_damage",
        _all_of,
        en="[any|<first:so_much>] <second:damage_word>",
        ru="[<first:so_much>] <second:damage_word>",
    ),
    Rule(
        "threat",
        _all_of,
        en=[
            "<first:if_or_next> <second:victim> would (take|receive|suffer|be dealt) "
            "<third:so_much_damage>",
            "<first:if_or_next> <second:victim> (takes|is dealt) <third:so_much_damage>",
            "<first:if_or_next> <second:victim> would be (damaged|wounded|hurt)",
            "<first:if_or_next> <second:source> (would deal|deals) <third:so_much_damage>",
            "<first:if_or_next> <second:so_much_damage> (would be|is) dealt",
        ],
        ru=[
            "<first:if_or_next> <second:victim> [должен [был]] получает [бы] "
            "<third:so_much_damage>",
            "<first:if_or_next> <second:source> [должен [был]] наносит [бы] <third:so_much_damage>",
            "<first:if_or_next> <second:victim/datv> (<_would_be> нанесён|наносится) "
            "<third:so_much_damage>",
            "<first:if_or_next> <second:so_much_damage> (<_would_be> нанесён|наносится)",
        ],
    ),
    Rule(
        "threat",
        merged,
        en="<first:threat> <second:threat_part>",
        ru="<first:threat> <second:threat_part>",
    ),
    Rule(
        "threat_part", _in_general, en="<part:damage_part>", ru="<part:damage_part>", with_span=True
    ),
]
RULES = [replace(rule, borrowed=True) for rule in _RULES]
