"""The cards of Heroes, Tragic and Berserk, on paper."""

import zlib
from collections import Counter
from collections.abc import Iterable

from kitchentable.cards.card import Card
from kitchentable.cards.glossary import keyword_text, keyword_texts
from kitchentable.cards.language.classes.names import in_russian
from kitchentable.cards.language.english import capital
from kitchentable.cards.language.russian_words import dictionary, noun
from kitchentable.effects.view.faces import face
from kitchentable.workshop.printing.typesetting import (
    Chart,
    Charts,
    Pack,
    PrintedCard,
    Style,
    art,
    breakable,
    icon,
    labels,
    runs,
    svg,
)

TOKENS_OF_A_KIND = 3


def pack(game: str, cards: Iterable[Card], style: Style) -> Pack:
    """With a few of each thing that they summon."""
    copies = Counter(cards)
    tokens = {token: TOKENS_OF_A_KIND for card in copies for token in card.tokens()}
    printed = [_printed(game, card, count, style) for card, count in {**copies, **tokens}.items()]
    return Pack(labels(style.language)[f"game.{game}"], art()[game]["emblem"], printed)


def keyword_charts(cards: Iterable[Card], style: Style) -> list[Charts]:
    """What the keywords that no rulebook explains stand for, if these cards have any."""
    russian, charts = style.language == "ru", {}
    for card in dict.fromkeys(each for one in cards for each in (one, *one.tokens())):
        for name in keyword_texts(card):
            title = face(card)["russian"].get(name, name) if russian else name
            title += " N" * card.vocabulary.keywords[name].numbered
            charts[title] = Chart(title, keyword_text(card.vocabulary, name)[russian], [[]])
    in_order = [charts[title] for title in sorted(charts)]
    return [Charts(labels(style.language)["keywords"], in_order, columns=2)] if charts else []


def _printed(game: str, card: Card, copies: int, style: Style) -> PrintedCard:
    words, shown, said = card.vocabulary, face(card), labels(style.language)
    title, paragraphs, bold = card.name, shown["paragraphs"], shown["keywords"]
    kinds = [card.kind, *card.elements]
    if style.language == "ru":
        russian = dictionary()
        title = shown["russian"].get(title, title)
        paragraphs = [shown["russian"][paragraph] for paragraph in paragraphs]
        bold = [shown["russian"][keyword] for keyword in bold]
        kinds = [noun(card.kind).forms[0], *(russian["elements"][e][0] for e in card.elements)]
    classes = map(in_russian, card.classes) if style.language == "ru" else card.classes
    kinds[1:1] = [" ".join(classes)] * bool(card.classes)
    if not paragraphs and card.output:
        paragraphs = [said["output"].format(card.output)]
    marks = {"legendary": card.legendary, "elite": card.elite, "token": card.token}
    marks["by_hand"] = not card.enforced
    kinds += [said[mark] for mark, holds in marks.items() if holds]
    stats = {
        said[f"stat.{stat}"]: str(value)
        for stat, value in shown["stats"].items()
        if stat not in words.strengths
    }
    if words.strengths:
        stats = {
            said["stat.strike"]: "-".join(str(shown["stats"][s]) for s in words.strengths),
            **stats,
        }
    look = art()[game]["looks"][f"{card.kind}/{card.elements[0] if card.elements else ''}"]
    outline = art()[game]["icons"].get(card.icon, look["outline"])
    scenes = look["scenes"]
    scene = scenes[zlib.crc32(card.name.encode()) % len(scenes)].replace("OUTLINE", outline)
    return PrintedCard(
        breakable(title),
        " · ".join(map(capital, kinds)),
        [runs(paragraph, bold) for paragraph in paragraphs],
        look["tint"],
        icon(outline, "#888") if style.ink_saving else svg(200, scene),
        "" if shown["cost"] is None else card.printed_cost,
        list(stats.items()),
        copies,
        fills=not style.ink_saving,
    )
