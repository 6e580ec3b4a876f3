"""From sentences to a card's whole text: which sentence belongs to which ability."""

import re
from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect, Effects, selectors_in, walk
from kitchentable.cards.language.english import Wording, keyword
from kitchentable.cards.language.grammar.limits import Limit, PlayOnly, limited
from kitchentable.cards.language.grammar.sentences import (
    Amendment,
    AsPlayed,
    Keywords,
    Sentence,
    Sequel,
    worded,
)
from kitchentable.cards.language.parsing.by_hand import split_by_hand
from kitchentable.cards.language.parsing.layout import (
    names_in,
    with_giver_described,
    without_layout,
)
from kitchentable.cards.language.parsing.misreadings import WHILE, refuse_on_card
from kitchentable.cards.language.parsing.parser import Parsed, parse_sentences, split_sentences
from kitchentable.cards.language.parts import Modifier, descendants
from kitchentable.cards.language.pronouns import mentions_it, with_it_named, with_this_for_it
from kitchentable.cards.language.selectors import ATTACHED, THIS
from kitchentable.cards.language.spec import is_published_grid
from kitchentable.cards.language.timing.events import event_of, kinds_of
from kitchentable.cards.language.timing.parties import with_parties_named
from kitchentable.cards.language.timing.placing import placed
from kitchentable.cards.language.timing.wielders import is_about_own_damage, with_wielder_named
from kitchentable.cards.language.vocabulary import KeywordRule, Vocabulary
from kitchentable.cards.language.words import plain, stem, written
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt

MOST_MISTAKES = 10
ITS = ("its", "его", "её")
COMMANDS = ("_give", "_do_")
"""What they say happens once, though "Your creatures get +1/+1" holds while the card is in play."""
ONGOING = {
    ("_get", "has"),
    ("_get", "имеет"),
    *(("_if", word) for word in WHILE),
    ("_unless", "unless"),
}
"""These set a sentence apart from any ability before it, as a new line does."""
IF_IT_KILLS = [
    ["if", stem(it), stem(verb)]
    for it in ("this", "it", "he", "she")
    for verb in ("kills", "destroys", "dies")
]
GIVES = {("_give", verb) for verb in ("gives", "grants", "даёт", "дает")}
"""With no trigger, "gives your creatures +1/+1" says what the card does while it is in play."""
NAMING = ("noun", "token", "chosen", "taking", "player_action", "attached", "recipient")
"""The rules after whose words "it" may be another card."""
OF_A_FIGHTER = ("damage_change", "strike_order", "repeated_deed", "duty", "_damage_taken")
"""With no subject, what these rules read on an upgrade can only be said of its unit."""
MOMENTS = (t.TURN_STARTS, t.TURN_ENDS)


def parse_text(
    source: str, kind: str, vocabulary: Vocabulary, name: str = ""
) -> tuple[t.Text, list[Reason]]:
    """The text of a card of some type, and what is wrong with each sentence that did not parse."""
    rules, by_hand = split_by_hand(source)
    if by_hand:
        text, mistakes = parse_text(rules, kind, vocabulary, name)
        mistakes += [Reason("by_hand.no_words")] * (not all(by_hand))
        return replace(text, by_hand=by_hand), mistakes
    names = names_in(source, name)
    if names and kind in vocabulary.held_singly:
        source = with_giver_described(source, names, kind)
    # A full stop belongs to a name only if the text cannot be read without that.
    if "." in "".join(names) and not (read := _parse_text(source, kind, vocabulary, ()))[1]:
        return read
    return _parse_text(source, kind, vocabulary, names)


