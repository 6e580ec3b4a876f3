"""Words whose sense depends on the rest of their ability, settled once all of it is parsed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import (
    Compound,
    Effect,
    Effects,
    OnCards,
    picks_a_piece,
    selectors_in,
    walk,
)
from kitchentable.cards.language.parts import descendants
from kitchentable.cards.language.selectors import ATTACHED, IT, THIS, Who
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.vocabulary import ANY_CARD, Vocabulary
from kitchentable.core.problems import Mistake
from kitchentable.effects.amounts.moved import Moved
from kitchentable.effects.amounts.number import Number
from kitchentable.effects.conditions.is_ import Is
from kitchentable.effects.conditions.was_moved import WasMoved
from kitchentable.effects.piles.grammar import GONE, Pile, Some
from kitchentable.effects.piles.lot import FOLLOWED, any_card
from kitchentable.effects.verbs.control.if_ import If
from kitchentable.effects.verbs.control.pick import Pick
from kitchentable.effects.verbs.control.then import followed_by
from kitchentable.effects.verbs.players.discard import Discard
from kitchentable.effects.verbs.players.draw import Draw
from kitchentable.effects.verbs.zones.destination import HAND, Destination
from kitchentable.effects.verbs.zones.put import Put
from kitchentable.effects.verbs.zones.return_ import Return
from kitchentable.effects.verbs.zones.sacrifice import Sacrifice
from kitchentable.effects.verbs.zones.take import Take, taking

DISCARD_THIS = taking("discard", Some(THIS))
FROM_HAND = taking("discard", Some(THIS, pile=Pile("hand")))


def revised(text: t.Text, kind: str, game: Vocabulary) -> t.Text:
    if not any(isinstance(effect, Take | Put | Return | Draw | Discard) for effect in text.walk()):
        return text
    instant = kind in game.instants
    abilities = tuple([_ability(ability, instant, game) for ability in text.abilities])
    effects = Revision(game, text.effects, this_is_at_hand=True, named=False).effects()
    return replace(text, abilities=abilities, effects=effects)


def _ability(ability: t.Ability, instant: bool, game: Vocabulary) -> t.Ability:
    if isinstance(ability, t.Triggered):
        parts = ability.trigger.alternatives()
        own = any(one.subject in (THIS, ATTACHED) for one in parts)
        named = any(event_of(one.event).befalls_a_card and one.subject != THIS for one in parts)
        return replace(ability, effects=Revision(game, ability.effects, own, named, own).effects())
    costs = ability.costs
    paid = [
        _discarding(one, costs, instant) if one == DISCARD_THIS else one for one in costs.effects
    ]
    at_hand = costs.close or THIS in selectors_in(tuple(paid))
    effects = Revision(game, ability.effects, at_hand, any(map(picks_a_piece, paid))).effects()
    return replace(ability, costs=replace(costs, effects=tuple(paid)), effects=effects)


def _discarding(cost: Effect, costs: t.Costs, instant: bool) -> Effect:
    """Board games discard a card from play, and Magic from the hand."""
    assert isinstance(cost, Take)
    if not instant and (costs.close or cost.cards.kinds):
        return Sacrifice(cost.cards)
    if instant or costs.pay:
        return FROM_HAND
    meanings = {"one": "sacrifice this", "other": "discard this from your hand"}
    raise Mistake("text.two_meanings", words="discard this", **meanings)


class Revision:
    """That of one ability's effects."""

    def __init__(
        self,
        game: Vocabulary,
        effects: Effects,
        this_is_at_hand: bool,
        named: bool,
        it_is_this: bool = False,
    ) -> None:
        self.game = game
        self.written = effects
        self.parts = list(_parts(effects))
        self.this_is_at_hand = this_is_at_hand
        """The ability does not work from the graveyard, though its card may go there."""
        self.named = named
        """Before the first effect, "it" means a card other than this."""
        self.it_is_this = it_is_this

    def effects(self) -> Effects:
        places = count()
        effects: list[Effect] = []
        for effect in self.written:
            effects.append(_mapped(effect, lambda part: self.part(part, next(places))))
            searches = [one for one in walk((effect,)) if one.way == "search"]
            if searches and not any(_moves_it(part) for part in self.parts):
                # As in "Search your deck for a weapon."
                effects.append(Put(IT, replace(HAND, own=True)).done_by(_who(searches[0])))
        return tuple(effects)

    def part(self, effect: Effect, place: int) -> Effect:
        before, after = self.parts[:place], self.parts[place + 1 :]
        leaves = [one for one in before if not one.children()]
        picked = self.named or any(map(picks_a_piece, leaves))
        if isinstance(effect, Draw | Discard):
            drawn = not picked and _asks_about_it(after, self.it_is_this)
            return self.followed(effect) if drawn or _counts(effect, after) else effect
        if isinstance(effect, Put | Return) and effect.target.kinds == GONE.kinds and not picked:
            to = effect.to if isinstance(effect, Put) else Destination(effect.to)
            return taking(
                "put",
                Some(replace(any_card(self.game), pick="all"), pile=Pile("exiled")),
                to,
            )
        shown = leaves[-1] if leaves and leaves[-1].way in ("look", "reveal") else None
        if isinstance(effect, Pick) and isinstance(shown, Take):
            return _chosen_among(effect, shown)
        if not isinstance(effect, Take):
            return effect
        if effect.source == "among" and isinstance(shown, Take):
            return _among(effect, shown)
        in_hand = any(isinstance(one, Take | Draw | Discard) for one in leaves)
        if effect == DISCARD_THIS or (
            effect == taking("discard", Some(IT)) and not (picked or in_hand)
        ):
            return Sacrifice(effect.cards)
        left = any(isinstance(one, OnCards) and one.target == THIS for one in leaves)
        if effect.acts_from == "graveyard" and effect.to and (self.this_is_at_hand or left):
            if effect.to in (HAND, Destination("play")):
                return Return(effect.cards, "hand" if effect.to == HAND else "play")
            return Put(effect.cards, effect.to)
        return effect

    def followed(self, effect: Draw | Discard) -> Effect:
        """With its cards shown, so that later words can ask about them."""
        cards = any_card(self.game)
        if isinstance(effect, Draw):
            return taking("draw", Some(cards, effect.amount, pile=Pile("top"))).done_by(effect.who)
        cards = replace(cards, pick="random" if effect.random else "target")
        return taking("discard", Some(cards, effect.amount, pile=Pile("hand"))).done_by(effect.who)


