"""The variants in which a declaration can be compiled. Each is cached under its own key."""

import attrs


@attrs.frozen(cache_hash=True)
class Options:
    optimise: bool = True
    """Off, every operation takes its plainest path. Tests compare the two."""


STANDARD = Options()
