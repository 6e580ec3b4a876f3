"""It doesn't open during its controller's next turn."""

from __future__ import annotations

from dataclasses import dataclass, replace

from kitchentable.cards.language.checks import Checker
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.russian import RussianWording
from kitchentable.cards.language.selectors import Selector
from kitchentable.cards.language.spec import NodeSpec, Rule
from kitchentable.cards.language.vocabulary import Vocabulary
from kitchentable.effects.data.rule_changes import RuleChange
from kitchentable.effects.durations.throughout import Throughout
from kitchentable.effects.durations.turn import Turn
from kitchentable.effects.modifiers.combat import freezing
from kitchentable.effects.modifiers.combat.restriction import Deed, wholly
from kitchentable.effects.verbs.pieces.change import Change, bonus_of


@dataclass(frozen=True)
class StaysClosed(RuleChange):
    """An effect can still open it."""

    def english(self, say: Wording, plural: bool) -> str:
        does = "don't" if plural else "doesn't"
        return f"{does} {say.term('open')} as usual"

    def russian(self, say: RussianWording, plural: bool) -> str:
        verb = "открыва" if say.term("open") == "open" else "разворачива"
        return f"не {verb}{'ются' if plural else 'ется'} в начале хода"

    def check(self, checker: Checker, words: str) -> None:
        """Whatever can close can stay so."""

    def fitting(self, vocabulary: Vocabulary) -> frozenset[str]:
        return vocabulary.states["closed"]

    @property
    def hinders(self) -> bool:
        return True

    def says(self, rule: str) -> bool:
        return rule == "doesn't open"


def _through_next_turn(game: Vocabulary, said: Change, target: Selector, whose: Turn) -> Change:
    return replace(said, target=target).lasting(Throughout(whose))


def _stays_closed(game: Vocabulary, target: Selector, whose: Turn) -> Change:
    return _through_next_turn(game, bonus_of(game, StaysClosed()), target, whose)


def _skips(game: Vocabulary, target: Selector, deeds: tuple[Deed, ...]) -> Change | None:
    if game.leader in target.kinds:
        return None
    if "use abilities" in deeds and game.has_grid:
        deeds = ("move", *deeds)
    said = bonus_of(game, wholly(game, deeds))
    return _through_next_turn(game, said, target, "its controller's")


SPEC = NodeSpec(
    node=StaysClosed,
    tag="doesn't open",
    fields={},
    grammar=[
        Rule(
            "modifier",
            StaysClosed(),
            en=[
                "<_stays_closed> [as usual|normally]",
                "<_stays_closed> (during|in|at the start of) <_its_players> (turn|open step)",
            ],
            ru=[
                "<_stays_closed> [в начале [своего] хода|как обычно]",
                "<_stays_closed> во время шага разворота [своего|его|её] [хозяина|владельца]",
            ],
        ),
        Rule(
            "_stays_closed",
            en="(<_doesnt>|won't|will not) open",
            ru="не (открывается|разворачивается|откроется|развернётся)",
        ),
        Rule("_its_players", en="your|(its|their) [(controller|owner) <_of>]", borrowed=True),
        Rule(
            "change",
            _stays_closed,
            en="<target:subject> (<_stays_closed>|<_cant> open|stays closed) "
            "<whose:in_its_next_turn>",
            ru=[
                "<target:subject> <_stays_closed> <whose:in_its_next_turn>",
                "<whose:in_its_next_turn> <target:subject> <_stays_closed>",
            ],
            borrowed=True,
            penalty=1,
        ),
        Rule(
            "in_its_next_turn",
            "its controller's",
            en=[
                "(during|on|in|at the start of) <_whose_turn> next (turn|open step)",
                "[during the|on the|in the] next turn",
            ],
            ru=[
                "(в|на|в начале|во время) [=его|=её|=их] (следующий|след) (ход|шаг разворота)",
                "(в|на|в начале|во время) (=свой|=своём|=своем|=своего) следующий ход",
                "(в|на|в начале|во время) следующий (ход|шаг разворота) <_of_its_player>",
            ],
            borrowed=True,
        ),
        Rule("_whose_turn", en="(its|their) [(controller|owner) <_of>]", borrowed=True),
        Rule("_of_its_player", ru="[своего|его|её|их] (хозяина|владельца)", borrowed=True),
        Rule(
            "in_its_next_turn",
            "your",
            en="(during|on|in|at the start of) your next (turn|open step)",
            ru="(в|на|в начале|во время) (=ваш|=вашем|=вашего) следующий (ход|шаг разворота)",
            borrowed=True,
        ),
        Rule(
            "change",
            _skips,
            en="<target:subject> (skips|misses|loses) (its|their) next <deeds:skipped_deeds>",
            ru="<target:subject> пропускает [свой] [следующий] <deeds:skipped_deeds>",
            borrowed=True,
        ),
        Rule("skipped_deeds", ("attack", "use abilities"), en="turn", ru="ход", borrowed=True),
        Rule("skipped_deeds", ("attack",), en="attack", ru="атака", borrowed=True),
        *freezing.RULES,
    ],
    examples=[
        "Target creature doesn't open as usual.",
        "Close target creature. It doesn't open during its controller's next turn.",
    ],
)
