"""Where the kernel calls on the rules. It is apart from state.py, which so imports no chapter."""

from kitchentable.games.overworld.rules.fighters import NOBODY
from kitchentable.games.overworld.rules.players import victory
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.turns.turn import Turn


class PlayableOverworld(Overworld):
    """The class of every game's state."""

    __slots__ = ()

    def advance(self) -> None:
        pending = self.pending
        while not self.result:
            step = pending[-1]
            if self.dying and not step.midway:
                victory.remove_defeated(self)
            elif not step.asks:
                pending.pop().run(self)
            elif step.midway and step.is_obsolete(self):
                pending.pop()
            else:
                self.to_move = step.seat
                break

    def retire(self, seat: int, reason: str) -> None:
        player = self.seats[seat]
        if not player.fate:
            player.fate, player.killer = reason, NOBODY
        victory.remove_defeated(self)

    def settled(self) -> bool:
        return isinstance(self.pending[-1], Turn)
