"""The words for what has happened in this turn."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian_words import as_said_of
from kitchentable.cards.language.spec import Rule, has_decks, has_grid, has_life
from kitchentable.cards.language.vocabulary import Vocabulary


class Past(NamedTuple):
    did: str
    did_not: str
    russian: str
    """In the masculine."""
    en: str
    en_denied: str
    """What follows "didn't" or "hasn't"."""
    ru: str

    def english(self, denies: bool, plural: bool) -> str:
        words = self.did_not if denies else self.did
        return words.replace("was ", "were ") if plural else words

    def in_russian(self, denies: bool, gender: str) -> str:
        return "не " * denies + as_said_of(self.russian, gender)


OF_CARDS = {
    t.ARRIVES: Past(
        "arrived",
        "did not arrive",
        "вошёл в игру",
        "arrived|(entered|came into) [play|the battlefield]|<_was> summoned",
        "arrive|(enter|come into) [play|the battlefield]",
        "(вошло|вышло|входило) (в игру|на поле [боя|битвы])|[было] призвано",
    ),
    t.ATTACKS: Past(
        "attacked",
        "did not attack",
        "атаковал",
        "attacked",
        "attack",
        "атаковало|атаковавший",
    ),
    t.DELIVERS_AN_ATTACK: Past(
        "delivered an attack",
        "did not deliver an attack",
        "провёл атаку",
        "delivered an attack",
        "deliver an attack",
        "провело атаку",
    ),
    "blocks": Past(
        "blocked",
        "did not block",
        "блокировал",
        "blocked|defended",
        "block|defend",
        "блокировало",
    ),
    "defends": Past(
        "defended",
        "did not defend",
        "защищал",
        "defended|blocked",
        "defend|block",
        "защищало",
    ),
    t.DIES: Past(
        "died",
        "did not die",
        "погиб",
        "died|<_was> (destroyed|killed)",
        "die",
        "погибло|умерло|погибший|умерший|[было] (уничтожено|убито)",
    ),
    t.WOUNDED: Past(
        "took damage",
        "did not take damage",
        "получил урон",
        "(took|taken|<_was> dealt) damage|<_was> (damaged|wounded)",
        "take damage",
        "(получило|получивший) урон|было ранено",
    ),
    t.DEALS: Past(
        "dealt damage",
        "did not deal damage",
        "нанёс урон",
        "dealt damage",
        "deal damage",
        "(нанесло|нанёсший) урон",
    ),
    t.HEALED: Past(
        "was healed",
        "was not healed",
        "излечивался",
        "<_was> healed",
        "get healed",
        "излечивалось|было (излечено|исцелено)",
    ),
    t.MOVES_ITSELF: Past(
        "moved by itself",
        "did not move by itself",
        "совершал движение",
        "moved by itself",
        "move by itself",
        "совершало движение",
    ),
    "moves": Past(
        "moved",
        "did not move",
        "двигался",
        "moved",
        "move",
        "двигалось|перемещалось|переместилось|ходило",
    ),
}
OF_PLAYERS = {
    t.PLAYED: Past(
        "played", "did not play", "разыграл", "played|cast", "play", "разыграли|сыграли"
    ),
    "draws": Past("drew", "did not draw", "взял", "drew|drawn", "draw", "взяли"),
    "discards": Past("discarded", "did not discard", "сбросил", "discarded", "discard", "сбросили"),
    t.GAINS_LIFE: Past(
        "gained",
        "did not gain",
        "получил",
        "gained|restored",
        "gain",
        "получили|восстановили",
    ),
    t.LOSES_LIFE: Past("lost", "did not lose", "потерял", "lost", "lose", "потеряли|теряли"),
}
OF_LIFE = (t.GAINS_LIFE, t.LOSES_LIFE)


def _occurs(game: Vocabulary, event: str) -> bool:
    if event in OF_PLAYERS:
        return has_life(game) if event in OF_LIFE else has_decks(game)
    if event == t.DELIVERS_AN_ATTACK:
        return game.has_glossary
    if event in ("blocks", "defends"):
        return event in game.events
    return event not in (t.MOVED, t.MOVES_ITSELF) or has_grid(game)


def _in_the_past(event: str, denies: bool, game: Vocabulary, span: Span) -> tuple[str, bool] | None:
    """A Russian pattern matches any tense, and "если умирает в этом ходу" is of what is to come."""
    to_come = span.sentence.language == "ru" and span.begins_with("3per")
    return None if to_come else (event, denies)


def _rules(name: str, verbs: dict[str, Past]) -> Iterator[Rule]:
    """Each reads an event, and whether it is denied."""
    for event, past in verbs.items():
        denials = [f"<_:did_not> ({past.en_denied}|{past.en})"]
        if "<_was>" in past.en:
            passive = past.en.partition("<_was>")[2].partition("|<_was>")[0]
            passive = "dealt damage" if event == t.WOUNDED else passive
            denials.append(f"((=was|were) not|wasn't|weren't) {passive}")
        for denies, en, ru in ((False, [past.en], past.ru), (True, denials, f"=не ({past.ru})")):
            yield Rule(
                name,
                partial(_in_the_past, event, denies),
                with_span=True,
                en=en,
                ru=ru,
                needs=lambda game, event=event: _occurs(game, event),  # type: ignore[misc]
            )


RULES = [
    *_rules("card_did", OF_CARDS),
    *_rules("player_did", OF_PLAYERS),
    Rule("_was", en="=was|were|been"),
    Rule(
        "_this_turn",
        en="[earlier|yet|already] this turn",
        ru="(в|на) этом ходу|(за|в) этот ход|в течение этого хода",
    ),
]
