"""What designers ask for that the language cannot do. Saying so is of more use than a guess."""

import re

from kitchentable.core.errors import Reason

FOREIGN_KEYWORDS = (
    r"\b(flying|taunt|trample|lifelink|lifesteal|deathtouch|poisonous|reach|menace|rush|hexproof"
    r"|divine shield|windfury|double strike|indestructible|spell damage|ward|flash|reborn|elusive"
    r"|immune|shroud|prowess|combo|inspire|secret|first strike|stealth|vigilance|haste)\b"
)
# By the end of each one's code. Of two that begin at the same word, the first is reported.
SIGNS = {
    "copy": r"copy (it|that|target|the)",
    "frozen": r"(?<!gets )(?<!becomes )(frozen|stunned)",
    "replace": r"would",
    "hand": r"give .* in your hand|reduce (its|their) cost",
    "history": r"(was|were|played|cast|died|attacked|moved|dealt)\b.* this turn",
    "move": r"swap|push|pull|teleport|cells?|within",
    "relative": r"and (\S+ \w+ to |to )?(all|each) adjacent",
}


def unsupported(line: str, fault: int, anywhere: bool) -> Reason | None:
    """What a line asks for at the word that begins at `fault`, or if `anywhere` after it too."""
    found = [
        (match.start(), order, name)
        for order, (name, pattern) in enumerate(SIGNS.items())
        for match in re.finditer(rf"(?<![\w'])(?:{pattern})\b", line.casefold())
        if match.end() > fault and (anywhere or match.start() <= fault)
    ]
    return Reason(f"unsupported.{min(found)[2]}") if found else None
