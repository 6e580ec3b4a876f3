"""Carrying out what a player can do both on the map and in a fight."""

from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules.combat import attacks
from kitchentable.games.overworld.rules.combat.blows import EXPLOSION, Term
from kitchentable.games.overworld.rules.combat.damage import Strike, harm
from kitchentable.games.overworld.rules.fighters import Fighter, Player
from kitchentable.games.overworld.rules.players import effects, equipment
from kitchentable.games.overworld.rules.players.movement import Push
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import Card


def play(state: Overworld, action: Action) -> None:
    player = state.player
    match action:
        case ("attack" | "shoot" | "throw", *_):
            state.pending += [
                Strike(blow) for blow in reversed(attacks.pay_for_attack(state, action))
            ]
        case ("charge",):
            attacks.charge(state, player)
        case ("eat" | "drink" as verb, str(key)):
            _consume(state, player, verb, state.spend(player, key))
        case ("equip", str(key)):
            equipment.equip(state, player, key)
        case ("enchant", str(key), str(slot), int(seat)):
            equipment.enchant(state, player, key, slot, state.seats[seat])
        case ("play", str(key), int(id)):
            target = state.fighter(id)
            assert target
            _use_tool(state, player, state.spend(player, key), target)


def _consume(state: Overworld, player: Player, verb: str, card: Card) -> None:
    state.log_reveal(verb, seat=player.id, card=card)
    player.extra = max(player.extra, card.extra)  # O2
    effects.heal(state, player, card.heals)
    effects.give_effects(state, player, card.effects, player.id)


def _use_tool(state: Overworld, player: Player, tool: Card, target: Fighter) -> None:
    state.log_reveal("play", seat=player.id, card=tool, target=target)
    if state.fight:
        state.fight.noisy = True
    effects.give_effects(state, target, tool.effects, player.id)
    if tool.steals and isinstance(target, Player):
        _steal(state, player, target)
    if tool.push:
        state.pending.append(Push(target.id, tool.push))
    if tool.blast:
        _light_fuse(state, player, tool, target)


def _steal(state: Overworld, thief: Player, victim: Player) -> None:
    card = state.chance.choice(victim.hand + victim.loot)
    victim.give_up(card)
    thief.gain(card)
    if card.loot:
        state.log_reveal("steal", surprise=True, seat=thief.id, target=victim, card=card)
    else:
        state.log_private("steal", card, (thief.id, victim.id), seat=thief.id, target=victim)


def _light_fuse(state: Overworld, player: Player, tnt: Card, target: Fighter) -> None:
    in_range = [foe for foe, gap in state.foes(player) if attacks.is_in_range(gap, tnt.range)]
    while True:
        roll = state.roll()
        state.log_reveal("fuse", surprise=True, target=target, roll=roll)
        if roll == 1:
            harm(state, target, Term(tnt.key, tnt.blast), EXPLOSION, by=player.id)
            return
        in_range.remove(target)
        if not in_range:
            state.log_event("fizzle")
            return
        gaps = [attacks.gap(target, foe) for foe in in_range]
        target = in_range[gaps.index(min(gaps))]
