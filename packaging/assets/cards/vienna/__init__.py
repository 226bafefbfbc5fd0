"""The Vienna pattern."""
