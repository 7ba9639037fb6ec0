"""Write random programs of legal instructions, each with the log that it must give.

Run SEED.elf on a design or another simulator, and compare its trace with SEED's log, or give it to
`aslkit sim --compare`. The same seed and specification always give the same files.
"""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from aslkit import Source
from aslkit_tools.cli import options
from aslkit_tools.console import flags, output
from aslkit_tools.console.errors import Exit
from aslkit_tools.project.output import require_writable, write_together
from aslkit_tools.sim import logs
from aslkit_tools.sim.stimuli import Generator

EXAMPLES = """
aslkit stimuli --spec aslkit:riscv --out stimuli --length 100
aslkit stimuli --spec aslkit:riscv --out stimuli --length 50 --seed 7 --count 2 --without 'DIV*'
"""

_SUFFIXES = {"jsonl": ".jsonl", "spike": ".log"}


def configure(parser: ArgumentParser) -> None:
    add, repeated = parser.add_argument, flags.REPEATED
    add("--out", type=Path, metavar="DIR", required=True, help="where to write")
    add("--seed", dest="first", type=flags.whole, default=0, metavar="N", help="(default: 0)")
    add("--count", type=flags.positive, default=1, metavar="N", help="programs, from that seed on")
    add("--length", type=flags.positive, default=1000, metavar="N", help="(default: %(default)s)")
    add("--only", metavar="GLOB", help="choose from these mnemonics (repeatable)", **repeated)
    add("--without", metavar="GLOB", help="leave these out (repeatable)", **repeated)
    add("--frame", type=Path, metavar="FILE", help="the assembly to put around the random code")
    add("--log-format", choices=logs.FORMATS, default="jsonl", help="(default: %(default)s)")
    options.add(parser, *options.MODEL, "patch", "config", "backend", "error-format")


def run(args: Namespace) -> int:
    seeds, suffix = range(args.first, args.first + args.count), _SUFFIXES[args.log_format]
    for seed in seeds:
        require_writable(args.out / f"{seed}.elf", suffixes=[".elf"])
        require_writable(args.out / f"{seed}{suffix}", suffixes=[suffix])
    workspace = options.open_workspace(args)
    generator = Generator(
        workspace, args.frame and Source.read(args.frame), args.only, args.without
    )
    for note in generator.machine.notes:
        output.say(f"note: {note}")
    for seed in seeds:
        path = args.out / f"{seed}.elf"
        with workspace.listener.working(f"Growing {path}", args.length) as meter:
            stimulus = generator.stimulus(seed, args.length, args.log_format, meter)
        write_together({path: stimulus.elf, path.with_suffix(suffix): stimulus.log.encode()})
        sizes = output.count(stimulus.steps, "step"), output.count(stimulus.mnemonics, "mnemonic")
        output.say(f"Wrote {path} and {seed}{suffix}: {', '.join(sizes)}")
    workspace.listener.diagnose(generator.failures)
    return Exit.OK
