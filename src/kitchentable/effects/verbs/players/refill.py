"""Draw cards until you have 5 in hand."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.player_verb import Clause, PlayerVerb
from kitchentable.effects.zones import draw


@dataclass(frozen=True)
class Refill(PlayerVerb):
    def english_clause(self, say: Wording) -> Clause:
        they = "you" if self.who == "you" else "they"
        return Clause(
            "draw", "draws", f"until {they} have {say.amount(self.amount, 'card')} in hand"
        )

    def russian_clause(self, say: RussianWording) -> Clause:
        return Clause("доберите", "добирает", f"руку до {say.amount(self.amount)}")

    @property
    def way(self) -> str:
        return "draw"

    def is_possible(self, state: CardState, seat: int, amount: int) -> bool:
        return self.extent(state, seat, amount) > 0

    def extent(self, state: CardState, seat: int, amount: int) -> int:
        side = state.sides[seat]
        return min(max(amount - len(side.hand), 0), len(side.deck))

    def affect(self, state: CardState, seats: list[int], amount: int) -> None:
        lacking = {seat: max(amount - len(state.sides[seat].hand), 0) for seat in seats}
        if short := [seat for seat in seats if not draw(state, seat, lacking[seat])]:
            state.decks_fail(short)


SPEC = NodeSpec(
    node=Refill,
    tag="refill",
    fields={"who": Who, "amount": Amount},
    grammar=[
        Rule(
            "player_action",
            lambda game, amount: Refill("you", amount),
            en=[
                "draw [cards] until (you|they) (have|hold) <amount> [card] [in [your|their] hand]",
                "draw [cards] until (your|their) hand has <amount> card",
                "(refill|fill) (your|their) hand [up] to <amount> [card]",
                "draw back up to <amount> [card]",
                "draw [cards] up to <amount> [card] in [your|their] hand",
            ],
            ru=[
                "(доберите|добирает|пополните) ([вашу] руку|карты) до <amount:bare_amount> [карт] [в руке]",
                "(доберите|добирает) до <amount:bare_amount> [карт] в руке",
                "берите карты [,] пока [у вас] [в руке] не (станет|будет|окажется) <amount:bare_amount> [карт] [в руке]",
            ],
            needs=has_decks,
        )
    ],
    examples=["Draw until you have 6 cards in hand."],
)
