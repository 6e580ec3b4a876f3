"""Prisoners, and buying them back (F41, F42)."""

from itertools import pairwise

from kitchentable.core.messages import Message, Value, message
from kitchentable.core.steps import Action
from kitchentable.games.battles.board.pieces import FIELD, HELD
from kitchentable.games.battles.board.sheets import GUN
from kitchentable.games.battles.rules import guns
from kitchentable.games.battles.rules.placing import behind, post, send_home, spots_beside
from kitchentable.games.battles.rules.question import BattlesQuestion, Refused
from kitchentable.games.battles.rules.state import Battles
from kitchentable.games.battles.rules.victory import check_captures_and_victory

RANSOM = 3  # F42, in shells.
KEEP: Action = ("keep",)
ACCEPT: Action = ("accept",)
DECLINE: Action = ("decline",)


class PostPrisoner(BattlesQuestion):
    """F41."""

    tag = "prisoner"

    def __init__(self, seat: int, prisoner: int) -> None:
        self.seat = seat
        self.prisoner = prisoner

    def is_skipped(self, state: Battles) -> bool:
        return state.pieces[self.prisoner].status != HELD or self.actions(state) == [KEEP]

    def actions(self, state: Battles) -> list[Action]:
        prisoner = state.pieces[self.prisoner]
        posts: list[Action] = [
            ("post", gun.id)
            for gun in state.fielded(self.seat, GUN)
            if any(spots_beside(state, prisoner, gun, behind(state, gun)))
        ]
        return [*posts, KEEP]

    def answer(self, state: Battles, action: Action) -> None:
        if action != KEEP:
            post(state, state.pieces[self.prisoner], state.pieces[int(action[1])])

    def prompt(self, state: Battles) -> Message:
        return message("ask.prisoner", name=state.pieces[self.prisoner].sheet.name)

    def describe(self, state: Battles, action: Action) -> Message:
        if action == KEEP:
            return message("do.keep_prisoner")
        return message("do.post", other=state.pieces[int(action[1])].sheet.name)


class Offer(BattlesQuestion):
    """F42. Either side may propose it, and `seat` is the other."""

    tag = "offer"
    settled = False

    def __init__(
        self, seat: int, owner: int, captor: int, prisoners: tuple[int, ...], gun: int | None = None
    ) -> None:
        self.seat = seat
        self.owner = owner
        self.captor = captor
        self.prisoners = prisoners
        self.gun = gun
        """The price of two. One costs shells."""

    def is_skipped(self, state: Battles) -> bool:
        return state.is_out(self.owner) or state.is_out(self.captor)

    def actions(self, state: Battles) -> list[Action]:
        return [ACCEPT, DECLINE]

    def answer(self, state: Battles, action: Action) -> None:
        state.emit("accepted" if action == ACCEPT else "declined", seat=self.seat)
        if action == DECLINE:
            return
        for id in self.prisoners:
            send_home(state, state.pieces[id], "freed")
        if self.gun is None:
            for _ in range(RANSOM):
                own = state.fielded(self.owner, GUN)
                guns.take_shell(state, max(own, key=lambda gun: gun.shells + gun.salvage))
            guns.deal_shells(state, state.fielded(self.captor, GUN), RANSOM)
        else:
            guns.hand_over(state, state.pieces[self.gun], self.captor)
            send_home(state, state.pieces[self.gun], "handed_over")
        check_captures_and_victory(state)

    def prompt(self, state: Battles) -> Message:
        return message("ask.ransom" if self.gun is None else "ask.barter", **self.words(state))

    def describe(self, state: Battles, action: Action) -> Message:
        return message(f"do.{action[0]}")

    def words(self, state: Battles) -> dict[str, Value]:
        names = ", ".join(state.pieces[id].sheet.name for id in self.prisoners)
        if self.gun is None:
            return {"name": names}
        return {"name": names, "other": state.pieces[self.gun].sheet.name}


def offer_in(state: Battles, action: Action) -> Offer:
    """The offer in ("ransom", prisoner) or ("barter", prisoner, prisoner, gun)."""
    named = [state.piece(int(id)) for id in action[1:]]
    first, last = named[0], named[:2][-1]
    owner, captor = first.seat, first.captor
    if captor is None or state.active not in (owner, captor):
        raise Refused("not_prisoner", name=first.sheet.name)
    other = captor if state.active == owner else owner
    if action[0] == "ransom":
        if guns.stock(state, owner) < RANSOM or not state.fielded(captor, GUN):
            raise Refused("no_ransom")
        return Offer(other, owner, captor, (first.id,))
    gun = named[2]
    pair = first is not last and (last.seat, last.captor) == (owner, captor)
    if not pair or (gun.sheet.kind, gun.seat, gun.status) != (GUN, owner, FIELD):
        raise Refused("no_barter")
    return Offer(other, owner, captor, (first.id, last.id), gun.id)


def check_offer(state: Battles, action: Action, offered: bool) -> bool:
    match action:
        case ("ransom", int()) | ("barter", int(), int(), int()):
            if offered:
                raise Refused("one_offer")
            return bool(offer_in(state, action))
    return False


def make_offer(state: Battles, action: Action) -> None:
    offer = offer_in(state, action)
    state.emit(f"offer_{action[0]}", seat=state.active, **offer.words(state))
    state.pending.append(offer)


def possible_offers(state: Battles, seat: int) -> list[Action]:
    """Those that the menu lists, if they are legal."""
    taken = [p for p in state.pieces if p.captor is not None and seat in (p.seat, p.captor)]
    taken.sort(key=lambda prisoner: (prisoner.seat, prisoner.side))
    offers: list[Action] = [("ransom", prisoner.id) for prisoner in taken]
    for one, other in pairwise(taken):
        offers += [("barter", one.id, other.id, gun.id) for gun in state.fielded(one.seat, GUN)]
    return offers
