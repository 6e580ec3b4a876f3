"""Revive it, then it counts as arriving with no abilities: it loses those for its arrival too."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import KeywordName, NodeSpec, Rule, has_glossary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.modifiers.loses import Loses
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class ArrivesBlank(Loses):
    def english(self, say: Wording, plural: bool) -> str:
        return f"count{'s' * (not plural)} as arriving with no abilities"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return (
            "считаются вошедшими без особенностей"
            if plural
            else "считается вошедшей без особенностей"
        )

    def begun(self, state: CardState, context: Context, piece: Piece, for_good: bool) -> Modifier:
        state.triggered = tuple([one for one in state.triggered if one.source != piece.id])
        return Loses(printed=True)


SPEC = NodeSpec(
    node=ArrivesBlank,
    tag="arrives blank",
    fields={"keywords": tuple[KeywordName, ...], "silence": bool, "printed": bool},
    grammar=[
        Rule(
            "modifier",
            ArrivesBlank(),
            en="counts as arriving with no (abilities|ability)",
            ru="считается вошедшей без особенностей",
            needs=has_glossary,
        )
    ],
    examples=["Target creature counts as arriving with no abilities."],
)
