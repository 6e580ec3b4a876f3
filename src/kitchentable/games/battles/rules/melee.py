"""Hand-to-hand fighting, by strength (F19, F20)."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.board.pieces import FIELD, Piece
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.components import magic_cards
from kitchentable.games.battles.rules.question import DONE, BattlesQuestion, Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.victory import check_captures_and_victory


def contacts(
    state: Battles, seat: int, fighters: list[Piece] | None = None
) -> list[tuple[Piece, Piece]]:
    """Each of a side's fighters with each enemy that it could set upon. With none named, all."""
    pairs = []
    for own in state.fielded(seat, WARRIOR, MACHINE) if fighters is None else fighters:
        if own.marched or (state.spells and state.spell_bonus_on(own, magic_cards.TRUCE)):  # F74
            continue
        pairs += [(own, enemy) for enemy in foes_of(state, own)]
    return pairs


def foes_of(state: Battles, fighter: Piece) -> list[Piece]:
    """The enemies who are near enough to be set upon."""
    reach = state.variant.melee_range
    return [
        other
        for other in state.grid.near(fighter.at, fighter.sheet.radius + reach)
        if other.seat != fighter.seat
        and other.status == FIELD
        and other.sheet.kind != GUN
        and state.within(reach, fighter, other)
    ]


class Fight(NamedTuple):
    attackers: tuple[Piece, ...]
    defenders: tuple[Piece, ...]

    def odds(self, state: Battles) -> float:
        """The chance that the attackers win."""
        lead = bonus(state, self.attackers) - bonus(state, self.defenders)
        return _odds(len(self.attackers), len(self.defenders), lead)


def fights(state: Battles, seat: int, fighters: list[Piece] | None = None) -> list[Fight]:
    """F20. A chain of touching enemies is one fight."""
    chains: list[set[int]] = []
    for own, enemy in contacts(state, seat, fighters):
        link = {own.id, enemy.id}
        joined = link.union(*(chain for chain in chains if chain & link))
        chains = [*(chain for chain in chains if not chain & link), joined]
    groups = [[state.pieces[id] for id in ids] for ids in sorted(map(sorted, chains))]
    return [
        Fight(tuple(p for p in group if p.seat == seat), tuple(p for p in group if p.seat != seat))
        for group in groups
    ]


def bonus(state: Battles, fighters: tuple[Piece, ...]) -> int:
    return sum(p.sheet.melee + state.spell_bonus_on(p, magic_cards.STRENGTH) for p in fighters)


@cache
def _odds(dice: int, against: int, lead: int) -> float:
    margins = Counter({lead: 1})
    for sign in [1] * dice + [-1] * against:
        rolled: Counter[int] = Counter()
        for margin, ways in margins.items():
            for face in range(1, 7):
                rolled[margin + sign * face] += ways
        margins = rolled
    wins = sum(ways for margin, ways in margins.items() if margin > 0)
    return wins / (margins.total() - margins[0])


class Fights(BattlesQuestion):
    """F11 lets the phase be skipped. Once it is begun, every fight is fought."""

    tag = "fights"

    def __init__(self, seat: int, begun: bool = False, fought: tuple[int, ...] = ()) -> None:
        self.seat = seat
        self.begun = begun
        self.fought = fought
        """F76, F80: attackers whose enemy is still standing fight no more this turn."""

    def left(self, state: Battles) -> list[Fight]:
        return [f for f in fights(state, self.seat) if f.attackers[0].id not in self.fought]

    def is_skipped(self, state: Battles) -> bool:
        return not self.left(state)

    def actions(self, state: Battles) -> list[Action]:
        listed: list[Action] = [("fight", f.attackers[0].id) for f in self.left(state)]
        return listed + self.legal(state, [DONE])

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("fight", int(id)):
                return bool(self._fight_of(state, state.own(id)))
            case ("done",) if self.begun:
                raise Refused("fights_begun")
        return action == DONE

    def answer(self, state: Battles, action: Action) -> None:
        if action == DONE:
            return
        fight = self._fight_of(state, state.pieces[int(action[1])])
        fought = (*self.fought, *(piece.id for piece in fight.attackers))
        state.pending.append(Fights(self.seat, begun=True, fought=fought))
        attack = defence = 0
        while attack == defence:
            attack, defence = (_roll_strength(state, side) for side in fight)
            if attack == defence:
                state.emit("tie")
        for loser in fight.defenders if attack > defence else fight.attackers:
            state.variant.lose_fight(state, loser, abs(attack - defence))
        check_captures_and_victory(state)

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.end_melee")
        attackers, defenders = self._fight_of(state, state.pieces[int(action[1])])
        return message("do.fight", name=_names(attackers), other=_names(defenders))

    def _fight_of(self, state: Battles, piece: Piece) -> Fight:
        for fight in self.left(state):
            if piece in fight.attackers:
                return fight
        why = (
            "marched" if piece.marched else "fought" if piece.id in self.fought else "not_touching"
        )
        raise Refused(why, name=piece.sheet.name)


def _names(pieces: tuple[Piece, ...]) -> str:
    return ", ".join(piece.sheet.name for piece in pieces)


def _roll_strength(state: Battles, fighters: tuple[Piece, ...]) -> int:
    dice = [state.roll() for _ in fighters]
    extra = bonus(state, fighters)
    state.emit_roll(
        "strength",
        *dice,
        seat=fighters[0].seat,
        pieces=" ".join(str(piece.id) for piece in fighters),
        name=_names(fighters),
        bonus=extra,
        total=sum(dice) + extra,
    )
    return sum(dice) + extra
