"""The scale of colours that the terminal and the image share."""

from __future__ import annotations

import math

import attrs
import numpy as np

from aslkit_tools.tiles.reading import View

Colour = tuple[int, int, int]

# Lightness rises all the way, so the order survives greyscale and colour blindness.
_STOPS = np.array([(36, 26, 92), (44, 96, 150), (36, 156, 140), (132, 204, 92), (250, 232, 72)])


@attrs.frozen
class Scale:
    """Linear, from the least finite value of a tile to the greatest."""

    least: np.generic
    greatest: np.generic

    @classmethod
    def of(cls, view: View) -> Scale | None:
        defined = view.array.compressed()
        finite = defined[np.isfinite(defined)]
        return cls(finite.min(), finite.max()) if finite.size else None

    def level(self, value: np.generic) -> float | None:
        """From 0 to 1, or None for an infinity or a NaN."""
        least, greatest, given = (each.item() for each in (self.least, self.greatest, value))
        if not math.isfinite(given):
            return None
        if math.isinf(greatest - least):
            least, greatest, given = least / 2, greatest / 2, given / 2
        return float((given - least) / (greatest - least)) if greatest != least else 0.5


def colour_at(level: float) -> Colour:
    places = np.linspace(0, 1, len(_STOPS))
    red, green, blue = (round(np.interp(level, places, channel)) for channel in _STOPS.T)
    return red, green, blue


def number_text(value: np.generic) -> str:
    """The fewest digits that tell the value from its neighbours in its NumPy type."""
    return str(value).removesuffix(".0")
