"""What the database's typists lost or added: symbols, line breaks and reminders."""

from __future__ import annotations

import re

SPELT_OUT = (
    (r"\bТАП\b|\([ТT]\)(?= ?[:,])", "{TAP}"),
    (r"\bМОНЕТ[АЫ]?\b", "{COIN}"),
    (r"\(([0-9])\)(?= ?[:,] ?[{А-Я])", r"\1{COIN}"),
    (r"(?<=[0-9XХ]) (?=\(жетон\w* молитв)", " {PRAY} "),
    (r"&nbsp;", " "),
    (r"(?<![A-Za-z])C(?=[а-яё]{2})", "С"),
)
WRAPPED = re.compile(
    r"(?<=[,;])\n(?![-–—•])|(?<![.»\"])\n(?=[а-яё])"
    r"|\b(?:на|до|по|и|или|с|в|к|за|от|стоимостью|име[ею]т|получа[ею]т)\n(?![-–—•])"
)
"""A line that ends where the card's did, in the middle of a sentence."""
NAME_OF_A_SYMBOL = re.compile(r"(?<=\{PRAY\}) ?\(жетон\w* молитв\w*\)|(?<=\{COIN\}) ?\(монет\w*\)")
GLOSSARY = (
    r"Найм|Гибел|Брон|Рыв[ок]|Гнев|Жажд|Уязвимост|Скрытност|Регенерац|Вампиризм|Медитац|Подавлен"
    r"|Превосходств|Чешу|Могуществ|Единени|Инкарнац|Бешенств|Уникальност|Орд|Отравлени|Опыт|Перв"
    r"|Направленн|Последн|Защит|Поиск|Засад"
    r"|Сразит|Оглуш|Подготов|Выз[во]|Возро[дж]|Усовершенств"
)
EXPLANATION = re.compile(
    rf" ?\((?:(?:Карт[аы]|Существ[оа]|Персонаж[иа]?) со? (?:{GLOSSARY})|(?:{GLOSSARY})\w*"
    r"(?: \w+)? (?:[XХ] |[-–—] |срабатывает, когда|значит|означает|позволяет|заставляет))"
    r"[^()]{12,}\)\.?"
    r"|(?i: ?\((?:сражение считается атакой|вместо (?:брони|регенерации|вампиризма) [0-9]+)\.?\))"
)
"""It tells what a keyword does on any card."""
ZONE = re.compile(
    r"(?i)[.\s]*\(эта особенность (?:работает|действует) (на кладбище|в руке)\.?\)\.?"
)
LIMIT = re.compile(r"(?i)[.\s]*\(\s*((?:один|1|два|2) раза? (?:за|в) (?:ход|игру))\.?\s*\)\.?")
MODES = re.compile(
    r"(?i)(выб\w+ (?:одно|[2-4]|два|три)(?: раза одно)?)(?: из(?: [2-5])?)?:\s*[-–—•] ?"
    r"((?:[^\n]|\n(?=[-–—•]))+)"
)
NEXT_MODE = re.compile(r"(?:[.;]\s*|\n)[-–—•] ?| [-–—•] (?=[А-Я][а-я]+(?:ть|те)\b)")
LOST_TAP = re.compile(r"(?m)(^|[.\"«] ?|получает:? )([0-9]+ ?)?:")
LOST_CLOSED_COIN = re.compile(r"(?i)\b(получ\w+ (?:[0-9]+ )?закрыт(?:ую|ые|ых))(?= ?[,.;]|$)")
LOST_COIN = re.compile(
    r"(?i)\b((?:получ(?:ите|ить)|(?:игрок|противник) получает|дополнительные) (?:[0-9]+|[XХ]))"
    r"(?= до конца| ?[,.;]|$)"
)


def mend(text: str) -> str:
    for spelling, symbol in SPELT_OUT:
        text = re.sub(spelling, symbol, text)
    text = WRAPPED.sub(lambda found: found[0].replace("\n", " "), text)
    text = LOST_TAP.sub(lambda m: f"{m[1]}{m[2] + '{COIN}' if m[2] else '{TAP}'}:", text)
    text = LOST_CLOSED_COIN.sub(r"\1 {COIN}", without_reminders(text))
    text = LIMIT.sub(r". \1.", ZONE.sub(r", эта особенность работает \1.", text))
    return LOST_COIN.sub(r"\1{COIN}", MODES.sub(_in_one_sentence, text))


def without_reminders(text: str) -> str:
    def stop(found: re.Match[str]) -> str:
        is_within = found.string[: found.start()].rstrip()[-1:] not in ".»"
        return "." * (is_within and found[0].endswith("."))

    return EXPLANATION.sub(stop, NAME_OF_A_SYMBOL.sub("", text))


def _in_one_sentence(found: re.Match[str]) -> str:
    """On a line with other modes, a second sentence may or may not belong to the last."""
    modes = [one.strip().rstrip(".;") for one in NEXT_MODE.split(found[2])]
    in_doubt = "." in modes[-1] and "\n" not in found[2]
    if len(modes) < 2 or in_doubt or any(";" in one for one in modes):
        return found[0]
    return f"{found[1]}: {'; или '.join(one.replace('.', ' ¶') for one in modes)}."
