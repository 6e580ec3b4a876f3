"""At the start of your next turn, draw a card. Until end of turn, whenever a creature dies, …"""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, Effects, Scope, saves, selectors_in, walk
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.moments import after_turns, at, during
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.triggers import either
from kitchentable.cards.language.parts import Duration, descendants
from kitchentable.cards.language.pronouns import Fight
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, REFERRED, THIS, Allegiance, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.timing import wording
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.bonuses import set_lasting
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Boost, Lasting, Piece
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.referents import meant_by
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.nesting import nested
from kitchentable.effects.verbs.piece_verb import PieceVerb
from kitchentable.effects.verbs.pieces.change import Until
from kitchentable.effects.verbs.pieces.destroy import Destroy

MOST_DELAYED = 100
"""For one player at once."""


@dataclass(frozen=True)
class Delay(t.Delayed):
    temporary: bool = False
    """It waits only until end of turn."""
    until: Duration | None = None
    aimed: bool = False
    """Its effect's target is named now, and not when that happens."""

    def children(self) -> Effects:
        return (self.effect,)

    def with_children(self, children: Effects) -> Effect:
        return replace(self, effect=children[0])

    @property
    def is_optional(self) -> bool:
        return not self.aimed

    @property
    def scope(self) -> Scope:
        return Scope.MODE if self.aimed else max(Scope.MODE, self.effect.scope)

    @property
    def ends_with_child(self) -> bool:
        return not self.aimed

    def english_after_may(self, say: Wording) -> str:
        return nested(self, say, Scope.CHOICE)

    @property
    def is_for_a_moment(self) -> bool:
        return not self.repeats and event_of(self.trigger.event).moment

    def selectors(self) -> tuple[Selector, ...]:
        return tuple([one for one in self.trigger.selectors() if one.nouns or one.pick != "all"])

    def english(self, say: Wording) -> str:
        effect = nested(self.effect, say, Scope.CLAUSE if self.aimed else Scope.BRANCHES)
        if self.is_for_a_moment:
            when = wording.english_moment_ahead(self.trigger)
            return f"{effect} {when}" if self.aimed else f"{when}, {effect}"
        when = say.trigger(self.trigger, "whenever" if self.repeats else "the next time")
        lasts = self.until.english(say) if self.until else "until end of turn" * self.temporary
        lasts = lasts or "for the rest of the game" * self.repeats
        return ", ".join(filter(None, [lasts, when, effect]))

    def russian(self, say: RussianWording) -> str:
        effect = nested(self.effect, say, Scope.CLAUSE if self.aimed else Scope.BRANCHES)
        if self.is_for_a_moment:
            when = wording.russian_moment_ahead(self.trigger)
            return f"{effect} {when}" if self.aimed else f"{when} {effect}"
        when = "в следующий раз, " * (not self.repeats) + say.trigger(self.trigger)
        lasts = self.until.russian(say) if self.until else "до конца хода" * self.temporary
        lasts = lasts or "до конца игры" * self.repeats
        return ", ".join(filter(None, [lasts, when, effect]))

    def glossary(self, english: Wording, russian: RussianWording) -> dict[str, str]:
        waiting = self._waiting()
        return {
            english.effects((one,)): russian.effects((one,)) for one in (waiting, waiting.effect)
        }

    def check(self, checker: Checker, words: str) -> None:
        if self.until:
            self.until.check(checker, words)
        if saves(self.children()):
            checker.refuse(Reason("check.saving_trigger"))
        if self.trigger.event == t.TURN_STARTS and any(map(_keeps_closed, walk(self.children()))):
            checker.refuse(Reason("staying_closed.too_late", words=excerpt(words)))
        # What it picks later is no "it" for the sentences after it.
        later = checker if self.aimed else copy(checker)
        later.done = list(checker.done)
        if not self.is_for_a_moment:
            later.done, later.discards = [], 0
            later.awaits(self.trigger)
            later.this_is_dead |= checker.this_is_dead
        later.effects(self.children())

    def with_fighter_named(self, fight: Fight) -> Effect:
        named = self.effect.with_fighter_named(fight)
        return replace(self, effect=named) if self.is_for_a_moment else self

    def as_ability(self) -> t.Triggered | None:
        trigger = self.trigger
        waits_for_a_turn = trigger.event == t.TURN_STARTS and trigger.subject.side == "friendly"
        if self.repeats or self.temporary or self.until or IT in trigger.selectors():
            return None
        if self.is_for_a_moment and not waits_for_a_turn:
            return None
        return t.Triggered(replace(trigger, nth=trigger.nth or 1, period="game"), (self.effect,))

    def is_due(self, state: CardState, lasting: Lasting) -> bool:
        trigger = self.trigger
        in_a_later_turn = trigger.event == t.TURN_STARTS or bool(trigger.subject.side)
        too_soon = self.is_for_a_moment and in_a_later_turn and state.turn == lasting.turn
        return lasting.later is None and not too_soon

    def is_in_vain(self, state: CardState, context: Context) -> bool:
        for trigger in self.trigger.alternatives():
            subject = trigger.subject
            if subject.pick not in ("it", "this"):
                return False
            ids = (context.source,) if subject == THIS else meant_by(subject, context)
            if any(id in state.pieces for id in ids):
                return False
        return True

    def can_begin(self, state: CardState, context: Context) -> bool:
        return not self.aimed or self.effect.can_begin(state, context)

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        assert isinstance(self.effect, PieceVerb)
        return self.effect.targets(state, context)

    def run(self, state: CardState, context: Context) -> None:
        if self.aimed:
            assert isinstance(self.effect, PieceVerb)
            self.effect.run_with(state, context, self)
        else:
            queue_rest(state, context)
            self._leave(state, context, context.it)

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        self._leave(state, context, tuple([piece.id for piece in pieces]))

    def _waiting(self) -> Delay:
        """As it is once any target has been named."""
        effect = self.effect
        if self.aimed and isinstance(effect, PieceVerb):
            return replace(self, effect=replace(effect, target=IT), aimed=False)
        return self

    def _leave(self, state: CardState, context: Context, it: tuple[int, ...]) -> None:
        leader, waiting = state.pieces[context.seat], self._waiting()
        others = [one for one in leader.lasting if isinstance(one.context.effects[0], Delay)]
        if len(others) >= MOST_DELAYED:
            state.emit("too_many_delayed", seat=context.seat, count=MOST_DELAYED)
            return
        temporary = self.temporary or (self.is_for_a_moment and self.trigger.event == t.COMBAT_ENDS)
        own, none = context.with_all((waiting,), (), it), Boost((0,) * len(leader.stats))
        lasting = Lasting(own, state.turn, none, (), temporary, self.until)
        if set_lasting(state, leader, (*leader.lasting, lasting)) and state.log is not None:
            text = Wording(context.card.vocabulary).effects((waiting,))
            state.emit("delay", seat=context.seat, card=context.card.name, text=text)


