"""What each kind of amount usually comes to."""

from collections.abc import Callable
from typing import Any

from kitchentable.ai.cards.rows.base import USUAL_X, estimate
from kitchentable.cards.language.amount import Amount
from kitchentable.effects.amounts.arithmetic import Arithmetic
from kitchentable.effects.amounts.by_die import ByDie
from kitchentable.effects.amounts.cells_moved import CellsMoved
from kitchentable.effects.amounts.count import Count
from kitchentable.effects.amounts.counters import CounterCount
from kitchentable.effects.amounts.done import Done
from kitchentable.effects.amounts.grid.classes import ClassCount
from kitchentable.effects.amounts.grid.empty_cells import EmptyCells
from kitchentable.effects.amounts.moved import Moved
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.amounts.number_of import NumberOf
from kitchentable.effects.amounts.random_number import RandomNumber
from kitchentable.effects.amounts.stat import StatOf
from kitchentable.effects.amounts.strike_of import StrikeOf
from kitchentable.effects.amounts.unspent import Unspent
from kitchentable.effects.graves.stat_of_moved import StatOfMoved
from kitchentable.effects.graves.tally import Tally

ESTIMATES: dict[type[Amount], Callable[[Any], float]] = {
    Number: lambda number: USUAL_X if number.fixed is None else number.value,
    NumberOf: lambda number: 3,
    Done: lambda done: 3.5 if done.what == "roll" else 2,
    StatOf: lambda stat: 8 if stat.subject.nouns else 3,
    RandomNumber: lambda number: (number.least + number.most) / 2,
    Arithmetic: lambda sum: max(sum.of(estimate(sum.first), estimate(sum.second)), 0),
    CounterCount: lambda count: 2,
    StrikeOf: lambda strike: 2.5,
    ByDie: lambda die: sum(die.numbers) / len(die.numbers),
    Unspent: lambda unspent: 1,
    ClassCount: lambda count: 2,
    EmptyCells: lambda count: 3,
    CellsMoved: lambda moved: 1,
    StatOfMoved: lambda stat: 4,
    Tally: lambda tally: 2,
    Moved: lambda moved: 1,
    Count: lambda count: 2,
}
