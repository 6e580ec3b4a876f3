"""The number of classes among adjacent creatures."""

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.groups import with_filter
from kitchentable.cards.language.morphology import can_be
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import Bound, Cards, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.conditions.compare import bounded
from kitchentable.effects.data.context import Context
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.selectors import select
from kitchentable.effects.state import CardState

OF = frozenset(["gent"])
A_NAME = frozenset(["nomn", "sing"])


@dataclass(frozen=True)
class ClassCount(Amount):
    group: Selector

    def english(self, say: Wording, what: str) -> str:
        return f"the number of classes among {say.group(self.group, 2)}"

    def russian(self, say: RussianWording, what: str) -> str:
        return f"число классов среди {say.group(self.group, GENITIVE, plural=True)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.quantity(Cards(self.group), words)

    def evaluate(self, state: CardState, context: Context) -> int:
        pieces = select(state, self.group, context)
        return len({name for piece in pieces for name in whole_classes(piece.card.classes)})

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)


def whole_classes(words: tuple[str, ...]) -> list[str]:
    """A small letter or a genitive goes on from the word before: "Лесная ведьма", "Сын Ветра"."""
    names: list[str] = []
    for word in words:
        is_a_genitive = not word.isascii() and can_be(word, OF) and not can_be(word, A_NAME)
        goes_on = names and (word.islower() or is_a_genitive)
        names.append(f"{names.pop()} {word}" if goes_on else word)
    return [name.casefold() for name in names]


def _stand(game: Vocabulary, position: Placed, group: Selector, bound: Bound) -> Condition:
    return bounded(game, ClassCount(with_filter(group, position, game)), bound)


_RULES = [
    Rule(
        "term",
        ClassCount,
        en="the number of [different] classes among <group>",
        ru="(число|количество) [разных] классов среди <group>",
    ),
    Rule(
        "condition",
        _stand,
        ru="<position> (стоят|есть) <group> <bound:at_least> [разных|различных] классов",
    ),
]

SPEC = NodeSpec(
    node=ClassCount,
    tag="class count",
    fields={"group": Selector},
    grammar=on_a_grid(_RULES),
    examples=["If the number of classes among creatures is 4 or less, close this."],
)
