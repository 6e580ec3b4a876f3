"""Search, look, reveal, mill, and put cards from any pile anywhere. piles/ has its parts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import IT, THIS, Selector, Who
from kitchentable.cards.language.spec import NodeSpec, Rule, has_deck_order, has_decks
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.codec import Record
from kitchentable.core.problems import Mistake
from kitchentable.effects.amounts.number import ONE, scaled
from kitchentable.effects.data.context import Context, Place
from kitchentable.effects.piles import grammar, wording
from kitchentable.effects.piles.checks import check_lot
from kitchentable.effects.piles.grammar import DECK, Pile, Some, at
from kitchentable.effects.piles.lot import FOLLOWED, Deed, Lot, Owner, Source, any_card
from kitchentable.effects.piles.picking import (
    ChooseCards,
    Proceed,
    Progress,
    begin,
    fitting,
    pool_of,
)
from kitchentable.effects.state import CardState
from kitchentable.effects.verbs.zones.destination import EXILE, GRAVEYARD, HAND, Destination

SHUFFLING = ("shuffle", "втас", "замеш", "перемеш", "перетас")
"""How the verbs begin that put cards only into a deck."""


@dataclass(frozen=True)
class Take(Lot):
    def english(self, say: Wording) -> str:
        return wording.english(self, say).english(say, self.who)

    def english_after_may(self, say: Wording) -> str:
        return wording.english(self, say).english_after_may(say, self.who)

    def russian(self, say: RussianWording) -> str:
        return wording.russian(self, say).russian(say, self.who)

    def check(self, checker: Checker, words: str) -> None:
        check_lot(self, checker, words)

    def done_by(self, player: Who) -> Effect:
        if player == "you":
            return replace(self, who=player)
        own = self.whose in ("you", "that player") and self.source not in {*FOLLOWED, "exiled"}
        if self.to and self.to.zone == "play" and not own and self.source not in FOLLOWED:
            raise Mistake("piles.put_by_another")
        to = self.to and replace(self.to, own=False)
        return replace(self, who=player, whose="you" if own else self.whose, to=to).settled()

    def settled(self) -> Take:
        """With one form for each meaning. A player's own cards need no word of whose they are."""
        cards, to = replace(self.cards, side="") if self.cards.side else self.cards, self.to
        if to and self.is_own:
            to = replace(to, own=False)
        if (self.source, to) == ("top", GRAVEYARD) and self.is_own:
            return replace(self, deed="mill", to=None)
        return replace(self, cards=cards, to=to)

    @property
    def looks_back(self) -> bool:
        return True

    @property
    def picks_cards(self) -> bool:
        return bool(self.source)

    @property
    def acts_from(self) -> str:
        return self.source if self.cards == THIS else ""

    @property
    def is_a_cost(self) -> bool:
        spends = self.destination not in (None, HAND) or self.deed == "reveal"
        enters = self.to is not None and self.to.zone == "play"
        own = self.is_own or (self.cards, self.deed) == (THIS, "discard")
        return self.who == "you" and own and spends and not enters

    @property
    def is_secret(self) -> bool:
        narrow = not self.is_plain or (self.to is not None and self.to.zone == "play")
        return self.source in ("hand", "among") and narrow and not (self.optional or self.is_whole)

    def multiplied(self, state: CardState, context: Context, times: int) -> Effect:
        if self.cards.pick not in ("target", "random") or self.source == "until":
            return self
        return replace(self, amount=scaled(self.amount, state, context, times))

    def can_begin(self, state: CardState, context: Context) -> bool:
        return any(self._available(state, context, secretly=False))

    def can_pay(self, state: CardState, context: Context) -> bool:
        least = self.amount.evaluate(state, context)
        least = 0 if self.optional or self.cards.pick == "all" else least
        return all(size >= least for size in self._available(state, context, secretly=True))

    def _available(self, state: CardState, context: Context, secretly: bool) -> list[int]:
        """How many cards each pile has for it, for all that the others can tell or in truth."""
        progress, sizes = begin(state, context, self), []
        for doer, owner in zip(progress.doers, progress.owners, strict=True):
            pool = pool_of(state, context, self, Progress((doer,), (owner,), progress.count))
            secret = [] if secretly else [place for place in pool if not place.name]
            known = [place for place in pool if secretly or place.name]
            sizes.append(len(secret) + len(fitting(state, context, self, known)))
        return sizes

    def run(self, state: CardState, context: Context) -> None:
        if self.source not in FOLLOWED and context.memory.cards:
            earlier = tuple([replace(place, rest=False) for place in context.memory.cards])
            context = context.with_memory(replace(context.memory, cards=earlier))
        Proceed(context, begin(state, context, self)).run(state)


def taking(deed: Deed, some: Some, to: Destination | None = None) -> Take:
    source, whose = some.pile
    take = Take("you", deed, some.cards, some.amount, some.optional, source, whose, to)
    # Recovering keeps a side in its wording.
    return take if (source, whose) == ("graveyard", "you") and to else take.settled()


