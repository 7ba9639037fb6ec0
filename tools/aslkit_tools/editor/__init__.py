"""The language server. Start at `server`, which has the protocol, and `project`, which has state.

Every feature is a function of a `View`, which never changes, so each runs on its own thread.
"""
