"""A module for each portrait, named as its files are."""
