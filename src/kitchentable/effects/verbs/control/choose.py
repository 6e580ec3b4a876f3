"""Choose one: draw 2 cards; or heal 4 wounds from your hero."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Compound, Effect, Effects, Scope, picks_a_piece
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.sentences import Amendment
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, TARGETED, Selector, Who
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.cards.language.words import NUMBER_WORDS
from kitchentable.core.codec import Default, Record
from kitchentable.core.errors import Reason
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.core.steps import Action
from kitchentable.effects.data.context import Context
from kitchentable.effects.referents import seats_of
from kitchentable.effects.resolution import AboutEffect, Resolve, queue_option, skip
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.each_player import EachPlayer, naming
from kitchentable.effects.verbs.control.pick import Pick
from kitchentable.effects.verbs.control.target_player import TargetPlayer
from kitchentable.effects.verbs.control.then import followed_by
from kitchentable.effects.verbs.nesting import nested
from kitchentable.effects.verbs.pieces.change import Change, Until, bonus_of
from kitchentable.effects.verbs.pieces.close import Close
from kitchentable.effects.verbs.pieces.open import Open

DONE: Action = ("done",)
ALL = 999


@dataclass(frozen=True)
class Choose(Compound):
    modes: tuple[Effect, ...]
    least: int = 1
    most: int = 1
    chooser: Who = "you"
    """Whoever chooses, the modes are the card's own."""
    random: bool = False

    def children(self) -> Effects:
        return self.modes

    def with_children(self, children: Effects) -> Effect:
        return replace(self, modes=children)

    @property
    def is_optional(self) -> bool:
        return True

    @property
    def scope(self) -> Scope:
        return Scope.CHOICE

    @property
    def ends_with_child(self) -> bool:
        return False

    def english(self, say: Wording) -> str:
        number = NUMBER_WORDS[self.most] if self.most < len(NUMBER_WORDS) else str(self.most)
        if self.least != self.most:
            rest = "both" if self.most == 2 else "more"
            number = f"one or {rest}" if self.least else f"up to {number}"
        verb = "choose" if self.chooser == "you" else f"{say.player(self.chooser)} chooses"
        modes = "; or ".join([nested(mode, say) for mode in self.modes])
        return f"{verb} {number}{' at random' * self.random}: {modes}"

    def russian(self, say: RussianWording) -> str:
        number = {1: "одно", 2: "два", 3: "три"}.get(self.most, str(self.most))
        if self.least != self.most:
            rest = "оба" if self.most == 2 else "несколько"
            number = f"одно или {rest}" if self.least else f"не больше {self.most}"
        verb = "выберите" if self.chooser == "you" else f"{say.player(self.chooser)} выбирает"
        modes = "; или ".join([nested(mode, say) for mode in self.modes])
        return f"{verb} {number}{' наугад' * self.random}: {modes}"

    def check(self, checker: Checker, words: str) -> None:
        checker.player(self.chooser, words)
        checker.options(self.modes, sure=self.least > 0, keeps_it=True)
        if not self.most or self.least >= len(self.modes) or self.most > len(self.modes):
            checker.refuse(Reason("choose.too_few_modes", words=excerpt(words)))
        if self.most > 1 and picks_a_piece(self):
            checker.forget_it("pronoun.either_card")

    def open_modes(self, state: CardState, context: Context) -> list[int]:
        return [n for n, mode in enumerate(self.modes) if mode.can_begin(state, context)]

    def can_begin(self, state: CardState, context: Context) -> bool:
        return any(mode.can_begin(state, context) for mode in self.modes)

    def run(self, state: CardState, context: Context) -> None:
        seats = seats_of(state, context, self.chooser)
        if seats and self.chooser != "you":
            context = naming(context, seats[0])
        modes = self.open_modes(state, context) if seats else []
        if len(modes) <= self.least:
            self.do(state, context, modes)
        elif self.random:
            state.emit_reveal("luck", surprise=True, card=context.card.name)
            self.do(state, context, state.chance.shuffled(modes)[: self.most])
        else:
            state.pending.append(ChooseMode(seats[0], context))

    def do(self, state: CardState, context: Context, numbers: list[int]) -> None:
        """In the order in which they are written. No mode's "it" is another's card."""
        if len(numbers) == 1:
            queue_option(state, context, self.modes[numbers[0]], self.least > 0)
            return
        skip(state, context)
        for number in sorted(numbers, reverse=True):
            state.pending.append(Resolve(context.with_effects((self.modes[number],))))


