"""Its controller may pay 2; if they don't, destroy it. The player does it as their own effect."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from kitchentable.cards.language import morphology
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, OnPieces, Scope
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.pronouns import mentions_it, rewritten
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, TARGETED, Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import Mistake
from kitchentable.core.steps import Action
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import seats_of
from kitchentable.effects.resolution import AboutEffect, Resolve, queue_rest, skip
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.each_card import EachCard
from kitchentable.effects.verbs.control.each_player import EachPlayer, naming, player_referred_to
from kitchentable.effects.verbs.control.may import NO, YES, after_may
from kitchentable.effects.verbs.control.pick import Pick, unaimed
from kitchentable.effects.verbs.control.target_player import TargetPlayer
from kitchentable.effects.verbs.control.then import Then, followed_by
from kitchentable.effects.verbs.nesting import (
    Outcomes,
    at_end,
    for_that_player,
    nested,
    only_its_player_knows,
    players_named,
)
from kitchentable.effects.verbs.zones.destination import Destination
from kitchentable.effects.verbs.zones.recover import Recover
from kitchentable.effects.verbs.zones.shuffle import Shuffle
from kitchentable.effects.verbs.zones.take import Take

YOU = re.compile(r"\byou\b")
THIRD = frozenset(["3per"])
TAKES_A_SIDE = re.compile(r"\b(you|your|friendly|enemy|opponents?|players?|controller|owner)\b")
"""In another player's deed, these could be meant from either side."""


@dataclass(frozen=True)
class Offer(Outcomes):
    player: Who

    def english(self, say: Wording) -> str:
        they = "you" if self.player == "you" else "they"
        outcomes = self.outcomes(say, f"if {they} do", f"if {they} don't")
        deed = nested(self.effect, say) if self._bracketed else after_may(self.effect, say)
        deed = deed if self.player == "you" else re.sub(r"\byour\b", "their", deed)
        return f"{say.player(self.player)} may {deed}{outcomes}"

    def russian(self, say: RussianWording) -> str:
        if self.player == "you":
            refused = self.outcomes(say, "", "если вы этого не сделали")
            return f"по вашему желанию {nested(self.effect, say)}{refused}"
        outcomes = self.outcomes(say, "если он это сделал", "если он этого не сделал")
        return f"{say.player(self.player)} может {_infinitives(self.effect, say)}{outcomes}"

    @property
    def _bracketed(self) -> bool:
        return self.effect.scope > Scope.MODE

    def check(self, checker: Checker, words: str) -> None:
        checker.player(self.player, words)
        if self.player == "you" and self.otherwise:
            checker.options((self.effect, self.otherwise), sure=True)
            return
        it, role = checker.it, checker.role
        checker.effects((self.effect,))
        checker.it, checker.role = it, role
        checker.options(self.children()[1:], sure=len(self.children()) == 3)

    def theirs(self, context: Context, seat: int) -> Context:
        """That in which a player does it."""
        named = context if self.player == "you" else naming(context, seat)
        theirs = named.with_all((self.effect,), (), context.it)
        theirs.seat = seat
        return theirs

    def can_begin(self, state: CardState, context: Context) -> bool:
        return True

    def run(self, state: CardState, context: Context) -> None:
        seats = seats_of(state, context, self.player)
        if len(seats) > 1:
            skip(state, context)
            singly = context.with_effects((replace(self, player="that player"),))
            state.pending += [Resolve(naming(singly, seat)) for seat in reversed(seats)]
        elif seats and self._is_asked(state, self.theirs(context, seats[0])):
            state.pending.append(Accept(seats[0], context))
        else:
            self.settle(state, context, seats[0] if seats else None, accepted=False)

    def _is_asked(self, state: CardState, theirs: Context) -> bool:
        """Not being asked must tell nothing of a hand."""
        if only_its_player_knows(self.effect):
            return self.effect.can_begin(state, theirs)
        return self.effect.can_pay(state, theirs)

    def settle(self, state: CardState, context: Context, seat: int | None, accepted: bool) -> None:
        if seat is not None and self.player != "you":
            context = naming(context, seat)
        own = accepted and self.player == "you"
        outcome = self.effect if own else self.then if accepted else self.otherwise
        if outcome is None:
            queue_rest(state, context)
        else:
            queue_rest(state, context, outcome)
        if accepted and seat is not None and not own:
            state.pending.append(Resolve(self.theirs(context, seat)))


