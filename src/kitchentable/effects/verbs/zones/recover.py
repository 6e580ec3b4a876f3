"""Return a creature from your graveyard to your hand, or revive one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.card import Card
from kitchentable.cards.language.amount import X
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect, OnCards
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS, Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.data.context import Context, Place
from kitchentable.effects.piles.grammar import Pile, Some
from kitchentable.effects.piles.moving import Moving
from kitchentable.effects.resolution import AboutEffect, Resolve, record
from kitchentable.effects.selectors import card_fits, card_out_of_play
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import picking_more
from kitchentable.effects.verbs.zones import destination
from kitchentable.effects.verbs.zones.return_ import Return, check_revival
from kitchentable.effects.verbs.zones.take import Take, taking

Destination: TypeAlias = Literal["hand", "play"]
UNDER_WAY = "recovering"


@dataclass(frozen=True)
class Recover(OnCards):
    to: Destination = "hand"

    def english(self, say: Wording) -> str:
        cards = f"{say.in_pile(self.target)} from your {say.term('graveyard')}"
        return f"revive {cards}" if self.to == "play" else f"return {cards} to your hand"

    def russian(self, say: RussianWording) -> str:
        cards = f"{say.in_pile(self.target)} {say.zone('graveyard')[2]}"
        return f"воскресите {cards}" if self.to == "play" else f"верните {cards} в руку"

    def check(self, checker: Checker, words: str) -> None:
        checker.pile(self.target, words)
        if self.target.side == "enemy":
            checker.refuse(checker.vocabulary.in_dialect(Reason("recover.enemy_card")))
        if self.to == "play":
            check_revival(checker, self.target, words)
        cards = Referent(why_none="pronoun.left_play", own=True, held=self.target.kinds)
        in_play = Referent(self.target.kinds & checker.in_play, own=True, brought=True)
        checker.it = in_play if self.to == "play" else cards._replace(zone="hand")
        checker.role = ""

    def done_by(self, player: Who) -> Effect:
        return self if player == "you" else _general(self.target, self.to).done_by(player)

    @property
    def picks_cards(self) -> bool:
        return True

    @property
    def brings(self) -> bool:
        return True

    @property
    def way(self) -> str:
        return "return"

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return replace(self, target=picking_more(self.target, times))

    def options(self, state: CardState, context: Context) -> list[Card]:
        wanted = context.card.reach(self)
        seat, source = context.seat, context.source
        buried = state.sides[seat].graveyard
        cards = [card for card in buried if card_fits(state, card, wanted, seat, source, context)]
        if self.target.other and card_out_of_play(state, context) in cards:
            cards.remove(context.card)
        return cards if self.to == "hand" else [card for card in cards if state.admits(card)]

    def can_begin(self, state: CardState, context: Context) -> bool:
        return bool(self.options(state, context))

    def run(self, state: CardState, context: Context) -> None:
        cards, wanted = self.options(state, context), self.target
        if wanted.pick == "target" and len(cards) > wanted.count > 0 and len(set(cards)) > 1:
            state.pending.append(ChooseFromGraveyard(context.seat, context))
            return
        if wanted.pick == "random" and len(cards) > wanted.count:
            cards = state.chance.shuffled(cards)
            state.emit_reveal("luck", surprise=True, card=context.card.name)
        self.take(
            state, context, cards if wanted.pick in ("each", "all") else cards[: wanted.count]
        )

    def take(self, state: CardState, context: Context, cards: list[Card], more: int = 0) -> None:
        """`more` are still to be chosen. A later "it" means all of them."""
        moving, place = Moving(state, context, context.seat), len(state.pending)
        for card in cards:
            found = Place(0, context.seat, "graveyard", 0, card.name)
            id = moving.follow(found, UNDER_WAY)
            if not moving.move(id, self.to):
                del moving.places[id]
            moving.enter()
        taken = [one for one in moving.places.values() if UNDER_WAY in one.deeds]
        if more:
            again = Recover(replace(self.target, count=more), self.to)
            later = moving.finish().with_effects((again, *context.effects[1:]))
            state.pending.insert(place, Resolve(later))
        elif context.effects[1:]:
            moving.places |= {one.id: replace(one, deeds=(self.way,)) for one in taken}
            it = tuple([one.id for one in taken])
            later = moving.finish().with_all(context.effects[1:], context.chosen, it)
            state.pending.insert(place, Resolve(later))
            record(state, context, len(it), **{self.way: len(it)})


class ChooseFromGraveyard(AboutEffect):
    tag = "recover"

    def actions(self, state: CardState) -> list[Action]:
        cards = dict.fromkeys(self.effect.options(state, self.context))
        return [("recover", card.name) for card in cards]

    def answer(self, state: CardState, action: Action) -> None:
        card = state.catalogue.cards[str(action[1])]
        self.effect.take(state, self.context, [card], self.effect.target.count - 1)

    def describe(self, state: CardState, action: Action) -> Message:
        return message("do.recover" if self.effect.to == "hand" else "do.revive", card=action[1])


def _to_hand(game: Vocabulary, cards: Selector) -> Effect:
    if cards == THIS:
        return _this_to("hand", cards)
    return Recover(cards) if cards.nouns else Return(cards, "hand")


def _to_play(game: Vocabulary, cards: Selector, span: Span) -> Effect | None:
    """Only what lives is revived, though any card that stays in play can be put there."""
    if cards == THIS and span.has("_from_your_graveyard"):
        return _this_to("play", cards)
    if cards.nouns and not cards.kinds <= game.living() and span.has("_into_play"):
        return None
    return Recover(cards, "play") if cards.nouns else Return(cards, "play")


def _this_to(to: Destination, this: Selector) -> Take:
    return taking("put", Some(this, pile=Pile("graveyard")), destination.Destination(to))


def _general(cards: Selector, to: Destination) -> Take:
    pick = "all" if cards.pick == "each" else cards.pick
    some = Some(replace(cards, pick=pick, count=1), Number(cards.count), pile=Pile("graveyard"))
    return taking("put", some, destination.Destination(to)).settled()


def _simplest(game: Vocabulary, taking: Take) -> Effect | None:
    """One that a `Recover` could say is that, however it was worded."""
    take = taking.settled()
    to, number = take.to, take.amount.fixed
    if take.amount == Number(X):
        number = X
    if not (to and take.cards.nouns and (take.source, take.whose) == ("graveyard", "you")):
        return take
    revives = to == destination.Destination("play") and take.cards.kinds <= game.living()
    if number is None or not (revives or to.zone == "hand") or (take.is_whole and take.is_plain):
        return take
    cards = replace(taking.cards, count=number)
    return None if take.optional else Recover(cards, "play" if revives else "hand")


SPEC = NodeSpec(
    node=Recover,
    tag="recover",
    fields={"target": Selector, "to": Destination},
    grammar=[
        Rule(
            "action",
            _to_hand,
            en="(return|put) <cards:selector> <_from_your_graveyard> (<_to_your_hand>|to hand)",
            ru=[
                "верните <cards:selector> <_from_your_graveyard> <_to_your_hand>",
                "верните <_to_your_hand> <cards:selector> <_from_your_graveyard>",
            ],
            needs=has_decks,
        ),
        Rule(
            "action",
            _to_play,
            en=[
                "(revive|resurrect) <cards:selector> [<_from_your_graveyard>]",
                "(return|put) <cards:selector> <_from_your_graveyard> <_into_play>",
            ],
            ru=[
                "воскресите <cards:selector> [<_from_your_graveyard>]",
                "верните <cards:selector> <_from_your_graveyard> <_into_play>",
            ],
            needs=has_decks,
            with_span=True,
        ),
        Rule("player_action", _simplest, en="<taking>", ru="<taking>", penalty=2),
    ],
    examples=[
        "Return a creature from your graveyard to your hand.",
        "Return two creatures from your graveyard to play.",
        "Put a creature card from your graveyard into your hand.",
        "Revive a random creature.",
    ],
    steps=[Record(ChooseFromGraveyard, seat=int, context=Context)],
)
