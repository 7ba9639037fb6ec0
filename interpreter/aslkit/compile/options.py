"""The variants in which a declaration can be compiled. Each is cached under its own key.

`compile.probes` emits what a variant adds, so a variant that is off costs nothing.
"""

import attrs


@attrs.frozen(cache_hash=True)
class Options:
    optimise: bool = True
    """Off, every operation takes its plainest path. Tests compare the two."""
    counts_steps: bool = False
    """Each call and each turn of a loop takes one step from a budget."""
    covers: bool = False
    """Statements and branches record that they ran."""
    observed: bool = False
    """An observer hears of each call, statement and write to a global."""
    watched: tuple[str, ...] = ()
    """Writes to these globals are reported, even without an observer."""
    tracks_definedness: bool = False

    @property
    def keeps_statements(self) -> bool:
        """Every statement of the source must run as a statement of its own."""
        return self.covers or self.observed

    @property
    def is_free_to_rewrite(self) -> bool:
        """Nothing watches how a result is reached, so any code that gives the same one will do."""
        return self == STANDARD


STANDARD = Options()
