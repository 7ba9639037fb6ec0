"""Rewrites of the IR, one a file. None changes what a program does, or how it fails.

`folding` and `ranges` work while nodes are made. `pipeline` runs the others on whole functions.
"""
