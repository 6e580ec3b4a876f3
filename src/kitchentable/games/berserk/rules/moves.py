"""What a player may do in their turn (B13-B15, B20, B21)."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from kitchentable.cards.language.tree import Missile
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.attacks import duties
from kitchentable.effects.combat import fighting
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import has_rule
from kitchentable.effects.modifiers.attacks.tactic import MUST_AIM, Tactic
from kitchentable.effects.playing import obstacle, ways_to_use
from kitchentable.effects.triggers import close
from kitchentable.games.berserk.rules import abilities, refusals
from kitchentable.games.berserk.rules.combat import declare
from kitchentable.games.berserk.rules.field import HAS_ACTED, destinations, move
from kitchentable.games.berserk.rules.grid import OFF_GRID, Grid, cells_in
from kitchentable.games.berserk.rules.squads.card_types import can_walk
from kitchentable.games.berserk.rules.targets import (
    KINDS,
    PREPARED,
    PROTECTION,
    STRIKE,
    VERBS,
    in_range,
    is_prepared,
)
from kitchentable.games.berserk.rules.vocabulary import MOVES

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

END: Action = ("end",)


def list_moves(state: Berserk, seat: int) -> list[Action]:
    """The hottest loop. refusals.py gives the reasons, and a test holds the two together."""
    cells, grid = state.cells, state.grid
    ready, foes = [], []
    friendly = hostile = 0
    foe_at = {}
    for id, piece in state.pieces.items():
        if id < 2:
            continue  # The players.
        cell = cells[id]
        if piece.seat == seat:
            if cell != OFF_GRID:
                friendly |= 1 << cell
            if not piece.closed:
                ready.append(piece)
        else:
            foes.append(piece)
            if cell != OFF_GRID:
                hostile |= 1 << cell
                foe_at[cell] = id
    occupied = friendly | hostile
    actions = [END]
    add = actions.append
    for piece in ready:
        id, card = piece.id, piece.card
        cell = cells[id]
        if cell == OFF_GRID:
            for foe in foes:
                add((STRIKE, id, foe.id))
        else:
            moves = piece.stats[MOVES] - state.moved[id]
            if moves > 0 and not (piece.modifiers and has_rule(piece, "can't move")):
                ends = grid.steps[cell] & ~occupied
                if ends:
                    for end in cells_in(ends if moves == 1 else grid.reach(cell, moves, occupied)):
                        add(("move", id, end))
            if near := grid.around[cell] & hostile:
                for end in cells_in(near):
                    add((STRIKE, id, foe_at[end]))
            elif not hostile:
                add(("prepare", id))
                if is_prepared(piece):
                    actions += [(STRIKE, id, foe.id) for foe in foes]
        for missile in card.missiles:
            verb = VERBS[missile.name]
            protection = PROTECTION.get(verb)
            reached = _cells_in_range(grid, cell, missile.range)
            for foe in foes:
                if cells[foe.id] in reached and (protection not in foe.keywords or foe.hidden):
                    add((verb, id, foe.id))
        for power in card.powers:
            if not (
                (piece.used or state.modified or power.ability.costs.effects or power.ability.only)
                and obstacle(state, piece, power)
            ):
                actions += ways_to_use(state, piece, power)
    return _with_changed_rules(state, seat, actions) if state.modified else actions


@lru_cache(maxsize=1024)
def _cells_in_range(grid: Grid, start: int, most: int | None) -> frozenset[int]:
    missile = Missile("", range=most)
    return frozenset(
        [end for end in (OFF_GRID, *grid.cells) if in_range(grid, start, end, missile)]
    )


def _with_changed_rules(state: Berserk, seat: int, actions: list[Action]) -> list[Action]:
    """The usual ones keep their order, since a loaded game may not count as modified."""
    changed: list[Action] = []
    for piece in state.creatures():
        if piece.seat == seat:
            changed += [("move", piece.id, end) for end in cells_in(destinations(state, piece))]
            changed += attacks_of(state, piece)
            if not piece.closed and not refusals.against_action(state, seat, ("prepare", piece.id)):
                changed.append(("prepare", piece.id))
    allowed = set(changed)
    usual = [one for one in actions if one in allowed or one[0] not in ("move", *refusals.ATTACKS)]
    usual = [one for one in usual if not _is_barred_by_type(state, one)]
    actions = list(dict.fromkeys(usual + changed))
    if state.catalogue.extended:
        actions = list(dict.fromkeys(actions + abilities.instants(state, seat)))
        actions += _attacks_on_allies(state, seat)
        actions = [one for one in actions if not against_other_acts(state, one)]
    return actions[1:] if must_attack(state, seat) else actions


def _attacks_on_allies(state: Berserk, seat: int) -> list[Action]:
    """B39."""
    return [
        attack
        for piece in state.creatures()
        if piece.seat == seat
        for attack in _possible_attacks(state, piece, refusals.own_targets)
    ]


def against_other_acts(state: Berserk, action: Action) -> Message | None:
    """B37. What a card's earlier acts and its duties have against anything but its attacks."""
    piece = state.pieces.get(int(action[1])) if action[1:] and type(action[1]) is int else None
    if piece is None or not (piece.used or piece.modifiers) or not state.catalogue.extended:
        return None
    if piece.modifiers and (owed := _duties(state, piece)) and action not in owed:
        return against_shirking(state, piece)
    has_acted = action[0] == "prepare" and not duties.may_act(state, piece, duties.NO_ATTACK)
    if action[0] == "use" and len(action) == 4 and duties.acts_of(piece):
        power, target = piece.card.power(int(action[2])), state.pieces.get(int(action[3]))
        if power and power.ability.costs.close:
            has_acted = not duties.may_act(state, piece, abilities.kind_of(power), target)
    return message("why.no_action", card=piece.card.name) if has_acted else None


