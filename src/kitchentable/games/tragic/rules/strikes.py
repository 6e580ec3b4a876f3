"""STAGEN: strikes in order of Agility, dividing damage, and living shields (T11-T13, T15)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.cards.language.grammar.damage import STRIKE
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.combat.fighting import moments_of
from kitchentable.effects.damage.dealing import deal, kind_of
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.triggers import fire
from kitchentable.games.tragic.rules import phases
from kitchentable.games.tragic.rules.fighters import agility, is_blocked, shields_of, victims_of
from kitchentable.games.tragic.rules.vocabulary import ATTACKING, HITS

if TYPE_CHECKING:
    from kitchentable.games.tragic.rules.state import Tragic

# A greater share is still legal. It is listed only if it just kills, or is all that is left.
MOST_SHARES = 100


@dataclass(slots=True)
class Blow:
    striker: int
    """NOWHERE for an effect."""
    victim: int
    amount: int
    source: int = NOWHERE
    """The piece whose effect deals it, where no unit strikes."""
    card: Card | None = None
    seat: int = 0
    """That piece's, since it may be a drug, or have left play."""


class Strikes(Step["Tragic"]):
    """One order covers the whole combat, and is fixed now."""

    tag = "strikes"

    def run(self, state: Tragic) -> None:
        state.phase = phases.STRIKES
        if state.modified:
            state.pending += _moments(state)
            return
        by_agility: dict[int, list[int]] = {}
        for id in state.fights:
            if id in state.pieces and state.pieces[id].marks:
                by_agility.setdefault(agility(state.pieces[id]), []).append(id)
        state.pending += [Moment(ag, tuple(by_agility[ag])) for ag in sorted(by_agility)]


STRIKES = Strikes()


def _moments(state: Tragic) -> list[Step[Tragic]]:
    """T23. Those that strike first all do so before the rest, by AG among themselves."""
    strikers: dict[tuple[int, int], list[int]] = {}
    for id in state.fights:
        unit = state.pieces.get(id)
        if unit and unit.marks:
            for moment in moments_of(unit, ATTACKING in unit.marks):
                strikers.setdefault((-moment, agility(unit)), []).append(id)
    return [Moment(key[1], tuple(strikers[key])) for key in sorted(strikers)]


def _trampling(state: Tragic, unit: Piece) -> tuple[Blow, ...]:
    """T23. Its blows, if it has enough for all its blockers and some left for the Commander."""
    if ATTACKING not in unit.marks or not has_rule(unit, "strikes through"):
        return ()
    if not is_blocked(state, unit.id):
        return ()
    blows = [Blow(unit.id, foe.id, foe.health) for foe in victims_of(state, unit) if foe.health > 0]
    left = unit.stats[0] - sum([blow.amount for blow in blows])
    return (*blows, Blow(unit.id, state.fights[unit.id], left)) if left > 0 else ()


class Moment(Step["Tragic"]):
    tag = "moment"

    def __init__(self, agility: int, strikers: tuple[int, ...]) -> None:
        self.agility = agility
        self.strikers = strikers

    def run(self, state: Tragic) -> None:
        if state.log is not None:
            units = [state.pieces[id] for id in self.strikers if id in state.pieces]
            if any(unit.stats[0] > 0 and victims_of(state, unit) for unit in units):
                state.emit("moment", ag=self.agility)
        Gather(self.strikers).run(state)


class Gather(Step["Tragic"]):
    """Work out the blows of one moment, so that they land together."""

    tag = "gather"

    def __init__(self, strikers: tuple[int, ...], blows: tuple[Blow, ...] = ()) -> None:
        self.strikers = strikers
        self.blows = blows

    def run(self, state: Tragic) -> None:
        blows = self.blows
        for place, id in enumerate(self.strikers):
            unit = state.pieces.get(id)
            if unit is None or unit.stats[0] <= 0:
                continue
            if unit.modifiers and (trampling := _trampling(state, unit)):
                blows += trampling
                continue
            victims = tuple([victim.id for victim in victims_of(state, unit)])
            if len(victims) > 1:
                rest = self.strikers[place + 1 :]
                state.pending.append(Divide(unit.seat, id, victims, unit.stats[0], rest, blows))
                return
            if victims:
                blows += (Blow(id, victims[0], unit.stats[0]),)
        Land(blows).run(state)


