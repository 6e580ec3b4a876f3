"""When you recruit this, gain 1 gold; or you may, and then your squad has a limit."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitchentable.cards.card import Card
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_grid
from kitchentable.effects.recruiting.squad_limit import SquadLimit
from kitchentable.effects.recruiting.term import Term


@dataclass(frozen=True)
class Bounty(Term):
    """One with a limit is taken only by a squad that could not do without it."""

    crystals: int
    gold: bool
    limit: Modifier | None = None

    def english(self, say: Wording, plural: bool) -> str:
        gain = f"gain {self.crystals} {'gold' if self.gold else 'silver'}"
        if self.limit:
            gain = f"you may {gain}, and then {self.limit.english(say, False)}"
        return f"when you recruit this, {gain}"

    def russian(self, say: RussianWording, plural: bool) -> str:
        crystals = f"{self.crystals} {'золота' if self.gold else 'серебра'}"
        if self.limit:
            limit = self.limit.russian(say, False)
            return f"когда вы нанимаете эту карту, можете получить {crystals}, и тогда {limit}"
        return f"когда вы нанимаете эту карту, получите {crystals}"

    def selectors(self) -> tuple[Selector, ...]:
        return self.limit.selectors() if self.limit else ()

    def is_open_to(self, squad: Sequence[Card]) -> bool:
        return not isinstance(self.limit, SquadLimit) or self.limit.allows(squad)


SPEC = NodeSpec(
    node=Bounty,
    tag="bounty",
    fields={"crystals": Natural, "gold": bool, "limit": Modifier | None},
    grammar=[
        Rule(
            "recruiting",
            Bounty,
            en=[
                "<_as_recruited> [you] gain <crystals:NUMBER> <gold>",
                "<_as_recruited> you may gain <crystals:NUMBER> <gold> , and then "
                "<limit:squad_limit>",
            ],
            ru=[
                "<_as_recruited> [вы] получите <crystals:NUMBER> <gold>",
                "<_as_recruited> [вы] =можете получить <crystals:NUMBER> <gold> "
                "(, и тогда|[,] при =этом|;) <limit:squad_limit>",
            ],
            needs=has_grid,
        ),
        Rule("gold", True, en="gold", ru="золота|{elite}", needs=has_grid),
        Rule("gold", False, en="silver", ru="серебра|{ordinary}", needs=has_grid),
    ],
    examples=[
        "When you recruit this, gain 2 silver.",
        "When you recruit this, you may gain 1 gold, and then your squad can't have more than "
        "2 elite creatures.",
    ],
)
