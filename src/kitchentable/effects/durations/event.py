"""Until end of combat, until this leaves play, until it attacks."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Duration
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, is_published_grid
from kitchentable.cards.language.timing import wording
from kitchentable.cards.language.timing.checks import check_trigger
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.pieces import Lasting, Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change

END_OF_COMBAT = t.Trigger(t.COMBAT_ENDS, Selector("all"))


@dataclass(frozen=True)
class UntilEvent(Duration):
    trigger: t.Trigger
    """Its "it" is the card that is changed."""

    def english(self, say: Wording) -> str:
        if self.trigger == END_OF_COMBAT:
            return "until end of combat"
        return wording.english_clause(say, self.trigger, "until")

    def russian(self, say: RussianWording) -> str:
        if self.trigger == END_OF_COMBAT:
            return "до конца боя"
        return wording.russian_clause(say, self.trigger, "до момента, когда")

    def check(self, checker: Checker, words: str) -> None:
        it = checker.it
        checker.it = it._replace(kinds=checker.picked or it.kinds, this=False)
        check_trigger(checker, self.trigger)
        checker.it = it

    def awaited(self) -> tuple[t.Trigger, ...]:
        return (self.trigger,)

    def is_over(self, state: CardState, lasting: Lasting, piece: Piece, turn_ends: bool) -> bool:
        """The event ends it. Here it ends only if that can never come."""
        if self.trigger == END_OF_COMBAT:
            return turn_ends
        gone = self.trigger.subject == THIS and lasting.context.source not in state.pieces
        return gone or lasting.context.seat not in state.pieces


def _until(game: Vocabulary, happening: t.Trigger, span: Span) -> UntilEvent | None:
    if happening.also or happening.during or happening.together:
        return None
    of_the_changed = happening.subject == THIS and not span.has("this")
    return UntilEvent(replace(happening, subject=IT) if of_the_changed else happening)


def _until_not(
    game: Vocabulary, deeds: t.Trigger, span: Span, watched: Selector = THIS
) -> UntilEvent | None:
    is_a_card = event_of(deeds.event).befalls_a_card
    return _until(game, replace(deeds, subject=watched), span) if is_a_card else None


def _for_that_fight(
    game: Vocabulary, trigger: t.Trigger, change: Change, span: Span
) -> t.Triggered | None:
    """ "При атаке получает +2 к удару" is for that attack. "On attack" may well be for good."""
    is_before_the_blows = trigger.event in (t.ATTACKS, t.ATTACKED, t.BLOCKED, "blocks", "defends")
    first = span.sentence.words[dict(span.parts)["trigger"].start]
    if first.stem not in ("when", "при") or not is_before_the_blows:
        return None
    return _until_it_is_over(trigger, change)


def _until_it_is_over(trigger: t.Trigger, change: Change) -> t.Triggered | None:
    if change.target != THIS or not change.static_clauses(after_ability=False):
        return None
    return t.Triggered(trigger, (change.lasting(UntilEvent(END_OF_COMBAT)),))


SPEC = NodeSpec(
    node=UntilEvent,
    tag="until event",
    fields={"trigger": t.Trigger},
    grammar=[
        Rule(
            "duration",
            UntilEvent(END_OF_COMBAT),
            en=[
                "until [the] end of [the|this] (combat|fight|attack)",
                "(for|during) (this|that|the) (combat|fight|attack)|this combat",
            ],
            ru="до конца [этого] (боя|атаки)|на [этот] (бой|атаку)|на время (боя|атаки)|в этом бою",
        ),
        Rule(
            "duration",
            _until,
            en="until <happening>",
            ru="до момента , когда <happening>",
            with_span=True,
        ),
        Rule(
            "duration",
            _until_not,
            ru="[,] [до тех пор [,]] пока [<watched>] не <deeds>",
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "duration",
            lambda game, this: UntilEvent(t.Trigger(t.LEAVES, this)),
            en=[
                "for as long as <this> (is|remains|stays) (<_in_play>|alive)",
                "for as long as you control <this>",
            ],
            ru="[,] [до тех пор [,]] пока <this> (остаётся|находится) <_in_play>",
            borrowed=True,
        ),
        Rule(
            "sentence",
            _for_that_fight,
            en=["<trigger:occasion> [,] <change>", "<change> <trigger:occasion>"],
            ru=["<trigger:occasion> [,] <change>", "<change> <trigger:occasion>"],
            needs=lambda game: not is_published_grid(game),
            penalty=-1,
            with_span=True,
        ),
        Rule(
            "sentence",
            lambda game, change: _until_it_is_over(t.Trigger(t.ATTACKS, THIS), change),
            en="<change> while attacking",
            needs=lambda game: "attacking" not in game.states,
            borrowed=True,
        ),
    ],
    examples=[
        "This gets +1/+1 until end of combat.",
        "Target creature gets -1/-0 until this leaves play.",
        "Target creature gets +1/+1 until it is wounded.",
    ],
)
