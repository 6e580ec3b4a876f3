"""The cards that one game may meet. It never changes, so every copy of the game shares it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

from kitchentable.cards.card import Card, texts_of
from kitchentable.cards.files.keyword_rows import definition_of, definitions_of, row_of
from kitchentable.cards.files.rows import saved_card
from kitchentable.cards.keywords import extended
from kitchentable.cards.language.amount import X
from kitchentable.cards.language.effect import Effect, Effects
from kitchentable.cards.language.parts import Node, descendants
from kitchentable.cards.language.selectors import REFERRED
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.tree import (
    ANNOUNCED,
    IN_VALHALLA,
    PLAYED,
    Ambush,
    Costs,
    Keyword,
    Trigger,
    Triggered,
)
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import expect
from kitchentable.core.state import Json
from kitchentable.effects.data.attack_keywords import EXTENDED_KEYWORDS
from kitchentable.effects.data.keywords import CORPSE_EATING
from kitchentable.effects.data.listening import MOMENTS, OF_DELIVERIES, OF_FIGHTS, listening_of
from kitchentable.effects.data.rule_changes import gives_flash


class Catalogue:
    __slots__ = (
        *("adds_funds", "ambushes", "cards", "guessed", "instants", "listed", "open_lists"),
        *("possible_cards", "saves", "secret", "looks_back", "recalled", "watched"),
        "extended",
        *("has_unread", "has_x", "names_fighters", "prices_vary"),
        *("buried_statics", "buried_triggers", "has_powers_away", "reads_decks", "keeps_graves"),
        *("attaches", "flashers", "defined", "definitions", "vocabularies"),
        *("awaited", "counts_games", "heard", "hears_blows", "hears_fights", "polls"),
        "hears_deliveries",
    )

    def __init__(
        self, possible_cards: Sequence[Iterable[Card]], open_lists: bool, secret: Sequence[int] = ()
    ) -> None:
        self.possible_cards = [
            sorted(set(cards), key=lambda card: card.name) for cards in possible_cards
        ]
        """For each seat, the cards that it may have, as far as the others know."""
        self.open_lists = open_lists
        """Whether the bots know every deck's list. Nobody knows a sealed or a drafted one."""
        self.secret = tuple(secret)
        """The seats whose lists are kept from other people, until the game is over."""
        self.listed = [open_lists and seat not in secret for seat in range(len(possible_cards))]
        """For each seat, whether everyone knows its list."""
        self.guessed = [not open_lists] * len(possible_cards)
        """For each seat, whether resampling must make up its unseen cards."""
        self.cards = {card.name: card for cards in self.possible_cards for card in cards}
        self.definitions = {one for card in self.cards.values() for one in definitions_of(card)}
        """Those of the keywords that its cards have or give."""
        self.defined = frozenset([definition.name for definition in self.definitions])
        self.vocabularies: dict[Vocabulary, Vocabulary] = {}
        self.ambushes: dict[str, list[tuple[int, Card, Ambush]]] = {}
        for seat, cards in enumerate(self.possible_cards):
            for card in cards:
                for ambush in card.rules.ambushes:
                    for trigger in ambush.trigger.alternatives():
                        one = Ambush(ambush.cost, trigger)
                        event = (
                            ANNOUNCED
                            if card.counters and trigger.event == PLAYED
                            else trigger.event
                        )
                        self.ambushes.setdefault(event, []).append((seat, card, one))
        self.buried_triggers: dict[str, list[tuple[Card, int, Triggered]]] = {}
        """By event, the abilities that go off in a graveyard."""
        for _, card in sorted(self.cards.items()):
            for number, ability in card.buried_triggers:
                self.buried_triggers.setdefault(ability.trigger.event, []).append(
                    (card, number, ability)
                )
        self.buried_statics = [
            (card, static)
            for _, card in sorted(self.cards.items())
            for static in card.statics
            if any(condition.acts_from for condition in static.conditions)
        ]
        self.has_powers_away = any(card.powers_away for card in self.cards.values())
        listening = [listening_of(card) for card in self.cards.values()]
        self.recalled = frozenset([one for card in self.cards.values() for one in _recalls(card)])
        """The events that the turn's history holds."""
        self.recalled |= frozenset([event for one in listening for event in one.recalled])
        self.heard = self.recalled.union([event for one in listening for event in one.heard])
        """The events of all its cards' triggers. The rules need not notice any other."""
        self.awaited = frozenset([event for one in listening for event in one.awaited])
        """Those that a delayed effect or a duration may be waiting for."""
        self.hears_blows = any(one.blows for one in listening)
        self.hears_deliveries = not self.heard.isdisjoint(OF_DELIVERIES)
        self.hears_fights = not self.heard.isdisjoint(OF_FIGHTS)
        self.counts_games = any(one.counts_games for one in listening)
        """Whether some ability counts its times in the whole game."""
        self.polls = any(one.polls for one in listening)
        """Whether some duration or trigger must be asked after every step."""
        self.watched = tuple(
            dict.fromkeys(
                [*self.ambushes, *self.buried_triggers, *sorted(self.awaited | self.recalled)]
            )
        )
        """The events that matter though no card in play waits for them."""
        self.has_unread = any(card.unread for card in self.cards.values())
        """Whether some card is played by hand."""
        if self.has_unread:
            self.watched = tuple(dict.fromkeys([*self.watched, *MOMENTS]))
        self.names_fighters = any(map(_names_fighters, self.cards.values()))
        """Whether some card asks which are attacking or blocking."""
        self.looks_back = any(map(_looks_back, self.cards.values()))
        """Whether some card asks about one that has left play, or about an earlier effect."""
        self.extended = any(map(_is_extended, self.cards.values()))
        """Whether some card needs Berserk's attacks to take all of their steps (B30)."""
        self.looks_back |= self.extended
        self.has_x = any(map(_has_x, self.cards.values()))
        self.prices_vary = any(map(_changes_prices, self.cards.values()))
        """Whether a price can differ from the printed cost with no static ability to change it."""
        self.instants = [
            sorted([card for card in cards if card.instant], key=lambda card: card.cost)
            for cards in self.possible_cards
        ]
        """Those of each seat's possible cards that never come into play, the cheapest first."""
        shared = any(True in _gives_flash(card) for card in self.cards.values())
        self.flashers = [
            [
                card
                for card in cards
                if (shared or _gives_flash(card))
                and not (card.instant or card.kind in card.vocabulary.sources)
            ]
            for cards in self.possible_cards
        ]
        """Those of the others that some text might let be played as answers."""
        effects = [(card, effect) for card in self.cards.values() for effect in _effects_of(card)]
        self.attaches = any(card.first_target and not card.instant for card in self.cards.values())
        """Whether some card is played on another."""
        self.reads_decks = self.has_unread or any(effect.reads_the_deck for _, effect in effects)
        """Whether the order of a deck can matter in a game that deals no hand."""
        self.keeps_graves = any(one.graves for one in listening)
        """Whether some card minds how another died, or comes back from a graveyard."""
        self.saves = any(effect.saves for _, effect in effects)
        """Whether some card can save a dying one."""
        self.adds_funds = any(
            effect.resource_gained in card.vocabulary.resources[:1] for card, effect in effects
        )
        """Whether some card can add to a seat's funds in the middle of a turn."""

    def vocabulary_of(self, card: Card) -> Vocabulary:
        """Its own, with the keywords that the game's other cards could give it."""
        return self.extending(card.vocabulary.base or card.vocabulary)

    def extending(self, base: Vocabulary) -> Vocabulary:
        if base not in self.vocabularies:
            self.vocabularies[base] = extended(base, self.definitions)
        return self.vocabularies[base]

    def save(self) -> Json:
        keywords = [row_of(definition) for definition in sorted(self.definitions)]
        return {
            **({"keywords": keywords} if keywords else {}),
            "cards": [self.cards[name].row() for name in sorted(self.cards)],
            "suspects": [[card.name for card in cards] for cards in self.possible_cards],
            "open_lists": self.open_lists,
            "secret": list(self.secret),
        }

    @classmethod
    def load(cls, data: Json, vocabulary: Vocabulary) -> Catalogue:
        definitions = [definition_of(row, vocabulary) for row in data.get("keywords", ())]
        vocabulary = extended(vocabulary, definitions)
        cards = {row["name"]: saved_card(row, vocabulary) for row in data["cards"]}
        possible_cards = [[cards[name] for name in names] for names in data["suspects"]]
        secret = [expect(seat, int) for seat in data.get("secret", ())]
        return cls(possible_cards, expect(data["open_lists"], bool), secret)


