"""Attacks that an ability makes, and what it does to one that is under way (B33-B36)."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Final

from kitchentable.cards.language.amount import (
    Amount,
)
from kitchentable.cards.language.effect import (
    Effect,
)
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import with_filter
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.timing.attacks import Sort
from kitchentable.cards.language.timing.trigger import DEFENDER
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.by_die import ByDie
from kitchentable.effects.amounts.number import ONE, Number
from kitchentable.effects.attacks.reach import Attack
from kitchentable.effects.filters.attacks.in_range import InRange
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.verbs.attacks.alter_blow import AlterBlow, Change
from kitchentable.effects.verbs.attacks.alter_die import AlterDie
from kitchentable.effects.verbs.attacks.deflect import Deflect
from kitchentable.effects.verbs.attacks.strike import Strike, Way
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.control.pick import Pick
from kitchentable.effects.verbs.control.then import followed_by
from kitchentable.effects.verbs.grid.launch import Launch, any_card
from kitchentable.effects.verbs.piece_verb import PieceVerb
from kitchentable.effects.verbs.pieces.close import Close
from kitchentable.effects.verbs.pieces.open import Open
from kitchentable.effects.verbs.pieces.wound import Wound

ATTACKS: Final[dict[Attack, str]] = {
    "Shot": "выстрел",
    "Throw": "метание",
    "Discharge": "разряд",
    "Long strike": "{uchr}|удар через ряд",
    "Special strike": "особый удар",
    "Magic strike": "магический удар",
}
THE_ATTACKED: Final = replace(IT, role=DEFENDER)


def _launch(
    game: Vocabulary,
    attack: Attack,
    force: Amount = ONE,
    reach: int | None = None,
    target: Selector | None = None,
    count: int = 1,
) -> Launch:
    """Any card can be attacked, one's own too."""
    target = target or any_card(game)
    if count != 1:
        target = replace(target, pick="target", count=count)
    if isinstance(force, ByDie) and len(set(force.numbers)) > 1:
        return Launch(target, attack, None, force.numbers, reach)
    amount = Number(force.numbers[0]) if isinstance(force, ByDie) else force
    return Launch(target, attack, amount, (), reach)


def _only_at(game: Vocabulary, launch: Launch, group: Selector) -> Launch | None:
    is_free = launch.target == any_card(game)
    return replace(launch, target=replace(group, pick="target")) if is_free else None


def _in_range(game: Vocabulary, effect: Effect, reach: int) -> Effect | None:
    if not isinstance(effect, PieceVerb) or isinstance(effect, Launch):
        return None
    is_chosen = effect.target.pick == "target"
    return (
        replace(effect, target=with_filter(effect.target, InRange(reach), game))
        if is_chosen
        else None
    )


def _one(group: Selector) -> Selector:
    """A genitive such as "вашего существа" is one card here."""
    return replace(group, pick="target") if group.nouns else group


def _altered(
    game: Vocabulary,
    span: Span,
    sort: Sort,
    level: Change | int = "block",
    by: Selector | None = None,
    at: Selector | None = None,
    how: Change = "at most",
) -> AlterBlow | None:
    if by and at:
        return None
    target = _one(by or at or (THE_ATTACKED if span.earlier("trigger") else any_card(game)))
    if isinstance(level, int):
        return AlterBlow(target, how, sort, not by, level)
    return AlterBlow(target, level, sort, not by)


def _deflect(
    game: Vocabulary,
    sort: Sort,
    target: Selector,
    by: Selector | None = None,
    of: Selector | None = None,
    near: bool = False,
) -> Deflect | None:
    """In "с карты на стоящее рядом с ней существо", that is the card which was attacked."""
    beside = [one for one in target.filters if one == Placed("next to", IT)]
    target = replace(target, filters=tuple([one for one in target.filters if one not in beside]))
    if IT in descendants(target) or target.members:
        return None
    is_any = of == replace(any_card(game), pick="all")
    return Deflect(_one(target), sort, by, None if is_any else of, near or bool(beside))


def _strike(
    game: Vocabulary, way: Way, target: Selector | None = None, as_if_open: bool = False
) -> Strike:
    return Strike(target or any_card(game), THIS, "as if open" if as_if_open else way)


def _by_another(
    game: Vocabulary,
    by: Selector,
    way: Way,
    group: Selector,
    may: bool = False,
    as_if_open: bool = False,
) -> Effect | None:
    """One of your creatures strikes a neighbour of its own."""
    if (by.pick, by.count, by.side) != ("target", 1, "friendly"):
        return None
    target = replace(with_filter(group, Placed("next to", IT), game), pick="target")
    both = followed_by(Pick(by), Strike(target, IT, "as if open" if as_if_open else way))
    return May(both) if may else both


