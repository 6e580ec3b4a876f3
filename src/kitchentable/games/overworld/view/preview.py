"""What a preview of a move follows and shows."""

from kitchentable.core.game import Game
from kitchentable.core.preview import Harm, Previewer
from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules.combat.damage import PASS, Defend
from kitchentable.games.overworld.rules.state import Overworld


class OverworldPreviewer(Previewer[Overworld]):
    shown = frozenset(
        {
            *("attack", "defended", "immune", "shield_held", "hit", "effect", "broke", "totem"),
            *("push", "fizzle", "defeat", "trap", "thrown", "leap", "slain", "won"),
        }
    )

    def answers(self, state: Overworld, world: Game) -> list[Action]:
        return [PASS] if isinstance(state.question, Defend) else []

    def harm(self, before: Overworld, after: Overworld) -> list[Harm]:
        harm: list[Harm] = []
        for was, now in zip(before.seats, after.seats, strict=True):
            if now.fate and not was.fate:
                harm.append({"piece": was.id, "wounds": was.life, "fate": "dies"})
            elif now.life < was.life:
                harm.append({"piece": was.id, "wounds": was.life - now.life, "fate": "stays"})
        for monster in before.fight.monsters if before.fight else ():
            if left := after.fighter(monster.id):
                if wounds := monster.health - left.health:
                    harm.append({"piece": monster.id, "wounds": wounds, "fate": "stays"})
            elif after.fight or after.player.triumphs > before.player.triumphs:
                harm.append({"piece": monster.id, "wounds": monster.health, "fate": "dies"})
        return harm
