"""What effects have done to a piece, beyond its numbers and keywords."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from kitchentable.cards.language.english import Wording, sentence
from kitchentable.cards.language.grammar.counters import label, russian_label
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import THIS
from kitchentable.cards.language.tree import Delayed
from kitchentable.effects.data.pieces import Lasting, Piece
from kitchentable.effects.verbs.pieces.change import Change

if TYPE_CHECKING:
    from kitchentable.effects.state import CardState


class ChangeInWords(TypedDict):
    text: str
    """As "Loses Dash until end of turn."."""
    russian: str
    source: str
    """The card that made it."""
    static: bool
    """It holds while that card is in play."""


class AbilityInWords(TypedDict):
    text: str
    russian: str


class CountersOfAKind(TypedDict):
    name: str
    """As "+1/+1" or "charge". A plain counter has none."""
    russian: str
    """What follows "жетон"."""
    number: int


class Altered(TypedDict):
    printed: str | None
    """The card on the table, if the piece has another's form."""
    owner: int | None
    """Whose card it is, if another player controls it."""
    blank: bool
    """It has lost the text on its face."""
    abilities: list[AbilityInWords] | None
    """All its triggered and activated ones by the number that actions give them, unless they are
    those of its face."""
    counters: list[CountersOfAKind]
    changes: list[ChangeInWords]
    """Those that have a modifier or a duration, in the order in which they apply."""


def altered(state: CardState, piece: Piece) -> Altered | None:
    card, form = piece.card, piece.card.form
    if (
        card is card.printed
        and piece.owner == piece.seat
        and not (piece.modifiers or piece.lasting or piece.counters)
    ):
        return None
    words = state.catalogue.vocabulary_of(card)
    english, russian = Wording(words), RussianWording(words)

    def worded(change: Change, source: str, static: bool) -> ChangeInWords:
        said = change.english_predicate(english, False), change.russian_predicate(russian, False)
        return _in_words(said[0], said[1], source, static)

    changes = []
    for lasting in piece.lasting:
        # One that has yet to begin is worded as it was written.
        one = replace(lasting.later, until=lasting.until) if lasting.later else lasting
        change, source = _as_change(one), one.context.card.name
        if one.of_group:
            whole = one.context.effects[0]
            changes.append(_in_words(whole.english(english), whole.russian(russian), source, False))
        elif one.form:
            copy = f"is a copy of {one.form.name}{change.english_until(english)}"
            name = one.form.name_ru or one.form.name
            copy_ru = f"копия карты «{name}»{change.russian_until(russian)}"
            changes.append(_in_words(copy, copy_ru, source, False))
        elif one.context.effects[0].cell_mark:
            continue  # It is shown on its cell.
        elif (effect := one.context.effects[0]).changes_prices or isinstance(effect, Delayed):
            changes.append(
                _in_words(effect.english(english), effect.russian(russian), source, False)
            )
        elif one.modifiers or one.until:
            changes.append(worded(change, source, False))
    own = sum([len(one.modifiers) for one in piece.lasting])
    for modifier, context in piece.modifiers[own:]:
        if context.source != piece.id:  # Its own text says so.
            change = Change(THIS, (0,) * len(piece.stats), modifiers=(modifier,))
            changes.append(worded(change, context.card.name, True))
    abilities: list[AbilityInWords] = [
        {"text": english.ability(one), "russian": russian.ability(one)}
        for one in card.rules.abilities
    ]
    return {
        "printed": None if form is card.printed else card.printed.name,
        "owner": None if piece.owner == piece.seat else piece.owner,
        "blank": card.text != form.text and any(one.blanks for one, _ in piece.modifiers),
        "abilities": None if card.rules.abilities == form.rules.abilities else abilities,
        "counters": [
            {
                "name": label(stack.counter, words),
                "russian": russian_label(stack.counter, words),
                "number": stack.number,
            }
            for stack in piece.counters
        ],
        "changes": changes,
    }


def _as_change(lasting: Lasting) -> Change:
    change = Change(THIS, lasting.boost.stats, lasting.boost.keywords, lasting.temporary)
    return replace(change, modifiers=lasting.modifiers, until=lasting.until)


def _in_words(english: str, russian: str, source: str, static: bool) -> ChangeInWords:
    return {
        "text": sentence(english),
        "russian": sentence(russian),
        "source": source,
        "static": static,
    }
