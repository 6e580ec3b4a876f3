"""Shoot target enemy creature for 1-2-3: a missile as an effect, with any cost or trigger."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any, Final

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import MOST_AMOUNT, Amount
from kitchentable.cards.language.checks import GONE, Checker
from kitchentable.cards.language.effect import Effect, HarmLevel
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.parties import follows_a_trigger_for_this
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.references import names_another
from kitchentable.cards.language.grammar.sentences import Keywords
from kitchentable.cards.language.groups import with_filter
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import DATIVE
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule, has_grid
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.core.codec import Default
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake, excerpt
from kitchentable.effects.amounts.arithmetic import Arithmetic
from kitchentable.effects.amounts.number import ONE, Number, scaled
from kitchentable.effects.attacks.in_hand import IGNORING
from kitchentable.effects.attacks.reach import LONG_STRIKE, Attack, InReach, kind_of
from kitchentable.effects.attacks.reckoning import by_strength
from kitchentable.effects.damage.dealing import dealer_of
from kitchentable.effects.data.context import Context
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid.field import field_of
from kitchentable.effects.modifiers.ability import HasAbility
from kitchentable.effects.resolution import remember
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.piece_verb import PieceVerb

LEAST_RANGE: Final = 2  # Anything nearer is a neighbour (B20).
CLOSING: Final = t.Costs(close=True)
ACTING: Final = t.Costs(close=True, action=True)
WORDS: dict[Attack, tuple[str, str]] = {
    "Shot": ("shoot", "выстрел"),
    "Throw": ("throw at", "метание"),
    "Discharge": ("discharge at", "разряд"),
    "Long strike": ("strike through a row at", "удар через ряд"),
    "Special strike": ("make a special strike at", "особый удар"),
    "Magic strike": ("make a magic strike at", "магический удар"),
}


@dataclass(frozen=True)
class Launch(PieceVerb):
    attack: Attack
    amount: Amount | None
    """What it deals whatever the die shows. Otherwise it has three `strengths`."""
    strengths: tuple[int, ...]
    range: int | None
    ignoring: bool = False
    """It ignores the abilities of its target."""

    @property
    def kind(self) -> str:
        return kind_of(self.attack)

    @property
    def has_strengths(self) -> bool:
        return True

    @property
    def is_extended(self) -> bool:
        return self.kind in attacks.MELEE or self.ignoring or self._has_either_side()

    def _has_either_side(self) -> bool:
        return self.target.pick in ("target", "random") and not self.target.side

    def english(self, say: Wording) -> str:
        reach = "" if self.range is None else f" with range {self.range}"
        target = say.selector(self.target) + " of either side" * self._has_either_side()
        words = f"{WORDS[self.attack][0]} {target}{reach} for {self._force(say)}"
        return words + ", ignoring its abilities" * self.ignoring

    def russian(self, say: RussianWording) -> str:
        reach = "" if self.range is None else f" с дальностью {self.range}"
        target = say.selector(self.target, DATIVE) + " любой стороны" * self._has_either_side()
        words = f"совершите {WORDS[self.attack][1]}{reach} по {target} на {self._force(say)}"
        return words + ", игнорируя особенности цели" * self.ignoring

    def _force(self, say: Any) -> str:
        return str(say.amount(self.amount)) if self.amount else "-".join(map(str, self.strengths))

    def amounts(self) -> tuple[Amount, ...]:
        return (self.amount,) if self.amount else ()

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.living()

    @property
    def harm(self) -> HarmLevel:
        return HarmLevel.WOUNDS

    def check(self, checker: Checker, words: str) -> None:
        reach = 2 if self.range is None else self.range
        beyond = self.attack == LONG_STRIKE and (self.range is not None or self.target.adjacent)
        beyond |= self.kind in attacks.MELEE and self.range is not None
        if reach < LEAST_RANGE - self.is_extended or beyond or self.target == THIS:
            checker.refuse(Reason("grid.out_of_reach", words=excerpt(words)))
        checker.target(self, words)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        if self.amount:
            return replace(self, amount=scaled(self.amount, state, context, times))
        return replace(self, strengths=tuple([min(s * times, MOST_AMOUNT) for s in self.strengths]))

    def _reach(self, target: Selector) -> InReach:
        placed = target.adjacent or any(isinstance(one, Placed) for one in target.filters)
        return InReach(self.attack, self.range, placed or not target.nouns)

    def narrowed(self, selector: Selector) -> Selector:
        return self._reach(selector).added_to(selector) if selector.nouns else selector

    def affect(self, state: CardState, context: Context, pieces: list[Piece]) -> None:
        forces = by_strength(state, context, self.amount) if self.amount else self.strengths
        attacker, extended = dealer_of(state, context), state.catalogue.extended
        if extended:
            remember(state, context, failed=True)  # Until it lands.
            if attacker.id not in state.pieces and not is_its_death(context):
                return
        # There each attack waits on the stack, which runs backwards.
        for piece in pieces[::-1] if extended else pieces * any(forces):
            if self._reach(self.target).admits(state, context, piece):
                field_of(state).launch(
                    self.kind, forces, attacker, piece, (IGNORING,) * self.ignoring
                )


def is_its_death(context: Context) -> bool:
    event = context.event
    return event is not None and event.kind in GONE and event.subject == context.source


def any_card(game: Vocabulary) -> Selector:
    return Selector("target", (ANY_CARD,), kinds=game.kinds_of(ANY_CARD))


def _any_foe(game: Vocabulary) -> Selector:
    return Selector("target", game.summoned, "enemy", kinds=frozenset(game.summoned))


def _force(game: Vocabulary, figures: str) -> Amount | tuple[int, ...]:
    strengths = tuple([int(one) for one in re.findall("[0-9]+", figures)])
    if len(strengths) != len(game.strengths):
        raise Mistake("grid.three_strengths")
    return Number(strengths[0]) if len(set(strengths)) == 1 else strengths


def _is_instead(span: Span) -> bool:
    """It is then for the same target as the attack that it replaces."""
    words = span.sentence.words
    around = [*words[max(span.start - 2, 0) : span.start], *words[span.end : span.end + 1]]
    return any(word.text.casefold() in ("instead", "вместо") for word in around)


def _build(
    game: Vocabulary,
    span: Span,
    attack: Attack,
    force: Amount | tuple[int, ...] = ONE,
    target: Selector | None = None,
    reach: int | None = None,
) -> Launch | None:
    """A verb with no subject may go on from another card's."""
    of_another = span.begins_with("3per") and span.follows("and", "и") and names_another(span)
    if of_another and not follows_a_trigger_for_this(span):
        return None
    target = target or (IT if _is_instead(span) else _any_foe(game))
    if target.pick in ("target", "random") and not (target.side or span.has("_either_side")):
        target = replace(target, side="enemy")  # B15
    for one in target.filters if reach is None and not target.members else ():
        if isinstance(one, Placed) and one == Placed("within", THIS, max(one.cells, LEAST_RANGE)):
            others = tuple([other for other in target.filters if other != one])
            target, reach = replace(target, filters=others), one.cells
    if isinstance(force, tuple):
        return Launch(target, attack, None, force, reach)
    return Launch(target, attack, force, (), reach)


