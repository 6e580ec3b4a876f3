"""The full stops and quotes that Berserk's database has lost, and the asides in its brackets."""

import re

from kitchentable.cards.language.words import QUOTED

COST = r"(?:(?<!на )[0-9XХ] ?(?=\{counter))?(?:\{(?:instant|counter|tap|first|second)\} ?)+:"
OPENERS = "При|Если|Когда|После|Не|Может|В начале|В конце"
GIVEN = re.compile(
    rf"((?i:получает|получают|получить|имеет|имеют):?) +(?=(?:{COST}|(?:{OPENERS})\b))"
    r"((?:[^.]|\.(?= +[.,]))+?)(?:(?<![}) ]) (?=[.,])|(?<=[})])  (?=[.,])|(?= до конца [^.,]*\.))"
)
"""A closing quote has left a space before the next mark. A symbol has one of its own."""
LIMIT = r"(?:(?:не более|до) )?(?:[0-9]|один|два|три) раза? (?:за|в) (?:ход|бой)"
ASIDE = re.compile(
    rf"(?i)\( *(?:(воздействие|заклинание) +(?:{QUOTED}|[^\W\d_](?:[^\W\d_]|[ !'-])*) *[,;]? *)?"
    rf"({LIMIT})? *\)"
)
AFTER_A_BRACKET = re.compile(r"\) +(?=([А-ЯЁ][а-яё]*)\b(?<!\bХ)|[+-][0-9XХ] (?:к|от) )")
BEFORE_A_COST = re.compile(rf"(?<=[)}}0-9]) +(?<![^а-я][0-9] (?=\{{counter))(?={COST})")
RUN_ON = re.compile(r"((?:^|\.) *[+-][0-9XХ] к [^.,;:]*), при (?!этом)")
"""A bonus, and a triggered ability after it."""
ANY_RANGE = re.compile(r"(могут объявлять [^.]* только по [^.]*)\(вне зависимости от дальности\)")
"""It is said of every lure, whose "он" is the card that lures."""
MISSILE = r": (?:Выстрел|Метание|Разряд) "
WHEN_IT_HITS = re.compile(rf"({MISSILE}[^.:(]*?), при (?=слаб|средн|сильн)(?![^.]*{LIMIT})")
HOST = re.compile(r"(?i)\bхозяин(а|у|ом|е|)\b")
"""That of a symbiote. In ordinary text the word means a card's player."""
HOST_ENDINGS = {"": "ь", "а": "я", "у": "ю", "ом": "ем", "е": "е"}
BONUS_ASIDE = re.compile(
    r" *\(([+-][0-9] к (выстрел|метани|разряд|особ|магическ|\{uchr\})[^().,]* по [^().,]*)\)"
)
"""It is a sentence of its own on a card that has one such attack."""
CAP_ASIDE = re.compile(
    r" *\(не (может иметь (?:более|больше) [0-9] ?\{counter\}) ?\)(?= *(?:\.|$))"
)
HEADED_QUOTE = re.compile(
    r"((?:На глубине|На поверхности|Строй|Отпор|\{(?:first|second|wolf|human)\}) ?:) *"
    r'["«]([^"«»]+)["»]'
)
"""The heading is that of each sentence in the quotes."""
INCORPOREAL = re.compile(r"((?:^|\.) *Бестелесн\w+) ?:")
"""What follows is an ability like any other."""
LOOSE_SIGN = re.compile(r"((?:^|[.:]) *[-+]) (?=[0-9XХ] (?:к|ко|от) )")
CAP_TOO_SOON = re.compile(r"(на [XХ]) (\(максимум [0-9]\))(, дальность [0-9], где [^.()]*)")
IN_A_ROW = re.compile(r"за ход, только подряд(?=\. +После нападения (\{strike\} )?не закрывается)")
"""The next sentence says what others say in the same one."""
NAMED_AS_X = re.compile(
    r"((?:При (?:\{strike\}|ударе)) величиной [XХ]|Когда [^.,]*получает [XХ] ран)"
    rf"((?:(?!где )[^.()]|\(максимум на [0-9]\))+?)(?= *(?:\({LIMIT}|\.|$))"
)
"""X is the size of what sets the ability off."""
BLOODTHIRST = re.compile(
    r"(Кровожадность ?:[^.()]*)\(при нападении на существо с половиной[^.]*\)\)"
)
MARK = re.compile(r"маркер [\"«]([а-яё]{4,})[\"»]")
"""Later words may call it by its name alone."""
LIMIT_IN_A_LIST = re.compile(rf"(\([^()]*[^() ]) *, *({LIMIT}(?: противника)?) *\)")
REMINDER = re.compile(
    r"(?:(Концентрация ?:[^.()]*)\(в конце хода противника, если не получал\w* ран в этот ход"
    r"|(гнил\w+\W{0,3})\(когда нет[её]мное существо перемещается на клетку с"
    r"|(одлость [0-9] *)\(может ранить ваше стоящее рядом существо на [0-9](?=\)))[^().]*\)"
    r"(?=( +[А-ЯЁ{0-9])?)"
)
"""Each says again what the words before it do."""
HIDDEN = "\ue000"
"""In place of some words in quotes, which are mended as they are parsed."""


