"""How Berserk's published cards speak of the dead, the deck, poison and the start of a battle."""

from collections.abc import Callable
from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.amount import Amount, X, has_variable
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parsing.text import parse_effects
from kitchentable.cards.language.parts import Condition, Filter
from kitchentable.cards.language.selectors import ATTACHED, IT, THIS, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.amounts.done import Done
from kitchentable.effects.amounts.moved import Moved
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.attacks.published import published
from kitchentable.effects.conditions.compare import Compare
from kitchentable.effects.conditions.grid.succeeded import Succeeded
from kitchentable.effects.conditions.is_ import Is
from kitchentable.effects.conditions.not_ import denied
from kitchentable.effects.conditions.was_moved import WasMoved
from kitchentable.effects.filters.flag import Flagged
from kitchentable.effects.filters.not_ import opposite
from kitchentable.effects.filters.placed import Placed
from kitchentable.effects.graves.marked import Marked
from kitchentable.effects.graves.stat_of_moved import StatOfMoved
from kitchentable.effects.graves.tally import Tally
from kitchentable.effects.grid.field import is_about_this
from kitchentable.effects.piles.grammar import Pile, Some
from kitchentable.effects.piles.lot import any_card
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.may import May
from kitchentable.effects.verbs.control.pick import Pick
from kitchentable.effects.verbs.control.then import followed_by
from kitchentable.effects.verbs.graves.prophecy import Prophecy
from kitchentable.effects.verbs.life.alter_healing import AlterHealing
from kitchentable.effects.verbs.numbers.where import Where
from kitchentable.effects.verbs.pieces.change import Change
from kitchentable.effects.verbs.pieces.close import Close
from kitchentable.effects.verbs.pieces.heal import Heal
from kitchentable.effects.verbs.pieces.open import Open


def in_english(source: str) -> Callable[..., object]:
    """What some standard wording means, with a number for each name in braces."""
    return lambda game, **numbers: parse_effects(source.format(**numbers), game)[0]


def _card_so(game: Vocabulary, trait: Filter | Selector) -> Selector:
    card = replace(any_card(game), pick="each")
    if isinstance(trait, Filter):
        return replace(card, filters=(trait,))
    return replace(trait, pick="each", nouns=card.nouns, kinds=card.kinds)


def _shown(game: Vocabulary, group: Selector) -> WasMoved:
    return WasMoved("reveal", group)


def _both(game: Vocabulary, group: Selector, span: Span) -> Condition | None:
    """Only a prophecy of two cards has both."""
    if Prophecy(Number(2)) not in span.earlier("action"):
        return None
    return Compare(Moved("reveal", group), ">=", Number(2))


def _how_many_shown(game: Vocabulary, span: Span) -> Amount | None:
    return Done() if any(one.event == t.PROPHESIES for one in span.earlier("trigger")) else None


def _those_shown(game: Vocabulary) -> Some:
    return Some(replace(any_card(game), pick="all"), pile=Pile("among"))


def _the_summoned(game: Vocabulary, span: Span) -> Selector | None:
    return THIS if any(one.event == t.FORETOLD for one in span.earlier("trigger")) else None


def _the_dead(game: Vocabulary, span: Span) -> Selector | None:
    deaths = [one for one in span.earlier("trigger") if one.event == t.DIES and one.subject.nouns]
    return replace(IT, kinds=game.in_play()) if deaths and not span.earlier("pick") else None


def _opens(game: Vocabulary, span: Span) -> Effect | None:
    """After a subject other than this card, it would be said of that."""
    is_bare = span.follows(":") or all(one == THIS for one in span.earlier("subject")[:1])
    return Open(THIS) if is_bare else None


def _unwounded(game: Vocabulary, span: Span) -> Condition | None:
    return denied(Is(THIS, "wounded"), True) if span.has("this") or is_about_this(span) else None


def _instead(game: Vocabulary, effect: Effect, watched: Selector = THIS) -> t.Triggered:
    """Its X is the healing that it replaces."""
    done = effect.effect if isinstance(effect, May) else effect
    done = followed_by(AlterHealing(False), Where(done, Done()) if has_variable(done, X) else done)
    whole = May(done) if isinstance(effect, May) else done
    return t.Triggered(t.Trigger(t.ABOUT_TO_HEAL, watched), (whole,))


def _closed_for_a_turn(game: Vocabulary, target: Selector) -> Effect | None:
    if target.nouns:
        return None
    stays = "This doesn't open as usual throughout its controller's next turn."
    (change,) = parse_effects(stays, game)
    return (
        followed_by(Close(target), replace(change, target=target))
        if isinstance(change, Change)
        else None
    )


