"""Classic's melee: declared duels, one against one (F35)."""

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.rules.casualties import destroy, take_prisoner, wound
from kitchentable.games.battles.rules.melee import contacts
from kitchentable.games.battles.rules.prisoners import PostPrisoner
from kitchentable.games.battles.rules.question import DONE, BattlesQuestion, Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.victory import check_captures_and_victory

DUEL_ODDS = 21 / 36  # The defender is killed, taken or wounded.


class Duels(BattlesQuestion):
    tag = "duels"

    def is_skipped(self, state: Battles) -> bool:
        return not contacts(state, self.seat)

    def actions(self, state: Battles) -> list[Action]:
        return [*(("duel", own.id, enemy.id) for own, enemy in contacts(state, self.seat)), DONE]

    def check(self, state: Battles, action: Action) -> bool:
        match action:
            case ("duel", int(id), int(enemy)) if action not in self.actions(state):
                names = state.own(id).sheet.name, state.piece(enemy).sheet.name
                raise Refused("no_duel", name=names[0], other=names[1])
        return action in self.actions(state)

    def answer(self, state: Battles, action: Action) -> None:
        if action == DONE:
            return
        state.pending.append(self)
        attacker, defender = (state.pieces[int(id)] for id in action[1:])
        attack = _roll_in_duel(state, "thrust", attacker, defender)
        if attack == 6:
            destroy(state, defender)
        elif (defence := _roll_in_duel(state, "parry", defender, attacker)) == 6:
            destroy(state, attacker)
        elif attack == defence:
            take_prisoner(state, defender, self.seat)
            state.pending.append(PostPrisoner(self.seat, defender.id))
        else:
            wound(state, defender if attack > defence else attacker)
        check_captures_and_victory(state)

    def describe(self, state: Battles, action: Action) -> Message:
        if action == DONE:
            return message("do.end_melee")
        attacker, defender = (state.pieces[int(id)].sheet.name for id in action[1:])
        return message("do.fight", name=attacker, other=defender)


def _roll_in_duel(state: Battles, key: str, piece: Piece, foe: Piece) -> int:
    die = state.roll()
    state.emit_roll(key, die, **piece.event_values, foe=foe.id, other=foe.sheet.name)
    return die
