"""Carrying out what a player can do both on the map and in a fight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.steps import Action
from kitchentable.games.overworld.rules import attacks, effects, equipment
from kitchentable.games.overworld.rules.blows import EXPLOSION, Term
from kitchentable.games.overworld.rules.cards import Card
from kitchentable.games.overworld.rules.damage import Strike, harm
from kitchentable.games.overworld.rules.fighters import Fighter, Player
from kitchentable.games.overworld.rules.movement import Push

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld


def play(state: Overworld, action: Action) -> None:
    player = state.player
    match action:
        case ("attack" | "shoot" | "throw", *_):
            state.pending += [Strike(blow) for blow in reversed(attacks.launch(state, action))]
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
    state.reveal(verb, seat=player.id, card=card)
    player.extra = max(player.extra, card.extra)  # O2
    effects.heal(state, player, card.heals)
    effects.afflict(state, player, card.effects, player.id)


def _use_tool(state: Overworld, player: Player, tool: Card, target: Fighter) -> None:
    state.reveal("play", seat=player.id, card=tool, target=target)
    if state.fight:
        state.fight.noisy = True
    effects.afflict(state, target, tool.effects, player.id)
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
        state.reveal("steal", surprise=True, seat=thief.id, target=victim, card=card)
    else:
        state.whisper("steal", card, (thief.id, victim.id), seat=thief.id, target=victim)


def _light_fuse(state: Overworld, player: Player, tnt: Card, target: Fighter) -> None:
    in_range = [foe for foe, gap in state.foes(player) if not tnt.range or gap <= tnt.range]
    while True:
        roll = state.roll()
        state.reveal("fuse", surprise=True, target=target, roll=roll)
        if roll == 1:
            harm(state, target, Term(tnt.key, tnt.blast), EXPLOSION, by=player.id)
            return
        in_range.remove(target)
        if not in_range:
            state.note("fizzle")
            return
        gaps = [attacks.gap(target, foe) for foe in in_range]
        target = in_range[gaps.index(min(gaps))]
