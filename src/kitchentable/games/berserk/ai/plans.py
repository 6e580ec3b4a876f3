"""What each creature would do best to do with its turn: where to stand, and how to act there."""

from __future__ import annotations

from functools import cached_property, lru_cache
from math import fsum
from typing import TYPE_CHECKING

from kitchentable.ai.cards.repetition import is_overused
from kitchentable.ai.cards.verbs import Trait, has_trait
from kitchentable.ai.deadlines import is_late
from kitchentable.cards.card import Card, Power
from kitchentable.cards.language import tree as t
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.selectors import Selector
from kitchentable.core.steps import Action
from kitchentable.effects.conditions.grid.in_formation import InFormation
from kitchentable.effects.conditions.grid.route import OF_MOVES
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.grid.formed import FORMATION
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid.marks import marks_on_cells
from kitchentable.effects.playing import obstacle, ways_to_use
from kitchentable.games.berserk.ai import tactics
from kitchentable.games.berserk.ai.evaluation import lead, worth
from kitchentable.games.berserk.ai.ratings import is_back_line
from kitchentable.games.berserk.rules import field, refusals, targets
from kitchentable.games.berserk.rules.grid import OFF_GRID, cells_in, mask_of
from kitchentable.games.berserk.rules.targets import STRIKE, VERBS
from kitchentable.games.berserk.rules.vocabulary import MOVES

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

CAUTION = 0.3  # The share of the enemy's possible strikes that counts as dealt.
BOLD_AFTER = 8  # Caution fades over so many rounds with no death, so that a battle is fought.
ADVANCE = 0.035  # For each step nearer to a fight, as a share of the creature's worth.
SUPPORT = 0.05  # For each neighbour that could defend it, or that it could defend.
MOST_SUPPORT = 2
AURA = 0.18  # For each creature that its bonus, or its penalty, reaches.
FORMED = 0.3  # For each neighbour that it is in formation with.
MOVE_COST = 0.004  # So that nobody walks for nothing.
PREPARATION = 0.6


