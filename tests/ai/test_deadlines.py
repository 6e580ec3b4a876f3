"""Thinking ends at the deadline, whatever the cards. The clock here ticks once for each move."""

import sys

import pytest

import kitchentable as kt
from kitchentable.ai.coach import Coach
from kitchentable.core.game import state_of
from kitchentable.core.saving import packed, save_setup, save_state
from kitchentable.replays.record import Entry, Player, Record
from kitchentable.replays.review import review
from tests.ai.tireless import TIRELESS, with_engines
from tests.effort import THOROUGH

DEADLINES = [0, 7, 40, 300] if THOROUGH else [0, 7, 40]
GRACE = 2
COACHS_GRACE = 55  # It must still put a number to each of four moves.

TEXTS = [
    ("berserk", "Sudden: Open each creature."),
    ("berserk", "Sudden: Target creature gets +1 life. Open each creature."),
    ("heroes", "Pay 0: Target creature gets +1/+0."),
    ("tragic", "Pay 0: This gets +1 ST."),
    ("tragic", "Pay 0: Target unit gets +1 ST until end of turn."),
]


class Clock:
    def __init__(self, monkeypatch, game):
        self.now = 0
        rules = type(state_of(game))
        advance = rules.advance

        def ticking(state):
            self.now += 1
            advance(state)

        monkeypatch.setattr(rules, "advance", ticking)
        for name, module in list(sys.modules.items()):
            if name.startswith("kitchentable.") and hasattr(module, "monotonic"):
                monkeypatch.setattr(module, "monotonic", lambda: self.now)

    def overrun(self, think, game, moves):
        """How many more than so many moves were played, and what was thought."""
        deadline = self.now + moves
        thought = think(game, deadline)
        return self.now - deadline, thought


def decisions(game):
    """The first of each kind that the defaults lead to, with an attack where there is one."""
    seen = set()
    for _ in range(25):
        kind = state_of(game).question.tag
        if kind not in seen and len(game.actions()) > 1:
            seen.add(kind)
            yield game
        attacks = [action for action in game.actions() if action[0] in ("strike", "attack")]
        game.apply(attacks[0] if attacks else game.default_action())


@pytest.mark.parametrize("name", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("game_id", "text"), TEXTS)
def test_a_bot_stops_at_its_deadline(game_id, text, name, tmp_path, monkeypatch):
    start = with_engines(game_id, tmp_path, text + TIRELESS, 5, 5, text + TIRELESS)
    clock = Clock(monkeypatch, start)
    for game in decisions(start):
        for moves in DEADLINES:
            overrun, action = clock.overrun(kt.bot(name, 0).choose, game, moves)
            assert overrun <= GRACE
            assert action in game.actions()


@pytest.mark.parametrize(("game_id", "text"), TEXTS)
def test_the_coach_stops_at_its_deadline_and_still_advises(game_id, text, tmp_path, monkeypatch):
    start = with_engines(game_id, tmp_path, text + TIRELESS, 5, 5, text + TIRELESS)
    clock = Clock(monkeypatch, start)
    for game in decisions(start):
        asked = game.actions()[-1]
        for moves in DEADLINES:
            overrun, advice = clock.overrun(
                lambda game, deadline, also=asked: Coach(0).advise(game, deadline, also),
                game,
                moves,
            )
            assert overrun <= COACHS_GRACE
            assert len(advice) > 1
            assert asked in [action for action, _ in advice]


@pytest.mark.parametrize("game_id", ["battles", "overworld"])
def test_hard_stops_at_its_deadline_in_a_game_without_card_text(game_id, monkeypatch):
    game, medium = kt.new_game(game_id, seed=3), kt.bot("medium", 1)
    while state_of(game).question.tag not in ("manoeuvre", "turn"):
        game.apply(medium.choose(game))
    clock = Clock(monkeypatch, game)
    for moves in DEADLINES[:3]:
        overrun, action = clock.overrun(kt.bot("hard", 0).choose, game, moves)
        assert overrun <= 10  # A default may play a fight out, and a search begin its lines.
        assert action in game.actions()


def test_a_late_bot_in_berserk_still_fights(tmp_path):
    game = with_engines("berserk", tmp_path, TEXTS[0][1] + TIRELESS, 5, 1)
    assert kt.bot("medium", 0).choose(game, deadline=0) != ("end",)


def test_a_late_review_does_not_go_through_every_move_of_a_long_turn(tmp_path, monkeypatch):
    game = with_engines("heroes", tmp_path, "Pay 0: This gets +1/+0." + TIRELESS)
    entries = [Entry(None, [], [], packed(save_state(game)))]
    for _ in range(100):
        game.apply(("use", 2, 0))
        entries.append(Entry(0, [["use", 2, 0]], [], packed(save_state(game))))
    record = Record([Player("me", None)] * 2, packed(save_setup(game)), entries)
    clock = Clock(monkeypatch, game)

    assert review(record, 0, seconds=1).turning_points
    assert clock.now < 100
