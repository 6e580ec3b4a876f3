"""Each creature with a shot, of several elements, or with a namesake in play."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.effects.damage.dealing import dealer_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.keywords import SHOT
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import source_of
from kitchentable.effects.selectors import elements_of
from kitchentable.effects.state import CardState

Name: TypeAlias = Literal[
    "with a shot",
    "open to a shot",
    "multi-element",
    "namesake",
    "taken",
    "newcomer",
    "with an ambush",
]
WORDS: dict[Name, tuple[str, str]] = {
    "with a shot": ("with any shot", "с любым выстрелом"),
    "open to a shot": ("exposed to this card's shots", "без укрытия от выстрелов этой карты"),
    "with an ambush": ("with any ambush", "с любой засадой"),
    "multi-element": ("of several elements", "нескольких стихий"),
    "namesake": ("with a namesake in play", "с тёзкой в игре"),
    "taken": ("taken over by this card", "из захваченных этой картой"),
    "newcomer": (
        "new in your opponent's last turn",
        "из вошедших в игру в прошлый ход противника",
    ),
}


def arrival_mark(seat: int) -> str:
    """A piece's, if it came into play in that seat's last turn."""
    return f"arrived in the turn of {seat}"


@dataclass(frozen=True)
class Distinction(Filter):
    name: Name

    def english(self, say: Wording, plural: bool) -> str:
        return WORDS[self.name][0]

    def russian(self, say: RussianWording, plural: bool) -> str:
        return WORDS[self.name][1]

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        """A card that cannot be so just does not fit."""

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        if self.name == "with a shot":
            return SHOT in piece.keywords or any(one.shoots for one in piece.card.rules.walk())
        if self.name == "open to a shot":
            return not state.modified or can_shoot_at(state, dealer_of(state, context), piece)
        if self.name == "with an ambush":
            return bool(piece.card.text.ambushes)
        if self.name == "multi-element":
            return len(elements_of(piece)) > 1
        if self.name == "namesake":
            others = [one for one in state.pieces.values() if one is not piece and not one.hidden]
            return any(one.card.name == piece.card.name for one in others)
        if self.name == "taken":
            own = [one for one, whose in piece.modifiers if whose.source == context.source]
            return any(one.controller(context) is not None for one in own)
        return arrival_mark(1 - context.seat) in piece.marks

    @property
    def needs_play(self) -> bool:
        return self.name in ("open to a shot", "taken", "newcomer")

    @property
    def recalls(self) -> tuple[str, ...]:
        return (t.ARRIVES,) if self.name == "newcomer" else ()


def can_shoot_at(state: CardState, shooter: Piece, piece: Piece) -> bool:
    barred = source_of(state, shooter, "can't shoot", piece)
    return not (barred or source_of(state, piece, "can't be targeted by shot", shooter))


SPEC = NodeSpec(
    node=Distinction,
    tag="distinction",
    fields={"name": Name},
    grammar=[
        Rule("qualifier", Distinction(name), en=en, ru=ru, needs=has_glossary)
        for name, (en, ru) in WORDS.items()
    ],
    examples=[
        "This gets Shot 1. Close each creature with any shot.",
        *(
            f"Close this. Close each creature {en}."
            for name, (en, _) in WORDS.items()
            if name != "with a shot"
        ),
    ],
)