class Planner:
    """For one decision of one seat. All gains are over doing nothing."""

    def __init__(self, state: Berserk, seat: int) -> None:
        self.state, self.seat, self.grid = state, seat, state.grid
        creatures, cells = state.creatures(), state.cells
        self.friends = [piece for piece in creatures if piece.seat == seat]
        self.foes = [piece for piece in creatures if piece.seat != seat]
        self.friendly = mask_of(cells[p.id] for p in self.friends if cells[p.id] != OFF_GRID)
        self._foe_at = {cells[p.id]: p for p in self.foes if cells[p.id] != OFF_GRID}
        self.hostile = mask_of(self._foe_at)
        self._shots: dict[int, list[tuple[Action, t.Missile, int, float]]] = {}
        self._strikes: dict[tuple[int, int, bool], float] = {}

    @cached_property
    def scorer(self) -> CellScorer:
        return CellScorer(self)

    def scores(self) -> dict[Action, float]:
        state, scores = self.state, {}
        scorer = self.scorer
        for piece in self.friends:
            if piece.closed:
                continue
            start = state.cells[piece.id]
            idle, spent = scorer.cell_worth(piece, start)
            for action, gain in self.action_gains(piece, start).items():
                scores[action] = gain + spent - idle
            for cell in cells_in(field.destinations(state, piece)):
                there, spent = scorer.cell_worth(piece, cell)
                on_the_way, gains = self._from_there(piece, cell)
                best = max([there, *(spent + gain for gain in gains.values())])
                scores["move", piece.id, cell] = on_the_way + best - idle - MOVE_COST
        return scores

    def _from_there(self, piece: Piece, cell: int) -> tuple[float, dict[Action, float]]:
        """What a move gains by itself, and then each action. It is played out only if need be."""
        state = self.state
        watched = any(state.watchers.get(event) for event in OF_MOVES)
        marked = state.modified and any(mark.cell == cell for mark in marks_on_cells(state))
        if is_late() or not (watched or marked or _minds_its_cell(piece.card)):
            return 0.0, self.action_gains(piece, cell)
        twin = tactics.after_move(state, piece, cell)
        mover, gain = twin.pieces.get(piece.id), lead(twin, self.seat) - lead(state, self.seat)
        if twin.result or mover is None or mover.closed:
            return gain, {}
        return gain, Planner(twin, self.seat).action_gains(mover, twin.cells[piece.id])

    def action_gains(self, piece: Piece, cell: int) -> dict[Action, float]:
        """All that it could do from a cell, which need not be its own."""
        gains = self.attacks(piece, cell)
        if cell != OFF_GRID and not self.hostile:
            prepared = targets.is_prepared(piece)
            gains["prepare", piece.id] = 0.0 if prepared else self._preparation_gain(piece)
        for power in piece.card.powers:
            if not obstacle(self.state, piece, power):
                gains |= self._uses(piece, cell, power)
        return gains

    def attacks(self, piece: Piece, cell: int) -> dict[Action, float]:
        attacks: dict[Action, float] = {}
        if cell == OFF_GRID or (not self.hostile and targets.is_prepared(piece)):
            within_reach = self.foes
        else:
            near = self.grid.around[cell] & self.hostile
            for end in self._foe_at if piece.modifiers else ():
                near |= targets.strikes_afar(self.grid, piece, cell, end) << end
            within_reach = [self._foe_at[end] for end in cells_in(near)] if near else []
        for foe in within_reach:
            gain = self.strike(piece, foe, foe.closed)
            for defender in targets.defenders(self.state, piece, cell, foe):
                met = self.strike(piece, defender, False) + tactics.GUARD * worth(defender)
                gain = min(gain, met)
            attacks[STRIKE, piece.id, foe.id] = gain
        if piece.card.missiles:
            for action, missile, end, gain in self._shots_of(piece):
                if targets.in_range(self.grid, cell, end, missile):
                    attacks[action] = gain
        if self.state.modified:
            return {action: gain for action, gain in attacks.items() if self._may(piece, action)}
        return attacks

    def _may(self, piece: Piece, attack: Action) -> bool:
        state, verb = self.state, str(attack[0])
        reason = refusals.against_attacking(state, piece, verb)
        return not (
            reason or refusals.against_attack_on(state, piece, verb, state.pieces[int(attack[2])])
        )

    def attack_gain(self, attack: Action) -> float:
        """If nobody defends."""
        piece, foe = self.state.pieces[int(attack[1])], self.state.pieces[int(attack[2])]
        if attack[0] == STRIKE:
            return self.strike(piece, foe, foe.closed)
        return tactics.missile_gain(self.state, piece, str(attack[0]), foe)

    def _shots_of(self, piece: Piece) -> list[tuple[Action, t.Missile, int, float]]:
        """With each target's cell, and the gain if it is in range."""
        if piece.id not in self._shots:
            self._shots[piece.id] = [
                (
                    (verb, piece.id, foe.id),
                    missile,
                    self.state.cells[foe.id],
                    tactics.missile_gain(self.state, piece, verb, foe),
                )
                for foe in self.foes
                for missile in piece.card.missiles
                if not targets.is_protected(foe, verb := VERBS[missile.name])
            ]
        return self._shots[piece.id]

    def strike(self, attacker: Piece, fighter: Piece, closed: bool) -> float:
        key = attacker.id, fighter.id, closed
        if key not in self._strikes:
            self._strikes[key] = tactics.strike_gain(self.state, attacker, fighter, closed)
        return self._strikes[key]

    def _preparation_gain(self, piece: Piece) -> float:
        """B21. Preparing is the only way to reach a flyer, so it is worth more than it risks."""
        return PREPARATION * max(self.strike(piece, foe, True) for foe in self.foes) + 0.5

    def _uses(self, piece: Piece, cell: int, power: Power) -> dict[Action, float]:
        """Only an ability can take long to weigh, so a bot that is late does without them."""
        state = self.state
        use = "use", piece.id, power.number
        if is_late() or is_overused(state, self.seat, use, state.actions_taken):
            return {}
        if cell != state.cells[piece.id]:
            state = state.clone()
            piece = state.pieces[piece.id]
            state.relocate(piece, cell)
            state.triggered = ()
        # What lasts only for the turn shows in the attacks that the others can still make.
        this_turn = has_trait(power.ability.effects, Trait.THIS_TURN)

        def position_worth(state: Berserk) -> float:
            attacks = Planner(state, self.seat).attack_gains(piece.id) if this_turn else 0.0
            end = state.cells[piece.id]
            if end != cell:
                attacks += self.scorer.cell_worth(piece, end)[1]
                attacks -= self.scorer.cell_worth(piece, cell)[1]
            return lead(state, self.seat) + attacks

        before = position_worth(state)
        return {
            use: position_worth(tactics.after_use(state, use)) - before
            for use in ways_to_use(state, piece, power)
            if not is_late()
        }

    def attack_gains(self, but: int) -> float:
        """The best attack of each open creature but one, from where it stands."""
        ready = [piece for piece in self.friends if not piece.closed and piece.id != but]
        cells = self.state.cells
        return fsum(max([0.0, *self.attacks(piece, cells[piece.id]).values()]) for piece in ready)


