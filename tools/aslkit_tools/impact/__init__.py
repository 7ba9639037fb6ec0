"""Which tests an edit can affect. In doubt, a test is affected.

`keys` reduces a model and a test to what linking them depends on, and a `survey` holds that for
one state of a specification: today's, or that of a `baseline`. `reasons` compares two surveys,
helped by what the `ledger` recalls of earlier runs. `tracker` puts these together, and `links`
goes on to units, clauses and ADRs.
"""
