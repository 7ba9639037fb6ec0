"""Typed tree to IR: the only statement of ASL's dynamic semantics. Start at `functions`."""
