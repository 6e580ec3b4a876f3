"""When an ability goes off: "When this dies", "At the start of your turn"."""

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar.groups import Described, group
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import all_of
from kitchentable.cards.language.selectors import SIDE_OF, THIS, Allegiance, Selector, Who, on_side
from kitchentable.cards.language.spec import Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake

BEFORE_THE_BLOWS = (t.ATTACKS, "blocks", "defends")


def _on_event(
    game: Vocabulary, watched: Selector, event: str, span: Span, player: Who | None = None
) -> t.Trigger:
    if span.words[0].stem in ("after", "после") and event in BEFORE_THE_BLOWS:
        raise Mistake("text.after_a_fight", words=span.quoted)
    if player and (watched.nouns or player != "you"):
        watched = on_side(watched, SIDE_OF[player])
    if watched.side and not watched.nouns:
        raise Mistake("check.opposites", one="friendly", other="enemy")
    return t.Trigger(event, watched)


def _on_play(game: Vocabulary, watched: Selector, player: Who = "everyone") -> t.Trigger:
    if watched != THIS:
        return t.Trigger(t.PLAYED, on_side(watched, SIDE_OF[player]))
    if player == "opponent":
        raise Mistake("text.this_is_played")
    return t.Trigger(t.ARRIVES, watched)


def _player_of(game: Vocabulary, watched: Selector) -> Who:
    """As in "Whenever a player casts a spell"."""
    if watched.nouns != (game.leader,) or watched.other or watched.has_filters:
        raise Mistake("text.only_players_play")
    [player] = [player for player, side in SIDE_OF.items() if side == watched.side]
    return player


def _any_one(game: Vocabulary, described: Described, span: Span, other: bool = False) -> Selector:
    if described.listed:
        raise Mistake("text.and_picks_either", words=span.quoted)
    cards = group(game, described)
    return replace(cards, pick="all", other=other or cards.other)


def _at(game: Vocabulary, side: Allegiance, event: str = t.TURN_STARTS) -> t.Trigger:
    return t.Trigger(event, Selector("all", side=side))


RULES = [
    Rule(
        "_when",
        en="when|after|each time",
        ru="когда|(каждый|всякий) раз [,] (когда|как)|после того [,] как",
    ),
    Rule(
        "trigger",
        _on_event,
        en="<_when> <watched> <EVENT> [under <player:under> control]",
        ru="<_when> <watched> <EVENT>",
        with_span=True,
    ),
    Rule("under", "you", en="your", borrowed=True),
    Rule("under", "opponent", en="(your|a) opponent <_of>", borrowed=True),
    Rule(
        "trigger",
        _on_play,
        en="<_when> <player:who_plays> plays <watched>",
        ru="<_when> <player:who_plays> разыгрывает <watched>",
        needs=has_decks,
    ),
    Rule("trigger", _on_play, en="<_when> <watched> is (played|cast)", borrowed=True),
    Rule("who_plays", "you", en="you", ru="вы"),
    Rule(
        "who_plays",
        "opponent",
        en="<_opponents>|(a|any|the|target) opponent",
        ru="<_opponents>",
    ),
    Rule("who_plays", "everyone", en="<_everyone>", ru="любой игрок|<_everyone>"),
    Rule("who_plays", _player_of, en="<watched>", ru="<watched>", borrowed=True),
    Rule("watched", en="<this>", ru="<this>"),
    Rule("watched", en="<attached>", ru="<attached>"),
    Rule("watched", en="<owned>"),
    Rule("watched", _any_one, en="(a|any|<other:another>) <described>", with_span=True),
    Rule("watched", all_of, ru="[любой] <group>"),
    Rule("watched", THIS, en="<_itself>", ru="<_itself>", borrowed=True),
    Rule("_itself", en="it|they|them", ru="он|она|оно"),
    Rule(
        "trigger",
        _at,
        en=[
            "at [the] <event:moment> of <side:whose_turn> turn",
            "at [the] start of <side:whose_turn> upkeep",
        ],
        ru=["в <event:moment> <side:whose_turn>"],
    ),
    Rule(
        "trigger",
        lambda game, side: _at(game, side, t.TURN_ENDS),
        en="at [the] start of <side:whose_turn> end step",
        borrowed=True,
    ),
    Rule("moment", t.TURN_STARTS, en="start", ru="начале"),
    Rule("moment", t.TURN_ENDS, en="end", ru="конце"),
    Rule("whose_turn", "friendly", en="your|each of your", ru="[каждого] вашего хода"),
    Rule(
        "whose_turn",
        "enemy",
        en="(your|each|the) opponent <_of>|the enemy",
        ru=["[каждого] хода <_opponents/gent>", "вражеского хода"],
    ),
    Rule("whose_turn", "", en="each [player <_of>]", ru="каждого хода|хода каждого игрока"),
    Rule(
        "named_trigger",
        t.Trigger(t.ARRIVES, THIS),
        en="battlecry|on (play|entry)|when (played|summoned)",
        ru="боевой клич|найм",
        borrowed=True,
    ),
    Rule(
        "named_trigger",
        t.Trigger(t.DIES, THIS),
        en="deathrattle|on death|when (destroyed|killed)",
        ru="предсмертный хрип|гибель",
        borrowed=True,
    ),
]
