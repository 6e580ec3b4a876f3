"""What changes an attack: "+1 к выстрелу по летающим", "-1 от дальних атак" (B35, B37)."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Final

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import (
    X,
)
from kitchentable.cards.language.effect import (
    Effect,
)
from kitchentable.cards.language.grammar.groups import ANY, Described, Trait, group
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.morphology import is_a_noun
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.selectors import THIS, Bound, Cards, Selector, Who
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.attacks import Sort, kinds_of, sort_of, traits_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.attacks.sorts import ANY_ATTACK, SIMPLE_STRIKE
from kitchentable.effects.conditions.fits import having
from kitchentable.effects.conditions.has import SOME, has
from kitchentable.effects.conditions.is_ import Is
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.data.attack_keywords import SHOT_EXPERIENCE
from kitchentable.effects.data.attack_keywords import UNANSWERED as UNANSWERED_STRIKE
from kitchentable.effects.data.keywords import DIRECTED
from kitchentable.effects.data.rule_changes import MOST_TIMES
from kitchentable.effects.durations.event import END_OF_COMBAT, UntilEvent
from kitchentable.effects.filters.attacks.armed import ArmedWith
from kitchentable.effects.filters.attacks.hurt import HurtBy
from kitchentable.effects.filters.attacks.posted import Posted
from kitchentable.effects.filters.not_ import opposite
from kitchentable.effects.filters.with_either import WithEither
from kitchentable.effects.grid.field import is_about_this
from kitchentable.effects.modifiers.attacks import tactic
from kitchentable.effects.modifiers.attacks.adjustment import (
    ANY_ROLL,
    EXPERIENCED,
    Adjustment,
    How,
    shield,
)
from kitchentable.effects.modifiers.attacks.tactic import IGNORABLE, Tactic
from kitchentable.effects.modifiers.combat.permission import Permission
from kitchentable.effects.modifiers.combat.repetition import Repetition
from kitchentable.effects.modifiers.grid.plus import Plus
from kitchentable.effects.modifiers.grid.reach import Reach
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.pieces.change import Change, Until, bonus_of, said_of, together

TERRAINS: Final = ("гор", "лес", "болот", "степ", "тьм")
MADE: Final[dict[str, How]] = {DIRECTED: "directed", UNANSWERED_STRIKE: "unanswered"}
EXPERIENCE: Final = {name: sort_of(kinds) for kinds, name in EXPERIENCED.items()}


def _number(signed: str) -> int:
    return int(signed.replace("X", str(X)))


def _to_own(game: Vocabulary, signed: str, sort: Sort, once: bool = False) -> object:
    """What is added to every simple strike is added to the numbers on the card."""
    strengths = traits_of(sort) or frozenset(attacks.STRENGTHS)
    if kinds_of(sort) != attacks.SIMPLE_STRIKES or once or not strengths <= set(game.strengths):
        return Adjustment("plus", sort, number=_number(signed), once=once)
    return tuple([_number(signed) * (stat in strengths) for stat in game.stats])


def _from(game: Vocabulary, signed: str, sort: Sort, **parts: Any) -> Adjustment:
    return Adjustment("plus", sort, True, _number(signed), **parts)


def _to_the_die(game: Vocabulary, signed: str, sort: Sort = ANY_ROLL, **parts: Any) -> Adjustment:
    return Adjustment("die", sort, number=_number(signed), **parts)


def adjustments_in(game: Vocabulary, said: Change) -> tuple[Adjustment, ...] | None:
    """All that a change says, if each part of it is about its card's own attacks."""
    strike, rest = said.stats[: len(game.strengths)], said.stats[len(game.strengths) :]
    own = [one for one in said.modifiers if isinstance(one, Adjustment) and not one.incoming]
    if (
        any(rest)
        or len(own) < len(said.modifiers)
        or any(w.name not in MADE | EXPERIENCE for w in said.keywords)
    ):
        return None
    found = []
    for number in sorted(set(strike) - {0}):
        named = [name for name, by in zip(game.strengths, strike, strict=True) if by == number]
        sort = sort_of(attacks.SIMPLE_STRIKES, named if len(named) < len(strike) else ())
        found.append(Adjustment("plus", sort, number=number))
    return (*found, *own, *map(_as_an_adjustment, said.keywords))


def _as_an_adjustment(word: t.Keyword) -> Adjustment:
    if word.name in MADE:
        return Adjustment(MADE[word.name], SIMPLE_STRIKE)
    return Adjustment("experience", EXPERIENCE[word.name], number=word.value or 1)


