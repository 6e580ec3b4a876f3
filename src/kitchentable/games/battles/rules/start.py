"""Making a game: from bought or ready armies, from a position, or from a save."""

from itertools import product
from typing import Any

from kitchentable.core.chance import Chance
from kitchentable.core.errors import listed
from kitchentable.core.state import Json
from kitchentable.games.battles.muster.agreeing import Wishes, agree, choose_layout, raise_armies
from kitchentable.games.battles.muster.surveying import room
from kitchentable.games.battles.rules import (
    deployment,
    fortifying,
    guns,
    saving,
    spells,
    tasks,
    turn,
)
from kitchentable.games.battles.rules.forts import APART, Site
from kitchentable.games.battles.rules.kit import BATTLEFIELDS, Kit, bundled, fortified, pack, unpack
from kitchentable.games.battles.rules.pieces import Piece
from kitchentable.games.battles.rules.platforms import check_playable
from kitchentable.games.battles.rules.position import read_position
from kitchentable.games.battles.rules.rule_sets import GUN, MACHINE, RULE_SETS, RuleSet
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.terms import USUAL

TRIAL_SEED = 0


def start(
    chance: Chance,
    rules: str,
    players: int,
    battlefield: str,
    position: object = None,
    **options: Any,
) -> Battles:
    rule_set, wishes = RULE_SETS[rules], Wishes(**options)
    check_playable(rule_set)
    _check_options(rule_set, players, wishes)
    if position is not None:
        return _from_position(position, rule_set, players, battlefield, wishes, chance)
    if rule_set.armlists:
        state = _with_bought_armies(rule_set, battlefield, wishes, chance)
    else:
        field = _battlefield(rule_set, players, battlefield)
        armies = [[unit["key"] for unit in camp["army"]] for camp in field["camps"][:players]]
        kit = pack(rule_set, field, [key for army in armies for key in army])
        state = _with_armies(kit, armies, chance)
    state.first = deployment.roll_off(state)
    turn.muster(state)
    return state


def load(setup: Json, data: Json) -> Battles:
    state = Battles(len(data["sides"]), Chance(b""), unpack(setup))
    check_playable(state.kit.rules)
    saving.fill(state, data)
    return state


def _with_bought_armies(
    rules: RuleSet, battlefield: str, wishes: Wishes, chance: Chance
) -> Battles:
    """A random army that its camp cannot hold is bought again, without a fortification.

    The last tries are those of `TRIAL_SEED`, so options that start with it start with any seed.
    """
    for luck, builds in product((chance, Chance.from_seed(TRIAL_SEED)), (True, False)):
        buying = luck.clone()
        try:
            kit, armies = raise_armies(rules, battlefield, wishes, buying, builds)
            # The dice are the game's own, whichever luck bought the armies.
            state = _with_armies(kit, armies, buying if luck is chance else chance.clone())
            tasks.set_goal(state)
            for seat in range(state.players):
                _check_camp(state, seat)
        except ValueError as error:
            refusal = error
        else:
            return state
    raise refusal


def _with_armies(kit: Kit, armies: list[list[str]], chance: Chance) -> Battles:
    state = Battles(len(armies), chance, kit)
    state.deck = tuple(chance.shuffled(list(kit.cards.values())))
    for seat, army in enumerate(armies):
        _raise_army(state, seat, army)
    return state


def _check_options(rules: RuleSet, players: int, wishes: Wishes) -> None:
    if players not in rules.battlefields:
        allowed = listed(map(str, rules.battlefields))
        raise ValueError(f"The rules {rules.key} are for {allowed} players, not {players}.")
    if wishes.made() and not rules.armlists:
        raise ValueError(
            f"The rules {rules.key} take no {listed(wishes.made())}. Only empire and ultra do."
        )


def _from_position(
    position: object, rules: RuleSet, players: int, battlefield: str, wishes: Wishes, chance: Chance
) -> Battles:
    if not rules.armlists:
        return read_position(position, rules, _battlefield(rules, players, battlefield), chance)
    if wishes.decks is not None:
        raise ValueError("Give decks or a position, not both.")
    terms = agree(rules, wishes)
    field = choose_layout(rules, battlefield, wishes).data(terms.terrain)
    return read_position(position, rules, field, chance, terms)


def _check_camp(state: Battles, seat: int) -> None:
    """F67: there must be a site for its fortification, and then room for its army."""
    field, fort = state.kit.battlefield, state.kit.host(seat).fort
    camp = f"The {('first', 'second')[seat]} camp on {field.name}"
    if fort:
        site = next(fortifying.sites(state, seat, state.zone(seat).centre), None)
        if site is None:
            raise ValueError(
                f"{camp} has no site for a {fort.name}. It needs clear ground, "
                f"{APART[0]} to {APART[-1]} mm from the enemy's fortifications (F67)."
            )
        field = fortified(state.kit.source, (Site(seat, site.x, site.y),)).battlefield
    # A machine may be half as wide again as a gun.
    needed = sum(4 if p.sheet.kind == MACHINE else 1 for p in state.pieces if p.seat == seat)
    if needed > room(field, seat):
        raise ValueError(
            f"{camp} leaves no room to deploy: it holds {room(field, seat)} pieces, "
            f"and the army needs room for {needed}."
        )


def _battlefield(rules: RuleSet, players: int, wanted: str) -> Json:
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


def _raise_army(state: Battles, seat: int, units: list[str]) -> None:
    rules = state.kit.rules
    for unit in units:
        for sheet in state.kit.units[unit]:
            if sheet.kind in rules.kinds:
                state.pieces.append(Piece(len(state.pieces), seat, sheet))
    own_guns = [p for p in state.pieces if p.seat == seat and p.sheet.kind == GUN]
    guns.deal_shells(state, own_guns, rules.shells)  # F38
    if rules.supply and not rules.armlists:
        spells.draw(state, seat)  # F10
    if not rules.deploys:
        deployment.set_out(state, seat)
