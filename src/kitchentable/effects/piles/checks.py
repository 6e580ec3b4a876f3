"""What can be said of cards out of play, and what "it" means once they have been handled."""

from __future__ import annotations

from kitchentable.cards.language.checks import Checker, Referent
from kitchentable.cards.language.selectors import THIS, Selector
from kitchentable.cards.language.tree import DRAWN
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import Reason
from kitchentable.core.problems import excerpt
from kitchentable.effects.piles.lot import FOLLOWED, POOLED, Lot
from kitchentable.effects.piles.moving import HIDDEN
from kitchentable.effects.verbs.zones.destination import Destination

SHOWN, SECRET, LOST = "pronoun.left_play", "pronoun.secret", "pronoun.shuffled"
"""Why a verb for cards in play cannot have "it"."""


def entering(game: Vocabulary) -> frozenset[str]:
    """The types that can be put into play."""
    return game.in_play() - game.attaching - {game.leader}


def check_lot(lot: Lot, checker: Checker, words: str) -> None:
    checker.player(lot.who, words)
    cards, to = _referent(lot, checker, words), lot.destination
    if not cards.zone:
        return
    if lot.deed == "discard" and cards.zone not in HIDDEN:
        _refuse(checker, "piles.not_in_hand", words)
    if (lot.deed, lot.source) == ("draw", "") and not (cards.zone == "deck" and cards.own):
        _refuse(checker, "piles.not_in_deck", words)
    if lot.deed in ("look", "reveal") and cards.zone not in HIDDEN:
        _refuse(checker, "piles.face_up", words)
    chosen_of_another = lot.source == "hand" and not lot.is_own and lot.cards.pick == "target"
    if lot.deed == "reveal" or (lot.deed, lot.source) == ("draw", "top") or chosen_of_another:
        cards = cards._replace(why_none=SHOWN)
    after = moved(checker, cards, to, words) if to else cards
    if to and lot.source in ("top", "bottom") and to.zone in ("top", "bottom"):
        after = Referent(why_none=LOST)
    if lot.source == "until":
        checker.pool = after._replace(held=checker.playable)
    elif lot.source not in FOLLOWED:
        # The order of a hand means nothing, so its cards are not followed one by one.
        whole_hand = lot.source == "hand" and lot.is_whole and not to
        checker.pool = Referent() if whole_hand else after
    elif lot.source == "" and not to and checker.pool == checker.it:
        checker.pool = after
    if lot.cards == THIS:
        checker.this_is_dead = not after.kinds
    if lot.cards != THIS or lot.source or not checker.it.was_named or checker.it.this:
        checker.it, checker.role = after, ""


def moved(checker: Checker, cards: Referent, to: Destination, words: str) -> Referent:
    """Some cards, once they have been put somewhere."""
    if to.zone == "play":
        able = entering(checker.vocabulary)
        if not cards.held & able:
            types = checker.named(able)
            checker.refuse(Reason("piles.cannot_enter", words=excerpt(words), types=types))
        return Referent(cards.held & able, own=cards.own)
    if to.own and not cards.own:
        _refuse(checker, "piles.not_yours", words)
    if to.zone == "deck" or to.order == "random":
        return Referent(why_none=LOST)
    zone = "deck" if to.zone in ("top", "bottom") else to.zone
    return cards._replace(zone=zone, why_none=cards.why_none if zone in HIDDEN else SHOWN)


def left_play(checker: Checker, cards: Selector, zone: str) -> Referent:
    """Some cards in play, as "it" will mean them in a pile."""
    it = checker.it if cards.pick == "it" else Referent(this=cards == THIS)
    own = it.own or it.this or cards.side == "friendly"
    return Referent(why_none=SHOWN, this=it.this, own=own, zone=zone, held=checker.kinds(cards))


def _referent(lot: Lot, checker: Checker, words: str) -> Referent:
    """The cards as they are before it. They have no zone if they are refused."""
    if lot.cards.nouns:
        checker.pile(lot.cards, words)
    if lot.source in FOLLOWED:
        cards = checker.pool if lot.source else checker.it
        if lot.cards == THIS or (not lot.source and cards.dead):
            cards = left_play(checker, lot.cards, checker.away or "graveyard")
        if not cards.zone:
            _refuse(checker, "piles.none_taken" if lot.source else "piles.it_is_no_card", words)
        held = cards.held & lot.cards.kinds if lot.cards.nouns else cards.held
        return cards._replace(held=held or cards.held)
    whose = lot.whose
    if whose != "anyone" and whose != "any opponent" and not lot.is_own:
        checker.player(whose, words)
    if lot.whose in POOLED and lot.zone in HIDDEN:
        _refuse(checker, "piles.whose", words)
    if lot.cards == THIS:
        _check_this(lot, checker, words)
    secret = lot.zone in HIDDEN and lot.cards != THIS
    held, own = checker.kinds(lot.cards) & checker.playable, lot.is_own and lot.who == "you"
    return Referent(why_none=SECRET if secret else SHOWN, own=own, zone=lot.zone, held=held)


def _check_this(lot: Lot, checker: Checker, words: str) -> None:
    works = lot.source == "graveyard" or (
        lot.source == checker.away == "hand" and checker.event in ("", DRAWN)
    )
    if not (works and lot.is_own and lot.who == "you" and checker.kind in checker.playable):
        _refuse(checker, "piles.this_elsewhere", words)


def _refuse(checker: Checker, code: str, words: str) -> None:
    checker.refuse(Reason(code, words=excerpt(words)))
