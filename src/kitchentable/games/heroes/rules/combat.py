"""Attacks, defenders and shots (H21-H23)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Keywords
from kitchentable.cards.language.grammar import damage
from kitchentable.cards.language.tree import ATTACKED as ATTACKED_BY
from kitchentable.cards.language.tree import ATTACKS, BLOCKED, CLOSES, UNBLOCKED
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.bonuses import boost, catch_up
from kitchentable.effects.combat import fighting
from kitchentable.effects.damage.dealing import deal
from kitchentable.effects.damage.delivering import deliver, suppress
from kitchentable.effects.damage.life import heal, poison
from kitchentable.effects.data.context import NOWHERE
from kitchentable.effects.data.keywords import ARMOUR
from kitchentable.effects.data.pieces import Boost, Piece
from kitchentable.effects.data.rule_changes import has_rule, source_of, times_allowed
from kitchentable.effects.deaths import may_survive, settle
from kitchentable.effects.modifiers.glossary.directed import DIRECTS
from kitchentable.effects.timing.fights import notice_end_of_combat, notice_fought
from kitchentable.effects.triggers import close, fire, notice
from kitchentable.games.heroes.rules.fighters import as_attacker, weapon_of
from kitchentable.games.heroes.rules.vocabulary import (
    ATTACK_EXPERIENCE,
    ATTACKED,
    ATTACKING,
    BLOCKING,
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
    if state.catalogue.looks_back:
        fighting.note_attack(state, attacker)
    else:
        attacker.used += (ATTACKED,)
    if state.catalogue.names_fighters:
        state.pending.append(StandDown())
        if attacker.kind == CREATURE:
            attacker.marks += (ATTACKING,)
    if state.log is not None:
        state.note("attack", attacker, 0, target)
    fire(state, ATTACKS, attacker, target.id)
    if state.catalogue.hears_fights:
        notice(state, ATTACKED_BY, target, attacker.id)
    # H22: attack triggers and ambushes resolve before a defender is named.
    state.proceed(OfferDefence(attacker.id, target.id))


class StandDown(Step["Heroes"]):
    """The attack is over, with its deaths and triggers, so nobody is attacking or defending."""

    tag = "stand down"

    def run(self, state: Heroes) -> None:
        for piece in state.pieces.values():
            if piece.marks:
                _stand_down(piece)


def _stand_down(piece: Piece) -> None:
    piece.marks = tuple([mark for mark in piece.marks if mark not in (ATTACKING, BLOCKING)])


def shoot(state: Heroes, shooter: Piece, target: Piece) -> None:
    shooter.used += (HAS_SHOT,)
    close(state, shooter)
    state.note("shoot", shooter, 0, target)
    deliver(state, shooter, target, shooter.keywords[SHOT], damage.SHOT)
    suppress(state, shooter, target)


def exchange_strikes(state: Heroes, attacker: Piece, foe: Piece) -> None:
    """H36."""
    state.note("attack", attacker, 0, foe)
    marks, attacker.marks = attacker.marks, (*attacker.marks, ATTACKING)
    catch_up(state)
    _blows_by_moment(state, attacker, foe, defended=True)
    attacker.marks = marks
    suppress(state, attacker, state.pieces.get(foe.id))


def defenders(state: Heroes, attacker: Piece, target: int) -> list[Piece]:
    if state.modified:
        return fighting.defenders_among(state, as_attacker(state, attacker), _guards(state, target))
    active, found = state.active, []
    for piece in state.pieces.values():
        if piece.seat == active or piece.closed or piece.kind != CREATURE or piece.hidden:
            continue
        if piece.id != target and DEFENDED not in piece.used:
            found.append(piece)
    return found


def _guards(state: Heroes, target: int) -> list[Piece]:
    """One that may defend again does so though its first defence closed it."""
    return [
        piece
        for piece in state.pieces.values()
        if piece.seat != state.active and piece.kind == CREATURE
        if not piece.hidden and piece.id != target
        if (
            piece.used.count(DEFENDED) < times_allowed(piece, "block")
            if DEFENDED in piece.used
            else not piece.closed
        )
    ]


def redirect(state: Heroes, piece: Piece) -> bool:
    for place, step in enumerate(state.pending):
        if isinstance(step, OfferDefence):
            state.pending[place] = OfferDefence(step.attacker, piece.id)
            return True
        if isinstance(step, Clash) and not step.defended and step.defender != NOWHERE:
            state.pending[place] = Clash(step.attacker, piece.id, defended=False)
            return True
    return False


def withdraw(state: Heroes, piece: Piece) -> bool:
    """The attack is spent, and whoever fought closes as in H22."""
    for place, step in enumerate(state.pending):
        if isinstance(step, OfferDefence) and piece.id in (step.attacker, step.target):
            state.pending[place] = Clash(step.attacker, NOWHERE, defended=False)
            return True
        if isinstance(step, Clash) and piece.id in (step.attacker, step.defender):
            state.pending[place] = Clash(step.attacker, NOWHERE, step.defended)
            defender = state.pieces.get(step.defender)
            if step.defended and defender and DEFENCE_EXPERIENCE not in defender.keywords:
                close(state, defender)
            return True
    return False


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
            and not (attacker.modifiers and source_of(state, attacker, DIRECTS, target))
            and defenders(state, attacker, target.id)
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
        attacker = state.pieces[self.attacker]
        able = defenders(state, attacker, self.target)
        named: list[Action] = [("defend", piece.id) for piece in able]
        if state.modified and fighting.against_allowing(state, attacker, able):
            return named
        return [NO_DEFENDER, *named]

    def answer(self, state: Heroes, action: Action) -> None:
        pieces = state.pieces
        if action == NO_DEFENDER:
            _go_undefended(state, self.attacker, self.target)
            return
        defender = pieces[int(action[1])]
        defender.used += (DEFENDED,)
        if state.catalogue.names_fighters:
            defender.marks += (BLOCKING,)
        state.note("defend", defender, 0, pieces[self.target])
        fire(state, DEFENDS, defender, self.attacker)
        if BLOCKED in state.catalogue.heard:
            notice(state, BLOCKED, pieces[self.attacker], defender.id)
        state.proceed(Clash(self.attacker, defender.id, target=self.target))

    def prompt(self, state: Heroes) -> Message:
        attacker, target = state.pieces[self.attacker], state.pieces[self.target]
        return message("ask.defend", card=attacker.card.name, target=target.card.name)

    def describe(self, state: Heroes, action: Action) -> Message:
        if action == NO_DEFENDER:
            return message("do.allow")
        return message("do.defend", card=state.pieces[int(action[1])].card.name)

    def refusal(self, state: Heroes, action: Action) -> Message | None:
        attacker = state.pieces[self.attacker]
        able = defenders(state, attacker, self.target)
        if action == NO_DEFENDER:
            return fighting.against_allowing(state, attacker, able)
        if action[0] != "defend":
            return None
        reason = fighting.against_defender(state, as_attacker(state, attacker), action[-1], able)
        return reason or message("why.cannot_defend")


class Clash(Step["Heroes"]):
    tag = "clash"

    def __init__(
        self, attacker: int, defender: int, defended: bool = True, target: int = NOWHERE
    ) -> None:
        self.attacker = attacker
        self.defender = defender
        self.defended = defended
        self.target = target  # That which the defender has stood in for.

    def run(self, state: Heroes) -> None:
        pieces = state.pieces
        attacker, defender = pieces.get(self.attacker), pieces.get(self.defender)
        fight(state, attacker, defender, self.defended)
        if attacker and defender and attacker.modifiers:
            suppress(state, attacker, pieces.get(self.target))


def _go_undefended(state: Heroes, attacker: int, target: int) -> None:
    pieces = state.pieces
    if state.catalogue.hears_fights and attacker in pieces and target in pieces:
        notice(state, UNBLOCKED, pieces[attacker], target)
        state.proceed(Clash(attacker, target, defended=False))
    else:
        fight(state, pieces.get(attacker), pieces.get(target), defended=False)


def fight(state: Heroes, attacker: Piece | None, foe: Piece | None, defended: bool) -> None:
    if attacker and foe and attacker.seat == state.active != foe.seat:
        if state.modified:
            _blows_by_moment(state, attacker, foe, defended)
            suppress(state, attacker, None if defended else state.pieces.get(foe.id))
        else:
            _exchange_blows(state, attacker, foe, defended)
    else:
        state.emit("spent")
    if state.refresh_level:
        catch_up(state)  # A wound can bring a life bonus, and so decide who has survived.
    if attacker and attacker.kind != CREATURE:
        _wear_weapon(state, attacker.seat)
    elif attacker and ATTACK_EXPERIENCE not in attacker.keywords:
        _close_if_alive(state, attacker)
    if defended and foe and DEFENCE_EXPERIENCE not in foe.keywords:
        _close_if_alive(state, foe)
    if state.catalogue.hears_fights:
        if attacker:
            notice_fought(state, attacker.id, foe.id if foe else NOWHERE, defended)
        notice_end_of_combat(state)


def _close_if_alive(state: Heroes, fighter: Piece) -> None:
    if state.modified or CLOSES in state.catalogue.heard:
        if may_survive(state, fighter):
            close(state, fighter)
    elif fighter.wounds < fighter.stats[1]:
        fighter.closed = True


def _exchange_blows(state: Heroes, attacker: Piece, foe: Piece, defended: bool) -> None:
    if not defended and (foe.closed or foe.kind != CREATURE):  # H23
        if bite := _strike(state, attacker, foe, attacker.stats[0]):
            _bite(state, attacker, foe, bite)
    elif (FIRST_STRIKE in attacker.keywords) is (FIRST_STRIKE in foe.keywords):
        bite, bite_back = (
            _strike(state, attacker, foe, attacker.stats[0]),
            _strike(state, foe, attacker, foe.stats[0], True),
        )
        if bite:
            _bite(state, attacker, foe, bite)
        if bite_back:
            _bite(state, foe, attacker, bite_back)
    else:
        quick, slow = (attacker, foe) if FIRST_STRIKE in attacker.keywords else (foe, attacker)
        if bite := _strike(state, quick, slow, quick.stats[0], quick is foe):
            _bite(state, quick, slow, bite)
        settle(state)
        both_stand = quick.id in state.pieces and slow.id in state.pieces
        if (
            both_stand
            and state.result is None
            and (bite := _strike(state, slow, quick, slow.stats[0], slow is foe))
        ):
            _bite(state, slow, quick, bite)


def _blows_by_moment(state: Heroes, attacker: Piece, foe: Piece, defended: bool) -> None:
    """H32. The same, where cards may have changed when and how the two strike."""
    armed = as_attacker(state, attacker)
    answers = defended or (foe.kind == CREATURE and not foe.closed)
    own, other = (
        fighting.moments_of(armed, True),
        fighting.moments_of(foe, False) if answers else (),
    )
    for place, moment in enumerate(sorted({*own, *other})):
        if place:
            settle(state)
            if attacker.id not in state.pieces or foe.id not in state.pieces or state.result:
                return
        back = foe.stats[0]
        bite = _blow(state, attacker, foe) if moment in own else None
        bite_back = _strike(state, foe, attacker, back, True) if moment in other else None
        if bite:
            _bite(state, attacker, foe, bite)
        if bite_back:
            _bite(state, foe, attacker, bite_back)


def _blow(state: Heroes, attacker: Piece, foe: Piece) -> Keywords | None:
    armed = as_attacker(state, attacker)
    force = armed.stats[0]
    enough = max(foe.health, 0) + max(foe.keywords.get(ARMOUR, 0) - foe.absorbed, 0)
    if force <= enough or foe.kind != CREATURE or not has_rule(armed, "strikes through"):
        return _strike(state, attacker, foe, force)
    bite = _strike(state, attacker, foe, enough)
    hero = state.pieces[foe.seat]
    state.note("strike", attacker, 0, hero)
    deal(state, hero, force - enough, damage.STRIKE, attacker)
    return bite


def _wear_weapon(state: Heroes, seat: int) -> None:
    """H31."""
    weapon = weapon_of(state, seat)
    if weapon and has_rule(weapon, "wears out"):
        boost(state, weapon, Boost((0, -1)), temporary=False)
        state.note("wear", weapon)


def _strike(
    state: Heroes, striker: Piece, victim: Piece, force: int, back: bool = False
) -> Keywords | None:
    """Gives the keywords that it struck with, if it wounded and one of them acts on that."""
    if state.log is not None:
        state.note("strike", striker, 0, victim)
    keywords = striker.keywords
    kind = damage.STRIKE_BACK if back else damage.STRIKE
    if state.modified or state.catalogue.hears_deliveries:
        wounded = deliver(state, striker, victim, force, kind)
    else:
        wounded = deal(state, victim, force, kind, striker)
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
