"""Effects as tagged data and back, for a game that is saved in the middle of one.

A node is `[tag, fields]`. All that is read is checked against the game's vocabulary.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any, Literal, get_args, get_origin

from kitchentable.cards.language.amount import MOST_AMOUNT, VARIABLES, Amount
from kitchentable.cards.language.effect import Effect, Effects
from kitchentable.cards.language.english import Wording
from kitchentable.cards.language.parsing.text import parse_quoted
from kitchentable.cards.language.parts import Condition, Duration, Filter, Modifier
from kitchentable.cards.language.selectors import (
    Allegiance,
    Bound,
    Cards,
    Pick,
    Quantity,
    Selector,
    Stock,
    Whose,
    Zone,
)
from kitchentable.cards.language.spec import (
    Element,
    KeywordName,
    Natural,
    Noun,
    Resource,
    Stat,
    State,
    Stats,
    TokenKind,
)
from kitchentable.cards.language.timing.trigger import (
    ATTACKER,
    BLOCKER,
    DEFENDER,
    OTHER_FIGHTER,
    Period,
    Trigger,
)
from kitchentable.cards.language.tree import Counter, Keyword, Missile, Text
from kitchentable.cards.language.vocabulary import NEUTRAL, Vocabulary
from kitchentable.core.codec import Codec, Converter, Default, Record, expect
from kitchentable.core.errors import CodedError
from kitchentable.core.problems import excerpt

Role = Annotated[str, "role"]
Party = Annotated[Selector, "party"]
"""One of a trigger's, which for a moment of the turn is only a side."""
StatBound = tuple[Stat, Bound]

QUANTITIES = {"cards": Cards, "stock": Stock}
KINDS = (Effect, Amount, Condition, Duration, Filter, Modifier)
SELECTOR_FIELDS: Mapping[str, object] = {
    "pick": Pick,
    "nouns": tuple[Noun, ...],
    "side": Allegiance,
    "other": bool,
    "states": tuple[State, ...],
    "element": Element,
    "bounds": tuple[StatBound, ...],
    "keywords": tuple[KeywordName, ...],
    "count": Natural,
    "adjacent": bool,
    "members": tuple[Selector, ...],
    "role": Role,
    "player": Whose,
    "filters": tuple[Filter, ...],
}
PARTS = (
    Record(Selector, **SELECTOR_FIELDS),
    Record(Cards, group=Selector, zone=Zone),
    Record(Stock, resource=Resource, side=Allegiance),
    Record(Bound, number=int, direction=Literal["more", "less", ""]),
    Record(
        Trigger,
        event=str,
        subject=Party,
        other=Selector | None,
        damage=str,
        together=bool,
        also=tuple[Trigger, ...],
        during=Allegiance,
        condition=Condition | None,
        nth=Natural,
        period=Period,
    ),
    Record(Keyword, name=KeywordName, value=int | None),
    Record(Counter, name=str, stats=tuple[int, ...], is_a_mark=Default(bool, False)),
    Record(Missile, name=KeywordName, strengths=tuple[int, ...], range=int | None),
)
BLANK = Selector("all")
DAMAGE = (LookupError, TypeError, ValueError, RecursionError)


