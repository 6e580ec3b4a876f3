"""What Russian says in ways that English has no match for, and that no one verb owns."""

from dataclasses import replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.costs import CLOSE
from kitchentable.cards.language.grammar.deeds import ANYTHING
from kitchentable.cards.language.grammar.groups import ANY, Described, Trait, merged
from kitchentable.cards.language.grammar.moments import at
from kitchentable.cards.language.grammar.parties import follows_a_trigger_for_this, trigger_before
from kitchentable.cards.language.grammar.reading import Reading, Span
from kitchentable.cards.language.grammar.references import names_another
from kitchentable.cards.language.grammar.selectors import any_target, picked
from kitchentable.cards.language.grammar.triggers import either
from kitchentable.cards.language.groups import Named, group_of
from kitchentable.cards.language.parts import Filter
from kitchentable.cards.language.selectors import ATTACHED, THIS, Pick, Selector, Who, owned_by
from kitchentable.cards.language.spec import Rule, has_decks, has_grid, has_life
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.timing.trigger import DEFENDER, OTHER
from kitchentable.cards.language.vocabulary import Vocabulary

PROTECTING = ("меньше", "уменьша", "снижа", "предотвра", "поглоща")
PRICES = ("стоит", "стоят", "дешевле", "дороже")


def _is_a_duel(game: Vocabulary) -> bool:
    return has_life(game) and not (game.dialect.each_opponent or game.published)


def _no_noun(game: Vocabulary, adjective: Trait, span: Span) -> Selector | None:
    """As in "по летающим" and "все свои", which are creatures."""
    after = Reading("", span.end, span.end + 1, None)
    if span.end < len(span.sentence.words) and span.agrees_at(after, "NOUN", "plur"):
        return None
    if isinstance(adjective, Filter) and span.has("CLASS_NAME"):
        return None
    if adjective == replace(ANY, other=True) or not span.begins_with("plur"):
        return None
    return merged(Selector("each", (game.term("creature"),)), adjective)


def _every(game: Vocabulary, living: bool) -> Selector:
    cards = any_target(game) if living else group_of([Named(game.term("creature"))], ANY, game)
    return replace(cards, pick="all")


def _all_who_gain(game: Vocabulary, span: Span) -> Selector | None:
    """In "всем +1/+1", they are the creatures."""
    near = span.sentence.words[max(0, span.start - 2) : span.end + 2]
    gains = any(word.shape in ("SIGNED", "CHANGES") for word in near)
    return _every(game, living=False) if gains else None


def _own_leader(game: Vocabulary, span: Span) -> Selector | None:
    """In "Герой получает на 1 урон меньше", the one that is protected is the player's own."""
    words = {word.stem for word in span.sentence.words}
    protects = any(word.startswith(PROTECTING) for word in words)
    alone = not any(span.earlier(name) for name in ("trigger", "costs", "pick", "adjective"))
    return game.leader_of("friendly") if protects and alone and span.agrees("sing") else None


def _the_card_itself(game: Vocabulary, span: Span) -> Selector | None:
    """In "Когда вы берёте карту, он получает…", the trigger has no card in play."""
    trigger = trigger_before(span)
    no_card = trigger and trigger.event in (t.DRAWS, t.DISCARDS, t.GAINS_LIFE, t.LOSES_LIFE)
    return THIS if no_card and follows_a_trigger_for_this(span) else None


def _its_user(game: Vocabulary, span: Span) -> Selector | None:
    """In "За 2 монеты можно дать ему +1/+1", no other card has been named."""
    paid = span.earlier("costs")
    return (
        THIS if paid and span.sentence.words[0].stem == "за" and not names_another(span) else None
    )


def _in_return(game: Vocabulary, span: Span) -> Selector | None:
    trigger = trigger_before(span)
    return OTHER if trigger and event_of(trigger.event).role == DEFENDER else None


def _by_you(game: Vocabulary, part: Effect, span: Span) -> Effect | None:
    """Hearthstone says "вы раскапываете" for an order."""
    verb = span._replace(start=span.start + 1)
    return part if verb.begins_with("2per") and not span.has("predicate") else None


def _attacker(game: Vocabulary, group: Selector, other: Selector) -> t.Trigger:
    return t.Trigger(t.ATTACKS, replace(group, pick="all"), other)


def _described_twice(
    game: Vocabulary, one: Trait, other: Trait, pick: Pick, described: Described, span: Span
) -> Selector:
    """As in "ваше другое случайное существо"."""
    first, *later = described.nouns
    nouns = (merged(merged(first, one), other), *later)
    return picked(game, span, described._replace(nouns=nouns), pick)


def _their_leader(game: Vocabulary, span: Span) -> Selector | None:
    """As in "существам противника и его герою"."""
    return game.leader_of("enemy") if span.earlier("_opponents") else None


def _played_by(game: Vocabulary, span: Span, player: Who = "you") -> Selector | None:
    """Only of a cost is "которые вы разыгрываете" the same as "ваши"."""
    later = [word.stem for word in span.sentence.words[span.end :]]
    earlier = [word.stem for word in span.sentence.words[: span.start]]
    one_card = any(word.startswith(("следующ", "перв")) for word in earlier)
    return owned_by(ANY, player) if not one_card and set(PRICES).intersection(later) else None


