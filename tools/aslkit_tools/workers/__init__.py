"""Runs jobs in child processes, here or on a cluster. Start at `jobs`."""
