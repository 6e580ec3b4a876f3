"""Whether a sentence about a moment is an ability, or an effect that waits for that moment once.

"At end of turn, destroy it" goes on from the sentence before it. "Destroy this after 3 turns",
on a card that stays in play, is an ability.
"""

from collections.abc import Callable
from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect, first_targeted, selectors_in, walk
from kitchentable.cards.language.grammar.sentences import Sentence
from kitchentable.cards.language.parsing.parser import Parsed
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake


def placed(parsed: Parsed, before: t.Ability | None, kind: str, game: Vocabulary) -> Sentence:
    """`before` is the ability that the sentence could go on with."""
    sentence = parsed.sentence
    if culprit := next((one for one in parsed.reading.walk() if one.name == "culprit"), None):
        if kind in game.instants or not (isinstance(sentence, Effect) and _needs_a_card(sentence)):
            raise Mistake("timing.culprit", words=parsed.quoted)
        return t.Triggered(culprit.value, (sentence,))
    if not isinstance(sentence, t.Triggered | t.Delayed):
        return sentence
    instant, said = kind in game.instants, {name for name, _ in parsed.said}
    follows = before is not None and not parsed.starts_line
    if isinstance(sentence, t.Delayed):
        is_a_lifespan = "_after_turns" in said and isinstance(before, t.Triggered)
        is_a_lifespan &= set(selectors_in((sentence,))) == {THIS}
        stands_alone = is_a_lifespan or not (follows or (before and _needs_a_card(sentence.effect)))
        return (sentence.as_ability() if stands_alone and not instant else None) or sentence
    if "_lasts" in said and follows and _could_be_of_an_effect(before, kind, game):
        raise Mistake("timing.what_lasts", words=parsed.quoted)
    condition = sentence.trigger.condition
    after_another = before and any(selector.nouns for selector in selectors_in(before.effects))
    if condition and after_another and IT in condition.selectors():
        raise Mistake("text.it_after_another", words=parsed.quoted)
    if sentence != t.Triggered(sentence.trigger, sentence.effects[:1]):
        return sentence
    trigger, effect = sentence.trigger, sentence.effects[0]
    # The effects' layer is above this one.
    delay: Callable[..., Effect] = next(
        spec.node for spec in game.nodes if issubclass(spec.node, t.Delayed)
    )
    if IT in trigger.selectors():
        return delay(trigger, effect, trigger.event not in (t.DIES, t.LEAVES))
    moment = _once(trigger, "_the_turn" in said, parsed)
    if moment and (instant or (before and _needs_a_card(effect))):
        aimed = parsed.uses("trigger_last") and first_targeted((effect,)) is effect
        return delay(moment, effect, aimed=aimed)
    if moment and follows and ("_the_turn" in said or parsed.uses("trigger_last")):
        raise Mistake("timing.once_or_each_turn", words=parsed.quoted)
    return sentence


def _once(trigger: t.Trigger, anyones: bool, parsed: Parsed) -> t.Trigger | None:
    """The next such moment, unless the words ask for each."""
    opening = next((one for one in parsed.reading.walk() if one.name == "opening"), None)
    words = parsed.words[opening.start : opening.end] if opening else ()
    if any(word.stem.startswith(("each", "every", "кажд", "любо")) for word in words):
        return None
    side, anyone = trigger.subject.side, Selector("all")
    if trigger == t.Trigger(t.COMBAT_ENDS, anyone):
        return trigger
    if trigger != t.Trigger(t.TURN_ENDS, trigger.subject) or side == "enemy":
        return None
    return replace(trigger, subject=anyone, during="" if anyones else side)


def _needs_a_card(effect: Effect) -> bool:
    """Whether it has an "it" before it has picked any card."""
    for part in walk((effect,)):
        selectors = list(selectors_in((part,))) if not part.children() else part.selectors()
        if any(selector.nouns for selector in selectors) or part.tokens():
            return False
        if any(selector.pick == "it" for selector in selectors):
            return True
    return False


def _could_be_of_an_effect(before: t.Ability | None, kind: str, game: Vocabulary) -> bool:
    """As in "When this arrives, target creature gets +2/+2. Lasts 2 turns"."""
    once = not isinstance(before, t.Triggered) or before.trigger.subject == THIS
    return once or game.has_life(kind)
