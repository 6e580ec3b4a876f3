"""Your squad can't have more than 3 flyers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitchentable.cards.card import Card
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_grid
from kitchentable.cards.language.vocabulary import NEUTRAL, Vocabulary
from kitchentable.core.codec import Default
from kitchentable.effects.attacks.published import published
from kitchentable.effects.filters.not_ import opposite
from kitchentable.effects.recruiting import term
from kitchentable.effects.recruiting.term import Term, is_of, plain


@dataclass(frozen=True)
class SquadLimit(Term):
    most: int
    group: Selector
    lapses: bool = False
    """During the battle it keeps out only its own card."""

    def english(self, say: Wording, plural: bool) -> str:
        if self.lapses:
            return f"this can't be recruited with {say.group(self.group, 2)}"
        return f"your squad can't have more than {self.most} {say.group(self.group, self.most)}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        cards = say.group(self.group, GENITIVE, plural=self.most % 10 != 1)
        if self.lapses:
            cards = say.group(self.group, GENITIVE, plural=True)
            return f"эту карту нельзя взять в отряд при наличии {cards}"
        return f"в вашем отряде не может быть больше {self.most} {cards}"

    def selectors(self) -> tuple[Selector, ...]:
        return (self.group,)

    def allows(self, squad: Sequence[Card]) -> bool:
        return sum([is_of(card, self.group) for card in squad]) <= self.most


def _build(game: Vocabulary, group: Selector, most: int = 0) -> SquadLimit | None:
    return None if group.side or group.other else SquadLimit(most, plain(group))


def _without(game: Vocabulary, group: Selector) -> SquadLimit | None:
    limit = _build(game, group)
    return limit and replace(limit, lapses=True)


SPEC = NodeSpec(
    node=SquadLimit,
    tag="squad limit",
    fields={"most": Natural, "group": Selector, "lapses": Default(bool, False)},
    grammar=[
        Rule("recruiting", en="<squad_limit>", ru="<squad_limit>", needs=has_grid),
        Rule(
            "squad_limit",
            _build,
            en="your squad can't have more than <most:NUMBER> <group>",
            ru="в вашем отряде не может быть [(больше|более) <most:NUMBER>] <group>",
            needs=has_grid,
        ),
        Rule(
            "recruiting",
            _without,
            en="<_:this> can't be recruited with <group>",
            ru="<_:this> нельзя взять в отряд при наличии <group>",
            needs=has_grid,
        ),
        *published(
            [
                Rule(
                    "recruiting",
                    _without,
                    ru="не может быть (взят|набран) в отряд [вместе] (с|со) <group/plur>",
                ),
                Rule(
                    "adjective",
                    lambda game: opposite(game, Selector("each", element=NEUTRAL)),
                    ru="стихийный",
                ),
            ]
        ),
        *term.RULES,
    ],
    examples=[
        "Your squad can't have more than 3 elite creatures.",
        "This can't be recruited with elite creatures.",
    ],
)
