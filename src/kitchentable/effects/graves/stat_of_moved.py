"""The total cost of the cards revealed this way, whatever "it" has come to mean since."""

from dataclasses import dataclass
from typing import Final

from kitchentable.cards.language.amount import MOST_AMOUNT, Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, Stat, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.moved import PARTICIPLES, Moved, Way
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.piles.lot import any_card
from kitchentable.effects.selectors import stat_of
from kitchentable.effects.state import CardState

WAYS: Final = ("reveal", "exile", "mill")


@dataclass(frozen=True)
class StatOfMoved(Amount):
    way: Way
    stat: Stat

    def english(self, say: Wording, what: str) -> str:
        return f"the printed {say.term(self.stat)} of the cards {PARTICIPLES[self.way][0]} this way"

    def russian(self, say: RussianWording, what: str) -> str:
        stat = say.words["stats"][self.stat][0] + " удар" * (self.stat in say.vocabulary.strengths)
        return f"{stat} всех {PARTICIPLES[self.way][1]} так карт вместе"

    def check(self, checker: Checker, words: str) -> None:
        Moved(self.way, any_card(checker.vocabulary)).check(checker, words)

    def evaluate(self, state: CardState, context: Context) -> int:
        places = [one for one in context.memory.cards if self.way in one.deeds and one.name]
        cards = [
            state.catalogue.cards[one.name] for one in places if one.name in state.catalogue.cards
        ]
        numbers = [stat_of(Piece(0, card, context.seat), self.stat) for card in cards]
        return min(sum(numbers), MOST_AMOUNT)

    @property
    def looks_back(self) -> bool:
        return True


def _build(game: Vocabulary, way: Way, stat: str) -> StatOfMoved | None:
    return StatOfMoved(way, stat) if way in WAYS and stat in {"cost", *game.stats} else None


SPEC = NodeSpec(
    node=StatOfMoved,
    tag="stat of moved",
    fields={"way": Way, "stat": Stat},
    grammar=[
        Rule(
            "term",
            _build,
            en="the printed <stat:measure> of the cards <way> this way",
            ru="<stat:measure> всех <way> так карт вместе",
            needs=has_grid,
        )
    ],
    examples=["Prophesy 1, then heal this for the printed cost of the cards revealed this way."],
)
