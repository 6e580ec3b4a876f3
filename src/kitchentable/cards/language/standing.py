"""A sentence that holds while its card is in play, taken apart for the rules to apply."""

from collections.abc import Callable, Iterator

from kitchentable.cards.language import tree as t

# How often it must be looked at again, from least to most.
ALWAYS = 0  # It holds, whatever happens.
ON_BOARD = 1  # When a card enters or leaves play.
ON_COUNTERS = 2  # Also when its own card's wounds or a resource change.
ENTANGLED = 3  # After anything at all.


class Standing:
    __slots__ = ("conditions", "group", "keywords", "quantity", "stats", "surcharge", "vigilance")

    def __init__(self, effect: t.Effect, reach: Callable[[t.OnCards], t.Selector]) -> None:
        self.conditions: tuple[t.Condition, ...] = ()
        self.quantity: t.Quantity | None = None
        while isinstance(effect, t.If):
            self.conditions += (effect.condition,)
            effect = effect.effect
        if isinstance(effect, t.ForEach):
            self.quantity, effect = effect.quantity, effect.effect
        self.stats: tuple[int, ...] = ()
        self.keywords: tuple[t.Keyword, ...] = ()
        self.surcharge = 0
        if isinstance(effect, t.CostChange):
            self.group, self.surcharge = reach(effect), effect.amount
        else:
            assert isinstance(effect, t.Change)
            self.group, self.stats, self.keywords = reach(effect), effect.stats, effect.keywords
        self.vigilance = max(self._needs(), default=ALWAYS)

    def _needs(self) -> Iterator[int]:
        if not self.surcharge and _shifting(self.group):
            yield ENTANGLED
        quantities = [self.quantity] if self.quantity else []
        for condition in self.conditions:
            if isinstance(condition, t.Has):
                quantities.append(condition.quantity)
            else:
                yield ON_COUNTERS if condition == t.Is(t.THIS, "wounded") else ENTANGLED
        for quantity in quantities:
            if isinstance(quantity, t.Stock):
                yield ON_COUNTERS
            else:
                steady = quantity.zone == "play" and not _shifting(quantity.group)
                yield ON_BOARD if steady else ENTANGLED


def _shifting(group: t.Selector) -> bool:
    """Whether a card in play can come to fit a description, or cease to."""
    return bool(group.states or group.keywords) or any(stat != "cost" for stat, _ in group.bounds)
