"""Your opponent can't play spells. Each player can't draw more than one card each turn."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.parts import Modifier
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, GENITIVE
from kitchentable.cards.language.selectors import Selector, Who
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_decks
from kitchentable.cards.language.tree import Keyword
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import RuleChange, played_mark
from kitchentable.effects.modifiers.combat.restriction import Restriction
from kitchentable.effects.modifiers.combat.untargetable import Untargetable
from kitchentable.effects.modifiers.combat.words import blocks_together
from kitchentable.effects.selectors import card_fits
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.pieces.change import Change, Until, bonus_of, said_of

Limited: TypeAlias = Literal["play", "draw", "attack", "draw as usual", "play sources"]


@dataclass(frozen=True)
class Quota(RuleChange):
    """How much of something a player may do in a turn. In its words, "plural" is "you"."""

    deed: Limited
    number: int = 0
    """The most, or of powersources how many more."""
    cards: Selector | None = None
    """Those whose playing it limits."""

    def english(self, say: Wording, plural: bool) -> str:
        number = self.number
        if self.deed == "draw as usual":
            return "can't draw at the start of a turn"
        if self.deed == "play sources":
            return f"can play {number} more {say.noun('powersource', number)} each turn"
        noun = ANY_CARD if self.deed == "draw" else say.term("creature")
        cards = say.group(self.cards or Selector("each", (noun,)), number)
        if not number:
            return "can't attack" if self.deed == "attack" else f"can't {self.deed} {cards}"
        deed = "attack with" if self.deed == "attack" else self.deed
        return f"can't {deed} more than {number} {cards} each turn"

    def russian(self, say: RussianWording, plural: bool) -> str:
        can, number = "можете" if plural else "может", self.number
        if self.deed == "draw as usual":
            return f"не {can} брать карту в начале хода"
        if self.deed == "play sources":
            sources = say.group(Selector("each", ("powersource",)), ACCUSATIVE, number)
            return f"{can} разыгрывать ещё {'1 ' * (number == 1)}{sources} за ход"
        noun = ANY_CARD if self.deed == "draw" else say.term("creature")
        group = self.cards or Selector("each", (noun,))
        verb = {"play": "разыгрывать", "draw": "брать", "attack": "посылать в атаку"}[self.deed]
        if not number:
            cards = say.group(group, ACCUSATIVE, plural=True)
            return f"не {can} атаковать" if self.deed == "attack" else f"не {can} {verb} {cards}"
        cards = "1 " * (number == 1) + say.group(group, GENITIVE, number)
        return f"не {can} {verb} больше {cards} за ход"

    def check(self, checker: Checker, words: str) -> None:
        if self.cards is not None:
            checker.pile(self.cards, words)
        if self.deed == "play sources" and not self.number:
            checker.does_nothing(words)

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return frozenset([vocabulary.leader])

    @property
    def of_a_player(self) -> bool:
        return True

    @property
    def hinders(self) -> bool:
        return self.deed != "play sources"

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def adds(self) -> bool:
        return self.deed == "play sources"

    @property
    def has_a_number(self) -> bool:
        return True

    def says(self, rule: str) -> bool:
        return rule == f"most to {self.deed}"

    def counted(self, usual: int) -> int:
        return usual + self.number if self.adds else min(usual, self.number)

    def covers(self, state: CardState, context: Context, other: Piece | None) -> bool:
        """The other card is one that its player would play."""
        cards = self.cards
        if cards is None or other is None:
            return cards is None
        used = state.pieces[other.seat].used
        played = sum([used.count(played_mark(kind)) for kind in cards.kinds])
        return played >= self.number and card_fits(
            state, other.card, cards, context.seat, context.source, context
        )


def _of_player(game: Vocabulary, player: Who, quota: Quota, until: Until = False) -> Change:
    return said_of(game, leader_of(game, player), quota).lasting(until)


def _of_everyone(game: Vocabulary, quota: Quota, until: Until = False) -> Change:
    return _of_player(game, "everyone", quota, until)


def _playing(game: Vocabulary, cards: Selector, number: int = 0) -> Quota | None:
    """Of the cards played in a turn, only the types are remembered."""
    if cards.side or cards.player or cards.other or (number and cards.has_filters):
        return None
    return Quota("play", number, cards)


def _nobody_plays(game: Vocabulary, cards: Selector, until: Until = False) -> Change | None:
    quota = _playing(game, replace(cards, side=""))
    who: Who = "everyone" if not cards.side else "you" if cards.side == "friendly" else "opponent"
    return _of_player(game, who, quota, until) if quota else None


def _shielded(game: Vocabulary, player: Who, said: object, until: Until = False) -> Change | None:
    """What keeps attacks or spells from a player is said of their leader."""
    if isinstance(said, Keyword) and said.name in ("Hexproof", "Shroud"):
        return replace(bonus_of(game, said), target=leader_of(game, player)).lasting(until)
    attacks = isinstance(said, Restriction) and said.deeds == ("be attacked",)
    if isinstance(said, Modifier) and (attacks or isinstance(said, Untargetable)):
        return said_of(game, leader_of(game, player), said).lasting(until)
    return None


def _few_attack(game: Vocabulary, number: int) -> Change:
    return _of_everyone(game, Quota("attack", number))


def _sources_this_turn(game: Vocabulary, number: int = 1) -> Change:
    return _of_player(game, "you", Quota("play sources", number), True)


def _has_sources(game: Vocabulary) -> bool:
    return bool(game.sources) and blocks_together(game)


SPEC = NodeSpec(
    node=Quota,
    tag="quota",
    fields={"deed": Limited, "number": Natural, "cards": Selector | None},
    grammar=[
        Rule(
            "change",
            _of_player,
            en=[
                "<player:limited_player> <quota> [<until>]",
                "<until> , <player:limited_player> <quota>",
            ],
            ru=[
                "<player:limited_player> <quota> [<until>]",
                "<until> [,] <player:limited_player> <quota>",
            ],
            needs=has_decks,
            penalty=-1,
        ),
        Rule(
            "change",
            _shielded,
            en="<player> (<said:modifier>|<_get> <said:keyword>) [<until>]",
            ru="<player> (<said:modifier>|<_get> <said:keyword>) [<until>]",
            needs=has_decks,
            borrowed=True,
            penalty=1,
        ),
        Rule("_more_than", ru="(больше|более) [чем]"),
        Rule("limited_player", en="<player>", ru="<player>"),
        Rule("limited_player", "everyone", en="=players", ru="=игроки", borrowed=True),
        Rule("limited_player", "opponent", en="=opponents", ru="враг", borrowed=True),
        Rule(
            "quota",
            _playing,
            en=[
                "<_cant> play [any] <cards:group/plur>",
                "<_cant> play more than <NUMBER> <cards:group> <_each_turn>",
                "(<_can> play <_only_up_to>|<_can> only play) <NUMBER> <cards:group> <_each_turn>",
            ],
            ru=[
                "<_cant> (разыгрывать|играть) <cards:group>",
                "<_cant> (разыгрывать|играть) <_more_than> <NUMBER> <cards:group> <_each_turn>",
                "<_can> (разыгрывать|играть) <_only_up_to> <NUMBER> <cards:group> <_each_turn>",
            ],
        ),
        Rule(
            "_only_up_to",
            en="only|no more than|at most",
            ru="только|лишь|не (больше|более) [чем]",
            borrowed=True,
        ),
        Rule(
            "quota",
            lambda game, number=0: Quota("draw", number),
            en=[
                "<_cant> draw [any] cards",
                "<_cant> draw more than <NUMBER> cards <_each_turn>",
                "(<_can> draw <_only_up_to>|<_can> only draw) <NUMBER> cards <_each_turn>",
            ],
            ru=[
                "<_cant> брать карты",
                "<_cant> брать <_more_than> <NUMBER> карт <_each_turn>",
                "<_can> брать <_only_up_to> <NUMBER> карт <_each_turn>",
            ],
        ),
        Rule(
            "quota",
            lambda game, number=0: Quota("attack", number),
            en=[
                "<_cant> attack",
                "<_cant> attack with more than <NUMBER> <_foes> <_each_turn>",
                "<_can> (attack with <_only_up_to>|only attack with) <NUMBER> <_foes> <_each_turn>",
            ],
            ru=[
                "<_cant> =атаковать",
                "<_cant> (посылать в атаку|атаковать) <_more_than> <NUMBER> <_foes> <_each_turn>",
                "<_can> атаковать <_only_up_to> <NUMBER> <_foes> <_each_turn>",
            ],
        ),
        Rule(
            "quota",
            Quota("draw as usual"),
            en=[
                "<_cant> draw at the start of (a|your|their) turn",
                "skips (your|their) draw (step|phase)",
            ],
            ru="(<_cant> брать|не берёт) карту в начале [своего] хода",
        ),
        Rule(
            "quota",
            lambda game, number: Quota("play sources", number),
            en="<_can> play <number:more_sources> (<_each_turn>|on each of (your|their) turns)",
            ru="<_can> разыгрывать <number:more_sources> (<_each_turn>|в каждый свой ход)",
            needs=_has_sources,
        ),
        Rule(
            "more_sources",
            lambda game, count=1: count,
            en="<count> (more|additional|extra) (powersources|power sources|lands)",
            ru="(ещё [<count>]|[<count>] дополнительный) источник [энергии]",
        ),
        Rule(
            "change",
            _sources_this_turn,
            en="you <_can> play <number:more_sources> this turn",
            ru="[вы] <_can> разыграть <number:more_sources> (в|на) этом ходу",
            needs=_has_sources,
            borrowed=True,
            penalty=-1,
        ),
        Rule(
            "change",
            _nobody_plays,
            en="<cards:group/plur> <_cant> be (played|cast) [<until>]",
            ru="нельзя разыгрывать <cards:group> [<until>]",
            needs=has_decks,
            borrowed=True,
        ),
        Rule(
            "change",
            _few_attack,
            en="<_only_up_to> <NUMBER> <_foes> <_can> attack <_each_turn>",
            ru="[<_each_turn>] <_can> атаковать <_only_up_to> <NUMBER> <_foes> <_each_turn>",
            needs=has_decks,
            borrowed=True,
        ),
    ],
    examples=[
        "Your opponent can't play creatures until your next turn.",
        "Each player can't play more than one card each turn.",
        "Players can't draw more than 2 cards each turn.",
        "Your opponent can attack with only one creature each turn.",
        "You skip your draw step.",
        "You can play 1 more powersource each turn.",
    ],
)
