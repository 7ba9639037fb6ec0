"""A specification's tiles as NumPy arrays, grids and images.

`describe` reads where they are kept; `view`, `load` and `undefine` then run its ASL in a session.
Only `kernels` is public; these names are for the rest of aslkit.
"""

from aslkit_tools.tiles.description import Description, describe
from aslkit_tools.tiles.image import save_heat_map
from aslkit_tools.tiles.reading import View, view
from aslkit_tools.tiles.text import grid
from aslkit_tools.tiles.writing import load, undefine
