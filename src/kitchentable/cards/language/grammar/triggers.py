"""When an ability goes off: "When this dies", "Whenever you draw a card"."""

from dataclasses import replace
from functools import partial

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar import damage as kinds
from kitchentable.cards.language.grammar.deeds import (
    ANYTHING,
    can_be,
    cards_of,
    is_only_an_object,
    joined,
)
from kitchentable.cards.language.grammar.groups import Described, group
from kitchentable.cards.language.grammar.players import leader_of
from kitchentable.cards.language.grammar.reading import Reading, Span
from kitchentable.cards.language.grammar.selectors import all_of
from kitchentable.cards.language.selectors import IT, SIDE_OF, THIS, Selector, Who, on_side
from kitchentable.cards.language.spec import Rule, has_decks, has_grid, has_life
from kitchentable.cards.language.timing.events import event_of, occurs_in
from kitchentable.cards.language.timing.trigger import Trigger
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.core.problems import Mistake

BEFALLING_PLAYERS = (t.WOUNDED, t.HEALED, t.ATTACKED, t.WAS_ATTACKED, t.STRUCK, t.SHOT, t.TARGETED)
"""The events in which "you" is your leader. What you deal, any of your cards may deal."""


def _done_by(deeds: Trigger, subject: Selector, together: bool = False) -> Trigger:
    return joined(*(replace(d, subject=subject, together=together) for d in deeds.alternatives()))


def _on_event(
    game: Vocabulary, watched: Selector, deeds: Trigger, span: Span, player: Who | None = None
) -> Trigger | None:
    if span.sentence.language == "ru":
        parts = dict(span.parts)
        if _is_passive(span, parts["watched"], parts["deeds"]):
            return _passive(game, watched, deeds)
    if player and (watched.nouns or player != "you"):
        watched = on_side(watched, SIDE_OF[player])
    if watched.side and not watched.nouns:
        raise Mistake("check.opposites", one="friendly", other="enemy")
    for_players = any(event_of(one.event).subject == "players" for one in deeds.alternatives())
    if for_players and watched != game.leader_of(watched.side):
        return None
    return _done_by(deeds, watched)


def _is_passive(span: Span, subject: Reading, deeds: Reading) -> bool:
    """As "эту карту атакует существо" and "это существо атакуют" are."""
    verb = Reading("", deeds.start, deeds.start + 1, None)
    impersonal = can_be(span, verb, "plur", "3per") and not can_be(span, subject, "plur", "nomn")
    by_several = impersonal or is_only_an_object(span, subject)
    return by_several and bool(event_of(deeds.value.event).passive)


def _passive(game: Vocabulary, watched: Selector, deeds: Trigger) -> Trigger | None:
    events = [event_of(one.event).passive for one in deeds.alternatives()]
    if not all(events):
        return None
    parts = zip(events, deeds.alternatives(), strict=True)
    return joined(*(replace(one, event=event, subject=watched) for event, one in parts))


def _done_to(
    game: Vocabulary, watched: Selector, deeds: Trigger, other: Selector
) -> Trigger | None:
    return _passive(game, watched, replace(deeds, other=other)) if not deeds.other else None


def _object_first(game: Vocabulary, span: Span, **parts: Selector | Trigger) -> Trigger | None:
    """The case of "эту карту атакует существо", where the doer is no object by its form."""
    named = dict(span.parts)
    if not is_only_an_object(span, named["watched"]):
        return None
    return _done_to(game, *(named[name].value for name in ("watched", "deeds", "other")))


def _verb_first(game: Vocabulary, watched: Selector, deeds: Trigger, span: Span) -> Trigger | None:
    """As in "когда погибает существо". One that kills or wounds is followed by its object."""
    if deeds.other or deeds.event in (t.KILLS, t.STRIKES):
        return None
    if is_only_an_object(span, dict(span.parts)["watched"]):
        return None
    return _on_event(game, watched, deeds, span)


