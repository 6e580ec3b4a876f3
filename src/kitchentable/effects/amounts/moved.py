"""For each creature milled this way: those that fit, of the cards that earlier effects handled."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.amounts.done import Done
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import last_known
from kitchentable.effects.selectors import fits
from kitchentable.effects.state import CardState

Way: TypeAlias = Literal["mill", "discard", "exile", "sacrifice", "reveal"]
PARTICIPLES: Final[dict[Way, tuple[str, str]]] = {
    "mill": ("milled", "перемолотых"),
    "discard": ("discarded", "сброшенных"),
    "exile": ("exiled", "изгнанных"),
    "sacrifice": ("sacrificed", "пожертвованных"),
    "reveal": ("revealed", "показанных"),
}


@dataclass(frozen=True)
class Moved(Amount):
    way: Way
    group: Selector

    def english(self, say: Wording, what: str) -> str:
        done = f"{PARTICIPLES[self.way][0]} this way"
        if what:
            return f"{what} for each {say.group(self.group, 1)} {done}"
        return f"the number of {say.group(self.group, 2)} {done}"

    def russian(self, say: RussianWording, what: str) -> str:
        among = f"среди {PARTICIPLES[self.way][1]} так карт"
        if what:
            each = say.group(self.group, ACCUSATIVE, first=say.adjective("each"))
            return f"{what} за {each} {among}"
        return f"число {say.group(self.group, GENITIVE, plural=True)} {among}"

    def check(self, checker: Checker, words: str) -> None:
        checker.selector(self.group, checker.playable, words)
        if all(effect.way != self.way for effect in checker.done):
            name = self.english(checker.say, "")
            checker.refuse(Reason("amount.nothing_counted", words=excerpt(words), amount=name))

    def evaluate(self, state: CardState, context: Context) -> int:
        ids = tuple([place.id for place in context.memory.cards if self.way in place.deeds])
        seat, source = context.seat, context.source
        return sum(
            [fits(state, p, self.group, seat, source, context) for p in last_known(state, ids)]
        )

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)

    @property
    def looks_back(self) -> bool:
        return True


def _build(game: Vocabulary, way: Way, group: Selector) -> Moved | None:
    """All the cards are counted by `Done`."""
    plain = group.nouns == (ANY_CARD,) and not group.has_filters and not group.side
    return None if plain and way != "reveal" else Moved(way, group)


SPEC = NodeSpec(
    node=Moved,
    tag="moved",
    fields={"way": Way, "group": Selector},
    grammar=[
        Rule(
            "cards_done",
            _build,
            en="<group> [you|that (was|were)] <way> [this way]",
            ru=[
                "<group> среди <way> [<_this_way>] [карт]",
                "<way> [<_this_way>] <group>",
                "<group> , <way> [<_this_way>] [,]",
            ],
            penalty=-1,
        ),
        Rule(
            "cards_done",
            lambda game, way: None if way == "reveal" else Done(way),
            en="one <way> [this way]|card <way:removed> [this way]",
            borrowed=True,
        ),
        Rule("way", en="<removed>", borrowed=True),
        Rule("removed", "exile", en="removed [from the game]", borrowed=True),
        *(Rule("way", way, en=en, ru=ru, borrowed=True) for way, (en, ru) in PARTICIPLES.items()),
    ],
    examples=["Mill 3 cards, then heal this for 1 for each creature milled this way."],
)