def _gerund(game: Vocabulary, deeds: t.Trigger, span: Span) -> t.Trigger | None:
    """As in "Получив урон, …". One of a fight may mean "while", and has rules of its own."""
    events = [event_of(one.event) for one in deeds.alternatives()]
    fits = all(event.befalls_a_card and not event.fight for event in events)
    return deeds if fits and not span.start and span.begins_with("GRND") else None


def _object_before(
    game: Vocabulary, other: Selector, deeds: t.Trigger, span: Span
) -> t.Trigger | None:
    """As in "кто его атакует"."""
    parts = deeds.alternatives()
    if not span.follows("кто", "который", "которое", "которая"):
        return None
    if any(one.other or not event_of(one.event).other for one in parts):
        return None
    first, *also = [replace(one, other=other, also=()) for one in parts]
    return replace(first, also=tuple(also))


def _each_turn(game: Vocabulary, effect: Effect, span: Span) -> t.Triggered | None:
    """What is done "каждый ход" is done as its player's turn starts."""
    if span.has("modifier") or span.has("damage_command") or span.has("quota"):
        return None
    return t.Triggered(at(game, "friendly"), (effect,))


def _activated(game: Vocabulary, costs: t.Costs, effect: Effect) -> t.Activated | None:
    return None if effect.static_clauses(after_ability=True) else t.Activated(costs, (effect,))


def _for_a_price(
    game: Vocabulary, costs: t.Costs, effect: Effect, span: Span
) -> t.Activated | None:
    """As in "За 2 монеты можно…", where "можно" says only that it need not be used."""
    is_a_price = (costs.pay or costs.spend) and not span.has("_may")
    return _activated(game, costs, effect) if is_a_price else None


def _he(game: Vocabulary, span: Span) -> Who | None:
    """In "Когда противник разыгрывает заклинание, он…", nothing else is masculine."""
    players = span.earlier("doer") + span.earlier("who_plays")
    if not span.earlier("_when") or not set(players) - {"you"} or span.earlier("this"):
        return None
    befalls_an_enemy = any(
        len(one.subject.kinds) > 1 and one.event != t.PLAYED for one in span.earlier("trigger")
    )
    if befalls_an_enemy:
        return None
    nouns = [one for name in ("NOUN", "class") for one in span.sentence.before(name, span.start)]
    others = [one for one in nouns if one.value not in (game.leader, "enemy")]
    return None if any(span.agrees_at(one, "masc") for one in others) else "that player"


