"""The players' database of published cards, as berserk-nxt lays it out."""

import re

from kitchentable.cards.files.published.records import (
    DatabaseFormat,
    Fields,
    Icon,
    Record,
    as_typed,
    list_in,
    number_in,
    numbers_in,
    words_in,
)
from kitchentable.cards.language.vocabulary import ELITE
from kitchentable.games.berserk.rules.vocabulary import (
    ARTIFACT,
    CREATURE,
    STRENGTHS,
    TERRAIN,
    VOCABULARY,
)

SETS = {
    "10": "Война стихий",
    "20": "Нашествие тьмы",
    "21": "Легенды Лаара",
    "22": "Русы против ящеров",
    "30": "Семена раздора",
    "40": "Ложные боги",
    "50": "Путь хранителей",
    "60": "Призрачный легион",
    "70": "Гибель богов",
    "80": "Сердце роя",
}
ELEMENTS = {1: "steppes", 2: "mountains", 4: "forest", 8: "swamps", 16: "darkness"}
RARITIES = {"2": "uncommon", "3": "rare", "4": "ultra"}
TYPES = {
    "0": (CREATURE, ""),
    "1": (CREATURE, "Полёт"),
    "2": (CREATURE, "Компаньон"),
    "3": (CREATURE, "Паразит"),
    "4": (ARTIFACT, ""),
    "5": (TERRAIN, ""),
}
"""For each code, the card's type and any keyword that it gives."""
GROUND = "0"
NUMBERED_ICONS = {
    "ova": "Опыт в атаке",
    "ovz": "Опыт в защите",
    "ovs": "Опыт в стрельбе",
    "armor": "Броня",
    "regen": "Регенерация",
}
EXPERIENCE = ("ova", "ovz", "ovs")
"""With no number, each is 1."""
ICONS = {
    "direct": "Направленный удар",
    "stamina": "Стойкость",
    "zov": "Защита от выстрелов",
    "zot": "Защита от метания",
    "zor": "Защита от разрядов",
    "zoz": "Защита от заклинаний",
    "zom": "Защита от магии",
    "zoo": "Защита от отравления",
    "zoal": "Защита от летающих",
}
FLAGS = {"uniq": "Уникальность", "horde": "Орда"}
SEARCH_TAGS = (
    *("sht", "thr", "dsc", "sph", "uht", "mht", "uchr", "spl", "imp", "inst", "inc", "fry", "bls"),
    *("vlh", "vmp", "fin", "chrg", "icr", "cnc", "dep", "sur", "clm", "wohu", "reb", "psn", "cur"),
    *("prp", "lep", "das", "frm", "tlp", "nec", "nuniq"),
)
"""They stand among the icons, but only say what the text speaks of."""

LINE_BREAK = re.compile(r"(?<=\.)  +(?=[^\s(])")
"""The later sets have two spaces for one."""
CHARGE = re.compile(r"(?m)(?:^|(?<=\.))( *)Заряд\.")
CHARGE_MEANS = r"\1В начале вашего хода получить {counter}. При движении потерять {counter}."
"""B49."""
SYMBOLS = {
    **dict.fromkeys(("token", "tok"), "{counter}"),
    **dict.fromkeys(("attack", "atk"), "{strike}"),
    "zozl": "{zoal}",
}
OTHER_SYMBOL = re.compile(rf"\{{?\b({'|'.join(SYMBOLS)})\b\}}?")
SPLIT_COST = re.compile(r"((?:^|[.:)\"«]) *(?:[0-9XХ] ?)?\{counter\}|\{instant\}) +(\{tap\} ?:)")
"""The counter would be taken for the end of the sentence before."""
FUSED = re.compile(r"(?i)\b(разряд|удар)на (?=[0-9])")
"""The dictionary has these as words."""
OF_A_TEXT = re.compile(
    r"(?:^| )(?:[-+−][0-9x]|(?:тап|при|когд|пок|начал|конц|ход|прост|получа|может|дальност|ран)\b)"
)
ERRATUM_DATE = re.compile(r"(?i)\[эррата[^]]{0,30}\]")


