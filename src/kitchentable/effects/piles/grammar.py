"""Naming cards out of play: "up to two creatures from your graveyard", "one of them"."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from kitchentable.cards.language.amount import CHOSEN, Amount
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.selectors import IT, THIS, Pick, Selector, Who
from kitchentable.cards.language.spec import Rule, has_deck_order, has_decks, has_grid
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake
from kitchentable.effects.amounts.number import ONE, Number
from kitchentable.effects.piles.lot import Owner, Source, any_card

GONE = replace(IT, kinds=frozenset([""]))
"""It equals `it`, but fits no card in play."""


class Pile(NamedTuple):
    source: Source
    whose: Owner = "you"


DECK = Pile("deck")


class Some(NamedTuple):
    cards: Selector
    amount: Amount = ONE
    optional: bool = False
    pile: Pile = Pile("")


def _some(
    game: Vocabulary,
    group: Selector | None = None,
    amount: Amount = ONE,
    pick: Pick = "target",
    optional: bool = False,
    other: bool = False,
    random: bool = False,
) -> Some | None:
    if amount == Number(CHOSEN):
        return None
    cards = group or any_card(game)
    cards = replace(cards, pick="random" if random else pick, other=other or cards.other)
    if optional and cards.pick == "random":
        return None
    return Some(cards, amount, optional)


def _all(game: Vocabulary, group: Selector | None = None, optional: bool = False) -> Some:
    return Some(replace(group or any_card(game), pick="all"), ONE, optional)


def _bare(game: Vocabulary, group: Selector, span: Span, random: bool = False) -> Some | None:
    """With no article, a singular is one to choose, and a plural is all of them."""
    first = span.words[0].text.casefold()
    one = first == "карту" or (span.agrees("sing", "accs") and first != "карты")
    return _some(game, group, random=random) if one else None if random else _all(game, group)


def at(game: Vocabulary, some: Some, pile: Pile, random: bool = False) -> Some | None:
    """A pile holds its owner's cards, so a side has nothing to add."""
    cards = some.cards
    if cards.side == "enemy" and pile == Pile("graveyard"):
        raise Mistake(game.in_dialect(Reason("recover.enemy_card")))
    if cards.player or cards.side == "enemy" or (cards.side and pile.whose != "you"):
        raise Mistake("piles.side")
    if random and (cards.pick != "target" or some.optional):
        return None
    return some._replace(cards=replace(cards, pick="random") if random else cards, pile=pile)


def _dead(
    game: Vocabulary, group: Selector, amount: Amount = ONE, pile: Pile | None = None
) -> Some | None:
    some, pile = _some(game, group, amount), pile or Pile("graveyard")
    return at(game, some, pile) if some and pile.source == "graveyard" else None


def _at(source: Source, whose: Owner = "you") -> object:
    return lambda game, some: at(game, some, Pile(source, whose))


def _end(game: Vocabulary, end: Source, pile: Pile = DECK, amount: Amount = ONE) -> Some | None:
    return (
        Some(any_card(game), amount, False, Pile(end, pile.whose))
        if pile.source == "deck"
        else None
    )


def _whole(game: Vocabulary, pile: Pile) -> Some | None:
    if pile.whose in ("anyone", "any opponent") or pile.source == "exile":
        return None
    return _all(game)._replace(pile=pile)


def _pile(game: Vocabulary, source: Source, whose: Owner = "you") -> Pile:
    return Pile(source, whose)


def _an_opponent(game: Vocabulary) -> Owner:
    return "any opponent" if game.dialect.each_opponent else "opponent"


def _player(game: Vocabulary, player: Who) -> Owner | None:
    return None if player == "you" else player


def _this(game: Vocabulary, this: Selector, pile: Pile) -> Some | None:
    return Some(this, pile=pile) if this == THIS else None


_UP_TO = "<optional:at_most>"
_RANDOM = "[<random:at_random>]"

