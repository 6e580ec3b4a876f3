"""The many words for a card that is already known: "those creatures", "she", "the wearer"."""

from dataclasses import replace

from kitchentable.cards.language.grammar.groups import ANY
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.selectors import ATTACHED, IT, THIS, Selector, owned_by
from kitchentable.cards.language.spec import Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake


def _those(game: Vocabulary, noun: str = "") -> Selector:
    return replace(IT, kinds=game.kinds_of(noun or game.term("creature")))


def _the_chosen(game: Vocabulary, span: Span, noun: str = "") -> Selector | None:
    """After "When a creature attacks," the target is not the card that set off the trigger."""
    if span.earlier("trigger") and not span.earlier("chosen"):
        return None
    return replace(IT, kinds=game.kinds_of(noun) if noun else game.in_play())


def names_another(span: Span) -> bool:
    """Whether the words before it have a noun that is not this card's."""
    own = {one.end for one in span.sentence.before("this", span.start)}
    nouns = (one for name in ("NOUN", "class") for one in span.sentence.before(name, span.start))
    return any(one.end not in own for one in nouns)


def _person(game: Vocabulary, span: Span) -> Selector | None:
    """Designers say "he" and "she" of the card itself. Elsewhere they are like "it"."""
    opens = not span.start or (span.earlier("costs") and not names_another(span))
    return THIS if opens or span.follows("than") else None


def _itself(game: Vocabulary, span: Span) -> Selector | None:
    return None if names_another(span) or span.earlier("it") else THIS


def _wearer(game: Vocabulary) -> Selector:
    """Where nothing is attached to a creature, it is the leader who is equipped."""
    return ATTACHED if game.attaching else game.leader_of("friendly")


def _they_control(game: Vocabulary, span: Span) -> Selector | None:
    """After "each player" it would be a different group for each."""
    players = {one for one in span.earlier("player") if isinstance(one, str)}
    several = {"everyone", *["opponent"] * game.dialect.each_opponent}
    return None if players & several else owned_by(ANY, "that player")


def _everything(game: Vocabulary, living: bool) -> Selector:
    nouns = [game.term("creature"), *[game.leader] * game.has_life(game.leader)]
    nouns = nouns if living or "permanent" not in game.nouns else ["permanent"]
    kinds = frozenset[str]().union(*map(game.kinds_of, nouns))
    return Selector("each", tuple(nouns), kinds=kinds)


def _both_leaders(game: Vocabulary, span: Span) -> Selector:
    if not game.has_life(game.leader):
        raise Mistake("text.which_card", words=span.quoted, group=game.term("creature"))
    return replace(game.leader_of(""), pick="each")


RULES = [
    Rule("known", _those, en="[each of|all [of]|both [of]] those <NOUN>", borrowed=True),
    Rule("known", _those, ru="[все|каждое из] (=эти|=этих|=этим) <NOUN>", penalty=-1),
    Rule("known", _those, en="(that|those) <_:class>", borrowed=True),
    Rule("known", _those, ru="тот [же] <_:class>", borrowed=True),
    Rule(
        "known",
        _the_chosen,
        en="the (target|(chosen|targeted|target|same) <NOUN>)",
        with_span=True,
        penalty=1,
    ),
    Rule(
        "it",
        IT,
        en="(each|all|both) of them|them (all|both)",
        ru="(каждый|все|оба) из =них",
        borrowed=True,
    ),
    Rule("known", _person, en="<_:_person>", with_span=True, penalty=-1),
    Rule("_person", en="he|she|him|=her", borrowed=True),
    Rule("known", _itself, en="itself", with_span=True, penalty=1),
    Rule("this", THIS, en="this (<_:class>|permanent|guy|one)", penalty=1),
    Rule(
        "attached",
        ATTACHED,
        en="(the|its) host|[the] attached creature",
        ru="снаряжённое существо",
        needs=lambda game: game.has_grid,
        borrowed=True,
    ),
    Rule(
        "attached",
        _wearer,
        en=[
            "(the|its) (wearer|wielder|bearer|holder)",
            "wearer|wielder|bearer|holder",
        ],
        ru="[=его|=её] (обладатель|носитель)",
        needs=has_decks,
        penalty=1,
    ),
    Rule(
        "attached",
        ATTACHED,
        en=[
            "[the|its] host [<_:NOUN>]",
            "the <_:NOUN> (holding|wearing|wielding|carrying|equipped with) (<_:this>|it)",
            "the <_:NOUN> [that] (<_:this>|it) is (attached|equipped) to",
        ],
        ru="<_:NOUN> с этой <_:NOUN>",
        needs=lambda game: game.attaching,
        borrowed=True,
    ),
    Rule(
        "qualifier",
        _they_control,
        en="(they|he or she) control",
        ru="под (=его|=их) контролем",
        needs=has_decks,
        with_span=True,
        penalty=1,
    ),
    Rule("chosen", _both_leaders, en="both <_leader>", with_span=True, borrowed=True),
    Rule("chosen", _both_leaders, ru="оба <_:LEADER>", with_span=True, borrowed=True),
    Rule(
        "recipient",
        lambda game: _everything(game, living=True),
        en="everything",
        ru="=всем",
        penalty=2,
    ),
    Rule("subject", lambda game: _everything(game, living=True), en="everything", penalty=2),
    Rule("selector", lambda game: _everything(game, living=False), en="everything", penalty=3),
]
