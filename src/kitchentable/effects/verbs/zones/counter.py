"""Counter target spell: the card that it answers goes to the graveyard, and does nothing."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import CAST, CAST_TO_SUPPORT, Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.conditions.answering import Answering
from kitchentable.effects.data.context import Context, Place
from kitchentable.effects.piles.checks import SHOWN
from kitchentable.effects.piles.moving import Moving
from kitchentable.effects.resolution import queue_rest, skip
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.zones.uncounterable import Uncounterable

AS_PLAYED = (
    "counter",
    "cast",
    "play",
    "less",
    "more",
    "отмен",
    "разыгр",
    "меньше",
    "больше",
    "дешевле",
    "дороже",
)
"""Beside a word that begins so, "spell" has Magic's sense."""


@dataclass(frozen=True)
class Counter(Effect):
    target: Selector

    def english(self, say: Wording) -> str:
        return f"counter {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"отмените {say.selector(self.target, ACCUSATIVE)}"

    def check(self, checker: Checker, words: str) -> None:
        game, event = checker.vocabulary, checker.event
        ambush = any(one.trigger.event == t.PLAYED for one in checker.ambushes)
        answers = event == t.PLAYED or (ambush and (checker.instant or checker.arriving))
        at_will = not event and (checker.instant or game.has_pile) and not checker.away
        if not (answers or (at_will and self.target.nouns)):
            checker.refuse(Reason("counter.nothing_to_answer", words=excerpt(words)))
        if self.target.nouns:
            checker.pile(self.target, words)
            if self.target.kinds <= game.sources:
                types = checker.named(self.target.kinds)
                checker.refuse(Reason("counter.never_answered", types=types))
        held = self.target.kinds or checker.playable
        checker.it, checker.role = Referent(why_none=SHOWN, zone="graveyard", held=held), ""

    def selectors(self) -> tuple[Selector, ...]:
        return (self.target,)

    @property
    def counters(self) -> Condition | None:
        return Answering(self.target)

    @property
    def picks_cards(self) -> bool:
        return True

    @property
    def looks_back(self) -> bool:
        return True

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return Answering(self.target).holds(state, context)

    def run(self, state: CardState, context: Context) -> None:
        answered = state.answered()
        if answered is None or not self.can_begin(state, context):
            skip(state, context)
            return
        card, seat, zone = answered.card, answered.seat, "graveyard"
        if Uncounterable() in card.rules.statics + card.rules.effects:
            state.emit("uncounterable", seat=seat, card=card.name)
            zone = ""
        else:
            state.cancel_play()
            state.sides[seat].graveyard.append(card)
            state.emit("counter", seat=seat, card=card.name)
        moving = Moving(state, context, context.seat)
        id = moving.follow(Place(0, seat, zone, 0, card.name), "counter")
        queue_rest(state, moving.finish().with_pieces(context.chosen, (id,)))


def _build(game: Vocabulary, target: Selector) -> Counter | None:
    if target == IT or (target.pick == "target" and target.count == 1):
        return Counter(target)
    return None


def _spell(game: Vocabulary, span: Span, noun: str = CAST) -> str | None:
    words = [word.text.casefold() for word in span.sentence.words]
    if any(word.startswith(AS_PLAYED) and "player" not in word for word in words):
        return noun
    if noun == CAST:
        raise Mistake("text.two_meanings", words=span.quoted, one=game.term("spell"), other="card")
    return None


SPEC = NodeSpec(
    node=Counter,
    tag="counter card",
    fields={"target": Selector},
    grammar=[
        Rule(
            "action",
            _build,
            en="(=counter|negate|cancel) <target:selector>",
            ru="(отмените|отменяет) <target:selector>",
            needs=has_decks,
        ),
        Rule(
            "NOUN",
            _spell,
            en="spell",
            ru="заклинание",
            needs=lambda game: CAST in game.dialect.groups,
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "NOUN",
            _spell,
            en="<NOUN> spell",
            ru="заклинание <NOUN>",
            penalty=1,
            with_span=True,
            needs=has_decks,
        ),
        Rule(
            "NOUN",
            CAST_TO_SUPPORT,
            en="(noncreature|non-creature) spell",
            ru="заклинание [,] не являющееся существом [,]",
            needs=lambda game: CAST in game.dialect.groups,
            penalty=-1,
        ),
    ],
    examples=["Draw a card. Counter target spell."],
)
