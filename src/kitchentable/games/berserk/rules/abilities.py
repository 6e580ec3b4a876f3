"""Using an ability, and the moments at which an instant can be used (B38).

The action is ("use", piece, number), and perhaps its first target.
"""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from kitchentable.cards.card import Power
from kitchentable.cards.language.effect import walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Node, descendants
from kitchentable.cards.language.tree import Activated
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.answers import PASS
from kitchentable.effects.attacks import duties
from kitchentable.effects.attacks.in_hand import AIMED, ROLLED, Aiming, Landing, Rolling, fighter_of
from kitchentable.effects.attacks.reckoning import reckoned
from kitchentable.effects.attacks.rolls import told
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.playing import obstacle, use, ways_to_use
from kitchentable.effects.verbs.grid.launch import Launch
from kitchentable.games.berserk.rules import refusals
from kitchentable.games.berserk.rules.field import HAS_ACTED

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk


def parts(state: Berserk, action: Action) -> tuple[Piece, Power, tuple[int, ...]]:
    piece = state.pieces[int(action[1])]
    power = piece.card.power(int(action[2]))
    assert power is not None
    return piece, power, tuple(map(int, action[3:]))


def use_ability(state: Berserk, action: Action) -> None:
    piece, power, targets = parts(state, action)
    costs = power.ability.costs
    if costs.close or not costs.instant:
        state.moved[piece.id] = HAS_ACTED  # B14
    closes = True
    if state.catalogue.extended and costs.close:
        duties.note_act(state, piece, kind_of(power), targets[0] if targets else NOWHERE)
        closes = not duties.stays_open(state, piece)
    use(state, piece, power, targets, closes)


def kind_of(power: Power) -> str:
    """Of the attack that it begins with."""
    first = next(one for one in walk(power.ability.effects) if not one.children())
    return first.kind if isinstance(first, Launch) else duties.NO_ATTACK


@lru_cache(maxsize=4096)
def stages_of(ability: Activated) -> frozenset[str]:
    """Those of an attack that it is about."""
    parts = descendants(ability.effects)
    return frozenset([part.stage for part in parts if isinstance(part, Node) and part.stage])


def against_use(state: Berserk, piece: Piece, power: Power) -> str:
    costs = power.ability.costs
    if costs.close and not duties.may_act(state, piece, kind_of(power)):
        return "no_action"
    if not costs.instant or costs.effects:
        return ""
    context = Context(piece.seat, piece.card.form, piece.id, power.ability.effects)
    return "" if power.ability.effects[0].can_begin(state, context) else "no_moment"


def instants(state: Berserk, seat: int, stage: str = "") -> list[Action]:
    """Face-down cards have none, so being asked tells nothing."""
    busy = [step.numbers[:1] for step in state.pending if isinstance(step, Declared)]
    actions: list[Action] = []
    for id in state.sudden_users[seat]:
        piece = state.pieces.get(id)
        for power in piece.card.powers if piece and (id,) not in busy else ():
            if piece and _fits(power, stage) and not obstacle(state, piece, power):
                actions += ways_to_use(state, piece, power)
    return actions


def _fits(power: Power, stage: str) -> bool:
    """Before an attack's dice are final, only what is about that stage may be used."""
    costs = power.ability.costs
    if not costs.instant:
        return costs.sudden and stage == AIMED
    return stage in stages_of(power.ability) or stage not in (AIMED, ROLLED)


