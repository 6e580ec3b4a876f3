"""Buying an army, or the rest of one. It serves a seat that brings none, and the army builder."""

from kitchentable.core.chance import Chance
from kitchentable.games.battles.armies.army_files import Allowance, idle_guns
from kitchentable.games.battles.armies.price_list import FORT, Item, price_list
from kitchentable.games.battles.board.sheets import GUN, MACHINE, MAGE, SQUAD

ATTEMPTS = 60
POINTS_A_GUN = 400  # The dice bring too few shooting points to keep more guns than this busy.
POINTS_A_MACHINE = 700
FORT_SHARE = 0.25
# What each is worth beyond its price, in points.
BONUSES = {"gun": 40, "mage": 40, "another mage": -60, "idle gun": -400, "copy": -25}


def buy_army(bought: list[Item], allowance: Allowance, chance: Chance) -> list[Item]:
    """What to add. It is the best of some random tries, and legal if any of them is."""
    own = {item.army for item in bought if item.army}
    free = sorted({item.army for item in price_list().values()} - {"", *allowance.barred})
    tries = []
    for armies in [own] if own else [{army} for army in chance.shuffled(free)] or [set()]:
        stock = [item for item in price_list().values() if item.army in ("", *armies)]
        tries += [_attempt(bought, stock, allowance, chance) for _ in range(ATTEMPTS)]
        best = max(tries, key=lambda added: _score([*bought, *added]))
        if _is_whole([*bought, *best]) and not idle_guns([*bought, *best]):
            break
    order = list(price_list())
    return sorted(best, key=lambda item: order.index(item.key))


def _attempt(bought: list[Item], stock: list[Item], limit: Allowance, chance: Chance) -> list[Item]:
    army = bought.copy()
    left = limit.budget - limit.ground - sum(item.cost for item in army)
    first = [kind for kind in (GUN, SQUAD) if all(item.kind != kind for item in army)]
    while choices := [w for w in stock if w.cost <= left and _is_wanted(w, army, limit)]:
        needed = [item for item in choices if item.kind in first[:1]]
        army.append(chance.choice(needed or choices))
        left -= army[-1].cost
        del first[:1]
    return army[len(bought) :]


def _is_wanted(item: Item, army: list[Item], limit: Allowance) -> bool:
    alike = sum(other.kind == item.kind for other in army)
    if item.kind == FORT:
        return limit.forts and not alike and limit.ground + item.cost <= FORT_SHARE * limit.budget
    most = {
        GUN: max(limit.budget // POINTS_A_GUN, 1),
        MACHINE: limit.budget // POINTS_A_MACHINE,
    }
    return army.count(item) < item.most and alike < most.get(item.kind, alike + 1)


def _is_whole(army: list[Item]) -> bool:
    return any(item.kind == GUN for item in army) and any(item.warriors for item in army)


def _score(army: list[Item]) -> tuple[bool, int]:
    mages = sum(item.kind == MAGE for item in army)
    counts = {
        "gun": sum(item.kind == GUN for item in army),
        "mage": mages > 0,
        "another mage": max(mages - 1, 0),
        "idle gun": len(idle_guns(army)),
        "copy": len(army) - len({item.key for item in army}),
    }
    bonus = sum(BONUSES[name] * count for name, count in counts.items())
    return _is_whole(army), sum(item.cost for item in army) + bonus