def _build(
    deed: Deed, game: Vocabulary, lot: Some, span: Span, to: Destination | None = None
) -> Take | None:
    if deed == "discard" and lot.pile.source in ("top", "bottom"):
        deed, to = "put", GRAVEYARD
    verb = span.words[0].text.casefold()
    if to and to.zone != "deck" and verb.startswith(SHUFFLING):
        return None
    if lot.pile.whose == "you" and _is_anothers_deed(span) and _says_your(span):
        raise Mistake("piles.from_yours", words=span.quoted)
    return taking(deed, lot, to)


def _is_anothers_deed(span: Span) -> bool:
    players = [one for one in span.sentence.before("player", span.start) if one.value != "you"]
    return any(one.end == span.start or span.begins_with("3per") for one in players)


def _says_your(span: Span) -> bool:
    owner = span.first("pile_owner")
    return owner is not None and span.text_of(owner).startswith(("your", "ur", "ваш", "тво"))


def _from(
    source: Source, deed: Deed, game: Vocabulary, some: Some, span: Span, **rest: Pile
) -> Take | None:
    """For a verb that has its own pile."""
    pile = rest.get("pile", Pile(source))
    lot = at(game, some, pile) if pile.source == source else None
    return lot and _build(deed, game, lot, span)


def _draw(game: Vocabulary, some: Some, span: Span, pile: Pile | None = None) -> Take | None:
    """A card of some kind, from wherever in the deck it lies."""
    cards = replace(some.cards, pick="all" if some.cards.pick == "all" else "random")
    take = _from("deck", "draw", game, some._replace(cards=cards), span, pile=pile or DECK)
    if take is None or take.is_plain or take.optional:
        return None
    return (
        take if take.is_own or (take.whose == "that player" and _is_anothers_deed(span)) else None
    )


def _top(deed: Deed, game: Vocabulary, amount: Amount = ONE) -> Take:
    return taking(deed, Some(any_card(game), amount, pile=Pile("top")))


def _until(game: Vocabulary, group: Selector, span: Span, pile: Pile = DECK) -> Take | None:
    lot = at(game, Some(replace(group, pick="target")), Pile("until", pile.whose))
    return _build("reveal", game, lot, span) if lot and pile.source == "deck" else None


def _reordered(
    game: Vocabulary, some: Some, pile: Pile, to: Destination, span: Span
) -> Take | None:
    lot = at(game, some, pile)
    return lot and _build("put", game, lot, span, to)


def _shown(deed: Deed, game: Vocabulary, it: Selector) -> Take | None:
    return taking(deed, Some(it)) if it == IT or (it == THIS and deed == "discard") else None


def _destroyed(game: Vocabulary, lot: Some, span: Span) -> Take | None:
    return _build("discard", game, lot, span) if lot.pile.source == "top" else None


def _revived(
    game: Vocabulary, span: Span, lot: Some | None = None, some: Some | None = None, state: str = ""
) -> Take | None:
    if lot and lot.pile.source != "graveyard" and span.words[0].stem in ("revive", "resurrect"):
        return None
    lot = lot or (some and at(game, some, Pile("graveyard")))
    to = Destination("play", own=True, closed=bool(state))
    return _build("put", game, lot, span, to) if lot and state in ("", "closed") else None


def _rule(build: object, en: str | list[str], ru: str | list[str], penalty: int = 0) -> Rule:
    return Rule("taking", build, en=en, ru=ru, needs=has_decks, with_span=True, penalty=penalty)


def _with_no_hand(build: object, en: str, ru: str | list[str]) -> Rule:
    return replace(_rule(build, en, ru), needs=has_deck_order)