def _infinitives(deed: Effect, say: RussianWording) -> str:
    if isinstance(deed, Then):
        return f"{_infinitives(deed.first, say)}, затем {_infinitives(deed.second, say)}"
    verb, space, rest = deed.russian(say).partition(" ")
    return (
        morphology.infinitive(verb)
        + space
        + re.sub(r"\bваш(?=е[йм]|у|его)", "сво", rest)
        .replace("своу", "свою")
        .replace("с сво", "со сво")
    )


class Accept(AboutEffect):
    tag = "accept"

    def actions(self, state: CardState) -> list[Action]:
        theirs = self.effect.theirs(self.context, self.seat)
        return [YES, NO] if self.effect.effect.can_pay(state, theirs) else [NO]

    def answer(self, state: CardState, action: Action) -> None:
        if action == NO:
            state.emit("decline", seat=self.seat, card=self.context.card.name)
        self.effect.settle(state, self.context, self.seat, action == YES)

    def describe(self, state: CardState, action: Action) -> Message:
        if action == NO:
            return message("do.no")
        return message("do.mode", text=self.worded(self.effect.effect))


def _deed(game: Vocabulary, action: Effect) -> Effect | None:
    """Any other order that reads the same for whoever obeys it."""
    words = action.english(Wording(game))
    has_a_subject = action.english_after_may(Wording(game)) != words
    return None if has_a_subject or TAKES_A_SIDE.search(words) else action


def _named(game: Vocabulary, offer: Offer) -> Effect:
    """With whatever settles who its player is."""
    if offer.player == "everyone" or (offer.player == "opponent" and game.dialect.each_opponent):
        return EachPlayer(replace(offer, player="that player"), offer.player)
    return TargetPlayer(offer) if offer.player in TARGETED else offer


def _as_their_own(game: Vocabulary, deeds: Effect, span: Span) -> Effect:
    """To whoever does it, "their hand" is their own. Nobody can mean "your hand" for that."""
    typed = span.sentence.words[span.parts[-1][1].start : span.end]
    own: Effect = rewritten(deeds, _own_pile)
    if any(word.stem in ("you", "your") for word in typed) or YOU.search(
        own.english(Wording(game))
    ):
        raise Mistake("offer.whose", words=span.quoted)
    return own


def _own_pile(part: object) -> object:
    """It has one form, whether the words said "their" or, as Russian does, "one's own"."""
    if isinstance(part, Recover):
        cards, amount = replace(part.target, count=1), Number(part.target.count)
        part = Take("you", "put", cards, amount, False, "graveyard", "you", Destination(part.to))
    if isinstance(part, Take) and part.whose in ("you", "that player"):
        return replace(part, whose="you").settled()
    if isinstance(part, Shuffle) and part.who == "that player":
        return Shuffle()
    return None


def _may(game: Vocabulary, player: Who, deeds: Effect, span: Span) -> Effect | None:
    if player == "you":
        return None
    return _named(game, Offer(_as_their_own(game, deeds, span), None, None, player))


def _unless_either(
    game: Vocabulary, effect: Effect, player: Who, deeds: Effect, second: Effect, span: Span
) -> Effect | None:
    """They are offered one, and then the other."""
    if player != "you":
        second = _as_their_own(game, second, span)

    def with_second(offer: Effect) -> Effect | None:
        if not isinstance(offer, Offer):
            return None
        again: Who = "you" if player == "you" else "that player"
        return replace(offer, otherwise=Offer(second, None, offer.otherwise, again))

    return at_end(_unless(game, effect, player, deeds, span), with_second)