def _parse_text(
    source: str, kind: str, vocabulary: Vocabulary, names: tuple[str, ...]
) -> tuple[t.Text, list[Reason]]:
    assembly = Assembly(kind, vocabulary)
    mistakes: list[Reason] = []
    for piece in split_sentences(without_layout(plain(source), vocabulary, names)):
        try:
            for parsed in parse_sentences(piece, vocabulary, names):
                # After a bad sentence, those that lean on it would only raise false alarms.
                if not mistakes or isinstance(parsed.sentence, Keywords | t.Ambush):
                    assembly.go_on_from_missile(parsed)
                    before = assembly.text.abilities[-1] if assembly.ability_open else None
                    assembly.add(parsed._replace(sentence=placed(parsed, before, kind, vocabulary)))
        except Mistake as mistake:
            mistakes.append(mistake.reason)
            if len(mistakes) == MOST_MISTAKES:
                break
    text = assembly.text
    try:
        text = with_parties_named(with_wielder_named(text, kind, vocabulary), kind, vocabulary)
        text = replace(text, abilities=tuple(map(with_this_for_it, text.abilities)))
        for spec in vocabulary.nodes:
            text = spec.revise(text, kind, vocabulary) if spec.revise else text
        if vocabulary.published and vocabulary.published_meaning:
            text = vocabulary.published_meaning(text, kind, vocabulary)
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
    if text.by_hand:
        raise Mistake("by_hand.not_own_text")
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

    def __init__(self, kind: str, vocabulary: Vocabulary) -> None:
        self.kind = kind
        self.vocabulary = vocabulary
        self.instant = kind in vocabulary.instants
        self.earlier: list[Parsed] = []
        self.text = t.Text()
        self.ability_open = False
        self.limited = False
        self.static: tuple[Effect, int] | None = None
        """The last sentence and the number of its clauses, if it holds while in play."""

    def go_on_from_missile(self, parsed: Parsed) -> None:
        """As in "Close: Shot 1-2-2. Poison it for 1", which is then an ability and no keyword."""
        last, sentence = self.earlier[-1].sentence if self.earlier else None, parsed.sentence
        if not isinstance(last, Keywords) or not last.action or parsed.starts_line:
            return
        if not (self.earlier[-1].uses("costs") or mentions_it(sentence)):
            return
        is_an_order = isinstance(sentence, Effect) and not self.statics(sentence, parsed)
        if is_an_order or isinstance(sentence, Limit | Amendment | Sequel):
            abilities = (*self.text.abilities, last.action)
            self.text = replace(self.text, keywords=self.text.keywords[:-1], abilities=abilities)
            self.ability_open, self.limited = True, False

    def add(self, parsed: Parsed) -> None:
        if is_published_grid(self.vocabulary):  # There each sentence is a whole ability.
            self.ability_open &= isinstance(parsed.sentence, Limit | Amendment | Sequel)
        statics, parsed = (
            self.text.statics + self.text.costs,
            self.about_host(self.with_subject(self.for_this_card(parsed))),
        )
        self.place(parsed)
        refuse_on_card(
            parsed, self.earlier, self.text.statics + self.text.costs != statics, self.instant
        )
        self.earlier.append(parsed)

    def place(self, parsed: Parsed) -> None:
        text, sentence = self.text, parsed.sentence
        static, self.static = self.static, None
        if static and isinstance(sentence, Amendment):
            self.amend_static(sentence, *static)
            return
        if static and isinstance(sentence, Effect):
            sentence = _about_the_same_card(sentence, static[0])
        elif not self.ability_open or isinstance(sentence, t.Triggered | t.Activated):
            sentence = self.with_object_named(sentence, parsed)
        match sentence:
            case Keywords():
                self.end_ability(text.plus(t.Text(sentence.keywords, statics=sentence.statics)))
            case t.Ambush():
                self.end_ability(replace(text, ambushes=(*text.ambushes, sentence)))
            case t.Triggered() | t.Activated():
                self.text = replace(text, abilities=(*text.abilities, sentence))
                self.ability_open = True
                self.limited = isinstance(sentence, t.Triggered) and sentence.times is not None
            case AsPlayed():
                self.as_played(sentence.sentence)
            case Limit():
                self.limit(sentence)
            case PlayOnly():
                self.end_ability(replace(text, only=text.only + sentence.conditions))
            case Effect() if any(part.is_about_playing for part in walk((sentence,))):
                self.end_ability(replace(text, costs=(*text.costs, sentence)))
            case Effect() if statics := self.on_host(sentence, parsed):
                self.end_ability(replace(text, statics=text.statics + statics))
                self.static = (statics[0], 1) if len(statics) == 1 else None
            case Effect() if statics := self.statics(sentence, parsed):
                self.end_ability(replace(text, statics=text.statics + statics))
                self.static = sentence.with_subject_named(), len(statics)
            case _ if self.ability_open:
                last = text.abilities[-1]
                effects = (
                    self.shown(last.effects, sentence) if _is_unprompted(last) else last.effects
                )
                effects = _continued(effects, sentence)
                self.text = _with_last(text, replace(last, effects=effects))
            case Effect() if not self.instant and _begins_with_a_choice(parsed):
                self.as_played(sentence)
            case _:
                effects = _continued(self.shown(text.effects, sentence), sentence)
                self.text = replace(text, effects=effects)

    def shown(self, effects: Effects, sentence: Sentence) -> Effects:
        """In "Draw a card. If it is a Beast, …", the card has to be shown."""
        if len(effects) == 1 and isinstance(sentence, Effect) and sentence.asks_what_it_is:
            return (effects[0].face_up(self.vocabulary),)
        return effects

    def amend_static(self, amendment: Amendment, effect: Effect, clauses: int) -> None:
        amended = _about_the_same_card(amendment.applied(effect), effect)
        statics = amended.static_clauses(after_ability=False)
        if not statics:
            raise Mistake("otherwise.after_static")
        self.text = replace(self.text, statics=self.text.statics[:-clauses] + statics)
        self.static = amended, len(statics)

    def as_played(self, sentence: Effect | Amendment) -> None:
        text, arrives = self.text, t.Trigger(t.ARRIVES, THIS)
        if self.instant:
            self.text = replace(text, effects=_continued(text.effects, sentence))
            return
        last = text.abilities[-1] if self.ability_open else None
        if isinstance(last, t.Triggered) and last.trigger == arrives:
            self.text = _with_last(text, replace(last, effects=_continued(last.effects, sentence)))
        else:
            ability = t.Triggered(arrives, _continued((), sentence))
            self.text = replace(text, abilities=(*text.abilities, ability))
            self.ability_open, self.limited = True, False

    def with_object_named(self, sentence: Sentence, parsed: Parsed) -> Sentence:
        """For one that begins an ability or a spell, where no other card has been named."""
        if parsed.uses("subject") or not parsed.uses("it"):
            return sentence
        if isinstance(sentence, Effect):
            first = self.instant and not self.text.effects
            return sentence.with_object_named() if first else sentence
        if isinstance(sentence, t.Activated | t.Triggered) and _is_unprompted(sentence):
            return replace(sentence, effects=(sentence.effects[0].with_object_named(),))
        return sentence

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
        said = parsed.said if self.ability_open and not parsed.starts_line else parsed.said - GIVES
        if self.instant or any(name.startswith(COMMANDS) for name, _ in said):
            return ()
        if self.ability_open and not parsed.starts_line and ONGOING.isdisjoint(parsed.said):
            return effect.static_clauses(after_ability=True)
        return effect.with_subject_named().static_clauses(after_ability=False)

    def for_this_card(self, parsed: Parsed) -> Parsed:
        """Some words are an ability on a card that stays in play, and else what happens once."""
        sentence, game = parsed.sentence, self.vocabulary
        words = parsed.words[parsed.reading.start : parsed.reading.end]
        goes_on = self.ability_open and not parsed.starts_line
        if isinstance(sentence, t.Activated) and any(n == "_in_order_to" for n, _ in parsed.said):
            if self.instant or (goes_on and not sentence.costs.close and parsed.uses("_can_use")):
                return parsed._replace(sentence=parse_effects(f"({written(words)})", game)[0])
            names_a_card = any(map(parsed.uses, NAMING)) or any(
                one.uses("noun") for one in self.earlier
            )
            if not names_a_card:
                effects = tuple(with_it_named(effect, THIS) for effect in sentence.effects)
                return parsed._replace(sentence=replace(sentence, effects=effects))
        elif isinstance(sentence, Effect) and not (self.instant or goes_on):
            stems, named = (
                [word.stem for word in words],
                any(one.uses("noun") for one in self.earlier),
            )
            if "only" in stems[:7] and stem("this") in stems[:4] and not parsed.uses("chosen"):
                return parsed._replace(sentence=with_it_named(sentence, THIS))
            if stems[:3] in IF_IT_KILLS and (
                words[1].text == "this"
                or not (named or self.ability_open or self.kind in game.attaching)
            ):
                return parse_sentences(f"\nwhen {written(words[1:])}", game)[0]
            if self.kind in game.sources and parsed.uses("_yields"):
                return parsed._replace(sentence=t.Activated(t.Costs(close=True), (sentence,)))
        return parsed

    def is_for_the_host(self, rule: KeywordRule) -> bool:
        """Whether a keyword that stands alone on an upgrade could only be meant for its unit."""
        if self.kind not in rule.printed_on:
            return bool(rule.granted_to)
        is_an_upgrade = bool(self.vocabulary.held_singly)
        return is_an_upgrade and bool(rule.definition) and is_about_own_damage(rule.meaning(1))

    def with_subject(self, parsed: Parsed) -> Parsed:
        """Outside any ability, a sentence may leave out whom it is about."""
        sentence, game = parsed.sentence, self.vocabulary
        words = parsed.words[parsed.reading.start : parsed.reading.end]
        if isinstance(sentence, Keywords) and self.kind in game.attaching:
            rules = [game.keywords[word.name] for word in sentence.keywords]
            if all(self.is_for_the_host(rule) for rule in rules):
                given = ", ".join(map(keyword, sentence.keywords))
                [static] = parse_effects(game.speak("attached creature has ") + given, game)
                return parsed._replace(sentence=static, starts_line=True)
        if not isinstance(sentence, Effect) or self.ability_open or self.instant:
            return parsed
        first = words[0].text.casefold()
        if self.kind not in game.attaching:
            own = (first in ITS or _it_comes_first(parsed)) and not self.text.statics
            return parsed._replace(sentence=with_it_named(sentence, THIS)) if own else parsed
        if any(map(parsed.uses, OF_A_FIGHTER)) and not any(map(parsed.uses, ("subject", "known"))):
            said = re.sub(
                r"(?i)\bthis\b(?! turn)", "attached unit", worded(sentence, Wording(game))
            )
            return (
                parsed._replace(sentence=parse_effects(f"({said})", game)[0])
                if "." not in said
                else parsed
            )
        # Stored upgrades may say "Unit gets +1 ST" of all units, but could say no more than that.
        parts = [part for part in descendants(sentence) if isinstance(part, Modifier | str)]
        is_new = any(isinstance(part, Modifier) or part in game.defined for part in parts)
        if first in ("unit", "creature") and (is_new or words[-1].stem == "stat"):
            return parsed._replace(sentence=parse_effects(f"attached {written(words)}", game)[0])
        return parsed

    def about_host(self, parsed: Parsed) -> Parsed:
        """After "Attached unit gets +1 ST", the "it" of "When it attacks" is that unit."""
        ability, said = parsed.sentence, {one for one in parsed.said if one[0] != "_itself"}
        if not isinstance(ability, t.Triggered) or said == parsed.said:
            return parsed
        event, game = ability.trigger.event, self.vocabulary
        befalls = game.events.get(event) or kinds_of(game, event_of(event).subject)
        named = ATTACHED in descendants(self.text) or any(one.host for one in self.text.statics)
        if not named or self.kind in befalls or ability.trigger != t.Trigger(event, THIS):
            return parsed
        ability = replace(ability, trigger=t.Trigger(event, ATTACHED))
        return parsed._replace(sentence=ability, said=frozenset(said))

    def on_host(self, effect: Effect, parsed: Parsed) -> Effects:
        """On an upgrade, "Give a unit +2 ST" is said of the unit that it is played on."""
        game = self.vocabulary
        if self.kind not in game.attaching and self.kind not in game.may_attach:
            return ()
        if self.ability_open and not parsed.starts_line:
            return ()
        statics = effect.with_subject_named().on_host(self.ability_open)
        said = any(one.host for one in (*self.text.statics, *statics[:1]))
        return statics if said or self.kind in game.attaching else ()


