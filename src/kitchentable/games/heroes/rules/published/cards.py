"""The publisher's words for cards, coins and counters."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Final

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.selectors import IT, Bound, Selector
from kitchentable.cards.language.tree import Counter
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.unspent import Unspent
from kitchentable.effects.conditions.compare import bounded
from kitchentable.effects.filters.distinction import Distinction
from kitchentable.effects.filters.named import Called
from kitchentable.effects.filters.not_ import Not
from kitchentable.effects.filters.of_class import OfClass
from kitchentable.games.heroes.rules.published.phrasing import PREFERRED, means, opens, rule

TERRAIN: Final = "Местность"
"""The class of an event that has a place of its own (H41)."""
IS_TERRAIN = OfClass(TERRAIN)
ATTACKED_CREATURE = replace(IT, role="the attacked creature")
ATTACKED_CARD = replace(IT, role="the attacked card")
"""They stand in a tree only until meaning.py has found which card they are."""


def _named(game: Vocabulary, name: str) -> Selector:
    return Selector("each", ("card",), filters=(Called(name),))


def _events(game: Vocabulary, terrain: bool) -> Selector:
    return Selector("each", ("event",), filters=(IS_TERRAIN if terrain else Not(IS_TERRAIN),))


def _the_hero(game: Vocabulary, span: Span) -> Selector | None:
    """On equipment, the hero that gains something is the one that wears it."""
    gains = [word.stem for word in span.sentence.words[span.end :][:1]] == ["получает"]
    return game.leader_of("friendly") if opens(span) and gains else None


def _attacked(game: Vocabulary, noun: str) -> Selector | None:
    return {"creature": ATTACKED_CREATURE, "character": ATTACKED_CARD, "card": ATTACKED_CARD}.get(
        noun
    )


def _together(game: Vocabulary, costs: t.Costs, span: Span) -> t.Costs | None:
    """As in "1{COIN}{TAP}"."""
    return replace(costs, close=True) if span.has("RESOURCE") else None


def _with_coins(
    game: Vocabulary, bound: Bound, coins: Unspent, theirs: bool = False
) -> Condition | None:
    return bounded(game, bound=bound, first=replace(coins, theirs=theirs))


RULES = [
    # Symbols.
    rule("RESOURCE", "coin", "{COIN}"),
    rule("RESOURCE", "prayer", "{PRAY}"),
    rule("_tap_symbol", True, "{TAP}"),
    rule("cost", _together, "<costs:cost> {TAP}", with_span=True),
    means("cost", "<what:RESOURCE>", "1 {what}"),
    means("cost", "<_:_x> <what:RESOURCE>", "заплатите X {what}"),
    rule("unspent", Unspent(), "открытых [монет|{COIN}]"),
    rule("unspent", Unspent(spent=True), "закрытых [монет|{COIN}]"),
    rule(
        "condition",
        partial(_with_coins, theirs=True),
        "у противника [есть] <bound:how_many> <coins:unspent>",
    ),
    rule(
        "condition",
        partial(_with_coins, bound=Bound(1, "more"), theirs=True),
        "у противника есть <coins:unspent>",
    ),
    rule("condition", partial(_with_coins, bound=Bound(1, "more")), "у вас есть <coins:unspent>"),
    rule("counter", Counter(stats=(1, 1)), "эффект усиления", PREFERRED),
    # Nouns.
    rule("noun", _named, "<name:CARD_NAME>", 3),
    rule("noun", partial(_events, terrain=False), "событие", PREFERRED),
    rule("noun", partial(_events, terrain=True), "местность", PREFERRED),
    rule(
        "noun",
        Selector("each", ("event",)),
        "событие (или|и) местность|местность (или|и) событие",
        3 * PREFERRED,
    ),
    rule("NOUN", "support card", "карта поддержки"),
    means("noun", "карта не <what:NOUN>", "карта, кроме {what}"),
    rule("subject", _the_hero, "герой", PREFERRED, with_span=True),
    rule("known", _attacked, "атакованное <NOUN>", PREFERRED),
    rule("known", ATTACKED_CARD, "атакованное существо или герой", 2 * PREFERRED),
    rule("known", IT, "(=это|=этот|=эта|=эту|=этого) <_:class>", 1),
    # What describes them.
    rule("trait", Distinction("with a shot"), "выстрелом", PREFERRED),
    rule("trait", Selector("each", states=("poisoned",)), "отравлением", PREFERRED),
    rule("trait", Selector("each", states=("wounded",)), "=ранами", 1),
    rule("adjective", Distinction("multi-element"), "мультистихийный"),
    means(
        "qualifier", "[,] принадлежащее к (какой-либо|любой) стихии", ", кроме нейтральных существ"
    ),
    means("bound", "<n:NUMBER> {COIN} (или|и) <way:more_or_less>", "{n} или {way}"),
    rule("KEYWORD", "Stealth on arrival", "скрытность", PREFERRED),
]
