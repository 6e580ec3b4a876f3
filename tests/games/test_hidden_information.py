"""The conformance suite notices a game that lets its bots or its players see a secret."""

import pytest

from kitchentable.core.asking import asking
from kitchentable.core.state import State
from kitchentable.core.steps import Question, Step
from kitchentable.games.spec import GameSpec
from tests.conformance import check_asking, check_redeal, check_secrets, opened


class Roll(Step):
    def run(self, state):
        state.redeal_all_but(None)
        for seat, die in enumerate(state.dice):
            state.announce(seat, die)


class Guess(Question):
    tag = "guess"

    def actions(self, state):
        return [("guess", face) for face in range(6)]

    def answer(self, state, action):
        if action[1] == state.dice[1 - self.seat]:
            state.finish((self.seat,), "guessed")
        else:
            state.pending.append(Guess(1 - self.seat))

    def prompt(self, state):
        return {"key": "ask.guess", "values": {}}


class Dice(State):
    """Each seat hides a die, and the first to guess the other's wins."""

    game_id = "dice"

    def __init__(self, chance):
        super().__init__(2, chance)
        self.dice = [0, 0]
        self.pending += [Guess(0), Roll()]

    def announce(self, seat, die):
        self.emit_private(seat, "roll", face=die, sides=6)

    def redeal_all_but(self, seat):
        self.dice = [die if i == seat else self.chance.below(6) for i, die in enumerate(self.dice)]

    def redeal(self, seat):
        self.redeal_all_but(seat)


class NeverRedealt(Dice):
    def redeal(self, seat):
        pass


class SilentAndNeverRedealt(NeverRedealt):
    def announce(self, seat, die):
        pass


class NotRedealtForSpectators(Dice):
    def redeal(self, seat):
        if seat is not None:
            self.redeal_all_but(seat)


def own_die(state, seat):
    dice = [die if i == seat else None for i, die in enumerate(state.dice)]
    return {"seat": seat, "dice": dice, "asking": asking(state, seat)}


def both_dice(state, seat):
    return {"seat": seat, "dice": list(state.dice)}


def spec(start, view):
    def save(state):
        return {"dice": state.dice}

    return GameSpec(id="dice", start=start, save=save, load=None, view=view, view_type=dict)


def test_a_game_that_keeps_its_secrets_passes():
    fair = spec(Dice, own_die)
    game, _ = opened(fair, 0, {})

    check_asking(game)
    check_secrets(game, 1)
    assert check_redeal(fair, 0, {}) == {(0, 1), (1, 0), (0, None), (1, None)}


@pytest.mark.parametrize(
    ("start", "view", "complaint"),
    [
        (SilentAndNeverRedealt, own_die, "keeps a part of its view from seat"),
        (NeverRedealt, both_dice, "keeps the event 'roll' from seat"),
        (NotRedealtForSpectators, own_die, r"redeal\(None\) never changes"),
    ],
)
def test_a_secret_that_is_not_dealt_afresh_is_noticed(start, view, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_redeal(spec(start, view), 0, {})


def test_a_view_that_shows_a_secret_or_lacks_the_question_is_noticed():
    game, _ = opened(spec(Dice, both_dice), 0, {})

    with pytest.raises(AssertionError, match="shows what its seat cannot know"):
        check_secrets(game, 1)
    with pytest.raises(AssertionError, match='needs "asking"'):
        check_asking(game)


def test_a_private_event_has_any_values_and_the_others_hear_none_of_them():
    game, events = opened(spec(Dice, own_die), 0, {})

    assert [(event.key, event.values) for event in events if event.seen_by(0)] == [
        ("roll", {"seat": 0, "face": game.view(0)["dice"][0], "sides": 6}),
        ("roll_unseen", {"seat": 1}),
    ]
