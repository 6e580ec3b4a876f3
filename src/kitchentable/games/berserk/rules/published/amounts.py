"""How the published cards say what X is, and whom the next words are about."""

from dataclasses import replace

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition, descendants
from kitchentable.cards.language.selectors import IT, THIS, Bound, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.arithmetic import Arithmetic
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.amounts.stat import StatOf
from kitchentable.effects.conditions.compare import bounded
from kitchentable.effects.graves.tally import Tally
from kitchentable.effects.modifiers.grid.plus import RUSSIAN, Plus
from kitchentable.effects.verbs.control.then import followed_by, last_of
from kitchentable.effects.verbs.equal_to import Valued, where_x_is

NONE = Bound(0)
OWN_ARMOUR = Tally(THIS, "armour")


def _size_of(game: Vocabulary, span: Span, term: Amount) -> Amount | None:
    """With no card named before it, "его" may be this one."""
    return None if IT in descendants(term) and not span.earlier("noun") else term


def _has_armour(game: Vocabulary, span: Span, bound: Bound = NONE) -> Condition | None:
    return None if span.earlier("noun") else bounded(game, OWN_ARMOUR, bound)


def _capped(game: Vocabulary, value: Amount, most: int) -> Amount:
    return Arithmetic("cap", value, Number(most))


def _capped_first(
    game: Vocabulary, action: Effect, most: int, value: Amount, span: Span
) -> Valued | None:
    return where_x_is(game, action, _capped(game, value, most), span)


def _the_target(game: Vocabulary, span: Span) -> Selector | None:
    """ "Цель" is the card that has just been picked."""
    picked = [one for one in span.earlier("selector") if one.pick == "target"]
    return replace(IT, kinds=game.in_play()) if picked else None


def _and_they(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect | None:
    """As in "ранить всех на 1, они получают отравление на 1"."""
    after = span.sentence.words[dict(span.parts)["second"].start].stem
    names = any(one.nouns for one in last_of(first).selectors())
    about_them = after in ("он", "она", "оно", "они") and IT in descendants(second)
    return followed_by(first, second) if names and about_them else None


def _after_choosing(game: Vocabulary, first: Effect, second: Effect) -> Effect | None:
    return followed_by(first, second) if first.chooses_cells else None


RULES = [
    Rule("mode", _after_choosing, ru="<first:action> (,|-) <second:mode>"),
    Rule(
        "bonus",
        lambda game, signed, figure: None if "X" in signed else Plus(figure, int(signed)),
        ru="<SIGNED> к <figure:missile_range>",
    ),
    *(Rule("missile_range", one, ru=RUSSIAN[one]) for one in RUSSIAN if one.endswith(" range")),
    Rule("missile_range", "finishing", ru="[величине] [своему] (=добиванию|=добивания)"),
    Rule("_where_x_is", ru="[,] где <_x>", penalty=1),
    Rule("cap", ru=r"\( максимум [на] <NUMBER> \)"),
    Rule(
        "cap",
        lambda game, signed: int(signed) if signed[0] == "+" and signed[1:].isdigit() else None,
        ru=r"\( максимум <SIGNED> \)",
    ),
    Rule("value", _capped, ru="<value:product> <most:cap>"),
    Rule("valued", _capped_first, ru="<action> <most:cap> <_where_x_is> <value>", with_span=True),
    Rule("term", _size_of, ru="величина <term>", with_span=True, penalty=2),
    Rule("term", lambda game, stat: StatOf(THIS, stat), ru="=своего <stat:measure>"),
    Rule("term", OWN_ARMOUR, ru="(число|количество) оставшихся единиц {armor} [<_:this>]"),
    Rule("condition", _has_armour, ru="не имеет единиц {armor}", with_span=True),
    Rule("condition", _has_armour, ru="имеет <bound> единиц {armor}", with_span=True),
    Rule("trait", ru="значением <trait>"),
    Rule("extreme", "total", ru="=сумма"),
    Rule("subject", _the_target, ru="=цель", with_span=True, penalty=-2),
    Rule("part", _and_they, ru="<first:part> , <second:clause>", with_span=True, penalty=1),
]
