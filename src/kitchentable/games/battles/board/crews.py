"""Sharing an army's warriors out among its guns (F60, F62)."""

from collections.abc import Sequence

from kitchentable.games.battles.board.sheets import GUN, WARRIOR, Sheet


def can_serve(hand: Sheet, gun: Sheet) -> bool:
    return hand.kind == WARRIOR and gun.weapon is not None and gun.weapon.type in hand.serves


def crews_of(sheets: Sequence[Sheet]) -> dict[int, list[int]]:
    """For each gun, its crew, or nobody if too few are left. All go by their places in the list.

    The gun that fewest can serve chooses first. It takes the cheapest, from one squad if it can.
    """
    able = {
        gun: [hand for hand, other in enumerate(sheets) if can_serve(other, sheet)]
        for gun, sheet in enumerate(sheets)
        if sheet.kind == GUN
    }
    crews: dict[int, list[int]] = {}
    taken: set[int] = set()
    for gun in sorted(able, key=lambda gun: len(able[gun])):
        needed, free = sheets[gun].crew, [hand for hand in able[gun] if hand not in taken]
        units = [sheets[hand].unit for hand in free]
        busy = {sheets[hand].unit for hand in taken}
        ranked = sorted(
            (units.count(unit) < needed, unit in busy, units.index(unit), sheets[hand].cost, hand)
            for hand, unit in zip(free, units, strict=True)
        )
        crews[gun] = [rank[-1] for rank in ranked[:needed]] if len(free) >= needed else []
        taken.update(crews[gun])
    return crews
