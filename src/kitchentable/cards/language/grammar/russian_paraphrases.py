"""Loose Russian for what the language says in other words: "убивает с одного удара"."""

from dataclasses import replace
from typing import Any

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar.paraphrases import paraphrase
from kitchentable.cards.language.grammar.parties import follows_a_trigger_for_this, trigger_before
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.spec import (
    Rule,
    has_decks,
    has_life,
    has_plain_shots,
    is_not_published,
)

TAKING_OUT_OF_PLAY = ("уничтож", "убе", "уби", "преврат", "превращ", "изгон", "украд", "заглуш")
KEYWORDS = {
    "провокация": "таунт|провокатор",
    "цепь жизни": "лайфлинк|лайфстил",
    "пробивной удар": "трампл|пробивание",
    "рывок": "хаста|чардж",
    "скрытность": "невидимость|=невидимый|=невидим|стелс",
    "божественный щит": "бабл",
    "полёт": "(может|умеет) летать|=летун",
    "смертельное касание": "убивает (с одного удара|одним ударом|с первого удара)",
}


def _said(name: str, pattern: str, meaning: str, **more: Any) -> Rule:
    return replace(paraphrase(name, pattern, meaning, **more), en=(), ru=pattern)


def _opens(span: Span) -> bool:
    return span.words[0].starts_line


def _cannot_be_a_leader(span: Span) -> bool:
    """As in "Убейте случайного врага" and "Враги получают -1/-1"."""
    words = span.sentence.words
    after = [word for word in words[span.end :][:2] if not word.stem.startswith("получа")]
    if after and after[0].shape in ("SIGNED", "CHANGES"):
        return True
    before = words[max(0, span.start - 2) : span.start]
    is_an_order = not span.follows("героя", "существо", "существ", "существа", "командира")
    taken = any(word.stem.startswith(TAKING_OUT_OF_PLAY) for word in before)
    return taken and is_an_order and not span.earlier("_when")


def _as_it_dies(span: Span) -> bool:
    trigger = trigger_before(span)
    return bool(trigger and trigger.event == t.DIES and not trigger.subject.nouns)


def _is_used_up(span: Span) -> bool:
    """As in "После 3 использований сбрасывается"."""
    trigger = trigger_before(span)
    return bool(trigger and trigger.nth and follows_a_trigger_for_this(span))


RULES = [
    *(_said("KEYWORD", slang, name) for name, slang in KEYWORDS.items()),
    _said(
        "noun", "враг", "вражеское существо", only=_cannot_be_a_leader, needs=has_life, penalty=-1
    ),
    _said(
        "condition",
        "(он|она|оно|<_:this>) (=один|=одна|=одно) [у вас] [<_in_play>]",
        "у вас нет других существ",
    ),
    _said(
        "condition",
        "(экипирован|вооружён|снаряжён) <what:NOUN>",
        "у этой карты есть {what}",
        needs=lambda game: game.attaching,
    ),
    _said(
        "action",
        "даёт (=противнику|=врагу) <n:NUMBER> <what:RESOURCE>",
        "противник получает {n} {what}",
        needs=has_decks,
    ),
    _said("cost", "=уничтожить", "уничтожьте эту карту"),
    _said("sentence", "<_may> пожертвовать и <deed:mode>", "пожертвуйте эту карту: {deed}"),
    _said("mode", "взрывается (и|,) <deed:mode>", "{deed}", only=_as_it_dies),
    _said("action", "сбрасывается|уходит в сброс", "уничтожьте эту карту", only=_is_used_up),
    _said(
        "action",
        "(выстрел|разряд|метание) по <whom:recipient> на <n:bare_amount>",
        "раньте {whom} на {n}",
        needs=has_plain_shots,
    ),
    _said(
        "action",
        "посмотрите [все] карты [в руке|в руке у|у] <who:of_owner>",
        "посмотрите руку {who}",
        needs=has_decks,
    ),
    _said(
        "action",
        "(возьмите|достаньте|выберите) любую <what:group> из [вашей] колоды",
        "найдите в вашей колоде {what} и положите её в вашу руку",
        needs=has_decks,
    ),
    _said(
        "sentence",
        "регенерирует [по] <n:NUMBER> [<_health>] [(в|за) ход|<_every_turn>]",
        "в начале вашего хода излечите эту карту на {n}",
    ),
    _said(
        "sentence",
        "[ваш] <_:LEADER> бьёт на <n:NUMBER>",
        "ваш герой получает +{n} к удару",
        needs=lambda game: game.wielded,
    ),
    _said(
        "sentence",
        "(враги|вражеские существа) (должны|обязаны) [сначала] (бить|атаковать) (=его|=её) "
        "[первым|в первую очередь]|сначала (надо|нужно) (бить|атаковать|убить) (=его|=её)",
        "провокация",
    ),
    _said(
        "modifier",
        "[простой] удар по <whom:opposing_group> <by:SIGNED>",
        "{by} к удару по {whom}",
        only=_opens,
    ),
    # What befalls the other fighter.
    _said(
        "sentence",
        "[=его|=её] <blow> отравляет [цель] на <n:NUMBER>",
        "при {blow} отравляет на {n}",
    ),
    _said(
        "sentence",
        "отравляет [цель] (при <blow> на <n:NUMBER>|на <n:NUMBER> при <blow>)",
        "при {blow} отравляет на {n}",
    ),
    _said(
        "sentence",
        "<deed:_afflicts> (того|всех|любого|каждого) [,] (кого|по кому) [он|она] (бьёт|ударил)",
        "когда эта карта наносит удар существу, {deed} противостоящее существо",
    ),
    _said(
        "sentence",
        "<deed:_afflicts> (того|всех|любого|каждого) [,] (кого|кому) [он|она] (ранит|наносит урон)",
        "когда эта карта наносит урон существу, {deed} противостоящее существо",
    ),
    Rule("_afflicts", ru="<VERB>|отравляет|убивает|уничтожает|закрывает", borrowed=True),
    Rule("_then", ru="[,] при этом", penalty=2, needs=is_not_published),
]
