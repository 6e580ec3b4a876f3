"""The ways to say that an effect happens later."""

from __future__ import annotations

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect, selectors_in
from kitchentable.cards.language.grammar.moments import after_turns, at, during
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.triggers import either
from kitchentable.cards.language.parts import Duration, descendants
from kitchentable.cards.language.selectors import IT, REFERRED, THIS, Allegiance
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.verbs.piece_verb import PieceVerb
from kitchentable.effects.verbs.pieces.change import Until
from kitchentable.effects.verbs.pieces.destroy import Destroy
from kitchentable.effects.verbs.time.delay import Delay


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