def _of_this(game: Vocabulary, deeds: Trigger, span: Span) -> Trigger | None:
    """As in "когда получает урон". A verb in the plural or the second person is not about it."""
    if any(event_of(one.event).subject == "players" for one in deeds.alternatives()):
        return None
    if span.sentence.language == "ru" and not span.begins_with("sing"):
        return None
    return deeds


def _of_either(game: Vocabulary, this: Selector, watched: Selector, deeds: Trigger) -> Trigger:
    return joined(_done_by(deeds, this), _done_by(deeds, watched))


def _of_several(game: Vocabulary, group: Selector, deeds: Trigger) -> Trigger | None:
    if any(event_of(one.event).subject == "players" for one in deeds.alternatives()):
        return None
    return _done_by(deeds, all_of(game, group), together=True)


def _of_player(game: Vocabulary, player: Who, deeds: Trigger) -> Trigger | None:
    parts = [_players_part(game, player, one) for one in deeds.alternatives()]
    return joined(*filter(None, parts)) if all(parts) else None


def _players_part(game: Vocabulary, player: Who, deed: Trigger) -> Trigger | None:
    side = SIDE_OF[player]
    if event_of(deed.event).subject == "players":
        return replace(deed, subject=game.leader_of(side))
    if deed.event in BEFALLING_PLAYERS:
        return replace(deed, subject=replace(leader_of(game, player), pick="all"))
    if deed.event == t.ATTACKS:
        return replace(deed, subject=cards_of(game, player, game.term("creature")), together=True)
    if deed.event == t.USED:
        nouns = [ANY_CARD, *[game.leader] * game.leader_is_printed]
        return replace(deed, subject=cards_of(game, player, *nouns))
    return None


def _by_player(event: str, game: Vocabulary, player: Who, watched: Selector) -> Trigger | None:
    """As in "Whenever you summon a Wolf". A card is not there to see itself summoned."""
    if not watched.nouns:
        return Trigger(event, watched) if player == "you" else None
    cards = on_side(watched, SIDE_OF[player])
    return Trigger(event, replace(cards, other=cards.other or event == t.ARRIVES))


def _attacks_with(game: Vocabulary, player: Who, watched: Selector) -> Trigger:
    return Trigger(t.ATTACKS, on_side(watched, SIDE_OF[player]) if watched.nouns else watched)


def _on_play(
    game: Vocabulary, watched: Selector, player: Who = "everyone", other: Selector | None = None
) -> Trigger | None:
    if watched.nouns:
        aim = None if other == ANYTHING else other
        return Trigger(t.PLAYED, on_side(watched, SIDE_OF[player]), aim)
    if watched != THIS:
        return Trigger(t.PLAYED, on_side(watched, SIDE_OF[player]))
    if player == "opponent":
        raise Mistake("text.this_is_played")
    return None if other else Trigger(t.ARRIVES, watched)


def _player_of(game: Vocabulary, watched: Selector, span: Span) -> Who | None:
    """As in "Whenever a player casts a spell"."""
    if watched.nouns != (game.leader,) or watched.other or watched.has_filters:
        after = [word.stem for word in span.sentence.words[span.end : span.end + 1]]
        if after in (["play"], ["cast"]):
            raise Mistake("text.only_players_play")
        return None
    [player] = [player for player, side in SIDE_OF.items() if side == watched.side]
    return player


def _any_one(game: Vocabulary, described: Described, span: Span, other: bool = False) -> Selector:
    if described.listed:
        raise Mistake("text.and_picks_either", words=span.quoted)
    cards = group(game, described)
    return replace(cards, pick="all", other=other or cards.other)


def _a_player(game: Vocabulary, player: Who) -> Selector:
    return replace(leader_of(game, player), pick="all")


def _after(game: Vocabulary, happening: Trigger) -> Trigger:
    """A fight's own triggers go off before the blows, so "after" is another event."""
    parts = (happening, *happening.also)
    return joined(*(replace(one, event=event_of(one.event).after or one.event) for one in parts))


def either(game: Vocabulary, first: Trigger, second: Trigger) -> Trigger | None:
    if any(one.during or one.nth or one.condition for one in (first, second)):
        return None
    return joined(first, second)


