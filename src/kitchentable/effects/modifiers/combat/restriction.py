"""Target creature can't attack or block. This can't be blocked by creatures with Dash."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias, get_args

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, GENITIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary, has_grid
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import listed
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.keywords import DIRECTED, IMMOBILE, SHOT
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat import words as shared
from kitchentable.effects.modifiers.combat.words import INSTRUMENTAL, blocks_together, fighters
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change, Until, bonus_of

Deed: TypeAlias = Literal[
    "move",
    "attack",
    "shoot",
    "block",
    "strike back",
    "use abilities",
    "be attacked",
    "be blocked",
    "be equipped",
]
DEEDS: tuple[Deed, ...] = get_args(Deed)


class Words(NamedTuple):
    english: str
    russian: str
    preposition: str = ""
    case: int = ACCUSATIVE
    russian_preposition: str = ""


WORDS = {
    "move": Words("move", "двигаться"),
    "attack": Words("attack", "атаковать"),
    "shoot": Words("shoot", "стрелять", "at", ACCUSATIVE, "в"),
    "block": Words("block", "блокировать"),
    "defend": Words("defend", "защищать", "against", GENITIVE, "от"),
    "strike back": Words("strike back", "бить в ответ"),
    "use abilities": Words("use abilities", "использовать способности"),
    "be attacked": Words("be attacked", "быть целью атак", "by", GENITIVE),
    "be blocked": Words("be blocked", "блокироваться", "by", INSTRUMENTAL),
    "be equipped": Words("be equipped", "снаряжаться", "with", INSTRUMENTAL),
}


def words_for(deed: str, game: Vocabulary) -> Words:
    return WORDS["defend" if deed == "block" and not blocks_together(game) else deed]


@dataclass(frozen=True)
class Restriction(RuleChange):
    deeds: tuple[Deed, ...]
    whom: Selector | None = None
    """The other card, if there is one deed."""
    only: bool = False
    """It is all the other cards that are ruled out."""
    alone: bool = False

    def english(self, say: Wording, plural: bool) -> str:
        said = [words_for(deed, say.vocabulary) for deed in self.deeds]
        deeds = listed([one.english for one in said], "or")
        if self.whom is None:
            return f"can't {deeds}{' alone' * self.alone}"
        whom = f"{said[0].preposition} {shared.in_english(say, self.whom)}".lstrip()
        if self.only and self.deeds[0].startswith("be "):
            return f"can't {deeds} except {whom}"
        return f"can {deeds} only {whom}" if self.only else f"can't {deeds} {whom}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        said = [words_for(deed, say.vocabulary) for deed in self.deeds]
        deeds = f"{shared.can(plural)} {listed([one.russian for one in said], 'и')}"
        if self.whom is None:
            return f"не {deeds}{' в одиночку' * self.alone}"
        whom = shared.in_russian(say, self.whom, said[0].case)
        whom = f"{said[0].russian_preposition} {whom}".lstrip()
        return f"{deeds} только {whom}" if self.only else f"не {deeds} {whom}"

    def check(self, checker: Checker, words: str) -> None:
        game = checker.vocabulary
        others = {
            "attack": shared.attacked(game),
            "shoot": shared.attacked(game),
            "be equipped": game.attaching,
        }.get(self.deeds[0], shared.attackers(game) - game.wielded)
        if self.whom is not None:
            checker.selector(self.whom, others, words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        able = {
            "attack": shared.attackers(vocabulary),
            "shoot": vocabulary.having(SHOT),
            "use abilities": vocabulary.states["closed"],
            "be attacked": shared.attacked(vocabulary),
            "be blocked": shared.attackers(vocabulary),
        }
        kinds = vocabulary.in_play()
        for deed in self.deeds:
            kinds &= able.get(deed, fighters(vocabulary))
        return kinds

    def selectors(self) -> tuple[Selector, ...]:
        return () if self.whom is None else (self.whom,)

    @property
    def hinders(self) -> bool:
        return any(deed not in ("be attacked", "be blocked") for deed in self.deeds)

    @property
    def looks_back(self) -> bool:
        return self.alone

    def says(self, rule: str) -> bool:
        return any(rule == f"can't {deed}{' alone' * self.alone}" for deed in self.deeds)

    def covers(self, state: CardState, context: Context, other: Piece | None) -> bool:
        if self.whom is None or other is None:
            return self.whom is None
        return shared.is_among(state, context, other, self.whom) is not self.only


def wholly(game: Vocabulary, deeds: tuple[Deed, ...]) -> Restriction | Keyword:
    name = {"attack": IMMOBILE, "be blocked": DIRECTED}.get(deeds[0]) if len(deeds) == 1 else None
    return (shared.own_keyword(game, name) if name else None) or Restriction(deeds)


def _one_more(
    game: Vocabulary, deeds: tuple[Deed, ...], more: tuple[Deed, ...]
) -> tuple[Deed, ...]:
    return tuple([deed for deed in DEEDS if deed in deeds or deed in more])


def _alone(game: Vocabulary, deeds: tuple[Deed, ...]) -> Restriction | None:
    able = {"attack", "block"} if blocks_together(game) else {"attack"}
    return Restriction(deeds, alone=True) if able.issuperset(deeds) else None


def _as_to(game: Vocabulary, deed: Deed, whom: Selector, only: bool = False) -> Restriction:
    return Restriction((deed,), whom, only)


def _only(game: Vocabulary, deed: Deed, whom: Selector) -> Restriction:
    return Restriction((deed,), whom, only=True)


def _kept_from(game: Vocabulary, target: Selector, deeds: tuple[Deed, ...]) -> Change:
    return replace(bonus_of(game, wholly(game, deeds)), target=target)


def _both_ways(game: Vocabulary, whom: Selector) -> Change:
    both = (Restriction(("block",), whom), Restriction(("be blocked",), whom))
    return replace(bonus_of(game, both[0]), modifiers=both)


def _nor_its_abilities(game: Vocabulary, span: Span) -> Restriction | None:
    return Restriction(("use abilities",)) if span.follows("and", ",", "и") else None


def _abilities_of(game: Vocabulary, target: Selector = IT, until: Until = False) -> Change:
    change = replace(bonus_of(game, Restriction(("use abilities",))), target=target)
    return change.lasting(until)


def _not_on_this(game: Vocabulary, whom: Selector, target: Selector = THIS) -> Change:
    return replace(bonus_of(game, Restriction(("be equipped",), whom)), target=target)


def _has_shots(game: Vocabulary) -> bool:
    return SHOT in game.keywords


def _has_upgrades(game: Vocabulary) -> bool:
    return bool(game.attaching)


SPEC = NodeSpec(
    node=Restriction,
    tag="can't",
    fields={"deeds": tuple[Deed, ...], "whom": Selector | None, "only": bool, "alone": bool},
    grammar=[
        Rule(
            "modifier",
            wholly,
            en="<_cant> <deeds:barred_deeds>",
            ru=[
                "<_cant> [ни] <deeds:barred_deeds>",
                "не <deeds:barred_habit>",
                "<deeds:barred_deeds> <_cant>",
                "нельзя <deeds:barred_by_others>",
            ],
        ),
        Rule(
            "modifier",
            _alone,
            en="<_cant> <deeds:barred_deeds> (alone|by itself|on its own)",
            ru="<_cant> <deeds:barred_deeds> (в одиночку|=один|=одна|=одно)",
        ),
        Rule(
            "modifier",
            _as_to,
            en=[
                "<_cant> <deed:barred_act> <whom:opposing>",
                "<_cant> <deed:barred_fate> [<only:but_for>] (by|with) <whom:opposing_group>",
            ],
            ru=[
                "<_cant> <deed:barred_act> <whom:opposing>",
                "<_cant> <deed:barred_fate> <whom:opposing_group>",
                "<_cant> <deed:barred_fate> <only:but_for> <whom:opposing_group>",
            ],
        ),
        Rule("but_for", True, en="except|other than", ru="[никем] [,] (кроме [как]|иначе как)"),
        Rule(
            "modifier",
            _only,
            en=[
                "<_can> <deed:barred_act> only [against] <whom:opposing>",
                "<_can> only <deed:barred_act> <whom:opposing>",
                "<_can> <deed:barred_fate> only (by|with) <whom:opposing_group>",
                "<_can> only <deed:barred_fate> (by|with) <whom:opposing_group>",
            ],
            ru=[
                "<_can> <deed:barred_act> только [от] <whom:opposing>",
                "<_can> <deed:barred_fate> только <whom:opposing_group>",
            ],
        ),
        Rule(
            "predicate",
            _both_ways,
            en="<_cant> <_block> or <_blocked> by <whom:opposing_group>",
            penalty=-1,
        ),
        Rule("barred_deeds", en="<deed:barred_deed>", ru="<deed:barred_deed>"),
        Rule(
            "barred_deeds",
            _one_more,
            en="<deeds:barred_deeds> (,|[,] (or|nor)) <more:barred_deed>",
            ru="<deeds:barred_deeds> (,|и|или|[,] ни) <more:barred_deed>",
        ),
        Rule("barred_deed", lambda game, one: (one,), en="<one:barred_act>", ru="<one:barred_act>"),
        Rule(
            "barred_deed", lambda game, one: (one,), en="<one:barred_fate>", ru="<one:barred_fate>"
        ),
        Rule("barred_act", "attack", en="attack", ru="=атаковать|=нападать [на]|=бить"),
        Rule(
            "barred_act",
            "shoot",
            en="shoot at",
            ru="=стрелять в",
            needs=has_glossary,
            borrowed=True,
        ),
        Rule("barred_act", "block", en="<_block>", ru="<_block>"),
        Rule("barred_fate", "be blocked", en="<_blocked>", ru="<_blocked>"),
        Rule("barred_fate", "be attacked", en="be attacked", ru="=быть (атакован|целью атак)"),
        Rule(
            "barred_fate",
            "be equipped",
            en="be (equipped|upgraded)",
            ru="=снаряжаться|=быть снаряжён",
            needs=_has_upgrades,
        ),
        Rule(
            "barred_act",
            "be equipped",
            en="carry|wear|wield",
            ru="=носить",
            needs=_has_upgrades,
            borrowed=True,
        ),
        Rule(
            "barred_deed",
            ("move",),
            en="move",
            ru="=двигаться|=ходить|=перемещаться|=передвигаться",
            needs=has_grid,
        ),
        Rule("barred_deed", ("shoot",), en="shoot", ru="=стрелять", needs=_has_shots),
        Rule(
            "barred_deed",
            ("strike back",),
            en="(strike|hit|fight) back|retaliate|counterattack|counter-attack",
            ru="=бить в ответ|=отвечать [на удар|ударом]|=контратаковать|=наносить ответный удар",
        ),
        Rule(
            "barred_deed",
            ("use abilities",),
            en="(use|activate) [its|their|any] [activated] abilities",
            ru="(=использовать|=применять|=активировать) [свои] способности",
        ),
        Rule(
            "barred_deed", ("attack", "use abilities"), en="act", ru="=действовать", borrowed=True
        ),
        Rule("barred_habit", ("attack",), ru="=атакует|=атакуют", borrowed=True),
        Rule(
            "barred_habit",
            ("block",),
            ru="=блокирует|=блокируют|=защищает|=защищают",
            borrowed=True,
        ),
        Rule("barred_habit", ("be blocked",), ru="=блокируется|=блокируются", borrowed=True),
        Rule("barred_habit", ("strike back",), ru="бьёт в ответ|отвечает на удар", borrowed=True),
        Rule(
            "barred_habit",
            ("move",),
            ru="двигается|ходит|перемещается",
            needs=has_grid,
            borrowed=True,
        ),
        Rule("barred_by_others", ("be blocked",), ru="=блокировать|=заблокировать", borrowed=True),
        Rule("barred_by_others", ("be attacked",), ru="=атаковать", borrowed=True),
        Rule(
            "modifier",
            Restriction(("strike back",)),
            en="<_doesnt> ((strike|hit|fight) back|retaliate|counterattack)",
            borrowed=True,
        ),
        Rule(
            "modifier",
            _nor_its_abilities,
            en="(its|their) <_unusable>",
            ru="(=его|=её|=их) <_unusable>",
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "change",
            _abilities_of,
            en=[
                "(its|their) <_unusable> [<until>]",
                "<target:subject> <_of> <_unusable> [<until>]",
                "[activated] abilities of <target:selector> <_cant> be (activated|used) [<until>]",
            ],
            ru="(=его|=её|=их) <_unusable> [<until>]",
            borrowed=True,
            penalty=1,
        ),
        Rule(
            "_unusable",
            en="[activated] abilities <_cant> be (activated|used)",
            ru="[активируемые] способности (нельзя|<_cant> быть) "
            "(активировать|активирован|использовать)",
            borrowed=True,
        ),
        Rule(
            "change",
            _not_on_this,
            en="<whom:opposing_group> <_cant> be (attached|equipped) to <target:selector>",
            needs=_has_upgrades,
            borrowed=True,
        ),
        Rule(
            "modifier",
            lambda game: wholly(game, ("be blocked",)),
            en="(is|becomes) unblockable",
            borrowed=True,
            penalty=-1,
        ),
        Rule(
            "command",
            _kept_from,
            en="<_do_prevent> <target:selector> from <deeds:barred_doing>",
            borrowed=True,
        ),
        Rule("_do_prevent", en="prevent|stop|keep", borrowed=True),
        Rule("barred_doing", ("attack",), en="attacking", borrowed=True),
        Rule("barred_doing", ("block",), en="blocking|defending", borrowed=True),
        Rule("barred_doing", ("attack", "block"), en="attacking or blocking", borrowed=True),
        Rule("barred_doing", ("move",), en="moving", needs=has_grid, borrowed=True),
        *shared.RULES,
    ],
    examples=[
        "Target creature can't attack or block this turn.",
        "Target creature can't attack alone.",
        "Target friendly creature can't block or be attacked.",
        "Target creature can't block this.",
        "Target creature can't be blocked except by wounded creatures.",
        "Target creature can block only wounded creatures.",
        "Target creature can't move, shoot, strike back or use abilities.",
        "Target friendly creature can't be attacked by closed creatures.",
        "Target creature can't be equipped with weapons.",
    ],
)
