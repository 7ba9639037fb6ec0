"""Argument parsing and printing only. Start at `main`."""
