"""Exile target creature, or put it on top of its owner's deck. "It" may be in any pile."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_deck_order, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.piles.checks import left_play, moved
from kitchentable.effects.piles.grammar import Some
from kitchentable.effects.piles.moving import Moving, followed
from kitchentable.effects.piles.wording import verbs_of
from kitchentable.effects.resolution import remember
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb
from kitchentable.effects.verbs.zones.destination import EXILE, Destination
from kitchentable.effects.verbs.zones.take import SHUFFLING, Take, taking


@dataclass(frozen=True)
class Put(PieceVerb):
    to: Destination
    until_gone: bool = False
    """What it exiles returns to play when this card leaves play."""

    def english(self, say: Wording) -> str:
        them = self.target == IT and self.to.order
        words = f"{verbs_of('put', self.to)[0]} {'them' if them else say.selector(self.target)}"
        if self.to == EXILE:
            return words + " until this leaves play" * self.until_gone
        owners = "their owners'" if say.is_plural(self.target) else "its owner's"
        whose = "your" if self.to.own else "their owner's" if them else owners
        return f"{words} {self.to.english(say, whose)}"

    def russian(self, say: RussianWording) -> str:
        them = self.target == IT and self.to.order
        cards = "их" if them else say.selector(self.target, ACCUSATIVE)
        words = f"{verbs_of('put', self.to)[2]} {cards}"
        if self.to == EXILE:
            return words + ", пока эта карта не покинет игру" * self.until_gone
        return f"{words} {self.to.russian(say, 'your' if self.to.own else 'its')}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.in_play() - {vocabulary.leader}

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.RETURNS

    @property
    def finds_dead(self) -> bool:
        return True

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def way(self) -> str:
        return self.out_of_play().way

    @property
    def reads_the_deck(self) -> bool:
        return self.out_of_play().reads_the_deck

    @property
    def commutes(self) -> bool:
        return self.to.zone in ("play", "hand", "exile") and not self.target.nouns

    @property
    def is_a_cost(self) -> bool:
        own = self.target == THIS or self.target.side == "friendly"
        return own and self.to.zone != "play" and not self.until_gone

    def done_by(self, player: Who) -> Effect:
        """A pile is its cards' owner's, whoever puts them there."""
        if player == "you":
            return self
        if self.target != IT or self.until_gone:
            raise Mistake("piles.put_by_another")
        if player in ("its owner", "its controller") and self.to.zone != "play":
            return replace(self, to=replace(self.to, own=False))
        return self.out_of_play().done_by(player)

    def out_of_play(self) -> Take:
        return taking("put", Some(self.target), self.to)

    def check(self, checker: Checker, words: str) -> None:
        target, game = self.target, checker.vocabulary
        if self.until_gone and (checker.instant or checker.this_is_dead or target == THIS):
            checker.refuse(Reason("piles.until_gone", words=excerpt(words)))
        if is_out_of_play(checker, target):
            if self.until_gone:
                checker.refuse(Reason("piles.until_gone", words=excerpt(words)))
            self.out_of_play().check(checker, words)
            return
        checker.target(self, words)
        if self.to.zone in ("play", "graveyard"):
            example = game.speak("Destroy target creature")
            code = "piles.from_where" if self.to.zone == "play" else "piles.destroy_instead"
            checker.refuse(Reason(code, words=excerpt(words), example=example))
        if self.until_gone and checker.kinds(target) <= game.attaching:
            moved(checker, left_play(checker, target, "exile"), Destination("play"), words)
        leaves(checker, target, moved(checker, left_play(checker, target, ""), self.to, words))

    def can_begin(self, state: CardState, context: Context) -> bool:
        if followed(state, context, self.target):
            return self.out_of_play().can_begin(state, context)
        return self.to.zone != "play" and super().can_begin(state, context)

    def run(self, state: CardState, context: Context) -> None:
        if followed(state, context, self.target):
            take = self.out_of_play()
            take.run(state, context.with_effects((take, *context.effects[1:])))
        else:
            super().run(state, context)

    def glossary(self, english: Wording, russian: RussianWording) -> dict[str, str]:
        take = () if self.target.nouns else (self.out_of_play(),)
        return {english.effects(take): russian.effects(take)}

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        pieces = [piece for piece in pieces if piece.id >= state.players]
        if self.to.zone == "play" or (self.until_gone and context.source not in state.pieces):
            return
        moving = Moving(state, context, context.seat)
        if self.to.order == "random":
            pieces = state.chance.shuffled(pieces)
        # If this card is among them, the others come back as it leaves.
        for piece in sorted(pieces, key=lambda piece: piece.id == context.source):
            moving.take_out(piece, self.to.zone, self.way)
            if self.until_gone and not piece.card.token:
                _detain(state, context, moving, piece)
        for seat in sorted({piece.owner for piece in pieces if self.to.zone == "deck"}):
            moving.shuffle(seat)
            state.emit("shuffle", seat=seat)
        if pieces:
            state.count_losses()
        it = (context.source,) if self.target == THIS and not context.it else None
        remember(state, context, it, cards=tuple(moving.places.values()))


def _detain(state: CardState, context: Context, moving: Moving, piece: Piece) -> None:
    """Its owner brings it back, so that it returns even if its gaoler's player is out."""
    side, effects = state.sides[piece.owner], (Put(IT, Destination("play")),)
    release = Context(piece.owner, context.card, context.source, effects, it=(piece.id,))
    release.memory = replace(release.memory, cards=(moving.places[piece.id],))
    side.exile = (*side.exile[:-1], replace(side.exile[-1], release=release))


