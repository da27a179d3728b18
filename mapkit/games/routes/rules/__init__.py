"""Rules as data. Everything else knows these few primitives, and no rule by its name."""
