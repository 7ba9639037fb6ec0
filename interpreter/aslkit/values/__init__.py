"""ASL's values as Python holds them, and the wording of dynamic errors. Back ends share both.

Integers and bitvectors are `int`, reals `Fraction`, labels and strings `str`, tuples `tuple`, and
records lists with their fields in the order of their names. For arrays, see `arrays`.
"""
