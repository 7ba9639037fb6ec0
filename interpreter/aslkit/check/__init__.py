"""AST to typed tree, one declaration at a time. Start at `declarations`.

Docstrings name the ASL Reference's rules. The checker sees the rest of the program only through
`scope.Globals`, and the types carry all that is needed to compare them.
"""
