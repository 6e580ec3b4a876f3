"""What a monster is about to do (O22, O23). Monsters roll no dice, so anybody can tell."""

from kitchentable.games.overworld.rules.combat.blows import Blow, monster_blow
from kitchentable.games.overworld.rules.fighters import Fight, Monster, Player


def is_idle(fight: Fight, monster: Monster) -> bool:
    return monster.has_trait("listens") and not fight.noisy


def will_summon(fight: Fight, monster: Monster) -> bool:
    summons = monster.breed.summons
    return bool(summons) and all(other.breed.key not in summons for other in fight.monsters)


def is_in_melee(fight: Fight, monster: Monster) -> bool:
    return monster.breed.melee > 0 and monster.row == fight.row + 1


def attack_damage(fight: Fight, monster: Monster) -> int:
    """The damage printed for the attack that it can make from where it is, if any."""
    return monster.breed.melee if is_in_melee(fight, monster) else monster.breed.ranged


def next_blow(fight: Fight, monster: Monster, player: Player) -> Blow | None:
    if not attack_damage(fight, monster):
        return None
    return monster_blow(monster, player, not is_in_melee(fight, monster), fight.site.frenzy)
