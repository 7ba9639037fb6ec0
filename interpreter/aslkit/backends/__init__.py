"""What runs the IR. A back end only spells it, and knows no rule of ASL. Start at `protocol`."""
