"""Buildings (O18), the places inside a mine (O19), and raids (O17)."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.games.overworld.rules import effects, fight, loot
from kitchentable.games.overworld.rules.blows import Term
from kitchentable.games.overworld.rules.damage import harm
from kitchentable.games.overworld.rules.mentions import said
from kitchentable.games.overworld.rules.monsters import Breed
from kitchentable.games.overworld.rules.sites import Site

if TYPE_CHECKING:
    from kitchentable.games.overworld.rules.state import Overworld

ENTER: Action = ("enter",)
LEAVE: Action = ("leave",)


def explore(state: Overworld) -> None:
    player = state.player
    building = state.world.buildings[player.cell]
    site = building.site
    state.searched = True
    state.note("explore", seat=player.id, cell=player.cell, site=site)
    if site.needs:
        state.reveal("spend", seat=player.id, card=state.spend(player, site.needs.key))
    _brave(state, site, building.monsters, building=True)


def heed_omen(state: Overworld) -> None:
    player = state.player
    if player.has("bad_omen") and state.world.is_village(player.cell) and not state.fight:
        effects.cure(state, player, "bad_omen")
        raid = state.kit.sites["raid"]
        _brave(state, raid, raid.monsters)


def _brave(
    state: Overworld, site: Site, monsters: tuple[Breed, ...], building: bool = False
) -> None:
    state.pending.append(Plunder(site, building))
    if monsters:
        fight.begin(state, site, monsters)


class Plunder(Step["Overworld"]):
    """What awaits beyond the monsters. A fight that is not won takes this off the stack."""

    tag = "plunder"

    def __init__(self, site: Site, building: bool) -> None:
        self.site = site
        self.building = building

    def run(self, state: Overworld) -> None:
        player, site = state.player, self.site
        if self.building:
            state.explored += (player.cell,)
            player.explored += 1
        hurt = _spring_trap(state, site)
        if not player.fate:
            if site.places:
                state.pending.append(Delve(site))
            loot.open_chest(state, site, unhurt=not hurt)


def _spring_trap(state: Overworld, site: Site) -> int:
    if not site.trap_damage:
        return 0
    sprung = state.one_in(site.trap_one_in)
    state.reveal("trap" if sprung else "trap_missed", surprise=True, seat=state.active)
    return harm(state, state.player, Term("trap", site.trap_damage)) if sprung else 0


class Delve(Step["Overworld"]):
    tag = "delve"

    def __init__(self, site: Site) -> None:
        self.site = site

    def run(self, state: Overworld) -> None:
        sites, found = state.kit.sites, []
        for place in map(sites.__getitem__, self.site.places):
            if state.one_in(place.one_in):
                found += [place, sites[place.beside]] if place.beside else [place]
        for place in found:
            state.reveal("found", surprise=True, seat=state.active, site=place)
        if not found:
            state.reveal("dead_end", surprise=True, seat=state.active)
        state.pending += [Place(state.active, place) for place in reversed(found)]


class Place(Question["Overworld"]):
    tag = "place"
    private = True

    def __init__(self, seat: int, site: Site) -> None:
        self.seat = seat
        self.site = site

    def actions(self, state: Overworld) -> list[Action]:
        player = state.player
        held = sorted(card.key for card in player.hand + player.loot if card.projectile)
        tolls = dict.fromkeys(combinations(held, self.site.toll)) if self.site.toll else ()
        return [LEAVE, ENTER, *[("pay", *toll) for toll in tolls]]

    def answer(self, state: Overworld, action: Action) -> None:
        if action == LEAVE:
            state.note("leave", seat=self.seat, site=self.site)
            return
        state.note("enter", seat=self.seat, site=self.site)
        for key in action[1:]:
            state.reveal("spend", seat=self.seat, card=state.spend(state.player, str(key)))
        _brave(state, self.site, self.site.monsters if action == ENTER else ())

    def prompt(self, state: Overworld) -> Message:
        return said("ask.place", site=self.site)

    def describe(self, state: Overworld, action: Action) -> Message:
        if action[0] == "pay":
            return said("do.pay", cards=tuple(state.kit.supply[str(key)] for key in action[1:]))
        guarded = action == ENTER and self.site.monsters
        return said("do.storm" if guarded else f"do.{action[0]}", site=self.site)

    def refusal(self, state: Overworld, action: Action) -> Message | None:
        if action[0] != "pay":
            return None
        return said("refuse.toll" if self.site.toll else "refuse.no_toll", toll=self.site.toll)