def _as_keyword(game: Vocabulary, ability: t.Ability) -> t.Keyword | None:
    """To close and shoot any enemy is what the keyword means."""
    effect = ability.effects[0]
    if not isinstance(effect, Launch) or effect.kind not in attacks.MISSILES or effect.ignoring:
        return None
    plain = [(CLOSING, _any_foe(game)), (ACTING, any_card(game))]
    if all((ability, effect.target) != (t.Activated(one, (effect,)), aim) for one, aim in plain):
        return None
    fixed = effect.amount.fixed if effect.amount else 0
    if (
        fixed is None
        or (effect.range or LEAST_RANGE) < LEAST_RANGE
        or not any((fixed, *effect.strengths))
    ):
        return None
    return t.Missile(effect.attack, None, effect.strengths or (fixed,) * 3, effect.range)


def _revise(text: t.Text, kind: str, game: Vocabulary) -> t.Text:
    """With nothing to say when, it is the creature's action."""
    if not game.has_grid:
        return text
    if text.effects and isinstance(text.effects[0], Launch):
        action = t.Activated(CLOSING, text.effects)
        text = replace(text, abilities=(*text.abilities, action), effects=())
    found = [(ability, _as_keyword(game, ability)) for ability in text.abilities]
    return replace(
        text,
        keywords=text.keywords + tuple([word for _, word in found if word]),
        abilities=tuple([ability for ability, word in found if not word]),
    )


