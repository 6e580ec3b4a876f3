"""What it is worth that a card, or a player, can't or must or can do something."""

from math import fsum, prod

from kitchentable.ai.cards.blows import replacements_worth
from kitchentable.cards.card import Card
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.statics import StaticAbility
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import RuleChange, changes_of
from kitchentable.effects.modifiers.damage.replacement import Replacement

KEPT = {
    "can't attack": 0.55,
    "can't block": 0.85,
    "can't move": 0.85,
    "can't shoot": 0.85,
    "can't strike back": 0.85,
    "can't use abilities": 0.9,
    "must attack": 0.9,
}
"""The share of its worth that a card keeps."""
KEPT_CLOSED = 0.4
HELP = 0.8  # In points, as is the rest.
BRIEF = 0.3  # The share of its weight that a change has if it will end.
PROTECTION = 2.0  # In static abilities, for one that changes the damage of its own card.
OWED = {"extra turn": 8.0, "skipped turn": -8.0, "skipped draw": -1.4}


def is_barred(piece: Piece, deed: str) -> bool:
    """Against all comers."""
    changes = changes_of(piece, f"can't {deed}") if piece.modifiers else []
    return any(not change.selectors() for change in changes)


def with_changed_rules(piece: Piece, points: float) -> float:
    """What helps in its own text is priced with that text."""
    points += replacements_worth(piece)
    for change, weight, own in _weighed(piece):
        if not change.hinders:
            points += 0.0 if own else HELP * weight
            continue
        points *= _kept(change, weight, piece.closed)
    return points


def _kept(change: RuleChange, weight: float = 1.0, closed: bool = False) -> float:
    kept = KEPT_CLOSED if closed and change.says("doesn't open") else 0.97
    for rule, share in KEPT.items():
        kept *= share if change.says(rule) else 1.0
    return 1 - (1 - kept) * weight * (0.3 if change.selectors() else 1.0)


def share_kept(card: Card) -> float:
    """Of its worth, once it is in play and its own text hinders it."""
    own = [one for static in card.statics if static.group == THIS for one in static.modifiers]
    return prod([_kept(one) for one in own if isinstance(one, RuleChange) and one.hinders])


def weight_of_statics(card: Card) -> float:
    """Most count as one. A drawback is no gain, nor is what is over once the card has arrived."""
    return fsum(map(_weight, card.statics))


def _weight(static: StaticAbility) -> float:
    if static.group != THIS or not static.modifiers or any(static.stats) or static.keywords:
        return 1.0
    helps = [one for one in static.modifiers if not (one.hinders or one.counts_on_arrival)]
    return PROTECTION if any(isinstance(one, Replacement) for one in helps) else float(bool(helps))


def player_worth(leader: Piece) -> float:
    points = fsum([*(OWED.get(mark, 0.0) for mark in leader.marks), replacements_worth(leader)])
    for change, weight, _ in _weighed(leader):
        points += (-2 * HELP if change.hinders else HELP) * weight
    return points


def _weighed(piece: Piece) -> list[tuple[RuleChange, float, bool]]:
    """With whether it is of the card's own text. One that ends with the turn shows in play."""
    weights = {
        id(one.context): 0.0 if one.temporary else BRIEF if one.until else 1.0
        for one in piece.lasting
    }
    return [
        (one, weights.get(id(context), 1.0), context.source == piece.id)
        for one, context in piece.modifiers
        if isinstance(one, RuleChange)
    ]
