"""You win the game."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Who
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import seats_of
from kitchentable.effects.resolution import queue_rest
from kitchentable.effects.state import CardState

BY_A_CARD = "card text"


@dataclass(frozen=True)
class EndGame(Effect):
    who: Who
    wins: bool
    """Otherwise they lose."""

    def english(self, say: Wording) -> str:
        verb = ("win" if self.wins else "lose") + "s" * (self.who != "you")
        return f"{say.player(self.who)} {verb} the game"

    def english_after_may(self, say: Wording) -> str:
        who = "" if self.who == "you" else f"have {say.player(self.who)} "
        return f"{who}{'win' if self.wins else 'lose'} the game"

    def russian(self, say: RussianWording) -> str:
        verb = ("выигрывает" if self.wins else "проигрывает") + "е" * (self.who == "you")
        return f"{say.player(self.who)} {verb} партию"

    def check(self, checker: Checker, words: str) -> None:
        checker.player(self.who, words)

    def done_by(self, player: Who) -> Effect:
        return replace(self, who=player)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        return self

    def can_begin(self, state: CardState, context: Context) -> bool:
        return True

    def run(self, state: CardState, context: Context) -> None:
        queue_rest(state, context)
        seats, playing = seats_of(state, context, self.who), state.seats_from(0)
        if seats and not self.wins:
            state.players_lose(seats, BY_A_CARD)
        elif seats:
            state.finish(tuple(sorted(seats)) if len(seats) < len(playing) else (), BY_A_CARD)


SPEC = NodeSpec(
    node=EndGame,
    tag="end game",
    fields={"who": Who, "wins": bool},
    grammar=[
        Rule(
            "player_action",
            EndGame("you", True),
            en="[instantly|immediately] win [the (game|battle|match)]",
            ru="[немедленно|сразу] (выигрываете|побеждаете) [партию|игру|в (партии|игре|бою)]",
        ),
        Rule(
            "player_action",
            EndGame("you", False),
            en="[instantly|immediately] lose the (game|battle|match)",
            ru="[немедленно|сразу] проигрываете [партию|игру]",
        ),
    ],
    examples=["You win the game.", "Each opponent loses the game."],
)
