"""The pydantic types that the tables' rows and positions share.

They are validated with a context that holds the ids of each table, by its name.
"""

from collections.abc import Collection, Mapping
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from kitchentable.core.errors import CodedError, Reason
from kitchentable.core.problems import unknown_word
from kitchentable.core.validation import between
from kitchentable.games.overworld.rules.tables.cards import EFFECTS

MOST = 99


def known(ids: Collection[str] = (), *, table: str = "") -> AfterValidator:
    """One of these ids, or of a table's."""

    def check(value: str, info: ValidationInfo) -> str:
        check_id(value, (info.context or {}).get(table, ids))
        return value

    return AfterValidator(check)


def known_keys(ids: Collection[str] = (), *, table: str = "") -> BeforeValidator:
    """As `known`, for each key of a mapping."""

    def check(value: object, info: ValidationInfo) -> object:
        for key in value if isinstance(value, Mapping) else ():
            check_id(key, (info.context or {}).get(table, ids))
        return value

    return BeforeValidator(check)


def check_range(value: int, least: int, most: int, where: str) -> int:
    """For limits that depend on other values."""
    if not least <= value <= most:
        raise CodedError(Reason("data.out_of_range", least=least, most=most, value=value).at(where))
    return value


def check_id(value: object, ids: Collection[str]) -> None:
    if value not in ids:
        raise CodedError(unknown_word(Reason("overworld.id"), str(value), list(ids)))


Amount = Annotated[int, between(0, MOST)]
Positive = Annotated[int, between(1, MOST)]
CardId = Annotated[str, known(table="cards")]
MonsterId = Annotated[str, known(table="monsters")]
SiteId = Annotated[str, known(table="sites")]
Effects = Annotated[Mapping[str, Positive], known_keys(EFFECTS)]
"""With the rounds that each lasts."""
