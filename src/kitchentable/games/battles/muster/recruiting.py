"""Buying an army, or the rest of one. Bots buy by this, and so may players."""

from kitchentable.core.chance import Chance
from kitchentable.games.battles.muster.armies import Allowance, idle_guns
from kitchentable.games.battles.muster.wares import FORT, Ware, wares
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE
from kitchentable.games.battles.rules.sheets import MAGE, SQUAD

ATTEMPTS = 60
POINTS_A_GUN = 400  # The dice bring too few shooting points to keep more guns than this busy.
POINTS_A_MACHINE = 700
FORT_SHARE = 0.25
# What each is worth beyond its price, in points.
LIKING = {"gun": 40, "mage": 40, "another mage": -60, "idle gun": -400, "copy": -25}


def recruit(bought: list[Ware], allowance: Allowance, chance: Chance) -> list[Ware]:
    """What to add. It is the best of some random tries, and legal if any of them is."""
    own = {ware.army for ware in bought if ware.army}
    free = sorted({ware.army for ware in wares().values()} - {"", *allowance.barred})
    tries = []
    for armies in [own] if own else [{army} for army in chance.shuffled(free)] or [set()]:
        stock = [ware for ware in wares().values() if ware.army in ("", *armies)]
        tries += [_attempt(bought, stock, allowance, chance) for _ in range(ATTEMPTS)]
        best = max(tries, key=lambda added: _merit([*bought, *added]))
        if _is_whole([*bought, *best]) and not idle_guns([*bought, *best]):
            break
    order = list(wares())
    return sorted(best, key=lambda ware: order.index(ware.key))


def _attempt(bought: list[Ware], stock: list[Ware], limit: Allowance, chance: Chance) -> list[Ware]:
    army = bought.copy()
    left = limit.budget - limit.ground - sum(ware.cost for ware in army)
    first = [kind for kind in (GUN, SQUAD) if all(ware.kind != kind for ware in army)]
    while choices := [w for w in stock if w.cost <= left and _is_wanted(w, army, limit)]:
        needed = [ware for ware in choices if ware.kind in first[:1]]
        army.append(chance.choice(needed or choices))
        left -= army[-1].cost
        del first[:1]
    return army[len(bought) :]


def _is_wanted(ware: Ware, army: list[Ware], limit: Allowance) -> bool:
    alike = sum(other.kind == ware.kind for other in army)
    if ware.kind == FORT:
        return limit.forts and not alike and limit.ground + ware.cost <= FORT_SHARE * limit.budget
    most = {
        GUN: max(limit.budget // POINTS_A_GUN, 1),
        MACHINE: limit.budget // POINTS_A_MACHINE,
    }
    return army.count(ware) < ware.most and alike < most.get(ware.kind, alike + 1)


def _is_whole(army: list[Ware]) -> bool:
    return any(ware.kind == GUN for ware in army) and any(ware.warriors for ware in army)


def _merit(army: list[Ware]) -> tuple[bool, int]:
    mages = sum(ware.kind == MAGE for ware in army)
    counts = {
        "gun": sum(ware.kind == GUN for ware in army),
        "mage": mages > 0,
        "another mage": max(mages - 1, 0),
        "idle gun": len(idle_guns(army)),
        "copy": len(army) - len({ware.key for ware in army}),
    }
    liking = sum(LIKING[name] * count for name, count in counts.items())
    return _is_whole(army), sum(ware.cost for ware in army) + liking
