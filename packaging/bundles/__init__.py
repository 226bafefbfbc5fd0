"""Releasing: builds the PyInstaller bundle, and checks it and every kind of pip install."""
