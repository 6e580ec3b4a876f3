import pytest

from kitchentable.games.battles.rules import shooting
from kitchentable.games.battles.shots.ballistics import VolleyResult


@pytest.fixture
def shell(monkeypatch):
    """Says what the next shells do to a piece, in place of the physics."""

    def strikes(table, sheet, topples):
        real, id = shooting._fly, table[sheet].id

        def fly(state, volley):
            film = real(state, volley).film
            return VolleyResult(frozenset([id]), frozenset([id]), frozenset([id] * topples), film)

        monkeypatch.setattr(shooting, "_fly", fly)

    return strikes
