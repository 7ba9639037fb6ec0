"""Traceability: one graph of a specification, its findings, and the evidence about its files.

`analyse` gives a `Trace`, and `evidence.documents` the documents made from one. Nothing here
compiles or runs ASL.
"""

from aslkit_tools.trace.analysis import Trace, analyse, analyse_files
from aslkit_tools.trace.findings import Finding
from aslkit_tools.trace.gates import Gate
from aslkit_tools.trace.graph import Graph, Link, Relation
from aslkit_tools.trace.results import ResultState
