"""How hard the tests try. `make soak` runs them all again with THOROUGH=1."""

import os
from math import ceil

THOROUGH = bool(os.environ.get("THOROUGH"))
SHARE = 1 if THOROUGH else 0.35


def rounds(most):
    return range(ceil(most * SHARE))
