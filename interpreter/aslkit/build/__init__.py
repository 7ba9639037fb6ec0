"""Sources to a linked program, doing again only what an edit touches. Start at `linker`.

Whatever the cache can answer is answered without importing the parser, the checker or the
compiler: `summarise` and `environment` are the only ways in to them.
"""
