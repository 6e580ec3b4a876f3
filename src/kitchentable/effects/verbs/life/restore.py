"""Fully heal target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.effect import HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import implied
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.damage.life import heal
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb


@dataclass(frozen=True)
class HealFully(PieceVerb):
    def english(self, say: Wording) -> str:
        return f"fully heal {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"полностью излечите {say.selector(self.target, ACCUSATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def way(self) -> str:
        return "heal"

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        for piece in pieces:
            heal(state, piece, piece.wounds)


def _unnamed(game: Vocabulary, span: Span) -> HealFully | None:
    target = implied(game, span)
    return HealFully(target) if target else None


SPEC = NodeSpec(
    node=HealFully,
    tag="heal fully",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            HealFully,
            en=[
                "<_fully> (heal|restore) <target:recipient>",
                "(heal|restore) <target:recipient> <_to_full>",
                "(remove|heal) all [the] <_wounds> (from|on) <target:recipient>",
                "<target:card_or_player> <_heals_fully>",
            ],
            ru=[
                "<_fully> излечите <target:recipient>",
                "излечите <target:recipient> <_fully>",
                "(<_fully> восстановите|восстановите всё) <_health> <target:recipient>",
                "(снимите|уберите|излечите) все раны (с|у) <target:recipient>",
                "(снимите|уберите|излечите) (с|у) <target:recipient> все раны",
                "<target:card_or_player> <_heals_fully>",
            ],
        ),
        Rule(
            "action", _unnamed, en="<_heals_fully>", ru="<_heals_fully>", penalty=1, with_span=True
        ),
        Rule(
            "_heals_fully",
            en=[
                "(heals|is (healed|restored)) <_to_full>",
                "<_fully> heals|is <_fully> (healed|restored)",
                "(heals|regains) all [its|their|of its] (<_wounds>|<_health>)",
            ],
            ru=[
                "<_fully> излечивается|излечивается <_fully>",
                "(<_fully> восстанавливает|восстанавливает всё) [своё] <_health>",
            ],
            borrowed=True,
        ),
        Rule("_fully", en="fully|completely", ru="полностью|до (конца|максимума)"),
        Rule("_to_full", en="<_fully>|[back] to (full|max|maximum) [<_health>]", borrowed=True),
    ],
    examples=["Fully heal target creature."],
)
