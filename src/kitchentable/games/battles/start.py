"""Starting a game, from its options or from a position."""

from typing import Any

from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError
from kitchentable.games.battles.armies.options import Options
from kitchentable.games.battles.platforms import check_playable
from kitchentable.games.battles.position import read_position
from kitchentable.games.battles.rules.deployment import roll_off
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.variants import VARIANTS


def start(
    chance: Chance, rules: str, players: int, battlefield: str, position: object = None, **rest: Any
) -> Battles:
    variant, options = VARIANTS[rules], Options(**rest)
    check_playable(variant)
    if players not in variant.battlefields:
        allowed = list(variant.battlefields)
        raise CodedError("battles.wrong_players", rules=rules, allowed=allowed, players=players)
    variant.check_options(options)
    if position is not None:
        if options.decks is not None:
            raise CodedError("battles.decks_and_position")
        field, terms = variant.battlefield(players, battlefield, options)
        return read_position(position, variant, field, terms, chance)
    state = variant.new_state(chance, players, battlefield, options)
    state.active = state.first = roll_off(state)
    state.pending += [variant.first_turn(state), *reversed(variant.preparations(state))]
    return state
