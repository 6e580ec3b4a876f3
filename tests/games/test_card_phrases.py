"""A card game's phrases are laid over those that all card games share."""

import re

import pytest

from tests.test_languages import ROOT, read

FORM = re.compile("(_you)?(_(zero|one|few|many|other))?$")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("game", ["heroes", "tragic", "berserk"])
def test_a_game_that_rewords_a_phrase_rewords_every_form_of_it(game, language):
    """A form that is left is the more exact, and so is said in place of the game's own."""

    def phrases(*folders):
        return {key for folder in folders for key in read(ROOT / folder / f"{language}.json")}

    shared = phrases("src/kitchentable/effects/phrases", "web/src/table/cards/locales")
    own = phrases(f"src/kitchentable/games/{game}/content/phrases", f"web/src/games/{game}/locales")
    reworded = {FORM.sub("", key) for key in own}

    assert sorted(key for key in shared - own if FORM.sub("", key) in reworded) == []
