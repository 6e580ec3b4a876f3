"""For as long as this remains closed. Once that is untrue, the change is over for good."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Condition, Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, THIS
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.conditions.is_ import Is
from kitchentable.effects.data.pieces import Lasting, Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.pieces.change import Change


@dataclass(frozen=True)
class AsLongAs(Duration):
    condition: Condition
    """Its "it" is the card that is changed."""

    def english(self, say: Wording) -> str:
        return f"for as long as {self.condition.english(say)}"

    def russian(self, say: RussianWording) -> str:
        return f"на то время, пока {self.condition.russian(say)}"

    def check(self, checker: Checker, words: str) -> None:
        it = checker.it
        checker.it = it._replace(kinds=checker.picked or it.kinds, this=False)
        checker.conditions((self.condition,))
        checker.it = it

    @property
    def is_polled(self) -> bool:
        return True

    def as_condition(self, change: Effect) -> Effect | None:
        return None if IT in self.condition.selectors() else If(self.condition, change)

    def is_over(self, state: CardState, lasting: Lasting, piece: Piece, turn_ends: bool) -> bool:
        context = lasting.context.with_pieces((), (piece.id,))
        return context.seat not in state.pieces or not self.condition.holds(state, context)


def _when_it_is(game: Vocabulary, change: Change, state: str) -> Effect | None:
    """ "Has +2/+0 when wounded" holds for as long as it is."""
    is_static = change.target == THIS and change.static_clauses(after_ability=False)
    return If(Is(THIS, state), change) if is_static else None


SPEC = NodeSpec(
    node=AsLongAs,
    tag="as long as",
    fields={"condition": Condition},
    grammar=[
        Rule(
            "duration",
            AsLongAs,
            en="for as long as <condition>",
            ru="(на [всё] то время|[,] до тех пор) [,] пока <condition>",
        ),
        Rule(
            "duration",
            lambda game, subject, state: AsLongAs(Is(subject, state)),
            en="[for] as long as <subject:known> (remains|stays) <STATE>",
            ru="[,] [до тех пор [,]] пока <subject:known> остаётся <STATE>",
            borrowed=True,
        ),
        Rule(
            "sentence",
            _when_it_is,
            en="<change> when <STATE>",
            ru="<change> [,] когда [он|она|оно] <STATE>",
            penalty=-1,
        ),
    ],
    examples=["Target creature gets +1/+1 for as long as you have 2 or more creatures."],
)
