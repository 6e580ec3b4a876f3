"""Whole clauses that change damage: "Prevent all…", and "If this would take damage, …"."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect, walk
from kitchentable.cards.language.grammar.damage import SPELL, implied, you
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import any_target
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import Rule, has_life
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.modifiers.damage.change import DamageChange, How
from kitchentable.effects.modifiers.damage.outcomes import COMMANDS, DAMAGE, OUTCOMES
from kitchentable.effects.modifiers.damage.phrases import ANY, Damage, limit_of, merged
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.pieces.change import Change, Until, said_of
from kitchentable.effects.verbs.pieces.wound import Wound

LESSENING = ("none", "less", "at most", "half")
OWN_VERBS = ("ignore", "absorb", "block", "игнорирует", "поглощает", "блокирует")
SIGNS = (
    "would",
    "instead",
    "prevent",
    "reduce",
    "ignore",
    "долж",
    "вместо",
    "предотвра",
    "уменьш",
    "сни",
)
PREVENTING = ("none", "less", "shield")


def is_one_leader(game: Vocabulary, cards: Selector) -> bool:
    return cards.nouns == (game.leader,) and bool(cards.side or cards.player)


def _is_a_group(game: Vocabulary, cards: Selector) -> bool:
    return cards.pick in ("all", "each") and not is_one_leader(game, cards)


def _is_picked(cards: Selector | None) -> bool:
    return cards is not None and cards.pick in ("target", "random")


def _holder(game: Vocabulary, damage: Damage) -> tuple[Selector, Damage, bool]:
    """The cards that are to have the modifier, what is left to say, and whether they deal it."""
    to, by = damage.to, damage.by
    spells = by is not None and bool(by.kinds & game.instants)
    if to is None and (damage.kinds == (SPELL,) if by is None else not damage.kinds):
        side = by.side if by else ""
        if by is None or by == Selector("all", tuple(game.instants), side):
            return game.leader_of(side), damage._replace(kinds=(SPELL,), by=None), True
    particular = to is not None and (_is_picked(to) or not _is_a_group(game, to))
    if by and not spells and (_is_picked(by) or not (particular or (to and _is_a_group(game, by)))):
        return by, damage._replace(by=None), True
    return to or replace(any_target(game), pick="all"), damage._replace(to=None), False


def changing(
    game: Vocabulary, damage: Damage, outcome: DamageChange, until: Until = False
) -> Change | None:
    """None where the words do not fit together."""
    if damage.points:
        if outcome.how != "none":
            return None
        outcome = replace(outcome, how="shield", amount=damage.points)
    if (until and damage.until) or (outcome.then and outcome.how not in PREVENTING):
        return None
    if damage.each_turn and damage.when != "first":
        return None
    when = limit_of(damage)
    holder, rest, deals = _holder(game, damage)
    other = rest.to or rest.by
    if _is_picked(other) or (deals and when and rest.kinds == (SPELL,)):
        return None
    if when and holder.pick == "all" and _is_a_group(game, holder):
        raise Mistake("damage.shared_limit")
    other = replace(other, pick="all") if other and other.nouns else other
    change = replace(
        outcome, when=when, deals=deals, kinds=rest.kinds, other=other, least=rest.least
    )
    if outcome.how in ("unstoppable", "piercing") and (when or rest.least):
        return None
    said = said_of(game, holder, change).lasting(until or damage.until)
    if not damage.both_ways:
        return said
    plain = change == DamageChange(kinds=rest.kinds) and not deals
    return replace(said, modifiers=(change, replace(change, deals=True))) if plain else None


def _whose(game: Vocabulary, damage: Damage, span: Span) -> Damage:
    """For "Reduce damage from shots by 1", which may be about this card or about all."""
    stems = [word.stem for word in span.words]
    if stems[0] in OWN_VERBS:
        return damage._replace(to=THIS)
    if (
        damage.until
        or span.earlier("until")
        or (damage.kinds == (SPELL,) and ("dealt" in stems or "всех" in stems))
    ):
        return damage
    raise Mistake("damage.to_whom", words=span.quoted)


def _is_a_replacement(span: Span) -> bool:
    """Otherwise it is a trigger, as in "When this takes damage, it deals 1 more damage"."""
    return any(word.stem.startswith(SIGNS) or word.stem == "бы" for word in span.words)


def _threatened(
    game: Vocabulary, damage: Damage, outcome: DamageChange, span: Span
) -> Change | None:
    return changing(game, damage, outcome) if _is_a_replacement(span) else None


def _command(how: How) -> Any:
    def build(
        game: Vocabulary,
        damage: Damage,
        span: Span,
        amount: Amount | None = None,
        to: Selector | None = None,
        second: Damage = ANY,
    ) -> Change | None:
        whole = merged(game, damage, second)
        if whole is None:
            return None
        if how in LESSENING and not (whole.to or whole.by):
            whole = _whose(game, whole, span)
        return changing(game, whole, DamageChange(how=how, amount=amount, to=to))

    return build


def _each_part(game: Vocabulary, amount: Amount, damage: Damage) -> Change | None:
    """As in "Prevent 1 damage from each strike", which is not "Prevent 1 damage to this"."""
    return changing(game, damage, DamageChange(how="less", amount=amount))


def _so_many(game: Vocabulary, points: Amount, damage: Damage, span: Span) -> Change | None:
    if damage.when:
        return None
    if any(word.stem in ("each", "every", "all") or word.stem[:4] == "кажд" for word in span.words):
        if not damage.each_turn:
            return _each_part(game, points, damage)
        return changing(game, damage._replace(points=points, when="first"), DamageChange())
    if not damage.until and not _is_picked(damage.to):
        raise Mistake("damage.each_or_next", words=span.quoted)
    return changing(game, damage._replace(points=points, when="next"), DamageChange())


def _with_sequel(game: Vocabulary, change: Change, then: Effect) -> Change | None:
    first = change.modifiers[0]
    if len(change.modifiers) > 1 or not isinstance(first, DamageChange):
        return None
    return (
        replace(change, modifiers=(replace(first, then=then),)) if first.how in PREVENTING else None
    )


def _and_then(
    game: Vocabulary, damage: Damage, outcome: DamageChange, then: Effect, span: Span
) -> Change | None:
    """It must not be read as something that is done just once, and now."""
    if not _is_a_replacement(span):
        return None
    if outcome.how not in PREVENTING:
        raise Mistake("damage.sequel")
    return changing(game, damage, replace(outcome, then=then))


def refuse_if_optional(then: Effect, span: Span) -> None:
    """The event would be replaced whether or not this was done."""
    if isinstance(then, May | If):
        raise Mistake("damage.optional", words=span.quoted)


def _instead(game: Vocabulary, then: Effect, span: Span) -> DamageChange | None:
    """Damage to the same card would only be replaced again."""
    refuse_if_optional(then, span)
    if any(isinstance(one, Wound) and one.target == IT for one in walk((then,))):
        return None
    return DamageChange(then=then)


def _armour(
    game: Vocabulary, amount: Amount, span: Span, target: Selector | None = None
) -> Change | None:
    """Of a creature, it may well be the keyword that is meant."""
    if target is None:
        meant = implied(game, span)
        target = meant if meant and meant.nouns else you(game)
    if target.nouns != (game.leader,):
        return None
    return said_of(game, target, DamageChange(how="shield", amount=amount, when="next"))


def _outcome(how: How) -> Any:
    return lambda game, amount=None, to=None: DamageChange(how=how, amount=amount, to=to)


def _taker(game: Vocabulary, taker: Selector) -> Selector | None:
    """It must need no choice, and be one card."""
    one = is_one_leader(game, taker) and taker.pick == "all" and not taker.has_filters
    return taker if one or not taker.nouns else None


def _in_place_of(game: Vocabulary, to: Selector, damage: Damage, party: Selector) -> Change | None:
    whole = merged(game, damage, Damage(to=party))
    return whole and changing(game, whole, DamageChange(how="redirect", to=to))


_RULES = [
    *[
        Rule("damage_command", _command(how), en=en, ru=ru, with_span=True)
        for how, en, ru in COMMANDS
    ],
    Rule(
        "damage_command",
        _so_many,
        en=f"prevent [up to] <points:bare_amount> [of] {DAMAGE}",
        ru=f"предотвратите [до] <points:bare_amount> {DAMAGE}",
        with_span=True,
    ),
    Rule(
        "damage_command",
        _in_place_of,
        en=f"<to:taker> takes {DAMAGE} (instead of|in place of|for) <party:dealer>",
        ru=f"<to:taker> (получает|принимает) {DAMAGE} (вместо|за) <party:dealer>",
    ),
    Rule(
        "damage_command",
        _threatened,
        en="<damage:threat> [,] <outcome:outcome_instead>",
        ru="<damage:threat> [,] [то] <outcome:outcome_instead>",
        penalty=-1,
        with_span=True,
    ),
    Rule("change", en="<damage_command>", ru="<damage_command>"),
    Rule(
        "change",
        lambda game, until, change: (
            None if change.temporary or change.until else change.lasting(until)
        ),
        en="<until> , <change:damage_command>",
        ru="<until> [,] <change:damage_command>",
    ),
    Rule(
        "mode",
        _with_sequel,
        en="<change:damage_command> <_and> if any is prevented , <then:mode>",
        ru="<change:damage_command> [,] и если урон предотвращён [,] <then:mode>",
    ),
    Rule(
        "mode",
        _and_then,
        en="<damage:threat> [,] <outcome:outcome_instead> <_then> <then:mode>",
        ru="<damage:threat> [,] [то] <outcome:outcome_instead> <_then> <then:mode>",
        penalty=-2,
        with_span=True,
    ),
    Rule(
        "mode",
        changing,
        en="<damage:threat> [,] <outcome:effect_instead>",
        ru="<damage:threat> [,] [то] <outcome:effect_instead>",
        penalty=1,
    ),
    Rule(
        "effect_instead",
        _instead,
        en="<then:done_instead>",
        ru="<then:done_instead>",
        with_span=True,
    ),
    *[Rule("new_damage", _outcome(how), en=en, ru=ru) for how, en, ru in OUTCOMES],
    Rule(
        "outcome_instead",
        en="[instead [,]] <new_damage> [instead]",
        ru="[вместо этого [,]] <new_damage> [вместо этого]",
    ),
    Rule("_that_damage", en="it|(that|the|this) damage", ru="он|они|[этот|тот] урон"),
    Rule(
        "_does",
        en="(it|they|you|that (source|<NOUN>)) [instead] (deals|takes)|deal|take",
        ru="[он|она|оно|вы] [вместо этого] (наносит|получает) [вместо этого]",
    ),
    Rule("_to_it", en="to (it|them|you|that (permanent|<NOUN>) [or (player|<NOUN>)])"),
    Rule("_rounded_down", en="[,] rounded down"),
    Rule("taker", _taker, en="<taker:recipient>", ru="<taker:recipient>"),
    Rule(
        "command",
        _armour,
        en=[
            "[<target:card_or_player>] <_do_gain> <amount> armour",
            "<_do_arm> <target:recipient> <amount> armour",
        ],
        ru=[
            "[<target:card_or_player>] <_do_gain> <amount> [ед|единицы|очка] брони",
            "<_do_arm> <target:recipient> <amount> [ед|единицы|очка] брони",
        ],
        needs=has_life,
        with_span=True,
    ),
    Rule(
        "command",
        lambda game, amount, span: (
            _armour(game, amount, span)
            if span.follows("и") and you(game) in span.earlier("subject")
            else None
        ),
        ru="<amount> (ед|единицы|очка) брони",
        needs=has_life,
        penalty=1,
        with_span=True,
    ),
    Rule("_do_gain", en="gain|get", ru="получите"),
    Rule("_do_arm", en="give", ru="дайте|даёт"),
]
RULES = [replace(rule, borrowed=True) for rule in _RULES]
