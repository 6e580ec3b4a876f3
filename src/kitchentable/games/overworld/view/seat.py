"""What a seat may see. A new field of the state stays hidden until it is added here."""

from collections.abc import Iterable
from typing import Literal

from typing_extensions import TypedDict

from kitchentable.core.asking import Asking, asking
from kitchentable.core.messages import Message, message
from kitchentable.games.overworld import danger
from kitchentable.games.overworld.rules.combat.blows import monster_blow, total
from kitchentable.games.overworld.rules.combat.damage import Defend
from kitchentable.games.overworld.rules.fighters import (
    HEALTH,
    MOST_FIGHT_ROUNDS,
    NOWHERE,
    ROWS,
    Fight,
    Fighter,
    Item,
    Monster,
    Player,
)
from kitchentable.games.overworld.rules.fights.fight import FightRound
from kitchentable.games.overworld.rules.map import border
from kitchentable.games.overworld.rules.map.grid import SIZE
from kitchentable.games.overworld.rules.players import movement
from kitchentable.games.overworld.rules.state import Overworld
from kitchentable.games.overworld.rules.tables.cards import Card
from kitchentable.games.overworld.rules.tables.monsters import MonsterKind
from kitchentable.games.overworld.rules.tables.sites import Site
from kitchentable.games.overworld.rules.turns.exploring import EnterPlace
from kitchentable.games.overworld.rules.turns.turn import Turn
from kitchentable.games.overworld.view.actions import (
    FightAdvice,
    OverworldChoices,
    OverworldForecast,
    available_actions,
    forecast,
)
from kitchentable.games.overworld.view.descriptions import Descriptions, descriptions


class OverworldChallenge(TypedDict):
    site: str
    monsters: list[str]
    danger: int | None
    """About how much damage the viewer would take, as they are now equipped."""
    verdict: Literal["safe", "risky", "deadly"] | None
    outlook: Message | None
    """The danger, in words."""


class OverworldBuilding(OverworldChallenge):
    cell: int
    explored: bool


class OverworldBorder(TypedDict):
    ring: int
    """How many rings of cells are outside it."""
    closes_in: int | None
    damage: int
    exhaustion: int
    exhaustion_round: int
    free_attacks: int
    """Those of a turn that take no Attack card. The showdown begins with the first."""
    showdown_round: int


class OverworldEffect(TypedDict):
    effect: str
    left: int


class OverworldItem(TypedDict):
    card: str
    durability: int
    most_durability: int
    books: list[str]


class OverworldPlayer(TypedDict):
    cell: int | None
    out: bool
    fate: str | None
    health: int
    most_health: int
    extra: int
    breath: int
    most_breath: int
    effects: list[OverworldEffect]
    weapon: OverworldItem | None
    armour: OverworldItem | None
    offhand: OverworldItem | None
    charge: str
    hand: list[str] | None
    hand_size: int
    loot: list[str]
    """The cards in hand that are face up. They are not counted in `hand_size`."""
    explored: int


class OverworldMonster(TypedDict):
    id: int
    monster: str
    row: int
    health: int
    most_health: int
    melee: int
    """As it hits in this fight, before any armour."""
    ranged: int
    effects: list[OverworldEffect]


class OverworldFight(TypedDict):
    seat: int
    site: str
    round: int
    most_rounds: int
    row: int
    rows: int
    guards: int
    monsters: list[OverworldMonster]
    waiting: list[str]
    drops: list[str]


class OverworldView(Descriptions):
    game: Literal["overworld"]
    seat: int | None
    pace: str
    round: int
    active: int
    order: list[int]
    size: int
    biomes: list[str]
    buildings: list[OverworldBuilding]
    border: OverworldBorder
    players: list[OverworldPlayer]
    steps_left: int
    water_steps: int
    """Those beyond `steps_left`, which must end in water."""
    deck_size: int
    discards: list[str]
    fight: OverworldFight | None
    place: OverworldChallenge | None
    threat: OverworldForecast | None
    offers: OverworldChoices | None
    asking: Asking | None