def _attacks_and_kills(game: Vocabulary, watched: Selector, other: Selector) -> Trigger | None:
    """An attacker kills in its own player's turn."""
    side = watched.side if watched.nouns else "friendly"
    victim = None if other == ANYTHING else other
    return Trigger(t.KILLS, watched, victim, kinds.STRIKE, during=side) if side else None


def _attacks_and_survives(game: Vocabulary, watched: Selector) -> Trigger | None:
    side = watched.side if watched.nouns else "friendly"
    return Trigger(t.SURVIVES_A_FIGHT, watched, during=side) if side else None


def _of_another(game: Vocabulary, occasion: Trigger, watched: Selector) -> Trigger | None:
    """As in "при гибели носителя". The "атака" of a foe could as well be one upon it."""
    is_clear = (
        not event_of(occasion.event).passive or not watched.nouns or watched.side == "friendly"
    )
    return _done_by(occasion, watched) if is_clear and not occasion.other else None


def _moves_near(game: Vocabulary, watched: Selector) -> Trigger | None:
    return Trigger(t.MOVED, replace(watched, adjacent=True)) if watched.nouns else None


def _never_alone(game: Vocabulary) -> None:
    raise Mistake("timing.always_alone")


RULES = [
    Rule("_when", en="if", ru="если", penalty=3),
    Rule(
        "_when",
        en="when|(each|any) time|everytime|anytime",
        ru="когда|(каждый|всякий) раз [,] (когда|как)",
    ),
    Rule(
        "_after",
        en="after|(each time|when) after",
        ru="[(каждый|всякий) раз] после того [,] как",
    ),
    Rule("trigger", en="<opening>", ru="<opening>"),
    Rule(
        "trigger",
        either,
        en="<first:trigger> [,] (or|and) <second:opening>",
        ru="<first:trigger> [,] (или|и|а также) <second:opening>",
    ),
    Rule("opening", en="<_when> <happening>", ru="<_when> <happening>"),
    Rule("opening", _after, en="<_after> <happening>", ru="<_after> <happening>"),
    Rule("opening", en="as soon as <happening>", ru="как только <happening>", penalty=1),
    Rule("opening", _of_another, ru="<occasion> <watched/gent>", borrowed=True),
    Rule("opening", en="<occasion>", ru="<occasion>", borrowed=True),
    # Who, and what befalls them.
    Rule(
        "happening",
        _on_event,
        en="<watched> <deeds> [under <player:under> control]",
        ru="<watched> <deeds> [<player:under>]",
        with_span=True,
    ),
    Rule("happening", _verb_first, ru="<deeds> <watched>", penalty=1, with_span=True),
    Rule(
        "happening",
        _object_first,
        ru="<watched> <deeds> <other:watched>",
        penalty=1,
        with_span=True,
    ),
    Rule("happening", _of_this, en="<deeds>", ru="<deeds>", borrowed=True, with_span=True),
    Rule(
        "happening",
        _of_either,
        en="<this> or <watched> <deeds>",
        ru="<this> или <watched> <deeds>",
        borrowed=True,
    ),
    Rule(
        "happening",
        _of_several,
        en="(one or more|at least one|any number of) <group> <deeds>",
        ru="(хотя бы один|один или (несколько|более|больше)) <group> <deeds>",
    ),
    Rule("happening", _of_player, en="<player:doer> <deeds>", ru="<player:doer> <deeds>"),
    Rule(
        "happening",
        _on_play,
        en="<player:who_plays> plays <watched> [(on|that targets|targeting) <other>]",
        ru="<player:who_plays> (разыгрывает|играет|кастует|применяет) <watched> [на <other>]",
        needs=has_decks,
    ),
    Rule("happening", _on_play, en="<watched> is (played|cast)", borrowed=True),
    Rule(
        "happening",
        partial(_by_player, t.ARRIVES),
        en="<player:doer> (summons|creates) <watched>",
        ru="<player:doer> (призывает|выставляет) <watched>",
        borrowed=True,
    ),
    Rule(
        "happening",
        partial(_by_player, t.SACRIFICED),
        en="<player:doer> sacrifices <watched>",
        ru="<player:doer> (жертвует|приносит в жертву) <watched>",
        borrowed=True,
    ),
    Rule(
        "happening",
        _attacks_with,
        en="<player:doer> attacks with <watched>",
        borrowed=True,
    ),
    Rule(
        "happening",
        lambda game, player: Trigger(t.USED, _a_player(game, player)),
        en="<player:doer> (uses|activates) (your|their|a) <_leader> [<_of>] (power|ability)",
        ru="<player:doer> (использует|применяет) (силу|способность) [своего] героя",
        needs=lambda game: game.leader_is_printed,
        borrowed=True,
    ),
    Rule(
        "happening",
        _attacks_and_kills,
        en="<watched> attacks and (kills|destroys) <other>",
        ru="<watched> атакует и (убивает|уничтожает) <other>",
        borrowed=True,
    ),
    Rule(
        "happening",
        _attacks_and_survives,
        en="<watched> attacks and survives",
        ru="<watched> атакует и выживает",
        borrowed=True,
    ),
    Rule(
        "happening",
        _moves_near,
        en="<watched> (moves|steps|ends (a|its) move) (next|adjacent) to <_:this>",
        ru="<watched> (подходит [вплотную] к|(встаёт|перемещается) (рядом с|вплотную к)) <_:this>",
        needs=has_grid,
        borrowed=True,
    ),
    Rule(
        "happening",
        _never_alone,
        en="<_:watched> attacks alone",
        ru="<_:watched> атакует в одиночку",
        needs=lambda game: not occurs_in(game, t.ATTACKS_ALONE),
        borrowed=True,
    ),
    Rule("under", "you", en="your", ru="под вашим контролем|на вашей стороне", borrowed=True),
    Rule(
        "under",
        "opponent",
        en="(your|a) opponent <_of>",
        ru="(под контролем|на стороне) <_opponents>",
        borrowed=True,
    ),
    Rule("who_plays", en="<doer>", ru="<doer>"),
    Rule("who_plays", _player_of, en="<watched>", ru="<watched>", borrowed=True, with_span=True),
    Rule("doer", "you", en="you", ru="вы"),
    Rule(
        "doer",
        "opponent",
        en="<_opponents>|(a|any|the|target) opponent",
        ru="<_opponents>|любой противник",
    ),
    Rule("doer", "everyone", en="<_everyone>", ru="любой игрок|<_everyone>"),
    Rule("watched", en="<this>", ru="<this>"),
    Rule("watched", en="<attached>", ru="<attached>"),
    Rule("watched", en="<owned>"),
    Rule("watched", _any_one, en="(a|any|<other:another>) <described>", with_span=True),
    Rule("watched", all_of, ru="[любой|какой-либо|какой-нибудь] <group>"),
    Rule(
        "watched",
        lambda game, group: all_of(game, group, "you"),
        en="one of your <group>",
        ru="(один|любой) из ваших <group>",
        borrowed=True,
    ),
    Rule(
        "watched",
        lambda game, noun: replace(IT, kinds=game.kinds_of(noun)),
        en="that <NOUN>",
        ru="тот <NOUN>",
        borrowed=True,
    ),
    Rule("watched", IT, ru="та же карта"),
    Rule("watched", THIS, en="<_itself>", ru="<_itself>", borrowed=True),
    Rule("_itself", en="it|they|them|he|she|him|her", ru="он|она|оно"),
    # The other party. With no comma after a trigger, these words are the effect's if they can be.
    Rule("other", en="<watched>", ru="<watched>", penalty=1),
    Rule("other", _a_player, en="<player:doer>", ru="<player:doer>", needs=has_life, penalty=1),
    Rule(
        "other",
        ANYTHING,
        en="something|anything|someone|anyone",
        ru="кого-то|кого-либо|кого-нибудь",
        borrowed=True,
    ),
]
