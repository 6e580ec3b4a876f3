"""Attach this to target friendly unit. Here too are the short ways to word an upgrade."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect, Effects, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, DATIVE
from kitchentable.cards.language.selectors import ATTACHED, THIS, Selector, on_side
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.conditions.phase import InPhase
from kitchentable.effects.data.context import NOWHERE, Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.data.rule_changes import source_of
from kitchentable.effects.deaths import bury
from kitchentable.effects.selectors import fits
from kitchentable.effects.state import CardState
from kitchentable.effects.triggers import notice
from kitchentable.effects.verbs.control.then import Then
from kitchentable.effects.verbs.forms.attaches_to import AttachesTo
from kitchentable.effects.verbs.pair_verb import CHOSEN, PairVerb, in_order
from kitchentable.effects.verbs.pieces.change import Change


@dataclass(frozen=True)
class Attach(PairVerb):
    def english(self, say: Wording) -> str:
        return f"attach {say.selector(self.first)} to {say.selector(self.second)}"

    def russian(self, say: RussianWording) -> str:
        first, second = say.selector(self.first, ACCUSATIVE), say.selector(self.second, DATIVE)
        return f"прикрепите {first} к {second}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return frozenset(vocabulary.hosts) if self.swapped else _attachable(vocabulary)

    def fitting_other(self, vocabulary: Vocabulary) -> frozenset[str]:
        return _attachable(vocabulary) if self.swapped else frozenset(vocabulary.hosts)

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.NONE

    @property
    def improves(self) -> bool:
        return self.swapped

    def check(self, checker: Checker, words: str) -> None:
        super().check(checker, words)
        if checker.parted and THIS in (self.first, self.second):
            checker.refuse(Reason("check.card_has_died", words=excerpt(words)))
        if self.second == ATTACHED and self.first == THIS:
            checker.does_nothing(words)

    def on_host(self, after_ability: bool) -> Effects:
        chosen = self.first == THIS and self.second.pick == "target" and self.second.count == 1
        return (AttachesTo(self.second),) if chosen else ()

    def targets(self, state: CardState, context: Context) -> list[Piece]:
        options = super().targets(state, context)
        if self.other.pick in CHOSEN:
            return [piece for piece in options if piece.host != NOWHERE]
        others = self.others(state, context)
        if self.swapped:
            return [host for host in options if any(_can_move(state, one, host) for one in others)]
        return [one for one in options if any(_can_move(state, one, host) for host in others)]

    def join(self, state: CardState, context: Context, firsts: list[Piece], second: Piece) -> None:
        for piece in firsts:
            if piece.id in state.pieces and _can_move(state, piece, second):
                piece.host = second.id
                state.stale = state.unsettled = True
                state.note("attach", piece, 0, second)
                bury(state, state.displaced_by(piece))
                notice(state, t.IS_ATTACHED, piece)


def _attachable(game: Vocabulary) -> frozenset[str]:
    return game.attaching | game.may_attach


def _can_move(state: CardState, piece: Piece, host: Piece) -> bool:
    """Only to another card on which it could have been played."""
    wanted = piece.card.form.first_target
    if source_of(state, host, "can't be equipped", piece):
        return False
    return bool(
        wanted and piece.host != host.id and fits(state, host, wanted, piece.seat, piece.id)
    )


def _build(game: Vocabulary, second: Selector, first: Selector = THIS) -> Attach:
    return Attach(*in_order(first, second))


def _equip(game: Vocabulary, costs: t.Costs) -> t.Activated:
    noun = game.term("creature")
    host = Selector("target", (noun,), "friendly", kinds=game.kinds_of(noun))
    return t.Activated(costs, (_build(game, host),), only=(InPhase("your main phase"),))


def _on_equipping(game: Vocabulary, watched: Selector) -> t.Trigger | None:
    """Where equipment is the hero's, to equip it is to play it."""
    if not watched.kinds <= _attachable(game):
        return None
    own = on_side(watched, "friendly") if watched.nouns else watched
    return t.Trigger(t.IS_ATTACHED if game.attaching else t.ARRIVES, own)


def _bare(game: Vocabulary, said: Change, span: Span) -> Change | None:
    """Keywords alone are the card's own, unless it is said to give them."""
    return replace(said, target=ATTACHED) if any(said.stats) or span.has("_gives") else None


def _of_one_type(game: Vocabulary, noun: str, said: Change) -> Effect | None:
    """In "Equipped recruit gets +1 ST", only a recruit can be equipped with it."""
    kinds = game.kinds_of(noun)
    if not kinds < frozenset(game.hosts):
        return None
    return Then(
        replace(said, target=ATTACHED), AttachesTo(Selector("target", (noun,), kinds=kinds))
    )


def _unattach(game: Vocabulary) -> None:
    raise Mistake("attach.never_loose")


def _attaches(game: Vocabulary) -> bool:
    return bool(game.attaching)


SPEC = NodeSpec(
    node=Attach,
    tag="attach",
    fields={"target": Selector, "other": Selector, "swapped": bool},
    grammar=[
        Rule(
            "action",
            _build,
            en=[
                "(attach|equip) [<first:selector>] to <second:selector>",
                "(move|transfer) <first:attachable> to <second:selector>",
                "equip <second:selector> with <first:selector>",
            ],
            ru=[
                "<_attach> [<first:attachable>] (к <second:recipient>|на <second:selector>)",
                "снарядите <second:selector> <first:attachable>",
            ],
            needs=_attaches,
        ),
        Rule(
            "attachable",
            lambda game, selector: (
                selector if selector.kinds & game.attaching or not selector.kinds else None
            ),
            en="<selector>",
            ru="<selector>",
        ),
        Rule(
            "sentence",
            _equip,
            en="equip [-|:|for|cost [:]] <costs>",
            ru="(снарядить|оснастить|снаряжение|экипировать|экипировка) [-|:|за] <costs>",
            needs=_attaches,
            borrowed=True,
        ),
        Rule(
            "sentence",
            _bare,
            en=["[<_gives>] <said:bonuses>", "equip a (unit|creature) with <said:bonuses>"],
            ru="[<_gives>] <said:bonuses>",
            needs=_attaches,
            penalty=1,
            with_span=True,
        ),
        Rule(
            "_gives",
            en="[<_:this>] (gives|grants|adds|provides)",
            ru="даёт|добавляет",
            borrowed=True,
        ),
        Rule(
            "sentence",
            _of_one_type,
            en="[the] (attached|equipped|enchanted) <NOUN> <said:predicates>",
            ru="снаряжённый <NOUN> <said:predicates>",
            needs=_attaches,
            borrowed=True,
        ),
        Rule(
            "happening",
            _on_equipping,
            en="you (equip|attach) <watched>",
            ru="вы (надеваете|экипируете|прикрепляете) <watched>",
            needs=lambda game: game.hosts,
            borrowed=True,
        ),
        Rule(
            "action",
            _unattach,
            en="(unattach|unequip|detach) <_:selector> [from <_:selector>]",
            ru="(открепите|отсоедините) <_:selector>",
            needs=_attaches,
            borrowed=True,
        ),
    ],
    examples=["Attach target friendly weapon to target enemy character."],
)
