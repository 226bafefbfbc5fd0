import sys

LIKE_MARKUP = "&lt;i&gt;.pref" if sys.platform == "win32" else "<i>.pref"  # Windows allows no < in a file's name