def is_out_of_play(checker: Checker, pronoun: Selector) -> bool:
    if pronoun == THIS:
        own_type = not pronoun.kinds or checker.kind in pronoun.kinds
        return own_type and (checker.this_is_dead or checker.instant)
    return pronoun == IT and bool(checker.it.zone or checker.it.dead)


def leaves(checker: Checker, cards: Selector, after: Referent) -> None:
    """After "this", an "it" still means any other card that has been named."""
    is_this = cards == THIS or (cards == IT and checker.it.this)
    checker.this_is_dead |= is_this
    if (
        cards.nouns
        or cards.pick == "it"
        or (is_this and (checker.it.this or not checker.it.was_named))
    ):
        checker.it, checker.role = after, ""


def _build(game: Vocabulary, target: Selector, to: Destination, span: Span) -> Put | None:
    """A card that is returned to play goes back to its owner, unless the text says otherwise."""
    said = " ".join(word.text.casefold() for word in span.words)
    if to.zone != "deck" and said.startswith(SHUFFLING):
        return None
    returns = said.startswith(("return", "bring", "верн", "возвр"))
    if to.zone == "play" and returns and "control" not in said and "контрол" not in said:
        to = replace(to, own=False)
    return Put(target, to)


def _unnamed(game: Vocabulary, to: Destination, span: Span) -> Put | None:
    """As in "покажите её и положите в руку"."""
    return _build(game, IT, to, span) if span.earlier("taking") else None


def _summoned(game: Vocabulary, target: Selector, state: str = "") -> Put | None:
    return Put(target, Destination("play", True, bool(state))) if state in ("", "closed") else None


def _returns(game: Vocabulary, to: Destination, span: Span, target: Selector = THIS) -> Put | None:
    """As in "после смерти возвращается в руку"."""
    if not span.has("known") and span.earlier("noun"):
        return None
    return Put(target, replace(to, own=to.own and to.zone != "play"))


SPEC = NodeSpec(
    node=Put,
    tag="put",
    fields={"target": Selector, "to": Destination, "until_gone": bool},
    grammar=[
        Rule(
            "player_action",
            lambda game, target, until_gone=False: Put(target, EXILE, until_gone),
            en=[
                "(exile|banish) <target:selector> [<until_gone>]",
                "remove <target:selector> from the game",
            ],
            ru=[
                "изгоните <target:selector> [<until_gone>]",
                "(удалите|уберите) (<target:selector> из игры|из игры <target:selector>)",
            ],
        ),
        Rule(
            "until_gone",
            True,
            en="until <_:this> leaves [play|the battlefield]|"
            "[for] as long as <_:this> (is|remains) <_in_play>",
            ru="[,] [до тех пор [,]] пока <_:this> "
            "(не покинет (игру|поле [боя|битвы])|[находится] <_in_play>)",
            needs=has_decks,
        ),
        Rule(
            "player_action",
            _build,
            en="<_put> <target:selector> <to:destination>",
            ru=[
                "<_put> <target:selector> <to:destination>",
                "<_put> <to:destination> <target:selector>",
            ],
            needs=has_deck_order,
            penalty=1,
            with_span=True,
        ),
        Rule(
            "player_action",
            _summoned,
            en="summon <target:it> [<STATE>]",
            ru="(выставьте|призовите) <target:it> [<state:entering>]",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "player_action",
            _unnamed,
            en="<_put> <to:destination>",
            ru="<_put> <to:destination>",
            needs=has_decks,
            penalty=2,
            with_span=True,
        ),
        Rule(
            "action",
            lambda game, target: (
                Put(target, Destination("deck")) if target.side == "enemy" else None
            ),
            en="shuffle <target:selector> into (your|the) opponent <_of> deck",
            ru="втасуйте <target:selector> в колоду противника",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "action",
            Put(IT, Destination("top", order="any")),
            en="(rearrange|reorder) them [in any order]",
            ru="(переставьте|разложите|расположите) =их [в любом порядке]",
            needs=has_deck_order,
            borrowed=True,
        ),
        Rule(
            "action",
            _returns,
            en="<target:known> (=returns|goes|comes) <to:destination>",
            ru="[<target:known>] возвращается <to:destination>",
            needs=has_deck_order,
            borrowed=True,
            with_span=True,
        ),
    ],
    examples=[
        "Exile target creature.",
        "Exile target enemy creature until this leaves play.",
        "Put target creature on the bottom of its owner's deck.",
        "Exile target creature. Return it to play.",
    ],
)
