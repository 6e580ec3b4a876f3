"""STAGEN: strikes in order of Agility, dividing damage, and living shields (T11-T13, T15)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.deaths import wound
from kitchentable.effects.pieces import Piece
from kitchentable.effects.triggers import fire
from kitchentable.effects.work import NOWHERE
from kitchentable.games.tragic import phases, tactics
from kitchentable.games.tragic.fighters import agility, shields_of, victims_of
from kitchentable.games.tragic.vocabulary import HITS

if TYPE_CHECKING:
    from kitchentable.games.tragic.state import Tragic

# A greater share is still legal. It is listed only if it just kills, or is all that is left.
MOST_SHARES = 100


@dataclass(slots=True)
class Blow:
    striker: int
    """NOWHERE for an effect."""
    victim: int
    amount: int


@dataclass(slots=True)
class Strikes(Step["Tragic"]):
    """One order covers the whole combat, and is fixed now."""

    tag = "strikes"

    def run(self, state: Tragic) -> None:
        state.phase = phases.STRIKES
        by_agility: dict[int, list[int]] = {}
        for id in state.fights:
            if id in state.pieces and state.pieces[id].marks:
                by_agility.setdefault(agility(state.pieces[id]), []).append(id)
        state.pending += [Moment(ag, tuple(by_agility[ag])) for ag in sorted(by_agility)]


STRIKES = Strikes()


@dataclass(slots=True)
class Moment(Step["Tragic"]):
    tag = "moment"

    agility: int
    strikers: tuple[int, ...]

    def run(self, state: Tragic) -> None:
        if state.log is not None:
            units = [state.pieces[id] for id in self.strikers if id in state.pieces]
            if any(unit.stats[0] > 0 and victims_of(state, unit) for unit in units):
                state.tell("moment", ag=self.agility)
        Gather(self.strikers).run(state)


@dataclass(slots=True)
class Gather(Step["Tragic"]):
    """Work out the blows of one moment, so that they land together."""

    tag = "gather"

    strikers: tuple[int, ...]
    blows: tuple[Blow, ...] = ()

    def run(self, state: Tragic) -> None:
        blows = self.blows
        for place, id in enumerate(self.strikers):
            unit = state.pieces.get(id)
            if unit is None or unit.stats[0] <= 0:
                continue
            victims = tuple([victim.id for victim in victims_of(state, unit)])
            if len(victims) > 1:
                rest = self.strikers[place + 1 :]
                state.pending.append(Divide(unit.seat, id, victims, unit.stats[0], rest, blows))
                return
            if victims:
                blows += (Blow(id, victims[0], unit.stats[0]),)
        Land(blows).run(state)


@dataclass(slots=True)
class Divide(Question["Tragic"]):
    """T13. Each blocker's share is named in turn, and the last gets what is left."""

    tag = "divide"

    seat: int
    attacker: int
    blockers: tuple[int, ...]
    left: int
    strikers: tuple[int, ...]
    """The others of this moment who have yet to aim."""
    blows: tuple[Blow, ...]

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
            state.pending.append(replace(self, blockers=tuple(others), left=left, blows=blows))
            return
        if left:
            blows += (Blow(self.attacker, others[0], left),)
        Gather(self.strikers, blows).run(state)

    def default(self, state: Tragic) -> Action:
        blockers = [state.pieces[id] for id in self.blockers]
        killed = blockers[0] in tactics.best_kills(self.left, blockers)
        return "deal", blockers[0].id, blockers[0].health if killed else 0

    def candidates(self, state: Tragic) -> list[Action]:
        blocker = state.pieces[self.blockers[0]]
        shares = sorted({0, min(blocker.health, self.left), self.left})
        return [("deal", blocker.id, share) for share in shares]

    def again(self) -> Step[Tragic]:
        others = tuple(blow for blow in self.blows if blow.striker != self.attacker)
        return Gather((self.attacker, *self.strikers), others)

    def foreseeable(self, state: Tragic) -> list[Action]:
        return [self.default(state)]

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


def blow_by_effect(state: Tragic, commander: Piece, amount: int) -> None:
    """It lands at once unless a shield must be picked, so that Commanders can fall together."""
    landing = Land((Blow(NOWHERE, commander.id, amount),))
    if len(shields_of(state, commander.seat)) > 1:
        state.pending.append(landing)
    else:
        landing.run(state)


@dataclass(slots=True)
class Land(Step["Tragic"]):
    tag = "land"
    midway = True

    blows: tuple[Blow, ...]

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
            wound(state, victim, blow.amount)
            if striker and victim.id < state.players:
                fire(state, HITS, striker)


def _shielded(state: Tragic, blow: Blow, shield: Piece) -> Blow:
    state.note("shield", shield)
    return Blow(blow.striker, shield.id, blow.amount)


@dataclass(slots=True)
class ChooseShield(Question["Tragic"]):
    tag = "shield"
    midway = True

    seat: int
    place: int
    """Which of the blows is to be taken."""
    blows: tuple[Blow, ...]

    def actions(self, state: Tragic) -> list[Action]:
        return [("shield", piece.id) for piece in shields_of(state, self.seat)]

    def answer(self, state: Tragic, action: Action) -> None:
        blows = list(self.blows)
        blows[self.place] = _shielded(state, blows[self.place], state.pieces[int(action[1])])
        Land(tuple(blows)).run(state)

    def default(self, state: Tragic) -> Action:
        def loss(shield: Piece) -> float:
            taken = sum(blow.amount for blow in self.blows if blow.victim == shield.id)
            dies = taken < shield.health <= taken + self.blows[self.place].amount
            return state.worth(shield) if dies else 0.0

        return "shield", min(shields_of(state, self.seat), key=loss).id

    def again(self) -> Step[Tragic]:
        return Land(self.blows)

    def foreseeable(self, state: Tragic) -> list[Action]:
        return [self.default(state)]

    def prompt(self, state: Tragic) -> Message:
        return message("ask.shield", damage=self.blows[self.place].amount)

    def describe(self, state: Tragic, action: Action) -> Message:
        return message("do.shield", card=state.pieces[int(action[1])].card.name)
