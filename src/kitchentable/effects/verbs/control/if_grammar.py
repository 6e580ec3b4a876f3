"""The ways to put a condition on an effect."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.effect import (
    Effect,
    Effects,
    OnPieces,
    leaves_it_alone,
    picks_a_piece,
    selectors_in,
)
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.sentences import Amendment, AsPlayed
from kitchentable.cards.language.parts import Condition, descendants
from kitchentable.cards.language.pronouns import mentions_it, with_it_named
from kitchentable.cards.language.selectors import ATTACHED, IT, THIS
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.tree import Text, Triggered
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Default
from kitchentable.core.problems import Mistake
from kitchentable.effects.conditions.happened import another_card_played
from kitchentable.effects.conditions.is_ import Is
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.verbs import instead
from kitchentable.effects.verbs.control.each_player import for_each_of_them
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.control.pick import Pick, unaimed
from kitchentable.effects.verbs.control.target_player import TargetPlayer
from kitchentable.effects.verbs.control.then import followed_by
from kitchentable.effects.verbs.pieces.change import Change


@dataclass(frozen=True)
class Instead(Amendment):
    condition: Condition
    revision: instead.Revision

    def applied(self, previous: Effect | None) -> Effect:
        if previous is None:
            raise Mistake("instead.of_which")
        tests_it = mentions_it(self.condition) > 0
        return instead.revised(
            previous, self.revision, lambda new, old: If(self.condition, new, old), tests_it
        )

    def quoted(self) -> Effects:
        return (self.revision,) if isinstance(self.revision, Effect) else ()


def _condition_last(
    game: Vocabulary,
    effect: Effect,
    span: Span,
    condition: Condition | None = None,
    state: str = "",
    unless: bool = False,
) -> Effect:
    """It is tested first all the same, once any card that it is about has been picked."""
    condition = condition or Is(IT, state)
    condition = denied(condition) if unless else condition
    if "that player" in list(descendants(condition)):
        leader = isinstance(effect, OnPieces) and effect.target.nouns == (game.leader,)
        if isinstance(effect, TargetPlayer) or (leader and unaimed(effect)):
            raise Mistake("if.tests_the_player", words=span.quoted)
        return for_each_of_them(game, If(condition, effect))
    if not mentions_it(condition):
        return If(condition, effect)
    if span.has("this") and (span.earlier("noun") or picks_a_piece(effect)):
        raise Mistake("text.it_after_another", words=span.quoted)
    if parts := unaimed(effect):
        return Pick(parts[0], If(condition, parts[1]))
    if picks_a_piece(effect):
        raise Mistake("if.tests_the_target", example=game.speak("each closed creature"))
    if isinstance(effect, OnPieces) and effect.target in (THIS, ATTACHED):
        return If(with_it_named(condition, effect.target), effect)
    return If(condition, effect)


def _condition_first(
    game: Vocabulary, condition: Condition, effect: Effect, unless: bool = False
) -> If:
    return If(denied(condition) if unless else condition, effect)


def _while(game: Vocabulary, state: str, effect: Effect) -> If | None:
    """As in "While blocking, this gets +1/+0", which is about the effect's own subject."""
    subject = next(selectors_in((effect,)), None)
    if subject not in (THIS, ATTACHED, IT):
        return None
    return If(Is(ATTACHED if subject == ATTACHED else THIS, state), effect)


def _combo(game: Vocabulary, effect: Effect) -> AsPlayed:
    return AsPlayed(If(another_card_played(game), effect))


def _enrage(game: Vocabulary, said: Change) -> If:
    return If(Is(THIS, "wounded"), said)


def _while_this_is(game: Vocabulary, state: str, effect: Effect, span: Span) -> If | None:
    """As in "Пока открыт, ваш герой…"."""
    return None if span.start else If(Is(THIS, state), effect)


def _while_in_play(game: Vocabulary, effect: Effect, span: Span) -> Effect | None:
    """As in "Пока он жив, …", which is so of all that holds."""
    return effect if not span.start and effect.static_clauses(after_ability=False) else None


def _with_sequels(text: Text, kind: str, game: Vocabulary) -> Text:
    """In "When this attacks, you may summon a Wolf. It gets +1/+1", "it" is not this card."""
    abilities = [
        replace(one, effects=_joined(one.effects))
        if isinstance(one, Triggered) and one.trigger.subject == THIS
        else one
        for one in text.abilities
    ]
    return replace(text, abilities=tuple(abilities))


def _joined(effects: Effects) -> Effects:
    """What is done to a token that may not be summoned is part of the same option."""
    for place, effect in enumerate(effects):
        if picks_a_piece(effect):
            break
        if isinstance(effect, May | If) and len(effect.children()) == 1:
            option, rest = effect.children()[0], effects[place + 1 :]
            if leaves_it_alone(option, (option,), sure=False):
                while rest and set(selectors_in(rest[:1])) == {IT}:
                    option, rest = followed_by(option, rest[0]), rest[1:]
                return (*effects[:place], effect.with_children((option,)), *rest)
    return effects


