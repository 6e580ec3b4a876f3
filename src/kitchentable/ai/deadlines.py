"""A deadline that all the thinking under it can see, however deep in a line or in a game's priors.

The rules never look at it.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from math import inf
from time import monotonic

_deadline = ContextVar("deadline", default=inf)


class TimeUp(Exception):
    pass


@contextmanager
def until(deadline: float) -> Iterator[None]:
    """Leave the block where `mind_the_time` finds the deadline past, on `time.monotonic`'s clock.

    Under a deadline that comes no later it adds nothing, and the outer block is the one to be left.
    """
    if deadline >= _deadline.get():
        yield
        return
    outer = _deadline.set(deadline)
    try:
        with suppress(TimeUp):
            yield
    finally:
        _deadline.reset(outer)


def is_late() -> bool:
    return monotonic() > _deadline.get()


def mind_the_time() -> None:
    if is_late():
        raise TimeUp
