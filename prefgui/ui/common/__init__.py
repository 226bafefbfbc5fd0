"""Widgets, dialogs, colours and services that any part of the window may use."""
