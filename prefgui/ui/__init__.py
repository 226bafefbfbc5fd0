"""The window, in five layers: shell, features, controllers, table, and packs, sounds and common."""

import ctypes
import os
import sys

_M_MMAP_THRESHOLD = -3  # from glibc's malloc.h

# Qt would share each large paint out among threads and wait for them all. While a bot thinks on another core, that
# wait was most of a slow frame.
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")

# Once a large picture has been freed, glibc raises this threshold and from then on keeps the memory of freed pictures.
# Setting it stops that.
if sys.platform == "linux" and hasattr(_libc := ctypes.CDLL(None), "mallopt"):
    _libc.mallopt(_M_MMAP_THRESHOLD, 128 * 1024)
