"""About what a fight would cost a player, reckoned without dice. Players and bots both use it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from kitchentable.games.overworld.blows import monster_blow, softened, total, weapon_blow
from kitchentable.games.overworld.cards import Card
from kitchentable.games.overworld.fighters import (
    AT_A_TIME,
    DROWNING,
    FIRST_MONSTER,
    HEALTH,
    MOST_FIGHT_ROUNDS,
    Item,
    Monster,
    Player,
)
from kitchentable.games.overworld.monsters import Breed
from kitchentable.games.overworld.sites import Site

HOPELESS = 99
Gear = tuple[Card, int, tuple[Card, ...]] | None


def estimate(player: Player, site: Site, foes: Sequence[Breed | Monster]) -> int:
    """The damage taken by one who wades in with what they have equipped, and eats nothing."""
    if not foes:
        return 0
    horde = tuple((f.breed, f.health) if isinstance(f, Monster) else (f, f.health) for f in foes)
    breath = player.most_breath - player.submerged if site.underwater else MOST_FIGHT_ROUNDS
    return _reckon(_gear(player.weapon), _gear(player.armour), horde, site.frenzy, breath)


def larder(player: Player) -> int:
    """The health that their food is good for."""
    return sum(min(card.heals, HEALTH - 5) + card.extra for card in player.hand + player.loot)


def verdict(player: Player, loss: int) -> Literal["safe", "risky", "deadly"]:
    if loss <= player.life // 2:
        return "safe"
    return "risky" if loss < min(player.life + larder(player) // 2, HOPELESS) else "deadly"


def threat(monster: Monster, player: Player, frenzy: bool) -> int:
    """What it does in a round, from the front row."""
    blow = monster_blow(monster, player, not monster.breed.melee, frenzy)
    return total(softened(blow, player)) * monster.breed.attacks


def first_to_kill(player: Player, monsters: Sequence[Monster], frenzy: bool) -> Monster:
    """The one whose death spares the most damage for each blow that it takes."""

    def urgency(monster: Monster) -> float:
        blows = -(-monster.health // total(weapon_blow(player, monster, False).terms))
        if monster.bears("explodes") and blows > 1:
            return -1.0  # It will be gone whatever is done.
        return threat(monster, player, frenzy) / blows

    return max(monsters, key=urgency)


def _gear(item: Item | None) -> Gear:
    return (item.card, item.durability, item.books) if item else None


def _worn(item: Item | None) -> Item | None:
    return (
        Item(item.card, item.durability - 1, item.books) if item and item.durability > 1 else None
    )


@lru_cache(maxsize=4096)
def _reckon(
    weapon: Gear, armour: Gear, horde: tuple[tuple[Breed, int], ...], frenzy: bool, breath: int
) -> int:
    player = Player(0, HEALTH, (), weapon=weapon and Item(*weapon), armour=armour and Item(*armour))
    waiting = [Monster(FIRST_MONSTER + n, left, (), b, 0) for n, (b, left) in enumerate(horde)]
    lane: list[Monster] = []
    loss = 0
    for round in range(MOST_FIGHT_ROUNDS):
        while waiting and len(lane) < AT_A_TIME:
            lane.append(waiting.pop(0))
        if not lane or loss >= HOPELESS:
            return min(loss, HOPELESS)
        target = first_to_kill(player, lane, frenzy)
        target.health -= total(weapon_blow(player, target, False).terms)
        player.weapon = _worn(player.weapon)
        for monster in lane:
            if monster.health > 0:
                loss += threat(monster, player, frenzy)
                for _ in range(monster.breed.attacks):
                    player.armour = _worn(player.armour)
        lane = [monster for monster in lane if monster.health > 0 and not monster.bears("explodes")]
        loss += DROWNING * (round >= breath)
    return HOPELESS
