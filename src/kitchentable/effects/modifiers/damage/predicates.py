"""The predicates that change damage: "takes 1 less damage from shots", "+2 against flyers"."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.damage import SPELL, STRENGTHS, STRIKE, Kind
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.selectors import IT, THIS, Selector, Who
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_life
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.modifiers.damage import commands, phrases
from kitchentable.effects.modifiers.damage.change import DamageChange, How
from kitchentable.effects.modifiers.damage.commands import changing
from kitchentable.effects.modifiers.damage.phrases import Damage
from kitchentable.effects.modifiers.damage.replacement import When
from kitchentable.effects.modifiers.damage.wording import NEXT_BLOWS
from kitchentable.effects.verbs.pieces.change import Change, Until, bonus_of, said_of


def _much(how: How) -> Any:
    return lambda game, amount=None, word=phrases.ANY: DamageChange(
        how=how, amount=amount, kinds=word.kinds
    )


def _signed(game: Vocabulary, signed: str, word: Damage = phrases.ANY) -> DamageChange | None:
    if not signed[1:].isdigit():
        return None
    how: How = "more" if signed[0] == "+" else "less"
    return DamageChange(how=how, amount=Number(int(signed[1:])), kinds=word.kinds)


def _dealing(game: Vocabulary, change: DamageChange) -> DamageChange:
    return replace(change, deals=True)


def _of_kinds(
    game: Vocabulary, change: DamageChange, kinds: tuple[Kind, ...]
) -> DamageChange | None:
    return None if change.kinds else replace(change, kinds=kinds)


def _from(game: Vocabulary, change: DamageChange, other: Selector) -> DamageChange | None:
    if change.deals or change.other:
        return None
    source = phrases.by(game, other)
    return _of_kinds(game, change, source.kinds) if source.kinds else replace(change, other=other)


def _against(game: Vocabulary, change: DamageChange, other: Selector) -> DamageChange | None:
    return replace(change, other=other) if change.deals and not change.other else None


def _strike_bonus(game: Vocabulary, signed: str, stat: str) -> DamageChange | None:
    change = _signed(game, signed, Damage((STRIKE,)))
    return (
        _dealing(game, change)
        if change and stat in (STRIKE, game.stats[0]) and stat != "weak"
        else None
    )


def _pair_bonus(game: Vocabulary, typed: str) -> DamageChange | None:
    """As in "+2/+0"."""
    strike, *others = ["".join(number.split()) for number in typed.split("/")]
    return (
        _strike_bonus(game, strike, STRIKE)
        if all(one.lstrip("+-") == "0" for one in others)
        else None
    )


def _next_strike(game: Vocabulary, signed: str, kinds: tuple[Kind, ...]) -> Change | None:
    change = _signed(game, signed, Damage(kinds))
    if change is None or len(kinds) != 1 or kinds[0] not in NEXT_BLOWS:
        return None
    return bonus_of(game, replace(change, deals=True, when="next"))


def _down_to_one(game: Vocabulary, change: DamageChange, target: Selector = THIS) -> Change | None:
    if (change.how, change.amount) != ("less", Number(1)):
        return None
    to, by = (change.other, target) if change.deals else (target, change.other)
    return changing(game, Damage(change.kinds, to, by, least=2), change)


def _of_player(
    game: Vocabulary, player: Who, change: DamageChange, until: Until = False
) -> Change | None:
    """A player deals damage through many cards, so that is not said of their leader."""
    return None if change.deals else said_of(game, leader_of(game, player), change).lasting(until)


def _dealt_by(
    game: Vocabulary, dealt: Damage, change: DamageChange, until: Until = False
) -> Change | None:
    """For a subject that is no card in play: "your spells", "its next strike"."""
    whole = phrases.merged(game, dealt, Damage(change.kinds, to=change.other))
    return changing(game, whole, change, until) if whole and change.deals else None


def _spells(game: Vocabulary, cards: Selector) -> Damage | None:
    spells = cards.pick in ("all", "each") and cards.kinds & game.instants
    return phrases.by(game, replace(cards, pick="all")) if spells else None


def _blows(
    game: Vocabulary, kinds: tuple[Kind, ...], by: Selector | None = None, when: When = ""
) -> Damage | None:
    return None if kinds == (SPELL,) else Damage(kinds, by=by, when=when)


def _its(game: Vocabulary, span: Span) -> Selector:
    """In "If this moved, its strike…" no other card has been named."""
    return THIS if span.earlier("this") and not span.earlier("noun") else IT


N = "<amount:bare_amount>"
WORD = "<word:damage_word>"
AMOUNTS: list[tuple[How, list[str], list[str]]] = [
    (
        "more",
        [
            f"{N} (more|extra|additional|bonus) [{WORD}]",
            f"an (extra|additional) {N} {WORD}",
            f"{N} {WORD} more",
        ],
        [
            f"на {N} больше [{WORD}]",
            f"на {N} {WORD} больше",
            f"{WORD} на {N} больше",
            f"({N} дополнительный|дополнительно {N}|дополнительный {N}) {WORD}",
        ],
    ),
    (
        "less",
        [f"{N} less [{WORD}]", f"{N} {WORD} less"],
        [f"на {N} меньше [{WORD}]", f"на {N} {WORD} меньше", f"{WORD} на {N} меньше"],
    ),
    (
        "double",
        [f"(double|twice (the|as much)|2 x) {WORD}"],
        [f"(двойной|удвоенный|(вдвое|в (два|2) раза) больше) {WORD}"],
    ),
    ("triple", [f"triple {WORD}"], [f"(тройной|утроенный|втрое больше) {WORD}"]),
    (
        "half",
        [f"half {WORD} [<_rounded_down>]"],
        [f"((вдвое|в (два|2) раза) меньше|половину) {WORD}"],
    ),
    (
        "at most",
        [
            f"(at most|no more than|a maximum of) {N} {WORD} [<_at_a_time>]",
            f"only {N} {WORD} <_at_a_time>",
        ],
        [f"(не (больше|более) [чем]|максимум) {N} {WORD} [<_at_a_time>]"],
    ),
    (
        "unstoppable",
        [f"unpreventable {WORD}", f"{WORD} that <_cant> be prevented"],
        [f"непредотвратимый {WORD}"],
    ),
    (
        "piercing",
        [f"{WORD} (that ignores|ignoring|through) armour"],
        [f"{WORD} (сквозь броню|[,] игнорируя броню)"],
    ),
]

_RULES = [
    *[Rule("how_much", _much(how), en=en, ru=ru) for how, en, ru in AMOUNTS],
    Rule("how_much", _much("none"), en=f"no {WORD}"),
    Rule("how_much", _signed, en=f"<SIGNED> {WORD}", ru=f"<SIGNED> [к] {WORD}"),
    Rule(
        "_at_a_time",
        en="at (a time|once)|(per|from (a|any) [single|one]) (hit|source)",
        ru="за [один] раз",
    ),
    Rule(
        "damage_change", en="(takes|receives|suffers|is dealt) <how_much>", ru="получает <how_much>"
    ),
    Rule(
        "damage_change",
        _dealing,
        en="(deals|does) <change:how_much>",
        ru="наносит <change:how_much>",
    ),
    Rule(
        "damage_change",
        _much("none"),
        en=[
            f"<_does_not> (take|be dealt) [any] {WORD}",
            "<_cant> be (damaged|wounded|hurt|harmed)",
            f"[is] immune to [all] {WORD}",
        ],
        ru=[f"не [может] получает [никакого] {WORD}", "<_cant> быть ранен"],
    ),
    Rule(
        "damage_change", _much("none"), ru="=неуязвим|=неуязвима|=неуязвимо|=неуязвимы", penalty=1
    ),
    Rule(
        "damage_change",
        lambda game, kinds: DamageChange(kinds=kinds),
        ru=[
            "<kinds:damage_kinds> (не наносят (=ему|=ей)|(=ему|=ей) не наносят) урона",
            "<kinds:damage_kinds> (=ему|=ей) ничего не делают",
        ],
        borrowed=True,
    ),
    Rule("damage_change", _signed, ru=f"<SIGNED> к (получаемому|входящему) {WORD}", borrowed=True),
    Rule(
        "damage_change",
        _of_kinds,
        ru="получает от <kinds:damage_kinds> <change:how_much>",
        borrowed=True,
    ),
    Rule(
        "damage_change",
        lambda game, amount, other=None: DamageChange(
            how="more", amount=amount, kinds=(STRIKE,), deals=True, other=other
        ),
        ru=[
            f"[по <other:opposing_group>] бьёт на {N} (=сильнее|=больнее)",
            f"бьёт [по] <other:opposing_group> на {N} (=сильнее|=больнее)",
        ],
        borrowed=True,
    ),
    Rule(
        "damage_change",
        lambda game, word: DamageChange(deals=True, kinds=word.kinds),
        en=f"<_does_not> deal [any] {WORD}",
        ru=f"не [может] наносит [никакого] {WORD}",
    ),
    Rule(
        "damage_change",
        _much("at most"),
        en=f"(<_does_not>|never) take more than {N} [{WORD}] [<_at_a_time>]"
        f"|can (only take|take (only|at most)) {N} {WORD} <_at_a_time>",
        ru=f"не [может] получает (больше|более) [чем] {N} {WORD} [<_at_a_time>]",
    ),
    Rule(
        "damage_change",
        DamageChange(how="piercing", deals=True),
        en="(ignores|pierces|bypasses) [enemy|all|the target <_of>] armour",
        ru="(игнорирует|пробивает) броню [цели|противника]",
    ),
    Rule(
        "damage_change",
        lambda game, kinds: DamageChange(kinds=kinds) if kinds[0] in STRENGTHS else None,
        en="ignores <kinds:damage_kinds>",
        ru="игнорирует <kinds:damage_kinds>",
    ),
    Rule(
        "change",
        _down_to_one,
        en="[<target:card_or_player>] <change:damage_change> [,] (to a|with a|down to a) minimum "
        "of 1",
        ru="[<target:card_or_player>] <change:damage_change> [,] ([но] не (меньше|ниже)|минимум) 1",
    ),
    Rule("_does_not", en="<_cant>|doesn't|don't|does not"),
    Rule(
        "damage_change",
        _of_kinds,
        en="<change:damage_change> (from|by|with|on) [its|their|all|each] <kinds:damage_kinds>",
        ru=[
            "<change:damage_change> (от|при) [всех] <kinds:damage_kinds>",
            "<change:damage_change> <kinds:damage_kinds/ablt>",
        ],
    ),
    Rule(
        "damage_change",
        _from,
        en="<change:damage_change> (from|by) <other:opposing>",
        ru="<change:damage_change> от <other:opposing>",
    ),
    Rule(
        "damage_change",
        lambda game, change, other: _from(game, change, other) if change.kinds else None,
        en="<change:damage_change> of <other:opposing_group>",
        ru="<change:damage_change> <other:opposing_group/gent>",
        penalty=1,
    ),
    Rule(
        "damage_change",
        lambda game, change: None if change.deals else change,
        en="<change:damage_change> from (everything|(any|all) sources)",
        ru="<change:damage_change> от (всего|(любого|всех) источника)",
    ),
    Rule(
        "damage_change",
        _against,
        en="<change:damage_change> (to|<_against>) <other:opposing>",
        ru=[
            "<change:damage_change> <_against> <other:opposing>",
            "<change:damage_change> <other:opposing/datv>",
        ],
    ),
    Rule("_against", en="against|vs|versus|when fighting", ru="по|против|в бою с"),
    Rule("modifier", en="<damage_change>", ru="<damage_change>"),
    # As a bonus: "+2 strike against closed creatures".
    Rule(
        "signed_blow",
        _strike_bonus,
        en="<SIGNED> [to [its|their]] <STAT>",
        ru="<SIGNED> [к] <STAT>",
    ),
    Rule("signed_blow", _pair_bonus, en="<typed:CHANGES>", ru="<typed:CHANGES>"),
    Rule(
        "signed_blow",
        lambda game, signed, word=phrases.ANY: (
            (one := _signed(game, signed, word)) and _dealing(game, one)
        ),
        en=f"<SIGNED> {WORD}",
        ru=f"<SIGNED> [к] {WORD}",
    ),
    Rule(
        "bonus_against",
        _against,
        en="<change:signed_blow> (<_against>|to) <other:opposing_group>",
        ru="<change:signed_blow> <_against> <other:opposing_group>",
    ),
    Rule("bonus", en="<bonus_against>", ru="<bonus_against>"),
    Rule("modifier", en="<bonus_against>", ru="<bonus_against>", penalty=1),
    Rule(
        "predicate",
        _next_strike,
        en="<_get> <SIGNED> [damage] (to|on|for) (its|their) next <kinds:damage_kinds>",
        ru="<_get> <SIGNED> к [своему] следующему <kinds:damage_kinds>",
    ),
    # With a subject that is no card in play.
    Rule(
        "change",
        _of_player,
        en="<player> <change:damage_change> [<until>]",
        ru="<player> <change:damage_change> [<until>]",
        needs=has_life,
    ),
    Rule(
        "change",
        _dealt_by,
        en=[
            "<dealt:blows> <change:damage_change> [<until>]",
            "<until> , <dealt:blows> <change:damage_change>",
        ],
        ru=[
            "<dealt:blows> <change:damage_change> [<until>]",
            "<until> [,] <dealt:blows> <change:damage_change>",
        ],
        penalty=-1,
    ),
    Rule("blows", _spells, en="<cards:subject>", ru="<cards:subject>"),
    Rule(
        "blows",
        _blows,
        en="[<by:whose_blows> [<when:next_one>]|all] <kinds:damage_kinds>",
        ru=[
            "[<by:whose_blows> [<when:next_one>]|все] <kinds:damage_kinds>",
            "[<when:next_one>] <kinds:damage_kinds> <by:recipient/gent>",
        ],
    ),
    Rule(
        "blows",
        lambda game, blows, to: None if blows.to else blows._replace(to=to),
        en="<blows> (against|on|at) <to:recipient>",
        ru="<blows> (по|против) <to:recipient>",
    ),
    Rule("whose_blows", lambda game: phrases.sources(game, "enemy").by, en="enemy", ru="вражеский"),
    Rule("next_one", "next", en="next", ru="следующий"),
    Rule("whose_blows", en="<subject> <_of>"),
    Rule("whose_blows", _its, en="its|=his|=her", ru="=его|=её", with_span=True),
    Rule("whose_blows", lambda game: phrases.sources(game, "friendly").by, en="your", ru="ваш"),
]

SPEC = NodeSpec(
    node=DamageChange,
    tag="damage change",
    fields={
        "when": When,
        "then": Effect | None,
        "spent": Natural,
        "how": How,
        "amount": Amount | None,
        "deals": bool,
        "kinds": tuple[Kind, ...],
        "other": Selector | None,
        "least": Natural,
        "to": Selector | None,
    },
    grammar=[*[replace(rule, borrowed=True) for rule in _RULES], *phrases.RULES, *commands.RULES],
    examples=[
        "Target creature takes 1 less damage from strikes this turn.",
        "Target creature gets +2 strike against wounded creatures.",
        "Prevent the next 2 damage that would be dealt to target creature this turn.",
        "Prevent all combat damage this turn.",
        "Redirect all damage dealt to target friendly creature to this until your next turn.",
        "The next time target creature would take 3 or more damage, prevent it and close this.",
    ],
)
