"""Before recruiting, you may show this to look at some of your opponent's deal."""

from dataclasses import dataclass

from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.recruiting.term import Term, plain


@dataclass(frozen=True)
class Spy(Term):
    cards: int
    group: Selector
    """It costs 1 less for each of these that is seen."""

    def english(self, say: Wording, plural: bool) -> str:
        return (
            f"before recruiting, you may show this to see {self.cards} of your opponent's deal at "
            f"random, and then you must recruit it, for 1 less for each "
            f"{say.group(self.group, 1)} seen"
        )

    def russian(self, say: RussianWording, plural: bool) -> str:
        card = say.group(self.group, ACCUSATIVE, first=say.adjective("each"))
        return (
            f"до набора отряда можете показать эту карту и посмотреть наугад {self.cards} из "
            f"раздачи противника, и тогда вы обязаны нанять её, на 1 дешевле за {card} из увиденных"
        )

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)


def _spy(game: Vocabulary, cards: int, group: Selector) -> Spy | None:
    return None if group.side or not cards else Spy(cards, plain(group))


SPEC = NodeSpec(
    node=Spy,
    tag="spy",
    fields={"cards": Natural, "group": Selector},
    grammar=[
        Rule(
            "recruiting",
            _spy,
            en="before recruiting , you may show <_:this> to see <cards:NUMBER> of your opponent's "
            "deal at random , and then you must recruit it , for 1 less for each <group> seen",
            ru="до набора отряда можете показать <_:this> и посмотреть наугад <cards:NUMBER> из "
            "раздачи противника , и тогда вы обязаны нанять её , на 1 дешевле за каждый <group> "
            "из увиденных",
            needs=has_grid,
        )
    ],
    examples=[
        "Before recruiting, you may show this to see 3 of your opponent's deal at random, and "
        "then you must recruit it, for 1 less for each flyer seen."
    ],
)