def _duties(state: Berserk, piece: Piece) -> list[Action]:
    """The attacks of which it must make one."""
    if not has_rule(piece, MUST_AIM):
        return []
    return [
        attack
        for attack in _possible_attacks(state, piece)
        if duties.is_a_duty(state, piece, KINDS[str(attack[0])], state.pieces[int(attack[2])])
    ]


def against_shirking(state: Berserk, piece: Piece) -> Message | None:
    sources = [
        context
        for one, context in piece.modifiers
        if isinstance(one, Tactic) and one.says(MUST_AIM)
    ]
    return fighting.because("must_attack", sources[0] if sources else None, piece)


def break_off(state: Berserk, action: Action) -> None:
    """B37. One that attacks each of its neighbours in a row closes as it stops."""
    for piece in state.pieces.values():
        goes_on = action[0] in refusals.ATTACKS and action[1] == piece.id
        if duties.is_sweeping(piece) and not goes_on:
            close(state, piece)


def _is_barred_by_type(state: Berserk, action: Action) -> bool:
    """B50, B51."""
    if action[0] not in ("move", "prepare") or can_walk(state.pieces[int(action[1])].card):
        return False
    return refusals.against_action(state, state.active, action) is not None


def attacks_of(state: Berserk, piece: Piece) -> list[Action]:
    """From where it stands."""
    return _duties(state, piece) or _possible_attacks(state, piece)


def _possible_attacks(
    state: Berserk,
    piece: Piece,
    targets: Callable[[Berserk, Piece, str], list[Piece]] = refusals.attack_targets,
) -> list[Action]:
    if piece.hidden or (piece.closed and not fighting.may_attack_again(piece)):
        return []
    verbs: list[str] = [STRIKE, *[VERBS[missile.name] for missile in piece.card.missiles]]
    return [
        (verb, piece.id, target.id)
        for verb in verbs
        if not refusals.against_attacking(state, piece, verb)
        for target in targets(state, piece, verb)
    ]


def must_attack(state: Berserk, seat: int) -> Piece | None:
    """The first that keeps a seat from ending its turn."""
    if state.modified:
        for piece in state.pieces.values():
            own = piece.seat == seat and piece.modifiers
            if own and fighting.against_holding(state, piece) and attacks_of(state, piece):
                return piece
            if own and _duties(state, piece):
                return piece
    return None


def make_move(state: Berserk, action: tuple[Any, ...]) -> None:
    verb, piece = action[0], state.pieces[action[1]]
    if verb == "move":
        move(state, piece, action[2])
    elif verb == "use":
        abilities.use_ability(state, action)
    elif verb == "prepare":
        close(state, piece)
        piece.marks = (PREPARED,)
        piece.used += (PREPARED,)
        state.moved[piece.id] = HAS_ACTED
        state.note("prepare", piece)
    else:
        declare(state, verb, piece, state.pieces[action[2]])


def describe(state: Berserk, action: Action) -> Message:
    if action == END:
        return message("do.end")
    verb, card = action[0], state.pieces[int(action[1])].card.name
    if verb == "use":
        return abilities.describe(state, action)
    if verb == "prepare":
        return message("do.prepare", card=card)
    if verb == "move":
        return message("do.move", card=card, place=state.grid.names[int(action[2])])
    target = state.pieces[int(action[2])]
    if target.hidden:
        return message(
            f"do.{verb}_unseen", card=card, place=state.grid.names[state.cells[target.id]]
        )
    return message(f"do.{verb}", card=card, target=target.card.name)
