"""From sentences to a card's whole text: which sentence belongs to which ability."""

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect, Effects, walk
from kitchentable.cards.language.grammar.limits import Limit, PlayOnly, limited
from kitchentable.cards.language.grammar.sentences import FollowUp, Keywords, Sequel
from kitchentable.cards.language.parsing.layout import names_in, without_layout
from kitchentable.cards.language.parsing.misreadings import WHILE, refuse_on_card
from kitchentable.cards.language.parsing.parser import Parsed, parse_sentences, split_sentences
from kitchentable.cards.language.timing.parties import with_parties_named
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import plain
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt

MOST_MISTAKES = 10
COMMANDS = ("_give", "_do_")
"""What they say happens once, though "Your creatures get +1/+1" holds while the card is in play."""
ONGOING = {("_get", "has"), ("_get", "имеет"), *(("_if", word) for word in WHILE)}
"""These set a sentence apart from any ability before it, as a new line does."""


def parse_text(
    source: str, kind: str, vocabulary: Vocabulary, name: str = ""
) -> tuple[t.Text, list[Reason]]:
    """The text of a card of some type, and what is wrong with each sentence that did not parse."""
    names = names_in(source, name)
    # A full stop belongs to a name only if the text cannot be read without that.
    if "." in "".join(names) and not (read := _parse_text(source, kind, vocabulary, ()))[1]:
        return read
    return _parse_text(source, kind, vocabulary, names)


def _parse_text(
    source: str, kind: str, vocabulary: Vocabulary, names: tuple[str, ...]
) -> tuple[t.Text, list[Reason]]:
    assembly = Assembly(kind in vocabulary.instants)
    mistakes: list[Reason] = []
    for piece in split_sentences(without_layout(plain(source), vocabulary, names)):
        try:
            for parsed in parse_sentences(piece, vocabulary, names):
                # After a bad sentence, those that lean on it would only raise false alarms.
                if not mistakes or isinstance(parsed.sentence, Keywords | t.Ambush):
                    assembly.add(parsed)
        except Mistake as mistake:
            mistakes.append(mistake.reason)
            if len(mistakes) == MOST_MISTAKES:
                break
    text = assembly.text
    try:
        named = [with_parties_named(one, kind, vocabulary) for one in text.abilities]
        text = replace(text, abilities=tuple(named))
    except Mistake as mistake:
        mistakes.append(mistake.reason)
    if kind in vocabulary.fleeting:
        text = replace(text, effects=tuple(effect.made_temporary() for effect in text.effects))
    return text, list(dict.fromkeys(mistakes))


def parse_quoted(source: str, vocabulary: Vocabulary) -> t.Text:
    """Some abilities that a card gives to another."""
    text, mistakes = parse_text(source, vocabulary.summoned[0], vocabulary)
    if mistakes:
        raise Mistake(mistakes[0])
    return text


def parse_effects(source: str, vocabulary: Vocabulary) -> Effects:
    """Bare effects, as a save of format 1 or 2 holds what is left of one."""
    effects = []
    for piece in split_sentences(source):
        for sentence, *_ in parse_sentences(piece, vocabulary):
            if not isinstance(sentence, Effect):
                raise Mistake("text.not_an_effect", words=excerpt(piece))
            effects.append(sentence)
    return tuple(effects)


class Assembly:
    """A card's text, growing a sentence at a time."""

    def __init__(self, instant: bool) -> None:
        self.instant = instant
        self.earlier: list[Parsed] = []
        self.text = t.Text()
        self.ability_open = False
        self.limited = False

    def add(self, parsed: Parsed) -> None:
        statics = self.text.statics + self.text.costs
        self.place(parsed)
        refuse_on_card(
            parsed, self.earlier, self.text.statics + self.text.costs != statics, self.instant
        )
        self.earlier.append(parsed)

    def place(self, parsed: Parsed) -> None:
        text, sentence = self.text, parsed.sentence
        match sentence:
            case Keywords():
                self.end_ability(replace(text, keywords=text.keywords + sentence.keywords))
            case t.Ambush():
                self.end_ability(replace(text, ambushes=(*text.ambushes, sentence)))
            case t.Triggered() | t.Activated():
                self.text = replace(text, abilities=(*text.abilities, sentence))
                self.ability_open = True
                self.limited = isinstance(sentence, t.Triggered) and sentence.times is not None
            case Limit():
                self.limit(sentence)
            case PlayOnly():
                self.end_ability(replace(text, only=text.only + sentence.conditions))
            case Effect() if any(part.is_about_playing for part in walk((sentence,))):
                self.end_ability(replace(text, costs=(*text.costs, sentence)))
            case Effect() if statics := self.statics(sentence, parsed):
                self.end_ability(replace(text, statics=text.statics + statics))
            case _ if self.ability_open:
                last = text.abilities[-1]
                effects = _continued(last.effects, sentence)
                self.text = _with_last(text, replace(last, effects=effects))
            case _:
                self.text = replace(text, effects=_continued(text.effects, sentence))

    def end_ability(self, text: t.Text) -> None:
        self.text, self.ability_open = text, False

    def limit(self, limit: Limit) -> None:
        if self.instant and limit == Limit(only=limit.only):
            self.text = replace(self.text, only=self.text.only + limit.only)
            return
        if not self.ability_open:
            raise Mistake("text.limit_without_ability")
        if self.limited and limit.times is not None:
            raise Mistake("text.two_limits")
        self.text = _with_last(self.text, limited(self.text.abilities[-1], limit))
        self.limited |= limit.times is not None

    def statics(self, effect: Effect, parsed: Parsed) -> Effects:
        """What a sentence makes hold while the card is in play, if it is of that sort."""
        if self.instant or any(name.startswith(COMMANDS) for name, _ in parsed.said):
            return ()
        if self.ability_open and not parsed.starts_line and ONGOING.isdisjoint(parsed.said):
            return effect.static_clauses(after_ability=True)
        return effect.with_subject_named().static_clauses(after_ability=False)


def _with_last(text: t.Text, ability: t.Ability) -> t.Text:
    return replace(text, abilities=(*text.abilities[:-1], ability))


def _continued(effects: Effects, sentence: Effect | Sequel | FollowUp) -> Effects:
    if isinstance(sentence, Sequel):
        return (*effects, sentence.effect)
    if isinstance(sentence, Effect):
        return (*effects, sentence)
    if effects and (joined := effects[-1].with_follow_up(sentence.effect)):
        return (*effects[:-1], joined)
    raise Mistake("text.follow_up_without_may")
