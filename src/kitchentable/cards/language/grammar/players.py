"""Naming players."""

from dataclasses import replace
from typing import cast

from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.selectors import Selector, Who, owned_by
from kitchentable.cards.language.spec import Rule, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import Mistake


def leader_of(game: Vocabulary, player: Who) -> Selector:
    """The card that takes a player's wounds."""
    if not game.has_life(game.leader):
        raise Mistake(game.in_dialect(Reason("advice.players", leader=game.leader)))
    leaders = game.leader_of("")
    if player in ("target player", "target opponent"):
        return replace(leaders, pick="target", side="enemy" if "opponent" in player else "")
    return replace(leaders, pick="each") if player == "everyone" else owned_by(leaders, player)


def _one_opponent(game: Vocabulary, span: Span) -> Who:
    """Where there may be several, it must be said whether one is meant or all."""
    if game.dialect.each_opponent:
        meanings = {"one": "target opponent", "other": "each opponent"}
        raise Mistake("text.two_meanings", words=span.quoted, **meanings)
    return "opponent"


def _unnamed(game: Vocabulary, action: Effect, span: Span) -> Effect:
    """In "Each player draws a card, then discards a card", each player discards."""
    words = span.sentence.words
    if span.follows("and", "then") and span.earlier("they_do"):
        return action.done_by("that player")
    for named in span.sentence.before("player", span.start) if span.begins_with("3per") else ():
        if (
            isinstance(named.value, str)
            and named.value != "you"
            and words[named.end].text[0] != "'"
        ):
            return action.done_by(cast(Who, named.value))
    return action


RULES = [
    Rule("player", "you", en="you", ru="вы"),
    Rule("player", "opponent", en="<_opponents>", ru="<_opponents>"),
    Rule("player", _one_opponent, en="(a|any|the) opponent", borrowed=True, with_span=True),
    Rule("player", "everyone", en="<_everyone>", ru="<_everyone>", needs=has_decks),
    Rule("player", en="<referred_player>", ru="<referred_player>", needs=has_decks),
    Rule(
        "_opponents",
        en="your opponent|(each|all) opponents",
        ru="[ваш|каждый|все] противник",
    ),
    Rule("_everyone", en="each player|both players", ru="(каждый|оба) игрок"),
    # A player is a noun too, and these are to be each of them.
    Rule("_everyone", en="all players", ru="все игроки", penalty=-1),
    Rule(
        "referred_player",
        lambda game: "target opponent" if game.dialect.each_opponent else "opponent",
        en="target opponent",
        ru="выбранный противник",
    ),
    Rule("referred_player", "target player", en="target player", ru="выбранный игрок"),
    Rule(
        "referred_player",
        "that player",
        en="that (player|opponent)",
        ru="(тот же|тот|этот) (игрок|противник)|=тот",
    ),
    Rule(
        "referred_player",
        "its controller",
        en=["its controller", "their controller", "that <_noun> <_of> controller"],
        ru=["хозяин той же карты", "(=его|=её|=их) хозяин"],
    ),
    Rule(
        "referred_player",
        "its owner",
        en=["its owner", "their owner", "that <_noun> <_of> owner"],
        ru=["владелец той же карты", "(=его|=её|=их) владелец"],
    ),
    Rule(
        "referred_player",
        "defending player",
        en="[the] defending (player|<_leader>)",
        ru="защищающийся игрок",
    ),
    # After "if they don't," it is that player still, and no card.
    Rule(
        "referred_player",
        lambda game, span: "that player" if span.earlier("_they") else None,
        en="=they|=them",
        ru="=он|=ему|=него",
        penalty=-1,
        with_span=True,
    ),
    Rule("_noun", en="<NOUN>"),
    Rule("_leader", en="<LEADER>"),
    # Whose cards they are. "A creature an opponent controls" is any opponent's.
    Rule("controller", "you", en="you", ru="вы"),
    Rule("controller", "opponent", en="<_opponents>|(a|any|the) opponent", ru="<_opponents>"),
    Rule("controller", en="<referred_player>", ru="<referred_player>"),
    Rule("controller", "that player", en="=they", ru="=него", penalty=1, needs=has_decks),
    Rule("owner", "you", ru="под вашим контролем"),
    Rule("owner", "opponent", ru="[под контролем] <_opponents/gent>"),
    Rule("owner", ru="[под контролем] <referred_player>"),
    # What they do.
    Rule("action", en="<they_do>", ru="<they_do>", penalty=1),
    Rule(
        "they_do",
        lambda game, action: action.done_by("that player"),
        en="=they <action:player_action>",
        ru="=он <action:player_action>",
        needs=has_decks,
    ),
    Rule(
        "action", _unnamed, en="<action:player_action>", ru="<action:player_action>", with_span=True
    ),
    Rule(
        "action",
        lambda game, player, action: action.done_by(player),
        en="<player> <action:player_action>",
        ru="<player> <action:player_action>",
    ),
]
