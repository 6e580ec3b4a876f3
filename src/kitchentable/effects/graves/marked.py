"""Each creature with an odd cost, with extra lives, with a namesake in play, and the like."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.effects.attacks.published import published
from kitchentable.effects.damage.life import extra_life
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState

Mark: TypeAlias = Literal["odd", "even", "thriving", "halved", "extra", "namesake", "valhalla"]
WORDS: Final[dict[Mark, tuple[str, str]]] = {
    "odd": ("with an odd cost", "нечётной стоимости"),
    "even": ("with an even cost", "чётной стоимости"),
    "thriving": ("with more life left than printed", "с жизнями сверх начальных"),
    "halved": ("with at most half of its life left", "с половиной жизней или меньше"),
    "extra": ("with extra lives", "с дополнительными жизнями"),
    "valhalla": ("with a Valhalla ability", "с особенностью Вальхаллы"),
    "namesake": ("with a namesake in play", "с тёзкой в игре"),
}

TRAITS: Final[tuple[Mark, ...]] = ("extra", "valhalla")
"""A card may be said to have these."""


@dataclass(frozen=True)
class Marked(Filter):
    mark: Mark

    def english(self, say: Wording, plural: bool) -> str:
        return WORDS[self.mark][0]

    def russian(self, say: RussianWording, plural: bool) -> str:
        return WORDS[self.mark][1]

    def check(self, checker: Checker, words: str, group: Selector) -> None:
        """A card that cannot be so just does not fit."""

    @property
    def needs_play(self) -> bool:
        return self.mark in ("thriving", "halved", "extra")

    def admits(self, state: CardState, context: Context, piece: Piece) -> bool:
        card = piece.card
        if self.mark == "thriving":
            return card.mortal and piece.health > card.stats[-1]
        if self.mark == "halved":
            return card.mortal and piece.health <= piece.wounds
        if self.mark == "extra":
            return extra_life(piece) > 0
        if self.mark == "valhalla":
            triggered = [one for one in card.text.abilities if isinstance(one, t.Triggered)]
            return any(one.trigger.event == t.IN_VALHALLA for one in triggered)
        if self.mark == "namesake":
            others = [one for one in state.pieces.values() if one is not piece and not one.hidden]
            return any(one.card.name == card.name for one in others)
        return card.cost % 2 == (self.mark == "odd")


SPEC = NodeSpec(
    node=Marked,
    tag="marked",
    fields={"mark": Mark},
    grammar=[
        *(
            Rule("attribute", Marked(mark), en=en, ru=ru, needs=has_grid)
            for mark, (en, ru) in WORDS.items()
            if mark not in TRAITS
        ),
        *(
            Rule(
                "trait",
                Marked(mark),
                en=WORDS[mark][0].partition(" ")[2],
                ru=WORDS[mark][1].partition(" ")[2],
                needs=has_grid,
            )
            for mark in TRAITS
        ),
        *published(
            [
                Rule(
                    "attribute",
                    Marked("thriving"),
                    ru=", у которых [количество] текущих <_health> больше "
                    "(начального значения|начальных) [<_health>]",
                )
            ]
        ),
    ],
    examples=[
        "Close each creature with an odd cost.",
        "Close each creature with a namesake in play.",
        "Close this, then close each creature with at most half of its life left.",
        "This gains 1 extra life, then close each creature with extra lives.",
        "Close this, then close each creature with a Valhalla ability.",
        "Close this, then close each creature with an even cost.",
        "This gains 1 extra life, then close each creature with more life left than printed.",
    ],
)
