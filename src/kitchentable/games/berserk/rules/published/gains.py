"""What a card gets, loses or has: "получает проклятие и отравление на 1", "с вальхаллой"."""

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect, OnPieces
from kitchentable.cards.language.grammar.groups import ANY, merged
from kitchentable.cards.language.grammar.limits import Limit, limited
from kitchentable.cards.language.grammar.parties import follows_a_trigger_for_this
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.selectors import IT, THIS, Bound, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.number import ONE
from kitchentable.effects.amounts.stat import REMAINING
from kitchentable.effects.conditions.compare import bounded
from kitchentable.effects.conditions.is_ import Is
from kitchentable.effects.data.keywords import COMPANION, INCORPOREAL, PARASITE
from kitchentable.effects.filters.measured import Measured
from kitchentable.effects.filters.not_ import opposite
from kitchentable.effects.filters.with_either import WithEither
from kitchentable.effects.graves.marked import Marked
from kitchentable.effects.graves.tally import Tally
from kitchentable.effects.grid.field import is_about_this
from kitchentable.effects.modifiers.attacks.raised import raised
from kitchentable.effects.modifiers.damage.proof import Proof
from kitchentable.effects.modifiers.grid.plus import Plus
from kitchentable.effects.verbs.control.choose import either_bonus
from kitchentable.effects.verbs.control.for_each import ForEach
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.control.then import followed_by, last_of
from kitchentable.effects.verbs.counters.remove import RemoveCounters
from kitchentable.effects.verbs.life.extra import GainExtraLife
from kitchentable.effects.verbs.pieces.change import Change, Until, bonus_of
from kitchentable.effects.verbs.pieces.cure import Cure
from kitchentable.effects.verbs.pieces.poison import Poison

POISONED = Selector("each", states=("poisoned",))
UNHEALING = Proof(("healed", "given extra lives"))
OWN_EXTRA_LIVES = Tally(THIS, "extra")


def _with(*keywords: str) -> Selector:
    return Selector("each", keywords=keywords)


def _without(game: Vocabulary, *keywords: str) -> Selector:
    group = ANY
    for name in keywords:
        group = merged(group, opposite(game, _with(name)) or ANY)
    return group


def _to_the_same(game: Vocabulary, span: Span, first: Effect, gift: OnPieces) -> Effect | None:
    """A second thing for the card that has just got or lost one. An infinitive is for this card."""
    last = last_of(first)
    if not isinstance(last, Change | Poison | GainExtraLife | Cure):
        return None
    if last.target.nouns and (last.target.pick, last.target.count) != ("target", 1):
        return None
    after_and = span.sentence.words[span.parts[0][1].end + 1].text.casefold()
    if after_and in ("получить", "потерять") and last.target != THIS:
        return None
    return followed_by(first, replace(gift, target=IT if last.target.nouns else last.target))


def _and_a_change(
    game: Vocabulary, span: Span, first: Effect, said: Change, until: Until = False
) -> Effect | None:
    is_a_change = isinstance(last_of(first), Change)
    return None if is_a_change else _to_the_same(game, span, first, said.lasting(until))


def _may_get(game: Vocabulary, target: Selector, gift: OnPieces) -> Effect | None:
    """For any other card, the choice would not be yours."""
    is_yours = target.side == "friendly" and (target.pick, target.count) == ("target", 1)
    return May(replace(gift, target=target)) if is_yours else None


def _the_wounded(game: Vocabulary, span: Span) -> Selector | None:
    """No other card has been picked since."""
    is_the_last = span.earlier("meanness") and not span.earlier("pick")
    return replace(IT, kinds=game.kinds_of("creature")) if is_the_last else None


def _is_its_own(span: Span) -> bool:
    return span.words[0].text.casefold() == "получить" or follows_a_trigger_for_this(span)


def _one_of(
    game: Vocabulary, span: Span, bonuses: tuple[Change, ...], until: Until = False
) -> Effect | None:
    return either_bonus(game, THIS, bonuses, until) if _is_its_own(span) else None


def _raised(
    game: Vocabulary, span: Span, signed: str, keyword: str, until: Until = False
) -> Change | None:
    """A card that says this of itself has the keyword already."""
    is_more = signed[0] == "+" and signed[1:].isdigit() and _is_its_own(span)
    more = raised(game, keyword, int(signed)) if is_more else None
    return bonus_of(game, more).lasting(until) if more else None


def _the_opponents(game: Vocabulary, span: Span) -> Selector | None:
    """As in "в начале хода противника его существо…"."""
    turns = [one for one in span.earlier("trigger") if event_of(one.event).moment]
    is_theirs = turns and turns[0].subject.side == "enemy" and not span.earlier("noun")
    return replace(ANY, side="enemy") if is_theirs else None


def _named_pair(game: Vocabulary, first: Effect, second: Effect, span: Span) -> Effect | None:
    """With a comma between them, the second must say whom it is about."""
    names_its_card = isinstance(second, OnPieces) and second.target.nouns
    return followed_by(first, second) if names_its_card else None