SPEC = NodeSpec(
    node=Take,
    tag="take",
    fields={
        "who": Who,
        "deed": Deed,
        "cards": Selector,
        "amount": Amount,
        "optional": bool,
        "source": Source,
        "whose": Owner,
        "to": Destination | None,
    },
    grammar=[
        _with_no_hand(
            partial(_build, "put"),
            "<_put> <lot> <to:destination>",
            [
                "<_put> <lot> <to:destination>",
                "<_put> <to:destination> <lot>",
                "<lot:among> <_put> <to:destination>",
            ],
        ),
        _rule(
            _reordered,
            [],
            "<_put> (из|с|со) <pile> (<some> <to:destination>|<to:destination> <some>)",
            1,
        ),
        Rule(
            "_put",
            en="put|return|shuffle|add|place|move|send|bring [back]|take",
            ru=[
                "положите|введите|втасуйте|верните|возьмите|поместите|отправьте|выставьте",
                "выложите|добавьте|переместите|выкапывает|выкопайте|достаньте|заберите|перетасуйте",
            ],
        ),
        Rule(
            "taking",
            partial(_build, "put", to=EXILE),
            en=["(exile|banish) <lot>", "remove <lot> from the game"],
            ru=["изгоните <lot>", "(удалите|уберите) (<lot> из игры|из игры <lot>)"],
            with_span=True,
        ),
        _rule(
            partial(_build, "put", to=replace(HAND, own=True)),
            "(keep|take|draw) <lot:among>",
            "(возьмите|оставьте) [себе] <lot:among>",
            1,
        ),
        _rule(
            _revived,
            [
                "(bring back|revive|resurrect|summon|reanimate) <lot> [<STATE>]",
                "(revive|resurrect|reanimate) <some> <STATE>",
            ],
            ["(воскресите|выставьте|призовите) <lot> [<state:entering>]"],
            2,
        ),
        _with_no_hand(partial(_build, "look"), "look at <lot>", "посмотрите [на] <lot>"),
        _with_no_hand(
            partial(_build, "reveal"), "(reveal|show) <lot>", "(покажите|раскройте|вскройте) <lot>"
        ),
        _rule(partial(_build, "choose"), "(choose|pick) <lot>", "выберите <lot>"),
        _rule(partial(_from, "among", "choose"), "(choose|pick) <some>", "выберите <some>", 2),
        _rule(partial(_build, "discard"), "discard <lot>", "сбросьте <lot> [(на|в) кладбище]"),
        _rule(_destroyed, "destroy <lot>", "уничтожьте <lot>", 1),
        _rule(partial(_from, "hand", "discard"), "discard <some>", "сбросьте <some>", 2),
        _rule(
            partial(_from, "deck", "search"),
            ["(search|searches) <pile> for <some>", "(search for|find) <some> [(in|from) <pile>]"],
            ["найдите в <pile> <some>", "найдите <some> [в <pile>]"],
        ),
        _rule(
            _draw,
            "draw <some> [from <pile>]",
            ["возьмите <some> [из <pile>]", "возьмите из <pile> <some>"],
        ),
        _rule(
            _until,
            "reveal cards [from the top of <pile>] until "
            "(a <group> is revealed|(you|they) reveal a <group>)",
            "покажите карты [(с верха|сверху) <pile>] "
            "(вплоть до|[,] пока не (покажете|найдёте)) <group>",
        ),
        Rule(
            "taking",
            partial(_top, "mill"),
            en="mill <amount> [card]",
            ru="(скрутите|перемелите) [<amount>] карты",
            needs=has_deck_order,
        ),
        Rule(
            "taking",
            partial(_top, "draw"),
            en=["draw <amount> card face up", "draw and reveal <amount> card"],
            ru="возьмите [<amount>] карты в открытую",
            needs=has_decks,
        ),
        Rule(
            "taking",
            partial(_shown, "reveal"),
            en="(reveal|show) <it:known>",
            ru="покажите <it:known>",
            needs=has_deck_order,
        ),
        Rule(
            "taking",
            partial(_shown, "discard"),
            en="discard <it:known>",
            ru="сбросьте <it:known>",
            needs=has_decks,
        ),
        Rule(
            "taking",
            partial(_shown, "draw"),
            en="draw <it:it>",
            ru="вытяните <it:it>",
            needs=has_decks,
            borrowed=True,
        ),
        _rule(partial(_build, "put", to=Destination("deck")), "shuffle <lot:among> back", [], 1),
        *grammar.RULES,
    ],
    examples=[
        "Mill 2 cards.",
        "Target player mills a card.",
        "Exile up to two spells from any graveyard.",
        "Exile all spells from your opponent's graveyard.",
        "Exile the bottom card of each player's deck.",
        "Reveal any number of cards from your hand.",
        "Each player shuffles their graveyard into their deck.",
        "Reveal the top 3 cards of your deck. Put one into your hand. Put the rest on the bottom.",
        "Look at the top card of your deck. Reveal any number of them.",
        "Search your deck for a creature. Reveal it. Put it into your hand.",
        "Your opponent reveals their hand. Choose a creature from it. That player discards it.",
        "Reveal cards from the top of your deck until you reveal a creature.",
        "Draw a creature from your deck.",
        "Draw a card face up.",
        "Discard your hand.",
        "Exile a spell from an opponent's graveyard.",
        "Exile a card from your hand at random.",
        "Draw a card, then exile that many cards from the top of your deck.",
        "Draw a card, then exile that many cards from the bottom of your deck.",
        "Exile target creature, then put all cards exiled with this into play.",
        "Exile target creature, then put a card from exile into its owner's hand.",
        "Discard a random creature.",
    ],
    steps=[
        Record(ChooseCards, seat=int, context=Context, progress=Progress),
        Record(Proceed, context=Context, progress=Progress),
        Record(
            Progress,
            doers=tuple[int, ...],
            owners=tuple[int, ...],
            count=int,
            picked=tuple[Place, ...],
            taken=tuple[int, ...],
        ),
    ],
)