def _parts(effects: Effects) -> Iterator[Effect]:
    """In the order in which `_mapped` comes to them."""
    for effect in effects:
        yield effect
        if isinstance(effect, Compound | Pick):
            yield from _parts(effect.children())


def _mapped(effect: Effect, change: Callable[[Effect], Effect]) -> Effect:
    changed = change(effect)
    if isinstance(effect, Compound | Pick):
        children = tuple([_mapped(child, change) for child in effect.children()])
        if changed is effect and children != effect.children():
            return effect.with_children(children)
    return changed


def _who(effect: Effect) -> Who:
    return effect.who if isinstance(effect, Take) else "you"


def _moves_it(effect: Effect) -> bool:
    if isinstance(effect, Take):
        return effect.source in FOLLOWED and effect.destination is not None
    return isinstance(effect, Put | Return) and effect.target == IT


def _asks_about_it(later: list[Effect], it_is_this: bool) -> bool:
    """Whether the next effect speaks of "it" as it could not of a card in play."""
    for effect in later:
        if isinstance(effect, Take):
            return effect.source == "" and effect.cards == IT
        if isinstance(effect, Put):
            return effect.target == IT and not it_is_this
        if isinstance(effect, If):
            return not isinstance(effect.condition, Is) and IT in effect.condition.selectors()
        if any(IT in amount.selectors() for amount in effect.amounts()):
            words = list(descendants(effect.amounts()))
            of_its_target = picks_a_piece(effect) and ("its" in words or "its own" in words)
            return not (it_is_this or of_its_target or "discarded" in words)
        if not effect.children():
            break
    return False


def _counts(effect: Effect, later: list[Effect]) -> bool:
    """Whether a later effect counts the cards of some kind that this one discards."""
    counted = (part for part in descendants(tuple(later)) if isinstance(part, Moved | WasMoved))
    return isinstance(effect, Discard) and any(part.way == "discard" for part in counted)


def _chosen_among(pick: Pick, shown: Take) -> Effect:
    """After "Look at your opponent's hand", "choose a card" is not of those in play."""
    cards, then = pick.target, pick.effect
    if then is None or cards.pick != "target" or cards.side or cards.states:
        return pick
    if cards.nouns != (ANY_CARD,) and not any(map(_moves_it, walk((then,)))):
        return pick
    some = Some(replace(cards, count=1), Number(cards.count), pile=Pile("among"))
    return followed_by(_among(taking("choose", some), shown), then)


def _among(effect: Take, shown: Take) -> Take:
    """A hand that has been shown is chosen from as a hand."""
    if shown.source != "hand" or not shown.is_whole or effect.who != "you":
        return effect
    own = shown.is_own and shown.who == "you"
    return replace(effect, source="hand", whose="you" if own else "that player").settled()
