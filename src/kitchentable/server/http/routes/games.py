"""The games on offer: their options, their bundled decks and their phrases."""

import re
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Literal

from typing_extensions import TypedDict

from kitchentable.ai import BOTS
from kitchentable.core.game import state_of
from kitchentable.core.messages import Phrasebook
from kitchentable.effects.view.faces import Face, face
from kitchentable.games import GAMES, spec_of
from kitchentable.games.spec import Choice
from kitchentable.server.http.dependencies import new_router
from kitchentable.server.http.schemas import DeckOffer
from kitchentable.server.refusal import Refusal
from kitchentable.server.tables.new_games import sample_game

PLURAL = re.compile(r"_(one|few|many|other)$")

router = new_router()


class DeckInfo(DeckOffer):
    format: str
    cover: Face
    """The first card of its list."""


class GameInfo(TypedDict):
    id: str
    options: dict[str, list[Choice]]
    barred: dict[str, list[Choice]]
    """Those of their values that this server cannot play, for want of a library."""
    decks: list[DeckInfo]
    bots: list[str]


@router.get("/games")
def list_games() -> list[GameInfo]:
    """The games on offer, with their options and decks."""
    return [_game_info(game) for game in GAMES]


@router.get("/games/{game}/phrases")
def read_phrases(game: str, language: Literal["en", "ru"] = "en") -> dict[str, str]:
    """The wording of a game's prompts, actions, events and refusals, in i18next's format.

    A phrase that has no Russian is given in English.
    """
    try:
        spec_of(game)
    except ValueError as error:
        raise Refusal.from_error(error, HTTPStatus.NOT_FOUND) from None
    return phrases_of(game, language)


@cache
def phrases_of(game: str, language: str) -> dict[str, str]:
    phrasebook = state_of(sample_game(game)).phrasebook
    if language == "en":
        return phrasebook.phrases
    files = [file.with_name(f"{language}.json") for file in phrasebook.files]
    translated = Phrasebook(*filter(Path.exists, files)).phrases
    stems = {PLURAL.sub("", key) for key in translated}
    english = {k: text for k, text in phrasebook.phrases.items() if PLURAL.sub("", k) not in stems}
    # Russian asks for plural forms that English lacks.
    plurals = {
        key.removesuffix("other") + form: text
        for key, text in english.items()
        if key.endswith("_other")
        for form in ("few", "many")
    }
    return plurals | english | translated


def _game_info(game: str) -> GameInfo:
    spec = spec_of(game)
    decks: list[DeckInfo] = []
    if library := spec.library:
        for name, title, format, about, _ in library.decks.values():
            deck = library.read(name, library.bundled)
            cover = face((deck.leaders + deck.main)[0].card)
            decks.append(DeckInfo(name=name, title=title, format=format, about=about, cover=cover))
    options = {name: list(values) for name, values in spec.choices.items()}
    return {
        "id": game,
        "options": options,
        "barred": spec.unavailable(),
        "decks": decks,
        "bots": list(BOTS),
    }
