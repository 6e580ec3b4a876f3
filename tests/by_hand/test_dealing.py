"""Which games may hold cards that are played by hand, and who is dealt them."""

import json

import pytest

import kitchentable as kt
from kitchentable.core.game import state_of
from kitchentable.effects.by_hand.acts import cards_by_hand
from kitchentable.games import library_of
from kitchentable.lab.balance.deck_variants import custom_cards
from kitchentable.lab.match import Match
from tests.by_hand.tables import SINGER, SONG, half_by_hand, heroes_game
from tests.games.heroes.scenario import WOLF, hero, side
from tests.games.scenario import set_file


def test_without_the_option_they_are_refused_by_name():
    foe = side(SINGER, hero=hero("Bard", "By hand: Hum."))

    with pytest.raises(ValueError, match=r"played by hand.*: Bard, Singer, Song\.$"):
        heroes_game(side(WOLF, deck=[SONG]), foe, by_hand=False)
    with pytest.raises(ValueError, match="by_hand is False or True"):
        kt.new_game("heroes", by_hand="yes")


def test_a_set_may_hold_some_that_no_deck_does():
    game = kt.new_game("heroes", 1, cards=set_file(SINGER))

    assert "by_hand" not in game.view(None)
    assert "by_hand" not in json.loads(kt.dumps(game))["state"]


def test_none_is_in_a_booster_or_a_draft():
    sealed = kt.new_game("heroes", 1, by_hand=True, format="sealed", cards=half_by_hand("heroes"))
    draft = kt.new_game("berserk", 1, by_hand=True, draft=True, cards=half_by_hand("berserk"))

    assert [cards_by_hand(state_of(sealed), seat) for seat in (0, 1)] == [[], []]
    assert all(card.enforced for side in state_of(draft).sides for card in side.pack)


def test_the_lab_has_no_use_for_them():
    library = library_of("heroes")

    assert [card.name for card in custom_cards(library, library.cards(set_file(SINGER, WOLF)))] == [
        "Wolf"
    ]
    with pytest.raises(ValueError, match="Bots cannot play cards by hand"):
        Match("heroes", ("easy", "easy"), seed=1, options={"by_hand": True}).check()
