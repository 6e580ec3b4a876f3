"""What each kind of amount usually comes to."""

from collections.abc import Callable
from typing import Any

from kitchentable.cards.language.amount import Amount
from kitchentable.effects.amounts.count import Count
from kitchentable.effects.amounts.number import Number

ESTIMATES: dict[type[Amount], Callable[[Any], float]] = {
    Number: lambda number: number.value,
    Count: lambda count: 2,
}
