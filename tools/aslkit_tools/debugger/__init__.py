"""Observes running ASL: the debugger and its stops, and the trace of calls."""
