"""The standard wording of an effect on cards out of play."""

from __future__ import annotations

from dataclasses import replace

from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, GENITIVE
from kitchentable.cards.language.words import NUMBER_WORDS
from kitchentable.core.messages import plural_class
from kitchentable.effects.piles.lot import Lot
from kitchentable.effects.verbs.player_verb import Clause
from kitchentable.effects.verbs.zones.destination import Destination

VERBS = {
    "put": ("put", "puts", "положите", "кладёт"),
    "play": ("put", "puts", "введите", "вводит"),
    "deck": ("shuffle", "shuffles", "втасуйте", "втасовывает"),
    "exile": ("exile", "exiles", "изгоните", "изгоняет"),
    "look": ("look at", "looks at", "посмотрите", "смотрит"),
    "reveal": ("reveal", "reveals", "покажите", "показывает"),
    "choose": ("choose", "chooses", "выберите", "выбирает"),
    "search": ("search", "searches", "найдите", "находит"),
    "discard": ("discard", "discards", "сбросьте", "сбрасывает"),
    "mill": ("mill", "mills", "положите", "кладёт"),
    "draw": ("draw", "draws", "возьмите", "берёт"),
}
PILES = {
    "hand": ("из", "руки", "руку", "f"),
    "deck": ("из", "колоды", "колоду", "f"),
    "graveyard": ("с", "кладбища", "кладбище", "n"),
    "morgue": ("из", "морга", "морг", "m"),
    "exile": ("из", "изгнания", "изгнание", "n"),
}
"""The preposition for "from", the genitive, the accusative and the gender."""
OWN = {
    "you": {"f": ("вашей", "вашу"), "n": ("вашего", "ваше"), "m": ("вашего", "ваш")},
    "own": {"f": ("своей", "свою"), "n": ("своего", "своё"), "m": ("своего", "свой")},
    "anyone": {"f": ("любой", "любую"), "n": ("любого", "любое"), "m": ("любого", "любой")},
}


def verbs_of(deed: str, to: Destination | None) -> tuple[str, str, str, str]:
    return VERBS.get(to.zone, VERBS["put"]) if to else VERBS[deed]


def english(lot: Lot, say: Wording) -> Clause:
    imperative, third, _, _ = verbs_of(lot.deed, lot.to)
    if lot.deed == "search":
        words = f"{_english_pile(lot, say)} for {_english_some(lot, say)}"
    elif lot.deed == "mill":
        words = say.amount(lot.amount, "card")
    elif lot.deed == "draw" and lot.source == "top":
        words = f"{say.amount(lot.amount, 'card')} face up"
    else:
        words = _english_cards(lot, say)
    if lot.to and lot.to.zone != "exile":
        words += f" {lot.to.english(say, _whose_destination(lot, lot.to))}"
    return Clause(imperative, third, words)


def russian(lot: Lot, say: RussianWording) -> Clause:
    _, _, imperative, third = verbs_of(lot.deed, lot.to)
    if (lot.deed, lot.source) == ("draw", ""):
        imperative, third = "вытяните", "вытянет"
    if lot.deed == "search":
        pile = _russian_pile(lot, say, GENITIVE).replace("колоды", "колоде")
        words = f"в {pile} {_russian_some(lot, say)}"
    elif lot.deed == "draw" and lot.source == "top":
        words = f"{say.amount(lot.amount, 'card')} в открытую"
    else:
        words = _russian_cards(lot, say)
    to = lot.destination if lot.deed == "mill" else lot.to
    if to and to.zone != "exile":
        words += f" {to.russian(say, _whose_destination(lot, to))}"
    return Clause(imperative, third, words)


def _whose_destination(lot: Lot, to: Destination) -> str:
    if to.zone == "play" and lot.is_own:
        return ""
    if lot.is_own or to.own:
        return "your" if lot.who == "you" else "their"
    one = lot.amount.fixed == 1 and lot.cards.pick != "all"
    return "its owner's" if one else "their owner's"