RULES = [
    # How many, and which.
    Rule(
        "some",
        _some,
        en=[
            f"[{_UP_TO}] <amount> [<pick>] <group> {_RANDOM}",
            f"(<other:another> [<pick>]|<pick>) <group> {_RANDOM}",
        ],
        ru=[
            f"[{_UP_TO}] <amount> [[<other:another>] <pick>] <group> {_RANDOM}",
            f"[<other:another>] <pick> <group> {_RANDOM}",
        ],
    ),
    Rule("some", _bare, ru=f"<group> {_RANDOM}", penalty=1, with_span=True),
    Rule(
        "some",
        _all,
        en="(all|each|<optional:any_number> of [target]) <group>",
        ru="(все|каждый|<optional:any_number>) <group>",
    ),
    Rule("at_most", True, en="up to|at most", ru="[вплоть] до|не (больше|более) [чем]|максимум"),
    Rule("any_number", True, en="any number", ru="любое (число|количество)"),
    Rule("at_random", True, en="at random", ru="наугад|случайным образом"),
    Rule(
        "so_many",
        _some,
        en=f"[{_UP_TO}] <amount:bare_amount>",
        ru=f"[{_UP_TO}] <amount:bare_amount>",
    ),
    Rule("so_many", _all, en="<optional:any_number>", ru="<optional:any_number>"),
    # Whose pile.
    Rule(
        "pile",
        _pile,
        en="<whose:pile_owner> <source:pile_name>",
        ru=["[<whose:pile_owner>] <source:pile_name>", "<source:pile_name> <whose:of_owner>"],
    ),
    Rule("pile", Pile("exile", "anyone"), en="exile", ru="изгнания", penalty=-1),
    Rule("pile_name", "hand", en="hand", ru="руки", needs=has_decks),
    Rule("pile_name", "deck", en="deck", ru="колоды", needs=has_deck_order),
    Rule("pile_name", "graveyard", en="graveyard|discard pile", ru="кладбища|=сброса"),
    Rule("pile_name", "exile", en="exile", ru="изгнания", borrowed=True),
    Rule("pile_owner", "you", en="your|ur", ru="ваш"),
    Rule("pile_owner", "that player", en="their|his or her", ru="=его|=их"),
    Rule("pile_owner", "anyone", en="any|a [player <_of>]", ru="любой"),
    Rule("pile_owner", "everyone", en="each|all|<_everyone> <_of>", ru="каждый|=все|=всех"),
    Rule(
        "pile_owner",
        "opponent",
        en="<_opponents> [<_of>]|[the] (enemy|opponent) [<_of>]",
        ru="вражеский",
    ),
    Rule("pile_owner", _an_opponent, en="(a|any) opponent <_of>"),
    Rule("pile_owner", en="<referred_player> <_of>"),
    Rule("of_owner", _player, ru="<player>"),
    Rule("of_owner", "everyone", ru="каждого игрока", needs=has_grid),
    Rule("of_owner", "anyone", ru="любого игрока", borrowed=True),
    Rule("of_owner", _an_opponent, ru="любого противника"),
    # Cards and where they are.
    Rule(
        "lot",
        at,
        en=f"<some> <_from> <pile> {_RANDOM}",
        ru=f"<some> <_from> <pile> {_RANDOM}",
    ),
    Rule(
        "lot",
        _dead,
        en="<amount> dead <group> [from <pile>]",
        ru="[<amount>] (погибшее|мёртвое) <group> [(из|с|со) <pile>]",
        borrowed=True,
    ),
    Rule("_from", en="from|in|out of", ru="из|с|со|на|в"),
    Rule("lot", _this, en="<this> from <pile>", ru="<this> (из|с|со) <pile>", borrowed=True),
    Rule("lot", _whole, en="<pile>", ru="[всю] <pile>"),
    Rule(
        "lot",
        _at("hand", "that player"),
        en="<some> from it",
        ru="<some> (из =неё|оттуда)|(из =неё|оттуда) <some>",
    ),
    Rule(
        "lot",
        _end,
        en=[
            "[the] <end> [<amount>] card [(of|from) <pile>]",
            "<amount> card (from|off) [the] <end> of <pile>",
        ],
        ru=[
            "([<amount>] <end>|<end> <amount>) карты [[из|с] <pile>]",
            "[<amount>] карты <end:from_end> <pile>",
        ],
        needs=has_deck_order,
    ),
    Rule("end", "top", en="top", ru="верхние"),
    Rule("end", "bottom", en="bottom", ru="нижние"),
    Rule("from_end", "top", ru="с верха|сверху"),
    Rule("from_end", "bottom", ru="с низа|снизу"),
    Rule(
        "lot",
        lambda game: _all(game)._replace(pile=Pile("exiled")),
        en="[all|each|the] card exiled (with|by) <_:this>",
        ru="[все] изгнанные <_:this> карты",
    ),
    # Those that earlier words took.
    Rule("lot", en="<among>", ru="<among>"),
    Rule(
        "among",
        _at("among"),
        en=[
            "<some> (from [among]|among) <_them>",
            "<some:so_many> of <_them>",
            "<some> (revealed|milled) this way",
        ],
        ru=[
            "<some> (из|среди) <_them>",
            "<some:so_many> из <_them>",
            "[находящуюся] (из|среди) <_them> <some>",
        ],
    ),
    Rule("among", _at("among"), en="<some:so_many>", ru="<some:so_many>", penalty=1),
    Rule(
        "_them",
        en="them|(those|these|the) [revealed|milled|exiled] cards",
        ru="=них|=этих карт",
    ),
    Rule(
        "among",
        lambda game: _all(game)._replace(pile=Pile("rest")),
        en="the (rest [of the cards|of them]|other [cards]|remaining cards)",
        ru="[все] (остальные|оставшиеся) [карты]|=другую|=вторую",
    ),
    Rule(
        "known",
        GONE,
        en="the (sacrificed|exiled|discarded|revealed|milled|found|drawn) <_noun>",
        ru="(пожертвованный|принесённый в жертву|изгнанный|сброшенный|показанный|найденный) "
        "<_:NOUN>",
        borrowed=True,
        penalty=1,
    ),
]
