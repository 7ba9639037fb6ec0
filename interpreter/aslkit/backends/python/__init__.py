"""Runs the IR as Python code, which starts at once. Start at `backend`, or at `functions`.

Every name in generated code has a prefix (`v_` local, `g_` global, `f_` subprogram), and every
string is written with `repr`, so nothing in a program can be taken for Python.
"""