@mypyc_attr(allow_interpreted_subclasses=True)
class Declared(Step["Berserk"]):
    """An instant that waits while it is answered. It is dropped if it is then no longer legal."""

    tag = "declared"

    def __init__(self, seat: int, verb: str, numbers: tuple[int, ...], stage: str = "") -> None:
        self.seat = seat
        self.verb = verb
        self.numbers = numbers
        self.stage = stage

    @property
    def action(self) -> Action:
        return (self.verb, *self.numbers)

    def wait(self, state: Berserk) -> bool:
        """Says whether the other player has anything to answer it with."""
        if not instants(state, 1 - self.seat, self.stage):
            return False
        state.pending += (self, OfferPriority(1 - self.seat, self.stage, passed=True))
        return True

    def told(self, state: Berserk) -> Message:
        """To the player who may answer it."""
        named = [
            state.pieces.get(id)
            for id in self.numbers[:1] + self.numbers[1 + (self.verb == "use") :]
        ]
        names = [piece.card.name for piece in named if piece and not piece.hidden]
        if not names:
            return message("ask.priority" if self.numbers else "ask.priority_end")
        if self.verb == "move":
            place = state.grid.names[self.numbers[1]]
            return message("ask.priority_move", card=names[0], place=place)
        if len(names) < 2 or self.verb not in ("use", *refusals.ATTACKS):
            return message("ask.priority_act", card=names[0])
        key = "ask.priority_use" if self.verb == "use" else "ask.priority_attack"
        return message(key, card=names[0], target=names[1])

    def run(self, state: Berserk) -> None:
        if self.action in instants(state, self.seat, self.stage):
            use_ability(state, self.action)
        else:
            state.emit("dropped", seat=self.seat)


class OfferPriority(Step["Berserk"]):
    """The players may use instants in turn, until both have passed."""

    tag = "offer priority"

    def __init__(self, seat: int, stage: str = "", passed: bool = False) -> None:
        self.seat = seat
        self.stage = stage
        self.passed = passed
        """The other seat has just passed."""

    def run(self, state: Berserk) -> None:
        if instants(state, self.seat, self.stage):
            asked = Priority(self.seat, self.stage, self.passed)
        elif not self.passed and instants(state, 1 - self.seat, self.stage):
            asked = Priority(1 - self.seat, self.stage, True)
        else:
            return
        if self.stage == ROLLED and not self.passed:
            state.emit_reveal("thrown", surprise=True, dice=told(state))
        state.pending.append(asked)


class Priority(Question["Berserk"]):
    tag = "priority"

    def __init__(self, seat: int, stage: str, passed: bool) -> None:
        self.seat = seat
        self.stage = stage
        self.passed = passed

    def actions(self, state: Berserk) -> list[Action]:
        return [PASS, *instants(state, self.seat, self.stage)]

    def answer(self, state: Berserk, action: Action) -> None:
        if action == PASS:
            if not self.passed:
                state.pending.append(OfferPriority(1 - self.seat, self.stage, passed=True))
            return
        last = state.pending[-1]
        if isinstance(last, Declared) and not last.numbers:
            state.pending.pop()  # The turn does not end after all.
        else:
            state.pending.append(OfferPriority(state.active, self.stage))
        state.note("sudden", state.pieces[int(action[1])])
        if not Declared(self.seat, "use", tuple(map(int, action[1:])), self.stage).wait(state):
            use_ability(state, action)

    def prompt(self, state: Berserk) -> Message:
        below = [step for step in state.pending if step is not self][-1]
        if isinstance(below, Declared):
            return below.told(state)
        if isinstance(below, Rolling):
            return message("ask.priority_dice", dice=told(state))
        if isinstance(below, Aiming):
            aim = below.aim()
            card, target = (fighter_of(state, id).card.name for id in (aim.attacker, aim.target))
            return message("ask.sudden", card=card, target=target)
        if isinstance(below, Landing):
            blow = reckoned(state, below.blows[0], spend=False)
            card, target = (fighter_of(state, id).card.name for id in (blow.striker, blow.victim))
            return message("ask.priority_blow", card=card, target=target, number=blow.value)
        return message("ask.priority")

    def describe(self, state: Berserk, action: Action) -> Message:
        return message("do.pass") if action == PASS else describe(state, action)

    def refusal(self, state: Berserk, action: Action) -> Message | None:
        if action[0] != "use" or len(action) < 2:
            return None
        reason = refusals.against_action(state, self.seat, action, during_attack=True)
        return reason or message("why.no_moment", card=state.pieces[int(action[1])].card.name)


def describe(state: Berserk, action: Action) -> Message:
    piece, power, targets = parts(state, action)
    card, text = piece.card.name, Wording(piece.card.vocabulary).ability(power.ability)
    if targets:
        return message("do.use_at", card=card, text=text, target=state.pieces[targets[0]].card.name)
    return message("do.use", card=card, text=text)
