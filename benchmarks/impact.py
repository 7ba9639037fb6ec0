"""Checks `aslkit test --changed` against seeded edits to a copy of pto-spec.

    python benchmarks/impact.py WORK [--spec ROOT] [--edits N] [-j N]

After each edit it runs `--changed`, then every test that was left out: all of those must pass.
An edit that selects every test can hide no failure, so no test is run for it.
WORK holds the copy and the results so far, so an interrupted run goes on where it stopped.
Running it consents to pto-spec's generator. It needs git.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from measuring import ASLKIT, PTO_SPEC

CUBE = "asl/tile/model/execution/cube.asl"
GENERATOR = "scripts/generate-asl-decoders"
ATTEMPTS = 30
"""An edit that breaks the model or the generator selects every test, so another is drawn."""

FILTER = """\
import contextlib, io, pathlib, re, runpy
printed = io.StringIO()
with contextlib.redirect_stdout(printed), contextlib.suppress(SystemExit):
    runpy.run_path(str(pathlib.Path(__file__).with_name("original")), run_name="__main__")
pieces = re.split(r"(?m)^(?=(?:pure |readonly )?func )", printed.getvalue())
fit = [n for n, p in enumerate(pieces) if " == " in p and p.startswith("func Validate") is {}]
chosen = fit[{} % len(fit)]
pieces[chosen] = pieces[chosen].replace(" == ", " != ", 1)
print(end="".join(pieces))
"""
COLUMNS = "{:>3}  {:<22}{:>9}{:>8}{:>8}  {}"

Edit = Callable[[Path, Random], str]
"""Changes the copy, and says where."""


def main() -> None:
    args = parse_arguments()
    copy, journal = args.work / "spec", args.work / "results.jsonl"
    os.environ.setdefault("ASLKIT_CACHE_DIR", str(args.work / "cache"))
    prepare(args, copy)
    rows = list(map(json.loads, journal.read_text().splitlines())) if journal.exists() else []
    print(COLUMNS.format("", "Edit", "selected", "failed", "missed", "where"))
    for number in range(args.edits):
        if number == len(rows):
            rows.append(trial(args, copy, number))
            with journal.open("a") as file:
                print(json.dumps(rows[-1]), file=file)
        row = rows[number]
        counts = row["selected"], row["failed"], len(row["missed"])
        print(COLUMNS.format(number, row["kind"], *counts, row["where"]), flush=True)
    rows = rows[: args.edits]
    missed = [identity for row in rows for identity in row["missed"]]
    print(f"\n{sum(row['failed'] for row in rows):,} failures found, {len(missed):,} missed")
    sys.exit("\n".join(missed) or 0)


def parse_arguments() -> argparse.Namespace:
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=formatter)
    parser.add_argument("work", type=lambda text: Path(text).resolve(), metavar="WORK")
    parser.add_argument("--spec", type=Path, default=PTO_SPEC, metavar="ROOT")
    parser.add_argument("--edits", type=int, default=50, metavar="N")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count(), metavar="N")
    return parser.parse_args()


def prepare(args: argparse.Namespace, copy: Path) -> None:
    """Makes a repository of one commit, at which every test has run and passed."""
    ready = args.work / "ready"
    if ready.exists():
        return
    shutil.copytree(args.spec, copy, ignore=shutil.ignore_patterns(".git"), dirs_exist_ok=True)
    git(copy, "init", "-q")
    git(copy, "add", "-A")
    author = ["-c", "user.name=benchmark", "-c", "user.email=benchmark@invalid"]
    git(copy, *author, "commit", "-q", "--allow-empty", "-m", "Start")
    verdicts = run_tests(args, copy)
    if not verdicts or set(verdicts.values()) != {"passed"}:
        sys.exit("the tests must pass before any edit")
    ready.touch()


def trial(args: argparse.Namespace, copy: Path, number: int) -> dict[str, Any]:
    kind, edit = list(EDITS.items())[number % len(EDITS)]
    random = Random(number)
    for _ in range(ATTEMPTS):
        git(copy, "checkout", "-q", "--", ".")
        git(copy, "clean", "-qfd")
        where = edit(copy, random)
        if (listed := affected(copy)) is not None:
            break
    else:
        sys.exit(f"found no well-typed edit of the kind: {kind}")
    others = sorted(set(aslkit(copy, "test", "--list").split()) - listed)
    selected = run_tests(args, copy, "--changed") if others else {}
    assert selected is not None and (selected.keys() == listed or not others)
    (ids := args.work / "ids").write_text("\n".join(others))
    rest = run_tests(args, copy, "--ids-file", str(ids)) if others else {}
    assert rest is not None and sorted(rest) == others
    return {
        "kind": kind,
        "where": where,
        "selected": len(listed),
        "failed": sum(status != "passed" for status in selected.values()),
        "missed": [identity for identity, status in rest.items() if status != "passed"],
    }


def affected(copy: Path) -> set[str] | None:
    """None if the model or its generator is broken."""
    check = [*ASLKIT, "check", "--spec", str(copy), "--run-generators"]
    if subprocess.run(check, capture_output=True).returncode:
        return None
    return set(aslkit(copy, "test", "--changed", "--list").split())


def run_tests(args: argparse.Namespace, copy: Path, *options: str) -> dict[str, str] | None:
    """Each test's status, or None if the model or its generator is broken."""
    (path := args.work / "run.json").unlink(missing_ok=True)
    aslkit(copy, "test", *options, "-j", str(args.jobs), "--json", str(path))
    if not path.exists():
        return None
    tests = json.loads(path.read_text())["tests"]
    if any(each["code"] == "TEST_MODEL" for test in tests for each in test["diagnostics"]):
        return None
    return {test["id"]: test["status"] for test in tests}


