"""The intermediate representation: plain data that leaves nothing about a run implicit.

Start at `nodes`. `lower` builds it, `passes` improve it, and each of `backends` spells it.
"""
