"""Extracts the messages from the source, and merges and checks their translations."""