def record_of(fields: Fields) -> Record:
    code, set_id = words_in(fields.get("type")), words_in(fields.get("set_id"))
    kind, keyword = TYPES.get(code, (CREATURE, ""))
    cells, gaps = _numbers(fields, code, kind)
    icons, doubts, unknown = _icons(fields)
    text = fields.get("text")
    colours = number_in(fields.get("color")) or 0
    cells |= {
        "type": kind,
        "element": "/".join(element for bit, element in ELEMENTS.items() if colours & bit),
        "rarity": RARITIES.get(words_in(fields.get("rarity")), VOCABULARY.rarities[0]),
        **({ELITE: "yes"} if fields.get("elite") else {}),
    }
    return Record(
        ids=(words_in(fields.get("id")),),
        printed_name=words_in(fields.get("name")),
        sets=list_in(SETS.get(set_id, set_id)),
        number=number_in(fields.get("number"), 99_999) or 0,
        text=as_typed(text),
        cells=cells,
        classes=list_in(fields.get("class")),
        icons=(*[Icon(keyword, keyword)] * bool(keyword), *icons),
        gaps=(*gaps, *[f"Тип карты: {code or '?'}."] * (code not in TYPES), *unknown),
        doubts=doubts,
        lacks_text=not isinstance(text, str) or _is_left_out(text, fields),
        age=(number_in(set_id) or 0,),
    )


def _is_left_out(text: str, fields: Fields) -> bool:
    """Some records have an empty text, though their words for searching show that there is one."""
    words = fields.get("tokens")
    return not text.strip() and isinstance(words, str) and bool(OF_A_TEXT.search(words))


def _numbers(fields: Fields, code: str, kind: str) -> tuple[dict[str, str], tuple[str, ...]]:
    """Only a ground creature is sure to have a move and a strike."""
    hit, usual = fields.get("hit"), None if code == GROUND else 0
    strengths = hit if isinstance(hit, list) and len(hit) == len(STRENGTHS) else [usual] * 3
    numbers = {
        **{name: usual if n is None else n for name, n in zip(STRENGTHS, strengths, strict=True)},
        "cost": fields.get("cost"),
        "moves": fields.get("move") if code == GROUND else fields.get("move") or 0,
        "life": fields.get("life"),
    }
    return numbers_in(
        numbers, {one: int(one == "life") for one in ("cost", *VOCABULARY.kinds[kind])}
    )


def _icons(fields: Fields) -> tuple[list[Icon], tuple[str, ...], list[str]]:
    """Those that are printed, those whose number is missing, and those that are not known."""
    found = fields.get("icons")
    values = (
        {words_in(code): value for code, value in found.items()} if isinstance(found, dict) else {}
    )
    icons = [Icon(name, name) for code, name in FLAGS.items() if fields.get(code) or code in values]
    doubts = []
    for code, name in NUMBERED_ICONS.items():
        if number := number_in(values.get(code)) or int(code in values and code in EXPERIENCE):
            icons.append(Icon(f"{{{code}}} {number}", f"{name} {number}"))
        elif code in values:
            doubts.append(f"{name} ?")
    icons += [Icon(f"{{{code}}}", name) for code, name in ICONS.items() if code in values]
    known = {*SEARCH_TAGS, *FLAGS, *NUMBERED_ICONS, *ICONS}
    return icons, tuple(doubts), [f"{{{code}}}" for code in values if code not in known]


def mend(text: str) -> str:
    """Its stray spaces are kept, since they show where quotes were lost."""
    text = CHARGE.sub(CHARGE_MEANS, text)
    text = SPLIT_COST.sub(r"\1\2", OTHER_SYMBOL.sub(lambda found: SYMBOLS[found[1]], text))
    text = FUSED.sub(r"\1 на ", text)
    return LINE_BREAK.sub("\n", ERRATUM_DATE.sub("", text)).strip()


DATABASE = DatabaseFormat(VOCABULARY, frozenset(["name", "type", "life"]), record_of, mend)
