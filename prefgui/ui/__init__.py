"""The window, in five layers: shell, features, controllers, table, and packs, sounds and common."""

import os

# Qt would share each large paint out among threads and wait for them all. While a bot thinks on another core, that
# wait was most of a slow frame.
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
