"""What the card games' previews have in common."""

from typing import TypeVar

from mypy_extensions import mypyc_attr

from kitchentable.core.game import Game
from kitchentable.core.preview import Harm, Previewer
from kitchentable.core.steps import Action
from kitchentable.effects.answers import PASS, Answer
from kitchentable.effects.batches import OrderTriggers
from kitchentable.effects.pauses import GO_ON, Pause
from kitchentable.effects.resolution import AboutEffect
from kitchentable.effects.state import CardState

S = TypeVar("S", bound=CardState)


@mypyc_attr(allow_interpreted_subclasses=True)
class CardPreviewer(Previewer[S]):
    def answers(self, state: S, world: Game) -> list[Action]:
        question = state.question
        if isinstance(question, AboutEffect | OrderTriggers) and state.in_combat():
            return [world.default_action()]
        if isinstance(question, Pause):
            return [GO_ON]
        return [PASS] if isinstance(question, Answer) else []

    def harm(self, before: S, after: S) -> list[Harm]:
        harm: list[Harm] = []
        for old in before.pieces.values():
            now = after.pieces.get(old.id)
            if now is None:
                graves = [
                    state.sides[old.owner].graveyard.count(old.card.printed)
                    for state in (before, after)
                ]
                dies = old.card.token or graves[1] > graves[0]
                harm.append({"piece": old.id, "wounds": 0, "fate": "dies" if dies else "leaves"})
                continue
            # A leader's maximum can move its wounds without harming it.
            wounds = old.health - now.health if old.id < after.players else now.wounds - old.wounds
            if wounds:
                harm.append({"piece": old.id, "wounds": wounds, "fate": "stays"})
        return harm
