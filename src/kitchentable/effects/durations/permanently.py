"""Permanently. Only a drug needs to say so."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.data.pieces import Lasting, Piece
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class Permanently(Duration):
    def english(self, say: Wording) -> str:
        return "permanently"

    def russian(self, say: RussianWording) -> str:
        return "навсегда"

    def check(self, checker: Checker, words: str) -> None:
        """Any change can last."""

    def is_over(self, state: CardState, lasting: Lasting, piece: Piece, turn_ends: bool) -> bool:
        return False

    @property
    def endless(self) -> bool:
        return True


SPEC = NodeSpec(
    node=Permanently,
    tag="permanently",
    fields={},
    grammar=[
        Rule("duration", Permanently, en="<_permanently>", ru="<_permanently>"),
        Rule(
            "_permanently",
            en="permanently|for good|forever",
            ru="навсегда|насовсем|постоянно|перманентно",
        ),
        Rule(
            "change",
            lambda game, target, said: replace(said, target=target).lasting(Permanently()),
            en=[
                "<target:subject> <_permanently> <said:predicates>",
                "<_permanently> <_give> <target:selector> <said:bonuses>",
            ],
            ru="<target:subject> <_permanently> <said:predicates>",
            borrowed=True,
        ),
        Rule(
            "change",
            lambda game, command: command.lasting(Permanently()),
            en="<_permanently> <command>",
            borrowed=True,
        ),
    ],
    examples=["Target creature gets +1/+1 permanently."],
)
