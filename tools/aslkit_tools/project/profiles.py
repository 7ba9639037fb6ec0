"""Execution profiles: the patches that some tests need on top of the model."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from aslkit import Diagnostic, Source
from aslkit.inspection import Location, did_you_mean
from aslkit_tools.project import headers
from aslkit_tools.project.layouts import PROFILES_FILE
from aslkit_tools.project.problems import ProblemCode
from aslkit_tools.project.tree import Tree, stays_inside


@attrs.frozen
class Profile:
    name: str | None = None
    patches: tuple[Source, ...] = ()
    problem: Diagnostic | None = None
    """Why no test can run under it."""


@attrs.frozen
class Profiles:
    default: Profile = Profile()
    assigned: Mapping[str, Profile] = attrs.Factory(dict)
    """By test id."""


def read_profiles(tree: Tree) -> Profiles:
    if not tree.exists(PROFILES_FILE):
        return Profiles()
    text = tree.text(PROFILES_FILE)
    problems: list[Diagnostic] = []
    file = headers.parse_file(PROFILES_FILE, text, problems)
    if file is None:
        return Profiles(Profile(problem=problems[0]))
    table, assignments = file.table("profiles"), file.table("assignments")
    inputs = {name: table.table(name).strings("inputs") for name in table.data}
    names = {test: assignments.string(test) for test in assignments.data}
    default = file.string("default_profile")
    if problems:
        # Any test might need a patch, so none can be given a verdict.
        return Profiles(Profile(problem=problems[0]))
    known = {name: _profile(tree, text, name, paths) for name, paths in inputs.items()}

    def named(name: str | None) -> Profile:
        if name is None:
            return Profile()
        if name in known:
            return known[name]
        message = f"there is no execution profile `{name}`"
        problem = Diagnostic(
            ProblemCode.UNKNOWN_ID, message, place(text, name), did_you_mean(name, known)
        )
        return Profile(name, problem=problem)

    # The default profile need not be spelled out: it then has no patches.
    if default is not None:
        known.setdefault(default, Profile(default))
    return Profiles(named(default), {test: named(name) for test, name in names.items()})


def place(text: str, value: str) -> Location:
    return Location(PROFILES_FILE, headers.line_at(text, max(text.find(f'"{value}"'), 0)))


def _profile(tree: Tree, text: str, name: str, inputs: tuple[str, ...]) -> Profile:
    paths = [path for path in inputs if path.endswith(".asl")]
    for path in paths:
        if not (stays_inside(path) and tree.exists(path)):
            message = f"the profile `{name}` needs {path}, which is no file of the specification"
            return Profile(
                name, problem=Diagnostic(ProblemCode.BROKEN_LINK, message, place(text, path))
            )
    return Profile(name, tuple(Source(path, tree.text(path)) for path in paths))
