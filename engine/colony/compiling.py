"""How the search becomes machine code. Only `solve` imports the modules that use this, as Numba is slow to load."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime.nrt import rtsys

from engine.folders import cache, digest

Function = TypeVar("Function", bound=Callable[..., Any])

# Without its runtime (`_nrt`) Numba counts no references at each call, and compiled code can allocate nothing.
OPTIONS: dict[str, Any] = {"nogil": True, "fastmath": {"contract"}, "error_model": "numpy", "_nrt": False}

# A folder for each version of the source, since Numba misses a change to a function in another file.
numba.config.CACHE_DIR = str(cache() / f"colony-{digest(['engine/colony/*.py'])}")  # type: ignore[attr-defined]


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(**OPTIONS)(function))


def compiled_once(function: Function) -> Function:
    """Kept on disk, with all that it calls."""
    dispatcher: Any = compiled(function)
    dispatcher._cache = _BareCache(function)  # type: ignore[no-untyped-call]
    return cast(Function, dispatcher)


class _BareCache(FunctionCache):
    """Numba's own first loads all that it can compile, in 0.3 s and 22 MB. Kept code needs only the runtime."""

    def load_overload(self, sig: object, target_context: object) -> Any:
        rtsys.initialize(target_context)
        return self._load_overload(sig, target_context)  # type: ignore[no-untyped-call]
