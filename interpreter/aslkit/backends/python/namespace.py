"""The globals in which generated code runs. What it lacks is loaded when it is first named."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from aslkit.backends.python.ownership import own
from aslkit.backends.python.resets import Memo
from aslkit.ir.primitives import PRIMITIVES
from aslkit.values import arrays, definedness, failures, reals

Namespace = dict[str, Any]

_HELPERS: list[Callable[..., Any]] = [
    *(abs, bytearray, id, next, range, type, AssertionError, Memo, own, reals.reduced),
    *(arrays.element_at, arrays.keys, arrays.replaced),
    *(definedness.Marked, definedness.mark, definedness.depending_on, definedness.sliced),
]
_ON_REALS = {"add": reals.add, "sub": reals.sub, "mul": reals.mul, "divide": reals.divide}
_ON_AGGREGATES = frozenset({"filled", "fill"})


def new_namespace(load: Callable[[str], Any], *, carries_marks: bool) -> Namespace:
    """`load` gives what a missing name stands for, or raises `KeyError`."""
    computing = {f"p_{name}": PRIMITIVES[name] for name in PRIMITIVES.keys() - _ON_AGGREGATES}
    computing |= {f"real_{name}": operation for name, operation in _ON_REALS.items()}
    namespace: Namespace = {
        **vars(failures),
        **{helper.__name__: helper for helper in _HELPERS},
        **{f"p_{name}": PRIMITIVES[name] for name in _ON_AGGREGATES},
        **{name: definedness.lifted(f) if carries_marks else f for name, f in computing.items()},
    }
    namespace["ones"] = b"\1".__mul__
    namespace["__builtins__"] = _Loader(load)
    namespace["library"] = lambda name, symbol, *rest: definedness.library(
        name, namespace.get(symbol) or load(symbol), *rest
    )
    return namespace


class _Loader(dict[str, Any]):
    """Stands where Python's builtins would, so it sees each name that the namespace lacks."""

    def __init__(self, load: Callable[[str], Any]) -> None:
        self._load = load

    def __missing__(self, name: str) -> Any:
        return self._load(name)
