"""The window, in five layers: shell, features, controllers, table, and packs, sounds and common."""
