"""Buildings (O18), the places inside a mine (O19), and raids (O17)."""

from itertools import combinations

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.games.overworld.rules.combat.blows import Term
from kitchentable.games.overworld.rules.combat.damage import harm
from kitchentable.games.overworld.rules.fights import fight
from kitchentable.games.overworld.rules.messages import message_about
from kitchentable.games.overworld.rules.players import effects
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind
from kitchentable.games.overworld.rules.tables.sites import Site
from kitchentable.games.overworld.rules.turns import rewards

ENTER: Action = ("enter",)
LEAVE: Action = ("leave",)


def explore(state: Overworld) -> None:
    player = state.player
    building = state.world.buildings[player.cell]
    site = building.site
    state.searched = True
    state.log_event("explore", seat=player.id, cell=player.cell, site=site)
    if site.needs:
        state.log_reveal("spend", seat=player.id, card=state.spend(player, site.needs.key))
    _enter(state, site, building.monsters, building=True)


def start_raid_if_due(state: Overworld) -> None:
    player = state.player
    if player.has("bad_omen") and state.world.is_village(player.cell) and not state.fight:
        effects.end_effect(state, player, "bad_omen")
        raid = state.tables.sites["raid"]
        _enter(state, raid, raid.monsters)


def _enter(
    state: Overworld, site: Site, monsters: tuple[MonsterKind, ...], building: bool = False
) -> None:
    state.pending.append(ClaimSite(site, building))
    if monsters:
        fight.begin(state, site, monsters)


class ClaimSite(Step[Overworld]):
    """Its trap and its rewards. A fight there that is not won takes this off the stack."""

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
                state.pending.append(FindPlaces(site))
            rewards.give_rewards(state, site, unhurt=not hurt)


def _spring_trap(state: Overworld, site: Site) -> int:
    if not site.trap_damage:
        return 0
    sprung = state.one_in(site.trap_one_in)
    state.log_reveal("trap" if sprung else "trap_missed", surprise=True, seat=state.active)
    return harm(state, state.player, Term("trap", site.trap_damage)) if sprung else 0


class FindPlaces(Step[Overworld]):
    tag = "delve"

    def __init__(self, site: Site) -> None:
        self.site = site

    def run(self, state: Overworld) -> None:
        sites, found = state.tables.sites, []
        for place in map(sites.__getitem__, self.site.places):
            if state.one_in(place.one_in):
                found += [place, sites[place.beside]] if place.beside else [place]
        for place in found:
            state.log_reveal("found", surprise=True, seat=state.active, site=place)
        if not found:
            state.log_reveal("dead_end", surprise=True, seat=state.active)
        state.pending += [EnterPlace(state.active, place) for place in reversed(found)]


class EnterPlace(Question[Overworld]):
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
            state.log_event("leave", seat=self.seat, site=self.site)
            return
        state.log_event("enter", seat=self.seat, site=self.site)
        for key in action[1:]:
            state.log_reveal("spend", seat=self.seat, card=state.spend(state.player, str(key)))
        _enter(state, self.site, self.site.monsters if action == ENTER else ())

    def prompt(self, state: Overworld) -> Message:
        return message_about("ask.place", site=self.site)

    def describe(self, state: Overworld, action: Action) -> Message:
        if action[0] == "pay":
            return message_about(
                "do.pay", cards=tuple(state.tables.supply[str(key)] for key in action[1:])
            )
        guarded = action == ENTER and self.site.monsters
        return message_about("do.storm" if guarded else f"do.{action[0]}", site=self.site)

    def refusal(self, state: Overworld, action: Action) -> Message | None:
        if action[0] != "pay" or action in self.actions(state):
            return None
        return message_about(
            "refuse.toll" if self.site.toll else "refuse.no_toll", toll=self.site.toll
        )
