"""Codes as they lie in memory: little-endian, and 4-bit ones two to a byte, low nibble first."""

from __future__ import annotations

import numpy as np

from aslkit_tools.numerics.formats import Array


def to_bytes(codes: Array, width: int) -> Array:
    """The last axis becomes one of bytes. Zero fills the end of an odd run of 4-bit codes."""
    if width > 4:
        return np.ascontiguousarray(codes, f"<u{width // 8}").view(np.uint8)
    packed = codes[..., 0::2].astype(np.uint8)
    packed[..., : codes.shape[-1] // 2] |= codes[..., 1::2].astype(np.uint8) << 4
    return packed


def from_bytes(data: Array, width: int) -> Array:
    """The last axis, of bytes, becomes one of codes."""
    if width > 4:
        return np.ascontiguousarray(data).view(f"<u{width // 8}")
    return np.stack([data & 15, data >> 4], axis=-1).reshape(*data.shape[:-1], -1)
