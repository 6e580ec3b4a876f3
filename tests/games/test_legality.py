"""The card games list their moves quickly and explain refusals slowly. The two must agree.

Along random games, every action of a known form is tried, legal or not.
"""

import random
from itertools import product

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from tests.effects.awkward import awkward_game as awkward_heroes
from tests.effort import rounds
from tests.games.tragic.awkward import awkward_game as awkward_tragic

MOST_DECISIONS = 400
LOOKS = 0.15
PLAYS = ["play card", "use piece ability"]
USES = ["use piece ability", "use piece ability piece"]
# By game and question. `piece`, `card`, `ability` and `cell` stand for each that there could be.
FORMS = {
    "heroes": {
        "main": ["play card", "play card piece", "attack piece piece", "shoot piece piece", *USES]
    },
    "tragic": {
        "main": [*PLAYS, "combat"],
        "answer": PLAYS,
        "save": PLAYS,
        "attack": ["attack piece piece", "hold piece"],
        "block": ["block piece piece", "hold piece"],
    },
    "berserk": {
        "recruit": ["recruit card", "redeal", "done"],
        "deploy": ["deploy card cell", "done"],
        "main": [
            *("move piece cell", "prepare piece", *USES),
            *(f"{verb} piece piece" for verb in ("strike", "shoot", "throw", "discharge")),
        ],
        "sudden": USES,
    },
}


def every_action(state):
    parts = {
        "piece": [*state.pieces, state.next_id],
        "card": [*state.catalogue.cards, "No Such Card"],
        "ability": range(3),
        "cell": range(-1, 31),
    }
    for form in FORMS[state.game_id].get(state.question.tag, ()):
        verb, *slots = form.split()
        yield from ((verb, *rest) for rest in product(*(parts[slot] for slot in slots)))


def disagreements(game):
    state, legal = state_of(game), set(game.actions())
    # Berserk's view asks about the start of an action, so a good start has no refusal there.
    starts = {action[:-1] for action in legal} - legal if state.game_id == "berserk" else ()
    for action in every_action(state):
        refusal = state.question.refusal(state, action)
        if (refusal is None) != (action in legal or action in starts):
            yield action, refusal


GAMES = {
    "heroes": lambda seed: kt.new_game("heroes", seed=seed),
    "awkward heroes": awkward_heroes,
    "tragic": lambda seed: kt.new_game("tragic", seed=seed, players=2 + seed % 2),
    "awkward tragic": awkward_tragic,
    "berserk": lambda seed: kt.new_game("berserk", seed=seed, size=("mini", "full")[seed % 2]),
}


@pytest.mark.parametrize("seed", rounds(6))
@pytest.mark.parametrize("start", GAMES.values(), ids=GAMES)
def test_an_action_has_a_refusal_exactly_when_it_is_not_listed(start, seed):
    game, chance, looks = start(seed), random.Random(seed), 0
    for _ in range(MOST_DECISIONS):
        if game.over:
            break
        if state_of(game).question.tag != "main" or chance.random() < LOOKS or not looks:
            assert list(disagreements(game)) == [], state_of(game).question.tag
            looks += 1
        game.apply(chance.choice(game.actions()))

    assert looks
