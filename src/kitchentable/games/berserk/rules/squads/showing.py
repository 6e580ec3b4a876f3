"""Cards that are shown before recruiting, and what binds one of them to its patron (B59)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.core.messages import Message, message
from kitchentable.core.steps import Action, Question, Step
from kitchentable.effects.data.pieces import Piece
from kitchentable.effects.recruiting.patron import Patron
from kitchentable.effects.recruiting.spy import Spy
from kitchentable.effects.recruiting.term import is_of, terms_of
from kitchentable.games.berserk.rules.squads.crystals import Shown, dearest_first

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

DONE: Action = ("done",)


def may_show(state: Berserk, seat: int) -> bool:
    """By what is public, so that being asked tells nothing of its deal."""
    cards = state.catalogue.possible_cards[seat]
    return any(isinstance(term, Spy | Patron) for card in cards for term in terms_of(card))


class Show(Question["Berserk"]):
    tag = "show"
    private = True

    def actions(self, state: Berserk) -> list[Action]:
        hand, purse = state.sides[self.seat].hand, state.purse(self.seat)
        actions: list[Action] = [DONE]
        for card in dict.fromkeys(hand):
            others = hand.copy()
            others.remove(card)
            for term in terms_of(card):
                if isinstance(term, Spy) and purse.affords(card):
                    actions.append(("pick", card.name))
                elif isinstance(term, Patron):
                    actions += [
                        ("pick", card.name, other.name)
                        for other in dict.fromkeys(others)
                        if is_of(other, term.group) and self._affords(state, _pair(card, other))
                    ]
        return list(dict.fromkeys(actions))

    def _affords(self, state: Berserk, shown: tuple[Shown, ...]) -> bool:
        player = state.sides[self.seat]
        purse = state.allowance(self.seat).showing(player.shown + shown)
        return not purse.after_all([*player.squad, *(one.card for one in shown)]).fault()

    def answer(self, state: Berserk, action: Action) -> None:
        if action == DONE:
            return
        state.pending.append(self)
        player = state.sides[self.seat]
        cards = [state.catalogue.cards[str(name)] for name in action[1:]]
        for card in cards:
            player.hand.remove(card)
            state.emit_reveal("shown_early", surprise=True, seat=self.seat, card=card.name)
        player.squad = dearest_first(player.squad + cards)
        player.shown += _pair(*cards) if cards[1:] else (self._spy_with(state, cards[0]),)

    def _spy_with(self, state: Berserk, card: Card) -> Shown:
        term = next(one for one in terms_of(card) if isinstance(one, Spy))
        foe = state.sides[1 - self.seat]
        seen = state.chance.shuffled(dearest_first(foe.hand + foe.squad))[: term.cards]
        for one in seen:
            state.emit_reveal("spied", surprise=True, seat=1 - self.seat, card=one.name)
        return Shown(card, sum([is_of(one, term.group) for one in seen]))

    def prompt(self, state: Berserk) -> Message:
        return message("ask.show")

    def describe(self, state: Berserk, action: Action) -> Message:
        if action[2:]:
            return message("do.show_with", card=action[1], target=action[2])
        return message("do.show", card=action[1]) if action[1:] else message("do.show_no_more")


def _pair(patron: Card, other: Card) -> tuple[Shown, ...]:
    return Shown(patron, ordinary=True), Shown(other, ordinary=True, patron=patron)


def is_paired(state: Berserk, piece: Piece) -> bool:
    return any(one.card == piece.card and one.ordinary for one in state.sides[piece.seat].shown)


def _named(state: Berserk, seat: int, card: Card | None) -> list[int]:
    return [one.id for one in state.creatures() if one.seat == seat and one.card.printed == card]


class Binding(Step["Berserk"]):
    """Finds on the field the card that was shown with a patron."""

    tag = "binding"
    midway = True

    def __init__(self, seat: int, place: int) -> None:
        self.seat = seat
        self.place = place

    def run(self, state: Berserk) -> None:
        question = ChooseBound(self.seat, self.place)
        if len(actions := question.actions(state)) > 1:
            state.pending.append(question)
        elif actions:
            question.answer(state, actions[0])


class ChooseBound(Question["Berserk"]):
    tag = "bound"
    midway = True

    def __init__(self, seat: int, place: int) -> None:
        self.seat = seat
        self.place = place
        """Among the cards that the seat has shown."""

    def actions(self, state: Berserk) -> list[Action]:
        player = state.sides[self.seat]
        taken = [bound for bound, _ in player.bonds]
        copies = _named(state, self.seat, player.shown[self.place].card)
        return [("target", id) for id in copies if id not in taken]

    def answer(self, state: Berserk, action: Action) -> None:
        player = state.sides[self.seat]
        patrons = _named(state, self.seat, player.shown[self.place].patron)
        player.bonds += tuple([(int(action[1]), patron) for patron in patrons])
        state.modified = True

    def prompt(self, state: Berserk) -> Message:
        return message("ask.bound", card=state.sides[self.seat].shown[self.place].card.name)

    def describe(self, state: Berserk, action: Action) -> Message:
        place = state.cells[int(action[1])]
        name = state.pieces[int(action[1])].card.name
        return message(
            "do.take_up", card=name, place=state.grid.names[place] if place >= 0 else "-"
        )
