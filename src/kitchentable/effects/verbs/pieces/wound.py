"""Deal 2 wounds to target creature."""

from __future__ import annotations

from dataclasses import dataclass

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import SPELL, implied
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import any_target
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import DATIVE
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.spec import NodeSpec, Rule, has_plain_shots
from kitchentable.cards.language.timing.trigger import OTHER
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.damage.dealing import deal, dealer_of, kind_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.control.then import followed_by, last_of, reckoned_from
from kitchentable.effects.verbs.piece_verb import MeasuredPieceVerb
from kitchentable.effects.verbs.pieces.fight import Fights


@dataclass(frozen=True)
class Wound(MeasuredPieceVerb):
    def english(self, say: Wording) -> str:
        return f"deal {say.amount(self.amount, 'wound')} to {say.selector(self.target)}"

    def russian(self, say: RussianWording) -> str:
        return f"нанесите {say.amount(self.amount, 'wound')} {say.selector(self.target, DATIVE)}"

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.WOUNDS

    @property
    def is_a_cost(self) -> bool:
        return self.target == THIS or (self.target.pick, self.target.side) == ("all", "friendly")

    def affect_by(
        self, state: CardState, context: Context, pieces: list[Piece], amount: int
    ) -> None:
        dealer, victims = dealer_of(state, context), [p for p in pieces if p.card.mortal]
        kind, is_extended = (
            SPELL if context.memory.spell else kind_of(dealer),
            state.catalogue.extended,
        )
        if not state.divert(pieces, amount, dealer):
            for piece in victims:
                wounds = state.wounds_by(piece, context, amount) if is_extended else amount
                deal(state, piece, wounds, kind, dealer)


def _dealt_by(
    game: Vocabulary, source: Selector, amount: Amount, target: Selector, span: Span
) -> Effect | None:
    """Stored cards have "it deals 2 damage" for damage that the card with the text deals."""
    if source.nouns and source.side != "friendly" and _has_its_own(span):
        return None
    stored = not source.nouns and amount.fixed is not None
    if stored or source in (THIS, game.leader_of("friendly")):
        return Wound(target, amount)
    return Fights(source, target, amount)


def _has_its_own(span: Span) -> bool:
    """In "каждый игрок наносит своему герою…", that is not your hero."""
    victim = dict(span.parts)["target"]
    return span.text_of(victim).startswith("сво")


def _taken(game: Vocabulary, amount: Amount, span: Span) -> Wound | None:
    target = implied(game, span)
    return Wound(target, amount) if target else None


def _more_wounds(
    game: Vocabulary, first: Effect, amount: Amount, target: Selector, span: Span
) -> Effect | None:
    """As in "Deal 2 damage to it and 1 damage to your hero"."""
    if not isinstance(last_of(first), Wound):
        return None
    return followed_by(first, Wound(reckoned_from(game, last_of(first), target, span), amount))


def _with_no_verb(game: Vocabulary, amount: Amount, target: Selector, span: Span) -> Wound | None:
    """As in "3 урона герою". After "и" or a comma, some earlier verb may be meant."""
    verb_before = any(span.earlier(name) for name in ("action", "predicate"))
    return None if verb_before else Wound(target, amount)


SPEC = NodeSpec(
    node=Wound,
    tag="wound",
    fields={"target": Selector, "amount": Amount},
    grammar=[
        Rule(
            "action",
            Wound,
            en=[
                "(deal|do) <amount> <_wounds> (to|on) <target:recipient>",
                "(deal|do) <target:recipient> <amount> <_wounds>",
                "(hit|hurt|wound|zap|burn) <target:recipient> for <amount:bare_amount> [<_wounds>]",
                "<target:subject> (takes|suffers|is dealt) <amount> <_wounds>",
            ],
            ru=[
                "нанесите [по] <amount> <_wounds> <target:recipient>",
                "нанесите <target:recipient> <amount> <_wounds>",
                "<target:subject> получает <amount> <_wounds>",
                "<_hits> [по] <target:recipient> на <amount:bare_amount> [<_wounds>]",
                "<_hits> на <amount:bare_amount> [<_wounds>] [по] <target:recipient>",
                "нанесите <amount> <_wounds> (по|в) <target:recipient>",
            ],
        ),
        Rule(
            "action",
            _dealt_by,
            en="<source:subject> (deals|does) <amount> <_wounds> to <target:recipient>",
            ru=[
                "<source:subject> наносит [по] <amount> <_wounds> <target:recipient>",
                "<source:subject> наносит <target:recipient> [по] <amount> <_wounds>",
                "<source:subject> ранит <target:recipient> на <amount:bare_amount>",
            ],
            borrowed=True,
            with_span=True,
        ),
        Rule(
            "action",
            lambda game, player, amount: Wound(leader_of(game, player), amount),
            en="<player> takes <amount> <_wounds>",
            ru="<player> получает <amount> <_wounds>",
            borrowed=True,
        ),
        Rule("action", Wound, en="deal <amount:bare_amount> to <target:recipient>", penalty=2),
        Rule(
            "action",
            _taken,
            en="(take|suffer) <amount:damage_amount>",
            ru="получите <amount:damage_amount>",
            penalty=1,
            with_span=True,
        ),
        Rule(
            "action",
            lambda game, amount: Wound(any_target(game), amount),
            en="=deal <amount:damage_amount>",
            ru="нанесите <amount:damage_amount>",
            penalty=2,
        ),
        Rule(
            "part",
            _more_wounds,
            en="<first:part> <_then> <amount> [<_wounds>] to <target:recipient>",
            ru="<first:part> и [по] <amount> [<_wounds>] <target:recipient>",
            penalty=1,
            with_span=True,
        ),
        Rule("_hits", ru="раньте|ударьте|ударяет|бьёт|кусает|жалит|обжигает|жжёт", borrowed=True),
        Rule(
            "elliptical",
            _with_no_verb,
            ru=[
                "<amount> <_wounds> [по] <target:recipient>",
                "<target:recipient/datv> [-] <amount> <_wounds>",
            ],
            penalty=3,
            with_span=True,
        ),
        Rule(
            "action",
            Wound,
            ru="(выстрел|выстрелите|стреляет|разряд|метание) на <amount:bare_amount> (по|в) "
            "<target:recipient>",
            needs=has_plain_shots,
            borrowed=True,
        ),
        Rule(
            "action",
            lambda game, amount: Wound(any_target(game), amount),
            ru="(выстрел|разряд|метание) на <amount:bare_amount>",
            needs=has_plain_shots,
            penalty=2,
        ),
        Rule(
            "action",
            lambda game, amount, span: Wound(OTHER, amount) if span.earlier("trigger") else None,
            ru="даёт сдачи на <amount:bare_amount>",
            borrowed=True,
            with_span=True,
        ),
    ],
    examples=[
        "Deal 2 wounds to target creature.",
        "This deals 1 damage to each opponent.",
        "Each creature takes 1 damage.",
        "You take 2 damage.",
        "Deal 2 damage to target opponent.",
        "Deal 2 damage to a creature and 1 damage to this.",
    ],
)
