"""The tools built on the `aslkit` language package. The command line is their interface."""