def _against(game: Vocabulary, said: Change, other: Selector) -> Change | None:
    """It is said of all that is listed before it."""
    found = adjustments_in(game, said)
    if not found or any(one.sort == ANY_ROLL for one in found) or all(one.other for one in found):
        return None
    aimed = tuple([replace(one, other=one.other or other) for one in found])
    return replace(bonus_of(game, aimed[0]), modifiers=aimed)


def _against_both(
    game: Vocabulary, said: Change, one: str, two: str, noun: str = "creature"
) -> Change | None:
    """A card that has both elements counts once."""
    cards = Selector("each", (noun,))
    unlike = opposite(game, Selector("each", element=one)) or ANY
    groups = (
        Described((replace(cards, element=one),)),
        Described((replace(cards, element=two),), (unlike,)),
    )
    first, second = (
        _against(game, said, replace(group(game, each), pick="all")) for each in groups
    )
    return first and second and together(game, first, second)


def _in_a_fight(game: Vocabulary, said: Change, other: Selector) -> Change | None:
    """Only what is for its own simple strike is the same as it is "against" that card."""
    is_plain = not said.modifiers and all(one.name != SHOT_EXPERIENCE for one in said.keywords)
    return _against(game, said, other) if is_plain else None


def _bare(game: Vocabulary, said: Change, span: Span, until: Until = False) -> Change | None:
    opens = span.words[0].starts_line or span.follows(":")
    is_conditional = not span.earlier("trigger") and not span.earlier("costs")
    ends = [one.end for one in span.sentence.before("condition", span.start)]
    follows_a_condition = is_conditional and any(span.start - end <= 1 for end in ends)
    return said.lasting(until) if opens or (follows_a_condition and not span.follows("и")) else None


def _level(level: How | int) -> tuple[How, int]:
    return ("at most", level) if isinstance(level, int) else (level, 0)


def _reduced(
    game: Vocabulary,
    sort: Sort,
    target: Selector,
    level: How | int,
    state: str = "",
    by: Selector | None = None,
) -> Effect | None:
    how, number = _level(level)
    if target.pick == "target" or (state and target != THIS):
        return None
    change = said_of(game, target, Adjustment(how, sort, True, number, other=by))
    return If(Is(THIS, state), change) if state else change


def _turned(
    game: Vocabulary,
    sort: Sort,
    by: Selector,
    level: How | int,
    once: bool = False,
    other: Selector | None = None,
) -> Change | None:
    """As in "атаки ваших существ сводятся к сильным". One next attack of several cards is not."""
    how, number = _level(level)
    if once and by != THIS:
        return None
    cards = replace(by, pick="each") if by.nouns else by
    return said_of(game, cards, Adjustment(how, sort, False, number, other=other, once=once))


def _own_next(game: Vocabulary, span: Span, sort: Sort, level: How | int) -> Change | None:
    is_own = span.words[0].stem.startswith(("сво", "след")) and not span.earlier("noun")
    return _turned(game, sort, THIS, level, once=True) if is_own else None


def _tactic(rule: str, name: str, pattern: str | list[str], **fixed: Any) -> Rule:
    return Rule(name, lambda game, **parts: Tactic(rule, **{**fixed, **parts}), ru=pattern)


def _ignores(game: Vocabulary, keyword: t.Keyword) -> Tactic | None:
    is_whole = keyword.name in IGNORABLE
    return Tactic(tactic.IGNORES, keyword=keyword.name) if is_whole else None


def _lure(game: Vocabulary, cards: Selector, sort: Sort) -> Change:
    return said_of(game, THIS, Tactic(tactic.LURES, sort, cards))


def _wounded(game: Vocabulary, subject: Selector = THIS, denies: bool = False) -> Condition:
    return denied(Is(subject, "wounded"), denies)


def _for_this_attack(game: Vocabulary) -> Change:
    stays_open = said_of(game, THIS, Tactic(tactic.STAYS_OPEN, ANY_ATTACK))
    return stays_open.lasting(UntilEvent(END_OF_COMBAT))


def _hurt(game: Vocabulary, sort: Sort, bound: Bound | None = None, **parts: Any) -> HurtBy | None:
    if parts.pop("denies", False):
        return None if bound else HurtBy(sort, **parts)
    if bound and bound.direction != "more":
        return None
    return HurtBy(sort, bound.number if bound else 1, **parts)


def _has(game: Vocabulary, span: Span, trait: Trait, denies: bool = False) -> Condition | None:
    return having(game, THIS, trait, denies) if is_about_this(span) else None


