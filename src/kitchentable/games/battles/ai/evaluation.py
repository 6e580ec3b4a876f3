"""How well a side stands, for bots. Everything is counted in plain warriors.

Pieces count for most. Position counts for little beside them, so it only ever decides between
moves that risk and win the same.
"""

from __future__ import annotations

from math import fsum, sqrt, tanh
from typing import TYPE_CHECKING

from kitchentable.ai.evaluator import Features
from kitchentable.ai.logistic import HEURISTIC
from kitchentable.games.battles.ai import missions
from kitchentable.games.battles.ai.outlook import Outlook, Prospect, outlook_of
from kitchentable.games.battles.rules import guns, melee, moves, victory
from kitchentable.games.battles.rules.asks import Refused
from kitchentable.games.battles.rules.pieces import ABOARD, FIELD, HELD, POSTED, WOUNDED, Piece, gap
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, MANOEUVRE, WARRIOR
from kitchentable.games.battles.rules.spellbook import TRUCE
from kitchentable.games.battles.rules.tasks import bodyguard

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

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
FADING = 0.5  # F72: guns share their points, so each counts this much of the one before.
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


def evaluate(state: Battles, seat: int) -> float:
    return 0.0 if state.is_out(seat) else (1 + tanh(lead(state, seat) / SCALE)) / 2


def features(state: Battles, seat: int) -> Features:
    """For `hard` and the coach. A warrior's lead counts for more as the armies dwindle."""
    own = foes = 0.0
    for piece in state.pieces:
        points = SHARES.get(piece.status, 0.0) * worth(state, piece)
        own += points * (piece.seat == seat)
        foes += points * (piece.seat != seat)
    foes /= len(victory.standing(state)) - 1
    size = sqrt(1 + (own + foes) / 2)
    # Both sides' prospects hold the same pull and the same fire, so the difference is a fair one.
    ahead = lead(state, seat) - lead(state, state.next_seat(seat))
    return {HEURISTIC: ahead / size}


def lead(state: Battles, seat: int) -> float:
    rivals = len(victory.standing(state)) - 1
    score = CARD * len(state.sides[seat].supply)
    for piece in state.pieces:
        if share := SHARES.get(piece.status):
            score += share * worth(state, piece) * (1 if piece.seat == seat else -1 / rivals)
    impatience = min(max((state.round - state.last_casualty) / PATIENCE - 1, 0.0), 1.0)
    outlook = outlook_of(state, seat)
    prospects = outlook.prospects(state, seat)
    score += _gunnery(state, seat, outlook, impatience) + _ground(prospects, impatience)
    if state.phase == MANOEUVRE and state.active == seat and not state.charm(seat, TRUCE):
        engaged = [piece for piece, prospect in prospects if prospect.engaged]
        score += _fights(state, seat, engaged, impatience)
    if state.kit.rules.castles:
        score += _castles(state, seat, impatience)
    return score + missions.standing(state, seat)


def worth(state: Battles, piece: Piece) -> float:
    sheet = piece.sheet
    if sheet.kind == GUN:
        return GUN_WORTH + SHELL * (piece.shells + piece.salvage)
    plain = 1.0 if sheet.kind == WARRIOR else 1 + PLATE * (sheet.hits - piece.hits)
    if state.kit.rules.armlists and sheet.kind == WARRIOR:
        plain += missions.weight(state, piece)
    return plain if state.kit.rules.duels else plain + MELEE_POINT * sheet.melee


def hit_worth(state: Battles, piece: Piece) -> float:
    """What its side loses when a shell hits it."""
    if piece.sheet.kind == GUN:
        return 0.0 if piece.jammed else _silence_worth(state, piece)
    if piece.sheet.kind == MACHINE:
        return worth(state, piece) / (piece.sheet.hits - piece.hits) / 2
    piece = bodyguard(state, piece) or piece
    step = state.kit.rules.step
    near = [gun for gun in state.fielded(piece.seat, GUN) if gap(gun, piece) <= step]
    crews = [(gun, guns.crew(state, gun)) for gun in near]
    silenced = [gun for gun, crew in crews if piece in crew and len(crew) == gun.sheet.crew]
    silence = fsum(_silence_worth(state, gun) for gun in silenced)
    return LETHAL * (SHARES[piece.status] * worth(state, piece) + silence)


