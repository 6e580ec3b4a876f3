"""What a preview of a move follows and shows."""

from kitchentable.core.preview import Harm, Previewer
from kitchentable.games.battles.board.pieces import DESTROYED, FIELD
from kitchentable.games.battles.rules.state import Battles


class BattlesPreviewer(Previewer[Battles]):
    def harm(self, before: Battles, after: Battles) -> list[Harm]:
        harm: list[Harm] = []
        for was, now in zip(before.pieces, after.pieces, strict=True):
            if now.status == DESTROYED != was.status:
                harm.append({"piece": now.id, "wounds": 0, "fate": "dies"})
            elif was.status == FIELD != now.status:
                harm.append({"piece": now.id, "wounds": 0, "fate": "leaves"})
            elif now.hits > was.hits:
                harm.append({"piece": now.id, "wounds": now.hits - was.hits, "fate": "stays"})
        return harm