@lru_cache(maxsize=8192)
def _effects_of(card: Card) -> Effects:
    return tuple([effect for text in texts_of(card) for effect in text.walk()])


@lru_cache(maxsize=8192)
def _names_fighters(card: Card) -> bool:
    """A keyword that it gives may do so."""
    words = [part for part in descendants(card.rules) if type(part) is str]
    return "attacking" in words or "blocking" in words or bool(definitions_of(card))


@lru_cache(maxsize=8192)
def _looks_back(card: Card) -> bool:
    """What a keyword that it gives stands for counts too."""
    for part in descendants(card.rules):
        if isinstance(part, Trigger) and (part.other or part.nth or part.event in OF_FIGHTS):
            return True
        if isinstance(part, Trigger) and part.event == IN_VALHALLA:
            return True  # Its killer may have died first.
        if isinstance(part, Node):
            if part.looks_back:
                return True
        elif isinstance(part, str) and (
            part in {*REFERRED, CORPSE_EATING} or part in card.vocabulary.defined
        ):
            return True
    return False


@lru_cache(maxsize=8192)
def _is_extended(card: Card) -> bool:
    """Any keyword may be given by hand."""
    if not card.vocabulary.has_grid:
        return False
    return not card.enforced or any(
        (isinstance(part, Node) and part.is_extended)
        or (isinstance(part, Costs) and (part.action or part.instant))
        or (isinstance(part, Keyword) and part.name in EXTENDED_KEYWORDS)
        or (isinstance(part, Trigger) and event_of(part.event).extended)
        for part in descendants(texts_of(card))
    )


@lru_cache(maxsize=8192)
def _has_x(card: Card) -> bool:
    """In its own text, or in that of a keyword that it gives."""
    return any(type(part) is int and abs(part) == X for part in descendants(card.rules)) or any(
        "X" in row_of(one).get("text", "") for one in definitions_of(card)
    )


@lru_cache(maxsize=8192)
def _changes_prices(card: Card) -> bool:
    parts = descendants(card.rules)
    own = any(isinstance(part, Effect) and part.changes_prices for part in parts)
    return own or bool(definitions_of(card))


@lru_cache(maxsize=8192)
def _recalls(card: Card) -> tuple[str, ...]:
    nodes = [part for part in descendants(texts_of(card)) if isinstance(part, Node)]
    return tuple([event for node in nodes for event in node.recalls])


@lru_cache(maxsize=8192)
def _gives_flash(card: Card) -> tuple[bool, ...]:
    """For each of its static abilities that does, whether that is to a group."""
    return tuple([bool(one.group.nouns) for one in card.statics if gives_flash(one, card)])
