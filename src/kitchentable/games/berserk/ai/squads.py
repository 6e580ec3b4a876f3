"""How a bot drafts, recruits and deploys. It is also what "do it for me" does."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import fsum, inf
from typing import NamedTuple
from zlib import crc32

from kitchentable.cards.card import Card
from kitchentable.effects.filters.grid.formed import FORMATION
from kitchentable.games.berserk.ai.ratings import is_back_line, rating
from kitchentable.games.berserk.rules.grid import Grid
from kitchentable.games.berserk.rules.squads.card_types import can_walk, is_symbiote, stands_aside
from kitchentable.games.berserk.rules.squads.crystals import Purse
from kitchentable.games.berserk.rules.vocabulary import CREATURE, FLYING, MOVES

BEAM = 80
CRYSTAL = 0.9  # What one that is not yet spent may still bring.
UNSCREENED = 1.2  # For each creature behind the line that has nobody to stand before it.
NEW_ELEMENT = 0.7
SHORT_REACH = 3
JITTER = 0.05  # Ratings that differ by less than a point of life are a toss-up, so squads vary.
WASTE = 3  # With more crystals than these left over, a redeal is worth its gold.


class Selection(NamedTuple):
    cards: tuple[Card, ...]
    purse: Purse
    points: float


@lru_cache(maxsize=8192)
def is_front_line(card: Card) -> bool:
    return can_walk(card) and FLYING not in card.keywords and not is_back_line(card)


def screening_penalty(cards: Sequence[Card]) -> float:
    screens = sum(map(is_front_line, cards))
    behind = sum(is_back_line(card) and FLYING not in card.keywords for card in cards)
    return UNSCREENED * max(behind - screens + 1, 0) if behind else 0.0


def still_wanted(hand: Sequence[Card], squad: Sequence[Card], allowance: Purse) -> list[Card]:
    """The cards of a hand that best complete a squad."""
    return list(_best_squad(tuple(hand), tuple(squad), allowance)[len(squad) :])


@lru_cache(maxsize=256)
def _best_squad(hand: tuple[Card, ...], squad: tuple[Card, ...], purse: Purse) -> tuple[Card, ...]:
    """A beam search that tries each card in and out: the line first, and the dearest first."""

    def potential(selection: Selection) -> float:
        unspent = selection.purse.gold + selection.purse.silver
        return selection.points - screening_penalty(selection.cards) + CRYSTAL * unspent

    deal = sorted(card.name for card in hand + squad)

    def liking(card: Card) -> float:
        noise = crc32(repr((card.name, deal)).encode()) % 201 / 100 - 1
        return rating(card) * (1 + JITTER * noise)

    selections = [Selection(squad, purse.after_all(squad), 0.0)]
    for card in sorted(hand, key=lambda card: (is_back_line(card), -card.cost, card.name)):
        worth = liking(card)
        selections += [
            Selection((*cards, card), left.after(card), points + worth)
            for cards, left, points in selections
            if left.affords(card)
        ]
        # Of those that have spent alike only the best go on, so that the beam stays varied.
        alike: dict[tuple[int, int, int], Selection] = {}
        for selection in sorted(selections, key=potential, reverse=True):
            left = selection.purse
            alike.setdefault((left.gold, left.silver, left.flyers), selection)
        selections = list(alike.values())[:BEAM]
    best = max(
        selections, key=lambda s: (_can_fight(s.cards), s.points - screening_penalty(s.cards))
    )
    return best.cards


def _can_fight(cards: Sequence[Card]) -> tuple[bool, bool]:
    """It has a creature, and one that needs no host."""
    return any(card.kind == CREATURE for card in cards), any(map(can_walk, cards))


def waste(left: Purse) -> float:
    """Above zero if a hand leaves so much unspent that another would be better."""
    return left.gold + left.silver - WASTE - 0.5 if left.room else -1.0


def best_pick(pack: Sequence[Card], picks: Sequence[Card]) -> Card:
    """Good value, in the elements already taken, for the crystals and the roles still wanted."""
    elements = [element for card in picks for element in card.elements]
    gold = sum(card.cost for card in picks if card.elite)
    flyers = sum(card.cost for card in picks if FLYING in card.keywords)

    def appeal(card: Card) -> float:
        points = rating(card) - CRYSTAL * card.cost
        points -= fsum(NEW_ELEMENT / (1 + elements.count(e)) ** 2 for e in card.elements)
        points -= card.elite and gold > 26
        points -= FLYING in card.keywords and flyers > 12
        return points - screening_penalty([*picks, card]) / 3

    return max(pack, key=appeal)


def next_placement(
    grid: Grid, seat: int, waiting: Sequence[Card], placed: Mapping[int, Card], free: Sequence[int]
) -> tuple[Card, int]:
    """The sturdiest hold the front, shooters stand behind them, and flyers take what is left."""

    def frontmost(cell: int) -> tuple[int, int]:
        return grid.depth(seat, cell), grid.offset(cell)

    grounded = [card for card in waiting if not (stands_aside(card) or is_symbiote(card))]
    if not grounded:
        return waiting[0], min(free, key=frontmost)
    line = [card for card in grounded if is_front_line(card)]
    card = min((card for card in grounded if card not in line), key=_reach, default=None)
    # Those of short reach come next after the front row, since they are no use further back.
    front_is_full = grid.depth(seat, min(free, key=frontmost)) > 0
    if card is None or (line and not (front_is_full and _reach(card) <= SHORT_REACH)):
        # The quick ones can catch up from behind.
        sturdiest = max(line, key=lambda card: card.stats[-1] + rating(card) - card.stats[MOVES])
        cell = min(free, key=frontmost)
        formable = [card for card in line if FORMATION in card.keywords]
        beside = [card for at, card in placed.items() if grid.distance[at][cell] == 1]
        if formable and any(FORMATION in card.keywords for card in beside):
            return max(formable, key=rating), cell
        return sturdiest, cell
    wanted_depth = 1 if _reach(card) <= SHORT_REACH else 2

    def exposure(cell: int) -> tuple[bool, int, int]:
        depth = grid.depth(seat, cell)
        screened = any(
            is_front_line(other)
            and (at - cell) % grid.columns == 0
            and grid.depth(seat, at) < depth
            for at, other in placed.items()
        )
        return not screened, abs(depth - wanted_depth) + 2 * (depth == 0), grid.offset(cell)

    return card, min(free, key=exposure)


def _reach(card: Card) -> float:
    far = any(power.first_target and not power.first_target.adjacent for power in card.powers)
    return max((missile.range or inf for missile in card.missiles), default=inf if far else 1)
