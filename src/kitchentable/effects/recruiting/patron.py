"""Before recruiting, you may show this and another card, to take both as ordinary cards."""

from dataclasses import dataclass

from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.effects.recruiting.term import Term, plain


@dataclass(frozen=True)
class Patron(Term):
    group: Selector

    def english(self, say: Wording, plural: bool) -> str:
        return (
            f"before recruiting, you may show this with {say.one(self.group)}, and then you "
            "recruit both as ordinary cards, and that one dies when this leaves play"
        )

    def russian(self, say: RussianWording, plural: bool) -> str:
        return (
            f"до набора отряда можете показать эту карту и {say.group(self.group, ACCUSATIVE)}, и "
            "тогда вы нанимаете обе как рядовые, и та погибает, когда эта покидает игру"
        )

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)


SPEC = NodeSpec(
    node=Patron,
    tag="patron",
    fields={"group": Selector},
    grammar=[
        Rule(
            "recruiting",
            lambda game, group: None if group.side else Patron(plain(group)),
            en="before recruiting , you may show <_:this> with a <group> , and then you recruit "
            "both as ordinary cards , and that one dies when <_:this> leaves play",
            ru="до набора отряда можете показать <_:this> и <group/sing> , и тогда вы нанимаете "
            "обе как рядовые , и та погибает , когда эта покидает игру",
            needs=has_grid,
        )
    ],
    examples=[
        "Before recruiting, you may show this with an elite Orc, and then you recruit both as "
        "ordinary cards, and that one dies when this leaves play."
    ],
)
