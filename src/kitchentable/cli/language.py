"""The user's language, and the command line's own phrases in it."""

import locale
import os
import re
import sys
from pathlib import Path
from typing import Literal

from kitchentable.core.messages import Phrasebook, Value, message

Language = Literal["en", "ru"]

LANGUAGES: tuple[Language, ...] = ("en", "ru")
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
FOLDER = Path(__file__).parent / "phrases"
PHRASES = {code: Phrasebook(FOLDER / f"{code}.json", language=code) for code in LANGUAGES}


def user_language() -> Language:
    """As gettext chooses: the first variable that is set decides, and may hold a list.

    `locale.getlocale` will not do, since it ignores LANGUAGE and any locale that is not installed.
    """
    wishes = next(filter(None, map(os.environ.get, VARIABLES)), "")
    if sys.platform == "win32" and not wishes:
        import ctypes

        wishes = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    codes = (re.split("[-_.@]", locale.normalize(wish))[0] for wish in wishes.split(":"))
    return next((known for code in codes for known in LANGUAGES if known == code), "en")


def say(key: str, /, **values: Value | Path) -> str:
    plain = {name: str(v) if isinstance(v, Path) else v for name, v in values.items()}
    return PHRASES[user_language()].say(message(key, **plain))
