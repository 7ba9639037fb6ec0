"""Turns the IR into formulas for Z3. Start at `execution`.

A value is plain while it is known, and a term otherwise, so only what is unknown costs anything.
"""
