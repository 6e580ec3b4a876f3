"""What can be counted: "friendly creature", "card in your hand", "prayer you have"."""

from typing import TypeAlias

from kitchentable.cards.language.selectors import (
    SIDE_OF,
    Allegiance,
    Cards,
    Selector,
    Stock,
    TheirCards,
    Who,
    Zone,
    owned_by,
)
from kitchentable.cards.language.spec import Rule, has_decks
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.core.problems import Mistake

Place: TypeAlias = tuple[Zone, Who]
"""With "everyone" if it does not say whose."""


def one_side(player: Who) -> Allegiance:
    if player not in ("you", "opponent"):
        raise Mistake("text.count_for_one_player")
    return SIDE_OF[player]


def in_zone(game: Vocabulary, group: Selector, place: Place) -> Cards:
    zone, player = place
    if zone in ("hand", "deck") and (group.has_filters or group.nouns != (ANY_CARD,)):
        raise Mistake("text.secret_hand" if zone == "hand" else "condition.secret_deck")
    return Cards(owned_by(group, player), zone)


def _place(game: Vocabulary, zone: Zone, player: Who = "everyone") -> Place:
    return zone, player


RULES = [
    Rule("quantity", lambda game, resource: Stock(resource, ""), en="<RESOURCE>", ru="<RESOURCE>"),
    Rule(
        "quantity",
        lambda game, resource, player: Stock(resource, one_side(player)),
        en="<RESOURCE> <player:controller> (has|controls)",
        ru="<RESOURCE> у <player:controller>",
    ),
    Rule("quantity", Cards, en="<group> [<_in_play>|equipped]", ru="<group> [<_in_play>]"),
    Rule("quantity", in_zone, en="<group> <place>", ru="<group> <place>"),
    Rule(
        "quantity",
        lambda game, group, zone: TheirCards(in_zone(game, group, (zone, "everyone"))),
        en="<group> in their <zone>",
        ru="<group> (в|на) (=его|=их) <zone>",
    ),
    Rule(
        "place",
        _place,
        en="in <player:whose> <zone>",
        ru=["(в|на) <player:whose> <zone>", "(в|на) <zone> [<player:owner>|у <player:controller>]"],
    ),
    Rule("place", ("hand", "everyone"), en="in hand", needs=has_decks),
    Rule("whose", "you", ru="ваш"),
    Rule("zone", "hand", en="hand", ru="руке", needs=has_decks),
    Rule("zone", "deck", en="deck", ru="колоде", needs=has_decks),
    Rule("zone", "graveyard", en="graveyard", ru="кладбище"),
]
