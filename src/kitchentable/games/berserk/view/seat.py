"""What a seat may see. A new field of the state stays hidden until it is added here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from typing_extensions import TypedDict

from kitchentable.core.asking import Asking, asking
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.combat.fighting import may_attack_again
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.graves.records import graves_of
from kitchentable.effects.resolution import AboutEffect
from kitchentable.effects.secrets import face_down, shown_list
from kitchentable.effects.view.altered import Altered, altered
from kitchentable.effects.view.by_hand import WithByHand, by_hand_part
from kitchentable.effects.view.offers import PieceAction, asker
from kitchentable.effects.view.piles import DeckCard, HandledCard, handled, known_piles
from kitchentable.games.berserk.rules import blows
from kitchentable.games.berserk.rules.combat import AttackStep
from kitchentable.games.berserk.rules.dice import MISS, TABLES, WORDS, Row, Strength
from kitchentable.games.berserk.rules.field import moves_left
from kitchentable.games.berserk.rules.grid import OFF_GRID, ROWS
from kitchentable.games.berserk.rules.phases import BATTLE, Phase
from kitchentable.games.berserk.rules.refusals import against_action
from kitchentable.games.berserk.rules.rolling import Weaken
from kitchentable.games.berserk.rules.squads.card_types import can_walk
from kitchentable.games.berserk.rules.targets import (
    STRIKE,
    VERBS,
    MissileVerb,
    has_only_flyers,
    missiles_of,
)
from kitchentable.games.berserk.rules.vocabulary import CREATURE, MOVES
from kitchentable.games.berserk.view import recruiting
from kitchentable.games.berserk.view.cells import BerserkCellMark, cell_marks
from kitchentable.games.berserk.view.recruiting import Deploying, Drafting, Recruiting

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

ANSWERING = ("sudden", "priority")
UNLABELLED = ("main", "recruit", "deploy")


class BerserkMissile(TypedDict):
    kind: MissileVerb
    strengths: list[int]
    range: int | None


class Barred(TypedDict):
    piece: int
    refusal: Message


class BerserkPiece(TypedDict):
    id: int
    seat: int
    card: str
    cell: int | None
    """Null in the flyers' zone."""
    life: int
    wounds: int
    poison: int
    moves: int
    moves_left: int
    strike: list[int]
    missiles: list[BerserkMissile]
    keywords: dict[str, int]
    armour_left: int
    closed: bool
    hidden: bool
    prepared: bool
    host: int | None
    """That of a symbiote, whose cell it shares."""
    altered: Altered | None
    deeds: list[PieceAction]
    barred: list[Barred]
    """The enemies that it cannot attack now."""


class BerserkFaceDown(TypedDict):
    id: int
    seat: int
    cell: int
    card: None


class BerserkGrave(TypedDict):
    card: str
    valhalla: bool
    tokens: int


class BerserkSide(TypedDict):
    graveyard: list[str]
    graves: list[BerserkGrave]
    """The same cards, with whether each is in Valhalla, and its incarnation tokens."""
    known_deck: list[DeckCard]
    exile: list[str]
    altered: Altered | None
    """What is said of the player, with the effects that they have left waiting."""
    deck_list: dict[str, int] | None
    cost: int | None
    """Of its survivors, once they can all be seen."""


class BerserkRoll(TypedDict):
    die: int
    bonus: int
    other_die: int
    other_bonus: int
    row: int


class BerserkAttack(TypedDict):
    kind: str
    attacker: int
    target: int
    defender: int | None
    roll: BerserkRoll | None


class Weakened(TypedDict):
    by: Literal["attacker", "defender"]
    deals: Strength
    takes: Strength


class TableRow(TypedDict):
    label: Message
    deals: Strength
    takes: Strength
    weakened: Weakened | None


class BerserkView(WithByHand):
    game: Literal["berserk"]
    seat: int | None
    size: str
    dice: str
    draft: bool
    columns: int
    rows: int
    phase: Phase
    first: int
    turn: int
    active: int
    rounds_left: int
    """Before a battle with no death is decided on cost."""
    sides: list[BerserkSide]
    pieces: list[BerserkPiece | BerserkFaceDown]
    cell_marks: list[BerserkCellMark]
    asking: Asking | None
    drafting: Drafting | None
    recruiting: Recruiting | None
    deploying: Deploying | None
    attack: BerserkAttack | None
    table: list[TableRow]
    source: int | None
    """The piece whose ability is asking."""
    picked: list[int]
    """The pieces already chosen, in a question that takes several."""
    handled: list[HandledCard]
    """The cards out of play that the question is about."""


def view(state: Berserk, seat: int | None) -> BerserkView:
    question = None if state.result else state.question
    asked = question.tag if question and question.seat == seat else ""
    options = state.options
    return {
        **by_hand_part(state),
        "game": "berserk",
        "seat": seat,
        "size": options.size,
        "dice": options.dice,
        "draft": options.draft,
        "columns": state.grid.columns,
        "rows": ROWS,
        "phase": state.phase,
        "first": state.first,
        "turn": state.turn,
        "active": state.active,
        "rounds_left": state.rounds_left(state.turn if state.result else state.turn - 1),
        "sides": [_side(state, owner, seat) for owner in (0, 1)],
        "pieces": [_piece(state, piece, piece.seat == seat, asked) for piece in state.creatures()],
        "cell_marks": cell_marks(state),
        "asking": asking(state, seat, labelled=asked not in UNLABELLED),
        "drafting": recruiting.drafting(state, seat),
        "recruiting": recruiting.recruiting(state, seat),
        "deploying": recruiting.deploying(state, seat),
        "attack": _attack(state),
        "table": [_row(number, row) for number, row in enumerate(TABLES[options.dice])],
        "source": asker(state, question),
        "handled": handled(state, seat),
        "picked": list(question.context.chosen) if isinstance(question, AboutEffect) else [],
    }


