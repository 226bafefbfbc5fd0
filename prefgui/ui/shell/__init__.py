"""The application and its main window. They wire the rest together, and nothing in `ui` imports them."""
