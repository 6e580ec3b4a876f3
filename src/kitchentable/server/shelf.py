"""The games on offer, and their bundled decks."""

from kitchentable.ai import BOTS
from kitchentable.effects.view.faces import face
from kitchentable.games import spec_of
from kitchentable.server.schemas import DeckInfo, GameInfo


def game_info(game: str) -> GameInfo:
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
        "barred": spec.barred(),
        "decks": decks,
        "bots": list(BOTS),
    }
