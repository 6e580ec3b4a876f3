"""The ways to say where a creature stands, and from which card that is reckoned."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect, Effects, OnPieces, picks_a_piece, walk
from kitchentable.cards.language.grammar.groups import ANY, Described, group
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.groups import in_order, with_filter
from kitchentable.cards.language.parts import Condition, Filter, descendants
from kitchentable.cards.language.pronouns import rewritten
from kitchentable.cards.language.selectors import IT, THIS, Allegiance, Bound, Cards, Selector
from kitchentable.cards.language.spec import Natural, NodeSpec, Rule
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Default
from kitchentable.effects.conditions.fits import having
from kitchentable.effects.conditions.has import SOME, Has
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.filters.grid import standing
from kitchentable.effects.filters.placed import FACING, NEXT_TO_THIS, Placed, without_filters
from kitchentable.effects.grid.field import (
    on_a_grid,
)
from kitchentable.effects.grid.positions import FROM_A_CARD, ON_THE_FIELD, RULES, Relation
from kitchentable.effects.verbs.control.pick import Pick


def _is_vague(part: object) -> bool:
    """It is reckoned from a bare "it"."""
    return isinstance(part, Placed) and part.card == IT and not (part.card and part.card.kinds)


def _from_this(node: Any) -> Any:
    return rewritten(node, lambda part: replace(part, card=THIS) if _is_vague(part) else None)


def _in_effects(effects: Effects) -> Effects:
    """Until some effect picks a card, a place that is reckoned from "it" is from this one."""
    for place, effect in enumerate(effects):
        leaves = [one for one in walk((effect,)) if isinstance(one, OnPieces) or one.summons]
        aimed = [one for one in leaves if isinstance(one, OnPieces) and one.target.nouns]
        if any(not any(map(_is_vague, descendants(one.target))) for one in aimed):
            return (*_from_this(effects[:place]), *effects[place:])
        if aimed or picks_a_piece(effect) or any(one.summons for one in leaves):
            return (*_from_this(effects[: place + 1]), *effects[place + 1 :])
    return tuple(_from_this(effects))


def _chosen_first(effect: Effect) -> Effect:
    """ "Each creature next to target creature" begins with the choice of that creature."""
    chosen = [p for p in descendants(effect) if isinstance(p, Placed) and p.card and p.card.nouns]
    if len(chosen) != 1 or effect.children():
        return effect
    card, named = chosen[0].card, replace(chosen[0], card=IT)
    if card is None or card.pick != "target" or card.count != 1:
        return effect
    return Pick(card, rewritten(effect, lambda part: named if part is chosen[0] else None))


def _in_ability(ability: t.Ability) -> t.Ability:
    if isinstance(ability, t.Triggered):
        trigger = ability.trigger
        own = trigger.subject == THIS or event_of(trigger.event).moment
        whole = (
            _from_this(trigger) if own else replace(trigger, subject=_from_this(trigger.subject))
        )
        ability, own = replace(ability, trigger=whole), own and not trigger.other
    else:
        own = not any(map(picks_a_piece, ability.costs.effects))
        ability = replace(ability, only=_from_this(ability.only))
    effects = _in_effects(ability.effects) if own else ability.effects
    return replace(ability, effects=tuple([_chosen_first(effect) for effect in effects]))


def _adjacent(part: object) -> Selector | None:
    """The one way to say "next to this"."""
    if type(part) is not Selector or not part.filters:
        return None
    if NEXT_TO_THIS in part.filters:
        part = replace(
            without_filters(part, lambda one: one == NEXT_TO_THIS), adjacent=True, other=False
        )
    return replace(part, filters=in_order(part.filters))


def _revise(text: t.Text, kind: str, game: Vocabulary) -> t.Text:
    if not game.has_grid or not any(isinstance(part, Placed) for part in descendants(text)):
        return text
    statics = tuple([_in_effects((one,))[0] for one in text.statics])
    abilities = tuple([_in_ability(one) for one in text.abilities])
    return replace(
        text, statics=rewritten(statics, _adjacent), abilities=rewritten(abilities, _adjacent)
    )


def _the_nearest(game: Vocabulary, described: Described, card: Selector = THIS) -> Selector:
    """Its player chooses among those that tie."""
    return replace(
        with_filter(group(game, described), Placed("nearest", card), game), pick="target"
    )


def _stand(
    game: Vocabulary, position: Placed, group: Selector, bound: Bound = SOME, denies: bool = False
) -> Condition:
    return denied(Has(Cards(with_filter(group, position, game)), bound), denies)


def _is_beside(
    game: Vocabulary, span: Span, relation: Relation, group: Selector, **parts: Any
) -> Condition | None:
    """As in "while this stands opposite an enemy"."""
    if not span.has("this") and span.earlier("noun"):
        return None
    return _stand(game, Placed(relation, THIS), group, **parts)


_RULES = [
    *[
        Rule(
            "position",
            lambda game, one=one, **parts: Placed(one, **{"card": THIS, **parts}),
            en=en,
            ru=ru,
        )
        for one, en, ru in FROM_A_CARD
    ],
    *[
        Rule("position", lambda game, one=one, side="": Placed(one, side=side), en=en, ru=ru)
        for one, en, ru in ON_THE_FIELD
    ],
    Rule("position", Placed("within", THIS, 1), en="orthogonally adjacent [to <_:this>]"),
    Rule(
        "position",
        lambda game, relation: Placed(
            relation,
            replace(ANY, pick="target", nouns=game.summoned, kinds=frozenset(game.summoned)),
        ),
        en="in (a|one|any|a chosen|the chosen|target|a single) <relation:line>",
        ru="(в|на) (выбранном|любом|одном) <relation:line>",
    ),
    Rule(
        "position",
        lambda game, cells: Placed("amid", cells=cells),
        en="surrounded by <cells:NUMBER> or more of your creatures",
        ru=[
            "в окружении минимум <cells:NUMBER> ваших существ",
            ", рядом с =которой стоит <cells:NUMBER> или более ваших существ",
        ],
        borrowed=True,
    ),
    Rule("line", "row", en="row", ru="ряду"),
    Rule("line", "column", en="column", ru="столбце|колонке|вертикали"),
    Rule(
        "qualifier",
        en="[[that|which|who] (is|stands|standing|located)] <position>",
        ru=[
            "<position>",
            "[,] (стоящий|находящийся|расположенный|(который|кто|что) [стоит|находится]) "
            "<position> [,]",
        ],
    ),
    Rule("adjective", Placed("diagonal", THIS), en="diagonally adjacent|diagonal"),
    Rule("adjective", Placed("within", THIS, 1), en="orthogonally adjacent"),
    Rule("adjective", Placed("front row"), en="front row|front-row|frontline"),
    Rule("adjective", Placed("back row"), en="back row|back-row"),
    Rule("adjective", Placed("opposite", THIS), en="opposite", ru="стоящий напротив"),
    Rule(
        "chosen",
        _the_nearest,
        en="[the] (nearest|closest) <described/sing>",
        ru="ближайший <described/sing>",
    ),
    Rule(
        "chosen",
        lambda game, position: with_filter(
            replace(ANY, nouns=game.summoned, kinds=frozenset(game.summoned)), position, game
        ),
        en="(everyone|everybody|everything|whoever is|whatever is|anyone) <position>",
        ru="(=все|=всех|=всем) [[,] кто [стоит]] <position>",
        penalty=1,
    ),
    Rule(
        "chosen",
        lambda game, group: group if any(isinstance(f, Placed) for f in group.filters) else None,
        en="the <group/plur>",
        penalty=1,
    ),
    Rule(
        "chosen",
        lambda game, group: group if any(map(_is_one_cell, group.filters)) else None,
        en="the <group/sing>",
        penalty=1,
    ),
    Rule(
        "opposing_group",
        lambda game, group: (
            replace(group, pick="all") if any(map(_is_one_cell, group.filters)) else None
        ),
        en="the <group/sing>",
    ),
    Rule(
        "condition",
        lambda game, position, subject=THIS: having(game, subject, position),
        en=["[standing] <position>", "<subject:one_tested> (stands|is standing) <position>"],
        ru=["[<subject:one_tested>] (стоит|находится) <position>", "<position>"],
        penalty=3,
    ),
    Rule(
        "condition",
        _stand,
        en="<bound:how_many> <group> (stands|is standing) <position>",
        ru="<position> ([есть|стоит|находится] <bound:how_many>|есть|стоит|находится) <group>",
        penalty=1,
    ),
    Rule(
        "condition",
        _is_beside,
        en="(<_:this>|it|he|she) (<denies:is_not>|stands) <relation:mutual> "
        "<bound:how_many> <group>",
        ru="[<_:this>|он|она|оно] (стоит|находится) <relation:mutual> <group>",
        with_span=True,
        penalty=2,
    ),
    Rule("mutual", "next to", en="next to|beside|adjacent to", ru="рядом с|возле|около"),
    Rule("mutual", "opposite", en="opposite|facing", ru="напротив"),
    Rule("mutual", "same row", en="in the same row as", ru="в одном ряду с"),
    *RULES,
    *standing.RULES,
]


def _is_one_cell(one: Filter) -> bool:
    return isinstance(one, Placed) and one.relation in FACING


SPEC = NodeSpec(
    node=Placed,
    tag="placed",
    fields={
        "relation": Relation,
        "card": Selector | None,
        "cells": Natural,
        "side": Allegiance,
        "name": Default(str, ""),
    },
    grammar=on_a_grid(_RULES),
    examples=[
        "Close each enemy creature within 2 cells of this.",
        "Close each creature in the enemy front row.",
        "Close the nearest enemy creature.",
        "Close target creature, then close each creature in the same row as it.",
    ],
    revise=_revise,
)