def _first(game: Vocabulary, moment: t.Trigger, effect: Effect) -> Delay:
    return Delay(moment, effect)


def _last(game: Vocabulary, moment: t.Trigger, effect: Effect) -> Delay | None:
    """In "Destroy target creature at end of turn", that creature is named at once."""
    if isinstance(effect, PieceVerb) and effect.target.pick == "target":
        return Delay(moment, effect, aimed=True)
    aims = any(selector.pick == "target" for selector in selectors_in((effect,)))
    return None if aims else Delay(moment, effect)


def _next_turn(game: Vocabulary, effect: Effect) -> Delay | None:
    """It is your own, unless another player is named. A change has a duration for this."""
    words = [part for part in descendants(effect) if type(part) is str]
    if effect.made_temporary() != effect or any(
        one in ("opponent", "everyone") or one in REFERRED for one in words
    ):
        return None
    return _last(game, at(game, "friendly"), effect)


def _your_next(game: Vocabulary, span: Span) -> str | None:
    """On a published card "своего" may be about the player of another card that has been named."""
    is_reflexive = game.published and any(word.text == "своего" for word in span.words)
    is_anothers = is_reflexive and any(one != THIS for one in span.earlier("subject"))
    return None if game.has_grid and is_anothers else "friendly"


def _in_turns(game: Vocabulary, number: int) -> t.Trigger:
    return at(game, "friendly") if number == 1 else after_turns(game, number)