class TreeCodec:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        nodes = {spec.tag: spec.node for spec in vocabulary.nodes}
        records = [*PARTS, *(Record(spec.node, **spec.fields) for spec in vocabulary.nodes)]
        kinds = [kind for record in records for kind in record.fields.values()]
        kinds += [kind.kind for kind in kinds if isinstance(kind, Default)]
        kinds += [get_args(kind)[0] for kind in kinds if get_origin(kind) is tuple]
        choices: dict[object, Collection[object]] = {
            **{kind: get_args(kind) for kind in kinds if get_origin(kind) is Literal},
            Natural: frozenset([*range(MOST_AMOUNT + 1), *VARIABLES]),
            Resource: vocabulary.resources,
            TokenKind: vocabulary.summoned,
            Noun: vocabulary.all_nouns(),
            State: vocabulary.states,
            Element: ("", NEUTRAL, *vocabulary.elements),
            Stat: ("cost", *vocabulary.stats),
            Role: ("", ATTACKER, BLOCKER, DEFENDER, OTHER_FIGHTER),
            KeywordName: vocabulary.keywords,
        }
        converters: dict[object, Converter] = {
            **{kind: _one_of(known) for kind, known in choices.items()},
            **{
                kind: self._tagged({tag: n for tag, n in nodes.items() if issubclass(n, kind)})
                for kind in KINDS
            },
            Text: Converter(Wording(vocabulary).text, self._read_text),
            Quantity: self._tagged(QUANTITIES),
            Selector: Converter(self._write_selector, self._read_selector),
            Party: Converter(self._write_selector, self._read_party),
            Keyword: Converter(self._write_keyword, self._read_keyword),
            StatBound: Converter(self._write_bound, self._read_bound),
            Stats: Converter(list, self._read_stats),
        }
        self.codec = Codec(records, converters)

    def write(self, effects: Effects) -> object:
        return self.codec.write(effects, Effects)

    def read(self, data: object) -> Effects:
        if type(data) is not list or not data:
            raise CodedError("saved_effect.bad_value", value=_shown(data))
        effects: Effects = self.codec.read(data, Effects)
        return effects

    def _tagged(self, kinds: Mapping[str, type]) -> Converter:
        tags = {kind: tag for tag, kind in kinds.items()}

        def read(data: object) -> object:
            match data:
                case [str(tag), dict(fields)] if tag in kinds:
                    try:
                        return self.codec.read(fields, kinds[tag])
                    except CodedError:
                        raise
                    except DAMAGE as error:
                        raise CodedError("saved_effect.bad_fields", tag=tag) from error
                case [str(tag), dict()]:
                    raise CodedError("saved_effect.unknown_tag", tag=excerpt(tag))
            raise CodedError("saved_effect.bad_value", value=_shown(data))

        return Converter(lambda node: [tags[type(node)], self.codec.write(node, type(node))], read)

    def _read_record(self, data: object, kind: type) -> Any:
        """For a class that has a converter, which the codec would otherwise go back to."""
        types, fields = self.codec.records[kind], expect(data, dict).items()
        return kind(**{name: self.codec.read(value, types[name]) for name, value in fields})

    def _write_selector(self, selector: Selector) -> object:
        """Most of its fields say nothing, and are left out."""
        return {
            name: self.codec.write(value, kind)
            for name, kind in SELECTOR_FIELDS.items()
            if (value := getattr(selector, name)) != getattr(BLANK, name) or name == "pick"
        }

    def _read_selector(self, data: object) -> Selector:
        selector: Selector = self._read_record(data, Selector)
        if bool(selector.nouns) is (selector.pick in ("this", "it", "attached")):
            raise CodedError("saved_effect.bad_value", value=_shown(data))
        kinds = frozenset[str]().union(*map(self.vocabulary.kinds_of, selector.nouns))
        return replace(selector, kinds=kinds)

    def _read_party(self, data: object) -> Selector:
        selector: Selector = self._read_record(data, Selector)
        return selector if replace(selector, side="") == BLANK else self._read_selector(data)

    def _write_keyword(self, word: Keyword) -> object:
        return self.codec.write_fields(word, self.codec.records[type(word)])

    def _read_keyword(self, data: object) -> object:
        return self._read_record(data, Missile if "strengths" in expect(data, dict) else Keyword)

    def _write_bound(self, pair: tuple[str, Bound]) -> object:
        return [pair[0], self.codec.write(pair[1], Bound)]

    def _read_bound(self, data: object) -> object:
        stat, bound = expect(data, list)
        return self.codec.read(stat, Stat), self.codec.read(bound, Bound)

    def _read_text(self, data: object) -> Text:
        """One in quotes is saved in its standard wording, as a card's own is."""
        return parse_quoted(expect(data, str), self.vocabulary)

    def _read_stats(self, data: object) -> object:
        stats = self.codec.read(data, tuple[int, ...])
        if len(stats) != len(self.vocabulary.stats):
            raise CodedError("saved_effect.bad_value", value=_shown(data))
        return stats


@lru_cache(maxsize=16)
def tree_codec(vocabulary: Vocabulary) -> TreeCodec:
    return TreeCodec(vocabulary)


def _one_of(known: Collection[object]) -> Converter:
    def read(data: Any) -> object:
        if type(data) not in (str, int) or data not in known:
            raise CodedError("saved_effect.bad_value", value=_shown(data))
        return data

    return Converter(lambda value: value, read)


def _shown(data: object) -> str:
    return excerpt(repr(data))