RULES = [
    # Cards.
    Rule("noun", ru="<no_noun>", penalty=3),
    Rule("no_noun", _no_noun, ru="<adjective>", borrowed=True, with_span=True),
    Rule(
        "chosen",
        _described_twice,
        ru="<one:adjective> <other:adjective> <pick> <described>",
        with_span=True,
        penalty=1,
    ),
    Rule("qualifier", replace(ANY, side="enemy"), ru="не под вашим контролем", borrowed=True),
    Rule("qualifier", replace(ANY, side="friendly"), ru="на вашей стороне [поля]", penalty=3),
    Rule("qualifier", ANY, ru="на =поле [боя|битвы]", penalty=4),
    Rule(
        "qualifier",
        _played_by,
        ru=[
            "[,] которые <player:controller> (разыгрываете|играете) [,]",
            "[,] разыгрываемые <player:controller> [,]",
        ],
        borrowed=True,
        with_span=True,
    ),
    Rule(
        "adjective",
        _played_by,
        ru="разыгрываемые <player:controller>",
        borrowed=True,
        with_span=True,
    ),
    Rule(
        "known",
        _their_leader,
        ru="=его <_:LEADER>",
        needs=_is_a_duel,
        borrowed=True,
        with_span=True,
    ),
    Rule(
        "attached",
        ATTACHED,
        ru="тот [,] (кто (=его|=её) (носит|держит)|на ком (он|она|оно)) [,]",
        needs=lambda game: game.attaching,
        borrowed=True,
    ),
    # To a Hearthstone player, "противники" are all the enemy's characters.
    Rule(
        "chosen",
        lambda game: replace(any_target(game), pick="all", side="enemy"),
        ru="=всем =противникам|=всех =противников|=все =противники",
        needs=_is_a_duel,
        penalty=-1,
    ),
    Rule(
        "recipient",
        lambda game: replace(any_target(game), side="enemy"),
        ru="=выбранному =противнику",
        needs=_is_a_duel,
        penalty=-1,
    ),
    Rule("recipient", any_target, ru="(=кого|=что) (угодно|хочешь|хотите)", penalty=2),
    Rule(
        "recipient",
        lambda game: game.leader_of("enemy"),
        ru="[противнику|врагу] (в|по) (лицо|фейс)",
        needs=_is_a_duel,
        borrowed=True,
    ),
    Rule("subject", lambda game: _every(game, living=True), ru="=все", penalty=4),
    Rule("recipient", lambda game: _every(game, living=True), ru="=всех", penalty=3),
    Rule("selector", lambda game: _every(game, living=False), ru="=всех", penalty=4),
    Rule("known", _own_leader, ru="<_:LEADER>", needs=has_life, borrowed=True, with_span=True),
    Rule("subject", _the_card_itself, ru="=он|=она|=оно", penalty=-1, with_span=True),
    Rule("known", _its_user, ru="он|она|оно", penalty=-1, with_span=True),
    Rule("recipient", _all_who_gain, ru="=всем", penalty=1, with_span=True),
    Rule("recipient", _in_return, ru="в ответ", borrowed=True, with_span=True),
    Rule(
        "watched",
        lambda game: _every(game, living=False),
        ru="кто-то|кто-нибудь|кто-либо|кто (=то|угодно)",
        penalty=2,
    ),
    Rule("other", ANYTHING, ru="=кого (=то|нибудь)", borrowed=True),
    Rule("qualifier", replace(ANY, side="friendly"), ru="=вы контролируете", penalty=3),
    Rule(
        "culprit",
        _attacker,
        ru="(каждый|любой) <group> [,] атакующий <other> [,]",
        borrowed=True,
    ),
    # Players.
    Rule("part", _by_you, ru="(=вы|=ты) <part>", penalty=3, with_span=True),
    Rule("_if", ru="если только", penalty=2),
    Rule("_then", ru="[,] но", penalty=3),
    Rule("player", "opponent", ru="=враг", needs=has_decks, borrowed=True),
    Rule("who_plays", "opponent", ru="=враг", needs=has_decks, penalty=-1),
    Rule("doer", "opponent", ru="=враг", needs=has_decks, penalty=2),
    Rule("holder", "opponent", ru="=врага", needs=has_decks, penalty=1),
    Rule("of_owner", "opponent", ru="=врага", needs=_is_a_duel, borrowed=True),
    Rule("player", "everyone", ru="вы и [ваш] (противник|враг)", needs=_is_a_duel, borrowed=True),
    Rule("referred_player", _he, ru="=он", needs=has_decks, penalty=-1, with_span=True),
    Rule("referred_player", "its controller", ru="<_its_controller>", borrowed=True),
    Rule("_of_its_player", ru="<_its_controller>", borrowed=True),
    Rule(
        "_its_controller",
        ru="контролирующий (=его|=её|=их) игрок|(=его|=её|=их) (контролёр|контроллер)",
        borrowed=True,
    ),
    # In any other case, the word is for the poison that wounds each turn.
    Rule(
        "KEYWORD",
        "Deathtouch",
        ru="=яд|=ядом",
        needs=lambda game: "Deathtouch" in game.keywords and not game.has_grid,
        penalty=2,
    ),
    # Amounts.
    Rule("count", ru="=по <NUMBER>", penalty=1),
    # Triggers.
    Rule("opening", _gerund, ru="<deeds>", penalty=1, with_span=True),
    Rule("deeds", _object_before, ru="<other:watched> <deeds>", borrowed=True, with_span=True),
    Rule("opening", at, ru="в начале <side:whose_step> шага поддержки", borrowed=True),
    Rule(
        "opening",
        lambda game, side="": at(game, side, t.TURN_ENDS),
        ru="в начале [<side:whose_step>] (заключительного шага|шага завершения)",
        borrowed=True,
    ),
    Rule(
        "opening",
        lambda game, event: at(game, "enemy", event),
        ru="в начале <event:step> <_opponents/gent>",
        borrowed=True,
    ),
    Rule("step", t.TURN_STARTS, ru="шага поддержки", borrowed=True),
    Rule("step", t.TURN_ENDS, ru="заключительного шага", borrowed=True),
    Rule("whose_step", "friendly", ru="[каждого] вашего", borrowed=True),
    Rule("whose_step", "", ru="каждого", borrowed=True),
    Rule(
        "sentence",
        _each_turn,
        ru=["<_every_turn> [,|:|-] <effect>", "<effect:part> <_every_turn>"],
        penalty=3,
        with_span=True,
    ),
    Rule("_every_turn", ru="=каждый [ваш] =ход", borrowed=True),
    Rule(
        "named_trigger",
        either,
        ru="<first:named_trigger> (и|,) <second:named_trigger>",
        borrowed=True,
    ),
    # Costs with no colon.
    Rule(
        "sentence",
        lambda game, effect: _activated(game, CLOSE, effect),
        ru="вместо (удара|атаки) [,|:] [может] <effect:mode>",
        needs=has_grid,
        borrowed=True,
    ),
    Rule(
        "sentence",
        _activated,
        ru=["[<_may>] <costs> [,] чтобы <effect>", "<costs> - <effect>"],
        penalty=2,
    ),
    Rule(
        "sentence",
        _for_a_price,
        ru="за <costs> [,|:|-] [можно|[вы] можете] <effect:mode>",
        penalty=2,
        with_span=True,
    ),
]
