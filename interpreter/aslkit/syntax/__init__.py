"""Text to AST. Start at `parser`; `scanner` cuts a file into pieces that parse on their own."""
