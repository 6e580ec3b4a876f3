"""What every refusal must be: a known code, whose values fill its phrase, and no secret."""

import json
import sys
from functools import cache
from pathlib import Path

from kitchentable.core.errors import PACKAGE, SLOT, error_phrases
from kitchentable.core.messages import plural_class

ROOT = Path(__file__).parents[2]
SHORTEST_SECRET = 20  # A shorter token is one that a test made up.


def check_response(response, server_folder):
    """For httpx. Only a browser that asks for a page is refused with one."""
    request = response.request
    if response.is_error and "text/html" not in request.headers.get("accept", ""):
        problem = json.loads(response.read())
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        check_problem(problem, str(server_folder), *[token] * (len(token) >= SHORTEST_SECRET))


def check_problem(problem, *secrets):
    """Gives its code."""
    assert problem.keys() == {"detail", "code", "values"} and problem["detail"], problem
    for language in ("en", "ru"):
        for reason in reasons_in(problem):
            assert can_be_worded(reason, language), f"{reason} has no wording in {language}"
    text = json.dumps(problem)
    assert [s for s in (*secrets, str(ROOT), str(PACKAGE), sys.prefix) if s in text] == [], problem
    return problem["code"]


def refusal_on(closed):
    """The status and the code with which a socket was closed."""
    frame = closed.value.rcvd
    return frame.code, check_problem(json.loads(frame.reason))


def reasons_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value["values"].values())
    if isinstance(value, list):
        for item in value:
            yield from reasons_in(item)


def can_be_worded(reason, language):
    """The code of an illegal action may be a key of its game's phrases."""
    code, values = reason["code"], reason["values"]
    count = values.get("count")
    plural = f"{code}_{plural_class(count if isinstance(count, int) else 0, language)}"
    books = error_phrases(language), *game_phrases(language)
    phrases = filter(None, (book.get(plural) or book.get(code) for book in books))
    return any(all(name in values for name, _ in SLOT.findall(phrase)) for phrase in phrases)


@cache
def game_phrases(language):
    folders = PACKAGE, Path(__file__).parent
    files = [file for folder in folders for file in folder.rglob(f"phrases/{language}.json")]
    return [json.loads(file.read_text(encoding="utf-8")) for file in files]
