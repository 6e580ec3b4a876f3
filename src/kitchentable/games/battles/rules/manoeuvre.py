"""The manoeuvre phase (F14, F32, F39, F73), and a mage's move (F77)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Step
from kitchentable.games.battles.ai import marshalling
from kitchentable.games.battles.rules import artifacts, command, moves, prisoners, spellbook
from kitchentable.games.battles.rules.asks import DONE, Ask
from kitchentable.games.battles.rules.geometry import Spot
from kitchentable.games.battles.rules.pieces import ABOARD, FIELD, Piece
from kitchentable.games.battles.rules.proposals import proposals
from kitchentable.games.battles.rules.rule_sets import GUN, MANOEUVRE, WARRIOR
from kitchentable.games.battles.rules.sheets import MAGE
from kitchentable.games.battles.rules.victory import take_stock

if TYPE_CHECKING:
    from kitchentable.games.battles.rules.state import Battles

PESTERING = 4  # A bot offers an exchange only once in so many rounds.


def open_phase(state: Battles) -> None:
    seat = state.active
    if state.kit.rules.armlists:
        state.dice = tuple(state.roll_dice())
        state.emit_roll("orders", *state.dice, seat=seat)
    else:
        die = state.roll()
        state.steps = max(die + state.sides[seat].omen + state.charm(seat, spellbook.STEPS), 0)
        state.change_side(seat, omen=0)
        state.emit_roll("steps", die, seat=seat, count=state.steps)
    state.pending.append(Manoeuvre(seat))


def mages(state: Battles, seat: int) -> list[Piece]:
    return [warrior for warrior in state.fielded(seat, WARRIOR) if warrior.sheet.rank == MAGE]


class MageWalk(Step["Battles"]):
    tag = "mage walk"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: Battles) -> None:
        for piece in state.pieces:
            if piece.die:
                state.change(piece, die=0, steps=0)
        if walkers := mages(state, self.seat):
            state.pending.append(Manoeuvre(self.seat))
        for mage in walkers:
            die = state.roll()
            reach = moves.reach_of(state, state.change(mage, die=die, steps=die, spent=0))
            state.emit_roll("mage_steps", die, **mage.mention, count=reach // state.kit.rules.step)


class Manoeuvre(Ask):
    """Any piece may move, in as many legs as its steps allow.

    Where each has steps of its own, the menu takes them one at a time, and `hold` passes one over.
    """

    tag = "manoeuvre"

    def __init__(self, seat: int, held: tuple[int, ...] = (), offered: bool = False) -> None:
        self.seat = seat
        self.held = held
        self.offered = offered
        """F42: this turn's offer has been made."""

    def actions(self, state: Battles) -> list[Action]:
        return state.recall(self.tag, lambda: self._menu(state))

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("board", int(id), int(machine)):
                moves.check_board(state, state.own(id), state.own(machine))
            case ("alight", int(id), int(x), int(y), int(z)):
                moves.check_alight(state, state.own(id, ABOARD), Spot(x, y, z))
            case (command.GIVE | command.MARCH as verb, int(id), int(die)):
                command.check_gift(state, verb, id, die)
            case (artifacts.USE, int(id)):
                artifacts.check_use(state, state.own(id))
            case ("hold", int(id)):
                return state.piece(id) in self._waiting(state)
            case ("ransom" | "barter", *_):
                return prisoners.check_offer(state, action, self.offered)
            case _:
                return moves.planned(state, action) is not None
        return True

    def answer(self, state: Battles, action: Action) -> None:
        verb, numbers = action[0], [int(part) for part in action[1:]]
        if verb == "done":
            state.dice = ()
            return
        if verb == "hold":
            state.pending.append(Manoeuvre(self.seat, (*self.held, *numbers), self.offered))
            return
        if verb in ("ransom", "barter"):
            state.pending.append(Manoeuvre(self.seat, self.held, offered=True))
            prisoners.make_offer(state, action)
            return
        state.pending.append(self)
        if verb in (command.GIVE, command.MARCH):
            command.give(state, str(verb), state.pieces[numbers[0]], numbers[1])
        elif verb == artifacts.USE:
            artifacts.use(state, state.pieces[numbers[0]])
        elif verb == "board":
            moves.board(state, state.pieces[numbers[0]], state.pieces[numbers[1]])
        elif verb == "alight":
            moves.alight(state, state.pieces[numbers[0]], Spot(*numbers[1:]))
        elif move := moves.planned(state, action):
            moves.make(state, move)
        if not state.result:
            take_stock(state)

    def plain(self, state: Battles) -> Action:
        """The default, with artifacts left aside."""
        if waiting := self._waiting(state):
            return DONE if state.kit.rules.pool else ("hold", waiting[0].id)
        return state.recall("gift", lambda: marshalling.best_gift(state, self.seat)) or DONE

    def prompt(self, state: Battles) -> Message:
        if state.kit.rules.pool:
            left = moves.pool_left(state)
            return message("ask.pool" if left else "ask.pool_spent", count=left)
        if state.kit.rules.armlists and state.phase != MANOEUVRE:
            return message("ask.mage")
        if state.kit.rules.armlists:
            troops = command.troops(state, self.seat).values()
            if not state.dice or all(any(piece.die for piece in troop) for troop in troops):
                return message("ask.ordered")
            dice = ", ".join(map(str, state.dice))
            return message("ask.orders", dice=dice, count=len(state.dice))
        return message("ask.manoeuvre", count=state.steps)

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.end_manoeuvre")
        verb, (id, *rest) = action[0], map(int, action[1:])
        name = state.pieces[id].sheet.name
        if verb in ("ransom", "barter"):
            return message(f"do.{verb}", **prisoners.terms(state, action).words(state))
        if verb in (command.GIVE, command.MARCH):
            return message(f"do.{verb}", name=name, count=rest[0])
        if verb == artifacts.USE:
            return artifacts.describe(state, action)
        if verb == "hold":
            return message("do.hold", name=name)
        if verb == "board":
            return message("do.board", name=name, other=state.pieces[rest[0]].sheet.name)
        if verb == "tow":
            other = state.pieces[rest[0]].sheet.name
            return message("do.tow", name=name, other=other, x=rest[1], y=rest[2])
        return message(f"do.{verb}", name=name, x=rest[0], y=rest[1])

    def _waiting(self, state: Battles) -> list[Piece]:
        """The pieces that have not yet moved. Riders come last, after what carries them."""
        pieces = [
            piece
            for piece in state.pieces
            if piece.seat == self.seat
            and (state.steps or piece.die)
            and piece.status in (FIELD, ABOARD)
            and not piece.spent
            and piece.id not in self.held
            and (piece.sheet.kind != GUN or state.kit.rules.pool)
        ]
        return sorted(pieces, key=lambda piece: piece.status == ABOARD)

    def _menu(self, state: Battles) -> list[Action]:
        waiting = self._waiting(state)
        pieces = waiting if state.kit.rules.pool else waiting[:1]
        actions = [action for piece in pieces for action in proposals(state, piece)]
        if state.dice and not waiting:
            for troop in command.troops(state, self.seat).values():
                actions += command.offers(state, troop[0], troop, state.dice[0])
        actions += artifacts.uses(state, self.seat)
        offers = [] if self.offered else prisoners.offers(state, self.seat)
        return list(dict.fromkeys([*actions, *offers, self.plain(state), DONE]))
