"""Number formats, and arrays of numbers in files and text."""
