"""The standard wording of a `DamageChange`: a predicate where it is simple, or else a command."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from kitchentable.cards.language.checks import MOST_NUMBER
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.grammar.damage import SPELL
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.russian_words import ACCUSATIVE, DATIVE, GENITIVE
from kitchentable.cards.language.selectors import IT, Selector
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.core.errors import listed
from kitchentable.effects.modifiers.combat.words import in_english, in_russian

KINDS = {
    "strike": ("strikes", "ударов"),
    "weak strike": ("weak strikes", "слабых ударов"),
    "medium strike": ("medium strikes", "средних ударов"),
    "strong strike": ("strong strikes", "сильных ударов"),
    "declared attack": ("declared attacks", "объявленных атак"),
    "strike through a row": ("strikes through a row", "ударов через ряд"),
    "shot": ("shots", "выстрелов"),
    "throw": ("throws", "метаний"),
    "discharge": ("discharges", "разрядов"),
    "spell": ("spells", "заклинаний"),
    "drug": ("drugs", "препаратов"),
    "ability": ("abilities", "способностей"),
    "fight": ("fights", "драк"),
    "poison": ("poison", "яда"),
}
"""The Russian is in the genitive."""
HOW_MUCH = {
    "more": ("{n} more damage", "на {n} больше урона"),
    "double": ("double damage", "двойной урон"),
    "triple": ("triple damage", "тройной урон"),
    "half": ("half damage", "вдвое меньше урона"),
    "less": ("{n} less damage", "на {n} меньше урона"),
    "at most": ("at most {n} damage at a time", "не больше {n} урона за раз"),
    "none": ("no damage", "урона"),
    "unstoppable": ("unpreventable damage", "непредотвратимый урон"),
    "piercing": ("damage that ignores armour", "урон сквозь броню"),
}
COMMANDS = {
    "redirect": ("redirect", " to {to}", "перенаправьте", " на {to}"),
    "more": ("increase", " by {n}", "увеличьте", " на {n}"),
    "double": ("double", "", "удвойте", ""),
    "triple": ("triple", "", "утройте", ""),
    "half": ("halve", "", "уполовиньте", ""),
    "less": ("reduce", " by {n}", "уменьшите", " на {n}"),
    "at most": ("reduce", " to {n}", "уменьшите", " до {n}"),
    "none": ("prevent", "", "предотвратите", ""),
    "shield": ("prevent", "", "предотвратите", ""),
}
NEXT_BLOWS = {"strike": "удару", "shot": "выстрелу", "throw": "метанию", "discharge": "разряду"}
WHICH = {"": ("all", "весь"), "next": ("the next", "следующий"), "first": ("the first", "первый")}


def kinds_in_english(say: Wording, kinds: tuple[str, ...]) -> str:
    return listed([KINDS[say.term(kind)][0] for kind in kinds], "and")


def kinds_in_russian(say: RussianWording, kinds: tuple[str, ...]) -> str:
    return listed([KINDS[say.term(kind)][1] for kind in kinds], "и")


def is_simple(change: Any) -> bool:
    return change.how in HOW_MUCH and not (change.when or change.least or change.then)


def _next_bonus(change: Any) -> str:
    """As "+2", if all that it does is to change its card's next blow by a printed number."""
    plain = change.deals and change.when == "next" and len(change.kinds) == 1
    if not plain or change.other or change.least or change.then or change.spent:
        return ""
    number = change.amount.fixed if change.how in ("more", "less") else None
    if not number or number > MOST_NUMBER or change.kinds[0] not in NEXT_BLOWS:
        return ""
    return f"{'+' if change.how == 'more' else '-'}{number}"


def english(say: Wording, change: Any, plural: bool) -> str:
    if bonus := _next_bonus(change):
        verb, whose = ("get", "their") if plural else ("gets", "its")
        return f"{verb} {bonus} to {whose} next {change.kinds[0]}"
    if not is_simple(change):
        state = f"used {change.spent} of" if change.spent else "the effect"
        return f'{"have" if plural else "has"} {state} "{english_sentence(say, change, IT, "")}"'
    verb = ("deal" if change.deals else "take") + "s" * (not plural)
    words = [verb, HOW_MUCH[change.how][0].format(n=change.amount and say.amount(change.amount))]
    if change.kinds:
        words += ["with" if change.deals else "from", kinds_in_english(say, change.kinds)]
    if change.other:
        words += ["to" if change.deals else "by" if change.kinds else "from"]
        words += [in_english(say, change.other)]
    return " ".join(words)


