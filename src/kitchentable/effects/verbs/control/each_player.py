"""For each opponent, that player discards a card. They go in order of play."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, picks_a_piece
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.pronouns import rewritten
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import seats_of
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.nesting import Loop, for_that_player, players_named

BY_A_CARD: tuple[Who, ...] = ("its controller", "its owner", "defending player")


@dataclass(frozen=True)
class EachPlayer(Loop):
    players: Who

    def english(self, say: Wording) -> str:
        noun = "player" if self.players == "everyone" else "opponent"
        return f"for each {noun}, {self.effect.english(say)}"

    def russian(self, say: RussianWording) -> str:
        noun = "игрока" if self.players == "everyone" else "противника"
        return f"для каждого {noun} {self.effect.russian(say)}"

    def check(self, checker: Checker, words: str) -> None:
        checker.player(self.players, words)
        self.check_effect(checker, words)
        if picks_a_piece(self.effect):
            checker.forget_it("pronoun.either_card")

    def rounds(self, state: CardState, context: Context) -> list[Context]:
        return [naming(context, seat) for seat in seats_of(state, context, self.players)]


def naming(context: Context, seat: int) -> Context:
    return context.with_memory(replace(context.memory, players=(seat,)))


def player_referred_to(effect: Effect) -> Who | None:
    """The one that it names by a card or a fight, whom a "they" beside it then means."""
    parts = list(descendants(effect))
    found = [player for player in BY_A_CARD if player in parts]
    return found[0] if len(found) == 1 else None


def for_each_of_them(game: Vocabulary, effect: Effect) -> Effect:
    """In "Each player draws a card for each creature they control", each counts their own."""
    if "that player" not in list(descendants(effect)):
        return effect
    players = players_named(game, effect)
    if players is None:
        player = player_referred_to(effect)
        own: Effect = rewritten(effect, lambda part: player if part == "that player" else None)
        return own
    return EachPlayer(for_that_player(game, effect), players)


SPEC = NodeSpec(
    node=EachPlayer,
    tag="each player",
    fields={"effect": Effect, "players": Who},
    grammar=[
        *(
            Rule(
                name,
                EachPlayer,
                en=f"for each <players:each_of> [,] <effect:{name}>",
                ru=f"для каждого <players:each_of> [,|:] <effect:{name}>",
                needs=has_decks,
                penalty=-1,  # A player is a noun too.
            )
            for name in ("mode", "choice")
        ),
        Rule("each_of", "opponent", en="opponent", ru="противника"),
        Rule("each_of", "everyone", en="player", ru="игрока"),
    ],
    examples=[
        "For each opponent, close target creature that player controls.",
        "Each player draws a card for each creature they control.",
    ],
)
