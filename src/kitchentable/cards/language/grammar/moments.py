"""The moments of a turn, and which times count: "for the first time each turn"."""

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.grammar.selectors import all_of
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.selectors import SIDE_OF, THIS, Allegiance, Selector, Who, on_side
from kitchentable.cards.language.spec import Rule, has_decks, has_grid
from kitchentable.cards.language.timing.events import event_of, occurs_in
from kitchentable.cards.language.timing.trigger import Period, Trigger
from kitchentable.cards.language.timing.wording import ORDINALS
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake

OWNERS_OF_A_TURN = frozenset(["противника", "оппонента", "соперника", "врага", "каждого", "любого"])
RUSSIAN_ORDINALS = ("первый", "второй", "третий", "четвёртый", "пятый")


def at(game: Vocabulary, side: Allegiance = "", event: str = t.TURN_STARTS) -> Trigger:
    return Trigger(event, Selector("all", side=side))


def after_turns(game: Vocabulary, number: int) -> Trigger:
    if number == 0:
        raise Mistake("check.does_nothing", words="0 turns")
    return replace(at(game, "friendly"), nth=number, period="game")


def _after_the_draw(game: Vocabulary, side: Allegiance) -> Trigger:
    """In a game with no such phase, the start of a turn's triggers come after its draw."""
    return at(game, side, t.MAIN_STARTS if occurs_in(game, t.MAIN_STARTS) else t.TURN_STARTS)


def _start_of_combat(game: Vocabulary, side: Allegiance = "") -> Trigger:
    if game.has_grid and not side:
        return _start_of_battle(game)
    if not occurs_in(game, t.COMBAT_STARTS):
        raise Mistake("timing.no_combat_phase")
    return at(game, side, t.COMBAT_STARTS)


def _start_of_battle(game: Vocabulary) -> Trigger:
    """A creature that begins face down has no abilities until it is turned up."""
    if game.has_grid:
        return Trigger(t.ARRIVES, THIS, nth=1, period="game")
    return at(game, "", t.GAME_STARTS)


def _nth(game: Vocabulary, trigger: Trigger, nth: int, period: Period = "game") -> Trigger | None:
    if nth == 0:
        raise Mistake("check.does_nothing", words="for the 0th time")
    return None if trigger.nth else replace(trigger, nth=nth, period=period)


def _nth_card(
    game: Vocabulary, player: Who, nth: int, group: Selector, period: Period = "game"
) -> Trigger | None:
    cards = on_side(all_of(game, group), SIDE_OF[player])
    return _nth(game, Trigger(t.PLAYED, cards), nth, period)


def _nth_draw(game: Vocabulary, player: Who, nth: int, period: Period) -> Trigger | None:
    return _nth(game, Trigger(t.DRAWS, game.leader_of(SIDE_OF[player])), nth, period)


def _during(game: Vocabulary, trigger: Trigger, side: Allegiance, span: Span) -> Trigger | None:
    """On a published card, "в свой ход" is in that of the watched card's player."""
    is_reflexive = any(word.text.startswith("сво") for word in span.words[-2:])
    if game.published and is_reflexive and trigger.subject.nouns:
        side = trigger.subject.side
    return during(game, trigger, side)


def during(game: Vocabulary, trigger: Trigger, side: Allegiance) -> Trigger | None:
    if trigger.during or not side or event_of(trigger.event).moment:
        return None
    return replace(trigger, during=side)


def provided(game: Vocabulary, trigger: Trigger, condition: Condition) -> Trigger | None:
    return None if trigger.condition else replace(trigger, condition=condition)


def _after_uses(game: Vocabulary, nth: int, event: str) -> Trigger | None:
    return _nth(game, Trigger(event, THIS), nth)


def _as_soon_as(game: Vocabulary, condition: Condition, effect: Effect) -> t.Triggered:
    return t.Triggered(Trigger(t.COMES_TRUE, THIS, condition=condition), (effect,))


