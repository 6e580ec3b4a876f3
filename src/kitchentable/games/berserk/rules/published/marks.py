"""A werewolf's two forms, which are kept as marks (B48), and marks that nothing explains."""

from collections import Counter
from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.parsing.text import parse_quoted
from kitchentable.cards.language.parts import Condition, descendants
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.grid.marks import BONFIRE, ROT, WALL_OF_FIRE, WHIRLWIND
from kitchentable.effects.verbs.counters.put import PutCounters
from kitchentable.effects.verbs.grid.mark_cells import MarkCells

FORMS = ("wolf", "human")
CHOOSING = (
    "Just before your turn, remove all wolf marks from this, then remove all human marks from "
    "this, then choose one: put a wolf mark on this; or put a human mark on this."
)


def _in_form(game: Vocabulary, form: str) -> Condition:
    words = f"Close: Open this. Use only if this has a {form} mark."
    [ability] = parse_quoted(words, replace(game, published=False)).abilities
    assert isinstance(ability, t.Activated)
    return ability.only[0]


def with_forms(text: t.Text, game: Vocabulary) -> t.Text:
    parts = list(descendants(text))
    said = Counter([one.name for one in parts if isinstance(one, t.Counter) and one.is_a_mark])
    said.update([one.name for one in parts if isinstance(one, Placed)])
    put = Counter(
        [
            one.counter.name
            for one in parts
            if isinstance(one, PutCounters) and one.counter.is_a_mark
        ]
    )
    on_cells = {one.name for one in parts if isinstance(one, MarkCells)}
    for name in sorted({*put, *on_cells} - {BONFIRE, ROT, WALL_OF_FIRE, WHIRLWIND}):
        if said[name] == put[name]:  # What it does is printed on some other card.
            raise Mistake("text.unread_from", words=name)
    if said.keys().isdisjoint(FORMS):
        return text
    for given in (one for one in descendants(text.abilities + text.statics) if type(one) is t.Text):
        if any(isinstance(one, t.Counter) and one.name in FORMS for one in descendants(given)):
            raise Mistake("text.unread_from", words="{wolf}")  # Who would choose the form?
    choosing = parse_quoted(CHOOSING, replace(game, published=False))
    return replace(text, abilities=(*choosing.abilities, *text.abilities))


RULES = [
    Rule(
        "heading", lambda game, form=form: _in_form(game, form), en=f"{{{form}}}", ru=f"{{{form}}}"
    )
    for form in FORMS
]
