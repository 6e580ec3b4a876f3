"""What "instead" replaces in the sentence before it, and the words that it leaves out."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect, OnPieces, picks_a_piece, walk
from kitchentable.cards.language.pronouns import mentions_it
from kitchentable.cards.language.selectors import IT, THIS
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.amounts.number import ONE, Number
from kitchentable.effects.verbs.control.pick import Pick, unaimed
from kitchentable.effects.verbs.control.then import Then, followed_by
from kitchentable.effects.verbs.pieces.change import Change, Until
from kitchentable.effects.verbs.pieces.heal import Heal
from kitchentable.effects.verbs.pieces.wound import Wound
from kitchentable.effects.verbs.players.discard import Discard
from kitchentable.effects.verbs.players.draw import Draw
from kitchentable.effects.verbs.players.gain import Gain
from kitchentable.effects.verbs.zones.summon import Summon


@dataclass(frozen=True)
class OtherAmount:
    """As in "deal 4 instead"."""

    amount: Amount
    verbs: tuple[type, ...] = ()
    """Those that its words could mean. With none, it is any that has an amount."""
    resource: str = ""
    more: bool = False
    """It is added to the usual amount: "deal 2 more"."""

    def suits(self, effect: Effect) -> bool:
        if self.resource:
            return isinstance(effect, Gain) and effect.resource == self.resource
        return isinstance(effect, self.verbs) if self.verbs else hasattr(effect, "amount")


@dataclass(frozen=True)
class OtherBonus:
    """As in "gets +3/+3 instead"."""

    change: Change


Revision: TypeAlias = OtherAmount | OtherBonus | Effect


def revised(
    previous: Effect,
    revision: Revision,
    branched: Callable[[Effect, Effect], Effect],
    tests_it: bool,
) -> Effect:
    """`branched` chooses between the new effect and the old, by a condition that may test "it"."""
    if isinstance(previous, Then) and not isinstance(revision, Then):
        first, second = (_is_about(revision, one) for one in previous.children())
        if first == second:
            raise Mistake("instead.of_which")
        if first:
            first_part = revised(previous.first, revision, branched, tests_it)
            return followed_by(first_part, previous.second)
        return Then(previous.first, revised(previous.second, revision, branched, tests_it))
    children = previous.children()
    wraps = len(children) == 1 and previous.ends_with_child and not hasattr(previous, "condition")
    if wraps and (isinstance(previous, Pick) or _is_about(revision, previous)):
        return previous.with_children((revised(children[0], revision, branched, tests_it),))
    usual = previous
    while hasattr(usual, "condition"):
        usual = usual.children()[-1]
    on_it = isinstance(revision, OnPieces) and revision.target == IT
    if picks_a_piece(previous) and (tests_it or mentions_it(revision) > on_it):
        if not (parts := unaimed(previous)):
            raise Mistake("instead.of_which")
        return Pick(parts[0], branched(_filled(revision, parts[1]), parts[1]))
    return branched(_filled(revision, usual), previous)


def _is_about(revision: Revision, effect: Effect) -> bool:
    if isinstance(revision, OtherAmount):
        return any(map(revision.suits, walk((effect,))))
    kind = Change if isinstance(revision, OtherBonus) else type(revision)
    return any(type(one) is kind for one in walk((effect,)))


def _filled(revision: Revision, usual: Any) -> Effect:
    """With the target, the player and the duration of the effect that it replaces."""
    if isinstance(revision, OtherAmount):
        if not revision.suits(usual):
            raise Mistake("instead.of_which")
        amount = revision.amount
        if revision.more:
            if amount.fixed is None or usual.amount.fixed is None:
                raise Mistake("instead.of_which")
            amount = Number(amount.fixed + usual.amount.fixed)
        changed: Effect = replace(usual, amount=amount)
        return changed
    if isinstance(revision, OtherBonus):
        if not isinstance(usual, Change):
            raise Mistake("instead.of_which")
        revision = replace(revision.change, target=usual.target)
    if isinstance(revision, OnPieces) and revision.target == IT and isinstance(usual, OnPieces):
        revision = replace(revision, target=usual.target)
    lasts = isinstance(revision, Change) and (revision.temporary or revision.until)
    if isinstance(revision, Change) and isinstance(usual, Change) and not lasts:
        return revision.lasting(usual.until or usual.temporary)
    return revision


def _other_bonus(game: Vocabulary, said: Change, until: Until = False) -> OtherBonus:
    return OtherBonus(replace(said, target=THIS).lasting(until))


def _elided(verbs: tuple[type, ...], en: str, ru: str) -> Rule:
    return Rule(
        "revision",
        lambda game, amount: OtherAmount(amount, verbs),
        en=en.replace("N", "<amount:bare_amount>"),
        ru=ru.replace("N", "[вместо этого] <amount:bare_amount>"),
        penalty=-1,  # With no target, "deal 4 damage" would otherwise choose a new one.
    )


RULES: list[Rule] = [
    Rule("revision", en="<mode>", ru="<mode>", borrowed=True),
    _elided(
        (Wound,),
        "[<_:known>] deal N [<_wounds>] [to <_:it>]|N <_wounds>",
        "[<_:known>] нанесите [<_:it>] N [<_wounds>]|N <_wounds>",
    ),
    _elided(
        (Heal,),
        "(heal|restore) [for] N [<_wounds>|<_health>]",
        "(излечите|восстановите) [на] N [<_wounds>|<_health>]",
    ),
    _elided((Draw,), "draw N", "возьмите N"),
    _elided((Discard,), "discard N", "сбросьте N"),
    _elided((Gain, Heal), "(gain|add) N", "(получите|даёт) N"),
    _elided((Summon,), "(summon|create) N [of them|of those [tokens]]", "призовите N"),
    _elided((), "N", "N"),
    *(
        Rule(
            "increase",
            lambda game, amount=ONE, verb=verb: OtherAmount(amount, (verb,)),
            en=en,
            ru=ru,
            borrowed=True,
        )
        for verb, en, ru in (
            (
                Wound,
                "=deal (<amount:bare_amount> (more|additional|extra)|(a additional|a "
                "extra|another) <amount:bare_amount>) [<_wounds>] [to <_:it>]",
                "(=нанесите|=нанеси) [<_:it>] ещё <amount:bare_amount> [<_wounds>]",
            ),
            (
                Draw,
                "draw (another [one]|<amount:bare_amount> more)",
                "возьмите ещё <amount:bare_amount>",
            ),
        )
    ),
    Rule(
        "revision",
        lambda game, amount, resource: OtherAmount(amount, resource=resource),
        en="<amount:bare_amount> <RESOURCE>",
        ru="<amount:bare_amount> <RESOURCE>",
        borrowed=True,
    ),
    Rule(
        "revision",
        _other_bonus,
        en="[<_get>|give] <said:bonuses> [<until>]",
        ru="[<_get>] [вместо этого] <said:bonuses> [<until>]",
        borrowed=True,
    ),
]