def mended(text: str, names: tuple[str, ...] = ()) -> str:
    """With each sentence on a line of its own, and its limit at its end."""
    text = re.sub(r"[\x00-\x1f\ue000]", " ", text)
    text = REMINDER.sub(lambda found: found[0].partition("(")[0] + "." * bool(found[4]), text)
    text = LOOSE_SIGN.sub(r"\1", INCORPOREAL.sub(r"\1.", HEADED_QUOTE.sub(_headed, text)))
    text = LIMIT_IN_A_LIST.sub(r"\1) (\2)", re.sub(r"\b([Вв])начале\b", r"\1 начале", text))
    text = IN_A_ROW.sub(r"\g<0>, после первого нападения не закрывается", text)
    text = NAMED_AS_X.sub(_with_x_told, BLOODTHIRST.sub(r"\1", text))
    text = CAP_TOO_SOON.sub(r"\1\3 \2", text)
    for name in MARK.findall(text):
        text = re.sub(rf"\bс [\"«]{name[:-1]}[а-яё]{{1,3}}[\"»]", f"с маркером «{name}»", text)
    if not re.search(QUOTED, text):
        text = GIVEN.sub(lambda found: f'{found[1]} "{found[2].strip()}"', text)
    text = ASIDE.sub(lambda found: re.sub(QUOTED, "имя", found[0]), text)
    quotes = iter(re.findall(QUOTED, text))
    text = re.sub(QUOTED, HIDDEN, text)
    if not any("хозя" in name.casefold() for name in names):
        text = HOST.sub(lambda found: f"носител{HOST_ENDINGS[found[1].casefold()]}", text)
    own = {name.split()[0][:-1] for name in names}

    def ended(found: re.Match[str]) -> str:
        is_a_name = found[1] and found[1].startswith(tuple(own))
        return found[0] if is_a_name else "). "

    if len(re.findall(MISSILE, text)) == 1:
        text = WHEN_IT_HITS.sub(r"\1. При ", text)
    text = BEFORE_A_COST.sub(". ", AFTER_A_BRACKET.sub(ended, f" {text}"))
    text = CAP_ASIDE.sub(r". Не \1", BONUS_ASIDE.sub(_apart, text))
    text = RUN_ON.sub(r"\1. При ", text)
    text = ANY_RANGE.sub(lambda found: re.sub("пока он[ао]? ", "пока эта карта ", found[1]), text)
    sentences = [_with_asides_last(one) for one in text.split(".") if one.strip()]
    return re.sub(HIDDEN, lambda _: next(quotes), "".join(f"\n{one}." for one in sentences))


def _with_x_told(found: re.Match[str]) -> str:
    trigger = re.sub("[XХ] ран$", "раны", re.sub(" величиной [XХ]$", "", found[1]))
    rest, bracket, cap = found[2].partition("(")
    return f"{trigger}{rest}, где X величина этого удара {bracket}{cap}"


def _headed(found: re.Match[str]) -> str:
    return ". ".join([f"{found[1]} {one.strip()}" for one in found[2].split(".") if one.strip()])


def _apart(found: re.Match[str]) -> str:
    is_last = found.string[found.end() :].strip()[:1] in ("", ".")
    return f". {found[1]}" if is_last and found.string.casefold().count(found[2]) == 2 else found[0]


def _with_asides_last(sentence: str) -> str:
    """An impact's name is no rule. That it is a spell's is."""
    asides = [found for found in ASIDE.finditer(sentence) if found[1] or found[2]]
    for found in asides:
        sentence = sentence.replace(found[0], " ")
    spell = any(found[1] and found[1].casefold() == "заклинание" for found in asides)
    limits = "".join(f" ({found[2]})" for found in asides if found[2])
    return sentence.strip() + " (заклинание)" * spell + limits
