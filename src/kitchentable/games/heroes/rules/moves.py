"""The moves of the main stage (H16-H19): play, attack, shoot, use, end."""

from __future__ import annotations

from itertools import product
from typing import TYPE_CHECKING, Any

from kitchentable.cards.language.english import Wording
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.bonuses import price
from kitchentable.effects.data.keywords import DASH
from kitchentable.effects.piles.abilities import (
    ACTIVATE,
    activate,
    describe_activation,
    ways_to_activate,
)
from kitchentable.effects.playing import ban_on, obstacle, play, use, ways_to_play, ways_to_use
from kitchentable.games.heroes.rules import fighters
from kitchentable.games.heroes.rules.combat import declare_attack, shoot
from kitchentable.games.heroes.rules.vocabulary import (
    ATTACKED,
    CREATURE,
    HAS_SHOT,
    LIVING,
    SHOT,
)

if TYPE_CHECKING:
    from kitchentable.games.heroes.rules.state import Heroes

END: Action = ("end",)


def list_moves(state: Heroes, seat: int) -> list[Action]:
    """The hottest loop. refusals.py gives the reasons, and a test holds the two together."""
    actions = [END]
    player = state.sides[seat]
    coins, surcharges = player.open_coins, state.surcharges or state.catalogue.prices_vary
    seen = []
    for card in player.hand:
        if (price(state, seat, card) if surcharges else card.cost) <= coins and card not in seen:
            seen.append(card)
            if card.first_target is None and not (card.rules.only or card.additional_costs):
                actions.append(("play", card.name))
            else:
                actions += ways_to_play(state, "play", seat, card)
    if state.catalogue.has_powers_away:
        actions += ways_to_activate(state, seat)
    foes = []
    attackers = []
    shooters = []
    for piece in state.pieces.values():
        if piece.seat != seat:
            if piece.kind in LIVING and not piece.hidden:
                foes.append(piece.id)
            continue
        if piece.hidden:
            continue
        ready = False
        if not piece.closed and (not piece.fresh or DASH in piece.keywords):
            ready = True
            if piece.kind == CREATURE and ATTACKED not in piece.used:
                attackers.append(piece.id)
            if SHOT in piece.keywords and HAS_SHOT not in piece.used:
                shooters.append(piece.id)
        if piece.card.powers:
            for power in piece.card.powers:
                costs = power.ability.costs
                if costs.pay > coins or (costs.close and not ready):
                    continue
                limited = piece.used or costs.spend or costs.discard or costs.effects
                if (limited or piece.modifiers or power.ability.only) and obstacle(
                    state, piece, power
                ):
                    continue
                if power.first_target is None:
                    actions.append(("use", piece.id, power.number))
                else:
                    actions += ways_to_use(state, piece, power)
    if state.modified:
        return _with_changed_rules(state, seat, actions)
    if shooters:
        actions += _blows(attackers, shooters, foes)
    elif attackers:
        actions += product(("attack",), attackers, foes)
    return actions


def _blows(attackers: list[int], shooters: list[int], foes: list[int]) -> list[Action]:
    """Piece by piece, the oldest first."""
    blows = [(id, "attack") for id in attackers] + [(id, "shoot") for id in shooters]
    return [(verb, id, foe) for id, verb in sorted(blows) for foe in foes]


def _with_changed_rules(state: Heroes, seat: int, actions: list[Action]) -> list[Action]:
    """Given all but the attacks and the shots."""
    if state.pieces[seat].modifiers:
        cards = state.catalogue.cards
        actions = [
            a for a in actions if a[0] != "play" or not ban_on(state, seat, cards[str(a[1])])
        ]
    for piece in state.pieces.values():
        if piece.seat != seat:
            continue
        if piece.kind in LIVING and not fighters.against_attack(state, piece):
            foes = fighters.attack_targets(state, fighters.as_attacker(state, piece))
            actions += [("attack", piece.id, foe.id) for foe in foes]
        if SHOT in piece.keywords and not fighters.against_shot(state, piece):
            for foe in fighters.foes_of(state, seat):
                if not fighters.against_shot_at(state, piece, foe):
                    actions.append(("shoot", piece.id, foe.id))
    return actions[1:] if fighters.must_attack(state, seat) else actions


def make_move(state: Heroes, seat: int, action: tuple[Any, ...]) -> None:
    verb, pieces = action[0], state.pieces
    if verb == "attack":
        declare_attack(state, pieces[action[1]], pieces[action[2]])
    elif verb == "play":
        card = state.catalogue.cards[action[1]]
        varies = state.surcharges or state.catalogue.prices_vary
        state.sides[seat].open_coins -= price(state, seat, card) if varies else card.cost
        play(state, seat, card, action[2:])
    elif verb == ACTIVATE:
        activate(state, seat, action)
    elif verb == "use":
        power = pieces[action[1]].card.power(action[2])
        assert power is not None
        use(state, pieces[action[1]], power, action[3:])
    else:
        shoot(state, pieces[action[1]], pieces[action[2]])


def describe(state: Heroes, action: Action) -> Message:
    def name(id: str | int) -> str:
        return state.pieces[int(id)].card.name

    match list(action):  # Compiled, a starred name needs a list.
        case ("activate", _, _):
            return describe_activation(state, action)
        case ("play", card):
            return message("do.play", card=card)
        case ("play", card, target):
            return message("do.play_at", card=card, target=name(target))
        case ("attack" | "shoot" as verb, id, target):
            return message(f"do.{verb}", card=name(id), target=name(target))
        case ("use", int(id), int(number), *targets):
            used = state.pieces[id].card
            text = Wording(used.vocabulary).ability(used.rules.abilities[number])
            if targets:
                return message("do.use_at", card=name(id), text=text, target=name(targets[0]))
            return message("do.use", card=name(id), text=text)
    return message("do.end")
