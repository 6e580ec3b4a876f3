"""How hard the tests try. `make soak` runs them all again with THOROUGH=1."""

import os
from math import ceil

import pytest

THOROUGH = bool(os.environ.get("THOROUGH"))
SHARE = 1 if THOROUGH else 0.35


def rounds(most):
    return range(ceil(most * SHARE))


def repeat(*values, **how):
    """A case that goes the way of another, with other numbers. Only `make soak` runs it."""
    return pytest.param(*values, marks=pytest.mark.soak, **how)
