"""Runs programs on a specification.

`description` reads how its machine is driven, `driver` turns that into ASL, and a `Simulator` calls
that ASL. `runs` has what `aslkit sim` does with one program, and `batches` with several.
"""
