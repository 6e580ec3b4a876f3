"""In each of your opponent's next 2 turns, and not in yours between them."""

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.timing import wording
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.durations.turn import UntilNextTurn
from kitchentable.effects.grid.field import on_a_grid
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class TheirTurns(Duration):
    turns: int
    under_way: bool = False
    """One of them has begun."""

    def english(self, say: Wording) -> str:
        return f"in your opponent's next {self.turns} turn{'s' * (self.turns != 1)}"

    def russian(self, say: RussianWording) -> str:
        return f"на {wording.russian_turns(self.turns)} противника"

    def check(self, checker: Checker, words: str) -> None:
        if not self.turns:
            checker.does_nothing(words)

    def begun(self, lasting: Lasting) -> Lasting:
        if self.under_way:
            return lasting
        later = replace(lasting, until=replace(self, under_way=True))
        none = Boost((0,) * len(lasting.boost.stats))
        return Lasting(lasting.context, lasting.turn, none, until=self, later=later)

    def is_over(self, state: CardState, lasting: Lasting, piece: Piece, turn_ends: bool) -> bool:
        if self.under_way:
            return turn_ends
        start = UntilNextTurn("start", "your opponent's")
        return not self.turns or start.is_over(state, lasting, piece, turn_ends)

    def following(self, lasting: Lasting) -> Lasting | None:
        if not self.under_way:
            return lasting.later if self.turns else None
        rest = TheirTurns(self.turns - 1)
        return rest.begun(replace(lasting, until=rest)) if rest.turns else None


SPEC = NodeSpec(
    node=TheirTurns,
    tag="their turns",
    fields={"turns": Natural, "under_way": bool},
    grammar=on_a_grid(
        [
            Rule(
                "duration",
                TheirTurns,
                en="in your opponent <_of> next <turns:count> turns",
                ru="на <turns:count> хода =противника",
                penalty=-1,
            )
        ]
    ),
    examples=["Target creature gets +1/+1 in your opponent's next 2 turns."],
)
