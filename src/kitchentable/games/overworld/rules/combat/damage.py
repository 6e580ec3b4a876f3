"""The one way by which anybody loses health (O11), and what follows from a hit."""

from collections.abc import Sequence

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.games.overworld.rules.combat.blows import (
    ATTACK,
    UNPREVENTABLE,
    Blow,
    Term,
    after_armour,
    meets_armour,
    thorns_blow,
    total,
)
from kitchentable.games.overworld.rules.fighters import (
    FIRST_MONSTER,
    NOBODY,
    ROWS,
    Fighter,
    Monster,
    Player,
)
from kitchentable.games.overworld.rules.messages import message_about
from kitchentable.games.overworld.rules.players import equipment, movement
from kitchentable.games.overworld.rules.players.effects import give_effects
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import ARMOUR, OFFHAND

PASS: Action = ("pass",)
DEFEND: Action = ("defend",)


class Strike(Step[Overworld]):
    """A player's attack on its way to one target."""

    tag = "strike"
    midway = True

    def __init__(self, blow: Blow) -> None:
        self.blow = blow

    def run(self, state: Overworld) -> None:
        target = state.fighter(self.blow.target)
        if isinstance(target, Player) and _may_defend(state, target):
            state.pending.append(Defend(target.id, self.blow))
        else:
            land(state, self.blow)


def _may_defend(state: Overworld, player: Player) -> bool:
    """As far as anybody can tell, so that being asked gives nothing away."""
    if player.fate or player.has("immunity"):
        return False
    defence = state.tables.cards["defence"]
    unseen = player.hand and state.discards.count(defence) < defence.copies
    return bool(unseen) or state.tables.supply["defence"] in player.loot


class Defend(Question[Overworld]):
    """O9."""

    tag = "defend"
    midway = True
    private = True
    hides_timing = True

    def __init__(self, seat: int, blow: Blow) -> None:
        self.seat = seat
        self.blow = blow

    def is_obsolete(self, state: Overworld) -> bool:
        return state.seats[self.seat].out

    def actions(self, state: Overworld) -> list[Action]:
        return [PASS, DEFEND] if state.seats[self.seat].count("defence") else [PASS]

    def answer(self, state: Overworld, action: Action) -> None:
        if action == DEFEND:
            state.spend(state.seats[self.seat], "defence")
            state.log_reveal("defended", target=state.seats[self.seat])
        else:
            land(state, self.blow)

    def prompt(self, state: Overworld) -> Message:
        damage = total(after_armour(self.blow, state.seats[self.seat]))
        return message_about("ask.defend", source=state.fighter(self.blow.source), damage=damage)

    def describe(self, state: Overworld, action: Action) -> Message:
        return message(f"do.{action[0]}")

    def refusal(self, state: Overworld, action: Action) -> Message | None:
        if action != DEFEND or action in self.actions(state):
            return None
        return message_about("refuse.not_held", card=state.tables.cards["defence"])


def harm(state: Overworld, target: Fighter, cause: Term, *natures: str, by: int = NOBODY) -> int:
    """Damage that is not an attack."""
    return land(state, Blow(by, target.id, (cause,), natures))


def land(state: Overworld, blow: Blow) -> int:
    """Take a blow through all that may stop or soften it. Gives the damage done."""
    target = state.fighter(blow.target)
    if target is None or target.health <= 0 or _stopped(state, blow, target):
        return 0
    terms = after_armour(blow, target)
    damage = total(terms)
    thorns = thorns_blow(blow, target, damage)  # Before the armour can break.
    _wound(state, blow, target, terms)
    if isinstance(target, Player) and target.armour and meets_armour(blow):
        equipment.wear(state, target, ARMOUR)
    if target.health <= 0:
        _fall(state, blow, target)
    if target.health > 0:
        give_effects(state, target, blow.if_hit + (blow.if_damaged if damage else ()), blow.source)
        if damage and blow.push:
            state.pending.append(movement.Push(target.id, blow.push))
    if thorns:
        land(state, thorns)
    return damage


