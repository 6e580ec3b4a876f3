"""Gain control of target creature: it comes under your control, for as long as its change lasts."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import GENITIVE
from kitchentable.cards.language.selectors import ATTACHED, Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.referents import seats_of
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change, said_of


@dataclass(frozen=True)
class Controlled(Modifier):
    by: Who = "you"
    seat: int | None = None
    """Who that was, as it began."""

    def english(self, say: Wording, plural: bool) -> str:
        whose = {"you": "your", "opponent": "your opponent's", "its owner": "the owner's"}
        words = whose.get(self.by) or f"{say.player(self.by)}'s"
        if self.seat is not None:
            words = "this player's"
        return f"{'come' if plural else 'comes'} under {words} control"

    def russian(self, say: RussianWording, plural: bool) -> str:
        player = "этого игрока" if self.seat is not None else say.player(self.by, GENITIVE)
        whose = "ваш контроль" if player == "вас" else f"контроль {player}"
        return f"{'переходят' if plural else 'переходит'} под {whose}"

    def check(self, checker: Checker, words: str) -> None:
        several = self.by == "opponent" and checker.vocabulary.dialect.each_opponent
        if several or self.by == "everyone":
            checker.refuse(Reason("control.one_player", words=excerpt(words)))
        elif self.by != "its owner":
            checker.player(self.by, words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play() - {vocabulary.leader}

    @property
    def hinders(self) -> bool:
        return True

    def static_picks(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        return ("attached",) if self.by == "you" else ()

    @property
    def endures(self) -> bool:
        return True

    def begun(self, state: CardState, context: Context, piece: Piece, for_good: bool) -> Modifier:
        seats = [piece.owner] if self.by == "its owner" else seats_of(state, context, self.by)
        return replace(self, seat=seats[0] if seats else piece.seat)

    def controller(self, context: Context) -> int:
        return context.seat if self.seat is None else self.seat


def _gain(game: Vocabulary, target: Selector, by: Who = "you") -> Change:
    return said_of(game, target, Controlled(by))


def _gain_unnamed(game: Vocabulary, target: Selector, span: Span) -> Change | None:
    """In "Your opponent draws a card and gains control of this", it is not you who gains it."""
    if span.begins_with("3per") and span.earlier("player_action"):
        return None
    return _gain(game, target)


SPEC = NodeSpec(
    node=Controlled,
    tag="controlled",
    fields={"by": Who, "seat": int | None},
    grammar=[
        Rule(
            "modifier",
            Controlled,
            en="(comes|goes|returns) (under|to) <by:new_controller> control",
            ru=[
                "(переходит|возвращается) под контроль <by:new_controller>",
                "переходит (под ваш контроль|на вашу сторону|к вам)",
                "переходит (на сторону|к) <by:new_controller>",
            ],
        ),
        Rule("new_controller", en="<whose>", ru="<player>|<referred_player>"),
        Rule("new_controller", "its owner", en="the owner <_of>", ru="владельца", borrowed=True),
        Rule("modifier", Controlled(), en="joins (you|your side)", borrowed=True),
        Rule(
            "command",
            _gain_unnamed,
            en="<_do_take> <target:selector>",
            ru=[
                "<_do_take> <target:selector>",
                "<_do_seize> <target:selector> (себе|под [ваш] контроль|на вашу сторону)",
            ],
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "command",
            _gain,
            en=[
                "<by:player> <_do_take> <target:selector>",
                "<_do_hand> control of <target:selector> to <by:player>",
                "<_do_hand> <by:player> control of <target:selector>",
                "<_do_hand> <target:selector> to <by:player>",
            ],
            ru=[
                "<by:player> <_do_take> <target:selector>",
                "<_do_hand> [контроль над] <target:selector> <by:player/datv>",
                "<_do_hand> <by:player> [контроль над] <target:selector>",
                "<_do_hand> <target:selector> под контроль <by:player>",
            ],
            borrowed=True,
        ),
        Rule(
            "_do_take",
            en="(gain|take|seize) control (of|over)|steal|take over",
            ru=[
                "(получите|возьмите|захватите|захватывает|перехватите|перехватывает) контроль над",
                "(получите|возьмите|перехватите|перехватывает) управление",
                "<_do_seize> (себе|под [ваш] контроль|на вашу сторону)",
                "украдите|крадёт|переманите|переманивает|подчините|подчиняет|захватите|захватывает",
            ],
            borrowed=True,
        ),
        Rule("_do_seize", ru="возьмите|заберите|забирает|переманите|переманивает", borrowed=True),
        Rule("_do_hand", en="give", ru="отдайте|отдаёт|передайте|передаёт", borrowed=True),
        Rule(
            "change",
            lambda game, attached: _gain(game, ATTACHED),
            en="you control <attached>",
            ru="вы контролируете <attached>",
            borrowed=True,
        ),
    ],
    examples=[
        "Gain control of target enemy creature until end of turn.",
        "Your opponent gains control of target friendly creature with strike 0 or more.",
    ],
)
