"""The README's pictures, taken from the real window."""
