"""What a trigger's subject does or suffers. timing/events.toml has the words for each event."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from kitchentable.cards.language import tree as t
from kitchentable.cards.language.grammar import damage as kinds
from kitchentable.cards.language.grammar.reading import Reading, Span
from kitchentable.cards.language.groups import Named, group_of
from kitchentable.cards.language.selectors import SIDE_OF, THIS, Selector, Who
from kitchentable.cards.language.spec import Rule, has_decks, has_glossary, has_grid
from kitchentable.cards.language.timing.events import EVENTS, event_of, occurs_in
from kitchentable.cards.language.timing.trigger import Trigger
from kitchentable.cards.language.timing.wording import ATTACK_GROUPS
from kitchentable.cards.language.vocabulary import Vocabulary

ANYTHING = Selector("all")
"""An other party that is named and not described: "kills something"."""
CASE = re.compile(r"<other/(\w+)>")


def _deed(
    event: str,
    game: Vocabulary,
    span: Span,
    other: Selector | None = None,
    **kind: str,
) -> Trigger | None:
    """What is said of a subject that is yet to be named."""
    named = dict(span.parts).get("other")
    if named and span.sentence.language == "ru" and _is_only_a_subject(span, named):
        return None
    trigger = Trigger(event, THIS, None if other == ANYTHING else other, "".join(kind.values()))
    hits = Trigger(t.DEALS, THIS, game.leader_of(""), kinds.STRIKE)
    return Trigger(t.HITS, THIS) if trigger == hits and t.HITS in game.events else trigger


def _is_only_a_subject(span: Span, party: Reading) -> bool:
    cases = ("accs", "gent", "datv", "ablt", "loct")
    return can_be(span, party, "nomn") and not any(can_be(span, party, one) for one in cases)


def is_only_an_object(span: Span, party: Reading) -> bool:
    is_one = can_be(span, party, "accs") or can_be(span, party, "datv")
    return is_one and not can_be(span, party, "nomn")


def can_be(span: Span, party: Reading, *grammemes: str) -> bool:
    """The words "его", "её" and "их" could be any case of a possessive, but alone are objects."""
    if "nomn" in grammemes and span.text_of(party) in ("его", "её", "ее", "их"):
        return False
    return span.sentence.agrees(party, frozenset(grammemes))


def _is_read(game: Vocabulary, name: str) -> bool:
    return occurs_in(game, name) and game.reads(name)


def _deeds() -> Iterator[Rule]:
    for name, event in EVENTS.items():
        if event.moment:
            continue
        build, needs = partial(_deed, name), partial(_is_read, name=name)
        for slot, en, ru in (
            ("deed", event.en, event.ru),
            ("occasion", event.named_en, event.named_ru),
        ):
            ru = [CASE.sub("<other>", pattern) for pattern in ru]
            if en or ru:
                borrowed = slot == "occasion"
                yield Rule(
                    slot, build, en=en, ru=ru, needs=needs, borrowed=borrowed, with_span=True
                )


def _or_deed(game: Vocabulary, first: Trigger, second: Trigger) -> Trigger:
    """In "blocks or becomes blocked by a Wolf", the Wolf is for both."""
    parts = [
        replace(
            one, also=(), other=one.other or (event_of(one.event).other and second.other) or None
        )
        for one in (first, *first.also)
    ]
    return joined(*parts, second)


def joined(first: Trigger, *others: Trigger) -> Trigger:
    parts = [replace(one, also=()) for whole in (first, *others) for one in (whole, *whole.also)]
    first, *rest = dict.fromkeys(parts)
    return replace(first, also=tuple(rest))


def cards_of(game: Vocabulary, player: Who, *nouns: str) -> Selector:
    return group_of(map(Named, nouns), Selector("all", side=SIDE_OF[player]), game)


def _has_shots(game: Vocabulary) -> bool:
    return occurs_in(game, t.SHOOTS)


RULES = [
    Rule("deeds", en="<deed>", ru="<deed>"),
    Rule(
        "deeds",
        _or_deed,
        en="<first:deeds> ([,] or|,) <second:deed>",
        ru="<first:deeds> (или|либо) <second:deed>",
    ),
    Rule("deed", lambda game, event: Trigger(event, THIS), en="<EVENT>", ru="<EVENT>"),
    *_deeds(),
    # Kinds of damage.
    Rule("damage", "", en="[any] <_wounds>", ru="[любой] <_wounds>"),
    Rule(
        "damage",
        kinds.STRIKE,
        en="(combat|strike|melee|battle) damage|damage (in combat|(with|by) a strike)",
        ru="боевой урон|урон (в бою|ударом|от удара)",
    ),
    Rule(
        "damage",
        kinds.ANY_ATTACK,
        en="damage of any attack",
        ru="урон от =любой атаки",
        needs=has_grid,
    ),
    Rule(
        "damage",
        kinds.SHOT,
        en="(shot|ranged) damage|damage (with|by|from) a shot",
        ru="урон (от выстрела|выстрелом)",
        needs=_has_shots,
    ),
    Rule(
        "damage",
        kinds.SPELL,
        en="spell damage",
        ru="урон (от заклинания|заклинанием)",
        needs=has_decks,
    ),
    Rule(
        "damage",
        kinds.POISON,
        en="poison damage|damage from poison",
        ru="урон от отравления",
        needs=has_grid,
    ),
    Rule(
        "how",
        kinds.POISON,
        en="(with|by|from|of) poison",
        ru="от отравления",
        needs=lambda game: "poisoned" in game.states,
    ),
    Rule(
        "opening",
        lambda game, watched, how: Trigger(t.DIES, watched, damage=how),
        ru="при гибели <watched/gent> <how>",
        needs=has_grid,
        borrowed=True,
    ),
    Rule(
        "damage",
        kinds.DECLARED,
        en="damage from a declared attack",
        ru="урон от объявленной атаки",
        needs=has_glossary,
    ),
    Rule(
        "how",
        kinds.DECLARED,
        en="with a declared attack",
        ru="от объявленной атаки",
        needs=has_glossary,
    ),
    Rule("hits", kinds.STRIKE, en="hits", borrowed=True),
    Rule("how", kinds.ANY_ATTACK, en="with any attack", ru="от =любой атаки", needs=has_grid),
    *(
        Rule(name, kind, en=f"{en} any {kind}", ru=f"{ru}от =любой {word} атаки", needs=has_grid)
        for kind, word in ATTACK_GROUPS.items()
        for name, en, ru in (("how", "with", ""), ("damage", "damage of", "урон "))
    ),
    Rule("weapon", kinds.STRIKE, en="strike|attack", borrowed=True),
    Rule("weapon", kinds.SHOT, en="shot", needs=_has_shots, borrowed=True),
    Rule("how", kinds.STRIKE, en="in (combat|battle|a fight)|with a strike", ru="в бою|ударом"),
    Rule("how", kinds.SHOT, en="with a shot", ru="от выстрела|выстрелом", needs=_has_shots),
    Rule("blow", "", en="strike|blow", ru="[простой] удар"),
    *(
        Rule(
            "blow", kind, en=f"{kind.split()[0]} (strike|blow|hit)", ru=f"{ru} удар", needs=has_grid
        )
        for kind, ru in zip(kinds.STRENGTHS, ("слабый", "средний", "сильный"), strict=True)
    ),
    Rule(
        "aimer",
        "",
        en="a spell or [a] ability",
        ru="заклинания или способности",
    ),
    Rule("aimer", kinds.SPELL, en="a (spell|drug)", ru="заклинания|препарата", needs=has_decks),
    Rule("aimer", kinds.ABILITY, en="a ability", ru="способности"),
    Rule("_closed", en="closed|tapped"),
    Rule("_open", en="open|untapped|opened"),
    Rule("_closes", ru="закрывается|поворачивается|становится закрытым"),
    Rule("_opens", ru="открывается|разворачивается|становится открытым"),
    Rule(
        "occasion",
        lambda game, first, second: joined(
            *(Trigger(t.STRIKES, THIS, damage=kind) for kind in (first, second))
        ),
        en="(on|with) a <first:strength> or <second:blow>",
        ru="при <first:strength> или <second:blow>",
        needs=has_grid,
        borrowed=True,
    ),
    *(
        Rule("strength", kind, en=kind.split()[0], ru=ru, needs=has_grid, borrowed=True)
        for kind, ru in zip(kinds.STRENGTHS, ("слабый", "средний", "сильный"), strict=True)
    ),
    # Other games' names for triggers, which a colon follows.
    *(
        Rule("named_trigger", trigger, en=en, ru=ru, needs=needs, borrowed=True)
        for trigger, en, ru, needs in (
            (
                Trigger(t.ARRIVES, THIS),
                "battlecry",
                "боевой клич|найм",
                None,
            ),
            (
                Trigger(t.DIES, THIS),
                "deathrattle|last (words|breath)",
                "предсмертный хрип|гибель",
                None,
            ),
            (Trigger(t.IN_VALHALLA, THIS), "Valhalla", "Вальхалла", has_grid),
            (Trigger(t.SURVIVES, THIS, nth=1, period="game"), "frenzy", "бешенство", None),
            (Trigger(t.OVERKILLS, THIS, during="friendly"), "overkill", "сверхурон", None),
            (
                Trigger(t.KILLS_EXACTLY, THIS, during="friendly"),
                "(honorable|honourable) kill",
                "почётная победа",
                None,
            ),
        )
    ),
    Rule(
        "named_trigger",
        lambda game: Trigger(t.ARRIVES, cards_of(game, "you", *game.sources)),
        en="landfall",
        needs=lambda game: game.sources,
        borrowed=True,
    ),
    Rule(
        "named_trigger",
        lambda game: Trigger(t.USED, game.leader_of("friendly")),
        en="inspire",
        ru="воодушевление",
        needs=lambda game: game.leader_is_printed,
        borrowed=True,
    ),
    Rule(
        "named_trigger",
        lambda game: Trigger(t.PLAYED, cards_of(game, "you", *game.instants), nth=1, period="game"),
        en="spellburst",
        ru="резонанс",
        needs=has_decks,
        borrowed=True,
    ),
]
