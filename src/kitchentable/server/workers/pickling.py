"""How cards pass between processes. A module whose work sends any calls `keep_vocabularies`."""

import copyreg

from kitchentable.cards.keywords import extended
from kitchentable.cards.language.vocabulary import Definition, Vocabulary
from kitchentable.games import GAMES, library_of, spec_of


def _vocabulary_of(game: str, keywords: tuple[Definition, ...]) -> Vocabulary:
    return extended(library_of(game).vocabulary, keywords)


def _pickle_by_game(vocabulary: Vocabulary) -> tuple[object, tuple[object, ...]]:
    """Each process must keep to its one vocabulary for a game."""
    libraries = {game: spec_of(game).library for game in GAMES}
    base = vocabulary.base or vocabulary
    [game] = [game for game, own in libraries.items() if own and own.vocabulary is base]
    return _vocabulary_of, (game, vocabulary.own_definitions)


def keep_vocabularies() -> None:
    copyreg.pickle(Vocabulary, _pickle_by_game)  # type: ignore[arg-type]
