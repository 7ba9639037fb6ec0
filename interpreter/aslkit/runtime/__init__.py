"""What generated code calls. It knows nothing of syntax or types.

Scalars are plain Python values: an integer or a bitvector is an `int`, a real a `Fraction`, a
label its name. A tuple is a `tuple`, a record a `list`, and `arrays` describes arrays.
"""
