"""After deployment, see your opponent's front row, and rearrange your squad."""

from dataclasses import dataclass

from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.effects.recruiting.term import Term

ENGLISH = (
    "after deployment, turn up this and your opponent's front row, and then you may rearrange "
    "your cards on your half"
)
RUSSIAN = (
    "после расстановки вскройте эту карту и первый ряд противника, и тогда можете переставить "
    "свои карты на своей половине"
)


@dataclass(frozen=True)
class Scout(Term):
    def english(self, say: Wording, plural: bool) -> str:
        return ENGLISH

    def russian(self, say: RussianWording, plural: bool) -> str:
        return RUSSIAN


SPEC = NodeSpec(
    node=Scout,
    tag="scout",
    fields={},
    grammar=[
        Rule(
            "recruiting",
            Scout(),
            en=ENGLISH.replace(",", " ,"),
            ru=RUSSIAN.replace(",", " ,"),
            needs=has_grid,
        )
    ],
    examples=[f"{ENGLISH.capitalize()}."],
)