class ChooseMode(AboutEffect):
    tag = "mode"

    def __init__(self, seat: int, context: Context, picked: tuple[int, ...] = ()) -> None:
        super().__init__(seat, context)
        self.picked = picked

    def actions(self, state: CardState) -> list[Action]:
        modes = self.effect.open_modes(state, self.context)
        actions: list[Action] = [("mode", n) for n in modes if n not in self.picked]
        return [*actions, DONE] if len(self.picked) >= self.effect.least else actions

    def answer(self, state: CardState, action: Action) -> None:
        effect = self.effect
        if action == DONE:
            effect.do(state, self.context, list(self.picked))
            return
        picked = (*self.picked, int(action[1]))
        if state.log is not None:
            state.emit("mode", seat=self.seat, text=self.worded(effect.modes[action[1]]))
        if len(picked) < min(effect.most, len(effect.open_modes(state, self.context))):
            state.pending.append(ChooseMode(self.seat, self.context, picked))
        else:
            effect.do(state, self.context, list(picked))

    def prompt(self, state: CardState) -> Message:
        if self.picked:
            return message("ask.mode_again", card=self.context.card.name)
        return super().prompt(state)

    def describe(self, state: CardState, action: Action) -> Message:
        if action == DONE:
            return message("do.no_more_modes")
        return message("do.mode", text=self.worded(self.effect.modes[action[1]]))


def _build(
    game: Vocabulary,
    modes: Effects,
    number: tuple[int, int] = (1, 1),
    chooser: Who = "you",
    random: bool = False,
) -> Effect | None:
    least, most = number
    if not modes[1:] or (random and (least != most or chooser != "you")):
        return None
    several = chooser == "everyone" or (chooser == "opponent" and game.dialect.each_opponent)
    who: Who = "that player" if several else chooser
    choice = Choose(modes, least, len(modes) if most == ALL else most, who, random)
    if several:
        return EachPlayer(choice, chooser)
    return TargetPlayer(choice) if chooser in TARGETED else choice


def _one_more(game: Vocabulary, mode: Effect, modes: Effects = ()) -> Effects:
    return (*modes, mode)


def _continued(game: Vocabulary, modes: Effects, more: Effect | Amendment) -> Effects:
    last = more.applied(modes[-1]) if isinstance(more, Amendment) else followed_by(modes[-1], more)
    return (*modes[:-1], last)


def _another_bonus(
    game: Vocabulary, modes: Effects, said: Change, until: Until = False
) -> Effects | None:
    """As in "Gain +1 Attack; or +1 Health"."""
    last = modes[-1]
    if not isinstance(last, Change) or bool(last.temporary or last.until) is not bool(until):
        return None
    return (*modes, replace(said, target=last.target).lasting(until))


def _either(game: Vocabulary, modes: Effects, span: Span) -> Effect | None:
    """Another player's "or" is theirs to choose, so it must be said in full."""
    if span.follows("and", "и"):
        raise Mistake("choose.and_or", words=span.quoted)
    first = span.first("player") or span.first("subject")
    if first and first.start == span.start and span.first("player") and first.value != "you":
        raise Mistake("choose.whose_choice", words=span.quoted)
    return Choose(modes)


def _on_one(target: Selector, modes: list[Effect]) -> Effect:
    """A card that must be picked is picked first."""
    choice = Choose(tuple(modes))
    return Pick(target, choice) if target.pick in ("target", "random") else choice


def either_bonus(
    game: Vocabulary, target: Selector, bonuses: tuple[Change, ...], until: Until = False
) -> Effect:
    it = IT if target.pick in ("target", "random") else target
    return _on_one(target, [replace(one, target=it).lasting(until) for one in bonuses])


def _close_or_open(game: Vocabulary, target: Selector) -> Effect:
    it = IT if target.pick in ("target", "random") else target
    return _on_one(target, [Close(it), Open(it)])


def _list_of(name: str, item: str) -> list[Rule]:
    """The rules for "A or B" and "A, B, or C"."""
    return [
        Rule(
            name,
            lambda game, first, last: (first, last),
            en=f"<first:{item}> [,] or <last:{item}>",
            ru=f"<first:{item}> [,] (или|либо) <last:{item}>",
            borrowed=True,
        ),
        Rule(
            name,
            lambda game, first, rest: (first, *rest),
            en=f"<first:{item}> (,|[,] or) <rest:{name}>",
            ru=f"<first:{item}> (,|[,] или) <rest:{name}>",
            borrowed=True,
        ),
    ]


