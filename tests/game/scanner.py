"""Another program that has a file open for a moment, as a virus scanner does."""

import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from prefgui.game import disk


@contextmanager
def scanning(path):
    """The file is let go when the game first waits for it, which it must. Only Windows minds, so the rest pretend."""
    with path.open("rb") as handle, ExitStack() as patches:

        def refusing(real):
            def step(*paths):
                if path in paths and not handle.closed:
                    raise PermissionError(13, "The file is being used by another process")
                return real(*paths)

            return step

        if sys.platform != "win32":
            for name in ("replace", "rename", "unlink"):
                patches.enter_context(patch.object(Path, name, refusing(getattr(Path, name))))
        patches.enter_context(patch.object(disk, "time")).sleep = lambda _: handle.close()
        yield
        assert handle.closed, f"the game never waited for {path.name}"
