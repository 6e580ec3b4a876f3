"""How the publisher joins clauses, and begins an ability."""

from __future__ import annotations

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect, Scope
from kitchentable.cards.language.grammar.moments import at
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.sentences import Keywords
from kitchentable.cards.language.parsing.text import parse_quoted
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.selectors import THIS, Selector, on_side
from kitchentable.cards.language.timing.trigger import Trigger
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import written
from kitchentable.effects.conditions.is_ import Is
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.modifiers.ability import HasAbility
from kitchentable.effects.verbs.control.attempt import IfDone
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.control.then import followed_by, last_of
from kitchentable.effects.verbs.pieces.change import Change, bonus_of
from kitchentable.games.heroes.rules.published.phrasing import PREFERRED, ends, means, opens, rule


def _in_turn(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect | None:
    """After a comma, a condition may be that of the effect before it."""
    later = span.parts[-1][1]
    begins_with_if = any(one.name == "_if" and one.start == later.start for one in later.walk())
    trails = (last := span.first("condition_last")) and last.end == span.end
    return None if begins_with_if or trails else followed_by(first, second)


def _after_a_semicolon(game: Vocabulary, first: Effect, second: Effect) -> Effect | None:
    """After a condition or a choice, it is not known whether what follows depends on that."""
    in_doubt = isinstance(last_of(first), If | May) and not isinstance(second, If)
    return None if in_doubt or first.scope > Scope.MODE else followed_by(first, second)


def _standing(game: Vocabulary, effect: Effect, span: Span) -> Keywords | None:
    """A sentence that begins with a bonus is no part of the ability before it."""
    statics = effect.static_clauses(after_ability=False)
    is_bare = any(
        one.name == "bonuses" and one.start == span.start for one in span.parts[0][1].walk()
    )
    is_a_list = not span.has("SIGNED") and not span.has("_if") and not span.has("_where_x_is")
    return Keywords((), statics) if statics and is_bare and not is_a_list else None


def _bare(game: Vocabulary, said: Change, span: Span) -> Change | None:
    """As in "Первый удар, пока …"."""
    return said if opens(span) and not (ends(span) and not said.modifiers) else None


def _granted(game: Vocabulary, sentence: object, span: Span) -> Change | None:
    """The database has lost the quotes around it."""
    said = span.parts[-1][1]
    words = span.sentence.words[said.start : said.end]
    is_marked = not words[0].text.islower() and ends(span)
    if not (is_marked and isinstance(sentence, t.Triggered | t.Activated)):
        return None
    return bonus_of(game, HasAbility(parse_quoted(written(words), game)))


def _each_turn(game: Vocabulary, event: str) -> Trigger:
    return at(game, "", event)


def _provided(game: Vocabulary, effect: Effect) -> IfDone:
    return IfDone(True, "do", effect)


def _not_this(game: Vocabulary, occasion: Trigger, watched: Selector) -> Trigger | None:
    """In "При гибели другого существа получает …", the creature is no subject of the verb."""
    return replace(occasion, subject=watched) if occasion == Trigger(t.DIES, THIS) else None


def _if_then(
    game: Vocabulary, trigger: Trigger, condition: Condition, effect: Effect
) -> t.Triggered:
    return t.Triggered(trigger, (If(condition, effect),))


def _unwounded(game: Vocabulary, subject: Selector, wounded: bool = False) -> Condition:
    return denied(Is(subject, "wounded"), not wounded)


def _arrives(game: Vocabulary, watched: Selector) -> Trigger | None:
    return Trigger(t.ARRIVES, on_side(watched, "friendly")) if watched.nouns else None


def _while_attacking(game: Vocabulary, change: Change) -> If | None:
    return If(Is(THIS, "attacking"), change) if change.target == THIS else None


RULES = [
    rule("happening", _arrives, "в игру под вашим контролем входит <watched>"),
    rule("mode", _while_attacking, "<change> [,] пока атакует"),
    rule("condition", _unwounded, "на <subject:known> (нет|<wounded:has_some>) ран"),
    rule("has_some", True, "есть"),
    means("condition", "у <who:holder> в игре есть <cards:group>", "у {who} есть {cards}"),
    rule("_then", True, "[,] после (этого|чего)"),
    rule("sentence", _if_then, "если <trigger:opening> <condition> (-|,) <effect>"),
    rule("mode", If, "<_if> <condition> - <effect:mode>"),
    rule("mode", _in_turn, "<first:part> , <second:mode>", 1, with_span=True),
    rule("effect", _after_a_semicolon, "<first:effect> ; <second:consequence>", 1),
    rule("amendment", _provided, "при этом <effect:consequence>"),
    rule("sentence", _standing, "<effect>", PREFERRED, with_span=True),
    rule("change", _bare, "<said:bonuses>", 2, with_span=True),
    rule("predicate", _granted, "<_get> [:] <sentence>", 1, with_span=True),
    rule("opening", _each_turn, "в <event:moment> <_the_turn>", PREFERRED),
    rule("opening", _each_turn, "в <event:moment> хода каждого игрока"),
    rule("opening", _not_this, "<occasion> <watched/gent>", PREFERRED),
]
