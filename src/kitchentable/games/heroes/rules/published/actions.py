"""The publisher's words for what is done: search, summon, revive, play for free."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from kitchentable.cards.language import morphology
from kitchentable.cards.language.amount import Amount
from kitchentable.cards.language.classes.names import class_name
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.damage import about_another
from kitchentable.cards.language.grammar.moments import at
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parsing.text import parse_effects
from kitchentable.cards.language.selectors import IT, THIS, Selector
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.durations.throughout import Throughout
from kitchentable.effects.filters.named import Called
from kitchentable.effects.modifiers.glossary.arrives_blank import ArrivesBlank
from kitchentable.effects.modifiers.glossary.peculiarity import Peculiarity
from kitchentable.effects.piles.grammar import Pile, Some
from kitchentable.effects.verbs.control.pick import unaimed
from kitchentable.effects.verbs.control.then import Then, followed_by
from kitchentable.effects.verbs.glossary.adjust import adjusting
from kitchentable.effects.verbs.glossary.capture import capturing
from kitchentable.effects.verbs.glossary.foes_pick import FoesPick
from kitchentable.effects.verbs.glossary.permit import Permit
from kitchentable.effects.verbs.glossary.ready import Ready
from kitchentable.effects.verbs.glossary.serves import Serves
from kitchentable.effects.verbs.life.raise_poison import RaisePoison
from kitchentable.effects.verbs.pieces.change import Change, Until, said_of, stats_of
from kitchentable.effects.verbs.pieces.heal import Heal
from kitchentable.effects.verbs.pieces.wound import Wound
from kitchentable.effects.verbs.players.coins import Coins
from kitchentable.effects.verbs.time.delay import Delay
from kitchentable.effects.verbs.zones.destination import Destination
from kitchentable.effects.verbs.zones.put import Put
from kitchentable.effects.verbs.zones.return_ import Return
from kitchentable.effects.verbs.zones.take import Take, taking
from kitchentable.games.heroes.rules.published.phrasing import PREFERRED, means, rule


def _search(game: Vocabulary, some: Some) -> Effect:
    """What is found is shown."""
    shown = followed_by(_looking(some), taking("reveal", Some(IT)))
    return followed_by(shown, Put(IT, Destination("hand", own=True)))


def _looking(some: Some) -> Take:
    return taking("search", some._replace(pile=Pile("deck")))


def _both(game: Vocabulary, first: Some, second: Some) -> Effect | None:
    names = all(isinstance(one, Called) for some in (first, second) for one in some.cards.filters)
    if not (names and first.cards.filters and second.cards.filters):
        return None
    return followed_by(_search(game, first), _search(game, second))


def _one(game: Vocabulary, group: Selector, span: Span) -> Some | None:
    """Its name alone may look like a plural."""
    listed = any(word.stem == "и" for word in span.words)
    fits = (span.has("CARD_NAME") or span.agrees("sing")) and not listed
    return Some(replace(group, pick="target")) if fits else None


def _summon(game: Vocabulary, some: Some, closed: bool = False) -> Effect:
    return followed_by(_looking(some), Put(IT, Destination("play", own=True, closed=closed)))


def _free(game: Vocabulary, cards: Selector, less: int | None = None) -> Permit | None:
    if cards.pick == "it":
        return Permit(IT, less)
    return (
        Permit(replace(cards, pick="each"), less)
        if cards.pick == "target" and cards.count == 1
        else None
    )


def _revive(
    game: Vocabulary, target: Selector, closed: bool = False, blank: bool = False
) -> Effect:
    revived = Put(target, Destination("play", own=True, closed=closed))
    return Then(revived, said_of(game, IT, ArrivesBlank())) if blank else revived


def _stronger_poison(
    game: Vocabulary, amount: Amount, span: Span, target: Selector | None = None
) -> Effect | None:
    """With no card in question, it is done to one that is poisoned."""
    if target is None and (span.earlier("noun") or span.earlier("trigger")):
        return None
    return RaisePoison(
        target or span.sentence.whole("chosen", "выбранный отравленный персонаж"), amount
    )


def _captures(game: Vocabulary, captor: Selector, target: Selector) -> Effect | None:
    return capturing(game, target) if captor == THIS else None


def _captures_from(game: Vocabulary, captor: Selector, lot: Some) -> Effect | None:
    """Only from a graveyard, where no card is chosen in secret."""
    if captor != THIS or lot.pile.source != "graveyard":
        return None
    return Then(taking("choose", lot), capturing(game, IT))


def _shared_healing(game: Vocabulary, number: int) -> Effect:
    among = "among any number of target friendly creatures or heroes"
    return parse_effects(f"Heal {number} wounds divided as you choose {among}.", game)[0]


def _to_hand(game: Vocabulary, target: Selector) -> Return:
    return Return(target, "hand")


def _to_deck(game: Vocabulary, target: Selector) -> Return:
    return Return(target, "deck")


def _again(game: Vocabulary, target: Selector) -> Ready:
    return Ready(target, only_attack=True)


def _lent(game: Vocabulary, amount: Amount) -> Effect:
    """They have it for the rest of this turn, and it opens again with their others."""
    coins = Coins("opponent", amount, "lend")
    return Then(coins, Delay(at(game, "enemy"), coins))


def _by_their_choice(game: Vocabulary, action: Effect) -> Effect | None:
    parts = unaimed(action)
    if parts is None or parts[0].count != 1 or parts[0].side != "enemy":
        return None
    return Then(FoesPick(replace(parts[0], pick="each")), parts[1])


def _upon_itself(
    verb: type[Heal] | type[Wound], game: Vocabulary, amount: Amount, span: Span
) -> Effect | None:
    return verb(THIS, amount) if span.begins_with("INFN") and not about_another(span) else None


def _gains(game: Vocabulary, said: Change, span: Span, until: Until = False) -> Change | None:
    return said.lasting(until) if span.begins_with("INFN") and not about_another(span) else None


def _lives(game: Vocabulary, number: int = 1) -> tuple[int, ...]:
    return (0, number)


def _both_stats(game: Vocabulary, signed: str) -> tuple[int, ...]:
    return stats_of(game, f"{signed}/{signed}")


def _serves(game: Vocabulary, heroes: str, only: bool = False) -> Serves:
    return Serves(heroes, only)


def _hero_class(game: Vocabulary, name: str) -> str | None:
    """As in "героя-мага", which is one word."""
    hero, _, own = name.partition("-")
    return class_name(own) if own and "герой" in morphology.lemmas(hero) else None


RULES = [
    # Decks and graveyards.
    rule("sought", _one, "<group>", with_span=True),
    rule("sought", None, "<some>", 2),
    rule("part", _search, "поиск [-|:] <some:sought>"),
    rule("part", _both, "поиск [-|:] <first:sought> и <second:sought>"),
    rule("part", _summon, "вызовите <some:sought> [<closed>]"),
    rule("closed", True, "в закрытом виде|закрытым"),
    means("player_action", "возьмите ещё [одну] карту", "возьмите карту"),
    means(
        "player_action",
        "сбросьте [по] карте [на свой выбор]|сбросьте карту (на свой выбор|с руки)",
        "сбросьте карту",
    ),
    rule(
        "clause",
        _free,
        [
            "[вы] можете <_this_turn_only> <_play> бесплатно <cards:selector>",
            "[вы] можете <_play> (бесплатно <cards:selector>|<cards:selector> бесплатно) "
            "<_this_turn_only>",
            "[вы] можете <_play> <cards:selector> <_this_turn_only> "
            "(бесплатно|на <less:NUMBER> [{COIN}] дешевле)",
            "[вы] можете <_play> <cards:selector> на <less:NUMBER> [{COIN}] дешевле "
            "<_this_turn_only>",
        ],
    ),
    rule("_play", True, "нанять|разыграть"),
    rule("_this_turn_only", True, "до конца [вашего] хода|<_this_turn>"),
    means(
        "sentence",
        "[вы] [можете] заплатите (дополнительные|дополнительно) <_:_x> [{COIN}]",
        "в качестве дополнительной стоимости заплатите X",
    ),
    rule(
        "action",
        _serves,
        "[<_:this>] может быть в колоде [<only:only_so>] [у] любого <heroes:hero_class>",
    ),
    rule("hero_class", _hero_class, "<NAME>"),
    rule("hero_class", None, "героя - <CLASS_NAME>"),
    rule(
        "action", _revive, "возродите <target:it> под (своим|вашим) контролем [<closed>] [<blank>]"
    ),
    rule("blank", True, "без особенностей"),
    rule("action", _captures, "<captor:this> добывает <target:selector>"),
    rule("part", _captures_from, "<captor:this> добывает <lot>"),
    # Cards in play.
    rule(
        "clause", _shared_healing, "излечите [суммарно] до <NUMBER> ран с [любых] ваших персонажей"
    ),
    rule(
        "action",
        _stronger_poison,
        "усильте отравление [[у|на] <target:genitive>] на <amount:bare_amount>",
        with_span=True,
    ),
    rule(
        "action",
        _to_hand,
        [
            "(верните|положите) <target:selector> в руку",
            "положите <target:selector> в руку владельца",
            "(верните|положите) в руку [владельца] <target:selector>",
        ],
        2,
    ),
    rule("action", _to_deck, "верните <target:selector> в колоду [вместо кладбища]", 2),
    rule("action", _again, "<target:subject> может атаковать <_this_turn> <_attack_again>"),
    rule("action", Ready, "<target:subject> может действовать (снова|ещё раз)"),
    rule("action", _lent, "противник получает <amount> {COIN} до конца своего хода"),
    rule("damage_change", None, "<damage_change> , когда получает раны", PREFERRED),
    rule("duration", Throughout("its controller's"), "в (=свой|=его) следующий ход", PREFERRED),
    rule("clause", _by_their_choice, "<action> по (=его выбору|выбору противника)"),
    rule(
        "action", partial(_upon_itself, Heal), "излечиться на <amount:bare_amount>", PREFERRED, True
    ),
    rule(
        "action",
        partial(_upon_itself, Wound),
        ["раниться на <amount:bare_amount>", "получить <amount:damage_amount>"],
        PREFERRED,
        True,
    ),
    rule("change", _gains, "получить <said:bonuses> [<until>]", PREFERRED, True),
    rule(
        "action",
        partial(adjusting, stat="life"),
        "жизни <target:genitive> сокращаются до <amount:bare_amount>",
        PREFERRED,
    ),
    rule("modifier", Peculiarity("has no element"), "теряет (стихию|[все] стихии)"),
    rule("bonus", _lives, "[<number:figure>] дополнительные жизни", PREFERRED),
    rule("bonus", _both_stats, "<SIGNED> к удару и [к] жизням", PREFERRED),
]
