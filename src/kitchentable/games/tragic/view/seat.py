"""What a seat may see. A new field of the state stays hidden until it is added here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from typing_extensions import TypedDict

from kitchentable.cards.card import Card
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.tree import DYING
from kitchentable.core.asking import Asking, asking
from kitchentable.core.messages import Message
from kitchentable.effects.bonuses import price
from kitchentable.effects.combat.fighting import because
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import source_of
from kitchentable.effects.playing import first_targets
from kitchentable.effects.resolution import AboutEffect
from kitchentable.effects.secrets import shown_list
from kitchentable.effects.selectors import matching
from kitchentable.effects.view.altered import Altered, altered
from kitchentable.effects.view.by_hand import WithByHand, by_hand_part
from kitchentable.effects.view.offers import HeldCard, PieceAction, asker
from kitchentable.effects.view.piles import HandledCard, KnownPiles, handled, known_piles
from kitchentable.games.tragic.rules import attackers, blockers, phases, refusals
from kitchentable.games.tragic.rules.combat import Attack, Block, foes_of, ready_attackers
from kitchentable.games.tragic.rules.fighters import attackers_of, is_blocked
from kitchentable.games.tragic.rules.moves import Timing
from kitchentable.games.tragic.rules.pile import AimAbility, Answer
from kitchentable.games.tragic.rules.rescue import SaveOrLetDie
from kitchentable.games.tragic.rules.strikes import Divide
from kitchentable.games.tragic.rules.turn import MainPhase, can_fight
from kitchentable.games.tragic.rules.vocabulary import AP, CRITTER, SOURCES, SUPPORTS, UNITS

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

TIMINGS: dict[type, Timing] = {
    MainPhase: Timing.MAIN,
    Answer: Timing.ANSWER,
    SaveOrLetDie: Timing.RESCUE,
}


class TragicPieceAction(PieceAction):
    targets: list[int] | None
    """What the next question would offer as its target, if it needs one."""


class TragicMiss(TypedDict):
    """Something that looks like a target and is not."""

    piece: int
    refusal: Message | None


class TragicHeld(HeldCard):
    targets: list[int] | None
    misses: list[TragicMiss]


class TragicPiece(TypedDict):
    id: int
    card: str
    seat: int
    """Who controls it. An upgrade may be on another Commander's unit."""
    tapped: bool
    altered: Altered | None
    deeds: list[TragicPieceAction]


class TragicUnit(TragicPiece):
    token: bool
    stats: list[int]
    """ST, AG and EN, with every change."""
    printed: list[int]
    damage: int
    keywords: list[str]
    fresh: bool
    dying: bool
    upgrades: list[TragicPiece]
    unfit: Message | None
    """Why it cannot attack or block, while its Commander could choose that."""


class TragicSide(KnownPiles):
    hp: int
    altered: Altered | None
    """What effects have done to its Commander."""
    most_hp: int
    out: bool
    turns: int
    ap: int
    most_ap: int
    source_played: bool
    units: list[TragicUnit]
    sources: list[TragicPiece]
    supports: list[TragicPiece]
    """Technology and leadership."""
    hand: list[TragicHeld] | None
    hand_size: int
    deck_size: int
    deck_list: dict[str, int] | None
    morgue: list[str]
    owed: list[str]
    """An "extra turn", a "skipped turn" or a "skipped draw" for each that is to come."""


class TragicPlayed(TypedDict):
    seat: int
    card: str
    drug: bool
    target: int | None
    x: int | None
    """What was paid for its X."""


class TragicFight(TypedDict):
    unit: int
    against: int
    """A Commander for an attacker, and an attacker for a blocker."""
    blocked: bool


class TragicChoice(TypedDict):
    unit: int
    foes: list[int]
    misses: list[TragicMiss]


class TragicSplit(TypedDict):
    attacker: int
    blockers: list[int]
    left: int


