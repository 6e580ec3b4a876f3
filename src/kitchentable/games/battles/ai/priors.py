"""What a bot makes of each question before it looks ahead."""

from functools import partial

from kitchentable.ai.prior import DefaultOnly, Priors
from kitchentable.core.steps import Action
from kitchentable.games.battles.ai.deployment import best_spot
from kitchentable.games.battles.ai.magic import (
    WORTH_CASTING,
    artifact_to_use,
    spell_value,
    target_value,
)
from kitchentable.games.battles.ai.manoeuvre import considered, next_without_moving
from kitchentable.games.battles.ai.shooting import best_shot
from kitchentable.games.battles.board.sheets import GUN
from kitchentable.games.battles.components.magic_cards import Spell
from kitchentable.games.battles.rules import command, guns, spells
from kitchentable.games.battles.rules.deployment import Deploy
from kitchentable.games.battles.rules.magic import RESEARCH, USE, Magic
from kitchentable.games.battles.rules.manoeuvre import Manoeuvre
from kitchentable.games.battles.rules.melee import Fights
from kitchentable.games.battles.rules.prisoners import ACCEPT, DECLINE, Offer, PostPrisoner
from kitchentable.games.battles.rules.question import DONE, BattlesQuestion
from kitchentable.games.battles.rules.shooting import Shooting
from kitchentable.games.battles.rules.spells import AimSpell
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.variants.duels import Duels
from kitchentable.games.battles.variants.empire import SECOND, Initiative

OFFER_EVERY = 4  # A bot offers an exchange only once in so many rounds.
LEAST_ODDS = 0.2  # With no fight that is likelier to be won, it skips the melee.
ENOUGH_SHELLS = 8  # With fewer, it would rather have shells than a prisoner.


class BattlesPrior(DefaultOnly[Battles]):
    """Most answers here end in a roll. A bot that tried each in one sampled world would pick the
    luckiest and not the best, so the default weighs the odds for it.
    """

    default_is_pass = True


class ManoeuvrePrior(BattlesPrior):
    def default(self, state: Battles, question: Manoeuvre) -> Action:
        use = state.cached("use", lambda: artifact_to_use(state, question.seat))
        return use or next_without_moving(state, question)

    def candidates(self, state: Battles, question: Manoeuvre) -> list[Action]:
        if self.default(state, question)[0] in (USE, command.GIVE, command.MARCH):
            return [self.default(state, question)]
        skipped = [
            "done",
            USE,
            *(("ransom", "barter") if state.round % OFFER_EVERY else ()),
        ]
        actions = [action for action in considered(state, question) if action[0] not in skipped]
        return list(dict.fromkeys([self.default(state, question), *actions]))

    def blunder(self, state: Battles, question: Manoeuvre) -> Action:
        return self.default(state, question)


class DeployPrior(BattlesPrior):
    def default(self, state: Battles, question: Deploy) -> Action:
        for piece in question.due(state)[:1]:
            if spot := state.cached("best spot", partial(best_spot, state, piece)):
                return ("place", piece.id, *spot)
        return super().default(state, question)


class InitiativePrior(BattlesPrior):
    def blunder(self, state: Battles, question: Initiative) -> Action:
        return SECOND


class MagicPrior(BattlesPrior):
    def default(self, state: Battles, question: Magic) -> Action:
        values = {
            card: spell_value(state, Spell(card, question.seat))
            for card in question.castable(state)
        }
        best = max(values, key=values.__getitem__, default=None)
        if best and values[best] >= WORTH_CASTING:
            return ("cast", best.key)
        return RESEARCH if RESEARCH in question.actions(state) else DONE

    def blunder(self, state: Battles, question: Magic) -> Action:
        return DONE


class AimSpellPrior(BattlesPrior):
    def default(self, state: Battles, question: AimSpell) -> Action:
        pieces = spells.subjects(state, question.spell)
        return ("target", max(pieces, key=lambda p: target_value(state, question.spell, p)).id)


class PostPrisonerPrior(BattlesPrior):
    def default(self, state: Battles, question: PostPrisoner) -> Action:
        def hands(action: Action) -> int:
            gun = state.pieces[int(action[1])]
            return len(guns.crew(state, gun)) + len(guns.posted(state, gun))

        return min(question.actions(state)[:-1], key=hands)


class OfferPrior(BattlesPrior):
    def default(self, state: Battles, question: Offer) -> Action:
        if question.gun is None:
            fair = (guns.stock(state, question.seat) >= ENOUGH_SHELLS) == (
                question.seat == question.owner
            )
        else:
            fair = (len(state.fielded(question.seat, GUN)) > 1) == (question.seat == question.owner)
        return ACCEPT if fair else DECLINE


class FightsPrior(BattlesPrior):
    def default(self, state: Battles, question: Fights) -> Action:
        hopeful = any(fight.odds(state) > LEAST_ODDS for fight in question.left(state))
        return question.actions(state)[0] if hopeful or question.begun else DONE


class DuelsPrior(BattlesPrior):
    def blunder(self, state: Battles, question: Duels) -> Action:
        return DONE


class ShootingPrior(BattlesPrior):
    blunder_rate = 0.5

    def default(self, state: Battles, question: Shooting) -> Action:
        return state.cached(
            "best shot", lambda: artifact_to_use(state, question.seat) or best_shot(state, question)
        )

    def blunder(self, state: Battles, question: Shooting) -> Action:
        """A beginner cannot resist the longest shot on the table."""
        pieces = state.pieces
        return max(
            question.shots(state),
            key=lambda a: pieces[int(a[1])].at.across(pieces[int(a[2])].at),
        )


PRIORS: Priors = {
    Deploy: DeployPrior,
    Manoeuvre: ManoeuvrePrior,
    Initiative: InitiativePrior,
    Magic: MagicPrior,
    AimSpell: AimSpellPrior,
    PostPrisoner: PostPrisonerPrior,
    Offer: OfferPrior,
    BattlesQuestion: BattlesPrior,
    Fights: FightsPrior,
    Duels: DuelsPrior,
    Shooting: ShootingPrior,
}
