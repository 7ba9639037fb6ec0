"""Runs ASL in this process, against a model: `run`, `eval` and `call`."""
