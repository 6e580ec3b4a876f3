"""From sentences to a card's whole text: which sentence belongs to which ability."""

from dataclasses import replace

from kitchentable.cards import tree as t
from kitchentable.cards.builder import FollowUp, Keywords, Limit, Sentence
from kitchentable.cards.parser import parse_sentences, split_sentences
from kitchentable.cards.problems import Mistake
from kitchentable.cards.vocabulary import Vocabulary


def parse_text(source: str, kind: str, vocabulary: Vocabulary) -> tuple[t.Text, list[str]]:
    """The text of a card of some type, and what is wrong with each sentence that did not parse."""
    text = t.Text()
    mistakes: list[str] = []
    ability_open = False
    for piece in split_sentences(source):
        try:
            sentences = parse_sentences(piece, vocabulary)
        except Mistake as mistake:
            mistakes.append(str(mistake))
            continue
        # After a bad sentence, those that lean on it would only raise false alarms.
        for sentence in () if mistakes else sentences:
            try:
                grown = _add(text, sentence, ability_open, kind in vocabulary.instants)
            except Mistake as mistake:
                mistakes.append(str(mistake))
            else:
                ability_open = grown.abilities != text.abilities or isinstance(sentence, Limit)
                text = grown
    return text, mistakes


def parse_effects(source: str, vocabulary: Vocabulary) -> t.Effects:
    """Bare effects, as a saved game holds what is left of one."""
    sentences = [s for piece in split_sentences(source) for s in parse_sentences(piece, vocabulary)]
    effects = tuple(sentence for sentence in sentences if isinstance(sentence, t.Effect))
    if len(effects) != len(sentences):
        raise Mistake(f"{source!r} is not a list of effects.")
    return effects


def _add(text: t.Text, sentence: Sentence, ability_open: bool, instant: bool) -> t.Text:
    match sentence:
        case Keywords():
            return replace(text, keywords=text.keywords + sentence.keywords)
        case t.Ambush():
            return replace(text, ambushes=(*text.ambushes, sentence))
        case t.Triggered() | t.Activated():
            return replace(text, abilities=(*text.abilities, sentence))
        case Limit() if ability_open:
            return _with_last(text, replace(text.abilities[-1], times=sentence.times))
        case Limit():
            raise Mistake('A limit such as "Twice a turn" goes straight after its ability.')
        case t.Effect() if not instant and _stands(sentence, ability_open):
            return replace(text, standing=(*text.standing, sentence))
    if ability_open:
        last = text.abilities[-1]
        return _with_last(text, replace(last, effects=_continued(last.effects, sentence)))
    return replace(text, effects=_continued(text.effects, sentence))


def _stands(effect: t.Effect, ability_open: bool) -> bool:
    """Whether a sentence holds while its card is in play.

    After an ability, "This gets +1/+1" continues that ability, and "Your creatures get +1/+1"
    stands alone.
    """
    heart = t.heart(effect)
    if isinstance(heart, t.Change) and not heart.passing:
        return heart.target.pick in (("all",) if ability_open else ("all", "each", "this"))
    return isinstance(heart, t.CostChange)


def _with_last(text: t.Text, ability: t.Ability) -> t.Text:
    return replace(text, abilities=(*text.abilities[:-1], ability))


def _continued(effects: t.Effects, sentence: t.Effect | FollowUp) -> t.Effects:
    if isinstance(sentence, t.Effect):
        return (*effects, sentence)
    if effects and (joined := _after_may(effects[-1], sentence.effect, False)):
        return (*effects[:-1], joined)
    raise Mistake('"If you do" goes straight after a sentence with "you may".')


def _after_may(effect: t.Effect, extra: t.Effect, inside: bool) -> t.Effect | None:
    """The effect with `extra` at the end of its `you may`, if it has one."""
    match effect:
        case t.May() | t.If():
            inner = _after_may(effect.effect, extra, inside or isinstance(effect, t.May))
            return inner and replace(effect, effect=inner)
        case t.Then():
            second = _after_may(effect.second, extra, inside)
            return second and replace(effect, second=second)
        case t.Choose():
            return None
    return t.Then(effect, extra) if inside else None
