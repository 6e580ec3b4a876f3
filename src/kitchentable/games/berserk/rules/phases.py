"""The parts of a game, in order."""

from typing import Final, Literal

Phase = Literal["draft", "recruit", "deploy", "battle"]

DRAFT: Final = "draft"
RECRUIT: Final = "recruit"
DEPLOY: Final = "deploy"
BATTLE: Final = "battle"

PHASES: dict[str, Phase] = {DRAFT: DRAFT, RECRUIT: RECRUIT, DEPLOY: DEPLOY, BATTLE: BATTLE}
