"""A pair of games on one deal: with a card, and with a plain stand-in in its place."""

from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from kitchentable.cards.card import Card
from kitchentable.cards.files.sets import CardSet
from kitchentable.games import library_of
from kitchentable.games.library import Library
from kitchentable.lab.balance import deck_variants
from kitchentable.lab.crashes import Crash
from kitchentable.lab.match import Match, Source
from kitchentable.lab.playing import Outcome, play
from kitchentable.lab.tracking import early_cards

DECKLESS = ("draft", "position")


class DeckChoice(NamedTuple):
    """The decks that a card is tested in, and those that they play against."""

    format: str
    hosts: tuple[Source, ...]
    rivals: tuple[Source, ...]


class Pairs(NamedTuple):
    """Some pairs to play. The card is always the first contestant's."""

    match: Match
    """As it was asked for, before any deck made room for a card."""
    wanted: tuple[tuple[str, int], ...]
    """Each one's card, and its number among that card's pairs."""

    def play(self, place: int) -> tuple[Outcome, ...]:
        """No game if no deck may hold the card, and only the first if that did not draw it."""
        name, number = self.wanted[place]
        match = _with_card_early(self.match, name, number)
        if match is None:
            return ()
        first = play(match, number, track=True)
        if isinstance(first, Crash) or first.stats is None:
            return (first,)
        own = first.stats.seats[match.seating(number).index(0)]
        if name not in own.drawn and not _is_leader(_card(match, name)):
            return (first,)
        return first, play(replace(match, plain=name), number)


def _with_card_early(asked: Match, name: str, number: int) -> Match | None:
    """A deal in which the card comes early. A game without it would say nothing of it."""
    library, card = library_of(asked.game), _card(asked, name)
    decks = asked.decks or tuple(each.lists[0] for each in asked.among)
    cards = library.cards(asked.options.get("cards"))
    format = deck_variants.format_of(library, asked)
    choice = _decks_for(library, cards, format, decks, card)
    if choice is None:
        return None
    seats = len(asked.bots)
    lap, host = divmod(number // seats, len(choice.hosts))
    rivals = [choice.rivals[(host + lap + n) % len(choice.rivals)] for n in range(1, seats)]
    options = {key: value for key, value in asked.options.items() if key not in DECKLESS}
    if choice.format != format:
        options[deck_variants.format_option(library, asked.game)] = choice.format
    # Between unlike bots, the better one would win whatever the card does.
    match = Match(asked.game, asked.bots[:1] * seats, 0, options, (choice.hosts[host], *rivals))
    seat = match.seating(number).index(0)
    deals = (replace(match, seed=asked.seed_for(number, f"trial {name} {n}")) for n in count())
    return next(
        deal for deal in deals if _is_leader(card) or name in early_cards(deal.start(number), seat)
    )


@lru_cache(maxsize=256)
def _decks_for(
    library: Library, cards: CardSet, format: str, decks: tuple[Source, ...], card: Card
) -> DeckChoice | None:
    """The decks that were asked for if one of them may hold the card, and else bundled ones."""
    choices = [
        (each, deck_variants.bundled_decks(library, each)) for each in (format, *library.formats)
    ]
    for tried, sources in [(format, decks), *choices]:
        read = {source: library.read(source, cards, tried) for source in sources}
        legal = {s: deck for s, deck in read.items() if not library.problems(deck, tried)}
        holding = [source for source, deck in legal.items() if card in deck_variants.cards_of(deck)]
        variants = (deck_variants.with_card(library, deck, card, tried) for deck in legal.values())
        if hosts := holding or [deck_variants.as_file(deck) for deck in variants if deck]:
            return DeckChoice(tried, tuple(hosts), tuple(legal))
    return None


def _card(match: Match, name: str) -> Card:
    card = library_of(match.game).cards(match.options.get("cards")).find(name)
    assert card is not None
    return card


def _is_leader(card: Card) -> bool:
    return card.kind == card.vocabulary.leader
