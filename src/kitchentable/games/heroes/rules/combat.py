"""Attacks, defenders and shots (H21-H23)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Keywords
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.tree import ATTACKED as ATTACKED_BY
from kitchentable.cards.language.tree import ATTACKS, BLOCKED, UNBLOCKED
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.bonuses import boost, catch_up
from kitchentable.effects.damage.dealing import deal
from kitchentable.effects.damage.life import heal, poison
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.pieces import Boost, Piece
from kitchentable.effects.deaths import settle
from kitchentable.effects.timing.fights import notice_end_of_combat, notice_fought
from kitchentable.effects.triggers import close, fire, notice
from kitchentable.games.heroes.rules.vocabulary import (
    ATTACK_EXPERIENCE,
    ATTACKED,
    CREATURE,
    DEFENCE_EXPERIENCE,
    DEFENDED,
    DEFENDS,
    DIRECTED,
    FIRST_STRIKE,
    HAS_SHOT,
    POISON,
    SHOT,
    VAMPIRISM,
)

if TYPE_CHECKING:
    from kitchentable.games.heroes.rules.state import Heroes

NO_DEFENDER: Action = ("allow",)


def declare_attack(state: Heroes, attacker: Piece, target: Piece) -> None:
    attacker.used += (ATTACKED,)
    if state.log is not None:
        state.note("attack", attacker, 0, target)
    fire(state, ATTACKS, attacker, target.id)
    if state.catalogue.hears_fights:
        notice(state, ATTACKED_BY, target, attacker.id)
    # H22: attack triggers and ambushes resolve before a defender is named.
    state.proceed(OfferDefence(attacker.id, target.id))


def shoot(state: Heroes, shooter: Piece, target: Piece) -> None:
    shooter.used += (HAS_SHOT,)
    close(state, shooter)
    state.note("shoot", shooter, 0, target)
    deal(state, target, shooter.keywords[SHOT], damage.SHOT, shooter)


def defenders(state: Heroes, target: int) -> list[Piece]:
    active, found = state.active, []
    for piece in state.pieces.values():
        if piece.seat == active or piece.closed or piece.kind != CREATURE or piece.hidden:
            continue
        if piece.id != target and DEFENDED not in piece.used:
            found.append(piece)
    return found


class OfferDefence(Step["Heroes"]):
    tag = "approach"

    def __init__(self, attacker: int, target: int) -> None:
        self.attacker = attacker
        self.target = target

    def run(self, state: Heroes) -> None:
        attacker, target = state.pieces.get(self.attacker), state.pieces.get(self.target)
        if (
            attacker
            and target
            and attacker.seat == state.active != target.seat
            and DIRECTED not in attacker.keywords
            and defenders(state, target.id)
        ):
            state.pending.append(NameDefender(target.seat, self.attacker, self.target))
        else:
            _go_undefended(state, self.attacker, self.target)


class NameDefender(Question["Heroes"]):
    tag = "defend"

    def __init__(self, seat: int, attacker: int, target: int) -> None:
        self.seat = seat
        self.attacker = attacker
        self.target = target

    def actions(self, state: Heroes) -> list[Action]:
        return [NO_DEFENDER, *[("defend", piece.id) for piece in defenders(state, self.target)]]

    def answer(self, state: Heroes, action: Action) -> None:
        pieces = state.pieces
        if action == NO_DEFENDER:
            _go_undefended(state, self.attacker, self.target)
            return
        defender = pieces[int(action[1])]
        defender.used += (DEFENDED,)
        state.note("defend", defender, 0, pieces[self.target])
        fire(state, DEFENDS, defender, self.attacker)
        notice(state, BLOCKED, pieces[self.attacker], defender.id)
        state.proceed(Clash(self.attacker, defender.id))

    def prompt(self, state: Heroes) -> Message:
        attacker, target = state.pieces[self.attacker], state.pieces[self.target]
        return message("ask.defend", card=attacker.card.name, target=target.card.name)

    def describe(self, state: Heroes, action: Action) -> Message:
        if action == NO_DEFENDER:
            return message("do.allow")
        return message("do.defend", card=state.pieces[int(action[1])].card.name)

    def refusal(self, state: Heroes, action: Action) -> Message | None:
        return message("why.cannot_defend") if action[0] == "defend" else None


class Clash(Step["Heroes"]):
    tag = "clash"

    def __init__(self, attacker: int, defender: int, defended: bool = True) -> None:
        self.attacker = attacker
        self.defender = defender
        self.defended = defended

    def run(self, state: Heroes) -> None:
        pieces = state.pieces
        fight(state, pieces.get(self.attacker), pieces.get(self.defender), self.defended)


def _go_undefended(state: Heroes, attacker: int, target: int) -> None:
    pieces = state.pieces
    if state.catalogue.hears_fights and attacker in pieces and target in pieces:
        notice(state, UNBLOCKED, pieces[attacker], target)
        state.proceed(Clash(attacker, target, defended=False))
    else:
        fight(state, pieces.get(attacker), pieces.get(target), defended=False)


def fight(state: Heroes, attacker: Piece | None, foe: Piece | None, defended: bool) -> None:
    if attacker and foe and attacker.seat == state.active != foe.seat:
        _exchange_blows(state, attacker, foe, defended)
    else:
        state.emit("spent")
    if state.refresh_level:
        catch_up(state)  # A wound can bring a life bonus, and so decide who has survived.
    if (
        attacker
        and attacker.wounds < attacker.stats[1]
        and ATTACK_EXPERIENCE not in attacker.keywords
    ):
        close(state, attacker)
    if defended and foe and foe.wounds < foe.stats[1] and DEFENCE_EXPERIENCE not in foe.keywords:
        close(state, foe)
    if state.catalogue.hears_fights:
        if attacker:
            notice_fought(state, attacker.id, foe.id if foe else NOWHERE, defended)
        notice_end_of_combat(state)


def _exchange_blows(state: Heroes, attacker: Piece, foe: Piece, defended: bool) -> None:
    if not defended and (foe.closed or foe.kind != CREATURE):  # H23
        if bite := _strike(state, attacker, foe):
            _bite(state, attacker, foe, bite)
    elif (FIRST_STRIKE in attacker.keywords) is (FIRST_STRIKE in foe.keywords):
        bite, bite_back = _strike(state, attacker, foe), _strike(state, foe, attacker)
        if bite:
            _bite(state, attacker, foe, bite)
        if bite_back:
            _bite(state, foe, attacker, bite_back)
    else:
        quick, slow = (attacker, foe) if FIRST_STRIKE in attacker.keywords else (foe, attacker)
        if bite := _strike(state, quick, slow):
            _bite(state, quick, slow, bite)
        settle(state)
        both_stand = quick.id in state.pieces and slow.id in state.pieces
        if both_stand and state.result is None and (bite := _strike(state, slow, quick)):
            _bite(state, slow, quick, bite)


def _strike(state: Heroes, striker: Piece, victim: Piece) -> Keywords | None:
    """Gives the keywords that it struck with, if it wounded and one of them acts on that."""
    if state.log is not None:
        state.note("strike", striker, 0, victim)
    keywords = striker.keywords
    wounded = deal(state, victim, striker.stats[0], damage.STRIKE, striker)
    if wounded and (POISON in keywords or VAMPIRISM in keywords):
        return keywords
    return None


def _bite(state: Heroes, striker: Piece, victim: Piece, keywords: Keywords) -> None:
    """Poison and Vampirism, which are too late for a creature that the exchange has killed."""
    catch_up(state)
    if POISON in keywords and victim.health > 0:
        poison(state, victim, keywords[POISON])
    if VAMPIRISM not in keywords or striker.health <= 0:
        return
    if surplus := heal(state, striker, keywords[VAMPIRISM]):
        boost(state, striker, Boost((0, surplus)), temporary=False)
        state.note("gorge", striker, surplus)
