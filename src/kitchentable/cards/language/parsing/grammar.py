"""One grammar, from the two .lark files and the rules that each verb brings."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from zlib import crc32

from lark import Lark

from kitchentable.cards.language.spec import NodeSpec, Rule

FOLDER = Path(__file__).parent
LINKS = (
    Rule("mode", "part", lambda game, part: part),
    Rule("part", "action", lambda game, action: action),
    Rule("action", "player_action", lambda game, action: action),
    Rule("action", "player player_action", lambda game, who, action: replace(action, who=who)),
)
EFFECT_OPENER = "DESTROY"
"""A terminal that the parser can take wherever an effect could begin, and nowhere else."""


class Grammar:
    def __init__(self, nodes: Sequence[NodeSpec]) -> None:
        rules = [*(rule for spec in nodes for rule in spec.grammar), *LINKS]
        self.rules = {f"rule_{number}": rule for number, rule in enumerate(rules)}
        """By their aliases."""
        self.lark = _parser(self._source())
        self.literals = {terminal.pattern.value: terminal.name for terminal in self.lark.terminals}
        patterns = " | ".join(rule.pattern for rule in rules)
        self.before_an_object = set(re.findall(r'"([^"]+)" selector', patterns))
        self.verbs = {
            rule.pattern.split('"')[1]
            for rule in rules
            if rule.name in ("action", "player_action", "change") and rule.pattern.startswith('"')
        }
        """Those that can begin an effect."""
        self.player_verbs = {
            rule.pattern.split('"')[1] for rule in rules if rule.name == "player_action"
        }

    def _source(self) -> str:
        alternatives: dict[str, list[str]] = {}
        for alias, rule in self.rules.items():
            alternatives.setdefault(rule.name, []).append(f"{rule.pattern} -> {alias}")
        return "\n".join(
            [
                (FOLDER / "sentences.lark").read_text(encoding="utf-8"),
                *(f"{name}: {' | '.join(each)}" for name, each in alternatives.items()),
                (FOLDER / "selectors.lark").read_text(encoding="utf-8"),
            ]
        )


@cache
def grammar_of(nodes: tuple[NodeSpec, ...]) -> Grammar:
    return Grammar(nodes)


def _parser(source: str) -> Lark:
    """Its tables take half of a first game's start to build, so they are kept with the bytecode."""
    tables = FOLDER / "__pycache__" / f"grammar-{crc32(source.encode()):08x}.tables"
    return Lark(source, start="sentence", parser="lalr", lexer="basic", cache=str(tables))
