"""Asks an SMT solver about ASL: properties, differences in behaviour, and inputs for tests.

`asking` sends each of `questions` to a worker, where `search` decides it.
"""