def view(state: Overworld, seat: int | None, advice: FightAdvice) -> OverworldView:
    question = None if state.result else state.question
    viewer = None if seat is None else state.seats[seat]
    deciding = isinstance(question, Turn | FightRound) and question.seat == seat
    place = question.site if isinstance(question, EnterPlace) else None
    steps = movement.steps_left(state)
    return {
        "game": "overworld",
        "seat": seat,
        "pace": state.pace,
        "round": state.round,
        "active": state.active,
        "order": list(state.order),
        "size": SIZE,
        "biomes": list(state.world.biomes),
        "buildings": [
            {**_challenge(viewer, b.site, b.monsters), "cell": c, "explored": c in state.explored}
            for c, b in state.world.buildings.items()
        ],
        "border": _border(state),
        "players": [_player(player, player is viewer) for player in state.seats],
        "steps_left": steps,
        "water_steps": movement.steps_left(state, in_water=True) - steps,
        "deck_size": len(state.deck),
        "discards": _ids(state.discards),
        "fight": _fight(state, state.fight) if state.fight else None,
        "place": _challenge(viewer, place, place.monsters) if place else None,
        "threat": forecast(state, [question.blow]) if isinstance(question, Defend) else None,
        "offers": available_actions(state, advice) if deciding else None,
        "asking": asking(state, seat, labelled=True),
        **descriptions(state.tables),
    }


def _ids(things: Iterable[Card | MonsterKind]) -> list[str]:
    return [thing.key for thing in things]


def _challenge(
    viewer: Player | None, site: Site, monsters: tuple[MonsterKind, ...]
) -> OverworldChallenge:
    if viewer is None or viewer.out:
        return {
            "site": site.key,
            "monsters": _ids(monsters),
            "danger": None,
            "verdict": None,
            "outlook": None,
        }
    loss = danger.estimate(viewer, site, monsters) + danger.trap_damage(viewer, site)
    return {
        "site": site.key,
        "monsters": _ids(monsters),
        "danger": loss,
        "verdict": danger.verdict(viewer, loss, guarded=bool(monsters)),
        "outlook": _outlook(loss, guarded=bool(monsters)),
    }


def _outlook(loss: int, guarded: bool) -> Message:
    if not loss:
        return message("danger.none")
    if guarded and loss >= danger.HOPELESS:
        return message("danger.hopeless")
    return message("danger.fight" if guarded else "danger.trap", amount=loss)


def _border(state: Overworld) -> OverworldBorder:
    return {
        "ring": border.ring(state.round),
        "closes_in": border.closes_in(state.round),
        "damage": border.DAMAGE,
        "exhaustion": border.exhaustion(state.round),
        "exhaustion_round": border.EXHAUSTION,
        "free_attacks": border.free_attacks(state.round),
        "showdown_round": border.SHOWDOWN,
    }


def _player(player: Player, own: bool) -> OverworldPlayer:
    return {
        "cell": None if player.cell == NOWHERE else player.cell,
        "out": player.out,
        "fate": player.fate or None,
        "health": player.health,
        "most_health": HEALTH,
        "extra": player.extra,
        "breath": max(0, player.most_breath - player.submerged),
        "most_breath": player.most_breath,
        "effects": _effects(player),
        "weapon": _item(player.weapon),
        "armour": _item(player.armour),
        "offhand": _item(player.offhand),
        "charge": player.charge,
        "hand": _ids(player.hand) if own else None,
        "hand_size": len(player.hand),
        "loot": _ids(player.loot),
        "explored": player.explored,
    }


def _effects(fighter: Fighter) -> list[OverworldEffect]:
    return [{"effect": effect.name, "left": effect.left} for effect in fighter.effects]


def _item(item: Item | None) -> OverworldItem | None:
    if item is None:
        return None
    return {
        "card": item.card.base,
        "durability": item.durability,
        "most_durability": item.most_durability,
        "books": _ids(item.books),
    }


def _damage(state: Overworld, fight: Fight, monster: Monster, ranged: bool) -> int:
    if not (monster.breed.ranged if ranged else monster.breed.melee):
        return 0
    return total(monster_blow(monster, state.player, ranged, fight.site.frenzy).terms)


def _fight(state: Overworld, fight: Fight) -> OverworldFight:
    return {
        "seat": state.active,
        "site": fight.site.key,
        "round": fight.round,
        "most_rounds": MOST_FIGHT_ROUNDS,
        "row": fight.row,
        "rows": ROWS,
        "guards": fight.guards,
        "monsters": [
            {
                "id": monster.id,
                "monster": monster.breed.key,
                "row": monster.row,
                "health": monster.health,
                "most_health": monster.breed.health,
                "melee": _damage(state, fight, monster, ranged=False),
                "ranged": _damage(state, fight, monster, ranged=True),
                "effects": _effects(monster),
            }
            for monster in fight.monsters
        ],
        "waiting": _ids(fight.waiting),
        "drops": _ids(fight.drops),
    }
