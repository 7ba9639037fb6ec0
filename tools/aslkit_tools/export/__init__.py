"""Writes a specification's machine as a C library.

`library/` is copied as it is. The rest is generated: the model and the simulator's driver as C,
and `machine.h`, which has what the library needs of the machine's description.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from pathlib import Path

import attrs

from aslkit import Source, inspection
from aslkit_tools.errors import CommandError
from aslkit_tools.loading import Workspace
from aslkit_tools.project.output import write_together
from aslkit_tools.shipped import PREFIX
from aslkit_tools.sim import driver
from aslkit_tools.sim.description import Description

_LIBRARY = Path(__file__).with_name("library")
_HEADER, _VERSION_MACRO = "aslkit.h", b"#define ASLKIT_INTERFACE_VERSION"
_ENTRIES = {
    "RESET": "Sim_reset",
    "RUN": "SimRun",
    "GET_PC": "Sim_pc",
    "SET_PC": "Sim_set_pc",
    "READ_BYTE": "Sim_read_byte",
    "WRITE_BYTE": "Sim_write_byte",
    "SET_DEVICES": "SimSetDevices",
    "ADD_STOP": "SimExportAddStop",
    "REPORT": "SimExportReport",
    "PRINT_REASON": "SimExportPrintReason",
}
_HOOKS = {
    "ON_READ": "SimDeviceRead",
    "ON_WRITE": "SimDeviceWrite",
    "ON_RECORD": "SimExportRecord",
    "ON_PROGRESS": "SimExportProgress",
}


def export(workspace: Workspace, folder: Path) -> Description:
    """The folder must be new, empty, or an earlier export. Files of other names stay."""
    header = folder / _HEADER
    is_ours = header.is_file() and _VERSION_MACRO in header.read_bytes()
    if folder.exists() and any(folder.iterdir()) and not is_ours:
        raise CommandError(f"{folder} is not empty, and is no earlier export; choose another")
    description, model = driver.load_model(workspace)
    own = Source.read(Path(__file__).with_name("export.asl"), f"{PREFIX}export.asl")
    with workspace.listener.working("Writing the model as C"):
        built = driver.build(attrs.evolve(description, sources=(*description.sources, own)), model)

        def symbols(names: Mapping[str, str]) -> dict[str, str]:
            return {number: built.symbol(name) for number, name in names.items()}

        entries = _ENTRIES | {name: name for name in _accessors(description)}
        texts = inspection.standalone(
            built.program, symbols(entries), symbols(_HOOKS), built.listening
        )
    texts["machine.h"] = "\n".join([*_machine_header(description), ""])
    files = {path.name: path.read_bytes() for path in _LIBRARY.iterdir()}
    files |= {name: text.encode() for name, text in texts.items()}
    write_together({folder / name: data for name, data in files.items()})
    return description


def _accessors(machine: Description) -> Iterator[str]:
    yield from (f"Sim_symbol_{name}" for name in machine.symbols)
    for number, file in enumerate(machine.registers):
        yield f"Sim_get{number}"
        if file.write:
            yield f"Sim_set{number}"


def _machine_header(machine: Description) -> Iterator[str]:
    elf_machine = -1 if machine.elf_machine is None else machine.elf_machine
    yield f"enum {{ MACHINE_BITS = {machine.bits}, ELF_MACHINE = {elf_machine} }};"
    yield "static const Symbol symbols[] = {"
    for name in machine.symbols:
        yield f"    {{{inspection.c_string(name)}, Sim_symbol_{name}}},"
    if machine.stop:
        yield f"    {{{inspection.c_string(machine.stop)}, ADD_STOP}},"
    yield "    {NULL, 0},\n};\nstatic const Register registers[] = {"
    for number, file in enumerate(machine.registers):
        entries = f"Sim_get{number}, {f'Sim_set{number}' if file.write else 0}"
        for index, name in file.names.items():
            names = f"{inspection.c_string(name)}, {inspection.c_string(f'{file.name}{index}')}"
            yield f"    {{{names}, {number}, {index}, {entries}}},"
    yield "    {NULL, NULL, 0, 0, 0, 0},\n};"