class Divide(Question["Tragic"]):
    """T13. Each blocker's share is named in turn, and the last gets what is left."""

    tag = "divide"

    def __init__(
        self,
        seat: int,
        attacker: int,
        blockers: tuple[int, ...],
        left: int,
        strikers: tuple[int, ...],
        blows: tuple[Blow, ...],
    ) -> None:
        self.seat = seat
        self.attacker = attacker
        self.blockers = blockers
        self.left = left
        self.strikers = strikers
        """The others of this moment who have yet to aim."""
        self.blows = blows

    def actions(self, state: Tragic) -> list[Action]:
        blocker = state.pieces[self.blockers[0]]
        shares = {*range(min(self.left, MOST_SHARES)), min(blocker.health, self.left), self.left}
        return [("deal", blocker.id, share) for share in sorted(shares)]

    def admits(self, state: Tragic, action: Action) -> bool:
        match action:
            case ("deal", id, int(share)):
                return id == self.blockers[0] and 0 <= share <= self.left
        return False

    def answer(self, state: Tragic, action: Action) -> None:
        (first, *others), share = self.blockers, int(action[2])
        left = self.left - share
        blows = (*self.blows, Blow(self.attacker, first, share)) if share else self.blows
        if left and len(others) > 1:
            state.pending.append(
                Divide(self.seat, self.attacker, tuple(others), left, self.strikers, blows)
            )
            return
        if left:
            blows += (Blow(self.attacker, others[0], left),)
        Gather(self.strikers, blows).run(state)

    def again(self) -> Step[Tragic]:
        others = tuple(blow for blow in self.blows if blow.striker != self.attacker)
        return Gather((self.attacker, *self.strikers), others)

    def prompt(self, state: Tragic) -> Message:
        return message("ask.divide", card=state.pieces[self.attacker].card.name, left=self.left)

    def describe(self, state: Tragic, action: Action) -> Message:
        return message("do.deal", card=state.pieces[self.blockers[0]].card.name, share=action[2])

    def refusal(self, state: Tragic, action: Action) -> Message | None:
        attacker = state.pieces[self.attacker].card.name
        match action:
            case ("deal", int(id), int()) if id not in self.blockers:
                return message("why.not_its_blocker", card=attacker, id=id)
            case ("deal", int(id), int()) if id != self.blockers[0]:
                return message("why.share_next", card=state.pieces[self.blockers[0]].card.name)
            case ("deal", int(), int()):
                return message("why.share", card=attacker, left=self.left)
        return None


def divert(state: Tragic, pieces: list[Piece], amount: int, dealer: Piece) -> bool:
    """T15. All of an effect's damage waits until shields are picked, and then lands together."""
    if not any(piece.id < state.players and shields_of(state, piece.seat) for piece in pieces):
        return False
    blow = Blow(NOWHERE, NOWHERE, amount, dealer.id, dealer.card.form, dealer.seat)
    Land(tuple([replace(blow, victim=p.id) for p in pieces if p.card.mortal])).run(state)
    return True


class Land(Step["Tragic"]):
    tag = "land"
    midway = True

    def __init__(self, blows: tuple[Blow, ...]) -> None:
        self.blows = blows

    def run(self, state: Tragic) -> None:
        pieces = state.pieces
        blows = [
            blow
            for blow in self.blows
            if blow.victim in pieces and (blow.striker == NOWHERE or blow.striker in pieces)
        ]
        for place, blow in enumerate(blows):
            shields = shields_of(state, blow.victim) if blow.victim < state.players else []
            if len(shields) > 1:
                state.pending.append(ChooseShield(blow.victim, place, tuple(blows)))
                return
            if shields:
                blows[place] = _shielded(state, blow, shields[0])
        for blow in blows:
            striker, victim = pieces.get(blow.striker), pieces[blow.victim]
            if striker and state.log is not None:
                state.note("strike", striker, blow.amount, victim)
            dealer = striker or _dealer_of(state, blow)
            dealt = deal(state, victim, blow.amount, STRIKE if striker else kind_of(dealer), dealer)
            if striker and dealt and victim.id < state.players:
                fire(state, HITS, striker, victim.id, dealt)


def _dealer_of(state: Tragic, blow: Blow) -> Piece | None:
    in_play = state.pieces.get(blow.source)
    return in_play or (Piece(blow.source, blow.card, blow.seat) if blow.card else None)


def _shielded(state: Tragic, blow: Blow, shield: Piece) -> Blow:
    state.note("shield", shield)
    return replace(blow, victim=shield.id)


class ChooseShield(Question["Tragic"]):
    tag = "shield"
    midway = True

    def __init__(self, seat: int, place: int, blows: tuple[Blow, ...]) -> None:
        self.seat = seat
        self.place = place
        """Which of the blows is to be taken."""
        self.blows = blows

    def actions(self, state: Tragic) -> list[Action]:
        return [("shield", piece.id) for piece in shields_of(state, self.seat)]

    def answer(self, state: Tragic, action: Action) -> None:
        blows = list(self.blows)
        blows[self.place] = _shielded(state, blows[self.place], state.pieces[int(action[1])])
        Land(tuple(blows)).run(state)

    def again(self) -> Step[Tragic]:
        return Land(self.blows)

    def prompt(self, state: Tragic) -> Message:
        return message("ask.shield", damage=self.blows[self.place].amount)

    def describe(self, state: Tragic, action: Action) -> Message:
        return message("do.shield", card=state.pieces[int(action[1])].card.name)