def _end_of_turn(game: Vocabulary, during: Allegiance = "") -> t.Trigger:
    return replace(at(game, "", t.TURN_ENDS), during=during)


def _whenever(
    game: Vocabulary,
    effect: Effect,
    span: Span,
    trigger: t.Trigger | None = None,
    once: t.Trigger | None = None,
    until: Until = False,
) -> Delay | None:
    awaited = trigger or once
    assert awaited
    repeats = once is None and not awaited.nth
    if awaited.nth > 1 or (awaited.nth and (awaited.period == "turn" or until is not True)):
        return None
    if awaited.condition or (not repeats and event_of(awaited.event).moment):
        return None
    awaited = replace(awaited, nth=0, period="turn")
    said = dict(span.parts)["trigger" if trigger else "once"]
    if any(one.name == "_itself" for one in said.walk()):
        first, *also = [
            replace(one, subject=IT) if one.subject == THIS else one
            for one in (awaited, *awaited.also)
        ]
        awaited = replace(first, also=tuple(also))
    duration = until if isinstance(until, Duration) and not until.endless else None
    if duration and IT in [one for end in duration.awaited() for one in end.selectors()]:
        return None
    return Delay(awaited, effect, repeats, until is True, duration)


def _lasts(game: Vocabulary, number: int) -> t.Triggered:
    return t.Triggered(after_turns(game, number), (Destroy(THIS),))


def _keeps_closed(effect: Effect) -> bool:
    """With no end to it."""
    changes = [one for one in getattr(effect, "modifiers", ()) if isinstance(one, RuleChange)]
    return any(one.says("doesn't open") for one in changes) and not getattr(effect, "until", None)


