"""The deal or the draft, and recruiting a squad (B4-B8)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kitchentable.cards.card import Card
from kitchentable.core.messages import Message, message
from kitchentable.core.problems import excerpt
from kitchentable.core.steps import Action, Question
from kitchentable.effects.secrets import by_name
from kitchentable.games.berserk.rules.phases import DEPLOY, DRAFT, RECRUIT
from kitchentable.games.berserk.rules.squads.crystals import Purse, dearest_first
from kitchentable.games.berserk.rules.squads.deployment import DONE, Deploy
from kitchentable.games.berserk.rules.squads.showing import Show, may_show
from kitchentable.games.berserk.rules.vocabulary import CREATURE

if TYPE_CHECKING:
    from kitchentable.games.berserk.rules.state import Berserk

HAND = 15
NO_SQUAD = "no squad"

REDEAL: Action = ("redeal",)


def deal(state: Berserk, seat: int) -> None:
    player = state.sides[seat]
    cards = state.chance.shuffled(player.deck + player.hand)
    player.hand, player.deck = dearest_first(cards[:HAND]), sorted(cards[HAND:], key=by_name)


def open_packs(state: Berserk) -> None:
    state.phase = DRAFT
    for player, cards in zip(state.sides, state.catalogue.possible_cards, strict=True):
        player.pack = dearest_first(state.chance.shuffled(cards)[:HAND])
    state.pending.append(Pick(state.first))


def begin_recruiting(state: Berserk) -> None:
    state.phase = RECRUIT
    state.pending.append(Recruit(state.first))
    order = (1 - state.first, state.first)
    if showing := [Show(seat) for seat in order if may_show(state, seat)]:
        state.pending += showing
        state.pending += [Redeal(seat) for seat in order if not state.options.draft]


class Redeal(Question["Berserk"]):
    """B59. Where a card may be shown before recruiting, both deals are settled first."""

    tag = "redeal"
    private = True

    def actions(self, state: Berserk) -> list[Action]:
        return [DONE] if against_redeal(state, self.seat) else [DONE, REDEAL]

    def answer(self, state: Berserk, action: Action) -> None:
        state.sides[self.seat].kept = action == DONE
        if action == REDEAL:
            state.pending.append(self)
            _redeal(state, self.seat)

    def prompt(self, state: Berserk) -> Message:
        return message("ask.redeal")

    def describe(self, state: Berserk, action: Action) -> Message:
        return message("do.redeal" if action == REDEAL else "do.keep_deal")


def _redeal(state: Berserk, seat: int) -> None:
    state.sides[seat].redeals += 1
    deal(state, seat)
    state.emit_reveal("redeal", surprise=True, seat=seat)


class Pick(Question["Berserk"]):
    """B8."""

    tag = "pick"
    private = True

    def actions(self, state: Berserk) -> list[Action]:
        return [("pick", card.name) for card in state.sides[self.seat].pack]

    def answer(self, state: Berserk, action: Action) -> None:
        player, other = state.sides[self.seat], state.sides[1 - self.seat]
        card = state.catalogue.cards[str(action[1])]
        player.pack.remove(card)
        player.hand = dearest_first([*player.hand, card])
        state.emit_private(self.seat, "pick", card=card.name)
        if self.seat != state.first:
            player.pack, other.pack = other.pack, player.pack
        if other.pack:
            state.pending.append(Pick(1 - self.seat))
        else:
            begin_recruiting(state)

    def prompt(self, state: Berserk) -> Message:
        return message("ask.pick")

    def describe(self, state: Berserk, action: Action) -> Message:
        return message("do.pick", card=action[1])

    def refusal(self, state: Berserk, action: Action) -> Message | None:
        match action:
            case ("pick", name):
                return message("why.not_in_pack", name=excerpt(str(name)))
        return None


class Recruit(Question["Berserk"]):
    tag = "recruit"
    private = True

    def actions(self, state: Berserk) -> list[Action]:
        player, purse = state.sides[self.seat], state.purse(self.seat)
        actions: list[Action] = [
            ("recruit", card.name) for card in dict.fromkeys(player.hand) if purse.affords(card)
        ]
        if _has_a_creature(player.squad) or not actions:
            actions.append(DONE)
        if not player.squad and not against_redeal(state, self.seat):
            actions.append(REDEAL)
        return actions

    def answer(self, state: Berserk, action: Action) -> None:
        player = state.sides[self.seat]
        if action == DONE:
            _confirm(state, self.seat)
            return
        state.pending.append(self)
        if action == REDEAL:
            _redeal(state, self.seat)
        else:
            card = state.catalogue.cards[str(action[1])]
            player.hand.remove(card)
            player.squad = dearest_first([*player.squad, card])

    def prompt(self, state: Berserk) -> Message:
        return message("ask.recruit")

    def describe(self, state: Berserk, action: Action) -> Message:
        if action == DONE:
            return message(
                "do.recruited" if _has_a_creature(state.sides[self.seat].squad) else "do.no_squad"
            )
        return message("do.redeal") if action == REDEAL else message("do.recruit", card=action[1])

    def refusal(self, state: Berserk, action: Action) -> Message | None:
        match action:
            case ("done",):
                return against_done(state, self.seat)
            case ("redeal",):
                return against_redeal(state, self.seat)
            case ("recruit", name):
                for card in state.sides[self.seat].hand:
                    if card.name == name:
                        return against_card(state.purse(self.seat), card)
                return message("why.not_in_hand", name=excerpt(str(name)))
        return None


def _has_a_creature(squad: list[Card]) -> bool:
    return any(card.kind == CREATURE for card in squad)


def _confirm(state: Berserk, seat: int) -> None:
    state.emit("recruited", seat=seat)
    if seat == state.first:
        state.pending.append(Recruit(1 - seat))
        return
    for player in state.sides:
        player.deck, player.hand = sorted(player.deck + player.hand, key=by_name), []
    recruited = tuple(
        seat for seat, player in enumerate(state.sides) if _has_a_creature(player.squad)
    )
    if len(recruited) < state.players:
        state.finish(recruited, NO_SQUAD)  # B7
    else:
        state.phase = DEPLOY
        state.pending.append(Deploy(state.first))


def against_card(purse: Purse, card: Card) -> Message | None:
    left = purse.after(card)
    match left.fault():
        case "room":
            return message("why.no_room")
        case "unique":
            return message("why.unique", card=card.name)
        case "terrain":
            return message("why.terrain")
        case "limit":
            return message("why.squad_limit", card=(left.limiting() or card).name)
        case "flyers":
            return message("why.flyers", card=card.name, cost=card.cost, left=purse.flyers)
        case "crystals":
            usable = purse.gold if card.elite else purse.gold + purse.silver
            if card.cost <= usable:
                return message("why.element", card=card.name)
            key = "why.gold" if card.elite else "why.crystals"
            return message(key, card=card.name, cost=card.cost, left=usable)
    return None


def against_redeal(state: Berserk, seat: int) -> Message | None:
    player = state.sides[seat]
    if state.options.draft:
        return message("why.redeal_in_draft")
    if not player.deck:
        return message("why.redeal_in_vain")
    if state.allowance(seat).gold <= 0:
        return message("why.redeal_gold")
    if player.kept:
        return message("why.deals_kept")
    return message("why.redeal_too_late") if player.squad else None


def against_done(state: Berserk, seat: int) -> Message | None:
    player = state.sides[seat]
    if not _has_a_creature(player.squad) and any(map(state.purse(seat).affords, player.hand)):
        return message("why.no_creature")
    return None