def _unless(game: Vocabulary, effect: Effect, player: Who, deeds: Effect, span: Span) -> Effect:
    if player != "you":
        deeds = _as_their_own(game, deeds, span)
    if player == "that player":
        player = player_referred_to(effect) or player
    offer = Offer(deeds, None, effect, player)
    if player == "that player":
        if isinstance(effect, TargetPlayer):
            parts_named = list(descendants(effect))
            named: Who = "target player" if "target player" in parts_named else "target opponent"
            if getattr(effect.effect, "who", "") == named:
                theirs = effect.effect.done_by("that player")
                return TargetPlayer(replace(offer, otherwise=theirs, player=named))
            raise Mistake("offer.whose", words=span.quoted)
        if players := players_named(game, effect):
            return EachPlayer(replace(offer, otherwise=for_that_player(game, effect)), players)
    refers = player in ("that player", "its controller", "its owner") or mentions_it(deeds)
    if refers and (parts := unaimed(effect)):
        if player == "that player" and parts[0].nouns != (game.leader,):
            raise Mistake("offer.whose", words=span.quoted)
        player = "its controller" if player == "that player" else player
        return Pick(parts[0], Offer(deeds, None, parts[1], player))
    if refers and isinstance(effect, OnPieces) and effect.target.nouns and player != "that player":
        one = Offer(deeds, None, replace(effect, target=IT), player)
        return EachCard(one, replace(effect.target, pick="each"))
    of_a_pile = isinstance(effect, Take) and effect.picks_cards
    several = player == "everyone" or (player == "opponent" and game.dialect.each_opponent)
    if several or (of_a_pile and player in ("its controller", "its owner")):
        raise Mistake("offer.whose", words=span.quoted)
    return _named(game, offer)


def _unless_they(game: Vocabulary, effect: Effect, deeds: Effect, span: Span) -> Effect:
    """Russian leaves out the subject: "…, если не заплатит 1"."""
    player: Who = "that player" if span.sentence.agrees(span.parts[-1][1], THIRD) else "you"
    return _unless(game, effect, player, deeds, span)


SPEC = NodeSpec(
    node=Offer,
    tag="offer",
    fields={"effect": Effect, "then": Effect | None, "otherwise": Effect | None, "player": Who},
    grammar=[
        Rule(
            "mode",
            _may,
            en="<player:offered> may <deeds:acts>",
            ru="<player:offered> может <deeds:acts>",
            with_span=True,
            needs=has_decks,
        ),
        Rule("offered", en="<player>", ru="<player>"),
        Rule("offered", "that player", en="=they", ru="=он|=тот", penalty=1),
        Rule("acts", en="<deed:act>", ru="<deed:act>"),
        Rule(
            "acts",
            lambda game, deed, deeds: followed_by(deed, deeds),
            en="<deed:act> <_then> <deeds:acts>",
            ru="<deed:act> <_then> <deeds:acts>",
        ),
        Rule("act", en="<player_action>", ru="<player_action>"),
        Rule("act", _deed, en="<action>", ru="<action>", penalty=1),
        Rule("mode", en="<cost_last>", ru="<cost_last>", borrowed=True),
        Rule(
            "cost_last",
            _unless,
            en="<effect:part> [,] unless <player:offered> <deeds:act>",
            ru="<effect:part> [,] если [только] <player:offered> не <deeds:act>",
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "cost_last",
            _unless_either,
            en="<effect:part> [,] unless <player:offered> <deeds:act> or <second:act>",
            ru="<effect:part> [,] если <player:offered> не <deeds:act> (или|и) не <second:act>",
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "cost_last",
            _unless_they,
            ru="<effect:part> [,] если [только] не <deeds:act>",
            borrowed=True,
            with_span=True,
        ),
    ],
    examples=[
        "Your opponent may discard a card, then draw a card; if they do, close this.",
        "Destroy target creature unless its controller discards a card.",
        "Close this unless you discard a card.",
    ],
    steps=[Record(Accept, seat=int, context=Context)],
)
