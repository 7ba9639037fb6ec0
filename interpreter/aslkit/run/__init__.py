"""A linked program, running. Start at `engine`; `session` adds input typed by a user."""
