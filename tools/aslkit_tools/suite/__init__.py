"""Selects, schedules and reports AVS tests.

`selection` chooses tests, `schedule` turns them into `jobs` for an executor such as `pool`, and
`results` and `junit` record what happened. Every worker imports this file, so it imports nothing.
"""