def russian(say: RussianWording, change: Any, plural: bool) -> str:
    if bonus := _next_bonus(change):
        verb = "получают" if plural else "получает"
        return f"{verb} {bonus} к следующему {NEXT_BLOWS[change.kinds[0]]}"
    if not is_simple(change):
        state = f"истрачено {change.spent} из" if change.spent else "под действием"
        return f"{state} «{russian_sentence(say, change, IT, '')}»"
    verb = (("получает", "получают"), ("наносит", "наносят"))[change.deals][plural]
    much = HOW_MUCH[change.how][1].format(n=change.amount and say.amount(change.amount))
    words = ["не " * (change.how == "none") + verb, much]
    if change.kinds:
        words += ["от", kinds_in_russian(say, change.kinds)]
    if change.other:
        words += ["по" if change.deals else "от"]
        words += [in_russian(say, change.other, DATIVE if change.deals else GENITIVE)]
    return " ".join(words)


def _spells_of(game: Vocabulary, change: Any, target: Selector) -> Selector | None:
    """What is said of some players' spells is held by their leaders."""
    if not (change.deals and change.kinds == (SPELL,) and not change.other):
        return None
    if replace(target, side="") != game.leader_of(""):
        return None
    return Selector("all", (min(game.instants),), target.side)


def english_sentence(say: Wording, change: Any, target: Selector, until: str) -> str:
    """Nothing, if the subject and the predicate say it well."""
    spells = _spells_of(say.vocabulary, change, target)
    if spells:
        change, target = replace(change, kinds=()), spells
    if is_simple(change) or _next_bonus(change):
        return f"{say.owned(spells)} {english(say, change, True)}{until}" if spells else ""
    verb, ending = COMMANDS[change.how][:2]
    shield = change.how == "shield"
    words = [
        verb,
        WHICH[change.when][0],
        f"{say.amount(change.amount)} damage" if shield else "damage",
    ]
    words += [f"of {change.least} or more"] * bool(change.least)
    words += [f"from {kinds_in_english(say, change.kinds)}"] if change.kinds else []
    victim, dealer = (change.other, target) if change.deals else (target, change.other)
    words += ["dealt", *([f"to {say.selector(victim)}"] if victim else [])]
    words += [f"by {say.selector(dealer)}"] if dealer else []
    words += ["each turn"] * (change.when == "first")
    number, to = change.amount and say.amount(change.amount), change.to and say.selector(change.to)
    then = f", and if any is prevented, {change.then.english(say)}" if change.then else ""
    return " ".join(words) + ending.format(n=number, to=to) + until + then


def russian_sentence(say: RussianWording, change: Any, target: Selector, until: str) -> str:
    spells = _spells_of(say.vocabulary, change, target)
    if spells:
        change, target = replace(change, kinds=()), spells
    if is_simple(change) or _next_bonus(change):
        return f"{say.owned(spells)} {russian(say, change, True)}{until}" if spells else ""
    verb, ending = COMMANDS[change.how][2:]
    which, number = WHICH[change.when][1], change.amount and say.amount(change.amount)
    words = [verb, f"{which[:-1]}е {number} урона" if change.how == "shield" else f"{which} урон"]
    words += [f"в {change.least} или больше"] * bool(change.least)
    words += [f"от {kinds_in_russian(say, change.kinds)}"] if change.kinds else []
    victim, dealer = (change.other, target) if change.deals else (target, change.other)
    words += [f"по {say.selector(victim, DATIVE)}"] if victim else []
    words += [f"от {say.selector(dealer, GENITIVE)}"] if dealer else []
    words += ["за ход"] * (change.when == "first")
    to = change.to and say.selector(change.to, ACCUSATIVE)
    then = f", и если урон предотвращён, {change.then.russian(say)}" if change.then else ""
    return " ".join(words) + ending.format(n=number, to=to) + until + then
