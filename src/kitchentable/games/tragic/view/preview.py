"""What a preview of a move follows and shows."""

from kitchentable.core.game import Game
from kitchentable.core.steps import Action
from kitchentable.effects.answers import PASS
from kitchentable.effects.view.preview import CardPreviewer
from kitchentable.games.tragic.rules import phases
from kitchentable.games.tragic.rules.combat import Block
from kitchentable.games.tragic.rules.pile import Answer
from kitchentable.games.tragic.rules.power import ChooseSource
from kitchentable.games.tragic.rules.rescue import SaveOrLetDie
from kitchentable.games.tragic.rules.state import Tragic
from kitchentable.games.tragic.rules.strikes import ChooseShield, Divide


class TragicPreviewer(CardPreviewer[Tragic]):
    shown = frozenset(["moment", "strike", "dies"])

    def answers(self, state: Tragic, world: Game) -> list[Action]:
        match state.question:
            case Divide() | ChooseShield() | ChooseSource():
                return [world.default_action()]
            case SaveOrLetDie():
                return [PASS]
            case Answer():
                return [PASS] if state.pile or state.phase != phases.END else []
            case Block():
                return world.actions()[:1]  # To hold back, unless the unit must block.
        return super().answers(state, world)
