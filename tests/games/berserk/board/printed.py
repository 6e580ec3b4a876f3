"""Cards of our own, worded as the publisher words them."""

from dataclasses import replace

from kitchentable.cards.language.checks import check_text
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.text import parse_text
from kitchentable.games.berserk.rules.vocabulary import VOCABULARY
from tests.games.berserk.scenario import creature

PUBLISHED = replace(VOCABULARY, published=True)


def reading(text):
    """Its standard wording, or None if it is refused. The card is called Страж."""
    tree, mistakes = parse_text(text, "creature", PUBLISHED, "Страж")
    if mistakes or check_text(tree, "creature", VOCABULARY):
        return None
    return Wording(VOCABULARY).text(tree)


def printed(text, name="Warden", **columns):
    standard = reading(text)
    assert standard, text
    return creature(name, standard, **columns)


def use(table, piece, number=0, target=None):
    table.do("main", "use", table[piece].id, number, *([table[target].id] if target else []))


def choose(table, *cells, kind="place"):
    for cell in cells:
        table.do(kind, "cell", table.cell(cell))


def counters(table, piece):
    altered = table[piece].altered
    return {one["name"]: one["number"] for one in altered["counters"]} if altered else {}
