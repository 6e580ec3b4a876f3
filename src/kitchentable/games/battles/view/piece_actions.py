"""What each piece can do in this phase, or why it cannot, for a page that knows no rules.

This chooses what is worth showing. Whether it is legal, the question says.
"""

from collections.abc import Iterator

from kitchentable.core.messages import Message
from kitchentable.core.steps import Action
from kitchentable.games.battles.board.pieces import ABOARD, FIELD, RESERVE, Piece
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.rules import command
from kitchentable.games.battles.rules.deployment import Deploy
from kitchentable.games.battles.rules.magic import USE
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.moves import CRAWL
from kitchentable.games.battles.rules.question import BattlesQuestion, Refused
from kitchentable.games.battles.rules.shooting import Shooting
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.view.types import BattlesPieceAction


def piece_actions(state: Battles, piece: Piece, question: object) -> Iterator[BattlesPieceAction]:
    if not isinstance(question, BattlesQuestion):
        return
    for start in _starts(state, piece, question):
        yield {"action": list(start), "refusal": _refusal(state, question, start)}
    if isinstance(question, Manoeuvre) and piece.status in (FIELD, ABOARD) and not piece.die:
        yield from _dice(state, piece, question)
    if isinstance(question, Manoeuvre | Shooting) and piece.sheet.artifact and piece.on_table:
        yield {"action": [USE, piece.id], "refusal": _refusal(state, question, (USE, piece.id))}


def _starts(state: Battles, piece: Piece, question: BattlesQuestion) -> Iterator[Action]:
    if isinstance(question, Deploy) and piece.status in (RESERVE, FIELD):
        yield ("place", piece.id)
    elif isinstance(question, Shooting) and piece.status == FIELD and piece.sheet.weapon:
        yield ("fire", piece.id)
    elif isinstance(question, Manoeuvre) and piece.status == ABOARD:
        yield ("alight", piece.id)
    elif isinstance(question, Manoeuvre) and piece.status == FIELD:
        yield ("move", piece.id)
        if piece.sheet.kind == WARRIOR:
            yield from _warrior_moves(state, piece)


def _warrior_moves(state: Battles, warrior: Piece) -> Iterator[Action]:
    variant = state.variant
    if state.setup.terms.crawling:
        yield (CRAWL, warrior.id)
    if variant.jumps(warrior) and warrior.at.z not in state.setup.battlefield.contours:
        yield ("jump", warrior.id)
    own = state.fielded(warrior.seat, GUN, MACHINE)
    near = [piece for piece in own if state.within(variant.step, warrior, piece)]
    yield from (("tow", warrior.id, piece.id) for piece in near if not variant.moves_unaided(piece))
    yield from (("board", warrior.id, piece.id) for piece in near if piece.sheet.berths)


def _dice(state: Battles, piece: Piece, question: Manoeuvre) -> Iterator[BattlesPieceAction]:
    """F73, F74. Whether a troop may take a die is the same for each die."""
    if not state.dice or piece.sheet.kind == GUN:
        return
    for verb in (command.GIVE, command.MARCH)[: 1 + command.is_commanded(state, piece)]:
        refusal = _refusal(state, question, (verb, piece.id, state.dice[0]))
        for die in dict.fromkeys(state.dice):
            yield {"action": [verb, piece.id, die], "refusal": refusal}


def _refusal(state: Battles, question: BattlesQuestion, start: Action) -> Message | None:
    try:
        question.check_start(state, start)
    except Refused as refused:
        return refused.reason
    return None