def _in_a_squad(
    game: Vocabulary, span: Span, player: Who, group: Selector, bound: Bound = SOME
) -> Condition | None:
    """ "Горы" and "лес" by themselves are classes of terrain, and not elements."""
    if (
        group.element
        and span.words[-1].stem.startswith(TERRAINS)
        and is_a_noun(span.words[-1].text)
    ):
        return None
    return has(game, player=player, quantity=Cards(group), bound=bound)


DEFENDERS: Final = Selector("each", ("creature",), filters=(Posted("defending"),))
ROLL = "броску [кубика]"
TO_ATTACK = "может (атаковать|нападать|объявлять)"
REPEATED = f"{TO_ATTACK} <sort> <times> за ход"
RULES = [
    Rule("bonus", _to_own, ru="<SIGNED> [к|ко] [величине] [своему] [<once>] <sort>", penalty=-2),
    Rule("bonus", _from, ru="<SIGNED> от [<once>] <sort> [<other:opposing_group/gent>]"),
    Rule(
        "bonus",
        shield,
        ru="защита от [<once>] <sort> [величиной <size:any_bound>] [<other:opposing_group/gent>]",
        penalty=1,
    ),
    Rule(
        "bonus",
        _to_the_die,
        ru=[
            f"<SIGNED> к [<once>] {ROLL} [при <sort> [по <other:opposing_group>]]",
            f"<SIGNED> к {ROLL} , когда <sort:attacking> [<other:opposing_group>]",
        ],
    ),
    Rule("attacking", ANY_ATTACK, ru="атакует"),
    Rule(
        "bonus",
        lambda game, signed: None if "X" in signed else Plus("range", int(signed)),
        ru="<SIGNED> к дальности",
    ),
    Rule("bonuses", _against, ru="<said:bonuses> по <other:opposing_group>", penalty=-1),
    Rule(
        "bonuses",
        _against_both,
        ru="<said:bonuses> по <one:ELEMENT> (и|или) <two:ELEMENT> [<NOUN>]",
        penalty=-2,
    ),
    Rule(
        "bonuses", _in_a_fight, ru="<said:bonuses> [,] пока сражается (с|со) <other:opposing_group>"
    ),
    Rule("change", _bare, ru="<said:bonuses> [<until>]", penalty=3, with_span=True),
    Rule(
        "modifier",
        lambda game, sort: Adjustment("at most", sort, True),
        ru="не получает ран от <sort>",
    ),
    *(Rule("level", name, ru=attacks.TRAITS[name]) for name in attacks.STRENGTHS),
    Rule("level", ru="<NUMBER>"),
    Rule(
        "clause",
        _reduced,
        ru="<sort> [<by:opposing_group/gent>] по [<STATE>] <target:recipient> "
        "сводится (к|до) <level>",
    ),
    Rule(
        "clause",
        _turned,
        ru=[
            "[<once>] <sort> <by:whose_attacks> сводится (к|до) <level>",
            "[<once>] <sort> <by:this> по <other:opposing_group> сводится (к|до) <level>",
        ],
    ),
    Rule(
        "clause",
        _own_next,
        ru="[свой|его|её] =следующий <sort> сводится (к|до) <level>",
        with_span=True,
    ),
    Rule("whose_attacks", ru="<this>|<group/plur>"),
    # Other rules of an attack.
    Rule("modifier", _ignores, ru="игнорирует <keyword>"),
    _tactic(tactic.IGNORES_ABILITIES, "modifier", "игнорирует <_its_abilities>"),
    Rule("_its_abilities", ru="[все] особенности атакованного (существа|карты)"),
    _tactic(
        tactic.IGNORES_LURES,
        "modifier",
        "игнорирует особенности , обязывающие выбирать целью <sort> какую-либо карту",
    ),
    Rule("change", _lure, ru="<cards:opposing_group> могут объявлять <sort> только по <_:this>"),
    Rule(
        "change",
        lambda game, sort, cards: said_of(game, THIS, Tactic(tactic.MUST_AIM, sort, cards)),
        ru=f"если [в свой ход] <_:this> {TO_ATTACK} <sort> <cards:opposing_group> , "
        "[он|она|оно] обязан это сделать",
    ),
    Rule("condition", _wounded, ru="[<subject:known>] [<denies:do_not>] имеет (ран|раны)"),
    Rule(
        "change",
        lambda game, state, change: If(Is(THIS, state), change),
        ru="когда <_:this> <STATE/PRTS> , <change:clause>",
        penalty=-4,
    ),
    _tactic(
        tactic.AIMS_ONLY, "modifier", f"{TO_ATTACK} <sort> только (по|на) <cards:opposing_group>"
    ),
    _tactic(
        tactic.AIMS_NEAR,
        "modifier",
        "может (стрелять|объявлять <sort>) по стоящим рядом картам",
        sort=sort_of([attacks.SHOT]),
    ),
    Rule(
        "modifier",
        Permission("attack flyers"),
        ru=[
            "может (атаковать|нападать на) летающих [существ] {strike}",
            "может нападать {strike} на летающих [существ] [как на стоящие рядом [карты]]",
        ],
    ),
    Rule(
        "modifier",
        lambda game, cells: Reach("strike", cells),
        ru=f"{TO_ATTACK} {{strike}} с дальностью <cells:NUMBER>",
    ),
    _tactic(
        tactic.STAYS_OPEN,
        "modifier",
        [
            "не закрывается (при|после) (нападения [<sort>]|<sort>)",
            "после нападения [<sort>] не закрывается",
        ],
        sort=ANY_ATTACK,
    ),
    Rule(
        "change",
        _for_this_attack,
        ru="не закрывается после (=этой атаки|=этого (нападения|{strike}|удара))",
        penalty=-1,
    ),
    _tactic(tactic.REPEATS, "modifier", f"{REPEATED} , <_stays_open_between>"),
    _tactic(
        tactic.REPEATS_IN_A_ROW, "modifier", f"{REPEATED} , только подряд , <_stays_open_between>"
    ),
    _tactic(
        tactic.REPEATS_APART,
        "modifier",
        f"{REPEATED} , только подряд и по разным картам , <_stays_open_between>",
    ),
    Rule(
        "_stays_open_between",
        ru="после первого [и второго] (нападения [<_:sort>]|<_:sort>) не закрывается",
    ),
    _tactic(
        tactic.SWEEPS,
        "modifier",
        f"{TO_ATTACK} <sort> (на|по) всех стоящих рядом существ противника , только подряд , "
        "после последнего нападения закрывается",
    ),
    Rule(
        "change",
        lambda game, sort: said_of(game, THIS, Tactic(tactic.KEEPS_STRENGTH, sort)),
        ru="сила <sort> <_:this> не может быть снижена",
    ),
    _tactic(tactic.MEETS_AS_OPEN, "modifier", "отражает {strike} как открытая (карта|существо)"),
    _tactic(tactic.DEFENDS_OPEN, "modifier", "выступая защитником , не закрывается"),
    _tactic(tactic.DEFENDS_ANY, "modifier", "может выступать защитником <cards:opposing_group>"),
    Rule(
        "modifier",
        lambda game, times=MOST_TIMES: Repetition("block", times),
        ru="может выступать защитником (любое число раз|<times>) за ход",
    ),
    # The cards at the other end.
    Rule("_block", ru="=выступать защитником"),
    Rule("condition", _has, ru="[<denies:do_not>] имеет <trait>", with_span=True, penalty=2),
    Rule("squad_of", "you", ru="в =вашем отряде"),
    Rule("squad_of", "opponent", ru="в отряде противника"),
    Rule(
        "condition",
        _in_a_squad,
        ru="<player:squad_of> ([есть] <bound:at_least>|есть|<bound:none>) <group>",
        with_span=True,
        penalty=2,
    ),
    Rule("noun", DEFENDERS, ru="=защитникам|=защитнику|=защитников"),
    Rule(
        "qualifier", Posted("covered"), ru=", которому (он|она|оно|<_:this>) выступает защитником"
    ),
    Rule(
        "condition",
        lambda game: having(game, THIS, Posted("defending")),
        ru="[<_:this>] выступает защитником",
    ),
    Rule(
        "trait",
        lambda game, sort, span: None if span.follows(",") else ArmedWith(sort),
        ru="<sort>",
        penalty=-2,
        with_span=True,
    ),
    Rule(
        "trait",
        lambda game, one, other, third: WithEither(one, other, (third,)),
        ru="<one:KEYWORD> , <other:KEYWORD> или <third:KEYWORD>",
        penalty=-2,
    ),
    Rule(
        "hurt_by",
        _hurt,
        ru="[<denies:do_not>] получал раны от [<bound>] [<other:_other>] <sort> в этот ход",
    ),
    Rule("qualifier", ru=", который <hurt_by> [,]"),
    Rule("qualifier", _hurt, ru=", получавший раны от <sort> в этот ход [,]"),
    Rule(
        "condition",
        lambda game, subject, hurt: having(game, subject, hurt),
        ru="<subject:known> <hurt:hurt_by>",
    ),
]
