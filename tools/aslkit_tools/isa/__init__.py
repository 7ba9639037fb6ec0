"""Encodes and decodes instructions, from the encodings that a specification's units declare."""
