"""The passes that every back end wants, in order."""

from __future__ import annotations

import attrs

from aslkit.ir import nodes as ir
from aslkit.options import Options
from aslkit.passes.decisions import with_switches
from aslkit.passes.fills import with_fills


def optimised(function: ir.Function, options: Options) -> ir.Function:
    def improved(block: ir.Block) -> ir.Block:
        block = tuple([ir.with_blocks(node, improved) for node in block])
        return with_switches(with_fills(block, counts_steps=options.counts_steps))

    return attrs.evolve(function, body=improved(function.body)) if options.optimise else function
