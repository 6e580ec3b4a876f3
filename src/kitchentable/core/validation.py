"""Checking plain data that a person wrote, such as a position, with pydantic.

Importing pydantic takes about a tenth of a second, so only what needs it should import this.
"""

import reprlib
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from kitchentable.core.errors import CodedError, Reason

M = TypeVar("M", bound=BaseModel)

TYPES = {"int": "int", "bool": "bool", "string": "str", "float": "float", "list": "list"}


class Model(BaseModel):
    """An unknown key is an error, and no value is converted. A validator raises `CodedError`."""

    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: object) -> object:
        data = cls.expanded(data)
        if not isinstance(data, Mapping):
            raise CodedError("data.not_a_mapping", value=reprlib.repr(data))
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in data:
            if key not in known:
                raise CodedError("data.unknown_key", key=reprlib.repr(key), known=known)
        return dict(data)

    @classmethod
    def expanded(cls, data: object) -> object:
        """For a model that also takes a shorthand, such as a name alone."""
        return data


def between(least: int, most: int) -> AfterValidator:
    def check(value: int) -> int:
        if not least <= value <= most:
            raise CodedError("data.out_of_range", least=least, most=most, value=value)
        return value

    return AfterValidator(check)


def one_of(choices: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in choices:
            raise CodedError("data.not_a_choice", known=list(choices), value=reprlib.repr(value))
        return value

    return AfterValidator(check)


def validated(model: type[M], data: object, where: str, context: Any = None) -> M:
    """Raises the first fault as a `CodedError` that names its place, as in position.sides[0]."""
    try:
        return model.model_validate(data, context=context)
    except ValidationError as error:
        fault = error.errors()[0]
        path = "".join(f"[{at}]" if isinstance(at, int) else f".{at}" for at in fault["loc"])
        raise CodedError(reason_for(fault).at(where + path)) from None


def reason_for(fault: ErrorDetails) -> Reason:
    cause, value = fault.get("ctx", {}).get("error"), reprlib.repr(fault["input"])
    if isinstance(cause, CodedError):
        return cause.reason
    if fault["type"] == "missing":
        return Reason("data.missing")
    if fault["type"] in ("dict_type", "mapping_type"):
        return Reason("data.not_a_mapping", value=value)
    if kind := TYPES.get(fault["type"].removesuffix("_type")):
        return Reason("data.wrong_type", type=kind, value=value)
    return Reason("data.invalid", rule=fault["msg"], value=value)
