"""Reading the YAML files under data/ into validated types."""

from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from engine import folders

T = TypeVar("T")


class DataError(ValueError):
    """A data file is wrong. The message says where and why."""


class Record(BaseModel):
    """An immutable value that refuses fields it does not know, so that a slip in a data file is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)  # most are only ever parts of others


def read(path: Path, shape: type[T]) -> T:
    """Parsing is kept in the cache, since it would take a third of a command's start."""
    content = path.read_bytes()
    try:
        parsed = folders.kept(f"yaml-{sha256(content).hexdigest()[:32]}", lambda: yaml.load(content, yaml.CSafeLoader))
        return TypeAdapter(shape).validate_python(parsed)
    except (ValidationError, yaml.YAMLError) as error:
        raise DataError(f"{path.name}: {error}") from error