def _at_most(game: Vocabulary, sentence: object, most: int) -> t.Ability | None:
    """A bonus that mounts up to some number is one that is got so many times."""
    if not isinstance(sentence, t.Triggered):
        return None
    effect, trigger = sentence.effects[0], sentence.trigger
    if isinstance(effect, If) and not effect.otherwise and not trigger.condition:
        trigger = replace(trigger, condition=effect.condition)
        effect = effect.effect
    if not isinstance(effect, Change) or effect.target != THIS or effect.keywords or effect.until:
        return None
    steps = {*effect.stats, *(one.by if isinstance(one, Plus) else -1 for one in effect.modifiers)}
    step, *others = sorted(steps - {0}) or [-1]
    if others or step < 0 or most % step:
        return None
    limit = Limit(most // step) if effect.temporary else Limit(per_game=most // step)
    return limited(t.Triggered(trigger, (effect,)), limit)


def _of_this(game: Vocabulary, span: Span, value: object) -> object:
    return value if is_about_this(span) and not span.earlier("noun") else None


def _is(game: Vocabulary, span: Span, state: str) -> object:
    return _of_this(game, span, Is(THIS, state)) if span.follows("если") else None


def _took(game: Vocabulary, span: Span, bound: Bound) -> object:
    return _of_this(game, span, bounded(game, Tally(THIS, "taken"), bound))


EXTRA = "дополнительных <_health>"
RULES = [
    Rule(
        "gift", lambda game, amount: Poison(THIS, amount), ru="отравление [на] <amount:bare_amount>"
    ),
    Rule("gift", lambda game, amount: GainExtraLife(THIS, amount), ru="<amount:extra_lives>"),
    Rule("part", _to_the_same, ru="<first:part> и [получает] <gift>", with_span=True, penalty=-2),
    Rule(
        "part",
        _and_a_change,
        ru="<first:part> и (<said:bonuses>|<said:predicates>) [<until>]",
        with_span=True,
        penalty=-1,
    ),
    Rule(
        "part",
        _one_of,
        ru="(=получить|=получает) [либо] <bonuses:other_bonuses> [<until>]",
        with_span=True,
    ),
    Rule(
        "change", _raised, ru="(=получить|=получает) <SIGNED> к <KEYWORD> [<until>]", with_span=True
    ),
    Rule(
        "change",
        lambda game, until, said: said.lasting(until),
        ru="<until> =получить <said:bonuses>",
    ),
    Rule("action", Cure, ru="<target:subject> теряет отравление", penalty=-2),
    Rule("anything_got", ru="<gift>"),
    Rule(
        "anything_got",
        lambda game, said, until=False: said.lasting(until),
        ru="<said:bonuses> [<until>]",
    ),
    Rule("mode", _may_get, ru="<target:subject> =может =получить <gift:anything_got>"),
    Rule(
        "action",
        lambda game, counter, amount=ONE: RemoveCounters(THIS, amount, counter),
        ru="=потерять [<amount>] <counter>",
    ),
    Rule(
        "named_effect",
        _named_pair,
        ru="<_flavour> [-] <first:part> , <second:part>",
        with_span=True,
        penalty=3,
    ),
    Rule("sentence", _at_most, ru="<sentence> <most:cap>"),
    # What a card has.
    Rule("adjective", _with(INCORPOREAL), ru="бестелесный"),
    Rule("adjective", lambda game: _without(game, INCORPOREAL), ru="небестелесный"),
    Rule(
        "adjective",
        lambda game: _without(game, "Flying", COMPANION, PARASITE),
        ru="наземный",
        penalty=-1,
    ),
    Rule(
        "noun",
        Selector("each", ("creature",), filters=(WithEither(COMPANION, PARASITE),)),
        ru="симбиот",
    ),
    Rule("bonus", UNHEALING, ru="незаживающие раны"),
    Rule(
        "bonus",
        lambda game, span: UNHEALING if span.in_quotes("_unhealing") else None,
        ru="<_:QUOTED>",
        with_span=True,
        penalty=-1,
    ),
    Rule("_unhealing", True, ru="незаживающие раны"),
    Rule(
        "trait",
        Measured,
        ru=["<bound:any_bound> [текущих] {health}", "{health} <bound:any_bound>"],
        penalty=-1,
    ),
    Rule("measure", REMAINING, ru="{health}", penalty=-2),
    Rule(
        "known", _the_wounded, ru="существо , получившее раны от этой подлости [,]", with_span=True
    ),
    Rule("trait", POISONED, ru="отравлением"),
    Rule("qualifier", lambda game: opposite(game, POISONED), ru="без отравления"),
    Rule("trait", Marked("valhalla"), ru="вальхаллой"),
    Rule("trait", Marked("extra"), ru=EXTRA),
    Rule("adjective", _the_opponents, ru="=его", with_span=True),
    Rule(
        "squad_of",
        lambda game, span: _the_opponents(game, span) and "opponent",
        ru="в =его отряде",
        with_span=True,
    ),
    Rule("qualifier", lambda game: opposite(game, Marked("extra")), ru=f"без {EXTRA}"),
    Rule("term", OWN_EXTRA_LIVES, ru=f"(число|количество) =своих {EXTRA}"),
    Rule(
        "term",
        lambda game, subject: None if subject.nouns else Tally(subject, "extra"),
        ru=f"(число|количество) {EXTRA} [у|на] <subject:known>",
    ),
    Rule(
        "clause",
        lambda game, effect: ForEach(effect, OWN_EXTRA_LIVES),
        ru=f"<effect:action> за каждую свою {EXTRA}",
    ),
    Rule("condition", _is, ru="<state:STATE/PRTS>", with_span=True, penalty=2),
    Rule("condition", _took, ru="=получил <bound> ран в этот ход", with_span=True),
]