@lru_cache(maxsize=1024)
def _minds_its_cell(card: Card) -> bool:
    """Whether its own text could change it as it moves."""
    conditions = tuple([static.conditions for static in card.statics])
    placed = any(
        isinstance(part, InFormation | Placed) or (isinstance(part, Selector) and part.adjacent)
        for part in descendants(conditions)
    )
    return placed or any(event in card.own_triggers for event in OF_MOVES)


class CellScorer:
    """How good a cell is to be left on, once the turn is over."""

    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        state, grid = planner.state, planner.grid
        quiet = max((state.turn - 1) // 2 - state.last_death, 0)
        self.caution = CAUTION * max(1 - quiet / BOLD_AFTER, 0.0)
        self.threats: list[tuple[Piece, int]] = []
        """Each enemy on the ground, with the cells that it could strike in its turn."""
        for foe in planner.foes:
            cell = state.cells[foe.id]
            if cell != OFF_GRID and not foe.hidden:
                threatened = grid.around[cell]
                if foe.stats[MOVES] > 0:
                    taken = planner.friendly | planner.hostile
                    for end in cells_in(grid.reach(cell, foe.stats[MOVES], taken)):
                        threatened |= grid.around[end]
                self.threats.append((foe, threatened))
        cells = [state.cells[p.id] for p in planner.friends if FORMATION in p.keywords]
        self.formable = mask_of({cell for cell in cells if cell != OFF_GRID})
        self.steps_to_fight = self._steps_to_fight()

    def _steps_to_fight(self) -> list[int]:
        """For each cell. A friend in the way counts as two steps more, as it may yet move."""
        grid, friendly, hostile = self.planner.grid, self.planner.friendly, self.planner.hostile
        steps = [0 if not hostile or grid.around[cell] & hostile else 99 for cell in grid.cells]
        queue = [cell for cell in grid.cells if not steps[cell] and not hostile >> cell & 1]
        for cell in queue:
            further = steps[cell] + (3 if friendly >> cell & 1 else 1)
            for step in cells_in(grid.steps[cell] & ~hostile):
                if further < steps[step]:
                    steps[step] = further
                    queue.append(step)
        return steps

    def cell_worth(self, piece: Piece, cell: int) -> tuple[float, float]:
        """With the creature open there, and with it closed."""
        if cell == OFF_GRID:
            return 0.0, 0.0
        planner = self.planner
        own = planner.state.cells[piece.id]
        others = planner.friendly if own == OFF_GRID else planner.friendly & ~(1 << own)
        near = planner.grid.around[cell]
        points = SUPPORT * min((near & others).bit_count(), MOST_SUPPORT)
        for part in piece.card.statics:
            if part.group.adjacent:
                reached = others if part.group.side == "friendly" else planner.hostile
                points += AURA * (near & reached).bit_count()
        if FORMATION in piece.keywords:
            beside = planner.grid.steps[cell] & others & self.formable
            points += FORMED * min(beside.bit_count(), MOST_SUPPORT)
        points -= ADVANCE * worth(piece) * self._steps_to_go(piece, cell)
        open_risk = closed_risk = 0.0
        for foe, threatened in self.threats:
            if threatened >> cell & 1:
                # It has one strike, for this creature or any other that it can reach.
                attention = self.caution / (1 + (threatened & others).bit_count())
                open_risk += attention * max(planner.strike(foe, piece, False), 0.0)
                closed_risk += attention * planner.strike(foe, piece, True)
        return points - open_risk, points - closed_risk

    def _steps_to_go(self, piece: Piece, cell: int) -> float:
        steps = self.steps_to_fight[cell]
        if not is_back_line(piece.card) or not self.caution:
            return steps
        ranges = [missile.range for missile in piece.card.missiles]
        if None in ranges:
            return 0.0
        return 0.5 * max(steps - max((reach - 1 for reach in ranges if reach), default=2), 0)
