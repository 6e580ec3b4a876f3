"""The dead: Valhalla, Incarnation and Corpse eating (B52-B54)."""

from __future__ import annotations

from typing import Any, Final

from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.selectors import IT, THIS
from kitchentable.cards.language.tree import EATS, IN_VALHALLA
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.data import uses
from kitchentable.effects.data.context import AWAY, NOWHERE, Context, DeadCard
from kitchentable.effects.data.keywords import CORPSE_EATING, INCARNATION, INCORPOREAL
from kitchentable.effects.data.pieces import Exiled, Piece
from kitchentable.effects.deaths import bury
from kitchentable.effects.graves import records
from kitchentable.effects.graves.echo import Echo
from kitchentable.effects.graves.records import Grave
from kitchentable.effects.grid.field import field_of
from kitchentable.effects.referents import last_known
from kitchentable.effects.resolution import Resolve
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import fire, notice
from kitchentable.effects.verbs.graves.incarnate import Incarnate
from kitchentable.effects.verbs.life.restore import HealFully
from kitchentable.effects.verbs.pieces.cure import Cure
from kitchentable.effects.verbs.zones.destination import EXILE
from kitchentable.effects.verbs.zones.put import Put
from kitchentable.games.berserk.rules.vocabulary import CREATURE

NO_ATTACKS: Final = ("", damage.ABILITY, damage.SPELL, damage.FIGHT, damage.POISON)
OTHER_MELEE: Final = (damage.SPECIAL_STRIKE, damage.MAGIC_STRIKE)
EATING: Final = (Put(IT, EXILE), HealFully(THIS), Cure(THIS))


def bury_all(state: CardState[Any], pieces: list[Piece]) -> None:
    """As `bury`, with what the manner of each death leads to."""
    if not state.catalogue.keeps_graves:
        bury(state, pieces)
        return
    graves = [records.graves_of(side) for side in state.sides]
    eaten = [(piece, _eater_of(state, piece)) for piece in pieces]
    for piece in pieces:
        if not piece.card.token and piece.id not in state.sides[piece.owner].incarnated:
            graves[piece.owner].append(Grave(piece.card.printed, _earns_valhalla(state, piece)))
    bury(state, pieces)
    for piece in pieces:
        _exile_if_incarnated(state, piece)
    for side, own in zip(state.sides, graves, strict=True):
        records.keep(side, own)
    for piece, eater in eaten:
        if eater is not None and eater.id in state.pieces:
            _eat(state, eater, piece)


def _killer_of(state: CardState[Any], piece: Piece) -> Piece | None:
    """If that is an enemy's card."""
    killers = last_known(state, (state.killers.get(piece.id, NOWHERE),))
    return killers[0] if killers and killers[0].seat != piece.seat else None


def _earns_valhalla(state: CardState[Any], piece: Piece) -> bool:
    has_it = IN_VALHALLA in piece.card.printed.own_triggers
    return has_it and uses.felled_by(piece) not in NO_ATTACKS and bool(_killer_of(state, piece))


def _eater_of(state: CardState[Any], piece: Piece) -> Piece | None:
    killer = _killer_of(state, piece)
    if killer is None or CORPSE_EATING not in killer.keywords:
        return None
    if piece.kind != CREATURE or INCORPOREAL in piece.keywords:
        return None
    how = uses.felled_by(piece)
    in_melee = damage.is_of(how, damage.STRIKE) or how in OTHER_MELEE
    return killer if in_melee or state.adjacent(killer.id, piece.id) else None


def _eat(state: CardState[Any], eater: Piece, corpse: Piece) -> None:
    card, side = corpse.card.printed, state.sides[corpse.owner]
    is_there = card in side.graveyard and corpse.id not in side.incarnated
    beneath = side.graveyard.count(card) - 1
    dead = DeadCard(corpse.id, corpse.owner, card.name, beneath) if is_there else None
    state.triggered += (
        Context(eater.seat, eater.card.form, eater.id, EATING, (), (corpse.id,), dead),
    )
    notice(state, EATS, eater)


def _exile_if_incarnated(state: CardState[Any], piece: Piece) -> None:
    side = state.sides[piece.owner]
    if piece.id in side.incarnated:
        side.graveyard.reverse()
        side.graveyard.remove(piece.card.printed)
        side.graveyard.reverse()
        side.exile += (Exiled(piece.card.printed),)
        state.note("to_exile", piece)


def stir(state: CardState[Any]) -> None:
    """What a graveyard does as its player's turn starts."""
    seat = state.active
    heroes = [grave.card for grave in records.graves_of(state.sides[seat]) if grave.valhalla]
    own = [piece for piece in state.pieces.values() if piece.seat == seat]
    if heroes and any(one == Echo() for piece in own for one, _ in piece.modifiers):
        if len(set(heroes)) > 1:
            state.pending.append(ChooseEcho(seat))
        else:
            fire(state, IN_VALHALLA, Piece(AWAY, heroes[0], seat))
    for place, grave in enumerate(records.graves_of(state.sides[seat])):
        if grave.valhalla:
            fire(state, IN_VALHALLA, Piece(AWAY, grave.card, seat))
        if INCARNATION in grave.card.keywords:
            records.add_token(state, seat, place)


class ChooseEcho(Question["CardState[Any]"]):
    """Which Valhalla is the first of the turn, where that one goes off twice."""

    tag = "echo"
    midway = True

    def actions(self, state: CardState[Any]) -> list[Action]:
        graves = records.graves_of(state.sides[self.seat])
        return list(dict.fromkeys([("choose", one.card.name) for one in graves if one.valhalla]))

    def answer(self, state: CardState[Any], action: Action) -> None:
        fire(state, IN_VALHALLA, Piece(AWAY, state.catalogue.cards[str(action[1])], self.seat))

    def prompt(self, state: CardState[Any]) -> Message:
        return message("ask.echo")

    def describe(self, state: CardState[Any], action: Action) -> Message:
        return message("do.choose", card=action[1])


class Incarnations(Step["CardState[Any]"]):
    """Each card that has its tokens comes back, or else waits for room."""

    tag = "incarnations"

    def run(self, state: CardState[Any]) -> None:
        for seat in (state.active, 1 - state.active):
            side = state.sides[seat]
            graves = records.graves_of(side)
            records.keep(side, graves)
            for grave in graves:
                context = Context(seat, grave.card, AWAY, (Incarnate(),))
                if grave.is_due and Incarnate().can_begin(state, context):
                    state.pending += (self, Resolve(context))
                    field_of(state).offer_priority("")  # B38
                    return


INCARNATIONS: Final = Incarnations()
