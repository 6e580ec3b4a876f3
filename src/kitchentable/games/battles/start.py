"""Making a game: from a battlefield's ready armies, from a position, or from a save."""

from kitchentable.cards.problems import listed
from kitchentable.core.chance import Chance
from kitchentable.core.state import Json
from kitchentable.games.battles import deployment, guns, saving, spells, turn
from kitchentable.games.battles.kit import BATTLEFIELDS, bundled, pack, unpack
from kitchentable.games.battles.pieces import Piece
from kitchentable.games.battles.position import read_position
from kitchentable.games.battles.rule_sets import GUN, RULE_SETS, RuleSet
from kitchentable.games.battles.state import Battles

USUAL = "usual"


def start(
    chance: Chance, rules: str, players: int, battlefield: str, position: object = None
) -> Battles:
    rule_set = RULE_SETS[rules]
    field = _battlefield(rule_set, players, battlefield)
    if position is not None:
        return read_position(position, rule_set, field, chance)
    units = [unit["key"] for camp in field["camps"][:players] for unit in camp["army"]]
    state = Battles(players, chance, pack(rule_set, field, units))
    state.deck = tuple(chance.shuffled(list(state.kit.cards.values())))
    for seat in range(players):
        _raise_army(state, seat)
    state.first = deployment.roll_off(state)
    turn.muster(state)
    return state


def load(setup: Json, data: Json) -> Battles:
    state = Battles(len(data["sides"]), Chance(b""), unpack(setup))
    saving.fill(state, data)
    return state


def _battlefield(rules: RuleSet, players: int, wanted: str) -> Json:
    if players not in rules.battlefields:
        allowed = listed(map(str, rules.battlefields))
        raise ValueError(f"The rules {rules.key} are for {allowed} players, not {players}.")
    fields = {name: bundled(f"battlefields/{name}") for name in BATTLEFIELDS}
    fitting = [
        name
        for name, field in fields.items()
        if rules.key in field["rules"] and players <= len(field["camps"])
    ]
    name = rules.battlefields[players] if wanted == USUAL else wanted
    if name not in fitting:
        raise ValueError(
            f"The battlefield {name} does not suit {rules.key} for {players} players. "
            f"Choose {listed(fitting)}."
        )
    return fields[name]


def _raise_army(state: Battles, seat: int) -> None:
    rules = state.kit.rules
    for unit in state.kit.battlefield.camps[seat].army:
        for sheet in state.kit.units[unit.key]:
            if sheet.kind in rules.kinds:
                state.pieces.append(Piece(len(state.pieces), seat, sheet))
    own_guns = [p for p in state.pieces if p.seat == seat and p.sheet.kind == GUN]
    guns.deal_shells(state, own_guns, rules.shells)  # F38
    if rules.supply:
        spells.draw(state, seat)  # F10
    if not rules.deploys:
        deployment.set_out(state, seat)