def _the_host(game: Vocabulary, span: Span) -> Selector | None:
    """Its turn would be taken for that of the symbiote's own player."""
    return None if span.follows("ход", "хода") else ATTACHED


def _concentration(game: Vocabulary) -> t.Trigger:
    unhurt = Compare(Tally(THIS, "taken"), "=", Number(0))
    return t.Trigger(t.TURN_ENDS, Selector("all", side="enemy"), condition=unhurt)


def _mean(game: Vocabulary, meanness: Effect, then: Effect | None = None) -> Effect:
    return May(followed_by(meanness, If(Succeeded(), then)) if then else meanness)


def _healed_of_this_turn(game: Vocabulary, target: Selector) -> Effect:
    return followed_by(Pick(target), Where(Heal(IT, Number(X)), Tally(IT, "taken")))


RULES: list[Rule] = published(
    [
        Rule("adjective", Flagged("elite"), ru="{elite}"),
        Rule("adjective", lambda game: opposite(game, Flagged("elite")), ru="{ordinary}"),
        # Prophecies.
        Rule("shown_as", _card_so, ru="<trait:adjective>|<trait:attribute>"),
        Rule("shown_as", ru="<group/nomn>"),
        Rule("condition", _shown, ru="показанная карта [-] <group:shown_as>", penalty=-2),
        Rule("condition", _both, ru="обе [показанные] карты [-] <group:shown_as>", with_span=True),
        Rule(
            "condition",
            lambda game: _shown(game, _card_so(game, Marked("namesake"))),
            ru="карта с таким же (именем|названием) есть (в одном из отрядов|в зоне битвы)",
        ),
        Rule(
            "term",
            StatOfMoved("reveal", "cost"),
            ru="стоимость показанной =карты [без учёта элитности]",
            penalty=-2,
        ),
        Rule(
            "term",
            _how_many_shown,
            ru="(число|количество) показанных карт",
            with_span=True,
            penalty=-3,
        ),
        Rule("lot", _those_shown, ru="=показанные карты", penalty=-2),
        Rule(
            "mode",
            in_english(
                "Look at the top {number} cards of your deck, then put any number of them on the "
                "bottom of your deck, then put the rest on top of your deck."
            ),
            ru="посмотреть <NUMBER> верхние карты [вашей] колоды , затем положить =их на верх или "
            "(в|под) низ [вашей] колоды в любом порядке [, не перемешивая колоду]",
        ),
        # Those that come and go.
        Rule("landmark", _the_summoned, ru="вызванный", with_span=True),
        Rule("landmark", _the_dead, ru="погибший|умерший [существо]", with_span=True),
        Rule(
            "adjective",
            lambda game, card: None if card == THIS else Placed("next to", card),
            ru="стоящий рядом (с|со) <card:landmark>",
        ),
        Rule("action", _opens, ru="=открыться", with_span=True),
        Rule(
            "condition",
            _unwounded,
            ru=["[<_:this>] не имеет =ран", "у <_:this> нет =ран"],
            with_span=True,
        ),
        Rule("_comes_closed", True, ru=r"\( в закрытом виде \)"),
        Rule("opening", t.Trigger(t.BATTLE_BEGINS, THIS), ru="в начале =боя", penalty=-2),
        Rule("opening", _concentration, ru="=концентрация"),
        Rule(
            "action",
            _closed_for_a_turn,
            ru="<target:subject> закрывается и не открывается в свой следующий ход",
            penalty=-4,
        ),
        Rule("attached", _the_host, ru="[=его|=её|свой] носитель", with_span=True),
        # Life.
        *(
            Rule(
                "rounded",
                way,
                ru=rf"\( [при нечётном количестве [текущих] {{health}}] "
                rf"округлять [их] в {ru} сторону \)",
            )
            for way, ru in (("half down", "=меньшую"), ("half up", "=большую"))
        ),
        Rule(
            "sentence",
            _instead,
            ru="(если|когда) [<watched>] должен излечиться [на <_x>] [,|-] вместо =этого <effect>",
        ),
        Rule(
            "action",
            _healed_of_this_turn,
            ru="излечить <target:selector> от ран , полученных в этот ход",
        ),
        Rule(
            "meanness",
            in_english("Deal {number} wounds to target adjacent friendly creature."),
            ru="подлость <NUMBER>",
        ),
        Rule("mode", _mean, ru="<meanness> [<_thereby> <then:mode>]"),
    ]
)
