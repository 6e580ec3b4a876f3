"""What a bot makes of each question before it looks ahead."""

from kitchentable.ai.prior import DefaultOnly, Priors
from kitchentable.core.steps import Action
from kitchentable.games.battles.ai.foresight import WORTH_CASTING, spell_worth, subject_worth
from kitchentable.games.battles.rules import artifacts, command, guns, spells
from kitchentable.games.battles.rules.asks import DONE, Ask
from kitchentable.games.battles.rules.casting import AimSpell
from kitchentable.games.battles.rules.cycle import SECOND, Initiative
from kitchentable.games.battles.rules.magic import RESEARCH, Magic
from kitchentable.games.battles.rules.manoeuvre import PESTERING, Manoeuvre
from kitchentable.games.battles.rules.melee import HOPELESS, Duels, Fights
from kitchentable.games.battles.rules.prisoners import ACCEPT, DECLINE, PLENTY, Offer, PostPrisoner
from kitchentable.games.battles.rules.rule_sets import GUN
from kitchentable.games.battles.rules.shooting import Shooting
from kitchentable.games.battles.rules.spellbook import Spell
from kitchentable.games.battles.rules.state import Battles


class AskPrior(DefaultOnly[Battles]):
    """Most answers here end in a roll. A bot that tried each in one sampled world would pick the
    luckiest and not the best, so the default weighs the odds for it.
    """

    default_is_pass = True


class ManoeuvrePrior(AskPrior):
    def default(self, state: Battles, question: Manoeuvre) -> Action:
        return state.recall(
            "use", lambda: artifacts.timely(state, question.seat)
        ) or question.plain(state)

    def candidates(self, state: Battles, question: Manoeuvre) -> list[Action]:
        if self.default(state, question)[0] in (artifacts.USE, command.GIVE, command.MARCH):
            return [self.default(state, question)]
        skipped = [
            "done",
            artifacts.USE,
            *(("ransom", "barter") if state.round % PESTERING else ()),
        ]
        actions = [action for action in question.actions(state) if action[0] not in skipped]
        return list(dict.fromkeys([self.default(state, question), *actions]))

    def blunder(self, state: Battles, question: Manoeuvre) -> Action:
        return self.default(state, question)


class InitiativePrior(AskPrior):
    def blunder(self, state: Battles, question: Initiative) -> Action:
        return SECOND


class MagicPrior(AskPrior):
    def default(self, state: Battles, question: Magic) -> Action:
        worths = {
            card: spell_worth(state, Spell(card, question.seat))
            for card in question._castable(state)
        }
        best = max(worths, key=worths.__getitem__, default=None)
        if best and worths[best] >= WORTH_CASTING:
            return ("cast", best.key)
        return RESEARCH if RESEARCH in question.actions(state) else DONE

    def blunder(self, state: Battles, question: Magic) -> Action:
        return DONE


class AimSpellPrior(AskPrior):
    def default(self, state: Battles, question: AimSpell) -> Action:
        pieces = spells.subjects(state, question.spell)
        return ("target", max(pieces, key=lambda p: subject_worth(state, question.spell, p)).id)


class PostPrisonerPrior(AskPrior):
    def default(self, state: Battles, question: PostPrisoner) -> Action:
        def hands(action: Action) -> int:
            gun = state.pieces[int(action[1])]
            return len(guns.crew(state, gun)) + len(guns.posted(state, gun))

        return min(question.actions(state)[:-1], key=hands)


class OfferPrior(AskPrior):
    def default(self, state: Battles, question: Offer) -> Action:
        if question.gun is None:
            fair = (guns.stock(state, question.seat) >= PLENTY) == (question.seat == question.owner)
        else:
            fair = (len(state.fielded(question.seat, GUN)) > 1) == (question.seat == question.owner)
        return ACCEPT if fair else DECLINE


class FightsPrior(AskPrior):
    def default(self, state: Battles, question: Fights) -> Action:
        hopeful = any(fight.odds(state) > HOPELESS for fight in question.left(state))
        return question.actions(state)[0] if hopeful or question.begun else DONE


class DuelsPrior(AskPrior):
    def blunder(self, state: Battles, question: Duels) -> Action:
        return DONE


class ShootingPrior(AskPrior):
    blunder_rate = 0.5

    def default(self, state: Battles, question: Shooting) -> Action:
        return state.recall(
            "best shot", lambda: artifacts.timely(state, question.seat) or question._best(state)
        )

    def blunder(self, state: Battles, question: Shooting) -> Action:
        """A beginner cannot resist the longest shot on the table."""
        pieces = state.pieces
        return max(
            question._prospects(state),
            key=lambda a: pieces[int(a[1])].at.across(pieces[int(a[2])].at),
        )


PRIORS: Priors = {
    Manoeuvre: ManoeuvrePrior,
    Initiative: InitiativePrior,
    Magic: MagicPrior,
    AimSpell: AimSpellPrior,
    PostPrisoner: PostPrisonerPrior,
    Offer: OfferPrior,
    Ask: AskPrior,
    Fights: FightsPrior,
    Duels: DuelsPrior,
    Shooting: ShootingPrior,
}
