"""About what a fight would cost a player, estimated without dice.

It is advice, and no rule depends on it. The view shows it to players, and the bots act on it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from kitchentable.games.overworld.rules.combat.blows import (
    Blow,
    Term,
    forecast_damage,
    monster_blow,
    total,
    weapon_blow,
)
from kitchentable.games.overworld.rules.fighters import (
    AT_A_TIME,
    DROWNING,
    FIRST_MONSTER,
    FURTHEST_ROW,
    HEALTH,
    MOST_FIGHT_ROUNDS,
    NOBODY,
    Effect,
    Item,
    Monster,
    Player,
)
from kitchentable.games.overworld.rules.players.movement import steps_per_turn
from kitchentable.games.overworld.rules.tables.cards import Card
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind
from kitchentable.games.overworld.rules.tables.sites import Site

HOPELESS = 99
Gear = tuple[Card, int, tuple[Card, ...]] | None


def estimate(player: Player, site: Site, foes: Sequence[MonsterKind | Monster]) -> int:
    """The damage taken in melee by one who uses what they have equipped, and eats nothing."""
    if not foes:
        return 0
    monsters = tuple((f.breed, f.health) if isinstance(f, Monster) else (f, f.health) for f in foes)
    breath = player.most_breath - player.submerged if site.underwater else MOST_FIGHT_ROUNDS
    effects = tuple([effect.name for effect in player.effects])  # O23: they outlast any fight.
    return _simulate_fight(
        _gear(player.weapon), _gear(player.armour), effects, monsters, site.frenzy, breath
    )


def trap_damage(player: Player, site: Site) -> int:
    """What it would do to them, if it were sprung."""
    return _harm(player, Term("trap", site.trap_damage)) if site.trap_damage else 0


def drowning_damage(player: Player) -> int:
    return _harm(player, Term("drowning", DROWNING))


def _harm(player: Player, cause: Term) -> int:
    return forecast_damage(Blow(NOBODY, player.id, (cause,)), player)


def healing_in_hand(player: Player) -> int:
    """The health that their food is good for."""
    return sum(min(card.heals, HEALTH - 5) + card.extra for card in player.hand + player.loot)


def verdict(player: Player, loss: int, guarded: bool) -> Literal["safe", "risky", "deadly"]:
    """A fight leaves time to eat, and a trap does not."""
    if loss <= player.life // 2:
        return "safe"
    endurance = player.life + (healing_in_hand(player) // 2 if guarded else 0)
    return "risky" if loss < min(endurance, HOPELESS) else "deadly"


def damage_per_round(monster: Monster, player: Player, frenzy: bool) -> int:
    """What it does in a round, from the front row."""
    blow = monster_blow(monster, player, not monster.breed.melee, frenzy)
    return forecast_damage(blow, player) * monster.breed.attacks


def first_to_kill(player: Player, monsters: Sequence[Monster], frenzy: bool) -> Monster:
    """The one whose death spares the most damage for each blow that it takes."""

    def urgency(monster: Monster) -> float:
        blows = -(-monster.health // total(weapon_blow(player, monster, False).terms))
        if monster.has_trait("explodes") and blows > 1:
            return -1.0  # It will be gone whatever is done.
        return damage_per_round(monster, player, frenzy) / blows

    return max(monsters, key=urgency)


def _is_out_of_reach(monster: Monster, player: Player, frenzy: bool) -> bool:
    """One that shoots comes no nearer, and one that throws them back must be reached in one go."""
    steps = steps_per_turn(player, in_water=False)
    if monster.has_trait("gusts") and damage_per_round(monster, player, frenzy):
        return steps < FURTHEST_ROW - 1
    return bool(monster.breed.ranged) and not steps


def _gear(item: Item | None) -> Gear:
    return (item.card, item.durability, item.books) if item else None


def _worn(item: Item | None) -> Item | None:
    return (
        Item(item.card, item.durability - 1, item.books) if item and item.durability > 1 else None
    )


@lru_cache(maxsize=4096)
def _simulate_fight(
    weapon: Gear,
    armour: Gear,
    effects: tuple[str, ...],
    monsters: tuple[tuple[MonsterKind, int], ...],
    frenzy: bool,
    breath: int,
) -> int:
    player = Player(0, HEALTH, tuple(Effect(name, 1, NOBODY) for name in effects))
    player.weapon, player.armour = weapon and Item(*weapon), armour and Item(*armour)
    waiting = [Monster(FIRST_MONSTER + n, left, (), b, 0) for n, (b, left) in enumerate(monsters)]
    lane: list[Monster] = []
    loss = 0
    for round in range(MOST_FIGHT_ROUNDS):
        while waiting and len(lane) < AT_A_TIME:
            lane.append(waiting.pop(0))
        if not lane or loss >= HOPELESS:
            return min(loss, HOPELESS)
        if effects and any(_is_out_of_reach(monster, player, frenzy) for monster in lane):
            return HOPELESS
        target = first_to_kill(player, lane, frenzy)
        if target.has_trait("leaps") and not target.leapt:
            target.leapt = True
        else:
            target.health -= total(weapon_blow(player, target, False).terms)
        player.weapon = _worn(player.weapon)
        for monster in lane:
            if monster.health > 0 and not player.has("immunity"):
                loss += damage_per_round(monster, player, frenzy)
                for _ in range(monster.breed.attacks):
                    player.armour = _worn(player.armour)
        lane = [
            monster for monster in lane if monster.health > 0 and not monster.has_trait("explodes")
        ]
        loss += drowning_damage(player) if round >= breath else 0
    return HOPELESS
