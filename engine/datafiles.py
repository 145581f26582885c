"""Reading the YAML files under data/ into validated types."""

from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

T = TypeVar("T")


class DataError(ValueError):
    """A data file is wrong. The message says where and why."""


class Record(BaseModel):
    """An immutable value that refuses fields it does not know, so that a slip in a data file is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid")


def read(path: Path, shape: type[T]) -> T:
    try:
        return TypeAdapter(shape).validate_python(yaml.load(path.read_bytes(), yaml.CSafeLoader))
    except (ValidationError, yaml.YAMLError) as error:
        raise DataError(f"{path.name}: {error}") from error
