"""What a preview of a move follows and shows."""

from kitchentable.core.game import Game
from kitchentable.core.steps import Action
from kitchentable.effects.view.preview import CardPreviewer
from kitchentable.games.heroes.rules.combat import NameDefender
from kitchentable.games.heroes.rules.state import Heroes


class HeroesPreviewer(CardPreviewer[Heroes]):
    def answers(self, state: Heroes, world: Game) -> list[Action]:
        if isinstance(state.question, NameDefender):
            return world.actions()
        return super().answers(state, world)