SPEC = NodeSpec(
    node=Choose,
    tag="choose",
    fields={
        "modes": Effects,
        "least": Default(Natural, 1),
        "most": Default(Natural, 1),
        "chooser": Default(Who, "you"),
        "random": Default(bool, False),
    },
    grammar=[
        Rule(
            "choice",
            _build,
            en=[
                "[<chooser>] choose <number:how_many_modes> [<random:randomly>] (:|-) <modes>",
                "[<chooser>] (choose|pick) <number:how_many_modes> (:|-|,) <modes:alternatives>",
                "(choose|do one of the following|choose one of [the following|these]) : <modes>",
                "<random:randomly> choose <number:how_many_modes> (:|-) <modes>",
            ],
            ru=[
                "[<chooser>] выберите <number:how_many_modes> [<random:randomly>] [:|-] <modes>",
                "[<chooser>] выберите <number:how_many_modes> [:|-] <modes:alternatives>",
                "(выберите [эффект]|на [ваш] выбор) : <modes>",
            ],
        ),
        Rule("chooser", en="<player>", ru="<player>"),
        Rule(
            "chooser",
            lambda game: "target opponent" if game.dialect.each_opponent else "opponent",
            en="a opponent",
            penalty=-1,
        ),
        Rule("randomly", True, en="at random|randomly", ru="наугад|случайно|случайным образом"),
        Rule(
            "how_many_modes",
            lambda game, number: (number, number),
            en="<NUMBER>",
            ru="<NUMBER> [эффект|вариант|из]",
        ),
        Rule(
            "how_many_modes",
            (1, ALL),
            en="one or (both|more)",
            ru="одно или (оба|несколько|больше|более)",
        ),
        Rule(
            "how_many_modes",
            lambda game, number: (0, number),
            en="up to <NUMBER>",
            ru="(не больше|не более|до) <NUMBER>",
        ),
        Rule(
            "modes",
            _one_more,
            en="[<modes> (; or|;|, or|or)] <mode>",
            ru="[<modes> (; или|;|, или|или)] <mode>",
        ),
        Rule(
            "modes",
            _continued,
            en=["<modes> ¶ [then] <more:mode>", "<modes> (¶|<_but>) <more:amendment>"],
            ru=["<modes> ¶ [затем] <more:mode>", "<modes> (¶|<_but>) <more:amendment>"],
            borrowed=True,
        ),
        Rule(
            "modes",
            _another_bonus,
            en="<modes> (; or|;) <said:bonuses> [<until>]",
            ru="<modes> (; или|;) <said:bonuses> [<until>]",
            penalty=2,
        ),
        *_list_of("alternatives", "part"),
        Rule(
            "choice",
            _either,
            en="[either] <modes:alternatives> [<_your_choice>]",
            ru="[либо|или] <modes:alternatives> [<_your_choice>]",
            penalty=2,
            with_span=True,
        ),
        *_list_of("other_bonuses", "bonus_said"),
        Rule("bonus_said", bonus_of, en="<bonus>", ru="<bonus>", borrowed=True),
        Rule(
            "part",
            either_bonus,
            en=[
                f"{start} [either|your choice of] <bonuses:other_bonuses> {end}"
                for start in ("<target:subject> <_get>", "<_give> <target:selector>")
                for end in ("[<until>] [<_your_choice>]", "<_your_choice> <until>")
            ],
            ru=[
                f"{start} [<_your_choice>|либо] <bonuses:other_bonuses> {end}"
                for start in ("<target:subject> <_get>", "<_give> <target:recipient>")
                for end in ("[<until>] [<_your_choice>]", "<_your_choice> <until>")
            ],
            penalty=1,
        ),
        Rule(
            "part",
            _close_or_open,
            en="(close or open|open or close) <target:selector>",
            ru="(закройте или откройте|откройте или закройте) <target:selector>",
            borrowed=True,
        ),
        Rule(
            "_your_choice",
            en=r"\( (your choice|you choose) \)|, your choice",
            ru=r"\( (на|по) [ваш] выбор \)|(на|по) [ваш] выбор",
            borrowed=True,
        ),
    ],
    examples=[
        "Choose one: close this; or destroy target creature.",
        "Choose one or both: close this; or destroy target creature.",
        "Choose up to two: close this; or open this; or destroy target creature.",
        "Choose one at random: close this; or destroy target creature.",
        "Your opponent chooses one: close this; or draw a card.",
    ],
    steps=[Record(ChooseMode, seat=int, context=Context, picked=Default(tuple[int, ...], ()))],
)
