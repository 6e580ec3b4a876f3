"""How well a side stands, for bots. Everything is counted in plain warriors.

Pieces count for most. Position counts for little beside them, so it only ever decides between
moves that risk and win the same.
"""

from math import fsum, sqrt, tanh

from kitchentable.ai.evaluator import Evaluator, Features
from kitchentable.ai.logistic import HEURISTIC
from kitchentable.games.battles.ai import scenarios
from kitchentable.games.battles.ai.piece_features import FeatureCache, PieceFeatures, cache_for
from kitchentable.games.battles.board.pieces import ABOARD, FIELD, HELD, POSTED, WOUNDED, Piece, gap
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.components.magic_cards import TRUCE
from kitchentable.games.battles.rules import guns, melee, victory
from kitchentable.games.battles.rules.question import Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.tasks import bodyguard
from kitchentable.games.battles.rules.variant import MANOEUVRE
from kitchentable.games.battles.variants.castle import garrison, holds_enemy_castle
from kitchentable.games.battles.variants.duels import DUEL_ODDS

SCALE = 12.0
MEAN_ROLL = 3.5
SHARES = {FIELD: 1.0, ABOARD: 1.0, WOUNDED: 0.3, HELD: 0.1, POSTED: 0.1}
MELEE_POINT = 0.12
GUN_WORTH = 1.0
PLATE = 0.5  # Each hit that a machine can still take.
SHELL = 0.02
CARD = 0.1
LETHAL = 0.8  # The share of hits that put a warrior out of the fight.
JAM = 0.25

PULL = 0.012  # Times the root of the distance to go, so that those in front press on.
FIRE = 0.4
MANNED = 0.05
EXPOSURE = 0.02
CARE = 5  # How much more a mage's or a leader's exposure counts.
HOME_GUARD = 0.6
ENTRY = 3.0
LIFT = 0.01
DISMOUNT = 250
# After so many quiet rounds a bot grows restless, and after twice as many it takes any fight.
PATIENCE = 6
DARING = 0.6
CAUTION = 0.05
SUPPORT = 0.2


class Heuristic:
    """As it stands it suits Tradition."""

    melee_point = MELEE_POINT
    gun_discount = 1.0
    """Each gun counts this much of the one before."""

    def lead(self, state: Battles, seat: int) -> float:
        rivals = len(victory.standing(state)) - 1
        score = CARD * len(state.sides[seat].supply)
        for piece in state.pieces:
            if share := SHARES.get(piece.status):
                score += (
                    share * self.worth(state, piece) * (1 if piece.seat == seat else -1 / rivals)
                )
        impatience = min(max((state.round - state.last_casualty) / PATIENCE - 1, 0.0), 1.0)
        cache = cache_for(state, seat)
        pieces = cache.features(state, seat)
        score += self._gunnery(state, seat, cache, impatience) + _ground(pieces, impatience)
        if state.phase == MANOEUVRE and state.active == seat and not state.spell_bonus(seat, TRUCE):
            engaged = [piece for piece, features in pieces if features.engaged]
            score += self.melee_gain(state, seat, engaged, impatience)
        return score + self.victory_score(state, seat, impatience)

    def worth(self, state: Battles, piece: Piece) -> float:
        sheet = piece.sheet
        if sheet.kind == GUN:
            return GUN_WORTH + SHELL * (piece.shells + piece.salvage)
        if sheet.kind == WARRIOR:
            return self.warrior_worth(state, piece) + self.melee_point * sheet.melee
        return 1 + PLATE * (sheet.hits - piece.hits) + self.melee_point * sheet.melee

    def warrior_worth(self, state: Battles, warrior: Piece) -> float:
        """Leaving his melee bonus aside."""
        return 1.0

    def hit_worth(self, state: Battles, piece: Piece) -> float:
        """What its side loses when a shell hits it."""
        if piece.sheet.kind == GUN:
            return 0.0 if piece.jammed else self.silence_worth(state, piece)
        if piece.sheet.kind == MACHINE:
            return self.worth(state, piece) / (piece.sheet.hits - piece.hits) / 2
        piece = bodyguard(state, piece) or piece
        step = state.variant.step
        near = [gun for gun in state.fielded(piece.seat, GUN) if gap(gun, piece) <= step]
        crews = [(gun, guns.crew(state, gun)) for gun in near]
        silenced = [gun for gun, crew in crews if piece in crew and len(crew) == gun.sheet.crew]
        silence = fsum(self.silence_worth(state, gun) for gun in silenced)
        return LETHAL * (SHARES[piece.status] * self.worth(state, piece) + silence)

    def silence_worth(self, state: Battles, gun: Piece) -> float:
        """What its side loses when it cannot fire."""
        return JAM

    def fire_in_a_turn(self, state: Battles, gun: Piece, shot: float) -> float:
        """Given what one shot is worth."""
        return shot

    def melee_gain(
        self, state: Battles, seat: int, engaged: list[Piece], impatience: float
    ) -> float:
        """What the melee that is about to come should bring."""
        score = 0.0
        for fight in melee.fights(state, seat, engaged):
            odds = fight.odds(state)
            stake, prize = (fsum(self.worth(state, piece) for piece in side) for side in fight)
            gain = odds * prize - (1 - odds) * stake + DARING * impatience
            score += max(gain, SUPPORT) if _help_is_near(state, fight) else gain - CAUTION
        return score

    def victory_score(self, state: Battles, seat: int, impatience: float) -> float:
        """For any way to win or lose besides a rout."""
        return 0.0

    def _gunnery(self, state: Battles, seat: int, cache: FeatureCache, impatience: float) -> float:
        """A served gun is worth its fire. One that is not draws the nearest warrior to it."""
        fires = []
        for gun in state.fielded(seat, GUN, MACHINE):
            power = self.fire_in_a_turn(state, gun, cache.best_shot(state, gun) * LETHAL)
            fire = FIRE * power + MANNED * (1 - impatience)
            try:
                guns.check_served(state, gun)
            except Refused:
                hands = [w for w in state.fielded(seat, WARRIOR) if guns.may_serve(w, gun)]
                walks = sorted(gap(gun, hand) for hand in hands)[: gun.sheet.crew]
                fire *= 0.6 / (1 + fsum(walks) / 300)
            fires.append(fire)
        fires.sort(reverse=True)
        return fsum(fire * self.gun_discount**place for place, fire in enumerate(fires))