def _action(game: Vocabulary, launch: Launch, span: Span) -> t.Activated | None:
    """As in "Can throw for 3", which is no part of any ability before it."""
    is_a_keyword = launch.kind in attacks.MISSILES
    own = span.has("_can") or not (is_a_keyword or span.has("launch_target"))
    return t.Activated(CLOSING, (launch,)) if own else None


def _with_range(game: Vocabulary, effect: Effect, reach: int) -> Effect | None:
    """As in "Heal target creature for 2, range 3"."""
    aimed = isinstance(effect, PieceVerb) and effect.target.pick == "target"
    if not aimed or isinstance(effect, Launch):
        return None
    assert isinstance(effect, PieceVerb)
    return replace(effect, target=with_filter(effect.target, Placed("within", THIS, reach), game))


def _paid(game: Vocabulary, costs: t.Costs, missile: t.Missile) -> Keywords | None:
    """The printed cards say that a shot closes its creature, as every shot does."""
    attack: Any = missile.name
    even = len(set(missile.strengths)) == 1
    amount, strengths = (Number(missile.strengths[0]), ()) if even else (None, missile.strengths)
    action = t.Activated(costs, (Launch(_any_foe(game), attack, amount, strengths, missile.range),))
    return Keywords((missile,), action=action) if costs == CLOSING else None


def _even(game: Vocabulary, name: str, force: int, reach: int | None = None) -> t.Keyword:
    return t.Missile(name, None, (force,) * len(game.strengths), reach)


def _given(game: Vocabulary, keyword: t.Keyword) -> HasAbility | None:
    return HasAbility(t.Text((keyword,))) if isinstance(keyword, t.Missile) else None


