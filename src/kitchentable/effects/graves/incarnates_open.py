"""This incarnates open."""

from dataclasses import dataclass

from kitchentable.cards.card import Card
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.keywords import INCARNATION
from kitchentable.effects.verbs.pieces.change import said_of


@dataclass(frozen=True)
class IncarnatesOpen(Modifier):
    def english(self, say: Wording, plural: bool) -> str:
        return f"incarnate{'' if plural else 's'} open"

    def russian(self, say: RussianWording, plural: bool) -> str:
        return f"{'инкарнируют' if plural else 'инкарнирует'} в открытом виде"

    def check(self, checker: Checker, words: str) -> None:
        """It is read off the card in the graveyard, where nothing that was given to it lasts."""
        if said_of(checker.vocabulary, THIS, self) not in checker.whole.statics:
            checker.refuse(Reason("graves.only_printed", words=excerpt(words)))

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.having(INCARNATION)

    @property
    def hinders(self) -> bool:
        return False

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return ("this",)


def incarnates_open(card: Card) -> bool:
    return any(IncarnatesOpen() in static.modifiers for static in card.statics)


SPEC = NodeSpec(
    node=IncarnatesOpen,
    tag="incarnates open",
    fields={},
    grammar=[
        Rule(
            "modifier",
            IncarnatesOpen(),
            en="incarnates =open",
            ru="инкарнирует в открытом виде",
            needs=has_grid,
        ),
    ],
    examples=["This incarnates open."],
)
