"""Keeping compiled regular expressions between starts, as Python keeps compiled modules.

Ladle's phrasing comes to some 1,500 of them, and compiling those would take a quarter of a start. `re` has no public
way to store one, since its pickle holds only the source. A test holds what is kept here to what `re` would make.
"""

import marshal
import sys
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from engine import folders

Program = tuple[Any, ...]  # flags, code and groups, from which the matching engine makes a pattern

_compiler: Any = import_module("re._compiler")


@contextmanager
def kept_patterns() -> Iterator[None]:
    """Only for loading, since a pattern that is made in a turn may hold someone's words."""
    path = folders.cache() / f"patterns-{folders.digest(['bot/cli/patterns.py'], salt=sys.version)}.marshal"
    kept: dict[tuple[str, int], Program] = marshal.loads(path.read_bytes()) if path.exists() else {}
    used, afresh = {}, _compiler.compile

    def compiled(source: object, flags: int = 0) -> object:
        if type(source) is not str:
            return afresh(source, flags)
        program = used[source, int(flags)] = kept.get((source, flags)) or _program(source, int(flags))
        all_flags, code, *groups = program
        return _compiler._sre.compile(source, all_flags, array("I", code).tolist(), *groups)

    _compiler.compile = compiled
    try:
        yield
    finally:
        _compiler.compile = afresh
    if used.keys() - kept.keys():
        with folders.replacing(path) as draft:
            draft.write_bytes(marshal.dumps(used))


def _program(source: str, flags: int) -> Program:
    parsed = _compiler._parser.parse(source, flags)
    code, state = array("I", _compiler._code(parsed, flags)).tobytes(), parsed.state
    names = {number: name for name, number in state.groupdict.items()}
    return flags | state.flags, code, state.groups - 1, state.groupdict, (*map(names.get, range(state.groups)),)
