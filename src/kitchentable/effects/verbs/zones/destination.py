"""Where cards are put: on the bottom of your deck, or into play closed. A pile is their owner's."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import Node
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.spec import NodeSpec, Rule, has_deck_order, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary

Where: TypeAlias = Literal["hand", "top", "bottom", "deck", "graveyard", "exile", "play"]
"""Those that go into the `deck` are shuffled in."""
Order: TypeAlias = Literal["", "any", "random"]
"""Their player orders several cards, whether or not the text says "in any order"."""

ENGLISH = {"top": "on top of {} deck", "bottom": "on the bottom of {} deck", "deck": "into {} deck"}
RUSSIAN = {
    "hand": ("в {} руку", "у"),
    "top": ("на верх {} колоды", "ей"),
    "bottom": ("под низ {} колоды", "ей"),
    "deck": ("в {} колоду", "у"),
    "graveyard": ("на {} кладбище", "е"),
    "morgue": ("в {} морг", ""),
}
"""With the ending of "ваш"."""
ORDERS = {"any": " в любом порядке", "random": " в случайном порядке"}


@dataclass(frozen=True)
class Destination(Node):
    zone: Where
    own: bool = False
    """The pile is said to be that of whoever puts them there, or they come under that control."""
    closed: bool = False
    order: Order = ""

    def english(self, say: Wording, whose: str) -> str:
        """`whose` is "your", "their" or "its owner's". With none, play needs no word of control."""
        if self.zone == "play":
            closed = f" {say.vocabulary.state('closed')}" * self.closed
            return f"into play{closed}" + f" under {whose} control" * bool(whose)
        words = ENGLISH.get(self.zone, f"into {{}} {say.term(self.zone)}").format(whose)
        plural = "s" * (whose == "their owners'")
        return words + plural + f" in {self.order} order" * bool(self.order)

    def russian(self, say: RussianWording, whose: str) -> str:
        """`whose` is as in English."""
        if self.zone == "play":
            closed = f" в {say.adjective(say.vocabulary.state('closed'))[:-2]}ом виде" * self.closed
            control = {"your": " под вашим контролем", "their": " под своим контролем", "": ""}
            return f"в игру{closed}{control.get(whose, ' под контролем владельца')}"
        words, ending = RUSSIAN[say.term(self.zone)]
        theirs = {"у": "свою", "ей": "своей", "е": "своё", "": "свой"}[ending]
        own = {"your": f"ваш{ending}", "their": theirs}.get(whose)
        words = words.format(own) if own else f"{words.replace('{} ', '')} владельца"
        return words + ORDERS.get(self.order, "")


EXILE = Destination("exile")
HAND = Destination("hand")
GRAVEYARD = Destination("graveyard")


def _pile(zone: Where, en: str, ru: str, own: bool = False) -> Rule:
    """`own` is what it means if it names no player."""

    def build(game: Vocabulary, whose: bool = own, order: Order = "") -> Destination:
        return Destination(zone, whose, order=order)

    ordered = " [<order>]" * (zone in ("top", "bottom"))
    needs = has_decks if zone == "hand" else has_deck_order
    return Rule("destination", build, en=f"({en}){ordered}", ru=f"({ru}){ordered}", needs=needs)


def _into_play(
    game: Vocabulary, state: str = "", whose: bool = True, later: str = ""
) -> Destination | None:
    said = [word for word in (state, later) if word]
    return Destination("play", whose, bool(said)) if said in ([], ["closed"]) else None


_DECK = "([<whose:mine>] колоды|колоды <whose:theirs>)"

SPEC = NodeSpec(
    node=Destination,
    tag="destination",
    fields={"zone": Where, "own": bool, "closed": bool, "order": Order},
    grammar=[
        _pile(
            "hand",
            "[back] (into|to|in) [<whose:mine>] hand",
            "[обратно|себе|вам|тебе] в ([<whose:mine>] руку|руку <whose:theirs>)",
            own=True,
        ),
        _pile(
            "top",
            "[back] ((on|to|onto) [the] top [of <whose:mine> deck]|on <whose:mine> deck)|back",
            f"[обратно] ((на верх|наверх|сверху|поверх) [{_DECK}]|[сверху] на {_DECK})|обратно",
        ),
        _pile(
            "bottom",
            "(on|at|to) [the] bottom [of <whose:mine> deck]|under <whose:mine> deck",
            f"(под низ|вниз|в низ|на дно) [{_DECK}]|под {_DECK}",
        ),
        _pile(
            "deck",
            "[back] (into|in) <whose:mine> deck",
            f"[обратно] в {_DECK}",
        ),
        _pile(
            "graveyard",
            "(into|in|to) <whose:mine> (graveyard|discard pile)",
            "(на|в) ([<whose:mine>] (кладбище|=сброс)|кладбище <whose:theirs>)",
        ),
        Rule(
            "destination",
            _into_play,
            en="[back] <_into_play> [<STATE>] [under <whose:mine> control [<later:STATE>]]",
            ru="<_into_play> [<state:entering>] [<whose:control> [<later:entering>]]",
            needs=has_decks,
        ),
        Rule("entering", ru="в <STATE> (виде|состоянии)|<STATE>"),
        Rule("control", True, ru="под ваш контролем"),
        Rule("control", False, ru="под контролем <_:theirs>"),
        Rule("mine", True, en="your|ur", ru="ваш"),
        Rule(
            "mine", False, en="(its|their) owner <_of>|their|the|that player <_of>", ru="=его|=их"
        ),
        Rule("theirs", False, ru="[его|её|их] (владельца|хозяина)"),
        Rule("order", "any", en="in any order", ru="в любом порядке"),
        Rule("order", "random", en="in [a] random order", ru="в случайном порядке"),
    ],
    examples=[
        "Put target creature on top of its owner's deck.",
        "Put the top 2 cards of your deck into your hand.",
        "Shuffle target creature into its owner's deck.",
        "Put a creature from your deck into your graveyard.",
        "Put a creature from your hand into play closed.",
        "Put a creature from any graveyard into play under your control.",
        "Put a creature from any graveyard into play under its owner's control.",
        "Put two cards from your hand on the bottom of your deck in any order.",
        "Put your hand on the bottom of your deck in a random order.",
    ],
)
