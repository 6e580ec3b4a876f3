"""What a blow would come to, for quick reckonings of fights that card text has a say in."""

from kitchentable.cards.language.grammar.damage import STRIKE
from kitchentable.cards.language.tree import DEALS
from kitchentable.effects.bonuses import modifiers_on
from kitchentable.effects.damage.dealing import expected
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.modifiers.damage.change import DamageChange
from kitchentable.effects.modifiers.damage.replacement import Replacement
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.destroy import Destroy

MOST_TRIED = 100
SHIELD = 0.3  # In points, for each damage that it will stop.
CHANGE = 0.8


def is_plain(state: CardState, striker: Piece, victim: Piece) -> bool:
    """Whether their numbers and Armour are all that there is to reckon with."""
    if DEALS in striker.card.own_triggers:
        return False
    return not state.modified or not (modifiers_on(state, striker) or modifiers_on(state, victim))


def wounds_from(
    state: CardState, striker: Piece, victim: Piece, force: int, kind: str = STRIKE
) -> int:
    """A blow that destroys what it wounds counts as all of its victim's life."""
    wounds = expected(state, victim, force, kind, striker)
    if has_rule(victim, "can't be destroyed"):
        return min(wounds, victim.health - 1)
    if wounds and victim.id >= state.players:
        for _, ability in striker.card.own_triggers.get(DEALS, ()):
            first = ability.effects[0]
            if isinstance(first, Destroy) and first.target.pick == "it":
                return max(wounds, victim.health)
    return wounds


def force_to_kill(state: CardState, striker: Piece, victim: Piece) -> int:
    """More than the striker has, if that is not enough."""
    if is_plain(state, striker, victim):
        return victim.health
    for force in range(1, min(striker.stats[0], MOST_TRIED) + 1):
        if wounds_from(state, striker, victim, force) >= victim.health:
            return force
    return victim.health if striker.stats[0] > MOST_TRIED else striker.stats[0] + 1


def replacements_worth(piece: Piece) -> float:
    """Those that effects have left on it, and that outlast the turn."""
    points = 0.0
    for lasting in piece.lasting:
        for one in () if lasting.temporary else lasting.modifiers:
            if isinstance(one, DamageChange) and one.how == "shield" and one.amount:
                points += SHIELD * (-one.spent or one.amount.fixed or 0)
            elif isinstance(one, Replacement):
                points += -CHANGE if one.hinders is not bool(one.spent) else CHANGE
    return points