class TragicView(WithByHand):
    game: Literal["tragic"]
    seat: int | None
    turn: int
    active: int
    phase: str
    turn_limit: int | None
    lasting_wounds: bool
    sides: list[TragicSide]
    pile: list[TragicPlayed]
    """The cards that wait for answers. The last takes effect first."""
    fights: list[TragicFight]
    asking: Asking | None
    declaring: list[TragicChoice]
    """The units that this seat is asked about, or would be after "combat", in that order."""
    dividing: TragicSplit | None
    source: int | None
    """The piece whose ability is asking."""
    picked: list[int]
    """The pieces already chosen, in a question that takes several."""
    handled: list[HandledCard]
    """The cards out of play that the question is about, as far as this seat knows them."""


def view(state: Tragic, seat: int | None) -> TragicView:
    question = None if state.result else state.question
    own = question if question and question.seat == seat else None
    dividing: TragicSplit | None = None
    if isinstance(question, Divide):
        blockers = list(question.blockers)
        dividing = {"attacker": question.attacker, "blockers": blockers, "left": question.left}
    return {
        **by_hand_part(state),
        "game": "tragic",
        "seat": seat,
        "turn": state.turn,
        "active": state.active,
        "phase": state.phase,
        "turn_limit": state.options.turn_limit,
        "lasting_wounds": state.options.lasting_wounds,
        "sides": [_side(state, owner, seat, own) for owner in range(state.players)],
        "pile": [
            {
                "seat": p.seat,
                "card": p.card.name,
                "drug": p.card.instant,
                "target": None if p.target == NOWHERE else p.target,
                "x": p.paid.memory.x if p.paid and p.paid.memory.x_paid else None,
            }
            for p in state.pile
        ],
        "fights": _fights(state),
        "asking": asking(state, seat, labelled=type(own) not in TIMINGS),
        "declaring": _declaring(state, own),
        "dividing": dividing,
        "source": question.piece if isinstance(question, AimAbility) else asker(state, question),
        "handled": handled(state, seat),
        "picked": list(question.context.chosen) if isinstance(question, AboutEffect) else [],
    }


def _side(state: Tragic, seat: int, viewer: int | None, question: object) -> TragicSide:
    side, commander = state.sides[seat], state.pieces.get(seat)
    pieces = [piece for piece in state.pieces.values() if piece.seat == seat]
    timing = TIMINGS.get(type(question))
    hand: list[TragicHeld] = [
        {
            "card": card.name,
            "cost": 0 if card.kind in SOURCES else price(state, seat, card),
            "refusal": refusals.against_card(state, seat, card, timing) if timing else None,
            "targets": _first_targets(state, card, seat) if timing else None,
            "misses": _critters_missed(state, card, seat) if timing else [],
        }
        for card in (side.hand if seat == viewer else ())
    ]
    return {
        "hp": max(side.most_hp - commander.wounds, 0) if commander else 0,
        "altered": altered(state, commander) if commander else None,
        "most_hp": max(side.most_hp, 0),
        "out": commander is None,
        "turns": side.turns,
        "ap": state.funds(seat),
        "most_ap": state.stock(seat, AP) + side.spare_ap,
        "source_played": side.source_played,
        "units": [_unit(state, p, viewer, question) for p in pieces if p.kind in UNITS],
        "sources": [_piece(state, p, viewer, question) for p in pieces if p.kind in SOURCES],
        "supports": [_piece(state, p, viewer, question) for p in pieces if p.kind in SUPPORTS],
        "hand": hand if seat == viewer else None,
        **known_piles(state, seat, viewer),
        "hand_size": len(side.hand),
        "deck_size": len(side.deck),
        "deck_list": shown_list(state, seat, seat == viewer),
        "morgue": [card.name for card in side.graveyard],
        "owed": list(commander.marks) if commander else [],
    }


def _piece(state: Tragic, piece: Piece, viewer: int | None, question: object) -> TragicPiece:
    timing = TIMINGS.get(type(question))
    deeds: list[TragicPieceAction] = []
    if timing and piece.seat == viewer:
        deeds = [
            {
                "action": ["use", piece.id, power.number],
                "refusal": refusals.against_power(state, piece, power, timing),
                "targets": _targets(state, power.first_target, piece.seat, piece.id),
            }
            for power in piece.card.powers
        ]
    return {
        "id": piece.id,
        "card": piece.card.name,
        "seat": piece.seat,
        "tapped": piece.closed,
        "altered": altered(state, piece),
        "deeds": deeds,
    }