def _english_cards(lot: Lot, say: Wording) -> str:
    source, number = lot.source, lot.amount.fixed
    if source in ("", "rest"):
        return "the rest" if source else lot.cards.pick
    if source == "exiled":
        return "all cards exiled with this"
    if source == "among" and lot.is_plain and not lot.is_whole and lot.cards.pick != "random":
        some = NUMBER_WORDS[number] if number and number <= 10 else say.amount(lot.amount)
        return (
            f"{'any number' if lot.cards.pick == 'all' else 'up to ' * lot.optional + some} of them"
        )
    if source == "among":
        return f"{_english_some(lot, say)} from among them"
    pile = _english_pile(lot, say)
    if source == "until":
        return f"cards from the top of {pile} until {say.one(lot.cards)} is revealed"
    if source in ("top", "bottom") and number is None:
        return f"{say.amount(lot.amount, 'card')} from the {source} of {pile}"
    if source in ("top", "bottom"):
        return f"the {source} {'card' if number == 1 else f'{number} cards'} of {pile}"
    if lot.is_whole and lot.is_plain and source != "exile":
        return pile
    return f"{_english_some(lot, say)} from {pile}"


def _english_some(lot: Lot, say: Wording) -> str:
    cards, number = lot.cards, lot.amount.fixed
    if not cards.nouns:
        return cards.pick
    if cards.pick == "all":
        return f"{'any number of' if lot.optional else 'all'} {say.group(cards, 2)}"
    group = say.group(cards, 1 if number == 1 else 2)
    if number == 1:
        group = f"one {group}" if lot.optional else say.one(cards)
    else:
        group = say.spelt_out(lot.amount, group)
    return "up to " * lot.optional + group + " at random" * (cards.pick == "random")


def _english_pile(lot: Lot, say: Wording) -> str:
    if lot.whose == "anyone" or lot.whose == "any opponent":
        whose = "any" if lot.whose == "anyone" else "an opponent's"
    elif lot.is_own:
        whose = "your" if lot.who == "you" else "their"
    else:
        whose = f"{say.player(lot.whose)}'s"
    return "exile" if (whose, lot.zone) == ("any", "exile") else f"{whose} {say.term(lot.zone)}"


def _russian_cards(lot: Lot, say: RussianWording) -> str:
    source, number = lot.source, lot.amount.fixed
    if source in ("", "rest"):
        return "остальные" if source else say.selector(lot.cards, ACCUSATIVE)
    if source == "exiled":
        return "все изгнанные этой картой карты"
    if source == "among":
        return f"{_russian_some(lot, say)} из них"
    pile = _russian_pile(lot, say, GENITIVE)
    if source == "until":
        return f"карты с верха {pile} вплоть до {say.group(lot.cards, GENITIVE)}"
    if source in ("top", "bottom") and number is None:
        return (
            f"{say.amount(lot.amount, 'card')} {'с верха' if source == 'top' else 'с низа'} {pile}"
        )
    if source in ("top", "bottom"):
        ending = {"one": "юю карту", "few": "ие карты"}.get(plural_class(number or 0), "их карт")
        cards = ("верхн" if source == "top" else "нижн") + ending
        return f"{number} " * (number != 1) + f"{cards} {pile}"
    if lot.is_whole and lot.is_plain and source != "exile":
        return _russian_pile(lot, say, ACCUSATIVE)
    preposition = PILES[say.term(lot.zone)][0]
    preposition += "о" * (preposition == "с" and pile.startswith("св"))
    return f"{_russian_some(lot, say)} {preposition} {pile}"


def _russian_some(lot: Lot, say: RussianWording) -> str:
    cards, number = lot.cards, lot.amount.fixed
    if not cards.nouns or lot.is_whole:
        return say.selector(cards, ACCUSATIVE)
    if cards.pick == "all":
        return f"любое число {say.group(cards, GENITIVE, plural=True)}"
    words = say.several(lot.amount, replace(cards, pick="all"))
    if lot.optional and number is not None:
        words = f"{'1 ' * (number == 1)}{say.group(cards, GENITIVE, number)}"
    return "до " * lot.optional + words + " наугад" * (cards.pick == "random")


def _russian_pile(lot: Lot, say: RussianWording, case: int) -> str:
    _, genitive, accusative, gender = PILES[say.term(lot.zone)]
    pile, whose = genitive if case == GENITIVE else accusative, lot.whose
    if whose == "any opponent":
        return f"{pile} любого противника"
    if (whose, lot.zone) == ("anyone", "exile"):
        return pile
    if whose == "anyone" or lot.is_own:
        own = "own" if lot.is_own and lot.who != "you" else whose
        return f"{OWN[own][gender][case != GENITIVE]} {pile}"
    return f"{pile} {say.player(whose, GENITIVE)}"
