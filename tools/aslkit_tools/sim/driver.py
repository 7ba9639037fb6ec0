"""Adds to a model the ASL that runs programs on it: `driver.asl`, and its description's templates.

Effects are heard through taps (`Options.taps`), so the model's own text needs no change, and a run
that lists no effects has the code of `before` alone.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

import attrs

from aslkit import Program, Source, inspection
from aslkit.inspection import Declaration, Options
from aslkit_tools.loading import Workspace
from aslkit_tools.project import SpecificationError
from aslkit_tools.project.problems import ProblemCode
from aslkit_tools.shipped import PREFIX
from aslkit_tools.sim.description import Description, Template, describe

SHARED_FILE = f"{PREFIX}sim/driver.asl"
REFUSED = "SimIsRefused"
"""Set on entry to the description's `refusal`, so that the call can be explained as a write."""

_ADDRESS = "address_: bits(64)"
_FUNCTIONS = {
    "reset": ("()", "{}"),
    "step": ("()", "{}"),
    "pc": ("() => bits(64)", "return ZeroExtend{{64}}({});"),
    "set_pc": (f"({_ADDRESS})", "{}"),
    "instruction": ("() => bits(64)", "return ZeroExtend{{64}}({});"),
    "length": ("() => integer", "return {};"),
    "read_byte": (f"({_ADDRESS}) => bits(8)", "return {};"),
    "write_byte": (f"({_ADDRESS}, value_: bits(8))", "{}"),
    "mode": ("() => integer", "return {};"),
    "host": ("()", "{}"),
    "call": (f"({_ADDRESS})", "{}"),
}
"""For each key of the description: the signature of `Sim_KEY`, and its body."""


@attrs.frozen(eq=False)
class Driver:
    description: Description
    program: Program
    quiet: Options
    listening: Options
    """The variant that records effects, and serves devices."""

    def symbol(self, name: str) -> str:
        return _subprograms(self.program, name)[0].facts().symbol


def load_model(workspace: Workspace) -> tuple[Description, Program]:
    """The model has the description's patches, before the user's."""
    description = describe(workspace.spec, [*workspace.assembly.model, *workspace.patches])
    return description, workspace.load(description.patches)


def build(description: Description, model: Program) -> Driver:
    """Raises `StaticError` for a template that does not check, at its line of the description."""
    quiet = {name: [it] for name, it in description.before.items()}
    listening = dict(quiet)
    for name, template in description.effects.items():
        listening[name] = [template, *quiet.get(name, ())]
    if refusal := description.refusal:
        mark = attrs.evolve(refusal, text=f"{REFUSED} = TRUE;")
        listening[refusal.text] = [mark, *listening.get(refusal.text, ())]
    tapped = {name: _tapped(model, name, templates[0]) for name, templates in listening.items()}
    sources = [
        Source.read(Path(__file__).with_name("driver.asl"), SHARED_FILE),
        Source(description.path, f"var {REFUSED}: boolean;"),
        *description.sources,
        *_functions(description),
        *_taps("Sim_before_", quiet, tapped),
        *_taps("Sim_effects_", listening, tapped),
    ]
    program = model.extend(sources)

    def variant(prefix: str, names: Mapping[str, object]) -> Options:
        pairs = ((tapped[name], _subprograms(program, prefix + name)[0]) for name in names)
        return Options(taps=tuple([(a.facts().symbol, b.facts().symbol) for a, b in pairs]))

    variants = variant("Sim_before_", quiet), variant("Sim_effects_", listening)
    return Driver(description, program, *variants)


def _functions(description: Description) -> Iterator[Source]:
    narrow = f"[{description.bits - 1}:0]"
    address, value = f"address_{narrow}", f"value_{narrow}"
    for key, (signature, body) in _FUNCTIONS.items():
        header = f"Sim_{key}{signature}"
        if template := description.templates.get(key):
            text = template.fill(address=address, value="value_")
            yield _function(header, body.format(text), template)
        else:
            nothing = "return 0;" if "=>" in signature else "pass;"
            yield Source(description.path, f"func {header} begin {nothing} end;")
    for name, template in description.symbols.items():
        yield _function(f"Sim_symbol_{name}({_ADDRESS})", template.fill(address=address), template)
    for number, file in enumerate(description.registers):
        yield Source(description.path, f"constant SimFile_{file.name} = {number};")
        index = f"index_: integer{{{min(file.names)}..{max(file.names)}}}"
        body = f"return ZeroExtend{{64}}({file.read.fill(index='index_')});"
        yield _function(f"Sim_get{number}({index}) => bits(64)", body, file.read)
        if file.write:
            body = file.write.fill(index="index_", value=value)
            yield _function(f"Sim_set{number}({index}, value_: bits(64))", body, file.write)


def _taps(
    prefix: str, templates: Mapping[str, list[Template]], tapped: Mapping[str, Declaration]
) -> Iterator[Source]:
    for name, parts in templates.items():
        body = " ".join(part.fill() for part in parts)
        yield _function(f"{prefix}{name}{_inputs(tapped[name])}", body, parts[0])


def _inputs(subprogram: Declaration) -> str:
    """Its parameters and arguments as they are written, on one line."""
    text, depth = subprogram.text, 0
    inputs, previous = "", subprogram.member.name_span[1]
    for kind, word, start, end in inspection.lenient_tokens(text, previous):
        inputs, previous = inputs + " " * (start > previous) + word, end
        depth += (kind in ("(", "{")) - (kind in (")", "}"))
        if kind == ")" and not depth:
            break
    return inputs


def _function(header: str, body: str, template: Template) -> Source:
    """The body starts on the template's own line."""
    place = template.location
    return Source(place.file, f"func {header} begin {body}\nend;", place.line)


def _tapped(model: Program, name: str, template: Template) -> Declaration:
    found = _subprograms(model, name)
    if len(found) != 1:
        message = f"the model has {len(found) or 'no'} subprograms named `{name}`, and needs one"
        raise SpecificationError.of(ProblemCode.BAD_SETTINGS, message, template.location)
    return found[0]


def _subprograms(program: Program, name: str) -> list[Declaration]:
    return [
        Declaration(layer, number)
        for layer in inspection.layers(program)
        for number in layer.tables.overloads.get(name, ())
        if not layer.is_library
    ]