SPEC = NodeSpec(
    node=If,
    revise=_with_sequels,
    tag="if",
    fields={"condition": Condition, "effect": Effect, "otherwise": Default(Effect | None, None)},
    grammar=[
        Rule(
            "choice",
            If,
            en="<_if> <condition> , <effect:choice>",
            ru="<_if> <condition> [,] <effect:choice>",
        ),
        Rule(
            "mode",
            If,
            en="<_if> <condition> , <effect:mode>",
            ru="<_if> <condition> [,] [то] <effect:mode>",
        ),
        Rule("mode", If, en="<_if> <condition> [[,] then] <effect:mode>", penalty=1),
        Rule(
            "mode",
            _condition_first,
            en="<unless:_unless> <condition> , <effect:mode>",
            borrowed=True,
        ),
        Rule(
            "mode",
            _while,
            en="<_if> (<STATE>|<state:defending>) , <effect:mode>",
            ru="<_if> (<STATE>|<state:STATE_VERB>) [,] <effect:mode>",
            borrowed=True,
        ),
        Rule(
            "mode",
            If,
            en=["<condition:_during> , <effect:mode>", "<effect:part> [only] <condition:_during>"],
            ru=["<condition:_during> [,] <effect:mode>", "<effect:part> <condition:_during>"],
            penalty=2,
        ),
        Rule("mode", en="<condition_last>", ru="<condition_last>", borrowed=True),
        Rule(
            "condition_last",
            _condition_last,
            en=[
                "<effect:part> [[, but] only] <_if> (<condition>|<STATE>)",
                "<effect:part> [,] <unless:_unless> (<condition>|<STATE>)",
            ],
            ru=[
                "<effect:part> [,] [[но] только] <_if> <condition>",
                "<effect:part> [,] <_if> <STATE>",
            ],
            with_span=True,
        ),
        Rule(
            "defending",
            "blocking",
            en="defending",
            needs=lambda game: "blocking" in game.states,
            borrowed=True,
        ),
        Rule(
            "condition_last",
            lambda game, **parts: _condition_last(
                game, condition=denied(Is(IT, "wounded")), **parts
            ),
            en="<effect:part> <_if> (undamaged|unwounded|at full <_health>)",
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "amendment",
            lambda game, condition, amount: Instead(condition, replace(amount, more=True)),
            en="<_if> <condition> [,] <amount:increase>",
            ru="<_if> <condition> [,] [то] <amount:increase>",
            penalty=1,
        ),
        Rule("_unless", True, en="unless|except (if|while)", borrowed=True),
        Rule(
            "amendment",
            Instead,
            en=[
                "<_if> <condition> [,] (<revision> instead|instead [,] <revision>)",
                "(<revision> instead|instead [,] <revision>) <_if> <condition>",
            ],
            ru=[
                "<_if> <condition> [,] [то] вместо этого [,] <revision>",
                "<_if> <condition> [,] [то] <revision> вместо этого",
                "(вместо этого <revision>|<revision> вместо этого) [,] <_if> <condition>",
                "<_if> <condition> [,] [то] <revision> (вместо|[,] а не) (<_:NUMBER>|"
                "<_:CHANGES>|<_:SIGNED>)",
            ],
            borrowed=True,
        ),
        Rule(
            "amendment",
            lambda game, span, **parts: (
                Instead(**parts) if any(w.stem == "вместо" for w in span.words) else None
            ),
            ru="<_if> <condition> [,] [то] <revision>",
            penalty=1,
            with_span=True,
        ),
        Rule(
            "part",
            lambda game, effect, condition, revision: (
                None
                if isinstance(revision, Effect)
                else Instead(condition, revision).applied(effect)
            ),
            en="<effect:part> [,] or <revision> [instead] <_if> <condition>",
            ru="<effect:part> [,] (или|либо) <revision> [,] <_if> <condition>",
            borrowed=True,
        ),
        *instead.RULES,
        Rule(
            "sentence",
            _combo,
            en="combo (:|-) <effect>",
            ru="(серия приёмов|комбо) (:|-) <effect>",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "sentence",
            lambda game, revision: AsPlayed(Instead(another_card_played(game), revision)),
            en="combo (:|-) (<revision> instead|instead <revision>)",
            ru="(серия приёмов|комбо) (:|-) (<revision> вместо этого|вместо этого <revision>)",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "sentence",
            _enrage,
            en="enrage (:|-) [[<_:this>] <_get>] <said:bonuses>",
            ru="(исступление|ярость) (:|-) [<_get>] <said:bonuses>",
            borrowed=True,
        ),
        Rule(
            "mode",
            _while_this_is,
            ru="пока <STATE/PRTS> , <effect:mode>",
            penalty=2,
            with_span=True,
        ),
        Rule(
            "mode",
            _while_in_play,
            ru="пока [<_:this>|он|она|оно] (жив|[находится|лежит|стоит] <_in_play>) [,] "
            "<effect:mode>",
            penalty=-1,
            with_span=True,
        ),
        Rule(
            "mode",
            lambda game, state, effect, span: (
                None if span.start else If(denied(Is(THIS, state), True), effect)
            ),
            ru="(пока|если) не <STATE/PRTS> , <effect:mode>",
            penalty=2,
            with_span=True,
        ),
    ],
    examples=[
        "If this is open, close this.",
        "If this is open close this.",
        "Heal this for 1 if wounded.",
        "Close this if you have 2 or more creatures.",
        "If you have 2 or more creatures, choose one: close this; or destroy this.",
        "If this is closed, open this; otherwise close this.",
        "Deal 1 wound to target creature, or 2 if it is wounded.",
    ],
)
