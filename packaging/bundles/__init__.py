"""Releasing: builds the downloads, and checks them and every kind of pip install."""