def _side(state: Berserk, seat: int, viewer: int | None) -> BerserkSide:
    own = seat == viewer
    known = state.phase == BATTLE and (own or not face_down(state, seat))
    return {
        "graveyard": [card.name for card in state.sides[seat].graveyard],
        "graves": [
            {"card": grave.card.name, "valhalla": grave.valhalla, "tokens": grave.tokens}
            for grave in graves_of(state.sides[seat])
        ],
        "known_deck": known_piles(state, seat, viewer)["known_deck"],
        "exile": [one.card.name for one in state.sides[seat].exile],
        "altered": altered(state, state.pieces[seat]) if seat in state.pieces else None,
        "deck_list": shown_list(state, seat, own),
        "cost": state.squad_cost(seat) if known else None,
    }


def _piece(state: Berserk, piece: Piece, own: bool, asked: str) -> BerserkPiece | BerserkFaceDown:
    cell = state.cells[piece.id]
    if piece.hidden and not own:
        return {"id": piece.id, "seat": piece.seat, "cell": cell, "card": None}
    return {
        "id": piece.id,
        "seat": piece.seat,
        "card": piece.card.name,
        "cell": None if cell == OFF_GRID else cell,
        "life": piece.stats[-1],
        "wounds": piece.wounds,
        "poison": piece.poison,
        "moves": max(piece.stats[MOVES], 0),
        "moves_left": moves_left(state, piece),
        "strike": [blows.force(piece, strength) for strength in range(MISS)],
        "missiles": [
            {"kind": VERBS[m.name], "strengths": list(m.strengths), "range": m.range}
            for m in missiles_of(piece)
        ],
        "keywords": dict(sorted(piece.keywords.items())),
        "armour_left": blows.armour_left(piece),
        "closed": piece.closed,
        "hidden": piece.hidden,
        "prepared": bool(piece.marks),
        "host": None if piece.host == NOWHERE else piece.host,
        "altered": altered(state, piece),
        "deeds": _piece_actions(state, piece, asked)
        if own and asked in ("main", *ANSWERING)
        else [],
        "barred": _barred(state, piece)
        if own and asked == "main" and (not piece.closed or may_attack_again(piece))
        else [],
    }


def _piece_actions(state: Berserk, piece: Piece, asked: str) -> list[PieceAction]:
    id, during_attack = piece.id, asked in ANSWERING
    starts: list[Action] = []
    if not during_attack:
        grounded = state.cells[id] != OFF_GRID
        strikes = piece.kind == CREATURE
        starts += [("move", id)] * (grounded and can_walk(piece.card)) + [(STRIKE, id)] * strikes
        starts += [(VERBS[missile.name], id) for missile in piece.card.missiles]
        starts += [("prepare", id)] * (
            grounded and strikes and has_only_flyers(state, 1 - piece.seat)
        )
    for power in piece.card.powers:
        if power.ability.costs.can_answer or not during_attack:
            starts.append(("use", id, power.number))
    return [
        {"action": list(start), "refusal": against_action(state, piece.seat, start, during_attack)}
        for start in starts
    ]


def _barred(state: Berserk, piece: Piece) -> list[Barred]:
    verbs = [*(VERBS[missile.name] for missile in piece.card.missiles), STRIKE]
    barred: list[Barred] = []
    for foe in state.creatures():
        if foe.seat != piece.seat:
            reasons = [against_action(state, piece.seat, (v, piece.id, foe.id)) for v in verbs]
            if reasons[0] and all(reasons):
                barred.append({"piece": foe.id, "refusal": reasons[0]})
    return barred


def attack_step(state: Berserk) -> AttackStep | None:
    return next((step for step in reversed(state.pending) if isinstance(step, AttackStep)), None)


def _attack(state: Berserk) -> BerserkAttack | None:
    step = attack_step(state)
    if step is None or not step.attack.stands(state) or step.attack.attacker not in state.pieces:
        return None
    attack = step.attack
    roll: BerserkRoll | None = None
    if isinstance(step, Weaken):
        bonus, other = step.bonuses or blows.bonuses(state, *step.fighters(state))
        roll = BerserkRoll(
            die=step.die, bonus=bonus, other_die=step.other_die, other_bonus=other, row=step.row
        )
    return {
        "kind": attack.kind,
        "attacker": attack.attacker,
        "target": attack.target,
        "defender": None if attack.defender == NOWHERE else attack.defender,
        "roll": roll,
    }


def _row(number: int, row: Row) -> TableRow:
    weakened: Weakened | None = None
    if row.weakened:
        weakened = {
            "by": "attacker" if row.attackers_choice else "defender",
            "deals": WORDS[row.weakened.deals],
            "takes": WORDS[row.weakened.takes],
        }
    deals, takes = row.blows
    label = message(f"row.{number}")
    return {"label": label, "deals": WORDS[deals], "takes": WORDS[takes], "weakened": weakened}