def _it_comes_first(parsed: Parsed) -> bool:
    """As in "Урон по нему меньше на 1", where no card is named before a Russian pronoun."""
    named = (one for one in parsed.reading.walk() if one.name in ("it", "noun", "SIZE"))
    first = next(named, None)
    return bool(first and first.name == "it" and not parsed.words[first.start].text.isascii())


def _is_unprompted(ability: t.Ability) -> bool:
    """No other card sets it off, which an "it" would mean."""
    if isinstance(ability, t.Activated):
        return True
    return ability.trigger.event in MOMENTS or ability.trigger == t.Trigger(t.ARRIVES, THIS)


def _begins_with_a_choice(parsed: Parsed) -> bool:
    """With nothing to say when, "Choose one" is as the card is played."""
    start = parsed.reading.start
    return any(
        one.name == "how_many_modes" and one.start == start + 1 for one in parsed.reading.walk()
    )


def _with_last(text: t.Text, ability: t.Ability) -> t.Text:
    return replace(text, abilities=(*text.abilities[:-1], ability))


def _about_the_same_card(effect: Effect, static: Effect) -> Effect:
    """After "Attached unit gets +1 ST", "it" is that unit."""
    subjects = {one for one in selectors_in((static,)) if one in (THIS, ATTACHED)}
    named: Effect = with_it_named(effect, subjects.pop()) if len(subjects) == 1 else effect
    return named


def _continued(effects: Effects, sentence: Effect | Sequel | Amendment) -> Effects:
    if isinstance(sentence, Amendment):
        return (*effects[:-1], sentence.applied(effects[-1] if effects else None))
    effect = sentence.effect if isinstance(sentence, Sequel) else sentence
    joined = effects[-1].with_sequel(effect) if effects else None
    return (*effects[:-1], joined) if joined else (*effects, effect)
