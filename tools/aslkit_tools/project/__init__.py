"""Finds and reads a specification. It never parses or compiles ASL, and never writes to the tree.

`find` gives a `Specification`, and `assemble` gives the ASL text of its model and tests.
"""

from aslkit_tools.project import trust
from aslkit_tools.project.assembly import Assembly, assemble
from aslkit_tools.project.discovery import find
from aslkit_tools.project.layouts import Layout
from aslkit_tools.project.problems import SpecificationError
from aslkit_tools.project.records import Clause, Decision, Page, Record, State, Test, Unit
from aslkit_tools.project.settings import Settings, Waiver
from aslkit_tools.project.specification import Specification
