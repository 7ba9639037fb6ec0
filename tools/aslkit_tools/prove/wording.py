"""Verdicts as text and as JSON."""

from __future__ import annotations

import json
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from aslkit.inspection import Form, Value
from aslkit_tools import shipped
from aslkit_tools.introspection.literals import to_json
from aslkit_tools.loading import ModelRequest
from aslkit_tools.prove import examples
from aslkit_tools.prove.verdicts import Example, Observed, Verdict

Quote = Callable[[str], str]

_MOST_LISTED = 8
_MOST_WRITTEN = 4096
"""The elements of an argument. Of a larger one, JSON has only the parts that matter."""


def example_lines(example: Example, quote: Quote) -> Iterator[str]:
    if example.arguments:
        yield f"with {_listed(example.arguments, quote)}"
    if example.state:
        yield f"from a state of the solver's choosing, in which {_listed(example.state, quote)}"
    if example.choices:
        given = ("its usual value" if it.raw is None else quote(str(it)) for it in example.choices)
        yield f"where ARBITRARY gives {', then '.join(given)}"
    if example.seed is not None:
        yield f"where ARBITRARY follows {quote(f'--seed {example.seed}')}"


def outcome(observed: Observed, quote: Quote, other: Observed | None = None) -> str:
    """Beside an `other`, it tells of the state and the output only where they differ."""
    failure, result = observed.failure, observed.result
    if failure:
        place = f" at {quote(str(failure.location))}" if failure.location else ""
        parts = [f"fails{place} with {failure.code}: {quote(failure.message)}"]
    else:
        parts = [f"returns {quote(str(result))}" if result else "returns"]
    if other and bool(failure) == bool(other.failure):
        if left := {it.path: it.before for it in examples.differences(observed, other, "result")}:
            left.pop("result", None)  # Parts of it are listed, since a long one is cut short.
            parts += [f"leaves {_listed(left, quote)}"] if left else []
        if observed.printed != other.printed:
            parts.append(f"prints {quote(json.dumps(observed.printed))}")
    return ", and ".join(parts)


def command(
    example: Example | None, request: ModelRequest, *, is_property: bool = False
) -> str | None:
    """It runs the example. None can where that needs particular values of `ARBITRARY`."""
    if example is None or example.choices:
        return None
    flags = [f"--patch={shipped.patch_name(path) or path}" for path in request.patches]
    flags += [f"--config={name}={value}" for name, value in request.options.config]
    flags += [f"--seed={example.seed}"] if example.seed is not None else []
    if request.files and not request.spec:
        call = f"{'println ' if is_property else '- = ' * example.has_result}{example.call};"
        body = " ".join([*examples.preparation(example), call, "return 0;"])
        main = f"func main() => integer begin {body} end;"
        run = ["aslkit", "run", *map(str, request.files), *flags, "--patch=/dev/stdin"]
        return f"printf %s {shlex.quote(main)} | {shlex.join(run)}"
    places = {"spec": request.spec, "settings": request.settings}
    flags[:0] = [f"--{name}={path}" for name, path in places.items() if path]
    flags += ["--run-generators"] if request.run_generators else []
    flags += [f"--patch={path}" for path in request.files]
    return shlex.join(["aslkit", "eval", *flags, examples.code_of(example)])


def as_json(verdict: Verdict, repeat: str | None, sides: Sequence[str]) -> dict[str, Any]:
    """Without the status. `repeat` is its `command`, and `sides` has a key for each program."""
    example, place = verdict.example, verdict.location
    if example is None:
        where = place and {"path": place.file, "line": place.line, "column": place.column}
        return {"reason": verdict.reason, "location": where} if verdict.reason else {}
    whole = {name: it for name, it in verdict.observed[-1].declared.items() if _is_small(it.form)}
    rest = {path: it for path, it in example.arguments.items() if examples.root(path) not in whole}
    return {
        "arguments": _values(whole | rest),
        "state": _values(example.state),
        "arbitrary": [
            None if it.raw is None else to_json(it.raw, it.form) for it in example.choices
        ],
        "seed": example.seed,
        "code": examples.code_of(example),
        "command": repeat,
        **{side: _observed(each) for side, each in zip(sides, verdict.observed, strict=True)},
    }


def _is_small(form: Form, room: float = _MOST_WRITTEN) -> bool:
    match form:
        case ("array", length, element):
            return length <= room and _is_small(element, room / max(length, 1))
        case ("tuple", forms):
            return all(_is_small(inner, room) for inner in forms)
        case ("record", _, fields):
            return all(_is_small(inner, room) for _, _, inner in fields)
    return True


def _observed(observed: Observed) -> dict[str, Any]:
    return {
        "result": observed.result and str(observed.result),
        "failure": observed.failure and observed.failure.to_json(),
        "changes": _values({change.path: change.after for change in observed.changes}),
        "output": observed.printed,
    }


def _values(values: Mapping[str, Value]) -> dict[str, Any]:
    return {path: to_json(value.raw, value.form) for path, value in values.items()}


def _listed(values: Mapping[str, Value], quote: Quote) -> str:
    shown = [quote(f"{path} = {value}") for path, value in list(values.items())[:_MOST_LISTED]]
    more = len(values) - len(shown)
    return ", ".join(shown) + (f", and {more:,} more" if more else "")