def aslkit(copy: Path, *arguments: str) -> str:
    command = [*ASLKIT, *arguments, "--spec", str(copy), "--run-generators"]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode not in (0, 1, 2) or "internal error" in done.stderr:
        sys.exit(f"{done.stderr[-2000:]}\naslkit {' '.join(arguments)} did not finish")
    return done.stdout


def git(copy: Path, *arguments: str) -> None:
    subprocess.run(["git", "-C", str(copy), *arguments], check=True)


# ---- The edits ----


def rewriting(files: str, pattern: str, replace: str | Callable[[re.Match[str]], str]) -> Edit:
    """Rewrites one of all the matches in the files that a glob names."""

    def edit(copy: Path, random: Random) -> str:
        path, found = random.choice(matches(copy, files, pattern))
        new = found.expand(replace) if isinstance(replace, str) else replace(found)
        path.write_text(found.string[: found.start()] + new + found.string[found.end() :])
        line = found.string.count("\n", 0, found.start()) + 1
        return f"{path.relative_to(copy)}:{line}"

    return edit


def clashing(pattern: str, declaration: str) -> Edit:
    """Gives the model a declaration with a name that only tests had."""

    def edit(copy: Path, random: Random) -> str:
        taken = {found[0] for _, found in matches(copy, MODEL, r"\w+")}
        names = {found[1] for _, found in matches(copy, TESTS, pattern)}
        name = random.choice(sorted(names - taken - {"main"}))
        with (copy / CUBE).open("a") as file:
            print("\n" + declaration.format(name), file=file)
        return name

    return edit


def generating(*, validator: bool) -> Edit:
    """Negates a comparison in one function of the generator's output."""

    def edit(copy: Path, random: Random) -> str:
        script, choice = copy / GENERATOR, random.randrange(10_000)
        script.rename(script.with_name("original"))
        script.write_text(FILTER.format(validator, choice))
        return f"choice {choice}"

    return edit


def matches(copy: Path, files: str, pattern: str) -> list[tuple[Path, re.Match[str]]]:
    search = re.compile(pattern, re.MULTILINE).finditer
    return [(path, each) for path in sorted(copy.glob(files)) for each in search(path.read_text())]


def one_more(found: re.Match[str]) -> str:
    return f"{found[1]}{int(found[2]) + 1}"


MODEL, HANDLERS, TESTS = "asl/**/*.asl", "asl/**/model/**/*.asl", "tests/asl/**/*.asl"
EDITS: dict[str, Edit] = {
    "CUBE function": rewriting(CUBE, r"^begin$", "begin\n    assert FALSE;"),
    "comparison": rewriting(HANDLERS, r"^( +(?:if|elsif) [^/\n]*?) == ", r"\1 != "),
    "test's local": clashing(r"^ +(?:let|var) (\w+)", "constant {} = 1;"),
    "generated decoder": generating(validator=False),
    "order of labels": rewriting(MODEL, r"(enumeration \{\s*)(\w+)(,\s*)(\w+)", r"\1\4\3\2"),
    "deleted assignment": rewriting(HANDLERS, r"^( +)_\w+[^=\n]* = [^\n]*;$", r"\1pass;"),
    "constant": rewriting(MODEL, r"^(constant \w+[^=\n]*= )(\d+)\b", one_more),
    "test's function": clashing(r"^func (\w+)\(\)$", "func {}()\nbegin\n    pass;\nend;"),
    "generated validator": generating(validator=True),
    "returned value": rewriting(MODEL, r"^( +return )TRUE;", r"\1FALSE;"),
    "bound of a type": rewriting(MODEL, r"^(type \w+ of integer *\{0\.\.)(\d+)\b", one_more),
    "initialiser": rewriting(MODEL, r"^(var \w+ *: *boolean);", r"\1 = TRUE;"),
    "operator": rewriting(HANDLERS, r"^( +[^/\n]*?) && ", r"\1 || "),
    "test": rewriting(TESTS, r"^( +assert [^\n]*?) == ", r"\1 != "),
    "hook": rewriting(MODEL, r"^((?:\w+ )?implementation func [^;]*?^begin)$", r"\1 assert FALSE;"),
    "loop bound": rewriting(HANDLERS, r"^( +for \w+ = )(0)\b", one_more),
}


if __name__ == "__main__":
    main()