SPEC = NodeSpec(
    node=Delay,
    tag="delay",
    fields={
        "trigger": t.Trigger,
        "effect": Effect,
        "repeats": bool,
        "temporary": bool,
        "until": Duration | None,
        "aimed": bool,
    },
    grammar=[
        *(
            Rule(
                name,
                _first,
                en=f"<moment:moment_ahead> [,|:] <effect:{name}>",
                ru=f"<moment:moment_ahead> [,|:] <effect:{name}>",
                borrowed=name == "choice",
            )
            for name in ("mode", "choice")
        ),
        Rule(
            "mode",
            _last,
            en="<effect:part> <moment:moment_ahead>",
            ru="<effect:part> <moment:moment_ahead>",
        ),
        Rule(
            "mode",
            _next_turn,
            en=["<effect:part> [on your] next turn", "[on your] next turn , <effect:part>"],
            ru=[
                "<effect:part> (в|на) [вашем] следующем ходу",
                "(в|на) [вашем] следующем ходу [,] <effect:part>",
            ],
            penalty=3,
        ),
        Rule(
            "moment_ahead",
            _end_of_turn,
            en=[
                "at [the] end of this turn",
                "at ([the] start of the next|the next) end (step|phase|of turn)",
                "when this turn ends",
            ],
            ru=[
                "в конце (этого|текущего) хода",
                "в начале следующего (заключительного шага|шага завершения)",
            ],
        ),
        Rule(
            "moment_ahead",
            lambda game: _end_of_turn(game, "friendly"),
            en="at [[the] start of] your next end (of turn|step|phase)",
            ru="в конце вашего ближайшего хода",
        ),
        Rule(
            "moment_ahead",
            at,
            en=[
                "at [the] <event:moment> of <side:whose_next> next turn",
                "at [the] start of <side:whose_next> next upkeep",
            ],
            ru="в <event:moment> <side:whose_next>",
        ),
        Rule(
            "moment_ahead",
            at,
            en="at [the] start of [the] next (turn|upkeep|turn <_of> upkeep)",
            ru="в начале следующего хода любого игрока",
        ),
        Rule(
            "whose_next",
            _your_next,
            en="your",
            ru="[вашего] следующего [вашего] хода",
            with_span=True,
        ),
        Rule(
            "whose_next",
            "enemy",
            en="(your|the|a) opponent <_of>|the enemy [<_of>]",
            ru="следующего хода <_opponents/gent>",
        ),
        Rule(
            "moment_ahead",
            _in_turns,
            en="(in|<_after_turns>) <number:count> (turns|of your turns|rounds)",
            ru="(спустя|<_after_turns>) <NUMBER> [ваших] (хода|раунда)",
        ),
        Rule("_after_turns", en="after", ru="через", borrowed=True),
        Rule(
            "moment_ahead",
            lambda game: at(game, "", t.COMBAT_ENDS),
            en="at [the] end of this (combat|fight)|after (combat|the fight|this fight)",
            ru="в конце этого боя|после [этого] боя",
        ),
        # By themselves these begin an ability. timing/placing.py says where they do not.
        Rule(
            "moment_ahead",
            _end_of_turn,
            en="at [the] end of [the] turn",
            ru="в конце =хода",
            penalty=2,
        ),
        Rule(
            "moment_ahead",
            lambda game: _end_of_turn(game, "friendly"),
            en="at [the] end of your turn",
            ru="в конце вашего хода",
            penalty=2,
        ),
        Rule(
            "moment_ahead",
            lambda game: at(game, "", t.COMBAT_ENDS),
            en="at [the] end of combat",
            ru="в конце боя",
            penalty=2,
        ),
        *(
            Rule(
                name,
                _whenever,
                en=[
                    f"<until:how_long> [,] <trigger> (,|:) <effect:{name}>",
                    f"<trigger> <until:how_long> (,|:) <effect:{name}>",
                    f"[<until> ,] [the] next time <once:awaited> (,|:) <effect:{name}>",
                    f"[the] next time <once:awaited> <until> (,|:) <effect:{name}>",
                ],
                ru=[
                    f"<until:how_long> [,] <trigger> [,|:] <effect:{name}>",
                    f"<trigger> <until:how_long> (,|:) <effect:{name}>",
                    f"[<until> [,]] в следующий раз [,] <once:trigger> [,|:] <effect:{name}>",
                    f"в следующий раз [,] <once:trigger> <until> [,|:] <effect:{name}>",
                ],
                borrowed=name == "choice",
                with_span=True,
            )
            for name in ("mode", "choice")
        ),
        Rule("how_long", en="<until>", ru="<until>"),
        Rule("how_long", False, en="<_for_the_game>", ru="<_for_the_game>", borrowed=True),
        Rule(
            "_for_the_game",
            en="for the (rest|remainder) of (the|this) (game|battle|match)"
            "|until [the] end of [the] (game|battle|match)|from now on",
            ru="до конца (игры|партии|битвы)|отныне",
        ),
        Rule("awaited", en="<happening>"),
        Rule("awaited", either, en="<first:awaited> or <second:opening>", borrowed=True),
        Rule(
            "awaited", during, en="<trigger:awaited> during <side:whose_turn> turn", borrowed=True
        ),
        Rule(
            "sentence",
            _lasts,
            en="<_lasts> [for] <number:count> (turns|rounds)",
            ru="<_lasts> <NUMBER> (хода|раунда)",
            borrowed=True,
        ),
        Rule(
            "_lasts",
            en="[<_:this>] (lasts|stays [in play]|remains [in play])|expires after|duration :",
            ru="[<_:this>] (действует|длится|держится|работает|живёт)|длительность :",
            borrowed=True,
        ),
    ],
    examples=[
        "At the start of your next turn, heal this for 1.",
        "Destroy target creature at the end of this turn.",
        "At your next end of turn, open this.",
        "At the start of the next turn, open this.",
        "At the end of your opponent's next turn, open this.",
        "In 2 turns, destroy each creature.",
        "At the end of this combat, open this.",
        "Until end of turn, whenever a creature dies, heal this for 1.",
        "For the rest of the game, at the start of your turn, open this.",
        "The next time an enemy creature attacks, close it.",
    ],
)
