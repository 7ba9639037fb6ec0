"""The passes that every back end wants, in order."""

from __future__ import annotations

from functools import partial

import attrs

from aslkit.ir import nodes as ir
from aslkit.options import Options
from aslkit.passes.decisions import with_switches
from aslkit.passes.fills import with_fills
from aslkit.passes.ladders import Ladders


def optimised(function: ir.Function, options: Options) -> ir.Function:
    if not options.optimise:
        return function
    ladders = Ladders(function.slots)
    body = _improved(options, ladders, function.body)
    return attrs.evolve(function, body=body, sites=ladders.renumbered(function.sites))


def _improved(options: Options, ladders: Ladders, block: ir.Block) -> ir.Block:
    """Not a closure, whose cycle would leave the trees to the garbage collector."""
    inner = partial(_improved, options, ladders)
    block = tuple([ir.with_blocks(node, inner) for node in block])
    block = ladders.without_hits(block) if options.covers else block
    return with_switches(with_fills(block, counts_steps=options.counts_steps))