def _when_true(game: Vocabulary, condition: Condition, effect: Effect, span: Span) -> t.Triggered:
    """ "When you have no cards in hand, this gets +1/+1" may mean while you have none."""
    if effect.static_clauses(after_ability=False):
        raise Mistake("timing.for_the_fight", words=span.quoted)
    return _as_soon_as(game, condition, effect)


def _in_their_turn(game: Vocabulary, player: Who, action: Effect, event: str) -> t.Triggered | None:
    """As in "Each player draws a card at the start of their turn"."""
    if player not in ("everyone", "opponent"):
        return None
    return t.Triggered(at(game, SIDE_OF[player], event), (action.done_by("that player"),))


def _has_no_owner(game: Vocabulary, span: Span) -> bool | None:
    """In "в начале хода противника", that word is not the effect's."""
    after = [word.text.casefold() for word in span.sentence.words[span.end : span.end + 1]]
    return None if OWNERS_OF_A_TURN.intersection(after) else True


RULES = [
    Rule(
        "sentence",
        _as_soon_as,
        en="as soon as <condition> , <effect>",
        ru="как только <condition> , <effect>",
    ),
    Rule(
        "sentence",
        _when_true,
        en="(when|once) <condition> , <effect>",
        ru="когда <condition> , <effect>",
        penalty=4,
        with_span=True,
    ),
    Rule(
        "sentence",
        _in_their_turn,
        en=[
            "<player> <action:player_action> at [the] <event:moment> of [each of] their turn",
            "at [the] <event:moment> of their turn , <player> <action:player_action>",
        ],
        needs=has_decks,
        borrowed=True,
    ),
    Rule(
        "sentence",
        _in_their_turn,
        ru=[
            "<player> <action:player_action> в <event:moment> =своего хода",
            "<player> в <event:moment> =своего хода <action:player_action>",
            "в <event:moment> =своего хода <player> <action:player_action>",
        ],
        needs=has_decks,
        penalty=-1,
    ),
    Rule(
        "opening",
        at,
        en=[
            "at [the] <event:moment> of <side:whose_turn> turn",
            "at [the] start of <side:whose_turn> upkeep [step]",
        ],
        ru=["в <event:moment> <side:whose_turn>"],
    ),
    Rule(
        "opening",
        at,
        en=[
            "(on|during) <side:whose_turn> upkeep",
            "[the] <event:moment> of <side:whose_turn> turn",
            "<_when> <side:whose_turn> turn <event:turning>",
        ],
        borrowed=True,
        penalty=1,
    ),
    Rule(
        "opening",
        lambda game, event: at(game, "friendly", event),
        en="[at [the]] <event:moment> of <_the_turn>",
        ru="в <event:moment> <_the_turn>",
        borrowed=True,
    ),
    Rule("_the_turn", _has_no_owner, en="[the] turn", ru="=хода", with_span=True),
    Rule(
        "opening",
        lambda game, side="": at(game, side, t.TURN_ENDS),
        en="at [the] start of (<side:whose_turn>|the) end (step|phase)",
        borrowed=True,
    ),
    Rule(
        "opening",
        _after_the_draw,
        en="at [the] start of <side:whose_turn> ([first|precombat] main phase|draw (step|phase))",
        ru="в начале главной фазы <side:whose_turn>",
    ),
    Rule(
        "opening",
        _start_of_combat,
        en=[
            "at [the] start of combat [(on|during) <side:whose_turn> turn]",
            "at [the] start of <side:whose_turn> combat [phase]",
        ],
        ru="в начале [фазы|каждого] боя [<side:whose_turn>|<side:in_whose_turn>]",
    ),
    Rule(
        "opening",
        lambda game, side="": at(game, side, t.COMBAT_ENDS),
        en=[
            "at [the] end of combat [(on|during) <side:whose_turn> turn]",
            "at [the] end of <side:whose_turn> combat [phase]",
        ],
        ru="в конце [фазы|каждого] боя [<side:whose_turn>|<side:in_whose_turn>]",
    ),
    Rule(
        "opening",
        _start_of_battle,
        en=[
            "[at [the]] start of [the] (game|battle|match)",
            "when the (game|battle) (starts|begins)",
        ],
        ru="в начале (игры|битвы|партии|сражения)",
    ),
    Rule("moment", t.TURN_STARTS, en="start", ru="начале"),
    Rule("moment", t.TURN_ENDS, en="end", ru="конце"),
    Rule("turning", t.TURN_STARTS, en="starts|begins", borrowed=True),
    Rule("turning", t.TURN_ENDS, en="ends", borrowed=True),
    Rule("whose_turn", "friendly", en="your|each of your", ru="[каждого] вашего хода"),
    Rule(
        "whose_turn",
        "enemy",
        en="(your|each|the|a) opponent <_of>|(the|each) enemy [<_of>]",
        ru=["[каждого] хода <_opponents/gent>", "[каждого] (вражеского|чужого) хода|хода врага"],
    ),
    Rule(
        "whose_turn",
        "",
        en="each [player <_of>]",
        ru="(каждого|любого) хода|хода (каждого|любого) игрока",
    ),
    Rule("in_whose_turn", ru="(в|на|во время) <whose_turn>"),
    Rule(
        "opening",
        after_turns,
        en="after <NUMBER> turns in play",
        ru="после <NUMBER> ходов в игре",
    ),
    # Which times count.
    Rule(
        "trigger",
        _during,
        en="<trigger> (during|on) <side:whose_turn> turn",
        ru="<trigger> <side:in_whose_turn>",
        with_span=True,
    ),
    Rule(
        "trigger",
        _nth,
        en="<trigger> for the <nth> time [<period>]",
        ru="<trigger> <nth:nth_time> [<period>]",
    ),
    Rule(
        "trigger",
        _nth,
        en="[the] <nth> time [<period>] [that] <trigger:happening> [<period>]",
        ru=[
            "<nth:nth_time> [<period>] [,] (когда|как) <trigger:happening>",
            "<_when> <nth:nth_time> [<period>] <trigger:happening>",
        ],
        borrowed=True,
    ),
    Rule(
        "trigger",
        lambda game, watched, deeds, **count: (
            _nth(game, replace(deeds, subject=watched), **count)
            if not deeds.also and event_of(deeds.event).befalls_a_card
            else None
        ),
        ru="<_when> <watched> <nth:nth_time> [<period>] <deeds>",
        borrowed=True,
    ),
    Rule(
        "trigger",
        _nth_card,
        en="(<_when>|after) <player:doer> plays (your|their) <nth> <group> <period>",
        ru="<_when> <player:doer> разыгрывает [свою] <nth> <group> <period>",
        needs=has_decks,
        borrowed=True,
    ),
    Rule(
        "trigger",
        _nth_draw,
        en="<_when> <player:doer> draws (your|their) <nth> card <period>",
        ru="<_when> <player:doer> берёт [свою] <nth> карту <period>",
        needs=has_decks,
        borrowed=True,
    ),
    Rule(
        "trigger",
        _after_uses,
        en="after <nth:NUMBER> <event:counted>",
        ru="после <nth:NUMBER> <event:counted>",
        borrowed=True,
    ),
    Rule("counted", t.USED, en="uses|activations", ru="использований|применений|активаций"),
    Rule("counted", t.HAS_ATTACKED, en="attacks", ru="атак"),
    *(
        Rule("nth", place, en=en, ru=ru)
        for place, (en, ru) in enumerate(zip(ORDINALS, RUSSIAN_ORDINALS, strict=True), 1)
    ),
    Rule("nth", en="<DIGITS> (th|st|nd|rd)", ru="<DIGITS> - (й|е|ю)"),
    Rule("nth_time", 1, ru="впервые"),
    Rule("nth_time", ru="[в] <nth> раз"),
    Rule("period", "turn", en="(each|a|per|in a|in each) turn", ru="(за|в) [каждый|один] ход"),
    Rule(
        "period",
        "game",
        en="(a|per|each|this|in a|in the) (game|battle|match)|ever",
        ru="(за|в) [всю] (игру|партию|битву|матч|сражение)",
    ),
    Rule("period", "game", ru="за [весь] бой", needs=has_grid),
]
