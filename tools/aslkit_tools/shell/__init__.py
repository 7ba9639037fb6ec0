"""The interactive shell.

`repl.Shell` takes inputs from a `terminal` or a `script`, and runs them or their `commands`.
"""
