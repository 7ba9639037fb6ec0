"""Runs ASL a piece at a time, in this process: `eval`, `call`, `repl` and the debugger.

`loop.Shell` takes inputs from a `terminal` or a `script`, and runs them or their `commands`.
"""
