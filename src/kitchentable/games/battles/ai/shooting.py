"""Which shot a bot takes."""

from kitchentable.core.steps import Action
from kitchentable.games.battles.ai.evaluation import heuristic_of
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules.question import DONE
from kitchentable.games.battles.rules.shooting import Shooting, aimed, chances
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.shots.ballistics import Shot
from kitchentable.games.battles.shots.estimate import rough_chance

SHORTLIST = 4
SAMPLES = 16


def best_shot(state: Battles, question: Shooting) -> Action:
    """A rough guess picks a few shots. A closer look at those counts all who are in the way."""
    heuristic, shots, field = heuristic_of(state), question.shots(state), state.setup.battlefield
    enemies = state.enemies(question.seat, WARRIOR, GUN, MACHINE)
    worths = {enemy.id: heuristic.hit_worth(state, enemy) for enemy in enemies}

    def guess(shot: Shot) -> float:
        gun, target, solution = shot
        assert target
        chance = rough_chance(field, solution.weapon, solution.muzzle, target)
        return chance * worths[target.id] / _price(gun)

    def gain(action: Action) -> float:
        shot = aimed(state, action)
        assert shot
        total = guesses[action] / SAMPLES  # For shots too long for the samples to score.
        for id, chance in chances(state, shot, SAMPLES).items():
            piece = state.pieces[id]
            sign = -1 if piece.side == question.seat else 1
            total += chance * heuristic.hit_worth(state, piece) * sign
        return total / _price(shot.gun)

    guesses = {action: guess(shot) for action, shot in shots.items()}
    likeliest = sorted(guesses, key=lambda action: -guesses[action])[:SHORTLIST]
    gains = {action: gain(action) for action in likeliest}
    best = max(likeliest, key=gains.__getitem__)
    return DONE if gains[best] <= 0 and question.admits(state, DONE) else best


def _price(gun: Piece) -> int:
    return gun.sheet.half_points or 1