FORCE = "<force:launch_force>"
AT = "<target:launch_target>"
REACH = "[<reach:launch_range>]"
_RULES = [
    Rule("action", en="[<_:this>] <launch>", ru="[<_:this>] <launch>", penalty=1),
    Rule(
        "launch",
        _build,
        en=[
            f"<attack:launched> [at] {AT} {REACH} (for|dealing) {FORCE}",
            f"<attack:launched> [at] {AT} (for|dealing) {FORCE} <reach:launch_range>",
            f"<attack:launched> {REACH} [for|of] {FORCE} [(at|to|on|against) {AT}]",
            f"<attack:launched> [for|of] {FORCE} [(at|to|on|against) {AT}] <reach:launch_range>",
            f"[(make|fire|deal) a] {FORCE} <attack:launched> [(at|to|on|against) {AT}] {REACH}",
            "<attack:long_strike>",
        ],
        ru=[
            f"<attack:launched> {REACH} [по|в|во] {AT} на {FORCE}",
            f"<attack:launched> [по|в|во] {AT} на {FORCE} <reach:launch_range>",
            f"<attack:launched> [на|силой] {FORCE} {REACH} [(по|в|во) {AT}]",
            f"<attack:launched> [на|силой] {FORCE} (по|в|во) {AT} <reach:launch_range>",
            "<attack:long_strike>",
        ],
        with_span=True,
    ),
    Rule(
        "action",
        _with_range,
        en="<effect:action> , range [:] <reach:NUMBER>",
        ru="<effect:action> , дальность [:] <reach:NUMBER>",
        penalty=2,
    ),
    Rule("revision", en="<launch>", ru="<launch>", penalty=-2),
    Rule("launch_target", en="<selector> [<_either_side>]", ru="<recipient> [<_either_side>]"),
    Rule("_either_side", en="of either side", ru="=любой =стороны"),
    Rule(
        "launch",
        lambda game, launch: replace(launch, ignoring=True),
        en="<launch> , ignoring its abilities",
        ru="<launch> , =игнорируя особенности цели",
    ),
    Rule("launched", "Special strike", en="[make a] special strike", ru="[совершите] особый удар"),
    Rule("launched", "Magic strike", en="[make a] magic strike", ru="[совершите] магический удар"),
    Rule("launch_force", en="<bare_amount> [<_wounds>|dmg]", ru="<bare_amount> [<_wounds>]"),
    Rule(
        "launch_force",
        lambda game, strike, more=0: Arithmetic("plus", strike, Number(more)) if more else strike,
        en="<strike:matching_strike> [plus <more:NUMBER>]",
        ru="<strike:matching_strike> [плюс <more:NUMBER>]",
        penalty=-4,
    ),
    Rule("launch_force", _force, en="<figures> [<_wounds>]", ru="<figures> [<_wounds>]"),
    Rule(
        "launch_range",
        en=[
            "[,] [with|at|in|within] [a] range [of] [:] <NUMBER> [<_cell>]",
            "[up to] <NUMBER> <_cell> away",
            "(within|up to) <NUMBER> <_cell>",
        ],
        ru=[
            "[,] [с|на] дальностью [:] <NUMBER> [<_cell>]",
            "(на [расстояние] [до]|в пределах) <NUMBER> <_cell>",
        ],
    ),
    Rule(
        "launched",
        "Shot",
        en="(shoot|[(make|fire|take) a] shot|(shoot|fire) a (arrow|bolt))",
        ru="[совершите|совершает|сделайте|делает] выстрел|выстрелите|стреляет",
    ),
    Rule(
        "launched",
        "Throw",
        en="[make a] throw|(throw|hurl) a (rock|stone|boulder|spear|javelin|axe|knife|dagger)",
        ru=[
            "[совершите|совершает] метание",
            "(метните|метает|мечет|кидает|бросает) (камень|валун|копьё|дротик|топор|нож)",
            "метните|метает",
        ],
    ),
    Rule(
        "launched",
        "Discharge",
        en="[(make|fire|loose) a] discharge",
        ru="[совершите|совершает|выпустите|выпускает|бьёт|ударьте|наносит] разряд",
    ),
    Rule("launched", en="<long_strike>", ru="<long_strike>"),
    Rule(
        "long_strike",
        LONG_STRIKE,
        en="strike (through|across|over) a row",
        ru="([совершите|совершает|наносит] удар|бьёт|ударьте) через ряд",
    ),
    Rule(
        "sentence",
        _action,
        en="[[<_:this>] <_can>] <launch>",
        ru="[[<_:this>] <_can>] <launch>",
        with_span=True,
    ),
    Rule(
        "keyword",
        _even,
        en="<name:MISSILE> [for] <force:NUMBER> [<reach:launch_range>]",
        ru="<name:MISSILE> [на] <force:NUMBER> [<reach:launch_range>]",
    ),
    Rule("sentence", _paid, en="<costs> : <missile>", ru="<costs> : <missile>"),
    Rule(
        "sentence",
        lambda game, keyword: _paid(game, CLOSING, keyword) if type(keyword) is t.Missile else None,
        en="<keyword>",
        ru="<keyword>",
        penalty=-1,
    ),
    Rule(
        "trigger",
        t.Trigger(t.STRIKES, THIS),
        en="(=its|=his|=her|<_:this> <_of>) strike also",
        ru="(=его|=её) удар также",
    ),
    Rule("bonus", _given, en="<keyword>", ru="<keyword>", penalty=-1),
]

SPEC = NodeSpec(
    node=Launch,
    tag="launch",
    fields={
        "target": Selector,
        "attack": Attack,
        "amount": Amount | None,
        "strengths": tuple[Natural, ...],
        "range": int | None,
        "ignoring": Default(bool, False),
    },
    grammar=[replace(rule, needs=has_grid, borrowed=True) for rule in _RULES],
    examples=[
        "Shoot each adjacent enemy creature for 1-2-3.",
        "Discharge at target adjacent enemy creature with range 3 for 2.",
    ],
    revise=_revise,
)
