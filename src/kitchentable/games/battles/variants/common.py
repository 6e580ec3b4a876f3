"""How a game begins and how its phases open, unless a rule set says otherwise."""

from typing import ClassVar

from kitchentable.core.chance import Chance
from kitchentable.core.errors import CodedError
from kitchentable.core.state import Json
from kitchentable.core.steps import Step
from kitchentable.games.battles.armies.options import Options
from kitchentable.games.battles.board.geometry import Spot
from kitchentable.games.battles.board.pieces import Piece
from kitchentable.games.battles.board.sheets import GUN, MACHINE, WARRIOR
from kitchentable.games.battles.components.bundled import BATTLEFIELDS, bundled
from kitchentable.games.battles.components.magic_cards import HUSH, STEPS
from kitchentable.games.battles.components.setup import Setup, make_setup
from kitchentable.games.battles.components.terms import USUAL, Terms
from kitchentable.games.battles.rules import guns, spells, victory
from kitchentable.games.battles.rules.casualties import destroy
from kitchentable.games.battles.rules.deployment import Deploy, usual_spot
from kitchentable.games.battles.rules.magic import Magic
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.melee import Fights, fights
from kitchentable.games.battles.rules.question import BattlesQuestion
from kitchentable.games.battles.rules.shooting import Shooting, Unjam
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.turn import BeginTurn
from kitchentable.games.battles.rules.variant import MAGIC, MANOEUVRE, MELEE, Engagement, Variant


class CommonRules(Variant):
    kinds: ClassVar[tuple[str, ...]] = (WARRIOR, GUN, MACHINE)
    """The kinds of piece that take part."""
    battlefields: ClassVar[dict[int, str]]
    """The usual battlefield, for each number of players that may play."""

    # Before the first turn

    def check_options(self, options: Options) -> None:
        if given := options.given():
            raise CodedError("battles.takes_no_options", rules=self.key, options=given)

    def battlefield(self, players: int, name: str, options: Options) -> tuple[Json, Terms | None]:
        """As its data file gives it, and any terms that the players agree on."""
        fields = {key: bundled(f"battlefields/{key}") for key in BATTLEFIELDS}
        fitting = [
            key
            for key, field in fields.items()
            if self.key in field["rules"] and players <= len(field["camps"])
        ]
        name = self.battlefields[players] if name == USUAL else name
        if name not in fitting:
            raise CodedError(
                "battles.unsuited_for_players",
                name=name,
                rules=self.key,
                players=players,
                known=fitting,
            )
        return fields[name], None

    def new_state(
        self, chance: Chance, players: int, battlefield: str, options: Options
    ) -> Battles:
        """With the armies that the battlefield brings."""
        field, _ = self.battlefield(players, battlefield, options)
        armies = [[unit["key"] for unit in camp["army"]] for camp in field["camps"][:players]]
        setup = make_setup(self.key, field, [key for army in armies for key in army])
        return self.with_armies(setup, armies, chance)

    def with_armies(self, setup: Setup, armies: list[list[str]], chance: Chance) -> Battles:
        state = Battles(len(armies), chance, self, setup)
        state.deck = tuple(chance.shuffled(list(setup.cards.values())))
        for seat, army in enumerate(armies):
            for sheet in (sheet for unit in army for sheet in setup.units[unit]):
                if sheet.kind in self.kinds:
                    state.pieces.append(Piece(len(state.pieces), seat, sheet))
            self.equip(state, seat)
        return state

    def equip(self, state: Battles, seat: int) -> None:
        """Give a side what it starts with, besides its pieces."""
        return

    def preparations(self, state: Battles) -> list[Step[Battles]]:
        """The questions before the first turn, in order. Whoever moves first deploys first."""
        return [Deploy(seat) for seat in sorted(range(state.players), key=state.turn_order)]

    def starting_spots(self, state: Battles, piece: Piece) -> dict[Spot, Spot]:
        spot = usual_spot(state, piece)
        return {spot: spot} if spot else {}

    # The turn

    def first_turn(self, state: Battles) -> Step[Battles]:
        return BeginTurn(state.first)

    def next_turn(self, state: Battles) -> Step[Battles]:
        return BeginTurn((state.active + 1) % state.players)

    def open_phase(self, state: Battles, phase: str) -> None:
        seat = state.active
        if phase == MAGIC:
            spells.end_spells(state, lambda spell: spell.seat == seat and not spell.unit)
            self.open_magic(state, seat)
        elif phase == MANOEUVRE:
            self.roll_manoeuvre(state, seat)
            state.pending.append(Manoeuvre(seat))
        elif phase == MELEE:
            state.pending.append(self.melee_question(seat))
        else:
            state.pending += [Unjam(seat), Shooting(seat)]
            self.roll_shooting(state, seat)

    def open_magic(self, state: Battles, seat: int) -> None:
        if state.spell_bonus(seat, HUSH):
            state.emit("hushed", seat=seat)
        else:
            self.work_magic(state, seat)

    def work_magic(self, state: Battles, seat: int) -> None:
        """F12."""
        state.pending.append(Magic(seat))

    def roll_manoeuvre(self, state: Battles, seat: int) -> None:
        """F14."""
        die = state.roll()
        state.steps = max(die + state.sides[seat].omen + state.spell_bonus(seat, STEPS), 0)
        state.change_side(seat, omen=0)
        state.emit_roll("steps", die, seat=seat, count=state.steps)

    def roll_shooting(self, state: Battles, seat: int) -> None:
        return

    def phases_with_roll(self) -> tuple[str, ...]:
        """Those that a position may begin with one die already rolled."""
        return (MANOEUVRE,)

    def phases_with_dice(self) -> tuple[str, ...]:
        """And with the game's dice (F65)."""
        return ()

    # Melee

    def melee_question(self, seat: int) -> BattlesQuestion:
        return Fights(seat)

    def engagements(self, state: Battles) -> list[Engagement]:
        return [
            Engagement(("fight", fight.attackers[0].id), *fight, fight.odds(state))
            for fight in fights(state, state.active)
        ]

    def lose_fight(self, state: Battles, loser: Piece, margin: int) -> None:
        """F19."""
        destroy(state, loser)

    # Shooting and victory

    def check_enemy_near(self, state: Battles, gun: Piece) -> None:
        """F21."""
        guns.check_uncontested(state, gun)

    def retire(self, state: Battles, seat: int, reason: str) -> None:
        victory.knock_out(state, [seat], reason)
