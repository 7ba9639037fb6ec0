"""Runs the IR as native code. Start at `backend`, at `functions`, or at `runtime/asl.h`.

Nothing in a program can be taken for C: its names are numbered or prefixed, its strings are
escaped byte by byte, and the words of its failures stay in Python.
"""
