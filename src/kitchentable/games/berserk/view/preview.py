"""What a preview of a move follows and shows."""

from kitchentable.core.game import Game
from kitchentable.core.steps import Action
from kitchentable.effects.answers import PASS
from kitchentable.effects.attacks.rolls import ChooseDie
from kitchentable.effects.view.preview import CardPreviewer
from kitchentable.games.berserk.rules.abilities import Priority
from kitchentable.games.berserk.rules.combat import NameDefender, Sudden
from kitchentable.games.berserk.rules.dice import ROLLS
from kitchentable.games.berserk.rules.rolling import Weaken
from kitchentable.games.berserk.rules.state import Berserk


class BerserkPreviewer(CardPreviewer[Berserk]):
    shown = frozenset(["blows", "lands"])
    unforeseeable = frozenset(["reveal"])
    rolls = ROLLS

    def answers(self, state: Berserk, world: Game) -> list[Action]:
        match state.question:
            case NameDefender():
                return world.actions()
            case Sudden() | Priority():
                return [PASS]
            case Weaken() | ChooseDie():
                return [world.default_action()]
        return super().answers(state, world)