def _silence_worth(state: Battles, gun: Piece) -> float:
    """F72: the points of a silent gun go to another, so it is the last that matters most."""
    if not state.kit.rules.armlists:
        return JAM
    if not guns.works(state, gun):
        return 0.0
    working = sum(guns.works(state, other) for other in state.fielded(gun.seat, GUN))
    return _barrage(state, gun, firepower(state, gun)) / working


def _barrage(state: Battles, gun: Piece, shot: float) -> float:
    """What it would do with all of a turn's shooting points."""
    return shot * state.kit.terms.dice * 2 * MEAN_ROLL / gun.sheet.half_points


def firepower(state: Battles, gun: Piece) -> float:
    """What its best shot is worth, if it is served."""
    return outlook_of(state, gun.seat).best_shot(state, gun) * LETHAL


def _gunnery(state: Battles, seat: int, outlook: Outlook, impatience: float) -> float:
    """A served gun is worth its fire. One that is not draws the nearest warrior to it."""
    rules, fires = state.kit.rules, []
    for gun in state.fielded(seat, GUN, MACHINE):
        empty = rules.shells and not gun.shells + gun.salvage
        shot = outlook.best_shot(state, gun) * LETHAL
        power = _barrage(state, gun, shot) if rules.armlists else shot
        fire = (0.0 if empty else FIRE * power) + MANNED * (1 - impatience)
        try:
            guns.check_served(state, gun)
        except Refused:
            hands = [w for w in state.fielded(seat, WARRIOR) if guns.may_serve(w, gun)]
            walks = sorted(gap(gun, hand) for hand in hands)[: gun.sheet.crew]
            fire *= 0.6 / (1 + fsum(walks) / 300)
        fires.append(fire)
    fading = FADING if rules.armlists else 1.0
    return fsum(fire * fading**place for place, fire in enumerate(sorted(fires, reverse=True)))


def _ground(prospects: list[tuple[Piece, Prospect]], impatience: float) -> float:
    """Near the enemy, and out of their guns' sight."""
    score = 0.0
    for piece, (distance, danger, haste, stays_back, _) in prospects:
        score -= PULL * haste * sqrt(distance + 100)
        if piece.status == ABOARD:
            score += LIFT if distance > DISMOUNT else -MANNED
        elif piece.sheet.kind == WARRIOR:
            care = CARE if stays_back else 1
            score -= EXPOSURE * care * (1 - impatience) * danger
    return score


def _fights(state: Battles, seat: int, engaged: list[Piece], impatience: float) -> float:
    """What the melee that is about to come should bring."""
    if state.kit.rules.duels:
        pairs = melee.contacts(state, seat, engaged)
        duels = len({own.id for own, _ in pairs}) + len({enemy.id for _, enemy in pairs})
        return duels * (melee.DUEL_ODDS - 0.5 + DARING * impatience)
    score = 0.0
    for fight in melee.fights(state, seat, engaged):
        odds = fight.odds(state)
        stake, prize = (fsum(worth(state, piece) for piece in side) for side in fight)
        gain = odds * prize - (1 - odds) * stake + DARING * impatience
        score += max(gain, SUPPORT) if _help_is_near(state, fight) else gain - CAUTION
    return score


def _help_is_near(state: Battles, fight: melee.Fight) -> bool:
    """Whether a lone attacker could yet be joined by a friend who moves after him."""
    if len(fight.attackers) > 1 or len(fight.defenders) > 1:
        return False
    (first,), (enemy,) = fight
    friends = [f for f in state.fielded(first.seat, WARRIOR, MACHINE) if f.id > first.id]
    return any(
        not (f.spent or f.marched)
        and gap(f, enemy) < moves.reach_of(state, f) - 2 * first.sheet.radius
        for f in friends
    )


def _castles(state: Battles, seat: int, impatience: float) -> float:
    """F54: someone stays at home, and an empty castle is there to be taken."""
    enemy = state.next_seat(seat)
    guarded = victory.garrison(state, seat, seat) > 0
    score = HOME_GUARD * (1 - impatience) * guarded
    if victory.garrison(state, enemy, seat) and not guarded:
        score -= 2 * ENTRY
    return score + ENTRY * victory.holds_enemy_castle(state, seat)
