"""The question of the manoeuvre phase (F14, F32, F73)."""

from collections.abc import Callable

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import ABOARD, FIELD, Piece
from kitchentable.games.battles.rules import command, magic, menu, moves, prisoners
from kitchentable.games.battles.rules.question import DONE, BattlesQuestion
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.victory import check_captures_and_victory


class Manoeuvre(BattlesQuestion):
    """Any piece may move, in as many legs as its steps allow. `hold` only turns the menu."""

    tag = "manoeuvre"

    def __init__(self, seat: int, held: tuple[int, ...] = (), offered: bool = False) -> None:
        self.seat = seat
        self.held = held
        self.offered = offered
        """F42: this turn's offer has been made."""

    def actions(self, state: Battles) -> list[Action]:
        return state.cached(self.tag, lambda: self.listing(state, menu.all_moves))

    def listing(
        self, state: Battles, moves_of: Callable[[Battles, Piece], list[Action]]
    ) -> list[Action]:
        """The menu, with these moves for its pieces."""
        unmoved, variant = self.unmoved(state), state.variant
        actions = [
            move for piece in variant.pieces_on_menu(unmoved) for move in moves_of(state, piece)
        ]
        if state.dice and not unmoved:
            for troop in command.troops(state, self.seat).values():
                verbs = (command.GIVE, command.MARCH)
                actions += self.legal(state, [(verb, troop[0].id, state.dice[0]) for verb in verbs])
        actions += magic.artifact_uses(state, self.seat)
        actions += self.legal(state, prisoners.possible_offers(state, self.seat))
        actions += [variant.pass_over(piece) for piece in unmoved[:1]]
        return list(dict.fromkeys([*actions, DONE]))

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("board", int(id), int(machine)):
                moves.check_board(state, state.own(id), state.own(machine))
            case ("alight", int(id), int(x), int(y), int(z)):
                moves.check_alight(state, state.own(id, ABOARD), Spot(x, y, z))
            case (command.GIVE | command.MARCH as verb, int(id), int(die)):
                piece = state.own(id, ABOARD if state.piece(id).status == ABOARD else FIELD)
                state.variant.check_give(state, verb, piece, die)
            case (magic.USE, int(id)):
                magic.check_artifact(state, state.own(id))
            case ("hold", int(id)):
                return state.piece(id) in self.unmoved(state)
            case ("ransom" | "barter", *_):
                return prisoners.check_offer(state, action, self.offered)
            case _:
                return action == DONE or moves.planned(state, action) is not None
        return True

    def check_start(self, state: Battles, start: Action) -> object:
        match start:
            case ("alight", int(id)):
                return moves.carrier(state, state.own(id, ABOARD))
        return moves.mover_of(state, start) or self.check(state, start)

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
        elif verb == magic.USE:
            magic.use_artifact(state, state.pieces[numbers[0]])
        elif verb == "board":
            moves.board(state, state.pieces[numbers[0]], state.pieces[numbers[1]])
        elif verb == "alight":
            moves.alight(state, state.pieces[numbers[0]], Spot(*numbers[1:]))
        elif move := moves.planned(state, action):
            moves.make(state, move)
        if not state.result:
            check_captures_and_victory(state)

    def prompt(self, state: Battles) -> Message:
        return state.variant.manoeuvre_prompt(state)

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.end_manoeuvre")
        verb, (id, *rest) = action[0], map(int, action[1:])
        name = state.pieces[id].sheet.name
        if verb in ("ransom", "barter"):
            return message(f"do.{verb}", **prisoners.offer_in(state, action).words(state))
        if verb in (command.GIVE, command.MARCH):
            return message(f"do.{verb}", name=name, count=rest[0])
        if verb == magic.USE:
            return magic.describe_use(state, action)
        if verb == "hold":
            return message("do.hold", name=name)
        if verb == "board":
            return message("do.board", name=name, other=state.pieces[rest[0]].sheet.name)
        if verb == "tow":
            other = state.pieces[rest[0]].sheet.name
            return message("do.tow", name=name, other=other, x=rest[1], y=rest[2])
        return message(f"do.{verb}", name=name, x=rest[0], y=rest[1])

    def unmoved(self, state: Battles) -> list[Piece]:
        """The pieces that have not yet moved. Riders come last, after what carries them."""
        pieces = [
            piece
            for piece in state.pieces
            if piece.seat == self.seat
            and (state.steps or piece.die)
            and piece.status in (FIELD, ABOARD)
            and not piece.spent
            and piece.id not in self.held
            and state.variant.moves_unaided(piece)
        ]
        return sorted(pieces, key=lambda piece: piece.status == ABOARD)
