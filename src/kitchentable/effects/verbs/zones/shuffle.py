"""Shuffle your deck. What a search has just found, and left on top, stays there."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.data.context import Context
from kitchentable.effects.piles.checks import LOST
from kitchentable.effects.piles.grammar import DECK, Pile, Some, at
from kitchentable.effects.piles.lot import FOLLOWED, any_card
from kitchentable.effects.piles.moving import Moving
from kitchentable.effects.piles.revising import revised
from kitchentable.effects.referents import seats_of
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import followed_by, last_of
from kitchentable.effects.verbs.player_verb import Clause
from kitchentable.effects.verbs.zones.destination import Destination
from kitchentable.effects.verbs.zones.put import Put
from kitchentable.effects.verbs.zones.take import Take, taking

DISCOVERED = 3


@dataclass(frozen=True)
class Shuffle(Effect):
    who: Who = "you"

    def english(self, say: Wording) -> str:
        return self._english().english(say, self.who)

    def english_after_may(self, say: Wording) -> str:
        return self._english().english_after_may(say, self.who)

    def _english(self) -> Clause:
        return Clause("shuffle", "shuffles", "your deck" if self.who == "you" else "their deck")

    def russian(self, say: RussianWording) -> str:
        return Clause("перетасуйте", "тасует", "свою колоду").russian(say, self.who)

    def check(self, checker: Checker, words: str) -> None:
        checker.player(self.who, words)
        if all(effect.way != "search" for effect in checker.done):
            checker.it = Referent(why_none=LOST) if checker.it.zone == "deck" else checker.it
            checker.pool = Referent() if checker.pool.zone == "deck" else checker.pool

    def done_by(self, player: Who) -> Effect:
        return self if player == "you" else replace(self, who=player)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return any(state.sides[seat].deck for seat in seats_of(state, context, self.who))

    def run(self, state: CardState, context: Context) -> None:
        moving = Moving(state, context, context.seat)
        for seat in seats_of(state, context, self.who):
            cards = context.memory.cards
            found = [
                p.index for p in cards if (p.seat, p.zone) == (seat, "deck") and "search" in p.deeds
            ]
            top, spared = len(state.sides[seat].deck) - 1, 0
            while top - spared in found:
                spared += 1
            moving.shuffle(seat, spared)
            state.emit("shuffle", seat=seat)
        queue_rest(state, moving.finish())


def _build(game: Vocabulary, pile: Pile = DECK) -> Shuffle | None:
    whose = pile.whose
    if pile.source != "deck" or whose == "anyone" or whose == "any opponent":
        return None
    return Shuffle(whose)


def _listed(game: Vocabulary, first: Effect, second: Effect) -> Effect | None:
    """As in "Search your deck for a creature, reveal it, put it into your hand"."""
    if isinstance(second, Take):
        goes_on = second.source in FOLLOWED
    else:
        goes_on = isinstance(second, Shuffle) or (
            isinstance(second, Put) and not second.target.nouns
        )
    return followed_by(first, second) if goes_on else None


def _listed_deeds(game: Vocabulary, first: Effect, second: Effect) -> Effect | None:
    """Likewise, after "Its controller may"."""
    return followed_by(first, second) if isinstance(first, Take | Put) else None


def _and_the_rest(game: Vocabulary, first: Effect, lot: Some, to: Destination) -> Effect | None:
    """As in "Put one into your hand and the rest on the bottom"."""
    last = last_of(first)
    if not isinstance(last, Take | Put):
        return None
    return followed_by(
        first, taking("put", lot, to).done_by(last.who if isinstance(last, Take) else "you")
    )


def _discover(game: Vocabulary, group: Selector) -> Effect | None:
    """Hearthstone draws on every card that there is. A table has only its decks."""
    lot = at(game, Some(replace(group, pick="random"), Number(DISCOVERED)), DECK)
    kept = taking("put", Some(any_card(game), pile=Pile("among")), Destination("hand", own=True))
    return lot and followed_by(taking("look", lot), followed_by(kept, Shuffle()))


SPEC = NodeSpec(
    node=Shuffle,
    tag="shuffle",
    fields={"who": Who},
    grammar=[
        Rule(
            "player_action",
            _build,
            en="shuffle [<pile>] [afterwards]",
            ru="перетасуйте [<pile>]",
            needs=has_decks,
        ),
        Rule(
            "part",
            _discover,
            en="discover a <group> [from your deck]",
            ru="раскопайте <group> [(из|в) [вашей] колоды]",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "part",
            _listed,
            en="<first:part> , <second:action>",
            ru="<first:part> , [а] <second:action>",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "acts",
            _listed_deeds,
            en="<first:act> , <second:acts>",
            ru="<first:act> , <second:acts>",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "part",
            _and_the_rest,
            en="<first:part> (<_and>|,) <lot:among> <to:destination>",
            ru="<first:part> (и|, [а]) <lot:among> [-] <to:destination>",
            needs=has_decks,
            borrowed=True,
        ),
    ],
    revise=revised,
    examples=[
        "Look at the top card of your deck. Put it on the bottom. Draw a card. Shuffle your deck."
    ],
)
