"""When a creature is about to be healed, block that healing, or double it."""

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import MOST_AMOUNT
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_grid
from kitchentable.core.codec import Record
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.damage.life import Healing
from kitchentable.effects.data.context import Context
from kitchentable.effects.resolution import Resolve, queue_rest
from kitchentable.effects.state import CardState


@dataclass(frozen=True)
class AlterHealing(Effect):
    doubles: bool
    """Or else it blocks."""

    def english(self, say: Wording) -> str:
        return f"{'double' if self.doubles else 'block'} that healing"

    def russian(self, say: RussianWording) -> str:
        return f"{'удвойте' if self.doubles else 'заблокируйте'} это излечение"

    def check(self, checker: Checker, words: str) -> None:
        if checker.event != t.ABOUT_TO_HEAL:
            checker.refuse(Reason("graves.no_healing", words=excerpt(words)))

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def _place(self, state: CardState, context: Context) -> int | None:
        """That of the healing, among the steps that are pending."""
        subject = context.event.subject if context.event else None
        places = range(len(state.pending))[::-1]
        steps = ((place, state.pending[place]) for place in places)
        return next((at for at, s in steps if isinstance(s, Healing) and s.piece == subject), None)

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self._place(state, context) is not None

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        place = self._place(state, context)
        if place is None:
            return
        step = state.pending.pop(place)
        assert isinstance(step, Healing)
        if step.piece in state.pieces:
            key = "healing_doubled" if self.doubles else "healing_blocked"
            state.note(key, state.pieces[step.piece])
        if self.doubles:
            doubled = Healing(step.piece, min(2 * step.amount, MOST_AMOUNT), step.gains)
            state.pending.insert(place, doubled)
        elif isinstance(rest := state.pending[place - 1], Resolve):
            failed = replace(rest.context.memory, failed=True)
            state.pending[place - 1] = Resolve(rest.context.with_memory(failed))


SPEC = NodeSpec(
    node=AlterHealing,
    tag="alter healing",
    fields={"doubles": bool},
    grammar=[
        *(
            Rule("action", AlterHealing(doubles), en=en, ru=ru, needs=has_grid)
            for doubles, en, ru in (
                (False, "block that healing", "заблокируйте =это излечение"),
                (True, "double that healing", "удвойте =это излечение"),
            )
        ),
    ],
    examples=["Block that healing.", "Double that healing."],
    steps=[Record(Healing, piece=int, amount=int, gains=bool)],
)