ATTACK = "[объявить|нанести|совершить] <attack:printed_attack>"
REACH = "[<reach:printed_range>]"
FORCE = "на <force:printed_force>"
BLOW = "[этот|выбранный] <sort> [<by:opposing/gent>] [по <at:opposing>]"
RULES = [
    *(Rule("printed_attack", name, ru=words) for name, words in ATTACKS.items()),
    Rule("printed_force", ru="<bare_amount>|<by_die>"),
    Rule("printed_range", ru=[r"(,|с) дальностью <NUMBER>", r"\( дальность <NUMBER> \)"]),
    Rule("_attacks_name", ru="<_flavour>", penalty=2),
    Rule(
        "launch",
        _launch,
        ru=[
            f"{ATTACK} [<_attacks_name>] {FORCE} {REACH} [по <target:recipient>]",
            f"{ATTACK} [<_attacks_name>] {FORCE} по <target:recipient> <reach:printed_range>",
            f"{ATTACK} по <target:recipient> {FORCE} {REACH}",
            f"объявить по <target:recipient> <attack:printed_attack> {FORCE} {REACH}",
            f"<count> <attack:printed_attack> {FORCE} {REACH} по разным <target:group> {REACH}",
        ],
    ),
    Rule("launch", lambda game: _launch(game, "Long strike"), en="{uchr}", ru="{uchr}"),
    Rule(
        "launch",
        lambda game, launch: replace(launch, ignoring=True),
        ru=r"<launch> \( игнорирует <_its_abilities> \)",
    ),
    Rule(
        "launch",
        _only_at,
        ru=[r"<launch> \( только по <group> \)", "<launch> [,] только по <group>"],
    ),
    Rule("action", en="<launch>", ru="<launch>"),
    Rule("named_effect", _in_range, ru="<_:QUOTED> <reach:printed_range> - <effect:action>"),
    Rule("action", _in_range, ru="<effect:action> <reach:printed_range>", penalty=-1),
    Rule(
        "up_to",
        lambda game, most: (0, most),
        ru=["<most:NUMBER> или (менее|меньше)", r"<most:NUMBER> \( или менее \)"],
    ),
    Rule("_may", ru="<_:this> может"),
    Rule(
        "action", lambda game, amount: Wound(THIS, amount), ru="=раниться на <amount:printed_force>"
    ),
    Rule("action", Wound, ru="<target:subject> ранится на <amount:printed_force>"),
    Rule("by_words", "lower", ru="уменьшить"),
    Rule("by_words", "raise", ru="увеличить"),
    Rule(
        "action",
        _altered,
        ru=[
            f"=свести {BLOW} (к|до) <level>",
            f"<how:by_words> [величину] {BLOW} на <level:NUMBER>",
            f"(=блокировать|=заблокировать) {BLOW}",
            "[этот] <sort> блокируется",
        ],
        with_span=True,
        penalty=-1,
    ),
    Rule(
        "action",
        _deflect,
        ru="=перенаправить [этот] <sort> [<by:opposing/gent>] [(с|со) <of:opposing>] "
        "(на|в) [<near:next_to_that>] <target:selector>",
        penalty=-2,
    ),
    Rule(
        "action",
        partial(_deflect, target=THIS),
        ru="=перенаправить [этот] <sort> [<by:opposing/gent>] [(с|со) <of:opposing>] (на|в) =себя",
        penalty=-3,
    ),
    Rule("next_to_that", True, ru="стоящее рядом с (=ней|=ним)"),
    Rule("action", Open(THIS), ru="=открыться"),
    Rule("action", Close(THIS), ru="=закрыться"),
    Rule("_a_roll", ru="[выбранный] бросок [кубика]"),
    Rule("die_words", -1, ru="уменьшить"),
    Rule("die_words", 1, ru="увеличить"),
    Rule(
        "action",
        lambda game, sign, by: AlterDie(any_card(game), sign * by) if by else None,
        ru="<sign:die_words> <_a_roll> на <by:NUMBER>",
    ),
    Rule("action", lambda game: AlterDie(any_card(game)), ru="=перебросить <_a_roll>"),
    Rule("as_if_open", True, ru="как с открытым [существом|картой]"),
    Rule("deals_a_strike", "deal", ru="=нанести {strike}"),
    Rule("deals_a_strike", "deal", ru="=нанести простой безответный удар"),
    Rule(
        "action",
        lambda game, target: Strike(target, THIS, "declare"),
        ru="=объявить простой безответный удар по <target:recipient> <_not_closing>",
    ),
    Rule("_not_closing", ru=[", не =закрываясь [при =этом]", r"\( не =закрываясь \)"]),
    Rule(
        "action",
        lambda game, action: action if isinstance(action, Strike) else None,
        ru="<action> <_not_closing>",
    ),
    Rule("_beside_it", ru="стоящий рядом [с (=ним|=ней)]"),
    Rule("way_of_another", "exchange", ru="(=сражается|=сразиться) [{strike}] (с|со)"),
    Rule("way_of_another", "deal", ru="(=наносит|=нанести) ({strike}|простой безответный удар) по"),
    Rule("may_do", True, ru="=может"),
    Rule(
        "mode",
        _by_another,
        ru="<by:subject> [<may:may_do>] <way:way_of_another> <_beside_it> <group/sing> [{strike}] "
        "[<as_if_open>] [<_not_closing>]",
        penalty=-2,
    ),
    Rule("fights", "exchange", ru="=сразиться [{strike}]"),
    Rule(
        "action",
        _strike,
        ru=[
            "<way:deals_a_strike> [по <target:recipient>]",
            "<way:fights> (с|со) <target:recipient> [{strike}] [<as_if_open>]",
        ],
        penalty=-2,
    ),
    Rule(
        "action",
        lambda game, target=None: AlterDie(_one(target or any_card(game))),
        ru="=перебросить кубик [<target:opposing/gent>]",
    ),
]