class ClassicHeuristic(Heuristic):
    melee_point = 0.0

    def fire_in_a_turn(self, state: Battles, gun: Piece, shot: float) -> float:
        return shot if gun.shells + gun.salvage else 0.0

    def melee_gain(
        self, state: Battles, seat: int, engaged: list[Piece], impatience: float
    ) -> float:
        pairs = melee.contacts(state, seat, engaged)
        duels = len({own.id for own, _ in pairs}) + len({enemy.id for _, enemy in pairs})
        return duels * (DUEL_ODDS - 0.5 + DARING * impatience)


class CastleHeuristic(Heuristic):
    def victory_score(self, state: Battles, seat: int, impatience: float) -> float:
        """F54: someone stays at home, and an empty castle is there to be taken."""
        guarded = garrison(state, seat, seat) > 0
        score = HOME_GUARD * (1 - impatience) * guarded
        if garrison(state, state.next_seat(seat), seat) and not guarded:
            score -= 2 * ENTRY
        return score + ENTRY * holds_enemy_castle(state, seat)


class UltraHeuristic(Heuristic):
    gun_discount = 0.5  # F72: they share their points.

    def warrior_worth(self, state: Battles, warrior: Piece) -> float:
        return 1.0 + scenarios.role_worth(state, warrior)

    def silence_worth(self, state: Battles, gun: Piece) -> float:
        """F72: the points of a silent gun go to another, so it is the last that matters most."""
        if not guns.is_working(state, gun):
            return 0.0
        working = sum(guns.is_working(state, other) for other in state.fielded(gun.seat, GUN))
        return self.fire_in_a_turn(state, gun, firepower(state, gun)) / working

    def fire_in_a_turn(self, state: Battles, gun: Piece, shot: float) -> float:
        """With all of the turn's shooting points."""
        return shot * state.setup.terms.dice * 2 * MEAN_ROLL / gun.sheet.half_points

    def victory_score(self, state: Battles, seat: int, impatience: float) -> float:
        return scenarios.guard_score(state, seat)


HEURISTICS = {
    "tradition": Heuristic(),
    "classic": ClassicHeuristic(),
    "castle": CastleHeuristic(),
    "ultra": UltraHeuristic(),
    "empire": UltraHeuristic(),
}


def heuristic_of(state: Battles) -> Heuristic:
    return HEURISTICS[state.variant.key]


class BattlesEvaluator(Evaluator[Battles]):
    def value(self, state: Battles, seat: int) -> float:
        if state.is_out(seat):
            return 0.0
        return (1 + tanh(heuristic_of(state).lead(state, seat) / SCALE)) / 2

    def features(self, state: Battles, seat: int) -> Features:
        """For `hard` and the coach. A warrior's lead counts for more as the armies dwindle."""
        heuristic, own, foes = heuristic_of(state), 0.0, 0.0
        for piece in state.pieces:
            points = SHARES.get(piece.status, 0.0) * heuristic.worth(state, piece)
            own += points * (piece.seat == seat)
            foes += points * (piece.seat != seat)
        foes /= len(victory.standing(state)) - 1
        size = sqrt(1 + (own + foes) / 2)
        # Both sides' leads hold the same pull and the same fire, so the difference is a fair one.
        ahead = heuristic.lead(state, seat) - heuristic.lead(state, state.next_seat(seat))
        return {HEURISTIC: ahead / size}


def firepower(state: Battles, gun: Piece) -> float:
    """What its best shot is worth, if it is served."""
    return cache_for(state, gun.seat).best_shot(state, gun) * LETHAL


def _ground(pieces: list[tuple[Piece, PieceFeatures]], impatience: float) -> float:
    """Near the enemy, and out of their guns' sight."""
    score = 0.0
    for piece, (distance, danger, urgency, stays_back, _) in pieces:
        score -= PULL * urgency * sqrt(distance + 100)
        if piece.status == ABOARD:
            score += LIFT if distance > DISMOUNT else -MANNED
        elif piece.sheet.kind == WARRIOR:
            care = CARE if stays_back else 1
            score -= EXPOSURE * care * (1 - impatience) * danger
    return score


def _help_is_near(state: Battles, fight: melee.Fight) -> bool:
    """Whether a lone attacker could yet be joined by a friend who moves after him."""
    if len(fight.attackers) > 1 or len(fight.defenders) > 1:
        return False
    (first,), (enemy,) = fight
    friends = [f for f in state.fielded(first.seat, WARRIOR, MACHINE) if f.id > first.id]
    return any(
        not (f.spent or f.marched)
        and gap(f, enemy) < state.variant.reach(state, f) - 2 * first.sheet.radius
        for f in friends
    )
