"""From sentences to a card's whole text: which sentence belongs to which ability."""

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.builder import FollowUp, Keywords, Limit, Sequel
from kitchentable.cards.language.parser import Parsed, parse_sentences, split_sentences
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake

MOST_MISTAKES = 10


def parse_text(source: str, kind: str, vocabulary: Vocabulary) -> tuple[t.Text, list[str]]:
    """The text of a card of some type, and what is wrong with each sentence that did not parse."""
    assembly = Assembly(instant=kind in vocabulary.instants)
    mistakes: list[str] = []
    for piece in split_sentences(source):
        try:
            for parsed in parse_sentences(piece, vocabulary):
                # After a bad sentence, those that lean on it would only raise false alarms.
                if not mistakes or isinstance(parsed.sentence, Keywords | t.Ambush):
                    assembly.add(parsed)
        except Mistake as mistake:
            mistakes.append(str(mistake))
            if len(mistakes) == MOST_MISTAKES:
                break
    text = assembly.text
    if kind in vocabulary.fleeting:
        text = replace(text, effects=tuple(map(t.made_passing, text.effects)))
    return text, list(dict.fromkeys(mistakes))


def parse_effects(source: str, vocabulary: Vocabulary) -> t.Effects:
    """Bare effects, as a saved game holds what is left of one."""
    effects = []
    for piece in split_sentences(source):
        for sentence, *_ in parse_sentences(piece, vocabulary):
            if not isinstance(sentence, t.Effect):
                raise Mistake(f"{source!r} is not a list of effects.")
            effects.append(sentence)
    return tuple(effects)


class Assembly:
    """A card's text, growing a sentence at a time."""

    def __init__(self, instant: bool) -> None:
        self.instant = instant
        self.text = t.Text()
        self.ability_open = False
        self.limited = False

    def add(self, parsed: Parsed) -> None:
        text, sentence = self.text, parsed.sentence
        match sentence:
            case Keywords():
                self.end_ability(replace(text, keywords=text.keywords + sentence.keywords))
            case t.Ambush():
                self.end_ability(replace(text, ambushes=(*text.ambushes, sentence)))
            case t.Triggered() | t.Activated():
                self.text = replace(text, abilities=(*text.abilities, sentence))
                self.ability_open, self.limited = True, False
            case Limit():
                self.limit(sentence.times)
            case t.Effect() if standing := self.standing(sentence, parsed.apart):
                self.end_ability(replace(text, standing=text.standing + standing))
            case _ if self.ability_open:
                last = text.abilities[-1]
                effects = _continued(last.effects, sentence)
                self.text = _with_last(text, replace(last, effects=effects))
            case _:
                self.text = replace(text, effects=_continued(text.effects, sentence))

    def end_ability(self, text: t.Text) -> None:
        self.text, self.ability_open = text, False

    def limit(self, times: int) -> None:
        if not self.ability_open:
            raise Mistake('A limit such as "Twice a turn" goes straight after its ability.')
        if self.limited:
            raise Mistake('An ability has one limit such as "Twice a turn". Keep one of them.')
        self.text = _with_last(self.text, replace(self.text.abilities[-1], times=times))
        self.limited = True

    def standing(self, effect: t.Effect, apart: bool) -> t.Effects:
        """What a sentence makes hold while the card is in play, if it is of that sort."""
        after_ability = self.ability_open and not apart
        if not after_ability:
            effect = _with_it_named(effect)
        return () if self.instant or not t.stands(effect, after_ability) else _clauses(effect)


def _clauses(effect: t.Effect) -> t.Effects:
    """Standing effects that "and" joins, each with the conditions that it is under."""
    if isinstance(effect, t.Then):
        return _clauses(effect.first) + _clauses(effect.second)
    if isinstance(effect, t.If):
        return tuple(t.If(effect.condition, clause) for clause in _clauses(effect.effect))
    return (effect,)


def _with_it_named(effect: t.Effect) -> t.Effect:
    """In "While this is wounded, it gets +2/+0", "it" is the card of the condition."""
    match effect:
        case t.If(t.Is(subject) as condition, t.Change(t.IT) as change) if subject in (
            t.THIS,
            t.ATTACHED,
        ):
            return t.If(condition, replace(change, target=subject))
    return effect


def _with_last(text: t.Text, ability: t.Ability) -> t.Text:
    return replace(text, abilities=(*text.abilities[:-1], ability))


def _continued(effects: t.Effects, sentence: t.Effect | Sequel | FollowUp) -> t.Effects:
    if isinstance(sentence, Sequel):
        return (*effects, sentence.effect)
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
