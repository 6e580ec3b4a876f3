"""The sentences with which the server refuses things, as the page looks them up."""

import ast
import re
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "src/kitchentable"
SPEAKERS = (
    "cards/*.py",
    "core/preview.py",
    "games/*/boosters.py",
    "games/*/decks.py",
    "games/*/vocabulary.py",
    "games/battles/measuring.py",
    "games/battles/muster/*.py",
    "games/battles/platforms.py",
    "games/battles/start.py",
    "games/spec.py",
    "lab/match.py",
    "replays/record.py",
    "server/*.py",
    "server/routes/*.py",
    "server/storage/clerk.py",
    "workshop/**/*.py",
)
# Parts of other sentences, and what only a program or the host's terminal is told.
UNSEEN = (
    '"This gets',
    "--public-url",
    "A legal army",
    "A query is",
    'A seat is "me"',
    "Cannot listen",
    "Give decks",
    "Name each deck",
    "Of overworld",
    "Port {}",
    "This database is already",
    'Send {"token"',
    "The option decks",
    "You stopped reading",
    "a turn.",
    "decks=",
    "{} is not a list",
    "\\S+",
)
# Tragic's dialect rewords some advice.
REWORDED = ('Deal and heal damage, as in "',)


def template(node):
    if isinstance(node, ast.Constant):
        return node.value
    return "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)


def phrases_of(file):
    """Its strings, but for docstrings and what it logs, with {} for each value."""
    nodes, silent = list(ast.walk(ast.parse(file.read_text(encoding="utf-8")))), set()
    for node in nodes:
        if isinstance(node, ast.Expr):
            logs = re.match(r"(log|print)\b", ast.unparse(node))
            silent |= set(ast.walk(node)) if logs else {node.value}
        elif isinstance(node, ast.JoinedStr):
            silent |= set(node.values)
        elif isinstance(node, ast.keyword) and node.arg == "description":
            silent.add(node.value)
    texts = [node for node in nodes if isinstance(node, ast.JoinedStr | ast.Constant)]
    found = [template(node) for node in texts if node not in silent]
    return [phrase.strip() for phrase in found if isinstance(phrase, str)]


def phrases():
    files = sorted({file for pattern in SPEAKERS for file in PACKAGE.glob(pattern)})
    return list(dict.fromkeys(phrase for file in files for phrase in phrases_of(file)))


def is_sentence(phrase):
    return bool(re.search("[a-z]{2} | [a-z]{2}", phrase) and re.search(r'[.?]"?( ?\{\})?$', phrase))
