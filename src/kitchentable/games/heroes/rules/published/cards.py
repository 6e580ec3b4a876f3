"""The publisher's words for cards, coins and counters."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Final

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.selectors import IT, THIS, Bound, Selector
from kitchentable.cards.language.tree import Counter
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.unspent import Unspent
from kitchentable.effects.conditions.compare import bounded
from kitchentable.effects.filters.compared import Compared, Relation
from kitchentable.effects.filters.distinction import Distinction
from kitchentable.effects.filters.named import Called
from kitchentable.effects.filters.not_ import Not
from kitchentable.effects.filters.of_class import OfClass
from kitchentable.effects.filters.same import Sharing
from kitchentable.games.heroes.rules.published.phrasing import PREFERRED, means, opens, rule

TERRAIN: Final = "Местность"
"""The class of an event that has a place of its own (H41)."""
OF_SEVERAL = ("поиск", "выз", "друг", "кажд", "числ", "количеств")
IS_TERRAIN = OfClass(TERRAIN)
NO_TERRAIN = Not(Selector("each", filters=(IS_TERRAIN,)))
ATTACKED_CREATURE = replace(IT, role="the attacked creature")
ATTACKED_CARD = replace(IT, role="the attacked card")
"""They stand in a tree only until meaning.py has found which card they are."""


def _named(game: Vocabulary, name: str, span: Span) -> Selector | None:
    """A card's own name means that copy, unless it is one of several, or is to be fetched."""
    own = any(one.start == span.start for one in span.sentence.before("OWN_NAME", span.end))
    before = [word.stem for word in span.sentence.words[max(span.start - 2, 0) : span.start]]
    one_of_several = any(word.startswith(OF_SEVERAL) for word in before)
    if own and not one_of_several and span.begins_with("sing"):
        return None
    return Selector("each", ("card",), filters=(Called(name),))


def _events(game: Vocabulary, terrain: bool) -> Selector:
    return Selector("each", ("event",), filters=(IS_TERRAIN if terrain else NO_TERRAIN,))


def _the_hero(game: Vocabulary, span: Span) -> Selector | None:
    """On equipment, the hero that gains something is the one that wears it."""
    gains = [word.stem for word in span.sentence.words[span.end :][:1]] == ["получает"]
    return game.leader_of("friendly") if opens(span) and gains else None


def _this_card(game: Vocabulary, span: Span) -> Selector:
    """It is one just found, if there is any. Its types tell meaning.py that it was not named."""
    found = span.earlier("sought") or span.earlier("taking")
    return IT if found else replace(THIS, kinds=frozenset(game.kinds))


def _attacked(game: Vocabulary, noun: str) -> Selector | None:
    return {"creature": ATTACKED_CREATURE, "character": ATTACKED_CARD, "card": ATTACKED_CARD}.get(
        noun
    )


def _by_cost(game: Vocabulary, relation: Relation, span: Span) -> Compared | None:
    """With the card that set off the trigger, if that is the only one to have been named."""
    triggers = span.earlier("trigger") + span.earlier("named_trigger")
    nouns = {one.end for one in span.sentence.before("noun", span.start)}
    subject = triggers[0].subject if triggers else None
    if subject is None or len(nouns) != 1 + bool(subject.nouns):
        return None
    return Compared("cost", relation, IT if subject.nouns else THIS)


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
    rule("noun", _named, "<name:CARD_NAME>", 3, with_span=True),
    rule("noun", partial(_events, terrain=False), "событие", PREFERRED),
    rule("noun", partial(_events, terrain=True), "местность", PREFERRED),
    rule(
        "noun",
        Selector("each", ("event",)),
        "событие (или|и) местность|местность (или|и) событие",
        3 * PREFERRED,
    ),
    rule("this", _this_card, "эта карта", PREFERRED, with_span=True),
    rule("NOUN", "equipment", "экипировка"),
    rule("known", IT, "(=эту|=этого) <_:CARD_NAME>"),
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
    rule(
        "qualifier",
        Distinction("newcomer"),
        ", которое вошло в игру в (предыдущий|прошлый) ход противника",
    ),
    rule(
        "qualifier",
        partial(_by_cost, relation="<="),
        "такой же или меньшей стоимости",
        with_span=True,
    ),
    rule("qualifier", partial(_by_cost, relation="<"), "меньшей стоимости", with_span=True),
    rule("qualifier", partial(_by_cost, relation="="), "(той|такой) же стоимости", with_span=True),
    rule("qualifier", Sharing("name", IT), "с (таким|тем) же названием", PREFERRED),
    rule("STAT", "strike", "(сила|значение) удара"),
    rule("adjective", Distinction("multi-element"), "мультистихийный"),
    means(
        "qualifier", "[,] принадлежащее к (какой-либо|любой) стихии", ", кроме нейтральных существ"
    ),
    means("bound", "<n:NUMBER> {COIN} (или|и) <way:more_or_less>", "{n} или {way}"),
    means(
        "condition",
        "у противника в руке <way:more_or_less> карт , чем у вас",
        "у противника {way} карт в руке , чем у вас",
    ),
    rule("player", "target player", "=игрок", 2),
    rule("KEYWORD", "Stealth on arrival", "скрытность", PREFERRED),
]
