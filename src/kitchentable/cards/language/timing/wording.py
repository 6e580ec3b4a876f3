"""The standard wording of triggers and limits. `say` is a `Wording` or a `RussianWording`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kitchentable.cards.language.parsing.patterns import Literal, Pattern, Slot, compiled
from kitchentable.cards.language.russian_words import (
    ACCUSATIVE,
    DATIVE,
    GENITIVE,
    NOMINATIVE,
    counted_noun,
)
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.timing import attacks
from kitchentable.cards.language.timing.events import event_of
from kitchentable.cards.language.timing.trigger import Trigger
from kitchentable.core.messages import plural_class

PLAYED, COMES_TRUE = "is played", "comes true"
ORDINALS = ("first", "second", "third", "fourth", "fifth")
CASES = {"gent": GENITIVE, "datv": DATIVE, "accs": ACCUSATIVE}
OWNERS = {"friendly": "your", "enemy": "your opponent's", "": "each"}
ATTACK_GROUPS = {
    "melee attack": "ближней",
    "ranged attack": "дальней",
    "magical attack": "магической",
    "non-magical attack": "немагической",
}
TURNS = {"friendly": "вашего хода", "enemy": "хода противника", "": "каждого хода"}
NEXT_TURNS = {
    "friendly": "вашего следующего хода",
    "enemy": "следующего хода противника",
    "": "следующего хода любого игрока",
}
DURING = {"friendly": "в ваш ход", "enemy": "в ход противника"}
PLAYERS = {"friendly": "вы", "enemy": "противник", "": "любой игрок"}
BLOWS = {"weak strike": "слабый", "medium strike": "средний", "strong strike": "сильный"}
DAMAGE = {
    **{
        kind: (f"damage of any {kind}", f"урон от любой {word} атаки")
        for kind, word in ATTACK_GROUPS.items()
    },
    "": ("damage", "урон"),
    "strike": ("combat damage", "боевой урон"),
    "any attack": ("damage of any attack", "урон от любой атаки"),
    "shot": ("shot damage", "урон от выстрела"),
    "spell": ("spell damage", "урон от заклинания"),
    "poison": ("poison damage", "урон от отравления"),
    "declared attack": ("damage from a declared attack", "урон от объявленной атаки"),
}
HOW = {
    **{
        kind: (f"with any {kind}", f"от любой {word} атаки") for kind, word in ATTACK_GROUPS.items()
    },
    "any attack": ("with any attack", "от любой атаки"),
    "declared attack": ("with a declared attack", "от объявленной атаки"),
    "strike": ("in combat", "в бою"),
    "shot": ("with a shot", "от выстрела"),
    "poison": ("with poison", "от отравления"),
}
AIMERS = {
    "": ("a spell or ability", "заклинания или способности"),
    "spell": ("a spell", "заклинания"),
    "ability": ("an ability", "способности"),
}


def english_trigger(say: Any, trigger: Trigger, when: str) -> str:
    if trigger.event == COMES_TRUE and trigger.condition:
        return f"as soon as {trigger.condition.english(say)}"
    if _counts_turns(trigger):
        return f"after {trigger.nth} turn{'s' * (trigger.nth != 1)} in play"
    first, *others = parts = (trigger, *trigger.also)
    if _share_a_subject(parts):
        deeds = [_english_deed(say, one) for one in others]
        words = " or ".join([english_clause(say, first, when), *deeds])
    else:
        later = when if when.startswith("when") else "when"
        clauses = [english_clause(say, one, later) for one in others]
        words = " or ".join([english_clause(say, first, when), *clauses])
    return words + english_qualifiers(say, trigger)


def english_clause(say: Any, trigger: Trigger, when: str) -> str:
    """One event, and no qualifiers."""
    subject, event = trigger.subject, event_of(trigger.event)
    if event.moment:
        return _filled(event.en, {"whose": OWNERS[subject.side]}, set())
    if trigger.event == PLAYED:
        deed = f"plays {say.one(replace(subject, side=''))}"
        deed += f" on {_english_party(say, trigger.other)}" if trigger.other else ""
    else:
        deed = _english_deed(say, trigger)
    if trigger.event == PLAYED or event.subject == "players":
        if subject.side == "friendly":
            return f"{when} you {deed.replace('s ', ' ', 1)}"
        return f"{when} {say.player('opponent' if subject.side else 'everyone', 'an')} {deed}"
    if trigger.together:
        verb, _, rest = deed.partition(" ")
        verb = {"is": "are", "has": "have", "misses": "miss"}.get(verb, verb.removesuffix("s"))
        return f"{when} one or more {say.group(subject, 2)} {verb} {rest}".rstrip()
    return f"{when} {_english_party(say, subject)} {deed}"


def english_qualifiers(say: Any, trigger: Trigger) -> str:
    words = f" during {OWNERS[trigger.during]} turn" * bool(trigger.during)
    if nth := trigger.nth:
        ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < nth % 100 < 14 else nth % 10, "th")
        ordinal = ORDINALS[nth - 1] if nth <= len(ORDINALS) else f"{nth}{ending}"
        words += f" for the {ordinal} time" + " each turn" * (trigger.period == "turn")
    return words


def _english_party(say: Any, party: Selector) -> str:
    return str(say.leader(party) or say.one(party) if party.nouns else say.selector(party))


def _english_deed(say: Any, trigger: Trigger) -> str:
    event, kind = event_of(trigger.event), trigger.damage
    if not (event.subject or trigger.other or kind):
        return str(say.term(trigger.event))
    slots = {
        "other": _english_party(say, trigger.other) if trigger.other else "",
        "_closed": say.vocabulary.state("closed"),
        "_open": say.vocabulary.state("open"),
        **_kinds(kind, 0),
        "blow": kind or "strike",
        "sort": attacks.in_english(kind, plural=False) if ":" in kind else "",
    }
    return _filled(event.en, slots, _needed(trigger))


def russian_trigger(say: Any, trigger: Trigger) -> str:
    if trigger.event == COMES_TRUE and trigger.condition:
        return f"как только {trigger.condition.russian(say)}"
    if _counts_turns(trigger):
        turns = "хода" if plural_class(trigger.nth) == "one" else "ходов"
        return f"после {trigger.nth} {turns} в игре"
    first, *others = parts = (trigger, *trigger.also)
    if _share_a_subject(parts):
        deeds = [_russian_deed(say, one) for one in others]
        words = " или ".join([russian_clause(say, first), *deeds])
    else:
        words = " или ".join(russian_clause(say, one) for one in parts)
    return words + russian_qualifiers(say, trigger)


def russian_clause(say: Any, trigger: Trigger, when: str = "когда") -> str:
    subject, event = trigger.subject, event_of(trigger.event)
    yours = subject.side == "friendly"
    if event.moment:
        return _filled(event.ru, {"whose": TURNS[subject.side]}, set())
    if trigger.event == PLAYED:
        card = say.group(replace(subject, side=""), ACCUSATIVE)
        card += f" на {_russian_party(say, trigger.other, ACCUSATIVE)}" if trigger.other else ""
        return f"{when} {PLAYERS[subject.side]} разыгрывает{'е' * yours} {card}"
    deed = _russian_deed(say, trigger)
    if event.subject == "players":
        return f"{when} {PLAYERS[subject.side]} {event.ru_you if yours else deed}"
    if trigger.together:
        one = {"m": "один", "f": "одна", "n": "одно"}[say.head(subject).gender]
        return f"{when} хотя бы {one} {say.group(subject, NOMINATIVE)} {deed}"
    return f"{when} {_russian_party(say, subject, NOMINATIVE)} {deed}"


def russian_qualifiers(say: Any, trigger: Trigger) -> str:
    words = f" {DURING[trigger.during]}" if trigger.during else ""
    if trigger.nth:
        words += " впервые" if trigger.nth == 1 else f" в {trigger.nth}-й раз"
        words += " за ход" * (trigger.period == "turn")
    return words


def _russian_party(say: Any, party: Selector, case: int) -> str:
    if party.nouns:
        return str(say.leader(party, case) or say.group(party, case))
    return str(say.selector(party, case))


def _russian_deed(say: Any, trigger: Trigger) -> str:
    event, kind, other = event_of(trigger.event), trigger.damage, trigger.other
    if not (event.subject or other or kind):
        return str(say.words["events"][say.term(trigger.event)])
    taps = say.term("close") != "close"
    slots = {
        **{f"other{name}": _russian_party(say, other, CASES[name]) for name in CASES if other},
        "_closes": "поворачивается" if taps else "закрывается",
        "_opens": "разворачивается" if taps else "открывается",
        **_kinds(kind, 1),
        "blow": f"{BLOWS.get(kind, '')} удар".strip(),
    }
    for name, case in (("sort", ACCUSATIVE), ("sortgent", GENITIVE)) if ":" in kind else ():
        slots[name] = attacks.in_russian(kind, case, plural=False)
    return _filled(event.ru, slots, _needed(trigger))


def russian_times(times: int) -> str:
    return f"{times} {'раза' if plural_class(times) == 'few' else 'раз'}"


def english_times(times: int) -> str:
    return {1: "Once", 2: "Twice"}.get(times, f"{times} times")


def _counts_turns(trigger: Trigger) -> bool:
    turns = Trigger("start", Selector("all", side="friendly"), nth=trigger.nth, period="game")
    return replace(trigger, condition=None) == turns


def _share_a_subject(parts: Sequence[Trigger]) -> bool:
    first = parts[0]
    return all(
        (one.subject, one.other, one.together) == (first.subject, None, False)
        and event_of(one.event).befalls_a_card
        and one.event != PLAYED
        for one in parts
    )


def _kinds(kind: str, language: int) -> dict[str, str]:
    tables = {"damage": DAMAGE, "how": HOW, "aimer": AIMERS}
    return {slot: table[kind][language] for slot, table in tables.items() if kind in table}


def _needed(trigger: Trigger) -> set[str]:
    return {name for name, value in (("other", trigger.other), ("kind", trigger.damage)) if value}


def _filled(patterns: Sequence[str], slots: Mapping[str, str], needed: set[str]) -> str:
    """The shortest way through the first of some patterns that says all that is needed."""
    for pattern in patterns:
        for way in _ways(compiled(pattern), slots):
            names = [item.name for item in way if isinstance(item, Slot)]
            if needed <= {"other" if name == "other" else "kind" for name in names}:
                return " ".join(_word(item, slots) for item in way)
    raise ValueError(f"none of {patterns} can say {needed}")


def _ways(pattern: Pattern, slots: Mapping[str, str]) -> Iterator[list[Literal | Slot]]:
    """Each choice gives its first option, or nothing if it may."""
    if not pattern:
        yield []
        return
    first, rest = pattern[0], pattern[1:]
    if isinstance(first, Literal | Slot):
        yield from ([first, *way] for way in _ways(rest, slots) if _word(first, slots))
        return
    for option in [()] * (not first.options[-1]) + [first.options[0]]:
        yield from _ways((*option, *rest), slots)


def _word(item: Literal | Slot, slots: Mapping[str, str]) -> str:
    if isinstance(item, Literal):
        return item.word.text
    return slots.get(item.name + "".join(item.grammemes), "")


def english_moment_ahead(trigger: Trigger) -> str:
    """The one moment for which a delayed effect waits."""
    side = trigger.subject.side
    if trigger.nth > 1:
        return f"in {trigger.nth} turns"
    if trigger.during:
        return "at your next end of turn"
    if side or trigger.event == "start":
        return f"at the {trigger.event} of {OWNERS[side] if side else 'the'} next turn"
    return f"at the end of this {'turn' if trigger.event == 'end' else 'combat'}"


def russian_moment_ahead(trigger: Trigger) -> str:
    side = trigger.subject.side
    if trigger.nth > 1:
        return f"спустя {russian_turns(trigger.nth)}"
    if trigger.during:
        return "в конце вашего ближайшего хода"
    if side or trigger.event == "start":
        return f"в {'начале' if trigger.event == 'start' else 'конце'} {NEXT_TURNS[side]}"
    return f"в конце этого {'хода' if trigger.event == 'end' else 'боя'}"


def russian_turns(number: int) -> str:
    return f"{number} {counted_noun('turn', number)}"
