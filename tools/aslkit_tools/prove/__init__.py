"""Asks an SMT solver about ASL: properties, differences in behaviour, and inputs for tests.

`asking` sends each question to a worker, where `search` decides it.
"""
