"""Writes to the terminal: results, diagnostics, progress and errors."""
