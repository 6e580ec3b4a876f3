"""Classic (F30-F43): a pool of steps, duels, counted shells, a hospital and the magic die."""

from collections.abc import Sequence
from math import ceil
from typing import ClassVar

from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.board.directions import Destination, nearest_spot
from kitchentable.games.battles.board.pieces import WOUNDED, Piece
from kitchentable.games.battles.board.sheets import GUN, WARRIOR, Weapon
from kitchentable.games.battles.components.magic_cards import VOLLEYS, MagicCard, Spell
from kitchentable.games.battles.rules import guns, spells, victory
from kitchentable.games.battles.rules.casualties import destroy
from kitchentable.games.battles.rules.melee import contacts
from kitchentable.games.battles.rules.placing import send_home
from kitchentable.games.battles.rules.question import DONE, BattlesQuestion, Refused
from kitchentable.games.battles.rules.shooting import possible_shots
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.variant import MAGIC, MANOEUVRE, MELEE, SHOOTING, Engagement
from kitchentable.games.battles.shots.ballistics import Shot
from kitchentable.games.battles.variants.common import CommonRules
from kitchentable.games.battles.variants.duels import DUEL_ODDS, Duels


class Classic(CommonRules):
    key = "classic"
    phases: ClassVar[tuple[str, ...]] = (MANOEUVRE, MELEE, SHOOTING, MAGIC)  # F31
    kinds: ClassVar[tuple[str, ...]] = (WARRIOR, GUN)
    battlefields: ClassVar[dict[int, str]] = {2: "siege", 3: "crossroads", 4: "crossroads"}
    step = 50  # F32
    melee_range = 50  # F35: a step.
    shells = 10
    has_hospital = True  # F37

    def equip(self, state: Battles, seat: int) -> None:
        """F38."""
        own = [piece for piece in state.pieces if piece.seat == seat and piece.sheet.kind == GUN]
        guns.deal_shells(state, own, self.shells)

    def phases_with_roll(self) -> tuple[str, ...]:
        return (MANOEUVRE, SHOOTING)

    def strength(self, state: Battles, seat: int) -> int:
        """F8: by the head."""
        return victory.warriors(state, seat)

    # F32: the manoeuvre roll is a pool. A step that is begun is spent, but may be finished.

    def steps_left(self, state: Battles) -> int:
        return state.steps - sum(ceil(p.spent / self.step) for p in state.pieces if p.spent)

    def reach(self, state: Battles, piece: Piece) -> int:
        return self.steps_left(state) * self.step + self._rest_of_step(piece)

    def shared_reach(self, state: Battles, pieces: Sequence[Piece]) -> int:
        return max(self.steps_left(state) // max(len(pieces), 1), 1) * self.step

    def steps_charged(self, piece: Piece, distance: int) -> int:
        return super().steps_charged(piece, distance - self._rest_of_step(piece))

    def _rest_of_step(self, piece: Piece) -> int:
        return -piece.spent % self.step

    def manoeuvre_prompt(self, state: Battles) -> Message:
        left = self.steps_left(state)
        return message("ask.pool" if left else "ask.pool_spent", count=left)

    # F33, F34: nobody jumps, and a gun moves as a warrior does if one is beside it.

    def jumps(self, piece: Piece) -> bool:
        return False

    def climbs(self, piece: Piece) -> bool:
        return True

    def moves_unaided(self, piece: Piece) -> bool:
        return True

    def check_gun_move(self, state: Battles, gun: Piece) -> None:
        if not gun.spent and not guns.crew(state, gun):
            raise self.short_of_crew(gun)

    def check_towing(self) -> None:
        raise Refused("no_towing")

    # Any piece may have the next step of the pool, so all are on the menu at once.

    def pieces_on_menu(self, unmoved: list[Piece]) -> list[Piece]:
        return unmoved

    def pass_over(self, piece: Piece) -> Action:
        return DONE

    def lists_sidesteps(self, piece: Piece) -> bool:
        """Only guns, which may need a line of fire, so that the menu stays short."""
        return piece.sheet.kind == GUN

    def destinations(self, state: Battles, piece: Piece) -> list[Destination]:
        """F40: there may also be shells to capture."""
        gun = nearest_spot(piece, unguarded_shells(state, piece.seat))
        return super().destinations(state, piece) + ([Destination(gun)] if gun else [])

    # F35

    def melee_question(self, seat: int) -> BattlesQuestion:
        return Duels(seat)

    def engagements(self, state: Battles) -> list[Engagement]:
        return [
            Engagement(("duel", own.id, enemy.id), (own,), (enemy,), DUEL_ODDS)
            for own, enemy in contacts(state, state.active)
        ]

    # F36, F38: the roll is a number of shots, which must all be fired, and each takes shells.

    def roll_shooting(self, state: Battles, seat: int) -> None:
        if any(possible_shots(state, seat)):
            die = state.roll()
            state.shots = max(die + state.spell_bonus(seat, VOLLEYS), 0)
            state.emit_roll("shots", die, seat=seat, count=state.shots)

    def has_shots(self, state: Battles) -> bool:
        return state.shots > 0

    def check_cease_fire(self, state: Battles) -> None:
        raise Refused("must_fire", count=state.shots)

    def check_enemy_near(self, state: Battles, gun: Piece) -> None:
        return

    def check_can_pay(self, state: Battles, gun: Piece) -> None:
        if gun.shells:
            return
        if not gun.salvage:
            raise Refused("no_shells", name=gun.sheet.name)
        if any(
            other.shells and guns.is_working(state, other) for other in state.fielded(gun.seat, GUN)
        ):
            raise Refused("own_shells_first", name=gun.sheet.name)

    def loaded(self, gun: Piece, weapon: Weapon) -> Weapon:
        return weapon._replace(barrels=min(weapon.barrels, gun.shells + gun.salvage))

    def pay_for_shot(self, state: Battles, shot: Shot) -> None:
        """The spent shells go to the nearest gun of the side fired on. With none, they are lost."""
        gun, target, solution = shot
        state.shots -= 1
        for _ in range(solution.weapon.barrels):
            guns.take_shell(state, gun)
        if theirs := state.fielded(target.side, GUN) if target else state.enemies(gun.seat, GUN):
            finder = min(theirs, key=lambda other: other.at.across(solution.aim))
            state.change(finder, salvage=finder.salvage + solution.weapon.barrels)

    def shooting_prompt(self, state: Battles) -> Message:
        return message("ask.shots", count=state.shots)

    # F39: magic is left to a die, and nobody holds a card.

    def work_magic(self, state: Battles, seat: int) -> None:
        die, wounded = state.roll(), state.with_status(seat, WOUNDED)
        state.emit_roll("magic_die", die, seat=seat)
        if die == 1 and wounded:
            destroy(state, wounded[-1])
        elif die == 3 and wounded:
            send_home(state, wounded[0], "returned")
            victory.check_captures_and_victory(state)
        elif die in (1, 3):
            opponent = state.next_seat(seat)
            state.change_side(opponent, omen=state.sides[opponent].omen + (1 if die == 1 else -1))
            state.emit("hastened" if die == 1 else "slowed", seat=opponent)
        elif die == 5 and state.deck:
            card = state.deck[0]
            state.deck = (*state.deck[1:], card)
            spells.cast(state, Spell(card, seat))

    def cards_out_of_deck(self, spells: Sequence[Spell]) -> list[MagicCard]:
        return []


def unguarded_shells(state: Battles, seat: int) -> list[Piece]:
    """The enemy's guns that have shells and no crew."""
    stocked = (gun for gun in state.enemies(seat, GUN) if gun.shells + gun.salvage)
    return [gun for gun in stocked if not guns.crew(state, gun)]
