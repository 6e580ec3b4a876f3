"""Discard a card; if you can't, close this. Also what "if you do" and "otherwise" join."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, Effects, OnCards
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.sentences import Amendment
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Who
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.data.context import Context
from kitchentable.effects.piles.lot import Lot
from kitchentable.effects.referents import seats_of
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.each_player import EachPlayer
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.control.offer import Offer
from kitchentable.effects.verbs.control.pick import Pick
from kitchentable.effects.verbs.control.then import Then, followed_by
from kitchentable.effects.verbs.life.lose import LoseLife
from kitchentable.effects.verbs.nesting import Outcomes, at_end
from kitchentable.effects.verbs.player_verb import PlayerVerb
from kitchentable.effects.verbs.zones.sacrifice import Sacrifice
from kitchentable.effects.verbs.zones.take import Take

Outcome: TypeAlias = Literal["do", "don't", "can't"]


@dataclass(frozen=True)
class Attempt(Outcomes):
    """Its effect counts as done if all of it can be. Otherwise as much is done as can be."""

    def english(self, say: Wording) -> str:
        they = "you" if _doer(self.effect) == "you" else "they"
        return self.effect.english(say) + self.outcomes(say, f"if {they} do", f"if {they} can't")

    def russian(self, say: RussianWording) -> str:
        words = ("если он это сделал", "если он не может")
        if _doer(self.effect) == "you":
            words = ("если вы это сделали", "если вы не можете")
        return self.effect.russian(say) + self.outcomes(say, *words)

    def check(self, checker: Checker, words: str) -> None:
        checker.effects((self.effect,))
        checker.options(self.children()[1:], sure=len(self.children()) == 3)

    def can_begin(self, state: CardState, context: Context) -> bool:
        return self.otherwise is not None or self.effect.can_begin(state, context)

    def is_possible(self, state: CardState, context: Context) -> bool:
        effect = self.effect
        if not isinstance(effect, PlayerVerb) or effect.who == "you":
            return effect.can_pay(state, context)
        amount, seats = effect.amount.evaluate(state, context), seats_of(state, context, effect.who)
        return any(effect.is_possible(state, seat, amount) for seat in seats)

    def run(self, state: CardState, context: Context) -> None:
        outcome = self.then if self.is_possible(state, context) else self.otherwise
        if outcome is None:
            queue_rest(state, context, self.effect)
        else:
            queue_rest(state, context, self.effect, outcome)


def _doer(effect: Effect) -> Who:
    who: Who = getattr(effect, "who", "you")
    return who


def _has_a_doer(effect: Effect) -> bool:
    return isinstance(effect, PlayerVerb | Take | Sacrifice)


def _appended(effect: Effect, extra: Effect) -> Effect | None:
    """As if the sentence went on with "then". After a choice, it would be of one mode only."""
    if effect.scope and not effect.ends_with_child:
        return None
    children = effect.children()
    runs_on = isinstance(effect, May | If | Pick) and len(children) == 1
    if not (runs_on or isinstance(effect, Then)):
        return followed_by(effect, extra)
    last = _appended(children[-1], extra)
    return effect.with_children((*children[:-1], last)) if last else None


@dataclass(frozen=True)
class Otherwise(Amendment):
    effect: Effect

    def applied(self, previous: Effect | None) -> Effect:
        joined = previous and (at_end(previous, self.to_if) or at_end(previous, self.to_deed))
        if not joined:
            raise Mistake("otherwise.without_if")
        return joined

    def quoted(self) -> Effects:
        return (self.effect,)

    def to_if(self, effect: Effect) -> Effect | None:
        is_open = isinstance(effect, If) and effect.otherwise is None
        return effect.with_children((*effect.children(), self.effect)) if is_open else None

    def to_deed(self, effect: Effect) -> Effect | None:
        if isinstance(effect, May):
            return Offer(effect.effect, None, self.effect, "you")
        if isinstance(effect, Outcomes) and effect.otherwise is None:
            return replace(effect, otherwise=self.effect)
        return None


@dataclass(frozen=True)
class IfDone(Amendment):
    yours: bool
    outcome: Outcome
    effect: Effect

    def applied(self, previous: Effect | None) -> Effect:
        ways = [self._to_choice, self._to_any]
        if self.outcome == "don't":
            # "If you have a weapon, …. If you don't, …" denies the condition.
            ways.insert(1, Otherwise(self.effect).to_if)
        for way in ways:
            if previous and (joined := at_end(previous, way)):
                return joined
        raise Mistake("text.follow_up_without_may")

    def quoted(self) -> Effects:
        return (self.effect,)

    def _to_choice(self, effect: Effect) -> Effect | None:
        """To one that may already go undone."""
        if not isinstance(effect, May | Outcomes):
            return None
        doer = _doer(effect.effect) if isinstance(effect, Attempt) else "you"
        doer = effect.player if isinstance(effect, Offer) else doer
        if (doer == "you") is not self.yours:
            return None
        if self.outcome == "can't" and not isinstance(effect, Attempt):
            raise Mistake("text.follow_up_without_may")
        if self.outcome != "do":
            return Otherwise(self.effect).to_deed(effect)
        if isinstance(effect, Outcomes) and not (isinstance(effect, Offer) and self.yours):
            then = followed_by(effect.then, self.effect) if effect.then else self.effect
            return replace(effect, then=then)
        if longer := _appended(effect.effect, self.effect):
            return replace(effect, effect=longer)
        raise Mistake("text.follow_up_without_may")

    def _to_any(self, effect: Effect) -> Effect | None:
        """To one of which it can be told beforehand whether it will be done."""
        if isinstance(effect, Outcomes) and len(effect.children()) == 1:
            raise Mistake("text.follow_up_without_may")
        mine = effect.done_by("you") if _has_a_doer(effect) else effect
        certain = isinstance(effect, PlayerVerb | OnCards | Lot) or mine.is_a_cost
        certain &= not (isinstance(effect, Lot) and (effect.optional or effect.source == "deck"))
        doer = _doer(effect)
        certain |= doer != "you" and effect.picks_cards and effect.done_by("you").is_a_cost
        if effect.ends_with_child or not certain or (doer == "you") is not self.yours:
            return None
        several = doer in ("everyone", "opponent")
        if doer != "you" and not _has_a_doer(effect):
            return None
        deed = effect.done_by("that player") if several else effect
        done = self.outcome == "do"
        attempt = Attempt(deed, self.effect if done else None, None if done else self.effect)
        return EachPlayer(attempt, doer) if several else attempt


def _of_each(game: Vocabulary, outcome: Outcome, effect: Effect, span: Span) -> IfDone | None:
    """As in "Each opponent who can't loses 3 life"; the verb has no subject of its own."""
    if span.has("player") or span.has("subject"):
        return None
    if _has_a_doer(effect):
        return IfDone(False, outcome, effect.done_by("that player"))
    if isinstance(effect, LoseLife):
        return IfDone(False, outcome, replace(effect, target=leader_of(game, "that player")))
    return None


def _in_order_to(
    game: Vocabulary, action: Effect, effect: Effect, span: Span, may: bool = False
) -> Effect | None:
    """As in "You may pay 1 to draw a card"."""
    is_a_price = action.is_a_cost or span.words[0].stem == "destroy"
    if not is_a_price or (not may and span.follows("may", "can")):
        return None
    return IfDone(True, "do", effect).applied(May(action) if may else action)


SPEC = NodeSpec(
    node=Attempt,
    tag="attempt",
    fields={"effect": Effect, "then": Effect | None, "otherwise": Effect | None},
    grammar=[
        Rule(
            "amendment",
            IfDone,
            en="(if|when) <yours:who_did> <outcome:done_or_not> [,] [then] <effect:consequence>",
            ru="(если|когда) <yours:who_did> <outcome:done_or_not> [,] [то] <effect:consequence>",
        ),
        Rule(
            "amendment",
            lambda game, outcome, effect: IfDone(True, outcome, effect),
            ru="если <outcome:done_or_not> [,] [то] <effect:consequence>",
            penalty=1,
        ),
        Rule(
            "amendment",
            _of_each,
            en="each (player|opponent) (who|that) <outcome:done_or_not> <effect:action>",
            borrowed=True,
            with_span=True,
        ),
        Rule("who_did", True, en="you", ru="вы"),
        Rule(
            "mode",
            _in_order_to,
            en="[<may:_may>] <action> <_in_order_to> <effect:mode>",
            penalty=4,
            borrowed=True,
            with_span=True,
        ),
        Rule("who_did", False, en="<_they>", ru="<_they>"),
        Rule(
            "_they",
            en="they|that (player|opponent)|the player|he or she",
            ru="он|они|(тот|этот) [же] (игрок|противник)",
        ),
        Rule(
            "done_or_not",
            "do",
            en="(do|did) [so|this|that]|pay",
            ru="(это|так) (сделали|делаете)|(сделали|делаете) (это|так)|заплатили",
        ),
        Rule(
            "done_or_not",
            "don't",
            en="(don't|doesn't|do not|didn't) [pay]|decline|refuse",
            ru="[этого] не (сделали|делаете) [этого]|не заплатили|отказался|отказывается",
            borrowed=True,
        ),
        Rule(
            "done_or_not",
            "can't",
            en="can't|can not|don't (have|control) one|have none",
            ru="не (можете|смогли) [этого сделать|сделать этого]",
        ),
        Rule(
            "amendment",
            Otherwise,
            en="(otherwise|[or] else|if not|if it (isn't|doesn't)) [,] <effect:consequence>",
            ru="(иначе|в противном случае|если нет) [,|-] [то] <effect:consequence>",
            borrowed=True,
        ),
    ],
    examples=[
        "Discard a card; if you do, draw 2 cards; if you can't, close this.",
        "Each opponent discards a card; if they can't, draw a card.",
    ],
)
