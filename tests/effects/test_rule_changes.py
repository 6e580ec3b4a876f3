"""On boards full of can't and must, menus, refusals and the bots all agree."""

from random import Random

import pytest

import kitchentable as kt
from kitchentable.ai import lines
from kitchentable.core.game import state_of
from tests.effort import rounds
from tests.games.berserk import scenario as berserk
from tests.games.heroes import scenario as heroes
from tests.games.tragic import scenario as tragic

EVERYWHERE = [
    *("Menace.", "Windfury.", "Double strike.", "Taunt.", "Hexproof.", "Defender.", "Reach."),
    *("This must attack if able.", "This must block if able.", "This must be blocked if able."),
    *("This can't attack alone.", "This can't block.", "This can't strike back."),
    *("All creatures able to block this do so.", "This can block an additional creature."),
    *("This strikes last.", "This can block only wounded creatures.", "Flying."),
    "Enemy creatures must attack if able.",
    "When this attacks, stun target enemy creature.",
    "When this attacks, it can attack again.",
]
WITH_LEADERS = ["Trample.", "Rush.", "No more than two creatures can attack each turn."]
OWN = {
    "heroes": [*WITH_LEADERS, "Your hero has +2 Attack.", "Shot 1.", "This can't attack heroes."],
    "tragic": [
        *WITH_LEADERS,
        *("This can't block alone.", "This can't be blocked by more than one unit.", "Menace."),
        *("Enemy units can't attack you.", "This can't be blocked except by three or more units."),
    ],
    "berserk": ["This can't move.", "Shot 1-2-2.", "Stealth.", "This can't attack flyers."],
}


def board(game, luck):
    def texts():
        return [" ".join(luck.sample(EVERYWHERE + OWN[game], 2)) for _ in range(5)]

    if game == "heroes":
        sides = [[heroes.creature(f"{s}{n}", 1, 6, t) for n, t in enumerate(texts())] for s in "AB"]
        return heroes.position(*sides).game
    if game == "tragic":
        sides = [[tragic.unit(f"{s}{n}", "1/1/6", t) for n, t in enumerate(texts())] for s in "ABC"]
        return tragic.position(*sides, players=3).game
    sides = [[berserk.creature(f"{s}{n}", t) for n, t in enumerate(texts())] for s in "AB"]
    placed = [
        [
            card if "Flying." in card.text else card.at(column + row)
            for card, column in zip(cards, "ABCDE", strict=True)
        ]
        for cards, row in zip(sides, "34", strict=True)
    ]
    return berserk.position(*placed).game


def conceivable(state):
    """Some actions of each form that the open question might take."""
    question, ids = state.question, list(state.pieces)
    if question.tag in ("attack", "block"):
        unit = question.waiting[0]
        return [("hold", unit), *((question.tag, unit, id) for id in ids)]
    if question.tag == "defend":
        # Its refusal takes any defender for an illegal one.
        legal = question.actions(state)
        return [("allow",), *(("defend", id) for id in ids if ("defend", id) not in legal)]
    verbs = {"heroes": ("attack", "shoot"), "tragic": (), "berserk": ("strike", "shoot")}
    own = [id for id in ids if state.pieces[id].seat == question.seat][:3]
    blows = [(verb, one, other) for verb in verbs[state.game_id] for one in own for other in ids]
    return [("end",), *blows] if question.tag == "main" else []


@pytest.mark.parametrize("game", OWN)
def test_each_question_has_an_answer_each_refusal_a_reason_and_each_bot_a_legal_move(game):
    for seed in rounds(3):
        world = board(game, luck := Random(seed))
        for _ in range(80):
            if world.over:
                break
            state, legal = state_of(world), world.actions()
            assert legal, seed
            for action in conceivable(state):
                refusal = state.question.refusal(state, action)
                assert (refusal is None) is (action in legal), (seed, action, refusal)
                assert refusal is None or state.phrasebook.say(refusal)
            liked = [world.default_action(), *lines.candidates(world), *(lines.scores(world) or ())]
            assert set(liked) <= set(legal), seed
            world.view(world.to_move)
            world.apply(luck.choice([*legal, world.default_action()]))
        assert kt.dumps(kt.loads(kt.dumps(world))) == kt.dumps(world)


def test_a_bot_pacifies_the_stronger_enemy():
    hand = [heroes.spell("Target creature can't attack or block.")]
    table = heroes.position(heroes.side(hand=hand), [heroes.WOLF, heroes.BEAR])

    assert kt.bot("medium", seed=1).choose(table.game) == ("play", "Spell", table[heroes.BEAR].id)


def test_a_bot_attacks_with_its_weapon():
    table = heroes.position([heroes.gear("weapon", "Axe", "3/2.")], [heroes.WOLF(closed=True)])

    assert kt.bot("medium", seed=1).choose(table.game) == ("attack", 0, table[heroes.WOLF].id)
