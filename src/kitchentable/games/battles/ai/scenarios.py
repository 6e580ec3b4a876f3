"""How a bot plays for the agreed victory: where each warrior is wanted, and who matters (F66)."""

from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import FIELD, Piece
from kitchentable.games.battles.board.sheets import MAGE, WARRIOR
from kitchentable.games.battles.components.terms import ATTACKER, DEFENDER, FLAG, LINE, PRIZE
from kitchentable.games.battles.rules import tasks
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.tasks import bodyguard

# Beyond a plain warrior's worth.
MAGE_WORTH = 0.6
LEADER_WORTH = 6.0
BEARER_WORTH = 3.0
OVER_THE_LINE = 4.0
RAIDER = 1.5
GUARDED = 0.5

ALARM = 300  # An enemy nearer than this to what is guarded must be met.
URGENCY = {"bearer": 8.0, LINE: 3.0, FLAG: 2.0, PRIZE: 3.0}


def role_worth(state: Battles, piece: Piece) -> float:
    """What a warrior is worth for his part in the battle, whatever his sword arm."""
    goal, extra = state.goal, MAGE_WORTH * (piece.sheet.rank == MAGE)
    if piece.id in goal.leaders:
        return extra + LEADER_WORTH
    if piece.id == goal.bearer:
        return extra + BEARER_WORTH
    if piece.status != FIELD:
        return extra
    if goal.flags:
        return extra + RAIDER * _nearness(piece.at.across(goal.flags[1 - piece.seat]))
    if state.setup.terms.task == LINE and piece.seat == ATTACKER:
        distance = piece.at.across(state.zone(DEFENDER).nearest(piece.at))
        return extra + (RAIDER * _nearness(distance) if distance else OVER_THE_LINE)
    return extra


def guard_score(state: Battles, seat: int) -> float:
    """Whether what must not be lost has someone beside it."""
    goal, step = state.goal, state.variant.step
    if goal.leaders and (leader := state.pieces[goal.leaders[seat]]).status == FIELD:
        return GUARDED * (bodyguard(state, leader) is not None)
    if goal.flags:
        return GUARDED * any(
            w.at.across(goal.flags[seat]) <= step for w in state.fielded(seat, WARRIOR)
        )
    return 0.0


def urgency(state: Battles, piece: Piece) -> float:
    """How much more its pace matters than in a plain battle."""
    task = state.setup.terms.task
    if piece.id == state.goal.bearer:
        return URGENCY["bearer"]
    if piece.sheet.kind != WARRIOR or (task == LINE and piece.seat == DEFENDER):
        return 1.0
    return URGENCY.get(task, 1.0)


def stays_back(state: Battles, piece: Piece) -> bool:
    """A mage or a leader, for as long as anyone else is left to fight."""
    if not tasks.is_key_figure(state, piece):
        return False
    return not all(
        tasks.is_key_figure(state, other) for other in state.fielded(piece.seat, WARRIOR)
    )


def wanted_at(state: Battles, piece: Piece) -> Spot | None:
    """Where the task wants a piece, if not simply at the nearest enemy."""
    if piece.id != state.goal.bearer and stays_back(state, piece):
        return tasks.refuge(state, piece)
    match tasks.places(state, piece):
        case [place, raider] if _must_be_met(state, piece, raider):
            return raider
        case [place, *_]:
            return place
    return None


def _must_be_met(state: Battles, piece: Piece, raider: Spot) -> bool:
    if not state.goal.flags:
        return tasks.distance_to_line(state, raider) < ALARM
    own, theirs = state.goal.flags[piece.seat], state.goal.flags[1 - piece.seat]
    return piece.at.across(own) < piece.at.across(theirs) and raider.across(own) < 2 * ALARM


def _nearness(distance: float) -> float:
    return max(1 - distance / ALARM, 0.0)
