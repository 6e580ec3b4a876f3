"""Every way in which chance could answer an action."""

import kitchentable as kt
from kitchentable.core.chance import Chance
from kitchentable.core.game import state_of

MOST_SIDES = 36
"""A finer roll is a shell's scatter. Its two ends and its middle are tried."""
MOST_ROLLS = 6
"""In one action, since a tie may be rolled again for ever."""


class Scripted(Chance):
    """It gives the results in its script and then zeros, and notes what else each could be."""

    def __init__(self, script):
        super().__init__(b"")
        self.script, self.others = list(script), []
        self.exact = True

    def below(self, limit):
        self.exact &= limit <= MOST_SIDES and self.counter < MOST_ROLLS
        if self.counter >= MOST_ROLLS:
            return super().below(limit)
        self.counter += 1
        if self.counter > len(self.script):
            results = range(1, limit) if limit <= MOST_SIDES else (limit // 2, limit - 1)
            self.others += [[*self.script, result] for result in results]
            self.script.append(0)
        return self.script[self.counter - 1]

    def shuffled(self, items):
        """Each item comes first once."""
        self.exact &= len(items) <= 2
        cut = self.below(len(items)) if items else 0
        return [*items[cut:], *items[:cut]]


def results(game, action, exact=False):
    """The positions that an action can lead to, by their saves. If `exact`, none is left out."""
    found, scripts = {}, [[]]
    while scripts:
        twin = game.clone()
        state = state_of(twin)
        state.chance = chance = Scripted(scripts.pop())
        twin.apply(action)
        assert chance.exact or not exact
        state.chance = Chance(b"")
        found[kt.dumps(twin)] = twin
        scripts += chance.others
    return found
