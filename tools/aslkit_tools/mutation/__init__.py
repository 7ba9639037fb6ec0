"""Changes the model a little, and sees whether a test notices.

`edits` proposes changes and `candidates` places them. `campaign` chooses the tests for each, and
`trials` runs those. `results.mutate` does it all.
"""
