"""What the models and cross-checks of every game's rules.yaml are made of."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from tabletop_lua.content.places import Map

Place = tuple[str | int, ...]
Problem = tuple[Place, str]
"""The path of the value to mend, and a message."""

Count = Annotated[int, Field(ge=0, le=99)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _tell_keys(cls, data: object) -> object:
        """So that the message about an unknown key can list the known ones."""
        if isinstance(data, Map):
            data.accepts = [field.alias or name for name, field in cls.model_fields.items()]
        return data


def matching(pattern: str, expected: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"{text!r} is not {expected}")
        return text

    return AfterValidator(check)


def repeats(table: Place, key: str, values: Sequence[object]) -> Iterator[Problem]:
    """The entries of a table whose `key` an earlier entry has."""
    for index, value in enumerate(values):
        if value in values[:index]:
            first = values.index(value) + 1
            yield (*table, index, key), f"{key} {value} is already used by entry {first}; merge the two or change one"