def _unit(state: Tragic, unit: Piece, viewer: int | None, question: object) -> TragicUnit:
    upgrades = [piece for piece in state.pieces.values() if piece.host == unit.id]
    return {
        **_piece(state, unit, viewer, question),
        "token": unit.card.token,
        "stats": [max(stat, 0) for stat in unit.stats],
        "printed": list(unit.card.stats),
        "damage": unit.wounds,
        "keywords": sorted(unit.keywords),
        "fresh": unit.fresh,
        "dying": DYING in unit.marks,
        "upgrades": [_piece(state, piece, viewer, question) for piece in upgrades],
        "unfit": _unfit(state, unit, question) if unit.seat == viewer else None,
    }


def _unfit(state: Tragic, unit: Piece, question: object) -> Message | None:
    if isinstance(question, Block):
        first = attackers_of(state, unit.seat)[0]
        slow = (
            None if blockers.catchable(state, unit) else refusals.against_block(state, unit, first)
        )
        return refusals.against_blocker(unit) or slow
    if not _could_attack(state, question):
        return None
    reason = attackers.against_attacker(state, unit)
    if reason or isinstance(question, Attack) or unit.id in ready_attackers(state):
        return reason
    return because("alone", source_of(state, unit, "can't attack alone"), unit)


def _could_attack(state: Tragic, question: object) -> bool:
    before_combat = isinstance(question, MainPhase) and (
        state.phase == phases.MAIN or can_fight(state)
    )
    return before_combat or isinstance(question, Attack)


def _targets(state: Tragic, lead: Selector | None, seat: int, source: int) -> list[int] | None:
    return [piece.id for piece in matching(state, lead, seat, source)] if lead else None


def _first_targets(state: Tragic, card: Card, seat: int) -> list[int] | None:
    return [piece.id for piece in first_targets(state, seat, card)] if card.first_target else None


def _critters_missed(state: Tragic, card: Card, seat: int) -> list[TragicMiss]:
    """T17 and T20 rule them out, where a card's own text would not."""
    targets = _first_targets(state, card, seat)
    return [
        {
            "piece": id,
            "refusal": refusals.against_aim(state, seat, card, card.rules.effects, ("target", id)),
        }
        for id, piece in state.pieces.items()
        if targets is not None and piece.kind == CRITTER and id not in targets
    ]


def _fights(state: Tragic) -> list[TragicFight]:
    # A unit has no mark while it is being declared, and loses it if it is saved.
    question = None if state.result else state.question
    return [
        {"unit": id, "against": foe, "blocked": is_blocked(state, id)}
        for id, foe in (*state.fights.items(), *state.further_blocks)
        if id in state.pieces and foe in state.pieces
        if state.pieces[id].marks or isinstance(question, Attack if foe < state.players else Block)
    ]


def _declaring(state: Tragic, question: object) -> list[TragicChoice]:
    if isinstance(question, Block):
        return [_blocker(state, unit) for unit in question.own(state)]
    if not _could_attack(state, question):
        return []
    units = question.waiting if isinstance(question, Attack) else ready_attackers(state)
    return [_attacker(state, state.pieces[id]) for id in units]


def _attacker(state: Tragic, unit: Piece) -> TragicChoice:
    foes = attackers.foes_for(state, unit)
    misses: list[TragicMiss] = [
        {"piece": foe, "refusal": attackers.against_attack_on(state, unit, foe)}
        for foe in foes_of(state, unit.seat)
        if foe not in foes
    ]
    return {"unit": unit.id, "foes": foes, "misses": misses}


def _blocker(state: Tragic, unit: Piece) -> TragicChoice:
    foes = blockers.catchable(state, unit)
    misses: list[TragicMiss] = [
        {"piece": attacker.id, "refusal": refusals.against_block(state, unit, attacker)}
        for attacker in attackers_of(state, unit.seat)
        if attacker not in foes
    ]
    return {"unit": unit.id, "foes": [foe.id for foe in foes], "misses": misses}
