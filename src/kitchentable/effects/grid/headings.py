"""A word before a colon that says when the sentence after it holds: "Formation: +1 strike"."""

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.sentences import Keywords, Sentence
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.conditions.joined import Joined
from kitchentable.effects.modifiers.ability import HasAbility
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.pieces.change import bonus_of


def both(first: Condition, second: Condition | None) -> Condition | None:
    """None where the second has an "or", since no wording could then say it."""
    if second is None:
        return first
    if not isinstance(second, Joined):
        return Joined((first, second), either=False)
    return None if second.either else Joined((first, *second.conditions), either=False)


def _held(game: Vocabulary, listed: Keywords) -> tuple[Effect, ...]:
    """Keywords as something that the card is given."""
    missiles = tuple([one for one in listed.keywords if isinstance(one, t.Missile)])
    plain = tuple([one for one in listed.keywords if one not in missiles])
    given = [replace(bonus_of(game, plain[0]), keywords=plain)] if plain else []
    given += [bonus_of(game, HasAbility(t.Text(missiles)))] if missiles else []
    return (*given, *listed.statics)


def under(game: Vocabulary, heading: Condition, sentence: Sentence) -> Sentence | None:
    if isinstance(sentence, t.Activated):
        return replace(sentence, only=(heading, *sentence.only))
    if isinstance(sentence, t.Triggered):
        condition = both(heading, sentence.trigger.condition)
        trigger = replace(sentence.trigger, condition=condition)
        return replace(sentence, trigger=trigger) if condition else None
    statics: tuple[Effect, ...] = ()
    if isinstance(sentence, Keywords):
        statics = _held(game, sentence)
    elif isinstance(sentence, Effect):
        statics = sentence.with_subject_named().static_clauses(after_ability=False)
    return Keywords((), tuple([If(heading, one) for one in statics])) if statics else None


RULES = [
    Rule("sentence", under, en="<heading> : <sentence>", ru="<heading> : <sentence>", penalty=-1)
]
