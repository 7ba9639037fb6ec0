"""Selects AVS tests, runs them, and remembers which failed."""
