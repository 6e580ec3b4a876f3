"""How often, and when, an ability may be used or a card played."""

from dataclasses import dataclass, replace

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.effect import Effect
from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.parts import Condition
from kitchentable.cards.language.spec import Rule, has_decks
from kitchentable.cards.language.timing.trigger import Period, Trigger
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.problems import Mistake


@dataclass(frozen=True)
class Limit:
    """`Twice a turn` or `Use only if …`, which belongs to the ability before it."""

    times: int | None = None
    per_game: int | None = None
    only: tuple[Condition, ...] = ()
    counts_uses: bool = False


@dataclass(frozen=True)
class PlayOnly:
    conditions: tuple[Condition, ...]


def limited(ability: t.Ability, limit: Limit) -> t.Ability:
    usual = ability.costs.usual_times if isinstance(ability, t.Activated) else None
    given = ability.times != usual
    if (given and limit.times is not None) or None not in (ability.per_game, limit.per_game):
        raise Mistake("text.two_limits")
    if limit.times is not None:
        ability = replace(ability, times=limit.times)
    if limit.per_game is not None:
        ability = replace(ability, per_game=limit.per_game)
    if isinstance(ability, t.Activated):
        return replace(ability, only=ability.only + limit.only)
    if limit.counts_uses:
        ability = replace(ability, counts_uses=True)
    for condition in limit.only:
        if ability.trigger.condition:
            raise Mistake("text.two_limits")
        ability = replace(ability, trigger=replace(ability.trigger, condition=condition))
    return ability


def _often(game: Vocabulary, times: int, period: Period = "game") -> Limit:
    return Limit(times) if period == "turn" else Limit(per_game=times)


def _both(game: Vocabulary, first: Limit, second: Limit) -> Limit:
    if None not in (first.times, second.times) or None not in (first.per_game, second.per_game):
        raise Mistake("text.two_limits")
    times = second.times if first.times is None else first.times
    per_game = second.per_game if first.per_game is None else first.per_game
    return Limit(times, per_game, first.only + second.only, first.counts_uses or second.counts_uses)


def _of_sentence(game: Vocabulary, sentence: object, limit: Limit) -> t.Ability | None:
    return limited(sentence, limit) if isinstance(sentence, t.Triggered | t.Activated) else None


def _activated(
    game: Vocabulary, limit: Limit, effect: Effect, span: Span, costs: t.Costs | None = None
) -> t.Ability | None:
    """ "You may" says only that the ability need not be used. What holds is not used at all."""
    said = dict(span.parts)["effect"]
    begins_with_may = any(one.name == "_may" and one.start == said.start for one in said.walk())
    if begins_with_may or (costs is None and effect.static_clauses(after_ability=True)):
        return None
    return limited(t.Activated(costs or t.Costs(), (effect,)), limit)


def _triggered(game: Vocabulary, trigger: Trigger, limit: Limit, effect: Effect) -> t.Ability:
    return limited(t.Triggered(trigger, (effect,)), limit)


RULES = [
    Rule("sentence", en="<limit>", ru="<limit>"),
    Rule(
        "sentence",
        _of_sentence,
        en=["<limit:how_often> [,|:|-] <sentence>", "<sentence> [,|;] [but] <limit:how_often>"],
        ru=["<limit:how_often> [,|:|-] <sentence>", "<sentence> [,|;] [но] <limit:how_often>"],
        borrowed=True,
    ),
    Rule(
        "sentence",
        _activated,
        en="<costs> , <limit:how_often> : <effect>",
        ru="<costs> , <limit:how_often> : <effect>",
        borrowed=True,
        with_span=True,
    ),
    Rule(
        "sentence",
        _activated,
        en="<limit:how_often> [,] [<_may>] <costs> to <effect>",
        ru="<limit:how_often> [,] [<_may>|можно] <costs> (и|[,] чтобы) <effect>",
        borrowed=True,
        with_span=True,
    ),
    Rule(
        "sentence",
        _activated,
        en="<limit:how_often> (:|[,] (<_may>|[<_itself>|<_:this>] (can|may))) <effect>",
        ru="<limit:how_often> (:|[,] (<_may>|можно)) <effect>",
        penalty=2,
        with_span=True,
    ),
    Rule(
        "sentence",
        _triggered,
        en="<trigger:any_trigger> (,|:) <limit:how_often> [,|:] <effect>",
        ru="<trigger:any_trigger> [,|:] <limit:how_often> [,|:] <effect>",
        borrowed=True,
    ),
    Rule("any_trigger", en="<trigger>|<named_trigger>", ru="<trigger>|<named_trigger>"),
    Rule(
        "limit",
        en=["[<_use>] <how_often>", "<_use> only <restriction>"],
        ru=["[<_use>] <how_often>", "<_use> [,] только <restriction>"],
    ),
    Rule(
        "limit",
        lambda game, how_often: replace(how_often, counts_uses=how_often.times is not None),
        en="<how_often> , counting only uses",
        ru="<how_often> , считая только применения",
    ),
    Rule("limit", en="only <restriction>", ru="только <restriction>", borrowed=True),
    Rule(
        "limit",
        _both,
        en="<first:limit> [,] (and|but) <second:limit>",
        ru="<first:limit> [,] (и|но) <second:limit>",
        borrowed=True,
    ),
    Rule(
        "restriction",
        lambda game, condition: Limit(only=(condition,)),
        en="(if|while|when|as long as) <condition>|<condition:timing>",
        ru="[,] (если|пока|когда) <condition>|<condition:timing>",
    ),
    Rule(
        "how_often",
        _often,
        en=["[<_at_most>] <times> <period> [only]", "<_at_most> <times>|<times> only"],
        ru=["[<_at_most>] <times> <period>", "<_at_most> <times>|<period> <times>"],
    ),
    Rule("times", 1, en="once", ru="=раз|=раза|однажды|единожды"),
    Rule("times", 2, en="twice", ru="дважды"),
    Rule("times", 3, en="thrice", ru="трижды", borrowed=True),
    Rule("times", en="<NUMBER> (times|uses|x)", ru="<NUMBER> раз"),
    Rule(
        "_at_most",
        en="only|(no|not) more than|at most|up to|(limit|max|maximum) [:]",
        ru="только|лишь|максимум|не (больше|более|чаще) [чем]",
        borrowed=True,
    ),
    Rule(
        "_use",
        en=[
            "use [this [ability]]",
            "activate [this [ability]]|do this|usable|works",
            "[this [ability|effect]] (triggers|can (trigger|happen|be (used|activated)))",
            "you (may|can) (use|activate|do) this [ability]",
            "[this [ability|effect]] can only (trigger|happen|be (used|activated))",
        ],
        ru=[
            "используйте [эту способность]",
            "активируйте [эту способность]|[эта способность] (срабатывает|действует|работает)",
            "[эту способность] можно (использовать|активировать|применять)",
        ],
    ),
    Rule(
        "sentence",
        lambda game, limit: PlayOnly(limit.only),
        en=[
            "play [<_:this>|this spell] only <limit:restriction>",
            "[<_:this>|this spell] can (only be (played|cast)|be (played|cast) only) "
            "<limit:restriction>",
            "you (may|can) only play (<_:this>|this spell) <limit:restriction>",
        ],
        ru=[
            "(разыгрывайте|играйте) [<_:this>] [,] только <limit:restriction>",
            "[<_:this>] можно (разыграть|сыграть|играть) [,] только <limit:restriction>",
        ],
        needs=has_decks,
    ),
]
