"""Capture target creature: it is in exile until this leaves play, and then goes back (H38)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_glossary
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context, Place
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.piles.moving import Moving, followed
from kitchentable.effects.resolution import queue_rest, remember
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.zones.destination import EXILE, Destination, Where
from kitchentable.effects.verbs.zones.put import Put

ORIGINS: dict[str, Where] = {"hand": "hand", "deck": "deck", "graveyard": "graveyard"}


@dataclass(frozen=True)
class Capture(Put):
    """With play for its destination, it is the giving back, which sets nothing off."""

    def english(self, say: Wording) -> str:
        return f"{'capture' if self.to == EXILE else 'release'} {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        verb = "добудьте" if self.to == EXILE else "отпустите"
        return f"{verb} {say.selector(self.target, ACCUSATIVE)}"

    @property
    def is_a_cost(self) -> bool:
        return False

    def check(self, checker: Checker, words: str) -> None:
        if checker.instant or checker.this_is_dead or self.target == THIS:
            checker.refuse(Reason("piles.until_gone", words=excerpt(words)))
        super().check(checker, words)

    def run(self, state: CardState, context: Context) -> None:
        places = followed(state, context, self.target)
        if not places and self.to == EXILE:
            super().run(state, context)
            return
        moving, waiting = Moving(state, context, context.seat), state.triggered
        for place in places if self.to != EXILE or context.source in state.pieces else ():
            id = moving.follow(place, self.way)
            if moving.move(id, self.to.zone) and self.to == EXILE:
                _hold(state, context, moving.places[id], ORIGINS.get(place.zone, "exile"))
            elif self.to.zone == "deck":
                moving.shuffle(place.seat)
        later = moving.finish()
        state.triggered = waiting
        queue_rest(state, later)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        moving, waiting = Moving(state, context, context.seat), len(state.triggered)
        for piece in pieces if context.source in state.pieces else ():
            if piece.id >= state.players and piece.id != context.source:
                moving.take_out(piece, "exile", self.way)
                if not piece.card.token:
                    _hold(state, context, moving.places[piece.id], "play")
        releases = [one for one in state.triggered[waiting:] if one.event is None]
        state.triggered = (*state.triggered[:waiting], *releases)
        remember(state, context, cards=tuple(moving.places.values()))


def _hold(state: CardState, context: Context, place: Place, origin: Where) -> None:
    side, effects = state.sides[place.seat], (Capture(IT, Destination(origin)),)
    release = Context(place.seat, context.card, context.source, effects, it=(place.id,))
    release.memory = replace(release.memory, cards=(place,))
    side.exile = (*side.exile[:-1], replace(side.exile[-1], release=release))


def capturing(game: Vocabulary, target: Selector) -> Capture:
    return Capture(target, EXILE)


SPEC = NodeSpec(
    node=Capture,
    tag="capture",
    fields={"target": Selector, "to": Destination, "until_gone": bool},
    grammar=[
        Rule(
            "action",
            capturing,
            en="capture <target:selector>",
            ru="=добудьте <target:selector>",
            needs=has_glossary,
        )
    ],
    examples=["Capture target enemy creature."],
)
