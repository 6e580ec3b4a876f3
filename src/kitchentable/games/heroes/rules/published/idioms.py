"""The publisher's turns of phrase for what the language says in other words."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.away import zone_of
from kitchentable.cards.language.effect import Effect, Effects, selectors_in
from kitchentable.cards.language.grammar.counters import named
from kitchentable.cards.language.grammar.damage import about_another
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parsing.text import parse_quoted
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.selectors import IT, Bound, Selector
from kitchentable.cards.language.timing.trigger import Trigger
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.conditions.fits import having
from kitchentable.effects.data.keywords import SHOT
from kitchentable.effects.filters.distinction import Distinction
from kitchentable.effects.filters.measured import Measured
from kitchentable.effects.filters.of_class import OfClass
from kitchentable.effects.modifiers.ability import HasAbility
from kitchentable.effects.verbs.control.choose import Choose
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.pick import Pick, unaimed
from kitchentable.effects.verbs.control.then import Then, followed_by
from kitchentable.effects.verbs.glossary.adjust import adjusting
from kitchentable.effects.verbs.pieces.poison import Poison
from kitchentable.games.heroes.rules.published.phrasing import PREFERRED, means, rule


def _from_a_pile(game: Vocabulary, sentence: object, zone: str) -> object:
    """The reminder of where an ability works is passed over only if it does work there."""
    if isinstance(sentence, t.Triggered | t.Activated) and zone_of(sentence) == zone:
        return sentence
    return None


def _twice(game: Vocabulary, modes: Effects) -> Effect | None:
    return Then(Choose(modes), Choose(modes)) if len(modes) > 1 else None


def _one_card_named(span: Span) -> bool:
    """So "this creature" is the one that the sentence picks."""
    nouns = {one.end for one in span.sentence.before("noun", span.start)}
    return len(nouns) == 1 and not any(one.subject.nouns for one in span.earlier("trigger"))


def _so_wounded(game: Vocabulary, subject: Selector, bound: Bound) -> Condition:
    return having(game, subject, Measured(bound, wounds=True))


def _in_any_turn(span: Span) -> bool:
    """Its trigger is the start or the end of a turn, whose player "that player" is."""
    return any(one.event in (t.TURN_STARTS, t.TURN_ENDS) for one in span.earlier("opening"))


def _both_if(game: Vocabulary, first: Effect, second: Effect) -> Effect | None:
    """Each has a condition of its own after it."""
    return followed_by(first, second) if isinstance(first, If) and isinstance(second, If) else None


def _quoted_keyword(game: Vocabulary, quoted: str) -> t.Keyword | HasAbility | None:
    """A shot in quotes stays the ability that it is printed as."""
    text = parse_quoted(quoted, game)
    if len(text.keywords) != 1 or text != t.Text(text.keywords):
        return None
    [keyword] = text.keywords
    if keyword.name != SHOT:
        return keyword
    shot = f"Close: Fire a shot of {keyword.value} at target enemy creature or hero."
    return HasAbility(parse_quoted(shot, replace(game, published=False)))


def _of_this(span: Span) -> bool:
    return span.follows(":", ",") and not about_another(span)


def _hero_acts(game: Vocabulary, watched: Selector) -> Trigger | None:
    return Trigger(t.USED, watched) if watched.nouns == (game.leader,) else None


def _hero_of_class(game: Vocabulary, name: str) -> Selector:
    return Selector("each", (game.leader,), filters=(OfClass(name),))


def _same_target(
    game: Vocabulary, condition: Condition, first: Effect, second: Effect
) -> Effect | None:
    """In "If …, wound target creature for 3; otherwise wound it for 1", it is picked either way."""
    parts = unaimed(first)
    if parts is None or IT not in selectors_in((second,)) or IT in condition.selectors():
        return None
    return followed_by(Pick(parts[0]), If(condition, parts[1], second))


RULES = [
    rule("sentence", _from_a_pile, "<sentence> , эта особенность работает <zone:works_in>"),
    rule("works_in", "graveyard", "на кладбище"),
    rule("works_in", "hand", "в руке"),
    rule("choice", _twice, "выберите (2|два) раза одно : <modes>"),
    rule(
        "effect",
        _same_target,
        "<_if> <condition> , <first:action> ; иначе <second:action>",
        PREFERRED,
    ),
    means("term", "<stat:STAT> этого существа", "его {stat}", PREFERRED, _one_card_named),
    means("duration", "до начала вашего хода", "до начала вашего следующего хода"),
    means(
        "duration",
        "до конца (=своего|=его) следующего хода",
        "до конца следующего хода своего хозяина",
        PREFERRED,
    ),
    # Cards.
    rule("noun", _hero_of_class, "<name:hero_class>", 1),
    rule("trait", Distinction("with an ambush"), "засадой"),
    means("qualifier", "со стихией", ", кроме нейтральных существ"),
    means("chosen", "ещё (одно|одного|одну) <what:group>", "другое выбранное {what}"),
    means(
        "qualifier",
        "разыгранная <_:_this_turn>",
        "из разыгранных в этом ходу",
    ),
    means(
        "group",
        "другая разыгранная <_:_this_turn> <what:noun>",
        "другая {what} из разыгранных в этом ходу",
    ),
    means("group", "разыгранная <_:_this_turn> <what:noun>", "{what} из разыгранных в этом ходу"),
    rule("counter", named, "эффект <word:COUNTER_NAME>", 1),
    means(
        "qualifier",
        ", стоимость (которого|которых) <relation> <most:value>",
        "со стоимостью {relation} {most}",
    ),
    # Conditions and triggers.
    rule("condition", _so_wounded, "на <subject:known> <bound> ран"),
    means(
        "condition",
        "<who:one_tested> <first:adjective> или <second:adjective>",
        "{who} {first} или {who} {second}",
    ),
    means(
        "condition",
        [
            "(в вашей руке|у вас в руке) карт <way:more_or_less> [,] чем у противника",
            "(в вашей руке|у вас в руке) <way:more_or_less> карт [,] чем у противника",
        ],
        "у вас {way} карт в руке , чем у противника",
    ),
    means(
        "condition",
        "у вас <what:group> <way:more_or_less> [,] чем у противника",
        "у вас {way} {what} , чем у противника",
    ),
    means(
        "condition",
        "[в игре] под вашим контролем (есть|находится) <what:group>",
        "у вас есть {what}",
    ),
    means(
        "condition",
        "<who:one_tested> не (получал ран|был ранен) <_:_this_turn>",
        "в этом ходу {who} не получил урон",
    ),
    means(
        "condition",
        "<who:one_tested> (получал раны|был ранен) <_:_this_turn>",
        "в этом ходу {who} получил урон",
    ),
    rule("happening", _hero_acts, "<watched> действует"),
    means("player", "активный игрок", "тот же игрок", only=_in_any_turn),
    rule("relation", "<=", "меньше или равно|равно или меньше"),
    rule("relation", ">=", "больше или равно|равно или больше"),
    means(
        "condition",
        "вы взяли карту (за|в этот) ход",
        "в этом ходу вы взяли карту",
    ),
    means("opening", "после действия <hero:watched>", "когда {hero} действует"),
    means("term", "величина избыточного урона", "избыточный урон"),
    # Effects.
    rule("bonus", _quoted_keyword, "[:] <QUOTED>", 2),
    rule("action", Poison, "отравите на <amount:bare_amount> <target:selector>", 1),
    means("clause", "<when:until> <what:predicate>", "{what} {when}", 2, _of_this),
    means(
        "clause",
        "первое <what:group> , которое вы разыгрываете (за|в) [каждый] ход , стоит на <n:NUMBER> "
        "[{COIN}] дешевле",
        "первое {what} за ход стоит на {n} меньше",
    ),
    rule("effect", _both_if, "<first:effect> ; <second:effect>", 2),
    *(
        rule("action", partial(adjusting, stat=stat), f"{words} к <amount:bare_amount>")
        for stat, words in (
            ("strike", "(=удар <target:genitive>|<target:its_owner> =удар) сводится"),
            ("life", "(=жизни <target:genitive>|<target:its_owner> =жизни) сводятся"),
        )
    ),
    rule("its_owner", IT, "=его|=её"),
    means("action", "мор <n:NUMBER>", "игрок кладёт {n} верхние карты колоды на кладбище"),
    means(
        "player_action",
        "=уничтожает (своё|своего|свою) <what:group> [(по своему выбору|на свой выбор)]",
        "жертвует {what}",
        PREFERRED,
    ),
    means(
        "action",
        [
            "отдайте под контроль противника <what:selector>",
            "отдайте <what:selector> под контроль противника",
        ],
        "противник получает контроль над {what}",
    ),
    means(
        "clause",
        "замешайте каждую карту с кладбища в колоду владельца",
        "втасуйте кладбище каждого игрока в колоду владельца",
    ),
    means(
        "part",
        "посмотрите верхнюю карту любой колоды",
        "посмотрите верхнюю карту колоды выбранного игрока",
        PREFERRED,
    ),
]
