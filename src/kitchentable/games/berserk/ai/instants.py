"""What a bot makes of the questions that are asked while an attack is under way (B34-B38)."""

from __future__ import annotations

from typing import Any

from kitchentable.ai.cards.repetition import without_overused
from kitchentable.ai.deadlines import is_late
from kitchentable.ai.lines import best_of
from kitchentable.ai.prior import Prior
from kitchentable.core.steps import Action
from kitchentable.effects.answers import PASS
from kitchentable.effects.attacks.in_hand import UNANSWERED, Landing, fighter_of
from kitchentable.effects.attacks.rolls import ChooseDie, change_die
from kitchentable.effects.verbs.attacks.deflect import NO, OfferDeflection
from kitchentable.games.berserk.ai import tactics
from kitchentable.games.berserk.ai.evaluation import lead, worth
from kitchentable.games.berserk.rules import abilities, moves
from kitchentable.games.berserk.rules.abilities import Declared, Priority
from kitchentable.games.berserk.rules.combat import Aimed
from kitchentable.games.berserk.rules.dice import TABLES, row_of
from kitchentable.games.berserk.rules.refusals import ATTACKS
from kitchentable.games.berserk.rules.rolling import Attack, Rolled
from kitchentable.games.berserk.rules.state import Berserk
from kitchentable.games.berserk.rules.targets import STRIKE

MOST_CHOICES = 8


def prospects(state: Berserk, seat: int) -> float:
    """A seat's lead, once the attack that is in hand has had the result expected of it."""
    points = lead(state, seat)
    for step in reversed(state.pending if not state.result else []):
        if isinstance(step, Landing):
            for blow in step.blows:
                if blow.striker in state.pieces:
                    points += _sign(state, seat, blow.victim) * tactics.blow_harm(state, blow)
            break
        attack = _attack_of(state, step)
        if attack and attack.stands(state):
            points += _sign(state, seat, attack.fighter) * _gain(state, attack, step)
            break
    return points


def _sign(state: Berserk, seat: int, victim: int) -> int:
    return -1 if fighter_of(state, victim).seat == seat else 1


def _attack_of(state: Berserk, step: object) -> Attack | None:
    if isinstance(step, Aimed | Rolled):
        return step.attack
    if isinstance(step, Declared) and step.verb in ATTACKS:
        attacker = state.pieces.get(step.numbers[0])
        if attacker and step.action in moves.attacks_of(state, attacker):
            return Attack(step.verb, step.numbers[0], step.numbers[1])
    return None


def _gain(state: Berserk, attack: Attack, step: object) -> float:
    attacker, fighter = fighter_of(state, attack.attacker), state.pieces[attack.fighter]
    totals = [die.total for die in step.dice] if isinstance(step, Rolled) else []
    if len(totals) > 1:
        dealt = tactics.strike_harm(state, attacker, fighter)
        taken = tactics.strike_harm(state, fighter, attacker, answering=True)
        return tactics.row_gain(TABLES[state.options.dice][row_of(*totals)], dealt, taken)
    if totals or attack.kind != STRIKE or UNANSWERED in attack.traits:
        return tactics.one_die_gain(state, attack, *totals)
    return tactics.strike_gain(state, attacker, fighter, fighter.closed)


def _after(state: Berserk, seat: int, action: Action) -> float:
    """With the best answer to the first thing that the ability asks of its player."""
    twin, depth = state.clone(), len(state.pending)
    abilities.use_ability(twin, action)
    twin.advance()
    if twin.result or len(twin.pending) <= depth or twin.question.seat != seat:
        return prospects(tactics.settled(twin, depth), seat)
    results = []
    for answer in twin.question.actions(twin)[:MOST_CHOICES]:
        other = twin.clone()
        other.play(answer)
        results.append(prospects(tactics.settled(other, depth), seat))
    return max(results)


def _price(state: Berserk, action: Action) -> float:
    """Of closing, which is nothing as the opponent's turn ends."""
    piece, power, _ = abilities.parts(state, action)
    if any(isinstance(step, Declared) and not step.numbers for step in state.pending):
        return 0.01 * worth(piece)
    share = tactics.TURN if piece.seat == state.active else tactics.GUARD
    return (share if power.ability.costs.close else 0.01) * worth(piece)


class PriorityPrior(Prior[Berserk]):
    def scores(self, state: Berserk, question: Priority) -> dict[Action, float]:
        seat = question.seat
        uses = without_overused(state, seat, question.actions(state)[1:], state.actions_taken)
        before = prospects(state, seat)
        return {PASS: 0.0} | {
            use: _after(state, seat, use) - before - _price(state, use)
            for use in uses
            if not is_late()
        }

    def blunder(self, state: Berserk, question: Priority) -> Action:
        return PASS


class _ByScores(Prior[Berserk]):
    def scores(self, state: Berserk, question: Any) -> dict[Action, float]:
        scores = {}
        for action in question.actions(state):
            twin = state.clone()
            self.try_out(twin, question, action)
            scores[action] = prospects(twin, question.seat)
        return scores

    def try_out(self, twin: Berserk, question: Any, action: Action) -> None:
        raise NotImplementedError

    def default(self, state: Berserk, question: Any) -> Action:
        return best_of(self.scores(state, question))


class DiePrior(_ByScores):
    def try_out(self, twin: Berserk, question: ChooseDie, action: Action) -> None:
        change_die(twin, question.roller, face=int(action[1]))


class DeflectionPrior(_ByScores):
    def try_out(self, twin: Berserk, question: OfferDeflection, action: Action) -> None:
        context = question.context
        if action != NO:
            deflection: Any = context.effects[0]
            deflection.affect(twin, context, [twin.pieces[int(action[1])]])
