"""This can move through creatures, jump, or strike from 2 cells away."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import counted_noun
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_grid, is_published
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.rule_changes import NO_LIMIT, RuleChange
from kitchentable.effects.grid.field import in_cells, of_cells
from kitchentable.effects.modifiers.combat.words import can, fighters

Way: TypeAlias = Literal[
    "move through",
    "move diagonally",
    "jump anywhere",
    "jump",
    "strike",
    "strike in line",
    "move round",
    "strike round",
]
WORDS: dict[Way, tuple[str, str]] = {
    "move through": ("move through creatures", "проходить сквозь существ"),
    "move diagonally": ("move diagonally", "двигаться по диагонали"),
    "move round": ("move between the ends of a row", "двигаться между крайними клетками ряда"),
    "strike round": ("strike between the ends of a row", "бить между крайними клетками ряда"),
    "jump anywhere": (
        "jump to any empty cell instead of moving",
        "прыгать на любую свободную клетку вместо движения",
    ),
    "jump": ("jump up to {cells} instead of moving", "прыгать на {cells} вместо движения"),
    "strike": ("strike up to {cells} away", "бить на расстоянии до {of_cells}"),
    "strike in line": (
        "strike up to {cells} away in a straight line",
        "бить на расстоянии до {of_cells} по прямой",
    ),
}


@dataclass(frozen=True)
class Reach(RuleChange):
    way: Way
    cells: int = 0

    def english(self, say: Wording, plural: bool) -> str:
        return f"can {WORDS[self.way][0].format(cells=in_cells(self.cells))}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        cells = f"{self.cells} {counted_noun('cell', self.cells)}"
        words = WORDS[self.way][1].format(cells=cells, of_cells=of_cells(self.cells))
        return f"{can(plural)} {words}"

    def check(self, checker: Checker, words: str) -> None:
        if "{" in WORDS[self.way][0] and self.cells < (1 if self.way == "jump" else 2):
            checker.does_nothing(words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return fighters(vocabulary)

    @property
    def hinders(self) -> bool:
        return False

    def says(self, rule: str) -> bool:
        return rule == f"can {self.way.removesuffix(' anywhere')}"

    def counted(self, usual: int) -> int:
        return max(usual, self.cells or NO_LIMIT)


def _jump(game: Vocabulary, span: Span, cells: int | None = None) -> Reach | None:
    """After a trigger or a cost, "may jump" is said of that moment."""
    prompted = span.earlier("trigger") or span.earlier("costs")
    if prompted and not (span.has("_for_its_move") or span.follows("and", "и")):
        return None
    return Reach("jump anywhere") if cells is None else Reach("jump", cells)


def _strike(game: Vocabulary, cells: int = 2, straight: bool = False) -> Reach:
    return Reach("strike in line" if straight else "strike", cells)


_RULES = [
    Rule(
        "modifier",
        Reach("move through"),
        en="[<_can>] (move|walk|pass) (through|over) ([other] (creatures|units|cards)"
        "|occupied <_cell>)",
        ru="[<_can>] (проходить|двигаться|ходить|перемещаться|передвигаться) (сквозь|через) "
        "([других] (существ|карты)|занятые клетки)",
    ),
    Rule(
        "modifier",
        Reach("move diagonally"),
        en="<_can> [also] move diagonally",
        ru="<_can> (двигаться|ходить|перемещаться|передвигаться) по диагонали",
    ),
    Rule(
        "modifier",
        _jump,
        en=[
            "<_can> <_jump> <_to_anywhere> [<_for_its_move>]",
            "<_can> move <_to_anywhere> <_for_its_move>",
            "<_can> <_jump> ([up to]|<_to_anywhere> within) <cells:NUMBER> <_cell> "
            "[<_for_its_move>]",
            "teleportation|(jump|leap) [,] [range] <cells:NUMBER>",
        ],
        ru=[
            "[<_for_its_move>] <_can> <_jump> <_to_anywhere> [<_for_its_move>]",
            "[<_for_its_move>] <_can> <_jump> на <cells:NUMBER> <_cell> [<_for_its_move>]",
            "телепортация|прыжок [на|[,] [на] дальность] <cells:NUMBER>",
        ],
        with_span=True,
        penalty=-2,
    ),
    Rule("bonus", Reach("jump anywhere"), ru="=телепортацию"),
    Rule(
        "bonus",
        lambda game, cells: Reach("jump", cells),
        ru="=прыжок [,] дальность <cells:NUMBER>",
        needs=is_published,
    ),
    Rule(
        "_to_anywhere",
        en="(to|onto) (any|a) [<_empty>] <_cell>|anywhere",
        ru="(на|в) любую [<_empty>] <_cell>|куда угодно",
    ),
    Rule(
        "_for_its_move",
        en="instead of (moving|walking)|as its move",
        ru="вместо (движения|хода|перемещения|передвижения)",
    ),
    Rule(
        "modifier",
        _strike,
        en=[
            "<_can> (strike|attack|hit) [creatures|enemies|enemy creatures|a (creature|enemy)] "
            "([from] [up to] <cells:NUMBER> <_cell> away|within <cells:NUMBER> <_cell>"
            "|(at|from) [a] (range|distance) [of] <cells:NUMBER> [<_cell>]) [<straight:in_line>]",
            "strikes at range <cells:NUMBER>",
            "(strike|melee) range <cells:NUMBER>",
        ],
        ru=[
            "(<_can> (бить|атаковать|ударить)|=бьёт|=атакует) [существ|врагов] "
            "(на (расстоянии|расстояние|дальность) [до] <cells:NUMBER> [<_cell>]"
            "|на <cells:NUMBER> клетки) [<straight:in_line>]",
        ],
    ),
    Rule(
        "modifier",
        Reach("strike in line", 2),
        ru="(<_can> (бить|атаковать)|=бьёт|=атакует) через [одну] клетку",
    ),
    Rule(
        "modifier",
        Reach("move round"),
        en="<_can> move between the ends of a row",
        ru="<_can> (двигаться|перемещаться) между крайними клетками [одного] ряда "
        "[как на рядом стоящую клетку]",
    ),
    Rule(
        "modifier",
        Reach("strike round"),
        en="<_can> strike between the ends of a row",
        ru="<_can> бить между крайними клетками ряда",
    ),
    Rule("in_line", True, en="in a [straight] line|orthogonally", ru="по прямой [линии]"),
]

SPEC = NodeSpec(
    node=Reach,
    tag="reach",
    fields={"way": Way, "cells": Natural},
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=[
        "Target creature can move between the ends of a row.",
        "Target creature can strike between the ends of a row.",
        "Target creature can move through creatures and can move diagonally.",
        "Target creature can jump to any empty cell instead of moving.",
        "Target creature can jump up to 2 cells instead of moving.",
        "Target creature can strike up to 2 cells away in a straight line this turn.",
    ],
)
