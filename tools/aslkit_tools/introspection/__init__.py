"""Reads a loaded program: its declarations by name, and its values as text and JSON."""