def _stopped(state: Overworld, blow: Blow, target: Fighter) -> bool:
    if target.has("immunity") and UNPREVENTABLE not in blow.natures:
        state.log_event("immune", target=target)
        return True
    if ATTACK not in blow.natures:
        return False
    if isinstance(target, Monster):
        return _leaps(state, target)
    assert isinstance(target, Player)
    if state.fight and state.fight.guards:  # O23
        state.fight.guards -= 1
        state.log_event("defended", target=target)
        return True
    return _shield_holds(state, target)


def _leaps(state: Overworld, monster: Monster) -> bool:
    if not movement.will_leap(state, monster):
        return False
    state.log_event("leap", target=monster, from_=monster.row, row=ROWS)
    monster.row, monster.leapt = ROWS, True
    return True


def _shield_holds(state: Overworld, player: Player) -> bool:
    if not (player.offhand and player.offhand.card.blocks):
        return False
    roll = state.roll()
    if roll > player.offhand.card.blocks:
        state.log_reveal("shield_missed", surprise=True, target=player, roll=roll)
        return False
    state.log_reveal("shield_held", surprise=True, target=player)
    equipment.wear(state, player, OFFHAND)
    return True


def _wound(state: Overworld, blow: Blow, target: Fighter, terms: list[Term]) -> None:
    damage, soaked, extra = total(terms), 0, 0
    if isinstance(target, Player):
        soaked = min(damage, target.extra)
        extra = target.extra = target.extra - soaked
    target.health = max(0, target.health - damage + soaked)
    if state.log is not None:
        state.log_event(
            "hit",
            source=state.fighter(blow.source),
            target=target,
            cause=terms[0].key,
            damage=damage,
            terms=" ".join(f"{term.key}:{term.amount}" for term in terms),
            sum=explain(state, terms) if len(terms) > 1 else name_of(state, terms[0]),
            health=target.health,
            extra=extra,
        )


def _fall(state: Overworld, blow: Blow, target: Fighter) -> None:
    if isinstance(target, Monster):
        slay(state, target, blow.drops)
        equipment.mend(state, state.player)
        return
    assert isinstance(target, Player)
    totem = target.offhand
    if totem and totem.card.kind == "totem" and UNPREVENTABLE not in blow.natures:  # O13
        target.health = 1
        equipment.take_off(state, target, OFFHAND, "totem")
        give_effects(state, target, totem.card.effects, target.id)
        return
    by_player = 0 <= blow.source < FIRST_MONSTER
    target.killer = blow.source if by_player else NOBODY
    if by_player:
        target.fate = "attack" if ATTACK in blow.natures else "trick"
    elif UNPREVENTABLE in blow.natures:
        target.fate = blow.terms[0].key
    else:
        target.fate = "mishap" if blow.source == NOBODY else "monster"
    state.dying = True


def slay(state: Overworld, monster: Monster, drops: int) -> None:
    fight = state.fight
    assert fight
    monster.health = 0
    fight.monsters.remove(monster)
    if monster.breed.drop:
        fight.drops += (monster.breed.drop,) * drops
    state.log_event("slain", target=monster, monster=monster.breed)


def name_of(state: Overworld, term: Term) -> str:
    if named := state.tables.cards.get(term.key) or state.tables.monsters.get(term.key):
        return named.name
    return state.phrasebook.phrases[f"term.{term.key}"]


def explain(state: Overworld, terms: Sequence[Term]) -> str:
    """As in "9 Diamond Sword + 2 Sharpness − 3 Iron Armour = 8"."""
    parts = [f"{'−' if t.amount < 0 else '+'} {abs(t.amount)} {name_of(state, t)}" for t in terms]
    words = " ".join(parts).removeprefix("+ ")
    return words if len(terms) == 1 else f"{words} = {total(terms)}"
