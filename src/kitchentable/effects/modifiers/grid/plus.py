"""This gets +1 to strike rolls, or +1 range."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import STRIKE, Kind
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.modifiers.combat.words import fighters
from kitchentable.effects.modifiers.damage.change import DamageChange
from kitchentable.effects.verbs.pieces.change import one_stat

Figure: TypeAlias = Literal[
    "rolls",
    "strike rolls",
    "defence rolls",
    "shooting rolls",
    "range",
    "shot range",
    "throw range",
    "discharge range",
    "finishing",
]
RUSSIAN: dict[Figure, str] = {
    "rolls": "броску кубика",
    "strike rolls": "броску кубика при ударе",
    "defence rolls": "броску кубика в защите",
    "shooting rolls": "броску кубика при стрельбе",
    "range": "дальности",
    "shot range": "дальности выстрела",
    "throw range": "дальности метания",
    "discharge range": "дальности разряда",
    "finishing": "добиванию",
}


@dataclass(frozen=True)
class Plus(RuleChange):
    figure: Figure
    by: int

    def english(self, say: Wording, plural: bool) -> str:
        return f"{'get' if plural else 'gets'} {self.by:+} to {self.figure}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"{'получают' if plural else 'получает'} {self.by:+} к {RUSSIAN[self.figure]}"

    def check(self, checker: Checker, words: str) -> None:
        if not self.by:
            checker.does_nothing(words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def hinders(self) -> bool:
        return self.by < 0

    def says(self, rule: str) -> bool:
        return rule == self.figure or rule.endswith(f" {self.figure}")

    def counted(self, usual: int) -> int:
        return usual + self.by

    @property
    def has_a_number(self) -> bool:
        return True

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return picks


def _build(game: Vocabulary, signed: str, figure: Figure) -> Plus | None:
    return Plus(figure, int(signed)) if signed[1:].isdigit() else None


def _blows(game: Vocabulary, signed: str, kinds: tuple[Kind, ...] = ()) -> DamageChange | None:
    if not signed[1:].isdigit():
        return None
    amount = Number(int(signed[1:]))
    how: Any = "more" if signed[0] == "+" else "less"
    return DamageChange(how=how, amount=amount, deals=True, kinds=kinds)


def _to_blows(game: Vocabulary, change: DamageChange) -> object:
    """What is added to every strike is added to the numbers on the card."""
    if change.kinds == (STRIKE,) and change.amount:
        sign = "+" if change.how == "more" else "-"
        return one_stat(game, f"{sign}{change.amount.fixed}", STRIKE)
    return change


_RULES = [
    Rule("bonus", en="<plus_figure>", ru="<plus_figure>"),
    Rule("modifier", en="<plus_figure>", ru="<plus_figure>", penalty=1),
    Rule(
        "plus_figure",
        _build,
        en=["<SIGNED> [to|on] [all] [its|their|his|her] <figure>", "<figure> <SIGNED>"],
        ru=["<SIGNED> [к|ко] [всем] [своим] <figure>", "<figure> <SIGNED>"],
    ),
    Rule("_rolls", en="[die|dice] rolls|[the] (die|dice)", ru="броску [кубика]|кубику"),
    Rule("figure", "rolls", en="<_rolls>", ru="<_rolls>"),
    Rule(
        "figure",
        "strike rolls",
        en=["(strike|attack) <_rolls>", "<_rolls> when (striking|attacking|it (strikes|attacks))"],
        ru="<_rolls> ((при|в) (ударе|атаке|нападении|простом ударе)|=атаки|=удара)",
    ),
    Rule(
        "figure",
        "defence rolls",
        en=["defence <_rolls>", "<_rolls> when (defending|attacked|it (defends|is attacked))"],
        ru="<_rolls> ((при|в) защите|=защиты)",
    ),
    Rule(
        "figure",
        "shooting rolls",
        en=["(shooting|ranged|missile) <_rolls>", "<_rolls> when (shooting|it shoots)"],
        ru="<_rolls> при стрельбе",
    ),
    Rule("figure", "finishing", en="finishing", ru="=добиванию"),
    Rule("figure", "range", en="range", ru="дальности"),
    *(Rule("figure", one, en=one, ru=RUSSIAN[one]) for one in RUSSIAN if one.endswith(" range")),
    Rule(
        "plus_to_blows",
        _blows,
        en=[
            "<SIGNED> [<_wounds>] (to|on|with|for) [all] [of] [its|their|his|her] "
            "<kinds:damage_kinds>",
            "<SIGNED> <kinds:damage_kinds> [<_wounds>]",
            "<kinds:damage_kinds> <SIGNED>",
        ],
        ru="<SIGNED> [<_wounds>] (к|ко) [всем] [своим] [силе|урону] <kinds:damage_kinds>",
    ),
    Rule("signed_blow", en="<plus_to_blows>", ru="<plus_to_blows>", penalty=2),
    Rule("bonus", _to_blows, en="<change:plus_to_blows>", ru="<change:plus_to_blows>", penalty=2),
    Rule(
        "modifier",
        lambda game, change: None if change.kinds == (STRIKE,) else change,
        en="<change:plus_to_blows>",
        ru="<change:plus_to_blows>",
        penalty=3,
    ),
    Rule("bonus", _blows, en="<SIGNED> <_wounds>", ru="<SIGNED> [к] <_wounds>", penalty=3),
]

SPEC = NodeSpec(
    node=Plus,
    tag="plus",
    fields={"figure": Figure, "by": int},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=[
        "Target creature gets +1 to strike rolls this turn.",
        "Target creature gets -1 to rolls.",
        "This gets +1 range.",
        "This gets +1 to finishing.",
    ],
)
