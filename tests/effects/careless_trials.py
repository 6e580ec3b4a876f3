"""Each fault of careless_shuffle.py is impossible or is reported, until none is left.

This runs only in the copy of the package that test_adding_a_verb.py makes.
"""

import pytest
from kitchentable.effects.verbs.zones.careless_shuffle import SPEC, Shuffle

from kitchentable.ai.cards import verbs as bots
from kitchentable.ai.cards.rows.base import aimed, piece_row
from kitchentable.effects.verbs.removal_verb import RemovalVerb, ZoneChangeVerb
from kitchentable.effects.zones import send_back
from tests.cards.designer import mistakes_in
from tests.effects.node_checks import check_node
from tests.games.tragic import scenario as tragic

TEXT = SPEC.examples[0]


def try_all():
    set_row(worth=-5.5, share=-1.0)
    check_what_cannot_go_wrong()
    check_each_fault_is_reported()
    check_what_a_later_it_may_mean()
    set_row(worth=5.5, share=-1.0)
    is_reported("its row's worth")
    set_row(worth=-5.5, share=1.0)
    is_reported("its row's share")
    set_row(worth=-5.5, share=-1.0)
    Shuffle.finds_dead = True
    is_reported("dies, whisk it .* is accepted, but did nothing")


def check_what_cannot_go_wrong():
    foe = tragic.side(units=[{"card": tragic.SCOUT, "upgrades": [tragic.PLATE]}])
    table = tragic.dose("Whisk target unit into its owner's deck.", tragic.SCOUT, (), foe)
    assert table.foe.morgue == ["Plate"]
    assert mistakes_in("Whisk all creatures into their owners' decks.", "spell") == []
    for card in ("it", "this"):
        (mistake,) = mistakes_in(f"When this dies, whisk {card} into its owner's deck.")
        assert "the card has died" in mistake


def check_each_fault_is_reported():
    is_reported('says "its" of several')
    Shuffle.english = lambda self, say: (
        f"whisk {say.selector(self.target)} into {say.owners(self.target, 'deck')}"
    )
    is_reported("put a token into a pile")
    Shuffle.affect = lambda self, state, _, pieces: ZoneChangeVerb.take_out(self, state, pieces)
    Shuffle.put_away = lambda self, state, piece: None
    is_reported("lost or made a card")
    Shuffle.put_away = lambda self, state, piece: send_back(state, piece.seat, piece.card, "deck")
    is_reported('"it" has left play')
    Shuffle.check = RemovalVerb.check
    is_reported("is a leader")
    Shuffle.fitting = RemovalVerb.fitting
    is_reported("is a leader")  # After "When a creature or hero is wounded,".
    Shuffle.affect, Shuffle.take_out = RemovalVerb.affect, ZoneChangeVerb.take_out
    check_node(SPEC, f"`{TEXT}`")


def check_what_a_later_it_may_mean():
    opening = "When another creature arrives, whisk"
    assert "has left play" in mistakes_in(f"{opening} it into its owner's deck, then cure it.")[0]
    assert mistakes_in(f"{opening} this into its owner's deck, then cure it.") == []


def is_reported(said):
    with pytest.raises((AssertionError, ValueError), match=said):
        check_node(SPEC, f"`{TEXT}`")


def set_row(worth, share):
    _, bots.ROWS[Shuffle] = piece_row(
        Shuffle,
        worth=lambda prices, e: aimed(e, worth),
        share=lambda e, piece: share,
        traits=bots.Trait.NONE,
    )
