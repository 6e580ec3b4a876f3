"""The words for where something stands."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, TypeAlias

from kitchentable.cards.language.grammar.reading import Span
from kitchentable.cards.language.selectors import IT, THIS, Allegiance, Selector
from kitchentable.cards.language.spec import Rule
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.timing.trigger import ATTACKER, OTHER, Trigger
from kitchentable.cards.language.vocabulary import Vocabulary

Relation: TypeAlias = Literal[
    "next to",
    "near",
    "within",
    "at",
    "same row",
    "same column",
    "row",
    "column",
    "diagonal",
    "opposite",
    "behind",
    "left",
    "right",
    "beside",
    "nearest",
    "on",
    "vacated",
    "by vacated",
    "chosen",
    "marked",
    "by marked",
    "amid",
    "front row",
    "middle row",
    "back row",
    "half",
    "edge",
    "inner",
    "corner",
    "centre",
    "outer column",
]
"""A card is in its own "row" and "column", but not in the "same" one as itself."""

WORDS: dict[Relation, tuple[str, str]] = {
    "next to": ("next to {card}", "возле {card}"),
    "near": ("on or next to the cell of {card}", "на клетке или возле клетки {card}"),
    "within": ("within {cells} of {card}", "в пределах {cells} от {card}"),
    "at": ("exactly {cells} from {card}", "на расстоянии ровно {cells} от {card}"),
    "same row": ("in the same row as {card}", "в том же ряду, что и {card}"),
    "same column": ("in the same column as {card}", "в том же столбце, что и {card}"),
    "row": ("in the row of {card}", "в ряду {card}"),
    "column": ("in the column of {card}", "в столбце {card}"),
    "diagonal": ("diagonally next to {card}", "по диагонали от {card}"),
    "opposite": ("in front of {card}", "напротив {card}"),
    "behind": ("behind {card}", "позади {card}"),
    "left": ("to the left of {card}", "слева от {card}"),
    "right": ("to the right of {card}", "справа от {card}"),
    "beside": ("to the left or right of {card}", "слева или справа от {card}"),
    "nearest": ("nearest to {card}", "на наименьшем расстоянии от {card}"),
    "on": ("in the place of {card}", "на месте {card}"),
    "vacated": ("on the cell that {card} left", "на клетке, откуда уходит {card}"),
    "by vacated": ("next to the cell that {card} left", "возле клетки, откуда уходит {card}"),
    "chosen": ("on the chosen cells", "на выбранных клетках"),
    "marked": ("on a cell with {mark} mark", "на клетке с меткой {mark}"),
    "by marked": ("next to a cell with {mark} mark", "возле клетки с меткой {mark}"),
    "amid": (
        "surrounded by {n} or more of your creatures",
        "в окружении минимум {n} ваших существ",
    ),
    "front row": ("in {whose} front row", "в {whose}первом ряду"),
    "middle row": ("in {whose} middle row", "в {whose}втором ряду"),
    "back row": ("in {whose} back row", "в {whose}третьем ряду"),
    "half": ("on {whose} half", "на {whose} половине поля"),
    "edge": ("on the edge of the field", "на краю поля"),
    "inner": ("away from the edge of the field", "вдали от края поля"),
    "corner": ("in a corner of the field", "в углу поля"),
    "outer column": ("in an outer column", "в крайнем столбце"),
    "centre": ("in the middle column", "в центральном столбце"),
}

CARD = "<card:landmark>"
FAR = "<cells:NUMBER> <_cell>"
FROM_A_CARD: list[tuple[Relation, list[str], list[str]]] = [
    (
        "next to",
        [
            f"((next|adjacent) to|beside|around|touching|surrounding|neighbouring) {CARD}",
            "(in|on) (a|the|each|all) (adjacent|neighbouring|neighboring|surrounding) <_cell>",
        ],
        [
            f"(возле|около|вокруг|(рядом|по соседству) (с|со)|(соседний|смежный) (с|со)) {CARD}",
            "рядом|вокруг|по соседству|(на|в) соседней <_cell>",
        ],
    ),
    (
        "within",
        [
            f"within [a] [range|distance|radius] [of] <cells:NUMBER> [<_cell>] [(of|from) {CARD}]",
            f"(up to|at most|no more than) {FAR} (away|[away] from {CARD})",
            f"{FAR} (away or (less|closer)|or (less|closer) away)",
            "(,|[,] in|[,] at|[,] with) [a] range [of] <cells:NUMBER> [<_cell>]",
        ],
        [
            "(в (пределах|радиусе)|на расстоянии (до|не (более|больше|дальше|далее) [чем])"
            f"|не (дальше|далее) [чем] [в]) <cells:NUMBER> [<_cell>] [от {CARD}]",
            "(,|[,] с|на) дальностью <cells:NUMBER> [<_cell>]",
        ],
    ),
    (
        "at",
        [
            f"[exactly] {FAR} (away|[away] from {CARD})",
            f"at [a] distance [of] [exactly] <cells:NUMBER> [<_cell>] [from {CARD}]",
        ],
        [
            f"на расстоянии [ровно] <cells:NUMBER> [<_cell>] [от {CARD}]",
            f"[ровно] в {FAR} от {CARD}",
        ],
    ),
    (
        "same row",
        [f"(in|on) the same row as {CARD}"],
        [f"в (том же|одном) ряду ([,] что [и]|с|со) {CARD}"],
    ),
    (
        "same column",
        [f"(in|on) the same column as {CARD}"],
        [f"(в|на) (том же|одном) <_column> ([,] что [и]|с|со) {CARD}"],
    ),
    (
        "row",
        [
            f"(in|on) (the row of {CARD}|<card:landmarks> row)",
        ],
        [f"в (ряду {CARD}|<card:landmarks> ряду)"],
    ),
    (
        "column",
        [f"(in|on) (the column of {CARD}|<card:landmarks> column)"],
        [f"(в|на) (<_column> {CARD}|<card:landmarks> <_column>)"],
    ),
    ("same row", ["(in|on) <card:the_same> row"], ["в <card:the_same> ряду"]),
    ("same column", ["(in|on) <card:the_same> column"], ["(в|на) <card:the_same> <_column>"]),
    (
        "diagonal",
        [f"(diagonally (next|adjacent)|diagonal) to {CARD}"],
        [f"по диагонали [от {CARD}]"],
    ),
    (
        "opposite",
        [
            f"[directly|right|immediately] (in front of|ahead of|opposite [to]|facing) {CARD}",
            "[directly] (opposite|in front|ahead)",
        ],
        [f"[прямо] (напротив|впереди) [{CARD}]", f"[прямо] перед {CARD}"],
    ),
    (
        "behind",
        [f"[directly|right|immediately] behind {CARD}"],
        [f"[прямо|сразу] (позади|сзади) [{CARD}]", "[прямо|сразу] за <card:landmark/ablt>"],
    ),
    ("near", [f"on or next to the <_cell> of {CARD}"], [f"на клетке или возле клетки {CARD}"]),
    ("vacated", [f"on the <_cell> [that] {CARD} left"], [f"на клетке , откуда уходит {CARD}"]),
    (
        "by vacated",
        [f"next to the <_cell> [that] {CARD} left"],
        [f"возле клетки , откуда уходит {CARD}", "рядом с освободившейся клеткой"],
    ),
    ("left", [f"(to|on) the left of {CARD}"], [f"слева [от {CARD}]"]),
    ("right", [f"(to|on) the right of {CARD}"], [f"справа [от {CARD}]"]),
    (
        "beside",
        [f"(to|on) (the left or right|the right or left|either side) of {CARD}"],
        [f"(слева или справа|справа или слева) [от {CARD}]"],
    ),
    (
        "nearest",
        [f"(nearest|closest) [to] {CARD}"],
        [f"(на наименьшем расстоянии от|ближайший к|ближе всех к) {CARD}"],
    ),
]
"""Where no card is named, it is this one."""

OWNER = "[<side:field_owner>]"
ON_THE_FIELD: list[tuple[Relation, str, str]] = [
    *[
        (
            row,
            f"(in|on) <side:field_owner> ({en}) (row|line|rank)",
            f"(в|во|на) ({OWNER} ({ru}) (ряду|линии)|({ru}) (ряду|линии) <side:field_foe>)",
        )
        for row, en, ru in list[tuple[Relation, str, str]](
            [
                ("front row", "front|first", "первом|переднем|1"),
                ("middle row", "middle|second", "втором|среднем|2"),
                ("back row", "back|rear|last|third", "третьем|заднем|последнем|3"),
            ]
        )
    ],
    (
        "half",
        "(on|in) <side:field_owner> (half|side) [of the (field|board|battlefield)]",
        "на (<side:field_owner> (половине|стороне) [поля [боя]]"
        "|половине [поля [боя]] <side:field_foe>)",
    ),
    (
        "edge",
        "(on|at) (the|a) edge [<_cell>|of the (field|board|battlefield)]",
        "(на|у) краю [поля [боя]]|на (крайней <_cell>|<_cell> =поверхности)",
    ),
    ("chosen", "on (the chosen|those) <_cell>", "на (выбранных|=этих) клетках"),
    (
        "inner",
        "away from the edge [of the (field|board|battlefield)]",
        "вдали от края [поля]|на <_cell> =глубины",
    ),
    (
        "corner",
        "in a corner [of the (field|board)]",
        "в углу [поля]|на угловой <_cell>",
    ),
    (
        "outer column",
        "in (a|the) (outer|outermost) column",
        "(в|на) крайнем [левом или правом|правом или левом] <_column>",
    ),
    (
        "centre",
        "in the (middle|centre|center|central) column",
        "(в|на) (центральном|среднем) <_column>",
    ),
]
BARE = (
    *("it", "its", "he", "him", "his", "she", "her"),
    *("он", "она", "оно", "его", "её", "ее", "него", "неё", "нее", "ним", "ней", "своём", "своем"),
)
BETWEEN = frozenset([";", "затем", "этом", "и", "на"])
"""After one of these, a card that was named before it may be what a pronoun means."""


def _landmark(game: Vocabulary, span: Span, card: Selector = IT) -> Selector | None:
    """Only a bare "it" can turn out to be this card, so any other keeps its types."""
    if card.nouns:
        return card if card.pick == "target" and span.has("pick") else None
    if card != IT or card.kinds:
        return card
    if span.words[0].text.casefold() in BARE:
        return _fighter_just_named(span) if game.published else card
    if span.words[-1].text.casefold().startswith(("target", "цел")):
        return None
    return replace(card, kinds=game.in_play())


def _fighter_just_named(span: Span) -> Selector | None:
    """In "переместить атакованного на клетку рядом с ним", the pronoun is not this card."""
    said = [word.text.casefold() for word in span.sentence.words]
    before = span.sentence.before
    named = [one for one in before("known", span.start) if said[one.start].startswith("атак")]
    fighter = max(named, key=lambda one: one.end, default=None)
    if fighter is None or said[span.start].startswith("сво"):
        return IT
    rivals = [one for name in ("NOUN", "class", "this") for one in before(name, span.start)]
    since = min([one.start for one in rivals if one.start >= fighter.end], default=span.start)
    plain = isinstance(fighter.value, Selector) and not BETWEEN & {*said[since : span.start]}
    return fighter.value if plain else None


def _the_target(game: Vocabulary, span: Span) -> Selector | None:
    """It is what an attack was for, unless the effect has picked one since."""
    triggers = [*span.earlier("trigger"), *span.earlier("occasion")]
    if not triggers or span.earlier("pick"):
        return replace(IT, kinds=game.in_play())
    attacks = any(event_of(one.event).role == ATTACKER for one in triggers if type(one) is Trigger)
    return OTHER if attacks else None


def _yours(game: Vocabulary, span: Span) -> Allegiance:
    """ "Свой" is said of whoever stands there."""
    return "" if span.words[0].text.casefold().startswith("сво") else "friendly"


RULES = [
    Rule("_cell", en="cell|square|space|tile|step|spot", ru="клетка|шаг"),
    Rule("_column", ru="столбце|колонке|вертикали"),
    Rule(
        "landmark",
        _landmark,
        en="<card:known>|<card:chosen>",
        ru="<card:known>|<card:chosen>",
        with_span=True,
    ),
    Rule("landmark", _the_target, en="the target", ru="цель", with_span=True, penalty=-2),
    Rule("landmarks", en="<landmark> <_of>"),
    Rule("landmarks", THIS, en="this", ru="=этом|=этой"),
    Rule(
        "landmarks",
        _landmark,
        en="=its|=his|=her|their|that",
        ru="=его|=её|=их|=своём",
        with_span=True,
    ),
    Rule(
        "qualifier",
        Selector("each", side="friendly"),
        en="(in|of) your squad",
        ru="(в|из) вашем отряде|вашего отряда",
    ),
    Rule("the_same", IT, en="the same", ru="том же"),
    Rule("field_owner", "", en="the|(=its|=his|=her|their) [own]"),
    Rule("field_owner", _yours, en="your [own]", ru="вашем", with_span=True),
    Rule(
        "field_owner",
        "enemy",
        en="[the] enemy [<_of>]|(your|the) opponent <_of>",
        ru="вражеском|чужом",
    ),
    Rule("field_foe", "enemy", ru="=противника|=врага", penalty=-1),
]
